//! Builds what is shipped.

mod dist;
mod icon;
mod licences;
mod tools;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build the .tar.gz and the .deb into dist/
    Dist(dist::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Dist(options) => dist::build(&options),
    }
}
