//! Four in a row: its rules against published counts, and its search against plain minimax.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_engine::four::{Board, Search};
use tictactoe_engine::rules::{Cell, Game, Mark, Outcome, Position};
use tictactoe_engine::{Answer, Budget, Level, Random, Solver, Value, choose, estimate, sensible_moves};

use crate::common::{Minimax, endgames, position, random_round};

/// OpenSpiel's counts of paths, and BitBully's of positions.
#[test]
fn the_counts_of_paths_and_positions_are_the_published_ones() {
    fn walk(position: &mut Position, board: Board, paths: &mut [u64; 8], keys: &mut [HashSet<u64>; 8]) {
        let depth = position.moves().len();
        for cell in position.legal_moves() {
            paths[depth] += 1;
            keys[depth].insert(board.after_column(cell.col).key());
            if depth + 1 < paths.len() {
                position.play(cell).unwrap();
                walk(position, board.after_column(cell.col), paths, keys);
                position.undo();
            }
        }
    }
    let (mut paths, mut keys) = Default::default();
    walk(&mut position("four"), Board::default(), &mut paths, &mut keys);
    assert_eq!(paths, [7, 49, 343, 2_401, 16_807, 117_649, 823_536, 5_673_234]);
    assert_eq!(keys.map(|it| it.len()), [7, 49, 238, 1_120, 4_263, 16_422, 54_859, 184_275]);
}

#[test]
fn published_positions_have_their_values_and_distances() {
    let (mut solver, budget) = (Solver::new(Game::Four), &mut Budget::unlimited());
    assert_eq!(solver.fastest_win(&position("four 4455"), budget).map(|(_, plies)| plies), Some(3));
    let lost = solver.analyse(&position("four 44455554221"), budget).overall();
    assert_eq!((lost.value(), lost.plies), (Some(Value::Loss), Some(2)));
    assert_eq!(solver.value(&position("four 4453"), budget), Some(Value::Loss));
    assert_eq!(solver.wins(&position("four"), Mark::X, None, budget), Answer::Yes(Cell::parse("d1")));
    assert_eq!(solver.wins(&position("four o-first"), Mark::X, None, budget), Answer::No);
}

/// With so many cells empty, claimeven and the table both cut the search short.
#[test]
fn exact_scores_agree_with_plain_minimax() {
    let (mut minimax, mut search) = (Minimax::default(), Search::default());
    for start in endgames("four", 14, 40) {
        let (value, plies) = minimax.of(&start);
        let size = plies.map_or(0, |plies| (44 - start.moves().len() as i32 - i32::from(plies)) / 2);
        let expected = if value == Value::Loss { -size } else { size };
        assert_eq!(search.score(Board::of(&start), &mut Budget::unlimited()), Some(expected), "{start}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_nothing_and_leaves_nothing_false() {
    for start in (0..12).map(|seed| random_round("four", seed)).filter(|round| round.moves().len() > 16) {
        let board = Board::of(&start.truncated(16));
        let (truth, mut search) = (Search::default().score(board, &mut Budget::unlimited()), Search::default());
        let mut tries = (6..).map(|power| search.score(board, &mut Budget::of_nodes(1 << power)));
        assert_eq!(tries.find_map(|score| score), truth, "{start}");
    }
}

#[test]
fn master_wins_whenever_it_starts_even_with_no_time() {
    for seed in 0..12 {
        let (random, first) = (&mut Random::seed_from_u64(seed), Mark::BOTH[seed as usize % 2]);
        let mut round = Position::new(Game::Four, first);
        while !round.is_over() {
            let cell = match seed % 3 {
                _ if round.turn() == first => choose(&round, Level::Master, random, &mut Budget::of_nodes(0)),
                0 => sensible_moves(&round).choose(random).copied(),
                _ => choose(&round, Level::Hard, random, &mut Budget::unlimited()),
            };
            round.play(cell.unwrap()).unwrap();
        }
        assert_eq!(round.outcome(), Some(Outcome::Won(first)), "{round}");
    }
}

#[test]
fn an_estimate_likes_the_centre_and_sees_a_fork_coming() {
    let estimated = |record| estimate(&position(record), 40_000, &mut Budget::unlimited()).unwrap();
    assert_eq!(estimated("four").best.to_string(), "d1");
    assert!(estimated("four 4455").lead.chance() > 0.99 && estimated("four 44553").lead.is_hopeless());
}
