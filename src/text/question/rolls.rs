//! Asking for a roll: who, which dice, what for, and what they must show.

use crate::dice::Dice;
use crate::engine::{Among, Blow, FighterId, Modifier, Purpose, Roll};
use crate::model::{Announce, Formula, Outcome};
use crate::text::numbers::{kept, multiplied};
use crate::text::{Narrator, capitalized, say, times};

impl Narrator<'_> {
    /// Such as `Bran, roll d20 to block: 10 or more`.
    pub fn check_request(self, who: FighterId, purpose: Purpose, modifier: Modifier) -> String {
        let Modifier { bonus, keep, .. } = modifier;
        let die = self.lang.d20(if self.takes_totals() { bonus } else { 0 });
        let dice = match keep {
            Some(keep) => say!(self.lang, "ask-two-dice", keep = kept(keep), dice = die),
            None => die,
        };
        let request = self.request(who, purpose, dice);
        say!(self.lang, "ask-needing", request = request, needs = self.needs(modifier))
    }

    /// Such as `Bran, roll d20+2 for initiative`.
    pub fn request(self, who: FighterId, purpose: Purpose, dice: String) -> String {
        let lang = self.lang;
        let rolls = say!(lang, "ask-rolls", who = self.fighter(who), speak = self.speak(who));
        let id = match purpose {
            Purpose::Initiative => "ask-roll-initiative",
            Purpose::Tie => "ask-roll-tie",
            Purpose::Attack | Purpose::Counter => "ask-roll-attack",
            Purpose::Ability => "ask-roll-ability",
            Purpose::Block => "ask-roll-block",
            Purpose::Dodge => "ask-roll-dodge",
            Purpose::Damage => "ask-roll-damage",
            Purpose::Healing => "ask-roll-healing",
            Purpose::Chance => "ask-roll-chance",
            Purpose::HitPoints => "ask-roll-hp",
            Purpose::Check => {
                let check = self.check_name(self.fight.open_stat());
                let request =
                    say!(lang, "ask-roll-check", rolls = rolls, dice = dice, check = check);
                let is_threat = |blow: &Blow| blow.from != who || blow.source.effect().is_some();
                let Some(blow) = self.fight.landing_blow().filter(is_threat) else {
                    return request;
                };
                let what = self.source(blow.from, blow.source);
                return say!(lang, "ask-against", request = request, what = what);
            }
            Purpose::Pick | Purpose::Choice => {
                let names: Vec<_> = match self.fight.roll() {
                    Some(Roll::Pick(Among::Fighters(all))) => {
                        all.iter().map(|it| self.fighter(*it)).collect()
                    }
                    Some(Roll::Pick(Among::Items(all))) => {
                        all.iter().map(|it| self.usable(*it)).collect()
                    }
                    Some(Roll::Pick(Among::Effects(all))) => {
                        all.iter().map(|it| self.effect(*it)).collect()
                    }
                    Some(Roll::Pick(Among::Labels(all))) => all,
                    _ => Vec::new(),
                };
                let faces = names.iter().zip(1..).map(|(name, face)| format!("{face} — {name}"));
                let among = faces.collect::<Vec<_>>().join(", ");
                if purpose == Purpose::Choice {
                    return say!(lang, "ask-choice", who = self.fighter(who), among = among);
                }
                return say!(lang, "ask-roll-pick", rolls = rolls, dice = dice, among = among);
            }
            Purpose::Amount => {
                let question = self.how_many("roll");
                return say!(
                    lang,
                    "ask-roll-amount",
                    rolls = rolls,
                    dice = dice,
                    question = question
                );
            }
        };
        say!(lang, id, rolls = rolls, dice = dice)
    }

    pub(super) fn roll_request(self, who: FighterId, purpose: Purpose) -> String {
        let lang = self.lang;
        match self.fight.roll() {
            Some(Roll::D20(modifier)) if purpose.is_check() => {
                self.check_request(who, purpose, modifier)
            }
            Some(Roll::D20(modifier)) => self.request(who, purpose, lang.d20(modifier.bonus)),
            Some(Roll::Chance { percent }) => {
                let request = self.request(who, purpose, say!(lang, "term-die") + "100");
                let needs = say!(lang, "ask-needs-at-most", number = percent);
                say!(lang, "ask-needing", request = request, needs = needs)
            }
            Some(Roll::Amount { dice, power, .. }) if *dice == Dice::Ask => {
                self.request_without_dice(who, purpose, power)
            }
            Some(Roll::Amount { dice, formula, bonus, power }) => {
                self.request(who, purpose, self.dice_asked(who, &dice, formula, bonus, power))
            }
            Some(Roll::Pick(among)) => {
                self.request(who, purpose, format!("{}{}", say!(lang, "term-die"), among.faces()))
            }
            None => String::new(),
        }
    }

    /// A formula such as `8d6 / 2` is shown whole only to a table that works out its own totals.
    pub fn dice_asked(
        self,
        who: FighterId,
        dice: &Dice,
        formula: &Formula,
        bonus: i32,
        power: u32,
    ) -> String {
        match (formula.scales_its_dice(), self.takes_totals()) {
            (false, _) => self.lang.amount(dice, bonus, power),
            (true, false) => self.lang.dice(dice),
            (true, true) => multiplied(self.formula(who, formula, bonus), power),
        }
    }

    /// For `"?"`.
    fn request_without_dice(self, who: FighterId, purpose: Purpose, power: u32) -> String {
        let request = match purpose {
            Purpose::Damage => say!(self.lang, "ask-damage", who = self.fighter(who)),
            Purpose::Healing => say!(self.lang, "ask-healing", who = self.fighter(who)),
            _ => capitalized(&self.how_many("ask")),
        };
        match power {
            100 => request,
            _ => say!(self.lang, "ask-with-times", request = request, times = times(power)),
        }
    }

    /// What the duration or the count that is being asked for is of: as what a `roll` is for,
    /// or as a question to `ask`.
    fn how_many(self, form: &str) -> String {
        let (id, what) = match self.fight.open_outcome() {
            Some(&Outcome::Apply(effect, _)) => ("ask-how-long", self.effect(effect)),
            Some(&Outcome::Summon(creature, _)) => {
                ("ask-how-long", self.fight.encounter().creatures[creature].name.clone())
            }
            Some(
                &(Outcome::Restore(item, _) | Outcome::Give(item, _) | Outcome::Take(item, _)),
            ) => ("ask-how-many", self.usable(item)),
            Some(Outcome::Roll(..)) if let Some((who, source)) = self.fight.origin() => {
                ("ask-which-row", self.source(who, source))
            }
            Some(&(Outcome::Set(stat, _) | Outcome::Add(stat, _))) => {
                ("ask-how-many", self.stat(stat))
            }
            _ if let Some((who, source)) = self.fight.origin() => {
                ("ask-how-many", self.source(who, source))
            }
            _ => ("ask-how-many", say!(self.lang, "value-hp")),
        };
        say!(self.lang, id, form = form, what = what)
    }

    fn takes_totals(self) -> bool {
        self.fight.encounter().rules.announce == Announce::Totals
    }
}
