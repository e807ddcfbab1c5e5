//! What the player pastes or drops: a game, a link to a room, or a save.

use tictactoe_core::import::{self, ImportError, Imported, Remark};
use tictactoe_core::record::Sent;
use tictactoe_core::room::Invitation;
use tictactoe_core::save::{self, Damage, LoadError};
use tictactoe_core::session::Action;
use tictactoe_text::coach::sentences;
use tictactoe_text::{records, t};

use crate::App;
use crate::host::FileFailure;
use crate::keeping::failure_text;
use crate::online::Errand;
use crate::screens::Question;

impl App {
    pub(crate) fn open_pasted(&mut self, text: &str) {
        // A page hands over its address from the # on. Whatever is there was sent as a link.
        let fragment = text.strip_prefix('#').filter(|rest| !rest.starts_with(char::is_whitespace));
        let text = fragment.unwrap_or(text);
        if Invitation::is_meant(text) {
            return self.run_errand(Errand::Join(text.into()));
        }
        match import::read(text.as_bytes()) {
            Ok(imported) => self.open_game(Imported { is_link: imported.is_link || fragment.is_some(), ..imported }),
            Err(ImportError::Empty) => self.refuse_game(t!(nothing_to_paste)),
            Err(error) => self.refuse_game(records::refusal(&error)),
        }
    }

    pub(crate) fn open_dropped(&mut self, dropped: Result<Vec<u8>, FileFailure>) {
        let bytes = match dropped {
            Ok(bytes) => bytes,
            Err(failure) => return self.refuse_game(failure_text(&failure)),
        };
        match import::read(&bytes) {
            Ok(imported) => self.open_game(imported),
            Err(_) if is_meant_as_save(&bytes) => self.offer_import(Ok(bytes)),
            Err(error) => self.refuse_game(records::refusal(&error)),
        }
    }

    fn open_game(&mut self, Imported { record, forfeited_by, breach, remarks, is_link }: Imported) {
        let (sent, session) = (Sent { record, forfeited_by }, self.model.session());
        self.perform(match is_link || session.is_answer(&sent) {
            true if session.is_ambiguous(&sent) => Question::OldLink(sent).into(),
            true => Action::OpenLink(sent).into(),
            false => Action::Paste(sent).into(),
        });
        let is_slight = breach.is_none() && remarks.iter().copied().all(Remark::is_slight);
        let words = sentences(remarks.into_iter().map(records::remark).map(Some).chain([breach.map(records::stopped)]));
        if !is_slight {
            self.notify(t!(records_remarks_title), words);
        } else if !words.is_empty() {
            self.say(words);
        }
    }

    fn refuse_game(&mut self, cause: String) {
        self.notify(t!(cannot_open_title), cause);
    }
}

/// Even one that is damaged, or from a newer version.
fn is_meant_as_save(bytes: &[u8]) -> bool {
    !matches!(save::open(bytes), Err(LoadError::Damaged(Damage::NotASave | Damage::NotText | Damage::TooLarge)))
}
