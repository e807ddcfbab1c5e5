//! The Debian package.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use clap_complete::Shell;
use tictactoe_ui::icon::{self, Outline};

use super::linux::make_readable;
use super::{entry, manual, template};
use crate::changelog::{Release, VERSION, releases};
use crate::image;
use crate::tools::{output, run, write};

const METAINFO: &str = "local.tictactoe.TicTacToe.metainfo.xml";
const ICON_SIDES: [u32; 4] = [48, 64, 128, 256];
const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions/tictactoe"),
    (Shell::Fish, "fish/vendor_completions.d/tictactoe.fish"),
    (Shell::Zsh, "zsh/vendor-completions/_tictactoe"),
];
const COPYRIGHT: &str = "\
Copyright (c) the Tic-Tac-Toe contributors

You may use Tic-Tac-Toe under the terms in LICENSE-MIT or those in LICENSE-APACHE.
THIRD-PARTY-LICENSES covers the fonts and libraries that are built into it.
";

/// Packages the executable and the documents in `bundle`, and gives the package's path.
pub fn build(bundle: &Path, scratch: &Path, out: &Path) -> Result<PathBuf> {
    let tree = scratch.join("deb");
    let (executable, share) = (tree.join("usr/bin/tictactoe"), tree.join("usr/share"));
    write(&share.join("doc/tictactoe/copyright"), COPYRIGHT)?;
    run(Command::new("cp").arg("-R").arg(bundle.join(".")).arg(share.join("doc/tictactoe")))?;
    ["usr/bin", "DEBIAN"].iter().try_for_each(|folder| fs::create_dir(tree.join(folder)))?;
    fs::rename(share.join("doc/tictactoe/tictactoe"), &executable)?;
    write_gzipped(
        &share.join("doc/tictactoe/changelog"),
        releases()?.iter().map(changelog_entry).collect::<Vec<_>>().join("\n"),
    )?;
    add_menu_entry(&share)?;
    add_command_help(&share)?;

    let architecture = output(Command::new("dpkg").arg("--print-architecture"))?;
    let usage = output(Command::new("du").args(["-sk", "--apparent-size"]).arg(&tree))?;
    let control = template("control")?
        .replace("{architecture}", &architecture)
        .replace("{size}", usage.split('\t').next().unwrap_or_default())
        .replace("{linked}", &linked_packages(&executable)?);
    write(&tree.join("DEBIAN/control"), control)?;
    make_readable(&tree)?;

    let package = out.join(format!("tictactoe_{VERSION}_{architecture}.deb"));
    // Ubuntu would use zstd, which Debian cannot read before its version 12.
    output(Command::new("dpkg-deb").args(["-Zxz", "--root-owner-group", "--build"]).arg(&tree).arg(&package))?;
    Ok(package)
}

fn changelog_entry(Release { version, date, .. }: &Release) -> String {
    format!(
        "tictactoe ({version}) unstable; urgency=medium\n\n  * CHANGELOG.md, in this folder, says what changed.\n\n \
         -- The Tic-Tac-Toe contributors <>  {} 00:00:00 +0000\n",
        date.strftime("%a, %d %b %Y")
    )
}

fn add_menu_entry(share: &Path) -> Result<()> {
    write(&share.join("applications/tictactoe.desktop"), entry::desktop(&template("tictactoe.desktop")?))?;
    write(&share.join("metainfo").join(METAINFO), entry::metainfo(&template(METAINFO)?, &releases()?))?;
    for side in ICON_SIDES {
        write(
            &share.join(format!("icons/hicolor/{side}x{side}/apps/tictactoe.png")),
            image::icon(side, Outline::Rounded)?,
        )?;
    }
    write(&share.join("icons/hicolor/scalable/apps/tictactoe.svg"), icon::svg())
}

fn add_command_help(share: &Path) -> Result<()> {
    for (shell, path) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut tictactoe::cli::definition(), "tictactoe", &mut script);
        write(&share.join(path), script)?;
    }
    for (name, page) in manual::pages()? {
        write_gzipped(&share.join("man/man1").join(name), page)?;
    }
    Ok(())
}

fn write_gzipped(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    write(path, contents)?;
    run(Command::new("gzip").arg("-9n").arg(path))
}

/// The packages of the libraries that are linked. Those that are loaded at run time are listed in packaging/control.
/// dpkg-shlibdeps goes by the builder's glibc, and would ask for 2.34 of an executable that needs 2.28.
fn linked_packages(executable: &Path) -> Result<String> {
    let needs = output(Command::new("readelf").arg("--version-info").arg(executable))?;
    let minor = |rest: &str| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok();
    let newest = needs.split("GLIBC_2.").skip(1).filter_map(minor).max().context("the executable needs no glibc")?;
    Ok(format!("libc6 (>= 2.{newest}){}", if needs.contains("libgcc_s.so") { ", libgcc-s1" } else { "" }))
}
