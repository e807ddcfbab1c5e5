//! Which site a server serves.

use std::io;
use std::path::Path;

use tictactoe_server::Site;
use tictactoe_text::t;

/// Empty unless the build was given a site.
static EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/site.rs"));
pub const BUILT: &str = "dist/web";

/// The one in the executable, or else one that has been built here, or else a page that says how to join.
pub fn usual() -> io::Result<Site> {
    if !EMBEDDED.is_empty() {
        Site::embedded(EMBEDDED)
    } else if Path::new(BUILT).join("index.html").is_file() {
        Site::from_folder(BUILT.as_ref())
    } else {
        let page = include_str!("no_site.html")
            .replace("{{title}}", &t!(no_site_title))
            .replace("{{text}}", &t!(no_site_text))
            .replace("{{window}}", &t!(no_site_window))
            .replace("{{terminal}}", &t!(no_site_terminal));
        Site::stand_in(&page)
    }
}
