//! How each game is played, what the controls do, and the keys.

use std::borrow::Cow;

use accesskit::Role;
use tictactoe_core::rules::{Game, Position};
use tictactoe_text::{games, pictures};

use crate::parts::{bar, two_lines, words};
use crate::prelude::*;

/// In ems.
const PICTURE: f32 = 7.4;

type Section<'a> = Flow<'a, Intent>;

pub struct Rules {
    /// The game that is being played comes first. Each has its pictures, with their captions.
    games: Vec<(Game, Vec<(Position, String)>)>,
}

impl Rules {
    pub fn new(first: Game) -> Self {
        let games = [first].into_iter().chain(Game::NAMED.into_iter().filter(|&game| game != first));
        Self { games: games.map(|game| (game, pictures::of_rules(game))).collect() }
    }
}

impl Screen for Rules {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let mut games = self.games.iter().map(|(game, pictures)| game_section(*game, pictures));
        let first = games.next().into_iter().chain([rounds()]);
        let sections = first.chain(games).chain([coach_words(), keys(model)]);
        let body = column().with_all(sections.map(|section| section.on_panel().padded(1.0, 1.5)));
        Page::new(bar(t!(rules_and_keys), model), body).only_read().boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        let rules = self.games.first().map(|&(game, _)| games::rules_in_full(game));
        words::spoken([Some(t!(rules_and_keys)), rules])
    }

    fn subject(&self) -> Subject {
        Subject::Rules
    }
}

fn section<'a>(title: String) -> Section<'a> {
    column().with(text(title, Type::Title).heading())
}

fn captioned<'a>(view: BoardView<'a>, caption: &str) -> Section<'a> {
    column().tight().at_top().with(thumbnail(view, PICTURE)).with(text(caption, Type::Caption).centred())
}

fn game_section(game: Game, pictures: &[(Position, String)]) -> Section<'_> {
    let pictures = pictures.iter().map(|(position, caption)| {
        let view = BoardView { strike: Tone::Triumph, shows_sending: true, ..BoardView::of(Cow::Borrowed(position)) };
        captioned(view, caption)
    });
    section(games::name(game)).with(row().with_all(pictures)).with(text(games::rules_in_full(game), Type::Body).muted())
}

fn rounds<'a>() -> Section<'a> {
    let command = |command: Command, detail| (command.icon(), command.text(), detail);
    let entries = [
        (Icon::Swap, t!(loser_starts), t!(rules_loser_starts)),
        command(Command::ResetRound, t!(rules_reset_round)),
        command(Command::ResetGame, t!(rules_reset_game)),
        command(Command::Forfeit, t!(rules_forfeit)),
        (Icon::Trophy, t!(match_length), t!(rules_match)),
    ];
    let entry = |(picture, title, detail)| beside(two_lines(title, detail)).before(icon(picture, Tone::Muted, 1.6));
    section(t!(rules_rounds)).with_all(entries.map(entry))
}

fn keys<'a>(model: &Model) -> Section<'a> {
    let of_controls = [
        (t!(keys_arrows), t!(keys_arrows_do)),
        (t!(keys_press), t!(keys_press_do)),
        (t!(keys_digits), t!(keys_digits_do)),
        (t!(keys_tab), t!(keys_tab_do)),
    ];
    let of_commands = Command::KEYED.into_iter().filter_map(|command| Some((command.keys(model)?, command.text())));
    let rows = of_controls.into_iter().chain(of_commands).map(|(keys, does)| {
        let spoken = t!(key_row, keys, does);
        beside(text(does, Type::Body).muted()).after(text(keys, Type::Body)).wrapped().named(Role::Label, spoken)
    });
    section(t!(keys)).with(column().tight().with_all(rows))
}

fn coach_words<'a>() -> Section<'a> {
    let fork = pictures::fork();
    let mover = fork.turn().other();
    let lines = fork.completing_cells(mover).into_iter().flat_map(|cell| fork.lines_through(cell, mover)).collect();
    let view =
        BoardView { lines, ring: fork.last_move().map(|cell| (cell, Tone::Good)), ..BoardView::of(Cow::Owned(fork)) };
    section(t!(coach_words))
        .with(captioned(view, &t!(picture_fork)))
        .with(text(t!(coach_words_text), Type::Body).muted())
}
