//! Ultimate's prover and levels, against plain minimax on the rules.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use tictactoe_engine::rules::{Cell, Game, Mark, Position};
use tictactoe_engine::{Answer, Budget, Level, Prover, Random, UltimateProver, ultimate_move};

use crate::reference::Reference;
use crate::{finished, points_of_x};

const LEVELS: [Level; 3] = [Level::Medium, Level::Hard, Level::Master];

fn distance(reference: &mut Reference, position: &Position, winner: Mark) -> Option<u16> {
    let mut wins = |within| reference.wins(position, winner, within);
    wins(None).then(|| (0..).find(|&moves| wins(Some(moves))))?
}

/// Unfinished positions of random games, each the first with at most so many cells left to play.
fn positions(count: usize, cells_left: usize) -> Vec<Position> {
    let mut random = Random::seed_from_u64(cells_left as u64);
    let playout = |first| {
        let mut position = Position::new(Game::Ultimate, first);
        loop {
            let open = position.regions().filter(|&region| position.region_outcome(region).is_none());
            let empty = open.flat_map(|region| region.cells()).filter(|&cell| position.mark_at(cell).is_none());
            if empty.count() <= cells_left {
                return (!position.is_over()).then_some(position);
            }
            position.play(*position.legal_moves().choose(&mut random)?).unwrap();
        }
    };
    Mark::BOTH.into_iter().cycle().filter_map(playout).take(count).collect()
}

fn pick(position: &Position, level: Level, seed: u64, budget: &mut Budget) -> Cell {
    ultimate_move(position, level, &position.legal_moves(), &mut Random::seed_from_u64(seed), budget)
}

#[test]
fn the_prover_agrees_with_minimax_in_any_order_of_questions() {
    let mut prover = UltimateProver::default();
    let mut wins = 0;
    for (index, position) in positions(200, 11).iter().enumerate() {
        let mut reference = Reference::default();
        let mut limits: Vec<_> = (0..10).map(Some).chain([Some(300), None]).collect();
        if index % 4 < 2 {
            limits.reverse();
        }
        for (winner, within) in limits.into_iter().flat_map(|within| Mark::BOTH.map(|mark| (mark, within))) {
            let answer = prover.forces_win(position, winner, within, &mut Budget::unlimited());
            reference.check(answer, position, winner, within);
            wins += usize::from(within.is_none() && answer != Answer::No);
        }
    }
    assert!((60..160).contains(&wins), "{wins}");
}

#[test]
fn the_prover_finds_the_short_wins_of_open_positions() {
    let mut prover = UltimateProver::default();
    let mut wins = 0;
    for position in positions(150, 24) {
        for (winner, within) in [(position.turn(), 5), (position.turn().other(), 4)] {
            let answer = prover.forces_win(&position, winner, Some(within), &mut Budget::unlimited());
            Reference::default().check(answer, &position, winner, Some(within));
            if answer != Answer::No {
                let unhinted =
                    UltimateProver::default().forces_win(&position, winner, None, &mut Budget::of_nodes(20_000));
                assert!(matches!(unhinted, Answer::Yes(_)), "{position}");
                wins += 1;
            }
        }
    }
    assert!(wins > 10, "{wins}");
}

#[test]
fn an_interrupted_prover_stays_sound() {
    let mut prover = UltimateProver::default();
    let mut interruptions = 0;
    for position in positions(60, 14) {
        for winner in Mark::BOTH {
            let mut answers =
                (1..).map(|slice| prover.forces_win(&position, winner, None, &mut Budget::of_nodes(slice)));
            let answer = answers.find(|&answer| {
                interruptions += usize::from(answer == Answer::Unknown);
                answer != Answer::Unknown
            });
            Reference::default().check(answer.unwrap(), &position, winner, None);
        }
    }
    assert!(interruptions > 100, "{interruptions}");
}

#[test]
fn too_few_moves_to_win_need_no_search() {
    let mut budget = Budget::unlimited();
    let start = Position::new(Game::Ultimate, Mark::X);
    assert_eq!(UltimateProver::default().forces_win(&start, Mark::X, Some(16), &mut budget), Answer::No);
    assert_eq!(budget.nodes(), 0);
}

#[test]
fn master_wins_soonest_holds_a_tie_and_loses_latest() {
    for position in positions(200, 12) {
        let (mut budget, reference) = (Budget::of_nodes(1_000_000), &mut Reference::default());
        let next = position.after(pick(&position, Level::Master, 1, &mut budget)).unwrap();
        for winner in Mark::BOTH {
            let after_move = distance(reference, &next, winner).map(|moves| moves + 1);
            assert_eq!(after_move, distance(reference, &position, winner), "{next}");
        }
        assert!(budget.nodes() < 100_000, "{position}");
    }
}

#[test]
fn what_master_proves_the_prover_confirms() {
    use tictactoe_engine::ultimate::{board::Board, network::TRAINED, search::choose};
    let mut prover = UltimateProver::default();
    let mut decided = 0;
    for position in positions(100, 32) {
        let board = Board::of(&position);
        let choice = choose(&TRAINED, &board, &Vec::from_iter(board.moves()), u8::MAX, &mut Budget::of_nodes(30_000));
        let Some(moves) = choice.decided_within() else { continue };
        let winner = if choice.score > 0 { position.turn() } else { position.turn().other() };
        let answer = prover.forces_win(&position, winner, Some(moves.into()), &mut Budget::unlimited());
        assert!(matches!(answer, Answer::Yes(_)), "{position}");
        decided += 1;
    }
    assert!(decided > 20, "{decided}");
}

#[test]
fn every_level_picks_a_candidate_whatever_the_budget() {
    let mut random = Random::seed_from_u64(1);
    for position in [81, 60, 30, 8, 2].into_iter().flat_map(|cells_left| positions(10, cells_left)) {
        for (level, nodes) in LEVELS.into_iter().flat_map(|level| [(level, 0), (level, 3000)]) {
            let candidates: Vec<Cell> = position.legal_moves().into_iter().step_by(2).collect();
            let mut budget = Budget::of_nodes(nodes);
            assert!(candidates.contains(&ultimate_move(&position, level, &candidates, &mut random, &mut budget)));
            assert!(budget.nodes() <= nodes + 65 && (candidates.len() > 1 || budget.nodes() == 0));
        }
    }
}

#[test]
fn equal_moves_are_all_played() {
    let position: Position = "ultimate e5".parse().unwrap();
    for level in LEVELS {
        let mut cells: Vec<Cell> =
            (0..60).map(|seed| pick(&position, level, seed, &mut Budget::of_nodes(2000))).collect();
        cells.sort();
        cells.dedup();
        assert!(cells.len() >= 4, "{level:?}: {cells:?}");
    }
}

/// The points of the first of two players in 100 games. `None` plays at random.
fn points(players: [Option<Level>; 2]) -> f64 {
    let mut random = Random::seed_from_u64(1);
    let mut choose = |now: &Position| match players[now.turn().index()] {
        Some(level) => ultimate_move(now, level, &now.legal_moves(), &mut random, &mut Budget::of_nodes(5000)),
        None => *now.legal_moves().choose(&mut random).unwrap(),
    };
    let points = |first| points_of_x(&finished(Position::new(Game::Ultimate, first), &mut choose));
    Mark::BOTH.repeat(50).into_iter().map(points).sum()
}

#[test]
fn each_level_beats_the_one_below() {
    let ladder = [None, Some(Level::Medium), Some(Level::Hard), Some(Level::Master)];
    let scores = [1, 2, 3].map(|rung| points([ladder[rung], ladder[rung - 1]]));
    assert!(scores[0] > 90.0 && scores[1] > 80.0 && scores[2] > 80.0, "{scores:?}");
}

#[test]
fn node_counts_pin_the_searches() {
    let position = &positions(1, 36)[0];
    let searched = [Level::Hard, Level::Master].map(|level| {
        let mut budget = Budget::unlimited();
        (pick(position, level, 1, &mut budget).to_string(), budget.nodes())
    });
    let proved = Mark::BOTH.map(|winner| {
        let mut budget = Budget::unlimited();
        (UltimateProver::default().forces_win(position, winner, None, &mut budget) != Answer::No, budget.nodes())
    });
    assert_eq!(format!("{searched:?} {proved:?}"), r#"[("g7", 33), ("g7", 615502)] [(true, 122893), (false, 56457)]"#);
}
