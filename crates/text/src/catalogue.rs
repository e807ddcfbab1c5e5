//! The messages, and what can be put into them.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use tictactoe_core::engine::Level;
use tictactoe_core::rules::{Cell, Mark, Region};

pub type Value<'a> = fluent_bundle::FluentValue<'a>;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = english();
}

fn english() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new("en".parse().into_iter().collect());
    // The marks that set an argument apart from right-to-left text would show in a terminal.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(FluentResource::try_new(ENGLISH.into()).expect("the build has parsed it"));
    bundle
}

/// Use [`t!`](crate::t), which checks the names.
pub fn format(id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    BUNDLE.with(|bundle| match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
        None => id.into(),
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
    Cell, Mark => |name| name.to_string();
    bool => |is_so| if *is_so { "yes" } else { "no" };
    Level => |level| match level {
        Level::Easy => "easy",
        Level::Medium => "medium",
        Level::Hard => "hard",
        Level::Master => "master",
    };
    Region => |region| SMALL_BOARDS[region.index()];
}

const SMALL_BOARDS: [&str; 9] =
    ["bottom_left", "bottom", "bottom_right", "left", "centre", "right", "top_left", "top", "top_right"];
