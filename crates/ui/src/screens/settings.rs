//! Choices that are seldom changed.

use tictactoe_core::engine::Value;
use tictactoe_core::profile::Details;
use tictactoe_core::rules::Mark;
use tictactoe_core::save::{Preferences, Theme};
use tictactoe_core::session::{Action, Settings};
use tictactoe_text::Language;

use crate::parts::{bar, link_card};
use crate::prelude::*;

pub struct SettingsPage;

impl Screen for SettingsPage {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let (now, prefer) = (model.preferences(), Effect::SetPreferences);
        let (is_still, percent) = (model.reduces_motion(), now.text_size.percent());
        let switches = [
            switch(label!(sound), Icon::Sound, &t!(sound_detail), !now.muted)
                .on_press(prefer(Preferences { muted: !now.muted, ..now })),
            switch(label!(reduced_motion), Icon::Motion, &t!(reduced_motion_detail), is_still)
                .on_press(prefer(Preferences { reduced_motion: Some(!is_still), ..now })),
        ];
        let sizes = [Command::SmallerText, Command::LargerText].map(|command| command.button(Look::Bare, model));
        let link = |label, look, picture, effect: Effect| button(label, look).icon(picture).on_press(effect);
        let transfers = [
            link(label!(export_save), Look::Plain, Icon::Upload, FileRequest::ExportSave.into()),
            link(label!(import_save), Look::Plain, Icon::Download, FileRequest::ChooseImport.into()),
        ];
        let licences = link(label!(licences), Look::Quiet, Icon::Page, Effect::Open(Route::Licences));
        let globe = icon(Icon::Globe, Tone::Muted, 1.5);
        let language = link_card("language", globe, t!(language), Language::in_use().name().into());
        let body = column()
            .loose()
            .with(language.on_press(Route::Languages))
            .with(marks(model))
            .with(themes(now))
            .with(captioned(t!(text_size), stepper(t!(percent, percent), sizes)))
            .with(column().with_all(read_aloud(model)).with_all(switches).with(reactions(model)))
            .with(captioned(t!(your_save), row().with_all(transfers)))
            .with(licences);
        Page::new(bar(t!(settings), model), body).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(settings)
    }
}

fn captioned<'a>(caption: String, controls: impl Widget<Intent> + 'a) -> View<'a> {
    column().tight().with(text(caption, Type::Caption).muted()).with(controls).boxed()
}

/// Only with a voice for the language.
fn read_aloud(model: &Model) -> Option<Control<'static, Intent>> {
    let details = model.details().clone();
    let switch = switch(label!(read_aloud), Icon::Page, &t!(read_aloud_detail), details.reads_aloud);
    let change = PlayerRequest::Change(Details { reads_aloud: !details.reads_aloud, ..details });
    model.can_read_aloud().then(|| switch.on_press(change))
}

fn reactions(model: &Model) -> Control<'static, Intent> {
    let is_on = !model.details().hides_reactions;
    let switch = switch(label!(reactions), Icon::Smiley(Value::Win), &t!(reactions_detail), is_on);
    switch.on_press(Command::Reactions.effect(model).unwrap_or(Effect::NONE))
}

fn marks<'a>(model: &Model) -> View<'a> {
    let settings = model.session().settings();
    let options = |look| {
        Mark::BOTH.map(|player| {
            let option = button(Label::new(player, t!(play_as, mark = player)), look).icon(Icon::Mark(player));
            option.chosen(settings.player == player).on_press(Action::Configure(Settings { player, ..settings }))
        })
    };
    let coming = model.session().coming_players().seats;
    let is_fixed = model.session().resumable_seats().is_some() || coming.player != settings.player;
    let caption = if is_fixed && coming.computer().is_some() { t!(your_mark_later) } else { t!(your_mark) };
    captioned(caption.clone(), fitted_choice(Label::new("mark", caption), options))
}

fn themes<'a>(now: Preferences) -> View<'a> {
    let themes = [
        (label!(theme_night), Icon::Moon, Theme::Night),
        (label!(theme_paper), Icon::Sun, Theme::Paper),
        (label!(theme_high_contrast), Icon::Contrast, Theme::HighContrast),
    ];
    let options = themes.map(|(label, picture, theme)| {
        let option = button(label, Look::TallSegment).icon(picture).chosen(now.theme == theme);
        option.on_press(Effect::SetPreferences(Preferences { theme, ..now }))
    });
    captioned(t!(theme), choice(label!(theme), options))
}
