//! The exercise that is the session's side round: a puzzle, a step of a lesson or a question of the exam.

mod series;
mod solving;
mod wording;

use std::borrow::Cow;

use tictactoe_core::engine::Value;
use tictactoe_core::learn::{Lesson, Rule, Source, Topic, Verdict};
use tictactoe_core::rules::{Cell, Mark, Position};
use tictactoe_core::session::Action;
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::{games, sentences};

use self::series::Series;
use self::solving::Solving;
use self::wording::Remarks;
use crate::board::{demonstration, row_demonstration};
use crate::parts::coaching::{self, Coaching};
use crate::parts::playback::played_back;
use crate::parts::{STATUS_SPACE, bar, spoken_remark, words};
use crate::prelude::*;

/// In ems.
const NOTE_SPACE: f32 = 3.8;
/// A position with more marks is better explored cell by cell than heard.
const MOST_MARKS_SPOKEN: usize = 12;

pub enum Message {
    Back,
    On,
    /// A cell that a lesson has ticked after a wrong answer.
    Correct(Cell),
}

pub struct Puzzle {
    coaching: Coaching,
    series: Series,
    /// When the verdict came, if that was on this screen.
    judged_at: Option<f64>,
    /// When the board last changed.
    asked_at: f64,
}

impl Puzzle {
    pub fn new(model: &Model) -> Self {
        Self {
            coaching: Coaching::default(),
            series: Series::new(Vec::new(), model),
            judged_at: None,
            asked_at: model.time(),
        }
    }

    fn remarks(&self, model: &Model, solving: &Solving) -> Remarks {
        let usual = Remarks::of(model, solving);
        match (self.coaching.refusal(model), self.coaching.hint(model).filter(|_| self.coaching.was_asked(model))) {
            (Some(cause), _) => Remarks { heading: t!(puzzle_not_there), text: cause, ..usual },
            (None, Some(hint)) => Remarks {
                heading: t!(hint),
                detail: self.coaching.is_nudging(model).then(|| t!(hint_again)),
                text: hint,
            },
            (None, None) => usual,
        }
    }

    fn board<'a>(&'a self, model: &'a Model, solving: &Solving) -> View<'a> {
        let (side, now) = (solving.side, solving.side.round.position());
        let mut view =
            BoardView { autofocus: side.verdict.is_none(), strike: Tone::Triumph, ..self.coaching.view(model) };
        view.shows_sending |= matches!(solving.source, Source::Lesson(Lesson::Ultimate, _));
        if let Some(refutation) = side.refutation() {
            let shown = played_back(model, now, &side.sequel, self.judged_at);
            let is_at_end = shown.moves().len() == now.moves().len() + side.sequel.len();
            view.named = refutation.reply().into_iter().filter(|_| wording::audience(solving).names_cells()).collect();
            view.ring = Some((refutation.cell, Tone::Bad));
            view.lines = if is_at_end && !shown.is_over() { refutation.lines } else { Vec::new() };
            view.right_moves = solving.missed_lesson(refutation.cell);
            view.strike = Tone::Text;
            view.position = Cow::Owned(shown);
            (view.is_open, view.replaces_last) = (!view.right_moves.is_empty(), true);
            return self.coaching.board.showing(view, |cell| Intent::own(Message::Correct(cell))).boxed();
        } else if solving.is_solved() && !now.is_over() {
            let tone = if side.verdict == Some(Verdict::Right) { Tone::Good } else { Tone::Reward };
            view.ring = now.last_move().map(|cell| (cell, tone));
            view.right_moves = solving.untaken_lesson().unwrap_or_default();
            view.lines = solving.reasons_drawn().filter(|_| view.right_moves.is_empty()).unwrap_or_default();
        }
        self.coaching.board.showing(view, coaching::play).boxed()
    }

    /// A step of the course that does not show its move has the lesson's example beside its words.
    fn with_example<'a>(&self, words: Text, model: &Model, solving: &Solving) -> View<'a> {
        let is_unaided = model.session().awaits_person() && !self.coaching.shows_move(model);
        let wants_example = matches!(solving.source, Source::Lesson(..)) && is_unaided;
        let (position, since) = (solving.side.round.position(), self.asked_at);
        let example = wants_example.then(|| Rule::for_position(position)).flatten().and_then(|rule| match rule {
            Rule::Win => Some(row_demonstration(position.turn(), position.turn(), since)),
            Rule::Block => Some(row_demonstration(position.turn().other(), position.turn(), since)),
            _ => Lesson::example_of(rule).map(|(start, cell)| demonstration(start, cell, since, NOTE_SPACE)),
        });
        match example {
            Some(example) => beside(words).after(example).boxed(),
            None => words.centred().boxed(),
        }
    }

    fn status(&self, solving: &Solving, heading: String, detail: Option<String>) -> Status {
        let mark = solving.puzzle.start.turn();
        let (tone, picture, ink) = match solving.side.verdict {
            Some(Verdict::Right) => (Tone::Good, Icon::Smile, Tone::Reward),
            Some(Verdict::Promising) => (Tone::Reward, Icon::Question, Tone::Reward),
            Some(Verdict::Wrong) => (Tone::Bad, Icon::Smiley(Value::Loss), Tone::Bad),
            Some(Verdict::NotProven | Verdict::AlreadyLost) | None => (Tone::Text, Icon::Mark(mark), Tone::Of(mark)),
        };
        // A lesson and the exam keep their confetti for the end.
        let is_feat = solving.side.verdict == Some(Verdict::Right) && solving.source.is_puzzle();
        let confetti = self.judged_at.filter(|_| is_feat);
        Status::new(heading, detail).tone(tone).picture(move |c, rect| {
            picture.draw(c, rect, ink);
            if let Some(start) = confetti {
                burst(c, rect.center(), mark, start);
            }
        })
    }

    fn alternative<'a>(&self, solving: &Solving) -> Option<View<'a>> {
        let other = self.series.alternative(solving).filter(|_| solving.side.round.is_fresh())?;
        let game = games::name(other.start.game());
        let swap = button(Label::new("other", game.clone()), Look::Tool).icon(Icon::Swap).named(t!(daily_other, game));
        Some(column().with(swap.on_press(Action::Solve(solving.source, other.clone()))).boxed())
    }

    fn tools<'a>(&self, model: &Model, solving: &Solving) -> View<'a> {
        let tool = |label, picture, autofocus| {
            button(label, if autofocus { Look::PrimaryTool } else { Look::Tool }).icon(picture)
        };
        let (is_exam, is_judged) = (solving.source == Source::Exam, solving.side.verdict.is_some());
        let is_done = solving.is_solved() || is_exam && is_judged;
        let first = match solving.source {
            Source::Set(_) => {
                let previous = tool(label!(previous), Icon::Back, false).enabled(self.series.index(solving) > 0);
                Some(previous.on_press(Intent::own(Message::Back)))
            }
            Source::Daily(_) => Some(tool(label!(past_puzzles), Icon::Calendar, false).on_press(Route::PastPuzzles)),
            Source::Trainer(_) => Some(tool(label!(games), Icon::Grid, false).on_press(Route::TrainerGames)),
            Source::Lesson(..) | Source::Exam => None,
        };
        let again = if is_exam {
            let is_spoilt = model.session().progress().exam().is_some_and(|exam| !exam.is_flawless());
            tool(label!(start_again), Icon::Reset, false).enabled(is_spoilt).on_press(Action::BeginExam)
        } else {
            let again = tool(label!(try_again), Icon::Reset, is_judged && !is_done);
            again.enabled(!solving.side.round.is_fresh()).on_press(Action::SolveAgain)
        };
        let (words, picture) =
            if self.series.finishes(solving) { (t!(finish), Icon::Tick) } else { (t!(next), Icon::Forward) };
        // After an answer it is another control, so that a double tap does not go on to skip the next puzzle.
        let onwards = tool(Label::new(("onwards", is_done), words), picture, is_done);
        let onwards = onwards.enabled((is_done || Series::may_skip(model, solving)) && self.series.task().is_none());
        let hint = Command::Hint.button(Look::Tool, model).suggested(self.coaching.is_nudging(model));
        let rest = [again, hint, onwards.on_press(Intent::own(Message::On))];
        row().with_all(first).with_all(rest).boxed()
    }
}

impl Screen for Puzzle {
    type Message = Message;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let Some(solving) = Solving::of(model) else { return column().boxed() };
        let Remarks { heading, detail, text: words } = self.remarks(model, &solving);
        let link = Topic::of(solving.source).map(|topic| {
            let text = format!("{}#{topic}", model.page_for_links().unwrap_or_default());
            button(label!(copy_link), Look::Bare)
                .icon(Icon::Link)
                .on_press(Effect::Copy { text, remark: t!(link_copied) })
        });
        Stage {
            bar: link.into_iter().fold(bar(Series::title(&solving), model), Bar::after),
            top: self.series.progress(&solving).map(Wrap::boxed),
            status: self.status(&solving, heading, detail.or_else(|| Some(self.series.place(model, &solving)))),
            after_status: self.alternative(&solving),
            status_space: STATUS_SPACE,
            board: self.board(model, &solving),
            note: column().with(spoken_remark(self.with_example(text(words, Type::Body), model, &solving), model)),
            note_space: NOTE_SPACE,
            note_weight: Weight::Standing,
            tools: self.tools(model, &solving),
        }
        .boxed()
    }

    fn announcement(&self, model: &Model) -> String {
        let Some(solving) = Solving::of(model) else { return String::new() };
        let Remarks { heading, detail, text } = self.remarks(model, &solving);
        if self.coaching.was_asked(model) {
            self.coaching.hint(model).map(|reason| t!(hint_is, reason)).unwrap_or_default()
        } else if solving.side.round.is_fresh() {
            let heading = Some(heading).filter(|_| !solving.source.is_puzzle());
            words::spoken([
                Some(self.series.place(model, &solving)),
                heading,
                Some(text),
                layout(&solving.puzzle.start),
            ])
        } else if model.session().due().is_some() && !model.thinking.is_stuck() {
            String::new()
        } else {
            let reply = words::last_move(model).filter(|_| model.session().awaits_person());
            words::spoken([reply, Some(heading), Some(text), detail])
        }
    }

    fn narration(&self, model: &Model) -> Option<String> {
        let solving = Solving::of(model).filter(|_| model.session().due().is_none())?;
        let Remarks { heading, text, .. } = self.remarks(model, &solving);
        Some(words::spoken([Some(heading), Some(text)]))
    }

    fn update(&mut self, go: Message, model: &Model) -> Option<Effect> {
        let solving = Solving::of(model)?;
        match go {
            Message::Back => self.series.previous(&solving),
            Message::Correct(cell) => solving.correction(cell),
            Message::On => Some(self.series.next_effect(model, &solving)),
        }
    }

    fn on_event(&mut self, event: Event, model: &Model) -> Option<Effect> {
        if let Event::Acted(action) = &event {
            self.judged_at = matches!(action, Action::Judge(_)).then(|| model.time());
            self.asked_at = model.time();
        }
        if let Event::Acted(_) | Event::Replaced = event {
            self.series.follow(model);
        }
        match event {
            Event::Replied(Reply::Mistakes(found)) => self.series.add_found(found, model),
            Event::SetOpened(puzzles) => self.series = Series::new(puzzles, model),
            other => self.coaching.on_event(other, model),
        }
        None
    }

    fn task(&self, model: &Model, is_showing: bool) -> Option<Task> {
        self.coaching.task(model, false).or_else(|| self.series.task().cloned()).filter(|_| is_showing)
    }

    fn subject(&self) -> Subject {
        Subject::Round
    }
}

/// A small position in words.
fn layout(position: &Position) -> Option<String> {
    let holdings = |mark| {
        let cells: Vec<String> = position.cells_of(mark).map(|cell| cell.to_string()).collect();
        (!cells.is_empty()).then(|| t!(puzzle_holdings, mark, cells = cells.join(" ")))
    };
    (1..=MOST_MARKS_SPOKEN).contains(&position.marks().count()).then(|| sentences(Mark::BOTH.map(holdings)))
}
