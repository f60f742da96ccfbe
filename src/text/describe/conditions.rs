//! Conditions, as clauses that can follow "if".

use super::Describer;
use crate::language::{CONDITIONS, Term};
use crate::model::{Comparison, Condition, Group, Who};
use crate::text::narrator::yes_or_no;
use crate::text::{Form, say};

impl Describer<'_> {
    pub(super) fn condition(self, condition: &Condition) -> String {
        self.clause(condition, true, false)
    }

    /// A `Not` is carried down to the simple conditions, since "not (a or b)" cannot be said aloud.
    fn clause(self, condition: &Condition, holds: bool, is_nested: bool) -> String {
        let lang = self.lang;
        let is = yes_or_no(holds);
        let form = if holds { Form::Plain } else { Form::Not };
        match *condition {
            Condition::Not(ref inner) => self.clause(inner, !holds, is_nested),
            Condition::All(ref parts) | Condition::Any(ref parts) => {
                let needs_all = matches!(condition, Condition::All(_)) == holds;
                let join = if needs_all { "join-and" } else { "join-or" };
                if let Some(clause) = self.shared_clause(parts, join).filter(|_| holds) {
                    return clause;
                }
                let is_many = parts.len() > 1;
                let parts = parts.iter().map(|part| self.clause(part, holds, is_nested || is_many));
                let text = self.series(parts.collect(), join);
                if is_nested && is_many { format!("({text})") } else { text }
            }
            Condition::Compare(ref left, comparison, ref right) => {
                let id = match (comparison, holds) {
                    (Comparison::Less, true) | (Comparison::AtLeast, false) => "if-less",
                    (Comparison::AtMost, true) | (Comparison::Greater, false) => "if-at-most",
                    (Comparison::AtLeast, true) | (Comparison::Less, false) => "if-at-least",
                    (Comparison::Greater, true) | (Comparison::AtMost, false) => "if-more",
                    (Comparison::Equal, true) => "if-equal",
                    (Comparison::Equal, false) => "if-unequal",
                };
                // With its names replaced it would read "3 is more than 2".
                let [left, right] = [left, right].map(|side| self.unread().expression(side));
                say!(lang, id, left = left, right = right)
            }
            Condition::With(tag) => {
                let means = say!(lang, "if-means", name = &self.encounter.tags[tag]);
                let by = CONDITIONS
                    .piece("By")
                    .map(|by| lang.filled(by, form, |_, _| Some(means.clone())));
                by.unwrap_or_default()
            }
            Condition::In(who, Group::One(other)) => {
                let [who, other] = [who, other].map(|it| self.who(it, Form::Plain));
                say!(lang, "if-same", is = is, who = who, other = other)
            }
            Condition::Ask(_) if self.is_public => say!(lang, "if-agreed", is = is),
            Condition::Below(who, percent) | Condition::Under(who, percent) => {
                let is_strict = matches!(condition, Condition::Under(..));
                let figure = self.threshold(who, percent, is_strict, holds).unwrap_or_default();
                self.term(condition, form) + &figure
            }
            _ => self.term(condition, form),
        }
    }

    /// `the damage is fire or acid`, if the parts differ only in their one argument.
    fn shared_clause(self, parts: &[Condition], join: &str) -> Option<String> {
        let (piece, _) = parts.first()?.parts()?;
        let argument = |part: &Condition| match (part, part.parts()?) {
            (Condition::Deals(_) | Condition::By(_) | Condition::For(_), (own, values))
                if own.word == piece.word =>
            {
                self.value(values[0].as_ref()?, &piece.arguments[0], Form::Plain)
            }
            _ => None,
        };
        let arguments = self.series(parts.iter().map(argument).collect::<Option<_>>()?, join);
        Some(self.lang.filled(piece, Form::Plain, |_, _| Some(arguments.clone())))
    }

    /// Such as ` (≤10)`, if it is known of whose hit points that is a percent. Of 15, under half is
    /// less than 8, and no more than half is at most 7.
    fn threshold(self, who: Who, percent: u32, is_strict: bool, holds: bool) -> Option<String> {
        let max_hp = self.fight?.fighter(self.fighter(who)?).max_hp;
        let hundredths = u64::from(max_hp) * u64::from(percent);
        let figure = if is_strict { hundredths.div_ceil(100) } else { hundredths / 100 };
        // A bare figure reads as the hit points that the fighter has now.
        let sign = match (is_strict, holds) {
            (true, true) => '<',
            (true, false) => '≥',
            (false, true) => '≤',
            (false, false) => '>',
        };
        Some(format!(" ({sign}{figure})"))
    }
}
