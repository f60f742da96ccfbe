//! Lists of outcomes, as phrases with no subject: `deals 2d6 damage and applies Stun for 1 turn`.

use super::formulas::Shown;
use super::{Describer, Detail, listed};
use crate::model::{Condition, DamageKindId, Formula, Outcome};
use crate::text::narrator::one_line;
use crate::text::say;

impl Describer<'_> {
    pub(super) fn outcomes(self, outcomes: &[Outcome]) -> String {
        self.list(outcomes, 0, false)
    }

    /// `bonus` is added to the first outcome, which is a weapon's own damage.
    pub(super) fn list(self, outcomes: &[Outcome], bonus: i32, is_nested: bool) -> String {
        // The GM's own text is long, and would push the rules out of a short row.
        let is_said = |outcome: &Outcome| matches!(outcome, Outcome::Say(_));
        let skips_texts = self.detail == Detail::Brief && !outcomes.iter().all(is_said);
        // With its bonus the first outcome is unlike any that follows.
        let (own, rest) = outcomes.split_at(usize::from(bonus != 0).min(outcomes.len()));
        let repeats = rest.chunk_by(|a, b| a == b && !has_branches(std::slice::from_ref(a)));
        let runs = own.chunks(1).map(|run| (run, bonus)).chain(repeats.map(|run| (run, 0)));
        let mut describer = self;
        let mut phrases = Vec::new();
        for (run, bonus) in runs.filter(|(run, _)| !(skips_texts && is_said(&run[0]))) {
            phrases.push(describer.outcome(&run[0], run.len(), bonus));
            describer = describer.after(&run[0]);
        }
        match (has_branches(outcomes), self.detail) {
            (true, _) if is_nested => format!("({})", phrases.join("; ")),
            (true, _) => phrases.join("; "),
            (false, Detail::Brief) => listed(phrases),
            (false, Detail::Full) => self.series(phrases, "join-and"),
        }
    }

    /// `times` is how often it stands in a row.
    pub(super) fn outcome(self, outcome: &Outcome, times: usize, bonus: i32) -> String {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let style = self.style();
        let plain = |id| say!(lang, id, style = style);
        let counted = |id, item, count| {
            let count = self.formula(count, 0).text();
            say!(lang, id, style = style, item = narrator.usable(item), count = count)
        };
        match *outcome {
            Outcome::Strike => say!(lang, "does-strike", style = style, count = times),
            _ if times > 1 => {
                say!(lang, "does-repeated", does = self.outcome(outcome, 1, bonus), count = times)
            }
            Outcome::Damage(ref amount, kind) => self.damage(self.formula(amount, bonus), kind),
            Outcome::Drain(ref amount, kind) => {
                let amount = self.of_kind(self.formula(amount, bonus).text(), kind);
                say!(lang, "does-drain", style = style, amount = amount)
            }
            Outcome::Heal(ref amount) => match self.formula(amount, 0) {
                Shown::Unknown => plain("does-heal-unknown"),
                amount => say!(lang, "does-heal", style = style, amount = amount.text()),
            },
            Outcome::Apply(effect, ref turns) => {
                let does =
                    say!(lang, "does-apply", style = style, effect = narrator.effect(effect));
                self.lasting(does, turns.as_ref())
            }
            Outcome::Cure(effect) => {
                say!(lang, "does-cure", style = style, effect = narrator.effect(effect))
            }
            Outcome::Summon(creature, ref turns) => {
                let who = &narrator.fight.encounter().creatures[creature].name;
                self.lasting(say!(lang, "does-summon", style = style, who = who), turns.as_ref())
            }
            Outcome::Restore(item, ref count) => counted("does-restore", item, count),
            Outcome::Give(item, ref count) => counted("does-give", item, count),
            Outcome::Take(item, ref count) => counted("does-take", item, count),
            Outcome::Cleanse => plain("does-cleanse"),
            Outcome::Dispel => plain("does-dispel"),
            Outcome::Say(ref text) => {
                say!(lang, "does-say", style = style, text = one_line(text))
            }
            Outcome::Ward => plain("does-ward"),
            Outcome::Redirect if self.is_on_self => plain("does-take-hit"),
            Outcome::Redirect => plain("does-redirect"),
            Outcome::If { ref condition, ref then, ref otherwise } => {
                self.choice(condition, self.list(then, 0, true), self.list(otherwise, 0, true))
            }
            Outcome::OnSelf(ref outcomes) => {
                let does = Self { is_on_self: true, ..self }.list(outcomes, 0, true);
                say!(lang, "does-on-self", does = does)
            }
        }
    }

    /// Dice need no word beside them in a short row, but a bare number does.
    fn damage(self, amount: Shown, kind: Option<DamageKindId>) -> String {
        let lang = self.narrator.lang;
        let style = self.style();
        match (&amount, kind) {
            (Shown::Unknown, _) => {
                self.of_kind(say!(lang, "does-damage-unknown", style = style), kind)
            }
            (Shown::Dice(dice), _) if self.detail == Detail::Brief => {
                self.of_kind(dice.clone(), kind)
            }
            (_, None) => say!(lang, "does-damage", style = style, amount = amount.text()),
            (_, Some(kind)) => {
                let kind = self.narrator.damage_kind(kind);
                say!(lang, "does-damage-of", style = style, amount = amount.text(), kind = kind)
            }
        }
    }

    fn of_kind(self, amount: String, kind: Option<DamageKindId>) -> String {
        let Some(kind) = kind else { return amount };
        let kind = self.narrator.damage_kind(kind);
        say!(self.narrator.lang, "does-of-kind", amount = amount, kind = kind)
    }

    fn lasting(self, does: String, turns: Option<&Formula>) -> String {
        let lang = self.narrator.lang;
        let time = match turns.map(|turns| self.formula(turns, 0)) {
            None => return does,
            Some(Shown::Number(count)) => say!(lang, "time-turns", count = count),
            Some(turns) => {
                // In Russian the noun agrees with the last number that is read out.
                let dice = turns.text();
                let last = dice.rsplit(|c: char| !c.is_ascii_digit()).next();
                let count: u32 = last.and_then(|digits| digits.parse().ok()).unwrap_or(0);
                say!(lang, "time-rolled-turns", dice = &dice, count = count)
            }
        };
        say!(lang, "does-lasting", does = does, time = time)
    }

    /// An `If`, from the words for its branches. Nothing if both are empty.
    pub(super) fn choice(self, condition: &Condition, then: String, otherwise: String) -> String {
        let lang = self.narrator.lang;
        match (then.is_empty(), otherwise.is_empty()) {
            (true, true) => return String::new(),
            (true, false) => {
                return self.choice(&Condition::Not(Box::new(condition.clone())), otherwise, then);
            }
            (false, _) => {}
        }
        let condition = self.condition(condition);
        let id = if otherwise.is_empty() { "does-if" } else { "does-if-else" };
        say!(
            lang,
            id,
            style = self.style(),
            condition = condition,
            then = then,
            otherwise = otherwise
        )
    }
}

pub(super) fn has_branches(outcomes: &[Outcome]) -> bool {
    outcomes.iter().flat_map(Outcome::branches).any(|branch| !branch.is_empty())
}
