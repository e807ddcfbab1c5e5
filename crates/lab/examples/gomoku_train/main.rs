//! Trains the network for five in a row from random weights, by self-play. It is seeded, so it repeats exactly:
//!
//!     cargo run --release --example gomoku_train -- crates/engine/src/grid/threats/network.bin
//!
//! Each round plays games, then fits a new network to all the games so far. The first round's are played by the
//! weights of `gomoku_fit`. It needs about 3 GB of memory.

mod games;
mod model;
mod samples;

use std::error::Error;
use std::ops::Range;
use std::thread;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use tictactoe_core::engine::Random;
use tictactoe_core::engine::threats::network::Network;

use model::Model;
use samples::Sample;

/// The games of each round, the nodes for each of their moves, and the passes over the positions after it.
const ROUNDS: [(u64, u64, usize); 5] =
    [(3000, 700, 6), (6000, 600, 4), (10_000, 800, 3), (14_000, 1200, 3), (14_000, 1600, 7)];
const BATCH: usize = 256;
const RATE: f32 = 0.004;
const STEPS_TO_WARM_UP: f32 = 200.0;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: gomoku_train FILE_FOR_THE_WEIGHTS")?;
    let (mut network, mut samples, mut played) = (None, Vec::new(), 0);
    for (games, nodes, passes) in ROUNDS {
        samples.extend(play(network.as_ref(), nodes, played..played + games)?);
        played += games;
        print!("{played} games, {} positions: ", samples.len());
        let bytes = fit(&mut samples, passes).to_bytes();
        network = Some(Network::from_bytes(&bytes));
        std::fs::write(&path, bytes)?;
    }
    Ok(())
}

/// Each core takes a run of the seeds, so their number does not change the result.
fn play(network: Option<&Network>, nodes: u64, seeds: Range<u64>) -> std::io::Result<Vec<Sample>> {
    let (seeds, cores): (Vec<u64>, usize) = (seeds.collect(), thread::available_parallelism()?.get());
    let learn = |&seed: &u64| samples::of_game(&games::play(network, nodes, seed));
    Ok(thread::scope(|scope| {
        let runs = seeds.chunks(seeds.len().div_ceil(cores));
        let workers: Vec<_> =
            runs.map(|run| scope.spawn(move || run.iter().flat_map(learn).collect::<Vec<_>>())).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no game panics")).collect()
    }))
}

fn fit(samples: &mut [Sample], passes: usize) -> Model {
    let random = &mut Random::seed_from_u64(1);
    let mut model = Model::new(random);
    let (steps, mut step, mut errors) = ((passes * samples.len().div_ceil(BATCH)) as f32, 0.0, [0.0; 2]);
    for _ in 0..passes {
        samples.shuffle(random);
        errors = [0.0; 2];
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                errors.iter_mut().zip(model.learn(sample)).for_each(|(sum, error)| *sum += f64::from(error));
            }
            step += 1.0;
            model.step(RATE * f32::min(1.0 - step / steps, step / STEPS_TO_WARM_UP));
        }
    }
    let [value, order_scores] = errors.map(|sum| sum / samples.len() as f64);
    println!("mean squared error {value:.4} for values, cross-entropy {order_scores:.3} for moves");
    model
}
