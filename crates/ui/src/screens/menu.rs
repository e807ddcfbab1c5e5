//! The commands that a screen has no room for.

use emath::Rangef;

use crate::prelude::*;

pub struct Menu(pub Vec<Vec<Command>>);

impl Screen for Menu {
    type Message = Nothing;

    fn view<'a>(&'a self, model: &'a Model) -> View<'a> {
        let mut items = column().touching();
        for group in &self.0 {
            let divider = figure(0.0, 0.5, |c, rect| {
                let across = Rangef::new(rect.left(), rect.right()).shrink(c.metrics.padding().x);
                c.painter().rule(across, rect.center().y, 1.0, c.palette.fade(c.palette.grid, 0.6));
            });
            let commands = group.iter().filter(|command| command.exists(model));
            let divider = (!items.is_empty() && commands.clone().next().is_some()).then_some(divider);
            items = items.with_all(divider).with_all(commands.map(|command| command.button(Look::MenuItem, model)));
        }
        menu(t!(menu), items, Effect::Back).boxed()
    }

    fn announcement(&self, _: &Model) -> String {
        t!(menu)
    }

    fn layer(&self) -> Layer {
        Layer::Menu
    }
}
