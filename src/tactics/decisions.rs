//! Offers and choices in the middle of a blow, each answer to which is played out.

use super::impact::Course;
use super::targets::MOST_WEIGHED;
use super::{Rated, Tactician, best};
use crate::engine::{Answer, Input, Roll};

impl Tactician<'_> {
    /// A trigger that `may` fire is taken if things then go better, its price included. Only the
    /// GM can answer a file's own question, which is taken to be a yes.
    pub(super) fn answer_question(&self) -> Option<Input> {
        match self.fight.open_offer() {
            Some(_) => self.best_answer([false, true].map(Input::Decide)),
            None => Some(Input::Decide(true)),
        }
    }

    pub(super) fn make_choice(&self) -> Option<Input> {
        let Roll::Pick(among) = self.fight.roll()? else { return None };
        let numbers = (1..=among.faces() as i32).take(MOST_WEIGHED);
        self.best_answer(numbers.map(|number| Input::Roll(Answer::Shown(number))))
    }

    fn best_answer(&self, answers: impl IntoIterator<Item = Input>) -> Option<Input> {
        let rated =
            answers.into_iter().map(|it| Rated { worth: self.answer_worth(&it), choice: it });
        best(rated).map(|rated| rated.choice)
    }

    /// With the best option, if a further choice follows.
    fn answer_worth(&self, answer: &Input) -> f32 {
        let play = |option| {
            let seen = self.foresight.foresee_decision(answer, option);
            let worths = seen.fates().map(|(who, fate)| self.worth(&seen, who, fate, 1.0));
            (worths.map(|worth| worth[Course::Landed]).sum::<f32>(), seen.impact.options)
        };
        let (first, options) = play(0);
        (1..options.min(MOST_WEIGHED as u32)).map(|option| play(option).0).fold(first, f32::max)
    }
}
