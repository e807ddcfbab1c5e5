//! One suite of properties that every game passes.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tictactoe_engine::rules::{Cell, Game, LineRule, Mark, Outcome, Position, Shape};

use crate::GAMES;

fn game() -> impl Strategy<Value = Game> {
    let named = prop::sample::select(&GAMES).prop_map(|name| name.parse().unwrap());
    let custom = (Shape::SIDES, Shape::SIDES, Shape::LENGTHS, prop::sample::select(&LineRule::ALL))
        .prop_filter_map("the line must fit", |(width, height, k, rule)| Shape::new(width, height, k, rule).ok());
    prop_oneof![Just(Game::Four), Just(Game::Ultimate), Just(Game::Vanishing), named, custom.prop_map(Game::Grid)]
}

/// Every cell that lies in a line of `mark`, found by scanning the whole board.
/// In Ultimate a centre cell stands for its board.
fn cells_in_lines(position: &Position, mark: Mark) -> Vec<Cell> {
    let game = position.game();
    let (length, stride) = (
        game.grid().map_or(if game == Game::Four { 4 } else { 3 }, Shape::k) as i8,
        if position.has_regions() { 3 } else { 1 },
    );
    let is_exact = game.grid().is_some_and(|shape| shape.rule() == LineRule::Exact);
    let holds = |cell: Cell| match position.region_of(cell) {
        Some(region) => region.centre() == cell && position.region_outcome(region) == Some(Outcome::Won(mark)),
        None => position.mark_at(cell) == Some(mark),
    };
    let line = |start, (across, up): (i8, i8)| -> Option<Vec<Cell>> {
        let nth = |n| game.step(start, (across * n * stride, up * n * stride)).filter(|&cell| holds(cell));
        let is_too_long = is_exact && nth(-1).or(nth(length)).is_some();
        (0..length).map(nth).collect::<Option<_>>().filter(|_| !is_too_long)
    };
    let lines = game.cells().flat_map(|start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|step| line(start, step)));
    distinct(lines.flatten().flatten().collect())
}

fn distinct(mut cells: Vec<Cell>) -> Vec<Cell> {
    cells.sort();
    cells.dedup();
    cells
}

fn check(position: &Position) {
    let (game, legal, last_mover) = (position.game(), position.legal_moves(), position.turn().other());
    assert!(legal.is_sorted());
    assert_eq!(legal.is_empty(), position.is_over());
    assert_eq!(position.to_string().parse::<Position>().as_ref(), Ok(position));

    let marks: Vec<_> = game.cells().filter_map(|cell| Some((cell, position.mark_at(cell)?))).collect();
    let moves = position.moves().iter().enumerate().map(|(index, &cell)| (cell, position.mover(index)));
    let mut kept: Vec<_> = moves.rev().take(if game == Game::Vanishing { 6 } else { usize::MAX }).collect();
    kept.sort_by_key(|&(cell, _)| cell);
    assert_eq!([position.marks().collect(), kept], [marks.clone(), marks]);

    let struck = cells_in_lines(position, last_mover);
    assert_eq!(distinct(position.lines().iter().flat_map(|line| line.cells().to_vec()).collect()), struck);
    assert_eq!(cells_in_lines(position, position.turn()), []);
    let winner = if game.is_misere() { position.turn() } else { last_mover };
    assert_eq!(position.outcome().and_then(Outcome::winner), (!struck.is_empty()).then_some(winner));
    assert_eq!(position.outcome() == Some(Outcome::Tie), struck.is_empty() && crate::common::room(position) == 0);

    let mut tried = position.clone();
    for cell in (0..=game.height()).flat_map(|row| (0..=game.width()).map(move |col| Cell::new(col, row))) {
        let is_played = tried.play(cell).is_ok();
        assert_eq!(is_played, legal.binary_search(&cell).is_ok());
        if is_played {
            assert_eq!((tried.mark_at(cell), tried.turn()), (Some(position.turn()), last_mover));
            assert_eq!(tried.undo(), Some(cell));
        }
        assert_eq!(&tried, position);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 140, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_position_of_a_random_round_is_sound(
        game in game(),
        first in prop::sample::select(&Mark::BOTH),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 400),
    ) {
        let mut position = Position::new(game, first);
        check(&position);
        for pick in picks {
            if !position.is_over() {
                position.play(*pick.get(&position.legal_moves())).unwrap();
                check(&position);
            }
        }
        prop_assert!(position.is_over());
        prop_assert_eq!(position.truncated(0), Position::new(game, first));
    }
}
