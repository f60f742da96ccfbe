//! The encounters and the starter files that are built into the program.

use crate::content::{self, Loaded, Report};
use crate::text::Lang;

macro_rules! files {
    ($($name:literal),+ in $folder:literal) => {
        [
            &[$(($name, include_str!(concat!("../assets/en/", $folder, $name)))),+],
            &[$(($name, include_str!(concat!("../assets/ru/", $folder, $name)))),+],
        ]
    };
}

/// File names with their text, for each language.
type Files = [&'static [(&'static str, &'static str)]; 2];

/// The encounters come first, the easiest at the top.
const EXAMPLES: Files = files!(
    "ford.ron", "ambush.ron", "vigil.ron", "summoner.ron", "duel.ron", "three-sides.ron",
    "party.ron", "bestiary.ron", "common.ron" in ""
);
const ENCOUNTERS: usize = 6;

const STARTER: Files =
    files!("encounter.ron", "party.ron", "bestiary.ron", "house-rules.ron" in "new/");

pub fn names() -> impl Iterator<Item = &'static str> {
    EXAMPLES[0][..ENCOUNTERS].iter().map(|(name, _)| *name)
}

pub fn load(name: &str, lang: Lang) -> Result<Loaded, Report> {
    content::load_embedded(name, EXAMPLES[lang as usize])
}

/// The first name in the file: loading each example for its title would delay the home screen.
pub fn title(name: &'static str, lang: Lang) -> &'static str {
    let text = EXAMPLES[lang as usize].iter().find(|(own, _)| *own == name);
    text.and_then(|(_, text)| text.split_once("name: \"")?.1.split('"').next()).unwrap_or(name)
}

/// The built-in bestiary, and then the files that it includes.
pub fn bestiary(lang: Lang) -> impl Iterator<Item = &'static str> {
    let text = move |name| EXAMPLES[lang as usize].iter().find(|(own, _)| *own == name);
    ["bestiary.ron", "common.ron"].into_iter().filter_map(text).map(|(_, text)| *text)
}

/// What `secha new` writes; the encounter is the first.
pub fn starter(lang: Lang) -> &'static [(&'static str, &'static str)] {
    STARTER[lang as usize]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_the_name_that_the_example_loads_with() {
        for (name, lang) in names().flat_map(|name| Lang::ALL.map(|lang| (name, lang))) {
            assert_eq!(title(name, lang), load(name, lang).unwrap().encounter.name);
        }
    }

    #[test]
    fn russian_files_write_dice_as_the_screen_does() {
        let files = [EXAMPLES, STARTER].into_iter().flat_map(|files| files[Lang::Ru as usize]);
        for line in files.flat_map(|(_, text)| text.lines()) {
            let code = line.split("//").next().unwrap().as_bytes();
            assert!(!code.windows(2).any(|it| it[0] == b'd' && it[1].is_ascii_digit()), "{line}");
        }
    }
}
