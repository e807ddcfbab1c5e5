//! Reading the values that several commands take: levels, marks, addresses and languages.

use std::ffi::OsStr;

use clap::Arg;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use tictactoe_core::engine::{Level, Skill, Strength};
use tictactoe_core::room::Address;
use tictactoe_core::rules::Mark;
use tictactoe_core::save::LanguageTag;

const LEVELS: [(&str, Level); 5] = [
    ("easy", Level::Easy),
    ("medium", Level::Medium),
    ("hard", Level::Hard),
    ("master", Level::Master),
    ("auto", Level::Auto),
];

/// Reads one of some levels by name, or a strength.
#[derive(Clone, Copy)]
pub struct Skills(&'static [(&'static str, Level)]);

impl Skills {
    pub const ANY: Self = Self(&LEVELS);
    /// Without Auto, which sets its strength by a person's results.
    pub const FIXED: Self = Self(LEVELS.split_at(Level::LADDER.len()).0);

    pub fn read(self, text: &str) -> Option<Skill> {
        match self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            Some(&(_, level)) => Some(Skill::Level(level)),
            None => Strength::new(text.parse().ok()?).map(Skill::Strength),
        }
    }
}

impl TypedValueParser for Skills {
    type Value = Skill;

    fn parse_ref(&self, command: &clap::Command, argument: Option<&Arg>, text: &OsStr) -> Result<Skill, clap::Error> {
        let skills = *self;
        let names = self.0.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
        (move |text: &str| {
            skills.read(text).ok_or_else(|| format!("a level is one of {names}, or a strength from 0 to 100"))
        })
        .parse_ref(command, argument, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&(name, _)| name.into())))
    }
}

pub fn address(text: &str) -> Result<Address, &'static str> {
    Address::parse(text).ok_or("a server’s address is like https://example.org or 192.168.1.5:8080")
}

pub fn language_tag(text: &str) -> Result<LanguageTag, &'static str> {
    LanguageTag::parse(text).ok_or("a language is named by a tag, such as es or pt-BR")
}

pub fn mark() -> impl TypedValueParser<Value = Mark> {
    PossibleValuesParser::new(["x", "o"]).map(|typed| if typed.eq_ignore_ascii_case("x") { Mark::X } else { Mark::O })
}
