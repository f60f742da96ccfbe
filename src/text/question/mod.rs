//! The open prompt, as the GM can say it aloud.

mod rolls;
mod situation;
#[cfg(test)]
mod tests;

use std::fmt;

use super::narrator::one_line;
use super::{Narrator, say};
use crate::engine::{Blow, Defence, FighterId, Input, Prompt, Purpose, Source, TurnStage};
use crate::model::Forbid;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SpokenQuestion {
    /// What is happening. Empty when the request says it all.
    pub situation: String,
    /// Who is to do what.
    pub request: String,
}

impl fmt::Display for SpokenQuestion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.situation.as_str() {
            "" => f.write_str(&self.request),
            situation => write!(f, "{situation} {}", self.request),
        }
    }
}

impl Narrator<'_> {
    /// The question in one line, for where no option is highlighted and no die can be typed ahead.
    pub fn question(self) -> String {
        let mut question = self.spoken_question();
        if let Prompt::React(who) = self.fight.prompt() {
            question.request = self.choice_of_defence(who);
            question.situation.extend(self.guards_on_offer().map(|guards| format!(" {guards}")));
        }
        question.to_string()
    }

    /// At a reaction it asks for the roll of the defence that would be tried next.
    pub fn spoken_question(self) -> SpokenQuestion {
        let lang = self.lang;
        let fight = self.fight;
        let of = |id, who| say!(lang, id, who = self.fighter(who), speak = self.speak(who));
        match fight.prompt() {
            Prompt::Roll(who, purpose) => SpokenQuestion {
                situation: self.occasion(who, purpose).unwrap_or_default(),
                request: self.roll_request(who, purpose),
            },
            Prompt::Ask(who) if let Some((ability, subject)) = fight.open_offer() => {
                let (what, speak) = (self.usable(ability), self.speak(who));
                SpokenQuestion {
                    situation: self.offered(ability, subject).unwrap_or_default(),
                    request: say!(
                        lang,
                        "ask-offer",
                        who = self.fighter(who),
                        speak = speak,
                        what = what
                    ),
                }
            }
            Prompt::Ask(_) => SpokenQuestion {
                situation: self.what_is_running().unwrap_or_default(),
                request: self.files_question(),
            },
            Prompt::Turn(who) if let Some(windup) = &fight.fighter(who).windup => {
                let id = if windup.actions > 1 { "ask-winds-up" } else { "ask-releases" };
                let what = self.usable(windup.ability);
                let mut state = say!(lang, id, who = self.fighter(who), what = what);
                if !windup.targets.is_empty() {
                    state += &format!(" → {}", self.fighters(&windup.targets));
                }
                let is_preparing = fight.fighter(who).stage == TurnStage::Preparing;
                let id = if is_preparing { "ask-pass" } else { "ask-pass-action" };
                let request = say!(lang, id, state = state);
                SpokenQuestion { situation: String::new(), request }
            }
            Prompt::Turn(who) => {
                let can_drink = |&(item, _): &_| fight.check(&Input::Drink(item)).is_ok();
                let has_potion = fight.fighter(who).items.iter().any(can_drink);
                let id = match (fight.is_forbidden(who, Forbid::Action), has_potion) {
                    _ if fight.fighter(who).stage == TurnStage::Acted => "ask-extra-action",
                    (false, true) => "ask-potion-or-action",
                    (false, false) => "ask-action",
                    (true, true) => "ask-potion-only",
                    (true, false) => "ask-no-action",
                };
                let mut request = of(id, who);
                if let (Err(why), false) = (fight.check_permitted(who, Forbid::Action), has_potion)
                {
                    request += &format!(" ({})", self.refusal(why));
                }
                SpokenQuestion { situation: String::new(), request }
            }
            Prompt::Second(who) => {
                SpokenQuestion { situation: String::new(), request: of("ask-second", who) }
            }
            Prompt::React(who) => {
                let defend = |purpose, defence: Defence| {
                    self.check_request(who, purpose, fight.modifier(who, defence.bonus()))
                };
                let request = match fight.next_defence() {
                    Some(Input::Block) => defend(Purpose::Block, Defence::Block),
                    Some(_) => defend(Purpose::Dodge, Defence::Dodge),
                    None => self.choice_of_defence(who),
                };
                SpokenQuestion { situation: self.open_hit().unwrap_or_default(), request }
            }
            Prompt::Counter(who) => {
                let target = self.fighters(fight.counter_target().as_slice());
                SpokenQuestion {
                    situation: say!(lang, "ask-dodged", who = self.fighter(who), target = target),
                    request: of("ask-counter", who),
                }
            }
            Prompt::Over(ending) => {
                SpokenQuestion { situation: String::new(), request: self.ending(ending) }
            }
        }
    }

    /// An `Ask`. One that is put for each of several targets says which it is about.
    fn files_question(self) -> String {
        let question = one_line(self.fight.open_question().unwrap_or_default());
        let has_several = |blow: &Blow| {
            let Source::Cast(usable_ref) = blow.source else { return false };
            self.fight.usable(usable_ref).is_on_many()
        };
        match self.fight.landing_blow().filter(has_several) {
            Some(blow) => {
                say!(
                    self.lang,
                    "ask-about",
                    target = self.fighter(blow.target),
                    question = question
                )
            }
            None => question,
        }
    }

    /// Picks a message's variant: the GM speaks to a hero, and of a creature.
    fn speak(self, who: FighterId) -> &'static str {
        if self.fight.is_player(who) { "to" } else { "of" }
    }

    /// Such as `Bran, do you block, dodge or take the hit?`
    pub fn choice_of_defence(self, who: FighterId) -> String {
        let fight = self.fight;
        let options = [
            ("ask-option-block", fight.check(&Input::Block).is_ok()),
            ("ask-option-dodge", fight.check(&Input::Dodge).is_ok()),
            ("ask-option-ability", fight.ready_out_of_turn(who).next().is_some()),
        ];
        let open = options.into_iter().filter(|(_, is_open)| *is_open);
        let options: Vec<_> = open.map(|(id, _)| say!(self.lang, id)).collect();
        if options.is_empty() {
            return say!(self.lang, "ask-no-defence", who = self.fighter(who));
        }
        let speak = self.speak(who);
        let who = self.fighter(who);
        say!(self.lang, "ask-react", who = who, speak = speak, options = options.join(", "))
    }

    /// The names of the abilities with which the open hit can be answered, if there are any.
    pub fn ready_answers(self, who: FighterId) -> Option<String> {
        let ready: Vec<_> = self.fight.ready_out_of_turn(who).map(|it| self.usable(it)).collect();
        (!ready.is_empty()).then(|| ready.join(", "))
    }

    fn guards_on_offer(self) -> Option<String> {
        let guard = |(who, ability)| format!("{} ({})", self.fighter(who), self.usable(ability));
        let guards: Vec<_> = self.fight.guards().map(guard).collect();
        (!guards.is_empty()).then(|| say!(self.lang, "ask-guards", guards = guards.join(", ")))
    }
}
