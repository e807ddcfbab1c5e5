//! Loads the real server from this process, and a bare relay for comparison. It reads memory from Linux's /proc.
//!
//! `cargo bench --bench room_load [-- EXECUTABLE]`

mod players;
mod relay;
#[path = "../common/server.rs"]
mod server;

use std::io::Write;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use futures_util::{StreamExt, TryStreamExt, stream};

use self::players::{Pair, Peer, spread};
use self::server::{Result, Server, folder_on_disk};

const ROOMS: u32 = 5000;
const MOVES_A_SECOND: u32 = 2000;
const SECONDS: u64 = 60;
const STORED_ROOMS: u32 = 10 * ROOMS;
const CONNECTING_AT_ONCE: usize = 200;
const AS_RELAY: &str = "--relay";

/// In MiB.
fn peak_memory(server: &Server) -> Result<f64> {
    let status = fs::read_to_string(format!("/proc/{}/status", server.process.id()))?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no VmHWM")?;
    Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
}

/// Gives the 99th percentile and the memory.
async fn load(title: &str, server: Server, peer: Peer, numbers: std::ops::Range<u32>) -> Result<[f64; 2]> {
    let (count, address) = (numbers.len() as u32, server.address);
    let pause = Duration::from_secs(1) * ROOMS / MOVES_A_SECOND;
    let pairs = stream::iter(numbers).map(|number| Pair::connect(address, peer, number));
    let pairs: Vec<Pair> = pairs.buffer_unordered(CONNECTING_AT_ONCE).try_collect().await?;
    let start = Instant::now() + Duration::from_secs(1);
    let end = start + Duration::from_secs(SECONDS);
    let games: Vec<_> = pairs.into_iter().map(|pair| tokio::task::spawn_local(pair.play(start, pause, end))).collect();
    let (mut delays, mut pairs) = (Vec::new(), Vec::new());
    for game in games {
        let (pair, times) = game.await??;
        delays.extend(times);
        pairs.push(pair);
    }
    let (rate, memory) = (delays.len() as u64 / SECONDS, peak_memory(&server)?);
    let [median, high, worst] = spread(delays);
    println!("{title}: {count} rooms, {rate} moves a second, {memory:.0} MiB at most");
    println!("  to the friend: median {median:.1} ms, 99th percentile {high:.1} ms, worst {worst:.0} ms");
    Ok([high, memory])
}

async fn store_rooms(server: Server, numbers: std::ops::Range<u32>) -> Result {
    let (count, address) = (numbers.len(), server.address);
    let visit = |number| async move { Pair::connect(address, Peer::Game, number).await?.make_a_move().await };
    stream::iter(numbers).map(visit).buffer_unordered(CONNECTING_AT_ONCE).try_collect::<()>().await?;
    println!(
        "Storing {count} more rooms, {CONNECTING_AT_ONCE} connected at a time: {:.0} MiB at most",
        peak_memory(&server)?
    );
    Ok(())
}

fn time_the_disk() -> Result {
    let folder = folder_on_disk()?;
    let mut file = fs::File::create(folder.path().join("probe"))?;
    let write = |_| {
        let start = Instant::now();
        file.write_all(&[1; 4096]).and_then(|()| file.sync_data()).map(|()| start.elapsed())
    };
    let [median, high, _] = spread((0..1000).map(write).collect::<std::io::Result<_>>()?);
    println!("The disk: a write and sync takes {median:.1} ms, and {high:.1} ms at the 99th percentile");
    Ok(())
}

async fn compare() -> Result {
    time_the_disk()?;
    let (data, relay) = (folder_on_disk()?, Server::start(Command::new(env::current_exe()?).arg(AS_RELAY))?);
    let game = || Server::of_the_game(data.path(), 0, &["--proxy", "127.0.0.1"]);
    let bare = load("A relay with no referee or disk", relay, Peer::Relay, 0..ROOMS).await?;
    let fresh = load("The server", game()?, Peer::Game, 0..ROOMS).await?;
    println!(
        "  {:.1} times the relay's 99th percentile, and {:.2} times its memory",
        fresh[0] / bare[0],
        fresh[1] / bare[1]
    );
    store_rooms(game()?, ROOMS..STORED_ROOMS).await?;
    let title = format!("With {STORED_ROOMS} others stored");
    let stored = load(&title, game()?, Peer::Game, STORED_ROOMS..STORED_ROOMS + ROOMS).await?;
    println!("  {:.2} times the memory", stored[1] / fresh[1]);
    load(&title, game()?, Peer::Game, 2 * STORED_ROOMS..2 * STORED_ROOMS + ROOMS / 10).await?;
    println!("The database is {} MB", fs::metadata(data.path().join("rooms.redb"))?.len() / 1_000_000);
    Ok(())
}

fn main() -> Result {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    if env::args().any(|argument| argument == AS_RELAY) {
        return runtime.block_on(relay::serve());
    }
    tokio::task::LocalSet::new().block_on(&runtime, compare())
}
