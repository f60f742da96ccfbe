//! Lists of outcomes, as phrases with no subject: `deals 2d6 damage and applies Stun for 1 turn`.

use std::collections::BTreeSet;

use super::formulas::Shown;
use super::{Describer, Detail, joined, listed};
use crate::engine::{Blow, Threat};
use crate::language::{Need, Term};
use crate::model::{Bonus, Choice, Condition, Formula, Group, Outcome, RollRow, Who};
use crate::notation::MAX_NUMBER;
use crate::text::{Form, Narrator, say};

impl Narrator<'_> {
    /// Such as `1–6 damage, Poison for 2 turns`.
    pub(in crate::text) fn threat(self, threat: &Threat) -> String {
        let Threat { blow, bounds, .. } = *threat;
        let describer = self.describer(Detail::Brief, Some(blow.from)).later();
        let describer = Describer { power: Some(blow.power), bounds, ..describer };
        let does = describer.outcomes(&threat.outcomes);
        if does.is_empty() { say!(self.lang, "does-land") } else { does }
    }

    /// What that leaves out, such as `resists fire 50%, Tar`.
    pub(in crate::text) fn beyond_threat(self, threat: &Threat) -> String {
        let describer = self.describer(Detail::Brief, None);
        let resistances = threat.resistances.iter().map(|it| describer.resistance(*it));
        let triggers = BTreeSet::from_iter(threat.triggers.iter().map(|it| self.usable(*it)));
        listed(resistances.chain(triggers))
    }

    /// What one branch of a blow that is landing would do.
    pub(in crate::text) fn branch(self, blow: Blow, outcomes: &[Outcome]) -> String {
        let describer = self.describer(Detail::Brief, Some(blow.from)).later();
        Describer { power: Some(blow.power), ..describer }.outcomes(outcomes)
    }
}

impl Describer<'_> {
    pub(super) fn outcomes(self, outcomes: &[Outcome]) -> String {
        self.list(outcomes, 0, false)
    }

    /// `bonus` is added to the first outcome, which is a weapon's own damage.
    pub(super) fn list(self, outcomes: &[Outcome], bonus: i32, is_nested: bool) -> String {
        // The GM's own text is long, and would push the rules out of a short row.
        let is_said = |outcome: &Outcome| matches!(outcome, Outcome::Say(_));
        let is_crowded = self.is_brief() && !outcomes.iter().all(is_said);
        let is_left_out = |outcome: &Outcome| match outcome {
            Outcome::Say(_) => is_crowded || self.is_public || self.power.is_some(),
            // A threat tells what will happen to its target.
            Outcome::OnSelf(_) | Outcome::Ward | Outcome::Redirect | Outcome::Intercept => {
                self.power.is_some()
            }
            _ => false,
        };
        // With its bonus, or worked out, the first outcome is unlike any that follows.
        let is_first_apart = bonus != 0 || self.bounds.is_some();
        let (own, rest) = outcomes.split_at(usize::from(is_first_apart).min(outcomes.len()));
        let repeats = rest.chunk_by(|a, b| a == b && a.branch(0).is_none());
        let runs = own.chunks(1).map(|run| (run, bonus)).chain(repeats.map(|run| (run, 0)));
        let mut describer = self;
        let mut phrases = Vec::new();
        for (run, bonus) in runs {
            if !is_left_out(&run[0]) {
                phrases.push(describer.repeated(&run[0], run.len(), bonus));
            }
            describer = describer.after(&run[0]);
        }
        phrases.retain(|phrase| !phrase.is_empty());
        match has_branches(outcomes) {
            true if is_nested && !phrases.is_empty() => format!("({})", phrases.join("; ")),
            true => phrases.join("; "),
            false if self.is_brief() => listed(phrases),
            false => self.series(phrases, "join-and"),
        }
    }

    /// `times` is how often it stands in a row.
    fn repeated(self, outcome: &Outcome, times: usize, bonus: i32) -> String {
        match outcome {
            _ if times == 1 => self.outcome(outcome, bonus),
            Outcome::Strike => say!(self.lang, "does-strikes", style = self.style(), count = times),
            _ => {
                let does = self.after(outcome).outcome(outcome, bonus);
                say!(self.lang, "does-repeated", does = does, count = times)
            }
        }
    }

    /// Any outcome is said by its own sentence. The arms are for those that can be said better.
    fn outcome(self, outcome: &Outcome, bonus: i32) -> String {
        let (lang, style) = (self.lang, self.style());
        let inside = match outcome {
            Outcome::Damage(amount, _) | Outcome::Drain(amount, _) | Outcome::Heal(amount) => {
                return self.with_amount(outcome, amount, bonus);
            }
            Outcome::Redirect if self.target == Who::User => return say!(lang, "does-take-hit"),
            Outcome::Intercept if self.target == Who::User => return say!(lang, "does-meet-hit"),
            Outcome::Change(value) => {
                return say!(
                    lang,
                    "does-change",
                    what = self.amount_name(),
                    style = style,
                    value = self.formula(value, 0).text()
                );
            }
            Outcome::Cancel => return say!(lang, "does-cancel", what = self.pending()),
            Outcome::If { condition, then, otherwise }
                if self.list(then, 0, true).is_empty() && !otherwise.is_empty() =>
            {
                let condition = Condition::Not(Box::new(condition.clone()));
                let denied = Outcome::If { condition, then: otherwise.clone(), otherwise: vec![] };
                return self.outcome(&denied, 0);
            }
            Outcome::OnSelf(_) | Outcome::To(Group::One(Who::User), _) => self.aimed_at(Who::User),
            Outcome::To(..) => self.later().aimed_at(Who::Target),
            Outcome::Times(..) | Outcome::After(..) => self.after(outcome),
            _ => self,
        };
        let Some((piece, values)) = outcome.parts() else { return String::new() };
        let holes =
            piece.arguments.iter().zip(&values).enumerate().map(|(index, (hole, value))| {
                let describer = if index == 0 && values.len() > 1 { self } else { inside };
                let value = value.as_ref();
                move |form| describer.value(value?, hole, form)
            });
        let holes: Vec<_> = holes.collect();
        // Each list is described once, since lists stand inside each other.
        let plain: Vec<_> = holes.iter().map(|hole| hole(Form::Plain)).collect();
        let mut needed = piece.arguments.iter().zip(&plain);
        if needed.any(|(hole, text)| hole.need == Need::Required && text.is_none()) {
            return String::new();
        }
        lang.filled(piece, self.form(), |index, form| match form {
            Form::Plain => plain[index].clone(),
            form => holes[index](form),
        })
    }

    /// Damage or healing, which a weapon's bonus and a hit's power change.
    fn with_amount(self, outcome: &Outcome, amount: &Formula, bonus: i32) -> String {
        let lang = self.lang;
        let Some((piece, values)) = outcome.parts() else { return String::new() };
        let kind =
            values.get(1).and_then(|it| self.value(it.as_ref()?, &piece.arguments[1], Form::Plain));
        let of_kind = |amount: String| match &kind {
            Some(kind) => say!(lang, "does-of-kind", amount = amount, kind = kind),
            None => amount,
        };
        let shown = match (self.bounds, self.power) {
            (Some((first, last)), _) => Shown::between(first.into(), last.into()),
            (None, Some(power)) => self.at_power(amount, power),
            (None, None) => match self.formula(amount, bonus) {
                Shown::Number(number) => Shown::Number(number.max(0)),
                shown => shown,
            },
        };
        match (outcome, shown) {
            (Outcome::Damage(..), Shown::Unknown) => {
                of_kind(say!(lang, "does-damage-unknown", style = self.style()))
            }
            (Outcome::Heal(_), Shown::Unknown) => {
                say!(lang, "does-heal-unknown", style = self.style())
            }
            // Dice need no word beside them in a short row, but a bare number does.
            (Outcome::Damage(..), Shown::Dice(dice)) if self.is_brief() => of_kind(dice),
            (_, shown) => lang.filled(piece, self.form(), |index, _| match index {
                0 => Some(shown.text()),
                _ => kind.clone(),
            }),
        }
    }

    /// Such as `1 — …; 4–5 — …`.
    pub(super) fn rows(self, rows: &[RollRow]) -> String {
        let row = |row: &RollRow| {
            let does = Some(self.list(&row.does, 0, true)).filter(|does| !does.is_empty())?;
            Some(match (row.from, row.to) {
                (from, to) if from == to => format!("{from} — {does}"),
                (from, to) if to == MAX_NUMBER as i32 => format!("{from}+ — {does}"),
                (from, to) => format!("{from}–{to} — {does}"),
            })
        };
        joined(rows.iter().filter_map(row), "; ")
    }

    /// Such as `Fire — …; Frost — …`.
    pub(super) fn choices(self, choices: &[Choice]) -> String {
        let choice = |it: &Choice| joined([it.label.clone(), self.list(&it.does, 0, true)], " — ");
        joined(choices.iter().map(choice), "; ")
    }

    /// With its user's bonus to damage counted in.
    pub(super) fn weapons_blow(self, does: &[Outcome]) -> String {
        let user = self.fight.zip(self.user);
        self.list(does, user.map_or(0, |(fight, who)| fight.bonus(who, Bonus::Damage)), false)
    }

    fn form(self) -> Form {
        if self.is_brief() { Form::Brief } else { Form::Plain }
    }
}

pub(super) fn has_branches(outcomes: &[Outcome]) -> bool {
    outcomes.iter().any(|outcome| outcome.branch(0).is_some())
}
