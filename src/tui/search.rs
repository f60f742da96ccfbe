//! Finding names by a few typed letters.

use std::cmp::Reverse;

use frizbee::{CaseMatching, Config, Matcher};

use super::key::in_other_layout;
use crate::names::key;

/// In a shorter word a slip cannot be told from another word.
const SHORTEST_WITH_TYPO: usize = 4;
/// frizbee gives 16 for a letter in its place. Less than this is letters scattered over a name.
const LEAST_SCORE_PER_LETTER: usize = 13;

/// Names, prepared once for many searches.
#[derive(Default)]
pub struct SearchIndex {
    /// Each in the form of [`fold`].
    names: Vec<String>,
}

/// How well a name fits, the best first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Beginning,
    WholeWords,
    WordBeginnings,
    Inside,
}

impl SearchIndex {
    pub fn new(names: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { names: names.into_iter().map(|name| fold(name.as_ref())).collect() }
    }

    /// The places of the names that hold every word of the query, in any order, the best first.
    /// If there are none, those that would had the other layout been on; failing that, with a typo.
    pub fn find(&self, query: &str) -> Vec<usize> {
        let typed = fold(query);
        let mut found = self.containing(&typed, Fit::Inside);
        if found.is_empty() {
            found = self.containing(&fold(&in_other_layout(query)), Fit::WordBeginnings);
        }
        if found.is_empty() { self.resembling(&typed) } else { found }
    }

    /// Whether each word of the query begins a word of the name at this place.
    pub fn begins_words(&self, query: &str, place: usize) -> bool {
        begin_words(&Vec::from_iter(fold(query).split_whitespace()), &self.names[place])
    }

    fn containing(&self, query: &str, worst: Fit) -> Vec<usize> {
        let words: Vec<_> = query.split_whitespace().collect();
        let joined = words.concat();
        let fit = |name: &str| {
            let mut letters = name.chars().filter(|c| *c != ' ');
            let is_word = |word: &&str| words_of(name).any(|own| own == *word);
            if joined.chars().all(|c| letters.next() == Some(c)) {
                Some(if letters.next().is_none() { Fit::Whole } else { Fit::Beginning })
            } else if !words.iter().all(|word| name.contains(word)) {
                None
            } else if words.iter().all(is_word) {
                Some(Fit::WholeWords)
            } else {
                Some(if begin_words(&words, name) { Fit::WordBeginnings } else { Fit::Inside })
            }
        };
        let fits = self.names.iter().zip(0..).filter_map(|(name, place)| Some((fit(name)?, place)));
        let mut ranked: Vec<_> = fits.filter(|(fit, _)| *fit <= worst).collect();
        ranked.sort();
        ranked.into_iter().map(|(_, place)| place).collect()
    }

    fn resembling(&self, query: &str) -> Vec<usize> {
        let mut scores = vec![Some(0); self.names.len()];
        for word in query.split_whitespace() {
            let of_word = self.scores(word);
            for (total, score) in scores.iter_mut().zip(of_word) {
                *total = total.zip(score).map(|(total, score)| total + score);
            }
        }
        let mut found: Vec<_> = (0..scores.len()).filter(|at| scores[*at].is_some()).collect();
        found.sort_by_key(|place| (Reverse(scores[*place]), self.names[*place].len()));
        found
    }

    /// For each name, how closely it holds this word, if it does.
    fn scores(&self, word: &str) -> Vec<Option<usize>> {
        let letters = word.chars().count();
        if letters < SHORTEST_WITH_TYPO {
            return self.names.iter().map(|name| name.contains(word).then_some(0)).collect();
        }
        let config = Config::default().max_typos(Some(1)).casing(CaseMatching::Respect);
        let mut scores = vec![None; self.names.len()];
        for found in Matcher::new(word, &config).match_list(&self.names) {
            scores[found.index as usize] =
                Some(found.score.into()).filter(|score| *score >= LEAST_SCORE_PER_LETTER * letters);
        }
        scores
    }
}

/// Things that are found by their names.
pub struct Choices<T> {
    things: Vec<T>,
    index: SearchIndex,
}

impl<T> Default for Choices<T> {
    fn default() -> Self {
        Self { things: Vec::new(), index: SearchIndex::default() }
    }
}

impl<T, N: AsRef<str>> FromIterator<(N, T)> for Choices<T> {
    fn from_iter<I: IntoIterator<Item = (N, T)>>(named: I) -> Self {
        let (names, things): (Vec<_>, _) = named.into_iter().unzip();
        Self { things, index: SearchIndex::new(names) }
    }
}

impl<T: Clone> Choices<T> {
    pub fn all(&self) -> &[T] {
        &self.things
    }

    /// The best first.
    pub fn find(&self, query: &str) -> Vec<T> {
        self.index.find(query).into_iter().map(|place| self.things[place].clone()).collect()
    }
}

/// The things whose names fit the query, the best first. For a list that is searched only once.
pub fn matching<T: Clone>(query: &str, named: impl IntoIterator<Item = (String, T)>) -> Vec<T> {
    Choices::from_iter(named).find(query)
}

fn begin_words(beginnings: &[&str], name: &str) -> bool {
    beginnings.iter().all(|beginning| words_of(name).any(|word| word.starts_with(beginning)))
}

fn words_of(name: &str) -> impl Iterator<Item = &str> {
    name.split(' ').map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()))
}

/// Each word as its [`key`], with one space between them.
fn fold(text: &str) -> String {
    text.split_whitespace().map(key).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: [&str; 9] = [
        "Guardian Naga",
        "Hobgoblin",
        "Goblin boss",
        "Goblin",
        "Young red dragon",
        "Wolf 2",
        "Joanna",
        "Anna",
        "Чёрный гоблин",
    ];

    fn found(query: &str) -> Vec<&'static str> {
        matching(query, NAMES.map(|name| (name.to_owned(), name)))
    }

    #[test]
    fn a_names_beginning_ranks_first_and_letters_do_not_run_across_words() {
        assert_eq!(found("goblin"), ["Goblin", "Goblin boss", "Hobgoblin"]);
        assert_eq!(found("Ann"), ["Anna", "Joanna"]);
        assert_eq!(found(""), NAMES);
    }

    #[test]
    fn a_whole_word_ranks_above_a_words_beginning() {
        let index = SearchIndex::new(["Big pirate", "Giant rattler", "Giant rat, tame"]);
        assert_eq!(index.find("rat"), [2, 1, 0]);
    }

    #[test]
    fn words_come_in_any_order_or_run_together() {
        assert_eq!(found("dragon red"), ["Young red dragon"]);
        assert_eq!(found("wolf2"), ["Wolf 2"]);
    }

    #[test]
    fn a_typo_and_the_wrong_layout_are_forgiven() {
        assert_eq!(found("gobln")[..2], ["Goblin", "Goblin boss"]);
        assert_eq!(found("red dragin"), ["Young red dragon"]);
        for query in ["гоблн черный", "габлин", "uj,kby"] {
            assert_eq!(found(query), ["Чёрный гоблин"], "{query}");
        }
        assert_eq!(found("bandit"), [""; 0]);
    }
}
