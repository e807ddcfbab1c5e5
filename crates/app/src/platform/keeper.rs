//! When the saved game may be replaced, on any platform. docs/saving.md has the promises.
//!
//! The rule is that nothing is written over unless this window wrote it, follows on from it, or has kept a copy.

use tictactoe_core::save::{self, Damage, LeftOut, LoadError, Opened, Saved, VERSION};

use tictactoe_ui::host::{SaveNotice, Unsaved};

/// Where the document lies: a file, or the browser's storage.
pub trait Shelf {
    /// Whether all who have it open take turns to write, and follow one another.
    const IS_SHARED: bool;

    /// Takes the right to write, if only one may have it.
    fn claim(&mut self) -> Result<(), Unsaved>;
    /// Of a document that is too large, enough to tell so.
    fn read(&mut self) -> Result<Option<Vec<u8>>, Unsaved>;
    fn replace(&mut self, text: &str) -> Result<(), Unsaved>;
    /// Keeps a copy of the document, unless there is one already, and says where.
    fn copy_aside(&mut self, why: Aside) -> Result<String, Unsaved>;
    fn put_aside(&mut self, why: Aside, text: &str) -> Result<String, Unsaved>;
}

/// Why a document is kept beside the save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    Version(u64),
    Damaged,
    Outside,
    Unsaved,
    BeforeImport,
}

impl Aside {
    /// The names to try, until one is free.
    pub fn names(self) -> impl Iterator<Item = String> {
        (1..=u16::MAX).map(move |number| match self {
            Self::Version(version) if number == 1 => format!("v{version}"),
            Self::Version(version) => format!("v{version}-{number}"),
            Self::Damaged => format!("damaged-{number}"),
            Self::Outside => format!("outside-{number}"),
            Self::Unsaved => format!("unsaved-{number}"),
            Self::BeforeImport => format!("before-import-{number}"),
        })
    }
}

/// Why the document on the shelf must be copied before it is replaced.
enum Flaw {
    Old(u64),
    PartlyRead(u64, Vec<LeftOut>),
    Damaged(Damage),
    /// It is a game that this window does not follow on from.
    Outside,
}

impl Flaw {
    fn of(opened: &Opened) -> Option<Self> {
        if opened.left_out.is_empty() {
            (opened.version < VERSION).then_some(Self::Old(opened.version))
        } else {
            Some(Self::PartlyRead(opened.version, opened.left_out.clone()))
        }
    }

    fn aside(&self) -> Aside {
        match *self {
            Self::Old(version) => Aside::Version(version),
            Self::PartlyRead(version, _) if version < VERSION => Aside::Version(version),
            Self::PartlyRead(..) | Self::Damaged(_) => Aside::Damaged,
            Self::Outside => Aside::Outside,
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

/// What came of a look at the shelf.
#[derive(Default)]
pub struct News {
    /// The game on the shelf, which this window should now show.
    pub arrival: Option<Saved>,
    pub notices: Vec<SaveNotice>,
    pub unsaved: Option<Unsaved>,
}

/// How far the game is ahead of the shelf.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lead {
    None,
    /// By a choice, an undo or its form, but by no move.
    Slight,
    Play,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    /// The shelf has never been readable, so the game here is only a stand-in.
    CutOff,
    Watching,
    InCharge,
}

pub struct Keeper<S> {
    shelf: S,
    game: Saved,
    lead: Lead,
    standing: Standing,
    /// The document as it was last read or written.
    known: Option<Vec<u8>>,
    flaw: Option<Flaw>,
    /// Games of this window's that others have replaced, until they are put aside.
    replaced: Vec<(Aside, Saved)>,
    /// The last notice about a trouble that goes on, so that it is given once.
    told: Option<SaveNotice>,
}

impl<S: Shelf> Keeper<S> {
    /// The first [`Self::sync`] brings the saved game, as an arrival.
    pub fn new(shelf: S) -> Self {
        Self {
            shelf,
            game: Saved::default(),
            lead: Lead::None,
            standing: Standing::CutOff,
            known: None,
            flaw: None,
            replaced: Vec::new(),
            told: None,
        }
    }

    pub fn change(&mut self, saved: Saved) {
        let has_moved = saved.stakes() != self.game.stakes();
        self.lead = self.lead.max(if has_moved { Lead::Play } else { Lead::Slight });
        self.game = saved;
    }

    pub fn import(&mut self, saved: Saved) {
        self.replaced.push((Aside::BeforeImport, std::mem::replace(&mut self.game, saved)));
        self.lead = Lead::Play;
        // What the player chose to import is no stand-in.
        self.standing = self.standing.max(Standing::Watching);
    }

    /// Keeps a copy of play that could not be saved, if even that is possible. Call it after the last sync.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn close(mut self) {
        if self.lead == Lead::Play {
            // The window has been saying that it is unsaved, and there is nobody left to tell.
            let _ = self.shelf.put_aside(Aside::Unsaved, &self.game.to_text());
        }
    }

    /// The window went on with its own game before it could show the last arrival.
    pub fn disown_arrival(&mut self) {
        self.known = None;
    }

    /// Looks at the shelf, and writes the game if it has changed and may be written.
    pub fn sync(&mut self) -> News {
        let news = self.read();
        self.write(news)
    }

    /// The first half of [`Self::sync`]. It leaves the document as it is.
    pub fn read(&mut self) -> News {
        let mut news = News::default();
        news.unsaved = self.try_read(&mut news).err();
        news
    }

    pub fn write(&mut self, mut news: News) -> News {
        if news.unsaved.is_none() {
            news.unsaved = self.try_write(&mut news).err();
        }
        let lasting = match news.unsaved {
            Some(Unsaved::Newer) => Some(SaveNotice::Newer),
            Some(Unsaved::Unreadable) => Some(SaveNotice::Unreadable),
            _ => self.flaw.as_ref().and_then(|flaw| flaw.notice(None)),
        };
        if lasting != self.told {
            news.notices.extend(lasting.clone());
            self.told = lasting;
        }
        news
    }

    fn try_read(&mut self, news: &mut News) -> Result<(), Unsaved> {
        // First, so that no other window writes after the reading. One that cannot write still reads.
        let claimed = self.shelf.claim();
        let found = self.shelf.read()?;
        if found != self.known {
            self.flaw = match &found {
                Some(bytes) => self.meet(bytes, news)?,
                None => None,
            };
            self.known = found;
        }
        self.standing = if claimed.is_ok() { Standing::InCharge } else { self.standing.max(Standing::Watching) };
        claimed
    }

    fn try_write(&mut self, news: &mut News) -> Result<(), Unsaved> {
        self.keep_copies(news)?;
        if self.lead > Lead::None {
            let text = self.game.to_text();
            self.shelf.replace(&text)?;
            self.known = Some(text.into_bytes());
            self.lead = Lead::None;
        }
        Ok(())
    }

    /// Decides between the game here and a document that someone else wrote.
    fn meet(&mut self, bytes: &[u8], news: &mut News) -> Result<Option<Flaw>, Unsaved> {
        let opened = match save::open(bytes) {
            Ok(opened) => opened,
            Err(LoadError::Newer) => return Err(Unsaved::Newer),
            Err(LoadError::Damaged(damage)) => return Ok(Some(Flaw::Damaged(damage))),
        };
        let follows = match self.standing {
            Standing::CutOff => true,
            Standing::Watching => self.lead < Lead::Play,
            Standing::InCharge => self.lead < Lead::Play && S::IS_SHARED,
        };
        if !follows {
            return Ok(Some(Flaw::Outside));
        }
        let flaw = Flaw::of(&opened);
        let own = std::mem::replace(&mut self.game, opened.saved.clone());
        if self.lead == Lead::Play {
            self.replaced.push((Aside::Unsaved, own));
        }
        self.lead = Lead::None;
        news.arrival = Some(opened.saved);
        Ok(flaw)
    }

    fn keep_copies(&mut self, news: &mut News) -> Result<(), Unsaved> {
        while let Some((why, game)) = self.replaced.first() {
            let place = self.shelf.put_aside(*why, &game.to_text())?;
            let notice = if *why == Aside::BeforeImport { SaveNotice::Imported } else { SaveNotice::CameBack };
            news.notices.push(notice(place));
            self.replaced.remove(0);
        }
        if let Some(flaw) = &self.flaw {
            let place = self.shelf.copy_aside(flaw.aside())?;
            news.notices.extend(flaw.notice(Some(place)));
            self.flaw = None;
            self.lead = self.lead.max(Lead::Slight);
        }
        Ok(())
    }
}
