//! The daily puzzles.

use std::collections::HashSet;

use tictactoe_core::engine::{Budget, Solver, Value};
use tictactoe_core::learn::{Day, Exercise};
use tictactoe_core::rules::Game;

use crate::common::Minimax;
use crate::short_wins::wins_within;

/// Saturday 26 December 2026.
const A_SATURDAY: i32 = 20_813;
const TWO_YEARS: i32 = 731;

fn puzzles_from(first: i32, count: i32) -> Vec<Exercise> {
    (first..first + count).map(|day| Day(day).puzzle(None).unwrap()).collect()
}

fn own_from(game: Game, first: i32, count: i32) -> Vec<Exercise> {
    let puzzles = (first..first + count).map(|day| Day(day).puzzle(Some(game)).unwrap());
    puzzles.inspect(|puzzle| assert_eq!(puzzle.start.game(), game)).collect()
}

#[test]
fn none_is_repeated_within_two_years_from_any_date() {
    for first in [i32::MIN, -400, A_SATURDAY, A_SATURDAY + 500, i32::MAX - TWO_YEARS] {
        let puzzles = [puzzles_from(first, TWO_YEARS), own_from(Game::Vanishing, first, TWO_YEARS)].concat();
        let keys: HashSet<String> = puzzles.iter().map(|puzzle| puzzle.start.key()).collect();
        assert_eq!(keys.len(), 2 * TWO_YEARS as usize);
    }
}

/// If this fails, a date has been given another puzzle, and two versions of the game would disagree.
#[test]
fn every_date_keeps_its_puzzle() {
    let fnv = |puzzles: Vec<Exercise>| {
        let text: String = puzzles.iter().map(|it| format!("{} {}\n", it.goal, it.start)).collect();
        text.bytes()
            .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
    };
    assert_eq!((Day(A_SATURDAY).number(), Day(A_SATURDAY).weekday()), (6, 5));
    assert_eq!(
        [
            puzzles_from(A_SATURDAY, 800),
            own_from(Game::Vanishing, A_SATURDAY, 800),
            own_from(Game::CLASSIC, A_SATURDAY, 800)
        ]
        .map(fnv),
        [16_512_941_338_923_983_403, 13_772_628_605_949_395_288, 9_601_635_177_945_047_812]
    );
}

#[test]
fn a_date_is_the_players_own() {
    let day_at = |seconds, utc_offset| tictactoe_core::learn::Moment { seconds, utc_offset }.day();
    let late_evening = i64::from(A_SATURDAY) * 86_400 + 23 * 3600;
    let days = [-12, 0, 1, 14].map(|hours| day_at(late_evening, hours * 3600).0 - A_SATURDAY);
    assert_eq!((days, day_at(-1, 0), day_at(i64::MAX, 1)), ([0, 0, 1, 1], Day(-1), Day(i32::MAX)));
}

#[test]
fn every_week_grows_harder_and_draws_on_several_games() {
    for week in puzzles_from(A_SATURDAY + 2, 735).chunks(7) {
        let moves: Vec<u16> = week.iter().map(|puzzle| puzzle.goal.plies().unwrap_or(1).div_ceil(2)).collect();
        assert!(moves[0] <= 2 && moves[1..] == [2, 2, 2, 3, 3, 4], "{moves:?}");
        assert_eq!(week.iter().map(|puzzle| puzzle.start.game()).collect::<HashSet<_>>().len(), 4);
    }
}

#[test]
fn every_answer_is_proven_again_by_a_search_of_its_own() {
    let mut minimax = Minimax::default();
    for puzzle in [
        puzzles_from(A_SATURDAY, 735),
        own_from(Game::Vanishing, A_SATURDAY, 735),
        own_from(Game::CLASSIC, A_SATURDAY, 735),
    ]
    .concat()
    {
        let (start, me) = (&puzzle.start, puzzle.start.turn());
        let answers = puzzle.answers(&mut Solver::new(start.game()), &mut Budget::of_nodes(1_000_000)).unwrap();
        assert!(!answers.is_empty() && answers.len() < start.legal_moves().len(), "{start}");
        for cell in answers {
            let is_right = match puzzle.goal.plies() {
                Some(plies) => wins_within(&start.after(cell).unwrap(), me, plies - 1),
                None => minimax.of_move(start, cell).0 != Value::Loss,
            };
            assert!(is_right, "{start} {cell}");
        }
        assert!(puzzle.goal.plies().is_none_or(|plies| !wins_within(start, me, plies - 2)), "{start} is won sooner");
    }
}
