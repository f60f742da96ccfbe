//! What came of a check, a wound or a healing: the result first, and then the working.

use super::numbers::{amount_working, d20_working};
use super::{Narrator, say, times};
use crate::engine::{Amount, Cause, Check, FighterId, Harm, Purpose};

impl Narrator<'_> {
    /// A word or two that can stand alone, such as `blocked` or `miss`.
    pub fn verdict(self, purpose: Purpose, check: Check) -> String {
        let lang = self.lang;
        match (purpose, check.power) {
            (Purpose::Attack | Purpose::Counter, 0) => say!(lang, "short-miss"),
            (Purpose::Attack | Purpose::Counter, power) => {
                let id = if power > 100 { "short-hits-critically" } else { "short-hits" };
                say!(lang, id) + &multiplier(power)
            }
            (Purpose::Block | Purpose::Dodge, percent @ 1..100) => {
                say!(lang, "short-partly", percent = percent)
            }
            (Purpose::Block, 100..) => say!(lang, "short-blocked"),
            (Purpose::Dodge, 100..) => say!(lang, "short-dodged"),
            (_, 0) => say!(lang, "short-failed"),
            (_, power) => say!(lang, "short-succeeded") + &multiplier(power),
        }
    }

    /// The end of a sentence, such as `fails to dodge (12-5 = 7)`.
    pub(super) fn verdict_with_working(self, purpose: Purpose, check: Check) -> String {
        let power = check.power;
        let id = match (purpose, power) {
            (Purpose::Attack | Purpose::Counter, 0) => "verdict-miss",
            (Purpose::Attack | Purpose::Counter, 101..) => "verdict-critical",
            (Purpose::Attack | Purpose::Counter, _) => "verdict-hit",
            (Purpose::Block, 0) => "verdict-no-block",
            (Purpose::Block, 100..) => "verdict-blocks",
            (Purpose::Block, _) => "verdict-blocks-partly",
            (Purpose::Dodge, 0) => "verdict-no-dodge",
            (Purpose::Dodge, 100..) => "verdict-dodges",
            (Purpose::Dodge, _) => "verdict-dodges-partly",
            (_, 0) => "verdict-fails",
            _ => "verdict-works",
        };
        let mut verdict = say!(self.lang, id, percent = power);
        if !matches!(purpose, Purpose::Block | Purpose::Dodge) {
            verdict += &multiplier(power);
        }
        verdict + &self.check_working(check)
    }

    /// Such as ` (13+2 = 15)`. A verdict says all that a default row's name would, but for a fumble.
    pub(super) fn check_working(self, check: Check) -> String {
        let row = self.fight.row_of(check);
        let is_told = !row.name.is_empty() || (check.power == 0 && row.face.is_some());
        let needed = check.needs.map(|number| say!(self.lang, "check-needed", number = number));
        let working = [check.roll.map(d20_working), needed, is_told.then(|| self.row(check))];
        match working.into_iter().flatten().collect::<Vec<_>>().join(", ") {
            working if working.is_empty() => working,
            working => format!(" ({working})"),
        }
    }

    pub(super) fn damaged(
        self,
        who: FighterId,
        cause: Cause,
        harm: Harm,
        before: u32,
        after: u32,
    ) -> String {
        let amount = harm.dealt().saturating_sub(harm.absorbed);
        let kind = harm.kind.map(|kind| self.damage_kind(kind));
        let how = how([self.cause(cause), kind], self.harm_working(harm), amount);
        let id = if amount == 0 { "log-not-damaged" } else { "log-damaged" };
        let who = self.fighter(who);
        say!(self.lang, id, who = who, amount = amount, how = how, before = before, after = after)
    }

    pub(super) fn healed(
        self,
        who: FighterId,
        cause: Cause,
        offered: Amount,
        stopped: u8,
        before: u32,
        after: u32,
    ) -> String {
        let amount = after - before;
        let sum = self.past_defence(offered, stopped);
        let working = match offered.past(stopped).saturating_sub(amount) {
            0 => sum,
            spare => say!(self.lang, "sum-spare", sum = sum, spare = spare),
        };
        let how = how([self.cause(cause), None], working, amount);
        let id = match (amount, offered.past(stopped)) {
            (0, 0) => "log-not-healed",
            (0, _) => "log-already-healthy",
            _ => "log-healed",
        };
        let who = self.fighter(who);
        say!(self.lang, id, who = who, amount = amount, how = how, before = before, after = after)
    }

    /// Only an effect is named: the sentences before tell of any other cause.
    pub(super) fn cause(self, cause: Cause) -> Option<String> {
        match cause {
            Cause::Effect { effect, .. } => Some(self.effect(effect)),
            Cause::Fighter(_) | Cause::Ruling => None,
        }
    }

    fn past_defence(self, amount: Amount, stopped: u8) -> String {
        let sum = self.with_change(
            amount_working(self.lang, Amount { changed_to: None, ..amount }),
            amount.changed_to,
        );
        match stopped {
            0 => sum,
            _ => {
                let left = amount.past(stopped);
                say!(self.lang, "sum-stopped", sum = sum, percent = stopped, left = left)
            }
        }
    }

    fn with_change(self, sum: String, changed_to: Option<u32>) -> String {
        match changed_to {
            Some(to) => say!(self.lang, "sum-changed", sum = sum, to = to),
            None => sum,
        }
    }

    fn harm_working(self, changed: Harm) -> String {
        let lang = self.lang;
        let harm = Harm { changed_to: None, ..changed };
        let dealt = harm.dealt();
        let mut sum = self.past_defence(harm.amount, harm.stopped);
        if harm.armor != 0 {
            let left = Harm { resists: 0, ..harm }.dealt();
            sum = say!(lang, "sum-armor", sum = sum, armor = harm.armor, left = left);
        }
        if harm.resists != 0 {
            let id = if harm.resists > 0 { "sum-resists" } else { "sum-weakness" };
            sum = say!(lang, id, sum = sum, percent = harm.resists.unsigned_abs(), left = dealt);
        }
        sum = self.with_change(sum, changed.changed_to);
        if harm.absorbed > 0 {
            let left = changed.dealt().saturating_sub(harm.absorbed);
            sum = say!(lang, "sum-absorbed", sum = sum, absorbed = harm.absorbed, left = left);
        }
        sum
    }
}

/// Such as ` ×2`, and nothing for a plain success or a failure.
fn multiplier(power: u32) -> String {
    match power {
        0 | 100 => String::new(),
        power => format!(" {}", times(power)),
    }
}

/// Such as `: Burning, fire, 3+1 = 4`. A working that only repeats the result is left out.
fn how(causes: [Option<String>; 2], working: String, result: u32) -> String {
    let working = (working != result.to_string()).then_some(working);
    let parts: Vec<_> = causes.into_iter().chain([working]).flatten().collect();
    if parts.is_empty() { String::new() } else { format!(": {}", parts.join(", ")) }
}
