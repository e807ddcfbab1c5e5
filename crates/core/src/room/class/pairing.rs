//! Swiss pairing, as a matching of the least cost: partners are near in the standings, and repeat only if they must.

use mwmatching::Matching;

use super::PupilId;

/// More than the distances of a whole class can add up to.
const COST_OF_A_REPEAT: usize = 100_000;

/// A pupil, and their partners so far, the latest last. None is the computer.
pub type Entrant<'a> = (PupilId, &'a [Option<PupilId>]);

/// `ranked` has the best first. With an odd number, the computer ranks last.
pub fn pair(ranked: &[Entrant]) -> Vec<[Option<PupilId>; 2]> {
    let id_at = |rank: usize| ranked.get(rank).map(|&(id, _)| id);
    // The latest meeting counts twice, so that a repeat is not straight away.
    let repeats = |rank: usize, partner: Option<PupilId>| {
        let partners = ranked[rank].1;
        partners.iter().chain(partners.last()).filter(|&&other| other == partner).count()
    };
    let fewest_with_computer = (0..ranked.len()).map(|rank| repeats(rank, None)).min();
    let (seats, mut edges) = (ranked.len().next_multiple_of(2), Vec::new());
    for (upper, lower) in (0..seats).flat_map(|lower| (0..lower).map(move |upper| (upper, lower))) {
        let repeats = repeats(upper, id_at(lower));
        if id_at(lower).is_some() || Some(repeats) == fewest_with_computer {
            let cost = repeats * COST_OF_A_REPEAT + (lower - upper).pow(2);
            edges.push((upper, lower, -i32::try_from(cost).unwrap_or(i32::MAX)));
        }
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let pairs = mates.into_iter().enumerate().filter(|&(upper, lower)| upper < lower);
    pairs.map(|(upper, lower)| [id_at(upper), id_at(lower)]).collect()
}
