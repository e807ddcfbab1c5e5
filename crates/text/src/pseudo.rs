//! The pseudo-language. Unaccented text on its screens shows a missing message, and its length tests the layout.

use std::borrow::Cow;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áḃçďéḟĝĥíĵķĺṁñóṗɋŕšţúṽŵẋýžÁḂÇĎÉḞĜĤÍĴĶĹṀÑÓṖɊŔŠŢÚṼŴẊÝŽ";
const FILLER: char = 'ë';
/// A translation grows by longer words and by more of them. A word that would pass this length becomes two.
const LONGEST_WORD: usize = 11;

pub fn pseudolocalise(text: &str) -> Cow<'_, str> {
    let (mut disguised, mut letters, mut fillers) = (String::new(), 0, 0);
    for (index, character) in text.char_indices() {
        disguised.push(PLAIN.find(character).and_then(|place| ACCENTED.chars().nth(place)).unwrap_or(character));
        letters += 1;
        let rest = &text[index + character.len_utf8()..];
        if character.is_ascii_alphabetic() && !rest.starts_with(|next: char| next.is_ascii_alphabetic()) {
            let owed = usize::div_ceil(2 * letters, 5) - fillers;
            let word = disguised.chars().rev().take_while(|&earlier| earlier != ' ').count();
            disguised.extend((word + owed > LONGEST_WORD).then_some(' '));
            disguised.extend(std::iter::repeat_n(FILLER, owed));
            fillers += owed;
        }
    }
    disguised.into()
}
