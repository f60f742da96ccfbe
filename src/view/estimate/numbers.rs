//! Numbers as each language writes them.

use super::Figures;
use crate::text::{Lang, say};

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

/// The same for a sentence, where a sign cannot be read aloud.
pub(super) fn in_words(lang: Lang, share: f64) -> String {
    let (bound, percent) = match (share * 100.0).round() as u32 {
        0 => ("under", 1),
        100.. => ("over", 99),
        percent => ("none", percent),
    };
    say!(lang, "odds-share", bound = bound, percent = percent)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_in_a_sentence_has_words_for_its_bounds() {
        let said = [0.0, 0.41, 1.0].map(|share| in_words(Lang::Ru, share));
        assert_eq!(said, ["менее чем в 1%", "в 41%", "более чем в 99%"]);
    }
}
