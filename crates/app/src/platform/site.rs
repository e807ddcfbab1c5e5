//! Which site a server serves.

use std::io::{self, Read};
use std::path::Path;

use lzma_rust2::LzmaReader;
use tictactoe_server::Site;
use tictactoe_text::{Language, t};

/// Each file's path and length. It is empty unless the build was given a site.
static EMBEDDED: &[(&str, usize)] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/site.lzma"));
pub const BUILT: &str = "dist/web";

fn is_built() -> bool {
    Path::new(BUILT).join("index.html").is_file()
}

/// Whether [`usual`] gives the game itself.
pub fn exists() -> bool {
    !EMBEDDED.is_empty() || is_built()
}

/// The one in the executable, or else one that has been built here, or else a page that says how to join.
pub fn usual() -> io::Result<Site> {
    if !EMBEDDED.is_empty() {
        Site::of(unpack()?)
    } else if is_built() {
        Site::from_folder(BUILT.as_ref())
    } else {
        let page = include_str!("no_site.html")
            .replace("{{language}}", Language::in_use().tag())
            .replace("{{title}}", &t!(no_site_title))
            .replace("{{text}}", &t!(no_site_text))
            .replace("{{window}}", &t!(no_site_window))
            .replace("{{terminal}}", &t!(no_site_terminal));
        Ok(Site::stand_in(page))
    }
}

fn unpack() -> io::Result<Vec<(String, Vec<u8>)>> {
    let mut packed = LzmaReader::new_mem_limit(PACKED, u32::MAX, None)?;
    let file = |&(path, length): &(&str, usize)| {
        let mut bytes = vec![0; length];
        packed.read_exact(&mut bytes).map(|()| (path.into(), bytes))
    };
    EMBEDDED.iter().map(file).collect()
}
