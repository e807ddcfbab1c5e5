//! Serves the site to this machine only, with rooms.

use std::net::{Ipv4Addr, TcpListener};

use anyhow::{Context, Result, anyhow};
use tictactoe_server::{Config, Server, Site};

use crate::tools::root;

#[derive(clap::Args)]
pub struct Options {
    /// The port on localhost; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

pub fn serve(options: &Options) -> Result<()> {
    let folder = crate::web::site();
    let site = Site::from_folder(&folder)
        .with_context(|| format!("there is no site in {}: run `cargo xtask web` first", folder.display()))?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))
        .with_context(|| format!("cannot listen on port {}: choose another with --port", options.port))?;
    let address = listener.local_addr()?;
    let data = root().join(format!("dist/rooms-{}", address.port()));
    let server = Server::open(Config::new(data, site)).map_err(|failure| anyhow!("cannot keep rooms: {failure}"))?;
    println!("Serving http://{address}/ until Ctrl+C");
    Ok(server.run(listener, std::future::pending())?)
}
