//! Formulas, worked out as far as they can be before a target is chosen.

use super::{Describer, Detail, Steady};
use crate::dice::{Dice, MAX_DICE};
use crate::engine::{FighterId, Scope};
use crate::model::{Expr, Formula, Operator, Outcome, Quantity, Sort, Variable, Who};
use crate::notation::BuiltIn;
use crate::text::{Form, Narrator, say};

/// A formula as it is shown.
pub(super) enum Shown {
    Number(i32),
    /// Such as `2d6+5`.
    Dice(String),
    /// The least and the most that a hit can come to.
    Between(i32, i32),
    /// Such as `[1d4 + target's HP / 2]`.
    Expression(String),
    /// `"?"`.
    Unknown,
}

/// How tightly an expression holds together, the loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Sum,
    Product,
    Power,
    Atom,
}

impl Narrator<'_> {
    /// Worked out for this user.
    pub(in crate::text) fn formula(self, user: FighterId, formula: &Formula, bonus: i32) -> String {
        self.describer(Detail::Brief, Some(user)).formula(formula, bonus).text()
    }
}

impl Describer<'_> {
    /// `bonus` is added at the very end, as a weapon's is.
    pub(super) fn formula(self, formula: &Formula, bonus: i32) -> Shown {
        let lang = self.lang;
        if let Formula::Expr(expr) = formula
            && (formula.scales_its_dice() || !self.knows_all(expr))
        {
            let bonus = match bonus {
                0 => String::new(),
                1.. => format!(" + {bonus}"),
                _ => format!(" - {}", bonus.unsigned_abs()),
            };
            return Shown::Expression(format!("[{}{bonus}]", self.expression(expr)));
        }
        match &*formula.dice(&|variable| self.known(variable).unwrap_or(0)) {
            Dice::Ask => Shown::Unknown,
            dice if dice.is_number() => Shown::Number(dice.flat().saturating_add(bonus)),
            &Dice::Range { low, high } => {
                let [low, high] = [low, high].map(|end| end.saturating_add_signed(bonus));
                Shown::Dice(format!("{low}–{high}"))
            }
            dice => Shown::Dice(lang.amount(dice, bonus, 100)),
        }
    }

    /// What damage or healing can come to at this power.
    pub(super) fn at_power(self, formula: &Formula, power: u32) -> Shown {
        let is_known = !formula.reads(&|name| self.known(name).is_none());
        let shown = self.formula(formula, 0);
        if !is_known && power != 100 {
            return Shown::Expression(format!("{} × {power}%", shown.text()));
        } else if !is_known || *formula == Formula::ASK {
            return shown;
        }
        let read = |variable| self.known(variable).unwrap_or(0);
        let faces = formula.dice(&read).faces();
        let amount = |face| i64::from(formula.value(face, &read)).max(0) * i64::from(power) / 100;
        Shown::between(amount(*faces.start()), amount(*faces.end()))
    }

    /// With every name that can be read already replaced by its number.
    pub(super) fn expression(self, expr: &Expr) -> String {
        self.operand(expr, Precedence::Sum)
    }

    /// In brackets if it holds together less tightly than its place needs.
    fn operand(self, expr: &Expr, needs: Precedence) -> String {
        match self.whole_value(expr) {
            Some(value @ ..0) => return format!("({value})"),
            Some(value) => return value.to_string(),
            None => {}
        }
        let (text, precedence) = match expr {
            Expr::Number(number) => (number.to_string(), Precedence::Atom),
            Expr::Percent(percent) => (format!("{percent}%"), Precedence::Atom),
            Expr::Variable(variable) => (self.variable(*variable), Precedence::Atom),
            Expr::Pool { count, sides } => {
                let count = if self.knows_all(count) {
                    let count = count.value(0, &|variable| self.known(variable).unwrap_or(0));
                    count.clamp(0, MAX_DICE as i32).to_string()
                } else {
                    format!("({})", self.expression(count))
                };
                (format!("{count}{}{sides}", say!(self.lang, "term-die")), Precedence::Atom)
            }
            Expr::Negate(inner) => {
                (format!("-{}", self.operand(inner, Precedence::Atom)), Precedence::Sum)
            }
            Expr::Binary(left, operator, right) => {
                let function = |id| {
                    let [left, right] = [left, right].map(|value| self.expression(value));
                    say!(self.lang, id, left = left, right = right)
                };
                let (sign, precedence, right_needs) = match operator {
                    Operator::Add => ('+', Precedence::Sum, Precedence::Sum),
                    Operator::Subtract => ('-', Precedence::Sum, Precedence::Product),
                    Operator::Multiply => ('×', Precedence::Product, Precedence::Product),
                    Operator::Divide => ('/', Precedence::Product, Precedence::Power),
                    Operator::Power => ('^', Precedence::Power, Precedence::Atom),
                    Operator::Min => return function("value-min"),
                    Operator::Max => return function("value-max"),
                    Operator::Remainder => return function("value-remainder"),
                };
                let is_base = precedence == Precedence::Power;
                let left = self.operand(left, if is_base { Precedence::Atom } else { precedence });
                (format!("{left} {sign} {}", self.operand(right, right_needs)), precedence)
            }
        };
        if precedence < needs { format!("({text})") } else { text }
    }

    /// What a part of a formula comes to, if that is known and has no fraction to lose.
    fn whole_value(self, expr: &Expr) -> Option<i32> {
        if expr.has_dice() || matches!(expr, Expr::Percent(_)) || !self.knows_all(expr) {
            return None;
        }
        let read = |variable| self.known(variable).unwrap_or(0);
        let rounded_down = expr.value(0, &read);
        let rounded_up = -Expr::Negate(Box::new(expr.clone())).value(0, &read);
        (rounded_down == rounded_up).then_some(rounded_down)
    }

    fn knows_all(self, expr: &Expr) -> bool {
        !expr.reads(&|name| self.known(name).is_none())
    }

    /// Its value, unless that depends on the target or may change before the outcome runs.
    fn known(self, variable: Variable) -> Option<i64> {
        let (who, quantity) = match variable {
            Variable::Of(who, quantity) => (self.fighter(who)?, quantity),
            Variable::Round if self.steady == Steady::Everything && self.user.is_some() => {
                return Some(self.fight?.round().into());
            }
            Variable::Stacks => return self.stacks.map(i64::from),
            _ => return None,
        };
        let fight = self.fight?;
        let is_own = |stat| fight.creature(who).traits.stats.iter().any(|(own, _)| *own == stat);
        let needs = match quantity {
            Quantity::MaxHp => Steady::Sheet,
            Quantity::Stat(stat) if is_own(stat) => Steady::Sheet,
            // A count of fighters would give the hidden away.
            Quantity::Allies(_)
            | Quantity::Enemies(_)
            | Quantity::Fallen(_)
            | Quantity::Bearers(_)
            | Quantity::Helpers(_) => return None,
            _ => Steady::Everything,
        };
        let read = || fight.reader(&Scope::of(who))(Variable::Of(Who::User, quantity));
        (self.steady >= needs).then(read)
    }

    fn variable(self, variable: Variable) -> String {
        let lang = self.lang;
        let name = |name: BuiltIn| lang.label(name.piece());
        let (who, quantity) = match variable {
            Variable::Of(who, quantity) => (self.meant(who), quantity),
            Variable::Amount => return self.amount_name(),
            Variable::Last => return say!(lang, "value-last", of = self.last),
            Variable::Round => return name(BuiltIn::Round),
            Variable::Stacks => return name(BuiltIn::Stacks),
            Variable::Die => return name(BuiltIn::Die),
            Variable::Nth => return name(BuiltIn::Nth),
            Variable::Targets => return name(BuiltIn::Targets),
            Variable::Used => return name(BuiltIn::Used),
            Variable::Streak => return name(BuiltIn::Streak),
            Variable::Hits => return name(BuiltIn::Hits),
            Variable::FullCost => return name(BuiltIn::FullCost),
            Variable::Value => return name(BuiltIn::Value),
            Variable::Excess => return name(BuiltIn::Excess),
            Variable::Age => return name(BuiltIn::Age),
        };
        let encounter = self.encounter;
        let narrowed = |built_in, by: Option<String>| match by {
            Some(by) => format!("{} ({by})", name(built_in)),
            None => name(built_in),
        };
        let sorted = |built_in, sort: Option<Sort>| {
            narrowed(
                built_in,
                sort.map(|sort| match sort {
                    Sort::Creature(creature) => encounter.creatures[creature].name.clone(),
                    Sort::Tag(tag) => encounter.tags[tag].clone(),
                    Sort::Effect(effect) => self.effect_name(effect),
                }),
            )
        };
        let what = match quantity {
            Quantity::Hp if who == Who::User => say!(lang, "value-own-hp"),
            Quantity::Hp => name(BuiltIn::Hp),
            Quantity::MaxHp => name(BuiltIn::MaxHp),
            Quantity::Harmful => name(BuiltIn::Harmful),
            Quantity::Helpful => name(BuiltIn::Helpful),
            Quantity::Armor => name(BuiltIn::Armor),
            Quantity::Initiative => name(BuiltIn::Initiative),
            Quantity::Turns => name(BuiltIn::Turns),
            Quantity::Barrier(effect) => sorted(BuiltIn::Barrier, effect.map(Sort::Effect)),
            Quantity::RoundLoss => name(BuiltIn::RoundLoss),
            Quantity::FormerHp => name(BuiltIn::FormerHp),
            Quantity::Bearers(effect) => sorted(BuiltIn::Bearers, effect.map(Sort::Effect)),
            Quantity::Helpers(sort) => sorted(BuiltIn::Helpers, sort),
            Quantity::Stat(stat) => encounter.stats[stat].clone(),
            Quantity::Items(item) => encounter.usables[item].name.clone(),
            Quantity::Stacks(effect) => narrowed(BuiltIn::Stacks, Some(self.effect_name(effect))),
            Quantity::Lost(kind) => {
                narrowed(BuiltIn::Lost, kind.map(|kind| encounter.damage_kinds[kind].clone()))
            }
            Quantity::Allies(sort) => sorted(BuiltIn::Allies, sort),
            Quantity::Enemies(sort) => sorted(BuiltIn::Enemies, sort),
            Quantity::Fallen(sort) => sorted(BuiltIn::Fallen, sort),
        };
        match who {
            Who::User => what,
            who => say!(lang, "value-of", what = what, whose = self.who(who, Form::Of)),
        }
    }

    /// The names that have been replaced by their numbers, such as `worked out with Wisdom = 5`.
    pub(super) fn values_counted(self, outcomes: &[Outcome]) -> String {
        let mut counted = Vec::new();
        let mut this = self;
        for outcome in Outcome::all_in(outcomes) {
            let variables = match outcome.formula() {
                Some(Formula::Expr(expr)) => variables(expr),
                Some(Formula::Dice(_)) | None => Vec::new(),
            };
            for variable in variables.into_iter().filter(|it| *it != Variable::Stacks) {
                let known = this.known(variable);
                let phrase = known.map(|value| format!("{} = {value}", self.variable(variable)));
                counted.extend(phrase.filter(|phrase| !counted.contains(phrase)));
            }
            this = if outcome.branch(0).is_some() { this } else { this.after(outcome) };
        }
        if counted.is_empty() {
            String::new()
        } else {
            say!(self.lang, "value-counted", values = counted.join(", "))
        }
    }
}

impl Shown {
    /// The ends may come in either order.
    pub(super) fn between(first: i64, last: i64) -> Self {
        let [first, last] = [first, last].map(|end| i32::try_from(end).unwrap_or(i32::MAX));
        if first == last {
            Self::Number(first)
        } else {
            Self::Between(first.min(last), first.max(last))
        }
    }

    pub(super) fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Between(least, most) => format!("{least}–{most}"),
            Self::Dice(text) | Self::Expression(text) => text.clone(),
            Self::Unknown => Dice::Ask.to_string(),
        }
    }
}

/// Every name in an expression, from the left.
fn variables(expr: &Expr) -> Vec<Variable> {
    match expr {
        Expr::Number(_) | Expr::Percent(_) => Vec::new(),
        Expr::Variable(variable) => vec![*variable],
        Expr::Pool { count: inner, .. } | Expr::Negate(inner) => variables(inner),
        Expr::Binary(left, _, right) => [variables(left), variables(right)].concat(),
    }
}
