//! Where a server listens.

use std::net::{SocketAddr, ToSocketAddrs};

use anyhow::Result;
use ponnuki_server::Port;

#[derive(clap::Args, Clone, Debug, Default)]
pub(crate) struct ListenFlags {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDR:PORT", value_parser = address)]
    listen: Option<SocketAddr>,
    /// The port alone
    #[arg(short, long, value_name = "PORT", conflicts_with = "listen")]
    port: Option<u16>,
}

impl ListenFlags {
    pub(crate) fn on_port(port: Option<u16>) -> Self {
        Self { listen: None, port }
    }

    fn asked(&self, usual: SocketAddr) -> Option<SocketAddr> {
        self.listen.or(self.port.map(|port| SocketAddr::new(usual.ip(), port)))
    }

    /// What was asked for, or else the usual port, or any port if that one is taken.
    pub(crate) fn bind_or_any(&self, usual: SocketAddr) -> Result<Port> {
        Ok(match self.asked(usual) {
            Some(address) => Port::bind(address)?,
            None => Port::bind(usual).or_else(|_| Port::bind(SocketAddr::new(usual.ip(), 0)))?,
        })
    }
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let found = text.to_socket_addrs().ok().and_then(|all| all.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("it is an address and a port, such as 127.0.0.1:8080 or [::]:0")
}
