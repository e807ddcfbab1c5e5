//! A question or a notice, over whatever screen is showing.

use std::rc::Rc;

use tictactoe_core::room::{Act, ClassAct, ConnectionState, RoomView};
use tictactoe_core::rules::Mark;
use tictactoe_core::save::DAYS_TO_UNDO;
use tictactoe_core::session::{Action, FirstMove, Settings};
use tictactoe_text::class::round as round_of_two;
use tictactoe_text::rooms::presence;
use tictactoe_text::{saving, sentences};

use crate::host::ThinkFailure;
use crate::parts::{choices, class, people, words};
use crate::prelude::*;

impl Screen for Question {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let (title, words) = self.words(model);
        let heading = text(&title, Type::Headline).heading().centred();
        let question =
            column().with(heading).with_all((!words.is_empty()).then(|| text(&words, Type::Body).muted().centred()));
        dialog(title, question, row().with_all(self.answers(model))).boxed()
    }

    fn announcement(&self, model: &Model) -> String {
        let (title, text) = self.words(model);
        words::spoken([Some(title), Some(text).filter(|text| !text.is_empty())])
    }

    fn on_event(&mut self, event: Event, _: &Model) -> Option<Effect> {
        // These questions were about the game that has just been replaced.
        let is_stale = matches!(
            self,
            Self::Forfeit(_) | Self::ResetGame | Self::RestartMatch(_) | Self::DeletePlayer | Self::ClearHistory
        );
        (event == Event::Replaced && is_stale).then_some(Effect::Back)
    }

    fn layer(&self) -> Layer {
        Layer::Question
    }
}

impl Question {
    fn words(&self, model: &Model) -> (String, String) {
        match self {
            Self::FirstMove => (t!(first_move), String::new()),
            Self::DeletePlayer => {
                let name = people::name_or_face(model.details());
                (t!(delete_player_title, name), t!(delete_player_text, days = DAYS_TO_UNDO))
            }
            Self::ResetGame => (t!(reset_game_title), t!(reset_game_text)),
            Self::Forfeit(Some(_)) if model.session().link_side().is_some() => {
                (t!(forfeit_title), t!(forfeit_room_text))
            }
            Self::Forfeit(Some(_)) => (t!(forfeit_title), t!(forfeit_text)),
            Self::Forfeit(None) => (t!(forfeit_friends_title), t!(forfeit_friends_text)),
            Self::ForfeitInRoom(_) => (t!(forfeit_title), t!(forfeit_room_text)),
            Self::Class(code, ClassAct::Remove(id)) => {
                (t!(class_remove_title, name = class::name_of(model, *code, Some(*id))), t!(class_remove_text))
            }
            Self::Class(_, ClassAct::Delete) => (t!(class_delete_title), t!(class_delete_text)),
            Self::Class(..) => (t!(class_cut_short_title), t!(class_cut_short_text)),
            Self::EndRound { code, pupils, round } => {
                let pupils = pupils.map(|id| model.rooms.class(*code)?.pupil(id?).filter(|pupil| pupil.is_away));
                let away =
                    pupils.map(|it| it.map(|it| presence(false, Some(&class::name_of(model, *code, Some(it.id))))));
                (t!(class_end_round_title), words::spoken([Some(round_of_two(*round))].into_iter().chain(away)))
            }
            Self::LeaveRoom(_) if model.seat().is_some_and(|seat| seat.class.is_some()) => {
                (t!(class_leave_title), t!(class_leave_text))
            }
            Self::LeaveRoom(code) => {
                let has_stopped = matches!(model.rooms.state(*code), ConnectionState::Stopped(_));
                let is_ending = model.seat().and_then(|it| it.position()).is_some_and(|it| it.is_over());
                let forfeits =
                    model.room_view().is_some_and(RoomView::has_round_at_stake) && !has_stopped && !is_ending;
                (t!(leave_title), if forfeits { t!(leave_text_under_way) } else { t!(leave_text) })
            }
            Self::RestartMatch(_) => {
                let scores = model.session().match_scores(&model.session().chosen_players());
                (t!(restart_match_title), t!(restart_match_text, x = scores.x, o = scores.o))
            }
            Self::OldLink(_) => (t!(old_link_title), t!(old_link_text)),
            Self::ExportSeats { .. } => (t!(export_seats_title), t!(export_seats_text)),
            Self::ClearHistory => (t!(clear_history_title), t!(clear_history_text)),
            Self::CarryOver => (t!(carry_over), t!(carry_over_text)),
            Self::Import(opened) => {
                let names = opened.saved.players().into_iter().map(|player| people::name_or_face(&player.details));
                let effect = t!(import_text, names = tictactoe_text::list(names));
                (t!(import_title), sentences([Some(effect), saving::left_out(&opened.left_out)]))
            }
            Self::CannotThink { failure, .. } => {
                let text = match failure {
                    ThinkFailure::Crashed => t!(thinker_crashed),
                    ThinkFailure::NotStarted if model.is_in_window() => t!(thinker_not_started),
                    ThinkFailure::NotStarted => t!(thinker_blocked),
                };
                (t!(cannot_think_title), text)
            }
            Self::AboutSave { text, .. } => (t!(save_notice_title), text.clone()),
            Self::Notice(title, text) => (title.clone(), text.clone()),
        }
    }

    /// The harmless answer comes last and has the focus, so that an accidental Enter costs nothing.
    fn answers(&self, model: &Model) -> Vec<Control<'static, Intent>> {
        let answer = |label, picture, effect: Effect| button(label, Look::Plain).icon(picture).on_press(effect);
        let cancel = || button(label!(cancel), Look::Primary).icon(Icon::Back).on_press(Effect::Back);
        let ok = || button(label!(ok), Look::Primary).icon(Icon::Tick).on_press(Effect::Back);
        let confirm = |words: String, picture, effect: Effect| {
            let name = format!("{}, {words}", t!(confirm));
            vec![button(Label::new("confirm", words), Look::Plain).named(name).icon(picture).on_press(effect), cancel()]
        };
        let forfeit = |mark: Mark| {
            let name = t!(player_forfeits, player = mark);
            let shown =
                words::name_at(model, &model.session().players(), mark).map(|player| t!(player_forfeits, player));
            let spoken = shown.as_ref().map_or(name.clone(), |shown| format!("{name}, {shown}"));
            let option = button(Label::new(mark, shown.unwrap_or(name)), Look::Plain).named(spoken);
            option.icon(Icon::Mark(mark)).on_press(Action::Forfeit(mark))
        };
        match self {
            Self::FirstMove => [FirstMove::X, FirstMove::O, FirstMove::Loser].map(|it| first_move(it, model)).into(),
            Self::DeletePlayer => confirm(t!(delete_player), Icon::Trash, PlayerRequest::Delete.into()),
            Self::ResetGame => confirm(t!(reset_game), Icon::Trash, Action::ResetGame.into()),
            Self::Forfeit(Some(player)) => confirm(t!(give_up), Icon::Flag, Action::Forfeit(*player).into()),
            Self::Forfeit(None) => vec![forfeit(Mark::X), forfeit(Mark::O), cancel()],
            Self::ForfeitInRoom(code) => {
                confirm(t!(give_up), Icon::Flag, RoomRequest::Send(*code, Act::Forfeit).into())
            }
            Self::LeaveRoom(code) => confirm(t!(leave), Icon::Trash, RoomRequest::Leave(*code).into()),
            Self::Class(code, act) => {
                let (words, picture) = match act {
                    ClassAct::Remove(_) => (t!(class_remove), Icon::Trash),
                    ClassAct::Delete => (t!(class_delete), Icon::Trash),
                    ClassAct::Pair => (t!(class_next), Icon::Play),
                    ClassAct::Send(_) => (t!(class_lesson), Icon::Cap),
                    _ => (t!(finish), Icon::Trophy),
                };
                confirm(words, picture, RoomRequest::Class(*code, act.clone()).into())
            }
            Self::EndRound { code, pupils, round } => {
                let answers = Mark::BOTH.into_iter().zip(*pupils).filter_map(|(mark, id)| {
                    let words = t!(player_forfeits, player = class::name_of(model, *code, id));
                    let forfeit = RoomRequest::Class(*code, ClassAct::Forfeit(id?, *round));
                    Some(answer(Label::new(mark, words), Icon::Mark(mark), forfeit.into()))
                });
                answers.chain([cancel()]).collect()
            }
            Self::RestartMatch(first_to) => {
                confirm(t!(new_match), Icon::Trophy, Action::PlayTo(Some(*first_to)).into())
            }
            Self::OldLink(link) => vec![
                answer(label!(new_round), Icon::Plus, Action::StartLink(link.record.clone()).into()),
                button(label!(resume), Look::Primary).icon(Icon::Play).on_press(Action::OpenLink(link.clone())),
            ],
            Self::ExportSeats { with, without } => vec![
                answer(label!(export_with_seats), Icon::Globe, FileRequest::ExportText(Rc::clone(with)).into()),
                button(label!(export_without_seats), Look::Primary)
                    .icon(Icon::Upload)
                    .on_press(FileRequest::ExportText(Rc::clone(without))),
            ],
            Self::ClearHistory => confirm(t!(clear), Icon::Trash, Action::ClearHistory.into()),
            Self::CarryOver => vec![
                answer(label!(cancel), Icon::Back, Effect::Back),
                button(label!(copy_save), Look::Primary).icon(Icon::Copy).on_press(FileRequest::CopySave),
            ],
            Self::Import(opened) => {
                confirm(t!(import_save), Icon::Download, PlayerRequest::Import(opened.clone()).into())
            }
            Self::CannotThink { offers_friend, .. } => {
                let start = Effect::All(vec![choices::choose_friend(model).into(), Action::Start.into()]);
                let friend = offers_friend.then(|| answer(label!(play_a_friend), Icon::Friends, start));
                friend.into_iter().chain([answer(label!(try_again), Icon::Reset, Effect::ThinkAgain), ok()]).collect()
            }
            Self::AboutSave { copy: Some(copy), .. } => {
                vec![answer(label!(export_copy), Icon::Upload, FileRequest::ExportCopy(copy.clone()).into()), ok()]
            }
            Self::AboutSave { .. } | Self::Notice(..) => vec![ok()],
        }
    }
}

/// It shows the face of whoever would start.
fn first_move(first_move: FirstMove, model: &Model) -> Control<'static, Intent> {
    let (settings, players) = (model.session().settings(), model.session().coming_players());
    let (words, picture) = choices::words_and_icon(first_move);
    let face = match picture {
        Icon::Mark(mark) => Icon::Portrait(people::portrait(model, &players, mark)),
        _ => picture,
    };
    let inside = column().tight().with(icon(face, Tone::Muted, 3.0)).with(text(&words, Type::Caption).centred());
    let is_chosen = settings.first_move == first_move;
    let option = card(Label::new(first_move as u8, words), inside).narrow_padding().chosen(is_chosen);
    option.autofocus(is_chosen).on_press(Action::Configure(Settings { first_move, ..settings }))
}
