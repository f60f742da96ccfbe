//! Which effect a ruling places or removes, and for how long.

use super::{Context, Layer, PickPurpose, Press, Response, Search};
use crate::command::new_name;
use crate::engine::{FighterId, Named, Ruling, Targets};
use crate::model::{EffectId, Encounter, Outcome};
use crate::names::key;
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;
use crate::view;

pub const EFFECT: PickPurpose = PickPurpose::Ruling {
    request: "layer-effect",
    takes_several: true,
    then: |targets, cx| Response::open(PickEffect::new(targets, cx)),
};

struct PickEffect {
    targets: Targets,
    /// Those that one of the targets bears.
    active: Vec<EffectId>,
    search: Search,
}

#[derive(PartialEq)]
enum EffectChoice {
    Place(Named<EffectId>),
    Remove(EffectId),
}

impl PickEffect {
    fn new(targets: Targets, cx: Context<'_>) -> Self {
        let effects = targets.iter().flat_map(|who| &cx.narrator.fight.fighter(*who).effects);
        let mut active: Vec<_> = effects.map(|active| active.effect).collect();
        active.sort_unstable();
        active.dedup();
        Self { targets, active, search: Search::default() }
    }

    /// What fits the typed name, and the number of actions typed after it.
    fn entries(
        active: &[EffectId],
        typed: &str,
        cx: Context<'_>,
    ) -> (Vec<EffectChoice>, Option<u32>) {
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
                .map(EffectChoice::Remove)
                .chain(placeable.map(EffectChoice::Place))
                .collect(),
            actions,
        )
    }

    fn chosen(&self, cx: Context<'_>) -> Option<(EffectChoice, Option<u32>)> {
        let (entries, actions) = Self::entries(&self.active, self.search.field.text(), cx);
        Some((entries.into_iter().nth(self.search.cursor)?, actions))
    }

    fn item(entry: &EffectChoice, cx: Context<'_>) -> Item {
        let narrator = cx.narrator;
        let lang = narrator.lang;
        let (label, detail) = match entry {
            EffectChoice::Place(Named::Known(effect)) => {
                let absorb = narrator.fight.encounter().effects[*effect].absorb;
                (narrator.effect(*effect), narrator.effect_gist(*effect, absorb))
            }
            EffectChoice::Place(Named::New(name)) => (name.clone(), say!(lang, "layer-new-label")),
            EffectChoice::Remove(effect) => {
                (say!(lang, "layer-remove", effect = narrator.effect(*effect)), String::new())
            }
        };
        Item { label, detail, ..Item::default() }
    }
}

/// A GM may well call an effect by the harm that it does: "fire" for Burning.
fn by_kind_of_damage(encounter: &Encounter) -> impl Iterator<Item = (String, EffectId)> {
    encounter.effects.entries().filter_map(|(id, effect)| {
        let kind = effect.each_turn.iter().find_map(|outcome| {
            let Outcome::Damage(_, kind) = outcome else { return None };
            *kind
        });
        Some((encounter.damage_kinds[kind?].clone(), id))
    })
}

impl Layer for PickEffect {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press == Press::Bound(Action::Accept) {
            let targets = self.targets.clone();
            return match self.chosen(cx) {
                Some((EffectChoice::Place(effect), actions)) => {
                    Response::run(Ruling::Effect { effect, actions, targets })
                }
                Some((EffectChoice::Remove(effect), _)) => {
                    Response::run(Ruling::Cure { effect, targets })
                }
                None => Response::Ignored,
            };
        }
        // Typing the duration keeps the cursor on the effect that it was moved to.
        let is_duration =
            matches!(press, Press::Free(Key::Char('0'..='9' | ' '))) && self.search.cursor > 0;
        let kept = is_duration.then(|| self.chosen(cx)).flatten();
        let listed = |search: &Search| Self::entries(&self.active, search.field.text(), cx).0;
        let response = self.search.press(press, cx, |search| listed(search).len());
        if let Some((kept, _)) = kept {
            self.search.cursor =
                listed(&self.search).iter().position(|entry| *entry == kept).unwrap_or(0);
        }
        response
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let (entries, actions) = Self::entries(&self.active, self.search.field.text(), cx);
        let chosen = entries.get(self.search.cursor).map(|entry| match entry {
            EffectChoice::Place(_) => {
                format!("{}, {}", Self::item(entry, cx).label, lang.duration(actions))
            }
            EffectChoice::Remove(_) => Self::item(entry, cx).label,
        });
        let remark = match actions {
            Some(_) => Notice::Info(lang.duration(actions)),
            None => Notice::Help(say!(lang, "layer-effect-help")),
        };
        let request =
            say!(lang, "layer-which-effect", names = view::crowd(cx.narrator, &self.targets));
        let hints = Hints::accept(chosen.unwrap_or_default()).without(&[Action::Switch]);
        let shape =
            ListShape::Rows(self.active.len() + cx.narrator.fight.encounter().effects.len());
        let panel = Panel::asking(request, hints).field(&self.search.field).remark(remark);
        panel.list(shape, entries.len(), self.search.cursor, move |place| {
            Self::item(&entries[place], cx)
        })
    }

    fn pointed(&self) -> Option<FighterId> {
        self.targets.first().copied()
    }
}
