//! Events as the sentences of the log.

use std::cmp::Ordering;

use super::narrator::whole_name;
use super::numbers::d20_working;
use super::{Narrator, say};
use crate::engine::{Defence, Departure, EndReason, Event, Purpose, Timing};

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
                let text =
                    self.fight.encounter().reminders.by_index(place)?.text.replace('\n', " ");
                say!(lang, "log-reminder", text = text)
            }
            Event::Ambush => say!(lang, "log-ambush"),
            Event::InitiativeRolled { roll, .. } => {
                say!(lang, "log-initiative", who = name, roll = d20_working(roll))
            }
            Event::TieRolled { roll, .. } => {
                say!(lang, "log-tie", who = name, roll = d20_working(roll))
            }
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
                check = self.verdict_with_working(Purpose::Attack, check),
            ),
            Event::Used { who, usable_ref, timing, ref targets } => {
                let is_aimed = !targets.is_empty() && targets[..] != [who];
                let id = match (timing, is_aimed) {
                    (Timing::Drunk, _) => "log-drank",
                    (Timing::Action | Timing::Triggered, false) => "log-used",
                    (Timing::Action | Timing::Triggered, true) => "log-used-on",
                    (Timing::OutOfTurn, false) => "log-used-out-of-turn",
                    (Timing::OutOfTurn, true) => "log-used-out-of-turn-on",
                };
                let what = self.usable_ref(usable_ref);
                say!(lang, id, who = name, what = what, targets = self.fighters(targets))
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
                let what = super::capitalized(&self.usable_ref(usable_ref));
                let check = self.verdict_with_working(Purpose::Ability, check);
                say!(lang, "log-checked", what = what, check = check)
            }
            Event::Defended { defence, check, .. } => {
                let purpose = match defence {
                    Defence::Block => Purpose::Block,
                    Defence::Dodge => Purpose::Dodge,
                };
                let check = self.verdict_with_working(purpose, check);
                say!(lang, "log-defended", who = name, check = check)
            }
            Event::Warded { stopped: 100.., .. } => of("log-warded"),
            Event::Warded { stopped, .. } => {
                say!(lang, "log-warded-partly", who = name, percent = stopped)
            }
            Event::Damaged { who, cause, harm, before, after } => {
                self.damaged(who, cause, harm, before, after)
            }
            Event::Healed { who, cause, amount, stopped, before, after } => {
                self.healed(who, cause, amount, stopped, before, after)
            }
            Event::Fell(_) => of("log-fell"),
            Event::Rose(_) => of("log-rose"),
            Event::EffectPlaced { effect, actions: None, .. } => {
                of_effect("log-effect-placed-endless", effect)
            }
            Event::EffectPlaced { effect, actions, .. } => {
                let effect = self.effect(effect);
                let time = lang.duration(actions);
                say!(lang, "log-effect-placed", who = name, effect = effect, time = time)
            }
            Event::EffectKept { effect, .. } => of_effect("log-effect-kept", effect),
            Event::Immune { effect, .. } => of_effect("log-immune", effect),
            Event::EffectEnded { effect, why, .. } => match why {
                EndReason::Expired => of_effect("log-effect-expired", effect),
                EndReason::Cured => of_effect("log-effect-cured", effect),
                // TODO(words)
                EndReason::Spent
                | EndReason::Dispelled
                | EndReason::LastStand
                | EndReason::Untied => of_effect("log-effect-spent", effect),
            },
            Event::NothingToCure { effect, .. } => of_effect("log-nothing-to-cure", effect),
            Event::Ready { ability, .. } => {
                say!(lang, "log-ready", who = name, what = self.usable(ability))
            }
            Event::ItemsChanged { item, before, after, .. } => {
                let id = match after.cmp(&before) {
                    Ordering::Greater if before == 0 => "log-items-first",
                    Ordering::Greater => "log-items-gained",
                    Ordering::Equal => "log-items-same",
                    Ordering::Less => "log-items-lost",
                };
                let item = self.usable(item);
                let count = before.abs_diff(after);
                say!(lang, id, who = name, item = item, count = count, total = after)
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
            // TODO(words)
            Event::Triggered { .. }
            | Event::Said { .. }
            | Event::Checked { .. }
            | Event::ChanceRolled { .. }
            | Event::Decided { .. }
            | Event::Stacked { .. }
            | Event::PaidHp { .. }
            | Event::Redirected { .. }
            | Event::HitPointsRolled { .. }
            | Event::GoalReached { .. }
            | Event::DiceRolled { .. }
            | Event::Corrected { .. }
            | Event::HitPointsSet { .. }
            | Event::Reloaded { .. }
            | Event::HealingPrevented(_)
            | Event::Rested(_)
            | Event::Stalemate => format!("{event:?}"),
        })
    }

    /// What the GM brought about, marked as such where the dice or the rules could have done it too.
    pub fn ruling(self, event: &Event) -> Option<String> {
        let text = self.event(event)?;
        let speaks_for_itself = matches!(
            event,
            Event::Note(_)
                | Event::ItemsChanged { .. }
                | Event::Renamed { .. }
                | Event::Hidden { .. }
                | Event::Fell(_)
                | Event::Rose(_)
        );
        Some(if speaks_for_itself { text } else { say!(self.lang, "log-ruling", text = text) })
    }
}
