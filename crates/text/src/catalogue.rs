//! The messages, and what can be put into them.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use tictactoe_core::engine::{Level, Strength};
use tictactoe_core::learn::{Lesson, Rule};
use tictactoe_core::room::{Code, Reaction};
use tictactoe_core::rules::{Cell, Mark, Region};
use tictactoe_core::session::Face;

use crate::{Language, pseudo};

pub type Value<'a> = fluent_bundle::FluentValue<'a>;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// A language is parsed when it is first needed.
    static PARSED: RefCell<Option<(Language, Bundle)>> = const { RefCell::new(None) };
}

fn parse(language: Language) -> Bundle {
    let mut bundle = Bundle::new(language.tag().parse().into_iter().collect());
    // The marks that set an argument apart from right-to-left text would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.set_transform((language == Language::PSEUDO).then_some(pseudo::pseudolocalise));
    // The build has checked it, but a page gets it over the network.
    bundle.add_resource_overriding(FluentResource::try_new(language.source()).unwrap_or_else(|(readable, _)| readable));
    bundle
}

/// Use [`t!`](crate::t), which checks the names.
pub fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    PARSED.with_borrow_mut(|parsed| {
        let in_use = Language::in_use();
        parsed.take_if(|(language, _)| *language != in_use);
        let (_, bundle) = parsed.get_or_insert_with(|| (in_use, parse(in_use)));
        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
            None => id.into(),
        }
    })
}

/// Something that a message can show, or choose its wording by.
pub trait Argument {
    fn value(&self) -> Value<'_>;
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value<'_> {
        (**self).value()
    }
}

macro_rules! arguments {
    ($($($kind:ty),+ => |$it:ident| $value:expr;)*) => {$($(
        impl Argument for $kind {
            fn value(&self) -> Value<'_> {
                let $it = self;
                $value.into()
            }
        }
    )+)*};
}

arguments! {
    str => |text| text;
    String => |text| text.as_str();
    u8, u16, u32, u64, usize => |number| *number;
    Strength => |strength| strength.points();
    Cell, Mark, Code => |name| name.to_string();
    bool => |is_so| if *is_so { "yes" } else { "no" };
    Level => |level| level_key(*level);
    Face => |face| match face {
        Face::Frog => "frog",
        Face::Bear => "bear",
        Face::Rabbit => "rabbit",
        Face::Panda => "panda",
        Face::Pig => "pig",
        Face::Dog => "dog",
        Face::Lion => "lion",
        Face::Penguin => "penguin",
    };
    Reaction => |reaction| match reaction {
        Reaction::Wave => "wave",
        Reaction::WellPlayed => "well_played",
        Reaction::Oops => "oops",
    };
    Lesson => |lesson| match lesson {
        Lesson::Finish => "finish",
        Lesson::Block => "block",
        Lesson::Fork => "fork",
        Lesson::FirstReply => "first_reply",
        Lesson::CornerTrap => "corner_trap",
        Lesson::EdgeTraps => "edge_traps",
        Lesson::SetTrap => "set_trap",
        Lesson::Four => "four",
        Lesson::FourCentre => "four_centre",
        Lesson::FourUnder => "four_under",
        Lesson::FourFork => "four_fork",
        Lesson::FourStack => "four_stack",
        Lesson::Vanishing => "vanishing",
        Lesson::Ultimate => "ultimate",
        Lesson::FiveInARow => "gomoku",
        Lesson::Misere => "misere",
    };
    Rule => |rule| match rule {
        Rule::Win => "win",
        Rule::Block => "block",
        Rule::Fork => "fork",
        Rule::SpringTrap => "spring_trap",
        Rule::OpenInCorner => "open_in_corner",
        Rule::TakeEdge => "take_edge",
        Rule::TakeCornerBetween => "take_corner_between",
        Rule::TakeCentre => "take_centre",
        Rule::TakeCorner => "take_corner",
    };
    Region => |region| PLACES[region.index()];
}

pub(crate) fn level_key(level: Level) -> &'static str {
    match level {
        Level::Auto => "auto",
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Master => "master",
    }
}

/// Of anything that is laid out three by three, from the bottom left.
pub(crate) const PLACES: [&str; 9] =
    ["bottom_left", "bottom", "bottom_right", "left", "centre", "right", "top_left", "top", "top_right"];
