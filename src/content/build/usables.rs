//! Abilities and items.

use super::Builder;
use super::scope::{BuildScope, Holder};
use super::values::Keywords;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::schema;
use crate::content::source::Span;
use crate::content::syntax::Term;
use crate::model::{Aim, IdVec, Kind, Outcome, Trigger, Usable, UsableId};

const ABILITY_KINDS: &Keywords<Kind> =
    &[("Magic", Kind::Magic), ("Domain", Kind::Domain), ("Racial", Kind::Racial)];
const ITEM_KINDS: &Keywords<Kind> =
    &[("Item", Kind::Item), ("Potion", Kind::Potion), ("Resource", Kind::Resource)];
const TARGETS: &Keywords<Aim> = &[
    ("Self", Aim::User),
    ("Ally", Aim::Ally),
    ("Enemy", Aim::Enemy),
    ("AllAllies", Aim::AllAllies),
    ("AllEnemies", Aim::AllEnemies),
];
const TRIGGERS: &Keywords<Trigger> = &[
    ("Start", Trigger::Start),
    ("Turn", Trigger::Turn),
    ("Acts", Trigger::Acts),
    ("TurnEnd", Trigger::TurnEnd),
    ("Hits", Trigger::Hits),
    ("Hurt", Trigger::Hurt),
    ("Falls", Trigger::Falls),
    ("Kills", Trigger::Kills),
    ("AllyFalls", Trigger::AllyFalls),
    ("Blocks", Trigger::Blocks),
    ("Dodges", Trigger::Dodges),
];

type NamedUsable<'a> = (String, &'a schema::Usable);

impl Builder<'_> {
    pub(super) fn usables(
        &mut self,
        abilities: Vec<NamedUsable<'_>>,
        items: Vec<NamedUsable<'_>>,
    ) -> Option<IdVec<UsableId, Usable>> {
        let mut usables = self.each(abilities, |this, (name, it)| this.ability(name, it))?;
        usables.extend(self.each(items, |this, (name, it)| this.item(name, it))?);
        Some(usables.into())
    }

    pub(super) fn item_id(&mut self, name: Span) -> Option<UsableId> {
        self.resolve(Category::Item, name)
    }

    pub(super) fn ability(&mut self, name: String, written: &schema::Usable) -> Usable {
        if written.kind.is_none() {
            self.report(Problem::KindNeeded, written.name);
        }
        let kind = self.word(written.kind, ABILITY_KINDS).unwrap_or(Kind::Magic);
        let errors_before = self.findings.errors();
        let out_of_turn = self.is_set(written.out_of_turn);
        let on = self.word(written.on, TRIGGERS);
        if let Some(place) = written.out_of_turn.filter(|_| out_of_turn && on.is_some()) {
            self.report(Problem::TriggerOutOfTurn, place);
        }
        let holder = match on {
            _ if self.findings.errors() > errors_before => Holder::Unknown,
            Some(trigger) => Holder::Trigger(trigger),
            None if out_of_turn => Holder::Answer,
            None => Holder::Action,
        };
        let guards = self.is_set(written.guards);
        let answers = matches!(holder, Holder::Answer | Holder::Unknown);
        if let Some(place) = written.guards.filter(|_| guards && !answers) {
            self.report(Problem::NeedsOutOfTurn("guards"), place);
        }
        let ability = Usable {
            out_of_turn,
            on,
            guards,
            check: on.is_none(),
            uses: self.count(written.uses),
            cooldown: self.amount(written.cooldown).filter(|turns| *turns > 0),
            costs: self.entries(&written.costs, Self::item_id, Self::count),
            hp_cost: self.amount(written.hp_cost).unwrap_or(0),
            ..Usable::new(name, kind)
        };
        let ability = self.with_shared_fields(ability, written, holder);
        self.warn_of_idle_trigger(&ability, written);
        ability
    }

    fn item(&mut self, name: String, written: &schema::Usable) -> Usable {
        for (field, place) in [
            ("on", written.on),
            ("out_of_turn", written.out_of_turn),
            ("guards", written.guards),
            ("uses", written.uses),
            ("cooldown", written.cooldown),
            ("costs", written.costs.0.first().map(|(item, _)| *item)),
            ("hp_cost", written.hp_cost),
        ] {
            if let Some(place) = place {
                self.report(Problem::NotForItems(field), place);
            }
        }
        let kind = self.word(written.kind, ITEM_KINDS);
        if let (Some(Kind::Resource), Some(outcome)) = (kind, written.does.first()) {
            self.report(Warning::IdleResource, outcome.place);
        }
        // A misspelt kind may be a potion's, which needs no target.
        let stand_in = if written.kind.is_some() { Kind::Potion } else { Kind::Item };
        let is_misplaced = written.on.or(written.out_of_turn).is_some();
        let holder = if is_misplaced { Holder::Unknown } else { Holder::Action };
        self.with_shared_fields(Usable::new(name, kind.unwrap_or(stand_in)), written, holder)
    }

    fn with_shared_fields(
        &mut self,
        mut usable: Usable,
        written: &schema::Usable,
        holder: Holder,
    ) -> Usable {
        usable.text = self.text(written.text);
        if written.target.is_some() {
            usable.aim = self.word(written.target, TARGETS);
        } else if usable.aim.is_none() && !written.does.is_empty() {
            self.report(Problem::TargetNeeded, written.name);
        }
        let is_unchosen = usable.on.is_some() || usable.aim.is_some_and(|aim| !aim.is_chosen());
        match self.count(written.up_to).zip(written.up_to) {
            Some((2.., place)) if is_unchosen => self.report(Warning::IdleUpTo, place),
            Some((up_to, _)) => usable.up_to = up_to,
            None => {}
        }

        let scope = BuildScope::new(holder, usable.aim);
        let only_if = |term: &Term| self.condition(term, BuildScope { in_only_if: true, ..scope });
        usable.only_if = written.only_if.as_ref().and_then(only_if);
        usable.does = self.outcomes(&written.does, scope);

        // A `Strike` is checked and answered by itself.
        let strikes = Outcome::all_in(&usable.does).any(|it| matches!(it, Outcome::Strike));
        usable.check = self.flag(written.check).unwrap_or(usable.check && !strikes);
        usable.unavoidable = self.flag(written.unavoidable).unwrap_or(strikes);
        usable
    }

    /// Warns of a trigger whose target is never there, or can never be touched by it.
    fn warn_of_idle_trigger(&mut self, ability: &Usable, written: &schema::Usable) {
        let (Some(trigger), Some(aim), Some(place)) = (ability.on, ability.aim, written.target)
        else {
            return;
        };
        let is_down = match trigger {
            Trigger::Falls => aim == Aim::User,
            Trigger::Kills | Trigger::AllyFalls => aim.is_chosen(),
            _ => false,
        };
        if aim.is_chosen() && !trigger.has_other() {
            self.report(Warning::TriggerHasNoOther, place);
        } else if is_down && aim == Aim::Enemy {
            self.report(Warning::TriggerAimsAtFallen, place);
        } else if is_down {
            // Nothing more can be told once an outcome may have raised the target.
            let may_raise = |it: &Outcome| {
                matches!(it, Outcome::Heal(_) | Outcome::If { .. } | Outcome::OnSelf(_))
            };
            let is_idle = |it: &Outcome| !matches!(it, Outcome::Say(_) | Outcome::Summon(..));
            let idle = ability.does.iter().take_while(|it| !may_raise(it)).position(is_idle);
            if let Some(index) = idle.filter(|_| ability.does.len() == written.does.len()) {
                self.report(Warning::IdleOnFallen, written.does[index].place);
            }
        }
    }
}
