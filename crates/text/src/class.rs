//! A class in words: its pupils, what each is waiting for, and its results as a file.

use tictactoe_core::learn::Topic;
use tictactoe_core::room::{ClassView, Pupil, PupilId, ROUNDS_IN_A_PAIRING, Stage};

use crate::{learn, t};

/// With no id, it is the computer. A pupil's number tells them from an earlier one of the same name, or stands for a
/// name that they did not give.
pub fn name(view: &ClassView, id: Option<PupilId>) -> String {
    let Some(pupil) = id.and_then(|id| view.pupil(id)) else { return t!(class_computer) };
    let is_taken = |name| view.pupils.iter().any(|other| other.id < pupil.id && other.name.to_show() == Some(name));
    match pupil.name.to_show() {
        Some(name) if is_taken(name) => format!("{name} ({})", pupil.id),
        Some(name) => name.into(),
        None => t!(class_unnamed, number = pupil.id),
    }
}

/// `index` is from 0.
pub fn round(index: u64) -> String {
    t!(class_round, number = index.saturating_add(1), total = ROUNDS_IN_A_PAIRING)
}

pub fn topic(topic: Topic) -> String {
    match topic {
        Topic::Lesson(lesson) => t!(lesson_title, lesson),
        Topic::Exam => t!(exam),
        // A lesson and a set may have one name.
        Topic::Puzzles(set) => format!("{} · {}", t!(puzzles), learn::set_name(set)),
    }
}

/// For a pupil who has no round to play: what they are waiting for, and any more about it.
pub fn waiting(view: &ClassView) -> (String, Option<String>) {
    match view.stage {
        Stage::Gathering => (t!(class_wait_start), None),
        Stage::Playing(_) => {
            let count = view.boards_in_play;
            (t!(class_wait_next), (count > 0).then(|| t!(class_boards_in_play, count)))
        }
        Stage::Learning(sent) if view.has_finished(sent) => (t!(class_lesson_finished), None),
        Stage::Learning(sent) => (topic(sent), Some(t!(class_lesson_shared))),
        Stage::Finished => (t!(class_finished), None),
    }
}

/// None until the pupil has finished a round.
pub fn own_standing(view: &ClassView) -> Option<String> {
    let (place, pupil) = view.own_standing().filter(|(_, pupil)| pupil.has_played())?;
    Some(t!(class_own_standing, place, points = pupil.points()))
}

/// A row for each pupil, with a column for each lesson that was sent. Excel needs the byte order mark to read UTF-8.
pub fn csv(view: &ClassView) -> String {
    let headings = [t!(name), t!(class_place), t!(class_points), t!(class_wins), t!(ties), t!(class_losses)];
    let headings = headings.into_iter().chain(view.topics_sent.iter().map(|&sent| topic(sent)));
    let mut rows = vec![headings.map(|heading| text_field(&heading)).collect::<Vec<_>>().join(",")];
    for (place, pupil) in view.standings() {
        let Pupil { wins, ties, losses, finished, .. } = pupil;
        let lessons = view.topics_sent.iter().map(|sent| if finished.contains(sent) { ",1" } else { ",0" });
        let results =
            format!("{},{place},{},{wins},{ties},{losses}", text_field(&name(view, Some(pupil.id))), pupil.points());
        rows.push(results + &lessons.collect::<String>());
    }
    format!("\u{feff}{}\r\n", rows.join("\r\n"))
}

/// A spreadsheet would take `=1+1` for a formula, `007` for a number, `May 5` for a date and `true` for a truth value.
/// After an apostrophe, each is text. One that is set to split at semicolons would do so even within the quotes.
fn text_field(text: &str) -> String {
    let is_word = text.starts_with(char::is_alphabetic) && !text.contains(char::is_numeric);
    let is_safe = is_word && !["true", "false"].iter().any(|word| text.eq_ignore_ascii_case(word));
    format!("\"{}{}\"", if is_safe { "" } else { "'" }, text.replace('"', "\"\"").replace(';', ","))
}
