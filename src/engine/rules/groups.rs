//! Who is in a group.

use crate::engine::{Among, Borne, Fight, FighterId, Purpose, Scope, Status, Targets};
use crate::model::Group;

/// Where the picks of a `Random` come from.
pub(super) enum Picks<'a> {
    /// The faces that have been rolled so far, and are yet to be read.
    Rolled(&'a [u32]),
    /// Nothing is picked: everyone who could be is a member.
    Everyone,
}

impl Picks<'_> {
    /// The place that the next face names among this many; `None` if it has yet to be rolled.
    pub fn next(&mut self, count: usize) -> Option<usize> {
        let Self::Rolled(faces) = self else { return None };
        // A ruling may have made the group smaller since.
        faces.split_off_first().map(|face| (face.saturating_sub(1) as usize) % count)
    }

    /// One of these, for which nobody is asked unless there are several.
    pub fn one_of<T: Copy>(
        &mut self,
        all: Vec<T>,
        purpose: Purpose,
        among: fn(Vec<T>) -> Among,
    ) -> Result<Option<T>, Unpicked> {
        let place = if all.len() > 1 { self.next(all.len()) } else { Some(0) };
        match place {
            Some(place) => Ok(all.get(place).copied()),
            None => Err(Unpicked(purpose, among(all))),
        }
    }
}

/// Those among whom a die, or the user, has to pick before the rules can go on.
pub(super) struct Unpicked(pub Purpose, pub Among);

/// Which fighters a group is drawn from.
#[derive(Clone, Copy)]
struct Pool {
    status: Status,
    /// Counts as standing, though it has just fallen.
    fallen: Option<FighterId>,
    /// The one fighter who is being asked about, so that nobody else need be judged.
    only: Option<FighterId>,
}

const STANDING: Pool = Pool { status: Status::Standing, fallen: None, only: None };

impl Fight {
    pub(super) fn members(
        &self,
        group: &Group,
        scope: &Scope<'_>,
        picks: &mut Picks<'_>,
    ) -> Result<Targets, Unpicked> {
        self.members_in(STANDING, group, scope, picks)
    }

    /// Everyone who is in the group, or could be picked for it.
    pub fn candidates(&self, group: &Group, scope: &Scope<'_>) -> Targets {
        self.members(group, scope, &mut Picks::Everyone).unwrap_or_default()
    }

    pub(super) fn is_member(&self, who: FighterId, group: &Group, scope: &Scope<'_>) -> bool {
        self.is_drawn(who, STANDING, group, scope)
    }

    /// Whether a fighter who has just fallen was in the group.
    pub(super) fn was_member(&self, who: FighterId, group: &Group, scope: &Scope<'_>) -> bool {
        self.is_drawn(who, Pool { fallen: Some(who), ..STANDING }, group, scope)
    }

    fn is_drawn(&self, who: FighterId, pool: Pool, group: &Group, scope: &Scope<'_>) -> bool {
        let pool = Pool { only: Some(who), ..pool };
        let members = self.members_in(pool, group, scope, &mut Picks::Everyone);
        members.is_ok_and(|members| members.contains(&who))
    }

    fn members_in(
        &self,
        pool: Pool,
        group: &Group,
        scope: &Scope<'_>,
        picks: &mut Picks<'_>,
    ) -> Result<Targets, Unpicked> {
        let everyone = |is_ally: Option<bool>| -> Targets {
            let side = self.allegiance(scope.user);
            let all = 0..self.state.fighters.len();
            let asked = pool.only.map_or(all, |who| usize::from(who)..usize::from(who) + 1);
            let asked = asked.map(|who| (FighterId::from(who), self.fighter(who.into())));
            let fighters = asked.filter(|&(who, fighter)| {
                (fighter.status == pool.status || pool.fallen == Some(who))
                    && fighter.sheet.can_be_in_a_group(who == scope.user)
                    && is_ally.is_none_or(|wanted| wanted == (self.allegiance_of(fighter) == side))
            });
            fighters.map(|(who, _)| who).collect()
        };
        let mut inner = |group| self.members_in(pool, group, scope, picks);
        let aimed_at = |member| Scope { target: Some(member), ..*scope };
        Ok(match group {
            Group::One(who) => {
                let is_there = |who: &FighterId| {
                    [pool.status, Status::Down].contains(&self.fighter(*who).status)
                };
                self.fighter_meant(*who, scope).filter(is_there).into_iter().collect()
            }
            Group::AllAllies => everyone(Some(true)),
            Group::AllEnemies => everyone(Some(false)),
            Group::Everyone => everyone(None),
            Group::Linked => {
                let Borne { placer, placed_in, .. } = scope.borne;
                let is_linked = |who: &FighterId| {
                    let mut effects = self.fighter(*who).effects.iter();
                    *who != scope.user
                        && placer.is_some()
                        && effects.any(|it| (it.placed_by, it.placed_in) == (placer, placed_in))
                };
                everyone(None).into_iter().filter(is_linked).collect()
            }
            Group::Others(group) => {
                inner(group)?.into_iter().filter(|it| *it != scope.user).collect()
            }
            Group::Without(group, less) => {
                let (members, mut less) = (inner(group)?, inner(less)?);
                less.sort_unstable();
                members.into_iter().filter(|member| less.binary_search(member).is_err()).collect()
            }
            Group::Those(group, condition) => {
                let members = inner(group)?.into_iter();
                members.filter(|member| self.holds(condition, &aimed_at(*member))).collect()
            }
            Group::Least(among, formula, count) | Group::Most(among, formula, count) => {
                let sign = if matches!(group, Group::Least(..)) { 1 } else { -1 };
                let rank = |who| (sign * formula.value(0, &self.reader(&aimed_at(who))), who);
                let (mut members, count) = (inner(among)?, count.unwrap_or(1) as usize);
                match pool.only {
                    None => {
                        members.sort_by_cached_key(|member| rank(*member));
                        members.truncate(count);
                    }
                    // Most are soon outranked, which matters when a crowd has such an aura.
                    Some(_) => members.retain(|member| {
                        let own = rank(*member);
                        let outranks = |other: &FighterId| {
                            rank(*other) < own && self.is_drawn(*other, pool, among, scope)
                        };
                        self.fighters().ids().filter(outranks).take(count).count() < count
                    }),
                }
                members
            }
            Group::Random(group, count) => pick(inner(group)?, *count, Purpose::Pick, picks)?,
            Group::Chosen(group, count) => {
                let open = self.open_to_choice(inner(group)?, scope);
                pick(open, *count, Purpose::Choice, picks)?
            }
            Group::Fallen(group) => self.members_in(
                Pool { status: Status::Down, fallen: None, ..pool },
                group,
                scope,
                picks,
            )?,
        })
    }
}

fn pick(
    mut left: Targets,
    count: Option<u32>,
    purpose: Purpose,
    picks: &mut Picks<'_>,
) -> Result<Targets, Unpicked> {
    let count = count.unwrap_or(1) as usize;
    if left.len() <= count || matches!(picks, Picks::Everyone) {
        return Ok(left);
    }
    let mut picked = Targets::new();
    for _ in 0..count {
        match picks.next(left.len()) {
            Some(place) => picked.push(left.remove(place)),
            None => return Err(Unpicked(purpose, Among::Fighters(left))),
        }
    }
    picked.sort_unstable();
    Ok(picked)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Aim;
    use crate::testing::ambush;

    #[test]
    fn asking_about_one_fighter_agrees_with_listing_a_ranked_group() {
        let groups = [
            (r#"Least(Everyone, "target.hp")"#, &[2][..]),
            (r#"Least(AllEnemies, "target.hp", 2)"#, &[2, 3]),
            (r#"Most(Others(Everyone), "target.hp", 2)"#, &[1, 2]),
            (r#"Least(Most(Everyone, "target.hp", 3), "target.hp", 2)"#, &[2, 0]),
            (r#"Without(Everyone, Most(AllEnemies, "target.hp"))"#, &[0, 2, 3, 4]),
        ];
        for (group, expected) in groups {
            let file = format!(
                r#"creatures: [(name: "Me", hp: 30, abilities: [
                    (name: "It", kind: Magic, target: {group}, does: [Damage(1)])])]"#
            );
            let session = ambush("Me vs Ogre, Wolf, Wolf, Wolf").with(&file).start();
            let (fight, me) = (session.fight(), FighterId(0));
            let it = &fight.encounter().usables[fight.abilities(me).next().unwrap()];
            let Some(Aim::Group(group)) = &it.aim else { panic!("{it:?}") };
            let listed = fight.candidates(group, &Scope::of(me));
            assert_eq!(Vec::from_iter(listed.iter().map(|who| usize::from(*who))), expected);
            for who in fight.fighters().ids() {
                assert_eq!(fight.is_member(who, group, &Scope::of(me)), listed.contains(&who));
            }
        }
    }
}
