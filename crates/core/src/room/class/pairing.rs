//! Swiss pairing, as a matching of the least cost: partners are near in the standings, and repeat only if they must.

use mwmatching::Matching;

use super::PupilId;

/// For pairing a pupil who is here with one who is away. It is more than any distance in the standings, squared.
const COST_OF_WAITING: usize = 5000;
/// More than a whole class's other costs can add up to.
const COST_OF_A_REPEAT: usize = 300_000;

pub struct Entrant<'a> {
    pub id: PupilId,
    /// So far, the latest last. None is the computer.
    pub partners: &'a [Option<PupilId>],
    pub is_away: bool,
}

impl Entrant<'_> {
    /// The latest meeting counts twice, so that a repeat is not straight away.
    fn repeats(&self, partner: Option<PupilId>) -> usize {
        self.partners.iter().chain(self.partners.last()).filter(|&&other| other == partner).count()
    }
}

/// `ranked` has the best first. With an odd number, the computer ranks last.
pub fn pair(ranked: &[Entrant]) -> Vec<[Option<PupilId>; 2]> {
    let id_at = |rank: usize| ranked.get(rank).map(|entrant| entrant.id);
    let fewest_with_computer = ranked.iter().map(|entrant| entrant.repeats(None)).min();
    let (seats, mut edges) = (ranked.len().next_multiple_of(2), Vec::new());
    for (upper, lower) in (0..seats).flat_map(|lower| (0..lower).map(move |upper| (upper, lower))) {
        let repeats = ranked[upper].repeats(id_at(lower));
        if id_at(lower).is_some() || Some(repeats) == fewest_with_computer {
            let waits = ranked.get(lower).is_some_and(|other| other.is_away != ranked[upper].is_away);
            let cost = repeats * COST_OF_A_REPEAT + usize::from(waits) * COST_OF_WAITING + (lower - upper).pow(2);
            edges.push((upper, lower, -i32::try_from(cost).unwrap_or(i32::MAX)));
        }
    }
    let mates = Matching::new(edges).max_cardinality().solve();
    let pairs = mates.into_iter().enumerate().filter(|&(upper, lower)| upper < lower);
    pairs.map(|(upper, lower)| [id_at(upper), id_at(lower)]).collect()
}
