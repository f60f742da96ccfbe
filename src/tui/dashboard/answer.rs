//! Answering the open prompt: options, typed numbers, verdicts, and Enter.

use crate::command::{Command, parse_answer};
use crate::dice::Dice;
use crate::engine::{Answer, Fight, FighterId, Input, Prompt, Purpose, Roll, WeaponId};
use crate::text::say;
use crate::tui::component::Press;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::layers::{
    Context, FreeText, Menu, PickPurpose, Response, TargetPicker, User, moved,
};
use crate::tui::panel::Notice;
use crate::view::{self, Choice, Offer};

const LONGEST_NUMBER: usize = 24;

/// An answer that is under way. It is dropped once any command is accepted.
#[derive(Default)]
pub struct AnswerDraft {
    /// Digits, after `=` if they are a total. A total may be a sum.
    pub number: String,
    /// Digits came where no number is asked for, so the next Enter belongs to them.
    pub has_strayed: bool,
    /// The weapon that Tab has switched to.
    pub weapon: Option<WeaponId>,
    /// Where the arrows have gone, among the options or in the initiative form.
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

/// The rows of the initiative form: the one asked, and all others who roll their own dice.
pub fn form(cx: Context<'_>) -> Vec<FighterId> {
    let fight = cx.narrator.fight;
    let Prompt::Roll(asked, Purpose::Initiative) = fight.prompt() else { return Vec::new() };
    let is_listed =
        |who: &FighterId| *who == asked || !cx.session.auto_answer().rolls_for(fight, *who);
    fight.owing_initiative().filter(is_listed).collect()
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
        Some(match (action?, key) {
            (Action::Digit, Some(Key::Char(digit))) if self.takes_number(cx) => self.type_in(digit),
            (Action::Digit, _) => {
                self.has_strayed = true;
                no_number()
            }
            (Action::Accept, _) if has_strayed => no_number(),
            (Action::Accept, _) => self.accept(cx),
            (Action::Total, _) if self.takes_number(cx) => {
                self.number = match self.number.strip_prefix('=') {
                    Some(digits) => digits.to_owned(),
                    None => format!("={}", self.number),
                };
                Response::Changed
            }
            (Action::Erase, _) => {
                self.number.pop().map_or(Response::Ignored, |_| Response::Changed)
            }
            (Action::Close, _) if !self.number.is_empty() => {
                self.number.clear();
                Response::Changed
            }
            (Action::Verdict(verdict), _) if self.number.is_empty() => {
                match key_context(cx.narrator.fight) {
                    KeyContext::Initiative | KeyContext::Amount => Response::Ignored,
                    _ => self.answer(Answer::Verdict(verdict), cx),
                }
            }
            // Dropping the sign would run `5+2` together into 52.
            (Action::Verdict(_), Some(Key::Char(sign))) => self.type_in(sign),
            (Action::Choose(choice @ Choice::Guard(_)), _)
                if !view::choices(cx.narrator.fight).contains(&choice) =>
            {
                return None;
            }
            (Action::Choose(choice), _) => self.choose(choice, cx),
            (Action::Switch, _) => self.switch(cx),
            // While a card is open, the arrows go from fighter to fighter.
            (way @ (Action::Previous | Action::Next | Action::Left | Action::Right), _)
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

    /// Whose answer is awaited. In the initiative form, that is the GM's to choose.
    pub fn asked(&self, cx: Context<'_>) -> Option<FighterId> {
        self.form_row(cx).or(cx.narrator.fight.prompt().who())
    }

    pub fn takes_number(&self, cx: Context<'_>) -> bool {
        self.lead_in(cx).is_some()
    }

    /// What the typed number says. Whether `5+2` is two dice or a die and its bonus is not guessed.
    pub fn typed(&self, cx: Context<'_>) -> Result<Answer, String> {
        let fight = cx.narrator.fight;
        let is_open_ended =
            matches!(fight.roll(), Some(Roll::Amount { dice, .. }) if *dice == Dice::Ask);
        let is_total = self.number.starts_with('=')
            || is_open_ended
            || fight.bare_number(0) == Answer::Total(0);
        let sum = self.number.trim_start_matches('=').parse::<Dice>().ok().filter(|_| is_total);
        parse_answer(&self.number, fight).or(sum.map(|sum| Answer::Total(sum.flat()))).ok_or_else(
            || say!(cx.narrator.lang, if is_total { "ask-type-total" } else { "ask-no-sums" }),
        )
    }

    /// The inputs that give this answer to the roll that is open, or about to be.
    pub fn inputs(&self, answer: Answer, cx: Context<'_>) -> Option<Vec<Input>> {
        let roll = match self.form_row(cx) {
            Some(who) => Input::Initiative { who, answer },
            None => Input::Roll(answer),
        };
        Some(self.lead_in(cx)?.into_iter().chain([roll]).collect())
    }

    fn form_row(&self, cx: Context<'_>) -> Option<FighterId> {
        form(cx).get(self.cursor.unwrap_or(0)).copied()
    }

    /// `None` if there is no list to move in.
    fn move_cursor(&mut self, way: Action, cx: Context<'_>) -> Option<Response> {
        let choices = view::choices(cx.narrator.fight);
        let length = choices.len().max(form(cx).len());
        let highlighted = self.highlighted(cx);
        let suggested = choices.iter().position(|choice| Some(*choice) == highlighted);
        let cursor = self.cursor.insert(self.cursor.or(suggested).unwrap_or(0));
        let response = moved(cursor, length, Press::Bound(way), cx);
        if !self.takes_number(cx) {
            self.number.clear();
        }
        (length > 1).then_some(response)
    }

    /// The inputs that must come before a number can answer a roll: none at a roll, and the
    /// highlighted option where that leads to one with real dice. `None` if no number is wanted.
    fn lead_in(&self, cx: Context<'_>) -> Option<Vec<Input>> {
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

    fn type_in(&mut self, c: char) -> Response {
        if self.number.len() < LONGEST_NUMBER {
            self.number.push(c);
        }
        Response::Changed
    }

    fn answer(&self, answer: Answer, cx: Context<'_>) -> Response {
        self.inputs(answer, cx).map_or(Response::Ignored, Response::run_all)
    }

    fn accept(&mut self, cx: Context<'_>) -> Response {
        if !self.number.is_empty() {
            // A number that is refused is gone, so that the right one can simply be typed.
            let answer = self.typed(cx);
            self.number.clear();
            return answer.map_or_else(Response::error, |answer| self.answer(answer, cx));
        }
        match (self.form_row(cx), self.highlighted(cx)) {
            (Some(who), _) => Response::run(Command::RollInitiative(who)),
            _ if cx.narrator.fight.roll().is_some() => Response::run(Command::Roll),
            (_, None) => Response::Ignored,
            // An interaction that the GM has moved to is one that it wants to describe.
            (_, Some(Choice::Interact)) if self.cursor.is_some() => {
                self.choose(Choice::Interact, cx)
            }
            (_, Some(choice)) => match view::default_inputs(cx.session, choice, self.weapon) {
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
        let Some(offer) = self.offers(cx).into_iter().find(|offer| offer.choice == choice) else {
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
            Choice::Interact => Response::open(FreeText::interaction()),
            Choice::Block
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
