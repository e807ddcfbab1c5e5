//! What an entry means in a room.

use tictactoe_core::record::normalise;
use tictactoe_core::room::{Act, RoomView};
use tictactoe_core::rules::{Game, Mark, Position};
use tictactoe_core::task::Task;
use tictactoe_text::{errors, games, of_friend, t};

use crate::cli::output::wrapped;
use crate::cli::play::entry::{self, Entry};
use crate::cli::play::prompt;
use crate::cli::review;

#[derive(PartialEq)]
pub enum Response {
    Ask(Act),
    Say(String),
    /// Frees the seat of a friend who is away, and gives the link again.
    Invite,
    /// A script has gone on to the next round, which has not begun yet.
    Later,
    Quit,
}

/// The error says what to type instead. A pupil who is waiting has no room.
pub fn answer(line: &str, room_view: Option<&RoomView>) -> Result<Response, String> {
    let Some(room_view) = room_view else {
        return match Entry::parse(line, &Position::new(Game::CLASSIC, Mark::X), true) {
            Ok(Entry::Quit) => Ok(Response::Quit),
            Ok(Entry::Help) => Ok(Response::Say(entry::help_in_a_room(Game::CLASSIC))),
            _ if normalise(line) == "leave" => Ok(Response::Ask(Act::Leave)),
            _ => Err(t!(refused_not_now)),
        };
    };
    let (room, own) = (room_view.room(), room_view.mark());
    let game = room.record.game();
    let friend = room_view.friend().and_then(|friend| friend.name.to_show());
    let ask = |act, otherwise: String| if room_view.allows(act) { Ok(Response::Ask(act)) } else { Err(otherwise) };
    let entry = match normalise(line).as_str() {
        "yes" | "y" if room_view.allows(Act::Rematch) => Entry::New,
        "yes" | "y" => return ask(Act::AllowUndo, t!(room_nothing_asked)),
        "invite" => return Ok(Response::Invite),
        "leave" => return Ok(Response::Ask(Act::Leave)),
        "no" | "n" => return ask(Act::RefuseUndo, t!(room_nothing_asked)),
        _ => Entry::parse(line, &room.record, room.outcome().is_some())?,
    };
    match entry {
        Entry::Quit => Ok(Response::Quit),
        Entry::Help => {
            Ok(Response::Say(format!("{}\n{}", wrapped(&games::rules_in_brief(game)), entry::help_in_a_room(game))))
        }
        Entry::Level(_) | Entry::WhichLevel => Err(t!(room_no_level)),
        Entry::Hint | Entry::Review if room.is_under_way() => Err(t!(room_hint_is_off)),
        Entry::Review => Ok(Response::Say(review::notes(
            &room.record,
            &review::review(&room.record, Task::REVIEW_MILLISECONDS),
            Some(own),
        ))),
        Entry::Undo if room.is_in_class => Err(t!(class_no_undo)),
        _ if room.is_played_out() => Err(t!(spoken_sentence, words = t!(class_wait_next))),
        _ if room.is_in_class && room.wants_rematch(own) => Err(t!(class_wait_round)),
        _ if room_view.friend().is_none() => Err(t!(waiting_for_friend)),
        _ if room_view.friend_has_left() => Err(of_friend!(friend_left, friend)),
        _ if room.wants_rematch(own) && !prompt::is_typed() => Ok(Response::Later),
        _ if room.wants_rematch(own) => Err(of_friend!(rematch_is_asked, friend)),
        Entry::New => ask(Act::Rematch, t!(room_finish_first)),
        _ if room.outcome().is_some() => Err(t!(refused_over)),
        Entry::Hint => Err(t!(room_hint_is_off)),
        Entry::Undo => ask(Act::AskUndo, t!(room_cannot_ask_undo)),
        Entry::Forfeit(Some(mark)) if mark != own => Err(t!(room_own_forfeit)),
        Entry::Forfeit(_) => Ok(Response::Ask(Act::Forfeit)),
        Entry::Move(cell) => {
            room.record.check(cell).map_err(|cause| errors::refusal(cause.into()))?;
            ask(Act::Move(cell), t!(refused_not_your_turn))
        }
    }
}
