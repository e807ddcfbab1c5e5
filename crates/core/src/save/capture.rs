//! A session as the latest version's plain types.

use super::part::Part::Read;
use super::part::{List, Part};
use super::{Preferences, Saved, TextSize, VERSION, names, v3};
use crate::collect::CollectByInserting;
use crate::engine::Strength;
use crate::learn::{Day, DayResult, Exam, Lesson, Progress, Solved, Trainer};
use crate::profile::{Details, Profile};
use crate::room::{HostSettings, Online, SavedSeat};
use crate::rules::{Cell, Game, Position};
use crate::session::{
    FirstTo, History, Kind, Pairing, PastRound, Purpose, Rival, Round, Session, Settings, SideRound, Step, Tally,
};

pub fn document(saved: &Saved) -> v3::Document {
    let HostSettings { is_wanted, port } = saved.hosting;
    let hosting = || v3::Hosting { wanted: Read(is_wanted), port: port.into() };
    v3::Document {
        version: VERSION,
        preferences: Read(preferences(saved.preferences)),
        hosting: (saved.hosting != HostSettings::default()).then(hosting).into(),
        chosen: profile(&saved.profile),
        others: if saved.others.is_empty() { Part::Absent } else { List::of(saved.others.iter().map(profile)) },
    }
}

fn profile(profile: &Profile) -> v3::Profile {
    let (Details { name, face, reads_aloud, move_values, hides_reactions }, progress) =
        (&profile.details, &profile.session.progress);
    let marked = |(key, how): &(String, Solved)| key.clone() + if *how == Solved::WithHint { v3::HINTED } else { "" };
    let keys = |solved: &[(String, Solved)]| List::of(solved.iter().map(marked));
    let solved = progress.puzzles.iter().map(|(&set, solved)| (names::of_set(set).into(), keys(solved)));
    let stars = progress.beaten.iter().map(|&(game, level)| v3::Beaten { game: game.to_string(), level: level.into() });
    v3::Profile {
        player: Read(v3::Player {
            id: Read(profile.id().0),
            name: Read(name.as_typed().into()),
            face: Read(*face),
            read_aloud: Read(*reads_aloud),
            move_values: Read(*move_values),
            hide_reactions: Read(*hides_reactions),
            deleted: profile.deleted.into(),
        }),
        session: session(&profile.session),
        solved_puzzles: Read(solved.collect_by_inserting()),
        hinted_puzzles: List::of(progress.hinted.iter().cloned()),
        stars: List::of(stars),
        learning: Read(learning(progress)),
        trainer: (progress.trainer != Trainer::default()).then(|| trainer(&progress.trainer)).into(),
        online: (!profile.online.seats.is_empty()).then(|| online(&profile.online)).into(),
    }
}

fn online(online: &Online) -> v3::Online {
    v3::Online {
        rooms: List::of(online.seats.iter().map(seat)),
        showing: online.room_on_screen.map(|code| code.to_string()).into(),
    }
}

fn seat(seat: &SavedSeat) -> v3::SavedSeat {
    v3::SavedSeat {
        code: seat.code.to_string(),
        secret: seat.secret,
        server: seat.server.clone(),
        open: seat.new_room,
        you: seat.room_view.as_ref().map(|room_view| room_view.mark().into()),
        room: seat.room_view.as_ref().map(|room_view| room_view.room().clone()).into(),
        pending: seat.pending.into(),
        leaves_next: seat.leaves_next.then_some(true).into(),
        changed: Read(seat.changed_at),
        gone: seat.is_gone.then_some(true).into(),
        class: seat.class.clone().into(),
    }
}

fn learning(progress: &Progress) -> v3::Learning {
    let lessons = Lesson::all().map(|lesson| v3::Lesson {
        name: names::of_lesson(lesson).into(),
        steps_done: progress.steps_done(lesson),
        offered: progress.offered.contains(&lesson),
    });
    let daily =
        progress.daily_log.0.iter().map(|(&Day(day), &DayResult { misses, is_hinted, solved_at, solved_in })| {
            let (solved, utc_offset) = solved_at.map(|moment| (moment.seconds, moment.utc_offset)).unzip();
            v3::Daily {
                day,
                misses,
                hinted: is_hinted,
                solved,
                utc_offset,
                game: solved_in.map(|game| game.to_string()),
            }
        });
    v3::Learning {
        lessons: List::of(lessons.filter(|lesson| lesson.steps_done > 0 || lesson.offered)),
        exam: progress.exam.as_ref().map(exam).into(),
        unbeatable: Read(progress.is_unbeatable),
        daily: List::of(daily),
    }
}

fn trainer(trainer: &Trainer) -> v3::Trainer {
    let ratings = trainer.ratings.iter();
    v3::Trainer {
        ratings: List::of(ratings.map(|(game, it)| v3::Rating {
            game: game.to_string(),
            rating: it.points,
            results: it.results,
        })),
        games: trainer.selection.map(names::of_selection).into(),
        solved: List::of(trainer.solved.iter().cloned()),
        missed: List::of(trainer.missed.iter().map(|(it, Day(day))| format!("{day} {} {}", it.goal, it.start))),
    }
}

fn exam(exam: &Exam) -> v3::Exam {
    let [answers, missed] = [&exam.answers, &exam.missed].map(|list| list.iter().map(Position::to_string).collect());
    v3::Exam { seed: exam.seed, answers, missed, misses: exam.misses, hints: exam.hints }
}

fn preferences(chosen: Preferences) -> v3::Preferences {
    let Preferences { language, theme, text_size, reduced_motion, move_numbers, muted, window } = chosen;
    v3::Preferences {
        language: language.map(|tag| tag.as_str().into()).into(),
        theme: Read(theme.into()),
        text_size: (text_size != TextSize::USUAL).then_some(text_size.percent()).into(),
        reduced_motion: Read(reduced_motion == Some(true)),
        full_motion: (reduced_motion == Some(false)).then_some(true).into(),
        move_values: Part::Absent,
        move_numbers: move_numbers.then_some(true).into(),
        muted: Read(muted),
        window: window.map(|size| size.map(Into::into)).into(),
    }
}

fn settings(Settings { opponent, level, first_move, player }: Settings) -> v3::Settings {
    v3::Settings {
        opponent: Read(opponent.into()),
        level: Read(level.into()),
        first_move: Read(first_move.into()),
        player: Read(player.into()),
    }
}

fn session(session: &Session) -> v3::Session {
    let [x, o] = session.people.each_ref().map(|person| Read(person.into()));
    let dials = session.dials.iter().map(|(game, dial)| v3::Dial {
        game: game.to_string(),
        strength: dial.strength.points(),
        turns: dial.turns,
    });
    v3::Session {
        settings: Read(settings(session.settings)),
        friends: Read(v3::Friends { x, o, first_to: session.first_to.map(FirstTo::wins).into() }),
        pairings: List::of(session.pairings.iter().map(|(heading, it)| pairing(heading, it))),
        round: Read(round(&session.scored)),
        ended: session.ended.into(),
        ended_in_match: session.ended_in_match.map(FirstTo::wins).into(),
        dials: List::of(dials),
        sides: List::of(session.sides.iter().map(side)),
        history: Read(history(&session.history)),
    }
}

fn counts(Tally { wins, ties, losses }: Tally) -> v3::Counts {
    v3::Counts { wins: Read(wins), ties: Read(ties), losses: Read(losses) }
}

fn tally((game, rival): &(Game, Rival), tally: Tally) -> v3::Tally {
    let names = if let Rival::Friends(pair) = rival { names::of_people(pair) } else { None };
    v3::Tally { game: game.to_string(), against: rival.into(), names, counts: counts(tally) }
}

fn pairing(heading: &(Game, Rival), pairing: &Pairing) -> v3::Pairing {
    let current = pairing.current_match.map(|it| v3::Match { first_to: it.first_to.wins(), counts: counts(it.tally) });
    v3::Pairing { tally: tally(heading, pairing.tally), starts: pairing.scorer_starts.into(), r#match: current.into() }
}

fn round(round: &Round) -> v3::Round {
    let step = |&act: &Step| match act {
        Step::Move(cell) => v3::Step::Move(cell.to_string()),
        Step::Forfeit(mark) => v3::Step::Forfeit(mark.into()),
        Step::Clear(mark) => v3::Step::Clear(mark.into()),
    };
    v3::Round {
        players: round.players().into(),
        strength: round.strength.map(Strength::points).into(),
        helped: round.is_helped.then_some(true).into(),
        start: round.start().to_string(),
        steps: List::of(round.steps().iter().map(step)),
        taken: Read(round.taken().len()),
    }
}

fn side(side: &SideRound) -> v3::SideRound {
    let sequel: Vec<String> = side.sequel.iter().map(Cell::to_string).collect();
    v3::SideRound {
        kind: match side.purpose {
            Purpose::Pasted => v3::Kind::Pasted,
            Purpose::Link => v3::Kind::Link,
            Purpose::Retry(_) => v3::Kind::Retry,
            Purpose::Puzzle(..) => v3::Kind::Puzzle,
        },
        set: side.source().map(names::of_source),
        goal: side.exercise().map(|exercise| exercise.goal.to_string()).into(),
        verdict: Part::from(side.verdict).map(Into::into),
        sequel: (!sequel.is_empty()).then(|| sequel.join(" ")).into(),
        shared: Read(side.shared_steps),
        waiting: Read(side.is_waiting),
        reveals_values: Read(side.reveals_values),
        round: round(&side.round),
    }
}

fn history(history: &History) -> v3::History {
    let played = history.played_earlier.iter().map(|(record, own)| v3::Played {
        record: record.to_string(),
        own: own.iter().map(|&mark| mark.into()).collect(),
    });
    v3::History {
        totals: List::of(history.totals.iter().map(|(heading, &it)| tally(heading, it))),
        rounds: List::of(history.rounds().map(past_round)),
        played_earlier: List::of(played),
    }
}

fn past_round(round: &PastRound) -> v3::PastRound {
    let (kind, given, goal) = match round.kind {
        Kind::Scored => (v3::Kind::Scored, None, None),
        Kind::Pasted => (v3::Kind::Pasted, None, None),
        Kind::Link { .. } => (v3::Kind::Link, None, None),
        Kind::Retry { given, goal } => (v3::Kind::Retry, Some(given), goal.map(|goal| goal.to_string())),
    };
    let v3::Players { player, against, names } = (&round.players).into();
    v3::PastRound {
        kind,
        record: round.record.to_string(),
        forfeited_by: round.forfeited_by.map(Into::into),
        player,
        against,
        names,
        strength: round.strength.map(Strength::points),
        helped: round.is_helped,
        waiting: round.is_waiting,
        unsent: round.kind == Kind::Link { has_unsent_step: true },
        ended: round.ended,
        given,
        goal,
    }
}
