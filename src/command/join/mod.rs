//! Reading who joins the fight, for the `join` command and the dashboard's picker alike.
//!
//! A name of any number of words comes first. The details follow in any order, and are told apart
//! by their form.

mod details;

use std::ops::RangeInclusive;

pub use details::JoinDetails;

use super::candidates::{Candidates, LONGEST_NAME};
use super::parser::Parser;
use super::split::{Word, joined, split};
use super::{Command, NameKind, ParseError, new_name};
use crate::engine::{Fight, Fighter, FighterId, Named, Ruling, Status};
use crate::model::{CreatureId, MAX_NAME_CHARS};
use crate::text::fighter_name;

/// Someone whom the files know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Joiner {
    /// By the first fighter of its line in the file.
    Wave(FighterId),
    Creature(CreatureId),
}

pub(super) fn parse(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let (name, details) = name_and_details(parser)?;
    let joiner = identify(name, &details, parser.fight)?;
    Ok(Ruling::Join { joiners: details.joiners(joiner, parser.fight)?, side: details.side }.into())
}

/// The arguments of `join` as the typed name, which is left for a search to resolve, and the rest.
pub fn read_join(text: &str, fight: &Fight) -> Result<(String, JoinDetails), ParseError> {
    let words = split(text);
    if words.is_empty() {
        return Ok(Default::default());
    }
    let mut parser = Parser::new(&words, fight);
    parser.usage = "usage-join";
    name_and_details(&mut parser).map(|(name, details)| (joined(name), details))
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
        match details::read(parser) {
            Ok(details) => return Ok((&words[..length], details)),
            // A misspelt fighter after `with` is no part of a longer name.
            Err(misspelt @ ParseError::Unknown { near: Some(_), .. }) => return Err(misspelt),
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

/// A new name runs at most to the first number, dice or quote.
fn new_name_lengths(words: &[Word<'_>]) -> RangeInclusive<usize> {
    let is_plain =
        |word: &&Word<'_>| words[0].is_bare() && word.is_bare() && !details::is_figure(word);
    1..=1 + words[1..].iter().take(MAX_NAME_CHARS).take_while(is_plain).count()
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
    let known = known.filtered(
        |joiner| !matches!(joiner, Joiner::Creature(creature) if is_hero_in_fight(creature, fight)),
    );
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
pub fn is_hero_in_fight(creature: CreatureId, fight: &Fight) -> bool {
    let encounter = fight.encounter();
    let is_of_creature = |fighter: &&Fighter| {
        let variant = encounter.creatures[fighter.creature].variant.as_ref();
        variant.map_or(fighter.creature, |variant| variant.of) == creature
    };
    let is_hero = |fighter: &Fighter| {
        let member = fighter.member.and_then(|member| encounter.members.get(member as usize));
        let first_side = member.map_or(fighter.side, |member| member.side);
        encounter.sides[first_side].players
            && fighter.bond.is_none()
            && fighter.status != Status::Absent
    };
    let mut fighters = fight.fighters().iter().filter(is_of_creature).peekable();
    fighters.peek().is_some() && fighters.all(is_hero)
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
    // A copy that `set` made is one fighter's own.
    let creatures = fight.encounter().creatures.entries().filter(|(_, own)| own.variant.is_none());
    let creatures = creatures.map(|(id, creature)| (creature.name.clone(), Joiner::Creature(id)));
    Candidates::new(NameKind::Creature, waves.chain(creatures))
}
