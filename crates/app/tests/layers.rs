//! No module imports one above it. The layers are the groups of `mod` lines in a root file, lowest first.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Such as `screens::puzzle`, from the root that is being checked. The root's own is empty.
type Module = Vec<String>;

/// The code of each module in a folder, less its comments and unit tests.
fn modules(folder: &Path) -> BTreeMap<Module, String> {
    let files = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read = |file: std::path::PathBuf| {
        let path = file.strip_prefix(folder).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_string_lossy().into_owned());
        let text = fs::read_to_string(&file).unwrap().replace("r#", "");
        let code = text.lines().take_while(|&line| line != "mod tests {").filter(|it| !it.trim().starts_with("//"));
        (names.filter(|name| name != "mod" && name != "lib").collect(), code.collect::<Vec<_>>().join("\n"))
    };
    files
        .filter(|file| file.extension().is_some_and(|it| it == "rs") && !file.ends_with("tests.rs"))
        .map(read)
        .collect()
}

/// Every path in some code, with the braces of `use` spelt out.
fn paths(code: &str) -> Vec<Module> {
    let spaced =
        ["{", "}", ",", "::"].iter().fold(code.to_owned(), |text, sign| text.replace(sign, &format!(" {sign} ")));
    let (mut found, mut open, mut path, mut last) = (Vec::new(), vec![Module::new()], Module::new(), "");
    for word in spaced.split(|c: char| !c.is_alphanumeric() && !"_{},:".contains(c)).filter(|it| !it.is_empty()) {
        match word {
            "::" | "," => {}
            "{" => open.push(if last == "::" { path.clone() } else { Module::new() }),
            "}" => drop(open.pop()),
            name => {
                path = if last == "::" { path } else { open.last().cloned().unwrap_or_default() };
                path.push(name.into());
                found.push(path.clone());
            }
        }
        last = word;
    }
    // Only the whole of each path counts.
    let is_whole =
        |&index: &usize| found.get(index + 1).is_none_or(|next| next.split_last().unwrap().1 != found[index]);
    (0..found.len()).filter(is_whole).map(|index| found[index].clone()).collect()
}

/// The module that defines what a path names, if it is under the root, whose own path is `root`.
fn resolve(from: &Module, path: &[String], root: &[&str], all: &BTreeMap<Module, String>) -> Option<Module> {
    let (mut module, rest) = match path {
        [first, ..] if first == "crate" => (Module::new(), &path[root.len().min(path.len())..]),
        _ => (from.clone(), path),
    };
    if path[0] == "crate" && !path.iter().zip(root).all(|(one, other)| one == other) || path.len() == 1 {
        return None;
    }
    for (place, name) in rest.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "self" => {}
            "super" => drop(module.pop()),
            _ if all.contains_key(&child) => module = child,
            _ if place == 0 && path[0] != "crate" => return None,
            // A name that a module only hands on belongs to the module that it comes from.
            _ => {
                let lines =
                    all[&module].split(';').filter(|it| it.contains("pub use ") || it.contains("pub(crate) use "));
                let source = lines.flat_map(paths).find(|it| it.len() > 1 && it.last() == Some(name));
                return source.and_then(|source| resolve(&module, &source, root, all)).or(Some(module));
            }
        }
    }
    Some(module)
}

fn check(folder: &str, root: &[&str]) {
    let all = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
    let layers: Vec<&str> = all[&Module::new()].split("\n\n").collect();
    let layer = |module: &Module| {
        layers.iter().position(|it| module.first().is_some_and(|name| it.contains(&format!("mod {name};"))))
    };
    let mut imports = BTreeMap::new();
    for (module, code) in all.iter().filter(|(module, _)| !module.is_empty()) {
        let targets = paths(code).into_iter().filter_map(|path| resolve(module, &path, root, &all));
        let targets: BTreeSet<Module> = targets.filter(|target| target != module).collect();
        for target in &targets {
            let is_below = layer(target).is_some_and(|lower| Some(lower) < layer(module));
            let is_beside = target.first() == module.first() && !module.starts_with(target);
            assert!(
                is_below || is_beside,
                "{} imports {}, which is not below it",
                module.join("::"),
                target.join("::")
            );
        }
        imports.insert(module, targets);
    }
    assert!(imports.values().map(BTreeSet::len).sum::<usize>() > all.len(), "the imports are not being found");
    // Within a folder, take away the modules that import none of the rest. What stays is a circle, or leads to one.
    while let Some(&lowest) = imports.keys().find(|it| imports[*it].iter().all(|target| !imports.contains_key(target)))
    {
        imports.remove(lowest);
    }
    assert!(imports.is_empty(), "there is a circle of imports among {:?}", imports.keys());
}

#[test]
fn the_screens_are_in_layers() {
    check("../ui/src", &["crate"]);
}

#[test]
fn the_command_line_is_in_layers() {
    check("src/cli", &["crate", "cli"]);
}
