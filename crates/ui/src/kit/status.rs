//! The headline over a board, with a picture beside it and a line of detail under it.

use std::rc::Rc;

use accesskit::Role;
use emath::Rect;

use super::{Canvas, Element, Tone, Type, Wrap, beside, column, figure, text};

/// In ems.
const PICTURE_SIDE: f32 = 2.85;

type Picture = Rc<dyn Fn(&mut Canvas, Rect)>;

pub struct Status {
    headline: String,
    tone: Tone,
    /// For a screen reader, if the headline is not enough.
    name: Option<String>,
    detail: Option<String>,
    picture: Option<Picture>,
}

impl Status {
    pub fn new(headline: String, detail: Option<String>) -> Self {
        Self { headline, tone: Tone::Text, name: None, detail, picture: None }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    pub fn picture(self, paint: impl Fn(&mut Canvas, Rect) + 'static) -> Self {
        Self { picture: Some(Rc::new(paint)), ..self }
    }

    pub fn whole<'a, M: 'a>(&self) -> Element<'a, M> {
        self.with_detail(Type::Headline, self.detail.as_deref())
    }

    /// With a smaller headline, which leaves room for a second line of detail.
    pub(super) fn compact<'a, M: 'a>(&self) -> Element<'a, M> {
        self.with_detail(Type::Title, self.detail.as_deref())
    }

    /// The headline with its picture, and the detail on its own.
    pub(super) fn split<'a, M: 'a>(&self) -> (Element<'a, M>, Option<Element<'a, M>>) {
        let detail = self.detail.as_ref().map(|words| text(words, Type::Caption).muted().centred().boxed());
        (self.with_detail(Type::Headline, None), detail)
    }

    fn with_detail<'a, M: 'a>(&self, size: Type, detail: Option<&str>) -> Element<'a, M> {
        let line =
            |words: &str, kind| if self.picture.is_some() { text(words, kind) } else { text(words, kind).centred() };
        let name = self.name.clone().unwrap_or_else(|| self.headline.clone());
        let headline = line(&self.headline, size).tone(self.tone).wrapped().named(Role::Heading, name);
        let words = column()
            .touching()
            .with_all((!self.headline.is_empty()).then_some(headline))
            .with_all(detail.map(|words| line(words, Type::Caption).muted()));
        match self.picture.clone() {
            Some(paint) => {
                let picture = figure(PICTURE_SIDE, PICTURE_SIDE, move |c, rect| paint(c, rect));
                beside(words).before(picture).centred().boxed()
            }
            None => words.boxed(),
        }
    }
}
