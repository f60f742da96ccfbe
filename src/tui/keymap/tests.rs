use super::table::LAYERS;
use super::{Action as A, KeyContext as C, *};
use crate::model::Kind;
use crate::text::{Lang, say};
use crate::view::Choice;

#[test]
fn no_key_has_two_meanings_in_one_context() {
    for &context in FIGHT.iter().chain(LAYERS) {
        let keys: Vec<_> = at(context).flat_map(|binding| binding.keys).collect();
        for (index, key) in keys.iter().enumerate() {
            assert!(!keys[..index].contains(key), "{key:?} in {context:?}");
        }
    }
}

#[test]
fn but_for_the_guards_and_moves_a_letter_means_the_same_at_every_prompt() {
    for letter in 'a'..='z' {
        let mut actions: Vec<_> = FIGHT
            .iter()
            .filter(|at| **at != C::Camp)
            .filter_map(|at| action(Char(letter), *at))
            .collect();
        actions.retain(|action| {
            !matches!(
                action,
                A::Choose(Choice::Guard(_) | Choice::Stunt | Choice::Use(Kind::Technique))
            )
        });
        actions.dedup();
        assert!(actions.len() <= 1, "{letter}: {actions:?}");
    }
}

#[test]
fn a_picker_binds_no_label_and_typing_binds_no_character() {
    assert!(
        at(C::Picker)
            .flat_map(|b| b.keys)
            .all(|key| !matches!(key, Char(c) if c.is_alphanumeric() && !"qu".contains(*c)))
    );
    assert!(at(C::Typing).flat_map(|b| b.keys).all(|key| !matches!(key, Char(_))));
}

#[test]
fn keys_work_in_the_russian_layout_and_with_caps_lock() {
    for (typed, meant) in
        [('ф', 'a'), ('Ф', 'a'), ('A', 'a'), ('Ж', ':'), (':', ':'), (',', '?'), ('?', '?')]
    {
        assert_eq!(action(Char(typed), C::Turn).unwrap(), action(Char(meant), C::Turn).unwrap());
    }
    assert_eq!(action(Char('і'), C::Turn), Some(A::Skip));
    assert_eq!(action(Char('І'), C::React), Some(A::Choose(Choice::Block)));
    assert_eq!(action(Char('ў'), C::React), Some(A::Choose(Choice::OutOfTurn)));
    assert_eq!(action(Char('.'), C::Picker), Some(A::Search));
}

/// `UPDATE_DOCS=1 cargo test` rewrites the tables.
#[test]
fn the_manual_lists_these_very_keys() {
    const START: &str =
        "<!-- Generated from src/tui/keymap/table.rs by UPDATE_DOCS=1 cargo test -->\n";
    for (lang, page) in [(Lang::En, "keys.md"), (Lang::Ru, "keys.ru.md")] {
        let path = format!("{}/docs/reference/{page}", env!("CARGO_MANIFEST_DIR"));
        let manual = std::fs::read_to_string(&path).unwrap();
        let (prose, written) = manual.split_once(START).unwrap();
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(path, [prose, START, &key_tables(lang)].concat()).unwrap();
        } else {
            assert_eq!(written, key_tables(lang));
        }
    }
}

fn key_tables(lang: Lang) -> String {
    let columns = match lang {
        Lang::En => "| key | does |",
        Lang::Ru => "| клавиша | что делает |",
    };
    let mut tables = String::new();
    for (heading, bindings) in SECTIONS {
        tables += &format!("\n## {}\n\n{columns}\n|---|---|\n", say!(lang, heading));
        for binding in bindings {
            let keys = binding.key_names(lang).join("` `");
            tables += &format!("| `{keys}` | {} |\n", binding.description(lang));
        }
    }
    tables
}
