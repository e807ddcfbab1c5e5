//! A question or a notice, over whatever screen is showing.

use egui::accesskit::Role;
use egui::{Rect, vec2};
use tictactoe_core::rules::Mark;
use tictactoe_core::save::Opened;
use tictactoe_core::session::{Action, Opponent, Settings};
use tictactoe_text::coach::sentences;
use tictactoe_text::{saving, t};

use crate::ui::canvas::{Canvas, Text};
use crate::ui::command::Command;
use crate::ui::host::{Place, ThinkFailure};
use crate::ui::layout::Cut;
use crate::ui::widgets::{Button, Look, button, label};

#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    ResetGame,
    /// With the player's mark, if the opponent is the computer.
    Forfeit(Option<Mark>),
    ClearHistory,
    Import(Box<Opened>),
    /// With the settings, if a friend could take the computer's seat.
    CannotThink {
        failure: ThinkFailure,
        place: Place,
        settings: Option<Settings>,
    },
    /// With the text of the copy that it names, if the player could not otherwise get at that.
    AboutSave {
        text: String,
        copy: Option<String>,
    },
    /// A title and a text.
    Notice(String, String),
}

impl Question {
    fn words(&self) -> (String, String) {
        match self {
            Self::ResetGame => (t!(reset_game_title), t!(reset_game_text)),
            Self::Forfeit(Some(_)) => (t!(forfeit_title), t!(forfeit_text)),
            Self::Forfeit(None) => (t!(forfeit_friends_title), t!(forfeit_friends_text)),
            Self::ClearHistory => (t!(clear_history_title), t!(clear_history_text)),
            Self::Import(opened) => {
                let effect = t!(import_text, rounds = opened.saved.session.history().rounds.len());
                (t!(import_title), sentences([Some(effect), saving::left_out(&opened.left_out)]))
            }
            Self::CannotThink { failure, place, .. } => {
                let text = match (failure, place) {
                    (ThinkFailure::Crashed, _) => t!(thinker_crashed),
                    (ThinkFailure::NotStarted, Place::Window) => t!(thinker_not_started),
                    (ThinkFailure::NotStarted, Place::Page(_)) => t!(thinker_blocked),
                };
                (t!(cannot_think_title), text)
            }
            Self::AboutSave { text, .. } => (t!(save_notice_title), text.clone()),
            Self::Notice(title, text) => (title.clone(), text.clone()),
        }
    }

    /// The harmless answer comes last and leads, so that a stray Enter costs nothing.
    fn answers(&self) -> Vec<Button<Command>> {
        let (cancel, ok) =
            (button(label!(cancel), Command::Back).primary(), button(label!(ok), Command::Back).primary());
        let confirm = |action| button(label!(confirm), Command::Do(action));
        let forfeit = |label, mark| button(label, Command::Do(Action::Forfeit(mark)));
        match *self {
            Self::ResetGame => vec![confirm(Action::ResetGame), cancel],
            Self::Forfeit(Some(player)) => vec![confirm(Action::Forfeit(player)), cancel],
            Self::Forfeit(None) => {
                vec![forfeit(label!(x_forfeits), Mark::X), forfeit(label!(o_forfeits), Mark::O), cancel]
            }
            Self::ClearHistory => vec![confirm(Action::ClearHistory), cancel],
            Self::Import(ref opened) => vec![button(label!(confirm), Command::Import(opened.clone())), cancel],
            Self::CannotThink { settings, .. } => {
                let friends = settings.map(|settings| Settings { opponent: Opponent::Friend, ..settings });
                let friend = friends.map(|it| button(label!(play_a_friend), Command::Do(Action::Configure(it))));
                friend.into_iter().chain([button(label!(try_again), Command::ThinkAgain), ok]).collect()
            }
            Self::AboutSave { copy: Some(ref copy), .. } => {
                vec![button(label!(export_copy), Command::ExportCopy(copy.clone())), ok]
            }
            Self::AboutSave { .. } | Self::Notice(..) => vec![ok],
        }
    }

    pub fn spoken(&self) -> String {
        let (title, text) = self.words();
        let is_statement = matches!(self, Self::CannotThink { .. } | Self::AboutSave { .. } | Self::Notice(..));
        sentences([Some(if is_statement { t!(spoken_sentence, words = title) } else { title }), Some(text)])
    }

    pub fn show(&self, c: &mut Canvas, window: Rect) -> Option<Command> {
        c.ui.painter().rect_filled(window, 0, c.palette.background.gamma_multiply(0.8));
        let ((title, text), unit) = (self.words(), c.scale.text);
        let (width, style) = ((380.0 * unit).min(window.width() - 24.0), Text::new(15.0, c.palette.muted));
        let text_height = c.lay_out(&text, style, width - 40.0 * unit).size().y;
        let rect = window.at_most(vec2(width, text_height + 146.0 * unit));
        c.fill(rect, c.palette.background);
        c.outline(rect, 1.5, c.palette.grid);
        c.describe(rect, Role::AlertDialog, &title);
        let mut inside = rect.shrink(20.0 * unit);
        c.paint_text(inside.cut_top(30.0 * unit), &title, Text::new(20.0, c.palette.text).bold());
        let row = inside.cut_bottom(44.0 * unit);
        inside.cut_bottom(10.0 * unit);
        c.label(inside, &text, style);
        c.row(row, Look::Plain, self.answers())
    }
}
