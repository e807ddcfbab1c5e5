//! Files that the player takes away, or brings.

use std::fs::File;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::task::Waker;
use std::thread;

use tictactoe_text::t;

use super::store::read_start;
use tictactoe_ui::host::{Exported, FileFailure, Files};

pub struct Downloads {
    waker: Waker,
    /// The answer of the dialog that is open.
    choice: Option<Receiver<Option<PathBuf>>>,
    /// The file that the window was started with, as if it had been dropped.
    given: Option<Vec<u8>>,
    dropped: Receiver<PathBuf>,
}

impl Downloads {
    pub fn new(waker: Waker, given: Option<Vec<u8>>, dropped: Receiver<PathBuf>) -> Self {
        Self { waker, choice: None, given, dropped }
    }
}

fn folder() -> PathBuf {
    dirs::download_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir).unwrap_or_default()
}

fn failure(path: &Path, error: &io::Error) -> FileFailure {
    FileFailure::Failed { place: path.display().to_string(), cause: error.to_string() }
}

fn read(path: &Path) -> Result<Vec<u8>, FileFailure> {
    read_start(path).map_err(|error| failure(path, &error))
}

/// Numbers the name if it is taken, as a browser does.
fn write_new(wanted: &Path, text: &str) -> io::Result<PathBuf> {
    let stem = wanted.file_stem().unwrap_or_default();
    let ending = wanted.extension().unwrap_or_default();
    let numbered =
        (2..=u16::MAX).map(|n| wanted.with_file_name(format!("{}-{n}.{}", stem.display(), ending.display())));
    let mut options = File::options();
    // A save may hold names, and the secrets of the player's seats.
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true);
    for path in [wanted.to_owned()].into_iter().chain(numbered) {
        match options.open(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            file => return file?.write_all(text.as_bytes()).map(|()| path),
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

impl Files for Downloads {
    fn export(&mut self, name: &str, text: &str) -> Result<Exported, FileFailure> {
        let wanted = folder().join(name);
        let path = write_new(&wanted, text).map_err(|error| failure(&wanted, &error))?;
        Ok(Exported::To(path.display().to_string()))
    }

    fn choose(&mut self) {
        if self.choice.is_some() {
            return;
        }
        // macOS opens a dialog only from this thread. Another waits for the answer.
        let dialog = rfd::AsyncFileDialog::new().set_title(t!(import_save)).set_directory(folder()).pick_file();
        let ((answer, choice), waker) = (mpsc::channel(), self.waker.clone());
        let wait = move || {
            // The window may have closed meanwhile.
            let _ = answer.send(pollster::block_on(dialog).map(|file| file.path().to_owned()));
            waker.wake();
        };
        self.choice = thread::Builder::new().name("file dialog".into()).spawn(wait).ok().map(|_| choice);
    }

    fn take_chosen(&mut self) -> Option<Result<Vec<u8>, FileFailure>> {
        let path = self.choice.as_ref()?.try_recv().ok().inspect(|_| self.choice = None)?;
        Some(path.ok_or(FileFailure::NothingChosen).and_then(|path| read(&path)))
    }

    fn take_dropped(&mut self) -> Option<Result<Vec<u8>, FileFailure>> {
        let dropped = || self.dropped.try_iter().last().map(|path| read(&path));
        self.given.take().map(Ok).or_else(dropped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_export_never_replaces_an_earlier_one() {
        let folder = tempfile::tempdir().unwrap();
        let paths = ["first", "second"].map(|text| write_new(&folder.path().join("save.json"), text).unwrap());
        assert_eq!(paths, ["save.json", "save-2.json"].map(|name| folder.path().join(name)));
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&paths[0].metadata().unwrap()) & 0o777, 0o600);
        assert_eq!(paths.map(|path| std::fs::read_to_string(path).unwrap()), ["first", "second"]);
    }
}
