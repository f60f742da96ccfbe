//! Sides, with their members and goals.

use super::Builder;
use super::bounds::Bounds;
use super::scope::BuildScope;
use crate::content::problem::{Problem, Warning};
use crate::content::source::Span;
use crate::content::tree::{Node, NodeKind};
use crate::language::{Category, GOALS, Type};
use crate::model::{Creature, CreatureId, Goal, IdVec, MAX_FIGHTERS, Member, Side, SideId};

type Creatures = IdVec<CreatureId, Creature>;

/// The members read so far.
#[derive(Default)]
struct Roster {
    members: Vec<Member>,
    /// With their helpers.
    fighters: usize,
    has_party: bool,
}

/// What a side has in round 1. The greatest of its members' is the side's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Presence {
    Nobody,
    Hazards,
    Fighters,
}

impl Builder<'_> {
    pub(super) fn sides(
        &mut self,
        file: &Node,
        creatures: &Creatures,
        heroes: &[CreatureId],
    ) -> Option<(IdVec<SideId, Side>, Vec<Member>)> {
        let written = file.list("sides");
        let mut sides = IdVec::default();
        let mut roster = Roster::default();
        let defined = self.define(Category::Side, 0, file.records("sides"))?;
        let presences = self.each(defined, |this, (name, written)| {
            let is_party = this.is_set(written.at("party"));
            let side = SideId::from(sides.len());
            sides.add(Side {
                name,
                text: this.text(written.at("text")),
                players: this.is_set(written.at("players")) || is_party,
                wins: written
                    .list("wins")
                    .iter()
                    .filter_map(|goal| this.goal(side, goal))
                    .collect(),
            });
            let heroes = is_party.then_some(heroes);
            (this.add_members(side, written, heroes, creatures, &mut roster), written.name_place())
        })?;

        // A side that could not be read gets the benefit of the doubt.
        let unread = written.len() - presences.len();
        let sides_with = |least| unread + presences.iter().filter(|it| it.0 >= least).count();
        if let Some(&(_, emptiest)) = presences.iter().min() {
            if sides_with(Presence::Hazards) < 2 {
                self.report(Problem::TooFewSides, emptiest);
            } else if sides_with(Presence::Fighters) < 2 {
                self.report(Warning::OnlyHazards, emptiest);
            }
        }
        Some((sides, roster.members))
    }

    fn goal(&mut self, side: SideId, node: &Node) -> Option<Goal> {
        let goal = self.term(node, Type::Word(&GOALS), BuildScope::of_traits(None))?;
        if let Goal::Defeat(name) = &goal {
            self.usage.to_defeat.push((side, name.clone(), node.arguments()[0].place));
        }
        Some(goal)
    }

    /// `heroes` is given for the party's side.
    fn add_members(
        &mut self,
        side: SideId,
        written: &Node,
        heroes: Option<&[CreatureId]>,
        creatures: &Creatures,
        roster: &mut Roster,
    ) -> Presence {
        let all_unaware = self.is_set(written.at("unaware"));
        let listed = written.list("members").iter().map(|it| self.member(side, it, creatures));
        let mut members: Vec<_> = listed.collect();
        match heroes.zip(written.at("party")) {
            Some((heroes, place)) => {
                let is_listed = |hero| members.iter().flatten().any(|(it, _)| it.creature == hero);
                let unlisted = heroes.iter().filter(|hero| !is_listed(**hero));
                let unlisted: Vec<_> =
                    unlisted.map(|&it| Some((Member::new(side, it), place))).collect();
                members.splice(0..0, unlisted);
                if let Some(problem) = self.fault_of_party(members.is_empty(), roster) {
                    members.push(self.fail(problem, place));
                }
            }
            None if written.get("members").is_none() => {
                members.push(self.fail(Problem::MissingField("members"), written.place.part(0..1)));
            }
            None => {}
        }

        let mut presence = Presence::Nobody;
        for member in members {
            presence = presence.max(match &member {
                Some((member, _)) if member.enters > 1 => Presence::Nobody,
                Some((member, _)) if creatures[member.creature].hazard => Presence::Hazards,
                // A faulty member may well be there.
                Some(_) | None => Presence::Fighters,
            });
            let Some((member, place)) = member else { continue };

            let with_helpers = 1 + creatures[member.creature].helpers.len();
            let before = roster.fighters;
            roster.fighters =
                before.saturating_add(with_helpers.saturating_mul(member.count as usize));
            if before <= MAX_FIGHTERS && roster.fighters > MAX_FIGHTERS {
                self.report(Problem::TooManyFighters, place);
            }
            roster.members.push(Member { unaware: member.unaware || all_unaware, ..member });
        }
        presence
    }

    fn fault_of_party(&self, is_empty: bool, roster: &mut Roster) -> Option<Problem> {
        if std::mem::replace(&mut roster.has_party, true) {
            Some(Problem::SecondParty)
        } else if self.library.campaign.is_none() {
            Some(Problem::NoCampaign)
        } else {
            is_empty.then_some(Problem::NoHeroes)
        }
    }

    /// With the place that says how many fighters it is.
    fn member(
        &mut self,
        side: SideId,
        written: &Node,
        creatures: &Creatures,
    ) -> Option<(Member, Span)> {
        if matches!(written.kind, NodeKind::Faulty) {
            return None;
        }
        // A creature's name alone has no fields, and so gets every default.
        let name = written.at("creature").unwrap_or(written.place);
        let creature = self.resolve(Category::Creature, name);
        let member = Member {
            side,
            creature: creature.unwrap_or(CreatureId(0)),
            name: self.given_name(written.at("name")),
            text: self.text(written.at("text")),
            count: self.count(written.at("count")).unwrap_or(1),
            together: self.flag(written.at("together")).unwrap_or(true),
            hp: self.count(written.at("hp")),
            effects: self.starting_effects(written),
            enters: self.count(written.at("enters")).unwrap_or(1),
            unaware: self.is_set(written.at("unaware")),
            hidden: self.is_set(written.at("hidden")),
            initiative: written.at("initiative").and_then(|place| self.number(place)),
        };
        let maximum = Bounds::of_formula(&creatures[creature?].hp).high as u32;
        if let Some(place) = written.at("hp").filter(|_| member.hp > Some(maximum)) {
            self.report(Problem::HpAboveMaximum(maximum), place);
        }
        Some((member, written.at("count").unwrap_or(name)))
    }
}
