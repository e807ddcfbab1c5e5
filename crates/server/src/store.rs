//! The database: one row for each room or class, behind a thread that commits whatever is waiting as one group.
//!
//! Rooms age by the database's own time: the seconds for which a server has had it open. The system's date is no guide,
//! since a clock that is put right by a year looks just like a year of being switched off.

use std::error::Error;
use std::fmt;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use redb::{Database, DatabaseError, ReadableDatabase, ReadableTable, ReadableTableMetadata, TableDefinition};
use tictactoe_core::room::{Cause, Code, LIFETIME, RoomOrClass};
use tokio::sync::oneshot;

const FILE: &str = "rooms.redb";
/// redb's own lock is let go whenever the database has to be opened again.
const LOCK_FILE: &str = "rooms.lock";
const VERSION: u64 = 2;
/// From a code to when the room expires, and its JSON.
const ROOMS: TableDefinition<&str, (i64, &str)> = TableDefinition::new("rooms");
const ABOUT: TableDefinition<&str, u64> = TableDefinition::new("about");

const CACHE_BYTES: usize = 8 * 1024 * 1024;
/// Rooms that have expired are looked for a few at a time, so that play is never held up.
const ROWS_IN_A_SWEEP: usize = 2000;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
pub type Uptime = Arc<dyn Fn() -> Duration + Send + Sync>;

#[derive(Debug)]
pub enum StoreFailure {
    InUse,
    Newer,
    Other(Box<dyn Error + Send + Sync>),
}

impl fmt::Display for StoreFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InUse => f.write_str("another server has it open"),
            Self::Newer => f.write_str("a newer version wrote it"),
            Self::Other(error) => error.fmt(f),
        }
    }
}

impl<E: Error + Send + Sync + 'static> From<E> for StoreFailure {
    fn from(error: E) -> Self {
        Self::Other(error.into())
    }
}

/// A job that fails is dropped unanswered.
enum Job {
    Load(Code, oneshot::Sender<Option<RoomOrClass>>),
    Save(Code, Option<Box<RoomOrClass>>, oneshot::Sender<()>),
    Sweep,
    Stop,
}

#[derive(Default)]
struct Status {
    rooms: AtomicU64,
    /// From a failure until a write succeeds.
    is_failing: AtomicBool,
}

/// Dropping it finishes the jobs that are waiting, and closes the file.
pub struct Store {
    jobs: mpsc::Sender<Job>,
    status: Arc<Status>,
    thread: Option<JoinHandle<()>>,
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path, log: fn(&str), uptime: Uptime) -> Result<Self, StoreFailure> {
        std::fs::create_dir_all(folder)?;
        let lock = File::options().write(true).create(true).truncate(false).open(folder.join(LOCK_FILE))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => return Err(StoreFailure::InUse),
            other => other?,
        }
        let (path, status) = (folder.join(FILE), Arc::default());
        let database = open_database(&path)?;
        let started_at = database.begin_read()?.open_table(ABOUT)?.get("time")?.map_or(0, |time| time.value());
        let (database, swept_to) = (Some(database), String::new());
        let mut writer = Writer { path, database, status: Arc::clone(&status), swept_to, log, started_at, uptime };
        writer.commit(&[], true).map_err(StoreFailure::Other)?;
        let (jobs, waiting) = mpsc::channel();
        let thread = thread::Builder::new().name("database".into()).spawn(move || writer.work(&waiting))?;
        Ok(Self { jobs, status, thread: Some(thread), _lock: lock })
    }

    pub fn count(&self) -> u64 {
        self.status.rooms.load(Ordering::Relaxed)
    }

    pub fn is_failing(&self) -> bool {
        self.status.is_failing.load(Ordering::Relaxed)
    }

    pub async fn load(&self, code: Code) -> Result<Option<RoomOrClass>, Cause> {
        self.ask(|reply| Job::Load(code, reply)).await
    }

    /// It is on disk when this returns. None deletes the row.
    pub async fn save(&self, code: Code, row: Option<RoomOrClass>) -> Result<(), Cause> {
        self.ask(|reply| Job::Save(code, row.map(Box::new), reply)).await
    }

    /// Starts an unchanged room's lifetime again. Nobody waits for it, so a failing disk keeps nobody out.
    pub fn renew(&self, code: Code, row: RoomOrClass) {
        let _ = self.jobs.send(Job::Save(code, Some(Box::new(row)), oneshot::channel().0));
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Result<T, Cause> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| Cause::Storage)?;
        answer.await.map_err(|_| Cause::Storage)
    }

    pub fn remove_expired(&self) {
        // If the thread has died, every save already reports that.
        let _ = self.jobs.send(Job::Sweep);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let (Ok(()), Some(thread)) = (self.jobs.send(Job::Stop), self.thread.take()) {
            // A thread that panicked has said so already.
            let _ = thread.join();
        }
    }
}

fn open_database(path: &Path) -> Result<Database, StoreFailure> {
    let database = match Database::builder().set_cache_size(CACHE_BYTES).create(path) {
        Err(DatabaseError::DatabaseAlreadyOpen) => return Err(StoreFailure::InUse),
        other => other?,
    };
    let transaction = database.begin_write()?;
    let version = transaction.open_table(ABOUT)?.insert("version", VERSION)?.map(|version| version.value());
    match version {
        Some(version) if version > VERSION => return Err(StoreFailure::Newer),
        // Version 1 went by the date. The database's own time starts at 0, so each room gets a whole lifetime.
        Some(1) if !transaction.open_table(ROOMS)?.is_empty()? => {
            let mut rooms = transaction.open_table(ROOMS)?;
            for row in database.begin_read()?.open_table(ROOMS)?.iter()? {
                let (code, room) = row?;
                rooms.insert(code.value(), (LIFETIME, room.value().1))?;
            }
        }
        _ => {}
    }
    transaction.commit()?;
    Ok(database)
}

struct Writer {
    path: PathBuf,
    /// None after a failure, such as a full disk. It must then be opened again.
    database: Option<Database>,
    status: Arc<Status>,
    swept_to: String,
    log: fn(&str),
    /// The database's time when this server started.
    started_at: u64,
    uptime: Uptime,
}

impl Writer {
    fn work(&mut self, waiting: &mpsc::Receiver<Job>) {
        let mut stops = false;
        while !stops && let Ok(first) = waiting.recv() {
            let jobs: Vec<Job> = [first].into_iter().chain(waiting.try_iter()).collect();
            stops = jobs.iter().any(|job| matches!(job, Job::Stop));
            if let Err(error) = self.perform(jobs) {
                self.database = None;
                if !self.status.is_failing.swap(true, Ordering::Relaxed) {
                    (self.log)(&format!("the database failed, so no move is confirmed until it works again: {error}"));
                }
            }
        }
    }

    fn database(&mut self) -> Outcome<&Database> {
        let database = self.database.take().map_or_else(|| open_database(&self.path), Ok);
        Ok(self.database.insert(database.map_err(|failure| failure.to_string())?))
    }

    fn perform(&mut self, jobs: Vec<Job>) -> Outcome<()> {
        let (mut rows, mut replies, mut sweeps) = (Vec::new(), Vec::new(), false);
        // A player who has gone needs no answer.
        for job in jobs {
            match job {
                Job::Load(code, reply) => match self.read(code)?.as_deref().map(serde_json::from_str).transpose() {
                    Ok(row) => drop(reply.send(row)),
                    Err(_) => (self.log)("a room in the database cannot be read"),
                },
                Job::Save(code, row, reply) => {
                    rows.push((code, row));
                    replies.push(reply);
                }
                // A sweep also records the time.
                Job::Sweep | Job::Stop => sweeps = true,
            }
        }
        if sweeps || !rows.is_empty() {
            self.commit(&rows, sweeps)?;
        }
        for reply in replies {
            let _ = reply.send(());
        }
        Ok(())
    }

    fn read(&mut self, code: Code) -> Outcome<Option<String>> {
        let rooms = self.database()?.begin_read()?.open_table(ROOMS)?;
        Ok(rooms.get(code.to_string().as_str())?.map(|row| row.value().1.to_owned()))
    }

    fn commit(&mut self, rows: &[(Code, Option<Box<RoomOrClass>>)], sweeps: bool) -> Outcome<()> {
        let time = self.started_at.saturating_add((self.uptime)().as_secs());
        let now = i64::try_from(time)?;
        let transaction = self.database()?.begin_write()?;
        let mut rooms = transaction.open_table(ROOMS)?;
        for (code, row) in rows {
            let (code, expires) = (code.to_string(), now.saturating_add(LIFETIME));
            match row {
                Some(row) => rooms.insert(code.as_str(), (expires, serde_json::to_string(row)?.as_str()))?,
                None => rooms.remove(code.as_str())?,
            };
        }
        if sweeps {
            transaction.open_table(ABOUT)?.insert("time", time)?;
            let from = std::mem::take(&mut self.swept_to);
            let next = rooms.range(from.as_str()..)?.nth(ROWS_IN_A_SWEEP).transpose()?;
            self.swept_to = next.map(|(code, _)| code.value().to_owned()).unwrap_or_default();
            let end = if self.swept_to.is_empty() { "~" } else { self.swept_to.as_str() };
            rooms.retain_in(from.as_str()..end, |_, (expires, _)| expires > now)?;
        }
        let count = rooms.len()?;
        drop(rooms);
        transaction.commit()?;
        self.status.rooms.store(count, Ordering::Relaxed);
        self.status.is_failing.store(false, Ordering::Relaxed);
        Ok(())
    }
}
