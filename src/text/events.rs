//! Events as the sentences of the log.

use std::cmp::Ordering;

use super::narrator::whole_name;
use super::{Narrator, say};
use crate::engine::{
    Amount, Cause, Check, D20, Defence, Departure, EndReason, Event, FighterId, Harm, Timing,
};

impl Narrator<'_> {
    /// `None` for what the screen shows well enough without a line in the log.
    pub fn event(self, event: &Event) -> Option<String> {
        let lang = self.lang;
        let name = event.named().first().map(|who| self.fighter(*who)).unwrap_or_default();
        let of = |id| say!(lang, id, who = &name);
        let of_effect = |id, effect| say!(lang, id, who = &name, effect = self.effect(effect));
        Some(match *event {
            Event::TurnBegan(_) => return None,
            Event::RoundBegan(round) => say!(lang, "log-round", round = round),
            Event::Reminder(place) => {
                let text = self.fight.encounter().reminders[place as usize].text.replace('\n', " ");
                say!(lang, "log-reminder", text = text)
            }
            Event::Ambush => say!(lang, "log-ambush"),
            Event::InitiativeRolled { roll, .. } => {
                say!(lang, "log-initiative", who = name, roll = d20(roll))
            }
            Event::TieRolled { roll, .. } => say!(lang, "log-tie", who = name, roll = d20(roll)),
            Event::Joined { enters, .. } => say!(lang, "log-joined", who = name, round = enters),
            Event::Entered(_) => of("log-entered"),
            Event::ActionLost(_) => of("log-action-lost"),
            Event::Interacted { ref text, .. } if text.is_empty() => of("log-interacted"),
            Event::Interacted { ref text, .. } => {
                say!(lang, "log-interacted-how", who = name, text = text)
            }
            Event::Attacked { who, target, weapon, counter, check } => say!(
                lang,
                if counter { "log-countered" } else { "log-attacked" },
                who = name,
                target = self.fighter(target),
                weapon = self.weapon(who, weapon),
                check = self.check(check),
            ),
            Event::Used { usable_ref, timing, ref targets, .. } => {
                let id = match timing {
                    Timing::Drunk => "log-drank",
                    Timing::Action => "log-used",
                    Timing::OutOfTurn => "log-used-out-of-turn",
                };
                let arrow = if targets.is_empty() { "" } else { " → " };
                let what =
                    format!("{}{arrow}{}", self.usable_ref(usable_ref), self.fighters(targets));
                say!(lang, id, who = name, what = what)
            }
            Event::Paid { item, count, left, .. } => {
                say!(
                    lang,
                    "log-paid",
                    who = name,
                    item = self.usable(item),
                    count = count,
                    left = left
                )
            }
            Event::CastChecked { usable_ref, check, .. } => {
                say!(
                    lang,
                    "log-checked",
                    what = self.usable_ref(usable_ref),
                    check = self.check(check)
                )
            }
            Event::Defended { defence, check, .. } => {
                let id = if defence == Defence::Block { "log-blocked" } else { "log-dodged" };
                say!(lang, id, who = name, check = self.check(check))
            }
            Event::Warded { stopped, .. } => {
                say!(lang, "log-warded", who = name, percent = stopped)
            }
            Event::Damaged { cause, harm, before, after, .. } => {
                let kind = harm.kind.map(|kind| self.fight.encounter().damage_kinds[kind].clone());
                let (by, sum) = (self.aside(cause, kind), self.harm(harm));
                say!(
                    lang,
                    "log-damaged",
                    who = name,
                    by = by,
                    sum = sum,
                    before = before,
                    after = after
                )
            }
            Event::Healed { cause, amount, stopped, before, after, .. } => {
                let (by, sum) = (self.aside(cause, None), self.partly_stopped(amount, stopped));
                say!(
                    lang,
                    "log-healed",
                    who = name,
                    by = by,
                    sum = sum,
                    before = before,
                    after = after
                )
            }
            Event::Fell(_) => of("log-fell"),
            Event::Rose(_) => of("log-rose"),
            Event::EffectPlaced { effect, actions, .. } => {
                let (effect, time) = (self.effect(effect), lang.duration(actions));
                say!(lang, "log-effect-placed", who = name, effect = effect, time = time)
            }
            Event::EffectKept { effect, .. } => of_effect("log-effect-kept", effect),
            Event::Immune { effect, .. } => of_effect("log-immune", effect),
            Event::EffectEnded { effect, why, .. } => match why {
                EndReason::Expired => of_effect("log-effect-expired", effect),
                EndReason::Cured => of_effect("log-effect-cured", effect),
                EndReason::Spent => of_effect("log-effect-spent", effect),
            },
            Event::NothingToCure { effect, .. } => of_effect("log-nothing-to-cure", effect),
            Event::Ready { ability, .. } => {
                say!(lang, "log-ready", who = name, what = self.usable(ability))
            }
            Event::ItemsChanged { item, before, after, .. } => {
                let item = self.usable(item);
                say!(lang, "log-items", who = name, item = item, before = before, after = after)
            }
            Event::Summoned { owner, .. } => {
                say!(lang, "log-summoned", who = name, owner = self.fighter(owner))
            }
            Event::NoRoom => say!(lang, "log-no-room"),
            Event::Left { why: Departure::Ruling, .. } => of("log-left"),
            Event::Left { why: Departure::TimeUp, .. } => of("log-time-up"),
            Event::Left { why: Departure::OwnerGone, .. } => of("log-owner-gone"),
            Event::ChangedSide { side, .. } => {
                say!(lang, "log-changed-side", who = name, side = self.side(side))
            }
            Event::Renamed { from, to, .. } => {
                let [from, to] = [from, to].map(|name| whole_name(self.fight, name));
                say!(lang, "log-renamed", from = from, to = to)
            }
            Event::Hidden { hidden: true, .. } => of("log-hidden"),
            Event::Hidden { hidden: false, .. } => of("log-shown"),
            Event::Note(ref text) => say!(lang, "log-note", text = text),
            Event::Skipped(_) => of("log-skipped"),
            Event::Delayed(_) => of("log-delayed"),
            Event::Moved { place, .. } => say!(lang, "log-moved", who = name, place = place),
            Event::InitiativeCalled => say!(lang, "log-initiative-called"),
            Event::Interrupted(_) => of("log-interrupted"),
            Event::Forced => say!(lang, "log-forced"),
            Event::Ended(ending) => self.ending(ending),
            Event::Reopened => say!(lang, "log-reopened"),
        })
    }

    /// Damage or healing with no figures, for the players to read of the GM's creatures.
    pub fn wound_without_figures(self, who: FighterId, cause: Cause, change: Ordering) -> String {
        let id = match change {
            Ordering::Less => "log-damaged-unmeasured",
            Ordering::Equal => "log-unharmed",
            Ordering::Greater => "log-healed-unmeasured",
        };
        say!(self.lang, id, who = self.fighter(who), by = self.aside(cause, None))
    }

    /// Such as `13+2 = 15, success`.
    pub fn check(self, check: Check) -> String {
        let power = match check.power {
            0 | 100 => String::new(),
            power => format!(" {}", times(power)),
        };
        let roll = check.roll.map(|roll| format!("{}, ", d20(roll))).unwrap_or_default();
        format!("{roll}{}{power}", self.row(check.row))
    }

    /// The effect and the kind of damage, in brackets, if there are any.
    fn aside(self, cause: Cause, kind: Option<String>) -> String {
        let effect = match cause {
            Cause::Effect { effect, .. } => Some(self.effect(effect)),
            Cause::Fighter(_) | Cause::Ruling => None,
        };
        let parts: Vec<_> = effect.into_iter().chain(kind).collect();
        if parts.is_empty() { String::new() } else { format!(" ({})", parts.join(", ")) }
    }

    fn partly_stopped(self, amount: Amount, stopped: u8) -> String {
        match stopped {
            0 => sum(amount),
            _ => say!(
                self.lang,
                "sum-stopped",
                sum = sum(amount),
                percent = stopped,
                left = amount.past(stopped)
            ),
        }
    }

    fn harm(self, harm: Harm) -> String {
        let (lang, dealt) = (self.lang, harm.dealt());
        let mut sum = self.partly_stopped(harm.amount, harm.stopped);
        if harm.armor != 0 {
            let left = Harm { resists: 0, ..harm }.dealt();
            sum = say!(lang, "sum-armor", sum = sum, armor = harm.armor, left = left);
        }
        if harm.resists != 0 {
            let id = if harm.resists > 0 { "sum-resists" } else { "sum-weakness" };
            sum = say!(lang, id, sum = sum, percent = harm.resists.unsigned_abs(), left = dealt);
        }
        if harm.absorbed > 0 {
            let left = dealt.saturating_sub(harm.absorbed);
            sum = say!(lang, "sum-absorbed", sum = sum, absorbed = harm.absorbed, left = left);
        }
        sum
    }
}

fn d20(roll: D20) -> String {
    match roll.bonus == 0 || roll.announced {
        true => roll.total().to_string(),
        false => format!("{}{:+} = {}", roll.face, roll.bonus, roll.total()),
    }
}

/// Such as `5+2 ×2 = 14`.
fn sum(amount: Amount) -> String {
    let base = match (amount.shown, amount.flat) {
        (None, flat) => flat.to_string(),
        (Some(shown), 0) => shown.to_string(),
        (Some(shown), flat) => format!("{shown}{flat:+}"),
    };
    let value = amount.value().to_string();
    match amount.power {
        100 if base == value => value,
        100 => format!("{base} = {value}"),
        power => format!("{base} {} = {value}", times(power)),
    }
}

/// Such as `×2` or `×0.5`.
pub fn times(power: u32) -> String {
    format!("×{}", f64::from(power) / 100.0)
}
