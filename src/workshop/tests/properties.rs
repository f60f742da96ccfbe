//! Whatever is changed, and whatever it is called.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Bench, PARTY, bytes_in};
use crate::content;
use crate::language::{Category, Type};
use crate::names::{key, plain_line};
use crate::workshop::file::{RonFile, WHOLE_FILE};
use crate::workshop::{Kind, Place, Step, Value};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(22),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Made of all that means something in RON, in a formula or in a path.
fn awkward_name() -> impl Strategy<Value = String> {
    let pieces = [
        "\"",
        "\\",
        "«",
        "»",
        "“",
        "'",
        "(",
        ")",
        "]",
        "[",
        "{",
        ",",
        ":",
        "//",
        "/*",
        "#",
        "-",
        ".",
        " ",
        "ё",
        "火",
        "2d6",
        "hp",
        "None",
        "r#",
        "../",
        "\u{1b}[31m",
        "x",
    ];
    let name = prop::collection::vec(prop::sample::select(pieces.to_vec()), 1..6);
    name.prop_map(|pieces| plain_line(&pieces.concat()))
        .prop_filter("a name", |name| !key(name).is_empty())
}

/// Each of a value's parts that is inside a definition, with its type.
fn places(file: &Value) -> Vec<(Place, Type)> {
    let mut places = Vec::new();
    file.walk(WHOLE_FILE, &mut |place, _, ty| {
        places.extend((place.len() > 1).then(|| (place.to_vec(), ty)))
    });
    places
}

/// The bytes of the definition in which a place lies.
fn span_of(text: &str, place: &[Step]) -> std::ops::Range<usize> {
    let [Step::Field(list), Step::Index(at), ..] = *place else { panic!("{place:?}") };
    content::tree(text).unwrap().list(list)[at].range()
}

proptest! {
    #![proptest_config(config(600))]

    /// Validity apart: any change to a definition reads back, and touches no other byte and no comment.
    #[test]
    fn an_edit_changes_only_its_own_span(
        changes in prop::collection::vec((any::<prop::sample::Index>(), 0..4, awkward_name()), 1..5),
        is_crlf in any::<bool>(),
    ) {
        let mut text = if is_crlf { PARTY.replace('\n', "\r\n") } else { PARTY.to_owned() };
        for (index, how, name) in changes {
            let file = RonFile::of("party.ron".into(), Some(text.clone().into_bytes()));
            let mut value = file.value.clone().unwrap();
            let (place, ty) = index.get(&places(&value)).clone();
            let is_required = ["name", "kind"].map(Step::Field).contains(&place[place.len() - 1]);
            let is_argument = matches!(value.get(&place[..place.len() - 1]), Some(Value::Term(..)));
            match (value.entry(&place), how) {
                (Value::Text(text), 0 | 1) => *text = name,
                (Value::List(items), 0 | 1) if !items.is_empty() => items.insert(how as usize, items[0].clone()),
                (Value::List(items), 2) => items.reverse(),
                (Value::Map(pairs), 0 | 1) => pairs.push((Value::Text(name), Value::bare(1))),
                (record @ Value::Record(_), 0..3) if matches!(ty, Type::Record(it) if it.field("text").is_some()) => {
                    record.set("text", Value::Text(name.repeat(1 + 9 * how as usize)));
                }
                _ if place.len() > 2 && !is_required && !is_argument => value.remove(&place),
                _ => continue,
            }
            let rewritten = file.rewritten(&value);
            prop_assert!(rewritten.is_some(), "{place:?} in\n{text}");
            let after = String::from_utf8(rewritten.unwrap().bytes.unwrap()).unwrap();
            let span = span_of(&text, &place);
            prop_assert!(after.starts_with(&text[..span.start]) && after.ends_with(&text[span.end..]), "{after}");
            for comment in ["/* tough */", "// both from the book", "// cheap"] {
                prop_assert!(after.contains(comment), "{comment} is lost in\n{after}");
            }
            prop_assert_eq!(after.matches('\r').count(), if is_crlf { after.matches('\n').count() } else { 0 });
            text = after;
        }
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn what_is_written_passes_check_and_undo_restores_the_bytes(
        changes in prop::collection::vec((0..7usize, any::<prop::sample::Index>(), awkward_name()), 1..6),
    ) {
        let mut bench = Bench::new();
        let mut history = Vec::new();
        for (how, index, name) in changes {
            let before = bytes_in(bench.folder.path());
            let kinds = [Kind::Hero, Kind::Creature, Kind::Ability, Kind::Item, Kind::Effect];
            let things: Vec<_> = kinds.into_iter().flat_map(|kind| bench.files.things(kind)).collect();
            let thing = index.get(&things).clone();
            let category = thing.kind.category().unwrap();
            let is_free = !bench.files.defines(Category::Creature, &name);
            let hero = Value::record([("name", Value::text(&name)), ("hp", Value::bare(5))]);
            let written = bench.commit(|edit| match how {
                0..4 => edit.rename(category, &thing.name, &name),
                4 => edit.delete(&thing),
                _ => edit.define(Kind::Hero, hero),
            });
            // A formula cannot spell every name, and a fight cannot lose every foe; a hero may be called anything.
            prop_assert!(written.is_ok() || how <= 4 || !is_free, "{name}: {written:?}");
            bench.assert_passes_check();
            if bytes_in(bench.folder.path()) != before {
                prop_assert!(written.is_ok());
                history.push(before);
            }
        }
        while let Some(before) = history.pop() {
            prop_assert!(bench.files.undo().unwrap());
            prop_assert_eq!(bytes_in(bench.folder.path()), before);
        }
    }
}
