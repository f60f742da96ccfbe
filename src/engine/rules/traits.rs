//! The one query for a fighter's traits: its own, those of what it is using, those of the auras
//! around it, and those that the other party to a blow lends it.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use crate::engine::{
    Blow, Fight, FighterId, Giver, Holding, Keep, Modifier, Scope, Threshold, Totals,
    for_each_stack,
};
use crate::model::{Bonus, DamageKindId, EffectId, Reaction, StatId, TagId, Traits, Variable};

/// A set of traits that counts for a fighter.
#[derive(Clone, Copy)]
pub struct Given<'a> {
    pub traits: &'a Traits,
    /// Who holds the giver: someone else, for an aura or for what the other party lends.
    pub owner: FighterId,
    pub giver: Giver,
    /// What its formulas read.
    pub(super) scope: Scope<'a>,
}

/// The situation in which traits are read.
#[derive(Clone, Copy, Debug)]
pub enum During<'a> {
    /// Whatever the fight is in the middle of.
    Now,
    Blow(&'a Blow),
    /// For a `while`, an aura's group and a formula in a trait, which must not depend on
    /// themselves: only the numbers of the traits that hold at all times count.
    Constants,
}

impl Fight {
    /// All the sets of traits that count for this fighter now.
    pub fn traits(&self, who: FighterId) -> SmallVec<[Given<'_>; 4]> {
        self.traits_in(who, self.ongoing().as_ref())
    }

    pub(super) fn traits_during(
        &self,
        who: FighterId,
        during: During<'_>,
    ) -> SmallVec<[Given<'_>; 4]> {
        self.traits_in(who, self.situation(during).flatten().as_ref())
    }

    fn traits_in(&self, who: FighterId, blow: Option<&Blow>) -> SmallVec<[Given<'_>; 4]> {
        let mut all = self.direct_traits(who, blow);
        if let Some((blow, other)) = blow.and_then(|blow| Some((blow, blow.other_than(who)?))) {
            for given in self.direct_traits(other, Some(blow)) {
                let Traits { against, on_target, .. } = given.traits;
                let lent = if who == blow.from { against } else { on_target };
                all.extend(lent.as_deref().map(|traits| Given { traits, ..given }));
            }
        }
        all
    }

    /// All but those that the other party lends.
    fn direct_traits<'a>(
        &'a self,
        who: FighterId,
        blow: Option<&Blow>,
    ) -> SmallVec<[Given<'a>; 4]> {
        let mut all = SmallVec::new();
        let mut auras = SmallVec::<[(&str, FighterId, Giver); 2]>::new();
        let mut add = |owner: FighterId, holding: Holding<'a>| {
            if holding.aura.is_none() && owner != who {
                return;
            }
            let Holding { traits, giver, condition, aura, .. } = holding;
            // One holder may have several auras, and a namesake's count for nothing.
            let own = aura.map(|_| (self.name_of(owner, giver), owner, giver));
            if own.is_some_and(|own| auras.iter().any(|it| it.0 == own.0 && *it != own)) {
                return;
            }
            let scope = self.scope_of_holding(owner, &holding, who, blow);
            let reaches =
                |group| self.fighter(owner).stands() && self.is_member(who, group, &scope);
            if aura.is_none_or(reaches) && condition.is_none_or(|it| self.holds(it, &scope)) {
                auras.extend(own);
                all.push(Given { traits, owner, giver, scope });
            }
        };
        self.for_each_holding(who, |holding| add(who, holding));
        if let Some(blow) = blow {
            self.for_each_in_use(who, blow, |holding| add(who, holding));
        }
        if self.features.auras {
            let has_aura = |owner: &FighterId| *owner != who && self.sheet(*owner).features.auras;
            for owner in self.state.fighters.ids().filter(has_aura) {
                self.for_each_holding(owner, |holding| add(owner, holding));
            }
        }
        all
    }

    /// Empty for the plain strike and for exhaustion.
    pub fn name_of(&self, owner: FighterId, giver: Giver) -> &str {
        match giver {
            Giver::Creature => &self.creature(owner).name,
            Giver::Effect(effect) => &self.encounter.effects[effect].name,
            Giver::Usable(id) | Giver::Windup(id) => &self.encounter.usables[id].name,
            Giver::Weapon(weapon) => &self.weapon(owner, weapon).name,
        }
    }

    /// The blow in which traits have to be worked out, if there is one; `None` if the fighter's
    /// constant traits are all that count.
    fn situation(&self, during: During<'_>) -> Option<Option<Blow>> {
        match during {
            _ if !self.features.situational_traits => None,
            During::Constants => None,
            During::Now => Some(self.ongoing()),
            During::Blow(blow) => Some(Some(*blow)),
        }
    }

    /// Shows `visit` each set of traits that counts, with the stacks of its effect.
    fn for_each_traits(
        &self,
        who: FighterId,
        during: During<'_>,
        mut visit: impl FnMut(&Traits, u32),
    ) {
        match self.situation(during) {
            Some(blow) => (self.traits_in(who, blow.as_ref()).iter())
                .for_each(|given| visit(given.traits, given.scope.borne.stacks)),
            None => self.for_each_holding(who, |holding| {
                if holding.is_constant() {
                    visit(holding.traits, holding.borne.stacks);
                }
            }),
        }
    }

    /// Reads from the sum of the fighter's traits. Its sheet has that of the constant ones.
    #[inline]
    pub(super) fn total<T>(
        &self,
        who: FighterId,
        during: During<'_>,
        read: impl Fn(&Totals) -> T,
    ) -> T {
        if self.features.situational_traits {
            read(&self.sum_up(who, during))
        } else {
            read(&self.sheet(who).totals)
        }
    }

    #[inline(never)]
    fn sum_up(&self, who: FighterId, during: During<'_>) -> Totals {
        let Some(blow) = self.situation(during) else { return self.sheet(who).totals };
        let mut totals = Totals::default();
        for given in &self.traits_in(who, blow.as_ref()) {
            totals.add(given.traits, given.scope.borne.stacks);
            for (bonus, value) in self.worked_out(given) {
                totals.bonuses[bonus] = totals.bonuses[bonus].saturating_add(value);
            }
        }
        totals
    }

    /// What the formulas of one set of traits come to.
    pub(super) fn worked_out(&self, given: &Given<'_>) -> impl Iterator<Item = (Bonus, i32)> {
        given.traits.formulas.iter().map(|(bonus, formula)| {
            // A formula that reads `stacks` has counted them itself.
            let counts_stacks = formula.reads(&|name| name == Variable::Stacks);
            let stacks = if counts_stacks { 1 } else { given.scope.borne.stacks };
            (*bonus, for_each_stack(formula.value(0, &self.reader(&given.scope)), stacks))
        })
    }

    pub fn bonus(&self, who: FighterId, bonus: Bonus) -> i32 {
        self.bonus_in(who, bonus, During::Now)
    }

    pub fn bonus_in(&self, who: FighterId, bonus: Bonus, during: During<'_>) -> i32 {
        self.total(who, during, |totals| totals.bonuses[bonus])
    }

    /// For the checks that take this bonus.
    pub fn modifier(&self, who: FighterId, check: Bonus) -> Modifier {
        self.modifier_in(who, check, During::Now)
    }

    pub fn modifier_in(&self, who: FighterId, check: Bonus, during: During<'_>) -> Modifier {
        self.total(who, during, |totals| Modifier {
            bonus: totals.bonuses[check],
            keep: Keep::of(totals.advantage[check], totals.disadvantage[check]),
            check,
            threshold: Threshold::Table,
        })
    }

    pub fn extra_actions(&self, who: FighterId) -> u32 {
        self.total(who, During::Now, |totals| totals.extra_actions)
    }

    /// Whether the blow's `defences` leave out this answer.
    pub fn denies(&self, blow: &Blow, reaction: Reaction) -> bool {
        self.total(blow.from, During::Blow(blow), |totals| totals.denies[reaction])
    }

    pub fn stat(&self, who: FighterId, stat: StatId) -> i32 {
        self.stat_in(who, stat, During::Now)
    }

    pub(super) fn stat_in(&self, who: FighterId, stat: StatId, during: During<'_>) -> i32 {
        let kept = self.fighter(who).kept.iter().find(|(own, _)| *own == stat);
        let mut sum = kept.map_or(0, |(_, value)| *value);
        self.for_each_traits(who, during, |traits, stacks| {
            sum = sum.saturating_add(for_each_stack(traits.stat(stat), stacks));
        });
        sum
    }

    /// Every stat that its traits list, or that it keeps.
    pub fn stats(&self, who: FighterId) -> Vec<(StatId, i32)> {
        let mut listed: BTreeSet<_> = self.fighter(who).kept.iter().map(|it| it.0).collect();
        self.for_each_traits(who, During::Now, |traits, _| {
            listed.extend(traits.stats.iter().map(|(stat, _)| *stat));
        });
        listed.into_iter().map(|stat| (stat, self.stat(who, stat))).collect()
    }

    pub(super) fn has_tag(&self, who: FighterId, tag: TagId, during: During<'_>) -> bool {
        let mut has = false;
        self.for_each_traits(who, during, |traits, _| has |= traits.tags.contains(&tag));
        has
    }

    pub fn tags(&self, who: FighterId) -> Vec<TagId> {
        let mut tags = BTreeSet::new();
        self.for_each_traits(who, During::Now, |traits, _| tags.extend(&traits.tags));
        tags.into_iter().collect()
    }

    /// The percent of this kind of damage that is taken off; below 0 it is a weakness.
    pub fn resists(&self, who: FighterId, kind: DamageKindId) -> i32 {
        self.resists_in(who, kind, During::Now)
    }

    pub(super) fn resists_in(&self, who: FighterId, kind: DamageKindId, during: During<'_>) -> i32 {
        let mut sum: i32 = 0;
        if self.features.situational_traits || self.sheet(who).features.resistances {
            self.for_each_traits(who, during, |it, _| sum = sum.saturating_add(it.resists(kind)));
        }
        sum.min(100)
    }

    pub fn is_immune(&self, who: FighterId, effect: EffectId) -> bool {
        self.is_immune_in(who, effect, During::Now)
    }

    pub(super) fn is_immune_in(
        &self,
        who: FighterId,
        effect: EffectId,
        during: During<'_>,
    ) -> bool {
        let mut is_immune = false;
        self.for_each_traits(who, during, |traits, _| is_immune |= traits.immune.contains(&effect));
        is_immune
    }
}
