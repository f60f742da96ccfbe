//! Those who are not heroes: the players get words for them, never numbers.

use super::moment::Moment;
use super::{ShownEffect, Witness, is_hero};
use crate::engine::{ActiveEffect, Fighter, FighterId, Status};
use crate::text::{Lang, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foe {
    pub name: String,
    /// `None` for a hazard, which cannot be hurt.
    pub wounds: Option<Wounds>,
    pub effects: Vec<ShownEffect>,
    pub is_acting: bool,
    /// It has come, and acts from the next round.
    pub is_arriving: bool,
}

/// How hurt a fighter looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wounds {
    Unhurt,
    /// More than three quarters of its hit points are left.
    Scratched,
    Wounded,
    /// A third of them, or less.
    BadlyHurt,
}

impl Foe {
    /// How it looks, in a word or two.
    pub fn state(&self, lang: Lang) -> String {
        match self.wounds {
            _ if self.is_arriving => say!(lang, "players-arriving"),
            Some(wounds) => wounds.say(lang),
            None => String::new(),
        }
    }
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

impl Witness<'_> {
    pub(super) fn foes(self, moment: &Moment) -> Vec<Foe> {
        let foe = |(who, fighter): (FighterId, &Fighter)| {
            let seen = fighter.effects.iter().filter(|active| self.sees_effect(who, active.effect));
            Foe {
                name: self.name(who),
                wounds: (!self.fight.is_hazard(who))
                    .then(|| Wounds::of(fighter.hp, fighter.max_hp)),
                effects: seen.map(|active| self.shown_effect(active, None)).collect(),
                is_acting: moment.actor() == Some(who),
                is_arriving: fighter.status == Status::Waiting,
            }
        };
        let fighters = self.fight.fighters().entries();
        fighters.filter(|(who, own)| self.is_foe(*who) && own.is_in_fight()).map(foe).collect()
    }

    pub(super) fn fallen_foes(self) -> usize {
        let fighters = self.fight.fighters().entries();
        fighters.filter(|(who, own)| self.is_foe(*who) && own.status == Status::Down).count()
    }

    fn is_foe(self, who: FighterId) -> bool {
        self.sees(who) && !is_hero(self.fight, who) && !self.fight.is_in_camp()
    }

    pub(super) fn shown_effect(self, active: &ActiveEffect, turns: Option<u32>) -> ShownEffect {
        let is_harmful = self.fight.encounter().effects[active.effect].harmful;
        ShownEffect { name: self.things().active_effect(active), turns, is_harmful }
    }
}
