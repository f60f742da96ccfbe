//! Reading a stunt's line. Its name runs up to the first part, and the parts come in any order.

use super::record::library_effects;
use super::stem::stem;
use super::{Deed, ON, Opposition, Stunt};
use crate::command::candidates::LONGEST_NAME;
use crate::command::keywords::{KINDS, Twins};
use crate::command::numbers::{parse_amount, positive};
use crate::command::parser::{Completion, Parser};
use crate::command::split::{Word, WordKind, figure_length, joined, quoted};
use crate::command::{NameKind, ParseError, new_name};
use crate::content;
use crate::engine::Fight;
use crate::model::{Effect, Kind};
use crate::names::key;

/// The first two of each are offered.
const AGAINST: &[&str] = &["vs", "против", "against", "vs."];
const HEALS: &[&str] = &["heals", "лечит", "heal", "healing", "лечение", "лечить", "лечения"];
const COSTS: &[&str] = &["costs", "цена", "cost", "price", "стоит"];
const DAMAGE: &[&str] = &["damage", "урон", "урона"];
const HIT_POINTS: &[&str] = &["hp", "здоровья", "здоровье", "хп"];
const FOR: &[&str] = &["for", "на"];
const TURNS: &[&str] = &["turn", "turns", "ход", "хода", "ходов"];
const AND: &[&str] = &["and", "и"];

/// The names that a part can begin with.
struct Names {
    stats: Vec<String>,
    resources: Vec<String>,
    /// The fight's own, and then the library's.
    effects: Vec<String>,
    damage_kinds: Vec<String>,
}

struct Reader<'a, 'p> {
    parser: &'p mut Parser<'a>,
    names: Names,
    stunt: Stunt,
}

pub fn stunt(parser: &mut Parser<'_>) -> Result<Stunt, ParseError> {
    let first = parser.peek()?;
    let words = parser.words;
    let written =
        words.iter().map(|it| if it.is_bare() { it.text.into() } else { quoted(it.text) });
    let stunt = Stunt {
        line: written.collect::<Vec<_>>().join(" "),
        name: String::new(),
        kind: Kind::Technique,
        stat: None,
        opposition: None,
        costs: Vec::new(),
        hp_cost: 0,
        does: Vec::new(),
    };
    let mut reader = Reader { names: Names::of(parser.fight), parser, stunt };
    let is_in_name = |at: &usize| first.is_bare() && !reader.names.begin_part(&words[*at..]);
    let length = 1 + (1..words.len()).take_while(is_in_name).count();
    reader.stunt.name = new_name(joined(&words[..length]).trim_end_matches([',', ':']))?;
    reader.parser.skip(length);
    while !reader.parser.words.is_empty() {
        reader.offer();
        reader.part()?;
    }
    Ok(reader.stunt)
}

impl Names {
    fn of(fight: &Fight) -> Self {
        let encounter = fight.encounter();
        let resources = encounter.named_usables().filter(|(_, item)| item.kind == Kind::Resource);
        let effects = encounter.effects.iter().skip(1).map(|effect| effect.name.clone());
        let effects = effects.chain(Effect::EXHAUSTION_NAMES.map(String::from));
        let library = library_effects().map(|recipe| recipe.definitions[0].name.clone());
        Self {
            stats: encounter.stats.to_vec(),
            resources: resources.map(|(_, item)| item.name.clone()).collect(),
            effects: effects.chain(library).collect(),
            damage_kinds: encounter.damage_kinds.to_vec(),
        }
    }

    /// A word that no file has ends the name only if it is capitalised and placed as a name is:
    /// `Held 2`, `Might vs`.
    fn begin_part(&self, words: &[Word<'_>]) -> bool {
        let (word, next) = (&words[0], words.get(1));
        let is_counted = next.is_some_and(Word::is_number);
        let is_placed = is_counted || next.is_some_and(|next| is_among(next, AGAINST));
        !word.is_bare()
            || is_figure(word)
            || [AGAINST, HEALS, COSTS].iter().any(|keywords| is_among(word, keywords))
            || (is_among(word, DAMAGE) && next.is_some_and(is_figure))
            || KINDS.iter().any(|(twins, kind)| kind.is_ability() && is_among(word, twins))
            || find(&self.stats, words).or_else(|| find(&self.effects, words)).is_some()
            || (is_counted && find(&self.resources, words).is_some())
            || (is_placed && word.text.starts_with(char::is_uppercase))
    }
}

impl Reader<'_, '_> {
    fn offer(&mut self) {
        let Names { stats, resources, effects, damage_kinds } = &self.names;
        let names = [stats, effects, resources, damage_kinds].into_iter().flatten();
        self.parser.offer(|| names.cloned().map(Completion::Name));
        let keywords = [AGAINST, HEALS, COSTS].map(|words| -> Twins { [words[0], words[1]] });
        let keywords = keywords.into_iter().chain([KINDS[0].0, ON]);
        self.parser.offer(|| keywords.map(Completion::Keyword));
    }

    fn part(&mut self) -> Result<(), ParseError> {
        self.accept(AND);
        let word = self.parser.peek()?;
        let next = self.parser.words.get(1);
        let kind = KINDS.iter().find(|(twins, kind)| kind.is_ability() && is_among(word, twins));
        if let Some((_, kind)) = kind {
            self.parser.skip(1);
            self.stunt.kind = *kind;
        } else if self.accept(AGAINST) {
            self.parser.offer(|| self.names.stats.iter().cloned().map(Completion::Name));
            self.stunt.opposition = Some(match self.count()? {
                Some(number) => Opposition::Number(number),
                None => Opposition::Stat(self.known_or_new(|names| &names.stats)?),
            });
        } else if self.accept(HEALS) {
            let amount = self.amount()?;
            self.accept(HIT_POINTS);
            self.stunt.does.push(Deed::Heal { amount });
        } else if self.accept(COSTS) || self.is_at_price() {
            self.price()?;
        } else if self.accept(DAMAGE) || is_figure(word) {
            self.damage()?;
        } else if find(&self.names.stats, self.parser.words).is_some()
            || (self.stunt.stat.is_none() && next.is_some_and(|next| is_among(next, AGAINST)))
        {
            let stat = self.known_or_new(|names| &names.stats)?;
            if self.stunt.stat.replace(stat).is_some() {
                let usage = self.parser.usage;
                return Err(ParseError::CannotPlace { word: word.text.into(), usage });
            }
        } else {
            self.effect()?;
        }
        Ok(())
    }

    /// `3 Mana` or `Mana 3`.
    fn is_at_price(&self) -> bool {
        let words = self.parser.words;
        find(&self.names.resources, &words[usize::from(words[0].is_number())..]).is_some()
    }

    fn price(&mut self) -> Result<(), ParseError> {
        let before = self.count()?;
        self.parser.offer(|| self.names.resources.iter().cloned().map(Completion::Name));
        let word = self.parser.peek()?;
        if self.accept(HIT_POINTS) {
            self.stunt.hp_cost =
                before.map_or_else(|| self.count(), |it| Ok(Some(it)))?.unwrap_or(1);
            return Ok(());
        }
        let resource = self.known(|names| &names.resources).ok_or_else(|| ParseError::Unknown {
            what: NameKind::Item,
            word: word.text.into(),
            near: None,
        })?;
        let count = if before.is_some() { before } else { self.count()? };
        self.stunt.costs.push((resource, count.unwrap_or(1)));
        Ok(())
    }

    /// A word after it that no file has is its kind, unless it is written as an effect is.
    fn damage(&mut self) -> Result<(), ParseError> {
        let amount = self.amount()?;
        if self.accept(&HEALS[3..]) {
            self.stunt.does.push(Deed::Heal { amount });
            return Ok(());
        }
        self.accept(DAMAGE);
        let words = self.parser.words;
        let is_new_kind = self.parser.peek().is_ok_and(|word| {
            word.text.starts_with(char::is_lowercase)
                && !is_among(word, AND)
                && !self.names.begin_part(words)
        });
        let kind = match self.known(|names| &names.damage_kinds) {
            None if is_new_kind => Some(self.known_or_new(|names| &names.damage_kinds)?),
            known => known,
        };
        self.stunt.does.push(Deed::Damage { amount, kind });
        Ok(())
    }

    fn effect(&mut self) -> Result<(), ParseError> {
        let name = self.known_or_new(|names| &names.effects)?;
        self.accept(FOR);
        let turns = if self.parser.words.is_empty() || self.is_at_count_of_price() {
            None
        } else {
            self.count()?
        };
        self.accept(TURNS);
        let is_helpful = is_helpful(&name, self.parser.fight);
        self.stunt.does.push(Deed::Effect { name, turns, is_helpful });
        Ok(())
    }

    /// In `Held 2 Mana` the number is the price, and in `Held 2 Mana 3` the duration.
    fn is_at_count_of_price(&self) -> bool {
        let words = self.parser.words;
        let resource = find(&self.names.resources, &words[1..]);
        resource.is_some_and(|(_, length)| !words.get(1 + length).is_some_and(Word::is_number))
    }

    fn amount(&mut self) -> Result<String, ParseError> {
        let amount = self.parser.figure()?.trim_end_matches(',').to_owned();
        if amount != "?" {
            parse_amount(&amount)?;
        }
        Ok(amount)
    }

    /// A whole number, if one comes next by itself.
    fn count(&mut self) -> Result<Option<u32>, ParseError> {
        let digits = self.parser.words.first().map(|word| word.text.trim_end_matches(','));
        let is_count =
            |digits: &&str| digits.parse::<u64>().is_ok() && figure_length(self.parser.words) == 1;
        let Some(digits) = digits.filter(is_count) else { return Ok(None) };
        self.parser.skip(1);
        positive(digits).map(Some)
    }

    fn accept(&mut self, keywords: &[&str]) -> bool {
        let is_next = self.parser.peek().is_ok_and(|word| is_among(word, keywords));
        self.parser.skip(is_next.into());
        is_next
    }

    fn known(&mut self, among: fn(&Names) -> &Vec<String>) -> Option<String> {
        let (name, length) = find(among(&self.names), self.parser.words)?;
        self.parser.skip(length);
        Some(name.to_owned())
    }

    fn known_or_new(&mut self, among: fn(&Names) -> &Vec<String>) -> Result<String, ParseError> {
        match self.known(among) {
            Some(name) => Ok(name),
            None => new_name(self.parser.word()?.text.trim_end_matches(',')),
        }
    }
}

fn is_among(word: &Word<'_>, keywords: &[&str]) -> bool {
    word.is_bare() && keywords.contains(&key(word.text.trim_end_matches(',')).as_str())
}

/// Whether it is meant as a number or dice, well written or not.
fn is_figure(word: &Word<'_>) -> bool {
    let after_die = word.text.trim_start_matches(['(', 'd', 'к', 'д']);
    word.is_bare() && (word.text == "?" || after_die.starts_with(|c: char| c.is_ascii_digit()))
}

/// The longest name that the words begin with, as it is written or else in another case, and how
/// many words it takes.
fn find<'a>(names: &'a [String], words: &[Word<'_>]) -> Option<(&'a str, usize)> {
    let typed = words.iter().take(LONGEST_NAME).take_while(|word| word.kind != WordKind::Cursor);
    (1..=typed.count()).rev().find_map(|length| {
        let text = joined(&words[..length]);
        let text = text.trim_end_matches(',');
        let stems = |name: &str| name.split_whitespace().map(stem).collect::<Vec<_>>();
        let (exact, loose) = (key(text), stems(text));
        let alike = || names.iter().filter(|name| name.split_whitespace().count() == loose.len());
        let name = alike().find(|name| key(name) == exact);
        Some((name.or_else(|| alike().find(|name| stems(name) == loose))?.as_str(), length))
    })
}

/// Of an effect that is only a name nothing is known, and it is likelier meant for an enemy.
fn is_helpful(name: &str, fight: &Fight) -> bool {
    let judge = |effects: &[Effect]| {
        let effect = effects.iter().find(|effect| key(&effect.name) == key(name))?;
        Some(!effect.harmful && !effect.is_label())
    };
    let in_library = || {
        let recipe = library_effects().find(|recipe| recipe.definitions[0].name == name)?;
        let loaded = content::load_embedded("library.ron", &[("library.ron", &recipe.source)]);
        judge(&loaded.ok()?.encounter.effects)
    };
    judge(&fight.encounter().effects).or_else(in_library).unwrap_or(false)
}
