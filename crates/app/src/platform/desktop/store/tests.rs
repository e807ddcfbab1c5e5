use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};

use tempfile::TempDir;
use tictactoe_core::rules::Cell;
use tictactoe_core::save;
use tictactoe_core::save::{Damage, LeftOut, MAX_SIZE};
use tictactoe_core::session::{Action, Author};

use super::*;

/// The real disk until it is told to fail. Permissions would not do, since they do not bind root.
#[derive(Clone, Default)]
struct TestDisk {
    fault: Arc<Mutex<Option<ErrorKind>>>,
    writes: Arc<AtomicUsize>,
}

impl TestDisk {
    fn check(&self) -> io::Result<()> {
        self.fault.lock().unwrap().map_or(Ok(()), |kind| Err(kind.into()))
    }
}

impl Disk for TestDisk {
    fn open_lock(&self, path: &Path) -> io::Result<File> {
        self.check().and_then(|()| RealDisk.open_lock(path))
    }

    fn write(&self, path: &Path, contents: &mut dyn io::Read) -> io::Result<()> {
        self.writes.fetch_add(1, Ordering::Relaxed);
        self.check().and_then(|()| RealDisk.write(path, contents))
    }
}

struct Folder {
    root: TempDir,
    disk: TestDisk,
}

struct Window {
    store: FolderStore,
    saved: Saved,
    wakes: Receiver<()>,
}

impl Folder {
    fn new() -> Self {
        Self { root: TempDir::new().unwrap(), disk: TestDisk::default() }
    }

    fn holding(contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        fs::create_dir_all(folder.path()).unwrap();
        fs::write(folder.file(), contents).unwrap();
        folder
    }

    fn path(&self) -> PathBuf {
        self.root.path().join("données de jeu").join("tictactoe")
    }

    fn file(&self) -> PathBuf {
        self.path().join("save.json")
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    fn copy(&self, name: &str) -> String {
        self.path().join(format!("save.{name}.json")).display().to_string()
    }

    fn fail_with(&self, fault: Option<ErrorKind>) {
        *self.disk.fault.lock().unwrap() = fault;
    }

    fn open(&self) -> Window {
        let (wake, wakes) = mpsc::channel();
        let (store, saved) =
            ReadSave::on_disk(self.disk.clone(), &self.path()).open(move || wake.send(()).unwrap_or(()));
        Window { store, saved, wakes }
    }

    /// Opens a window, makes one change and closes it. Gives the notice, and why it was not saving.
    fn visit(&self, saved: Saved) -> (Option<SaveNotice>, Option<Unsaved>) {
        let mut window = self.open();
        let found = (window.store.next_notice(), window.store.unsaved());
        window.store.save(saved);
        found
    }
}

impl Window {
    /// Waits for news, and gives why it is then not saving.
    fn next_state(&self) -> Option<Unsaved> {
        self.wakes.recv_timeout(Duration::from_secs(60)).unwrap();
        self.store.unsaved()
    }

    fn wait_until_saving(&self) {
        while self.next_state().is_some() {}
    }
}

fn moved(cell: &str) -> Saved {
    let mut saved = Saved::default();
    saved.profile.session.apply(Author::Here, Action::Play(Cell::parse(cell).unwrap()), 0).unwrap();
    saved
}

/// A game with one move in it, as a restart would find it.
fn played(cell: &str) -> Saved {
    save::open(moved(cell).to_text().as_bytes()).unwrap().saved
}

fn contents(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn game(number: u16) -> Saved {
    let mut saved = Saved::default();
    saved.preferences.window = Some([number, number]);
    saved
}

fn text(number: u16) -> String {
    game(number).to_text()
}

#[test]
fn a_first_run_makes_the_folder_and_closing_writes_the_last_change() {
    let folder = Folder::new();
    assert_eq!(folder.open().saved, Saved::default());
    assert_eq!(folder.visit(game(1)), Default::default());
    assert_eq!(folder.open().saved, game(1));
    assert_eq!(folder.names(), ["save.json", "save.lock"]);
}

#[test]
fn changes_made_during_a_slow_write_neither_wait_nor_pile_up() {
    let folder = Folder::new();
    let mut window = folder.open();
    let stalled_disk = folder.disk.fault.lock().unwrap();
    (1..=1000).for_each(|number| window.store.save(game(number)));
    assert_eq!(window.store.unsaved(), None);
    drop(stalled_disk);
    drop(window);
    assert!(folder.disk.writes.load(Ordering::Relaxed) <= 2);
    assert_eq!(peek(&folder.path()), Some(game(1000)));
}

#[test]
fn only_our_own_temporary_files_are_swept() {
    let folder = Folder::holding(text(1));
    // What a killed game leaves: the library's own name, on a file that nobody has open.
    let unfinished = atomic_write_file::AtomicWriteFile::open(folder.file()).unwrap();
    let name = folder.names().remove(0);
    drop(unfinished);
    fs::write(folder.path().join(name), "{").unwrap();
    fs::write(folder.path().join(".save.json.swp"), "an editor's").unwrap();
    assert_eq!(folder.names().len(), 3);
    folder.open();
    assert_eq!(folder.names(), [".save.json.swp", "save.json", "save.lock"]);
}

#[test]
fn a_second_window_follows_the_first_and_saves_once_that_has_closed() {
    let folder = Folder::holding(text(1));
    let (mut first, mut second) = (folder.open(), folder.open());
    assert_eq!((&second.saved, second.store.unsaved()), (&game(1), Some(Unsaved::OtherWindow)));
    // Pressing Play is not yet playing.
    second.saved.profile.session.apply(Author::Here, Action::ReturnToScored, 0).unwrap();
    second.store.save(second.saved.clone());
    first.store.save(moved("b2"));
    drop(first);
    second.wait_until_saving();
    assert_eq!(second.store.take_incoming(), Some(played("b2")));
    second.store.save(moved("c3"));
    drop(second);
    assert_eq!((peek(&folder.path()), folder.names().len()), (Some(played("c3")), 2));
}

#[test]
fn if_both_windows_were_played_in_both_games_are_kept() {
    let folder = Folder::holding(text(1));
    let (mut first, mut second) = (folder.open(), folder.open());
    second.store.save(moved("c3"));
    first.store.save(moved("b2"));
    drop(first);
    second.wait_until_saving();
    assert_eq!(second.store.next_notice(), Some(SaveNotice::ChangedOutside(folder.copy("outside-1"))));
    assert_eq!(
        [folder.file().display().to_string(), folder.copy("outside-1")].map(contents),
        ["c3", "b2"].map(|cell| played(cell).to_text())
    );
}

#[test]
fn play_that_could_not_be_saved_is_kept_on_closing() {
    let folder = Folder::holding(text(1));
    let _first = folder.open();
    folder.visit(game(2));
    assert_eq!(folder.names().len(), 2, "nothing was played");
    folder.visit(moved("b2"));
    assert_eq!((peek(&folder.path()), contents(folder.copy("unsaved-1"))), (Some(game(1)), played("b2").to_text()));
}

#[test]
fn a_move_made_before_an_incoming_is_shown_keeps_both() {
    let folder = Folder::holding(text(1));
    let (mut first, mut second) = (folder.open(), folder.open());
    first.store.save(moved("b2"));
    drop(first);
    second.wait_until_saving();
    second.store.save(moved("c3"));
    assert_eq!(second.store.take_incoming(), None);
    drop(second);
    assert_eq!(
        (peek(&folder.path()), contents(folder.copy("outside-1"))),
        (Some(played("c3")), played("b2").to_text())
    );
}

#[test]
fn a_change_from_outside_is_kept_beside_the_next_save() {
    let folder = Folder::holding(text(1));
    let mut window = folder.open();
    fs::write(folder.file(), text(7)).unwrap();
    window.store.save(game(2));
    assert_eq!(window.next_state(), None);
    assert_eq!(window.store.next_notice(), Some(SaveNotice::ChangedOutside(folder.copy("outside-1"))));
    assert_eq!((peek(&folder.path()), contents(folder.copy("outside-1"))), (Some(game(2)), text(7)));
}

#[test]
fn a_version_one_save_is_kept_once_as_it_was() {
    let original = include_str!("../../../../../core/tests/fixtures/save-v1-finished.json");
    let folder = Folder::holding(original);
    for _ in 0..2 {
        fs::write(folder.file(), original).unwrap();
        let saved = folder.open().saved;
        assert_eq!((contents(folder.file()), saved.profile.session.history().rounds().len()), (saved.to_text(), 4));
        assert_eq!(folder.visit(saved), (None, None));
        assert_eq!(folder.names(), ["save.json", "save.lock", "save.v1.json"]);
    }
    assert_eq!(contents(folder.copy("v1")), original);
    #[cfg(unix)]
    for file in [folder.file(), folder.copy("v1").into()] {
        assert_eq!(
            std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o777,
            0o600,
            "it may hold secrets"
        );
    }
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let folder = Folder::holding("");
    let damaged: [(&[u8], _); 3] =
        [(b"", Damage::NotASave), (&text(1).into_bytes()[..40], Damage::CutShort), (b"\xff\x00\x80", Damage::NotText)];
    for ((bytes, damage), number) in damaged.iter().zip(1..) {
        fs::write(folder.file(), bytes).unwrap();
        let notice = SaveNotice::Damaged(*damage, Some(folder.copy(&format!("damaged-{number}"))));
        assert_eq!((folder.visit(game(number)), peek(&folder.path())), ((Some(notice), None), Some(game(number))));
    }
    for ((bytes, _), number) in damaged.iter().zip(1..) {
        assert_eq!(fs::read(folder.copy(&format!("damaged-{number}"))).unwrap(), *bytes);
    }
}

#[test]
fn a_file_with_one_bad_part_opens_and_is_kept_as_found_and_the_player_is_told_once() {
    let found = played("b2").to_text().replace("night", "NIGHT");
    let folder = Folder::holding(&found);
    let mut window = folder.open();
    let notice = SaveNotice::PartlyRead(vec![LeftOut::Theme], Some(folder.copy("damaged-1")));
    assert_eq!((window.store.next_notice(), &window.saved), (Some(notice), &played("b2")));
    drop(window);
    assert_eq!((folder.visit(game(1)), contents(folder.copy("damaged-1"))), ((None, None), found));
}

#[test]
fn a_damaged_file_is_not_replaced_until_it_can_be_copied() {
    let folder = Folder::holding("{");
    folder.fail_with(Some(ErrorKind::PermissionDenied));
    let untouched = Some(SaveNotice::Damaged(Damage::CutShort, None));
    assert_eq!((folder.visit(game(1)), contents(folder.file())), ((untouched, Some(Unsaved::ReadOnly)), "{".into()));
    let mut window = folder.open();
    folder.fail_with(None);
    window.store.save(game(1));
    drop(window);
    assert_eq!((peek(&folder.path()), contents(folder.copy("damaged-1"))), (Some(game(1)), "{".into()));
}

#[test]
fn what_cannot_be_read_is_left_alone() {
    let folder = Folder::new();
    fs::create_dir_all(folder.file()).unwrap();
    assert_eq!(folder.visit(game(1)), (Some(SaveNotice::Unreadable), Some(Unsaved::Unreadable)));
    assert!(folder.file().is_dir());
}

#[test]
fn a_newer_version_is_left_untouched_whenever_it_comes() {
    let newer = r#"{"version": 4, "session": "something else"}"#;
    let folder = Folder::new();
    let mut window = folder.open();
    fs::write(folder.file(), newer).unwrap();
    window.store.save(moved("b2"));
    assert_eq!((window.next_state(), window.store.next_notice()), (Some(Unsaved::Newer), Some(SaveNotice::Newer)));
    drop(window);
    assert_eq!(folder.visit(game(1)), (Some(SaveNotice::Newer), Some(Unsaved::Newer)));
    assert_eq!(contents(folder.file()), newer);
}

#[test]
fn a_file_over_the_limit_is_kept_whole_and_one_at_the_limit_opens() {
    let mut padded = text(1).into_bytes();
    padded.resize(MAX_SIZE as usize, b' ');
    let folder = Folder::holding(padded);
    assert_eq!(peek(&folder.path()), Some(game(1)));
    File::options().write(true).open(folder.file()).unwrap().set_len(MAX_SIZE + 9).unwrap();
    assert_eq!(folder.visit(game(2)).0, Some(SaveNotice::Damaged(Damage::TooLarge, Some(folder.copy("damaged-1")))));
    assert_eq!(fs::metadata(folder.copy("damaged-1")).unwrap().len(), MAX_SIZE + 9);
}

#[test]
fn a_file_that_an_editor_saved_opens() {
    let folder = Folder::holding(format!("\u{feff}{}", text(1).replace('\n', "\r\n")));
    assert_eq!(folder.open().saved, game(1));
}

#[test]
fn a_read_only_folder_still_gives_its_game() {
    let folder = Folder::holding(text(1));
    folder.fail_with(Some(ErrorKind::ReadOnlyFilesystem));
    assert_eq!(folder.visit(game(2)), (None, Some(Unsaved::ReadOnly)));
    assert_eq!(folder.open().saved, game(1));
}

#[test]
fn a_full_disk_keeps_the_old_game_and_catches_up_unasked() {
    let folder = Folder::holding(text(1));
    let mut window = folder.open();
    folder.fail_with(Some(ErrorKind::StorageFull));
    window.store.save(game(2));
    assert_eq!(window.next_state(), Some(Unsaved::DiskFull));
    assert_eq!(peek(&folder.path()), Some(game(1)));
    folder.fail_with(None);
    assert_eq!(window.next_state(), None);
    assert_eq!(peek(&folder.path()), Some(game(2)));
}

#[test]
fn a_disk_that_was_full_from_the_start_recovers_too() {
    let folder = Folder::new();
    folder.fail_with(Some(ErrorKind::StorageFull));
    let mut window = folder.open();
    assert_eq!(window.store.unsaved(), Some(Unsaved::DiskFull));
    window.store.save(game(1));
    folder.fail_with(None);
    assert_eq!(window.next_state(), None);
    assert_eq!(peek(&folder.path()), Some(game(1)));
}

#[test]
fn recovering_keeps_what_another_window_saved_meanwhile() {
    let folder = Folder::holding(text(1));
    let stalled = Folder::new();
    stalled.fail_with(Some(ErrorKind::StorageFull));
    let (mut store, _) = ReadSave::on_disk(stalled.disk.clone(), &folder.path()).open(|| ());
    store.save(moved("c3"));
    folder.visit(moved("b2"));
    stalled.fail_with(None);
    drop(store);
    assert_eq!(
        (peek(&folder.path()), contents(folder.copy("outside-1"))),
        (Some(played("c3")), played("b2").to_text())
    );
}

// Not every Windows lets a folder go while a file in it is open.
#[cfg(unix)]
#[test]
fn a_folder_deleted_during_play_is_made_again() {
    let folder = Folder::holding(text(1));
    let mut window = folder.open();
    fs::remove_dir_all(folder.path()).unwrap();
    window.store.save(game(2));
    drop(window);
    assert_eq!(peek(&folder.path()), Some(game(2)));
}

#[test]
fn with_nowhere_to_save_the_game_says_why() {
    let folder = Folder::holding("not a folder");
    let reason = |folder| ReadSave::from_folder(folder).open(|| ()).0.unsaved().unwrap();
    assert_eq!(reason(Some(folder.file())), Unsaved::FileInTheWay);
    assert_eq!(reason(None), Unsaved::NoDataFolder);
}

#[cfg(unix)]
mod links_and_pipes;

#[test]
fn the_manuals_example_opens() {
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference/save-format.md"));
    let example = manual.split("```").find_map(|block| block.strip_prefix("json")).unwrap();
    let session = Folder::holding(example).open().saved.profile.session;
    assert_eq!(session.position().to_string(), "classic o-first b2 a1");
    assert!(session.round().can_redo());
}

/// What can be read of the game saved in a folder.
fn peek(folder: &Path) -> Option<Saved> {
    Some(save::open(&read_start(&folder.join(file::SAVE)).ok()?).ok()?.saved)
}
