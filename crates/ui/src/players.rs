//! What the screens ask to have done about the device's players.

use tictactoe_core::profile::Details;
use tictactoe_core::save::{MOST_PLAYERS, NoSpace, Saved};
use tictactoe_core::session::PlayerId;
use tictactoe_text::{sentences, t};

use crate::effect::{Effect, PlayerRequest};
use crate::kit::marked_as_name;
use crate::route::Route;

pub fn perform(request: PlayerRequest, saved: &mut Saved, new_id: impl FnOnce() -> PlayerId, now: i64) -> Effect {
    match request {
        PlayerRequest::Choose(id) => saved.switch_to(id, now),
        PlayerRequest::Add(details) => saved.add_player(new_id(), details, now),
        PlayerRequest::Change(details) => {
            saved.set_details(details);
            return Effect::NONE;
        }
        PlayerRequest::Delete => {
            saved.delete_player(new_id(), now);
            return Effect::All(vec![Effect::Home, Route::Players.into(), Effect::Toast(t!(player_deleted))]);
        }
        PlayerRequest::BringBack(id) => match saved.bring_back(id) {
            Some(()) => saved.switch_to(id, now),
            None => return Effect::Toast(t!(players_are_full, most = MOST_PLAYERS)),
        },
        PlayerRequest::Import(opened) => {
            let arrivals: Vec<_> = opened.saved.players().iter().map(|it| (it.id(), it.details.clone())).collect();
            let cause = match saved.with_imported(opened.saved, now) {
                Ok(joined) => {
                    *saved = joined;
                    return Effect::All(vec![Effect::Home, news_of_import(&arrivals, saved)]);
                }
                Err(NoSpace::TooManyPlayers(excess)) => t!(import_has_too_many, most = MOST_PLAYERS, excess),
                Err(NoSpace::TooLarge) => t!(import_too_large),
            };
            return Effect::notice(t!(import_failed_title), cause);
        }
    }
    Effect::Home
}

/// No two players share a face. A child who is not told of a new one would think that their stars had gone.
fn news_of_import(arrivals: &[(PlayerId, Details)], saved: &Saved) -> Effect {
    let changes = sentences(arrivals.iter().map(|(id, before)| {
        let face = Some(saved.player(*id)?.details.face).filter(|&face| face != before.face)?;
        let name = before.name.to_show().map_or_else(|| t!(face_name, face = before.face), marked_as_name);
        Some(t!(import_other_face, name, face))
    }));
    if changes.is_empty() { Effect::Toast(t!(save_imported)) } else { Effect::notice(t!(save_imported), changes) }
}
