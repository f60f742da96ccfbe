//! The description is whole: every entry has its words, in both languages.

mod manual;

use super::*;
use crate::notation::BuiltIn;
use crate::text::{Form, Lang, PartKind};

/// Every word that can stand anywhere in a file or a formula, by vocabulary.
fn vocabularies() -> Vec<&'static Vocabulary> {
    let mut found = vec![&NAMES];
    let mut pending: Vec<Type> =
        RECORDS.iter().flat_map(|it| it.fields()).map(|it| it.ty).collect();
    let mut seen = Vec::new();
    while let Some(ty) = pending.pop() {
        if seen.contains(&ty) {
            continue;
        }
        seen.push(ty);
        match ty {
            Type::Word(vocabulary) => {
                found.push(vocabulary);
                pending
                    .extend(vocabulary.pieces.iter().flat_map(|it| it.arguments).map(|it| it.ty));
            }
            Type::List(item) => pending.push(*item),
            Type::Map(key, value) => pending.extend([*key, *value]),
            Type::Either(choices) => pending.extend(choices),
            Type::Record(record) => assert!(RECORDS.contains(&record), "{record:?}"),
            _ => {}
        }
    }
    found
}

pub fn pieces() -> impl Iterator<Item = &'static Piece> {
    vocabularies().into_iter().flat_map(|vocabulary| vocabulary.pieces)
}

/// The id of every message that the description needs.
pub fn messages() -> Vec<String> {
    let fields = RECORDS.iter().flat_map(|record| record.fields());
    let holes = pieces().flat_map(|piece| piece.arguments);
    let records = RECORDS.iter().map(|record| record.message());
    let fields = fields.chain(holes).map(Described::message);
    records.chain(fields).chain(pieces().map(Described::message)).collect()
}

#[test]
fn every_field_has_a_label_help_and_words_that_find_it() {
    for lang in Lang::ALL {
        for field in RECORDS.iter().flat_map(|record| record.fields()) {
            assert_ne!(lang.label(field), field.message());
            assert_ne!(lang.help(field), "", "{}", field.message());
            assert_ne!(lang.search_words(field), [""; 0], "{}", field.message());
        }
    }
}

#[test]
fn every_sentence_has_a_hole_for_each_argument_and_can_do_without_the_optional_ones() {
    for (lang, piece) in Lang::ALL.into_iter().flat_map(|it| pieces().map(move |piece| (it, piece)))
    {
        for form in [Form::Plain, Form::Brief, Form::Not, Form::Whom, Form::Of] {
            let holes = lang.sentence(piece, form).into_iter().filter_map(|part| match part.kind {
                PartKind::Hole { argument, .. } => Some((argument, part.needs == Some(argument))),
                PartKind::Text(_) => None,
            });
            let mut holes: Vec<_> = holes.collect();
            holes.sort_unstable();
            let wanted = piece.arguments.iter().map(|it| it.need == Need::Optional).enumerate();
            assert_eq!(holes, wanted.collect::<Vec<_>>(), "{} {lang:?} {form:?}", piece.message());
        }
    }
}

#[test]
fn no_record_has_two_fields_of_one_name() {
    for record in RECORDS {
        for field in record.fields() {
            assert!(std::ptr::eq(record.field(field.word).unwrap(), field), "{}", field.message());
        }
    }
}

#[test]
fn a_formula_knows_each_name_as_either_language_says_it() {
    for (lang, &name) in
        Lang::ALL.into_iter().flat_map(|it| BuiltIn::ALL.iter().map(move |n| (it, n)))
    {
        let label = lang.label(name.piece());
        assert_eq!(BuiltIn::find(&crate::names::key(&label)), Some(name), "{label}");
    }
}
