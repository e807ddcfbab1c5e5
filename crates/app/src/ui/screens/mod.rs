//! One file for each screen.

mod games;
mod history;
mod home;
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
pub use puzzle::Attempt;
pub use question::Question;
pub use review::Reviewing;

use tictactoe_core::rules::Illegal;

use super::canvas::Canvas;
use super::command::Command;
use super::widgets::{Button, button};
use super::{App, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Screen {
    Home,
    Play,
    Games,
    Custom,
    Settings,
    Rules,
    History,
    Review,
    Puzzles,
    Puzzle,
}

impl App {
    pub(super) fn show_screen(&mut self, c: &mut Canvas, area: Rect) -> Option<Command> {
        match self.screen() {
            Screen::Home => self.home(c, area),
            Screen::Play => self.play(c, area),
            Screen::Games => self.games(c, area),
            Screen::Custom => self.custom_game(c, area),
            Screen::Settings => self.settings(c, area),
            Screen::Rules => self.rules(c, area),
            Screen::History => self.history_page(c, area),
            Screen::Review => self.review(c, area),
            Screen::Puzzles => self.puzzles(c, area),
            Screen::Puzzle => self.puzzle(c, area),
        }
    }

    /// What a screen reader should say now, if it has not already.
    pub(super) fn announcement(&self) -> String {
        let passing = self.question.as_ref().map(Question::spoken).or(self.toast.clone().map(|(text, _)| text));
        passing.unwrap_or_else(|| match self.screen() {
            Screen::Play => self.spoken_round(),
            Screen::Review => self.reviews.last().map(Reviewing::spoken).unwrap_or_default(),
            Screen::Puzzle => self.spoken_puzzle(),
            Screen::Home => format!("Home. {}", self.opponent_line()),
            Screen::Games => "Pick a game".into(),
            Screen::Custom => "Custom game".into(),
            screen => format!("{screen:?}"),
        })
    }

    /// Why the last move was refused. The eye needs no telling that a cell is taken.
    fn visible_refusal(&self) -> Option<String> {
        self.refusal.filter(|&cause| cause != Illegal::Taken).map(|cause| words::sentence(&cause.to_string()))
    }

    fn reset_game_button(&self) -> Button<'static, Command> {
        button("Reset game", Command::Ask(Question::ResetGame { closes_side: self.session().side().is_some() }))
    }

    /// A page has no Quit.
    fn quit_button(&self) -> Option<Button<'static, Command>> {
        self.host.page_address().is_none().then(|| button("Quit", Command::Quit))
    }

    /// Copy game, and on a page Copy link.
    fn copy_buttons(&self) -> impl Iterator<Item = Button<'static, Command>> + use<> {
        let link = self.host.page_address().map(|_| button("Copy link", Command::CopyLink));
        [button("Copy game", Command::CopyGame)].into_iter().chain(link)
    }
}
