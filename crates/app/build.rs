//! Hands the app the licences of all that is compiled into it, and the site if `TICTACTOE_SITE` names its folder.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use lzma_rust2::{LzmaOptions, LzmaWriter};
use tictactoe_licences::{Result, third_party, together};

fn main() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    write_licences(&out)?;
    println!("cargo::rerun-if-env-changed=TICTACTOE_SITE");
    let site = env::var_os("TICTACTOE_SITE").filter(|folder| !folder.is_empty());
    let (list, packed) = site.map(|folder| pack_site(folder.as_ref())).transpose()?.unwrap_or_default();
    fs::write(out.join("site.lzma"), packed)?;
    Ok(fs::write(out.join("site.rs"), format!("&{list:?}"))?)
}

/// Each file's path and length.
type List = Vec<(String, usize)>;

fn write_licences(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    // A build from vendored sources must still work. The packages are checked for the whole text.
    let others = third_party(&env::var("TARGET")?).unwrap_or_else(|error| {
        println!("cargo::warning=the game will lack its crates' licences: {error}");
        "This build could not gather them. Each is with its crate's source.".into()
    });
    Ok(fs::write(out.join("licences.deflate"), miniz_oxide::deflate::compress_to_vec(together(&others).as_bytes(), 6))?)
}

/// One file after another, as LZMA, which is a quarter smaller than the gzip that is served.
fn pack_site(folder: &Path) -> Result<(List, Vec<u8>)> {
    if !folder.is_absolute() || !folder.join("index.html").is_file() {
        return Err(format!("TICTACTOE_SITE must be the absolute path of a site, and {folder:?} is not").into());
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let (mut list, mut packed) = (List::new(), LzmaWriter::new_use_header(Vec::new(), &LzmaOptions::default(), None)?);
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() {
            let bytes = fs::read(&file)?;
            list.push((file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/"), bytes.len()));
            packed.write_all(&bytes)?;
        }
    }
    Ok((list, packed.finish()?))
}
