//! Keeps the game in memory and the stored save in step, on any platform. docs/reference/save-format.md has the promises.
//!
//! A stored save is overwritten only if this window wrote it, loaded it, or has made a backup of it.

use tictactoe_core::save::{self, Damage, LeftOut, LoadError, Opened, Saved, VERSION};

use tictactoe_ui::host::{SaveNotice, Unsaved};

/// Where the document lies: a file, or the browser's storage.
pub trait SaveStorage {
    /// Whether several tabs may write it, each loading what the others wrote.
    const IS_SHARED: bool;

    /// Takes the right to write, if only one may have it.
    fn claim(&mut self) -> Result<(), Unsaved>;
    /// If the document is too large, it gives only enough to show that.
    fn read(&mut self) -> Result<Option<Vec<u8>>, Unsaved>;
    fn replace(&mut self, text: &str) -> Result<(), Unsaved>;
    /// Keeps a copy of the document, unless there is one already, and says where.
    fn back_up(&mut self, why: Backup) -> Result<String, Unsaved>;
    fn write_backup(&mut self, why: Backup, text: &str) -> Result<String, Unsaved>;
}

/// Why a document is kept beside the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Backup {
    Version(u64),
    Damaged,
    Outside,
    Unsaved,
}

impl Backup {
    /// The names to try, until one is free.
    pub fn names(self) -> impl Iterator<Item = String> {
        (1..=u16::MAX).map(move |number| match self {
            Self::Version(version) if number == 1 => format!("v{version}"),
            Self::Version(version) => format!("v{version}-{number}"),
            Self::Damaged => format!("damaged-{number}"),
            Self::Outside => format!("outside-{number}"),
            Self::Unsaved => format!("unsaved-{number}"),
        })
    }
}

/// Why the stored save must be backed up before it is replaced.
enum BackupReason {
    Old(u64),
    PartlyRead(u64, Vec<LeftOut>),
    Damaged(Damage),
    /// Someone else wrote it, and this window has not loaded it.
    Outside,
}

impl BackupReason {
    fn of(opened: &Opened) -> Option<Self> {
        if opened.left_out.is_empty() {
            (opened.version < VERSION).then_some(Self::Old(opened.version))
        } else {
            Some(Self::PartlyRead(opened.version, opened.left_out.clone()))
        }
    }

    fn backup(&self) -> Backup {
        match *self {
            Self::Old(version) => Backup::Version(version),
            Self::PartlyRead(version, _) if version < VERSION => Backup::Version(version),
            Self::PartlyRead(..) | Self::Damaged(_) => Backup::Damaged,
            Self::Outside => Backup::Outside,
        }
    }

    fn notice(&self, copy: Option<String>) -> Option<SaveNotice> {
        match self {
            Self::Old(_) => None,
            Self::PartlyRead(_, parts) => Some(SaveNotice::PartlyRead(parts.clone(), copy)),
            Self::Damaged(damage) => Some(SaveNotice::Damaged(*damage, copy)),
            Self::Outside => copy.map(SaveNotice::ChangedOutside),
        }
    }
}

#[derive(Default)]
pub struct SyncResult {
    /// The stored game, which this window should now show.
    pub incoming: Option<Saved>,
    pub notices: Vec<SaveNotice>,
    pub unsaved: Option<Unsaved>,
}

/// What has changed in memory since the save was last written.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Unwritten {
    None,
    /// A setting, an undo or the format's version, but no move.
    Slight,
    Play,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    /// The save has never been readable, so the game in memory is only a placeholder.
    None,
    ReadOnly,
    ReadWrite,
}

pub struct SaveSync<S> {
    storage: S,
    game: Saved,
    unwritten: Unwritten,
    access: Access,
    /// The document as it was last read or written.
    known: Option<Vec<u8>>,
    backup_due: Option<BackupReason>,
    /// This window's games that were replaced, and have yet to be backed up.
    replaced: Vec<Saved>,
    /// The last notice about a lasting problem, so that it is given only once.
    told: Option<SaveNotice>,
}

impl<S: SaveStorage> SaveSync<S> {
    /// The first [`Self::sync`] gives the saved game, as `incoming`.
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            game: Saved::default(),
            unwritten: Unwritten::None,
            access: Access::None,
            known: None,
            backup_due: None,
            replaced: Vec::new(),
            told: None,
        }
    }

    pub fn change(&mut self, saved: Saved) {
        let has_moved = saved.important_changes() != self.game.important_changes();
        self.unwritten = self.unwritten.max(if has_moved { Unwritten::Play } else { Unwritten::Slight });
        self.game = saved;
    }

    /// Keeps a copy of play that could not be saved, if even that is possible. Call it after the last sync.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn close(mut self) {
        if self.unwritten == Unwritten::Play {
            // A failure is ignored: the window has already warned that the game is unsaved.
            let _ = self.storage.write_backup(Backup::Unsaved, &self.game.to_text());
        }
    }

    /// The player moved before the window showed the incoming game, so that game has not been loaded.
    pub fn reject_incoming(&mut self) {
        self.known = None;
    }

    /// Reads the save, and writes the game if it has changed and may be written.
    pub fn sync(&mut self) -> SyncResult {
        let result = self.read();
        self.write(result)
    }

    /// The first half of [`Self::sync`]. It leaves the document as it is.
    pub fn read(&mut self) -> SyncResult {
        let mut result = SyncResult::default();
        result.unsaved = self.try_read(&mut result).err();
        result
    }

    pub fn write(&mut self, mut result: SyncResult) -> SyncResult {
        if result.unsaved.is_none() {
            result.unsaved = self.try_write(&mut result).err();
        }
        let lasting = match result.unsaved {
            Some(Unsaved::Newer) => Some(SaveNotice::Newer),
            Some(Unsaved::Unreadable) => Some(SaveNotice::Unreadable),
            _ => self.backup_due.as_ref().and_then(|backup_due| backup_due.notice(None)),
        };
        if lasting != self.told {
            result.notices.extend(lasting.clone());
            self.told = lasting;
        }
        result
    }

    fn try_read(&mut self, result: &mut SyncResult) -> Result<(), Unsaved> {
        // Claim first, so that no other window writes after the read. A window that may not write still reads.
        let claimed = self.storage.claim();
        let found = self.storage.read()?;
        if found != self.known {
            self.backup_due = match &found {
                Some(bytes) => self.reconcile(bytes, result)?,
                None => None,
            };
            self.known = found;
        }
        self.access = if claimed.is_ok() { Access::ReadWrite } else { self.access.max(Access::ReadOnly) };
        claimed
    }

    fn try_write(&mut self, result: &mut SyncResult) -> Result<(), Unsaved> {
        self.write_backups(result)?;
        if self.unwritten > Unwritten::None {
            let text = self.game.to_text();
            self.storage.replace(&text)?;
            self.known = Some(text.into_bytes());
            self.unwritten = Unwritten::None;
        }
        Ok(())
    }

    /// Decides between the game here and a document that someone else wrote.
    fn reconcile(&mut self, bytes: &[u8], result: &mut SyncResult) -> Result<Option<BackupReason>, Unsaved> {
        let opened = match save::open(bytes) {
            Ok(opened) => opened,
            Err(LoadError::Newer) => return Err(Unsaved::Newer),
            Err(LoadError::Damaged(damage)) => return Ok(Some(BackupReason::Damaged(damage))),
        };
        let follows = match self.access {
            Access::None => true,
            Access::ReadOnly => self.unwritten < Unwritten::Play,
            Access::ReadWrite => self.unwritten < Unwritten::Play && S::IS_SHARED,
        };
        if !follows {
            return Ok(Some(BackupReason::Outside));
        }
        let backup_due = BackupReason::of(&opened);
        let own = std::mem::replace(&mut self.game, opened.saved.clone());
        if self.unwritten == Unwritten::Play {
            self.replaced.push(own);
        }
        self.unwritten = Unwritten::None;
        result.incoming = Some(opened.saved);
        Ok(backup_due)
    }

    fn write_backups(&mut self, result: &mut SyncResult) -> Result<(), Unsaved> {
        while let Some(game) = self.replaced.first() {
            result.notices.push(SaveNotice::CameBack(self.storage.write_backup(Backup::Unsaved, &game.to_text())?));
            self.replaced.remove(0);
        }
        if let Some(backup_due) = &self.backup_due {
            let place = self.storage.back_up(backup_due.backup())?;
            result.notices.extend(backup_due.notice(Some(place)));
            self.backup_due = None;
            self.unwritten = self.unwritten.max(Unwritten::Slight);
        }
        Ok(())
    }
}
