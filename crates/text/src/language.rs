//! The languages, and which of them is in use.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use tictactoe_core::save::LanguageTag;

struct Packed {
    tag: &'static str,
    name: &'static str,
    english_name: &'static str,
    /// Empty in the page, which fetches only the language in use.
    messages: &'static [u8],
}

/// One for each folder in `locales/`, with English first.
static PACKED: &[Packed] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language {
    place: usize,
    is_pseudo: bool,
}

thread_local! {
    /// Each thread has its own, so that tests can run side by side.
    static IN_USE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    /// The messages that the page has fetched, by their language's place.
    static SUPPLIED: RefCell<BTreeMap<usize, String>> = const { RefCell::new(BTreeMap::new()) };
}

impl Language {
    pub const ENGLISH: Self = Self { place: 0, is_pseudo: false };
    /// English that is accented and 40% longer, to test screens with. It is on no list.
    pub const PSEUDO: Self = Self { place: 0, is_pseudo: true };

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..PACKED.len()).map(|place| Self { place, is_pseudo: false })
    }

    /// The one with this tag, or else one of the same language from any region.
    pub fn for_tag(tag: LanguageTag) -> Option<Self> {
        if is_traditional_chinese(tag) {
            return None;
        }
        let exact = Self::all().chain([Self::PSEUDO]).find(|it| it.tag().eq_ignore_ascii_case(tag.as_str()));
        exact.or_else(|| Self::all().find(|it| primary(it.tag()).eq_ignore_ascii_case(primary(tag.as_str()))))
    }

    /// The first that there is of a system's languages, or else English.
    pub fn first_of(wishes: impl IntoIterator<Item = String>) -> Self {
        // To ask for the C locale is to ask for no translation.
        let wishes = wishes.into_iter().take_while(|wish| wish != "C" && wish != "POSIX");
        let mut tags = wishes.filter_map(|wish| LanguageTag::parse(&wish));
        // Systems list a bare `zh` after `zh-TW`, and mean the same script by it.
        let mut reads_traditional = false;
        let found = tags.find_map(|tag| {
            reads_traditional |= is_traditional_chinese(tag);
            Self::for_tag(tag).filter(|_| !(reads_traditional && tag.as_str() == "zh"))
        });
        found.unwrap_or_default()
    }

    pub fn in_use() -> Self {
        IN_USE.get()
    }

    /// Every message on this thread is in it from now on.
    pub fn put_in_use(self) {
        IN_USE.set(self);
    }

    /// Calls `words` with this language in use.
    pub fn say<T>(self, words: impl FnOnce() -> T) -> T {
        let before = IN_USE.replace(self);
        let words = words();
        IN_USE.set(before);
        words
    }

    pub fn tag(self) -> &'static str {
        if self.is_pseudo { "en-XA" } else { PACKED[self.place].tag }
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        PACKED[self.place].name
    }

    pub fn english_name(self) -> &'static str {
        PACKED[self.place].english_name
    }

    /// Its messages, as Fluent.
    pub fn source(self) -> String {
        let unpacked =
            || String::from_utf8(miniz_oxide::inflate::decompress_to_vec(PACKED[self.place].messages).ok()?).ok();
        SUPPLIED.with_borrow(|supplied| supplied.get(&self.place).cloned()).or_else(unpacked).unwrap_or_default()
    }

    pub fn has_source(self) -> bool {
        !PACKED[self.place].messages.is_empty() || SUPPLIED.with_borrow(|supplied| supplied.contains_key(&self.place))
    }

    pub fn supply(self, source: String) {
        SUPPLIED.with_borrow_mut(|supplied| supplied.insert(self.place, source));
    }
}

/// web/loader.js has the same rule.
fn is_traditional_chinese(tag: LanguageTag) -> bool {
    let tag = tag.as_str().to_ascii_lowercase();
    let mut parts = tag.split('-');
    parts.next() == Some("zh") && matches!(parts.next(), Some("hant" | "tw" | "hk" | "mo"))
}

fn primary(tag: &str) -> &str {
    tag.split_once('-').map_or(tag, |(language, _)| language)
}
