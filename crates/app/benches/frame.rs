//! The time that each frame of each animation takes, from input to pixels.
//!
//! `cargo bench --profile dist --bench frame`
//!
//! Each frame's time is the least of three runs, so that a busy machine does not pick the slowest frame.

use std::time::Instant;

use tictactoe::platform::painter::Size;
use tictactoe_core::rules::{Cell, Position};
use tictactoe_core::save::Saved;
use tictactoe_testkit::FakeWindow;
use tictactoe_ui::InputEvent;

const RUNS: usize = 3;
/// With the scale that such a monitor usually has.
const MONITORS: [(Size, f32); 2] = [([1920, 1080], 1.0), ([3840, 2160], 2.0)];

/// So many marks on 20×20, laid like bricks from the top down, and then five for X in the bottom row.
fn crowded(marks: usize) -> String {
    let game = "20x20k6".parse::<Position>().expect("a game within the limits").game();
    let cells: Vec<Cell> = game.cells().filter(|cell| cell.row > 0).collect();
    let (xs, os): (Vec<Cell>, Vec<Cell>) = cells.iter().rev().partition(|cell| (cell.col / 2 + cell.row) % 2 == 0);
    let bricks: String = xs.iter().zip(os).take(marks / 2).map(|(x, o)| format!("{x} {o} ")).collect();
    format!("{game} {bricks} a1 l1 b1 n1 c1 p1 d1 r1 e1 t1")
}

/// Milliseconds for each frame from a move until all is still.
fn frames(record: &str, cell: &str, (size, scale): (Size, f32)) -> Vec<f64> {
    let mut window = FakeWindow::open(Saved::default(), size, scale);
    window.events.push(InputEvent::Paste(record.into()));
    while window.frame() {}
    window.press(cell).expect("the cell is on the board");
    window.frame();
    let played = window.host.borrow().saved.profile.session.position().last_move();
    assert_eq!(played, Cell::parse(cell), "the move was not made");
    // Only the press needed a screen reader.
    window.is_read = false;
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let goes_on = window.frame();
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        if !goes_on {
            return times;
        }
    }
}

fn main() {
    let ultimate = "ultimate h2 d4 c3 h7 f3 g7 a3 a7 b3 f7 h3 e7 f2 i4 h1 e1";
    let gomoku = "gomoku h8 i9 g9 i7 i8 j8 h10 h6 g5 f8 h9 k9 l10 h7 k6 j7 k7 g7 f7 i5 j4 m5 h11 m6";
    let animations = [
        ("A classic move", "b2 a1".into(), "c3"),
        ("A classic win, and its result", "a1 b2 c3 a3 c1 c2".into(), "b1"),
        ("A win at Ultimate", ultimate.into(), "f1"),
        ("A win at five in a row", gomoku.into(), "h12"),
        ("A move on a nearly full 20×20", crowded(380), "h1"),
        ("A win on a half-full 20×20", crowded(190), "f1"),
        ("A win on a nearly full 20×20", crowded(380), "f1"),
    ];
    println!("| Median and slowest frame, ms | 1920×1080 | 3840×2160 |\n|---|---|---|");
    for (name, record, cell) in animations {
        let [smaller, larger] = MONITORS.map(|monitor| {
            let runs = (0..RUNS).map(|_| frames(&record, cell, monitor));
            let least = runs.reduce(|a, b| a.into_iter().zip(b).map(|(a, b)| a.min(b)).collect());
            let mut times = least.unwrap_or_default();
            times.sort_by(f64::total_cmp);
            format!("{:.1}, {:.1}", times[times.len() / 2], times[times.len() - 1])
        });
        println!("| {name} | {smaller} | {larger} |");
    }
}
