//! Which effect a ruling places or removes, and for how long.

use super::{Context, OverFight, PickPurpose, Response};
use crate::command::new_name;
use crate::dice::MAX_NUMBER;
use crate::engine::{Named, Ruling, Targets};
use crate::model::{EffectId, Encounter, Outcome};
use crate::names::key;
use crate::text::say;
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::search::matching;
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
    picker: Picker<EffectChoice>,
}

#[derive(Clone, PartialEq)]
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
        Self { targets, picker: Picker::new(Self::entries(&active, "", cx).0), active }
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
        let (name, actions) = if is_known(typed) { (typed, None) } else { text_and_number(typed) };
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

    fn item(entry: &EffectChoice, cx: Context<'_>) -> Item {
        let narrator = cx.narrator;
        let lang = narrator.lang;
        let (label, detail) = match entry {
            EffectChoice::Place(Named::Known(effect)) => {
                (narrator.effect(*effect), narrator.effect_gist(*effect))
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

impl Component<OverFight> for PickEffect {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let find = |typed: &str| Self::entries(&self.active, typed, cx).0;
        let typed = self.picker.press_with_number(press, find);
        let targets = self.targets.clone();
        match (typed, self.picker.chosen().cloned()) {
            (Typed::Accepted, Some(EffectChoice::Place(effect))) => {
                let (_, actions) = Self::entries(&self.active, self.picker.query(), cx);
                Response::run(Ruling::Effect { effect, actions, targets })
            }
            (Typed::Accepted, Some(EffectChoice::Remove(effect))) => {
                Response::run(Ruling::Cure { effect, targets })
            }
            _ => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let lang = cx.narrator.lang;
        let (_, actions) = Self::entries(&self.active, self.picker.query(), cx);
        let chosen = self.picker.chosen().map(|entry| match entry {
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
        let shape =
            ListShape::Rows(self.active.len() + cx.narrator.fight.encounter().effects.len());
        self.picker
            .panel(request, shape, move |entry| Self::item(entry, cx))
            .hint(Action::Accept, chosen.unwrap_or_default())
            .remark(remark)
            .pointing(self.targets[0])
    }
}

/// Splits `poison 3` into the text and the number at its end.
fn text_and_number(text: &str) -> (&str, Option<u32>) {
    let text = text.trim();
    let stem = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &text[stem.len()..];
    let number = (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX));
    (stem.trim_end(), number.map(|number| number.clamp(1, MAX_NUMBER)))
}
