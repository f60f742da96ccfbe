//! The stunt: an ability that is made up in one line, such as `grapple Might vs Agility Held 2`.
//!
//! The line becomes the text of a small file, which is read like any other. So a stunt means what
//! the same words mean in the GM's own files, and can be written into them.

mod read;
mod record;
mod stem;

use std::sync::Arc;

use super::keywords::{Twins, is_keyword};
use super::parser::Parser;
use super::split::split;
use super::{Command, ParseError};
use crate::content;
use crate::engine::{Event, Fight, FighterId, Input, Ruling, Targets};
use crate::model::{Correction, Kind, UsableId};
use crate::names::{key, plain_line};

pub const STUNT: Twins = ["stunt", "трюк"];
/// Comes before the targets.
const ON: Twins = ["on", "на"];

#[derive(Clone, Debug, PartialEq)]
pub struct Stunt {
    /// As it was typed, less its targets.
    line: String,
    name: String,
    kind: Kind,
    /// The user's stat that is added to the roll.
    stat: Option<String>,
    opposition: Option<Opposition>,
    /// Resources, each with how much of it.
    costs: Vec<(String, u32)>,
    hp_cost: u32,
    does: Vec<Deed>,
}

#[derive(Clone, Debug, PartialEq)]
enum Opposition {
    /// The target's stat.
    Stat(String),
    Number(u32),
}

#[derive(Clone, Debug, PartialEq)]
enum Deed {
    Damage { amount: String, kind: Option<String> },
    Heal { amount: String },
    Effect { name: String, turns: Option<u32>, is_helpful: bool },
}

/// A fight in which a fighter has learnt a stunt.
pub struct Learnt {
    pub fight: Fight,
    pub ability: UsableId,
    ruling: Input,
}

pub(super) fn parse(parser: &mut Parser<'_>) -> Result<Command, ParseError> {
    let (stunt, targets) = stunt_and_targets(parser)?;
    stunt.command(parser.asked(), targets, parser.fight)
}

/// The targets follow the last `on` after which there is nothing else: `leap on the table on ogre`.
fn stunt_and_targets(parser: &mut Parser<'_>) -> Result<(Stunt, Targets), ParseError> {
    let words = parser.words;
    let on = words.iter().rposition(|word| word.is_bare() && is_keyword(word.text, ON));
    let aimed = on.filter(|on| *on > 0).and_then(|on| {
        parser.words = &words[on + 1..];
        let is_count = parser.peek().is_ok_and(|word| word.is_number());
        parser.some_targets().ok().filter(|_| !is_count).map(|targets| (on, targets))
    });
    let (length, targets) = aimed.unwrap_or((words.len(), Targets::new()));
    parser.words = &words[..length];
    Ok((read::stunt(parser)?, targets))
}

impl Stunt {
    /// The arguments of `stunt`. The targets are empty unless the line names them.
    pub fn read(line: &str, fight: &Fight) -> Result<(Self, Targets), ParseError> {
        let line = plain_line(line);
        let words = split(&line);
        let mut parser = Parser::new(&words, fight);
        parser.usage = "usage-stunt";
        parser.whole(stunt_and_targets)
    }

    /// The stunts that this fighter has made up in this fight, the latest last.
    fn learnt_by(fight: &Fight, who: FighterId) -> impl Iterator<Item = UsableId> {
        let corrections = fight.creature(who).variant.iter().flat_map(|own| &own.corrections);
        corrections.filter_map(|correction| match correction {
            Correction::Learnt(ability) => Some(*ability),
            _ => None,
        })
    }

    /// Whether it is a stunt of this fighter's that no file has. Its text is then its line.
    pub fn is_unwritten(fight: &Fight, who: FighterId, ability: UsableId) -> bool {
        Self::learnt_by(fight, who).any(|learnt| learnt == ability)
            && !fight.encounter().usables[ability].text.is_empty()
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn needs_target(&self) -> bool {
        !self.does.is_empty() || matches!(self.opposition, Some(Opposition::Stat(_)))
    }

    /// Whether it is meant for an ally.
    pub fn is_helpful(&self) -> bool {
        let helps = |deed: &Deed| match deed {
            Deed::Damage { .. } => false,
            Deed::Heal { .. } => true,
            Deed::Effect { is_helpful, .. } => *is_helpful,
        };
        !self.does.is_empty() && self.does.iter().all(helps)
    }

    /// The fighter learns the stunt and uses it, as one step.
    pub fn command(
        &self,
        who: FighterId,
        targets: Targets,
        fight: &Fight,
    ) -> Result<Command, ParseError> {
        let Learnt { ability, ruling, .. } = self.teach(who, targets.len(), fight)?;
        Ok(Command::All(vec![ruling.into(), Input::Use { usable: ability, targets }.into()]))
    }

    /// On a copy of the fight. It can be aimed at as many as it is `up_to`, and at one at least.
    pub fn teach(&self, who: FighterId, up_to: usize, fight: &Fight) -> Result<Learnt, ParseError> {
        let is_namesake = |fight: &Fight, id: UsableId| {
            key(&fight.encounter().usables[id].name) == key(&self.name)
        };
        let is_stunt = |id| Self::is_unwritten(fight, who, id);
        if fight.abilities(who).any(|id| is_namesake(fight, id) && !is_stunt(id)) {
            return Err(ParseError::HasAbility { name: self.name.clone() });
        }
        let faulty = || ParseError::FaultyStunt;
        let file = self.file(&fight.creature(who).name, up_to);
        let loaded = content::load_embedded("stunt.ron", &[("stunt.ron", &file)]);
        let from = loaded.map_err(|_| faulty())?.encounter;
        let owner = from.creatures.iter().find(|it| it.name == fight.creature(who).name);
        let ability = *owner.and_then(|owner| owner.abilities.first()).ok_or_else(faulty)?;
        let ruling = Input::from(Ruling::Learn { who, from: Arc::new(from), ability });
        let mut fight = fight.clone();
        fight.apply(&ruling, &mut Vec::<Event>::new()).map_err(|_| faulty())?;
        let ability = Self::learnt_by(&fight, who).filter(|id| is_namesake(&fight, *id)).last();
        Ok(Learnt { ability: ability.ok_or_else(faulty)?, fight, ruling })
    }
}
