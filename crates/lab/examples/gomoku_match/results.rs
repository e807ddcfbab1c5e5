//! What the manager's SGF file says of a match.

use tictactoe_lab::score;

use crate::NAMES;

pub struct Played {
    our_points: f64,
    /// Decided, but not by a line.
    forfeited: bool,
    /// The milliseconds that each move took: ours, and then the peer's.
    times: [Vec<u32>; 2],
}

/// Each game is like `PB[ours]PW[peer]RE[W+1]TE[White win by five connection];B[hh]C[170ms]`.
pub fn read(sgf: &str) -> Vec<Played> {
    let read_game = |game: &str| {
        let is_peer = |is_black: bool| is_black != game.starts_with(NAMES[0]);
        let mut times = [Vec::new(), Vec::new()];
        for node in game.split(';') {
            let time = node.split_once("C[").and_then(|(_, rest)| rest.split_once("ms]")?.0.parse::<u32>().ok());
            times[usize::from(is_peer(node.starts_with('B')))].extend(time);
        }
        let black_won = [("RE[B", true), ("RE[W", false)].into_iter().find(|(result, _)| game.contains(result));
        Played {
            our_points: black_won.map_or(0.5, |(_, is_black)| f64::from(!is_peer(is_black))),
            forfeited: black_won.is_some() && !game.contains("five connection"),
            times,
        }
    };
    sgf.split("PB[").skip(1).map(read_game).collect()
}

pub fn report(games: &[Played]) {
    // When either engine fails to start a game, the manager blames whichever is to move. It says above which it was.
    let (unstarted, started): (Vec<&Played>, Vec<&Played>) =
        games.iter().partition(|game| game.times.iter().all(Vec::is_empty));
    // A game that the peer forfeits says nothing of strength.
    let counted = started.iter().filter(|game| !game.forfeited || game.our_points == 0.0);
    score::report_score(&counted.map(|game| game.our_points).collect::<Vec<_>>());
    for (side, name) in NAMES.into_iter().enumerate() {
        let times: Vec<u32> = started.iter().flat_map(|game| game.times[side].iter().copied()).collect();
        let (moves, longest) = (times.len(), times.iter().max().unwrap_or(&0));
        let mean = f64::from(times.iter().sum::<u32>()) / moves as f64;
        let forfeits = started.iter().filter(|game| game.forfeited && game.our_points == side as f64).count();
        println!("{name}: {moves} moves, mean {mean:.0} ms, longest {longest} ms, {forfeits} games forfeited");
    }
    println!("{} games never started, and are left out", unstarted.len());
}
