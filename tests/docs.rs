//! What the manual and the assets show really loads and plays.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use secha::{DiceMode, Encounter, Fight, Lang, Options};

const FOR_DEVELOPERS: [&str; 2] = ["design.md", "performance.md"];

fn files_under(folder: &str, ending: &str) -> Vec<PathBuf> {
    let paths = Path::new(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| {
        if path.is_dir() {
            files_under(path.to_str().unwrap(), ending)
        } else {
            Vec::from_iter(path.extension().is_some_and(|own| own == ending).then_some(path))
        }
    });
    found.collect()
}

fn plays_to_its_end(path: &Path) -> bool {
    let mut options = Options::default();
    options.seed = Some(1);
    options.dice = DiceMode::Auto;
    let mut fight = Fight::start(&Encounter::load(path, Lang::En).unwrap(), options);
    (0..2_000).any(|_| {
        // Where the file leaves the damage to the table, the table says 3.
        fight.command("auto").or_else(|_| fight.command("3")).unwrap();
        fight.state().phase == "over"
    })
}

#[test]
fn every_asset_passes_the_check_without_a_warning() {
    let assets = files_under("assets", "ron");
    let checked =
        Command::new(env!("CARGO_BIN_EXE_secha")).arg("check").args(&assets).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&checked.stderr), "");
    assert_eq!(String::from_utf8_lossy(&checked.stdout).lines().count(), assets.len());
}

fn ron_examples(page: &str) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap();
    let examples = text.split("```ron\n").skip(1);
    examples.map(|rest| rest.split("```").next().unwrap().to_owned()).collect()
}

/// Writes the files into a new folder, and holds each of them free of errors and warnings.
fn assert_sound(files: &[(String, String)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut check = Command::new(env!("CARGO_BIN_EXE_secha"));
    check.current_dir(&folder).arg("check").args(files.iter().map(|(path, _)| path));
    let checked = check.output().unwrap();
    assert_eq!(String::from_utf8_lossy(&checked.stderr), "");
    assert_eq!(String::from_utf8_lossy(&checked.stdout).lines().count(), files.len());
    folder
}

#[test]
fn the_examples_of_the_file_format_make_a_fight() {
    // Each begins with a comment that gives its path.
    let with_path = |text: String| {
        let path = text.lines().next().unwrap().trim_matches(['/', ' ']).to_owned();
        (path, text)
    };
    for page in ["docs/reference/format.md", "docs/reference/format.ru.md"] {
        let files: Vec<_> = ron_examples(page).into_iter().map(with_path).collect();
        assert!(plays_to_its_end(&assert_sound(&files).path().join(&files[0].0)), "{page}");
    }
}

#[test]
fn the_examples_of_abilities_pass_the_check_without_a_warning() {
    // The first is a whole file, and the others are some of a file's fields.
    let as_file = |(index, text)| match index {
        0 => ("whole.ron".to_owned(), text),
        _ => (format!("{index}.ron"), format!("({text})")),
    };
    for page in ["docs/reference/abilities.md", "docs/reference/abilities.ru.md"] {
        let files: Vec<_> = ron_examples(page).into_iter().enumerate().map(as_file).collect();
        assert!(files.len() > 10);
        assert!(plays_to_its_end(&assert_sound(&files).path().join("whole.ron")), "{page}");
    }
}

#[test]
fn the_readmes_first_fight_plays() {
    for readme in ["README.md", "README.ru.md"] {
        let text = fs::read_to_string(readme).unwrap();
        let path = text.split_once("cargo run -- ").unwrap().1.split(' ').next().unwrap();
        assert!(plays_to_its_end(Path::new(path)), "{path}");
    }
}

#[test]
fn every_link_in_the_manual_leads_somewhere() {
    for page in files_under("docs", "md")
        .into_iter()
        .chain(["README.md", "README.ru.md"].map(PathBuf::from))
    {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.is_empty() && !link.starts_with("https:")) {
            assert!(page.with_file_name(link).exists(), "{link} in {}", page.display());
        }
    }
}

/// The level of each heading and the language of each example, in order.
fn outline(page: &Path) -> Vec<String> {
    let text = fs::read_to_string(page).unwrap_or_else(|_| panic!("no {}", page.display()));
    let mut is_in_example = false;
    let landmark = |line: &str| {
        if line.trim_start().starts_with("```") {
            is_in_example = !is_in_example;
            return is_in_example.then(|| line.trim().to_owned());
        }
        let first_word = line.split(' ').next().unwrap();
        (!is_in_example && first_word.starts_with('#')).then(|| first_word.to_owned())
    };
    text.lines().filter_map(landmark).collect()
}

#[test]
fn every_page_for_a_gm_has_a_russian_twin_with_the_same_headings_and_examples() {
    for page in files_under("docs", "md").into_iter().chain(["README.md".into()]) {
        let name = page.file_name().unwrap().to_str().unwrap();
        if !name.ends_with(".ru.md") && !FOR_DEVELOPERS.contains(&name) {
            assert_eq!(outline(&page), outline(&page.with_extension("ru.md")), "{name}");
        }
    }
}

fn words(page: &Path) -> usize {
    let text = fs::read_to_string(page).unwrap();
    text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
}

#[test]
fn the_gms_part_of_the_manual_has_at_most_7000_words_in_each_language() {
    let mut pages = files_under("docs", "md");
    pages.retain(|page| !page.starts_with("docs/reference"));
    pages.retain(|page| !FOR_DEVELOPERS.iter().any(|name| page.ends_with(name)));
    let (russian, english): (Vec<_>, Vec<_>) =
        pages.iter().partition(|page| page.to_str().unwrap().ends_with(".ru.md"));
    for pages in [english, russian] {
        let counts: Vec<_> = pages.into_iter().map(|page| (page, words(page))).collect();
        let total: usize = counts.iter().map(|(_, count)| count).sum();
        assert!((1..=7_000).contains(&total), "{total}: {counts:?}");
    }
}

#[test]
fn the_page_for_the_table_fits_a_printed_sheet() {
    for page in ["docs/table.md", "docs/table.ru.md"] {
        let text = fs::read_to_string(page).unwrap();
        let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with("|-"));
        assert!(lines.count() <= 40 && words(Path::new(page)) <= 400, "{page}");
    }
}
