//! The credits and the licences.

use crate::parts::bar;
use crate::prelude::*;

pub struct Licences;

impl Screen for Licences {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let sections = [
            (t!(title), t!(licence_own, version = env!("CARGO_PKG_VERSION"))),
            (t!(licence_typeface_heading), t!(licence_typeface)),
            (t!(licence_libraries_heading), t!(licence_libraries)),
        ];
        let section = |(heading, words): (String, String)| {
            column().tight().with(text(heading, Type::Title).heading()).with(text(words, Type::Body).muted())
        };
        let all = button(label!(full_texts), Look::Plain).icon(Icon::Download).on_press(FileRequest::ExportLicences);
        let body = column().loose().with_all(sections.map(section)).with(all);
        Page::new(bar(t!(licences), model), body).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(licences)
    }
}
