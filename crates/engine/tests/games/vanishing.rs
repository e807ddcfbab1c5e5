//! Vanishing's rules against the known counts, and its table against plain minimax on every state.

use std::collections::HashMap;

use tictactoe_engine::rules::{Cell, Illegal, Mark, Outcome, Position};
use tictactoe_engine::{Budget, Finding, Solver, Value};

use crate::common::{Truth, position};

/// Every state by its shortest record, and the states that each leads to.
fn graph() -> (Vec<Position>, Vec<Vec<usize>>) {
    let (mut states, mut edges, mut places) =
        (vec![position("vanishing")], Vec::new(), HashMap::<Vec<Cell>, usize>::new());
    while let Some(state) = states.get(edges.len()).cloned() {
        let place_of = |(_, next): (Cell, Position)| {
            *places.entry(next.standing_moves().to_vec()).or_insert_with(|| {
                states.push(next);
                states.len() - 1
            })
        };
        edges.push(state.children().map(place_of).collect());
    }
    (states, edges)
}

#[test]
fn the_counts_are_the_known_ones() {
    let (states, edges) = graph();
    let mut paths = vec![1_u64; states.len()];
    let deeper = |_| {
        paths = edges.iter().map(|next| next.iter().map(|&place| paths[place]).sum()).collect();
        paths[0]
    };
    let counts: Vec<u64> = (1..=10).map(deeper).collect();
    assert_eq!(counts, [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 396_576, 1_059_984, 2_830_752]);
    assert_eq!(states.len(), 73_450);
}

#[test]
fn every_state_has_the_value_and_the_distance_of_plain_minimax() {
    let (states, edges) = graph();
    let finished = |state: &Position| if state.is_over() { (Value::Loss, Some(0)) } else { (Value::Tie, None) };
    let rank = |&(value, plies): &Truth| (value, plies.map(|plies| if value == Value::Win { !plies } else { plies }));
    // By the moves that are left.
    let mut truths: Vec<Vec<Truth>> = vec![states.iter().map(finished).collect()];
    for left in 0..60 {
        let of_move = |&next: &usize| (truths[left][next].0.flipped(), truths[left][next].1.map(|plies| plies + 1));
        let best = edges.iter().map(|next| next.iter().map(of_move).max_by_key(rank).unwrap_or((Value::Loss, Some(0))));
        truths.push(best.collect());
    }
    let mut solver = Solver::new(states[0].game());
    for (place, state) in states.iter().enumerate().filter(|(_, state)| !state.is_over()) {
        let found = solver.analyse(state, &mut Budget::unlimited()).overall();
        let (value, plies) = truths[state.moves_left()][place];
        assert_eq!(found, Finding { at_least: value, at_most: value, plies }, "{state}");
    }
    let wins = truths[60].iter().filter(|truth| truth.0 == Value::Win);
    assert_eq!(wins.filter_map(|truth| truth.1).max(), Some(17));
}

#[test]
fn only_an_edge_wins_and_it_takes_thirteen_moves() {
    let start = position("vanishing");
    for (cell, finding) in Solver::new(start.game()).analyse(&start, &mut Budget::unlimited()).0 {
        let expected = if (cell.col + cell.row) % 2 == 1 { (Value::Win, Some(13)) } else { (Value::Tie, None) };
        assert_eq!((finding.value().unwrap(), finding.plies), expected, "{cell}");
    }
}

#[test]
fn a_mark_that_goes_keeps_its_cell_and_makes_no_line() {
    let cell = |name: &str| name.parse::<Cell>().unwrap();
    let full = position("vanishing a3 a1 b3 c1 a2 c2");
    assert_eq!(Mark::BOTH.map(|mark| full.vanishing_mark(mark)), [Some(cell("a3")), Some(cell("a1"))]);
    assert_eq!(full.check(cell("a3")), Err(Illegal::NotYetFree));
    assert_eq!(full.check(cell("a1")), Err(Illegal::Taken));
    let next = full.after(cell("c3")).unwrap();
    assert_eq!((next.outcome(), next.just_freed(), next.check(cell("a3"))), (None, Some(cell("a3")), Ok(())));
}

#[test]
fn the_sixtieth_move_ends_it_in_a_tie() {
    let record =
        ["a1", "b1", "c1", "a2", "b2", "c2", "c3"].iter().cycle().take(60).copied().collect::<Vec<_>>().join(" ");
    let round = position(&format!("vanishing {record}"));
    assert_eq!((round.before_last_move().outcome(), round.outcome()), (None, Some(Outcome::Tie)));
}
