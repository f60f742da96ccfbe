//! The grammar of each command.

use super::lookup::{self, Candidates, Joiner};
use super::split::{Word, split};
use super::verb::{DEFENCE_MODES, DICE_MODES, KINDS, Twins, meaning};
use super::{Command, Mistake, Verb};
use crate::dice::{Dice, MAX_NUMBER, is_minus};
use crate::engine::{Answer, Fight, FighterId, Input, Joiners, Named, Ruling, Targets, WeaponId};
use crate::model::{MAX_NAME_CHARS, UsableId, Verdict};
use crate::names::{key, nearest, plain_line};

const MOST: i32 = MAX_NUMBER as i32;

pub fn parse(line: &str, fight: &Fight) -> Result<Command, Mistake> {
    let line = plain_line(line);
    let (words, has_open_quote) = split(&line);
    let forces =
        words.iter().take_while(|word| Verb::named(word.text) == Some(Verb::Force)).count();
    let (first, rest) = words[forces..].split_first().ok_or(Mistake::Usage(Verb::Force))?;
    if let Some(answer) = parse_answer(first.onwards, fight) {
        return Ok(Input::Roll(answer).into());
    }
    let verb = Verb::named(first.text).ok_or_else(|| {
        let near = nearest(first.text, Verb::ALL.iter().flat_map(|verb| verb.twins()));
        let word = first.text.to_owned();
        Mistake::Unknown { message: "mistake-unknown-command", word, near: near.map(Into::into) }
    })?;
    if has_open_quote && !matches!(verb, Verb::Note | Verb::Interact) {
        return Err(Mistake::UnclosedQuote);
    }
    let command = Parser { fight, verb, words: rest }.whole()?;
    Ok(if forces > 0 { command.forced() } else { command })
}

/// `14`, `=17`, or a verdict.
pub fn parse_answer(text: &str, fight: &Fight) -> Option<Answer> {
    match text.trim() {
        "+" => Some(Answer::Verdict(Verdict::Success)),
        "*" => Some(Answer::Verdict(Verdict::Best)),
        text if text.strip_prefix(is_minus) == Some("") => Some(Answer::Verdict(Verdict::Failure)),
        text => match text.strip_prefix('=') {
            Some(total) => integer(total.trim_start()).map(Answer::Total),
            None => integer(text).map(|number| fight.bare_number(number)),
        },
    }
}

/// The amount of a ruling: a number from 0, or dice.
pub fn parse_amount(word: &str) -> Result<Dice, Mistake> {
    let dice = word.parse::<Dice>().ok();
    dice.filter(|dice| *dice != Dice::Ask && (!dice.is_number() || dice.flat() >= 0))
        .ok_or_else(|| Mistake::Amount(word.to_owned()))
}

/// A name that a ruling invents.
pub fn new_name(text: &str) -> Result<String, Mistake> {
    let name = plain_line(text);
    let fits = !key(&name).is_empty() && name.chars().count() <= MAX_NAME_CHARS;
    if fits { Ok(name) } else { Err(Mistake::Name) }
}

/// A whole number of any size; past what can be counted it is as large as can be.
fn integer(text: &str) -> Option<i32> {
    let (sign, digits) = match text.strip_prefix(is_minus) {
        Some(digits) => (-1, digits),
        None => (1, text.strip_prefix('+').unwrap_or(text)),
    };
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| sign * digits.parse().unwrap_or(i32::MAX))
}

fn number_in(word: &str, low: i32, high: i32) -> Result<i32, Mistake> {
    let number = integer(word).filter(|number| (low..=high).contains(number));
    number.ok_or_else(|| Mistake::Number { word: word.to_owned(), low, high })
}

/// The digits of a count such as `x3`, in either alphabet.
fn count_digits<'a>(word: &Word<'a>) -> Option<&'a str> {
    let digits = word.text.strip_prefix(['x', 'X', 'х', 'Х', '×'])?;
    (!word.quoted && integer(digits).is_some()).then_some(digits)
}

fn is_number(word: &Word<'_>) -> bool {
    !word.quoted && integer(word.text).is_some()
}

/// The unread words of one command.
struct Parser<'a> {
    fight: &'a Fight,
    verb: Verb,
    words: &'a [Word<'a>],
}

impl<'a> Parser<'a> {
    fn whole(mut self) -> Result<Command, Mistake> {
        let command = self.command()?;
        match self.words.first() {
            Some(extra) => Err(Mistake::ExtraWord(self.verb, extra.text.to_owned())),
            None => Ok(command),
        }
    }

    fn command(&mut self) -> Result<Command, Mistake> {
        let fight = self.fight;
        // With the fight over nobody is asked, and the engine refuses whatever is read here.
        let asked = fight.prompt().who().unwrap_or(FighterId(0));
        Ok(match self.verb {
            Verb::Roll => Command::Roll,
            Verb::Auto => Command::Auto,
            Verb::Undo => Command::Undo,
            Verb::Redo => Command::Redo,
            Verb::Amend => Command::Amend,
            Verb::Dice => Command::Dice(self.keyword(DICE_MODES)?),
            Verb::Defence => Command::Defence(self.keyword(DEFENCE_MODES)?),
            Verb::Pass => Input::Pass.into(),
            Verb::Block => Input::Block.into(),
            Verb::Dodge => Input::Dodge.into(),
            Verb::Drink => Input::Drink(self.name(&lookup::usables(fight, asked, true))?).into(),
            Verb::Attack => {
                Input::Attack { target: self.fighter()?, weapon: self.weapon(asked)? }.into()
            }
            Verb::Use => {
                Input::Use { usable: self.usable(asked)?, targets: self.targets()? }.into()
            }
            Verb::Improvise => {
                Input::Improvise { kind: self.keyword(KINDS)?, targets: self.targets()? }.into()
            }
            Verb::Interact => Input::Interact(self.text()).into(),
            Verb::Actor => Input::Actor(self.fighter()?).into(),
            Verb::Counter => Input::Counter(self.weapon(asked)?).into(),
            Verb::Damage | Verb::Heal => Command::Deal {
                heals: self.verb == Verb::Heal,
                dice: parse_amount(self.word()?.text)?,
                targets: self.some_targets()?,
            },
            Verb::Initiative if !self.words.is_empty() => {
                let (roll, who) = (self.last_word()?.text, self.fighter()?);
                match parse_answer(roll, fight) {
                    Some(answer) => Input::Initiative { who, answer }.into(),
                    None if Verb::named(roll) == Some(Verb::Roll) => Command::RollInitiative(who),
                    None => return Err(self.usage()),
                }
            }
            _ => self.ruling()?.into(),
        })
    }

    fn ruling(&mut self) -> Result<Ruling, Mistake> {
        let fight = self.fight;
        Ok(match self.verb {
            Verb::Effect => Ruling::Effect {
                effect: self.known_or_new(&lookup::effects(fight))?,
                actions: self.number_before_a_name(1)?.map(i32::unsigned_abs),
                targets: self.some_targets()?,
            },
            Verb::Cure => Ruling::Cure {
                effect: self.name(&lookup::effects(fight))?,
                targets: self.some_targets()?,
            },
            Verb::Join => self.join()?,
            Verb::Leave => Ruling::Leave(self.some_targets()?),
            Verb::Give => Ruling::Give {
                item: self.name(&lookup::items(fight))?,
                count: self.number_before_a_name(-MOST)?.unwrap_or(1),
                target: self.fighter()?,
            },
            Verb::Side => Ruling::Side {
                side: self.name(&lookup::sides(fight))?,
                targets: self.some_targets()?,
            },
            Verb::Rename => {
                // The last word is the new name's, even if it could be read as part of the old.
                let (all, _) = (self.words, self.last_word()?);
                let target = self.fighter()?;
                self.words = &all[all.len() - self.words.len() - 1..];
                Ruling::Rename { target, name: new_name(&self.text())? }
            }
            Verb::Hide | Verb::Show => {
                Ruling::Hide { hidden: self.verb == Verb::Hide, targets: self.some_targets()? }
            }
            Verb::Note if !self.words.is_empty() => Ruling::Note(self.text()),
            Verb::Skip => Ruling::Skip,
            Verb::Delay => Ruling::Delay,
            Verb::Move => {
                let place = self.last_word()?.text;
                Ruling::Move { target: self.fighter()?, place: number_in(place, 1, MOST)? as u32 }
            }
            Verb::Initiative => Ruling::Initiative,
            Verb::As => self.out_of_turn()?,
            Verb::End if self.words.is_empty() => Ruling::End(None),
            Verb::End => Ruling::End(Some(self.name(&lookup::sides(fight))?)),
            _ => return Err(self.usage()),
        })
    }

    fn out_of_turn(&mut self) -> Result<Ruling, Mistake> {
        let who = self.fighter()?;
        Ok(match Verb::named(self.word()?.text) {
            Some(Verb::Use | Verb::Drink) => {
                Ruling::Use { user: who, usable: self.usable(who)?, targets: self.targets()? }
            }
            Some(Verb::Attack) => {
                Ruling::Attack { attacker: who, target: self.fighter()?, weapon: self.weapon(who)? }
            }
            _ => return Err(self.usage()),
        })
    }

    fn join(&mut self) -> Result<Ruling, Mistake> {
        let hp = match self.words {
            [_, .., last] if is_number(last) => {
                Some(number_in(self.last_word()?.text, 1, MOST)? as u32)
            }
            _ => None,
        };
        let has_count = self.words.iter().skip(1).any(|word| count_digits(word).is_some());
        let joiner = self.known_or_new(&lookup::joiners(self.fight, hp.is_none() && !has_count))?;
        let count = match self.words.first().and_then(count_digits) {
            Some(digits) => self.word().and(number_in(digits, 1, MOST))? as u32,
            None => 1,
        };
        let sides = lookup::sides(self.fight);
        let side = (!self.words.is_empty()).then(|| self.name(&sides)).transpose()?;
        let creature = match joiner {
            Named::Known(Joiner::Wave(who)) => {
                return Ok(Ruling::Join { joiners: Joiners::Wave(who), side });
            }
            Named::Known(Joiner::Creature(creature)) => Named::Known(creature),
            Named::New(name) => Named::New(name),
        };
        Ok(Ruling::Join { joiners: Joiners::Creatures { creature, count, hp }, side })
    }

    fn usage(&self) -> Mistake {
        Mistake::Usage(self.verb)
    }

    fn word(&mut self) -> Result<&'a Word<'a>, Mistake> {
        self.words.split_off_first().ok_or(self.usage())
    }

    fn last_word(&mut self) -> Result<&'a Word<'a>, Mistake> {
        self.words.split_off_last().ok_or(self.usage())
    }

    /// The rest of the line as it was typed, less the quotes if they hold all of it.
    fn text(&mut self) -> String {
        match std::mem::take(&mut self.words) {
            [] => String::new(),
            [only] => only.text.to_owned(),
            [first, ..] => first.onwards.to_owned(),
        }
    }

    fn keyword<T>(&mut self, table: impl IntoIterator<Item = (Twins, T)>) -> Result<T, Mistake> {
        meaning(self.word()?.text, table).ok_or(self.usage())
    }

    fn number_before_a_name(&mut self, low: i32) -> Result<Option<i32>, Mistake> {
        match self.words {
            [word, _, ..] if is_number(word) => number_in(self.word()?.text, low, MOST).map(Some),
            _ => Ok(None),
        }
    }

    fn name<T: Copy + PartialEq>(&mut self, among: &Candidates<T>) -> Result<T, Mistake> {
        if self.words.is_empty() {
            return Err(self.usage());
        }
        let (found, taken) = among.find(self.words)?;
        self.words = &self.words[taken..];
        Ok(found)
    }

    fn known_or_new<T: Copy + PartialEq>(
        &mut self,
        among: &Candidates<T>,
    ) -> Result<Named<T>, Mistake> {
        match self.name(among) {
            Err(Mistake::Unknown { .. }) => new_name(self.word()?.text).map(Named::New),
            found => found.map(Named::Known),
        }
    }

    fn fighter(&mut self) -> Result<FighterId, Mistake> {
        self.name(&lookup::fighters(self.fight))
    }

    fn usable(&mut self, who: FighterId) -> Result<UsableId, Mistake> {
        self.name(&lookup::usables(self.fight, who, false))
    }

    fn weapon(&mut self, who: FighterId) -> Result<Option<WeaponId>, Mistake> {
        (!self.words.is_empty()).then(|| self.name(&lookup::weapons(self.fight, who))).transpose()
    }

    fn targets(&mut self) -> Result<Targets, Mistake> {
        let (everyone, mut targets) = (lookup::fighters(self.fight), Targets::new());
        while !self.words.is_empty() {
            targets.push(self.name(&everyone)?);
        }
        Ok(targets)
    }

    fn some_targets(&mut self) -> Result<Targets, Mistake> {
        Some(self.targets()?).filter(|targets| !targets.is_empty()).ok_or(self.usage())
    }
}
