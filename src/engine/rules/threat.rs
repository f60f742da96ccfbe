//! What the open hit will do unless it is stopped, as far as that can be told before it lands.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::traits::During;
use crate::dice::Dice;
use crate::engine::{Answer, Blow, Fight, Firing, Landing, Occasion, Scope};
use crate::model::{Condition, DamageKindId, Moment, Outcome, UsableId, Variable};

pub struct Threat {
    pub blow: Blow,
    /// Without the effects to which the target is immune. An `If` that comes first, and needs no
    /// roll, is replaced by its branch; a later one may be decided by what comes before it.
    pub outcomes: Vec<Outcome>,
    /// What the first outcome comes to with the lowest and the highest dice, if it is damage or
    /// healing.
    pub bounds: Option<(u32, u32)>,
    /// The target's resistances and weaknesses to its kinds of damage, in percent.
    pub resistances: Vec<(DamageKindId, i32)>,
    /// Those that may change or cancel its damage, as things stand.
    pub triggers: Vec<UsableId>,
}

impl Fight {
    pub fn threat(&self) -> Option<Threat> {
        let hit = self.open_hit()?;
        let blow = hit.blow;
        let mut landing = Landing::of_hit(blow, hit.within.clone());
        let list = self.list(&blow, landing.position.list);
        let mut outcomes = landing.position.innermost(list).0.to_vec();
        while let (Some(outcome @ Outcome::If { condition, .. }), recipient) = landing.next(list)
            && let Some(holds) = self.judge_now(condition, &self.scope_in(&landing, recipient))
            && let Some(branch @ [_, ..]) = outcome.branch(usize::from(!holds))
        {
            outcomes.splice(..1, branch.iter().cloned());
            landing.enter(usize::from(!holds));
        }
        let during = During::Blow(&blow);
        let is_immune = |effect| self.is_immune_in(blow.target, effect, during);
        outcomes.retain(|it| !matches!(*it, Outcome::Apply(effect, _) if is_immune(effect)));

        outcomes.retain(|it| !self.is_hazard(blow.target) || self.reaches(it, blow.target));

        let kinds = kinds_of_damage(&outcomes);
        let resistance = |kind: &_| (*kind, self.resists_in(blow.target, *kind, during));
        let resistances = kinds.iter().flatten().map(resistance).filter(|it| it.1 != 0).collect();
        let triggers = kinds.iter().flat_map(|kind| self.triggers_on(blow, *kind)).collect();
        Some(Threat {
            blow,
            outcomes,
            bounds: self.bounds_of_next(&landing),
            resistances,
            triggers,
        })
    }

    fn bounds_of_next(&self, landing: &Landing) -> Option<(u32, u32)> {
        let (outcome, recipient) = self.next_outcome(landing);
        let outcome = outcome.filter(|_| !self.is_hazard(landing.blow.target))?;
        let (Outcome::Damage(formula, _) | Outcome::Drain(formula, _) | Outcome::Heal(formula)) =
            outcome
        else {
            return None;
        };
        let scope = self.scope_in(landing, recipient);
        let (bonus, power) = self.scaling(outcome, formula, landing);
        let dice = formula.dice(&self.reader(&scope));
        let faces = (*dice != Dice::Ask).then(|| dice.faces());
        let [first, last] = [RangeInclusive::start, RangeInclusive::end].map(|end| {
            let face = faces.as_ref().map(|faces| Answer::Shown(*end(faces)));
            let answer = self.rolled_earlier(outcome, landing).or(face);
            Some(self.amount(formula, || scope, answer, bonus, power)?.value())
        });
        first.zip(last)
    }

    fn triggers_on(&self, blow: Blow, kind: Option<DamageKindId>) -> Vec<UsableId> {
        let mut line = Vec::new();
        for (moment, subject) in [(Moment::Dealing, blow.from), (Moment::Taking, blow.target)] {
            self.announce(&mut line, moment, subject, || Occasion {
                kinds: kind.into_iter().collect(),
                ..self.occasion_in(Some(blow), blow.other_than(subject))
            });
        }
        line.iter().filter(|firing| self.may_alter(firing)).map(|it| it.ability).collect()
    }

    fn may_alter(&self, firing: &Firing) -> bool {
        let trigger = &self.encounter.usables[firing.ability];
        let alters = |outcome: &Outcome| matches!(outcome, Outcome::Change(_) | Outcome::Cancel);
        Outcome::all_in(&trigger.does).any(alters)
            && self.can_fire(firing)
            && trigger.only_if.iter().all(|it| self.may_hold(it, &self.scope_of_firing(firing)))
    }

    /// Whatever the damage turns out to be, and whatever the table rolls or says.
    fn may_hold(&self, condition: &Condition, scope: &Scope<'_>) -> bool {
        let reads_the_damage = |leaf: &Condition| match leaf {
            Condition::Compare(left, _, right) => {
                [left, right].iter().any(|side| side.reads(&|name| name == Variable::Amount))
            }
            _ => false,
        };
        match condition {
            Condition::All(parts) => parts.iter().all(|part| self.may_hold(part, scope)),
            _ if condition.leaves().any(reads_the_damage) => true,
            _ => self.judge_now(condition, scope) != Some(false),
        }
    }
}

/// Those that may reach the target of these outcomes at once. `None` is damage of no kind.
fn kinds_of_damage(outcomes: &[Outcome]) -> BTreeSet<Option<DamageKindId>> {
    let kinds = |outcome: &Outcome| match *outcome {
        Outcome::Damage(_, kind) | Outcome::Drain(_, kind) => BTreeSet::from([kind]),
        Outcome::OnSelf(_) | Outcome::After(..) => BTreeSet::new(),
        _ => outcome.branches().flat_map(kinds_of_damage).collect(),
    };
    outcomes.iter().flat_map(kinds).collect()
}
