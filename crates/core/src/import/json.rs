//! What our own commands print with `--json`: an object on each line, with the game in its `record`.

use serde_json::{Deserializer, Value};

use super::{ImportError, Imported, moves};

/// None if the text is no such thing.
pub fn read(text: &str) -> Option<Result<Imported, ImportError>> {
    let answers = Deserializer::from_str(text).into_iter::<Value>().map_while(Result::ok);
    let mut records = answers.filter_map(|answer| answer["record"].as_str().map(String::from));
    let first = records.next()?;
    Some(moves::read(&first).map(|game| game.first_of(1 + records.count())))
}
