//! Events as the sentences of the log.

use std::cmp::Ordering;

use super::narrator::{one_line, yes_or_no};
use super::numbers::d20_working;
use super::{Narrator, capitalized, say};
use crate::engine::{Defence, Departure, EndReason, Event, FighterId, Purpose, Timing, UsableRef};
use crate::model::{Bonus, Correction, HelperKind};

impl Narrator<'_> {
    /// `None` for what the screen shows well enough without a line in the log.
    pub fn event(self, event: &Event) -> Option<String> {
        let lang = self.lang;
        let name = event.named().first().map(|who| self.fighter(*who)).unwrap_or_default();
        let of = |id| say!(lang, id, who = &name);
        let of_effect = |id, effect| say!(lang, id, who = &name, effect = self.effect(effect));
        let of_usable = |id, usable| say!(lang, id, who = &name, what = self.usable(usable));
        Some(match *event {
            Event::TurnBegan(_) => return None,
            Event::RoundBegan(round) => say!(lang, "log-round", round = round),
            Event::Reminder(place) => {
                let text = one_line(&self.fight.encounter().reminders.by_index(place)?.text);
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
            Event::ExtraTurn(_) => of("log-extra-turn"),
            Event::ActionOwed(_) => of("log-action-owed"),
            Event::ActionForbidden { by: (owner, giver), .. } => {
                say!(lang, "log-action-forbidden", who = name, what = self.giver(owner, giver))
            }
            Event::Influenced { on, ref by, .. } => {
                let by: Vec<_> = by.iter().map(|it| self.influence(*it)).collect();
                say!(lang, "log-influenced", who = name, on = lang.bonus(on), by = by.join(", "))
            }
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
                let may_answer = self.fight.usable(usable_ref).out_of_turn;
                self.used(who, usable_ref, timing, targets, may_answer)
            }
            Event::Paid { item, count, left, .. } => {
                let item = self.usable(item);
                say!(lang, "log-paid", who = name, item = item, count = count, left = left)
            }
            Event::CastChecked { usable_ref, check, .. } => {
                let what = self.usable_ref(usable_ref);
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
                EndReason::Hastened => of_effect("log-effect-hastened", effect),
                EndReason::Expired => of_effect("log-effect-expired", effect),
                EndReason::Cured => of_effect("log-effect-cured", effect),
                EndReason::Spent => of_effect("log-effect-spent", effect),
                EndReason::Dispelled => of_effect("log-effect-dispelled", effect),
                EndReason::LastStand => of_effect("log-effect-last-stand", effect),
                EndReason::Broken => of_effect("log-effect-broken", effect),
                EndReason::Moved => of_effect("log-effect-moved", effect),
                EndReason::Untied => of_effect("log-effect-untied", effect),
            },
            Event::NothingToCure { effect, .. } => of_effect("log-nothing-to-cure", effect),
            Event::Ready { ability, .. } => of_usable("log-ready", ability),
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
            Event::Summoned { who, owner } => {
                let is_spawn =
                    self.fight.fighter(who).bond.is_some_and(|it| it.kind == HelperKind::Spawn);
                let id = if is_spawn { "log-spawned" } else { "log-summoned" };
                say!(lang, id, who = name, owner = self.fighter(owner))
            }
            Event::NoRoom => say!(lang, "log-no-room"),
            Event::Left { why: Departure::Ruling, .. } => of("log-left"),
            Event::Left { why: Departure::TimeUp, .. } => of("log-time-up"),
            Event::Left { why: Departure::OwnerGone, .. } => of("log-owner-gone"),
            Event::Left { why: Departure::Fled, .. } => of("log-fled"),
            Event::Left { why: Departure::Surrendered, .. } => of("log-surrendered"),
            Event::ChangedSide { side, .. } => {
                say!(lang, "log-changed-side", who = name, side = self.side(side))
            }
            Event::Renamed { from, to, .. } => {
                let [from, to] = [from, to].map(|name| self.fight.spell(name));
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
            Event::MadeCamp => say!(lang, "camp-made"),
            Event::Triggered { who, ability, on, other, subject } => {
                let is_aimed = self.fight.encounter().usables[ability].has_chosen_target();
                let target = other.filter(|_| is_aimed);
                let id = if target.is_some() { "log-triggered-on" } else { "log-triggered" };
                let what = self.usable(ability);
                let when = match subject {
                    Some(subject) => self.trigger(subject, on, super::Detail::Full),
                    None => self.why_fired(who, ability, on),
                };
                say!(lang, id, what = what, when = when, target = self.fighters(target.as_slice()))
            }
            Event::Said { ref text, .. } => one_line(text),
            Event::Checked { stat, check, .. } => {
                let is = yes_or_no(check.power > 0);
                let working = self.check_working(check);
                let check = self.check_name(stat);
                say!(lang, "log-passes", is = is, who = name, check = check, working = working)
            }
            Event::ChanceRolled { percent, shown, holds, .. } => {
                let is = yes_or_no(holds);
                let shown = shown.map(|shown| format!(" ({shown})")).unwrap_or_default();
                say!(lang, "log-chance", is = is, who = name, percent = percent, shown = shown)
            }
            Event::Decided { about, ref question, yes, .. } => {
                let question = match about {
                    Some(other) => format!("{} ({})", one_line(question), self.fighter(other)),
                    None => one_line(question),
                };
                say!(lang, "log-decided", is = yes_or_no(yes), question = question)
            }
            Event::Stacked { effect, stacks, .. } => {
                say!(lang, "log-stacked", who = name, effect = self.effect(effect), count = stacks)
            }
            Event::PaidHp { before, after, .. } => {
                let count = before.saturating_sub(after);
                say!(lang, "log-paid-hp", who = name, count = count, before = before, after = after)
            }
            Event::HealingPrevented(_) => of("log-healing-prevented"),
            Event::Redirected { from, .. } => {
                say!(lang, "log-redirected", who = name, from = self.fighter(from))
            }
            Event::HitPointsRolled { max_hp, .. } => {
                say!(lang, "log-hp-rolled", who = name, count = max_hp)
            }
            Event::GoalReached { side, ref goal } => {
                say!(lang, "log-goal", side = self.side(side), goal = self.goal(goal))
            }
            Event::Stalemate => say!(lang, "log-stalemate"),
            Event::DiceRolled { shown, formula: Some(ref formula), .. } => {
                let value = formula.value(shown, &|_| 0);
                let sum = say!(lang, "sum-by-formula", shown = shown, value = value);
                say!(lang, "log-dice-rolled", dice = lang.formula(formula), sum = sum)
            }
            Event::DiceRolled { ref dice, shown, formula: None } => {
                // Unlike damage, a free roll may come to less than 0.
                let sum = match dice.flat() {
                    _ if dice.is_number() => dice.flat().to_string(),
                    0 => shown.to_string(),
                    flat => format!("{shown}{flat:+} = {}", shown.saturating_add(flat)),
                };
                say!(lang, "log-dice-rolled", dice = lang.dice(dice), sum = sum)
            }
            Event::Corrected { who, ref correction } => self.correction(who, correction),
            Event::HitPointsSet { before, max_before, hp, max_hp, .. } => {
                let before = format!("{before}/{max_before}");
                say!(
                    lang,
                    "log-hp-set",
                    who = name,
                    before = before,
                    after = format!("{hp}/{max_hp}")
                )
            }
            Event::Changed { who, moment, from, to } => self.changed(who, moment, from, to),
            Event::Cancelled { effect: Some(effect), .. } => {
                say!(lang, "log-cancelled-effect", who = name, effect = self.effect(effect))
            }
            Event::Cancelled { who, moment, .. } => self.cancelled(who, moment),
            Event::Rerolled { was, .. } => {
                say!(lang, "log-rerolled", who = name, working = self.check_working(was))
            }
            Event::Picked { picked, .. } => say!(lang, "log-picked", picked = self.fighter(picked)),
            Event::Chose { ref label, .. } => say!(lang, "log-chose", who = name, label = label),
            Event::ActionsGained { count, .. } => {
                say!(lang, "log-actions-gained", who = name, count = count)
            }
            Event::TableRolled { number, .. } => {
                say!(lang, "log-table-rolled", who = name, number = number)
            }
            Event::Contested { stat, roll, has_won, .. } => {
                let check = self.check_name(stat);
                let id = match has_won {
                    None => "log-contested",
                    Some(true) => "log-contest-won",
                    Some(false) => "log-contest-lost",
                };
                say!(lang, id, who = name, check = check, roll = d20_working(roll))
            }
            Event::Slain { before, .. } => say!(lang, "log-slain", who = name, before = before),
            Event::Scheduled { who, target, source, turns } => {
                let (what, target) = (self.source(who, source), self.fighter(target));
                say!(lang, "log-scheduled", who = name, what = what, target = target, count = turns)
            }
            Event::CameDue { who, source } => {
                say!(lang, "log-came-due", who = name, what = self.source(who, source))
            }
            Event::WindingUp { ability, actions, .. } => {
                say!(
                    lang,
                    "log-winding-up",
                    who = name,
                    what = self.usable(ability),
                    count = actions
                )
            }
            Event::Released { ability, .. } => of_usable("log-released", ability),
            Event::WindupBroken { ability, .. } => of_usable("log-windup-broken", ability),
            Event::EffectRetimed { effect, actions, .. } => {
                let (effect, time) = (self.effect(effect), lang.time_left(Some(actions)));
                say!(lang, "log-effect-retimed", who = name, effect = effect, time = time)
            }
            Event::Locked { ability, turns, .. } => {
                let (what, time) = (self.usable(ability), lang.duration(Some(turns)));
                say!(lang, "log-locked", who = name, what = what, time = time)
            }
            Event::StatChanged { stat, before, after, .. } => {
                let stat = self.stat(stat);
                say!(
                    lang,
                    "log-stat-changed",
                    who = name,
                    stat = stat,
                    before = before,
                    after = after
                )
            }
            Event::InitiativeChanged { before, after, .. } => {
                say!(lang, "log-initiative-changed", who = name, before = before, after = after)
            }
            Event::Overrun(running) => capitalized(&self.endless(running)) + ".",
            Event::Rested(_) => of("log-rested"),
            Event::Reloaded { ref changed } if changed.is_empty() => {
                say!(lang, "log-reloaded-same")
            }
            Event::Reloaded { ref changed } => {
                say!(lang, "log-reloaded", names = changed.join(", "))
            }
        })
    }

    /// The GM's `as … use` is out of turn too, and need not answer anything.
    fn used(
        self,
        who: FighterId,
        usable_ref: UsableRef,
        timing: Timing,
        targets: &[FighterId],
        may_answer: bool,
    ) -> String {
        let is_aimed = !targets.is_empty() && targets != [who];
        let id = match (timing, is_aimed) {
            (Timing::Drunk, _) => "log-drank",
            (Timing::OutOfTurn, _) if self.fight.usable(usable_ref).guards => "log-guarded",
            (Timing::OutOfTurn, false) if may_answer => "log-used-out-of-turn",
            (Timing::OutOfTurn, true) if may_answer => "log-used-out-of-turn-on",
            (Timing::Action | Timing::Triggered | Timing::OutOfTurn, false) => "log-used",
            (Timing::Action | Timing::Triggered | Timing::OutOfTurn, true) => "log-used-on",
        };
        let what = self.usable_ref(usable_ref);
        say!(self.lang, id, who = self.fighter(who), what = what, targets = self.fighters(targets))
    }

    fn correction(self, who: FighterId, correction: &Correction) -> String {
        let lang = self.lang;
        let name = self.fighter(who);
        let (what, value) = match *correction {
            Correction::Shield(has) => {
                return say!(lang, "log-shield", is = yes_or_no(has), who = name);
            }
            Correction::Bonus(Bonus::Armor, value) => (lang.bonus(Bonus::Armor), value.to_string()),
            Correction::Bonus(bonus, value) => (lang.bonus(bonus), format!("{value:+}")),
            Correction::Stat(stat, value) => (self.stat(stat), value.to_string()),
            Correction::Learnt(ability) => (say!(lang, "log-learnt"), self.usable(ability)),
            Correction::Damage(ref damage) => {
                (say!(lang, "log-weapon-damage"), self.formula(who, damage, 0))
            }
        };
        say!(lang, "log-corrected", who = name, what = what, value = value)
    }

    /// What the GM brought about, marked as such where the dice or the rules could have done it too.
    pub fn ruling(self, event: &Event) -> Option<String> {
        let text = match *event {
            Event::Used { who, usable_ref, timing, ref targets } => {
                self.used(who, usable_ref, timing, targets, false)
            }
            _ => self.event(event)?,
        };
        // The rest speak for themselves, or have only followed from the ruling.
        let is_ordered = match *event {
            // A guard is used through a ruling, but is its owner's right.
            Event::Used { usable_ref, .. } => !self.fight.usable(usable_ref).guards,
            Event::EffectEnded { why, .. } => why == EndReason::Cured,
            Event::Left { why, .. } => why == Departure::Ruling,
            Event::Damaged { .. }
            | Event::Healed { .. }
            | Event::EffectPlaced { .. }
            | Event::Joined { .. }
            | Event::ChangedSide { .. }
            | Event::Skipped(_)
            | Event::Moved { .. }
            | Event::InitiativeCalled
            | Event::Interrupted(_)
            | Event::Ended(_) => true,
            _ => false,
        };
        Some(if is_ordered { say!(self.lang, "log-ruling", text = text) } else { text })
    }
}
