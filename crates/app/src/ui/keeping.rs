//! The saved game as the screens meet it: news from the store, and the files that go out and come in.

use tictactoe_core::save::{self, LoadError, Preferences, Saved};
use tictactoe_text::coach::sentences;
use tictactoe_text::{saving, t};

use super::host::{Exported, FileFailure, SaveNotice, Unsaved};
use super::screens::Question;
use super::{App, licences, theme};

const EXPORT_NAME: &str = "tictactoe-save.json";
const LICENCES_NAME: &str = "tictactoe-licences.txt";

impl App {
    pub(super) fn save(&mut self) {
        self.host.store.save(self.saved.clone());
    }

    pub(super) fn hear_of_save(&mut self) {
        if let Some(saved) = self.host.store.take_arrival() {
            self.adopt(saved);
            self.is_following = true;
            // It was about the game as it stood before.
            self.question.take_if(|question| matches!(question, Question::Forfeit(_) | Question::ResetGame));
        }
        if self.question.is_none() {
            let notice = self.host.store.next_notice();
            self.question = notice.map(|notice| Question::AboutSave {
                text: notice_text(&notice),
                copy: notice.copy().and_then(|place| self.host.store.hidden_copy(place)),
            });
        }
        if self.question.is_none()
            && let Some(chosen) = self.host.files.take_chosen()
        {
            self.offer_import(chosen);
        }
    }

    /// Shows another game in place of this one. The window's size belongs to this window.
    fn adopt(&mut self, saved: Saved) {
        let preferences = Preferences { window: self.saved.preferences.window, ..saved.preferences };
        theme::install_style(&self.ctx, preferences.theme);
        self.saved = Saved { preferences, ..saved };
        self.history = self.session().history();
        self.refusal = None;
        self.wants_hint = false;
        self.thinking.forget_task();
    }

    pub(super) fn export(&mut self, text: &str) {
        self.question = Some(match self.host.files.export(EXPORT_NAME, text) {
            Ok(Exported::To(place)) => Question::Notice(t!(exported_title), t!(exported_to, place)),
            Ok(Exported::AsDownload) => {
                Question::Notice(t!(exported_title), t!(exported_as_download, name = EXPORT_NAME))
            }
            Err(failure) => Question::Notice(t!(export_failed_title), failure_text(&failure)),
        });
    }

    pub(super) fn export_licences(&mut self) {
        let text = match self.host.files.export(LICENCES_NAME, licences::text()) {
            Ok(Exported::To(place)) => t!(licences_saved, place),
            Ok(Exported::AsDownload) => t!(licences_downloaded, name = LICENCES_NAME),
            Err(failure) => failure_text(&failure),
        };
        self.question = Some(Question::Notice(t!(licences), text));
    }

    fn offer_import(&mut self, chosen: Result<Vec<u8>, FileFailure>) {
        let cause = match chosen.map(|bytes| save::open(&bytes)) {
            Ok(Ok(opened)) => return self.question = Some(Question::Import(Box::new(opened))),
            Ok(Err(LoadError::Newer)) => t!(import_is_newer),
            Ok(Err(LoadError::Damaged(damage))) => saving::damage(damage),
            Err(failure @ FileFailure::NothingChosen) => return self.say(failure_text(&failure)),
            Err(failure) => failure_text(&failure),
        };
        self.question = Some(Question::Notice(t!(import_failed_title), cause));
    }

    pub(super) fn import(&mut self, saved: Saved) {
        self.adopt(saved);
        self.host.store.import(self.saved.clone());
        self.screens.clear();
    }
}

fn failure_text(failure: &FileFailure) -> String {
    match failure {
        FileFailure::NothingChosen => t!(import_nothing_chosen),
        FileFailure::Failed { place, cause } => t!(file_failed, place, cause),
    }
}

fn notice_text(notice: &SaveNotice) -> String {
    let fate = |copy: &Option<String>| match copy {
        Some(place) => Some(t!(save_kept_as_found, place)),
        None => Some(t!(save_left_untouched)),
    };
    match notice {
        SaveNotice::Newer => t!(save_is_newer),
        SaveNotice::Unreadable => t!(save_is_unreadable),
        SaveNotice::Damaged(damage, copy) => sentences([Some(saving::damage(*damage)), fate(copy)]),
        SaveNotice::PartlyRead(parts, copy) => sentences([saving::left_out(parts), fate(copy)]),
        SaveNotice::ChangedOutside(place) => t!(save_changed_outside, place),
        SaveNotice::CameBack(place) => t!(save_came_back, place),
        SaveNotice::Imported(place) => t!(save_kept_before_import, place),
    }
}

pub fn unsaved_text(unsaved: &Unsaved) -> String {
    match unsaved {
        Unsaved::DiskFull => t!(unsaved_disk_full),
        Unsaved::ReadOnly => t!(unsaved_read_only),
        Unsaved::FileInTheWay => t!(unsaved_file_in_the_way),
        Unsaved::NoHome => t!(unsaved_no_home),
        Unsaved::LinkBroken => t!(unsaved_link_broken),
        Unsaved::Unreadable => t!(unsaved_unreadable),
        Unsaved::OtherWindow => t!(unsaved_other_window),
        Unsaved::Newer => t!(unsaved_newer),
        Unsaved::StorageBlocked => t!(unsaved_storage_blocked),
        Unsaved::StorageFull => t!(unsaved_storage_full),
        Unsaved::Failed(cause) => t!(unsaved_failed, cause),
    }
}
