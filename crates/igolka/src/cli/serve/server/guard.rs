//! Keeps other sites away from the server, and the page from other sites.

use std::net::IpAddr;

use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue};
use igolka_input::excerpt;
use igolka_messages::message;

use super::Settings;
use crate::cli::serve::refusal::{Kind, Refusal};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'; require-trusted-types-for 'script'";

pub(super) fn protect(response: &mut HeaderMap) {
    for (name, value) in [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        ("cross-origin-opener-policy", "same-origin"),
        ("cross-origin-resource-policy", "same-origin"),
        ("cache-control", "no-cache"),
    ] {
        response.insert(name, HeaderValue::from_static(value));
    }
}

pub(super) fn admit(settings: &Settings, path: &str, request: &HeaderMap) -> Result<(), Refusal> {
    let header = |name| request.get(name).map(|value| value.to_str().unwrap_or("?"));
    let host = header("host").unwrap_or_default();
    if !is_ours(settings, host) {
        return Err(Kind::Forbidden.because(message!("serve-unknown-host", host = excerpt(host))));
    }
    let is_same = |origin: &str| {
        let site = origin.strip_prefix("http://").or_else(|| origin.strip_prefix("https://"));
        site.is_some_and(|site| site.eq_ignore_ascii_case(host))
    };
    // Another site may link to the page, but not make the browser call the API.
    let is_sent_by_another = path.starts_with("/api/")
        && header("sec-fetch-site").is_some_and(|site| site != "same-origin" && site != "none");
    if is_sent_by_another || !header("origin").is_none_or(is_same) {
        return Err(Kind::Forbidden.because(message!("serve-foreign-origin")));
    }
    Ok(())
}

/// A stranger can point a name of their own at this computer, but not an address. The port is not
/// compared, since a tunnel changes it.
fn is_ours(settings: &Settings, host: &str) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let name = authority.host().to_lowercase();
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    name == "localhost"
        || settings.names.contains(&name)
        || address.is_ok_and(|address| address.is_loopback() || settings.is_exposed)
}
