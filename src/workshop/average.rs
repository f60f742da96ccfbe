//! The damage that an ability or an item deals on an average roll, for its card.

use crate::model::{Aim, Formula, Outcome, Usable};
use crate::text::{Lang, say};

/// `None` if it deals none, or if the amount hangs on who uses it.
pub fn average_line(usable: &Usable, lang: Lang) -> Option<String> {
    let (least, most) = damage(&usable.does).filter(|(_, most)| *most > 0.0)?;
    let said = |number: f64| match (number.max(0.0) * 10.0).round() as u64 {
        tenths if tenths % 10 == 0 => (tenths / 10).to_string(),
        tenths => say!(lang, "odds-decimal", whole = tenths / 10, tenths = tenths % 10),
    };
    let mut amounts = vec![said(least), said(most)];
    amounts.dedup();
    let id = if usable.is_on_many() { "form-average-each" } else { "form-average" };
    (usable.aim != Some(Aim::User)).then(|| say!(lang, id, amount = amounts.join("–")))
}

/// To the target, if its conditions fall worst and best.
fn damage(outcomes: &[Outcome]) -> Option<(f64, f64)> {
    outcomes.iter().try_fold((0.0, 0.0), |(least, most), outcome| {
        let (low, high) = match outcome {
            Outcome::Damage(amount, _) | Outcome::Drain(amount, _) => {
                mean(amount).map(|it| (it, it))?
            }
            Outcome::Hit(inner) | Outcome::After(_, inner) => damage(inner)?,
            Outcome::Times(times, inner) => {
                let (times, (low, high)) = mean(times).zip(damage(inner))?;
                (low * times, high * times)
            }
            Outcome::If { then, otherwise, .. } => {
                let (one, other) = damage(then).zip(damage(otherwise))?;
                (one.0.min(other.0), one.1.max(other.1))
            }
            Outcome::OnSelf(_) => (0.0, 0.0),
            other => {
                let mut inner = Outcome::all_in(std::slice::from_ref(other));
                let harms = inner.any(|it| {
                    matches!(it, Outcome::Damage(..) | Outcome::Drain(..) | Outcome::Strike)
                });
                (!harms).then_some((0.0, 0.0))?
            }
        };
        Some((least + low, most + high))
    })
}

fn mean(formula: &Formula) -> Option<f64> {
    if formula.reads(&|_| true) || *formula == Formula::ASK {
        return None;
    }
    let faces = formula.dice(&|_| 0).faces();
    let twice = faces.start().saturating_add(*faces.end());
    let on = |shown| f64::from(formula.value(shown, &|_| 0));
    Some(on(twice / 2).midpoint(on(twice - twice / 2)))
}
