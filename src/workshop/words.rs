//! Matching typed words against a label or a name, whatever their endings.

use std::ops::Range;
use std::sync::LazyLock;

use elsa::sync::FrozenMap;

use crate::language::Described;
use crate::names::key;
use crate::text::{Lang, say};

/// Those of Russian nouns and adjectives, with their last letters alone, of the commonest verbs, and
/// the English plural's.
const ENDINGS: &str = "а я у ю ы и е о ь й м х в ом ем ой ей ов ев ам ям ах ях ый ий ая яя ое ее ые ие \
    ую юю ых их ым им ого его ому ему ся ать ять ить ает яет s es";

/// How well typed words fit, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// They are a field's own label.
    Label,
    Literal,
    /// But for endings and small words.
    Inflected,
    Beginning,
    Inside,
    /// They fit nothing, and are taken as a new name.
    New,
    Loose,
}

/// The phrases that find one thing, as words. The first is its label or name.
#[derive(Default)]
pub struct Words(Vec<Vec<String>>);

/// A typed phrase, prepared to be matched against many things.
pub struct Query {
    all: Vec<String>,
    /// Without the prepositions and the like.
    telling: Vec<String>,
}

impl Words {
    pub fn new<'a>(phrases: impl IntoIterator<Item = &'a str>) -> Self {
        Self(phrases.into_iter().map(folded).collect())
    }

    /// Every key searches all of these, so they are looked up once.
    pub fn of(entry: &impl Described, lang: Lang) -> &'static Self {
        type Known = FrozenMap<(u8, String), Box<Words>>;
        static KNOWN: LazyLock<Known> = LazyLock::new(FrozenMap::new);
        KNOWN.insert_with((lang as u8, entry.message().to_owned()), || {
            let label = lang.label(entry);
            // A sentence is known by its first word, such as «если» or «накладывает».
            let verb =
                label.split(' ').next().filter(|_| !entry.arguments().is_empty()).map(String::from);
            let phrases = [vec![label], Vec::from_iter(verb), lang.search_words(entry)].concat();
            Box::new(Self::new(phrases.iter().map(String::as_str)))
        })
    }

    pub fn fit(&self, query: &Query, lang: Lang) -> Option<Fit> {
        let has = |typed: &String| self.0.iter().flatten().any(|word| begins(typed, word));
        if !query.telling.iter().all(has) {
            return None;
        }
        let fit = |phrase: &Vec<String>| {
            let telling: Vec<_> = phrase.iter().filter(|word| !is_small(word, lang)).collect();
            let pairs = || query.telling.iter().zip(&telling);
            if *phrase == query.all {
                Fit::Literal
            } else if telling.len() == query.telling.len() && pairs().all(|(a, b)| is_form_of(a, b))
            {
                Fit::Inflected
            } else if telling.len() >= query.telling.len() && pairs().all(|(a, b)| begins(a, b)) {
                Fit::Beginning
            } else {
                Fit::Inside
            }
        };
        self.0.iter().map(fit).min()
    }

    /// Whether this one word is, but for its ending, a whole phrase of them.
    pub fn has(&self, word: &str, lang: Lang) -> bool {
        let [word] = &folded(word)[..] else { return false };
        let mut likely = self.0.iter().filter(|it| it.iter().any(|own| is_form_of(word, own)));
        likely.any(|phrase| {
            let mut telling = phrase.iter().filter(|own| !is_small(own, lang));
            telling.next().is_some_and(|own| is_form_of(word, own)) && telling.next().is_none()
        })
    }

    /// Whether one of the phrases begins with this word, but for its ending.
    pub fn begins_with(&self, word: &str) -> bool {
        let word = key(word);
        self.0.iter().filter_map(|phrase| phrase.first()).any(|own| is_form_of(&word, own))
    }

    pub fn joined(&self) -> String {
        self.0.concat().join(" ")
    }

    pub fn is_label(&self, query: &Query) -> bool {
        self.0.first() == Some(&query.all)
    }

    pub fn label_has(&self, word: &str) -> bool {
        let word = key(word);
        self.0.first().is_some_and(|label| label.iter().any(|own| is_form_of(&word, own)))
    }
}

impl Query {
    pub fn new(text: &str, lang: Lang) -> Self {
        let all = folded(text);
        let telling: Vec<_> = all.iter().filter(|word| !is_small(word, lang)).cloned().collect();
        let telling = match (telling.is_empty(), all.is_empty()) {
            (false, _) => telling,
            (true, false) => all.clone(),
            // Signs alone must not fit everything, as no words at all do.
            (true, true) => text.split_whitespace().map(key).collect(),
        };
        Self { all, telling }
    }
}

fn folded(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(key).collect()
}

fn begins(typed: &str, word: &str) -> bool {
    word.starts_with(typed) || is_form_of(typed, word)
}

/// Whether two words differ only in their endings: «яд» and «яда», «мана» and «маны».
fn is_form_of(one: &str, other: &str) -> bool {
    let pairs = one.char_indices().zip(other.chars());
    let Some(((shared, _), _)) = pairs.clone().find(|((_, a), b)| a != b) else {
        let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
        return short == long || (short.chars().count() >= 2 && is_ending(&long[short.len()..]));
    };
    let stem = one[..shared].chars().count();
    let (one, other) = (&one[shared..], &other[shared..]);
    // In «огонь» and «огня» the vowel before the last consonant drops out too.
    let drops_vowel = |long: &str, short: &str| {
        let (mut long, mut short) = (long.chars(), short.chars());
        matches!(long.next(), Some('о' | 'е'))
            && long.next().is_some_and(|consonant| short.next() == Some(consonant))
            && (long.as_str().is_empty() || long.as_str() == "ь")
            && is_ending(short.as_str())
    };
    (stem >= 3 && is_ending(one) && is_ending(other))
        || (stem >= 2 && (drops_vowel(one, other) || drops_vowel(other, one)))
}

/// Whether a word is made from the same root as a name: «оглушает» and «Оглушение».
pub fn is_akin(word: &str, name: &str) -> bool {
    const SHORTEST_ROOT: usize = 5;
    const LONGEST_SUFFIX: usize = 5;
    let name = name.to_lowercase();
    let root = word.chars().zip(name.chars()).take_while(|(a, b)| a == b).count();
    !word.contains(' ') && root >= SHORTEST_ROOT && name.chars().count() <= root + LONGEST_SUFFIX
}

/// Whether some word of a text ends as a Russian object of a verb does.
pub fn may_be_inflected(text: &str) -> bool {
    let mut words =
        text.split(' ').filter(|word| !is_opener(word, Lang::Ru) && !is_unit(word, Lang::Ru));
    words.any(|word| word.ends_with(['а', 'я', 'у', 'ю']))
}

/// Whether a text begins with a word that can only be a Russian object of a verb.
pub fn is_an_object(text: &str) -> bool {
    text.split(' ').next().is_some_and(|word| word.ends_with(['у', 'ю']))
}

/// Whether a text in small letters has a Russian verb, and so says what happens and names nothing.
/// The endings are long enough to leave out such nouns as «скелет» and «бандит».
pub fn has_a_verb(text: &str) -> bool {
    const ENDINGS: [&str; 10] =
        ["ает", "яет", "ует", "еет", "ают", "яют", "уют", "осит", "одит", "тся"];
    text.starts_with(char::is_lowercase)
        && text.split(' ').any(|word| ENDINGS.iter().any(|ending| word.ends_with(ending)))
}

fn is_ending(rest: &str) -> bool {
    rest.len() <= 6 && ENDINGS.split(' ').any(|ending| ending == rest)
}

/// A message that lists words or phrases, with commas between them.
pub fn listed(message: &str) -> impl Iterator<Item = &str> {
    message.split(", ")
}

/// A preposition or the like.
pub fn is_small(word: &str, lang: Lang) -> bool {
    is_listed("form-small-words", word, lang)
}

/// Whether a message's list has the word, in any case and with any mark after it.
pub fn is_listed(id: &'static str, word: &str, lang: Lang) -> bool {
    static KEYS: LazyLock<FrozenMap<(u8, &str), Vec<String>>> = LazyLock::new(FrozenMap::new);
    let keys = KEYS.insert_with((lang as u8, id), || listed(&say!(lang, id)).map(key).collect());
    keys.contains(&key(word.trim_end_matches(['.', ',', ':'])))
}

/// Where the first of a message's phrases stands among the words, whatever its endings.
pub fn find_phrase(id: &'static str, words: &[&str], lang: Lang) -> Option<Range<usize>> {
    let keys = Vec::from_iter(words.iter().map(|it| key(it.trim_end_matches(['.', ',', ':']))));
    listed(&say!(lang, id)).find_map(|phrase| {
        let phrase = Vec::from_iter(phrase.split(' ').map(key));
        let is_it = |typed: &[String]| typed.iter().zip(&phrase).all(|(a, b)| is_form_of(a, b));
        keys.windows(phrase.len()).position(is_it).map(|at| at..at + phrase.len())
    })
}

/// Takes such a phrase out of the words, and tells whether there was one.
pub fn take_phrase(id: &'static str, words: &mut Vec<&str>, lang: Lang) -> bool {
    find_phrase(id, words, lang).map(|span| drop(words.drain(span))).is_some()
}

/// What may follow a number, such as `turns`.
pub fn is_unit(word: &str, lang: Lang) -> bool {
    let lists = ["form-units", "form-units-of-time", "form-units-of-harm"];
    lists.into_iter().any(|id| is_listed(id, word, lang))
}

/// What begins a part of a sentence and seldom a name, such as `when` or `in`.
pub fn is_opener(word: &str, lang: Lang) -> bool {
    let lists = ["form-small-words", "form-opening-words", "form-words-for-if"];
    lists.into_iter().any(|id| is_listed(id, word, lang))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fit(typed: &str, name: &str) -> Option<Fit> {
        Words::new([name]).fit(&Query::new(typed, Lang::Ru), Lang::Ru)
    }

    #[test]
    fn a_name_is_found_in_any_case_of_the_noun() {
        for (typed, name) in
            [("маны", "Мана"), ("к яду", "Яд"), ("огнём", "огонь"), ("скелетов", "Скелет")]
        {
            assert_eq!(fit(typed, name), Some(Fit::Inflected), "{typed}");
        }
        assert_eq!(fit("зел леч", "Зелье лечения"), Some(Fit::Beginning));
        assert_eq!(fit("лечения", "Зелье лечения"), Some(Fit::Inside));
        assert_eq!(fit("магический", "магия"), None);
        assert_eq!(fit("провок", "провал"), None);
        assert_eq!(fit("!", "Яд"), None);
    }
}
