//! The choice of language. Each goes by its own name, so that it can be found from any other.

use tictactoe_text::Language;

use crate::parts::bar;
use crate::prelude::*;

/// In ems.
const LEAST_CARD: f32 = 9.0;

pub struct Languages;

impl Screen for Languages {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let option = |language: Option<Language>| {
            let (name, spoken_in) = match language {
                Some(language) if model.fonts.can_draw(language) => (language.name().into(), language),
                Some(language) => (language.english_name().into(), Language::ENGLISH),
                None => (t!(language_of_system), Language::in_use()),
            };
            let missing_font = model.missing_font(language.unwrap_or_else(|| model.system.language()));
            let is_chosen = model.chosen_language() == language;
            button(Label::new(language, name), Look::Plain)
                .spoken_in(spoken_in.tag())
                .chosen(is_chosen)
                .autofocus(is_chosen)
                .on_press(missing_font.unwrap_or(Effect::PickLanguage(language)))
        };
        let named = row().columns_of_at_least(LEAST_CARD).with_all(Language::all().map(Some).map(option));
        let note = text(t!(language_note), Type::Caption).muted().centred();
        let options = group(label!(language), column().with(option(None)).with(named));
        Page::new(bar(t!(language), model), column().loose().with(options).with(note)).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(language)
    }
}
