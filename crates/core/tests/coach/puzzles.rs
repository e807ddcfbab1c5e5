use std::collections::HashSet;

use tictactoe_core::engine::{Budget, Solver, Value};
use tictactoe_core::learn::{Exercise, Goal, Judgement, PuzzleSet, Verdict, find_mistakes};
use tictactoe_core::rules::{Cell, Game, Mark, Outcome, Position};
use tictactoe_text::coach::{Audience, Medium};

use crate::board::Board;
use crate::common::{Minimax, position, random_round};
use crate::short_wins::wins_within;

fn judge(puzzle: &Exercise, now: &Position) -> Judgement {
    puzzle.judge(now, &mut Budget::of_nodes(2_000_000))
}

/// The board under each turn and reflection, as the mover sees it.
fn images(start: &Position) -> HashSet<Vec<Option<bool>>> {
    let (game, last) = (start.game(), start.game().width() - 1);
    let seen = |cell| start.mark_at(cell).map(|mark| mark == start.turn());
    let image = |turns: usize, is_mirrored: bool| {
        let mirrored = |cell: Cell| if is_mirrored { Cell::new(cell.row, cell.col) } else { cell };
        let turned = |cell| (0..turns).fold(cell, |cell: Cell, _| Cell::new(last - cell.row, cell.col));
        game.cells().map(|cell| seen(turned(mirrored(cell)))).collect()
    };
    (0..8).map(|index| image(index / 2, index % 2 == 1)).collect()
}

/// Plays the first accepted move each time, against the computer's defence.
fn solve(puzzle: &Exercise) -> Position {
    let mut now = puzzle.start.clone();
    loop {
        let mut tries: Vec<Position> = now.children().map(|(_, next)| next).collect();
        // Judging a wrong move is the slow part, and the right one is in the thick of things.
        let crowd = |cell: Cell| now.moves().iter().filter(|other| other.distance(cell) <= 1).count();
        tries.sort_by_key(|next| (!next.is_over(), !crowd(next.last_move().unwrap())));
        let mut judged = tries.into_iter().map(|next| (judge(puzzle, &next), next));
        match judged.find(|(judgement, _)| judgement.verdict.is_none_or(Verdict::solves)) {
            Some((Judgement { verdict: None, moves }, next)) => now = next.after(moves[0]).unwrap(),
            Some((Judgement { moves, .. }, next)) => {
                return moves.first().map_or(next.clone(), |&it| next.after(it).unwrap());
            }
            None => panic!("{puzzle:?} has no answer at {now}"),
        }
    }
}

pub fn check(puzzle: &Exercise) {
    let (start, end) = (&puzzle.start, solve(puzzle));
    if let Some(allowed) = puzzle.goal.plies().map(usize::from) {
        assert_eq!(end.outcome(), Some(Outcome::Won(start.turn())), "{end}");
        assert!(end.moves().len() - start.moves().len() <= allowed, "{end}");
    }
    let audience = Audience { game: start.game(), you: None, medium: Medium::Terminal };
    let is_refuted = |(_, next): (Cell, Position)| match judge(puzzle, &next) {
        Judgement { verdict: Some(Verdict::Wrong), moves } if let Some(&reply) = moves.first() => {
            let why = puzzle.refutation(&next.after(reply).unwrap()).unwrap();
            why.reply() == Some(reply) && audience.refutation_played(&why).contains(&reply.to_string())
        }
        Judgement { verdict: Some(Verdict::Wrong), .. } => next.is_over(),
        Judgement { verdict, .. } => verdict == Some(Verdict::NotProven) && puzzle.goal == Goal::BestTry,
    };
    assert!(start.children().any(is_refuted), "{start} has no wrong move");
}

#[test]
fn every_set_is_full_distinct_and_solvable_with_a_wrong_move_refuted() {
    let sets: Vec<Vec<Exercise>> = PuzzleSet::ALL.into_iter().filter_map(PuzzleSet::puzzles).collect();
    assert_eq!(sets.iter().map(Vec::len).collect::<Vec<_>>(), [12, 12, 12, 16, 12]);
    for puzzles in sets {
        assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.goal.plies()), "the short wins come first");
        let mut seen = HashSet::new();
        for puzzle in &puzzles {
            let images = images(&puzzle.start);
            assert!(seen.is_disjoint(&images), "{} is a repeat", puzzle.start);
            seen.extend(images);
            check(puzzle);
        }
    }
}

#[test]
fn a_classic_puzzle_accepts_exactly_the_moves_that_meet_its_goal() {
    let mut minimax = Minimax::default();
    for set in &PuzzleSet::ALL[1..6] {
        for puzzle in set.puzzles().unwrap() {
            let (start, me) = (&puzzle.start, puzzle.start.turn());
            for (cell, next) in start.children() {
                let (truth, board) = (minimax.of_move(start, cell), Board::of(&next));
                let is_right = match set {
                    PuzzleSet::WinNow => next.outcome() == Some(Outcome::Won(me)),
                    PuzzleSet::Block => board.threats(me.other()).is_empty(),
                    PuzzleSet::MakeFork => board.threats(me).len() >= 2 && board.threats(me.other()).is_empty(),
                    PuzzleSet::StopFork => truth.0 != Value::Loss,
                    _ => truth.0 == Value::Win && truth.1 <= Some(5),
                };
                assert_eq!(judge(&puzzle, &next).verdict != Some(Verdict::Wrong), is_right, "{next}");
            }
        }
    }
}

#[test]
fn a_big_puzzle_accepts_exactly_the_moves_that_win_in_time_by_a_search_of_its_own() {
    let is_quick = |it: &Exercise| it.start.game() != Game::CLASSIC && it.goal.plies().is_some_and(|plies| plies <= 5);
    for puzzle in crate::trainer::puzzles().into_iter().filter(is_quick).step_by(15) {
        let (start, plies) = (&puzzle.start, puzzle.goal.plies().unwrap());
        assert!(!wins_within(start, start.turn(), plies.saturating_sub(2)), "{start} has a quicker win");
        let mut solver = Solver::new(start.game());
        for (_, next) in start.children() {
            let is_met = puzzle.is_met(&next, &mut solver, &mut Budget::of_nodes(2_000_000));
            assert_eq!(is_met, Some(wins_within(&next, start.turn(), plies - 1)), "{next}");
        }
    }
}

#[test]
fn the_first_releases_puzzles_are_all_here_under_the_keys_that_saves_hold() {
    let sets = PuzzleSet::ALL.into_iter().filter_map(PuzzleSet::puzzles).flatten();
    let keys: Vec<String> = sets.chain(crate::trainer::puzzles()).map(|it| it.start.key()).collect();
    let released: Vec<&str> = include_str!("../fixtures/puzzle-keys-0.1.0.txt").lines().collect();
    assert_eq!(released.len(), 96);
    assert_eq!(released.into_iter().find(|&key| !keys.iter().any(|found| found == key)), None);
}

#[test]
fn the_defence_to_a_fork_blocks_one_threat() {
    let puzzle = Exercise { start: position("b2 b1 a1 c3"), goal: Goal::Fork };
    let Judgement { verdict: None, moves } = judge(&puzzle, &position("b2 b1 a1 c3 a3")) else { panic!("a3 forks") };
    assert!(["a2", "c1"].contains(&moves[0].to_string().as_str()));
}

#[test]
fn stop_a_fork_has_every_first_reply_and_the_corner_trap() {
    let keys: Vec<String> = PuzzleSet::StopFork.puzzles().unwrap().iter().map(|it| it.start.key()).collect();
    assert!(["a1", "b1", "b2", "a1 b2 c3"].iter().all(|record| keys.contains(&position(record).key())));
}

#[test]
fn a_win_in_misere_is_called_a_win_and_ends_with_the_line_that_was_forced() {
    let puzzles = find_mistakes(&[(position("misere c1 c2 c3 a2 b1 a3 a1"), vec![Mark::X])], &mut Budget::unlimited());
    let end = solve(&puzzles[0]);
    assert_eq!((end.outcome(), end.lines().len()), (Some(Outcome::Won(Mark::X)), 1));
    assert_eq!(tictactoe_text::learn::verdict(&puzzles[0], Verdict::Right), "That wins: O has to make a line.");
}

#[test]
fn a_key_ignores_symmetry_and_which_mark_is_which() {
    let key = |record| position(record).key();
    assert_eq!([key("a1 b1"), key("o-first c3 c2")], ["classic a1/a2", "classic a1/a2"]);
    assert_ne!(key("a1 b1"), key("b1 a1"));
}

fn mistakes(rounds: &[(&str, &[Mark])]) -> Vec<(String, Goal)> {
    let rounds: Vec<_> = rounds.iter().map(|&(record, people)| (position(record), people.to_vec())).collect();
    let puzzles = find_mistakes(&rounds, &mut Budget::unlimited());
    puzzles.into_iter().inspect(check).map(|puzzle| (puzzle.start.to_string(), puzzle.goal)).collect()
}

#[test]
fn mistakes_are_the_players_own_and_come_once() {
    let (lost, mirrored) = ("b2 b3 c1 a3 c3 a1 c2", "b2 b3 a1 c3 a3 c1 a2");
    assert_eq!(mistakes(&[(lost, &[Mark::X])]), []);
    assert_eq!(mistakes(&[(lost, &[Mark::O]), (mirrored, &Mark::BOTH)]), [("classic b2".into(), Goal::Hold)]);
    assert_eq!(mistakes(&[("a1 a2 b1 b2 a3 c2", &[Mark::X])]), [("classic a1 a2 b1 b2".into(), Goal::WinWithin(1))]);
    let unblocked = "gomoku f8 e8 g8 g9 h8 a1 i8";
    assert_eq!(mistakes(&[(&format!("{unblocked} o1 j8"), &[Mark::O])])[0], (unblocked.into(), Goal::Block));
}

#[test]
fn mistakes_in_any_game_make_fair_puzzles() {
    for game in [Game::CLASSIC, Game::MISERE, Game::FIVE_BY_FIVE, Game::Ultimate, Game::Vanishing] {
        let records: Vec<String> = (0..8).map(|seed| random_round(&game.to_string(), seed).to_string()).collect();
        let rounds: Vec<(&str, &[Mark])> = records.iter().map(|record| (record.as_str(), &Mark::BOTH[..])).collect();
        assert!(!mistakes(&rounds).is_empty(), "{game}");
    }
}

#[test]
fn no_puzzle_is_lost_at_once_and_only_a_block_is_called_one() {
    let record = "ultimate a9 c7 h1 e1 d1 a1 c2 i5 h5 e5 d5 a5 c6 i9 h9 e9 d9 b7 d3 a7 a3 e4 f1 h2 d6 e6 f9 h7 e2 c1 g3 c5 g6 b5 d7 b1";
    let round: Position = record.parse().unwrap();
    let last_choice = Exercise { start: round.truncated(34), goal: Goal::Block };
    assert_eq!(
        tictactoe_text::learn::verdict(&last_choice, Verdict::Right),
        "It keeps O from winning the game next move."
    );
    let found = find_mistakes(&[(round, vec![Mark::X])], &mut Budget::of_nodes(4_000_000));
    assert!(found.contains(&last_choice));
    for Exercise { start, .. } in found {
        assert!(!wins_within(&start, Mark::O, 6), "{start}");
    }
}
