//! Russian names as they stand in a sentence: «против Ловкости», «2к6 огнём», «3 маны».

use crate::names::key;

const ENDINGS: [&str; 17] = [
    "ами", "ями", "ом", "ем", "ой", "ей", "ью", "ов", "ев", "а", "я", "у", "ю", "ы", "и", "е", "ь",
];

/// The same for the cases of one noun. Other alphabets have only their [`key`].
pub fn stem(word: &str) -> String {
    let word = key(word);
    let is_long_enough = |stem: &&str| stem.chars().count() >= 2;
    let bare = ENDINGS.iter().find_map(|ending| word.strip_suffix(ending).filter(is_long_enough));
    let mut letters: Vec<_> = bare.unwrap_or(&word).chars().filter(|c| *c != 'ь').collect();
    // The vowel before the last letter may be there in one case alone: «огонь», «огнём».
    if let [_, .., 'о' | 'е', _] = letters[..] {
        letters.remove(letters.len() - 2);
    }
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::stem;

    #[test]
    fn the_cases_of_a_noun_have_one_stem_and_other_nouns_have_not() {
        let nouns = ["огонь огнём огня", "лёд льдом", "Ловкость ловкости", "Сила силой", "яд ядом"];
        let stems = nouns.map(|forms| forms.split(' ').map(stem).collect::<Vec<_>>());
        assert!(stems.iter().all(|forms| forms.iter().all(|form| *form == forms[0])), "{stems:?}");
        assert_ne!(stem("Сила"), stem("силок"));
    }
}
