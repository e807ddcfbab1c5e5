//! Trains Ultimate's network from random weights by self-play. It is seeded, so it repeats exactly:
//!
//!     cargo run --release --example ultimate_train -- crates/engine/src/ultimate/weights.bin
//!
//! Each round plays games with the network so far, then fits it to the latest positions.

mod fit;
mod games;

use std::collections::VecDeque;
use std::error::Error;

use rand::{Rng, SeedableRng};
use tictactoe_core::engine::Random;
use tictactoe_core::engine::ultimate::network::Network;

use fit::{BATCH, Model};

const ROUNDS: u32 = 70;
const GAMES_A_ROUND: usize = 1200;
const BATCHES_A_ROUND: usize = 600;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: ultimate_train FILE_FOR_THE_WEIGHTS")?;
    let mut random = Random::seed_from_u64(1);
    let mut model = Model::new(&mut random);
    let mut games = VecDeque::new();
    for round in 0..ROUNDS {
        let progress = round as f32 / ROUNDS as f32;
        let network = Network::from_bytes(&model.to_bytes());
        let nodes = 100 + (900.0 * progress) as u64;
        // The games of weaker networks are forgotten.
        games.drain(..games.len().min(GAMES_A_ROUND / 3));
        games.extend((0..GAMES_A_ROUND).map(|_| games::play(&network, nodes, &mut random)));
        let mut error = 0.0;
        for _ in 0..BATCHES_A_ROUND {
            for _ in 0..BATCH {
                let (board, score) = games[random.random_range(0..games.len())].sample(&mut random);
                error += f64::from(model.learn(&board, score));
            }
            model.step(0.004 * (1.0 - progress));
        }
        println!("round {round}: mean squared error {:.5}", error / (BATCHES_A_ROUND * BATCH) as f64);
    }
    Ok(std::fs::write(path, model.to_bytes())?)
}
