//! The open prompt, as the GM can say it aloud.

use std::fmt;

use super::{Narrator, say, times};
use crate::dice::Dice;
use crate::engine::{Defence, FighterId, Input, Prompt, Purpose, Refusal, Roll, Source};
use crate::model::{Aim, Announce, Forbid};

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
            // TODO(words)
            Prompt::Ask(_) => SpokenQuestion {
                situation: String::new(),
                request: fight.open_question().unwrap_or_default().to_owned(),
            },
            Prompt::Turn(who) => {
                let can_drink = |&(item, _): &_| fight.check(&Input::Drink(item)).is_ok();
                let has_potion = fight.fighter(who).items.iter().any(can_drink);
                let id = match (fight.is_forbidden(who, Forbid::Action), has_potion) {
                    (false, true) => "ask-potion-or-action",
                    (false, false) => "ask-action",
                    (true, true) => "ask-potion-only",
                    (true, false) => "ask-no-action",
                };
                SpokenQuestion { situation: String::new(), request: of(id, who) }
            }
            Prompt::Second(who) => {
                SpokenQuestion { situation: String::new(), request: of("ask-second", who) }
            }
            Prompt::React(who) => {
                let defend = |purpose, defence: Defence| {
                    self.check_request(who, purpose, fight.bonus(who, defence.bonus()))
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

    /// Such as `Bran, roll d20 to block: 10 or more`.
    pub fn check_request(self, who: FighterId, purpose: Purpose, bonus: i32) -> String {
        let is_total = self.fight.encounter().rules.announce == Announce::Totals;
        let dice = self.lang.d20(if is_total { bonus } else { 0 });
        let request = self.request(who, purpose, dice);
        say!(self.lang, "ask-needing", request = request, needs = self.needs(bonus))
    }

    pub fn request(self, who: FighterId, purpose: Purpose, dice: String) -> String {
        let id = match purpose {
            Purpose::Initiative => "ask-roll-initiative",
            Purpose::Tie => "ask-roll-tie",
            Purpose::Attack | Purpose::Counter => "ask-roll-attack",
            Purpose::Ability => "ask-roll-ability",
            Purpose::Block => "ask-roll-block",
            Purpose::Dodge => "ask-roll-dodge",
            Purpose::Damage => "ask-roll-damage",
            Purpose::Healing => "ask-roll-healing",
            // TODO(words)
            Purpose::Chance | Purpose::Check | Purpose::Amount | Purpose::HitPoints => {
                "ask-roll-ability"
            }
        };
        let rolls = say!(self.lang, "ask-rolls", who = self.fighter(who), speak = self.speak(who));
        say!(self.lang, id, rolls = rolls, dice = dice)
    }

    /// Picks a message's variant: the GM speaks to a hero, and of a creature.
    fn speak(self, who: FighterId) -> &'static str {
        if self.fight.is_player(who) { "to" } else { "of" }
    }

    fn roll_request(self, who: FighterId, purpose: Purpose) -> String {
        let lang = self.lang;
        match self.fight.roll() {
            Some(Roll::D20(crate::engine::Modifier { bonus, .. })) if purpose.is_check() => {
                self.check_request(who, purpose, bonus)
            }
            Some(Roll::D20(crate::engine::Modifier { bonus, .. })) => {
                self.request(who, purpose, lang.d20(bonus))
            }
            Some(Roll::Amount { dice, power, .. }) if *dice == Dice::Ask => {
                let id = if purpose == Purpose::Healing { "ask-healing" } else { "ask-damage" };
                let request = say!(lang, id, who = self.fighter(who));
                match power {
                    100 => request,
                    _ => say!(lang, "ask-with-times", request = request, times = times(power)),
                }
            }
            Some(Roll::Amount { dice, bonus, power, .. }) => {
                self.request(who, purpose, lang.amount(&dice, bonus, power))
            }
            // TODO(words)
            Some(Roll::Chance { .. }) => self.request(who, purpose, "d100".into()),
            None => String::new(),
        }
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
        let speak = self.speak(who);
        let who = self.fighter(who);
        say!(self.lang, "ask-react", who = who, speak = speak, options = options.join(", "))
    }

    /// The hit that is being answered, and what it will do unless it is stopped.
    fn open_hit(self) -> Option<String> {
        let blow = self.fight.open_blow()?;
        let has_failed = self.fight.check(&Input::Block) == Err(Refusal::AlreadyTried);
        let who = self.fighter(blow.target);
        let does = self.blow(blow);
        if has_failed {
            return Some(say!(self.lang, "ask-hit-past-block", who = who, does = does));
        }
        let id = if blow.power > 100 { "ask-hit-critical" } else { "ask-hit" };
        let from = self.fighter(blow.from);
        let what = self.source(blow.from, blow.source);
        Some(say!(self.lang, id, who = who, from = from, what = what, does = does))
    }

    /// What a roll is made with, and at whom.
    fn occasion(self, who: FighterId, purpose: Purpose) -> Option<String> {
        let lang = self.lang;
        let fight = self.fight;
        let name = self.fighter(who);
        let aimed = |id, what: String, targets: &[FighterId]| {
            say!(lang, id, who = &name, what = what, target = self.fighters(targets))
        };
        let unaimed = |id, what: String| say!(lang, id, who = &name, what = what);
        Some(match purpose {
            // TODO(words)
            Purpose::Initiative
            | Purpose::Chance
            | Purpose::Check
            | Purpose::Amount
            | Purpose::HitPoints => return None,
            Purpose::Tie => say!(lang, "ask-tie", names = self.fighters(&fight.tied())),
            Purpose::Block | Purpose::Dodge => self.open_hit()?,
            Purpose::Attack | Purpose::Counter => {
                let (target, weapon) = fight.open_attack()?;
                let id = if purpose == Purpose::Attack { "ask-attacks" } else { "ask-counters" };
                aimed(id, self.weapon(who, weapon), &[target])
            }
            Purpose::Ability => {
                let usable_ref = fight.open_usable()?;
                let targets = fight.open_targets();
                let is_chosen = fight.usable(usable_ref).aim.is_some_and(Aim::is_chosen);
                match is_chosen && targets[..] != [who] {
                    true => aimed("ask-uses-on", self.usable_ref(usable_ref), &targets),
                    false => unaimed("ask-uses", self.usable_ref(usable_ref)),
                }
            }
            Purpose::Damage | Purpose::Healing => {
                let blow = fight.landing_blow()?;
                let what = self.source(who, blow.source);
                match blow.source {
                    Source::Effect(_) | Source::EffectEnd(_) => unaimed("ask-effect-acts", what),
                    _ if blow.target == who => unaimed("ask-uses", what),
                    Source::Cast(_) => aimed("ask-uses-on", what, &[blow.target]),
                    Source::Weapon(_) | Source::Counter(_) => {
                        aimed("ask-lands", what, &[blow.target])
                    }
                }
            }
        })
    }
}
