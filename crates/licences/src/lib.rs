//! The licences that go with a build: our own, and those of every crate that is compiled into it.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

/// Names and contents.
pub const OWN: [(&str, &str); 2] = [
    ("LICENSE-MIT", include_str!("../../../LICENSE-MIT")),
    ("LICENSE-APACHE", include_str!("../../../LICENSE-APACHE")),
];
const NOTICES: &str = include_str!("../../../packaging/notices.txt");

/// Our own licences and then the others, as one text.
pub fn together(third_party: &str) -> String {
    let parts = OWN.into_iter().chain([("THIRD-PARTY-LICENSES", third_party)]);
    let parts: String = parts.map(|(name, text)| section(name, text)).collect();
    format!("You may use Tic-Tac-Toe under the terms in LICENSE-MIT or those in LICENSE-APACHE.\n{parts}")
}

/// For a target as cargo spells it. The crates must have been downloaded, as they are once a build has begun.
pub fn third_party(target: &str) -> Result<String> {
    let mut notice = format!("{NOTICES}\n");
    // Copies of one licence often differ only in their spacing.
    let mut texts: BTreeMap<String, (String, Vec<String>)> = BTreeMap::new();
    for (name, terms) in crates(target)? {
        let found = licence_texts(&source_of(&name)?)?;
        if found.is_empty() && !is_covered_by_notices(&name, &terms) {
            return Err(format!("{name} ships no licence text for its terms, {terms}").into());
        }
        notice += &format!("{name}: {terms}\n");
        for text in found {
            texts.entry(text.split_whitespace().collect()).or_insert((text, Vec::new())).1.push(name.clone());
        }
    }
    Ok(texts.into_values().fold(notice, |notice, (text, crates)| notice + &section(&crates.join("\n"), &text)))
}

fn section(heading: &str, text: &str) -> String {
    format!("\n{rule}\n{heading}\n{rule}\n\n{text}\n", rule = "=".repeat(80))
}

/// Each one's name with its version, and its terms.
fn crates(target: &str) -> Result<BTreeSet<(String, String)>> {
    let tree = "tree --frozen --package tictactoe --edges normal,no-proc-macro --prefix none --format {p}|{l} --target";
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let output = cargo.args(tree.split(' ')).arg(target).current_dir(env!("CARGO_MANIFEST_DIR")).output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let lines = String::from_utf8(output.stdout)?;
    let listed = lines.lines().filter_map(|line| line.trim_end_matches(" (*)").split_once('|'));
    // Our own crates are listed with their paths.
    Ok(listed.filter(|(name, _)| !name.contains(" (")).map(|(name, terms)| (name.into(), terms.into())).collect())
}

/// `cargo metadata` would give the folder, but only after downloading what the tests need as well.
fn source_of(name: &str) -> Result<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".cargo")));
    let registries = fs::read_dir(home.unwrap_or_default().join("registry/src"))?;
    let mut folders = registries.flatten().map(|registry| registry.path().join(name.replace(" v", "-")));
    Ok(folders
        .find(|folder| folder.is_dir())
        .ok_or_else(|| format!("the source of {name} is not in cargo's registry"))?)
}

/// The notices hold three usual licences, and say where to find that of any other crate that ships none.
fn is_covered_by_notices(name: &str, terms: &str) -> bool {
    let is_usual = ["Apache-2.0", "MIT", "BSL-1.0"].iter().any(|licence| terms.contains(licence));
    is_usual && !terms.contains(" AND ") || NOTICES.contains(name)
}

fn licence_texts(folder: &Path) -> Result<BTreeSet<String>> {
    let mut texts = BTreeSet::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !["licen", "copying", "copyright", "notice", "unlicense"].iter().any(|start| name.starts_with(start)) {
            continue;
        }
        let files = match entry.path() {
            folder if folder.is_dir() => fs::read_dir(folder)?.map(|file| Ok(file?.path())).collect::<Result<_>>()?,
            file => vec![file],
        };
        for file in files {
            texts.insert(String::from_utf8_lossy(&fs::read(file)?).replace('\r', "").trim_end().to_owned());
        }
    }
    Ok(texts)
}
