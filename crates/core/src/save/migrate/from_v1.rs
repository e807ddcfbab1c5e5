//! Version 1 had one scoreboard, for every game and opponent.

use crate::rules::{Game, Position};
use crate::save::part::{List, Part};
use crate::save::v1;
use crate::save::v2::{self, Kind, Mark, Rival, Seats, Starter};

pub fn to_v2(v1::Document { preferences, session, solved_puzzles }: v1::Document) -> v2::Document {
    let shown = session.settings.ok().unwrap_or_default().seats();
    let scores = session.banked_scores;
    let scoreboard = scores.map(|scores| scoreboard(scores, game_of(&session.round), shown));
    let sides = [
        session.pasted.map(|pasted| side(Kind::Pasted, round(pasted, Mark::X))),
        session.retry.map(|retry| side(Kind::Retry, round(retry.round, shown.player))),
    ];
    let session = v2::Session {
        settings: session.settings,
        friends: Part::Absent,
        scoreboards: Part::Read(vec![scoreboard]),
        starter: session.loser_starter.map(|mark| starter(mark, scores.ok().unwrap_or_default(), shown)),
        round: session.round.map(|scored| round(scored, shown.player)),
        ended: session.ended,
        scored_as: Part::Read(shown),
        exemption: Part::Absent,
        dials: Part::Absent,
        sides: Part::Read(sides.into()),
        history: session
            .history
            .map(|history| v2::History { totals: history.totals, rounds: history.rounds.map_each(past_round) }),
    };
    v2::Document { preferences, session, solved_puzzles, learning: Part::Absent, online: Part::Absent }
}

fn game_of(round: &Part<v1::Round>) -> Game {
    match round {
        Part::Read(round) => round.start.parse::<Position>().map_or(Game::CLASSIC, |start| start.game()),
        Part::Absent | Part::Unreadable => Game::CLASSIC,
    }
}

fn scoreboard(v1::Scores { x, o, ties }: v1::Scores, game: Game, shown: Seats) -> v2::Tally {
    let is_for_o = matches!(shown, Seats { player: Mark::O, against: Rival::Computer(_) });
    let (wins, losses) = if is_for_o { (o, x) } else { (x, o) };
    v2::Tally { game: game.to_string(), against: shown.against, wins, ties, losses }
}

fn starter(mark: Mark, scores: v1::Scores, shown: Seats) -> Starter {
    let has_played = [scores.x, scores.o, scores.ties].iter().any(|count| count.ok() > Some(0));
    match (shown.against, mark) {
        (Rival::Computer(_), _) if has_played && mark == shown.player => Starter::Player,
        (Rival::Computer(_), _) if has_played => Starter::Computer,
        (_, Mark::X) => Starter::X,
        (_, Mark::O) => Starter::O,
    }
}

fn seats_against(computer: v1::Computer) -> Seats {
    let player = if computer.mark == Mark::X { Mark::O } else { Mark::X };
    Seats { player, against: Rival::Computer(computer.level) }
}

/// `player` is the mark that the player keeps if the computer joins a round between friends.
fn round(v1::Round { start, steps, taken }: v1::Round, player: Mark) -> v2::Round {
    let steps: List<v2::Step> = steps.map_each(|v1::Step { r#move, forfeit, clear, computer }| {
        let Seats { player, against } = computer.map_or(Seats { player, against: Rival::Friend }, seats_against);
        v2::Step { r#move, forfeit, clear, player, against }
    });
    v2::Round { start, steps, taken }
}

fn side(kind: Kind, round: v2::Round) -> v2::SideRound {
    let (goal, verdict, sequel, hinted, waiting, reveals_values) = Default::default();
    v2::SideRound { kind, set: None, goal, verdict, sequel, hinted, waiting, reveals_values, round }
}

fn past_round(v1::PastRound { record, forfeited_by, against, ended }: v1::PastRound) -> v2::PastRound {
    let Seats { player, against } = match against {
        v1::Against::Friend => Seats { player: Mark::X, against: Rival::Friend },
        v1::Against::Computer(computer) => seats_against(computer),
        v1::Against::Mixed => Seats { player: Mark::X, against: Rival::Mixed },
    };
    let (stand_in, given, goal) = Default::default();
    v2::PastRound {
        kind: Kind::Scored,
        record,
        forfeited_by,
        player,
        against,
        stand_in,
        strength: None,
        friend: None,
        ended,
        given,
        goal,
    }
}
