//! `tictactoe play`: the game at a plain prompt, which suits a screen reader and a pipe.

mod entry;

use std::io::{self, IsTerminal};

use entry::Entry;
use tictactoe_core::coach;
use tictactoe_core::engine::{self, Level, Random};
use tictactoe_core::rules::{Game, Mark};
use tictactoe_core::session::{Action, Opponent, Session, Settings};

use super::lines::Lines;
use super::output::{self, print, say};
use super::records::Record;
use super::thinking::{self, DEFAULT_MILLISECONDS};
use super::{Failure, Result, arguments, board};

pub const EXAMPLES: &str = "\
At the prompt, type a cell such as b2, or undo, hint, forfeit, new, help or quit.

Examples:
  tictactoe play
  tictactoe play --friend
  tictactoe play ultimate --level hard --as o
  tictactoe play b2 a1 c3 --as o";

/// A person may get it wrong for ever. A pipe that does so this often in a row is not playing.
const MOST_WRONG_ENTRIES: u32 = 100;

#[derive(clap::Args, Default)]
pub struct Options {
    #[command(flatten)]
    record: Record,
    /// How well the computer plays [default: medium]
    #[arg(long, value_parser = arguments::level(), ignore_case = true)]
    level: Option<Level>,
    /// Two people take turns, with no computer
    #[arg(long, conflicts_with = "level")]
    friend: bool,
    /// Your mark against the computer. X starts, unless RECORD says o-first [default: x]
    #[arg(long = "as", value_name = "MARK", value_parser = arguments::mark(), ignore_case = true)]
    player: Option<Mark>,
    /// Make the same random choices on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(options: &Options) -> Result {
    let usual = Settings::default();
    let settings = Settings {
        opponent: if options.friend { Opponent::Friend } else { Opponent::Computer },
        level: options.level.unwrap_or(usual.level),
        player: options.player.unwrap_or(usual.player),
        ..usual
    };
    let session = Session::starting_from(&options.record.position()?, settings);
    let mut table = Table { session, random: thinking::random(options.seed) };
    say(table.greeting())?;
    table.carry_on()?;
    table.converse()?;
    say(output::scores(table.session.scores()))
}

struct Table {
    session: Session,
    random: Random,
}

impl Table {
    fn greeting(&self) -> String {
        let seats = match self.session.computer() {
            Some(computer) => format!("You are {}, against {}.", computer.mark.other(), computer.level),
            None => "X and O take turns.".into(),
        };
        format!(
            "Tic-Tac-Toe. {} {seats}\n{}, or help.",
            rules(self.session.game()),
            entry::how_to_move(self.session.game())
        )
    }

    /// Takes entries until the player quits or the input ends.
    fn converse(&mut self) -> Result {
        let is_typed = io::stdin().is_terminal();
        let mut lines = Lines::new(io::stdin().lock());
        let mut wrong_entries = 0;
        while is_typed || wrong_entries < MOST_WRONG_ENTRIES {
            print(self.prompt())?;
            let line = lines.read();
            // A terminal echoes the Enter that ends the prompt's line. Nothing else does.
            if !(is_typed && matches!(line, Ok(Some(_)))) {
                say("")?;
            }
            let Some(line) = line? else {
                return Ok(());
            };
            let obeyed = match Entry::parse(&String::from_utf8_lossy(&line), self.session.game()) {
                Ok(Entry::Quit) => return Ok(()),
                Ok(entry) => self.obey(entry),
                Err(advice) => Err(Failure::Refused(advice)),
            };
            wrong_entries = match obeyed {
                Err(Failure::Refused(advice)) => say(advice).map(|()| wrong_entries + 1)?,
                other => other.map(|()| 0)?,
            };
        }
        Err(Failure::Fatal(format!("{MOST_WRONG_ENTRIES} entries in a row were wrong, so this input is not a game")))
    }

    fn prompt(&self) -> String {
        match self.session.round().outcome() {
            Some(_) => "Type new, undo or quit: ".into(),
            None => format!("{}: ", board::turn(self.session.position())),
        }
    }

    fn obey(&mut self, entry: Entry) -> Result {
        let (turn, is_over) = (self.session.position().turn(), self.session.round().outcome().is_some());
        match entry {
            Entry::Move(cell) => {
                self.apply(Action::Play(cell), &format!("play {cell}"))?;
                say(format_args!("{turn} plays {cell}."))?;
            }
            Entry::Undo => {
                self.apply(Action::Undo, "undo")?;
                say("Undone.")?;
            }
            Entry::Forfeit(mark) => self.apply(Action::Forfeit(mark.unwrap_or(turn)), "forfeit")?,
            Entry::New if is_over => {
                self.apply(Action::NewRound, "start a new round")?;
                say(format_args!("New round. {} starts.", self.session.position().first()))?;
            }
            Entry::New => {
                self.apply(Action::ResetRound, "start again")?;
                say("The round starts again. Type undo to bring the board back.")?;
            }
            Entry::Hint if is_over => return Err(Failure::Refused("There is no hint: the round is over.".into())),
            Entry::Hint => return self.hint(),
            Entry::Help => return say(format_args!("{}\n{}", rules(self.session.game()), entry::help(&self.session))),
            Entry::Quit => return Ok(()),
        }
        self.carry_on()
    }

    fn apply(&mut self, action: Action, attempt: &str) -> Result {
        // Nothing here is saved, so rounds need no date.
        self.session.apply(action, 0).map_err(|refusal| Failure::Refused(format!("Cannot {attempt}: {refusal}.")))
    }

    fn hint(&self) -> Result {
        let advice = coach::advise(self.session.position(), &mut thinking::budget(DEFAULT_MILLISECONDS));
        say(format_args!("Hint: {}", advice.hint.as_ref().map_or("none was found in time.", |hint| &hint.sentence)))
    }

    /// Lets the computer move if it is due to, then shows how things stand.
    fn carry_on(&mut self) -> Result {
        if let Some(level) = self.session.pending_reply() {
            let (position, mut budget) = (self.session.position(), thinking::budget(DEFAULT_MILLISECONDS));
            let cell = engine::choose(position, level, &mut self.random, &mut budget).ok_or_else(Failure::game_over)?;
            say(format_args!("{} plays {cell}.", position.turn()))?;
            self.apply(Action::Reply { cell, revision: self.session.revision() }, "reply")?;
        }
        let round = self.session.round();
        say(format_args!("\n{}\n", board::draw(round.position())))?;
        let result = match round.forfeited_by() {
            Some(mark) => format!("{mark} forfeits, so {} wins.", mark.other()),
            None if round.outcome().is_some() => board::status(round.position()),
            None => return Ok(()),
        };
        say(format_args!("{result}\nRecord: {}\n{}", round.position(), output::scores(self.session.scores())))
    }
}

fn rules(game: Game) -> String {
    match game {
        Game::Grid(shape) => format!("{} in a row {}.", shape.k(), if game.is_misere() { "loses" } else { "wins" }),
        Game::Ultimate => "Win three small boards in a line.\n\
            The cell that you play sends the other side to the matching board.\n\
            A star marks each cell that can be played."
            .into(),
    }
}
