use tictactoe_engine::{Analysis, Budget, Finding, Solver, Value};

use crate::SMALL_GAMES;
use crate::common::{Minimax, endgames, position};

#[test]
fn values_and_distances_agree_with_plain_minimax() {
    for (game, room, count) in SMALL_GAMES {
        let (mut minimax, mut solver) = (Minimax::default(), Solver::new(game.parse().unwrap()));
        for position in endgames(game, room, count) {
            let finding = |(value, plies)| Finding { at_least: value, at_most: value, plies };
            let moves = position.legal_moves().into_iter();
            let expected = Analysis(moves.map(|cell| (cell, finding(minimax.of_move(&position, cell)))).collect());
            let analysis = solver.analyse(&position, &mut Budget::unlimited());
            assert_eq!(analysis, expected, "{position}");
            assert_eq!(analysis.overall(), finding(minimax.of(&position)), "{position}");
            assert_eq!(solver.value(&position, &mut Budget::unlimited()), analysis.overall().value(), "{position}");

            for nodes in [1, 70, 300] {
                let hurried = Solver::new(position.game()).analyse(&position, &mut Budget::of_nodes(nodes));
                for (cell, partial) in hurried.0 {
                    assert_eq!(partial.and(expected.of(cell)), expected.of(cell), "{position}: {cell}");
                }
            }
        }
    }
}

#[test]
fn with_no_time_nothing_is_claimed() {
    let position = position("a1 a2 b1 b2");
    assert_eq!(
        Solver::new(position.game()).analyse(&position, &mut Budget::of_nodes(0)),
        Analysis::unsearched(&position)
    );
}

#[test]
fn forced_wins_and_losses_are_found_on_a_large_open_board() {
    let analyse = |record| {
        let position = position(record);
        Solver::new(position.game()).analyse(&position, &mut Budget::of_nodes(200_000))
    };
    let names = |cells: Vec<_>| cells.iter().map(ToString::to_string).collect::<Vec<_>>();

    let crossing_twos = analyse("gomoku f8 a1 g8 o1 h9 a15 h10 o15");
    assert_eq!(crossing_twos.of("h8".parse().unwrap()).plies, Some(5));
    assert_eq!(crossing_twos.overall().value(), Some(Value::Win));

    let open_three = analyse("gomoku f8 a1 g8 o1 h8");
    assert_eq!(open_three.of("b2".parse().unwrap()).plies, Some(4));
    let defences = open_three.moves_where(|finding| finding.at_most > Value::Loss);
    assert!(names(defences).iter().all(|name| ["e8", "i8"].contains(&name.as_str())));
}

#[test]
fn a_hopeless_analysis_ends_by_itself() {
    let position = position("gomoku h8");
    assert_eq!(
        Solver::new(position.game()).analyse(&position, &mut Budget::unlimited()),
        Analysis::unsearched(&position)
    );
}

#[test]
fn a_solver_proves_nothing_about_another_game() {
    let mut solver = Solver::new("classic".parse().unwrap());
    assert_eq!(solver.value(&"misere b2 b1".parse().unwrap(), &mut Budget::unlimited()), None);
}
