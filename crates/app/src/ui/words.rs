//! How the window words games, levels and the state of a round.

use tictactoe_core::coach::{count, number_word};
use tictactoe_core::engine::Level;
use tictactoe_core::rules::{Game, Mark, Outcome, Position};
use tictactoe_core::session::{Computer, Session};

/// A message from the core, with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

pub fn game_name(game: Game) -> String {
    match game {
        Game::CLASSIC => "Classic".into(),
        Game::MISERE => "Misère".into(),
        Game::FOUR_BY_FOUR => "4×4".into(),
        Game::FIVE_BY_FIVE => "5×5".into(),
        Game::GOMOKU => "Five in a row".into(),
        Game::Ultimate => "Ultimate".into(),
        Game::Grid(_) => game_rule(game),
    }
}

pub fn game_rule(game: Game) -> String {
    let shape = match game {
        Game::Grid(shape) => shape,
        Game::Ultimate => return "Win three small boards in a line".into(),
    };
    let length = number_word(shape.k().into());
    format!("{}×{}, {length} in a row{}", shape.width(), shape.height(), if game.is_misere() { " loses" } else { "" })
}

pub fn level_line(level: Level, game: Game) -> &'static str {
    match (level, game == Game::CLASSIC) {
        (Level::Easy, true) => "Easy plays any empty cell.",
        (Level::Medium, true) => "Medium wins and blocks, but often misses a trap.",
        (Level::Hard, true) => "Hard plays by good rules. A fork can still beat it.",
        (Level::Master, true) => "Master never loses, and sets traps.",
        (Level::Easy, false) => "Easy plays without a plan.",
        (Level::Medium, false) if game.is_misere() => "Medium makes no line that it can avoid.",
        (Level::Medium, false) => "Medium never misses a win or a block in one move.",
        (Level::Hard, false) => "Hard looks a few moves ahead.",
        (Level::Master, false) => "Master searches as deep as it can in a second.",
    }
}

/// "You", or the level, for a mark in a round against the computer.
pub fn seat(computer: Option<Computer>, mark: Mark) -> Option<&'static str> {
    computer.map(|computer| if computer.mark == mark { computer.level.name() } else { "You" })
}

/// Who starts, whose turn it is, or how the round ended.
pub fn headline(session: &Session) -> String {
    if let Some(outcome) = session.round().outcome() {
        return outcome.winner().map_or("A tie".into(), |winner| format!("{winner} wins"));
    }
    let (mark, starts) = (session.position().turn(), session.position().moves().is_empty());
    match (seat(session.computer(), mark), session.pending_reply(), starts) {
        (_, Some(level), true) => format!("{level} starts"),
        (_, Some(level), false) => format!("{level} is thinking"),
        (Some(_), None, true) => "You start".into(),
        (Some(_), None, false) => "Your turn".into(),
        (None, None, true) => format!("{mark} starts"),
        (None, None, false) => format!("{mark}’s turn"),
    }
}

/// What the player needs to know of the rules just now.
pub fn reminder(position: &Position) -> String {
    match (position.game(), position.confined_to()) {
        (Game::CLASSIC, _) => String::new(),
        (_, Some(region)) => format!("Play in the {} board", region.name()),
        (Game::Ultimate, None) => "Play in any outlined board".into(),
        (game, None) => game_rule(game),
    }
}

/// How a finished round came about.
pub fn ending(session: &Session, outcome: Outcome) -> String {
    let (round, position) = (session.round(), session.position());
    let Outcome::Won(winner) = outcome else { return "Nobody wins this round".into() };
    // The settings may have changed since.
    let computer = round.against().computer();
    let name = |mark: Mark| seat(computer, mark).map_or(mark.to_string(), String::from);
    let (champion, loser) = (name(winner), name(winner.other()));
    let moves = count(position.moves().len().div_ceil(2), "move");
    match seat(computer, winner) {
        _ if round.forfeited_by().is_some() => format!("{loser} forfeited"),
        _ if position.game().is_misere() => format!("{loser} made a line, so {} won", champion.replace("You", "you")),
        Some("You") => format!("You beat {loser} in {moves}"),
        _ => format!("{champion} won in {moves}"),
    }
}

/// The last move, for a screen reader.
pub fn last_move(position: &Position) -> String {
    let (Some(cell), mark) = (position.last_move(), position.turn().other()) else { return String::new() };
    let won = position.region_of(cell).filter(|&region| position.region_outcome(region) == Some(Outcome::Won(mark)));
    format!(
        "{mark} played {cell}{}. ",
        won.map_or(String::new(), |region| format!(" and won the {} board", region.name()))
    )
}
