//! What a blow would do, outcome by outcome.

use super::impact::Impact;
use super::{GUESSED_AMOUNT, HORIZON, Tactician};
use crate::dice::Dice;
use crate::engine::{Amount, Blow, FighterId, Harm, Scope};
use crate::model::{Bonus, Effects, Formula, Outcome};

/// How many effects deep lists are followed, since effects may place each other without end.
const DEEPEST: u8 = 2;

/// A blow that is being imagined, and how far it has got.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub blow: Blow,
    /// Who gets what it drains, and places its effects.
    pub author: Option<FighterId>,
    /// In an effect's list.
    pub stacks: u32,
    /// How many effects' lists it is inside.
    pub depth: u8,
    /// What is added to the next amount, which only a weapon's own damage has.
    bonus: i32,
    last: u32,
    is_on_self: bool,
}

impl Trial {
    /// For an effect's own list.
    pub fn of_effect(blow: Blow, placer: Option<FighterId>, stacks: u32, depth: u8) -> Self {
        Self { blow, author: placer, stacks, depth, bonus: 0, last: 0, is_on_self: false }
    }
}

impl Tactician<'_> {
    pub(super) fn impact(&self, blow: Blow) -> Impact {
        let bonus = if blow.source.weapon().is_some() {
            self.fight.bonus(blow.from, Bonus::Damage)
        } else {
            0
        };
        self.try_out(Trial { bonus, ..Trial::of_effect(blow, Some(blow.from), 0, 0) })
    }

    pub(super) fn try_out(&self, mut trial: Trial) -> Impact {
        let mut impact = Impact::default();
        if trial.depth <= DEEPEST {
            self.add_list(self.fight.outcomes(trial.blow), 1.0, &mut trial, &mut impact);
        }
        impact
    }

    /// `share` is the chance that this list is run.
    fn add_list(&self, list: &[Outcome], share: f32, trial: &mut Trial, impact: &mut Impact) {
        let target = trial.blow.target;
        for outcome in list.iter().filter(|outcome| self.fight.reaches(outcome, target)) {
            impact.is_fleeting |= matches!(outcome.formula(), Some(Formula::Expr(_)));
            self.add_outcome(outcome, share, trial, impact);
        }
    }

    fn add_outcome(&self, outcome: &Outcome, share: f32, trial: &mut Trial, impact: &mut Impact) {
        let fight = self.fight;
        let target = trial.blow.target;
        match *outcome {
            Outcome::Damage(ref formula, kind) | Outcome::Drain(ref formula, kind) => {
                let [poor, good] = self.amounts(formula, trial);
                let mut harm = Harm::new(poor, kind);
                harm.resists = kind.map_or(0, |kind| fight.resists(target, kind));
                if !trial.is_on_self && trial.blow.source.effect().is_none() {
                    harm.armor = fight.bonus(target, Bonus::Armor);
                }
                let [poor, good] = [harm.dealt(), Harm { amount: good, ..harm }.dealt()];
                impact.wounds[0] += share * poor as f32;
                impact.wounds[1] += share * good as f32;
                if matches!(outcome, Outcome::Drain(..)) {
                    impact.drained += share * (poor as f32 + good as f32) / 2.0;
                }
                trial.bonus = 0;
                trial.last = poor.midpoint(good).min(fight.fighter(target).hp);
            }
            Outcome::Heal(ref formula) => {
                let [poor, good] = self.amounts(formula, trial).map(Amount::value);
                impact.healed += share * (poor as f32 + good as f32) / 2.0;
                trial.last = poor.midpoint(good);
            }
            Outcome::Apply(effect, ref actions) => {
                let actions = self.duration(actions.as_ref(), trial);
                impact.add_turns(&self.placing(effect, actions, trial), share);
            }
            Outcome::Summon(creature, ref actions) => {
                let actions = self.duration(actions.as_ref(), trial);
                impact.add_worth(share * self.summoning(target, creature, actions));
            }
            Outcome::Cure(Effects::Named(effect), _)
                if fight.fighter(target).active_effect(effect).is_some() =>
            {
                impact.add_worth(share * self.ending(trial, |it| it.effect == effect));
            }
            Outcome::Cleanse(_) => {
                impact.add_worth(share * self.ending(trial, |it| fight.is_cleansed(target, it)));
            }
            Outcome::Dispel(_) => {
                impact.add_worth(share * self.ending(trial, |it| fight.is_dispelled(it)));
            }
            Outcome::Restore(item, ref count) => {
                trial.last = self.count(count, trial).min(fight.room_for(target, item));
                impact.add_worth(share * self.restoring(target, item, trial.last));
            }
            Outcome::Give(item, ref count) => {
                trial.last = self.count(count, trial);
                impact.add_worth(share * self.stocking(target, item, trial.last as f32));
            }
            Outcome::Take(item, ref count) => {
                trial.last = self.count(count, trial).min(fight.fighter(target).count_of(item));
                impact.add_worth(share * self.stocking(target, item, -(trial.last as f32)));
            }
            Outcome::Strike => impact.add_worth(share * self.striking(trial.blow.from, target)),
            Outcome::Ward => impact.wards += share,
            Outcome::Redirect => impact.redirects += share,
            Outcome::If { ref condition, ref then, ref otherwise } => {
                impact.is_fleeting = true;
                let chance = self.in_scope(trial, |scope| self.chance_now(condition, scope));
                for (branch, chance) in [(otherwise, 1.0 - chance), (then, chance)] {
                    if chance > 0.0 {
                        self.add_list(branch, share * chance, trial, impact);
                    }
                }
            }
            Outcome::OnSelf(ref list) => {
                let blow = Blow { target: trial.blow.from, ..trial.blow };
                let mut on_self = Impact::default();
                let mut trial = Trial { blow, is_on_self: true, ..*trial };
                self.add_list(list, 1.0, &mut trial, &mut on_self);
                impact.add_worth(share * self.total(&on_self, blow.target, trial.author));
            }
            _ => {}
        }
    }

    fn in_scope<T>(&self, trial: &Trial, read: impl FnOnce(&Scope<'_>) -> T) -> T {
        let occasion = self.fight.answered_occasion(self.me);
        let mut scope = Scope {
            last: trial.last,
            occasion: &occasion,
            by: occasion.by,
            ..self.fight.scope_of(trial.blow)
        };
        if trial.blow.source.effect().is_some() {
            scope.borne.placer = trial.author;
            scope.borne.stacks = trial.stacks;
        }
        read(&scope)
    }

    /// What a formula comes to on a poor roll and on a good one. Their average is that of the dice.
    fn values(&self, formula: &Formula, trial: &Trial) -> [i32; 2] {
        match formula {
            Formula::Dice(dice) => typical_rolls(dice).map(|shown| shown + dice.flat()),
            Formula::Expr(_) => self.in_scope(trial, |scope| {
                let read = self.fight.reader(scope);
                typical_rolls(&formula.dice(&read)).map(|shown| formula.value(shown, &read))
            }),
        }
    }

    fn amounts(&self, formula: &Formula, trial: &Trial) -> [Amount; 2] {
        self.values(formula, trial).map(|value| Amount {
            power: trial.blow.power,
            ..Amount::exactly(value.saturating_add(trial.bonus))
        })
    }

    fn count(&self, formula: &Formula, trial: &Trial) -> u32 {
        let [poor, good] = self.values(formula, trial).map(|value| value.max(0).unsigned_abs());
        (poor + good).div_ceil(2)
    }

    fn duration(&self, actions: Option<&Formula>, trial: &Trial) -> Option<u32> {
        actions.map(|actions| self.count(actions, trial))
    }
}

fn typical_rolls(dice: &Dice) -> [i32; 2] {
    if matches!(dice, Dice::Ask) {
        return [GUESSED_AMOUNT; 2];
    }
    let (low, high) = dice.faces().into_inner();
    let quarter = (high - low) / 4;
    [low + quarter, high - quarter]
}

/// How much of a duration falls within the horizon.
pub(super) fn turns(actions: Option<u32>) -> f32 {
    actions.map_or(HORIZON, |actions| actions.min(HORIZON)) as f32
}
