//! What the coach says of a position in What if.

use tictactoe_core::coach::{Appraisal, appraise};
use tictactoe_core::engine::{Budget, Value};
use tictactoe_core::rules::{Game, Position};
use tictactoe_text::what_if::standing;

use crate::common::{Minimax, endgames, position, random_round};

fn appraisals(position: &Position, nodes: u64) -> Vec<Appraisal> {
    let mut all = Vec::new();
    appraise(position, || Some(Budget::of_nodes(nodes)), |appraisal| all.push(appraisal));
    all
}

#[test]
fn where_all_is_proven_it_answers_once_with_the_best_moves_in_order() {
    for game in ["classic", "misere", "4x4k3", "ultimate"] {
        let mut minimax = Minimax::default();
        for start in endgames(game, 7, 20) {
            let [appraisal] = &appraisals(&start, 64_000_000)[..] else { panic!("{start}") };
            let mut values: Vec<Value> = start.legal_moves().iter().map(|&it| minimax.of_move(&start, it).0).collect();
            values.sort_by_key(|&value| std::cmp::Reverse(value));
            let best = values[0];
            values.retain(|&value| value > Value::Loss || best == Value::Loss);
            values.truncate(3);
            let offered: Vec<Value> = appraisal.best_moves.iter().map(|it| minimax.of_move(&start, it.0).0).collect();
            assert!(appraisal.is_final && offered == values, "{start}: {offered:?}");
        }
    }
}

#[test]
fn in_a_big_game_it_thinks_on_up_to_a_limit_and_ranks_three_estimates() {
    for record in ["gomoku h8 i9 j7", "ultimate e5 d4"] {
        let all = appraisals(&position(record), 200_000);
        assert_eq!(all.iter().map(|it| it.is_final).collect::<Vec<_>>(), [false, false, false, false, false, true]);
        let leads: Vec<_> = all[5].best_moves.iter().map(|&(_, lead)| lead.unwrap()).collect();
        assert!(leads.len() == 3 && leads.is_sorted_by(|one, next| one >= next), "{record}: {leads:?}");
    }
}

#[test]
fn every_game_gets_legal_and_different_moves_on_any_budget() {
    for (game, nodes) in Game::NAMED.into_iter().flat_map(|game| [1, 500, 20_000].map(|nodes| (game, nodes))) {
        let round = random_round(&game.to_string(), nodes);
        for start in [0, round.moves().len() / 2, round.moves().len() - 1].map(|count| round.truncated(count)) {
            let last = appraisals(&start, nodes).pop().unwrap();
            let mut moves: Vec<_> = last.best_moves.iter().map(|&(cell, _)| cell).collect();
            moves.sort();
            let are_legal = moves.iter().all(|&cell| start.check(cell).is_ok());
            assert!(last.is_final && !moves.is_empty() && are_legal && moves.is_sorted_by(|a, b| a < b), "{start}");
        }
    }
}

#[test]
fn it_says_who_wins_and_in_how_many_of_their_own_moves() {
    let says = |record| standing(&appraisals(&position(record), 64_000_000)[0], position(record).turn());
    let said = ["b2 b1", "b2 b1 a1", "b2 a1", "misere c1 c2 c3 a2 b1 a3"].map(says);
    assert_eq!(
        said,
        ["X can win in 3 moves", "X can win in 2 moves", "A tie, if both play well", "X can win in 1 move"]
    );
}
