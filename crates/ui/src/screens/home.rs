//! The first screen: the scores, the choices, and Play.

mod cards;

use emath::Rect;
use tictactoe_core::engine::Level;
use tictactoe_core::learn::Source;
use tictactoe_core::rules::Mark;
use tictactoe_core::session::{Action, FirstMove, FirstTo, Name, Opponent, Purpose, Settings};
use tictactoe_text::games;
use tictactoe_text::pictures::sample;

use crate::host::Hosting;
use crate::parts::scores::Scoreboard;
use crate::parts::{exact_switch, learning, link_content, preview};
use crate::prelude::*;

/// In ems.
const TWO_COLUMNS: f32 = 38.0;
const WIDEST: f32 = 54.0;
const LEAST_CARD: f32 = 9.0;

pub struct Home;

pub enum Message {
    /// Enter was pressed on one of the choices.
    Play,
    /// Opens the puzzle for the date on which it is pressed.
    Daily,
}

type Section<'a> = Flow<'a, Intent<Message>>;

impl Screen for Home {
    type Message = Message;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, Message> {
        let scores = Scoreboard::of_players(model, &model.session().coming_players()).full();
        let what =
            column().with(scores).with(game_card(model)).with_all(exact_rule(model)).with_all(cards::offer(model));
        let page = if model.metrics.is_wide() && model.metrics.fits(TWO_COLUMNS) {
            let columns = row().loose().with(what.with(more(model)).at_top());
            Page::new(bar(model), columns.with(choices(model).with(play(model)).at_top())).width(WIDEST)
        } else {
            Page::new(bar(model), what.with(choices(model))).main(play(model)).rest(more(model))
        };
        page.centred().boxed()
    }

    fn key(&self, key: Key) -> Option<Message> {
        (key == Key::Enter).then_some(Message::Play)
    }

    fn update(&mut self, go: Message, model: &Model) -> Option<Effect> {
        Some(match go {
            Message::Play => Action::Start.into(),
            Message::Daily => learning::open_daily(model),
        })
    }

    fn announcement(&self, model: &Model) -> String {
        let opponent = match model.session().settings().seats().computer() {
            Some(level) => level_description(model, level),
            None => t!(friends_take_turns),
        };
        t!(home_spoken, opponent)
    }

    fn subject(&self) -> Subject {
        Subject::Home
    }
}

fn bar(model: &Model) -> Bar<'_, Intent<Message>> {
    let logo = figure(2.9, 1.5, |c: &mut Canvas, mut rect: Rect| {
        for mark in Mark::BOTH {
            Icon::Mark(mark).draw(c, rect.cut_left(c.metrics.picture(1.45)), Tone::Of(mark));
        }
    });
    let title = |kind| text(t!(title), kind).heading();
    let links = [Command::History, Command::Settings, Command::Quit].into_iter().filter(|it| it.exists(model));
    let links = row().touching().with_all(links.map(|command| command.button(Look::Bare, model)));
    let name = first_that_fits(beside(title(Type::Headline)).before(logo), title(Type::Title));
    Bar::around(name).after(links).toast(model.toast())
}

fn game_card(model: &Model) -> impl Widget<Intent<Message>> {
    let game = model.session().game();
    let name = game.named().and_then(games::own_name).unwrap_or_else(|| t!(custom));
    let rule = games::rule(game);
    let side = match (model.metrics.is_short(), model.metrics.is_wide()) {
        (true, _) => 2.6,
        (false, false) => 3.8,
        (false, true) => 6.4,
    };
    let label = Label::new("game", t!(game_card, name, rule));
    card(label, link_content(preview(sample(game), side), name, rule)).on_press(Route::Games)
}

fn exact_rule(model: &Model) -> Option<Control<'static, Intent<Message>>> {
    let game = model.session().game();
    let other = game.exact_pair()?.into_iter().find(|&other| other != game)?;
    Some(exact_switch(game.grid()?).on_press(Action::PickGame(other)))
}

fn level_description(model: &Model, level: Level) -> String {
    games::level_description(level, model.session().game(), model.session().coming_strength())
}

fn choices(model: &Model) -> Section<'_> {
    let settings = model.session().settings();
    let opponents = |look| {
        let here =
            [(label!(computer), Icon::Computer, Opponent::Computer), (label!(friend), Icon::Friends, Opponent::Friend)];
        let here = here.map(|(label, picture, opponent)| {
            let option = button(label, look).icon(picture).chosen(settings.opponent == opponent);
            option.on_press(Action::Configure(Settings { opponent, ..settings }))
        });
        let online = Effect::Open(Route::Online(None));
        here.into_iter().chain([button(label!(online), look).icon(Icon::Globe).on_press(online)])
    };
    let starts =
        |mark: Mark, first_move| (Label::new(mark, t!(player_starts, player = mark)), Icon::Mark(mark), first_move);
    let starters = |look| {
        let loser = (label!(loser_starts), Icon::Swap, FirstMove::Loser);
        [starts(Mark::X, FirstMove::X), starts(Mark::O, FirstMove::O), loser].map(|(label, picture, first_move)| {
            let option = button(label, look).icon(picture).chosen(settings.first_move == first_move);
            option.on_press(Action::Configure(Settings { first_move, ..settings }))
        })
    };
    let particulars = if settings.opponent == Opponent::Computer { levels(model) } else { friends(model) };
    // The two take the same space, so that Play does not move.
    let room = (2.0 * model.metrics.target() + model.metrics.gap()) / model.metrics.em(1.0);
    let particulars = particulars.wrapped().at_least(room);
    column()
        .with(fitted_choice(label!(opponent), opponents))
        .with(particulars)
        .with(fitted_choice(label!(first_move), starters))
}

fn levels(model: &Model) -> Section<'_> {
    let (settings, game) = (model.session().settings(), model.session().game());
    let options = Level::LADDER.into_iter().chain([Level::Auto]).map(|level| {
        let name = games::level(level);
        let is_beaten = level != Level::Auto && model.history.has_beaten(game, level);
        let spoken = match level {
            Level::Auto => t!(auto_spoken, level, strength = model.session().coming_strength()),
            _ if is_beaten => t!(level_beaten, level),
            _ => name.clone(),
        };
        let option = button(Label::new(level as u8, name), Look::TallSegment).icon(Icon::Level(level)).named(spoken);
        option
            .ticked(is_beaten)
            .chosen(settings.level == level)
            .on_press(Action::Configure(Settings { level, ..settings }))
    });
    let description = text(level_description(model, settings.level), Type::Caption).muted().centred();
    column().with(choice(label!(level), options)).with(description).at_top()
}

fn friends(model: &Model) -> Section<'_> {
    let session = model.session();
    let fields = Mark::BOTH.map(|mark| {
        let label = Label::new(("name", mark), t!(name_of, mark));
        field(label, Icon::Mark(mark), session.name(mark).as_typed(), move |typed| {
            Action::Rename(mark, Name::new(&typed)).into()
        })
    });
    let length = |first_to: FirstTo| {
        (Label::new(first_to.wins(), t!(first_to, wins = first_to.wins())), Icon::Trophy, Some(first_to))
    };
    let chosen = session.first_to(&session.chosen_players());
    let lengths = |look| {
        let lengths = [(label!(no_limit), Icon::Endless, None), length(FirstTo::Three), length(FirstTo::Five)];
        lengths.map(|(label, picture, first_to)| {
            let effect: Effect = match first_to {
                Some(length) if session.would_restart_match(length) => Question::RestartMatch(length).into(),
                _ => Action::PlayTo(first_to).into(),
            };
            button(label, look).icon(picture).chosen(chosen == first_to).on_press(effect)
        })
    };
    column().with(row().with_all(fields)).with(fitted_choice(label!(match_length), lengths))
}

fn play(model: &Model) -> impl Widget<Intent<Message>> {
    let words = if model.session().resumable_seats().is_some() { t!(resume) } else { t!(play) };
    button(Label::new("play", words), Look::Primary).icon(Icon::Play).on_press(Action::Start)
}

/// A button for the rooms that are under way. It also shows that the window is hosting.
fn rooms(model: &Model) -> Option<Control<'static, Intent<Message>>> {
    let under_way: Vec<_> = model.seats().filter(|seat| seat.is_under_way()).collect();
    let is_awaited = model.is_awaited();
    let words = match model.rooms.hosting {
        _ if is_awaited => t!(online_your_turn),
        _ if !under_way.is_empty() => t!(online_rounds),
        Hosting::On(..) => t!(online_hosting),
        _ => return None,
    };
    let effect = match under_way[..] {
        [only] => Route::Room(only.code).into(),
        _ => Effect::Open(Route::Online(None)),
    };
    let way = button(Label::new("rooms", words), Look::Plain).icon(Icon::Globe);
    Some(way.outlined(is_awaited.then_some(Tone::Good)).on_press(effect))
}

/// For a player who has something to lose, in a browser that may erase it.
fn carry_over(model: &Model) -> Option<Control<'static, Intent<Message>>> {
    let has_played = || !model.history.is_empty() || *model.session().progress() != Default::default();
    let offer = || button(label!(carry_over), Look::Plain).icon(Icon::Upload).on_press(Question::CarryOver);
    (model.system.may_erase_save() && has_played()).then(offer)
}

/// The rounds that Play does not lead to, and the other places to go.
fn more(model: &Model) -> Section<'_> {
    let session = model.session();
    let last = session.scored_round().outcome().map(|_| (label!(last_round), Icon::Eye, Action::ReturnToScored));
    let sides = session.sides().iter().enumerate().map(|(place, side)| match side.purpose {
        Purpose::Pasted => (label!(pasted_game), Icon::Paste, Action::ReturnToSide(place)),
        Purpose::Link => (label!(round_by_link), Icon::Link, Action::ReturnToSide(place)),
        Purpose::Retry(_) => (label!(your_retry), Icon::Reset, Action::ReturnToSide(place)),
        Purpose::Puzzle(Source::Lesson(..), _) => (label!(your_lesson), Icon::Cap, Action::ReturnToSide(place)),
        Purpose::Puzzle(Source::Exam, _) => (label!(exam), Icon::Trophy, Action::ReturnToSide(place)),
        Purpose::Puzzle(..) => (label!(your_puzzle), Icon::Puzzle, Action::ReturnToSide(place)),
    });
    let waiting = last
        .into_iter()
        .chain(sides)
        .map(|(label, picture, action)| button(label, Look::Plain).icon(picture).on_press(action));
    let waiting = row().with_all(rooms(model)).with_all(waiting).with_all(carry_over(model)).unless_empty();
    let links = [Command::Rules, Command::Paste, Command::ResetGame].map(|command| command.button(Look::Quiet, model));
    let daily = cards::daily(model).on_press(Intent::Own(Message::Daily));
    let cards = row().columns_of_at_least(LEAST_CARD).with(cards::learn(model)).with(daily);
    column().with_all(waiting).with(cards).with(row().tight().with_all(links))
}
