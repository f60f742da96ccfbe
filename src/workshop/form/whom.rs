//! The words of a sentence that say whom it is about: `two enemies`, `the weakest ally`, `self`.

use super::formulas::is_amount;
use super::numbers::numeral;
use crate::text::{Lang, say};
use crate::workshop::value::Value;
use crate::workshop::words::{is_listed, is_small, take_phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Party {
    User,
    Attacker,
    Foe,
    Friend,
    /// As in `two targets`. What is done to them tells whose side they are on.
    Anyone,
}

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Chosen,
    All,
    Random,
    Weakest,
    Strongest,
}

#[derive(Clone, Copy)]
pub struct Whom {
    pub party: Party,
    pick: Pick,
    count: usize,
    /// As in `the other allies`.
    pub is_other: bool,
    /// As in `self and an ally`.
    pub adds_user: bool,
}

const NOUNS: [(&str, Party, Pick); 8] = [
    ("form-words-for-user", Party::User, Pick::Chosen),
    ("form-words-for-attacker", Party::Attacker, Pick::Chosen),
    ("form-words-for-foe", Party::Foe, Pick::Chosen),
    ("form-words-for-foes", Party::Foe, Pick::All),
    ("form-words-for-friend", Party::Friend, Pick::Chosen),
    ("form-words-for-friends", Party::Friend, Pick::All),
    ("form-words-for-anyone", Party::Anyone, Pick::Chosen),
    ("form-words-for-several", Party::Anyone, Pick::All),
];

const RANKS: [(&str, Pick); 3] = [
    ("form-words-for-weakest", Pick::Weakest),
    ("form-words-for-strongest", Pick::Strongest),
    ("form-words-for-random", Pick::Random),
];

impl Whom {
    pub const USER: Self = Self::new(Party::User, Pick::Chosen);

    const fn new(party: Party, pick: Pick) -> Self {
        Self { party, pick, count: 1, is_other: false, adds_user: false }
    }

    /// As a single word says it.
    pub fn named(word: &str, lang: Lang) -> Option<Self> {
        let mut nouns = NOUNS.into_iter().filter(|_| word.starts_with(char::is_lowercase));
        let (_, party, pick) = nouns.find(|(id, ..)| is_listed(id, word, lang))?;
        Some(Self::new(party, pick))
    }

    /// Takes such words out of a clause. Whether a figure before them counts fighters is for the
    /// caller to try, since in `heals 3 to allies` it does not.
    pub fn take(words: &mut Vec<&str>, counts_figure: bool, lang: Lang) -> Option<Self> {
        let is = |id, word: &str| is_listed(id, word, lang);
        let rank = RANKS.into_iter().find(|(id, _)| take_phrase(id, words, lang));
        // In `the health of the target` nobody is aimed at.
        let is_owner = |at: usize| {
            matches!(words[..at], [.., it] if is("form-words-for-points", it))
                && !matches!(words[..at], [.., it, _] if is_amount(it))
        };
        let nouns = (0..words.len()).filter(|at| !is_owner(*at));
        let nouns = nouns.filter_map(|at| Some((at, Self::named(words[at], lang)?)));
        let (at, mut whom) = nouns.min_by_key(|(_, it)| it.party == Party::User).or_else(|| {
            // As in `3d6 to all`.
            words.last().filter(|it| words.len() > 1 && is("form-words-for-all", it))?;
            Some((words.len() - 1, Self::new(Party::Anyone, Pick::All)))
        })?;
        let (mut start, mut end) = (at, at + 1);
        while let Some(&word) = words[..start].last() {
            let figure = word.parse().ok().filter(|count| counts_figure && *count > 0);
            let is_counted = words[start..at].iter().any(|it| it.parse::<usize>().is_ok());
            if let Some(count) =
                numeral(word, lang).or(figure).filter(|_| whom.count == 1 && !is_counted)
            {
                (whom.pick, whom.count) = (Pick::Chosen, count);
            } else if is("form-words-for-all", word) {
                whom.pick = Pick::All;
            } else if is("form-words-for-other", word) {
                whom.is_other = true;
            } else if !is("form-words-before-a-fighter", word) {
                break;
            }
            start -= 1;
        }
        start -= usize::from(words[..start].last().is_some_and(|it| is_small(it, lang)));
        let is_user = |word: &str| is("form-words-for-user", word);
        match (&words[..start], &words[end..]) {
            ([.., user, and], _) if is_user(user) && is("form-and", and) => start -= 2,
            (_, [and, user, ..]) if is_user(user) && is("form-and", and) => end += 2,
            _ => {}
        }
        whom.adds_user =
            whom.party != Party::User && words[start..end].iter().any(|it| is_user(it));
        words.drain(start..end);
        whom.pick = rank.map_or(whom.pick, |(_, pick)| pick);
        // The user is one of all its allies as it is.
        whom.adds_user &= whom.pick != Pick::All;
        Some(whom)
    }

    pub fn of(self, party: Party) -> Self {
        Self { party, ..self }
    }

    pub fn is_all(self) -> bool {
        self.pick == Pick::All
    }

    /// Whether the user names one fighter, or so many, when it is used.
    pub fn chosen(self) -> Option<usize> {
        (self.pick == Pick::Chosen).then_some(self.count)
    }

    /// As a group of the language. It has a hole if their side is not known.
    pub fn group(self, lang: Lang) -> Value {
        let side = match self.party {
            Party::User => return Value::word("Self"),
            Party::Attacker => return Value::word("Other"),
            Party::Foe if self.is_other => {
                Value::term("Without", ["AllEnemies", "Target"].map(Value::word))
            }
            Party::Foe => Value::word("AllEnemies"),
            Party::Friend if self.is_other => Value::term("Others", [Value::word("AllAllies")]),
            Party::Friend => Value::word("AllAllies"),
            Party::Anyone => Value::Hole,
        };
        let picks = if self.count > 1 { Value::bare(self.count) } else { Value::Absent };
        let health = || Value::text(say!(lang, "form-health-of-target"));
        match self.pick {
            Pick::All => side,
            Pick::Chosen => Value::term("Chosen", [side, picks]),
            Pick::Random => Value::term("Random", [side, picks]),
            Pick::Weakest => Value::term("Least", [side, health(), picks]),
            Pick::Strongest => Value::term("Most", [side, health(), picks]),
        }
    }
}
