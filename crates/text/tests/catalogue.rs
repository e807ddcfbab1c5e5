//! The messages as a whole. The coach's are checked against the board by the core's tests.

#[path = "../build/folder.rs"]
mod folder;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use folder::Folder;
use tictactoe_core::save::LanguageTag;
use tictactoe_text::dates::{LocalTime, date_and_time};
use tictactoe_text::{Language, list, sentence, sentences, t};

/// Every Rust file under a folder, without its white space.
fn code_under(folder: &Path) -> String {
    let code_of = |path: &Path| match path.extension() {
        _ if path.is_dir() => code_under(path),
        Some(ending) if ending == "rs" => fs::read_to_string(path).unwrap().split_whitespace().collect(),
        _ => String::new(),
    };
    fs::read_dir(folder).unwrap().map(|entry| code_of(&entry.unwrap().path())).collect()
}

fn language(tag: &str) -> Language {
    Language::for_tag(LanguageTag::parse(tag).unwrap()).unwrap()
}

#[test]
fn every_message_is_used() {
    let (code, folders) = (code_under("..".as_ref()), Folder::all().unwrap());
    let is_named = |id: &&str| [",", ")"].iter().any(|end| code.contains(&format!("!({id}{end}")));
    let named: Vec<&str> =
        folders[0].offered().filter(is_named).chain(["language_name", "language_in_english"]).collect();
    assert!(named.len() > 400);
    for folder in &folders {
        let referred: BTreeSet<String> = named.iter().flat_map(|id| folder.needs(id).unwrap().messages).collect();
        let unused: Vec<&str> = folder.ids().filter(|id| !named.contains(id) && !referred.contains(*id)).collect();
        assert_eq!(unused, [""; 0], "{}", folder.tag);
    }
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let folders = Folder::all().unwrap();
    let signatures = |folder: &Folder| -> BTreeSet<_> {
        folder.offered().map(|id| (id.to_owned(), folder.needs(id).unwrap().arguments)).collect()
    };
    let english = signatures(&folders[0]);
    for (folder, language) in folders.iter().zip(Language::all()) {
        assert_eq!(signatures(folder).symmetric_difference(&english).next(), None, "{}", folder.tag);
        assert_eq!((language.tag(), language.name()), (&*folder.tag, folder.plain_text("language_name").unwrap()));
        assert_eq!(language.source(), folder.source());
    }
    let tags: Vec<&str> = Language::all().map(Language::tag).collect();
    assert!(["en", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "vi", "zh-Hans"].iter().all(|tag| tags.contains(tag)));
}

#[test]
fn packing_changes_no_message() {
    let parsed = |source: String| {
        let mut entries = fluent_syntax::parser::parse_runtime(source).unwrap().body;
        entries.sort_by_cached_key(|entry| format!("{entry:?}"));
        entries
    };
    for language in Language::all() {
        let files = fs::read_dir(Path::new("locales").join(language.tag())).unwrap();
        let written = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap() + "\n").collect();
        assert!(parsed(written) == parsed(language.source()), "{}", language.tag());
    }
}

#[test]
fn a_systems_wishes_fall_back_from_region_to_language_to_english() {
    let chosen = |wishes: &str| Language::first_of(wishes.split(' ').map(String::from)).tag();
    for (wishes, tag) in [
        ("pt-BR", "pt-BR"),
        ("PT_br.UTF-8", "pt-BR"),
        ("pt-PT", "pt-BR"),
        ("es-419", "es"),
        ("de_DE@euro", "de"),
        ("ca-ES es-ES fr", "es"),
        ("en-GB fr", "en"),
        ("C ru", "en"),
        ("est", "en"),
        ("it ?? ", "en"),
        ("ja_JP.UTF-8", "ja"),
        ("ko-KR", "ko"),
        ("zh", "zh-Hans"),
        ("zh_CN.UTF-8", "zh-Hans"),
        ("zh-SG", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh_TW.UTF-8 zh", "en"),
        ("zh-HK zh ja", "ja"),
        ("ZH-mo", "en"),
        ("zh-Hant-CN", "en"),
        ("zh-TW zh-CN", "zh-Hans"),
    ] {
        assert_eq!(chosen(wishes), tag, "{wishes}");
    }
}

#[test]
fn numbers_choose_their_wording() {
    let won = |moves: u16| t!(ending_won, winner = "X", moves);
    assert_eq!([0, 1, 3].map(won), ["X won", "X won in 1 move", "X won in 3 moves"]);
    assert_eq!(t!(score_of_ties, score = u32::MAX), "Ties: 4294967295");
    let days = language("ru").say(|| [2_u8, 5, 11, 21].map(|days| t!(daily_streak, days)));
    assert_eq!(days, ["2 дня подряд", "5 дней подряд", "11 дней подряд", "21 день подряд"]);
}

#[test]
fn sentences_and_lists_are_joined_as_the_language_joins_them() {
    let joined = |tag| language(tag).say(|| sentences(["A?", "B", "好！", "C"].map(|it| Some(sentence(it.into())))));
    assert_eq!(["en", "ko", "ja"].map(joined), ["A? B. 好！C.", "A? B. 好！C.", "A? B。好！C。"]);
    assert_eq!(["en", "zh-Hans"].map(|tag| language(tag).say(|| list(["A", "B"].map(String::from)))), ["A, B", "A、B"]);
}

#[test]
fn a_date_is_in_each_languages_order() {
    let date =
        |tag| language(tag).say(|| date_and_time(LocalTime { year: 2026, month: 3, day: 9, hour: 8, minute: 5 }));
    assert_eq!(["en", "de"].map(date), ["9 Mar 2026, 08:05", "9. März 2026, 08:05"]);
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_leaves_arguments_alone() {
    let both = |words: fn() -> String| [words(), Language::PSEUDO.say(words)].map(|it| it.chars().count() as f32);
    for [plain, pseudo] in [both(|| t!(rules_ultimate)), both(|| t!(hint)), both(|| t!(reduced_motion))] {
        assert!((1.39..=1.6).contains(&(pseudo / plain)), "{plain} and {pseudo}");
    }
    assert_eq!(Language::PSEUDO.say(|| t!(player_wins, player = "Ada")), "Ada ŵíñšëë");
}

#[test]
fn an_argument_is_only_ever_text() {
    assert_eq!(t!(hint_is, reason = "{ title } { $reason }"), "Hint: { title } { $reason }");
}
