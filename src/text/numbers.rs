//! Dice, sums, and the number that a die must show.

use std::ops::RangeInclusive;

use super::{Lang, Narrator, say};
use crate::dice::Dice;
use crate::engine::{Amount, D20, Keep, Modifier, Threshold};
use crate::model::{Announce, Bonus};

impl Lang {
    /// With the language's own letter for a die: `1d8+3`, `1к8+3`.
    pub(crate) fn dice(self, dice: &Dice) -> String {
        dice.to_string().replace('d', &say!(self, "term-die"))
    }

    pub(crate) fn d20(self, bonus: i32) -> String {
        format!("{}20{}", say!(self, "term-die"), signed(bonus))
    }

    /// Dice with all that is done to them, such as `(1d8+5) ×2`.
    pub(super) fn amount(self, dice: &Dice, bonus: i32, power: u32) -> String {
        let sum = match dice {
            Dice::Ask => self.dice(dice),
            Dice::Range { .. } if bonus == 0 => self.dice(dice),
            Dice::Range { .. } => format!("({dice}){}", signed(bonus)),
            Dice::Sum { pools, flat } => {
                self.dice(&Dice::Sum { pools: pools.clone(), flat: flat.saturating_add(bonus) })
            }
        };
        multiplied(sum, power)
    }
}

impl Narrator<'_> {
    /// What a check needs, in the fewest signs: `10+`, or `13+ (half from 8)`.
    pub fn target_number(self, modifier: Modifier) -> String {
        self.with_partial(self.full_success(modifier), modifier)
    }

    /// The same, with no word of a partial success.
    pub fn full_success(self, modifier: Modifier) -> String {
        let runs = self.successes(modifier);
        let top = 20_i32.saturating_add(self.told_bonus(modifier.bonus));
        let run = |run: &RangeInclusive<i32>| match (*run.start(), *run.end()) {
            (low, high) if low == high => low.to_string(),
            (low, high) if high == top => format!("{low}+"),
            (low, high) => format!("{low}–{high}"),
        };
        if runs.is_empty() {
            "—".to_owned()
        } else {
            runs.iter().map(run).collect::<Vec<_>>().join(", ")
        }
    }

    /// What a full success needs, and whether two dice are rolled: `10+ with advantage`.
    pub fn target_number_with_dice(self, modifier: Modifier) -> String {
        let number = self.full_success(modifier);
        match modifier.keep {
            Some(keep) => say!(self.lang, "card-keeps", number = number, keep = kept(keep)),
            None => number,
        }
    }

    /// What a check needs, in words: `10 or more`.
    pub(super) fn needs(self, modifier: Modifier) -> String {
        let told = self.told_bonus(modifier.bonus);
        let ends_at_top = |run: &RangeInclusive<i32>| *run.end() == told.saturating_add(20);
        let partial = self.partial_success(modifier);
        let needs = match &self.successes(modifier)[..] {
            _ if modifier.threshold == Threshold::Opening => say!(self.lang, "ask-needs-highest"),
            [] if partial.is_some() => say!(self.lang, "ask-needs-beyond-reach"),
            [run] if ends_at_top(run) && partial.is_some() => {
                say!(self.lang, "ask-needs-in-full", number = *run.start())
            }
            [] => say!(self.lang, "ask-needs-impossible"),
            [run] if ends_at_top(run) && *run.start() == told.saturating_add(1) => {
                say!(self.lang, "ask-needs-anything")
            }
            [run] if ends_at_top(run) && run.start() < run.end() => {
                say!(self.lang, "ask-needs-at-least", number = *run.start())
            }
            _ => say!(self.lang, "ask-needs-only", numbers = self.full_success(modifier)),
        };
        self.with_partial(needs, modifier)
    }

    fn with_partial(self, full: String, modifier: Modifier) -> String {
        match self.partial_success(modifier) {
            Some((from, is_half)) => {
                let id = if is_half { "ask-needs-or-half" } else { "ask-needs-or-part" };
                say!(self.lang, id, full = full, from = from)
            }
            None => full,
        }
    }

    /// The power of each face. A save is passed or failed, so there a partial success is a whole one.
    fn powers(self, modifier: Modifier) -> impl Iterator<Item = u32> {
        let is_save = modifier.check == Bonus::Check && self.fight.open_condition().is_some();
        self.fight.powers(modifier).map(move |power| if is_save && power > 0 { 100 } else { power })
    }

    /// The lowest number that succeeds in part, and whether every such success is by half.
    fn partial_success(self, modifier: Modifier) -> Option<(i32, bool)> {
        let faces = (1..=20).zip(self.powers(modifier));
        let mut partial = faces.filter(|(_, power)| (1..100).contains(power)).peekable();
        let from = self.told_bonus(modifier.bonus).saturating_add(partial.peek()?.0);
        Some((from, partial.all(|(_, power)| power == 50)))
    }

    /// The numbers that succeed in full, as the table tells them. A house table may leave gaps.
    fn successes(self, modifier: Modifier) -> Vec<RangeInclusive<i32>> {
        let powers = self.powers(modifier);
        let faces = (1..=20).zip(powers).filter(|(_, power)| *power >= 100);
        let told = self.told_bonus(modifier.bonus);
        let numbers: Vec<_> = faces.map(|(face, _)| told.saturating_add(face)).collect();
        let runs = numbers.chunk_by(|a, b| a.saturating_add(1) >= *b);
        runs.map(|run| run[0]..=run[run.len() - 1]).collect()
    }

    /// How much of a bonus is already in the number that the table tells.
    fn told_bonus(self, bonus: i32) -> i32 {
        match self.fight.encounter().rules.announce {
            Announce::Dice => 0,
            Announce::Totals => bonus,
        }
    }
}

/// Picks a message's variant.
pub(super) fn kept(keep: Keep) -> &'static str {
    match keep {
        Keep::Best => "best",
        Keep::Worst => "worst",
    }
}

/// Such as `+2`, and nothing for 0.
fn signed(bonus: i32) -> String {
    if bonus == 0 { String::new() } else { format!("{bonus:+}") }
}

/// Such as `×2` or `×0.5`.
pub fn times(power: u32) -> String {
    format!("×{}", f64::from(power) / 100.0)
}

/// A sum gets brackets, or `5+2 ×2` would read as 9.
pub(super) fn multiplied(sum: String, power: u32) -> String {
    match power {
        100 => sum,
        _ if sum.trim_start_matches('-').contains(['+', '-']) => {
            format!("({sum}) {}", times(power))
        }
        _ => format!("{sum} {}", times(power)),
    }
}

/// Such as `13+2 = 15`.
pub(super) fn d20_working(roll: D20) -> String {
    if roll.bonus == 0 || roll.announced {
        roll.total().to_string()
    } else {
        format!("{}{:+} = {}", roll.face, roll.bonus, roll.total())
    }
}

/// Such as `(5+2) ×2 = 14`, or only the number if there was nothing to work out.
pub(super) fn amount_working(lang: Lang, amount: Amount) -> String {
    let sum = match amount.shown {
        Some(shown) if amount.is_scaled => {
            let value = shown.saturating_add(amount.flat);
            let sum = say!(lang, "sum-by-formula", shown = shown, value = value.max(0));
            if amount.power == 100 {
                return sum;
            }
            sum
        }
        None => amount.flat.to_string(),
        Some(shown) => format!("{shown}{}", signed(amount.flat)),
    };
    let working = multiplied(sum, amount.power);
    let value = amount.value().to_string();
    if working == value { value } else { format!("{working} = {value}") }
}
