//! The store and the player's files: saving, exporting, and whatever the store has to report.

use tictactoe_core::save::{self, Saved};
use tictactoe_text::{saving, sentences, t};

use crate::effect::{Effect, FileRequest};
use crate::host::{Exported, Files, SaveNotice, Store, System, Unsaved};
use crate::opening::{self, failure_text};
use crate::route::Question;

const EXPORT_NAME: &str = "tictactoe-save.json";
const RESULTS_NAME: &str = "tictactoe-class.csv";
const LICENCES_NAME: &str = "tictactoe-licences.txt";

pub struct Saving {
    store: Box<dyn Store>,
    files: Box<dyn Files>,
    /// Why nothing is being saved, as the player was last told.
    unsaved: Option<Unsaved>,
    /// The game came from another window or tab, and the player has not used this one since.
    pub is_following: bool,
}

impl Saving {
    pub fn new(store: Box<dyn Store>, files: Box<dyn Files>) -> Self {
        Self { store, files, unsaved: None, is_following: false }
    }

    pub fn save(&mut self, saved: &Saved) {
        self.store.save(saved.clone());
    }

    /// The game as another window or tab has saved it.
    pub fn take_incoming(&mut self) -> Option<Saved> {
        self.store.take_incoming().inspect(|_| self.is_following = true)
    }

    /// A notice from the store, or a file that was picked or dropped. Each may open a dialog, so they come one at a time.
    pub fn next_effect(&mut self, saved: &Saved) -> Option<Effect> {
        if let Some(notice) = self.store.next_notice() {
            let copy = notice.copy().and_then(|place| self.store.hidden_copy(place));
            return Some(Question::AboutSave { text: notice_text(&notice), copy }.into());
        }
        let chosen = self.files.take_chosen().map(opening::save_file);
        chosen.or_else(|| Some(opening::dropped(self.files.take_dropped()?, saved)))
    }

    /// Tells a screen reader when saving stops or starts again.
    pub fn check_store(&mut self) -> Option<Effect> {
        let before = std::mem::replace(&mut self.unsaved, self.store.unsaved());
        (before != self.unsaved).then(|| Effect::Announce(self.warning().unwrap_or_else(|| t!(saving_again))))
    }

    /// Why nothing is being saved, if that is so.
    pub fn warning(&self) -> Option<String> {
        self.unsaved.as_ref().map(unsaved_text)
    }

    pub fn request(&mut self, request: FileRequest, saved: &Saved, system: &dyn System) -> Effect {
        let without_seats = || saved.for_export(false).to_text();
        match request {
            FileRequest::ExportSave => offer_export(&saved.for_export(true).to_text(), &without_seats()),
            FileRequest::CopySave => Effect::Copy { text: without_seats(), remark: t!(save_copied) },
            FileRequest::ExportCopy(text) => offer_export(&text, &save::without_secrets(&text)),
            FileRequest::ExportText(text) => match self.files.export(EXPORT_NAME, &text) {
                Ok(Exported::To(place)) => Effect::notice(t!(exported_title), t!(exported_to, place)),
                Ok(Exported::AsDownload) => {
                    Effect::notice(t!(exported_title), t!(exported_as_download, name = EXPORT_NAME))
                }
                Err(failure) => Effect::notice(t!(export_failed_title), failure_text(&failure)),
            },
            FileRequest::ExportLicences => Effect::notice(t!(licences), self.export(LICENCES_NAME, system.licences())),
            FileRequest::ExportResults(csv) => Effect::notice(t!(class_results), self.export(RESULTS_NAME, &csv)),
            FileRequest::ChooseImport => {
                self.files.choose();
                Effect::NONE
            }
        }
    }

    /// Says where the file went, or why it was not written.
    fn export(&mut self, name: &str, text: &str) -> String {
        match self.files.export(name, text) {
            Ok(Exported::To(place)) => t!(file_saved, place),
            Ok(Exported::AsDownload) => t!(file_downloaded, name),
            Err(failure) => failure_text(&failure),
        }
    }
}

/// The secrets of the player's seats leave the device only if they ask for that.
fn offer_export(with_seats: &str, without_seats: &str) -> Effect {
    if save::has_secrets(with_seats) {
        Question::ExportSeats { with: with_seats.into(), without: without_seats.into() }.into()
    } else {
        FileRequest::ExportText(without_seats.into()).into()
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
    }
}

fn unsaved_text(unsaved: &Unsaved) -> String {
    match unsaved {
        Unsaved::DiskFull => t!(unsaved_disk_full),
        Unsaved::ReadOnly => t!(unsaved_read_only),
        Unsaved::FileInTheWay => t!(unsaved_file_in_the_way),
        Unsaved::NoDataFolder => t!(unsaved_no_home),
        Unsaved::LinkBroken => t!(unsaved_link_broken),
        Unsaved::Unreadable => t!(unsaved_unreadable),
        Unsaved::OtherWindow => t!(unsaved_other_window),
        Unsaved::Newer => t!(unsaved_newer),
        Unsaved::StorageBlocked => t!(unsaved_storage_blocked),
        Unsaved::StorageFull => t!(unsaved_storage_full),
        Unsaved::Failed(cause) => t!(unsaved_failed, cause),
    }
}
