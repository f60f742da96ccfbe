//! Those who are not heroes: the players get words for them, never numbers.

use std::collections::HashMap;

use super::present::Present;
use super::{ShownEffect, Witness, is_hero};
use crate::engine::{ActiveEffect, FighterId, Status};
use crate::text::{Lang, say};
use crate::view::Mark;

/// One creature, or several namesakes who look alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foes {
    /// Such as "Wolf 1–4, 7".
    pub name: String,
    pub count: usize,
    /// How they look, in a few words.
    pub state: String,
    /// `None` for a hazard, which cannot be hurt, and for those who act only from the next round.
    pub wounds: Option<Wounds>,
    pub effects: Vec<ShownEffect>,
    /// The turn is one of theirs.
    pub is_acting: bool,
}

/// How hurt a fighter looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wounds {
    Unhurt,
    /// More than three quarters of its hit points are left.
    Scratched,
    Wounded,
    /// A third of them, or less.
    BadlyHurt,
}

/// All that the players can tell one creature from another by, but for its number.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Looks<'a> {
    name: &'a str,
    wounds: Option<Wounds>,
    is_arriving: bool,
    is_ally: bool,
    effects: Vec<ShownEffect>,
}

impl Wounds {
    pub fn of(hp: u32, max_hp: u32) -> Self {
        let left = u64::from(hp);
        let full = u64::from(max_hp);
        if left >= full {
            Self::Unhurt
        } else if left * 4 > full * 3 {
            Self::Scratched
        } else if left * 3 > full {
            Self::Wounded
        } else {
            Self::BadlyHurt
        }
    }

    pub fn say(self, lang: Lang) -> String {
        let id = match self {
            Self::Unhurt => "players-unhurt",
            Self::Scratched => "players-scratched",
            Self::Wounded => "players-wounded",
            Self::BadlyHurt => "players-badly-hurt",
        };
        say!(lang, id)
    }
}

impl Looks<'_> {
    fn state(&self, lang: Lang) -> String {
        let words = [
            self.is_ally.then(|| say!(lang, "players-ally")),
            self.is_arriving.then(|| say!(lang, "players-arriving")),
            self.wounds.map(|wounds| wounds.say(lang)),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl<'a> Witness<'a> {
    /// Each group stands where its first member would.
    pub(super) fn foes(self, present: &Present) -> Vec<Foes> {
        let mut groups: HashMap<Looks<'_>, Vec<FighterId>> = HashMap::new();
        for (who, fighter) in self.fight.fighters().entries() {
            if self.is_foe(who) && fighter.is_in_fight() {
                groups.entry(self.looks(who)).or_default().push(who);
            }
        }
        let mut groups = Vec::from_iter(groups);
        groups.sort_by_key(|(_, members)| members[0]);
        let foes = |(looks, members): (Looks<'_>, Vec<FighterId>)| Foes {
            name: self.names.list(self.fight, &members),
            count: members.len(),
            state: looks.state(self.lang),
            wounds: looks.wounds,
            effects: looks.effects,
            is_acting: present.actor().is_some_and(|who| members.contains(&who)),
        };
        groups.into_iter().map(foes).collect()
    }

    fn looks(self, who: FighterId) -> Looks<'a> {
        let fight = self.fight;
        let fighter = fight.fighter(who);
        let is_arriving = fighter.status == Status::Waiting;
        let known = fighter.effects.iter().filter(|active| self.seen.knows_of(who, active.effect));
        let mut effects: Vec<_> = known.map(|active| self.shown_effect(active, None)).collect();
        effects.sort_unstable();
        effects.dedup();
        Looks {
            name: self.names.base(fight, who),
            wounds: (!fight.is_hazard(who) && !is_arriving)
                .then(|| Wounds::of(fighter.hp, fighter.max_hp)),
            is_arriving,
            is_ally: fight.is_player(who) && !fight.is_hazard(who),
            effects,
        }
    }

    pub(super) fn fallen_foes(self) -> usize {
        let fighters = self.fight.fighters().entries();
        fighters.filter(|(who, own)| self.is_foe(*who) && own.status == Status::Down).count()
    }

    fn is_foe(self, who: FighterId) -> bool {
        self.sees(who) && !is_hero(self.fight, who) && !self.fight.is_in_camp()
    }

    pub(super) fn shown_effect(self, active: &ActiveEffect, turns: Option<u32>) -> ShownEffect {
        let mark = Mark::of_effect(&self.fight.encounter().effects[active.effect]);
        ShownEffect { name: self.things().active_effect(active), turns, mark }
    }
}
