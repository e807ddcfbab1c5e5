//! The choice of game for the trainer's puzzles.

use tictactoe_core::learn::Selection;
use tictactoe_core::session::Action;
use tictactoe_text::learn;
use tictactoe_text::pictures::sample;

use crate::parts::{bar, preview, two_lines};
use crate::prelude::*;

/// In ems.
const WIDEST: f32 = 52.0;
const LEAST_CARD: f32 = 19.0;
const PICTURE: f32 = 3.6;

pub struct TrainerGames;

impl Screen for TrainerGames {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let trainer = model.session().progress().trainer();
        let cards = [Selection::Mixed].into_iter().chain(Selection::GAMES.map(Selection::Only)).map(|selection| {
            let picture = match selection {
                Selection::Mixed => figure(PICTURE, PICTURE, |c, rect| {
                    Icon::Swap.draw(c, rect.shrink(rect.width() / 6.0), Tone::Reward);
                }),
                Selection::Only(game) => preview(sample(game), PICTURE),
            };
            let (name, rating) = (learn::selection(selection), t!(trainer_rating, rating = trainer.rating(selection)));
            let is_chosen = selection == trainer.selection(model.session().game());
            card(Label::new(selection, format!("{name}, {rating}")), beside(two_lines(name, rating)).before(picture))
                .chosen(is_chosen)
                .autofocus(is_chosen)
                .on_press(Effect::All(vec![Effect::Back, Action::Select(selection).into(), Effect::Train]))
        });
        let cards = group(label!(games), row().columns_of_at_least(LEAST_CARD).with_all(cards));
        let solved = text(t!(trainer_solved, solved = trainer.solved_count()), Type::Caption).muted().centred();
        Page::new(bar(t!(pick_a_game), model), column().with(solved).with(cards)).width(WIDEST).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(pick_a_game)
    }
}
