//! Answering the open prompt: options, typed numbers, verdicts, and Enter.

use crate::command::{Command, parse_answer};
use crate::dice::Dice;
use crate::engine::{Answer, Fight, FighterId, Input, Prompt, Purpose, Roll, WeaponId};
use crate::text::say;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::layers::{Context, Menu, PickPurpose, Picker, Response, Sentence, step};
use crate::tui::panes::panel::Notice;
use crate::view::{self, Choice};

const LONGEST_NUMBER: usize = 24;

/// An answer that is under way. It is dropped once any command is accepted.
#[derive(Default)]
pub struct Draft {
    /// Digits, after `=` if they are a total. A total may be a sum.
    pub number: String,
    /// Digits came where no number is asked for, so the next Enter belongs to them.
    pub has_strayed: bool,
    /// The weapon that Tab has switched to.
    pub weapon: Option<WeaponId>,
    /// The cursor in the initiative form.
    pub row: usize,
}

pub fn place(fight: &Fight) -> KeyContext {
    match fight.prompt() {
        Prompt::Roll(_, Purpose::Initiative | Purpose::Tie) => KeyContext::Initiative,
        Prompt::Roll(_, purpose) if purpose.is_check() => KeyContext::Check,
        Prompt::Roll(..) => KeyContext::Amount,
        Prompt::Turn(_) => KeyContext::Turn,
        Prompt::Second(_) => KeyContext::Second,
        Prompt::React(_) => KeyContext::React,
        Prompt::Counter(_) => KeyContext::Counter,
        Prompt::Over(_) => KeyContext::Over,
    }
}

/// The rows of the initiative form: the one asked, and all others who roll their own dice.
pub fn form(cx: Context<'_>) -> Vec<FighterId> {
    let fight = cx.narrator.fight;
    let is_asked = |who| fight.prompt() == Prompt::Roll(who, Purpose::Initiative);
    let owing = fight.owing_initiative().filter(|_| place(fight) == KeyContext::Initiative);
    owing.filter(|who| is_asked(*who) || !cx.session.auto_answer().rolls_for(fight, *who)).collect()
}

impl Draft {
    /// `None` if the key has nothing to do with the prompt.
    pub fn press(
        &mut self,
        action: Option<Action>,
        key: Option<Key>,
        cx: Context<'_>,
    ) -> Option<Response> {
        let has_strayed = std::mem::take(&mut self.has_strayed);
        Some(match (action?, key) {
            (Action::Digit, Some(Key::Char(digit))) if self.takes_number(cx) => self.type_in(digit),
            (Action::Digit, _) => {
                self.has_strayed = true;
                Response::Tell(Notice::Info(say!(cx.narrator.lang, "notice-no-number")))
            }
            (Action::Accept, _) if has_strayed => {
                Response::Tell(Notice::Info(say!(cx.narrator.lang, "notice-no-number")))
            }
            (Action::Accept, _) => self.accept(cx),
            (Action::Total, _) if self.takes_number(cx) => {
                self.number = self
                    .number
                    .strip_prefix('=')
                    .map_or_else(|| format!("={}", self.number), Into::into);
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
                match place(cx.narrator.fight) {
                    KeyContext::Initiative | KeyContext::Amount => Response::Ignored,
                    _ => self.answer(Answer::Verdict(verdict), cx),
                }
            }
            // Dropping the sign would run `5+2` together into 52.
            (Action::Verdict(_), Some(Key::Char(sign))) => self.type_in(sign),
            (Action::Choose(choice), _) => self.choose(choice, cx),
            (Action::Switch, _) => self.switch(cx),
            (action @ (Action::Previous | Action::Next), _) if form(cx).len() > 1 => {
                step(&mut self.row, form(cx).len(), action);
                Response::Changed
            }
            _ => return None,
        })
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
                match view::suggestion(cx.session, self.weapon)?.commands.pop()? {
                    Command::Input(input) if input != Input::Pass => Some(vec![input]),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// What the typed number says. Whether `5+2` is two dice or a die and its bonus is not guessed.
    pub fn typed(&self, cx: Context<'_>) -> Result<Answer, String> {
        let fight = cx.narrator.fight;
        let is_open_ended = matches!(fight.roll(), Some(Roll::Amount { dice: Dice::Ask, .. }));
        let is_total = self.number.starts_with('=')
            || is_open_ended
            || fight.bare_number(0) == Answer::Total(0);
        let sum = self.number.trim_start_matches('=').parse::<Dice>().ok().filter(|_| is_total);
        parse_answer(&self.number, fight).or(sum.map(|sum| Answer::Total(sum.flat()))).ok_or_else(
            || say!(cx.narrator.lang, if is_total { "ask-type-total" } else { "ask-no-sums" }),
        )
    }

    pub fn takes_number(&self, cx: Context<'_>) -> bool {
        self.lead_in(cx).is_some()
    }

    /// The inputs that give this answer to the roll that is open, or about to be.
    pub fn inputs(&self, answer: Answer, cx: Context<'_>) -> Option<Vec<Input>> {
        let roll = match form(cx).get(self.row) {
            Some(&who) => Input::Initiative { who, answer },
            None => Input::Roll(answer),
        };
        Some(self.lead_in(cx)?.into_iter().chain([roll]).collect())
    }

    fn type_in(&mut self, c: char) -> Response {
        if self.number.len() < LONGEST_NUMBER {
            self.number.push(c);
        }
        Response::Changed
    }

    fn answer(&self, answer: Answer, cx: Context<'_>) -> Response {
        let inputs = self.inputs(answer, cx);
        inputs.map_or(Response::Ignored, |inputs| {
            Response::Run(inputs.into_iter().map(Into::into).collect())
        })
    }

    fn accept(&mut self, cx: Context<'_>) -> Response {
        if !self.number.is_empty() {
            // A number that is refused is gone, so that the right one can simply be typed.
            let answer = self.typed(cx);
            self.number.clear();
            return answer.map_or_else(Response::error, |answer| self.answer(answer, cx));
        }
        match form(cx).get(self.row) {
            Some(&who) => Response::run(Command::RollInitiative(who)),
            None => view::suggestion(cx.session, self.weapon)
                .map_or(Response::Ignored, |s| Response::Run(s.commands)),
        }
    }

    fn choose(&mut self, choice: Choice, cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        let Some(who) = fight.prompt().who() else { return Response::Ignored };
        self.number.clear();
        if choice == Choice::Decline && fight.prompt() == Prompt::Turn(who) {
            return match fight.check(&Input::Pass) {
                Ok(()) => Response::run(Input::Pass),
                Err(_) => Response::Tell(Notice::Info(say!(
                    cx.narrator.lang,
                    "notice-must-act",
                    key = keymap::key_name(Action::Skip)
                ))),
            };
        }
        let offers = view::offers(cx.session, cx.narrator, self.weapon);
        let Some(offer) = offers.into_iter().find(|offer| offer.choice == choice) else {
            return Response::Ignored;
        };
        let response = match choice {
            Choice::Attack => {
                let weapon = self.weapon.unwrap_or_else(|| view::usual_weapon(cx.session, who));
                Response::open(Picker::new(PickPurpose::Attack(weapon), cx))
            }
            Choice::Use(_) | Choice::Potion | Choice::OutOfTurn => {
                let is_forced = offer.refusal.is_some();
                Menu::open(who, choice, offer.label, Context { is_forced, ..cx })
            }
            Choice::Interact => Response::open(Sentence::interaction()),
            Choice::Block => Response::run(Input::Block),
            Choice::Dodge => Response::run(Input::Dodge),
            Choice::Counter => Response::run(Input::Counter(self.weapon)),
            Choice::Decline => Response::run(Input::Pass),
        };
        if matches!(response, Response::Tell(_)) {
            response
        } else {
            response.unless(offer.refusal, cx)
        }
    }

    fn switch(&mut self, cx: Context<'_>) -> Response {
        let fight = cx.narrator.fight;
        match (fight.prompt(), next_member(fight)) {
            (_, Some(next)) => return Response::run(Input::Actor(next)),
            (Prompt::Turn(who) | Prompt::Second(who) | Prompt::Counter(who), _) => {
                let weapon = self.weapon.unwrap_or_else(|| view::usual_weapon(cx.session, who));
                self.weapon = Some(view::next_weapon(fight, who, weapon));
            }
            _ => {
                step(&mut self.row, form(cx).len(), Action::Next);
            }
        }
        Response::Changed
    }
}

/// Another member of the group who could go first, round and round.
pub fn next_member(fight: &Fight) -> Option<FighterId> {
    let Prompt::Turn(who) = fight.prompt() else { return None };
    let members = fight.slots()[fight.fighter(who).slot].members();
    let mut able =
        members.filter(|other| *other != who && fight.check(&Input::Actor(*other)).is_ok());
    able.clone().find(|other| *other > who).or_else(|| able.next())
}
