//! Hands the screens the bold typeface. `ttf-inter` gives one weight for each set of features, and a build script's
//! features are its own. Two fixed weights are a third smaller than the variable font.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?);
    Ok(fs::write(folder.join("bold.otf"), ttf_inter::REGULAR)?)
}
