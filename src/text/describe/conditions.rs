//! Conditions, as clauses that can follow "if".

use super::Describer;
use crate::model::{Agent, Comparison, Condition, Quantity, StatId, Subject, Variable};
use crate::text::narrator::{one_line, yes_or_no};
use crate::text::say;

impl Describer<'_> {
    pub(super) fn condition(self, condition: &Condition) -> String {
        self.clause(condition, true, false)
    }

    /// A `Not` is carried down to the simple conditions, since "not (a or b)" cannot be said aloud.
    fn clause(self, condition: &Condition, holds: bool, is_nested: bool) -> String {
        let narrator = self.narrator;
        let lang = narrator.lang;
        let is = yes_or_no(holds);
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
            Condition::Has(subject, effect) => {
                let effect = narrator.effect(effect);
                say!(lang, "if-has", is = is, who = self.name(subject), effect = effect)
            }
            Condition::Is(subject, tag) => {
                say!(lang, "if-is", is = is, who = self.name(subject), tag = narrator.tag(tag))
            }
            Condition::Below(subject, percent) => {
                let hp = self.variable(Variable::Of(subject, Quantity::Hp));
                say!(lang, "if-below", is = is, hp = hp, share = self.share(subject, percent))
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
                let unread = Self { user: None, placer: None, stacks: None, ..self };
                say!(lang, id, left = unread.expression(left), right = unread.expression(right))
            }
            Condition::By(agent) => say!(lang, "if-by", is = is, agent = self.agent(agent)),
            Condition::Deals(kind) => {
                say!(lang, "if-deals", is = is, kind = narrator.damage_kind(kind))
            }
            Condition::Chance(percent) => say!(lang, "if-chance", is = is, percent = percent),
            Condition::Passes(subject, stat) => self.check(subject, stat, holds),
            Condition::Fails(subject, stat) => self.check(subject, stat, !holds),
            Condition::Ask(ref question) => {
                say!(lang, "if-ask", is = is, question = one_line(question))
            }
        }
    }

    /// `the damage is fire or acid`, if the parts differ only in their last word.
    fn shared_clause(self, parts: &[Condition], join: &str) -> Option<String> {
        let lang = self.narrator.lang;
        let is = yes_or_no(true);
        let mut kinds = Vec::new();
        let mut agents = Vec::new();
        for part in parts {
            match *part {
                Condition::Deals(kind) => kinds.push(self.narrator.damage_kind(kind)),
                Condition::By(agent) => agents.push(self.agent(agent)),
                _ => return None,
            }
        }
        match (kinds.is_empty(), agents.is_empty()) {
            (false, true) => Some(say!(lang, "if-deals", is = is, kind = self.series(kinds, join))),
            (true, false) => Some(say!(lang, "if-by", is = is, agent = self.series(agents, join))),
            _ => None,
        }
    }

    fn agent(self, agent: Agent) -> String {
        let id = match agent {
            Agent::Weapon => "by-weapon",
            Agent::Magic => "by-magic",
            Agent::Domain => "by-domain",
            Agent::Racial => "by-racial",
            Agent::Item => "by-item",
            Agent::Effect => "by-effect",
        };
        say!(self.narrator.lang, id)
    }

    /// Such as `50% (10)`, if it is known of whose hit points.
    fn share(self, subject: Subject, percent: u32) -> String {
        match self.fighter(subject).map(|who| self.narrator.fight.fighter(who).max_hp) {
            Some(max_hp) => {
                format!("{percent}% ({})", u64::from(max_hp) * u64::from(percent) / 100)
            }
            None => format!("{percent}%"),
        }
    }

    fn check(self, subject: Subject, stat: Option<StatId>, passes: bool) -> String {
        let is = yes_or_no(passes);
        let check = self.narrator.check_name(stat);
        say!(self.narrator.lang, "if-passes", is = is, who = self.name(subject), check = check)
    }
}
