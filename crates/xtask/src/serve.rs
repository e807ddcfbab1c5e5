//! Serves the site to this machine only.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use tiny_http::{Header, Request, Response, Server};

#[derive(clap::Args)]
pub struct Options {
    /// The port on localhost; 0 takes any free one
    #[arg(long, default_value_t = 8080)]
    port: u16,
}

pub fn serve(options: &Options) -> Result<()> {
    let site = crate::web::site();
    ensure!(site.join("index.html").is_file(), "there is no site in {}: run `cargo xtask web` first", site.display());
    let server = Server::http((Ipv4Addr::LOCALHOST, options.port))
        .map_err(|cause| anyhow!("cannot listen on port {}: {cause}. Choose another with --port", options.port))?;
    println!("Serving http://{}/ until Ctrl+C", server.server_addr());
    server.incoming_requests().for_each(|request| answer(&site, request));
    Ok(())
}

fn answer(site: &Path, request: Request) {
    let found = locate(site, request.url()).and_then(|path| Some((File::open(&path).ok()?, media_type(&path))));
    let response = match found {
        Some((file, media_type)) => Response::from_file(file)
            .with_header(Header::from_bytes("Content-Type", media_type).expect("ASCII"))
            .boxed(),
        None => Response::from_string("Not found").with_status_code(404).boxed(),
    };
    if let Err(cause) = request.respond(response) {
        eprintln!("A request went unanswered: {cause}");
    }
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
    fn only_files_inside_the_site_are_found() {
        let folder = tempfile::tempdir().unwrap();
        let (site, outside) = (folder.path().join("site"), folder.path().join("outside"));
        std::fs::create_dir_all(site.join("app")).unwrap();
        for file in [site.join("index.html"), site.join("app/main.js"), outside.clone()] {
            File::create(file).unwrap();
        }
        assert_eq!(locate(&site, "/?from=home"), Some(site.join("index.html")));
        assert_eq!(locate(&site, "/app/main.js"), Some(site.join("app/main.js")));
        for url in ["/app", "/missing", "/../outside", "/app/../../outside", &format!("/{}", outside.display()), ""] {
            assert_eq!(locate(&site, url), None, "{url}");
        }
    }
}
