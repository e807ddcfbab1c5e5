//! The .zip for Windows.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tictactoe_ui::icon::Outline;

use super::{Options, template, write_documents, zip};
use crate::changelog::VERSION;
use crate::image;
use crate::tools::{built_by, cargo, run, write};

const TARGET: &str = "x86_64-pc-windows-gnu";
const MINGW_TERMS: &str = "/usr/share/doc/mingw-w64-common/copyright";
const ICON_SIDES: [u32; 6] = [16, 24, 32, 48, 64, 256];

pub fn build(options: &Options, scratch: &Path, out: &Path) -> Result<PathBuf> {
    let bundle = scratch.join("bundle");
    let terms = fs::read(MINGW_TERMS)
        .context("the download for Windows is built on Debian or Ubuntu, with gcc-mingw-w64-x86-64-win32 installed")?;
    write(&bundle.join("MINGW-W64-COPYRIGHT.txt"), terms)?;

    let mut launcher = cargo();
    launcher.args(["rustc", "--package", "tictactoe-launcher", "--example", "launcher", "--target", TARGET]);
    let launcher = built_by(launcher.args(["--profile", &options.profile]), &[resources("LAUNCHER", scratch)?])
        .with_context(|| format!("cannot build for Windows. If the target is missing: `rustup target add {TARGET}`"))?;
    let compile = || options.compile(Some(TARGET), &[resources("GAME", scratch)?]);
    fs::copy(options.executable.clone().map_or_else(compile, Ok)?, bundle.join("tictactoe.exe"))?;
    fs::copy(launcher, bundle.join("tictactoe.com"))?;
    write_documents(&bundle, TARGET, ".txt")?;

    let archive = out.join(format!("tictactoe-{VERSION}-x86_64-windows.zip"));
    zip::write(&bundle, &bundle.join("tictactoe.exe"), &archive).map(|()| archive)
}

/// Compiles a program's icon, version and manifest, and gives the argument with which rustc links them in.
fn resources(program: &str, scratch: &Path) -> Result<String> {
    let numbers = [env!("CARGO_PKG_VERSION_MAJOR"), env!("CARGO_PKG_VERSION_MINOR"), env!("CARGO_PKG_VERSION_PATCH")];
    write(&scratch.join("windows.rc"), template("windows.rc")?.replace("{numbers}", &numbers.join(",")))?;
    write(&scratch.join("windows.manifest"), template("windows.manifest")?)?;
    write(&scratch.join("tictactoe.ico"), icon()?)?;
    let object = scratch.join(program).with_extension("o");
    run(Command::new("x86_64-w64-mingw32-windres")
        .args(["-D", program, "windows.rc"])
        .arg(&object)
        .current_dir(scratch))?;
    Ok(format!("-Clink-arg={}", object.display()))
}

/// A heading, an entry for each size, and then the PNGs.
fn icon() -> Result<Vec<u8>> {
    let (mut entries, mut pictures) = (vec![0, 0, 1, 0, ICON_SIDES.len() as u8, 0], Vec::new());
    for side in ICON_SIDES {
        let png = image::icon(side, Outline::Rounded)?;
        let start = 6 + 16 * ICON_SIDES.len() + pictures.len();
        // Width and height, where 0 means 256; no palette; one plane of 32 bits.
        entries.extend([side as u8, side as u8, 0, 0, 1, 0, 32, 0]);
        entries.extend([png.len(), start].into_iter().flat_map(|number| (number as u32).to_le_bytes()));
        pictures.extend(png);
    }
    Ok([entries, pictures].concat())
}
