//! One file for each screen.

mod games;
mod history;
mod home;
mod licences;
mod mistakes;
mod play;
mod puzzle;
mod puzzles;
mod question;
mod result;
mod review;
mod rules;
mod scores;
mod settings;

use egui::Rect;
pub use mistakes::Mistakes;
pub use question::Question;
pub use review::Reviewing;

use tictactoe_core::rules::Illegal;
use tictactoe_text::coach::sentences;
use tictactoe_text::{errors, t};

use super::App;
use super::canvas::Canvas;
use super::command::Command;
use super::host::Place;
use super::widgets::{Button, button, label};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Home,
    /// The round that the session is showing, which may be a puzzle.
    Play,
    Games,
    Custom,
    Settings,
    Rules,
    Licences,
    History,
    Review,
    Puzzles,
    Mistakes,
}

impl App {
    pub(super) fn show_screen(&mut self, c: &mut Canvas, area: Rect) -> Option<Command> {
        match self.screen() {
            Screen::Home => self.home(c, area),
            Screen::Play if self.is_solving() => self.puzzle(c, area),
            Screen::Play => self.play(c, area),
            Screen::Games => self.games(c, area),
            Screen::Custom => self.custom_game(c, area),
            Screen::Settings => self.settings(c, area),
            Screen::Rules => self.rules(c, area),
            Screen::Licences => licences::show(c, area),
            Screen::History => self.history_page(c, area),
            Screen::Review => self.review(c, area),
            Screen::Puzzles => self.puzzles(c, area),
            Screen::Mistakes => self.mistakes_page(c, area),
        }
    }

    /// What a screen reader should say now, if it has not already.
    pub(super) fn announcement(&self) -> String {
        let passing = self.question.as_ref().map(Question::spoken).or(self.toast.clone().map(|(text, _)| text));
        passing.unwrap_or_else(|| match self.screen() {
            Screen::Play => self.spoken_puzzle().unwrap_or_else(|| self.spoken_round()),
            Screen::Review => self.reviews.last().map(Reviewing::spoken).unwrap_or_default(),
            Screen::Mistakes => {
                let (heading, text) = self.mistakes_remarks();
                sentences([Some(t!(spoken_sentence, words = heading)), Some(text)])
            }
            Screen::Home => t!(home_spoken, opponent = self.opponent_line()),
            Screen::Games => t!(pick_a_game),
            Screen::Custom => t!(custom_game),
            Screen::Settings => t!(settings),
            Screen::Rules => t!(rules),
            Screen::Licences => t!(licences),
            Screen::History => t!(history),
            Screen::Puzzles => t!(puzzles),
        })
    }

    /// Why the last move was refused. The eye needs no telling that a cell is taken.
    fn visible_refusal(&self) -> Option<String> {
        self.refusal.filter(|&cause| cause != Illegal::Taken).map(|cause| errors::refusal(cause.into()))
    }

    fn reset_game_button(&self) -> Button<Command> {
        button(label!(reset_game), Command::Ask(Question::ResetGame))
    }

    /// A page has no Quit.
    fn quit_button(&self) -> Option<Button<Command>> {
        (self.host.place == Place::Window).then(|| button(label!(quit), Command::Quit))
    }

    /// Copy game, and on a page Copy link.
    fn copy_buttons(&self) -> impl Iterator<Item = Button<Command>> + use<> {
        let link = matches!(self.host.place, Place::Page(_)).then(|| button(label!(copy_link), Command::CopyLink));
        [button(label!(copy_game), Command::CopyGame)].into_iter().chain(link)
    }
}
