//! Builds what is shipped.

mod changelog;
mod dist;
mod image;
mod page;
mod pictures;
mod serve;
mod tools;
mod wasm;
mod web;

use clap::Parser;
use tictactoe_core::room::Address;
use tictactoe_core::save::LanguageTag;
use tictactoe_text::Language;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Build one system's downloads into dist/
    Dist(dist::Options),
    /// Print a release's notes, if its tag fits the version
    Notes { tag: String },
    /// Build the site into dist/web
    Web {
        /// The server on which it opens rooms, for a static host
        #[arg(long, value_name = "URL", value_parser = address)]
        server: Option<Address>,
    },
    /// Paint every screen into dist/pictures/TAG. English renews the README's picture too
    Pictures {
        /// Only the sheets whose names have this in them, such as paper-320x480
        only: Option<String>,
        /// A folder in crates/text/locales, or en-XA for the pseudo-language
        #[arg(long, value_name = "TAG", default_value = "en", value_parser = language)]
        language: Language,
    },
    /// Serve dist/web on localhost
    Serve(serve::Options),
}

fn address(text: &str) -> Result<Address, &'static str> {
    Address::parse(text).ok_or("not an address")
}

fn language(tag: &str) -> Result<Language, &'static str> {
    LanguageTag::parse(tag).and_then(Language::for_tag).ok_or("there is no such language")
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Dist(options) => dist::build(&options),
        Task::Notes { tag } => changelog::notes_for(&tag).map(|notes| println!("{notes}")),
        Task::Web { server } => web::build(server.as_ref()),
        Task::Pictures { only, language } => pictures::build(&only.unwrap_or_default(), language),
        Task::Serve(options) => serve::serve(&options),
    }
}
