//! Correcting one of a fighter's figures: which one, and then its value.

use super::{Context, OverFight, PickPurpose, Response, in_either_layout};
use crate::command::SetField;
use crate::engine::{FighterId, Ruling, Setting, Targets};
use crate::model::{Formula, Outcome};
use crate::text::{Narrator, say};
use crate::tui::component::{Component, Press};
use crate::tui::keymap::KeyContext;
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
            (Typed::Accepted, Some(&what)) => {
                Response::open(AskValue { targets, what, prompt: Prompt::default() })
            }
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

impl Component<OverFight> for AskValue {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match self.prompt.press(press) {
            Typed::Accepted if !self.prompt.is_blank() => {
                match in_either_layout(self.prompt.text(), |text| self.what.read_value(text)) {
                    Ok(setting) => {
                        Response::run(Ruling::Set { targets: self.targets.clone(), setting })
                    }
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
        let help = (self.what == SetField::MaxHp).then(|| say!(lang, "layer-max-hp-help"));
        let panel = self.prompt.panel(request, say!(lang, "hint-done"));
        panel.remark(Notice::Help(now)).text(help).pointing(self.targets[0])
    }
}
