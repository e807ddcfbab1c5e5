//! How a round ended. Each kind of ending has a picture and a movement of its own, for those who cannot read.

use std::cmp::Ordering;
use std::f32::consts::TAU;

use emath::{Rect, Vec2, vec2};
use tictactoe_core::engine::{Level, Value};
use tictactoe_core::learn::Star;
use tictactoe_core::rules::{Mark, Outcome, Position};
use tictactoe_core::session::{Rival, Round, Seat, Session};
use tictactoe_text::{games, of_friend};

use super::words;
use crate::prelude::*;

/// In seconds.
const MOVEMENT_TIME: f64 = 0.7;
/// A match's cup comes this much later than the result of its last round.
const TROPHY_DELAY: f64 = 0.45;

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Won(Mark),
    Lost,
    Tied,
    /// A tie against a level that cannot be beaten.
    PerfectTie,
    EarnedStar(Mark),
    FriendWon(Mark),
    MatchWon(Mark),
}

pub struct Ending {
    outcome: Outcome,
    mood: Mood,
    headline: String,
    detail: String,
    /// When it comes on the screen, if the round has only just ended.
    since: Option<f64>,
}

impl Ending {
    /// None until the round is over. A round against a friend elsewhere may be a room's. Any other round is the
    /// session's.
    pub fn of(model: &Model, round: &Round, since: Option<f64>) -> Option<Self> {
        let (outcome, seats) = (round.outcome()?, round.players().seats);
        if seats.opponent == Seat::Elsewhere {
            return Some(Self::against_friend(model, round, outcome, since));
        }
        let session = model.session();
        let is_scored = session.side().is_none();
        let beaten = round.beaten_level().filter(|_| is_scored);
        let (mood, headline, detail) = match (outcome, seats.computer()) {
            (Outcome::Tie, Some(opponent)) if beaten.is_some() => {
                (Mood::PerfectTie, t!(perfect_tie), t!(perfect_tie_detail, opponent))
            }
            (Outcome::Tie, _) => (Mood::Tied, t!(tie), why_tied(session.position())),
            (Outcome::Won(mark), Some(level)) if mark == seats.player => {
                let achievement = if is_scored { achievement(model, level) } else { None };
                (Mood::Won(mark), t!(you_win), achievement.unwrap_or_else(|| words::how_won(model, mark)))
            }
            (Outcome::Won(mark), Some(opponent)) => (Mood::Lost, t!(level_wins, opponent), words::how_won(model, mark)),
            (Outcome::Won(mark), None) if is_scored && session.match_winner().is_some() => {
                let scores = session.scores(round.players());
                let (won, lost) = (scores.x.max(scores.o), scores.x.min(scores.o));
                (
                    Mood::MatchWon(mark),
                    t!(champion),
                    t!(match_won, winner = words::display_name(model, mark), won, lost),
                )
            }
            (Outcome::Won(mark), None) => {
                let name = words::name_at(model, round.players(), mark);
                let headline = name.map_or_else(|| t!(winner), |name| t!(winner_named, name));
                (Mood::FriendWon(mark), headline, words::how_won(model, mark))
            }
        };
        let lacks_star = beaten.is_some_and(|level| !session.progress().has_star(Star::Beat(session.game(), level)));
        let news = match seats.computer() {
            Some(Level::Auto) if is_scored => dial_news(session),
            _ => lacks_star.then(|| t!(star_needs_no_help)),
        };
        Some(Self { outcome, mood, headline, detail: news.unwrap_or(detail), since })
    }

    /// For the round that earned the player a star.
    pub fn with_star(self, player: Mark) -> Self {
        Self { mood: Mood::EarnedStar(player), detail: t!(star_earned), ..self }
    }

    /// Against a friend elsewhere, in a room or by link.
    fn against_friend(model: &Model, round: &Round, outcome: Outcome, since: Option<f64>) -> Self {
        let (record, player) = (round.position(), round.players().seats.player);
        let friend = words::name_at(model, round.players(), player.other());
        let friend = friend.as_deref();
        let (is_misere, moves) = (record.game().is_misere(), record.moves().len().div_ceil(2));
        let (mood, headline) = match outcome {
            Outcome::Tie => (Mood::Tied, t!(tie)),
            Outcome::Won(mark) if mark == player => (Mood::Won(mark), t!(you_win)),
            Outcome::Won(_) => (Mood::Lost, of_friend!(friend_wins, friend)),
        };
        let detail = match (mood, round.forfeited_by().is_some()) {
            (Mood::Tied, _) => why_tied(record),
            (Mood::Lost, true) => t!(ending_you_forfeited),
            (Mood::Lost, false) if is_misere => t!(ending_your_line_lost),
            (Mood::Lost, false) => of_friend!(friend_won, friend, moves),
            (_, true) => of_friend!(friend_forfeited, friend),
            (_, false) if is_misere => of_friend!(friend_made_a_line, friend),
            (_, false) => of_friend!(friend_beaten, friend, moves),
        };
        Self { outcome, mood, headline, detail, since }
    }

    /// False until the last move has been drawn. The round's controls stay until then, so a second Enter cannot hit
    /// New round.
    pub fn is_showing(&self, model: &Model) -> bool {
        self.since.is_none_or(|moment| model.has_reached(moment))
    }

    pub fn ends_match(&self) -> bool {
        matches!(self.mood, Mood::MatchWon(_))
    }

    /// The tone of the line through the win.
    pub fn strike(&self) -> Tone {
        match self.mood {
            Mood::Lost => Tone::Text,
            _ => Tone::Triumph,
        }
    }

    pub fn spoken(&self, model: &Model) -> String {
        let headline = match self.mood {
            Mood::FriendWon(mark) => t!(player_wins, player = words::display_name(model, mark)),
            Mood::Tied => t!(spoken_tie),
            _ => self.headline.clone(),
        };
        words::spoken([Some(headline), Some(self.detail.clone())])
    }

    /// Whose confetti, and from when.
    pub fn confetti(&self) -> Option<(Mark, f64)> {
        match self.mood {
            Mood::Won(mark) | Mood::EarnedStar(mark) | Mood::FriendWon(mark) | Mood::MatchWon(mark) => {
                Some((mark, self.since?))
            }
            Mood::Lost | Mood::Tied | Mood::PerfectTie => None,
        }
    }

    /// With `throws_confetti`, the confetti comes from the status's picture and not from the board.
    pub fn status(&self, throws_confetti: bool) -> Status {
        let mood = self.mood;
        let since = self.since;
        let confetti = self.confetti().filter(|_| throws_confetti);
        let name = match self.outcome {
            Outcome::Won(mark) => t!(winner_is, mark),
            Outcome::Tie => t!(tie),
        };
        let is_plain = matches!(mood, Mood::Tied | Mood::FriendWon(_));
        let name = if is_plain { name } else { format!("{name}, {}", self.headline) };
        Status::new(self.headline.clone(), Some(self.detail.clone())).named(name).picture(move |c, rect| {
            paint_result_icon(c, rect, mood, since);
            if let Some((mark, start)) = confetti {
                burst(c, rect.center(), mark, start);
            }
        })
    }

    /// At the end of a match, a cup with the winner's mark on it rises over the board.
    pub fn trophy_animation(&self) -> impl FnOnce(&mut Canvas, Rect) + use<> {
        let (mood, since) = (self.mood, self.since);
        move |c, board| {
            let Mood::MatchWon(mark) = mood else { return };
            let risen = since.map_or(1.0, |start| c.progress(start + TROPHY_DELAY, MOVEMENT_TIME));
            c.painter().rect(board, 0.0, c.palette.background.gamma_multiply(0.88 * risen));
            let cup = board.at_most(Vec2::splat(0.8 * risen * board.size().min_elem()));
            if risen > 0.1 {
                Icon::Trophy.draw(c, cup, Tone::Reward);
                let bowl = Rect::from_center_size(cup.lerp_inside(vec2(0.5, 0.35)), cup.size() * 0.36);
                marks::draw(c.painter(), bowl, mark, c.palette.mark(mark), 1.0);
            }
            if let Some(start) = since {
                burst(c, board.center(), mark, start + TROPHY_DELAY);
            }
        }
    }
}

/// What a round against Auto has done to its strength. It has no number, which would read as a mark for the player.
fn dial_news(session: &Session) -> Option<String> {
    match session.coming_strength().cmp(&session.strength()) {
        _ if session.round().is_helped() => Some(t!(auto_stays_for_help)),
        Ordering::Greater if session.dial_has_turned() => Some(t!(auto_goes_up)),
        Ordering::Less if session.dial_has_turned() => Some(t!(auto_goes_down)),
        _ => None,
    }
}

/// What makes this win stand out.
fn achievement(model: &Model, level: Level) -> Option<String> {
    let game = model.session().game();
    let wins = model.history.totals.get(&(game, Rival::Computer(level)))?.wins;
    match model.history.streak_against(game, level).filter(|run| run.result == Value::Win)?.length {
        _ if wins == 1 => Some(t!(first_win_against, opponent = level)),
        1 => None,
        count => Some(t!(wins_in_a_row_against, count, opponent = level)),
    }
}

fn why_tied(position: &Position) -> String {
    games::out_of_moves(position).unwrap_or_else(|| t!(ending_tie))
}

/// A win jumps, a loss shakes its head, and a tie nods.
fn paint_result_icon(c: &Canvas, rect: Rect, mood: Mood, since: Option<f64>) {
    let phase = since.and_then(|start| c.phase(start, MOVEMENT_TIME));
    let swing = |turns: f32| phase.map_or(0.0, |phase| (phase * turns * TAU).sin() * (1.0 - phase)) * rect.height();
    let jumped = rect.translate(vec2(0.0, -0.35 * swing(1.5).abs())).expand(0.25 * swing(0.5));
    match mood {
        Mood::Won(_) => Icon::Smile.draw(c, jumped.expand(jumped.height() * 0.04), Tone::Reward),
        Mood::Lost => Icon::Smiley(Value::Loss).draw(c, rect.translate(vec2(0.18 * swing(3.0), 0.0)), Tone::Bad),
        Mood::Tied => Icon::Smiley(Value::Tie).draw(c, rect.translate(vec2(0.0, 0.1 * swing(1.0))), Tone::Muted),
        Mood::PerfectTie => Icon::Trophy.draw(c, jumped, Tone::Reward),
        Mood::EarnedStar(_) => Icon::Star(true).draw(c, jumped.expand(jumped.height() * 0.08), Tone::Reward),
        Mood::FriendWon(mark) | Mood::MatchWon(mark) => {
            marks::draw(c.painter(), jumped.expand(jumped.height() * 0.25), mark, c.palette.mark(mark), 1.0);
        }
    }
}
