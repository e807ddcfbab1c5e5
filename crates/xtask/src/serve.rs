//! Serves the site to this machine only.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::path::{Component, Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};

/// The most that is read of one request, in bytes.
const MAX_REQUEST: u64 = 64 * 1024;

#[derive(clap::Args)]
pub struct Options {
    /// The port on localhost; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

pub fn serve(options: &Options) -> Result<()> {
    let site = crate::web::site();
    ensure!(site.join("index.html").is_file(), "there is no site in {}: run `cargo xtask web` first", site.display());
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, options.port))
        .with_context(|| format!("cannot listen on port {}: choose another with --port", options.port))?;
    println!("Serving http://{}/ until Ctrl+C", listener.local_addr()?);
    accept(&site, listener.incoming().flatten());
    Ok(())
}

/// A thread each, because a browser opens spare connections and leaves them silent.
fn accept(site: &Path, connections: impl Iterator<Item = TcpStream>) {
    thread::scope(|scope| {
        for connection in connections {
            // The only failure is a browser that has stopped listening.
            scope.spawn(move || answer(site, &connection).ok());
        }
    });
}

fn answer(site: &Path, mut connection: &TcpStream) -> io::Result<()> {
    let lines = BufReader::new(connection.take(MAX_REQUEST)).lines().map_while(Result::ok);
    let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let Some((method, rest)) = head.first().and_then(|line| line.split_once(' ')) else { return Ok(()) };
    let path = rest.split(' ').next().and_then(|url| locate(site, url));
    let (status, media_type, body) = match path.and_then(|path| Some((media_type(&path), fs::read(path).ok()?))) {
        Some((media_type, body)) => ("200 OK", media_type, body),
        None => ("404 Not Found", "text/plain", b"Not found".into()),
    };
    let headers = format!("Content-Type: {media_type}\r\nContent-Length: {}\r\nConnection: close", body.len());
    connection.write_all(format!("HTTP/1.1 {status}\r\n{headers}\r\n\r\n").as_bytes())?;
    connection.write_all(if method == "HEAD" { &[] } else { &body })
}

/// Finds nothing outside the site. None of its names needs an escape, so none is decoded.
fn locate(site: &Path, url: &str) -> Option<PathBuf> {
    let name = url.split('?').next()?.strip_prefix('/')?;
    let name = Path::new(if name.is_empty() { "index.html" } else { name });
    let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
    is_inside.then(|| site.join(name)).filter(|path| path.is_file())
}

fn media_type(path: &Path) -> &'static str {
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("json") => "application/json",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => "application/octet-stream",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn silent_connections_hold_up_no_request() {
        let site = tempfile::tempdir().unwrap();
        fs::write(site.path().join("game.wasm"), "module").unwrap();
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let connect = || TcpStream::connect(listener.local_addr().unwrap()).unwrap();
        let get = |url: &str| {
            let mut connection = connect();
            write!(connection, "GET {url} HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
            io::read_to_string(connection).unwrap()
        };
        let (found, missing) = thread::scope(|scope| {
            scope.spawn(|| accept(site.path(), listener.incoming().flatten().take(10)));
            let _silent: Vec<TcpStream> = (0..8).map(|_| connect()).collect();
            (get("/game.wasm"), get("/other.wasm"))
        });
        assert!(found.starts_with("HTTP/1.1 200 OK\r\nContent-Type: application/wasm\r\n"), "{found}");
        assert!(found.ends_with("\r\n\r\nmodule"), "{found}");
        assert!(missing.starts_with("HTTP/1.1 404"), "{missing}");
    }

    #[test]
    fn only_files_inside_the_site_are_found() {
        let folder = tempfile::tempdir().unwrap();
        let (site, outside) = (folder.path().join("site"), folder.path().join("outside"));
        fs::create_dir_all(site.join("app")).unwrap();
        for file in [site.join("index.html"), site.join("app/main.js"), outside.clone()] {
            fs::File::create(file).unwrap();
        }
        assert_eq!(locate(&site, "/?from=home"), Some(site.join("index.html")));
        assert_eq!(locate(&site, "/app/main.js"), Some(site.join("app/main.js")));
        for url in ["/app", "/missing", "/../outside", "/app/../../outside", &format!("/{}", outside.display()), ""] {
            assert_eq!(locate(&site, url), None, "{url}");
        }
    }
}
