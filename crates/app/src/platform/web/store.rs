//! The saved document in localStorage, which every tab of the site shares.

use std::collections::VecDeque;

use tictactoe_core::save::Saved;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

use super::page::Page;
use crate::platform::save_sync::{Backup, SaveStorage, SaveSync};
use tictactoe_ui::host::{SaveNotice, Store, Unsaved};

const KEY: &str = "tictactoe";

fn refused(error: JsValue) -> Unsaved {
    let is_full = error.dyn_ref::<js_sys::Error>().is_some_and(|error| error.name() == "QuotaExceededError");
    if is_full { Unsaved::StorageFull } else { Unsaved::StorageBlocked }
}

fn storage() -> Result<Storage, Unsaved> {
    web_sys::window().ok_or(Unsaved::StorageBlocked)?.local_storage().map_err(refused)?.ok_or(Unsaved::StorageBlocked)
}

struct LocalStorage;

impl SaveStorage for LocalStorage {
    const IS_SHARED: bool = true;

    fn claim(&mut self) -> Result<(), Unsaved> {
        Ok(())
    }

    fn read(&mut self) -> Result<Option<Vec<u8>>, Unsaved> {
        Ok(storage()?.get_item(KEY).map_err(refused)?.map(String::into_bytes))
    }

    fn replace(&mut self, text: &str) -> Result<(), Unsaved> {
        storage()?.set_item(KEY, text).map_err(refused)
    }

    fn back_up(&mut self, why: Backup) -> Result<String, Unsaved> {
        self.write_backup(why, &storage()?.get_item(KEY).map_err(refused)?.unwrap_or_default())
    }

    fn write_backup(&mut self, why: Backup, text: &str) -> Result<String, Unsaved> {
        let storage = storage()?;
        for key in why.names().map(|name| format!("{KEY}-{name}")) {
            if storage.get_item(&key).map_err(refused)?.is_none_or(|kept| kept == text) {
                storage.set_item(&key, text).map_err(refused)?;
                return Ok(key);
            }
        }
        Err(Unsaved::StorageFull)
    }
}

pub struct TabStore {
    page: Page,
    save_sync: SaveSync<LocalStorage>,
    incoming: Option<Saved>,
    notices: VecDeque<SaveNotice>,
    unsaved: Option<Unsaved>,
}

impl TabStore {
    pub fn open(page: Page) -> (Self, Saved) {
        let save_sync = SaveSync::new(LocalStorage);
        let mut store = Self { page, save_sync, incoming: None, notices: VecDeque::new(), unsaved: None };
        store.sync();
        let saved = store.incoming.take().unwrap_or_default();
        (store, saved)
    }

    fn sync(&mut self) {
        let result = self.save_sync.sync();
        self.page.set_saving(result.unsaved.is_none());
        self.incoming = result.incoming.or(self.incoming.take());
        self.notices.extend(result.notices);
        self.unsaved = result.unsaved;
    }
}

impl Store for TabStore {
    fn save(&mut self, saved: Saved) {
        if self.incoming.take().is_some() {
            self.save_sync.reject_incoming();
        }
        self.save_sync.change(saved);
        self.sync();
        self.page.storage().ask_to_persist();
    }

    fn unsaved(&self) -> Option<Unsaved> {
        self.unsaved.clone()
    }

    fn take_incoming(&mut self) -> Option<Saved> {
        if self.page.storage().take_news() {
            self.sync();
        }
        self.incoming.take()
    }

    fn next_notice(&mut self) -> Option<SaveNotice> {
        self.notices.pop_front()
    }

    fn hidden_copy(&self, key: &str) -> Option<String> {
        storage().ok()?.get_item(key).ok()?
    }
}
