//! What fires by itself: the entries of `triggers` and `until`, and an ability's own `on`.

use super::Builder;
use super::scope::{BuildScope, Context, Moments, Target};
use super::traits::Parent;
use crate::content::problem::{Problem, Warning};
use crate::content::tree::{Node, NodeKind};
use crate::language::MOMENT;
use crate::model::{
    Aim, Comparison, Condition, Expr, Group, Moment, Outcome, PartOf, Quantity, Usable, UsableId,
    Variable, Who,
};

impl Builder<'_> {
    /// An entry of `triggers`.
    pub(super) fn trigger(&mut self, written: &Node, parent: &mut Parent) -> UsableId {
        let mut trigger = nameless(parent, false);
        let context = self.firing(&mut trigger, written).unwrap_or_else(|| {
            self.report(Problem::MissingField("on"), written.place.part(0..1));
            Context::Unknown
        });
        self.limits(&mut trigger, written);
        self.deeds(&mut trigger, written, context, parent.effect);
        self.usables.add(trigger)
    }

    /// The entries of a record's `until`.
    pub(super) fn endings(&mut self, written: &Node, parent: &mut Parent) -> Vec<UsableId> {
        let entries =
            written.list("until").iter().filter(|it| !matches!(it.kind, NodeKind::Faulty));
        entries.map(|entry| self.ending(entry, parent)).collect()
    }

    fn ending(&mut self, written: &Node, parent: &mut Parent) -> UsableId {
        let mut ending = nameless(parent, true);
        if let Some(context) = self.firing(&mut ending, written) {
            let scope = BuildScope::new(context, Target::User, parent.effect);
            self.listening(&mut ending, written, scope);
            ending.uses = self.count(written.at("times")).filter(|times| *times > 1);
            if let Some(place) = written.at("total") {
                if written.get("times").is_some() {
                    self.report(Problem::EitherField("times", "total"), place);
                } else if !scope.hears(Moment::has_amount) {
                    self.report(Problem::NoAmount, place);
                }
                ending.uses = self.count(place);
                ending.part_of = ending.part_of.map(|part_of| PartOf { sums: true, ..part_of });
            }
        } else {
            ending.on = self.moments(written);
        }
        self.usables.add(ending)
    }

    /// Reads `on` and `may`. `None` if the record has no `on`.
    pub(super) fn firing(&mut self, usable: &mut Usable, written: &Node) -> Option<Context> {
        let errors_before = self.findings.errors();
        usable.on = self.moments(written.get("on")?);
        usable.may = self.is_set(written.at("may"));
        usable.when_down = self.is_set(written.at("when_down"));
        usable.answers = self.is_set(written.at("answers"));
        if usable.answers
            && !usable
                .on
                .iter()
                .any(|it| matches!(it, Moment::Using | Moment::Rolling | Moment::Attacked))
        {
            self.report(Warning::AnswersNothing, written.at("answers")?);
        }
        usable.check = false;
        if usable.on.is_empty() && self.findings.errors() == errors_before {
            self.report(Problem::NoMoment, written.at("on")?);
        }
        let is_sound = self.findings.errors() == errors_before;
        Some(if is_sound { Context::Trigger(Moments::of(&usable.on)) } else { Context::Unknown })
    }

    /// Reads `whose` and `only_if`, which are judged before there is a target.
    pub(super) fn listening(&mut self, usable: &mut Usable, written: &Node, scope: BuildScope) {
        let scope = scope.aimed_at(Target::NotYet);
        let whose = written.get("whose").and_then(|group| self.group(group, scope.read_at_once()));
        usable.whose = whose.filter(|group| *group != Group::One(Who::User));
        usable.only_if = self.condition(written.get("only_if"), scope);
    }

    /// A moment, or a list of them.
    fn moments(&mut self, written: &Node) -> Vec<Moment> {
        match &written.kind {
            NodeKind::List(several) => self.keywords(several, MOMENT),
            NodeKind::Faulty => Vec::new(),
            _ => self.keywords(std::slice::from_ref(written), MOMENT),
        }
    }

    /// Warns of a trigger whose target is never there, can never be touched, or is hardly meant.
    pub(super) fn warn_of_idle_trigger(&mut self, trigger: &Usable, written: &Node) {
        let (&[moment], Some(aim)) = (&trigger.on[..], &trigger.aim) else { return };
        let does = written.list("does");
        if trigger.does.len() != does.len() {
            return;
        }
        let is_own = trigger.whose.is_none();
        let has_no_hp = |it: &Condition| {
            let hp = Expr::Variable(Variable::Of(Who::User, Quantity::Hp));
            matches!(it, Condition::Compare(left, Comparison::Equal | Comparison::AtMost, right)
                if **left == hp && **right == Expr::Number(0))
        };
        let is_on_its_feet =
            !trigger.when_down && !matches!(moment, Moment::Falls | Moment::Falling);
        if let Some(place) = written.at("only_if")
            && is_on_its_feet
            && trigger.only_if.as_ref().is_some_and(has_no_hp)
        {
            self.report(Warning::OwnerStands, place);
        }
        let is_down = match moment {
            _ if trigger.when_down => *aim == Aim::User,
            Moment::Falls => is_own && *aim == Aim::User,
            Moment::Kills | Moment::AllyFalls => {
                trigger.has_chosen_target() || *aim == Aim::Group(Group::One(Who::Other))
            }
            _ => false,
        };
        match written.at("target") {
            Some(place) if trigger.has_chosen_target() && !moment.has_other() => {
                self.report(Warning::TriggerHasNoOther, place);
            }
            Some(place) if is_down && *aim == Aim::Enemy => {
                self.report(Warning::TriggerAimsAtFallen, place);
            }
            _ if is_down => {
                // Nothing more can be told once an outcome may have raised the target.
                let may_raise = |it: &Outcome| {
                    matches!(it, Outcome::Heal(_) | Outcome::Raise(_)) || it.branch(0).is_some()
                };
                let is_idle = |it: &Outcome| !it.works_on_anyone();
                let idle = trigger.does.iter().take_while(|it| !may_raise(it)).position(is_idle);
                idle.into_iter().for_each(|at| self.report(Warning::IdleOnFallen, does[at].place));
            }
            None if is_own && moment.has_other() => {
                let harm = trigger.does.iter().position(Outcome::deals_damage);
                harm.into_iter().for_each(|at| self.report(Warning::HurtsItsOwner, does[at].place));
            }
            _ => {}
        }
    }
}

/// The next trigger of `parent`, with every default.
fn nameless(parent: &mut Parent, ends: bool) -> Usable {
    parent.triggers += 1;
    Usable {
        aim: Some(Aim::User),
        check: false,
        part_of: Some(PartOf {
            holder: parent.holder,
            place: parent.triggers - 1,
            ends,
            sums: false,
        }),
        ..Usable::new(parent.name.clone(), parent.kind)
    }
}
