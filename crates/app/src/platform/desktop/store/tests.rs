use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};

use tempfile::TempDir;
use tictactoe_core::save::MAX_SIZE;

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

    fn replace(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.writes.fetch_add(1, Ordering::Relaxed);
        self.check().and_then(|()| RealDisk.replace(path, contents))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check().and_then(|()| RealDisk.rename(from, to))
    }

    fn sweep(&self, path: &Path) {
        RealDisk.sweep(path);
    }
}

struct Folder {
    root: TempDir,
    disk: TestDisk,
}

struct Window {
    store: Store,
    loaded: Loaded,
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

    fn fail_with(&self, fault: Option<ErrorKind>) {
        *self.disk.fault.lock().unwrap() = fault;
    }

    fn open(&self) -> Window {
        let (wake, wakes) = mpsc::channel();
        let (store, loaded) = Store::open_on(self.disk.clone(), &self.path(), move || wake.send(()).unwrap());
        Window { store, loaded, wakes }
    }

    /// Opens a window, makes one change and closes it. Gives the notice, and why it was not saving.
    fn visit(&self, saved: Saved) -> (String, String) {
        let window = self.open();
        window.store.save(saved);
        (window.loaded.notice.clone().unwrap_or_default(), window.store.unsaved_because().unwrap_or_default())
    }
}

impl Window {
    fn next_state(&self) -> Option<String> {
        self.wakes.recv_timeout(Duration::from_secs(60)).unwrap();
        self.store.unsaved_because()
    }
}

fn game(number: u16) -> Saved {
    let mut saved = Saved::default();
    saved.preferences.window = Some([number, number]);
    saved
}

fn text(number: u16) -> String {
    game(number).to_text().unwrap()
}

#[test]
fn a_first_run_makes_the_folder_and_closing_writes_the_last_change() {
    let folder = Folder::new();
    assert_eq!(folder.open().loaded.saved, Saved::default());
    assert_eq!(folder.visit(game(1)), Default::default());
    assert_eq!(folder.open().loaded.saved, game(1));
    assert_eq!(folder.names(), ["save.json", "save.lock"]);
}

#[test]
fn changes_made_during_a_slow_write_neither_wait_nor_pile_up() {
    let folder = Folder::new();
    let window = folder.open();
    let stalled_disk = folder.disk.fault.lock().unwrap();
    (1..=1000).for_each(|number| window.store.save(game(number)));
    assert_eq!(window.store.unsaved_because(), None);
    drop(stalled_disk);
    drop(window);
    assert!(folder.disk.writes.load(Ordering::Relaxed) <= 2);
    assert_eq!(peek(&folder.path()), Some(game(1000)));
}

#[test]
fn only_our_own_temporary_files_are_swept() {
    let folder = Folder::holding(text(1));
    std::mem::forget(atomic_write_file::AtomicWriteFile::open(folder.file()).unwrap());
    fs::write(folder.path().join(".save.json.swp"), "an editor's").unwrap();
    assert_eq!(folder.names().len(), 3);
    folder.open();
    assert_eq!(folder.names(), [".save.json.swp", "save.json", "save.lock"]);
}

#[test]
fn a_second_window_sees_the_game_but_never_saves() {
    let folder = Folder::holding(text(1));
    let (first, second) = (folder.open(), folder.open());
    assert_eq!(second.loaded.saved, game(1));
    assert!(second.store.unsaved_because().unwrap().contains("another window"));
    first.store.save(game(2));
    drop(first);
    second.store.save(game(3));
    drop(second);
    assert_eq!(peek(&folder.path()), Some(game(2)));
    assert_eq!(folder.visit(game(4)), Default::default());
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let folder = Folder::holding("");
    let damaged: [&[u8]; 3] = [b"", &text(1).into_bytes()[..40], b"\xff\x00\x80"];
    for (contents, number) in damaged.iter().zip(1..) {
        fs::write(folder.file(), contents).unwrap();
        let (notice, unsaved) = folder.visit(game(number));
        assert!(notice.contains(folder.path().join(format!("save.damaged-{number}.json")).to_str().unwrap()));
        assert_eq!((unsaved.as_str(), peek(&folder.path())), ("", Some(game(number))));
    }
    for (contents, number) in damaged.iter().zip(1..) {
        assert_eq!(fs::read(folder.path().join(format!("save.damaged-{number}.json"))).unwrap(), *contents);
    }
}

#[test]
fn a_notice_quotes_little_of_a_damaged_file() {
    let folder = Folder::holding(text(1).replace("night", &"\\u001b[2J".repeat(9999)));
    let (notice, _) = folder.visit(game(2));
    assert!(notice.contains("damaged") && notice.len() < 400 && !notice.contains('\u{1b}'), "{notice}");
}

#[test]
fn a_damaged_file_that_cannot_be_moved_is_never_overwritten() {
    let folder = Folder::holding("{");
    folder.fail_with(Some(ErrorKind::PermissionDenied));
    let window = folder.open();
    assert!(window.loaded.notice.as_ref().unwrap().contains("left as it is"));
    assert!(window.store.unsaved_because().unwrap().contains("cannot be moved"));
    folder.fail_with(None);
    window.store.save(game(1));
    drop(window);
    assert_eq!(fs::read(folder.file()).unwrap(), b"{");
}

#[test]
fn what_cannot_be_read_is_left_alone() {
    let folder = Folder::new();
    fs::create_dir_all(folder.file()).unwrap();
    let (notice, unsaved) = folder.visit(game(1));
    assert!(notice.contains("it is not a file"), "{notice}");
    assert_eq!(unsaved, "the saved game cannot be read");
    assert!(folder.file().is_dir());
}

#[test]
fn a_newer_version_is_left_untouched() {
    let newer = r#"{"version": 2, "session": "something else"}"#;
    let folder = Folder::holding(newer);
    let (notice, unsaved) = folder.visit(game(1));
    assert!(notice.contains("newer version") && unsaved.contains("newer version"));
    assert_eq!(fs::read_to_string(folder.file()).unwrap(), newer);
}

#[test]
fn a_file_over_the_limit_is_moved_aside_and_one_at_the_limit_opens() {
    let mut padded = text(1).into_bytes();
    padded.resize(MAX_SIZE as usize, b' ');
    let folder = Folder::holding(padded);
    assert_eq!(peek(&folder.path()), Some(game(1)));
    File::options().write(true).open(folder.file()).unwrap().set_len(MAX_SIZE + 1).unwrap();
    assert!(folder.visit(game(2)).0.contains("larger than 16 MiB"));
    assert_eq!(fs::metadata(folder.path().join("save.damaged-1.json")).unwrap().len(), MAX_SIZE + 1);
}

#[test]
fn a_file_that_an_editor_saved_opens() {
    let folder = Folder::holding(format!("\u{feff}{}", text(1).replace('\n', "\r\n")));
    assert_eq!(folder.open().loaded.saved, game(1));
}

#[test]
fn a_read_only_folder_still_gives_its_game() {
    let folder = Folder::holding(text(1));
    folder.fail_with(Some(ErrorKind::ReadOnlyFilesystem));
    assert_eq!(folder.visit(game(2)), (String::new(), "the data folder is read-only".into()));
    assert_eq!(folder.open().loaded.saved, game(1));
}

#[test]
fn a_full_disk_keeps_the_old_game_and_catches_up_unasked() {
    let folder = Folder::holding(text(1));
    let window = folder.open();
    folder.fail_with(Some(ErrorKind::StorageFull));
    window.store.save(game(2));
    assert_eq!(window.next_state().unwrap(), "the disk is full");
    assert_eq!(peek(&folder.path()), Some(game(1)));
    folder.fail_with(None);
    assert_eq!(window.next_state(), None);
    assert_eq!(peek(&folder.path()), Some(game(2)));
}

#[test]
fn a_disk_that_was_full_from_the_start_recovers_too() {
    let folder = Folder::new();
    folder.fail_with(Some(ErrorKind::StorageFull));
    let window = folder.open();
    assert_eq!(window.store.unsaved_because().unwrap(), "the disk is full");
    folder.fail_with(None);
    window.store.save(game(1));
    assert_eq!(window.next_state(), None);
    assert_eq!(peek(&folder.path()), Some(game(1)));
}

#[test]
fn recovering_does_not_overwrite_what_another_window_saved_meanwhile() {
    let folder = Folder::holding(text(1));
    folder.fail_with(Some(ErrorKind::StorageFull));
    let window = folder.open();
    folder.fail_with(None);
    folder.visit(game(2));
    window.store.save(game(3));
    assert!(window.next_state().unwrap().contains("another window"));
    drop(window);
    assert_eq!(peek(&folder.path()), Some(game(2)));
}

#[test]
fn a_folder_deleted_during_play_is_made_again() {
    let folder = Folder::holding(text(1));
    let window = folder.open();
    fs::remove_dir_all(folder.path()).unwrap();
    window.store.save(game(2));
    drop(window);
    assert_eq!(peek(&folder.path()), Some(game(2)));
}

#[test]
fn with_nowhere_to_save_the_game_says_why() {
    let folder = Folder::holding("not a folder");
    let reason = |folder| Store::open(folder, || ()).0.unsaved_because().unwrap();
    assert_eq!(reason(Some(folder.file())), "a file is in the way of the data folder");
    assert_eq!(reason(None), "there is no home folder");
}

#[cfg(unix)]
#[test]
fn a_linked_file_stays_linked() {
    let folder = Folder::holding(text(1));
    let target = folder.root.path().join("synchronised.json");
    fs::rename(folder.file(), &target).unwrap();
    std::os::unix::fs::symlink(&target, folder.file()).unwrap();
    folder.visit(game(2));
    assert_eq!(fs::read_to_string(target).unwrap(), text(2));
}

#[test]
fn the_manuals_example_opens() {
    let manual = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/saving.md"));
    let example = manual.split("```").find_map(|block| block.strip_prefix("json")).unwrap();
    let session = Folder::holding(example).open().loaded.saved.session;
    assert_eq!(session.position().to_string(), "classic o-first b2 a1");
    assert!(session.round().can_redo());
}
