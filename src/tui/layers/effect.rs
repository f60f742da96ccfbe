//! Which effect a ruling places or removes, and for how long.

use super::{Context, Layer, Press, Response, Search};
use crate::command::new_name;
use crate::engine::{FighterId, Named, Ruling, Targets};
use crate::model::EffectId;
use crate::names::key;
use crate::text::say;
use crate::tui::field::matching;
use crate::tui::keymap::{Action, Place};
use crate::tui::panes::hints::Hints;
use crate::tui::panes::panel::{Item, Notice, Panel};

pub struct PickEffect {
    targets: Targets,
    /// Those that one of the targets bears.
    borne: Vec<EffectId>,
    search: Search,
}

#[derive(Clone)]
enum Entry {
    Place(Named<EffectId>),
    Remove(EffectId),
}

impl PickEffect {
    pub fn new(targets: Targets, cx: Context<'_>) -> Self {
        let effects = targets.iter().flat_map(|who| &cx.words.fight.fighter(*who).effects);
        let mut borne: Vec<_> = effects.map(|borne| borne.effect).collect();
        borne.sort_unstable();
        borne.dedup();
        Self { targets, borne, search: Search::default() }
    }

    /// What fits the typed name, and the number of actions typed after it.
    fn entries(&self, cx: Context<'_>) -> (Vec<Entry>, Option<u32>) {
        let (name, actions) = Search::text_and_number(self.search.field.text());
        let named = |effect| (cx.words.effect(effect), effect);
        let defined =
            cx.words.fight.encounter().effects.ids().skip(1).chain([EffectId::EXHAUSTION]);
        let known = matching(name, defined.map(named));
        let is_known =
            known.first().is_some_and(|first| key(&cx.words.effect(*first)) == key(name));
        let label = new_name(name).ok().filter(|_| !is_known).map(Named::New);
        let mut entries: Vec<_> =
            known.into_iter().map(Named::Known).chain(label).map(Entry::Place).collect();
        if actions.is_none() {
            let place = if name.is_empty() { 0 } else { entries.len().min(1) };
            let removable = matching(name, self.borne.iter().copied().map(named));
            entries.splice(place..place, removable.into_iter().map(Entry::Remove));
        }
        (entries, actions)
    }

    fn item(entry: &Entry, cx: Context<'_>) -> Item {
        let (words, lang) = (cx.words, cx.words.lang);
        let (label, detail) = match entry {
            Entry::Place(Named::Known(effect)) => {
                let absorb = words.fight.encounter().effects[*effect].absorb;
                (words.effect(*effect), words.effect_gist(*effect, absorb))
            }
            Entry::Place(Named::New(name)) => (name.clone(), say!(lang, "layer-new-label")),
            Entry::Remove(effect) => {
                (say!(lang, "layer-remove", effect = words.effect(*effect)), String::new())
            }
        };
        Item { label, detail, ..Item::default() }
    }
}

impl Layer for PickEffect {
    fn place(&self) -> Place {
        Place::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let ((entries, actions), targets) = (self.entries(cx), self.targets.clone());
        match (press, entries.get(self.search.cursor).cloned()) {
            (Press::Bound(Action::Accept), Some(Entry::Place(effect))) => {
                Response::run(Ruling::Effect { effect, actions, targets })
            }
            (Press::Bound(Action::Accept), Some(Entry::Remove(effect))) => {
                Response::run(Ruling::Cure { effect, targets })
            }
            _ => {
                // Typing the duration keeps the effect that the cursor was on.
                let chosen = entries.get(self.search.cursor).cloned();
                let name = Search::text_and_number(self.search.field.text()).0.to_owned();
                let response = self.search.press(press, entries.len());
                if let (Press::Free(_), Some(Entry::Place(chosen))) = (press, chosen)
                    && Search::text_and_number(self.search.field.text()).0 == name
                {
                    let is_chosen =
                        |entry: &Entry| matches!(entry, Entry::Place(own) if *own == chosen);
                    self.search.cursor = self.entries(cx).0.iter().position(is_chosen).unwrap_or(0);
                }
                response
            }
        }
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let (lang, (entries, actions)) = (cx.words.lang, self.entries(cx));
        let chosen = entries.get(self.search.cursor).map(|entry| match entry {
            Entry::Place(_) => {
                format!("{}, {}", Self::item(entry, cx).label, lang.duration(actions))
            }
            Entry::Remove(_) => Self::item(entry, cx).label,
        });
        let remark = match actions {
            Some(_) => lang.duration(actions),
            None => say!(lang, "layer-effect-help"),
        };
        let panel = Panel {
            title: format!("{} → {}", say!(lang, "layer-effect"), cx.words.fighters(&self.targets)),
            field: Some(self.search.field.clone()),
            remark: Some(Notice::Info(remark)),
            hints: Hints::accept(chosen.unwrap_or_default()).without(&[Action::Switch]),
            ..Panel::default()
        };
        panel.list(entries.len(), self.search.cursor, cx.room, 1, |place| {
            Self::item(&entries[place], cx)
        })
    }

    fn pointed(&self) -> Option<FighterId> {
        self.targets.first().copied()
    }
}
