//! The saved game as the screens meet it: news from the store, and the files that go out and come in.

use tictactoe_core::save::{self, LoadError, Preferences, Saved};
use tictactoe_text::coach::sentences;
use tictactoe_text::{saving, t};

use crate::App;
use crate::host::{Exported, FileFailure, SaveNotice, Unsaved};
use crate::kit::install_style;
use crate::screen::Layer;
use crate::screens::Question;

const EXPORT_NAME: &str = "tictactoe-save.json";
const LICENCES_NAME: &str = "tictactoe-licences.txt";

impl App {
    pub(crate) fn save(&mut self) {
        self.model.host.store.save(self.model.saved.clone());
    }

    pub(crate) fn hear_of_save(&mut self) {
        if let Some(saved) = self.model.host.store.take_arrival() {
            self.adopt(saved);
            self.is_following = true;
        }
        if self.navigator.layer() == Layer::Question {
            return;
        }
        if let Some(notice) = self.model.host.store.next_notice() {
            let copy = notice.copy().and_then(|place| self.model.host.store.hidden_copy(place));
            self.perform(Question::AboutSave { text: notice_text(&notice), copy }.into());
        } else if let Some(chosen) = self.model.host.files.take_chosen() {
            self.offer_import(chosen);
        } else if let Some(dropped) = self.model.host.files.take_dropped() {
            self.open_dropped(dropped);
        }
    }

    /// Why nothing is being saved, if that is so. It is spoken as it changes.
    pub(crate) fn unsaved_warning(&mut self) -> Option<String> {
        let unsaved = self.model.host.store.unsaved();
        let warning = unsaved.as_ref().map(unsaved_text);
        if std::mem::replace(&mut self.unsaved, unsaved) != self.unsaved {
            self.voice.say(warning.clone().unwrap_or_else(|| t!(saving_again)));
        }
        warning
    }

    /// Shows another game in place of this one. The window's size belongs to this window.
    fn adopt(&mut self, saved: Saved) {
        let preferences = Preferences { window: self.model.preferences().window, ..saved.preferences };
        install_style(&self.model.ctx, preferences.theme);
        self.model.saved = Saved { preferences, ..saved };
        self.model.language().put_in_use();
        self.model.history = self.model.session().history();
        self.forget_task();
        // The other tab may have been behind this one in a room.
        self.model.connections.hurry();
        self.navigator.follow_replacement(&self.model);
    }

    pub(crate) fn notify(&mut self, title: String, text: String) {
        self.perform(Question::Notice(title, text).into());
    }

    pub(crate) fn export_save(&mut self) {
        let saved = &self.model.saved;
        let without_seats = Saved { online: saved.online.without_seats(), ..saved.clone() };
        self.offer_export(&saved.to_text(), &without_seats.to_text());
    }

    pub(crate) fn export_copy(&mut self, text: &str) {
        self.offer_export(text, &save::without_secrets(text));
    }

    /// The secrets of the player's seats leave the device only if they ask for that.
    fn offer_export(&mut self, with_seats: &str, without_seats: &str) {
        if save::has_secrets(with_seats) {
            self.perform(Question::ExportSeats { with: with_seats.into(), without: without_seats.into() }.into());
        } else {
            self.export(without_seats);
        }
    }

    pub(crate) fn export(&mut self, text: &str) {
        match self.model.host.files.export(EXPORT_NAME, text) {
            Ok(Exported::To(place)) => self.notify(t!(exported_title), t!(exported_to, place)),
            Ok(Exported::AsDownload) => self.notify(t!(exported_title), t!(exported_as_download, name = EXPORT_NAME)),
            Err(failure) => self.notify(t!(export_failed_title), failure_text(&failure)),
        }
    }

    pub(crate) fn export_licences(&mut self) {
        let text = match self.model.host.files.export(LICENCES_NAME, self.model.host.system.licences()) {
            Ok(Exported::To(place)) => t!(licences_saved, place),
            Ok(Exported::AsDownload) => t!(licences_downloaded, name = LICENCES_NAME),
            Err(failure) => failure_text(&failure),
        };
        self.notify(t!(licences), text);
    }

    pub(crate) fn offer_import(&mut self, chosen: Result<Vec<u8>, FileFailure>) {
        let cause = match chosen.map(|bytes| save::open(&bytes)) {
            Ok(Ok(opened)) => return self.perform(Question::Import(Box::new(opened)).into()),
            Ok(Err(LoadError::Newer)) => t!(import_is_newer),
            Ok(Err(LoadError::Damaged(damage))) => saving::damage(damage),
            Err(failure @ FileFailure::NothingChosen) => return self.say(failure_text(&failure)),
            Err(failure) => failure_text(&failure),
        };
        self.notify(t!(import_failed_title), cause);
    }

    pub(crate) fn import(&mut self, saved: Saved) {
        self.adopt(Saved { online: self.model.saved.online.with_imported(saved.online), ..saved });
        self.model.host.store.import(self.model.saved.clone());
        self.navigator.go_home();
    }
}

pub(crate) fn failure_text(failure: &FileFailure) -> String {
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

fn unsaved_text(unsaved: &Unsaved) -> String {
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
