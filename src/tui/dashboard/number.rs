//! The number that is being typed in answer to a roll.

use crate::command::parse_answer;
use crate::dice::Dice;
use crate::engine::{Answer, Input, Roll};
use crate::text::{Narrator, say};
use crate::tui::field::Field;
use crate::tui::key::Key;
use crate::tui::keymap::Action;
use crate::tui::panel::{Notice, Panel};
use crate::view;

const LONGEST: usize = 24;

/// Digits, after `=` if they are a total. A total may be a sum.
#[derive(Default)]
pub struct TypedNumber(String);

impl TypedNumber {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Tells whether the key has typed or erased something.
    pub fn edit(&mut self, action: Action, key: Option<Key>) -> bool {
        match (action, key) {
            (Action::Digit, Some(Key::Char(digit))) => self.push(digit),
            (Action::Total, _) if self.0.starts_with('=') => drop(self.0.remove(0)),
            (Action::Total, _) => self.0.insert(0, '='),
            _ if self.is_empty() => return false,
            (Action::Erase, _) => drop(self.0.pop()),
            (Action::Close, _) => self.clear(),
            // Dropping the sign would run `5+2` together into 52.
            (Action::Verdict(_), Some(Key::Char(sign))) => self.push(sign),
            _ => return false,
        }
        true
    }

    fn push(&mut self, c: char) {
        if self.0.len() < LONGEST {
            self.0.push(c);
        }
    }

    /// Whether `5+2` is two dice or a die and its bonus is not guessed.
    pub fn answer(&self, narrator: Narrator<'_>) -> Result<Answer, String> {
        let fight = narrator.fight;
        let is_open_ended =
            matches!(fight.roll(), Some(Roll::Amount { dice, .. }) if *dice == Dice::Ask);
        let is_total =
            self.0.starts_with('=') || is_open_ended || fight.bare_number(0) == Answer::Total(0);
        let sum = self.0.trim_start_matches('=').parse::<Dice>().ok().filter(|_| is_total);
        parse_answer(&self.0, fight).or(sum.map(|sum| Answer::Total(sum.flat()))).ok_or_else(|| {
            say!(narrator.lang, if is_total { "ask-type-total" } else { "ask-no-sums" })
        })
    }

    /// Puts the number into a question, with what it would come to once `lead_in` has been given.
    pub fn show(&self, mut lead_in: Vec<Input>, narrator: Narrator<'_>, panel: &mut Panel<'_>) {
        panel.field = Some(Field::with(self.0.clone()));
        if self.is_empty() {
            // Beside a list of options, a bare field does not say what it is for.
            let help = || Notice::Help(say!(narrator.lang, "ask-type-ahead"));
            panel.remark.get_or_insert_with(help);
            return;
        }
        let preview = self.answer(narrator).and_then(|answer| {
            lead_in.push(Input::Roll(answer));
            view::preview(narrator, &lead_in).map_err(|refusal| narrator.refusal(refusal))
        });
        panel.remark = Some(match preview {
            Ok(preview) => match preview.succeeds {
                Some(true) => Notice::Good(preview.text.to_uppercase()),
                Some(false) => Notice::Error(preview.text.to_uppercase()),
                None => Notice::Info(preview.text),
            },
            Err(advice) => Notice::Error(advice),
        });
        panel.hints.named = vec![
            (Action::Accept, say!(narrator.lang, "hint-done")),
            (Action::Close, say!(narrator.lang, "hint-clear")),
        ];
    }
}
