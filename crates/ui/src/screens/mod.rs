//! One module for each screen. To add one, give it a `Route`, and a line in [`for_route`].

mod class;
mod custom;
mod friends;
mod games;
mod history;
mod home;
mod languages;
mod learn;
mod licences;
mod menu;
mod milestone;
mod mistakes;
mod naming;
mod online;
mod opponents;
mod past_puzzles;
mod play;
mod play_on;
mod player_details;
mod players;
mod puzzle;
mod question;
mod review;
mod room;
mod rules;
mod settings;
mod stars;
mod trainer_games;
mod what_if;

use tictactoe_core::room::{Role, SavedSeat};

pub use self::menu::Menu;
use crate::model::Model;
use crate::route::Route;
use crate::screen::Screen;

pub fn for_route(route: Route, model: &Model) -> Box<dyn Screen> {
    match route {
        Route::Ask(question) => Box::new(question),
        Route::Class(code) if model.online().seat(code).and_then(SavedSeat::role) == Some(Role::Holder) => {
            Box::new(class::holder::Holding::new(code))
        }
        Route::Class(code) => Box::new(class::pupil::Attending::new(code, model)),
        Route::ClassGames(code) => Box::new(class::choices::Choosing::Game(code)),
        Route::ClassTopics(code) => Box::new(class::choices::Choosing::Topic(code)),
        Route::Custom => Box::new(custom::Custom::new(model)),
        Route::Friends => Box::new(friends::Friends::new(model)),
        Route::Games => Box::new(games::Games::new(model)),
        Route::History => Box::new(history::HistoryPage::default()),
        Route::Home => Box::new(home::Home),
        Route::Languages => Box::new(languages::Languages),
        Route::Learn => Box::new(learn::Learn::new(model)),
        Route::Licences => Box::new(licences::Licences),
        Route::Mistakes => Box::new(mistakes::Mistakes::new(model)),
        Route::Naming => Box::new(naming::Naming::new(model)),
        Route::NewPlayer => Box::new(player_details::PlayerDetails::of_new_player(model)),
        Route::Online(invitation) => Box::new(online::Lobby::new(invitation)),
        Route::Opponents => Box::new(opponents::Opponents),
        Route::PastPuzzles => Box::new(past_puzzles::PastPuzzles::new(model)),
        Route::Play => Box::new(play::Play::default()),
        Route::PlayOn(start, player) => Box::new(play_on::PlayOn { start, player }),
        Route::PlayerDetails => Box::new(player_details::PlayerDetails::of_chosen_player(model)),
        Route::Players => Box::new(players::PlayerPicker),
        Route::Pupil(code, id) => Box::new(class::roster::Renaming::new(code, id, model)),
        Route::Pupils(code) => Box::new(class::roster::Roster(code)),
        Route::Puzzle => Box::new(puzzle::Puzzle::new(model)),
        Route::Reached(milestone) => Box::new(milestone::Reached::new(milestone, model)),
        Route::Review(reviewed) => Box::new(review::Reviewing::new(reviewed)),
        Route::Room(code) => Box::new(room::RoomScreen::new(code)),
        Route::Rules(game) => Box::new(rules::Rules::new(game)),
        Route::Settings => Box::new(settings::SettingsPage),
        Route::Stars => Box::new(stars::Stars),
        Route::TrainerGames => Box::new(trainer_games::TrainerGames),
        Route::WhatIf(line) => Box::new(what_if::WhatIf::new(line)),
    }
}
