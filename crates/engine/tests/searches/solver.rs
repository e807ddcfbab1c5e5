//! The grid solver, against published values and plain minimax.

use rand::prelude::*;
use tictactoe_engine::rules::{Cell, Game, Mark, Position};
use tictactoe_engine::{Answer, Budget, GridProver, Prover, Random, Value};

use crate::position;
use crate::reference::Reference;

fn prover(game: Game) -> GridProver {
    GridProver::new(game.grid().unwrap())
}

/// The value for the player to move, and the nodes that it took.
fn solve(position: &Position) -> (Value, u64) {
    let (mut prover, mut budget) = (prover(position.game()), Budget::unlimited());
    let mut wins = |mark| prover.forces_win(position, mark, None, &mut budget) != Answer::No;
    let value = match position.turn() {
        mark if wins(mark) => Value::Win,
        mark if wins(mark.other()) => Value::Loss,
        _ => Value::Tie,
    };
    (value, budget.nodes())
}

/// Asks every question about a position, in random order and after interrupted attempts.
fn ask_everything(prover: &mut GridProver, reference: &mut Reference, position: &Position, random: &mut Random) {
    let limits = (0..=position.legal_moves().len() as u16 + 1).map(Some).chain([None, Some(u16::MAX)]);
    let mut questions: Vec<_> = limits.flat_map(|within| Mark::BOTH.map(|winner| (winner, within))).collect();
    questions.shuffle(random);
    for (winner, within) in questions {
        let attempt =
            |round: u32| prover.forces_win(position, winner, within, &mut Budget::of_nodes(round.pow(3).into()));
        let answer = (0..100).map(attempt).find(|&answer| answer != Answer::Unknown).unwrap();
        reference.check(answer, position, winner, within);
    }
}

/// Random moves that end nothing, until so many cells are empty.
fn random_position(game: Game, empty: usize, random: &mut Random) -> Position {
    loop {
        let mut position = Position::new(game, *Mark::BOTH.choose(random).unwrap());
        let mut cells: Vec<Cell> = game.cells().collect();
        cells.shuffle(random);
        while cells.len() > empty
            && let Some(at) = cells.iter().position(|&cell| position.lines_through(cell, position.turn()).is_empty())
        {
            position.play(cells.swap_remove(at)).unwrap();
        }
        if cells.len() == empty {
            return position;
        }
    }
}

/// Checks random positions with so many empty cells, and every position of one game played on from each.
fn agrees_with_minimax(name: &str, empty: usize, positions: usize) {
    let mut random = Random::seed_from_u64(1);
    for game in [name.to_owned(), format!("{name}-misere")].map(|name| name.parse().unwrap()) {
        let (mut prover, mut reference) = (prover(game), Reference::default());
        for _ in 0..positions {
            let mut position = random_position(game, empty, &mut random);
            while !position.is_over() {
                ask_everything(&mut prover, &mut reference, &position, &mut random);
                position.play(*position.legal_moves().choose(&mut random).unwrap()).unwrap();
            }
        }
    }
}

#[test]
fn reproduces_the_published_values() {
    let values = [
        (Value::Tie, ["classic", "classic-misere", "4x4k4", "4x4k4-misere", "5x5k4", "8x4k4"].as_slice()),
        (Value::Win, &["4x3k3", "4x4k3", "6x5k4", "5x6k4"]),
        (Value::Loss, &["4x3k3-misere", "4x4k3-misere"]),
    ];
    for (value, games) in values {
        for game in games {
            assert_eq!(solve(&position(game)).0, value, "{game}");
        }
    }
}

#[test]
fn only_the_centre_holds_classic_misere() {
    let start = position("classic-misere");
    let holding = start.children().filter(|(_, child)| solve(child).0 == Value::Tie);
    assert_eq!(holding.map(|(cell, _)| cell.to_string()).collect::<Vec<_>>(), ["b2"]);
}

#[test]
fn agrees_with_minimax_on_whole_small_games() {
    agrees_with_minimax("classic", 9, 100);
    agrees_with_minimax("4x3k3", 12, 100);
}

#[test]
fn agrees_with_minimax_on_random_positions() {
    for name in ["4x4k3", "4x4k4", "3x5k3", "5x3k4", "3x5k5", "5x5k4", "6x4k4", "6x6k5", "7x6k6"] {
        agrees_with_minimax(name, 9, 8);
    }
}

#[test]
fn agrees_with_minimax_on_nearly_full_large_boards() {
    for name in ["9x9k4", "gomoku", "20x3k3", "20x20k6"] {
        agrees_with_minimax(name, 7, 3);
    }
}

#[test]
fn agrees_with_plain_search_on_short_questions() {
    let mut random = Random::seed_from_u64(2);
    for (name, empty, plies) in [("5x5k4", 19, 5), ("6x6k4", 29, 4), ("9x9k3", 79, 3), ("12x12k4", 130, 3)] {
        let game = name.parse().unwrap();
        let mut prover = prover(game);
        for _ in 0..8 {
            let position = random_position(game, empty, &mut random);
            for winner in Mark::BOTH {
                let answer = prover.forces_win(&position, winner, Some(plies), &mut Budget::unlimited());
                Reference::default().check(answer, &position, winner, Some(plies));
            }
        }
    }
}

#[test]
fn finds_exact_distances_on_large_open_boards() {
    let open_three = "gomoku h8 a1 i8 a15 j8 o1";
    let two_twos = "gomoku h8 a1 i8 a15 j9 o1 j10 o15";
    for (record, plies) in [("20x20k3", 5), (open_three, 3), (two_twos, 5)] {
        let position = position(record);
        let mut prover = prover(position.game());
        let mut ask = |within| prover.forces_win(&position, Mark::X, within, &mut Budget::of_nodes(100_000));
        assert_eq!(ask(Some(plies - 1)), Answer::No, "{record}");
        assert!(matches!(ask(Some(plies)), Answer::Yes(Some(_))), "{record}");
        assert!(matches!(ask(None), Answer::Yes(Some(_))), "{record}");
    }
}

#[test]
fn says_no_quickly_to_short_questions_on_large_boards() {
    for record in ["gomoku h8 i9 g9 i7", "gomoku-misere h8 i9", "20x20k3-misere j10 k11 j11 k10", "20x20k6"] {
        let position = position(record);
        for winner in Mark::BOTH {
            let answer = prover(position.game()).forces_win(&position, winner, Some(7), &mut Budget::of_nodes(20_000));
            assert_eq!(answer, Answer::No, "{record}");
        }
    }
}

#[test]
fn keeps_to_its_budget_and_a_small_stack_on_the_largest_boards() {
    let search = || {
        for record in ["20x20k5", "20x20k6", "20x20k3-misere", "20x20k5-misere"] {
            let (position, mut budget) = (position(record), Budget::of_nodes(20_000));
            assert_eq!(prover(position.game()).forces_win(&position, Mark::X, None, &mut budget), Answer::Unknown);
            assert!(budget.nodes() < 20_100, "{record}");
        }
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(search).unwrap().join().unwrap();
}

#[test]
fn short_attempts_add_up() {
    let start = position("5x5k4");
    let (mut prover, mut budget) = (prover(start.game()), Budget::unlimited());
    let attempt = |_| budget.capped(1000, |budget| prover.forces_win(&start, Mark::X, None, budget));
    assert_eq!((0..100).map(attempt).find(|&answer| answer != Answer::Unknown), Some(Answer::No));
    assert_eq!(prover.forces_win(&start, Mark::X, None, &mut Budget::of_nodes(0)), Answer::No);
}

#[test]
fn node_counts_are_unchanged() {
    let nodes = ["4x4k4", "5x5k4", "6x5k4", "7x4k4", "4x4k3-misere"].map(|record| solve(&position(record)).1);
    assert_eq!(nodes, [16, 11_047, 548, 53_317, 42_391]);
}
