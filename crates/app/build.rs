//! Hands the app the licences of all that is compiled into it.

use std::path::PathBuf;
use std::{env, fs};

use tictactoe_licences::{Result, third_party, together};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=../../Cargo.lock");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    // A build from vendored sources must still work. The packages are checked for the whole text.
    let others = third_party(&env::var("TARGET")?).unwrap_or_else(|error| {
        println!("cargo::warning=the game will lack its crates' licences: {error}");
        "This build could not gather them. Each is with its crate's source.".into()
    });
    Ok(fs::write(
        folder.join("licences.deflate"),
        miniz_oxide::deflate::compress_to_vec(together(&others).as_bytes(), 6),
    )?)
}
