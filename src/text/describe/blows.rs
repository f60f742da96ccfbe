//! What one hit will do to its target, with everything known about both counted in.

use super::{Describer, Detail, listed};
use crate::engine::{Answer, Blow};
use crate::model::{DamageKindId, Formula, Outcome};
use crate::text::{Narrator, say};

impl Narrator<'_> {
    /// Such as `1–6 damage, Poison for 2 turns`.
    pub fn blow(self, blow: Blow) -> String {
        let bonus = self.fight.amount_bonus(blow, 0);
        match listed(self.threats(blow, self.fight.outcomes(blow), bonus)) {
            threats if threats.is_empty() => say!(self.lang, "does-land"),
            threats => threats,
        }
    }

    /// `bonus` is added to the first outcome.
    fn threats(self, blow: Blow, outcomes: &[Outcome], bonus: i32) -> Vec<String> {
        let describer = Describer::new(self, Detail::Brief, Some(blow.from));
        let mut threats = Vec::new();
        for (place, outcome) in outcomes.iter().enumerate() {
            let bonus = if place == 0 { bonus } else { 0 };
            let known = match outcome {
                Outcome::Damage(amount, kind) | Outcome::Drain(amount, kind) => {
                    self.damage_range(blow, amount, *kind, bonus).map(|range| vec![range])
                }
                Outcome::If { condition, then, otherwise } => {
                    let holds = self.fight.judge_now(condition, &self.fight.scope_of(blow));
                    holds.map(|holds| self.threats(blow, if holds { then } else { otherwise }, 0))
                }
                Outcome::Say(_) | Outcome::OnSelf(_) => Some(Vec::new()),
                _ => None,
            };
            threats.extend(known.unwrap_or_else(|| vec![describer.outcome(outcome, 1, bonus)]));
        }
        threats
    }

    /// Past armour and resistance. `None` if it cannot be told before the blow has begun to land.
    fn damage_range(
        self,
        blow: Blow,
        formula: &Formula,
        kind: Option<DamageKindId>,
        bonus: i32,
    ) -> Option<String> {
        if *formula == Formula::ASK || super::formulas::reads_last(formula) {
            return None;
        }
        let fight = self.fight;
        let scope = fight.scope_of(blow);
        let dealt = |shown| {
            let amount =
                fight.amount(formula, &scope, Some(Answer::Shown(shown)), bonus, blow.power);
            amount.map(|amount| fight.harm(blow, amount, kind).dealt())
        };
        let faces = formula.dice(&fight.reader(&scope)).faces();
        let ends = [dealt(*faces.start())?, dealt(*faces.end())?];
        let amount = match (ends[0].min(ends[1]), ends[0].max(ends[1])) {
            (least, most) if least == most => least.to_string(),
            (least, most) => format!("{least}–{most}"),
        };
        Some(say!(self.lang, "does-damage", style = "brief", amount = amount))
    }
}
