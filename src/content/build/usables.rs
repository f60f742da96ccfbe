//! Abilities and items.

use super::Builder;
use super::scope::{BuildScope, Context, InEffect, Instant, Target};
use super::traits::Parent;
use crate::content::problem::{Problem, Warning};
use crate::content::source::Span;
use crate::content::tree::Node;
use crate::language::{
    ABILITY_KINDS, Category, FIRING_FIELDS, Field, ITEM_KINDS, LIMIT_FIELDS, PERIODS, Type,
};
use crate::model::{Aim, Condition, Holder, InUse, Kind, Outcome, Part, Usable, UsableId};

impl Builder<'_> {
    /// Gives an id to an ability or item that is built later, so that its triggers can name it.
    pub(super) fn reserve_usable(&mut self, name: String) -> UsableId {
        self.usables.add(Usable::new(name, Kind::Resource))
    }

    pub(super) fn item_id(&mut self, name: Span) -> Option<UsableId> {
        self.resolve(Category::Item, name)
    }

    pub(super) fn ability(&mut self, id: UsableId, written: &Node) {
        let kind = match written.at("kind") {
            Some(place) => self.keyword(place, Type::Word(&ABILITY_KINDS)),
            None => self.fail(Problem::KindNeeded, written.name_place()),
        };
        let mut ability = Usable::new(self.usables[id].name.clone(), kind.unwrap_or(Kind::Magic));
        let errors_before = self.findings.errors();
        ability.out_of_turn = self.is_set(written.at("out_of_turn"));
        let firing = self.firing(&mut ability, written);
        if let Some(place) = written.at("out_of_turn").filter(|_| ability.out_of_turn)
            && firing.is_some()
        {
            self.report(Problem::TriggerOutOfTurn, place);
        }
        let context = match firing {
            _ if self.findings.errors() > errors_before => Context::Unknown,
            Some(context) => context,
            None if ability.out_of_turn => Context::Answer,
            None => Context::Action,
        };
        ability.guards = self.is_set(written.at("guards"));
        let answers = matches!(context, Context::Answer | Context::Unknown);
        if let Some(place) = written.at("guards").filter(|_| ability.guards && !answers) {
            self.report(Problem::NeedsOutOfTurn("guards"), place);
        }
        self.limits(&mut ability, written);
        self.finish_usable(id, ability, written, context);
    }

    pub(super) fn item(&mut self, id: UsableId, written: &Node) {
        let kind = match written.at("kind") {
            Some(place) => self.keyword(place, Type::Word(&ITEM_KINDS)),
            None => Some(Kind::Item),
        };
        // A misspelt kind may be a potion's, which needs no target.
        let mut item = Usable::new(self.usables[id].name.clone(), kind.unwrap_or(Kind::Potion));
        let firing = self.firing(&mut item, written);
        if firing.is_some() {
            item.aim = None;
        } else if let (Some(Kind::Resource), Some(outcome)) = (kind, written.list("does").first()) {
            self.report(Warning::IdleResource, outcome.place);
        }
        item.reusable = self.is_set(written.at("reusable"));
        self.limits(&mut item, written);
        self.finish_usable(id, item, written, firing.unwrap_or(Context::Action));
    }

    pub(super) fn limits(&mut self, usable: &mut Usable, written: &Node) {
        usable.uses = self.count(written.at("uses"));
        usable.cooldown = self.amount(written.at("cooldown")).filter(|turns| *turns > 0);
        usable.costs =
            self.entries(written.pairs("costs"), Self::item_id, |this, it| this.count(it.place));
        usable.hp_cost = self.amount(written.at("hp_cost")).unwrap_or(0);
        if let Some(place) = written.at("per") {
            usable.per = self.keyword(place, Type::Word(&PERIODS)).unwrap_or_default();
            if written.get("uses").is_none() {
                self.report(Problem::NeedsField { field: "per", needs: "uses" }, place);
            }
        }
    }

    /// Reads what abilities and items share, and stores the result.
    fn finish_usable(
        &mut self,
        id: UsableId,
        mut usable: Usable,
        written: &Node,
        context: Context,
    ) {
        let fires = written.get("on").is_some();
        for (field, place) in written_among(written, FIRING_FIELDS).filter(|_| !fires) {
            self.report(Problem::NeedsField { field, needs: "on" }, place);
        }
        self.deeds(&mut usable, written, context, None);

        let mut parent = Parent::new(Holder::Usable(id), &usable.name, usable.kind);
        let mut own = self.part(written, &mut parent);
        let is_used = !fires && (written.get("target").is_some() || !usable.does.is_empty());
        usable.in_use.tags.clone_from(&own.traits.tags);
        if is_used {
            own.traits.tags.clear();
            self.warn_of_brief_aura(&own, written);
        } else if let Some(condition) = own.condition.clone().filter(|_| fires) {
            usable.only_if = Some(match usable.only_if.take() {
                Some(only_if) => Condition::All(vec![condition, only_if]),
                None => condition,
            });
        }
        let parts = self.with_more_parts(own, written, &mut parent);
        *(if is_used { &mut usable.in_use.parts } else { &mut usable.passive }) = parts;
        usable.passive.extend(written.records("passive").map(|it| self.part(it, &mut parent)));
        if !is_used && !fires && !usable.passive.is_empty() {
            usable.aim = None;
            self.warn_of_idle_limits(written);
        }

        usable.windup = self.amount(written.at("windup")).unwrap_or(0);
        usable.until = self.endings(written, &mut parent);
        if let Some(place) = written.at("until").filter(|_| written.get("windup").is_none()) {
            self.report(Problem::UntilWithoutWindup, place);
        } else if let Some(place) = written.at("windup").filter(|_| fires) {
            self.report(Problem::WindupInTrigger, place);
        }
        self.usables[id] = usable;
    }

    /// Reads whom an ability, an item or a trigger is aimed at, and what it does.
    pub(super) fn deeds(
        &mut self,
        usable: &mut Usable,
        written: &Node,
        context: Context,
        effect: Option<InEffect>,
    ) {
        let fires = written.get("on").is_some() || usable.part_of.is_some();
        let scope = BuildScope::new(context, Target::Anyone, effect);
        usable.text = self.text(written.at("text"));
        match written.get("target") {
            Some(target) => usable.aim = self.aim(target, scope),
            None if usable.aim.is_some() || written.list("does").is_empty() => {}
            None if fires => usable.aim = Some(Aim::User),
            None => self.report(Problem::TargetNeeded, written.name_place()),
        }
        let is_unchosen = fires || (usable.aim.is_some() && !usable.has_chosen_target());
        match self.count(written.at("up_to")).zip(written.at("up_to")) {
            Some((_, place)) if matches!(usable.aim, Some(Aim::Group(_))) => {
                self.report(Warning::IdleUpTo, place);
            }
            Some((2.., place)) if is_unchosen => self.report(Warning::IdleUpTo, place),
            Some((up_to, _)) => usable.up_to = up_to,
            None => {}
        }

        let scope = scope.aimed_at(Target::of(usable.aim.as_ref()));
        if fires && context != Context::Unknown {
            self.listening(usable, written, scope);
        } else {
            let instant = (context != Context::Unknown).then_some(Instant::Requirement);
            usable.only_if =
                self.condition(written.get("only_if"), BuildScope { instant, ..scope });
        }
        let first = self.outcomes(written.list("first"), scope.aimed_at(Target::User));
        let has_value = Outcome::all_in(&first).any(|it| matches!(it, Outcome::Remember(_)));
        let scope = BuildScope { has_value, ..scope };
        usable.does = self.outcomes(written.list("does"), scope);
        usable.in_use = InUse { first, ..self.aftermath(written, scope) };

        // A `Strike` is checked and answered by itself.
        let strikes = Outcome::all_in(&usable.does).any(|it| matches!(it, Outcome::Strike));
        usable.check &= !strikes;
        match written.get("check") {
            Some(check)
                if self.choice(Type::Either(&[Type::Flag, Type::Formula]), check) != Type::Flag =>
            {
                usable.needs = self.unrolled_formula(check.place, scope.aimed_at(Target::Anyone));
                usable.check = true;
            }
            check => usable.check = self.flag(check.map(|it| it.place)).unwrap_or(usable.check),
        }
        usable.unavoidable = self.flag(written.at("unavoidable")).unwrap_or(strikes);
        self.warn_of_idle_lists(usable, written, strikes);
        self.warn_of_idle_trigger(usable, written);
    }

    /// Reads `on_stopped`, `on_fail` and `then`.
    pub(super) fn aftermath(&mut self, written: &Node, scope: BuildScope) -> InUse {
        let on_user = scope.aimed_at(Target::User);
        InUse {
            on_stopped: self.outcomes(written.list("on_stopped"), scope),
            on_fail: self.outcomes(written.list("on_fail"), on_user),
            then: self.outcomes(written.list("then"), BuildScope { has_last: true, ..on_user }),
            ..InUse::default()
        }
    }

    fn warn_of_idle_lists(&mut self, usable: &Usable, written: &Node, strikes: bool) {
        if let Some(place) = written.at("on_fail").filter(|_| !usable.check && !strikes) {
            self.report(Warning::NeverFails, place);
        }
        let is_met = strikes || !(usable.unavoidable || usable.is_trigger());
        if let Some(place) = written.at("on_stopped").filter(|_| !is_met) {
            self.report(Warning::NeverStopped, place);
        }
    }

    fn warn_of_brief_aura(&mut self, own: &Part, written: &Node) {
        if let Some(place) = written.at("aura").filter(|_| own.aura.is_some()) {
            self.report(Warning::BriefAura, place);
        }
    }

    fn warn_of_idle_limits(&mut self, written: &Node) {
        let only_if = written.at("only_if").map(|place| ("only_if", place));
        for (field, place) in written_among(written, LIMIT_FIELDS).chain(only_if) {
            self.report(Warning::IdleInPassive(field), place);
        }
    }
}

/// Those of `fields` that the record sets to anything, each with the place of its value.
fn written_among<'a>(
    written: &'a Node,
    fields: &'static [Field],
) -> impl Iterator<Item = (&'static str, Span)> + 'a {
    let is_empty_map =
        |field: &Field| matches!(field.ty, Type::Map(..)) && written.pairs(field.word).is_empty();
    let set = fields.iter().filter(move |field| !is_empty_map(field));
    set.filter_map(|field| Some((field.word, written.at(field.word)?)))
}
