//! Answering the open prompt: options, typed numbers, verdicts, and Enter.

use super::number::TypedNumber;
use crate::command::Command;
use crate::engine::{Answer, Fight, FighterId, Input, Prompt, Purpose, WeaponId};
use crate::text::say;
use crate::tui::component::Press;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::layers::{
    self, Context, FreeText, Menu, PickPurpose, Response, StuntLine, TargetPicker, User, moved,
};
use crate::tui::panel::Notice;
use crate::view::{self, Choice, Offer};

/// An answer that is under way. It is dropped once any command is accepted.
#[derive(Default)]
pub struct AnswerDraft {
    pub number: TypedNumber,
    /// Digits came where no number is asked for, so the next Enter belongs to them.
    pub has_strayed: bool,
    /// The weapon that Tab has switched to.
    pub weapon: Option<WeaponId>,
    /// Where the arrows have gone among the options.
    pub cursor: Option<usize>,
}

pub fn key_context(fight: &Fight) -> KeyContext {
    match fight.prompt() {
        Prompt::Roll(_, Purpose::Initiative | Purpose::Tie) => KeyContext::Initiative,
        Prompt::Roll(_, purpose) if purpose.is_check() => KeyContext::Check,
        Prompt::Roll(..) => KeyContext::Amount,
        Prompt::Ask(_) => KeyContext::Ask,
        Prompt::Turn(_) => KeyContext::Turn,
        Prompt::Second(_) => KeyContext::Second,
        Prompt::React(_) => KeyContext::React,
        Prompt::Counter(_) => KeyContext::Counter,
        Prompt::Over(_) if fight.is_in_camp() => KeyContext::Camp,
        Prompt::Over(_) => KeyContext::Over,
    }
}

pub fn is_rolling_initiative(fight: &Fight) -> bool {
    key_context(fight) == KeyContext::Initiative
}

/// The next member of the group who could act first, wrapping round after the last.
pub fn next_member(fight: &Fight) -> Option<FighterId> {
    let Prompt::Turn(who) = fight.prompt() else { return None };
    let members = fight.slots()[fight.fighter(who).slot].members();
    let mut able =
        members.filter(|other| *other != who && fight.check(&Input::Actor(*other)).is_ok());
    able.clone().find(|other| *other > who).or_else(|| able.next())
}

impl AnswerDraft {
    /// `None` if the key has nothing to do with the prompt.
    pub fn press(
        &mut self,
        action: Option<Action>,
        key: Option<Key>,
        cx: Context<'_>,
    ) -> Option<Response> {
        let has_strayed = std::mem::take(&mut self.has_strayed);
        let no_number = || Response::Tell(Notice::Info(say!(cx.narrator.lang, "notice-no-number")));
        let action = action?;
        if self.takes_number(cx) && self.number.edit(action, key) {
            return Some(Response::Changed);
        }
        Some(match action {
            Action::Digit => {
                self.has_strayed = true;
                no_number()
            }
            Action::Accept if has_strayed => no_number(),
            Action::Accept => self.accept(cx),
            Action::Verdict(verdict) if self.number.is_empty() => {
                match key_context(cx.narrator.fight) {
                    KeyContext::Initiative | KeyContext::Amount => Response::Ignored,
                    _ => self.answer(Answer::Verdict(verdict), cx),
                }
            }
            Action::Choose(choice @ Choice::Guard(_))
                if !view::choices(cx.narrator.fight).contains(&choice) =>
            {
                return None;
            }
            Action::Choose(choice) => self.choose(choice, cx),
            Action::Switch => self.switch(cx),
            // While a card is open, the arrows go from fighter to fighter.
            way @ (Action::Previous | Action::Next | Action::Left | Action::Right)
                if cx.selected.is_none() =>
            {
                self.move_cursor(way, cx)?
            }
            _ => return None,
        })
    }

    pub fn click(&mut self, place: usize, cx: Context<'_>) -> Response {
        self.cursor = Some(place);
        match self.offers(cx).get(place) {
            Some(offer) => self.choose(offer.choice, cx),
            None => Response::Changed,
        }
    }

    pub fn offers(&self, cx: Context<'_>) -> Vec<Offer> {
        view::offers(cx.session, cx.narrator, self.weapon)
    }

    /// The option that Enter would take.
    pub fn highlighted(&self, cx: Context<'_>) -> Option<Choice> {
        match self.cursor {
            Some(place) => view::choices(cx.narrator.fight).get(place).copied(),
            None => view::suggested(cx.session),
        }
    }

    pub fn takes_number(&self, cx: Context<'_>) -> bool {
        self.lead_in(cx).is_some()
    }

    /// `None` if there is no list to move in.
    fn move_cursor(&mut self, way: Action, cx: Context<'_>) -> Option<Response> {
        let choices = view::choices(cx.narrator.fight);
        let highlighted = self.highlighted(cx);
        let suggested = choices.iter().position(|choice| Some(*choice) == highlighted);
        let cursor = self.cursor.insert(self.cursor.or(suggested).unwrap_or(0));
        // The last options stand side by side.
        let way = match way {
            Action::Left => Action::Previous,
            Action::Right => Action::Next,
            _ => way,
        };
        let response = moved(cursor, choices.len(), Press::Bound(way), cx);
        if !self.takes_number(cx) {
            self.number.clear();
        }
        (choices.len() > 1).then_some(response)
    }

    /// The inputs that must come before a number can answer a roll: none at a roll, and the
    /// highlighted option where that leads to one with real dice. `None` if no number is wanted.
    pub fn lead_in(&self, cx: Context<'_>) -> Option<Vec<Input>> {
        let fight = cx.narrator.fight;
        match fight.prompt() {
            Prompt::Roll(..) => Some(Vec::new()),
            Prompt::Second(who) | Prompt::React(who) | Prompt::Counter(who)
                if !cx.session.auto_answer().rolls_for(fight, who) =>
            {
                let choice = self.highlighted(cx).filter(|choice| choice.leads_to_roll())?;
                let inputs = view::default_inputs(cx.session, choice, self.weapon)?;
                inputs.iter().all(|input| fight.check(input).is_ok()).then_some(inputs)
            }
            _ => None,
        }
    }

    fn answer(&self, answer: Answer, cx: Context<'_>) -> Response {
        let Some(lead_in) = self.lead_in(cx) else { return Response::Ignored };
        Response::run_all(lead_in.into_iter().chain([Input::Roll(answer)]).collect())
    }

    fn accept(&mut self, cx: Context<'_>) -> Response {
        if !self.number.is_empty() {
            // A number that is refused is gone, so that the right one can simply be typed.
            let answer = std::mem::take(&mut self.number).answer(cx.narrator);
            return answer.map_or_else(Response::error, |answer| self.answer(answer, cx));
        }
        match self.highlighted(cx) {
            _ if cx.narrator.fight.roll().is_some() => Response::run(Command::Roll),
            None => Response::Ignored,
            // An interaction that the GM has moved to is one that it wants to describe.
            Some(Choice::Interact) if self.cursor.is_some() => self.choose(Choice::Interact, cx),
            Some(choice) => match view::default_inputs(cx.session, choice, self.weapon) {
                Some(inputs) => Response::run_all(inputs),
                None => self.choose(choice, cx),
            },
        }
    }

    fn choose(&mut self, choice: Choice, cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        let Some(who) = fight.prompt().who() else { return Response::Ignored };
        self.number.clear();
        let is_turn = fight.prompt() == Prompt::Turn(who);
        if choice == Choice::Decline && is_turn && view::has_potion_to_drink(fight) {
            return Response::run(Input::Pass);
        }
        let Some(offer) = view::offer(cx.session, cx.narrator, choice, self.weapon) else {
            if choice != Choice::Decline {
                return Response::Ignored;
            }
            let key = keymap::key_name(Action::Skip);
            return Response::Tell(Notice::Info(say!(
                cx.narrator.lang,
                "notice-must-act",
                key = key
            )));
        };
        let response = match choice {
            Choice::Attack => {
                let weapon = self.weapon.unwrap_or_else(|| view::usual_weapon(cx.session, who));
                TargetPicker::open(PickPurpose::Attack(User::asked(who), weapon), cx)
            }
            Choice::Use(_) | Choice::Potion | Choice::OutOfTurn => {
                Menu::open(who, choice, Context { is_forced: offer.refusal.is_some(), ..cx })
            }
            Choice::Stunt => Response::open(StuntLine::new(who)),
            Choice::Flee => TargetPicker::open(layers::FLEE, cx),
            Choice::Surrender => TargetPicker::open(layers::SURRENDER, cx),
            Choice::Interact => Response::open(FreeText::interaction()),
            Choice::Wait
            | Choice::Block
            | Choice::Dodge
            | Choice::Guard(_)
            | Choice::Counter
            | Choice::Decide(_)
            | Choice::Decline => {
                let inputs = view::default_inputs(cx.session, choice, self.weapon);
                inputs.map_or(Response::Ignored, Response::run_all)
            }
        };
        match response {
            Response::Tell(_) => response,
            _ => response.unless(offer.refusal, cx),
        }
    }

    fn switch(&mut self, cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        match (fight.prompt(), next_member(fight)) {
            (_, Some(next)) => Response::run(Input::Actor(next)),
            (Prompt::Turn(who) | Prompt::Second(who) | Prompt::Counter(who), _) => {
                let weapon = self.weapon.unwrap_or_else(|| view::usual_weapon(cx.session, who));
                self.weapon = Some(view::next_weapon(fight, who, weapon));
                Response::Changed
            }
            _ => self.move_cursor(Action::Next, cx).unwrap_or(Response::Ignored),
        }
    }
}
