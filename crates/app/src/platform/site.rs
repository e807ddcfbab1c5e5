//! Which site a server serves.

use std::io;
use std::path::Path;

use miniz_oxide::inflate::decompress_to_vec;
use tictactoe_server::Site;
use tictactoe_text::{Language, t};

/// Each file's path and compressed content. It is empty unless the build was given a site.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
pub const BUILT: &str = "dist/web";

fn is_built() -> bool {
    Path::new(BUILT).join("index.html").is_file()
}

/// Whether [`default_site`] gives the game itself.
pub fn exists() -> bool {
    !EMBEDDED.is_empty() || is_built()
}

/// The one in the executable, or else one that has been built here, or else a page that says how to join.
pub fn default_site() -> io::Result<Site> {
    if !EMBEDDED.is_empty() {
        let unpacked = |bytes| decompress_to_vec(bytes).expect("the build compressed it");
        Site::of(EMBEDDED.iter().map(|&(path, bytes)| (path.into(), unpacked(bytes))).collect())
    } else if is_built() {
        Site::from_folder(BUILT.as_ref())
    } else {
        let page = include_str!("no_site.html")
            .replace("{{language}}", Language::in_use().tag())
            .replace("{{title}}", &t!(no_site_title))
            .replace("{{text}}", &t!(no_site_text))
            .replace("{{window}}", &t!(no_site_window))
            .replace("{{terminal}}", &t!(no_site_terminal));
        Ok(Site::placeholder(page))
    }
}
