//! A link to a game or a club, as people paste it.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use ponnuki_wire::hello::Hello;
use tokio_tungstenite::tungstenite::http::Uri;

/// Where a game is, and what to say on arriving.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Address {
    /// Whether to use TLS.
    pub secure: bool,
    /// A name, or an address without brackets.
    pub host: String,
    /// The port.
    pub port: u16,
    /// The address to call from, if it matters.
    pub source: Option<IpAddr>,
    /// The first message.
    pub hello: Hello,
}

/// Text that is no link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", ponnuki_words::client::not_a_link())]
pub struct AddressError;

impl Address {
    /// A plain socket at this address.
    pub fn at(address: SocketAddr, hello: Hello) -> Self {
        let (host, port) = (address.ip().to_string(), address.port());
        Self { secure: false, host, port, source: None, hello }
    }

    /// The host and the port, as a link has them.
    pub(crate) fn authority(&self) -> String {
        let Self { host, port, .. } = self;
        if host.contains(':') { format!("[{host}]:{port}") } else { format!("{host}:{port}") }
    }

    /// The beginning of the server's links, without a port that goes without saying.
    pub(crate) fn origin(&self) -> String {
        let (scheme, usual_port) = if self.secure { ("https", ":443") } else { ("http", ":80") };
        let authority = self.authority();
        format!("{scheme}://{}", authority.strip_suffix(usual_port).unwrap_or(&authority))
    }
}

impl FromStr for Address {
    type Err = AddressError;

    /// Forgives what mail and chat do to a link: brackets, quotes, a full stop, a broken line.
    fn from_str(text: &str) -> Result<Self, AddressError> {
        let text = text.replace(|c: char| c.is_whitespace() || c == '\u{200B}', "");
        let text = text.trim_matches(|c| "<>()\"'“”‘’.,;".contains(c)).replace("%23", "#");
        let (page, key) = text.split_once('#').unwrap_or((&text, ""));
        let (scheme, rest) = page.split_once("://").unwrap_or(("http", page));
        let secure = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => false,
            "https" | "wss" => true,
            _ => return Err(AddressError),
        };
        let uri: Uri = format!("http://{rest}").parse().map_err(|_| AddressError)?;
        let host = uri.host().filter(|host| !host.is_empty()).ok_or(AddressError)?;
        let port = match uri.authority().and_then(|all| all.as_str().strip_prefix(host)) {
            Some("") => {
                if secure {
                    443
                } else {
                    80
                }
            }
            Some(_) => uri.port_u16().ok_or(AddressError)?,
            None => return Err(AddressError),
        };
        let game = match uri.path().trim_matches('/') {
            "" | "go.players" => None,
            path => Some(
                path.strip_prefix("game/").and_then(|id| id.parse().ok()).ok_or(AddressError)?,
            ),
        };
        let key = (!key.is_empty()).then(|| key.to_owned());
        let (host, mut hello) = (host.trim_matches(['[', ']']).to_owned(), Hello::default());
        (hello.key, hello.game) = (key, game);
        Ok(Self { secure, host, port, source: None, hello })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_read_as_people_paste_them() {
        let cases = [
            ("http://10.0.0.5:8362/#ab12", "10.0.0.5:8362", None, Some("ab12")),
            (" <http://10.0.0.5:8362/?beep#ab\r\n12>. ", "10.0.0.5:8362", None, Some("ab12")),
            ("“HTTPS://club.example/game/12/”", "club.example:443", Some(12), None),
            ("[::1]:9/%23ab12", "[::1]:9", None, Some("ab12")),
            ("club.example", "club.example:80", None, None),
        ];
        for (text, authority, game, key) in cases {
            let address: Address = text.parse().unwrap();
            assert_eq!(address.authority(), authority);
            assert_eq!((address.hello.game, address.hello.key.as_deref()), (game, key), "{text}");
        }
        for text in ["", "ftp://a", "http://", "a:99999", "a/game/x", "a/other", "me@a:1"] {
            assert_eq!(text.parse::<Address>(), Err(AddressError), "{text}");
        }
    }
}
