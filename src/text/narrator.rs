//! The names and short labels of the things in a fight.

use super::{Lang, say};
use crate::engine::{
    ActiveEffect, Check, Ending, Fight, FighterId, Giver, Source, UsableRef, WeaponId,
};
use crate::model::{DamageKindId, EffectId, SideId, StatId, TagId, UsableId, Weapon};

/// Speaks of one fight in one language.
#[derive(Clone, Copy)]
pub struct Narrator<'a> {
    pub lang: Lang,
    pub fight: &'a Fight,
}

impl<'a> Narrator<'a> {
    pub fn new(lang: Lang, fight: &'a Fight) -> Self {
        Self { lang, fight }
    }
}

pub fn fighter_name(fight: &Fight, who: FighterId) -> String {
    fight.spell(fight.fighter(who).name)
}

impl Narrator<'_> {
    pub fn fighter(self, who: FighterId) -> String {
        fighter_name(self.fight, who)
    }

    pub fn fighters(self, list: &[FighterId]) -> String {
        list.iter().map(|who| self.fighter(*who)).collect::<Vec<_>>().join(", ")
    }

    pub fn side(self, side: SideId) -> String {
        self.fight.encounter().sides[side].name.clone()
    }

    pub fn effect(self, effect: EffectId) -> String {
        self.lang.name_or(&self.fight.encounter().effects[effect].name, "name-exhaustion")
    }

    /// With its stacks, if it has several: `Bleeding ×3`.
    pub fn active_effect(self, active: &ActiveEffect) -> String {
        match active.stacks {
            0 | 1 => self.effect(active.effect),
            stacks => format!("{} ×{stacks}", self.effect(active.effect)),
        }
    }

    pub fn weapon(self, who: FighterId, weapon: WeaponId) -> String {
        self.weapon_name(self.fight.weapon(who, weapon))
    }

    pub(super) fn weapon_name(self, weapon: &Weapon) -> String {
        self.lang.name_or(&weapon.name, "name-strike")
    }

    pub fn stat(self, stat: StatId) -> String {
        self.fight.encounter().stats[stat].clone()
    }

    pub fn tag(self, tag: TagId) -> String {
        self.fight.encounter().tags[tag].clone()
    }

    pub fn damage_kind(self, kind: DamageKindId) -> String {
        self.fight.encounter().damage_kinds[kind].clone()
    }

    /// As the object of a verb: `a check of Will`.
    pub(super) fn check_name(self, stat: Option<StatId>) -> String {
        match stat {
            Some(stat) => say!(self.lang, "if-check-of", stat = self.stat(stat)),
            None => say!(self.lang, "if-check"),
        }
    }

    pub fn usable(self, usable: UsableId) -> String {
        self.fight.encounter().usables[usable].name.clone()
    }

    pub fn usable_ref(self, usable_ref: UsableRef) -> String {
        match usable_ref {
            UsableRef::Known(usable) => self.usable(usable),
            UsableRef::Improvised(kind, _) => {
                say!(self.lang, "name-improvised", kind = self.lang.kind(kind))
            }
        }
    }

    pub fn source(self, from: FighterId, source: Source) -> String {
        match source {
            Source::Weapon(weapon) | Source::Counter(weapon) => self.weapon(from, weapon),
            Source::Cast(usable_ref) => self.usable_ref(usable_ref),
            Source::Effect(effect) | Source::EffectEnd(effect) | Source::EffectBreak(effect) => {
                self.effect(effect)
            }
        }
    }

    pub fn giver(self, owner: FighterId, giver: Giver) -> String {
        match giver {
            Giver::Effect(effect) => self.effect(effect),
            Giver::Weapon(weapon) => self.weapon(owner, weapon),
            _ => self.fight.name_of(owner, giver).to_owned(),
        }
    }

    /// How long an effect has left, and in whose turns that is counted.
    pub fn effect_time(self, bearer: FighterId, active: &ActiveEffect) -> String {
        match (self.fight.remaining(active), active.foreign_clock(bearer)) {
            (Some(count @ 1..), Some(clock)) => {
                say!(self.lang, "time-left-on-clock", count = count, who = self.fighter(clock))
            }
            (left, _) => self.lang.time_left(left),
        }
    }

    /// The row of the check table that a check gave.
    pub fn row(self, check: Check) -> String {
        let row = self.fight.row_of(check);
        let default = match (row.power, row.face) {
            (0, None) => "row-failure",
            (0, Some(_)) => "row-fumble",
            (1..=100, _) => "row-success",
            _ => "row-critical",
        };
        self.lang.name_or(&row.name, default)
    }

    pub fn ending(self, ending: Ending) -> String {
        match ending {
            Ending::Won(side) => say!(self.lang, "log-won", side = self.side(side)),
            Ending::Draw => say!(self.lang, "log-draw"),
        }
    }
}

impl Lang {
    /// What the program itself defines has no name until a language gives it one.
    pub(super) fn name_or(self, name: &str, default: &str) -> String {
        if name.is_empty() { say!(self, default) } else { name.to_owned() }
    }
}

/// Picks the variant of a message that can be said either way.
pub(super) fn yes_or_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

/// A file's text, which may have several lines, as part of one.
pub(super) fn one_line(text: &str) -> String {
    text.replace('\n', " ")
}

/// For a phrase of ours that begins a sentence. A user's own names are left as they are written.
pub fn capitalized(phrase: &str) -> String {
    let mut rest = phrase.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}
