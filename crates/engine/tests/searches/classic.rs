//! The whole 3×3 game, enumerated and compared with the published counts.

use std::collections::{HashMap, HashSet};

use tictactoe_engine::rules::{Game, Mark, Outcome, Position};
use tictactoe_engine::{Level, classic_chances};

use crate::position;

type Marks = Vec<Option<Mark>>;

fn marks(position: &Position) -> Marks {
    Game::CLASSIC.cells().map(|cell| position.mark_at(cell)).collect()
}

fn walk(position: &Position, visit: &mut impl FnMut(&Position)) {
    visit(position);
    position.children().for_each(|(_, child)| walk(&child, visit));
}

fn moves_of(level: Level, record: &str) -> Vec<String> {
    classic_chances(&position(record), level).iter().map(|(cell, _)| cell.to_string()).collect()
}

#[test]
fn counts_match_the_published_ones() {
    let mut boards = HashMap::new();
    let mut games = HashMap::new();
    walk(&position(""), &mut |position| {
        boards.entry(marks(position)).or_insert_with(|| position.clone());
        *games.entry(position.outcome()).or_insert(0) += 1;
    });
    assert_eq!(boards.len(), 5478);
    assert_eq!(games[&Some(Outcome::Won(Mark::X))], 131_184);
    assert_eq!(games[&Some(Outcome::Won(Mark::O))], 77_904);
    assert_eq!(games[&Some(Outcome::Tie)], 46_080);
    assert_eq!(boards.values().filter(|board| board.is_over()).count(), 958);
    assert_eq!(boards.values().filter(|board| board.outcome() == Some(Outcome::Won(Mark::X))).count(), 626);
    assert_eq!(boards.values().map(Position::key).collect::<HashSet<_>>().len(), 765);
}

/// The exact chances that `level`, holding `mark`, wins, ties and loses against random play.
fn against_random(position: &Position, level: Level, mark: Mark, known: &mut HashMap<Marks, [f64; 3]>) -> [f64; 3] {
    match position.outcome() {
        Some(Outcome::Won(winner)) if winner == mark => return [1.0, 0.0, 0.0],
        Some(Outcome::Tie) => return [0.0, 1.0, 0.0],
        Some(Outcome::Won(_)) => return [0.0, 0.0, 1.0],
        None => {}
    }
    if let Some(&result) = known.get(&marks(position)) {
        return result;
    }
    let legal = position.legal_moves();
    let chances = match position.turn() == mark {
        true => classic_chances(position, level),
        false => legal.iter().map(|&cell| (cell, 1.0 / legal.len() as f64)).collect(),
    };
    let mut total = [0.0; 3];
    for (cell, chance) in chances {
        let result = against_random(&position.after(cell).unwrap(), level, mark, known);
        (0..3).for_each(|kind| total[kind] += chance * result[kind]);
    }
    known.insert(marks(position), total);
    total
}

fn results(level: Level, first: Mark, mark: Mark) -> [f64; 3] {
    against_random(&Position::new(Game::CLASSIC, first), level, mark, &mut HashMap::new())
}

#[test]
fn levels_score_exactly_as_defined_against_random_play() {
    let table = [
        (Level::Easy, "58.49 12.70 28.81", "28.81 12.70 58.49"),
        (Level::Medium, "95.96 3.58 0.45", "82.44 13.72 3.84"),
        (Level::Hard, "98.75 1.25 0.00", "91.71 6.73 1.56"),
    ];
    let percent = |result: [f64; 3]| result.map(|chance| format!("{:.2}", chance * 100.0)).join(" ");
    for (level, moving_first, moving_second) in table {
        for mark in Mark::BOTH {
            assert_eq!(percent(results(level, mark, mark)), moving_first, "{level:?}");
            assert_eq!(percent(results(level, mark.other(), mark)), moving_second, "{level:?}");
        }
    }
}

#[test]
fn master_loses_on_no_line_of_play_and_wins_all_that_can_safely_be_won() {
    for mark in Mark::BOTH {
        for (first, most) in [(mark, 191.0 / 192.0), (mark.other(), 866.0 / 945.0)] {
            // Random play reaches every line, so a chance of exactly zero covers them all.
            let [wins, _, losses] = results(Level::Master, first, mark);
            assert_eq!(losses, 0.0);
            assert!((wins - most).abs() < 1e-12, "{wins}");
        }
    }
}

#[test]
fn hard_follows_its_rules_into_a_fork() {
    assert_eq!(moves_of(Level::Hard, "a1 b2 c3"), ["b1", "a2", "c2", "b3"]);
    assert_eq!(moves_of(Level::Hard, "b1 b2 a2"), ["c3"]);
}

#[test]
fn master_wins_at_once_and_blocks_even_when_lost() {
    assert_eq!(moves_of(Level::Master, "a1 a2 b1 c2"), ["c1"]);
    assert_eq!(moves_of(Level::Master, "b1 b2 a2 c3 a1"), ["c1", "a3"]);
    assert_eq!(moves_of(Level::Master, "b2 b1 a1"), ["c3"]);
}

#[test]
fn every_finished_line_is_reported() {
    let lines = |record| serde_json::to_string(&position(record).lines()).unwrap();
    assert_eq!(lines("a3 a1 b3 b1 c3"), r#"[["a3","b3","c3"]]"#);
    assert_eq!(lines("b1 b2 c1 c2 a2 b3 a3 c3 a1"), r#"[["a1","b1","c1"],["a1","a2","a3"]]"#);
    assert_eq!(lines("b2 a1"), "[]");
}
