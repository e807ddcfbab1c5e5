//! A position as plain text. Colour only repeats what the characters and the words say.

use anstyle::{AnsiColor, Style};
use tictactoe_core::rules::{Cell, Line, Mark, Outcome, Position, Region};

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
    let contents = |cell| match position.mark_at(cell) {
        Some(mark) if lines.iter().any(|line| line.cells().contains(&cell)) => (mark.to_string(), ink(mark).invert()),
        Some(mark) if position.last_move() == Some(cell) => (mark.to_string(), ink(mark).underline()),
        Some(mark) => (mark.to_string(), ink(mark)),
        None if position.check(cell).is_ok() => label(cell),
        None => (".".into(), Style::new()),
    };
    let labels: Vec<Label> = game.cells().map(contents).collect();
    let width = labels.iter().map(|(text, _)| text.len()).max().unwrap_or(1);
    let starts_board = |index: u8| game.layout().is_divided_at(index);
    let row_of = |margin: &str, divider: &str, label: &dyn Fn(u8) -> Label| {
        let mut row = format!("{margin:>2} ");
        for col in 0..game.width() {
            let (text, style) = label(col);
            let divider = if starts_board(col) { divider } else { "" };
            let gap = if width > 1 { "  " } else { " " };
            let (left, right) = ((width - text.len()) / 2, (width - text.len()).div_ceil(2));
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
    let kinds = [
        ("Boards won by X", Outcome::Won(Mark::X)),
        ("Boards won by O", Outcome::Won(Mark::O)),
        ("Full", Outcome::Tie),
    ];
    kinds.into_iter().filter_map(|(heading, outcome)| {
        let closed = position.regions().filter(|&region| position.region_outcome(region) == Some(outcome));
        let names: Vec<&str> = closed.map(Region::name).collect();
        (!names.is_empty()).then(|| format!("{heading}: {}.", names.join(", ")))
    })
}

/// Whose turn it is and where, or how the game ended.
pub fn status(position: &Position) -> String {
    match position.outcome() {
        None => format!("{}.", turn(position)),
        Some(Outcome::Tie) => "It is a tie.".into(),
        Some(Outcome::Won(winner)) => {
            let lines: Vec<String> = position.lines().iter().map(|line| line_words(position, line)).collect();
            let lines = lines.join(" and ");
            if position.game().is_misere() {
                format!("{winner} wins, because {} made {lines}.", winner.other())
            } else {
                format!("{winner} wins with {lines}.")
            }
        }
    }
}

pub fn turn(position: &Position) -> String {
    let place = match position.confined_to() {
        Some(region) => {
            let [first, .., last] = region.cells();
            format!(" in the {} board, {first} to {last}", region.name())
        }
        None if position.has_regions() => " in any open board".into(),
        None => String::new(),
    };
    format!("{} to move{place}", position.turn())
}

fn line_words(position: &Position, line: &Line) -> String {
    let (from, to) = line.ends();
    match position.region_of(from).zip(position.region_of(to)) {
        Some((from, to)) => format!("three boards from {} to {}", from.name(), to.name()),
        None => format!("a line from {from} to {to}"),
    }
}
