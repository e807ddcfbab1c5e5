use std::collections::HashSet;

use rand::SeedableRng;
use tictactoe_engine::rules::{Cell, Outcome, Position};
use tictactoe_engine::{Budget, Level, Random, Solver, Value, choose, sensible_moves, strongest};

use crate::common::{Minimax, endgames, position, random_round};
use crate::{GAMES, SMALL_GAMES};

/// Far fewer nodes than a desktop searches in the time of one move.
const MOVE_NODES: u64 = 400_000;

fn pick(position: &Position, level: Level, seed: u64, nodes: u64) -> Cell {
    choose(position, level, &mut Random::seed_from_u64(seed), &mut Budget::of_nodes(nodes)).unwrap()
}

/// Whether the player who has just moved wins without another move.
fn has_won(next: &Position) -> bool {
    let won = Some(Outcome::Won(next.turn().other()));
    let must_make_a_line = || next.legal_moves().into_iter().all(|cell| next.after(cell).unwrap().outcome() == won);
    next.outcome() == won || next.game().is_misere() && !next.is_over() && must_make_a_line()
}

/// The sensible moves by their definition, from trying every move and reply.
fn by_definition(position: &Position) -> Vec<Cell> {
    let wins = |next: &Position| next.children().filter(|(_, replied)| has_won(replied)).map(|it| it.0).collect();
    let threats: Vec<Cell> = position.children().flat_map(|(_, next)| -> Vec<Cell> { wins(&next) }).collect();
    let rank = |cell: Cell, next: &Position| match next.outcome() {
        _ if has_won(next) => 4,
        Some(Outcome::Won(_)) => 0,
        _ if wins(next).is_empty() => 3,
        _ if threats.contains(&cell) && !next.game().is_misere() => 2,
        _ => 1,
    };
    let ranks: Vec<(Cell, u8)> = position.children().map(|(cell, next)| (cell, rank(cell, &next))).collect();
    let best = ranks.iter().map(|&(_, rank)| rank).max();
    ranks.into_iter().filter(|&(_, rank)| Some(rank) == best).map(|(cell, _)| cell).collect()
}

#[test]
fn sensible_moves_match_their_definition() {
    let with_short_rounds = ["4x4k3", "5x5k3-misere", "6x5k4-misere", "5x5k3-exact"];
    for game in SMALL_GAMES.into_iter().map(|(game, ..)| game).chain(with_short_rounds) {
        for round in (0..40).map(|seed| random_round(game, seed)) {
            for position in (0..=round.moves().len()).rev().take(14).map(|moves| round.truncated(moves)) {
                assert_eq!(sensible_moves(&position), by_definition(&position), "{position}");
            }
        }
    }
}

#[test]
fn every_level_moves_legally_and_from_medium_up_sensibly_even_with_no_time() {
    for game in GAMES {
        for seed in 0..3 {
            let round = random_round(game, seed);
            let length = round.moves().len();
            for position in [0, 1, length / 2, length - 3, length - 2, length - 1].map(|moves| round.truncated(moves)) {
                for (level, nodes) in Level::LADDER.into_iter().flat_map(|level| [(level, 0), (level, 1000)]) {
                    let allowed = if level == Level::Easy { position.legal_moves() } else { sensible_moves(&position) };
                    let cell = pick(&position, level, seed, nodes);
                    assert!(allowed.contains(&cell), "{position}: {level:?} plays {cell}");
                    assert_eq!(pick(&position, level, seed, nodes), cell, "a seed repeats");
                }
            }
            assert_eq!(choose(&round, Level::Master, &mut Random::seed_from_u64(0), &mut Budget::unlimited()), None);
        }
    }
}

#[test]
fn easy_keeps_near_the_marks_and_sometimes_misses_a_threat() {
    let four = position("gomoku f8 e8 g8 g9 h8 h9 i8");
    let cells: Vec<Cell> = (0..100).map(|seed| pick(&four, Level::Easy, seed, 0)).collect();
    assert!(cells.iter().all(|cell| four.moves().iter().any(|mark| mark.distance(*cell) == 1)));
    let blocks = cells.iter().filter(|cell| cell.to_string() == "j8").count();
    assert!((35..70).contains(&blocks), "{blocks}");
    assert!((0..20).all(|seed| pick(&position("gomoku"), Level::Easy, seed, 0).distance(Cell::new(7, 7)) <= 1));
}

#[test]
fn master_wins_fastest_and_holds_out_longest_in_endgames() {
    let more_games = ["classic-misere", "5x5k4", "vanishing", "5x4k3-exact"].map(|game| (game, 9, 15));
    for (game, room, count) in SMALL_GAMES.into_iter().chain(more_games) {
        let mut minimax = Minimax::default();
        for (position, seed) in endgames(game, room, count).iter().zip(0..) {
            let cell = pick(position, Level::Master, seed, MOVE_NODES);
            assert_eq!(minimax.of_move(position, cell), minimax.of(position), "{position}: {cell}");
        }
    }
}

#[test]
fn master_never_worsens_its_value_on_small_boards() {
    let sizes = ["3x4k3", "4x3k4", "5x3k3", "3x5k4", "5x3k5", "4x4k3", "4x4k4"];
    let games = sizes.iter().flat_map(|size| [(size.to_string(), 1), (format!("{size}-misere"), 2)]);
    for (game, rounds) in games.chain([("5x5k4".into(), 5)]) {
        let mut solver = Solver::new(game.parse().unwrap());
        let mut value = |position: &Position| match position.outcome() {
            Some(outcome) => Value::of(outcome, position.turn()),
            None => solver.value(position, &mut Budget::unlimited()).unwrap(),
        };
        for seed in 0..rounds {
            let round = random_round(&game, seed);
            for position in (0..round.moves().len().min(10)).map(|moves| round.truncated(moves)) {
                let cell = pick(&position, Level::Master, seed, MOVE_NODES);
                assert_eq!(value(&position.after(cell).unwrap()).flipped(), value(&position), "{position}: {cell}");
            }
        }
    }
}

#[test]
fn master_varies_among_equal_wins() {
    let fork = position("5x5k4 c3 a1 b3 e1 c4 a5 e5 e4");
    let cells: HashSet<String> = (0..30).map(|seed| pick(&fork, Level::Master, seed, MOVE_NODES).to_string()).collect();
    assert_eq!(cells, ["d3", "c2"].map(String::from).into());
}

#[test]
fn the_strongest_classic_move_sets_the_best_trap() {
    let strongest = |cells: &[&str]| {
        let cells: Vec<Cell> = cells.iter().map(|name| name.parse().unwrap()).collect();
        strongest(&position(""), &cells, &mut Random::seed_from_u64(0), &mut Budget::unlimited())
            .map(|it| it.to_string())
    };
    assert_eq!(strongest(&["b1", "b2", "c3"]).as_deref(), Some("c3"));
    assert_eq!(strongest(&[]), None);
}
