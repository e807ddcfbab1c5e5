//! Kills a process that is saving through the real store, 200 times, and reports what was lost.
//!
//! `cargo bench --bench kills`

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};

use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use tictactoe::platform::store::ReadSave;
use tictactoe_core::engine::Random;
use tictactoe_core::save::Saved;
use tictactoe_core::session::{Action, Author, Opponent, Settings};
use tictactoe_ui::host::Store;

const KILLS: usize = 200;
/// Far faster than anyone plays, so that most kills land in or near a write.
const BETWEEN_CHANGES: Duration = Duration::from_millis(5);
/// Enough to fill History, which makes the file as large as classic rounds can.
const CHANGES_BEFOREHAND: u64 = 5000;
const AS_PLAYER: &str = "--play-in";

fn micros_now() -> u128 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros())
}

/// The window's width counts the changes made, and they follow from that count.
fn count(saved: &Saved) -> u16 {
    saved.preferences.window.map_or(0, |[width, _]| width)
}

fn change(saved: &mut Saved) {
    let number = count(saved) + 1;
    let position = saved.profile.session.position();
    let free = position.game().cells().filter(|&cell| position.after(cell).is_some());
    let action = free.choose(&mut Random::seed_from_u64(number.into())).map_or(Action::NewRound, Action::Play);
    saved.profile.session.apply(Author::Here, action, 0).expect("a legal action");
    saved.preferences.window = Some([number, 0]);
}

/// Prints the number and the time of each change, until it is killed.
fn play(folder: &Path) -> ! {
    let (mut store, mut saved) = ReadSave::from_folder(Some(folder.into())).open(|| ());
    loop {
        change(&mut saved);
        println!("{} {}", count(&saved), micros_now());
        store.save(saved.clone());
        thread::sleep(BETWEEN_CHANGES);
    }
}

/// Gives the age in milliseconds of the oldest change lost, and whether the kill interrupted a write.
fn kill_once(folder: &Path, expected: &mut Saved, delay: Duration) -> Result<(f64, bool), Box<dyn Error>> {
    let mut player = Command::new(env::current_exe()?).arg(AS_PLAYER).arg(folder).stdout(Stdio::piped()).spawn()?;
    let mut output = BufReader::new(player.stdout.take().ok_or("no pipe")?);
    output.fill_buf()?;
    thread::sleep(delay);
    player.kill()?;
    let killed = micros_now();
    player.wait()?;
    let was_writing = fs::read_dir(folder)?.count() > 2;

    let (mut store, loaded) = ReadSave::from_folder(Some(folder.into())).open(|| ());
    assert_eq!((store.next_notice(), store.unsaved()), (None, None));
    assert_eq!(fs::read_dir(folder)?.count(), 2, "only the game and the lock remain");
    while count(expected) < count(&loaded) {
        change(expected);
    }
    assert!(loaded.to_text() == expected.to_text(), "the game is exactly as it was after some change");

    for line in output.lines() {
        if let Some(made) = line?.strip_prefix(&format!("{} ", count(expected) + 1)) {
            return Ok((killed.saturating_sub(made.parse()?) as f64 / 1000.0, was_writing));
        }
    }
    Ok((0.0, was_writing))
}

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(folder) = env::args_os().skip_while(|argument| argument != AS_PLAYER).nth(1) {
        play(Path::new(&folder));
    }
    // The system's temporary folder may be in memory.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let mut saved = Saved::default();
    saved
        .apply(Author::Here, Action::Configure(Settings { opponent: Opponent::Friend, ..Settings::default() }), 0)
        .expect("any settings are allowed");
    (0..CHANGES_BEFOREHAND).for_each(|_| change(&mut saved));
    ReadSave::from_folder(Some(folder.path().into())).open(|| ()).0.save(saved.clone());

    let (mut random, mut losses, mut in_writes) = (Random::seed_from_u64(1), Vec::new(), 0);
    for _ in 0..KILLS {
        let delay = Duration::from_micros(random.random_range(0..400_000));
        let (lost, was_writing) = kill_once(folder.path(), &mut saved, delay)?;
        losses.push(lost);
        in_writes += usize::from(was_writing);
    }
    losses.sort_by(f64::total_cmp);
    let size = saved.to_text().len() / 1000;
    println!("{KILLS} kills, {in_writes} of them during a write: the {size} kB game reopened whole each time");
    let [median, high, worst] = [KILLS / 2, KILLS * 95 / 100, KILLS - 1].map(|rank| losses[rank]);
    println!("changes lost: median {median:.0} ms, 95th percentile {high:.0} ms, worst {worst:.0} ms");
    Ok(())
}
