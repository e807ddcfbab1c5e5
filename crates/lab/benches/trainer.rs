//! Whether the trainer's rating settles: `cargo bench --bench trainer -- [GAME...]`
//!
//! Three scripted solvers, which share nothing with the engines that rated the puzzles, each start afresh several
//! times. It counts nodes and no time, so it repeats exactly.

use std::collections::BTreeMap;

use rand::SeedableRng;
use tictactoe_core::engine::{Budget, Random};
use tictactoe_core::learn::{Selection, Source, Verdict};
use tictactoe_core::rules::Game;
use tictactoe_core::session::{Action, Author, Due, Session};
use tictactoe_lab::players::Player;

const RUNS: u64 = 5;
const PUZZLES: usize = 500;
const REPORTED: [usize; 4] = [25, 100, 200, PUZZLES];
/// The rating is taken to have settled after so many.
const SETTLING: usize = 200;

fn main() {
    let named: Vec<Selection> = std::env::args().filter_map(|name| name.parse().ok().map(Selection::of)).collect();
    for selection in if named.is_empty() { vec![Selection::Mixed] } else { named } {
        for player in Player::ALL {
            let runs: Vec<Vec<Outcome>> = (0..RUNS).map(|seed| train(player, selection, seed)).collect();
            println!("{}, {player:?}:", tictactoe_text::learn::selection(selection));
            for count in REPORTED {
                let (mean, deviation) = spread(runs.iter().map(|run| run[count - 1].rating));
                println!("  rating after {count}: {mean:.0} ± {deviation:.0}");
            }
            let settled = runs.iter().flat_map(|run| &run[SETTLING..]);
            let (mean, deviation) = spread(settled.clone().map(|it| it.rating));
            let (solved, _) = spread(settled.clone().map(|it| f64::from(it.is_solved)));
            println!("  from {SETTLING} on: {mean:.0} ± {deviation:.0}, {:.0}% solved", 100.0 * solved);
            let mut by_game: BTreeMap<Game, Vec<f64>> = BTreeMap::new();
            settled.for_each(|it| by_game.entry(it.game).or_default().push(it.is_solved.into()));
            for (game, results) in by_game {
                println!("    {game}: {:.0}% of {}", 100.0 * spread(results.iter().copied()).0, results.len());
            }
        }
    }
}

struct Outcome {
    game: Game,
    is_solved: bool,
    rating: f64,
}

/// All on one day, so that no miss comes back.
fn train(player: Player, selection: Selection, seed: u64) -> Vec<Outcome> {
    let (mut session, random) = (Session::default(), &mut Random::seed_from_u64(seed));
    let answer = |_| {
        let (rating, puzzle) = session.progress().trainer().choose(selection).expect("one is left");
        let mut next = Some((Author::Here, Action::Solve(Source::Trainer(Some(rating)), puzzle)));
        while let Some((author, action)) = next {
            session.apply(author, action, 0).expect("it is legal");
            next = match session.due() {
                Some(Due::Judgement { exercise, now }) => {
                    let judgement = exercise.judge(&now, &mut Budget::of_nodes(1_000_000));
                    Some((Author::Computer { revision: session.revision() }, Action::Judge(judgement)))
                }
                _ if !session.awaits_person() => None,
                _ => player.choose(session.position(), random).map(|cell| (Author::Here, Action::Play(cell))),
            };
        }
        Outcome {
            game: session.position().game(),
            is_solved: session.side().is_some_and(|side| side.verdict == Some(Verdict::Right)),
            rating: session.progress().trainer().rating(selection).into(),
        }
    };
    (0..PUZZLES).map(answer).collect()
}

/// The mean and the standard deviation.
fn spread(values: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let count = values.clone().count() as f64;
    let mean = values.clone().sum::<f64>() / count;
    (mean, (values.map(|value| (value - mean).powi(2)).sum::<f64>() / count).sqrt())
}
