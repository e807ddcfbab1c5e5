//! The licence files that go with a build: our own, and those of every crate that is compiled into it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::tools::{cargo, output, root};

/// Names and contents, for a target as cargo spells it.
pub fn files(target: &str) -> Result<Vec<(&'static str, String)>> {
    let own = |name| Ok((name, fs::read_to_string(root().join(name))?));
    [own("LICENSE-MIT"), own("LICENSE-APACHE"), third_party(target).map(|text| ("THIRD-PARTY-LICENSES", text))]
        .into_iter()
        .collect()
}

fn third_party(target: &str) -> Result<String> {
    // Only `cargo tree` knows which crates the game's own features bring in, and only `cargo metadata` where they lie.
    let tree = "tree --locked --package tictactoe --edges normal,no-proc-macro --prefix none --target";
    let tree = output(cargo().args(tree.split(' ')).arg(target))?;
    let used: BTreeSet<&str> = tree.lines().map(|line| line.trim_end_matches(" (*)")).collect();
    let metadata = output(cargo().args(["metadata", "--locked", "--format-version=1", "--filter-platform", target]))?;
    let metadata: Value = serde_json::from_str(&metadata)?;

    let mut notice = fs::read_to_string(root().join("packaging/notices.txt"))? + "\n";
    let mut crates_by_text: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for package in metadata["packages"].as_array().context("cargo listed no packages")? {
        let field = |key: &str| package[key].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        // Our own crates are listed with their paths, so they do not match.
        if !used.contains(name.as_str()) {
            continue;
        }
        let texts = licence_texts(Path::new(field("manifest_path")).parent().context("a crate has no folder")?)?;
        let terms = package["license"].as_str().unwrap_or("see its text");
        ensure!(!texts.is_empty() || offers_apache(terms), "{name} ships no licence text for its terms, {terms}");
        notice += &format!("{name}: {terms}\n");
        texts.into_iter().for_each(|text| crates_by_text.entry(text).or_default().push(name.clone()));
    }
    for (text, crates) in crates_by_text {
        notice += &format!("\n{rule}\n{}\n{rule}\n\n{text}\n", crates.join("\n"), rule = "=".repeat(80));
    }
    Ok(notice)
}

fn offers_apache(terms: &str) -> bool {
    !terms.contains(" AND ") && terms.contains("Apache-2.0")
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
