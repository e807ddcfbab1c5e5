//! Where a server is, and the link to one of its rooms or classes.

use std::fmt;
use std::net::{IpAddr, SocketAddr, SocketAddrV4};

use serde::{Deserialize, Serialize};

use super::Code;

/// A QR code of more would be too fine to scan from a phone.
const LONGEST: usize = 200;
/// The server knows which of the two a code leads to, so either marker will do for both.
const MARKERS: [&str; 2] = ["room", "class"];

/// `http://` or `https://`, a host, and a path that ends in a slash. It holds only plain ASCII.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Address(String);

impl Address {
    /// Reads it as people type it. With no scheme, a bare name is taken for HTTPS, and a number or a port for HTTP.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().split(['#', '?']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let host = host.to_ascii_lowercase();
        let scheme = match scheme.to_ascii_lowercase().as_str() {
            "http" | "ws" => "http",
            "" if host.contains(':') || host == "localhost" || host.parse::<IpAddr>().is_ok() => "http",
            "" | "https" | "wss" => "https",
            _ => return None,
        };
        let path = path.strip_suffix("index.html").unwrap_or(path).trim_end_matches('/');
        let is_plain_path = path.chars().all(|c| c.is_ascii_alphanumeric() || "/-._~%+".contains(c));
        let address = format!("{scheme}://{host}/{path}{}", if path.is_empty() { "" } else { "/" });
        (is_host(&host) && is_plain_path && address.len() <= LONGEST).then_some(Self(address))
    }

    pub fn of(socket: SocketAddr) -> Self {
        Self(format!("http://{}/", SocketAddr::new(socket.ip(), socket.port())))
    }

    pub fn has_tls(&self) -> bool {
        self.0.starts_with("https:")
    }

    pub fn link_to(&self, code: Code) -> String {
        format!("{self}#room={code}")
    }

    pub fn link_to_class(&self, code: Code) -> String {
        format!("{self}#class={code}")
    }

    /// Whether both are one port on a home network, as when the router has given a computer another address.
    pub fn may_have_moved_to(&self, other: &Self) -> bool {
        let home_port = |address: &Self| {
            let socket: SocketAddrV4 = address.0.strip_prefix("http://")?.strip_suffix('/')?.parse().ok()?;
            (socket.ip().is_private() || socket.ip().is_loopback()).then_some(socket.port())
        };
        home_port(self).is_some_and(|port| home_port(other) == Some(port))
    }

    /// Of a room's WebSocket.
    pub fn socket_of(&self, code: Code) -> String {
        format!("{}rooms/{code}", self.0.replacen("http", "ws", 1))
    }
}

fn is_host(text: &str) -> bool {
    let with_port = text.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok());
    let name = with_port.map_or(text, |(name, _)| name);
    match name.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        Some(number) => number.parse::<IpAddr>().is_ok(),
        None => !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c)),
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.0
    }
}

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("not an address")
    }
}

/// A link to a room or a class, or a code on its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Option<Address>,
    pub code: Code,
}

impl Invitation {
    /// Whether a text that might be a record is meant for a room, even if it is broken. Without its hyphen, a code may
    /// as well be four moves.
    pub fn is_meant(text: &str) -> bool {
        link_in(text, &MARKERS).is_some() || text.trim().find('-') == Some(4) && Code::parse(text).is_some()
    }

    /// A link may stand in a sentence.
    pub fn parse(text: &str) -> Option<Self> {
        let Some(MarkedLink { address, value, .. }) = link_in(text, &MARKERS) else {
            return Some(Self { server: None, code: Code::parse(text)? });
        };
        let server = if address.is_empty() { None } else { Some(Address::parse(&address)?) };
        Some(Self { server, code: Code::parse(&value)? })
    }
}

/// A link of the form `ADDRESS#MARKER=VALUE`.
pub(crate) struct MarkedLink {
    pub address: String,
    pub marker: &'static str,
    pub value: String,
}

/// The first in a text that has one of these markers. Some chat apps escape its signs.
pub(crate) fn link_in(text: &str, markers: &[&'static str]) -> Option<MarkedLink> {
    let text = text.replace("%23", "#").replace("%3D", "=").replace("%3d", "=");
    let is_edge = |c: char| c.is_whitespace() || "<>()\"'“”‘’\u{feff}".contains(c);
    text.split(is_edge).find_map(|word| {
        let (address, fragment) = word.split_once('#').unwrap_or(("", word));
        let (marker, rest) = fragment.split_once('=')?;
        let marker = markers.iter().find(|known| known.eq_ignore_ascii_case(marker))?;
        let value = rest.split(|c: char| !c.is_alphanumeric() && c != '-').next()?;
        Some(MarkedLink { address: address.into(), marker, value: value.into() })
    })
}
