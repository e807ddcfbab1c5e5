//! The database: one row for each room, behind a thread that commits whatever is waiting as one group.

use std::error::Error;
use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

use redb::{Database, DatabaseError, ReadableDatabase, ReadableTable, ReadableTableMetadata, TableDefinition};
use tictactoe_core::room::{Cause, Code, Table};
use tokio::sync::oneshot;

const FILE: &str = "rooms.redb";
const VERSION: u64 = 1;
/// From a code to when the room expires, and its JSON.
const ROOMS: TableDefinition<&str, (i64, &str)> = TableDefinition::new("rooms");
const ABOUT: TableDefinition<&str, u64> = TableDefinition::new("about");

const CACHE_BYTES: usize = 8 * 1024 * 1024;
/// Rooms that have expired are looked for a few at a time, so that play is never held up.
const ROWS_IN_A_SWEEP: usize = 2000;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;
type Clock = Arc<dyn Fn() -> i64 + Send + Sync>;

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
    Load(Code, oneshot::Sender<Option<Table>>),
    Save(Code, Box<Table>, oneshot::Sender<()>),
    Sweep,
    Stop,
}

/// Dropping it finishes the jobs that are waiting, and closes the file.
pub struct Store {
    jobs: mpsc::Sender<Job>,
    count: Arc<AtomicU64>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    pub fn open(folder: &Path, log: fn(&str), clock: Clock) -> Result<Self, StoreFailure> {
        std::fs::create_dir_all(folder)?;
        let (path, count) = (folder.join(FILE), Arc::new(AtomicU64::new(0)));
        let database = Some(open_database(&path)?);
        let mut clerk = Clerk { path, database, count: Arc::clone(&count), swept_to: String::new(), log, clock };
        clerk.commit(&[], true).map_err(StoreFailure::Other)?;
        let (jobs, waiting) = mpsc::channel();
        let thread = thread::Builder::new().name("database".into()).spawn(move || clerk.work(&waiting))?;
        Ok(Self { jobs, count, thread: Some(thread) })
    }

    pub fn count(&self) -> u64 {
        self.count.load(Ordering::Relaxed)
    }

    pub async fn load(&self, code: Code) -> Result<Option<Table>, Cause> {
        self.ask(|reply| Job::Load(code, reply)).await
    }

    /// It is on disk when this returns.
    pub async fn save(&self, code: Code, table: &Table) -> Result<(), Cause> {
        self.ask(|reply| Job::Save(code, Box::new(table.clone()), reply)).await
    }

    async fn ask<T>(&self, job: impl FnOnce(oneshot::Sender<T>) -> Job) -> Result<T, Cause> {
        let (reply, answer) = oneshot::channel();
        self.jobs.send(job(reply)).map_err(|_| Cause::Storage)?;
        answer.await.map_err(|_| Cause::Storage)
    }

    pub fn sweep(&self) {
        // If the thread has gone, every player is hearing of it.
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
    if transaction.open_table(ABOUT)?.entry("version")?.or_insert(VERSION)?.value() > VERSION {
        return Err(StoreFailure::Newer);
    }
    transaction.commit()?;
    Ok(database)
}

struct Clerk {
    path: PathBuf,
    /// None after a failure, such as a full disk. It must then be opened again.
    database: Option<Database>,
    count: Arc<AtomicU64>,
    swept_to: String,
    log: fn(&str),
    clock: Clock,
}

impl Clerk {
    fn work(&mut self, waiting: &mpsc::Receiver<Job>) {
        let (mut stops, mut is_failing) = (false, false);
        while !stops && let Ok(first) = waiting.recv() {
            let jobs: Vec<Job> = [first].into_iter().chain(waiting.try_iter()).collect();
            stops = jobs.iter().any(|job| matches!(job, Job::Stop));
            let outcome = self.perform(jobs);
            if let Err(error) = &outcome {
                self.database = None;
                if !is_failing {
                    (self.log)(&format!("the database failed, so no move is confirmed until it works again: {error}"));
                }
            }
            is_failing = outcome.is_err();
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
                    Ok(table) => drop(reply.send(table)),
                    Err(_) => (self.log)("a room in the database cannot be read"),
                },
                Job::Save(code, table, reply) => {
                    rows.push((code, table));
                    replies.push(reply);
                }
                Job::Sweep => sweeps = true,
                Job::Stop => {}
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

    fn commit(&mut self, rows: &[(Code, Box<Table>)], sweeps: bool) -> Outcome<()> {
        let transaction = self.database()?.begin_write()?;
        let mut rooms = transaction.open_table(ROOMS)?;
        for (code, table) in rows {
            rooms.insert(code.to_string().as_str(), (table.expires, serde_json::to_string(table)?.as_str()))?;
        }
        if sweeps {
            let (from, now) = (std::mem::take(&mut self.swept_to), (self.clock)());
            let next = rooms.range(from.as_str()..)?.nth(ROWS_IN_A_SWEEP).transpose()?;
            self.swept_to = next.map(|(code, _)| code.value().to_owned()).unwrap_or_default();
            let end = if self.swept_to.is_empty() { "~" } else { self.swept_to.as_str() };
            rooms.retain_in(from.as_str()..end, |_, (expires, _)| expires > now)?;
        }
        let count = rooms.len()?;
        drop(rooms);
        transaction.commit()?;
        self.count.store(count, Ordering::Relaxed);
        Ok(())
    }
}
