//! The threat search and its prover, checked against the rules and plain minimax.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use tictactoe_engine::rules::{Cell, Game, Mark, Outcome, Position};
use tictactoe_engine::threats::{
    board::Board, evaluator::Evaluator, network::TRAINED, root::DEEPEST, search::Search, tactics::Tactic,
    weight_table::FITTED,
};
use tictactoe_engine::{Answer, Budget, Level, Prover, Random, ThreatProver, grid_move, grid_move_among};

use crate::reference::Reference;
use crate::{finished, position, shape};

/// Whoever moved first is side 0.
fn board_of(position: &Position) -> Board {
    let marks = position.moves().iter().copied().zip([0, 1].into_iter().cycle());
    Board::new(shape(position), marks, position.moves().len() % 2)
}

fn choose(position: &Position, level: Level, nodes: u64, random: &mut Random) -> Cell {
    grid_move(position, shape(position), level, &position.legal_moves(), random, &mut Budget::of_nodes(nodes))
}

fn prove(position: &Position, winner: Mark, within: Option<u16>) -> (Answer, u64) {
    let mut budget = Budget::of_nodes(200_000);
    (ThreatProver::new(shape(position)).forces_win(position, winner, within, &mut budget), budget.nodes())
}

fn wins_at(position: &Position, cell: Cell, mark: Mark) -> bool {
    !position.lines_through(cell, mark).is_empty()
}

/// Random moves that leave nobody a win in one, until so many cells are empty.
fn crowded(game: &str, empty: usize, random: &mut Random) -> Position {
    'attempt: loop {
        let mut position = Position::new(game.parse().unwrap(), *Mark::BOTH.choose(random).unwrap());
        while position.game().cell_count() - position.moves().len() > empty {
            let moves = position.legal_moves();
            let threat = moves.iter().find(|&&cell| wins_at(&position, cell, position.turn().other()));
            position.play(*threat.or(moves.choose(random)).unwrap()).unwrap();
            if position.is_over() {
                continue 'attempt;
            }
        }
        return position;
    }
}

#[test]
fn the_prover_agrees_with_minimax_on_crowded_boards() {
    let mut random = Random::seed_from_u64(1);
    let (mut yes, mut long, mut no) = (0, 0, 0);
    for game in ["3x3k3", "4x3k3", "7x3k3", "4x4k4", "5x5k4", "6x5k4", "9x3k4", "6x6k5", "7x7k5", "8x7k6"] {
        let mut prover = ThreatProver::new(shape(&position(game)));
        for _ in 0..40 {
            let empty = if game == "7x3k3" { 14 } else { random.random_range(3..=9) };
            let (position, mut reference) = (crowded(game, empty, &mut random), Reference::default());
            for winner in Mark::BOTH {
                let unlimited = (empty < 10).then_some(None);
                for within in (0..=7).map(Some).chain(unlimited) {
                    let answer = prover.forces_win(&position, winner, within, &mut Budget::unlimited());
                    let plies = within.unwrap_or(u16::MAX).min(empty as u16);
                    let may_give_up = plies > 6 && (within != Some(7) || position.turn() != winner);
                    if answer != Answer::Unknown || !may_give_up {
                        reference.check(answer, &position, winner, within);
                    }
                    no += usize::from(answer == Answer::No);
                    if let Answer::Yes(_) = answer {
                        yes += 1;
                        long += usize::from(!reference.wins(&position, winner, Some(plies.min(3))));
                    }
                }
            }
        }
    }
    assert!(yes > 500 && long > 30 && no > 500, "{yes} {long} {no}");
}

/// Follows a proof through every reply on the first turn, and then through a few at random.
fn follow_proof(
    prover: &mut ThreatProver,
    position: &Position,
    winner: Mark,
    within: u16,
    replies: usize,
    random: &mut Random,
) {
    if let Some(outcome) = position.outcome() {
        return assert_eq!(outcome, Outcome::Won(winner), "{:?}", position.moves());
    }
    if position.turn() == winner {
        let answer = prover.forces_win(position, winner, Some(within), &mut Budget::unlimited());
        let Answer::Yes(Some(cell)) = answer else { panic!("{answer:?} after {:?}", position.moves()) };
        return follow_proof(prover, &position.after(cell).unwrap(), winner, within - 1, replies, random);
    }
    let mut cells: Vec<Cell> = position.legal_moves().choose_multiple(random, replies).copied().collect();
    cells[0] = choose(position, Level::Hard, 300, random);
    for cell in cells {
        follow_proof(prover, &position.after(cell).unwrap(), winner, within - 1, 1, random);
    }
}

#[test]
fn proofs_on_open_boards_stand_up_to_every_reply() {
    let (mut random, mut long) = (Random::seed_from_u64(2), 0);
    for game in ["gomoku", "9x9k5", "6x6k4", "12x12k6"].repeat(12) {
        let mut position = position(game);
        let mut prover = ThreatProver::new(shape(&position));
        while !position.is_over() {
            let winner = position.turn();
            let mut wins = |&within: &u16| {
                matches!(
                    prover.forces_win(&position, winner, Some(within), &mut Budget::of_nodes(2000)),
                    Answer::Yes(_)
                )
            };
            if let Some(within) = [5, 7, 9, 11, 13, 15].into_iter().find(&mut wins) {
                follow_proof(&mut prover, &position, winner, within, 400, &mut random);
                long += usize::from(within >= 9);
                break;
            }
            position.play(choose(&position, Level::Medium, 0, &mut random)).unwrap();
        }
    }
    assert!(long >= 8, "{long}");
}

#[test]
fn failing_to_find_a_shorter_win_does_not_erase_a_proof() {
    let mut checked = 0;
    for seed in 0..40 {
        let start = crowded("9x9k5", 61, &mut Random::seed_from_u64(seed));
        let mut prover = ThreatProver::new(shape(&start));
        let mut ask = |within| {
            let mut budget = Budget::of_nodes(200_000);
            (prover.forces_win(&start, start.turn(), within, &mut budget), budget.nodes())
        };
        ask(None);
        if let recalled @ (Answer::Yes(_), _) = ask(None)
            && ask(Some(7)).0 == Answer::No
        {
            assert_eq!(ask(None), recalled, "{start}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_counter_four_can_break_a_double_three() {
    let fork = "gomoku h8 a1 i8 a15 j9 o1 j10 o15";
    assert_eq!(prove(&position(fork), Mark::X, Some(5)).0, Answer::Yes(Cell::parse("j8")));
    assert_eq!(prove(&position(fork), Mark::X, Some(4)).0, Answer::No);
    // O's fours at f5 and g5 cannot save it, but they take two moves more.
    let delayed = position("gomoku h8 c5 i8 d5 j9 e5 b5 o15 j10 a15 j8");
    assert_eq!(prove(&delayed, Mark::X, Some(4)).0, Answer::No);
    assert_eq!(prove(&delayed, Mark::X, Some(6)).0, Answer::Yes(None));
    // Here O's four at g8 lands on one three, and leaves O the move to stop the other.
    let broken = position("gomoku h8 g5 i8 g6 j9 g7 g4 o15 j10 a15 j8");
    assert_eq!(prove(&broken, Mark::X, Some(6)).0, Answer::No);
}

#[test]
fn the_prover_gives_up_promptly_without_threats() {
    for winner in Mark::BOTH {
        let (answer, nodes) = prove(&position("gomoku h8 h9 i9 g7"), winner, None);
        assert_eq!(answer, Answer::Unknown);
        assert!(nodes < 200, "{nodes}");
    }
}

#[test]
fn a_spent_budget_proves_nothing_that_needs_a_search() {
    let position = position(LONG_WIN);
    let mut prover = ThreatProver::new(shape(&position));
    assert_eq!(prover.forces_win(&position, Mark::X, None, &mut Budget::of_nodes(0)), Answer::Unknown);
    assert!(matches!(prover.forces_win(&position, Mark::X, None, &mut Budget::unlimited()), Answer::Yes(_)));
}

const LONG_WIN: &str = "gomoku h8 h9 i9 a1 j8 o1";

/// A level's move, and the nodes that it took.
fn searched(position: &Position, level: Level) -> (String, u64) {
    let (mut random, mut budget) = (Random::seed_from_u64(1), Budget::of_nodes(1_000_000));
    let cell = grid_move(position, shape(position), level, &position.legal_moves(), &mut random, &mut budget);
    (cell.to_string(), budget.nodes())
}

#[test]
fn node_counts_pin_the_searches() {
    let position = position(LONG_WIN);
    assert_eq!(
        (searched(&position, Level::Hard), searched(&position, Level::Master), prove(&position, Mark::X, None)),
        (("i7".to_owned(), 228), ("j10".to_owned(), 2231), (Answer::Yes(Cell::parse("i8")), 338))
    );
}

#[test]
fn a_forced_move_takes_no_search() {
    assert_eq!(searched(&position("gomoku a1 h8 a2 h9 a3 o1 a4"), Level::Master), ("a5".to_owned(), 0));
}

#[test]
fn every_level_keeps_to_its_candidates_on_any_board_and_budget() {
    let mut random = Random::seed_from_u64(3);
    for game in ["3x3k3", "20x3k6", "3x20k4", "20x20k3", "20x20k4", "20x20k5", "20x20k6", "5x5k5", "6x4k6"] {
        for level in [Level::Medium, Level::Hard, Level::Master] {
            let mut position = position(game);
            while !position.is_over() {
                let count = *[1, 3, 400].choose(&mut random).unwrap();
                let some: Vec<Cell> = position.legal_moves().choose_multiple(&mut random, count).copied().collect();
                let mut budget = Budget::of_nodes(*[0, 100, 1000].choose(&mut random).unwrap());
                let cell = grid_move(&position, shape(&position), level, &some, &mut random, &mut budget);
                assert!(some.contains(&cell) && budget.nodes() < 1100);
                position.play(cell).unwrap();
            }
        }
    }
}

#[test]
fn marks_need_not_come_from_a_game() {
    let shape = shape(&position("gomoku"));
    let marks: Vec<(Cell, bool)> = [1, 2, 4, 5].map(|col| (Cell::new(col, 3), false)).into();
    let cell = grid_move_among(shape, &marks, 0, &mut Random::seed_from_u64(1), &mut Budget::unlimited());
    assert_eq!(cell, Some(Cell::new(3, 3)));
}

#[test]
fn master_keeps_the_value_of_small_positions() {
    let mut random = Random::seed_from_u64(4);
    for game in ["4x3k3", "4x4k4", "5x5k4", "6x5k4"].repeat(15) {
        let (position, mut reference) = (crowded(game, 9, &mut random), Reference::default());
        let next = position.after(choose(&position, Level::Master, 50_000, &mut random)).unwrap();
        for winner in Mark::BOTH {
            assert_eq!(reference.wins(&position, winner, None), reference.wins(&next, winner, None), "{next}");
        }
    }
}

#[test]
fn fours_that_build_nothing_lead_to_more_wins_and_all_are_real() {
    let (mut random, mut only_by_any) = (Random::seed_from_u64(7), 0);
    for game in ["gomoku", "gomoku-exact"].repeat(300) {
        let position = crowded(game, 165, &mut random);
        let (board, mut budget) = (board_of(&position), Budget::unlimited());
        let evaluator = Evaluator::by_network(&TRAINED, &board);
        let mut search = Search::new(board, evaluator, 0, &mut budget);
        if search.board.tactic() == Tactic::Open
            && let Some(length) = search.win_by_any_fours()
        {
            assert!(matches!(prove(&position, position.turn(), Some(length)).0, Answer::Yes(_)), "{position:?}");
            only_by_any += usize::from(search.win_by_fours().is_none());
        }
    }
    assert!(only_by_any >= 3, "{only_by_any}");
}

#[test]
fn the_network_beats_the_weights_with_as_many_nodes() {
    let mut random = Random::seed_from_u64(6);
    let mut network_wins = |network_side: usize| {
        let mut position = crowded("gomoku", 221, &mut random);
        while !position.is_over() {
            let board = board_of(&position);
            let (allowed, mut budget) = (board.empty_squares().collect::<Vec<_>>(), Budget::of_nodes(1000));
            let is_network = board.turn() == network_side;
            let evaluator = if is_network {
                Evaluator::by_network(&TRAINED, &board)
            } else {
                Evaluator::by_weights(&FITTED, &board)
            };
            let mut search = Search::new(board, evaluator, 1 << 20, &mut budget);
            let square = search.choose(&allowed, DEEPEST, &mut random).square;
            position.play(search.board.cell(square)).unwrap();
        }
        position.outcome() == Some(Outcome::Won(position.mover(network_side)))
    };
    let wins = (0..100).filter(|game| network_wins(game % 2)).count();
    assert!(wins >= 62, "{wins}");
}

#[test]
fn each_level_beats_the_one_below_in_varied_games() {
    let mut random = Random::seed_from_u64(5);
    for levels in [[Level::Hard, Level::Medium], [Level::Master, Level::Hard]] {
        let play = |first| {
            finished(Position::new(Game::GOMOKU, first), |now| {
                choose(now, levels[now.turn().index()], 10_000, &mut random)
            })
        };
        let games: Vec<Position> = Mark::BOTH.repeat(8).into_iter().map(play).collect();
        let wins = games.iter().filter(|game| game.outcome() == Some(Outcome::Won(Mark::X))).count();
        assert!(wins >= 12, "{levels:?}: {wins}");
        assert!(games.iter().filter(|game| game.moves() == games[0].moves()).count() < 3);
    }
}
