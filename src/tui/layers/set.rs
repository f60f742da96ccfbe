//! Correcting one of a fighter's figures: which one, and then its value.

use super::{Context, Layer, PickPurpose, Press, Response, Search, in_either_layout};
use crate::command::SetField;
use crate::engine::{FighterId, Ruling, Setting, Targets};
use crate::model::{Formula, Outcome};
use crate::text::{Narrator, say};
use crate::tui::field::Field;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panel::{Item, ListShape, Notice, Panel};
use crate::tui::search::matching;
use crate::tui::widgets::Hints;
use crate::view;

const COLUMN_WIDTH: u16 = 25;

pub const SET: PickPurpose = PickPurpose::Ruling {
    request: "layer-set",
    takes_several: true,
    then: |targets, _| Response::open(PickField { targets, search: Search::default() }),
};

struct PickField {
    targets: Targets,
    search: Search,
}

struct AskValue {
    targets: Targets,
    what: SetField,
    field: Field,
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

fn found(search: &Search, cx: Context<'_>) -> Vec<SetField> {
    let fields = SetField::all(cx.narrator.fight);
    matching(search.field.text(), fields.map(|what| (label(what, cx.narrator), what)))
}

impl Layer for PickField {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        if press != Press::Bound(Action::Accept) {
            return self.search.press(press, cx, |search| found(search, cx).len());
        }
        let targets = self.targets.clone();
        match found(&self.search, cx).get(self.search.cursor) {
            Some(SetField::Shield) => {
                let setting = Setting::Shield(!cx.narrator.fight.creature(targets[0]).shield);
                Response::run(Ruling::Set { targets, setting })
            }
            Some(&what) => Response::open(AskValue { targets, what, field: Field::default() }),
            None => Response::Ignored,
        }
    }

    fn panel<'a>(&'a self, cx: Context<'a>) -> Panel<'a> {
        let narrator = cx.narrator;
        let fields = found(&self.search, cx);
        let enter = fields.get(self.search.cursor).map(|what| label(*what, narrator));
        let hints = Hints::accept(enter.unwrap_or_default()).without(&[Action::Switch]);
        let names = view::crowd(narrator, &self.targets);
        Panel::asking(say!(narrator.lang, "layer-which-field", names = names), hints)
            .field(&self.search.field)
            .list(
                ListShape::Columns(COLUMN_WIDTH),
                fields.len(),
                self.search.cursor,
                move |place| Item {
                    label: label(fields[place], narrator),
                    figures: value(fields[place], self.targets[0], narrator),
                    ..Item::default()
                },
            )
    }

    fn pointed(&self) -> Option<FighterId> {
        self.targets.first().copied()
    }
}

impl Layer for AskValue {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, cx: Context<'_>) -> Response {
        match press {
            Press::Bound(Action::Accept) if self.field.text().trim().is_empty() => {
                Response::Ignored
            }
            Press::Bound(Action::Accept) => {
                match in_either_layout(self.field.text(), |text| self.what.read_value(text)) {
                    Ok(setting) => {
                        Response::run(Ruling::Set { targets: self.targets.clone(), setting })
                    }
                    Err(error) => Response::error(error.say(cx.narrator.lang)),
                }
            }
            _ => Response::typing(&mut self.field, press, cx),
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
        let hints = Hints::accept(say!(lang, "hint-done")).without(&[Action::Switch, Action::Next]);
        let help = (self.what == SetField::MaxHp).then(|| say!(lang, "layer-max-hp-help"));
        Panel::asking(request, hints).field(&self.field).remark(Notice::Help(now)).text(help)
    }

    fn pointed(&self) -> Option<FighterId> {
        self.targets.first().copied()
    }
}
