//! Where a PulseAudio server may be, in the order that libpulse's own clients look.

use std::path::{Path, PathBuf};

const USUAL_PORT: u16 = 4713;
const SYSTEM_SOCKET: &str = "/var/run/pulse/native";

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Socket(PathBuf),
    /// A host and its port.
    Network(String),
}

pub fn addresses(variable: impl Fn(&str) -> Option<String>) -> Vec<Address> {
    let variable = |name| variable(name).filter(|value| !value.is_empty());
    if let Some(servers) = variable("PULSE_SERVER") {
        return servers.split_whitespace().map(parse).collect();
    }
    let session = variable("XDG_RUNTIME_DIR").map(|folder| Path::new(&folder).join("pulse"));
    let own = variable("PULSE_RUNTIME_PATH").map(PathBuf::from).or(session).map(|folder| folder.join("native"));
    own.into_iter().chain([SYSTEM_SOCKET.into()]).map(Address::Socket).collect()
}

fn parse(server: &str) -> Address {
    // A name in braces says which machine the address is for. On another, it just does not answer.
    let server = server.strip_prefix('{').and_then(|rest| rest.split_once('}')).map_or(server, |(_, rest)| rest);
    match server.split_once(':') {
        _ if server.starts_with('/') => Address::Socket(server.into()),
        Some(("unix", path)) => Address::Socket(path.into()),
        Some(("tcp" | "tcp4" | "tcp6", host)) => with_port(host),
        _ => with_port(server),
    }
}

fn with_port(host: &str) -> Address {
    let has_port = host.rsplit_once(':').is_some_and(|(_, port)| port.parse::<u16>().is_ok());
    Address::Network(if has_port { host.into() } else { format!("{host}:{USUAL_PORT}") })
}

#[cfg(test)]
mod tests {
    use super::Address::{Network, Socket};
    use super::*;

    fn given(variables: &[(&str, &str)]) -> Vec<Address> {
        addresses(|name| variables.iter().find(|(set, _)| *set == name).map(|(_, value)| value.to_string()))
    }

    #[test]
    fn every_form_of_server_is_read_and_nothing_else_is_tried() {
        let servers = "/a unix:/b {a-machine}unix:/c localhost tcp:127.0.0.1:9 tcp6:[::1]";
        let expected = [
            Socket("/a".into()),
            Socket("/b".into()),
            Socket("/c".into()),
            Network("localhost:4713".into()),
            Network("127.0.0.1:9".into()),
            Network("[::1]:4713".into()),
        ];
        assert_eq!(given(&[("PULSE_SERVER", servers), ("PULSE_RUNTIME_PATH", "/d")]), expected);
    }

    #[test]
    fn the_runtime_path_comes_before_the_sessions_folder() {
        let (session, system) = (("XDG_RUNTIME_DIR", "/run"), || Socket(SYSTEM_SOCKET.into()));
        assert_eq!(given(&[session, ("PULSE_RUNTIME_PATH", "/own")]), [Socket("/own/native".into()), system()]);
        assert_eq!(given(&[session, ("PULSE_SERVER", "")]), [Socket("/run/pulse/native".into()), system()]);
    }
}
