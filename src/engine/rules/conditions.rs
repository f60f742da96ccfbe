//! Judging conditions, from the left and no further than needed.

use super::questions::{Need, Question};
use super::traits::During;
use crate::engine::{Fight, FighterId, Judging, Modifier, Scope, Source, Threshold, UsableRef};
use crate::model::{
    Agent, Bonus, Condition, EffectId, Effects, Expr, Formula, StatId, TagId, UsableId, Variable,
    Who,
};

/// One pass over a condition.
struct Judge<'a, 's> {
    fight: &'a Fight,
    scope: &'a Scope<'s>,
    resume_at: Judging,
}

impl Judge<'_, '_> {
    /// `leaf` is the number of the condition's first leaf.
    fn holds<'c>(&self, condition: &'c Condition, leaf: usize) -> Result<bool, Need<'c>> {
        let Self { fight, scope, .. } = *self;
        let of = |who, test: &dyn Fn(FighterId) -> bool| {
            fight.fighter_meant(who, scope).is_some_and(test)
        };
        let is_among =
            |effects: Effects, id: EffectId| effects.includes(id, &fight.encounter.effects[id]);
        let health = |who, percent: u32| {
            let fighter = fight.fighter(who);
            (u64::from(fighter.hp) * 100).cmp(&(u64::from(fighter.max_hp) * u64::from(percent)))
        };
        Ok(match *condition {
            Condition::Has(who, effects) => of(who, &|who| {
                fight.fighter(who).effects.iter().any(|active| is_among(effects, active.effect))
            }),
            Condition::Is(who, tag) => of(who, &|who| fight.has_tag(who, tag, scope.during)),
            Condition::HasShield(who) => of(who, &|who| fight.sheet(who).has_shield),
            Condition::Barred(who, what) => {
                of(who, &|who| fight.total(who, scope.during, |totals| totals.forbids[what]))
            }
            Condition::InTurn(who) => of(who, &|who| fight.actor() == Some(who)),
            Condition::Below(who, percent) => of(who, &|who| health(who, percent).is_le()),
            Condition::Under(who, percent) => of(who, &|who| health(who, percent).is_lt()),
            Condition::In(who, ref group) => of(who, &|who| fight.is_member(who, group, scope)),
            Condition::Compare(ref left, _, ref right) if self.is_about_nobody([left, right]) => {
                false
            }
            Condition::Compare(ref left, comparison, ref right) => {
                let read = fight.reader(scope);
                comparison.holds(left.value(0, &read), right.value(0, &read))
            }
            Condition::By(Agent::Area) => scope.with.is_some_and(|(_, source, _)| {
                let Source::Cast(usable_ref) = source else { return false };
                let usable = fight.usable(usable_ref);
                let targets = scope.occasion.blow.map_or(scope.facts, |blow| blow.facts).targets;
                usable.is_on_many() && (!usable.has_chosen_target() || targets > 1)
            }),
            Condition::By(agent) => {
                let within = scope.with.and_then(|(.., within)| within);
                let within = within.map(|id| fight.encounter.usables[id].kind.into());
                scope.by.into_iter().chain(within).any(|by| agent.covers(by))
            }
            Condition::With(tag) => scope.with.is_some_and(|with| fight.is_made_with(tag, with)),
            Condition::Deals(kind) => scope.occasion.kinds.contains(&kind),
            Condition::SameKind(who) => of(who, &|who| {
                let latest = fight.fighter(who).past.latest_kind;
                latest.is_some_and(|kind| scope.occasion.kinds.contains(&kind))
            }),
            Condition::For(wanted) => scope.occasion.roll.is_some_and(|(check, _)| check == wanted),
            Condition::Failed => scope.occasion.roll.is_some_and(|(_, fails)| fails),
            Condition::Critical => match (&scope.occasion.blow, scope.during) {
                (Some(blow), _) | (None, During::Blow(blow)) => blow.power > 100,
                _ => false,
            },
            Condition::Spent(abilities) => {
                let user = fight.fighter(scope.user);
                fight.abilities_among(scope.user, abilities).into_iter().any(|ability| {
                    fight.uses_left(scope.user, ability) == Some(0)
                        || user.cooldown(ability).is_some()
                })
            }
            Condition::Gets(effects) => {
                scope.occasion.effect.is_some_and(|id| is_among(effects, id))
            }
            Condition::Chance(ref percent) => {
                let percent = self.number(percent).max(0).unsigned_abs();
                self.ask(scope.user, Question::Chance(percent), leaf)?
            }
            Condition::Ask(ref text) => self.ask(scope.user, Question::Ask(text), leaf)?,
            Condition::Passes(who, stat, ref needs) => {
                self.passes(who, stat, needs.as_ref(), leaf)? == Some(true)
            }
            Condition::Fails(who, stat, ref needs) => {
                self.passes(who, stat, needs.as_ref(), leaf)? == Some(false)
            }
            Condition::Beats(own, theirs) => self.beats(own, theirs, leaf)?,
            Condition::Not(ref inner) => !self.holds(inner, leaf)?,
            Condition::Any(ref parts) => self.any_is(true, parts, leaf)?,
            Condition::All(ref parts) => !self.any_is(false, parts, leaf)?,
        })
    }

    /// Only in a `while` or an aura's group. In an `If` or an `only_if` nobody's figures are 0,
    /// and released files may count on that.
    fn is_about_nobody(&self, sides: [&Expr; 2]) -> bool {
        let is_nobodys = |name| matches!(name, Variable::Of(who, _) if self.fight.fighter_meant(who, self.scope).is_none());
        matches!(self.scope.during, During::Constants)
            && sides.iter().any(|side| side.reads(&is_nobodys))
    }

    fn any_is<'c>(
        &self,
        wanted: bool,
        parts: &'c [Condition],
        mut leaf: usize,
    ) -> Result<bool, Need<'c>> {
        for part in parts {
            let end = leaf + part.leaf_count();
            let was_judged = leaf < self.resume_at.leaf && end <= self.resume_at.leaf;
            if !was_judged && self.holds(part, leaf)? == wanted {
                return Ok(true);
            }
            leaf = end;
        }
        Ok(false)
    }

    fn number(&self, formula: &Formula) -> i32 {
        formula.value(0, &self.fight.reader(self.scope))
    }

    /// `None` if there is no such fighter.
    fn passes<'c>(
        &self,
        who: Who,
        stat: Option<StatId>,
        needs: Option<&Formula>,
        leaf: usize,
    ) -> Result<Option<bool>, Need<'c>> {
        let threshold =
            needs.map_or(Threshold::Table, |needs| Threshold::Number(self.number(needs)));
        let who = self.fight.fighter_meant(who, self.scope);
        who.map(|who| self.check(who, stat, threshold, leaf)).transpose()
    }

    /// In a trigger's `only_if`, which has no target, the contest is with the other.
    fn beats<'c>(
        &self,
        own: Option<StatId>,
        theirs: Option<StatId>,
        leaf: usize,
    ) -> Result<bool, Need<'c>> {
        let Scope { user, target, other, .. } = *self.scope;
        let rivals = [target, other, self.scope.borne.placer].into_iter().flatten();
        let Some(rival) = rivals.into_iter().find(|rival| *rival != user) else { return Ok(false) };
        if !self.fight.fighter(rival).stands() {
            return Ok(self.fight.fighter(user).stands());
        }
        match self.judging(leaf).opening {
            None => self.check(user, own, Threshold::Opening, leaf),
            Some(total) => Ok(!self.check(rival, theirs, Threshold::Opposed(total), leaf)?),
        }
    }

    /// One who does not stand fails without a roll.
    fn check<'c>(
        &self,
        who: FighterId,
        stat: Option<StatId>,
        threshold: Threshold,
        leaf: usize,
    ) -> Result<bool, Need<'c>> {
        if !self.fight.fighter(who).stands() {
            return Ok(false);
        }
        let modifier = Modifier { threshold, ..self.fight.stat_modifier(who, stat, self.scope) };
        self.ask(who, Question::Check(stat, modifier), leaf)
    }

    /// What the table has said so far about this leaf.
    fn judging(&self, leaf: usize) -> Judging {
        if self.resume_at.leaf == leaf {
            self.resume_at
        } else {
            Judging { leaf, ..Judging::default() }
        }
    }

    fn ask<'c>(
        &self,
        who: FighterId,
        question: Question<'c>,
        leaf: usize,
    ) -> Result<bool, Need<'c>> {
        let judging = self.judging(leaf);
        judging.answer.ok_or(Need { who, question, judging })
    }
}

impl Fight {
    pub(super) fn judge<'c>(
        &self,
        condition: &'c Condition,
        scope: &Scope<'_>,
        resume_at: Judging,
    ) -> Result<bool, Need<'c>> {
        Judge { fight: self, scope, resume_at }.holds(condition, 0)
    }

    /// Whether a condition holds; `None` if it would take a roll or the GM's word to tell.
    pub fn judge_now(&self, condition: &Condition, scope: &Scope<'_>) -> Option<bool> {
        self.judge(condition, scope, Judging::default()).ok()
    }

    /// For a condition that takes no roll or question.
    pub(super) fn holds(&self, condition: &Condition, scope: &Scope<'_>) -> bool {
        self.judge_now(condition, scope) == Some(true)
    }

    /// For a save, a contest or the GM's `check`.
    pub(super) fn stat_modifier(
        &self,
        who: FighterId,
        stat: Option<StatId>,
        scope: &Scope<'_>,
    ) -> Modifier {
        let own = self.modifier_in(who, Bonus::Check, scope.during);
        let stat = stat.map_or(0, |stat| self.stat_in(who, stat, scope.during));
        Modifier { bonus: own.bonus.saturating_add(stat), ..own }
    }

    /// Whether the weapon, ability or item has this tag, or this name.
    fn is_made_with(
        &self,
        tag: TagId,
        (user, source, within): (FighterId, Source, Option<UsableId>),
    ) -> bool {
        let fits =
            |name: &str, tags: &[TagId]| tags.contains(&tag) || self.is_tag_of_name(tag, name);
        let usable_fits = |usable_ref| {
            let usable = self.usable(usable_ref);
            fits(&usable.name, &usable.in_use.tags)
        };
        let own_fits = match source {
            Source::Weapon(weapon) | Source::Counter(weapon) => {
                let weapon = self.weapon(user, weapon);
                fits(&weapon.name, &weapon.in_use.tags)
            }
            Source::Cast(usable_ref) => usable_fits(usable_ref),
            Source::Effect(id) | Source::EffectEnd(id) | Source::EffectBreak(id) => {
                fits(&self.encounter.effects[id].name, &self.encounter.effects[id].traits.tags)
            }
        };
        own_fits || within.map(UsableRef::Known).is_some_and(usable_fits)
    }
}
