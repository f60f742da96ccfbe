//! Which effect a ruling places or removes, and for how long.

use super::{Context, Layer, Press, Response, Search};
use crate::command::new_name;
use crate::engine::{FighterId, Named, Ruling, Targets};
use crate::model::{EffectId, Encounter, Outcome};
use crate::names::key;
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::panel::{Item, Notice, Panel};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;

pub struct PickEffect {
    targets: Targets,
    /// Those that one of the targets bears.
    active: Vec<EffectId>,
    search: Search,
}

#[derive(PartialEq)]
enum Entry {
    KeyContext(Named<EffectId>),
    Remove(EffectId),
}

impl PickEffect {
    pub fn new(targets: Targets, cx: Context<'_>) -> Self {
        let effects = targets.iter().flat_map(|who| &cx.narrator.fight.fighter(*who).effects);
        let mut active: Vec<_> = effects.map(|active| active.effect).collect();
        active.sort_unstable();
        active.dedup();
        Self { targets, active, search: Search::default() }
    }

    /// What fits the typed name, and the number of actions typed after it.
    fn entries(active: &[EffectId], typed: &str, cx: Context<'_>) -> (Vec<Entry>, Option<u32>) {
        let named = |effect| (cx.narrator.effect(effect), effect);
        let defined = cx
            .narrator
            .fight
            .encounter()
            .effects
            .ids()
            .skip(1)
            .chain([EffectId::EXHAUSTION])
            .map(named);
        let is_known = |name: &str| {
            let wanted = key(name);
            defined.clone().any(|(known, _)| key(&known) == wanted)
        };
        let (name, actions) =
            if is_known(typed) { (typed, None) } else { Search::text_and_number(typed) };
        // With no duration typed, an effect that is there already is more likely to be removed.
        let removable =
            matching(name, active.iter().copied().filter(|_| actions.is_none()).map(named));
        let label = new_name(name).ok().filter(|_| !is_known(name)).map(Named::New);
        let mut known = matching(name, defined.clone());
        if known.is_empty() {
            known = matching(name, by_kind_of_damage(cx.narrator.fight.encounter()));
        }
        let placeable = known.into_iter().map(Named::Known).chain(label);
        (
            removable
                .into_iter()
                .map(Entry::Remove)
                .chain(placeable.map(Entry::KeyContext))
                .collect(),
            actions,
        )
    }

    fn chosen(&self, cx: Context<'_>) -> Option<(Entry, Option<u32>)> {
        let (entries, actions) = Self::entries(&self.active, self.search.field.text(), cx);
        Some((entries.into_iter().nth(self.search.cursor)?, actions))
    }

    fn item(entry: &Entry, cx: Context<'_>) -> Item {
        let (narrator, lang) = (cx.narrator, cx.narrator.lang);
        let (label, detail) = match entry {
            Entry::KeyContext(Named::Known(effect)) => {
                let absorb = narrator.fight.encounter().effects[*effect].absorb;
                (narrator.effect(*effect), narrator.effect_gist(*effect, absorb))
            }
            Entry::KeyContext(Named::New(name)) => (name.clone(), say!(lang, "layer-new-label")),
            Entry::Remove(effect) => {
                (say!(lang, "layer-remove", effect = narrator.effect(*effect)), String::new())
            }
        };
        Item { label, detail, ..Item::default() }
    }
}

/// A GM may well call an effect by the harm that it does: "fire" for Burning.
fn by_kind_of_damage(encounter: &Encounter) -> impl Iterator<Item = (String, EffectId)> {
    encounter.effects.entries().filter_map(|(id, effect)| {
        let kind = effect.each_turn.iter().find_map(|outcome| match outcome {
            Outcome::Damage(_, kind) => *kind,
            _ => None,
        });
        Some((encounter.damage_kinds[kind?].clone(), id))
    })
}

impl Layer for PickEffect {
    fn place(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press == Press::Bound(Action::Accept) {
            let targets = self.targets.clone();
            return match self.chosen(cx) {
                Some((Entry::KeyContext(effect), actions)) => {
                    Response::run(Ruling::Effect { effect, actions, targets })
                }
                Some((Entry::Remove(effect), _)) => Response::run(Ruling::Cure { effect, targets }),
                None => Response::Ignored,
            };
        }
        // Typing the duration keeps the cursor on the effect that it was moved to.
        let is_duration =
            matches!(press, Press::Free(Key::Char('0'..='9' | ' '))) && self.search.cursor > 0;
        let kept = is_duration.then(|| self.chosen(cx)).flatten();
        let listed = |search: &Search| Self::entries(&self.active, search.field.text(), cx).0;
        let response = self.search.press(press, |search| listed(search).len());
        if let Some((kept, _)) = kept {
            self.search.cursor =
                listed(&self.search).iter().position(|entry| *entry == kept).unwrap_or(0);
        }
        response
    }

    fn panel(&self, cx: Context<'_>) -> Panel {
        let (lang, (entries, actions)) =
            (cx.narrator.lang, Self::entries(&self.active, self.search.field.text(), cx));
        let chosen = entries.get(self.search.cursor).map(|entry| match entry {
            Entry::KeyContext(_) => {
                format!("{}, {}", Self::item(entry, cx).label, lang.duration(actions))
            }
            Entry::Remove(_) => Self::item(entry, cx).label,
        });
        let remark = match actions {
            Some(_) => lang.duration(actions),
            None => say!(lang, "layer-effect-help"),
        };
        let panel = Panel {
            title: format!(
                "{} → {}",
                say!(lang, "layer-effect"),
                cx.narrator.fighters(&self.targets)
            ),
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
