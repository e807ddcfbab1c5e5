//! Two at one screen: who is X and who is O, and the length of their match.

use tictactoe_core::rules::Mark;
use tictactoe_core::session::{Action, Author, FirstTo, Name, Person, Session};

use crate::parts::{bar, choices, people};
use crate::prelude::*;

/// In ems.
const FACE: f32 = 2.6;
const LEAST_FACE_CARD: f32 = 4.2;

pub struct Friends {
    /// The chosen player had no name when the screen opened, so they may type one here.
    asks_own_name: bool,
}

/// Play was pressed, or Enter on one of the choices.
pub struct Start;

impl Friends {
    pub fn new(model: &Model) -> Self {
        Self { asks_own_name: model.details().name.to_show().is_none() }
    }

    fn seat<'a>(&self, model: &'a Model, mark: Mark) -> impl Widget<Intent> + 'a {
        let seated = model.session().person(mark);
        let guest =
            (if seated.id().is_some() { Person::default() } else { seated.clone() }, Portrait::Guest(mark), t!(guest));
        let players = model.saved.players().into_iter();
        let players =
            players.map(|it| (Person::Player(it.id()), people::face_of(it), people::name_or_face(&it.details)));
        let cards = players.chain([guest]).map(|(person, portrait, name)| {
            let label = Label::new((mark, person.id()), format!("{name}, {mark}"));
            let card = people::face_card(label, portrait, &name, FACE).chosen(person == *seated);
            card.on_press(as_friends(model, Action::Seat(mark, person)))
        });
        let label = Label::new(("name", mark), t!(name_of, mark));
        let name = match seated {
            Person::Guest(name) => Some(field(label, Icon::Person, name.as_typed(), move |typed| {
                as_friends(model, Action::Seat(mark, Person::Guest(Name::new(&typed)))).into()
            })),
            Person::Player(id) if self.asks_own_name && *id == model.saved.profile.id() => {
                let rename = |typed: String| as_friends(model, people::rename(model, typed.into())).into();
                Some(field(label, Icon::Person, model.details().name.as_typed(), rename))
            }
            Person::Player(_) => None,
        };
        let cards = row().tight().columns_of_at_least(LEAST_FACE_CARD).with_all(cards);
        let choices = column().tight().with(group(Label::new(mark, mark.to_string()), cards)).with_all(name);
        beside(choices).before(icon(Icon::Mark(mark), Tone::Of(mark), 2.2))
    }
}

impl Screen for Friends {
    type Message = Start;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        // Only looking must not change the opponent, so it shows what would follow.
        let mut session = model.session().clone();
        _ = session.apply(Author::Here, choices::choose_friend(model), 0);
        let seats = column().loose().with_all(Mark::BOTH.map(|mark| self.seat(model, mark)));
        let online = button(label!(online), Look::Plain).icon(Icon::Globe).on_press(Route::Online(None));
        let others =
            row().with(choices::first_move(model).on_press(as_friends(model, Question::FirstMove))).with(online);
        let body = column().loose().with(seats).with(column().with(match_lengths(model, &session)).with(others));
        Page::new(bar(t!(friend), model), body)
            .main(choices::play(&session, model).on_press(Intent::own(Start)))
            .boxed()
    }

    fn key(&self, key: Key) -> Option<Start> {
        (key == Key::Enter).then_some(Start)
    }

    fn update(&mut self, _: Start, model: &Model) -> Option<Effect> {
        Some(as_friends(model, Action::Start))
    }

    fn on_event(&mut self, event: Event, _: &Model) -> Option<Effect> {
        (event == Event::Replaced).then_some(Effect::Back)
    }

    fn announcement(&self, _: &Model) -> String {
        t!(friends_take_turns)
    }
}

fn as_friends(model: &Model, effect: impl Into<Effect>) -> Effect {
    Effect::All(vec![choices::choose_friend(model).into(), effect.into()])
}

fn match_lengths<'a>(model: &Model, session: &Session) -> View<'a> {
    let length = |first_to: FirstTo| {
        (Label::new(first_to.wins(), t!(first_to, wins = first_to.wins())), Icon::Trophy, Some(first_to))
    };
    let chosen = session.first_to(&session.chosen_players());
    fitted_choice(label!(match_length), |look| {
        let lengths = [(label!(no_limit), Icon::Endless, None), length(FirstTo::Three), length(FirstTo::Five)];
        lengths.map(|(label, picture, first_to)| {
            let effect: Effect = match first_to {
                Some(length) if session.would_restart_match(length) => Question::RestartMatch(length).into(),
                _ => Action::PlayTo(first_to).into(),
            };
            button(label, look).icon(picture).chosen(chosen == first_to).on_press(as_friends(model, effect))
        })
    })
}
