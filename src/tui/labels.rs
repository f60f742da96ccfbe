//! The keys that stand for fighters: a namesake's number, or a letter of a name.

use super::key::{self, ENGLISH, RUSSIAN};
use crate::engine::{Fight, FighterId, NameBase, Status};

/// By position. These quit, back out and search, in a picker too.
const RESERVED: [char; 3] = ['q', 'u', '.'];
/// There are fewer letters than this, so later claims need not be looked at.
const MOST_CLAIMS: usize = 64;

/// Whom a letter stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LabelOwner {
    Fighter(FighterId),
    /// All who share this name, and are told apart by their numbers.
    Group(NameBase),
}

/// What the digits typed so far come to.
#[derive(Debug, PartialEq)]
pub enum Numbered {
    Only(FighterId),
    /// A longer number begins with them. This is the fighter with just these, if there is one.
    Unfinished(Option<FighterId>),
    Nobody,
}

pub struct Labels<'a> {
    fight: &'a Fight,
    letters: Vec<(char, LabelOwner)>,
    /// The groups that have come to the fight.
    groups: Vec<NameBase>,
}

impl<'a> Labels<'a> {
    /// A label lasts the whole fight: heroes choose first, and a newcomer takes nobody's letter.
    pub fn of(fight: &'a Fight) -> Self {
        let mut labels = Self { fight, letters: Vec::new(), groups: Vec::new() };
        let mut from_file = Vec::new();
        let mut newcomers = Vec::new();
        for (who, fighter) in fight.fighters().entries() {
            let owner = labels.owner_of(who);
            if let LabelOwner::Group(base) = owner
                && fighter.status != Status::Absent
                && !labels.groups.contains(&base)
            {
                labels.groups.push(base);
            }
            let claims = if fighter.member.is_some() { &mut from_file } else { &mut newcomers };
            if claims.len() < MOST_CLAIMS && !claims.contains(&owner) {
                claims.push(owner);
            }
        }
        from_file.sort_by_key(|owner| match *owner {
            LabelOwner::Fighter(who) => u8::from(!labels.is_hero(who)),
            LabelOwner::Group(_) => 2,
        });
        for &owner in &from_file {
            labels.claim(owner, 1);
        }
        for owner in from_file.into_iter().chain(newcomers) {
            labels.claim(owner, usize::MAX);
        }
        labels
    }

    /// The keys that reach a fighter while this group is in hand; empty if the letters ran out.
    pub fn keys(&self, who: FighterId, in_hand: Option<NameBase>) -> String {
        let owner = self.owner_of(who);
        let letter = self.letter_of(owner).map(String::from).unwrap_or_default();
        let (LabelOwner::Group(base), Some(number)) = (owner, self.fight.fighter(who).name.number)
        else {
            return letter;
        };
        let digits = if number == 10 { 0 } else { number };
        let needs_letter = self.groups.len() > 1 && in_hand != Some(base);
        if needs_letter { format!("{letter}{digits}") } else { digits.to_string() }
    }

    /// By the key's position. A key that is nobody's stands for the label that looks like it.
    pub fn owner(&self, typed: char) -> Option<LabelOwner> {
        let by_position = key::positions(typed).find_map(|position| {
            self.letters.iter().find(|(letter, _)| key::position(*letter) == position)
        });
        by_position.or_else(|| self.label_like(typed)).map(|(_, owner)| *owner)
    }

    fn label_like(&self, letter: char) -> Option<&(char, LabelOwner)> {
        let lookalike = key::lookalike(letter)?;
        self.letters.iter().find(|(own, _)| *own == lookalike)
    }

    pub fn group_of(&self, who: FighterId) -> Option<NameBase> {
        match self.owner_of(who) {
            LabelOwner::Group(base) => Some(base),
            LabelOwner::Fighter(_) => None,
        }
    }

    /// Looks in the group in hand, or else in the only other that has such a number.
    pub fn numbered(&self, typed: u32, in_hand: Option<NameBase>) -> Numbered {
        let of_group = |base| self.numbered_in(base, if typed == 0 { 10 } else { typed });
        match in_hand.map(of_group) {
            Some(found) if found != Numbered::Nobody => found,
            _ => {
                let found = self.groups.iter().copied().map(of_group);
                let mut found = found.filter(|found| *found != Numbered::Nobody);
                found.next().filter(|_| found.next().is_none()).unwrap_or(Numbered::Nobody)
            }
        }
    }

    fn numbered_in(&self, base: NameBase, typed: u32) -> Numbered {
        let mut exact = None;
        let mut has_longer = false;
        for (who, fighter) in self.fight.fighters().entries() {
            let Some(number) = fighter.name.number.filter(|_| self.group_of(who) == Some(base))
            else {
                continue;
            };
            exact = exact.or((number == typed).then_some(who));
            // The tenth has the key 0, so that up to ten namesakes cost one key each.
            let mut beginnings = std::iter::successors(Some(number / 10), |rest| Some(rest / 10));
            has_longer |= number != 10
                && fighter.status != Status::Absent
                && beginnings.find(|beginning| *beginning <= typed) == Some(typed);
        }
        match exact {
            _ if has_longer => Numbered::Unfinished(exact),
            Some(who) => Numbered::Only(who),
            None => Numbered::Nobody,
        }
    }

    pub fn owner_of(&self, who: FighterId) -> LabelOwner {
        let name = self.fight.fighter(who).name;
        match name.number {
            Some(_) if !self.is_hero(who) => LabelOwner::Group(name.base),
            _ => LabelOwner::Fighter(who),
        }
    }

    /// By the side that the file gives it, which no ruling changes.
    fn is_hero(&self, who: FighterId) -> bool {
        let sides = &self.fight.encounter().sides;
        let is_players = self.fight.member(who).is_some_and(|member| sides[member.side].players);
        is_players && self.fight.fighter(who).bond.is_none()
    }

    pub fn letter_of(&self, owner: LabelOwner) -> Option<char> {
        self.letters.iter().find(|(_, own)| *own == owner).map(|(letter, _)| *letter)
    }

    /// Tries the initials, then the rest of the name, then its alphabet, up to `tries` letters.
    fn claim(&mut self, owner: LabelOwner, tries: usize) {
        if self.letter_of(owner).is_some() {
            return;
        }
        let base = match owner {
            LabelOwner::Fighter(who) => self.fight.fighter(who).name.base,
            LabelOwner::Group(base) => base,
        };
        let name = self.fight.base_name(base).to_lowercase();
        let initials = name.split_whitespace().filter_map(|word| word.chars().next());
        let alphabet = if name.contains(|c| RUSSIAN.contains(c)) { RUSSIAN } else { ENGLISH };
        let is_free = |letter: &char| {
            let position = key::position(*letter);
            letter.is_alphabetic()
                && ENGLISH.contains(position)
                && !RESERVED.contains(&position)
                && self.letters.iter().all(|(taken, _)| key::position(*taken) != position)
                && self.label_like(*letter).is_none()
        };
        let letter = initials.chain(name.chars()).chain(alphabet.chars()).take(tries).find(is_free);
        self.letters.extend(letter.map(|letter| (letter, owner)));
    }
}
