//! The first screen: who plays whom, their scores, Play, and the other places to go.

mod cards;

use accesskit::Role;
use emath::{Align, Align2, Rect, Vec2};
use tictactoe_core::rules::Mark;
use tictactoe_core::session::Action;
use tictactoe_text::games;
use tictactoe_text::pictures::sample;

use crate::host::Hosting;
use crate::parts::scores::Scoreboard;
use crate::parts::{choices, people, preview};
use crate::prelude::*;

/// In ems.
const TWO_COLUMNS: f32 = 38.0;
const WIDEST: f32 = 54.0;
const LEAST_CARD: f32 = 8.0;
/// The cards alone take this much of the spare height. That keeps Play above where the centre cell will be, so a quick
/// first move there is not taken for a double click.
const CARDS_GROW_FIRST: f32 = 6.0;

pub struct Home;

/// Opens the puzzle for the date on which it is pressed.
pub struct OpenDaily;

impl Screen for Home {
    type Message = OpenDaily;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let daily = cards::daily(model).on_press(Intent::own(OpenDaily));
        let places = [cards::games(model), cards::friend(model), cards::learn(model), daily];
        let (pressing, is_wide) = (most_pressing(model), model.metrics.is_wide() && model.metrics.fits(TWO_COLUMNS));
        let all_spare = spare_height(model, is_wide, pressing.is_some());
        let for_cards = if is_wide { 0.0 } else { all_spare.min(CARDS_GROW_FIRST) };
        let spare = all_spare - for_cards;
        let grown = |share: f32| if all_spare > 0.0 { 4.0 + share * spare } else { 0.0 };
        let card_height = if is_wide { grown(0.45) } else { grown(0.32) + 0.5 * for_cards };
        let places = places.map(|card| card.wrapped().at_least(card_height));
        let places = row().columns_of_at_least(LEAST_CARD).at_most_abreast(2).with_all(places);
        let more = column().with_all(pressing).with(places).with(cards::stars(model));
        let play = choices::play(model.session(), model).on_press(Action::Start).wrapped().at_least(grown(0.16));
        let page = if is_wide {
            let columns = row().loose().with(column().with(matchup(model, spare)).with(play).at_top());
            Page::new(bar(model), columns.with(more.at_top())).width(WIDEST)
        } else {
            Page::new(bar(model), matchup(model, spare)).main(play).rest(more)
        };
        page.centred().boxed()
    }

    fn update(&mut self, _: OpenDaily, model: &Model) -> Option<Effect> {
        Some(Effect::OpenDaily(model.today()))
    }

    fn announcement(&self, model: &Model) -> String {
        let opponent = match model.session().settings().seats().computer() {
            Some(level) => games::level_description(level, model.session().game()),
            None => t!(friends_take_turns),
        };
        t!(home_spoken, opponent)
    }

    fn menu(&self, model: &Model) -> Vec<Vec<Command>> {
        let open = [Command::LastRound].into_iter().chain(side_rounds(model)).chain([Command::CarryOver]);
        // Move values count as help once a round shows them, so they must be able to go off before it starts.
        let values = model.shows_values().then_some(Command::MoveValues);
        vec![
            open.chain(values).collect(),
            vec![Command::History, Command::Rules, Command::Settings, Command::Paste],
            vec![Command::ResetGame, Command::Quit],
        ]
    }

    fn subject(&self) -> Subject {
        Subject::Home
    }
}

/// In ems. The faces, Play and the cards share it.
fn spare_height(model: &Model, is_wide: bool, has_pressing_control: bool) -> f32 {
    let (needed, most) = match (is_wide, model.metrics.is_short()) {
        (true, _) => (24.0, 8.0),
        (false, true) => (33.5, 4.0),
        (false, false) => (37.5, 20.0),
    };
    let pressing = if has_pressing_control { 4.0 } else { 0.0 };
    (model.metrics.ems_high() - needed - pressing).clamp(0.0, most)
}

fn bar(model: &Model) -> Bar<'_, Intent> {
    let name = people::name_or_face(model.details());
    let face = people::picture(people::face_of(&model.saved.profile), 1.85);
    let inside = beside(text(&name, Type::Body).bold().on_one_line()).before(face);
    let player = card(Label::new("player", t!(player_is, name)), inside.after(icon(Icon::Down, Tone::Muted, 1.1)));
    let player = player.on_press(Route::Players).wrapped().aligned(Align::Min);
    Bar::around(player).after(Command::Menu.button(Look::Bare, model)).keeping_its_middle().toast(model.toast())
}

/// The two faces either side of the board, over their scores. The opponent's is a button.
fn matchup(model: &Model, spare: f32) -> impl Widget<Intent> {
    let (players, game) = (model.session().coming_players(), model.session().game());
    let scores = Scoreboard::of_players(model, &players);
    let side = match (model.metrics.is_short(), model.metrics.fits(cards::ROOMY)) {
        (true, _) => 3.0,
        (false, false) => 4.8,
        (false, true) => (4.8 + 0.2 * spare).min(5.8),
    };
    let own = players.mark_of(model.saved.profile.id()).unwrap_or(players.seats.player);
    let [x, o] = Mark::BOTH.map(|mark| {
        let face = people::picture(scores.sides[mark.index()].portrait, side);
        if mark == own {
            return face.boxed();
        }
        let name = players.seats.computer().map_or_else(|| t!(friend), games::level);
        let opponent = card(Label::new("opponent", t!(opponent_is, name)), face).narrow_padding().inset();
        let arrow = |c: &mut Canvas, rect: Rect| {
            let place = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(c.metrics.picture(1.1)), rect);
            Icon::Forward.draw(c, place, Tone::Muted);
        };
        opponent.on_press(Route::Opponents).wrapped().under(arrow).boxed()
    });
    let board = preview(sample(game), 0.9 * side).wrapped().named(Role::Heading, t!(title));
    let faces = row().with(x).with(board).with(o);
    let inside = column()
        .tight()
        .with(
            column()
                .touching()
                .with(faces)
                .with(text(games::name(game), Type::Caption).muted().centred())
                .with(scores.plain()),
        )
        .with(choices::first_move(model).inset().on_press(Question::FirstMove).wrapped().aligned(Align::Center));
    inside.on_panel().padded(1.0, 1.0 + 0.18 * spare)
}

fn side_rounds(model: &Model) -> impl DoubleEndedIterator<Item = Command> {
    model.session().sides().iter().map(|side| Command::ReturnToSide(side.purpose))
}

/// Home has room for one more control. The menu has the others.
fn most_pressing(model: &Model) -> Option<Control<'static, Intent>> {
    let command = side_rounds(model).next_back().or(Some(Command::CarryOver).filter(|it| it.exists(model)));
    rooms(model).or_else(|| cards::offer(model)).or_else(|| Some(command?.button(Look::Plain, model)))
}

/// A button for the rooms and the class that are under way. It also shows that the window is hosting.
fn rooms(model: &Model) -> Option<Control<'static, Intent>> {
    let under_way: Vec<_> = model.seats().filter(|seat| seat.is_active(model.clock.now())).collect();
    let is_awaited = model.is_awaited();
    let words = match model.rooms.hosting {
        _ if is_awaited => t!(online_your_turn),
        _ if matches!(under_way[..], [only] if only.class.is_some()) => t!(class),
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
