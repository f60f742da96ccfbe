//! The random fights that the properties play hold every piece of the language.

use std::cell::RefCell;
use std::collections::BTreeSet;

use proptest::test_runner::TestRunner;

use super::random::{self, FIGHTS};
use crate::content::{self, Node, NodeKind};
use crate::language::{self, Described, FILE, RECORDS, Type};
use crate::names;
use crate::notation::{self, BuiltIn};

/// They tie a fight to a campaign, whose own properties play them.
const FOR_CAMPAIGNS: [&str; 2] = ["field-file-heroes", "field-side-party"];

/// An optional argument counts as a piece of its own.
fn argument(piece: &impl Described, word: &str) -> String {
    format!("{}({word})", piece.message())
}

fn every_piece() -> BTreeSet<String> {
    let fields = RECORDS.iter().flat_map(|record| record.fields()).map(Described::message);
    let words = language::tests::pieces().flat_map(|piece| {
        piece.arguments.iter().map(|it| argument(piece, it.word)).chain([piece.message()])
    });
    fields.chain(words).collect()
}

fn collect(node: &Node, ty: Type, text: &str, found: &mut BTreeSet<String>) {
    match (ty.choice_for(node, text), &node.kind) {
        (Type::Record(_), _) => node.entries().for_each(|entry| {
            found.insert(entry.field.message());
            collect(&entry.value, entry.field.ty, text, found);
        }),
        (Type::List(item), _) => node.items().iter().for_each(|it| collect(it, *item, text, found)),
        (Type::Map(key_type, value_type), NodeKind::Map(pairs)) => {
            for (key, value) in pairs {
                collect(key, *key_type, text, found);
                collect(value, *value_type, text, found);
            }
        }
        (Type::Word(vocabulary), _) => {
            let piece = vocabulary.piece(&text[node.word().range()]).unwrap();
            found.insert(piece.message());
            let values = piece.bind(node.arguments(), text).unwrap();
            for (hole, value) in piece.arguments.iter().zip(values) {
                let Some(value) = value else { continue };
                found.insert(argument(piece, hole.word));
                collect(value, hole.ty, text, found);
            }
        }
        (Type::Formula | Type::Turns | Type::Comparison, _) => {
            let formula = node.value(text);
            let names = notation::names_in(&formula).into_iter();
            let built_in = names.filter_map(|(_, name)| BuiltIn::find(&names::key(name)));
            found.extend(built_in.map(|name| name.piece().message()));
        }
        _ => {}
    }
}

#[test]
fn every_field_word_and_name_is_in_a_fight_that_the_rules_are_tried_on() {
    let found = RefCell::new(BTreeSet::from(FOR_CAMPAIGNS.map(String::from)));
    let read = |(seed, _)| {
        let text = random::setup(seed).text();
        collect(
            &content::tree(&text).unwrap(),
            Type::Record(&FILE),
            &text,
            &mut found.borrow_mut(),
        );
        Ok(())
    };
    TestRunner::new(random::cases(FIGHTS)).run(&random::fights(), read).unwrap();
    assert_eq!(&every_piece() - &found.borrow(), BTreeSet::new());
}
