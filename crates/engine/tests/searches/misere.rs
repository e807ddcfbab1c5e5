//! The levels of misère play.

use rand::prelude::*;
use tictactoe_engine::rules::{Cell, Mark, Position};
use tictactoe_engine::{Budget, Level, Random, misere_move};

use crate::{finished, points_of_x, position, shape};

/// The moves that make no line, or all of them if there are none.
fn safe_moves(position: &Position) -> Vec<Cell> {
    let mut cells = position.legal_moves();
    cells.retain(|&cell| position.lines_through(cell, position.turn()).is_empty());
    if cells.is_empty() { position.legal_moves() } else { cells }
}

/// X's share of the points in 40 rounds, with the first move alternating. Easy stands for random safe moves.
fn score(game: &str, levels: [Level; 2]) -> f64 {
    let round = |seed| {
        let random = &mut Random::seed_from_u64(seed);
        finished(Position::new(game.parse().unwrap(), Mark::BOTH[seed as usize % 2]), |now| {
            let cells = safe_moves(now);
            match levels[now.turn().index()] {
                Level::Easy => *cells.choose(random).unwrap(),
                level => misere_move(now, shape(now), level, &cells, random, &mut Budget::of_nodes(4000)),
            }
        })
    };
    (0..40).map(|seed| points_of_x(&round(seed))).sum::<f64>() / 40.0
}

#[test]
fn each_level_beats_the_one_below() {
    for game in ["4x4k3-misere", "5x5k4-misere", "7x6k4-misere"] {
        for levels in Level::LADDER.windows(2) {
            let score = score(game, [levels[1], levels[0]]);
            assert!(score >= 0.7, "{game}: {:?} scored {score}", levels[1]);
        }
    }
}

#[test]
fn picks_a_candidate_even_with_no_budget_or_no_safe_move() {
    for record in ["20x20k3-misere", "20x3k6-misere o-first b2", "classic-misere a1 c1 b1 a2 c2 b2 a3 c3"] {
        let position = position(record);
        let cells: Vec<Cell> = position.legal_moves().into_iter().step_by(3).collect();
        for level in [Level::Medium, Level::Hard, Level::Master] {
            let cell = misere_move(
                &position,
                shape(&position),
                level,
                &cells,
                &mut Random::seed_from_u64(0),
                &mut Budget::of_nodes(0),
            );
            assert!(cells.contains(&cell), "{record}");
        }
    }
}

#[test]
fn master_is_unchanged_and_stops_by_itself() {
    let position = position("5x5k4-misere a1 c3 b2");
    let (mut random, mut budget) = (Random::seed_from_u64(0), Budget::unlimited());
    let cell =
        misere_move(&position, shape(&position), Level::Master, &safe_moves(&position), &mut random, &mut budget);
    assert_eq!((cell.to_string().as_str(), budget.nodes()), ("e5", 2_548_939));
}
