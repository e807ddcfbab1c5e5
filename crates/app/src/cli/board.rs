//! A position as plain text. Colour only repeats what the characters and the words say.

use anstyle::{AnsiColor, Effects, Style};
use textwrap::core::display_width;
use tictactoe_core::rules::{Cell, Mark, Outcome, Position};
use tictactoe_text::{games, list, sentences, t};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();

/// What stands in one cell.
pub type Label = (String, Style);

pub fn draw(position: &Position) -> String {
    draw_with(position, |_| (if position.has_regions() { "*" } else { "." }.into(), Style::new()))
}

/// The board with its coordinates, and a label on each cell that can be played.
pub fn draw_with(position: &Position, label: impl Fn(Cell) -> Label) -> String {
    let game = position.game();
    let lines = position.lines();
    let is_in_line = |cell| lines.iter().any(|line| line.cells().contains(&cell));
    let contents = |cell| match position.mark_at(cell) {
        Some(mark) if is_in_line(cell) => (mark.to_string(), ink(mark).invert()),
        Some(mark) if position.last_move() == Some(cell) => (mark.to_string(), ink(mark).underline()),
        Some(mark) if position.vanishing_mark(mark) == Some(cell) => {
            (mark.to_string().to_lowercase(), ink(mark).effects(Effects::DIMMED))
        }
        Some(mark) => (mark.to_string(), ink(mark)),
        None if position.check(cell).is_ok() => label(cell),
        None => (".".into(), Style::new()),
    };
    let labels: Vec<Label> = game.cells().map(contents).collect();
    let width = labels.iter().map(|(text, _)| display_width(text)).max().unwrap_or(1);
    let starts_board = |index: u8| game.layout().is_divided_at(index);
    let row_of = |margin: &str, divider: &str, label: &dyn Fn(u8) -> Label| {
        let mut row = format!("{margin:>2} ");
        for col in 0..game.width() {
            let (text, style) = label(col);
            let divider = if starts_board(col) { divider } else { "" };
            let gap = if width > 1 { "  " } else { " " };
            let spare = width - display_width(&text);
            let (left, right) = (spare / 2, spare.div_ceil(2));
            row += &format!("{divider}{gap}{:left$}{style}{text}{style:#}{:right$}", "", "");
        }
        row.trim_end().to_owned()
    };

    let mut rows = vec![row_of("", "  ", &|col| (Cell::new(col, 0).letter().into(), Style::new()))];
    for row in (0..game.height()).rev() {
        rows.push(row_of(&(row + 1).to_string(), " |", &|col| labels[game.index(Cell::new(col, row))].clone()));
        if starts_board(row) {
            rows.push("    ------+-------+------".into());
        }
    }
    rows.extend(closed_boards(position));
    rows.join("\n")
}

fn ink(mark: Mark) -> Style {
    let colour = match mark {
        Mark::X => AnsiColor::BrightBlue,
        Mark::O => AnsiColor::BrightMagenta,
    };
    colour.on_default().bold()
}

/// A line for each kind of closed board in Ultimate.
fn closed_boards(position: &Position) -> impl Iterator<Item = String> {
    [Outcome::Won(Mark::X), Outcome::Won(Mark::O), Outcome::Tie].into_iter().filter_map(|outcome| {
        let closed = position.regions().filter(|&region| position.region_outcome(region) == Some(outcome));
        let boards = list(closed.map(games::small_board));
        (!boards.is_empty()).then(|| match outcome {
            Outcome::Won(mark) => t!(boards_won, mark, boards),
            Outcome::Tie => t!(boards_full, boards),
        })
    })
}

pub fn last_move(position: &Position) -> String {
    let played = position.last_move().map(|cell| t!(play_moved, mover = position.turn().other(), cell));
    let too_long = position.last_move().and_then(|cell| games::too_long(position, cell));
    sentences([played, games::vanished(position), too_long.map(|words| t!(spoken_sentence, words))])
}

/// Whose turn it is and where, or how the game ended.
pub fn status(position: &Position) -> String {
    match position.outcome() {
        None => t!(spoken_sentence, words = turn(position)),
        Some(Outcome::Tie) if position.just_freed().is_some() => {
            t!(status_out_of_moves, moves = position.moves().len())
        }
        Some(Outcome::Tie) => t!(status_tie),
        Some(Outcome::Won(winner)) if position.has_regions() => t!(status_won_boards, winner),
        Some(Outcome::Won(winner)) => {
            let lines = position.lines().into_iter().map(|line| line.ends()).enumerate();
            sentences(lines.map(|(index, (from, to))| {
                Some(match index {
                    0 if position.game().is_misere() => t!(status_won_misere, winner, loser = winner.other(), from, to),
                    0 => t!(status_won, winner, from, to),
                    _ => t!(status_another_line, from, to),
                })
            }))
        }
    }
}

pub fn turn(position: &Position) -> String {
    let mover = position.turn();
    match position.confined_to() {
        Some(board) => {
            let [first, .., last] = board.cells();
            t!(status_to_move_in_board, mover, board, first, last)
        }
        None if position.has_regions() => t!(status_to_move_anywhere, mover),
        None if let Some(cell) = position.vanishing_mark(mover) => t!(status_to_move_and_lose, mover, cell),
        None => t!(status_to_move, mover),
    }
}
