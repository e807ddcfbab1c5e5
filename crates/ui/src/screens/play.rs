//! A round, from its first move through its result.

mod next_step;

use tictactoe_core::learn::{Goal, Verdict};
use tictactoe_core::rules::Cell;
use tictactoe_core::session::{Action, Purpose, Session};
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::{games, learn, sentences};

use self::next_step::Suggestion;
use crate::parts::coaching::{self, Coaching};
use crate::parts::result::Ending;
use crate::parts::round::{RoundLayout, result_time};
use crate::parts::scores::Scoreboard;
use crate::parts::{by_link, home_bar, remark, spoken_remark, words};
use crate::prelude::*;

#[derive(Default)]
pub struct Play {
    coaching: Coaching,
    suggestion: Suggestion,
    /// When the result comes on, if the round ended on this screen.
    ends_at: Option<f64>,
    has_undone: bool,
    has_earned_star: bool,
    /// Why a retry starts where it does. It shows until the first move.
    why_here: Option<String>,
}

impl Screen for Play {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let ending = self.ending(model);
        let shown = ending.as_ref().filter(|ending| ending.is_showing(model));
        let coached = self.coaching.view(model);
        let tried = judged_move(model.session()).map(|(cell, verdict)| (cell, tone_of(verdict)));
        let layout = RoundLayout {
            head: self.head(model, shown.is_some()),
            status: Status::new(headline(model), self.detail(model)),
            board: &self.coaching.board,
            view: BoardView { values: self.coaching.values(model), ring: coached.ring.or(tried), ..coached },
            on_cell: coaching::play,
            note: if shown.is_some() { self.after_the_round(model) } else { self.during_the_round(model) },
            is_note_urgent: self.coaching.wants_hint(model),
            tools: tools(model, shown, self.coaching.is_nudging(model)),
        };
        layout.with_ending(ending.as_ref(), model)
    }

    fn announcement(&self, model: &Model) -> String {
        let (session, mark) = (model.session(), model.session().position().turn());
        let last_move = words::last_move(model).filter(|_| session.round().forfeited_by().is_none());
        let cause = if self.has_undone { Some(t!(spoken_undone)) } else { last_move };
        let (state, more) = match self.ending(model) {
            Some(ending) if ending.is_showing(model) => (ending.spoken(model), self.suggestion.title(model)),
            // The focus is about to move, which would cut the result short.
            Some(_) => return String::new(),
            None if self.coaching.wants_hint(model) && !model.thinking.is_stuck() => {
                return self.coaching.hint(model).map(|reason| t!(hint_is, reason)).unwrap_or_default();
            }
            None if session.round().player().is_some() && session.awaits_person() => {
                let starts = session.position().moves().is_empty();
                (if starts { t!(spoken_you_start, mark) } else { t!(spoken_your_turn, mark) }, detail(model))
            }
            None => (headline(model), detail(model).filter(|_| session.awaits_person())),
        };
        // A retry's verdict is spoken once, with Master's first reply.
        let remark = retry_remark(session, self.why_here.clone()).filter(|_| session.awaits_person());
        words::spoken([cause, Some(state), more, remark.map(|(words, _)| words)])
    }

    fn narration(&self, model: &Model) -> Option<String> {
        match self.ending(model) {
            Some(ending) => ending.is_showing(model).then(|| ending.spoken(model)),
            None => self.coachs_words(model).map(|(.., words)| words),
        }
    }

    fn on_event(&mut self, event: Event, model: &Model) -> Option<Effect> {
        match event {
            Event::Acted(Action::RevealValues | Action::NoteSent) => {}
            Event::Acted(action) => {
                let ends_now = matches!(action, Action::Play(_) | Action::Forfeit(_) | Action::Redo)
                    || matches!(action, Action::OpenLink(_)) && model.session().link_side().is_some();
                self.ends_at = ends_now.then(|| result_time(model, model.session().position()));
                self.has_undone = action == Action::Undo;
                self.has_earned_star = false;
                self.why_here.take_if(|_| action != Action::TakeHint);
            }
            Event::RetryMoved(why) => self.why_here = Some(why),
            Event::StarEarned => self.has_earned_star = true,
            Event::Replied(Reply::Note(note)) => self.suggestion.add(&note, model),
            other => self.coaching.on_event(other, model),
        }
        None
    }

    fn task(&self, model: &Model, is_showing: bool) -> Option<Task> {
        let advice = || self.coaching.task(model, model.shows_values());
        if is_showing { advice().or_else(|| self.suggestion.task(model)) } else { None }
    }

    fn menu(&self, model: &Model) -> Vec<Vec<Command>> {
        let ending = match model.session().side() {
            Some(side) if side.purpose == Purpose::Link => None,
            Some(_) => Some(Command::Forfeit),
            None => Some(Command::ResetGame),
        };
        vec![
            vec![Command::Redo, Command::MoveValues, Command::MoveNumbers, Command::Review],
            vec![Command::CopyGame, Command::CopyLink, Command::Paste],
            [Command::Sound, Command::Rules].into_iter().chain(ending).chain([Command::Quit]).collect(),
        ]
    }

    fn subject(&self) -> Subject {
        Subject::Round
    }
}

impl Play {
    fn ending(&self, model: &Model) -> Option<Ending> {
        let round = model.session().round();
        let ending = Ending::of(model, round, self.ends_at)?;
        Some(if self.has_earned_star { ending.with_star(round.players().seats.player) } else { ending })
    }

    /// The bar, and under it the scores, or in a side round the reason that there are none.
    fn head<'a>(&self, model: &'a Model, is_over: bool) -> (Bar<'a, Intent>, Option<View<'a>>) {
        let session = model.session();
        let (game, mark) = (games::name(session.position().game()), session.seats().player);
        let (title, note) = match session.side().map(|side| side.purpose) {
            None => {
                let scores = Scoreboard::of_players(model, &session.players());
                return scores.during(session.round(), is_over, self.ends_at).head(game, model);
            }
            Some(Purpose::Pasted) => (t!(pasted_title, game), t!(side_round_note)),
            Some(Purpose::Link) => (t!(round_by_link), t!(game_and_mark, game, mark)),
            Some(Purpose::Retry(None)) if let Some(level) = session.seats().computer() => {
                (format!("{} · {}", t!(what_if), games::level(level)), t!(side_round_note))
            }
            Some(Purpose::Retry(_) | Purpose::Puzzle(..)) => (t!(retry_title, mark), t!(side_round_note)),
        };
        let note = || text(note, Type::Caption).muted().centred().boxed();
        (home_bar(title, model), (!model.metrics.is_cramped()).then(note))
    }

    fn detail(&self, model: &Model) -> Option<String> {
        self.coaching.is_nudging(model).then(|| t!(hint_again)).or_else(|| detail(model))
    }

    /// A refusal, a hint, or what there is to say of a retry.
    fn coachs_words(&self, model: &Model) -> Option<(Icon, Tone, String)> {
        match (self.coaching.refusal(model), self.coaching.hint(model)) {
            (Some(cause), _) => Some((Icon::Help, Tone::Reward, cause)),
            _ if model.thinking.is_stuck() => None,
            (_, Some(hint)) => Some((Icon::Bulb, self.coaching.tone(model), hint)),
            _ if self.coaching.wants_hint(model) => None,
            _ => retry_remark(model.session(), self.why_here.clone()).map(|(words, tone)| (Icon::Search, tone, words)),
        }
    }

    fn during_the_round<'a>(&self, model: &Model) -> Flow<'a, Intent> {
        let values = self.coaching.values(model);
        let proves_nothing = values.is_some_and(|it| it.moves_where(|finding| finding.value().is_some()).is_empty());
        let (picture, tone, words) = match self.coachs_words(model) {
            Some((.., words)) if model.can_read_aloud() => {
                return column().with(spoken_remark(text(words, Type::Caption), model));
            }
            Some(said) => said,
            None if model.thinking.is_stuck() => (Icon::Computer, Tone::Bad, t!(cannot_think_title)),
            None if self.coaching.wants_hint(model) => (Icon::Bulb, Tone::Muted, t!(looking_for_hint)),
            None if proves_nothing => (Icon::Eye, Tone::Muted, t!(nothing_proven_yet)),
            None => return column().with_all(by_link::send(model)),
        };
        column().with(remark(picture, tone, words))
    }

    fn after_the_round<'a>(&self, model: &Model) -> Flow<'a, Intent> {
        column().with_all(by_link::send(model).or_else(|| self.suggestion.card(model)))
    }
}

fn headline(model: &Model) -> String {
    let session = model.session();
    match session.round().outcome() {
        Some(_) => String::new(),
        None if session.can_change_move() => t!(link_send_now),
        None => words::turn(model, &session.players(), session.position()),
    }
}

fn detail(model: &Model) -> Option<String> {
    let session = model.session();
    let position = session.position();
    if session.round().outcome().is_some() {
        return None;
    }
    let starts_round = session.side().is_none() && session.round().is_fresh();
    if starts_round && let Some(length) = session.first_to(&session.players()) {
        return Some(t!(first_to, wins = length.wins()));
    }
    let rule = games::rule_reminder(position).filter(|_| !session.can_change_move());
    rule.or_else(|| by_link::instruction(model)).or_else(|| games::reminder(position))
}

/// Undo comes first, and stays there when the round is over.
fn tools<'a>(model: &Model, ending: Option<&Ending>, has_more_help: bool) -> View<'a> {
    let session = model.session();
    let tool = |command: Command| command.button(Look::Tool, model);
    let close = |look| button(label!(close), look).icon(Icon::Back).on_press(Action::CloseSide);
    let hint = if model.thinking.is_stuck() && session.due().is_some() {
        button(label!(try_again), Look::Tool).icon(Icon::Computer).on_press(Effect::ThinkAgain)
    } else {
        tool(Command::Hint).suggested(has_more_help)
    };
    let has_undo = session.link_side().is_none_or(|side| side.has_unsent_step() || ending.is_none());
    let first = if has_undo { tool(Command::Undo) } else { close(Look::Tool) };
    let [third, last] = match session.side().map(|side| side.purpose) {
        None => [tool(Command::ResetRound), tool(Command::Forfeit)],
        Some(Purpose::Link) => [tool(Command::Forfeit), if has_undo { close(Look::Tool) } else { tool(Command::Undo) }],
        Some(_) => [tool(Command::ResetRound), close(Look::Tool)],
    };
    let cover = ending.map(|ending| match session.side() {
        Some(_) => by_link::next_step(model).unwrap_or_else(|| close(Look::Primary)),
        None if ending.ends_match() => {
            button(label!(new_match), Look::Primary).icon(Icon::Play).on_press(Action::NewRound)
        }
        None => Command::NewRound.button(Look::Primary, model),
    });
    toolbar(row().with_all([first, hint, third, last]), cover.map(Wrap::boxed)).boxed()
}

/// A retry's first move and the verdict on it, until the player's next move.
fn judged_move(session: &Session) -> Option<(Cell, Verdict)> {
    let side = session.side()?;
    match side.round.position().moves()[side.round.start().moves().len()..] {
        [first] | [first, _] => Some((first, side.verdict?)),
        _ => None,
    }
}

/// What a retry is looking for, and then whether its first move found it.
fn retry_remark(session: &Session, why_here: Option<String>) -> Option<(String, Tone)> {
    let side = session.side().filter(|side| side.round.outcome().is_none())?;
    let exercise = side.exercise()?;
    let Some((_, verdict)) = judged_move(session) else {
        let aim = [t!(retry_from, number = exercise.start.moves().len() + 1), learn::task(&exercise)];
        return side.round.is_fresh().then(|| (sentences([why_here].into_iter().chain(aim.map(Some))), Tone::Muted));
    };
    let words = Some(learn::verdict(&exercise, verdict));
    let parts = match verdict {
        Verdict::Right if matches!(exercise.goal, Goal::Block | Goal::Survive(_)) => {
            [Some(t!(retry_well_found)), Some(t!(verdict_survives))]
        }
        // The round goes on, so "safe" would stand under the opponent's next threat.
        Verdict::Right if !exercise.goal.is_to_win() => [Some(t!(retry_well_found)), Some(t!(retry_holds))],
        Verdict::Right => [Some(t!(retry_well_found)), words],
        Verdict::Wrong => [words, Some(t!(retry_undo))],
        Verdict::NotProven => [words, Some(t!(retry_play_on))],
        Verdict::Promising | Verdict::AlreadyLost => [words, None],
    };
    Some((sentences(parts), tone_of(verdict)))
}

fn tone_of(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Right => Tone::Good,
        Verdict::Promising => Tone::Reward,
        Verdict::Wrong => Tone::Bad,
        Verdict::NotProven | Verdict::AlreadyLost => Tone::Muted,
    }
}
