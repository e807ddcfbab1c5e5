//! Whom to play on against from a What if, and with which mark.

use tictactoe_core::engine::Level;
use tictactoe_core::rules::{Mark, Position};
use tictactoe_core::session::{Action, Seat, Seats};
use tictactoe_text::games;

use crate::parts::{bar, people, picture_card};
use crate::prelude::*;

/// In ems.
const LEAST_CARD: f32 = 7.0;

pub struct PlayOn {
    pub start: Position,
    pub player: Mark,
}

impl Screen for PlayOn {
    type Message = Mark;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let marks = Mark::BOTH.map(|mark| {
            let option = button(Label::new(mark, t!(exam_you_are, mark)), Look::Segment).icon(Icon::Mark(mark));
            option.chosen(mark == self.player).on_press(Intent::own(mark))
        });
        let levels = Level::LADDER.into_iter().chain([Level::Auto]).map(|level| {
            let seats = Seats { player: self.player, opponent: Seat::Computer(level) };
            let picture = people::picture(Portrait::Level(level), if model.metrics.is_short() { 2.8 } else { 4.2 });
            picture_card(Label::new(level, games::level(level)), picture)
                .autofocus(level == model.session().settings().level)
                .on_press(Effect::All(vec![Effect::Back, Action::PlayOn(self.start.clone(), seats).into()]))
        });
        let levels = group(label!(opponent), row().columns_of_at_least(LEAST_CARD).with_all(levels));
        Page::new(bar(t!(who_to_play), model), column().with(choice(label!(your_mark), marks)).with(levels)).boxed()
    }

    fn update(&mut self, player: Mark, _: &Model) -> Option<Effect> {
        self.player = player;
        None
    }

    fn announcement(&self, _: &Model) -> String {
        t!(who_to_play)
    }
}
