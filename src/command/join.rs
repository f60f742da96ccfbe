//! Reading who joins the fight, for the `join` command and the dashboard's picker alike.
//!
//! A name of any number of words comes first. The details follow in any order, and are told apart
//! by their form.

use std::ops::RangeInclusive;

use super::candidates::{Candidates, LONGEST_NAME};
use super::numbers::{is_integer, positive};
use super::parser::Parser;
use super::split::{Word, joined};
use super::{Command, NameKind, ParseError, lookup, new_name};
use crate::engine::{Fight, FighterId, Joiners, Named, Ruling, Status};
use crate::model::{CreatureId, MAX_NAME_CHARS, SideId};
use crate::text::fighter_name;

/// The signs of a count such as `x3`. The Russian layout has `ч` on the key of `x`.
const TIMES: [char; 7] = ['x', 'X', 'х', 'Х', 'ч', '×', '*'];

/// Someone whom the files know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joiner {
    /// By the first fighter of its line in the file.
    Wave(FighterId),
    Creature(CreatureId),
}

/// What was typed after the name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct JoinDetails {
    pub count: Option<u32>,
    pub side: Option<SideId>,
    pub hp: Option<u32>,
}

pub(super) fn parse(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let (name, details) = name_and_details(parser)?;
    let joiner = identify(name, &details, parser.fight)?;
    Ok(details.command(joiner))
}

impl JoinDetails {
    /// A wave comes as its file describes it, so with a count or hit points a name means a creature.
    pub fn suits_a_wave(&self) -> bool {
        self.count.is_none() && self.hp.is_none()
    }

    pub fn command(self, joiner: Named<Joiner>) -> Command {
        let some = |creature| {
            Joiners::Creatures(crate::engine::Newcomers {
                hp: self.hp.map(|hp| crate::dice::Dice::number(hp as i32)),
                ..crate::engine::Newcomers::new(creature, self.count.unwrap_or(1))
            })
        };
        let joiners = match joiner {
            Named::Known(Joiner::Wave(who)) => Joiners::Wave(who),
            Named::Known(Joiner::Creature(creature)) => some(Named::Known(creature)),
            Named::New(name) => some(Named::New(name)),
        };
        Ruling::Join { joiners, side: self.side }.into()
    }
}

/// Parts the words at the first place after which all of them can be read as details.
fn name_and_details<'a>(
    parser: &mut Parser<'a>,
) -> Result<(&'a [Word<'a>], JoinDetails), ParseError> {
    let known = joiners(parser.fight, true);
    parser.offer_names(&known);
    parser.peek()?;
    let words = parser.words;
    let mut error = parser.usage_error();
    for length in known_name_lengths(words, &known, parser.fight).chain(new_name_lengths(words)) {
        parser.words = &words[length..];
        match details(parser) {
            Ok(details) => return Ok((&words[..length], details)),
            Err(latest) => error = latest,
        }
    }
    Err(error)
}

/// How many of the words could be a name from the files, the likeliest first.
fn known_name_lengths(
    words: &[Word<'_>],
    known: &Candidates<Joiner>,
    fight: &Fight,
) -> impl Iterator<Item = usize> + use<> {
    let is_known = |length: &usize| match words.split_at(*length) {
        // A number at the end is hit points, not that of a wave's fighter: `wolf 2`.
        ([_, .., last], []) if last.is_number() => joiners(fight, false).exactly(words).is_some(),
        (name, _) => known.exactly(name).is_some(),
    };
    let mut lengths: Vec<_> = (1..=words.len().min(LONGEST_NAME)).filter(is_known).collect();
    // Anywhere else it is likelier to be part of the name: `wolf 2 heroes`.
    lengths.sort_by_key(|length| matches!(&words[*length..], [next, _, ..] if next.is_number()));
    lengths.into_iter()
}

/// A new name runs at most to the first number or quote.
fn new_name_lengths(words: &[Word<'_>]) -> RangeInclusive<usize> {
    let is_plain = |word: &&Word<'_>| {
        words[0].is_bare() && word.is_bare() && !word.is_number() && count_digits(word).is_none()
    };
    1..=1 + words[1..].iter().take(MAX_NAME_CHARS).take_while(is_plain).count()
}

/// The digits of a count such as `x3` or `3x`.
fn count_digits<'a>(word: &Word<'a>) -> Option<&'a str> {
    let digits = word.text.strip_prefix(TIMES).or_else(|| word.text.strip_suffix(TIMES))?;
    (word.is_bare() && is_integer(digits)).then_some(digits)
}

fn details(parser: &mut Parser<'_>) -> Result<JoinDetails, ParseError> {
    let sides = lookup::sides(parser.fight);
    let mut details = JoinDetails::default();
    while !parser.words.is_empty() {
        if details.side.is_none() {
            parser.offer_names(&sides);
        }
        let word = parser.peek()?;
        let is_last = parser.words.len() == 1;
        let side = sides.find(parser.words).ok().filter(|_| details.side.is_none());
        let mut length = 1;
        match (count_digits(word), side) {
            (Some(digits), _) if details.count.is_none() => details.count = Some(positive(digits)?),
            (None, Some((side, words))) if !(is_last && word.is_number()) => {
                details.side = Some(side);
                length = words;
            }
            _ if word.is_number() && details.hp.is_none() => {
                details.hp = Some(positive(word.text)?)
            }
            _ => {
                return Err(ParseError::CannotPlace {
                    word: word.text.into(),
                    usage: parser.usage,
                });
            }
        }
        parser.skip(length);
    }
    Ok(details)
}

fn identify(
    name: &[Word<'_>],
    details: &JoinDetails,
    fight: &Fight,
) -> Result<Named<Joiner>, ParseError> {
    let known = joiners(fight, details.suits_a_wave());
    if let Some(joiner) = known.exactly(name) {
        return Ok(Named::Known(joiner));
    }
    let text = joined(name);
    let near = known.nearest(&text);
    // There is only one of each hero, so Dan is someone else than Daniil.
    let known = known.filtered(|joiner| !is_present_hero(joiner, fight));
    if let [word] = name
        && let Some(joiner) = known.by_beginning(word)?
    {
        return Ok(Named::Known(joiner));
    }
    let name = new_name(&text)?;
    match details.hp {
        Some(_) => Ok(Named::New(name)),
        None => Err(ParseError::NeedsHitPoints { name, near }),
    }
}

/// Whether this creature has been in the fight, and only ever as one of the players' own.
fn is_present_hero(joiner: Joiner, fight: &Fight) -> bool {
    let Joiner::Creature(creature) = joiner else { return false };
    let encounter = fight.encounter();
    let mut fighters =
        fight.fighters().iter().filter(|fighter| fighter.creature == creature).peekable();
    fighters.peek().is_some()
        && fighters.all(|fighter| {
            let member = fighter.member.and_then(|member| encounter.members.get(member as usize));
            let first_side = member.map_or(fighter.side, |member| member.side);
            encounter.sides[first_side].players
                && fighter.bond.is_none()
                && fighter.status != Status::Absent
        })
}

/// Absent waves, the soonest first, and then creatures. A wave goes by its line's name, by its
/// creature's, and by that of each of its fighters.
fn joiners(fight: &Fight, with_waves: bool) -> Candidates<Joiner> {
    let waves = fight.absent_waves().into_iter().filter(|_| with_waves).flat_map(|first| {
        let fighter = fight.fighter(first);
        let shared = [fight.base_name(fighter.name.base), &fight.creature(first).name];
        let wave = fight.fighters().entries().skip(first.into());
        let wave =
            wave.take_while(|(_, other)| other.member == fighter.member && other.bond.is_none());
        let own = wave.map(|(who, _)| fighter_name(fight, who));
        shared.into_iter().map(String::from).chain(own).map(move |name| (name, Joiner::Wave(first)))
    });
    let creatures = fight.encounter().creatures.entries();
    let creatures = creatures.map(|(id, creature)| (creature.name.clone(), Joiner::Creature(id)));
    Candidates::new(NameKind::Creature, waves.chain(creatures))
}
