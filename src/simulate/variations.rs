//! What would change the verdict: a few enemies more, or fewer.

use std::cmp::Reverse;

use super::{Danger, Plan, Progress, estimate};
use crate::engine::{
    Departure, Event, Fight, FighterId, Joiners, Named, Newcomers, Ruling, Status,
};
use crate::model::{CreatureId, Encounter, MAX_FIGHTERS};

/// The numbers of enemies to try adding or taking away, until the verdict changes.
const STEPS: [u32; 5] = [1, 2, 3, 5, 8];
/// With fewer fights than this, luck would decide.
const FEWEST_FIGHTS: u64 = 200;
const MOST_FIGHTS: u64 = 2_000;

/// A different number of one creature among the players' enemies, and the verdict with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variation {
    pub creature: CreatureId,
    /// How many more; below 0 for fewer.
    pub more: i32,
    /// Set if that leaves none.
    pub is_all: bool,
    /// The present one, if the largest change that was tried makes no difference.
    pub danger: Danger,
}

/// The least that makes a fight of this `danger` harder, and the least that makes it easier. A
/// cancelled search returns what it has found. `muster` lines up an encounter as `start` was.
pub fn variations(
    start: &Fight,
    danger: Danger,
    plan: &Plan,
    progress: &Progress,
    muster: impl Fn(Encounter) -> Option<Fight>,
) -> Vec<Variation> {
    let plan = Plan { fights: (plan.fights / 4).min(MOST_FIGHTS), ..*plan };
    let kinds = enemies_by_creature(start);
    let Some(commonest) = kinds.first().filter(|_| plan.fights >= FEWEST_FIGHTS) else {
        return Vec::new();
    };
    let trial = |enemies: &[FighterId], more: i32| {
        let fight = if has_begun(start) {
            varied_by_ruling(start, enemies, more)?
        } else {
            muster(varied_encounter(start, enemies, more)?)?
        };
        let danger = estimate(&fight, &plan, progress).ok()?.danger(&fight)?;
        let creature = start.fighter(enemies[0]).creature;
        let is_all = more == -(enemies.len() as i32);
        (!progress.is_cancelled()).then_some(Variation { creature, more, is_all, danger })
    };

    let harder = (danger < Danger::Deadly).then(|| {
        let trials = STEPS.into_iter().map_while(|more| trial(commonest, more as i32));
        first_or_last(trials, danger, |found| found > danger)
    });
    let easier = (danger > Danger::Easy).then(|| {
        // Somebody has to be left to fight.
        let most = commonest.len() as u32 - u32::from(kinds.len() == 1);
        let steps = STEPS.into_iter().filter(|fewer| *fewer < most).chain([most]);
        let fewer = steps.filter(|fewer| *fewer > 0).map(|fewer| (commonest, -(fewer as i32)));
        let strongest = kinds.iter().skip(1).max_by_key(|kind| start.fighter(kind[0]).max_hp);
        let changes = fewer.chain(strongest.map(|kind| (kind, -1)));
        let trials = changes.map_while(|(enemies, more)| trial(enemies, more));
        first_or_last(trials, danger, |found| found < danger)
    });
    [harder, easier].into_iter().flatten().flatten().collect()
}

/// The first that changes the verdict as wanted, or else the last that leaves it as it is.
fn first_or_last(
    trials: impl Iterator<Item = Variation>,
    present: Danger,
    is_wanted: impl Fn(Danger) -> bool,
) -> Option<Variation> {
    let mut unchanged = None;
    for trial in trials {
        if is_wanted(trial.danger) {
            return Some(trial);
        }
        if trial.danger == present {
            unchanged = Some(trial);
        }
    }
    unchanged
}

/// Those who are in the fight now, the most numerous creature first, and of equals the weakest.
fn enemies_by_creature(start: &Fight) -> Vec<Vec<FighterId>> {
    let is_enemy = |who: &FighterId| {
        let fighter = start.fighter(*who);
        let has_part =
            fighter.is_in_fight() || (fighter.status == Status::Absent && !has_begun(start));
        has_part && !start.is_player(*who) && !start.is_hazard(*who) && fighter.owner().is_none()
    };
    let creature = |who: &FighterId| start.fighter(*who).creature;
    let mut enemies: Vec<_> = start.fighters().ids().filter(is_enemy).collect();
    enemies.sort_by_key(creature);
    let kinds = enemies.chunk_by(|one, other| creature(one) == creature(other));
    let mut kinds: Vec<_> = kinds.map(<[_]>::to_vec).collect();
    kinds.sort_by_key(|kind| (Reverse(kind.len()), start.fighter(kind[0]).max_hp));
    kinds
}

fn has_begun(fight: &Fight) -> bool {
    fight.round() > 0
}

/// The last of `enemies`, if `more` is below 0.
fn removed(enemies: &[FighterId], more: i32) -> &[FighterId] {
    &enemies[enemies.len() - more.min(0).unsigned_abs() as usize..]
}

/// With more like the first of `enemies`, who enter next round; or with some of them gone.
fn varied_by_ruling(start: &Fight, enemies: &[FighterId], more: i32) -> Option<Fight> {
    let model = start.fighter(enemies[0]);
    let ruling = if more > 0 {
        let newcomers = Newcomers::new(Named::Known(model.creature), more.unsigned_abs());
        Ruling::Join { joiners: Joiners::Creatures(newcomers), side: Some(model.side) }
    } else {
        Ruling::Leave(removed(enemies, more).into(), Departure::Ruling)
    };
    let mut fight = start.clone();
    fight.apply(&ruling.into(), &mut Vec::<Event>::new()).ok().map(|()| fight)
}

/// As if the counts in the file were changed.
fn varied_encounter(start: &Fight, enemies: &[FighterId], more: i32) -> Option<Encounter> {
    let model = start.fighter(enemies[0]);
    let mut encounter = start.encounter().clone();
    let added = more.max(0).unsigned_abs();
    let with_helpers = encounter.creatures[model.creature].helpers.len() + 1;
    if start.fighters().len() + added as usize * with_helpers > MAX_FIGHTERS {
        return None;
    }
    encounter.members[model.member? as usize].count += added;
    for who in removed(enemies, more) {
        encounter.members[start.fighter(*who).member? as usize].count -= 1;
    }
    Some(encounter)
}
