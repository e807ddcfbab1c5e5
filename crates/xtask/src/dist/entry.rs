//! What a desktop's menu and its software centre say of the game, in every language.

use quick_xml::escape::escape;
use tictactoe_text::{Language, t};

use crate::changelog::Release;

/// A line for each language. English has no tag.
fn lines(words: fn() -> String, line: impl Fn(Option<String>, String) -> String) -> String {
    // A desktop matches these against a locale's name, which has a region and no script.
    let locale = |language: Language| language.tag().replace("Hans", "CN").replace('-', "_");
    let tag = |language: Language| (language != Language::ENGLISH).then(|| locale(language));
    Language::all().map(|language| line(tag(language), language.say(words))).collect::<Vec<_>>().join("\n")
}

pub fn desktop(template: &str) -> String {
    let key = |key: &str, words| {
        lines(words, |tag, text| format!("{key}{}={text}", tag.map(|tag| format!("[{tag}]")).unwrap_or_default()))
    };
    template
        .replace("{name}", &key("Name", || t!(title)))
        .replace("{comment}", &key("Comment", || t!(entry_summary)))
        .replace("{keywords}", &key("Keywords", || t!(entry_keywords)))
}

pub fn metainfo(template: &str, releases: &[Release]) -> String {
    let release = |Release { version, date, .. }: &Release| format!(r#"<release version="{version}" date="{date}"/>"#);
    let element = |name: &str, words| {
        lines(words, |tag, text| {
            let language = tag.map(|tag| format!(r#" xml:lang="{tag}""#)).unwrap_or_default();
            format!("<{name}{language}>{}</{name}>", escape(text))
        })
    };
    template
        .replace("{name}", &element("name", || t!(title)))
        .replace("{summary}", &element("summary", || t!(entry_summary)))
        .replace("{description}", &element("p", || t!(entry_description)))
        .replace("{more}", &element("p", || t!(entry_more)))
        .replace("{releases}", &releases.iter().map(release).collect::<String>())
}
