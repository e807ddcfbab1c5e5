//! Packs each language's messages, and declares a struct for each English one with its arguments as fields.
//! `t!` builds that struct, so a wrong id or argument does not compile.

mod folder;

use std::path::PathBuf;
use std::{env, fs};

use folder::{Folder, Result};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let (folders, out) = (Folder::all()?, PathBuf::from(env::var_os("OUT_DIR").ok_or("cargo gave no OUT_DIR")?));
    let (mut table, is_for_page) = (String::new(), env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32");
    for folder in &folders {
        let (tag, file) = (&folder.tag, out.join(format!("{}.deflate", folder.tag)));
        let (name, english) = (folder.plain_text("language_name")?, folder.plain_text("language_in_english")?);
        let packed = (!is_for_page).then(|| miniz_oxide::deflate::compress_to_vec(folder.source().as_bytes(), 9));
        fs::write(&file, packed.unwrap_or_default())?;
        table += &format!(
            "Packed {{ tag: {tag:?}, name: {name:?}, english_name: {english:?}, messages: include_bytes!({file:?}) }},"
        );
    }
    fs::write(out.join("languages.rs"), format!("&[{table}]"))?;
    Ok(fs::write(out.join("signatures.rs"), signatures(&folders[0])?)?)
}

fn signatures(english: &Folder) -> Result<String> {
    let signature = |id| {
        let fields: String = english.needs(id)?.arguments.iter().map(|name| format!("pub {name}: (), ")).collect();
        Ok(format!("pub struct {id} {{ {fields}}}\n"))
    };
    english.offered().map(signature).collect()
}
