//! Learn: the course and its exam, the puzzle sets, and the lessons of other games.

use tictactoe_core::learn::{Exercise, Lesson, OwnRound, PuzzleSet, Topic};
use tictactoe_core::rules::Game;
use tictactoe_core::task::{Reply, Task};
use tictactoe_text::learn;
use tictactoe_text::pictures::sample;

use crate::parts::learning::{self, Count};
use crate::parts::{bar, preview, stars, two_lines};
use crate::prelude::*;

/// In ems.
const WIDEST: f32 = 52.0;
const LEAST_CARD: f32 = 19.0;
const PICTURE: f32 = 2.9;
const LARGE_PICTURE: f32 = 6.0;
/// A puzzle on a larger board cannot be made out at that size.
const MOST_CELLS_PICTURED: usize = 25;

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Course,
    Puzzles,
    OtherGames,
}

type Card = Control<'static, Intent>;

/// A set's puzzles, and how many are solved, which takes too long to count for every frame.
type CountedSet = (Vec<Exercise>, Count);

fn counted(set: PuzzleSet, puzzles: Vec<Exercise>, model: &Model) -> CountedSet {
    let count = Count::of(set, &puzzles, model.session().progress());
    (puzzles, count)
}

pub struct Learn {
    tab: Tab,
    /// Until a tab is chosen, the focus goes to the next thing to do.
    autofocus: bool,
    /// The player's own mistakes are not there until they have been looked for.
    sets: [(PuzzleSet, Option<CountedSet>); PuzzleSet::ALL.len()],
    own_rounds: Vec<OwnRound>,
}

impl Learn {
    pub fn new(model: &Model) -> Self {
        let tab = if model.session().progress().is_unbeatable() { Tab::Puzzles } else { Tab::Course };
        let sets = PuzzleSet::ALL.map(|set| (set, set.puzzles().map(|puzzles| counted(set, puzzles, model))));
        Self { tab, autofocus: true, sets, own_rounds: model.history.own_rounds() }
    }

    fn tabs(&self) -> View<'static> {
        let tabs = [
            (label!(never_lose), Icon::Cap, Tab::Course),
            (label!(puzzles), Icon::Puzzle, Tab::Puzzles),
            (label!(other_games), Icon::Grid, Tab::OtherGames),
        ];
        let tabs = |look| {
            tabs.clone().map(|(label, picture, tab)| {
                button(label, look).icon(picture).chosen(self.tab == tab).on_press(Intent::own(tab))
            })
        };
        fitted_choice(label!(learn_parts), tabs)
    }

    fn lesson_card(&self, lesson: Lesson, model: &Model) -> Card {
        let progress = model.session().progress();
        let picture = if Lesson::INTRODUCTIONS.contains(&lesson) {
            preview(sample(lesson.game()), LARGE_PICTURE)
        } else {
            learning::picture(lesson, if lesson.game() == Game::CLASSIC { PICTURE } else { LARGE_PICTURE })
        };
        let state =
            CardState { is_done: progress.has_finished(lesson), is_next: progress.next_lesson() == Some(lesson) };
        let words = (t!(lesson_title, lesson), t!(lesson_gist, lesson));
        self.topic_card(Topic::Lesson(lesson), picture, words, state)
    }

    fn exam_card(&self, model: &Model) -> Card {
        let progress = model.session().progress();
        let is_done = progress.is_unbeatable();
        let description = if is_done { t!(exam_was_passed) } else { t!(exam_gist) };
        let cup =
            figure(PICTURE, PICTURE, |c, rect| Icon::Trophy.draw(c, rect.shrink(rect.width() / 7.0), Tone::Reward));
        let state = CardState { is_done, is_next: !is_done && progress.next_lesson().is_none() };
        self.topic_card(Topic::Exam, cup, (t!(exam), description), state)
    }

    fn topic_card(
        &self,
        topic: Topic,
        picture: Figure<'static>,
        (title, description): (String, String),
        state: CardState,
    ) -> Card {
        let (spoken, sign) = match state {
            CardState { is_done: true, .. } => (Some(t!(lesson_done)), Some(stars::sign(true, 1.6))),
            CardState { is_next: true, .. } => (Some(t!(lesson_is_next)), Some(icon(Icon::Play, Tone::Good, 1.6))),
            _ => (None, None),
        };
        let name: Vec<String> = [title.clone(), description.clone()].into_iter().chain(spoken).collect();
        let inside =
            sign.into_iter().fold(beside(two_lines(title, description)).before(picture), |it, sign| it.after(sign));
        let card = card(Label::new(topic, name.join(", ")), inside).autofocus(state.is_next && self.autofocus);
        card.outlined(state.is_next.then_some(Tone::Good)).on_press(Effect::Learn(topic))
    }

    /// It is on every tab, and is the primary button on Puzzles.
    fn trainer_button(&self, model: &Model) -> Card {
        let look = if self.tab == Tab::Puzzles { Look::Primary } else { Look::Plain };
        let trainer = model.session().progress().trainer();
        let rating = t!(trainer_rating, rating = trainer.rating(trainer.selection(model.session().game())));
        let state = format!("{rating}, {}", t!(trainer_solved, solved = trainer.solved_count()));
        let button = button(label!(trainer), look).icon(Icon::Puzzle).named(format!("{}, {state}", t!(trainer)));
        button.autofocus(self.autofocus && look == Look::Primary).on_press(Effect::Train)
    }

    fn set_card(&self, set: PuzzleSet, counted: Option<&CountedSet>) -> Card {
        let (puzzles, count) = counted.map(|(puzzles, count)| (&puzzles[..], *count)).unzip();
        let (progress, tone) = match count {
            None => (t!(set_looking), Tone::Muted),
            Some(Count { solved, total, .. }) if set == PuzzleSet::Mistakes => {
                (t!(set_waiting, waiting = total - solved), if solved < total { Tone::Reward } else { Tone::Muted })
            }
            Some(count @ Count { solved, total, .. }) => {
                (t!(set_progress, solved, total), if count.is_complete() { Tone::Good } else { Tone::Muted })
            }
        };
        let count = count.unwrap_or_default();
        let hinted = (count.hinted > 0).then(|| t!(set_hinted, hinted = count.hinted));
        let (title, description) = (learn::set_name(set), learn::set_description(set));
        let name: Vec<String> =
            [title.clone(), description.clone(), progress.clone()].into_iter().chain(hinted).collect();
        let (picture, effect) = match puzzles {
            Some(puzzles @ [Exercise { start, .. }, ..]) => {
                let shown =
                    if start.game().cell_count() > MOST_CELLS_PICTURED { sample(start.game()) } else { start.clone() };
                (preview(shown, PICTURE), Effect::Solve(set, puzzles.to_vec()))
            }
            _ => (icon(Icon::Search, Tone::Muted, PICTURE), Effect::Open(Route::Mistakes)),
        };
        let words = beside(two_lines(title, description)).after(text(progress, Type::Caption).tone(tone));
        let inside = beside(column().tight().with(words).with(count.bar())).before(picture);
        card(Label::new(set, name.join(", ")), inside).on_press(effect)
    }
}

#[derive(Clone, Copy)]
struct CardState {
    is_done: bool,
    is_next: bool,
}

impl Screen for Learn {
    type Message = Tab;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let list = row().columns_of_at_least(LEAST_CARD);
        let lesson_card = |lesson| self.lesson_card(lesson, model);
        let (label, list) = match self.tab {
            Tab::Course => {
                (label!(lessons), list.with_all(Lesson::COURSE.map(lesson_card)).with(self.exam_card(model)))
            }
            Tab::Puzzles => {
                let cards = self.sets.iter().map(|(set, counted)| self.set_card(*set, counted.as_ref()));
                (label!(puzzle_sets), list.with_all(cards))
            }
            Tab::OtherGames => {
                let lessons = Lesson::all().filter(|lesson| lesson.game() != Game::CLASSIC);
                (label!(lessons), list.with_all(lessons.map(lesson_card)))
            }
        };
        let progress = (self.tab == Tab::Course).then(|| learning::course_bar(model.session().progress()));
        let body = column().with(self.tabs()).with_all(progress).with(group(label, list));
        Page::new(bar(t!(learn), model), body).main(self.trainer_button(model)).width(WIDEST).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(learn)
    }

    fn update(&mut self, tab: Tab, _: &Model) -> Option<Effect> {
        self.tab = tab;
        self.autofocus = false;
        None
    }

    fn task(&self, _: &Model, is_showing: bool) -> Option<Task> {
        let is_wanted = is_showing && self.tab == Tab::Puzzles && self.sets.iter().any(|(_, found)| found.is_none());
        is_wanted.then(|| Task::FindMistakes(self.own_rounds.clone()))
    }

    fn on_event(&mut self, event: Event, model: &Model) -> Option<Effect> {
        let mut found = match event {
            Event::Replied(Reply::Mistakes(found)) => Some(found),
            Event::Replaced => {
                *self = Self { tab: self.tab, autofocus: self.autofocus, ..Self::new(model) };
                return None;
            }
            _ => None,
        };
        for (set, kept) in &mut self.sets {
            let puzzles = kept.take().map(|(puzzles, _)| puzzles).or_else(|| found.take());
            *kept = puzzles.map(|puzzles| counted(*set, puzzles, model));
        }
        None
    }
}
