//! Numbers as each language writes them.

use super::Figures;
use crate::text::say;

impl Figures<'_> {
    /// A number of fights as a share of all, to a tenth. Only what happened always, or never, is
    /// shown as such.
    pub(super) fn percent(self, fights: u64) -> String {
        let percent = self.estimate.per_fight(fights) * 100.0;
        match percent {
            0.0 | 100.0 => format!("{percent}%"),
            ..0.05 => format!("<{}%", self.decimal(0.1)),
            99.95.. => format!(">{}%", self.decimal(99.9)),
            _ => format!("{}%", self.decimal(percent)),
        }
    }

    pub(super) fn decimal(self, number: f64) -> String {
        let tenths = (number * 10.0).round() as u64;
        say!(self.lang, "odds-decimal", whole = tenths / 10, tenths = tenths % 10)
    }

    pub(super) fn grouped(self, number: u64) -> String {
        if number < 1000 {
            return number.to_string();
        }
        let low = format!("{:03}", number % 1000);
        say!(self.lang, "odds-thousands", high = self.grouped(number / 1000), low = low)
    }
}

/// A share in whole percents, and never as a certainty.
pub(super) fn roughly(share: f64) -> String {
    match (share * 100.0).round() {
        ..1.0 => "<1%".to_owned(),
        100.0.. => ">99%".to_owned(),
        percent => format!("{percent}%"),
    }
}
