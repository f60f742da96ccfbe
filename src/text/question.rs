//! The open prompt as a question.

use super::events::times;
use super::{Narrator, say};
use crate::dice::Dice;
use crate::engine::{FighterId, Input, Prompt, Purpose, Roll, Targets};
use crate::model::{Aim, Forbid};

impl Narrator<'_> {
    pub fn question(self) -> String {
        let (lang, fight) = (self.lang, self.fight);
        let name = fight.prompt().who().map(|who| self.fighter(who)).unwrap_or_default();
        let can_drink = |&(item, _): &_| fight.check(&Input::Drink(item)).is_ok();
        match fight.prompt() {
            Prompt::Roll(who, purpose) => {
                let what = [Some(lang.purpose(purpose)), self.occasion(who, purpose)];
                let what = what.into_iter().flatten().collect::<Vec<_>>().join(", ");
                say!(lang, "ask-roll", who = name, what = what, dice = self.dice())
            }
            Prompt::Turn(who) => {
                let has_potion = fight.fighter(who).items.iter().any(can_drink);
                let id = match (fight.is_forbidden(who, Forbid::Action), has_potion) {
                    (false, true) => "ask-potion-or-action",
                    (false, false) => "ask-action",
                    (true, true) => "ask-potion-only",
                    (true, false) => "ask-no-action",
                };
                say!(lang, id, who = name)
            }
            Prompt::Second(_) => say!(lang, "ask-second", who = name),
            Prompt::React(_) => fight.open_blow().map_or_else(String::new, |blow| {
                let (from, what) = (self.fighter(blow.from), self.source(blow.from, blow.source));
                say!(lang, "ask-react", who = name, from = from, what = what)
            }),
            Prompt::Counter(_) => {
                let target = self.fighters(fight.counter_target().as_slice());
                say!(lang, "ask-counter", who = name, target = target)
            }
            Prompt::Over(ending) => self.ending(ending),
        }
    }

    /// What a roll is made with, and at whom.
    fn occasion(self, who: FighterId, purpose: Purpose) -> Option<String> {
        let fight = self.fight;
        let other = |target| Targets::from_iter((target != who).then_some(target));
        let (what, targets) = match purpose {
            Purpose::Attack | Purpose::Counter => {
                let (target, weapon) = fight.open_attack()?;
                (self.weapon(who, weapon), other(target))
            }
            Purpose::Ability => {
                let usable_ref = fight.open_usable()?;
                let is_chosen = fight.usable(usable_ref).aim.is_some_and(Aim::is_chosen);
                (
                    self.usable_ref(usable_ref),
                    if is_chosen { fight.open_targets() } else { Targets::new() },
                )
            }
            Purpose::Damage | Purpose::Healing => {
                let blow = fight.landing_blow()?;
                (self.source(who, blow.source), other(blow.target))
            }
            Purpose::Initiative | Purpose::Tie | Purpose::Block | Purpose::Dodge => return None,
        };
        Some(if targets.is_empty() {
            what
        } else {
            format!("{what} → {}", self.fighters(&targets))
        })
    }

    /// The open roll with all that is added to it, such as `1d8+2+3 ×2`.
    fn dice(self) -> String {
        let signed = |bonus: i32| if bonus == 0 { String::new() } else { format!("{bonus:+}") };
        match self.fight.roll() {
            Some(Roll::D20 { bonus }) => format!("d20{}", signed(bonus)),
            Some(Roll::Amount { dice: Dice::Ask, power: 100, .. }) => say!(self.lang, "ask-total"),
            Some(Roll::Amount { dice: Dice::Ask, power, .. }) => {
                say!(self.lang, "ask-total-times", times = times(power))
            }
            Some(Roll::Amount { dice, bonus, power: 100 }) => format!("{dice}{}", signed(bonus)),
            Some(Roll::Amount { dice, bonus, power }) => {
                format!("{dice}{} {}", signed(bonus), times(power))
            }
            None => String::new(),
        }
    }
}
