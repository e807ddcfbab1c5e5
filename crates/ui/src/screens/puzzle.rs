//! The puzzle that is the session's side round.

use tictactoe_core::coach::Refutation;
use tictactoe_core::engine::Value;
use tictactoe_core::learn::{Exercise, PuzzleSet, Verdict};
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::{Action, SideRound};
use tictactoe_core::task::Task;
use tictactoe_text::coach::{self, sentences};
use tictactoe_text::{learn, t};

use crate::board;
use crate::command::Command;
use crate::effect::Effect;
use crate::kit::{
    Icon, Label, Look, Stage, Status, Tone, Type, Weight, Wrap, burst, button, column, label, progress_bar, row, text,
};
use crate::model::{Model, Subject};
use crate::parts::coaching::Coaching;
use crate::parts::{STATUS_ROOM, bar, words};
use crate::screen::{Event, Nothing, Screen, View};

/// In ems.
const NOTE_ROOM: f32 = 3.8;

pub struct Puzzle {
    coaching: Coaching,
    /// Those of its set.
    puzzles: Vec<Exercise>,
    solved_at: Option<f64>,
}

/// The puzzle that is showing, and its place in its set.
struct Solving<'a> {
    side: &'a SideRound,
    set: PuzzleSet,
    puzzle: Exercise,
    /// After a restart, the player's other mistakes have not been looked for.
    others: &'a [Exercise],
    index: usize,
}

impl Solving<'_> {
    fn go_to(&self, index: usize) -> Effect {
        let puzzle = if index == self.index { Some(&self.puzzle) } else { self.others.get(index) };
        puzzle.map_or(Effect::Back, |puzzle| Action::Solve(self.set, puzzle.clone()).into())
    }

    fn total(&self) -> usize {
        self.others.len().max(1)
    }
}

impl Puzzle {
    pub fn new(known: Vec<Exercise>, model: &Model) -> Self {
        let shipped = model.session().side().and_then(|side| side.puzzle_set()?.puzzles());
        Self { coaching: Coaching::default(), puzzles: shipped.unwrap_or(known), solved_at: None }
    }

    fn solving<'a>(&'a self, model: &'a Model) -> Option<Solving<'a>> {
        let side = model.session().side()?;
        let (set, puzzle) = side.puzzle_set().zip(side.exercise())?;
        let place = self.puzzles.iter().position(|other| *other == puzzle);
        Some(Solving { side, set, puzzle, others: place.map_or(&[], |_| &self.puzzles), index: place.unwrap_or(0) })
    }

    /// A heading, and a sentence or two.
    fn remarks(&self, model: &Model, solving: &Solving) -> (String, String) {
        let (task, now) = (learn::task(&solving.puzzle), solving.side.round.position());
        if let Some(hint) = self.coaching.hint(model) {
            return (t!(hint), coach::reason(hint, now.game()));
        }
        match solving.side.verdict {
            Some(Verdict::Right) => (t!(puzzle_solved), learn::achievement(&solving.puzzle)),
            Some(Verdict::Wrong) => {
                (t!(puzzle_wrong), solving.side.refutation().as_ref().map_or(task, coach::refutation))
            }
            Some(Verdict::NotProven) => (t!(puzzle_not_proven), t!(puzzle_not_proven_text)),
            None if model.is_stuck => (t!(cannot_think_title), task),
            None if !model.session().awaits_person() => (t!(puzzle_checking), task),
            None if solving.side.round.is_fresh() => {
                (t!(puzzle_your_move), words::spoken([Some(task), words::reminder(now).filter(|_| now.has_regions())]))
            }
            None => (t!(puzzle_right_so_far), sentences([words::last_move(model), Some(t!(puzzle_keep_going))])),
        }
    }

    fn board<'a>(&'a self, model: &'a Model, side: &SideRound) -> View<'a, Nothing> {
        let mut view = board::View { leads: side.verdict.is_none(), ..self.coaching.view(model) };
        view.strike = if side.verdict == Some(Verdict::Wrong) { Tone::Text } else { Tone::Triumph };
        if let Some(refutation) = side.refutation() {
            view.named = Refutation::cells(&refutation);
            view.lines = if view.position.is_over() { Vec::new() } else { refutation.lines };
        }
        self.coaching.board(view).boxed()
    }
}

impl Screen for Puzzle {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, Nothing> {
        let Some(solving) = self.solving(model) else { return column().boxed() };
        let (number, total, verdict) = (solving.index + 1, solving.total(), solving.side.verdict);
        let is_solved = |puzzle: &Exercise| model.session().progress().has_solved(solving.set, puzzle);
        let place = if verdict.is_none() && is_solved(&solving.puzzle) {
            t!(puzzle_place_solved, number, total)
        } else {
            t!(puzzle_place, number, total)
        };
        let (heading, words) = match self.coaching.refusal(model) {
            Some(cause) => (t!(puzzle_not_there), cause),
            None => self.remarks(model, &solving),
        };
        let (mark, solved_at) = (solving.puzzle.start.turn(), self.solved_at);
        let (tone, picture, ink) = match verdict {
            Some(Verdict::Right) => (Tone::Good, Icon::Smile, Tone::Reward),
            Some(Verdict::Wrong) => (Tone::Bad, Icon::Face(Value::Loss), Tone::Bad),
            Some(Verdict::NotProven) | None => (Tone::Text, Icon::Mark(mark), Tone::Of(mark)),
        };
        let status = Status::new(heading, Some(place)).tone(tone).picture(1.0, move |c, rect| {
            picture.draw(c, rect, ink);
            if let Some(start) = solved_at {
                burst(c, rect.center(), mark, start);
            }
        });
        let solved = model.session().progress().keys(solving.set).len().min(total);
        let solved = if solving.set.size().is_some() {
            solved
        } else {
            solving.others.iter().filter(|it| is_solved(it)).count()
        };
        Stage {
            bar: bar(learn::set_name(solving.set), model),
            top: Some(progress_bar(vec![(solved as f32 / total as f32, Tone::Good)]).boxed()),
            status,
            status_room: STATUS_ROOM,
            board: self.board(model, solving.side),
            note: column().with(text(words, Type::Body).centred()),
            note_room: NOTE_ROOM,
            note_weight: Weight::Standing,
            tools: tools(model, &solving),
        }
        .boxed()
    }

    fn news(&self, model: &Model) -> String {
        let Some(solving) = self.solving(model) else { return String::new() };
        let (heading, text) = self.remarks(model, &solving);
        if self.coaching.hint(model).is_some() {
            t!(hint_is, reason = text)
        } else if solving.side.round.is_fresh() {
            sentences([Some(t!(puzzle_spoken, number = solving.index + 1)), Some(text), layout(&solving.puzzle.start)])
        } else if model.session().due().is_some() && !model.is_stuck {
            String::new()
        } else {
            words::spoken([Some(heading), Some(text)])
        }
    }

    fn hear(&mut self, event: Event, model: &Model) -> Option<Effect> {
        if let Event::Acted(action) = event {
            let verdict = model.session().side().and_then(|side| side.verdict);
            self.solved_at =
                (matches!(action, Action::Judge(_)) && verdict == Some(Verdict::Right)).then(|| model.time());
        }
        self.coaching.hear(event, model);
        None
    }

    fn task(&self, model: &Model, is_showing: bool) -> Option<Task> {
        self.coaching.task(model, false).filter(|_| is_showing)
    }

    fn subject(&self) -> Subject {
        Subject::Round
    }
}

fn tools<'a>(model: &Model, solving: &Solving) -> View<'a, Nothing> {
    let (index, verdict) = (solving.index, solving.side.verdict);
    let tool = |label, picture, leads| button(label, if leads { Look::PrimaryTool } else { Look::Tool }).icon(picture);
    let (onwards, picture) =
        if index + 1 == solving.total() { (t!(finish), Icon::Tick) } else { (t!(next), Icon::Forward) };
    let retry = tool(label!(try_again), Icon::Reset, matches!(verdict, Some(Verdict::Wrong | Verdict::NotProven)));
    let buttons = [
        tool(label!(previous), Icon::Back, false).when(index > 0).means(solving.go_to(index.saturating_sub(1))),
        retry.when(!solving.side.round.is_fresh()).means(solving.go_to(index)),
        Command::Hint.button(Look::Tool, model),
        tool(Label::new("onwards", onwards), picture, verdict == Some(Verdict::Right)).means(solving.go_to(index + 1)),
    ];
    row().with_all(buttons).boxed()
}

/// A small position in words. A large one is better explored cell by cell.
fn layout(position: &Position) -> Option<String> {
    let holdings = |mark| {
        let cells: Vec<String> = position.cells_of(mark).map(|cell| cell.to_string()).collect();
        (!cells.is_empty()).then(|| t!(puzzle_holdings, mark, cells = cells.join(" ")))
    };
    (position.marks().count() <= 12).then(|| sentences(Mark::BOTH.map(holdings)))
}
