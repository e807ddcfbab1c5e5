//! Puts each language's words into the page and its manifests, which are read before the game has loaded.

use anyhow::Result;
use quick_xml::escape::escape;
use serde_json::{Map, Value, json};
use tictactoe_text::{Language, t};

/// web/loader.js puts an argument here.
const DETAIL: &str = "{}";

pub fn with_words(page: &str, game_bytes: usize) -> String {
    let words: Map<_, _> = Language::all().map(|language| (language.tag().into(), language.say(words))).collect();
    let site = json!({ "folder": "{{version}}", "gameBytes": game_bytes, "words": words });
    // With no script to choose a language, it is said in all of them.
    let needs_script = |language: Language| {
        format!(r#"<p lang="{}">{}</p>"#, language.tag(), escape(language.say(|| t!(page_needs_script))))
    };
    page.replace("{{title}}", &escape(t!(title)))
        .replace("{{description}}", &escape(t!(page_description)))
        .replace("{{needs_script}}", &Language::all().map(needs_script).collect::<String>())
        .replace("{{site}}", &site.to_string().replace('<', "\\u003c"))
}

fn words() -> Value {
    json!({
        "manifest": manifest_name(Language::in_use()),
        "messages": messages_name(Language::in_use()),
        "title": t!(title),
        "description": t!(page_description),
        "loading": t!(page_loading),
        "waiting": t!(page_waiting),
        "retrying": t!(page_retrying),
        "reload": t!(page_reload),
        "needsFeature": t!(page_needs_feature, feature = DETAIL),
        "notLoaded": t!(page_not_loaded),
        "failed": t!(page_failed, cause = DETAIL),
        "fault": t!(page_fault),
        "copyRefused": t!(page_copy_refused),
        "pasteRefused": t!(page_paste_refused),
    })
}

/// A service worker finds a version's files in its page, and expects no hyphen in their names.
fn messages_name(language: Language) -> String {
    format!("messages_{}.txt", language.tag().replace('-', "_"))
}

/// Each language's file, with its name.
pub fn messages() -> impl Iterator<Item = (String, Vec<u8>)> {
    Language::all().map(|language| (messages_name(language), language.source().into()))
}

/// An installed copy of the first release looks for manifest.json.
fn manifest_name(language: Language) -> String {
    if language == Language::ENGLISH { "manifest.json".into() } else { format!("manifest-{}.json", language.tag()) }
}

/// Each one's name and content.
pub fn manifests(common: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let manifest = |language: Language| {
        let mut manifest: Map<String, Value> = serde_json::from_str(common)?;
        let (title, description) = language.say(|| (t!(title), t!(page_description)));
        let words =
            [("name", &*title), ("short_name", &title), ("description", &description), ("lang", language.tag())];
        manifest.extend(words.map(|(key, text)| (key.into(), text.into())));
        Ok((manifest_name(language), serde_json::to_vec(&manifest)?))
    };
    Language::all().map(manifest).collect()
}
