//! What the open hit will do unless it is stopped, as far as that can be told before it lands.

use std::collections::BTreeSet;

use super::traits::During;
use crate::engine::{Blow, Fight, Firing, Landing, Occasion, Scope};
use crate::model::{Condition, DamageKindId, Moment, Outcome, UsableId, Variable};

pub struct Threat<'a> {
    fight: &'a Fight,
    landing: Box<Landing>,
}

impl Fight {
    pub fn threat(&self) -> Option<Threat<'_>> {
        let hit = self.open_hit()?;
        Some(Threat { fight: self, landing: Landing::of_hit(hit.blow, hit.within.clone()) })
    }
}

impl Threat<'_> {
    pub fn blow(&self) -> &Blow {
        &self.landing.blow
    }

    /// Whether its first outcome takes its user's bonus to damage.
    pub fn is_weapons_damage(&self) -> bool {
        self.landing.is_at_weapons_damage()
    }

    /// What its first outcome will read.
    pub fn scope(&self) -> Scope<'_> {
        self.fight.scope_in(&self.landing, self.landing.next(self.whole_list()).1)
    }

    /// Without the effects to which the target is immune. An `If` that comes first, and needs no
    /// roll, is replaced by its branch; a later one may be decided by what comes before it.
    pub fn outcomes(&self) -> Vec<Outcome> {
        let mut outcomes = self.landing.position.innermost(self.whole_list()).0.to_vec();
        while let Some(Outcome::If { condition, then, otherwise }) = outcomes.first()
            && let Some(holds) = self.fight.judge_now(condition, &self.scope())
        {
            outcomes = [if holds { then } else { otherwise }, &outcomes[1..]].concat();
        }
        let blow = self.blow();
        let is_immune = |effect| self.fight.is_immune_in(blow.target, effect, During::Blow(blow));
        outcomes.retain(|it| !matches!(*it, Outcome::Apply(effect, _) if is_immune(effect)));
        outcomes
    }

    /// The target's resistances and weaknesses that its damage will meet, in percent.
    pub fn resistances(&self) -> Vec<(DamageKindId, i32)> {
        let blow = self.blow();
        let percent = |kind| self.fight.resists_in(blow.target, kind, During::Blow(blow));
        let all = self.kinds().into_iter().flatten().map(|kind| (kind, percent(kind)));
        all.filter(|(_, percent)| *percent != 0).collect()
    }

    /// The triggers that may change or cancel its damage.
    pub fn triggers(&self) -> BTreeSet<UsableId> {
        let (fight, blow) = (self.fight, self.blow());
        let mut line = Vec::new();
        for kind in self.kinds() {
            for (moment, subject) in [(Moment::Dealing, blow.from), (Moment::Taking, blow.target)] {
                fight.announce(&mut line, moment, subject, || Occasion {
                    kinds: kind.into_iter().collect(),
                    ..fight.occasion_in(Some(*blow), blow.other_than(subject))
                });
            }
        }
        line.iter().filter(|it| self.may_alter(it)).map(|it| it.ability).collect()
    }

    fn may_alter(&self, firing: &Firing) -> bool {
        let trigger = &self.fight.encounter.usables[firing.ability];
        let alters = |outcome: &Outcome| matches!(outcome, Outcome::Change(_) | Outcome::Cancel);
        // The damage has yet to be rolled.
        let reads_it = |leaf: &Condition| match leaf {
            Condition::Compare(left, _, right) => {
                [left, right].iter().any(|side| side.reads(&|name| name == Variable::Amount))
            }
            _ => false,
        };
        Outcome::all_in(&trigger.does).any(alters)
            && self.fight.can_fire(firing)
            && (trigger.only_if.iter().flat_map(Condition::leaves).any(reads_it)
                || !matches!(self.fight.judge_firing(firing), Ok(false)))
    }

    /// Of the damage that it deals to its target at once. `None` is damage of no kind.
    fn kinds(&self) -> BTreeSet<Option<DamageKindId>> {
        let mut outcomes = self.outcomes();
        outcomes
            .retain(|it| !matches!(it, Outcome::OnSelf(_) | Outcome::To(..) | Outcome::After(..)));
        let kinds = Outcome::all_in(&outcomes).filter_map(|outcome| match *outcome {
            Outcome::Damage(_, kind) | Outcome::Drain(_, kind) => Some(kind),
            _ => None,
        });
        kinds.collect()
    }

    fn whole_list(&self) -> &[Outcome] {
        self.fight.list(self.blow(), self.landing.position.list)
    }
}
