//! Builds what is shipped.

mod dist;
mod image;
mod pictures;
mod serve;
mod tools;
mod web;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the .tar.gz and the .deb into dist/
    Dist(dist::Options),
    /// Build the site into dist/web
    Web,
    /// Paint every screen into dist/pictures, and the README's picture
    Pictures {
        /// Only the sheets whose names have this in them, such as paper-320x480
        only: Option<String>,
    },
    /// Serve dist/web on localhost
    Serve(serve::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Dist(options) => dist::build(&options),
        Task::Web => web::build(),
        Task::Pictures { only } => pictures::build(&only.unwrap_or_default()),
        Task::Serve(options) => serve::serve(&options),
    }
}
