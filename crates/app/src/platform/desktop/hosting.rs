//! The server inside a window, for the home network.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::pin::pin;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use tictactoe_core::room::Address;
use tictactoe_server::{Config, Server, StoreFailure};
use tictactoe_text::Language;
use tictactoe_ui::host::{HostFailure, Hosting};
use tokio::sync::{oneshot, watch};

use super::store::data_folder;
use crate::platform::site;

/// A browser keeps its save by host and port, so a tablet finds its own again only on the same port.
const USUAL_PORT: u16 = 7373;
const CHECK_ADDRESS_EVERY: Duration = Duration::from_secs(3);

/// Gives the address to host on, given the one in use.
type FindAddress = fn(Option<IpAddr>) -> Option<IpAddr>;

/// Dropping it closes the port and the database.
pub struct HomeServer {
    state: watch::Receiver<Hosting>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl HomeServer {
    /// `port` is the one last used. With `needs_same_port`, rooms under way depend on it, so no other will do.
    pub fn start(port: Option<u16>, needs_same_port: bool, wake: impl Fn() + Send + 'static) -> Self {
        let ((sender, state), (stop, stopped)) = (watch::channel(Hosting::Starting), oneshot::channel());
        let (failure_sender, language) = (sender.clone(), Language::in_use());
        let thread = thread::Builder::new().name("hosting".into()).spawn(move || {
            language.put_in_use();
            let report = |hosting| {
                sender.send_replace(hosting);
                wake();
            };
            if let Err(failure) = serve(port, needs_same_port, stopped, report) {
                report(Hosting::Failed(failure));
            }
        });
        let thread = thread.map_err(|error| failure_sender.send_replace(Hosting::Failed(failure_of(error)))).ok();
        Self { state, running: thread.map(|thread| (stop, thread)) }
    }

    pub fn hosting(&self) -> Hosting {
        self.state.borrow().clone()
    }
}

impl Drop for HomeServer {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            // A thread that panicked has said so already.
            let _ = thread.join();
        }
    }
}

fn failure_of(cause: impl ToString) -> HostFailure {
    HostFailure::Other(cause.to_string())
}

fn serve(
    port: Option<u16>,
    needs_same_port: bool,
    stop: impl Future,
    report: impl Fn(Hosting),
) -> Result<(), HostFailure> {
    let variable = std::env::var("TICTACTOE_LISTEN").ok().filter(|text| !text.trim().is_empty());
    let setting =
        variable.map(|text| ListenAddress::parse(text.trim()).ok_or(HostFailure::BadListenSetting)).transpose()?;
    let data = data_folder().ok_or(HostFailure::NoDataFolder)?.join("hosted");
    // Each socket takes a file descriptor, and the default limit is too low for a school.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    serve_on_lan(&data, setting, (port, needs_same_port), lan_address, stop, report)
}

/// When the router gives the machine another address, it serves the same rooms there, on the same port.
fn serve_on_lan(
    data: &Path,
    setting: Option<ListenAddress>,
    (mut port, mut needs_same_port): (Option<u16>, bool),
    find_address: FindAddress,
    stop: impl Future,
    report: impl Fn(Hosting),
) -> Result<(), HostFailure> {
    let follows_lan = setting.is_none_or(|wanted| wanted.address.is_unspecified());
    let (mut stop, mut lan) = (pin!(stop), if follows_lan { find_address(None) } else { None });
    loop {
        let wanted =
            setting.or(lan.map(|address| ListenAddress { address, port: None })).ok_or(HostFailure::NoNetwork)?;
        let config = Config::new(data.into(), site::default_site().map_err(failure_of)?);
        let server = Server::open(config).map_err(|failure| match failure {
            StoreFailure::InUse => HostFailure::OtherWindow,
            StoreFailure::Newer => HostFailure::NewerRooms,
            failure => failure_of(failure),
        })?;
        let listener = wanted.listen(port, needs_same_port)?;
        let mut address = listener.local_addr().map_err(failure_of)?;
        if address.ip().is_unspecified() {
            address.set_ip(lan.unwrap_or(Ipv4Addr::LOCALHOST.into()));
        }
        report(Hosting::On(Address::of(address), address.port()));
        let stop_or_new_address = async {
            tokio::select! {
                _ = &mut stop => None,
                next = next_address(find_address, lan), if follows_lan => Some(next),
            }
        };
        let Some(next) = server.run(listener, stop_or_new_address).map_err(failure_of)? else { return Ok(()) };
        (lan, port, needs_same_port) = (Some(next), Some(address.port()), true);
    }
}

/// While there is no network at all it only waits, since the same address mostly comes back.
async fn next_address(find_address: FindAddress, lan: Option<IpAddr>) -> IpAddr {
    loop {
        tokio::time::sleep(CHECK_ADDRESS_EVERY).await;
        if let Ok(Some(next)) = tokio::task::spawn_blocking(move || find_address(lan)).await
            && Some(next) != lan
        {
            return next;
        }
    }
}

/// Where to listen. With no port, or port 0, the port last used is tried first.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ListenAddress {
    address: IpAddr,
    port: Option<u16>,
}

impl ListenAddress {
    fn parse(text: &str) -> Option<Self> {
        let text = text.replacen("localhost", "127.0.0.1", 1);
        let with_port = text.parse().map(|it: SocketAddr| Self { address: it.ip(), port: Some(it.port()) });
        with_port.or_else(|_| text.parse().map(|address| Self { address, port: None })).ok()
    }

    fn listen(self, last_port: Option<u16>, needs_same_port: bool) -> Result<TcpListener, HostFailure> {
        let (port, needs_same_port) = match (self.port, last_port) {
            (Some(port @ 1..), _) => (port, true),
            (_, Some(port)) => (port, needs_same_port),
            (none_or_zero, None) => (none_or_zero.unwrap_or(USUAL_PORT), false),
        };
        let is_taken = |error: &io::Error| error.kind() == ErrorKind::AddrInUse;
        match TcpListener::bind((self.address, port)) {
            Err(error) if is_taken(&error) && needs_same_port => Err(HostFailure::PortTaken(port)),
            Err(error) if is_taken(&error) => TcpListener::bind((self.address, 0)).map_err(failure_of),
            bound => bound.map_err(failure_of),
        }
    }
}

/// One address of a network adapter that is working.
struct Adapter {
    address: Ipv4Addr,
    has_gateway: bool,
    is_physical: bool,
    has_default_route: bool,
}

fn lan_address(in_use: Option<IpAddr>) -> Option<IpAddr> {
    let interfaces = netdev::get_interfaces().into_iter().filter(|it| it.is_running() && !it.is_point_to_point());
    let adapters = interfaces.flat_map(|it| {
        let has_gateway = it.gateway.is_some();
        let is_physical = it.is_physical();
        let has_default_route = it.default;
        it.ipv4.into_iter().map(move |net| Adapter { address: net.addr(), has_gateway, is_physical, has_default_route })
    });
    best_lan_address(adapters, in_use)
}

/// Only a private address will do, so that a window is never open to the internet. A container's adapter has no
/// gateway, and a VPN's is not physical. If those two tests tie, the address in use is kept, since a change breaks
/// every link.
fn best_lan_address(adapters: impl Iterator<Item = Adapter>, in_use: Option<IpAddr>) -> Option<IpAddr> {
    let rank = |it: &Adapter| {
        // From worst to best: containers take 172, and home routers mostly hand out 192.168.
        let range = [172, 10, 192].iter().position(|&first| first == it.address.octets()[0]);
        (it.has_gateway, it.is_physical, in_use == Some(it.address.into()), it.has_default_route, range)
    };
    adapters.filter(|it| it.address.is_private()).max_by_key(rank).map(|it| it.address.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each adapter is its address and some words.
    fn choose(adapters: &[&str], in_use: &str) -> String {
        let adapters = adapters.iter().map(|text| Adapter {
            address: text.split(' ').next().unwrap().parse().unwrap(),
            has_gateway: text.contains("gateway"),
            is_physical: text.contains("physical"),
            has_default_route: text.contains("default"),
        });
        best_lan_address(adapters, in_use.parse().ok()).map(|it| it.to_string()).unwrap_or_default()
    }

    #[test]
    fn the_private_address_that_has_the_gateway_is_chosen() {
        let wifi = "10.0.0.2 physical gateway";
        assert_eq!(choose(&["192.168.56.1", "192.168.7.1 physical", wifi], ""), "10.0.0.2");
        assert_eq!(choose(&[wifi, "192.168.9.9 gateway default"], ""), "10.0.0.2");
        assert_eq!(choose(&["127.0.0.1", "192.0.2.7 physical gateway default", "169.254.3.4 physical"], ""), "");
    }

    #[test]
    fn a_network_needs_no_gateway() {
        assert_eq!(choose(&["192.168.56.1", "10.0.0.2 physical"], ""), "10.0.0.2");
        assert_eq!(choose(&["172.17.0.1", "192.168.1.5", "10.0.0.2"], ""), "192.168.1.5");
    }

    #[test]
    fn the_address_in_use_is_kept_unless_it_has_gone_or_is_worse() {
        let adapters = ["10.0.0.2 physical gateway default", "192.168.1.5 physical gateway", "172.17.0.1"];
        let chosen = ["", "192.168.1.5", "192.168.1.4", "172.17.0.1"].map(|in_use| choose(&adapters, in_use));
        assert_eq!(chosen, ["10.0.0.2", "192.168.1.5", "10.0.0.2", "10.0.0.2"]);
    }

    /// Other systems may have only one loopback address.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_new_address_has_the_same_rooms_on_the_same_port() {
        use tokio_tungstenite::tungstenite::client;

        let (data, (stop, stopped)) = (tempfile::tempdir().unwrap(), oneshot::channel::<()>());
        let (sender, heard) = std::sync::mpsc::channel();
        let find_address: FindAddress = |in_use| Some([127, 0, 0, if in_use.is_some() { 2 } else { 1 }].into());
        let report = move |hosting| sender.send(hosting).unwrap();
        let host =
            thread::spawn(move || serve_on_lan(data.path(), None, (Some(0), false), find_address, stopped, report));
        let visit = |host: [u8; 4], open: &str| {
            let Ok(Hosting::On(address, port)) = heard.recv() else { panic!("it is not hosting") };
            let expected = SocketAddr::from((host, port));
            assert_eq!(address, Address::of(expected));
            let stream = std::net::TcpStream::connect(expected).unwrap();
            let (mut socket, _) = client(format!("ws://{expected}/rooms/0000-0000"), stream).unwrap();
            let hello = format!(r#"{{"type":"hello","version":1,"secret":"{:032}","open":{open}}}"#, 0);
            socket.send(hello.into()).unwrap();
            (port, socket.read().unwrap().to_string())
        };
        let before = visit([127, 0, 0, 1], r#"{"game":"gomoku","mark":"o"}"#);
        assert!(before.1.contains("gomoku"));
        assert_eq!(visit([127, 0, 0, 2], "null"), before);
        drop(stop);
        assert_eq!(host.join().unwrap(), Ok(()));
    }

    #[test]
    fn a_port_is_given_up_only_if_no_room_depends_on_it() {
        let wanted = ListenAddress::parse("localhost:0").unwrap();
        let first = wanted.listen(None, true).unwrap();
        let port = first.local_addr().unwrap().port();
        assert_eq!(wanted.listen(Some(port), true).unwrap_err(), HostFailure::PortTaken(port));
        assert_ne!(wanted.listen(Some(port), false).unwrap().local_addr().unwrap().port(), port);
        drop(first);
        assert_eq!(wanted.listen(Some(port), true).unwrap().local_addr().unwrap().port(), port);
        assert_eq!(ListenAddress::parse("127.0.0.1"), Some(ListenAddress { address: wanted.address, port: None }));
        assert_eq!(ListenAddress::parse("the attic"), None);
    }
}
