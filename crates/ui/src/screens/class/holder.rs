//! The holder's one screen, made for a projector: how to join, who is here or every board, and the standings.

use accesskit::Role;
use emath::vec2;
use tictactoe_core::room::{ClassAct, ClassView, Code, Stage};
use tictactoe_text::{class as said, games, rooms};

use super::sizing::Space;
use super::{overview, results};
use crate::parts::{class, home_bar, words};
use crate::prelude::*;

/// In ems.
const TWO_COLUMNS: f32 = 50.0;
const PANEL: f32 = 22.0;
/// What the margins, the bar, the status and the buttons take, across and down.
const FRAME: [f32; 2] = [3.0, 12.5];
const QR_SIDE: f32 = 13.5;
const SMALL_QR_SIDE: f32 = 6.5;

pub struct Holding {
    code: Code,
    qr: QrCache,
}

impl Holding {
    pub fn new(code: Code) -> Self {
        Self { code, qr: QrCache::default() }
    }

    /// The QR code, the address and the code. During a pairing they are small, since only latecomers need them.
    fn poster<'a>(&self, model: &Model, view: &ClassView, large_qr_side: f32) -> Option<View<'a>> {
        let (link, is_small) =
            (model.rooms.link_of(model.online().seat(self.code)?)?, matches!(view.stage, Stage::Playing(_)));
        let qr_side = if is_small { SMALL_QR_SIDE } else { large_qr_side };
        let qr = self.qr.of(&link)?.figure(qr_side).wrapped().named(Role::Image, t!(qr_code));
        let lacks_site = model.rooms.client(self.code).is_some_and(|client| client.lacks_site);
        // A browser adds the http:// itself, so pupils need not type it. The game's window needs the whole link.
        let address = if lacks_site { &link } else { link.split_once("://")?.1.split_once("/#")?.0 };
        let [code_type, address_type] =
            if is_small { [Type::Headline, Type::Body] } else { [Type::Display, Type::Headline] };
        let code = text(self.code.to_string(), code_type).centred().wrapped();
        let written = column()
            .touching()
            .with(text(address, address_type).centred().wrapped().named(Role::Label, t!(room_link, link)))
            .with(code.named(Role::Label, t!(room_code, code = self.code)));
        // Those who are in the class may still need the address.
        let refusal = view.refusal.map(|cause| text(rooms::refusal(cause), Type::Body).tone(Tone::Reward).centred());
        if is_small {
            return Some(beside(column().tight().with(written).with_all(refusal)).before(qr).boxed());
        }
        let how = if lacks_site { t!(invite_detail_no_site) } else { t!(class_how) };
        Some(
            column()
                .with(qr)
                .with(written)
                .with(refusal.unwrap_or_else(|| text(how, Type::Body).muted().centred()))
                .boxed(),
        )
    }

    fn overview<'a>(&self, view: &'a ClassView, space: Space) -> View<'a> {
        match view.stage {
            Stage::Playing(_) => overview::boards(self.code, view, space),
            Stage::Finished => results::podium(view, space.unwrap_or(results::SMALL_PODIUM)).boxed(),
            _ => overview::faces(self.code, view, view.attending().collect(), space),
        }
    }

    /// The other buttons, and the primary one.
    fn buttons(&self, model: &Model, view: &ClassView) -> (Flow<'static, Intent>, View<'static>) {
        let ask = |act| class::move_on(model, self.code, act);
        let plain = |label, picture| button(label, Look::Plain).icon(picture);
        let pair = |look| {
            let words = if view.stage == Stage::Gathering { t!(class_start) } else { t!(class_next) };
            let button = button(Label::new("pair", words), look).icon(Icon::Play);
            button.enabled(view.attending().next().is_some()).on_press(ask(ClassAct::Pair))
        };
        if view.stage == Stage::Finished {
            let delete =
                plain(label!(class_delete), Icon::Trash).on_press(Question::Class(self.code, ClassAct::Delete));
            return (
                row().with(delete).with(pair(Look::Plain)),
                Command::SaveResults.button(Look::Primary, model).boxed(),
            );
        }
        let game = games::name(view.game);
        let game = plain(Label::new("game", game.clone()), Icon::Grid).named(format!("{}, {game}", t!(class_game)));
        let others = row()
            .with(game.on_press(Route::ClassGames(self.code)))
            .with(plain(label!(class_lesson), Icon::Cap).on_press(Route::ClassTopics(self.code)))
            .with(plain(label!(finish), Icon::Trophy).on_press(ask(ClassAct::Finish)));
        (others, pair(Look::Primary).boxed())
    }
}

fn status(view: &ClassView) -> (String, Option<String>) {
    let total = view.attending().count();
    match view.stage {
        Stage::Gathering if total == 0 => (t!(class_nobody_yet), None),
        Stage::Gathering => (t!(class_joined, count = total), None),
        Stage::Playing(number) => {
            let count = view.boards_in_play;
            let detail = if count > 0 { t!(class_boards_in_play, count) } else { t!(class_all_played) };
            (t!(class_pairing, number), Some(detail))
        }
        Stage::Learning(topic) => {
            let count = view.attending().filter(|pupil| pupil.finished.contains(&topic)).count();
            (said::topic(topic), Some(t!(class_finished_count, count, total)))
        }
        Stage::Finished => (t!(class_finished), None),
    }
}

impl Screen for Holding {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let Some(view) = model.rooms.class(self.code) else { return class::unreached(model, self.code) };
        let (mut others, mut main) = self.buttons(model, view);
        let (headline, detail) = match class::problem(model, self.code) {
            Some(problem) => {
                main = problem.remedy.map_or(main, Wrap::boxed);
                (problem.headline, problem.cause)
            }
            None => status(view),
        };
        let window = vec2(model.metrics.ems_wide(), model.metrics.ems_high());
        let is_wide = model.metrics.is_wide() && window.x >= TWO_COLUMNS;
        let status = match detail {
            // Small type cannot be read on a projector.
            Some(detail) if is_wide => Status::new(format!("{headline} · {detail}"), None),
            detail => Status::new(headline, detail),
        };
        let space = is_wide.then(|| window - vec2(PANEL, 0.0) - FRAME.into());
        let qr_side = space.map_or(QR_SIDE, |space| (space.y - 7.5).clamp(QR_SIDE - 4.0, PANEL));
        let panel = match view.stage {
            Stage::Gathering | Stage::Learning(_) => column().with_all(self.poster(model, view, qr_side)),
            Stage::Playing(_) => column().with_all(self.poster(model, view, qr_side)).with(results::standings(view)),
            Stage::Finished => results::standings(view),
        };
        let overview = column().with(status.whole()).with(self.overview(view, space));
        let bar = home_bar(t!(class), model);
        if is_wide {
            let body = beside(overview.at_top()).after(panel.at_top().wrapped().wide(PANEL));
            others = others.with(main);
            return Page::new(bar, body).main(others).width(window.x).centred_over_button().boxed();
        }
        let body = match view.stage {
            Stage::Gathering => column().with(panel).with(overview),
            _ => column().with(overview).with(panel),
        };
        Page::new(bar, column().with(others).with(body.loose())).main(main).boxed()
    }

    fn announcement(&self, model: &Model) -> String {
        class::spoken_problem(model, self.code).unwrap_or_else(|| {
            let (headline, detail) = model.rooms.class(self.code).map(status).unzip();
            let door = model.rooms.class(self.code).filter(|view| view.is_closed).map(|_| t!(class_closed));
            let is_empty = model.rooms.class(self.code).is_some_and(|view| view.pupils.is_empty());
            words::spoken([is_empty.then(|| t!(room_code, code = self.code)), headline, detail.flatten(), door])
        })
    }

    fn menu(&self, _: &Model) -> Vec<Vec<Command>> {
        vec![
            vec![Command::Pupils, Command::CloseDoor],
            vec![Command::CopyLink, Command::SaveResults],
            vec![Command::Quit],
        ]
    }

    fn subject(&self) -> Subject {
        Subject::Room(self.code)
    }
}
