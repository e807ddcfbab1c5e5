//! Whose work the game is, and on what terms.

use tictactoe_text::t;

use crate::effect::FileRequest;
use crate::kit::{Icon, Look, Page, Type, Wrap, button, column, label, text};
use crate::model::Model;
use crate::parts::bar;
use crate::screen::{Nothing, Screen, View};

pub struct Licences;

impl Screen for Licences {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a, Nothing> {
        let sections = [
            (t!(title), t!(licence_own, version = env!("CARGO_PKG_VERSION"))),
            (t!(licence_typeface_heading), t!(licence_typeface)),
            (t!(licence_libraries_heading), t!(licence_libraries)),
        ];
        let section = |(heading, words): (String, String)| {
            column().tight().with(text(heading, Type::Title).heading()).with(text(words, Type::Body).muted())
        };
        let all = button(label!(full_texts), Look::Plain).icon(Icon::Download).means(FileRequest::ExportLicences);
        let body = column().loose().with_all(sections.map(section)).with(all);
        Page::new(bar(t!(licences), model), body).boxed()
    }

    fn news(&self, _: &Model) -> String {
        t!(licences)
    }
}
