//! Finding what a typed name stands for.

use super::Mistake;
use super::split::Word;
use crate::engine::{Fight, FighterId, WeaponId};
use crate::model::{CreatureId, Effect, EffectId, SideId, UsableId};
use crate::names::{key, nearest};
use crate::text::{Lang, Narrator, fighter_name};

/// The most words that an unquoted name may run to.
const LONGEST_NAME: usize = 6;

/// The names of one kind of thing. Where two are alike, the first is meant.
pub struct Candidates<T> {
    entries: Vec<(String, T)>,
    /// How many of the first entries are tried by their beginning before the rest are.
    preferred: usize,
    /// Whether a word after a whole name may be more of a longer one: `wolf 2`, with a Wolf too.
    goes_on_with: Box<dyn Fn(&str) -> bool>,
    /// The message for a name that fits none.
    unknown: &'static str,
}

impl<T: Copy + PartialEq> Candidates<T> {
    fn new(unknown: &'static str, entries: impl IntoIterator<Item = (String, T)>) -> Self {
        Self {
            entries: entries.into_iter().collect(),
            preferred: 0,
            goes_on_with: Box::new(|_| false),
            unknown,
        }
    }

    pub fn names(self) -> Vec<String> {
        let shown = if self.preferred > 0 { self.preferred } else { self.entries.len() };
        self.entries.into_iter().take(shown).map(|(name, _)| name).collect()
    }

    /// What the first of `words` names, and how many words the name took: `wolf 2` needs no quotes.
    pub fn find(&self, words: &[Word<'_>]) -> Result<(T, usize), Mistake> {
        let keys: Vec<_> = self.entries.iter().map(|(name, _)| key(name)).collect();
        let exactly = |count: usize| {
            let wanted: String = words[..count].iter().map(|word| key(word.text)).collect();
            Some((self.entries[keys.iter().position(|key| *key == wanted)?].1, count))
        };
        let unquoted = words.iter().take(LONGEST_NAME).take_while(|word| !word.quoted).count();
        // A word that is a name by itself is taken alone, unless the next word can only go on with it.
        let goes_on = unquoted > 1 && (self.goes_on_with)(words[1].text);
        let mut counts = (!goes_on).then_some(1).into_iter().chain((1..=unquoted.max(1)).rev());
        if let Some(found) = counts.find_map(exactly) {
            return Ok(found);
        }
        let (word, beginning) = (words[0].text.to_owned(), key(words[0].text));
        let is_open = !words[0].quoted && !beginning.is_empty();
        let mut fitting: Vec<usize> =
            (0..keys.len()).filter(|at| is_open && keys[*at].starts_with(&beginning)).collect();
        if fitting.first().is_some_and(|at| *at < self.preferred) {
            fitting.retain(|at| *at < self.preferred);
        }
        let Some(&first) = fitting.first() else {
            let names = || self.entries.iter().map(|(name, _)| name.as_str());
            let numbered = words.get(1).filter(|next| goes_on && next.text.parse::<u32>().is_ok());
            let holding = || {
                names().find(|name| beginning.chars().count() > 2 && key(name).contains(&beginning))
            };
            let near = nearest(&(word.clone() + numbered.map_or("", |next| next.text)), names())
                .or_else(holding);
            return Err(Mistake::Unknown {
                message: self.unknown,
                near: near.map(Into::into),
                word,
            });
        };
        let is_first =
            |at: &usize| keys[*at] == keys[first] || self.entries[*at].1 == self.entries[first].1;
        if fitting.iter().all(is_first) {
            return Ok((self.entries[first].1, 1));
        }
        let mut names: Vec<_> = fitting.iter().map(|at| self.entries[*at].0.clone()).collect();
        names.dedup();
        Err(Mistake::Ambiguous { word, names })
    }
}

pub fn fighters(fight: &Fight) -> Candidates<FighterId> {
    let everyone = fight.fighters().ids().map(|who| (fighter_name(fight, who), who));
    Candidates {
        goes_on_with: Box::new(|word| word.parse::<u32>().is_ok()),
        ..Candidates::new("mistake-no-fighter", everyone)
    }
}

/// Of two weapons with one name, the one that would be used anyway comes first.
pub fn weapons(fight: &Fight, who: FighterId) -> Candidates<WeaponId> {
    let default = (fight.prompt().who() == Some(who)).then(|| fight.default_weapon(who));
    let in_each_language =
        |weapon| Lang::ALL.map(|lang| (Narrator::new(lang, fight).weapon(who, weapon), weapon));
    let weapons = default.into_iter().chain(fight.weapons(who));
    Candidates::new("mistake-no-weapon", weapons.flat_map(in_each_language))
}

/// The fighter's own abilities and items come first; the GM can force any other.
pub fn usables(fight: &Fight, who: FighterId, items_only: bool) -> Candidates<UsableId> {
    let all = &fight.encounter().usables;
    let is_wanted = |id: &UsableId| !items_only || !all[*id].kind.is_ability();
    let items = fight.fighter(who).items.iter().map(|(item, _)| *item);
    let own = fight.creature(who).abilities.iter().copied().chain(items).filter(is_wanted);
    let preferred = own.clone().count();
    let named = own.chain(all.ids().filter(is_wanted)).map(|id| (all[id].name.clone(), id));
    let unknown = if items_only { "mistake-no-item" } else { "mistake-no-usable" };
    Candidates { preferred, ..Candidates::new(unknown, named) }
}

pub fn items(fight: &Fight) -> Candidates<UsableId> {
    let items = fight.encounter().usables.entries().filter(|(_, item)| !item.kind.is_ability());
    Candidates::new("mistake-no-item", items.map(|(id, item)| (item.name.clone(), id)))
}

pub fn effects(fight: &Fight) -> Candidates<EffectId> {
    let defined = fight.encounter().effects.entries().skip(1).map(|(id, e)| (e.name.clone(), id));
    let exhaustion = Effect::EXHAUSTION_NAMES.map(|name| (name.to_owned(), EffectId::EXHAUSTION));
    Candidates::new("mistake-no-effect", defined.chain(exhaustion))
}

pub fn sides(fight: &Fight) -> Candidates<SideId> {
    let sides = fight.encounter().sides.entries().map(|(id, side)| (side.name.clone(), id));
    Candidates::new("mistake-no-side", sides)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Joiner {
    /// By the first fighter of its line in the file.
    Wave(FighterId),
    Creature(CreatureId),
}

/// Absent waves, the soonest first, and then creatures.
pub fn joiners(fight: &Fight, with_waves: bool) -> Candidates<Joiner> {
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
    let sides: Vec<_> = fight.encounter().sides.iter().map(|side| key(&side.name)).collect();
    let is_no_side = move |word: &str| !sides.iter().any(|side| side.starts_with(&key(word)));
    Candidates {
        goes_on_with: Box::new(is_no_side),
        ..Candidates::new("mistake-no-fighter", waves.chain(creatures))
    }
}
