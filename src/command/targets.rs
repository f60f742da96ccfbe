//! A list of targets, in which a side's name or `all` stands for many fighters.

use std::collections::HashSet;

use super::candidates::Candidates;
use super::keywords::{ALL, ALL_SYNONYMS};
use super::parser::{Completion, Parser};
use super::split::{Word, joined, split};
use super::{NameKind, ParseError, lookup};
use crate::engine::{Fight, FighterId, Input, Targets};
use crate::model::{DamageKindId, SideId};

/// Several fighters under one word.
#[derive(Clone, Copy, PartialEq)]
enum Group {
    Side(SideId),
    All,
}

#[derive(Clone, Copy)]
enum NamedTarget {
    Fighter(FighterId),
    Group(Group),
}

/// All that can be named as a target.
struct TargetNames {
    fighters: Candidates<FighterId>,
    groups: Candidates<Group>,
}

impl TargetNames {
    fn of(fight: &Fight) -> Self {
        let sides = fight.encounter().sides.entries();
        let sides = sides.map(|(id, side)| (side.name.clone(), Group::Side(id)));
        let all = ALL.into_iter().chain(ALL_SYNONYMS).map(|word| (word.to_owned(), Group::All));
        let groups = Candidates::new(NameKind::Target, sides.chain(all));
        Self { fighters: lookup::fighters(fight), groups }
    }

    /// A fighter wins over a group, even by the beginning of its name, unless the group's name
    /// accounts for more of the words.
    fn find(&self, words: &[Word<'_>]) -> Result<(NamedTarget, usize), ParseError> {
        let fighter = self.fighters.find(words);
        if let Some((group, length)) = self.groups.longest_whole(words)
            && !fighter.as_ref().is_ok_and(|(_, fighters_length)| *fighters_length >= length)
        {
            return Ok((NamedTarget::Group(group), length));
        }
        let error = match fighter {
            Ok((who, length)) => return Ok((NamedTarget::Fighter(who), length)),
            Err(error) => error,
        };
        let ParseError::Unknown { word, near, .. } = error else { return Err(error) };
        match self.groups.by_beginning(&words[0])? {
            Some(side @ Group::Side(_)) => Ok((NamedTarget::Group(side), 1)),
            // A stray letter must not hit everyone.
            Some(Group::All) | None => {
                let near = near.or_else(|| self.groups.nearest(&word));
                Err(ParseError::Unknown { what: NameKind::Target, word, near })
            }
        }
    }

    /// Offers a word that is no fighter's name, in quotes if it is the beginning of one.
    fn offer_apart(&self, name: &str) -> Completion {
        match split(name).as_slice() {
            [word] if self.fighters.find(&[*word]).is_ok() => {
                Completion::QuotedName(name.to_owned())
            }
            _ => Completion::Name(name.to_owned()),
        }
    }
}

impl Parser<'_> {
    /// The rest of the words, as the targets of a ruling.
    pub fn targets(&mut self) -> Result<Targets, ParseError> {
        self.targets_where(|_| true)
    }

    /// Like [`targets`](Self::targets), with at least one.
    pub fn some_targets(&mut self) -> Result<Targets, ParseError> {
        Some(self.targets()?).filter(|targets| !targets.is_empty()).ok_or(self.usage_error())
    }

    /// One fighter or one group, with other words to follow.
    pub fn one_target(&mut self) -> Result<Targets, ParseError> {
        let names = TargetNames::of(self.fight);
        self.offer_targets(&names);
        self.peek()?;
        let (target, length) = names.find(self.words)?;
        let targets = match target {
            NamedTarget::Fighter(who) => vec![who],
            NamedTarget::Group(group) => self.present_in(group, length)?,
        };
        self.skip(length);
        Ok(targets.into())
    }

    /// `[KIND] TARGET...`. The first word is a kind of damage only if the words make no sense as
    /// targets alone.
    pub fn kind_and_targets(&mut self) -> Result<(Option<DamageKindId>, Targets), ParseError> {
        let words = self.words;
        let without_kind = self.some_targets();
        if let Ok(targets) = &without_kind
            && targets.iter().collect::<HashSet<_>>().len() == targets.len()
        {
            return Ok((None, targets.clone()));
        }
        self.words = words;
        let names = TargetNames::of(self.fight);
        let kinds = lookup::damage_kinds(self.fight);
        self.offer(|| kinds.offered().map(|kind| names.offer_apart(kind)));
        self.peek()?;
        let (kind, length) = match (kinds.longest_whole(words), names.find(words)) {
            (Some(found), _) => found,
            (None, Err(ParseError::Unknown { near, .. }))
                if words.len() > 1 && (near.is_none() || kinds.find(words).is_ok()) =>
            {
                kinds.find(words)?
            }
            (None, _) => {
                self.words = &[];
                return without_kind.map(|targets| (None, targets));
            }
        };
        self.skip(length);
        Ok((Some(kind), self.some_targets()?))
    }

    /// The action that `input` makes of the targets. Those of a group whom it cannot be aimed at,
    /// such as the fallen, are left out.
    pub fn aimed(&mut self, input: impl Fn(Targets) -> Input) -> Result<Input, ParseError> {
        let fight = self.fight;
        let can_aim_at = |who| fight.check(&input([who].into_iter().collect())).is_ok();
        self.targets_where(can_aim_at).map(&input)
    }

    fn targets_where(&mut self, suits: impl Fn(FighterId) -> bool) -> Result<Targets, ParseError> {
        let names = TargetNames::of(self.fight);
        let mut targets = Targets::new();
        // A group may overlap what else is named. One fighter named twice is left for the engine
        // to refuse, since another was probably meant.
        let mut named = HashSet::new();
        let mut in_groups = HashSet::new();
        while !self.words.is_empty() {
            self.offer_targets(&names);
            self.peek()?;
            let (target, length) = names.find(self.words)?;
            match target {
                NamedTarget::Fighter(who) if in_groups.contains(&who) => {}
                NamedTarget::Fighter(who) => {
                    named.insert(who);
                    targets.push(who);
                }
                NamedTarget::Group(group) => {
                    let mut members = self.present_in(group, length)?;
                    // If none suits, all stay, and the engine says why not.
                    if members.iter().any(|who| suits(*who)) {
                        members.retain(|who| suits(*who));
                    }
                    members.retain(|who| in_groups.insert(*who) && !named.contains(who));
                    targets.extend(members);
                }
            }
            self.skip(length);
        }
        Ok(targets)
    }

    fn offer_targets(&mut self, names: &TargetNames) {
        self.offer_names(&names.fighters);
        let sides = self.fight.encounter().sides.iter();
        self.offer(|| sides.map(|side| names.offer_apart(&side.name)));
        self.offer(|| match ALL.map(|word| names.offer_apart(word)) {
            [Completion::Name(_), Completion::Name(_)] => vec![Completion::Keyword(ALL)],
            shadowed => shadowed.into(),
        });
    }

    /// Those who are present of the group that the next `length` words name.
    fn present_in(&self, group: Group, length: usize) -> Result<Vec<FighterId>, ParseError> {
        let members = self.fight.fighters().entries().filter(|(_, fighter)| {
            fighter.is_present() && (group == Group::All || group == Group::Side(fighter.side))
        });
        let members: Vec<_> = members.map(|(who, _)| who).collect();
        if members.is_empty() {
            return Err(ParseError::NobodyPresent { group: joined(&self.words[..length]) });
        }
        Ok(members)
    }
}
