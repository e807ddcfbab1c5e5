//! What the player pastes or drops: a game, a link to a room or a lesson, or a save.

use tictactoe_core::import::{self, ImportError, Imported, Remark};
use tictactoe_core::learn::{Topic, UnknownTopic};
use tictactoe_core::record::{Sent, printable};
use tictactoe_core::room::Invitation;
use tictactoe_core::save::{self, Damage, LoadError, Saved};
use tictactoe_core::session::Action;
use tictactoe_text::{records, saving, sentences, t};

use crate::effect::{Effect, PlayerRequest, RoomRequest};
use crate::host::FileFailure;
use crate::route::Question;

pub fn pasted(text: &str, saved: &Saved) -> Effect {
    // A page hands over its address from the # on. Whatever is there was sent as a link.
    let fragment = text.strip_prefix('#').filter(|rest| !rest.starts_with(char::is_whitespace));
    let text = fragment.unwrap_or(text);
    if Invitation::is_meant(text) {
        // A link to this page is for its own server. Otherwise anyone could make one that leads on to another site.
        let code = Invitation::parse(text).filter(|_| fragment.is_some()).map(|it| it.code.to_string());
        return RoomRequest::Join(code.unwrap_or_else(|| text.into())).into();
    }
    match Topic::in_link(text) {
        Some(Ok(topic)) => return Effect::All(vec![Effect::Home, Effect::Learn(topic)]),
        Some(Err(UnknownTopic(name))) => return Effect::notice(t!(learn), t!(unknown_topic, name = printable(&name))),
        None => {}
    }
    if let Ok(opened) = save::open(text.as_bytes())
        && fragment.is_none()
    {
        return Question::Import(Box::new(opened)).into();
    }
    match import::read(text.as_bytes()) {
        Ok(imported) => game(Imported { is_link: imported.is_link || fragment.is_some(), ..imported }, saved),
        Err(ImportError::Empty) => refusal(t!(nothing_to_paste)),
        Err(error) => refusal(records::refusal(&error)),
    }
}

pub fn dropped(file: Result<Vec<u8>, FileFailure>, saved: &Saved) -> Effect {
    let bytes = match file {
        Ok(bytes) => bytes,
        Err(failure) => return refusal(failure_text(&failure)),
    };
    match import::read(&bytes) {
        Ok(imported) => game(imported, saved),
        Err(_) if is_meant_as_save(&bytes) => save_file(Ok(bytes)),
        Err(error) => refusal(records::refusal(&error)),
    }
}

/// Asks whether to import a save file, or says why it cannot be read.
pub fn save_file(file: Result<Vec<u8>, FileFailure>) -> Effect {
    let cause = match file.map(|bytes| save::open(&bytes)) {
        Ok(Ok(opened)) => return Question::Import(Box::new(opened)).into(),
        Ok(Err(LoadError::Newer)) => t!(import_is_newer),
        Ok(Err(LoadError::Damaged(damage))) => saving::damage(damage),
        Err(failure @ FileFailure::NothingChosen) => return Effect::Toast(failure_text(&failure)),
        Err(failure) => failure_text(&failure),
    };
    Effect::notice(t!(import_failed_title), cause)
}

fn game(Imported { record, forfeited_by, breach, remarks, is_link }: Imported, saved: &Saved) -> Effect {
    let sent = Sent { record, forfeited_by };
    // A friend's answer goes to the player who is waiting for it, whoever has the device in hand.
    let awaiter = saved.find_player(|player| player.session.is_answer(&sent));
    let open = match is_link || awaiter.is_some() {
        _ if let Some(other) = awaiter.filter(|it| it.id() != saved.profile.id()) => {
            Effect::All(vec![PlayerRequest::Choose(other.id()).into(), Action::OpenLink(sent).into()])
        }
        true if saved.profile.session.is_ambiguous(&sent) => Question::OldLink(sent).into(),
        true => Action::OpenLink(sent).into(),
        false => Action::Paste(sent).into(),
    };
    let is_slight = breach.is_none() && remarks.iter().copied().all(Remark::is_slight);
    let remarks = remarks.into_iter().map(records::remark).map(Some);
    let words = sentences(remarks.chain([breach.map(records::stopped)]));
    match is_slight {
        true if words.is_empty() => open,
        true => Effect::All(vec![open, Effect::Toast(words)]),
        false => Effect::All(vec![open, Effect::notice(t!(records_remarks_title), words)]),
    }
}

fn refusal(cause: String) -> Effect {
    Effect::notice(t!(cannot_open_title), cause)
}

pub fn failure_text(failure: &FileFailure) -> String {
    match failure {
        FileFailure::NothingChosen => t!(import_nothing_chosen),
        FileFailure::Failed { place, cause } => t!(file_failed, place, cause),
    }
}

/// True even for a save that is damaged, or from a newer version.
fn is_meant_as_save(bytes: &[u8]) -> bool {
    !matches!(save::open(bytes), Err(LoadError::Damaged(Damage::NotASave | Damage::NotText | Damage::TooLarge)))
}
