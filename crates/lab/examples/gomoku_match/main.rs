//! Plays our Gomocup engine against another on 15×15, with c-gomoku-cli as the manager.
//!
//! `cargo run --release --example gomoku_match -- MANAGER PEER OURS OPENINGS [GAMES [MS [PEER_MS]]]`
//!
//! The first three are absolute paths; OURS may be `"/path/to/tictactoe gomocup"`. OPENINGS is a file with a record on
//! each line, or a folder of a tournament's PSQ games. Each opening is played from both sides, in turn.

mod openings;
mod results;

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use openings::Openings;

const NAMES: [&str; 2] = ["ours", "peer"];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [manager, peer, ours, openings, numbers @ ..] = &arguments[..] else {
        return Err("usage: gomoku_match MANAGER PEER OURS OPENINGS [GAMES [MS [PEER_MS]]]".into());
    };
    let number = |index: usize, default: u32| numbers.get(index).map_or(Ok(default), |text| text.parse());
    let (games, millis) = (number(0, 100)?.next_multiple_of(2), number(1, 200)?);
    let openings = Openings::read(Path::new(openings)).map_err(|error| format!("{openings}: {error}"))?;
    let folder = tempfile::Builder::new().prefix("gomoku_match").tempdir()?.keep();
    println!("The {} openings and the games go to {}", openings.lines.len(), folder.display());
    fs::write(folder.join("openings.txt"), openings.lines.concat())?;
    fs::write(folder.join("games.sgf"), "")?;

    let mut command = Command::new(manager);
    for ((name, engine), millis) in NAMES.iter().zip([ours, peer]).zip([millis, number(2, millis)?]) {
        let seconds = f64::from(millis) / 1000.0;
        command.args(["-engine", &format!("name={name}"), &format!("cmd={engine}"), &format!("tc=0/{seconds}")]);
    }
    command.args(["-rule", openings.rule, "-boardsize", "15", "-repeat", "-games", &games.to_string()]);
    command.args(["-openings", "file=openings.txt", "type=pos", "-sgf", "games.sgf"]);
    let status = command.current_dir(&folder).status()?;
    let played = results::read(&fs::read_to_string(folder.join("games.sgf"))?);
    if !status.success() || played.len() != games as usize {
        return Err(format!("the manager stopped after {} games", played.len()).into());
    }
    results::report(&played);
    Ok(())
}
