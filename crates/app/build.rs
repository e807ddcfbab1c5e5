//! Hands the app the licences of all that is compiled into it, the bold typeface, and the site if `TICTACTOE_SITE`
//! names its folder.

use std::path::{Path, PathBuf};
use std::{env, fs};

use miniz_oxide::deflate::compress_to_vec;
use tictactoe_licences::{Result, third_party, together};

const COMPRESSION_LEVEL: u8 = 6;

fn main() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    write_licences(&out)?;
    // `ttf-inter` gives one weight for each set of features, and a build script's features are its own.
    fs::write(out.join("bold.otf"), ttf_inter::REGULAR)?;
    println!("cargo::rerun-if-env-changed=TICTACTOE_SITE");
    let site = env::var_os("TICTACTOE_SITE").filter(|folder| !folder.is_empty());
    let files = site.map(|folder| compress_site(folder.as_ref(), &out)).transpose()?.unwrap_or_default();
    Ok(fs::write(out.join("site.rs"), format!("&[{}]", files.join(",")))?)
}

fn write_licences(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    // A build from vendored sources must still work. The packages are checked for the whole text.
    let others = third_party(&env::var("TARGET")?).unwrap_or_else(|error| {
        println!("cargo::warning=the game will lack its crates' licences: {error}");
        "This build could not gather them. Each is with its crate's source.".into()
    });
    Ok(fs::write(out.join("licences.deflate"), compress_to_vec(together(&others).as_bytes(), COMPRESSION_LEVEL))?)
}

/// Gives Rust source for each file: its path within the site, and its compressed content.
fn compress_site(folder: &Path, out: &Path) -> Result<Vec<String>> {
    if !folder.is_absolute() || !folder.join("index.html").is_file() {
        return Err(format!("TICTACTOE_SITE must be the absolute path of a site, and {folder:?} is not").into());
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let file = entry?.into_path();
        if file.is_file() {
            let path = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            let compressed = out.join(format!("site-{}.deflate", files.len()));
            fs::write(&compressed, compress_to_vec(&fs::read(&file)?, COMPRESSION_LEVEL))?;
            files.push(format!("({path:?}, include_bytes!({compressed:?}))"));
        }
    }
    Ok(files)
}
