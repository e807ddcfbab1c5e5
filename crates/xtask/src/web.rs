//! Builds the static site.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use tictactoe::platform::painter::fonts::INTER;
use tictactoe_core::learn::PuzzleFile;
use tictactoe_core::room::Address;
use tictactoe_ui::icon::{self, Outline};

use crate::tools::{output, root, write};
use crate::wasm::{GAME, TARGET, WORKERS};
use crate::{image, page};

/// A path within the site, and its content.
type File = (String, Vec<u8>);

pub fn site() -> PathBuf {
    root().join("dist/web")
}

/// Whether the WebAssembly target is installed.
pub fn has_target() -> bool {
    let folder =
        output(Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).current_dir(root()));
    folder.is_ok_and(|folder| Path::new(&folder).is_dir())
}

pub fn build(server: Option<&Address>) -> Result<()> {
    let source = root().join("web");
    let read = |name| fs::read_to_string(source.join(name));
    let [bindings, game] = GAME.build(None)?;
    let game_bytes = game.1.len();
    let mut app = vec![bindings, game];
    for worker in WORKERS {
        app.extend(worker.build(Some(&read("worker.js")?))?);
    }
    app.extend(files_in(&source.join("app"))?);
    app.extend(page::messages());
    app.push(("puzzles.txt".into(), PuzzleFile::joined().into()));
    app.extend(["medium.otf", "bold.otf"].into_iter().zip(INTER).map(|(name, font)| (name.into(), font.into())));
    let mut fixed = icons()?;
    fixed.extend(page::manifests(&fs::read_to_string(source.join("manifest.json"))?)?);
    let third_party = tictactoe_licences::third_party(TARGET).map_err(anyhow::Error::from_boxed)?;
    fixed.push(("licences.txt".into(), tictactoe_licences::together(&third_party).into()));
    let server = server.map(Address::to_string);
    let page = read("index.html")?.replace("{{server}}", &server.unwrap_or_default());
    let page = page::with_words(&page, game_bytes).replace("/* {{loader}} */", &read("loader.js")?);
    let templates = vec![("index.html".into(), page), ("service-worker.js".into(), read("service-worker.js")?)];
    replace(&site(), &assemble(app, fixed, templates))?;
    println!("Built {}. Serve it with `cargo xtask serve`.", site().display());
    Ok(())
}

fn files_in(folder: &Path) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "js") {
            files.push((entry.file_name().display().to_string(), fs::read(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}

fn icons() -> Result<Vec<File>> {
    let mut files = vec![("icon.svg".to_owned(), icon::svg().into_bytes())];
    for side in [192, 512] {
        files.push((format!("icon-{side}.png"), image::icon(side, Outline::Rounded)?));
    }
    files.push(("icon-maskable.png".into(), image::icon(512, Outline::Maskable)?));
    Ok(files)
}

/// Puts the app in a folder named after the whole site's content, so that no cache can mix two versions.
fn assemble(app: Vec<File>, fixed: Vec<File>, templates: Vec<(String, String)>) -> Vec<File> {
    let mut hasher = DefaultHasher::new();
    (&app, &fixed, &templates).hash(&mut hasher);
    let version = format!("app-{:016x}", hasher.finish());
    let mut files: Vec<File> = app.into_iter().map(|(name, bytes)| (format!("{version}/{name}"), bytes)).collect();
    files.extend(fixed);
    let names = files.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(" ");
    let fill = |text: &str| text.replace("{{version}}", &version).replace("{{files}}", &names).into_bytes();
    files.extend(templates.into_iter().map(|(name, text)| (name, fill(&text))));
    files
}

fn replace(site: &Path, files: &[File]) -> Result<()> {
    if site.exists() {
        fs::remove_dir_all(site).with_context(|| format!("cannot clear {}", site.display()))?;
    }
    files.iter().try_for_each(|(name, bytes)| write(&site.join(name), bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn site_of(script: &str, icon: &str) -> Vec<File> {
        let template = ("index.html".to_owned(), "{{version}}: {{files}}".to_owned());
        assemble(vec![("main.js".into(), script.into())], vec![("icon.svg".into(), icon.into())], vec![template])
    }

    #[test]
    fn templates_name_the_version_and_every_other_file() {
        let site = site_of("a", "b");
        let version = site[0].0.strip_suffix("/main.js").unwrap();
        assert_eq!(site[2].1, format!("{version}: {version}/main.js icon.svg").into_bytes());
    }

    #[test]
    fn the_version_changes_exactly_when_a_file_does() {
        let folder = |script, icon| site_of(script, icon).swap_remove(0).0;
        assert_eq!(folder("a", "b"), folder("a", "b"));
        assert_ne!(folder("a", "b"), folder("c", "b"));
        assert_ne!(folder("a", "b"), folder("a", "c"));
    }
}
