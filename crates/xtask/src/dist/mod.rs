//! The downloads: what all three systems share.

mod deb;
mod entry;
mod linux;
mod macos;
mod manual;
mod windows;
mod zip;

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tictactoe_core::room::Address;

use crate::changelog::{self, VERSION};
use crate::tools::{built_by, cargo, root, write};
use crate::web;

#[derive(Clone, Copy, clap::ValueEnum)]
enum System {
    Linux,
    Windows,
    Macos,
}

#[derive(clap::Args)]
pub struct Options {
    /// The system that the downloads are for
    #[arg(long, default_value = env::consts::OS)]
    system: System,
    /// Where the site is published, so that the window can send links to it
    #[arg(long, value_name = "URL", value_parser = crate::address, conflicts_with = "executable")]
    site_url: Option<Address>,
    /// The cargo profile. `dev` is quick, for a trial
    #[arg(long, value_name = "NAME", default_value = "dist")]
    profile: String,
    /// Package this executable, and do not build the game
    #[arg(long, value_name = "FILE")]
    executable: Option<PathBuf>,
    /// Where the downloads go [default: dist]
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
}

pub fn build(options: &Options) -> Result<()> {
    changelog::releases()?;
    if let Some(executable) = &options.executable {
        ensure!(executable.is_file(), "there is no file {}", executable.display());
    }
    let out = options.out.clone().unwrap_or_else(|| root().join("dist"));
    fs::create_dir_all(&out).with_context(|| format!("cannot create {}", out.display()))?;
    let scratch = tempfile::tempdir()?;
    let downloads = match options.system {
        System::Linux => linux::build(options, scratch.path(), &out)?.to_vec(),
        System::Windows => vec![windows::build(options, scratch.path(), &out)?],
        System::Macos => vec![macos::build(options, scratch.path(), &out)?],
    };
    for download in downloads {
        println!("{} ({:.1} MB)", download.display(), download.metadata()?.len() as f64 / 1e6);
    }
    Ok(())
}

impl Options {
    /// Builds the game with the site inside. With no target, it is for this machine.
    fn compile(&self, target: Option<&str>, for_rustc: &[String]) -> Result<PathBuf> {
        let mut build = cargo();
        build.envs(site_to_embed()?.map(|site| ("TICTACTOE_SITE", site)));
        build.envs(self.site_url.as_ref().map(|url| ("TICTACTOE_SITE_URL", url.to_string())));
        build.args(["rustc", "--profile", &self.profile, "--package", "tictactoe", "--bin", "tictactoe"]);
        built_by(build.args(target.map(|target| format!("--target={target}"))), for_rustc)
    }
}

fn site_to_embed() -> Result<Option<PathBuf>> {
    if let Some(named) = env::var_os("TICTACTOE_SITE") {
        return Ok(Some(named.into()));
    }
    if !web::has_target() {
        eprintln!("These downloads will lack the site. For that: `rustup target add {}`", crate::wasm::TARGET);
        return Ok(None);
    }
    web::build(None).map(|()| Some(web::site()))
}

/// The licences and the changelog. `ending` is added to a name that has none.
fn write_documents(folder: &Path, target: &str, ending: &str) -> Result<()> {
    let third_party = tictactoe_licences::third_party(target).map_err(anyhow::Error::from_boxed)?;
    for (name, text) in tictactoe_licences::OWN.into_iter().chain([("THIRD-PARTY-LICENSES", third_party.as_str())]) {
        write(&folder.join(format!("{name}{ending}")), text)?;
    }
    write(&folder.join("CHANGELOG.md"), changelog::TEXT)
}

/// A file of packaging/, with the version filled in.
fn template(name: &str) -> Result<String> {
    let text = fs::read_to_string(root().join("packaging").join(name));
    Ok(text.with_context(|| format!("cannot read packaging/{name}"))?.replace("{version}", VERSION))
}
