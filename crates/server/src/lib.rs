//! The site and the rooms over HTTP: sockets, limits and storage around the core's referee. `tictactoe serve` and a
//! window that hosts both run it.

mod http;
mod limits;
mod rooms;
mod site;
mod socket;
mod store;

use std::io;
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tictactoe_core::room::Address;

pub use limits::{Limits, Rate};
pub use site::Site;
pub use store::StoreFailure;

use limits::Limiter;
use rooms::Rooms;
use store::{Store, Uptime};

const PRUNE_EVERY: Duration = Duration::from_secs(60);
/// After a failure to accept, which mostly means that no file descriptor is left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);
/// The connections that may wait to be accepted. After a restart, every player comes back within seconds.
const BACKLOG: i32 = 4096;

pub struct Config {
    /// The folder of the database.
    pub data: PathBuf,
    pub site: Site,
    pub public_address: Option<Address>,
    /// The only peers whose `X-Forwarded-For` is believed.
    pub proxies: Vec<IpAddr>,
    pub limits: Limits,
    /// It is never given a secret, a code or a name.
    pub log: fn(&str),
    /// How long ago this server started. It never reads the date, which may be wrong.
    pub uptime: Uptime,
}

impl Config {
    pub fn new(data: PathBuf, site: Site) -> Self {
        let start = Instant::now();
        let uptime = Arc::new(move || start.elapsed());
        Self { data, site, public_address: None, proxies: Vec::new(), limits: Limits::default(), log: |_| {}, uptime }
    }
}

pub struct Server {
    config: Config,
    limiter: Arc<Limiter>,
    rooms: Arc<Rooms>,
    store: Store,
}

impl Server {
    pub fn open(config: Config) -> Result<Self, StoreFailure> {
        let store = Store::open(&config.data, config.log, Arc::clone(&config.uptime))?;
        Ok(Self { limiter: Arc::new(Limiter::new(config.limits, config.log)), rooms: Arc::default(), store, config })
    }

    /// Serves on this thread until `stop` ends. When it returns, every socket and the database are closed.
    pub fn run<T>(self, listener: TcpListener, stop: impl Future<Output = T>) -> io::Result<T> {
        listener.set_nonblocking(true)?;
        socket2::SockRef::from(&listener).listen(BACKLOG)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        runtime.block_on(Arc::new(self).accept(listener, stop))
    }

    async fn accept<T>(self: Arc<Self>, listener: TcpListener, stop: impl Future<Output = T>) -> io::Result<T> {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let (mut stop, mut prune_timer) = (pin!(stop), tokio::time::interval(PRUNE_EVERY));
        loop {
            tokio::select! {
                outcome = &mut stop => return Ok(outcome),
                _ = prune_timer.tick() => self.prune(),
                accepted = listener.accept() => self.serve(accepted).await,
            }
        }
    }

    fn prune(&self) {
        self.limiter.prune();
        self.store.remove_expired();
    }

    async fn serve(self: &Arc<Self>, accepted: io::Result<(tokio::net::TcpStream, SocketAddr)>) {
        match accepted {
            Ok((stream, peer)) => drop(tokio::spawn(http::serve(Arc::clone(self), stream, peer.ip()))),
            Err(error) => {
                self.limiter.report(format_args!("cannot accept a connection: {error}"));
                tokio::time::sleep(ACCEPT_PAUSE).await;
            }
        }
    }
}
