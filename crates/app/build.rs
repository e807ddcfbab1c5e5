//! Hands the app the bold typeface.
//!
//! `ttf-inter` gives one weight for each set of features, and a build script's features are its own. Two fixed weights
//! are a third smaller than the variable font.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("bold.otf"), ttf_inter::REGULAR)
}
