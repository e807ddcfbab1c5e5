//! The holder's two choices: the game of the next pairing, and a lesson for everyone.

use tictactoe_core::learn::{PuzzleSet, Topic};
use tictactoe_core::room::{ClassAct, Code};
use tictactoe_core::rules::Game;
use tictactoe_text::pictures::sample;
use tictactoe_text::{class as said, games, learn};

use crate::parts::{bar, class, learning, preview, two_lines};
use crate::prelude::*;

/// In ems.
const WIDEST: f32 = 58.0;
const LEAST_CARD: f32 = 17.0;
const PICTURE: f32 = 2.9;

pub enum Choosing {
    Game(Code),
    Topic(Code),
}

fn option(key: String, picture: Figure<'static>, title: String, detail: String) -> Button<'static> {
    card(Label::new(key, format!("{title}, {detail}")), beside(two_lines(title, detail)).before(picture))
}

/// A custom game is among them if it is the holder's own.
fn game_cards(code: Code, model: &Model) -> Vec<Control<'static, Intent>> {
    let (mut games, chosen) = (Game::NAMED.to_vec(), model.rooms.class(code).map(|view| view.game));
    for game in chosen.into_iter().chain([model.session().game()]) {
        games.extend((!games.contains(&game)).then_some(game));
    }
    let cards = games.into_iter().map(|game| {
        let card = option(game.to_string(), preview(sample(game), PICTURE), games::name(game), games::rule(game));
        let choose = Effect::All(vec![Effect::Back, RoomRequest::Class(code, ClassAct::Game(game)).into()]);
        card.chosen(Some(game) == chosen).autofocus(Some(game) == chosen).on_press(choose)
    });
    cards.collect()
}

/// Your mistakes is left out: a pupil who has made none could never finish it.
fn topic_cards(code: Code, model: &Model) -> Vec<Control<'static, Intent>> {
    let cards = Topic::all().filter(|&topic| topic != Topic::Puzzles(PuzzleSet::Mistakes)).map(|topic| {
        let (picture, detail) = match topic {
            Topic::Lesson(lesson) => (learning::picture(lesson, PICTURE), t!(lesson_gist, lesson)),
            Topic::Exam => (icon(Icon::Trophy, Tone::Reward, PICTURE), t!(exam_gist)),
            Topic::Puzzles(set) => (icon(Icon::Puzzle, Tone::Good, PICTURE), learn::set_description(set)),
        };
        let send = Effect::All(vec![Effect::Back, class::move_on(model, code, ClassAct::Send(topic))]);
        option(topic.to_string(), picture, said::topic(topic), detail).on_press(send)
    });
    cards.collect()
}

impl Screen for Choosing {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let (label, cards) = match *self {
            Self::Game(code) => (label!(games), game_cards(code, model)),
            Self::Topic(code) => (label!(lessons), topic_cards(code, model)),
        };
        let cards = group(label, row().columns_of_at_least(LEAST_CARD).with_all(cards));
        Page::new(bar(self.announcement(model), model), cards).width(WIDEST).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        match self {
            Self::Game(_) => t!(pick_a_game),
            Self::Topic(_) => t!(class_send_to),
        }
    }
}
