//! How TLS is spoken, and whom it trusts.

use std::{env, io};

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use ureq::tls::{Certificate, TlsConfig};
use webpki_root_certs::TLS_SERVER_ROOT_CERTS;

/// What TLS is spoken with, at both ends. It has no post-quantum key exchange.
#[allow(deprecated, reason = "ring builds in seconds with a C compiler alone")]
pub fn cryptography() -> std::sync::Arc<rustls::crypto::CryptoProvider> {
    rustls::crypto::ring::default_provider().into()
}

/// The public authorities, and any in the file that `SSL_CERT_FILE` names.
fn authorities() -> impl Iterator<Item = CertificateDer<'static>> {
    let own =
        env::var_os("SSL_CERT_FILE").and_then(|file| CertificateDer::pem_file_iter(file).ok());
    TLS_SERVER_ROOT_CERTS.iter().cloned().chain(own.into_iter().flatten().map_while(Result::ok))
}

/// For a download.
pub(crate) fn download_config() -> TlsConfig {
    let roots = authorities().map(|it| Certificate::from_der(&it).to_owned());
    let config = TlsConfig::builder().unversioned_rustls_crypto_provider(cryptography());
    config.root_certs(roots.into()).build()
}

/// For a socket.
pub(crate) fn config() -> io::Result<ClientConfig> {
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(authorities());
    let config = ClientConfig::builder_with_provider(cryptography());
    let config = config.with_safe_default_protocol_versions().map_err(io::Error::other)?;
    Ok(config.with_root_certificates(roots).with_no_client_auth())
}
