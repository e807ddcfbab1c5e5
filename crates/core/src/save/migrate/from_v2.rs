//! Version 2 knew one player, one pair of friends and one starter, and noted the seats at each step of a round.

use crate::rules::{Game, Position};
use crate::save::part::{List, Part};
use crate::save::v2::{self, Exemption, Level, Mark, Rival, Seats, Starter};
use crate::save::v3::{self, Counts, Kind, Names, Person, Players, Step};
use crate::save::{LeftOut, Saved, names, restore};
use crate::session::{self, PlayerId, Seat, Session};

const LONGEST_MATCH: u32 = 5;
/// Sets whose puzzles now belong to the trainer.
const FORMER_SETS: [&str; 4] = ["vanishing", "five-by-five", "gomoku", "ultimate"];
const AUTO: Rival = Rival::Computer(Level::Auto);

pub fn open(old: v2::Document, id: PlayerId) -> (Saved, Vec<LeftOut>) {
    let shown = old.session.scored_as.ok();
    let (mut saved, left_out) = restore::saved(to_v3(old), id);
    let session = &mut saved.profile.session;
    if let Some(seats) = shown {
        bank_as_shown(session, seats);
    }
    if !has_had_friends(session) {
        session.people = Session::of(id).people;
    }
    (saved, left_out)
}

/// Whether two friends have played or been chosen. If so they stay guests, so that their score shows as it did.
fn has_had_friends(session: &Session) -> bool {
    let has_score = session.pairings.keys().any(|(_, rival)| matches!(rival, session::Rival::Friends(_)));
    let opponents = [session.scored.players.seats.opponent, session.settings.seats().opponent];
    has_score || opponents.contains(&Seat::Here) || session.people != <[_; 2]>::default()
}

/// Version 1 showed a finished round's result on the scoreboard of whoever was chosen, even if someone else had played
/// it. That scoreboard keeps the result, and the round keeps its own players.
fn bank_as_shown(session: &mut Session, seats: Seats) {
    let mut shown = session.scored.clone();
    shown.players = players(seats, &names::of_people(&session.people)).into();
    let rival = shown.players.rival();
    if shown.outcome().is_some() && rival != session.scored.players.rival() {
        session.pairings.entry((session.game(), rival)).or_default().add(&shown, None);
    }
}

fn to_v3(v2::Document { preferences, session, solved_puzzles, learning, online }: v2::Document) -> v3::Document {
    let old = online.as_ref().ok();
    let name = old.map_or(Part::Absent, |old| old.name.clone());
    let move_values = preferences.as_ref().ok().map_or(Part::Absent, |old| old.move_values);
    let player = Part::Read(v3::Player { name, move_values, ..v3::Player::default() });
    let hosting = old.map(|old| v3::Hosting { wanted: old.hosts, port: old.port }).into();
    let online = online.map(|old| v3::Online { rooms: old.rooms, showing: old.showing });
    let (session, hinted_puzzles, stars) = (self::session(session), Part::Absent, Part::Absent);
    let mut solved = Vec::new();
    let solved_puzzles = solved_puzzles.map(|mut sets| {
        for keys in FORMER_SETS.into_iter().filter_map(|name| sets.remove(name)) {
            match keys.map_each(|key| key.trim_end_matches(v2::HINTED).to_owned()) {
                Part::Read(keys) => solved.extend(keys),
                Part::Unreadable => solved.push(Part::Unreadable),
                Part::Absent => {}
            }
        }
        sets
    });
    let trainer = Part::Read(v3::Trainer { solved: Part::Read(solved), ..v3::Trainer::default() });
    let chosen = v3::Profile { player, session, solved_puzzles, hinted_puzzles, stars, learning, trainer, online };
    v3::Document { version: 3, preferences, hosting, chosen, others: Part::Absent }
}

fn session(old: v2::Session) -> v3::Session {
    let chosen = old.settings.ok().unwrap_or_default().seats();
    let friends = old.friends.as_ref().ok();
    let names = friends.map(|it| [&it.x_name, &it.o_name].map(|name| guest(name.clone().ok().unwrap_or_default())));
    let first_to = friends.and_then(|it| it.first_to.ok());
    let ended_in_match = friends.is_some_and(|it| it.ended_in_match.ok() == Some(true));

    let start = old.round.as_ref().ok().and_then(|round| round.start.parse::<Position>().ok());
    let game = start.map_or(Game::CLASSIC, |start| start.game()).to_string();
    let mut pairings = Pairings { list: Vec::new(), names: &names };
    pairings.add_scoreboards(old.scoreboards);
    pairings.add_starter(&game, chosen, old.starter);
    let friends = old.friends.map(|v2::Friends { x_name, o_name, first_to: length, matches, .. }| {
        pairings.add_matches(matches, first_to);
        v3::Friends { x: x_name.map(guest), o: o_name.map(guest), first_to: length }
    });
    let length = pairings.match_length(&game).or(first_to).unwrap_or(LONGEST_MATCH);

    let scored = old.round.map(|scored| {
        let (seats, is_mixed) = counted_seats(&scored, chosen);
        let strength = match old.exemption {
            Part::Read(Exemption::TakenUp(strength)) => Part::Read(strength),
            Part::Unreadable => Part::Unreadable,
            Part::Read(Exemption::Helped) | Part::Absent => Part::Absent,
        };
        let is_helped = matches!(old.exemption, Part::Read(Exemption::Helped)) || is_mixed && seats.against == AUTO;
        v3::Round { strength, helped: is_helped.then_some(true).into(), ..round(scored, players(seats, &names)) }
    });
    v3::Session {
        settings: old.settings,
        friends,
        pairings: Part::Read(pairings.list),
        round: scored,
        ended: old.ended,
        ended_in_match: ended_in_match.then_some(length).into(),
        dials: old.dials,
        sides: old.sides.map_each(side),
        history: old.history.map(history),
    }
}

fn guest(name: impl Into<String>) -> Person {
    Person::Guest(name.into())
}

/// Mixed rounds, whose opponent changed midway, were counted by mark. So they go to a pair of friends named X and O.
fn players(Seats { player, against }: Seats, friends: &Names) -> Players {
    let (against, names) = match against {
        Rival::Friend => (v3::Rival::Friend, friends.clone()),
        Rival::Mixed => (v3::Rival::Friend, Some(["X", "O"].map(guest))),
        Rival::Elsewhere => (v3::Rival::Elsewhere, None),
        Rival::Computer(level) => (v3::Rival::Computer(level), None),
    };
    Players { player, against, names }
}

fn tally(v2::Tally { game, against, wins, ties, losses }: v2::Tally, friends: &Names) -> v3::Tally {
    let Players { against, names, .. } = players(Seats { player: Mark::X, against }, friends);
    v3::Tally { game, against, names, counts: Counts { wins, ties, losses } }
}

/// Version 2 did not record which friends had played, so past rounds and totals stay unnamed.
fn history(v2::History { totals, rounds }: v2::History) -> v3::History {
    // Where the computer played a side for a while, its moves must not become the player's mistakes.
    let own_marks = |round: &v2::PastRound| match round.against {
        Rival::Mixed => Some(Vec::new()),
        _ => (round.stand_in == Some(true)).then(|| vec![round.player]),
    };
    let readable = rounds.as_ref().ok().into_iter().flatten().filter_map(|round| round.as_ref().ok());
    let played = readable.filter(|round| round.record.parse::<Position>().is_ok());
    let played = played.filter_map(|round| Some(v3::Played { own: own_marks(round)?, record: round.record.clone() }));
    v3::History {
        played_earlier: List::of(played),
        totals: totals.map_each(|total| tally(total, &None)),
        rounds: rounds.map_each(past_round),
    }
}

/// The scores between friends go to the names that they were shown under.
struct Pairings<'a> {
    list: Vec<Part<v3::Pairing>>,
    names: &'a Names,
}

impl Pairings<'_> {
    /// A part that cannot be read becomes an entry that cannot.
    fn read<T>(&mut self, part: Part<T>) -> Option<T> {
        self.list.extend(matches!(part, Part::Unreadable).then_some(Part::Unreadable));
        part.ok()
    }

    fn entries(&mut self, list: List<v2::Tally>) -> Vec<v2::Tally> {
        self.read(list).into_iter().flatten().filter_map(|entry| self.read(entry)).collect()
    }

    /// Entries for one pairing are merged when they are restored.
    fn add(&mut self, found: v2::Tally, starts: Option<bool>, current: Option<v3::Match>) {
        let tally = tally(found, self.names);
        self.list.push(Part::Read(v3::Pairing { tally, starts: starts.into(), r#match: current.into() }));
    }

    fn add_scoreboards(&mut self, scoreboards: List<v2::Tally>) {
        for scoreboard in self.entries(scoreboards) {
            self.add(scoreboard, None, None);
        }
    }

    /// Version 2's one starter goes to the game and the opponent that were chosen.
    fn add_starter(&mut self, game: &str, chosen: Seats, starter: Part<Starter>) {
        let scorer = if chosen.against == Rival::Friend { Mark::X } else { chosen.player };
        let starts = match self.read(starter) {
            None | Some(Starter::X) => return,
            Some(Starter::O) => scorer == Mark::O,
            Some(Starter::Player) => scorer == chosen.player,
            Some(Starter::Computer) => scorer != chosen.player,
        };
        self.add(no_rounds(game.into(), chosen.against), Some(starts), None);
    }

    /// A match that has gone past the chosen length was begun at a longer one.
    fn add_matches(&mut self, matches: List<v2::Tally>, first_to: Option<u32>) {
        for found in self.entries(matches) {
            let most_wins = found.wins.ok().max(found.losses.ok());
            let first_to = first_to.filter(|&wins| most_wins < Some(wins)).unwrap_or(LONGEST_MATCH);
            let counts = Counts { wins: found.wins, ties: found.ties, losses: found.losses };
            self.add(no_rounds(found.game, Rival::Friend), None, Some(v3::Match { first_to, counts }));
        }
    }

    fn match_length(&self, game: &str) -> Option<u32> {
        let of_game = self.list.iter().filter_map(|it| it.as_ref().ok()).filter(|it| it.tally.game == game);
        of_game.filter_map(|pairing| pairing.r#match.as_ref().ok()).map(|current| current.first_to).next()
    }
}

fn no_rounds(game: String, against: Rival) -> v2::Tally {
    v2::Tally { game, against, wins: Part::Absent, ties: Part::Absent, losses: Part::Absent }
}

/// The seats that version 2 counted a round for, which is against the easiest opponent on its board. Also says whether
/// it met more than one.
fn counted_seats(round: &v2::Round, chosen: Seats) -> (Seats, bool) {
    let all = round.steps.as_ref().ok().into_iter().flatten().map_while(|step| step.as_ref().ok());
    let steps: Vec<&v2::Step> = all.collect();
    let (taken, undone) = steps.split_at(round.taken.ok().unwrap_or(steps.len()).min(steps.len()));
    let on_board = taken.rsplit(|step| step.clear.is_some()).next().unwrap_or_default();
    let player = on_board.last().or(undone.first()).map_or(chosen.player, |step| step.player);
    let against = on_board.iter().map(|step| step.against).min().unwrap_or(chosen.against);
    (Seats { player, against }, on_board.iter().any(|step| step.against != against))
}

fn round(v2::Round { start, steps, taken }: v2::Round, players: Players) -> v3::Round {
    let step = |found: Part<v2::Step>| match found {
        Part::Read(v2::Step { r#move: Some(cell), forfeit: None, clear: None, .. }) => Part::Read(Step::Move(cell)),
        Part::Read(v2::Step { r#move: None, forfeit: Some(mark), clear: None, .. }) => Part::Read(Step::Forfeit(mark)),
        Part::Read(v2::Step { r#move: None, forfeit: None, clear: Some(mark), .. }) => Part::Read(Step::Clear(mark)),
        _ => Part::Unreadable,
    };
    let steps = steps.map(|steps| steps.into_iter().map(step).collect());
    v3::Round { players, strength: Part::Absent, helped: Part::Absent, start, steps, taken }
}

fn kind(kind: v2::Kind) -> Kind {
    match kind {
        v2::Kind::Scored => Kind::Scored,
        v2::Kind::Pasted => Kind::Pasted,
        v2::Kind::Retry => Kind::Retry,
        v2::Kind::Puzzle => Kind::Puzzle,
    }
}

/// A link was opened as a pasted round. One that the player has answered with one step is taken to be a round by link.
fn side(old: v2::SideRound) -> v3::SideRound {
    let v2::SideRound { set, goal, verdict, sequel, hinted, waiting, reveals_values, .. } = old;
    let steps = old.round.steps.as_ref().ok().into_iter().flatten();
    let arrived = |step: &&Part<v2::Step>| matches!(step, Part::Read(step) if step.against == Rival::Elsewhere);
    let shared = steps.take_while(arrived).count();
    let is_answered = matches!(old.kind, v2::Kind::Pasted) && shared > 0 && old.round.taken.ok() == Some(shared + 1);
    let (kind, players) = match old.round.start.parse::<Position>().ok().filter(|_| is_answered) {
        Some(start) => {
            let player = if shared % 2 == 0 { start.turn() } else { start.turn().other() };
            (Kind::Link, Players { player: player.into(), against: v3::Rival::Elsewhere, names: None })
        }
        None => (kind(old.kind), Players { player: Mark::X, against: v3::Rival::Friend, names: None }),
    };
    let round = v3::Round { helped: hinted, ..round(old.round, players) };
    let set = set.map(|name| if FORMER_SETS.contains(&name.as_str()) { "trainer".into() } else { name });
    v3::SideRound { kind, set, goal, verdict, sequel, shared: Part::Read(shared), waiting, reveals_values, round }
}

fn past_round(old: v2::PastRound) -> v3::PastRound {
    let v2::PastRound { record, forfeited_by, player, against, strength, friend, ended, given, goal, .. } = old;
    let Players { against, names, .. } = players(Seats { player, against }, &None);
    let with_friend =
        |name: String| if player == Mark::X { [guest(""), guest(name)] } else { [guest(name), guest("")] };
    let names = friend.map(with_friend).or(names);
    v3::PastRound {
        kind: kind(old.kind),
        record,
        forfeited_by,
        player,
        against,
        names,
        strength,
        helped: false,
        waiting: false,
        unsent: false,
        ended,
        given,
        goal,
    }
}
