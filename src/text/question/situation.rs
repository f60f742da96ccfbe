//! What is happening, said before the request.

use crate::engine::{FighterId, Input, Purpose, Refusal, Source, UsableRef};
use crate::model::{Condition, Outcome};
use crate::text::{Detail, Narrator, say};

impl Narrator<'_> {
    /// What a roll is made with, and at whom.
    pub(super) fn occasion(self, who: FighterId, purpose: Purpose) -> Option<String> {
        let fight = self.fight;
        match purpose {
            Purpose::Initiative | Purpose::HitPoints => None,
            Purpose::Tie => Some(say!(self.lang, "ask-tie", names = self.fighters(&fight.tied()))),
            Purpose::Block | Purpose::Dodge => self.open_hit(),
            Purpose::Attack | Purpose::Counter => {
                let (target, weapon) = fight.open_attack()?;
                let id = match purpose {
                    Purpose::Counter => "ask-counters",
                    _ if fight.is_second_attack() => "ask-attacks-again",
                    _ => "ask-attacks",
                };
                Some(self.doing(id, who, self.weapon(who, weapon), &[target]))
            }
            Purpose::Ability => {
                let usable_ref = fight.open_usable()?;
                let is_chosen = fight.usable(usable_ref).has_chosen_target();
                let targets = fight.open_targets();
                Some(self.using(who, usable_ref, if is_chosen { &targets } else { &[] }))
            }
            Purpose::Pick | Purpose::Choice if fight.landing_blow().is_none() => {
                Some(self.using(who, fight.open_usable()?, &[]))
            }
            Purpose::Pick
            | Purpose::Choice
            | Purpose::Damage
            | Purpose::Healing
            | Purpose::Amount
            | Purpose::Chance => self.what_is_running(),
            Purpose::Check => {
                let stakes = self.stakes(who).map(|stakes| format!(" {stakes}"));
                Some(self.what_is_running()? + &stakes.unwrap_or_default())
            }
        }
    }

    /// What failing the open check costs or, where it costs nothing, what passing it brings.
    fn stakes(self, who: FighterId) -> Option<String> {
        let blow = self.fight.landing_blow()?;
        let Outcome::If { condition, then, otherwise } = self.fight.open_outcome()? else {
            return None;
        };
        let check = self.fight.open_condition()?;
        let holds_on_failure = match check {
            Condition::Beats(..) => who != blow.from,
            check => matches!(check, Condition::Fails(..)),
        };
        let [failed, passed] = match holds_on_failure != is_denied(check, condition)? {
            true => [then, otherwise],
            false => [otherwise, then],
        };
        let told = |id, outcomes: &[Outcome]| {
            let does = Some(self.branch(blow, outcomes)).filter(|does| !does.is_empty())?;
            Some(say!(self.lang, id, does = does))
        };
        told("ask-on-failure", failed).or_else(|| told("ask-on-success", passed))
    }

    /// The list of outcomes that waits for the table, or the trigger whose condition does. `None`
    /// for a check that the GM has called for.
    pub(super) fn what_is_running(self) -> Option<String> {
        if let Some(ability) = self.fight.open_trigger() {
            let ends = self.fight.encounter().usables[ability].ends();
            let id = if ends { "ask-may-end" } else { "ask-may-fire" };
            return Some(say!(self.lang, id, what = self.usable(ability)));
        }
        let blow = self.fight.landing_blow()?;
        let id = match blow.source {
            _ if self.fight.is_open_delayed() => "ask-goes-off",
            Source::Cast(usable_ref) => {
                return Some(self.using(blow.from, usable_ref, &[blow.target]));
            }
            Source::Effect(_) => "ask-effect-acts",
            Source::EffectEnd(_) => "ask-effect-ends",
            Source::EffectBreak(_) => "ask-effect-breaks",
            Source::Weapon(_) | Source::Counter(_) if blow.target == blow.from => "ask-uses",
            Source::Weapon(_) => "ask-lands",
            Source::Counter(_) => "ask-counter-lands",
        };
        Some(self.doing(id, blow.from, self.source(blow.from, blow.source), &[blow.target]))
    }

    fn using(self, who: FighterId, usable_ref: UsableRef, targets: &[FighterId]) -> String {
        let what = self.usable_ref(usable_ref);
        let is_aimed = !targets.is_empty() && targets != [who];
        let Some(trigger) = self.fight.open_moment() else {
            return self.doing(
                if is_aimed { "ask-uses-on" } else { "ask-uses" },
                who,
                what,
                targets,
            );
        };
        let id = if is_aimed { "log-triggered-on" } else { "log-triggered" };
        let when = self.trigger(self.fight.open_subject().unwrap_or(who), trigger, Detail::Full);
        say!(self.lang, id, what = what, when = when, target = self.fighters(targets))
    }

    fn doing(self, id: &str, who: FighterId, what: String, targets: &[FighterId]) -> String {
        say!(self.lang, id, who = self.fighter(who), what = what, target = self.fighters(targets))
    }

    /// The hit that is being answered, and what it will do unless it is stopped.
    pub(super) fn open_hit(self) -> Option<String> {
        let threat = self.fight.threat()?;
        let blow = threat.blow;
        let id = match self.fight.check(&Input::Block) {
            Err(Refusal::AlreadyTried) => "ask-hit-past-block",
            _ if blow.power > 100 => "ask-hit-critical",
            _ => "ask-hit",
        };
        let (who, from) = (self.fighter(blow.target), self.fighter(blow.from));
        let (what, does) = (self.source(blow.from, blow.source), self.threat(&threat));
        let hit = say!(self.lang, id, who = who, from = from, what = what, does = does);
        Some(match self.beyond_threat(&threat) {
            more if more.is_empty() => hit,
            more => say!(self.lang, "ask-hit-and-more", hit = hit, more = more),
        })
    }
}

/// Whether `leaf` stands under an odd number of `Not`s in `whole`; `None` if it is not in it.
fn is_denied(leaf: &Condition, whole: &Condition) -> Option<bool> {
    match whole {
        Condition::Not(inner) => is_denied(leaf, inner).map(|is_denied| !is_denied),
        Condition::Any(parts) | Condition::All(parts) => {
            parts.iter().find_map(|part| is_denied(leaf, part))
        }
        _ => std::ptr::eq(leaf, whole).then_some(false),
    }
}
