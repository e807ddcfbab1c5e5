//! The commands' names and help, which are English in every language. The manual page and the shell completions are made from this too.

use std::ffi::OsString;
use std::path::Path;

use clap::{CommandFactory, Parser, Subcommand};
use tictactoe_core::save::LanguageTag;

use super::output::without_controls;
use super::values::language_tag;
use super::{analyse, r#match, r#move, play, review, serve, solve, window};

const OVERVIEW: &str = "\
With no command, it opens the window.

Records:
  A record is a game on one line: [GAME] [o-first] [MOVE...]
  GAME is classic (the default), four, vanishing, gomoku, ultimate, or WxHkK
  such as 5x5k4: W columns, H rows, K in a row. With -misere after a grid, a
  line loses. With -exact, a line longer than K does not win.
  A MOVE is a cell, and a1 is bottom left. In four it may be a column: d, or 4.
  A link, a board such as XO.|.X.|..O, or digits such as 5 1 9 will do too,
  and --file PATH reads any of these, or a PSQ, SGF, PlayOK or UPGN file.

Examples:
  tictactoe play --level hard        play in the terminal
  tictactoe move b2 a1 c3            ask for O's best move
  tictactoe analyse b2               see what every reply leads to
  tictactoe solve 5x5k4              prove who wins
  tictactoe review b2 b1 a1 c3 a3    find the move that lost
  tictactoe match --x hard --o easy  play 100 rounds between two levels

Exit status:
  0 done, 1 bad record or failure, 2 bad usage";

const GOMOCUP_EXAMPLES: &str = "\
A copy of the executable whose name starts with pbrain- does the same with no arguments.

Examples:
  printf 'START 15\\nTURN 7,7\\nEND\\n' | tictactoe gomocup";

#[derive(Parser)]
#[command(name = "tictactoe", bin_name = "tictactoe", version, about, after_help = OVERVIEW)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The language of its sentences, such as es or pt-BR [default: the system's for the window and for play on a terminal, and otherwise English]
    #[arg(long, global = true, display_order = 100, value_name = "TAG", value_parser = language_tag)]
    pub language: Option<LanguageTag>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open the window with a game, a room, a class or a lesson
    #[command(after_help = window::EXAMPLES)]
    Open(window::Options),
    /// Play in the terminal
    #[command(after_help = play::EXAMPLES)]
    Play(play::Options),
    /// Print the computer's move
    #[command(after_help = r#move::EXAMPLES)]
    Move(r#move::Options),
    /// Show what each move leads to, and which is best
    #[command(visible_alias = "analyze", after_help = analyse::EXAMPLES)]
    Analyse(analyse::Options),
    /// Prove a win, tie or loss for the player to move
    #[command(after_help = solve::EXAMPLES)]
    Solve(solve::Options),
    /// Comment on each move of a game, and flag the mistakes
    #[command(after_help = review::EXAMPLES)]
    Review(review::Options),
    /// Play two levels against each other
    #[command(after_help = r#match::EXAMPLES)]
    Match(r#match::Options),
    /// Serve the site, and rooms for friends on other devices
    #[command(after_help = serve::EXAMPLES)]
    Serve(serve::Options),
    /// Be a five-in-a-row engine for a Gomocup (Piskvork) match manager
    #[command(after_help = GOMOCUP_EXAMPLES)]
    Gomocup,
}

pub fn definition() -> clap::Command {
    Arguments::command()
}

pub fn read() -> Result<Arguments, clap::Error> {
    let as_engine = || is_named_as_engine().then_some(Command::Gomocup);
    let mut given: Vec<OsString> = std::env::args_os().collect();
    // This is how Explorer passes a file that was dropped on the game's icon.
    if cfg!(windows) && matches!(&given[..], [_, only] if Path::new(only).is_absolute()) {
        given.splice(1..1, ["open", "--file"].map(OsString::from));
    }
    Arguments::try_parse_from(&given).map(|it| Arguments { command: it.command.or_else(as_engine), ..it }).map_err(
        |error| {
            // clap quotes a bad argument as it stands, so the message is made again from harmless copies.
            let harmless = given.iter().map(|argument| without_controls(&argument.to_string_lossy()));
            Arguments::try_parse_from(harmless).err().unwrap_or(error)
        },
    )
}

/// Match managers start an engine with no arguments, and know the protocol by this prefix.
fn is_named_as_engine() -> bool {
    let path = std::env::args_os().next().unwrap_or_default();
    Path::new(&path).file_name().is_some_and(|name| name.to_string_lossy().to_lowercase().starts_with("pbrain-"))
}
