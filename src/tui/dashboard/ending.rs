//! The end of a fight: how it ended, and what can be done next.

use super::{answer, camp};
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action};
use crate::tui::layers::Context;
use crate::tui::panel::{Item, ListShape, Panel};
use crate::tui::widgets::Hints;
use crate::view;

pub fn panel(has_home: bool, cx: Context<'_>) -> Panel<'_> {
    let lang = cx.narrator.lang;
    let steps = next_steps(has_home, cx);
    let listed: Vec<_> = steps.iter().map(|(action, _)| *action).collect();
    let enter = if has_home { say!(lang, "hint-home") } else { String::new() };
    let is_in_camp = cx.narrator.fight.is_in_camp();
    let request = if is_in_camp { say!(lang, "camp-question") } else { cx.narrator.question() };
    let hints = Hints::accept(enter).without(&listed).only_if(!is_in_camp, &[Action::Odds]);
    let reason = view::reason_for_ending(cx.session, cx.narrator).filter(|_| !is_in_camp);
    let panel = Panel::asking(request, hints).text(reason);
    panel.list(ListShape::Options { minor: 0 }, steps.len(), None, move |place| {
        let (action, detail) = steps[place].clone();
        Item {
            key: key_for(action, cx).map(Key::name).unwrap_or_default(),
            detail,
            ..Item::default()
        }
    })
}

pub fn key_at(place: usize, has_home: bool, cx: Context<'_>) -> Option<Key> {
    key_for(next_steps(has_home, cx).get(place)?.0, cx)
}

/// The last binding, since the camp has letters of its own for what is on an F key elsewhere.
fn key_for(action: Action, cx: Context<'_>) -> Option<Key> {
    let bindings = keymap::at(answer::key_context(cx.narrator.fight));
    bindings.filter(|binding| binding.action == action).last()?.keys.first().copied()
}

fn next_steps(has_home: bool, cx: Context<'_>) -> Vec<(Action, String)> {
    let lang = cx.narrator.lang;
    let fight = cx.narrator.fight;
    let home = has_home.then(|| (Action::Accept, say!(lang, "offer-home")));
    let can_be_real = cx.session.rehearsal().is_some_and(|rehearsal| rehearsal.party.is_some());
    let real = can_be_real.then(|| (Action::MakeReal, say!(lang, "rehearsal-offer")));
    if fight.is_in_camp() {
        return camp::doings(cx).into_iter().chain(real).chain(home).collect();
    }
    let offer =
        if cx.session.unclaimed_loot().is_empty() { "camp-offer" } else { "camp-offer-loot" };
    let camp = fight.players_side().map(|_| (Action::Camp, say!(lang, offer)));
    let wave = fight.absent_waves().first().map(|who| {
        let fighter = fight.fighter(*who);
        let name = fight.base_name(fighter.name.base);
        (Action::Join, say!(lang, "offer-wave", name = name, round = fighter.enters))
    });
    let always =
        [(Action::Undo, "offer-undo"), (Action::Log, "offer-log"), (Action::Quit, "offer-quit")];
    wave.into_iter()
        .chain(real)
        .chain(camp)
        .chain(home)
        .chain(always.map(|(action, id)| (action, say!(lang, id))))
        .collect()
}
