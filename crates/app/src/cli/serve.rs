//! `tictactoe serve`: the site and the rooms, until it is told to stop.

use std::fmt::Display;
use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr, TcpListener};
use std::path::{Path, PathBuf};

use tictactoe_core::room::Address;
use tictactoe_server::{Config, Server, Site};
use tictactoe_text::t;

use super::failure::{Failure, Result};
use super::output::{say, without_controls};
use super::values;
use crate::platform::{site, store};

pub const EXAMPLES: &str = "\
Its first line of output is its address. It logs to standard error, and stops on SIGTERM or Ctrl+C.

Examples:
  tictactoe serve
  tictactoe serve --data /var/lib/tictactoe --public-url https://example.org --proxy 127.0.0.1";

#[derive(clap::Args)]
pub struct Options {
    /// Where to listen. Port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8080")]
    listen: String,
    /// Where the rooms are kept [default: server, in the game's data folder]
    #[arg(long, value_name = "FOLDER")]
    data: Option<PathBuf>,
    /// The site to serve [default: the one built in, or else dist/web]
    #[arg(long, value_name = "FOLDER")]
    site: Option<PathBuf>,
    /// The server's address as players reach it, for the links that they send
    #[arg(long, value_name = "URL", value_parser = values::address)]
    public_url: Option<Address>,
    /// A proxy whose X-Forwarded-For is believed. It may be given more than once
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
}

pub fn run(options: Options) -> Result {
    let place = |path: &Path| without_controls(&path.to_string_lossy());
    let site = options.site.as_deref().map_or_else(site::default_site, Site::from_folder).map_err(|cause| {
        let place = place(options.site.as_deref().unwrap_or(site::BUILT.as_ref()));
        Failure::Fatal(t!(serve_bad_site, place, cause = cause.to_string()))
    })?;
    let listener = TcpListener::bind(&options.listen).map_err(|cause| {
        let address = without_controls(&options.listen);
        Failure::Fatal(t!(serve_cannot_listen, address, cause = cause.to_string()))
    })?;
    let data = options.data.or_else(|| Some(store::data_folder()?.join("server")));
    let data = data.ok_or_else(|| Failure::Fatal(t!(serve_no_home)))?;
    let (place, has_site) = (place(&data), site.is_the_game());
    let config = Config { public_address: options.public_url, proxies: options.proxy, log, ..Config::new(data, site) };
    // Each socket takes a file descriptor, and the default limit is about 1,000. Windows has no such limit.
    let files = rlimit::increase_nofile_limit(u64::MAX).unwrap_or(0);
    let files = if cfg!(unix) { format!("; {files} files may be open") } else { String::new() };
    let server =
        Server::open(config).map_err(|cause| Failure::Fatal(t!(serve_bad_data, place, cause = cause.to_string())))?;
    let address = listener.local_addr().map_err(failed)?;
    let serving = async {
        // Before the address is printed, since a script may send a signal as soon as it has read that.
        let stop = stop_signal().map_err(failed)?;
        announce(address, &format!("rooms are kept in {place}{files}"), has_site)?;
        log(&format!("stopping on {}", stop.await));
        Ok(())
    };
    server.run(listener, serving).map_err(failed)?
}

fn announce(address: SocketAddr, details: &str, has_site: bool) -> Result {
    say(Address::of(address))?;
    log(&format!("listening on {address}; {details}"));
    if !has_site {
        log("there is no site, so browsers cannot play here: build one with `cargo xtask web`, or give --site");
    }
    Ok(())
}

fn failed(cause: impl Display) -> Failure {
    Failure::Fatal(t!(serve_failed, cause = cause.to_string()))
}

fn log(line: &str) {
    let time = jiff::Timestamp::try_from(std::time::SystemTime::now()).unwrap_or_default();
    // A log that cannot be written must not stop the rooms.
    let _ = writeln!(io::stderr(), "{time:.0} {line}");
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = &'static str>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => "SIGTERM",
            _ = interrupt.recv() => "SIGINT",
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = &'static str>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        "Ctrl+C"
    })
}
