//! Correcting one of a fighter's figures: which one, and then its value.

use super::{Context, OverFight, PickPurpose, Response, in_either_layout};
use crate::command::SetField;
use crate::engine::{Fight, Fighter, FighterId, Input, Ruling, Setting, Targets};
use crate::model::{Formula, Outcome};
use crate::text::{Narrator, say};
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::picker::Picker;
use crate::tui::prompt::{Prompt, Typed};
use crate::tui::search::Choices;
use crate::view;

const COLUMN_WIDTH: u16 = 25;

pub const SET: PickPurpose = PickPurpose::Ruling {
    request: "layer-set",
    takes_several: true,
    then: |targets, cx| Response::open(PickField::new(targets, cx)),
};

struct PickField {
    targets: Targets,
    fields: Choices<SetField>,
    picker: Picker<SetField>,
}

struct AskValue {
    targets: Targets,
    what: SetField,
    prompt: Prompt,
    /// A lower maximum lowers the hit points by as much, so that nobody looks healed.
    keeps_wounds: bool,
}

fn label(what: SetField, narrator: Narrator<'_>) -> String {
    let lang = narrator.lang;
    match what {
        SetField::Hp => say!(lang, "layer-field-hp"),
        SetField::MaxHp => say!(lang, "layer-field-max-hp"),
        SetField::Weapon => say!(lang, "layer-field-weapon"),
        SetField::Shield => say!(lang, "layer-field-shield"),
        SetField::Bonus(bonus) => lang.bonus(bonus),
        SetField::Stat(stat) => narrator.fight.encounter().stats[stat].clone(),
    }
}

/// The fighter's own figure, without what its effects add, since that is what is replaced.
fn value(what: SetField, who: FighterId, narrator: Narrator<'_>) -> String {
    let lang = narrator.lang;
    let fighter = narrator.fight.fighter(who);
    let creature = narrator.fight.creature(who);
    match what {
        SetField::Hp => fighter.hp.to_string(),
        SetField::MaxHp => fighter.max_hp.to_string(),
        SetField::Weapon => match creature.weapons.first().and_then(|weapon| weapon.does.first()) {
            Some(Outcome::Damage(Formula::Dice(dice), _)) => lang.dice(dice),
            // A formula is too long for this list. The card has it.
            _ => "…".to_owned(),
        },
        SetField::Shield => say!(lang, if creature.shield { "usage-yes" } else { "usage-no" }),
        SetField::Bonus(bonus) => format!("{:+}", creature.traits.bonus(bonus)),
        SetField::Stat(stat) => creature.traits.stat(stat).to_string(),
    }
}

impl PickField {
    fn new(targets: Targets, cx: Context<'_>) -> Self {
        let fields = SetField::all(cx.narrator.fight);
        let fields: Choices<_> = fields.map(|what| (label(what, cx.narrator), what)).collect();
        Self { targets, picker: Picker::new(fields.find("")), fields }
    }
}

impl Component<OverFight> for PickField {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        let targets = self.targets.clone();
        match (self.picker.press(press, |typed| self.fields.find(typed)), self.picker.chosen()) {
            (Typed::Accepted, Some(SetField::Shield)) => {
                let setting = Setting::Shield(!cx.narrator.fight.creature(targets[0]).shield);
                Response::run(Ruling::Set { targets, setting })
            }
            (Typed::Accepted, Some(&what)) => Response::open(AskValue {
                targets,
                what,
                prompt: Prompt::default(),
                keeps_wounds: true,
            }),
            (typed, _) => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let narrator = cx.narrator;
        let names = view::crowd(narrator, &self.targets);
        let request = say!(narrator.lang, "layer-which-field", names = names);
        let item = move |what: &SetField| Item {
            label: label(*what, narrator),
            figures: value(*what, self.targets[0], narrator),
            ..Item::default()
        };
        self.picker.panel(request, ListShape::Columns(COLUMN_WIDTH), item).pointing(self.targets[0])
    }
}

impl AskValue {
    fn rulings(&self, setting: Setting, fight: &Fight) -> Vec<Input> {
        let lowered = self.targets.iter().filter_map(|&who| {
            let Setting::MaxHp(most) = setting else { return None };
            let Fighter { hp, max_hp, .. } = *fight.fighter(who);
            let left = most.saturating_sub(max_hp - hp).max(1);
            let targets = Targets::from_slice(&[who]);
            (self.keeps_wounds && left < hp.min(most))
                .then_some(Ruling::Set { targets, setting: Setting::Hp(left) })
        });
        let lowered: Vec<_> = lowered.collect();
        let set = Ruling::Set { targets: self.targets.clone(), setting };
        [set].into_iter().chain(lowered).map(Input::from).collect()
    }
}

impl Component<OverFight> for AskValue {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press == Press::Bound(Action::Switch) && self.what == SetField::MaxHp {
            self.keeps_wounds ^= true;
            return Response::Changed;
        }
        match self.prompt.press(press) {
            Typed::Accepted if !self.prompt.is_blank() => {
                match in_either_layout(self.prompt.text(), |text| self.what.read_value(text)) {
                    Ok(setting) => Response::run_all(self.rulings(setting, cx.narrator.fight)),
                    Err(error) => Response::error(error.say(cx.narrator.lang)),
                }
            }
            typed => Response::typed(typed, cx),
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let narrator = cx.narrator;
        let lang = narrator.lang;
        let names = view::crowd(narrator, &self.targets);
        let request =
            say!(lang, "layer-new-value", names = names, field = label(self.what, narrator));
        let now =
            say!(lang, "layer-value-now", value = value(self.what, self.targets[0], narrator));
        let panel = self.prompt.panel(request, say!(lang, "hint-done"));
        let panel = panel.remark(Notice::Help(now)).pointing(self.targets[0]);
        if self.what != SetField::MaxHp {
            return panel;
        }
        let (help, other) = match self.keeps_wounds {
            true => ("layer-keeps-wounds", "hint-keep-hp"),
            false => ("layer-keeps-hp", "hint-keep-wounds"),
        };
        panel.text([say!(lang, help)]).hint(Action::Switch, say!(lang, other))
    }
}
