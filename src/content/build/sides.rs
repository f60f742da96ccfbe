//! Sides, with their members and goals.

use super::Builder;
use super::bounds::Bounds;
use super::values::Keywords;
use crate::content::problem::{Category, Problem, Warning};
use crate::content::schema;
use crate::content::syntax::{NameOr, Record, Term};
use crate::model::{Creature, CreatureId, Goal, IdVec, MAX_FIGHTERS, Member, Side, SideId};

type Creatures = IdVec<CreatureId, Creature>;

#[derive(Clone, Copy)]
enum GoalKind {
    Survive,
    Defeat,
}

const GOALS: &Keywords<GoalKind> = &[("Survive", GoalKind::Survive), ("Defeat", GoalKind::Defeat)];

/// The members read so far.
#[derive(Default)]
struct Roster {
    members: Vec<Member>,
    /// With their helpers.
    fighters: usize,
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
        written: &[Record<schema::Side>],
        creatures: &Creatures,
    ) -> Option<(IdVec<SideId, Side>, Vec<Member>)> {
        let sound = written.iter().filter_map(Record::fields).map(|side| (side.name, side));
        let mut sides = IdVec::default();
        let mut roster = Roster::default();
        let defined = self.define(Category::Side, 0, sound)?;
        let presences = self.each(defined, |this, (name, written)| {
            let side = sides.add(Side {
                name,
                text: this.text(written.text),
                players: this.is_set(written.players),
                wins: written.wins.iter().filter_map(|goal| this.goal(goal)).collect(),
            });
            (this.add_members(side, written, creatures, &mut roster), written.name)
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

    fn goal(&mut self, term: &Term) -> Option<Goal> {
        let call = self.call(term, GOALS)?;
        let examples = match (call.meaning, call.arguments) {
            (GoalKind::Survive, Some([round])) => {
                return self.count(round.place).map(Goal::Survive);
            }
            (GoalKind::Defeat, Some([who])) => {
                let name = self.name(who.place)?;
                self.usage.to_defeat.push((name.clone(), who.place));
                return Some(Goal::Defeat(name));
            }
            (GoalKind::Survive, _) => "Survive(5)",
            (GoalKind::Defeat, _) => r#"Defeat("…")"#,
        };
        self.fail(Problem::Arguments { word: call.word, examples }, term.place)
    }

    fn add_members(
        &mut self,
        side: SideId,
        written: &schema::Side,
        creatures: &Creatures,
        roster: &mut Roster,
    ) -> Presence {
        let all_unaware = self.is_set(written.unaware);
        let mut presence = Presence::Nobody;
        for member in &written.members {
            let written = match member {
                NameOr::Name(creature) => Some(&schema::Member::plain(*creature)),
                NameOr::Record(record) => record.fields(),
            };
            let member = written.and_then(|written| self.member(side, written, creatures));
            presence = presence.max(match &member {
                Some(member) if member.enters > 1 => Presence::Nobody,
                Some(member) if creatures[member.creature].hazard => Presence::Hazards,
                // A faulty member may well be there.
                Some(_) | None => Presence::Fighters,
            });
            let Some((member, written)) = member.zip(written) else { continue };

            let with_helpers = 1 + creatures[member.creature].helpers.len();
            let before = roster.fighters;
            roster.fighters =
                before.saturating_add(with_helpers.saturating_mul(member.count as usize));
            if before <= MAX_FIGHTERS && roster.fighters > MAX_FIGHTERS {
                self.report(Problem::TooManyFighters, written.count.unwrap_or(written.creature));
            }
            roster.members.push(Member { unaware: member.unaware || all_unaware, ..member });
        }
        presence
    }

    fn member(
        &mut self,
        side: SideId,
        written: &schema::Member,
        creatures: &Creatures,
    ) -> Option<Member> {
        let creature = self.resolve(Category::Creature, written.creature);
        let member = Member {
            side,
            creature: creature.unwrap_or(CreatureId(0)),
            name: self.given_name(written.name),
            text: self.text(written.text),
            count: self.count(written.count).unwrap_or(1),
            together: self.flag(written.together).unwrap_or(true),
            hp: self.count(written.hp),
            effects: self.starting_effects(&written.effects),
            enters: self.count(written.enters).unwrap_or(1),
            unaware: self.is_set(written.unaware),
            hidden: self.is_set(written.hidden),
            initiative: written.initiative.and_then(|place| self.number(place)),
        };
        let maximum = Bounds::of_formula(&creatures[creature?].hp).high as u32;
        if let Some(place) = written.hp.filter(|_| member.hp > Some(maximum)) {
            self.report(Problem::HpAboveMaximum(maximum), place);
        }
        Some(member)
    }
}
