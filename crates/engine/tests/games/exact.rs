//! The exact rule, under which an extra mark can hurt and a longer line does not win.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_engine::rules::{Game, LineRule, Mark, Outcome, Position};
use tictactoe_engine::{Answer, Budget, Level, Prover, Random, Solver, ThreatProver, Value, choose};

use crate::common::{Minimax, position};

const SIX_OR_BLOCK: &str = "a1 o15 b1 o14 c1 o13 d1 h8 f1 o12";

#[test]
fn a_longer_line_does_not_win_but_a_line_of_five_across_it_does() {
    let outcome = |game, moves| position(&format!("{game} {moves}")).outcome();
    let six = format!("{SIX_OR_BLOCK} e1");
    assert_eq!([outcome("gomoku", &six), outcome("gomoku-exact", &six)], [Some(Outcome::Won(Mark::X)), None]);
    let crossed = position("5x4k3-exact a1 a4 b1 b4 d1 e4 c2 a2 c3 e2 c1");
    assert_eq!((crossed.outcome(), crossed.lines().len()), (Some(Outcome::Won(Mark::X)), 1));
}

#[test]
fn every_level_from_medium_blocks_rather_than_make_six() {
    let start = position(&format!("gomoku-exact {SIX_OR_BLOCK}"));
    for &level in &Level::LADDER[1..] {
        let cell = choose(&start, level, &mut Random::seed_from_u64(0), &mut Budget::of_nodes(5000));
        assert_eq!(cell, "o11".parse().ok());
    }
}

/// A random unfinished position that likes long runs. The same moves would often have ended a freestyle round.
fn crowded(game: Game, empty: usize, random: &mut Random) -> Option<Position> {
    let mut start = Position::new(game, Mark::X);
    while start.moves_left() > empty {
        let moves: Vec<Position> = start.children().map(|(_, next)| next).filter(|next| !next.is_over()).collect();
        let row_mates = |next: &Position| {
            let last = next.last_move().unwrap();
            next.cells_of(start.turn()).filter(|other| other.row == last.row).count().pow(3) as u32
        };
        start = moves.choose_weighted(random, row_mates).ok()?.clone();
    }
    Some(start)
}

#[test]
fn the_provers_agree_with_plain_minimax_overlines_included() {
    let (mut differences, mut proofs_by_threats) = (0, 0);
    for name in ["4x3k3", "5x3k3", "4x4k3", "5x4k3", "7x3k3", "6x3k4", "6x5k4", "8x3k4", "7x3k5", "8x5k5", "9x5k4"] {
        let (game, random) = (format!("{name}-exact").parse::<Game>().unwrap(), &mut Random::seed_from_u64(0));
        let freestyle = Position::new(Game::Grid(game.grid().unwrap().with_rule(LineRule::Wins)), Mark::X);
        let (mut minimax, mut freestyle_minimax) = (Minimax::default(), Minimax::default());
        let (mut solver, mut threats) = (Solver::new(game), ThreatProver::new(game.grid().unwrap()));
        for start in (0..).filter_map(|number| crowded(game, 5 + number % 5, random)).take(60) {
            let truth @ (value, plies) = minimax.of(&start);
            let same_moves = freestyle.after_all(start.moves().iter().copied()).filter(|it| !it.is_over());
            differences += usize::from(same_moves.is_none_or(|it| freestyle_minimax.of(&it) != truth));
            let questions = [(start.turn(), Value::Win), (start.turn().other(), Value::Loss)];
            for ((winner, needed), within) in questions.into_iter().flat_map(|it| (1..=10).map(move |n| (it, n))) {
                let (wins, within) = (value == needed && plies <= Some(within), Some(within).filter(|&it| it < 10));
                let thorough = solver.wins(&start, winner, within, &mut Budget::unlimited());
                let quick = threats.forces_win(&start, winner, within, &mut Budget::unlimited());
                assert_ne!(thorough, Answer::Unknown);
                proofs_by_threats += usize::from(matches!(quick, Answer::Yes(_)));
                for answer in [thorough, quick].into_iter().filter(|&answer| answer != Answer::Unknown) {
                    assert_eq!(answer != Answer::No, wins, "{start}: {winner} within {within:?}");
                    if let Answer::Yes(Some(cell)) = answer {
                        let (kept, length) = minimax.of_move(&start, cell);
                        assert!(kept == Value::Win && length <= within.or(length), "{start}: {cell}");
                    }
                }
            }
        }
    }
    assert!(differences > 200 && proofs_by_threats > 1000, "{differences}, {proofs_by_threats}");
}
