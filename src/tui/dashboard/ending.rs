//! The end of a fight: how it ended, and what can be done next.

use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action};
use crate::tui::layers::Context;
use crate::tui::panel::{Item, Panel, Shape};
use crate::tui::widgets::Hints;

pub fn panel(has_home: bool, cx: Context<'_>) -> Panel<'_> {
    let lang = cx.narrator.lang;
    let steps = next_steps(has_home, cx);
    let listed: Vec<_> = steps.iter().map(|(action, _)| *action).collect();
    let enter = if has_home { say!(lang, "hint-home") } else { String::new() };
    let panel = Panel::asking(cx.narrator.question(), Hints::accept(enter).without(&listed));
    panel.list(Shape::Options, steps.len(), None, move |place| {
        let (action, detail) = steps[place].clone();
        Item { key: keymap::key_name(action), detail, ..Item::default() }
    })
}

pub fn key_at(place: usize, has_home: bool, cx: Context<'_>) -> Option<Key> {
    keymap::key_for(next_steps(has_home, cx).get(place)?.0)
}

fn next_steps(has_home: bool, cx: Context<'_>) -> Vec<(Action, String)> {
    let lang = cx.narrator.lang;
    let fight = cx.narrator.fight;
    let wave = fight.absent_waves().first().map(|who| {
        let fighter = fight.fighter(*who);
        let name = fight.base_name(fighter.name.base);
        (Action::Join, say!(lang, "offer-wave", name = name, round = fighter.enters))
    });
    let home = has_home.then(|| (Action::Accept, say!(lang, "offer-home")));
    let always =
        [(Action::Undo, "offer-undo"), (Action::Log, "offer-log"), (Action::Quit, "offer-quit")];
    wave.into_iter()
        .chain(home)
        .chain(always.map(|(action, id)| (action, say!(lang, id))))
        .collect()
}
