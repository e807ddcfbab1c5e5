//! Every sentence that a player reads. The words are in `locales/`, and the modules turn the core's values into them.

mod catalogue;
pub mod class;
pub mod coach;
pub mod dates;
pub mod errors;
pub mod games;
mod joining;
mod language;
pub mod learn;
pub mod pictures;
pub mod pseudo;
pub mod records;
pub mod rooms;
pub mod saving;
pub mod what_if;

pub use catalogue::{Argument, format};
pub use joining::{list, needs_no_space, sentence, sentences};
pub use language::Language;

/// One struct for each message, whose fields are its arguments.
#[allow(non_camel_case_types)]
pub mod signatures {
    include!(concat!(env!("OUT_DIR"), "/signatures.rs"));
}

/// A message as a `String`: `t!(plays, mark, cell = last)`. The compiler checks the id and the arguments' names.
#[macro_export]
macro_rules! t {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let _ = $crate::signatures::$id { $($name: ()),* };
        $crate::format(stringify!($id), &[$((stringify!($name), &$crate::t!(@value $name $($value)?))),*])
    }};
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
