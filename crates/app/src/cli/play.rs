//! `tictactoe play`: the game at a plain prompt, which suits a screen reader and a pipe.

mod entry;
mod prompt;
mod room;
mod round;

use entry::Entry;
use prompt::{MOST_WRONG_ENTRIES, Prompt};
use tictactoe_core::coach;
use tictactoe_core::engine::{Level, Random, Skill, Strength};
use tictactoe_core::room::Address;
use tictactoe_core::rules::Mark;
use tictactoe_core::session::{Action, Author, Due, Name, Opponent, Session, Settings};
use tictactoe_core::task::Task;
use tictactoe_text::coach::Medium;
use tictactoe_text::{self as text, errors, games, t};

use super::failure::{Failure, Result};
use super::output::{self, say, tell};
use super::records::Record;
use super::thinking::{self, DEFAULT_MILLISECONDS};
use super::{board, review, values};

pub const EXAMPLES: &str = "\
At the prompt, type a cell such as b2, or undo, hint, review, level, forfeit, new, help or quit.

Examples:
  tictactoe play
  tictactoe play --friend
  tictactoe play ultimate --level hard --as o
  tictactoe play b2 a1 c3 --as o
  tictactoe play gomoku --invite https://example.org --name Ada
  tictactoe play --join 'https://example.org/#room=QK7M-RX4D'";

#[derive(clap::Args, Default)]
#[command(group = clap::ArgGroup::new("room").conflicts_with_all(["level", "friend", "seed"]))]
pub struct Options {
    #[command(flatten)]
    record: Record,
    /// How well the computer plays: a level, or a strength from 0 to 100 [default: medium]
    #[arg(long, value_parser = values::Skills::ANY, ignore_case = true)]
    level: Option<Skill>,
    /// Two people take turns, with no computer
    #[arg(long, conflicts_with = "level")]
    friend: bool,
    /// Your mark against the computer or in your room. X starts, unless RECORD says o-first [default: x]
    #[arg(long = "as", value_name = "MARK", value_parser = values::mark(), ignore_case = true)]
    player: Option<Mark>,
    /// Make the same random choices on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Open a room on this server, print its link, and wait for a friend
    #[arg(long, value_name = "SERVER", value_parser = values::address, group = "room")]
    invite: Option<Address>,
    /// Join a friend's room or a class, or come back to one
    #[arg(long, value_name = "LINK", group = "room", conflicts_with_all = ["words", "file", "player"])]
    join: Option<String>,
    /// Your name in a room or a class
    #[arg(long, requires = "room")]
    name: Option<String>,
}

pub fn run(options: &Options) -> Result {
    let usual = Settings::default();
    let name = Name::new(options.name.as_deref().unwrap_or_default());
    if let Some(server) = &options.invite {
        return room::invite(server, &options.record.position()?, options.player.unwrap_or(usual.player), name);
    }
    if let Some(link) = &options.join {
        return room::join(link, name);
    }
    let (level, fixed_strength) = level_and_strength(options.level.unwrap_or(Skill::Level(usual.level)));
    let settings = Settings {
        opponent: if options.friend { Opponent::Friend } else { Opponent::Computer },
        level,
        player: options.player.unwrap_or(usual.player),
        ..usual
    };
    let session = Session::starting_from(&options.record.position()?, settings);
    let mut game = LocalGame { session, fixed_strength, random: thinking::random(options.seed) };
    tell(game.greeting())?;
    game.reply_and_show()?;
    game.read_entries()?;
    if game.session.round().is_under_way() && !game.session.round().is_untouched() {
        tell(t!(play_come_back))?;
        say(game.command_to_resume())?;
    }
    say(game.scores())
}

/// A numeric strength is played as Auto with the strength fixed.
fn level_and_strength(skill: Skill) -> (Level, Option<Strength>) {
    match skill {
        Skill::Level(level) => (level, None),
        Skill::Strength(strength) => (Level::Auto, Some(strength)),
    }
}

struct LocalGame {
    session: Session,
    fixed_strength: Option<Strength>,
    random: Random,
}

impl LocalGame {
    fn greeting(&self) -> String {
        let (game, seats) = (self.session.game(), self.opponent());
        format!(
            "{}\n{}",
            t!(play_greeting, rules = games::rules_in_brief(game), seats),
            entry::how_to_move(self.session.position())
        )
    }

    /// Takes entries until the player quits or the input ends.
    fn read_entries(&mut self) -> Result {
        let (mut prompt, mut wrong_entries) = (Prompt::open(), 0);
        while prompt::is_typed() || wrong_entries < MOST_WRONG_ENTRIES {
            let Some(line) = prompt.ask(&(self.prompt() + " "))? else {
                return Ok(());
            };
            let result = match Entry::parse(&line, self.session.position(), self.session.round().outcome().is_some()) {
                Ok(Entry::Quit) => return Ok(()),
                Ok(entry) => self.perform_entry(entry),
                Err(advice) => Err(Failure::Refused(advice)),
            };
            wrong_entries = match result {
                Err(Failure::Refused(advice)) => tell(advice).map(|()| wrong_entries + 1)?,
                other => other.map(|()| 0)?,
            };
        }
        Err(Failure::Fatal(t!(play_not_a_game, count = MOST_WRONG_ENTRIES)))
    }

    /// Nothing is saved here, so a round goes on from its record.
    fn command_to_resume(&self) -> String {
        let (seats, record) = (self.session.seats(), self.session.position());
        let Some(level) = seats.computer() else { return format!("tictactoe play {record} --friend") };
        // Auto restarts in each run, so once its strength has changed, the command gives it as a number.
        let turned = Some(self.session.strength()).filter(|&it| level == Level::Auto && it != Strength::FIRST);
        let skill =
            self.fixed_strength.or(turned).map_or_else(|| format!("{level:?}"), |strength| strength.to_string());
        format!("tictactoe play {record} --level {skill} --as {}", seats.player).to_lowercase()
    }

    fn scores(&self) -> String {
        output::scores(self.session.scores(&self.session.players()))
    }

    fn prompt(&self) -> String {
        match self.session.round().outcome() {
            Some(_) => t!(play_prompt_over),
            None => t!(play_prompt, turn = board::turn(self.session.position())),
        }
    }

    fn perform_entry(&mut self, entry: Entry) -> Result {
        let turn = self.session.position().turn();
        let is_over = self.session.round().outcome().is_some();
        match entry {
            Entry::Move(cell) => {
                self.apply(Author::Here, Action::Play(cell))?;
                say(board::last_move(self.session.position()))?;
            }
            Entry::Undo => {
                self.apply(Author::Here, Action::Undo)?;
                say(t!(play_undone))?;
            }
            Entry::Forfeit(mark) => self.apply(Author::Here, Action::Forfeit(mark.unwrap_or(turn)))?,
            Entry::New if is_over => {
                self.apply(Author::Here, Action::NewRound)?;
                say(t!(play_new_round, mover = self.session.position().first()))?;
                if self.session.seats().computer() == Some(Level::Auto) {
                    tell(self.opponent())?;
                }
            }
            Entry::New => {
                self.apply(Author::Here, Action::ResetRound)?;
                tell(t!(play_round_reset))?;
            }
            Entry::Hint if is_over => return Err(Failure::Refused(t!(play_hint_over))),
            Entry::Hint => return self.hint(),
            Entry::Review => return self.review(),
            Entry::Level(level) => self.change_level(level)?,
            Entry::WhichLevel => return tell(self.opponent()),
            Entry::Help => {
                return tell(games::rules_in_brief(self.session.game())).and_then(|()| say(entry::help(&self.session)));
            }
            Entry::Quit => return Ok(()),
        }
        self.reply_and_show()
    }

    fn apply(&mut self, author: Author, action: Action) -> Result {
        // Nothing here is saved, so rounds need no date.
        self.session.apply(author, action, 0).map(drop).map_err(|refusal| Failure::Refused(errors::refusal(refusal)))
    }

    /// The action is refused if the round has had help already, which is fine.
    fn note_help(&mut self) {
        _ = self.session.apply(Author::Here, Action::TakeHint, 0);
    }

    fn hint(&mut self) -> Result {
        self.note_help();
        let advice = coach::advise(self.session.position(), &mut thinking::budget(DEFAULT_MILLISECONDS));
        tell(match advice.hint {
            Some(hint) => t!(hint_is, reason = text::coach::hint(&hint, self.session.game(), Medium::Terminal)),
            None => t!(play_hint_none),
        })
    }

    fn review(&mut self) -> Result {
        self.note_help();
        let (round, player) = (self.session.position(), self.session.round().player());
        say(review::notes(round, &review::review(round, Task::REVIEW_MILLISECONDS), player))
    }

    fn change_level(&mut self, skill: Skill) -> Result {
        let level;
        (level, self.fixed_strength) = level_and_strength(skill);
        self.apply(Author::Here, Action::HandOver(level))?;
        tell(self.opponent())
    }

    fn opponent(&self) -> String {
        let seats = self.session.coming_players().seats;
        let mark = seats.player;
        match (seats.computer(), self.fixed_strength) {
            (None, _) => t!(play_friends),
            (Some(_), Some(strength)) => t!(play_against_strength, mark, strength),
            (Some(Level::Auto), None) => t!(play_against_auto, mark, strength = self.session.coming_strength()),
            (Some(level), None) => t!(play_against, mark, level),
        }
    }

    /// Lets the computer move if it is due to, then shows how things stand.
    fn reply_and_show(&mut self) -> Result {
        if let Some(Due::Move(skill)) = self.session.due() {
            let position = self.session.position();
            let mut budget = thinking::budget(DEFAULT_MILLISECONDS);
            let skill = self.fixed_strength.map_or(skill, Skill::Strength);
            let cell = skill.choose(position, &mut self.random, &mut budget).ok_or_else(Failure::game_over)?;
            self.apply(Author::Computer { revision: self.session.revision() }, Action::Play(cell))?;
            say(board::last_move(self.session.position()))?;
        }
        round::show(self.session.position(), self.session.round().forfeited_by(), &self.scores())
    }
}
