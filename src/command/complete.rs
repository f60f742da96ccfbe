//! What the last word of an unfinished line could become.

use super::split::{Word, quote, split};
use super::verb::{DEFENCE_MODES, DICE_MODES, KINDS, Twins};
use super::{Verb, lookup};
use crate::engine::{Fight, FighterId};
use crate::names::key;
use crate::text::Lang;

/// Where the last word starts in the line, and the words that could stand there.
pub fn completions(line: &str, fight: &Fight, lang: Lang) -> (usize, Vec<String>) {
    let (mut words, has_open_quote) = split(line);
    let is_typing = has_open_quote || !line.ends_with(char::is_whitespace);
    let last = if is_typing { words.pop() } else { None };
    let beginning = last.map(|word| key(word.text)).unwrap_or_default();
    let mut names = next_words(&words, fight.prompt().who(), fight, lang, !beginning.is_empty());
    let mut seen = std::collections::HashSet::new();
    names.retain(|name| key(name).starts_with(&beginning) && seen.insert(name.clone()));
    let start = line.len() - last.map_or(0, |word| word.onwards.len());
    (start, names.iter().map(|name| quote(name)).collect())
}

fn next_words(
    before: &[Word<'_>],
    asked: Option<FighterId>,
    fight: &Fight,
    lang: Lang,
    has_begun: bool,
) -> Vec<String> {
    // Once a word is begun, its letters tell which language is meant.
    let keywords = |twins: &mut dyn Iterator<Item = Twins>| -> Vec<String> {
        let is_offered = |(index, _): &(usize, &str)| has_begun || *index == lang as usize;
        twins
            .flat_map(|twins| twins.into_iter().enumerate())
            .filter(is_offered)
            .map(|(_, word)| word.into())
            .collect()
    };
    let Some((first, arguments)) = before.split_first() else {
        return keywords(&mut Verb::ALL.iter().map(|verb| verb.twins()));
    };
    let Some(verb) = Verb::named(first.text) else { return Vec::new() };
    let of_asked = |names: &dyn Fn(FighterId) -> Vec<String>| asked.map(names).unwrap_or_default();
    match (verb, arguments.len()) {
        (Verb::Force, _) => next_words(arguments, asked, fight, lang, has_begun),
        (Verb::As, 1) => keywords(&mut [Verb::Use, Verb::Attack].map(Verb::twins).into_iter()),
        (Verb::As, 2..) => {
            let who = lookup::fighters(fight).find(&arguments[..1]).ok().map(|(who, _)| who);
            next_words(&arguments[1..], who, fight, lang, has_begun)
        }
        (Verb::Improvise, 0) => keywords(&mut KINDS.iter().map(|(twins, _)| *twins)),
        (Verb::Dice, 0) => keywords(&mut DICE_MODES.iter().map(|(twins, _)| *twins)),
        (Verb::Defence, 0) => keywords(&mut DEFENCE_MODES.iter().map(|(twins, _)| *twins)),
        (Verb::Drink, 0) => of_asked(&|who| lookup::usables(fight, who, true).names()),
        (Verb::Use, 0) => of_asked(&|who| lookup::usables(fight, who, false).names()),
        (Verb::Counter, 0) | (Verb::Attack, 1) => {
            of_asked(&|who| lookup::weapons(fight, who).names())
        }
        (Verb::Effect | Verb::Cure, 0) => lookup::effects(fight).names(),
        (Verb::Join, 0) => lookup::joiners(fight, true).names(),
        (Verb::Give, 0) => lookup::items(fight).names(),
        (Verb::Side | Verb::End, 0) | (Verb::Join, 1..=2) => lookup::sides(fight).names(),
        (
            Verb::Attack | Verb::Actor | Verb::Rename | Verb::Move | Verb::As | Verb::Initiative,
            0,
        )
        | (Verb::Leave | Verb::Hide | Verb::Show, _)
        | (Verb::Use | Verb::Improvise | Verb::Damage | Verb::Heal, 1..)
        | (Verb::Effect | Verb::Cure | Verb::Give | Verb::Side, 1..) => {
            lookup::fighters(fight).names()
        }
        _ => Vec::new(),
    }
}
