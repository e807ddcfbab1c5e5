//! The dial of strength. The lab's `dial` measures its steps.

use rand::SeedableRng;
use tictactoe_engine::rules::{Cell, Position};
use tictactoe_engine::{Budget, Level, Random, Skill, Strength};

use crate::GAMES;
use crate::common::{position, random_round};

fn strength(points: u8) -> Skill {
    Skill::Strength(Strength::new(points).unwrap())
}

fn pick(position: &Position, skill: Skill, seed: u64, mut budget: Budget) -> Cell {
    skill.choose(position, &mut Random::seed_from_u64(seed), &mut budget).unwrap()
}

#[test]
fn every_strength_moves_legally_and_the_ends_are_easy_and_master() {
    let check = |game, seed| {
        let round = random_round(game, seed);
        for start in [0, 1, round.moves().len() / 2, round.moves().len() - 1].map(|moves| round.truncated(moves)) {
            let pick = |skill| pick(&start, skill, seed, Budget::of_nodes(500));
            assert!((1..100).step_by(7).all(|points| start.check(pick(strength(points))).is_ok()), "{start}");
            assert_eq!([0, 100].map(strength).map(pick), [Level::Easy, Level::Master].map(Skill::Level).map(pick));
        }
        assert_eq!(strength(50).choose(&round, &mut Random::seed_from_u64(0), &mut Budget::unlimited()), None);
    };
    std::thread::scope(|threads| {
        for (game, seed) in GAMES.into_iter().zip(0..) {
            threads.spawn(move || check(game, seed));
        }
    });
    assert_eq!(Strength::new(101), None);
}

#[test]
fn up_to_80_a_slow_machine_plays_the_same_moves() {
    for record in ["gomoku h8 i9 g9 i7 i8 g8", "ultimate e5 d4 b2 f6 h8", "vanishing b1 b2"] {
        for (points, seed) in (0..=80).step_by(5).zip(0..) {
            let unhurried = pick(&position(record), strength(points), seed, Budget::unlimited());
            // A clock on which 40% of the time has gone, at any reading.
            assert_eq!(pick(&position(record), strength(points), seed, Budget::new(|_| 0.4)), unhurried, "{record}");
        }
    }
}

#[test]
fn a_weak_strength_overlooks_a_far_threat_more_than_a_near_one_and_never_strays() {
    let [near, far] = ["gomoku l12 a2 b2 k12 c2 m13 d2 k11 e2", "gomoku b2 a2 c2 k12 d2 m13 e2 k11 l12"].map(position);
    let blocks = |start: &Position, points| {
        let cells: Vec<Cell> = (0..200).map(|seed| pick(start, strength(points), seed, Budget::unlimited())).collect();
        assert!(cells.iter().all(|cell| start.moves().iter().any(|mark| mark.distance(*cell) <= 2)), "{cells:?}");
        cells.iter().filter(|cell| cell.to_string() == "f2").count()
    };
    assert!(blocks(&far, 15) + 30 < blocks(&near, 15));
    assert!(blocks(&far, 15) + 60 < blocks(&far, 60));
}
