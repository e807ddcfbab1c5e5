//! A server in a process of its own, on loopback.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// It is killed when it is dropped.
pub struct Server {
    pub process: Child,
    pub address: SocketAddr,
}

/// The one that is named after `--`, or else the one that cargo has built.
fn executable() -> String {
    let named = std::env::args().skip(1).find(|argument| !argument.starts_with("--"));
    named.unwrap_or_else(|| env!("CARGO_BIN_EXE_tictactoe").into())
}

impl Server {
    pub fn of_the_game(data: &Path, port: u16, options: &[&str]) -> Result<Self> {
        let mut command = Command::new(executable());
        command.args(["serve", "--listen", &format!("127.0.0.1:{port}"), "--data"]).arg(data);
        Self::start(command.args(options).stderr(Stdio::null()))
    }

    pub fn start(command: &mut Command) -> Result<Self> {
        let (mut process, mut line) = (command.stdout(Stdio::piped()).spawn()?, String::new());
        BufReader::new(process.stdout.take().ok_or("no pipe")?).read_line(&mut line)?;
        let address = line.trim().trim_start_matches("http://").trim_end_matches('/').parse();
        Ok(Self { address: address.map_err(|_| "the server did not start")?, process })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}

/// The system's temporary folder may be in memory.
pub fn folder_on_disk() -> Result<tempfile::TempDir> {
    Ok(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?)
}
