//! Hands the app the licences of all that is compiled into it, and the site if `TICTACTOE_SITE` names its folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use flate2::Compression;
use flate2::read::GzEncoder;
use tictactoe_licences::{Result, third_party, together};

fn main() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    write_licences(&out)?;
    println!("cargo::rerun-if-env-changed=TICTACTOE_SITE");
    let site = env::var_os("TICTACTOE_SITE").filter(|folder| !folder.is_empty());
    let files = site.map(|folder| pack_site(folder.as_ref(), &out)).transpose()?.unwrap_or_default();
    Ok(fs::write(out.join("site.rs"), format!("&[{files}]"))?)
}

fn write_licences(out: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    // A build from vendored sources must still work. The packages are checked for the whole text.
    let others = third_party(&env::var("TARGET")?).unwrap_or_else(|error| {
        println!("cargo::warning=the game will lack its crates' licences: {error}");
        "This build could not gather them. Each is with its crate's source.".into()
    });
    Ok(fs::write(out.join("licences.deflate"), miniz_oxide::deflate::compress_to_vec(together(&others).as_bytes(), 6))?)
}

/// Gives each file's path and its gzip, as the items of an array.
fn pack_site(folder: &Path, out: &Path) -> Result<String> {
    if !folder.is_absolute() || !folder.join("index.html").is_file() {
        return Err(format!("TICTACTOE_SITE must be the absolute path of a site, and {folder:?} is not").into());
    }
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut items = String::new();
    for (number, entry) in walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().enumerate() {
        let (file, packed) = (entry?.into_path(), out.join(format!("site-{number}.gz")));
        if file.is_file() {
            io::copy(
                &mut GzEncoder::new(fs::File::open(&file)?, Compression::best()),
                &mut fs::File::create(&packed)?,
            )?;
            let path = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            items += &format!("({path:?}, include_bytes!({packed:?})),");
        }
    }
    Ok(items)
}
