//! Sides and their members.

use super::Builder;
use crate::content::problem::{Category, Problem};
use crate::content::schema;
use crate::content::syntax::NameOr;
use crate::model::{Creature, CreatureId, IdVec, MAX_FIGHTERS, Member, Side, SideId};

type Creatures = IdVec<CreatureId, Creature>;

/// The members read so far.
#[derive(Default)]
struct Roster {
    members: Vec<Member>,
    /// With their helpers.
    fighters: usize,
}

impl Builder<'_> {
    pub(super) fn sides(
        &mut self,
        written: &[schema::Side],
        creatures: &Creatures,
    ) -> (IdVec<SideId, Side>, Vec<Member>) {
        let (mut sides, mut roster) = (IdVec::default(), Roster::default());
        let defined = self.define(Category::Side, 0, written.iter().map(|side| (side.name, side)));
        let (mut present, mut absent) = (written.len() - defined.len(), None);
        for (name, written) in defined {
            let (text, players) = (self.text(written.text), self.flag(written.players));
            let side =
                sides.add(Side { name, text, players: players.unwrap_or(false), wins: Vec::new() });
            match self.enlist(side, written, creatures, &mut roster) {
                true => present += 1,
                false => absent = absent.or(Some(written.name)),
            }
        }
        if let Some(first) = written.first().filter(|_| present < 2) {
            self.report(Problem::TooFewSides, absent.unwrap_or(first.name));
        }
        (sides, roster.members)
    }

    /// Adds a side's members, and tells whether any is there in round 1. A faulty one may be.
    fn enlist(
        &mut self,
        side: SideId,
        written: &schema::Side,
        creatures: &Creatures,
        roster: &mut Roster,
    ) -> bool {
        let all_unaware = self.flag(written.unaware).unwrap_or(false);
        let mut is_present = false;
        for member in &written.members {
            let written = match member {
                NameOr::Name(creature) => Some(&schema::Member::plain(*creature)),
                NameOr::Record(record) => self.contents(record),
            };
            let member = written.and_then(|written| self.member(side, written, creatures));
            is_present |= member.as_ref().is_none_or(|member| member.enters == 1);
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
        is_present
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
            effects: self.placed_effects(&written.effects),
            enters: self.count(written.enters).unwrap_or(1),
            unaware: self.flag(written.unaware).unwrap_or(false),
            hidden: self.flag(written.hidden).unwrap_or(false),
            initiative: None,
        };
        let maximum = creatures[creature?].typical_hp();
        if let Some(place) = written.hp.filter(|_| member.hp > Some(maximum)) {
            self.report(Problem::HpAboveMaximum(maximum), place);
        }
        Some(member)
    }
}
