//! Every example and every recipe, entered anew with only what a form offers for typed words.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::language::{Need, Record, Type};
use crate::text::{Lang, diagnostics};
use crate::workshop::value::below;
use crate::workshop::{Files, Form, Kind, Names, Offer, Step, StopKind, Thing, Value};
use crate::{content, recipes};

struct Typist<'a> {
    form: Form,
    names: Names<'a>,
}

impl Typist<'_> {
    /// Types at a hole or a `+`, and takes the first offer that is wanted.
    #[track_caller]
    fn choose(
        &mut self,
        place: &[Step],
        is_add: bool,
        texts: &[&str],
        is_wanted: impl Fn(&Offer) -> bool,
    ) {
        self.form.go_to(place, is_add);
        let mut offers = texts.iter().flat_map(|text| self.form.offers(text, &self.names));
        let offer = offers.find(is_wanted);
        let offer =
            offer.unwrap_or_else(|| panic!("no {texts:?} at {place:?} in {:?}", self.form.value()));
        self.form.take(&offer, &self.names);
    }

    fn has(&self, place: &[Step]) -> Option<&Value> {
        self.form.value().get(place)
    }

    /// What a GM would type to begin this value. With nothing typed, she picks it from the list.
    fn text_for(&self, value: &Value, ty: Type) -> String {
        match (value.piece(ty), value.flag()) {
            (Some(piece), _) => self.names.lang.label(piece).replace('…', " "),
            (_, Some(_)) => String::new(),
            _ => value.as_str().to_owned(),
        }
    }

    fn enter(&mut self, place: &[Step], wanted: &Value, ty: Type) {
        if !self.has(place).is_some_and(|own| is_alike(own, wanted)) && *wanted != Value::Absent
            || self.has(place) == Some(&Value::Hole)
        {
            match wanted.choice(ty) {
                // A list that is left out, such as an `otherwise`, begins with its first entry.
                Type::List(_) if ty.choices().len() == 1 => {}
                _ => self.choose(place, false, &[&self.text_for(wanted, ty), ""], |it| {
                    is_alike(&it.value, wanted)
                }),
            }
        }
        match (wanted, wanted.choice(ty)) {
            (Value::Record(_), Type::Record(record)) => self.enter_record(place, wanted, record),
            (Value::List(items), Type::List(entry)) => {
                for (item, at) in items.iter().zip(0..) {
                    let own = below(place, Step::Index(at));
                    // A check table has its last row from the start.
                    let count =
                        if let Some(Value::List(all)) = self.has(place) { all.len() } else { 0 };
                    if count < items.len() && (count <= at || item.field("power").is_some()) {
                        let is_wanted = |it: &Offer| {
                            it.place() == place
                                && it
                                    .value
                                    .get(&[Step::Index(0)])
                                    .is_some_and(|it| is_alike(it, item))
                        };
                        self.choose(place, true, &[&self.text_for(item, *entry), ""], is_wanted);
                    }
                    self.enter(&own, item, *entry);
                }
            }
            (Value::Map(pairs), Type::Map(keys, values)) => {
                for ((key, value), at) in pairs.iter().zip(0..) {
                    if self.has(&below(place, Step::Key(at))).is_none() {
                        self.choose(place, true, &[""], |it| it.place() == place);
                    }
                    self.enter(&below(place, Step::Key(at)), key, *keys);
                    self.enter(&below(place, Step::Index(at)), value, *values);
                }
            }
            (Value::Term(_, arguments), _) => {
                let holes = wanted.piece(ty).unwrap().arguments;
                for ((argument, hole), at) in arguments.iter().zip(holes).zip(0..) {
                    self.enter(&below(place, Step::Index(at)), argument, hole.ty);
                }
            }
            _ => {}
        }
    }

    fn enter_record(&mut self, place: &[Step], wanted: &Value, record: &'static Record) {
        for field in record.fields() {
            let Some(value) = wanted.field(field.word) else { continue };
            let own = below(place, Step::Field(field.word));
            let inner = match (value, field.ty) {
                (Value::Record(numbers), Type::Record(bonus)) if field.word == "bonus" => {
                    Vec::from_iter(numbers.iter().map(|(word, _)| bonus.field(word)))
                }
                _ => vec![None],
            };
            for bonus in inner {
                let steps = Vec::from_iter(
                    [Some(field), bonus].into_iter().flatten().map(|it| Step::Field(it.word)),
                );
                if self.has(&[place, &steps].concat()).is_none() {
                    let label = self.names.lang.label(bonus.unwrap_or(field));
                    let is_bare = |it: &Value| {
                        it.has_holes() || it.flag().is_some() || it.to_line().len() == 2
                    };
                    self.choose(place, true, &[&label], |it| {
                        it.place() == place && it.value.get(&steps).is_some_and(is_bare)
                    });
                }
            }
            self.enter(&own, value, field.ty);
        }
        // What the form has filled in as likely, and is not wanted here.
        for field in record
            .fields()
            .filter(|it| it.need != Need::Required && wanted.field(it.word).is_none())
        {
            let own = below(place, Step::Field(field.word));
            if self.has(&own).is_some() {
                self.form.go_to(&own, false);
                assert!(self.form.stop().kind != StopKind::Spare && self.form.remove());
            }
        }
    }
}

/// The same single value, or the beginning of the same word, list or record.
fn is_alike(own: &Value, wanted: &Value) -> bool {
    let plain =
        |value: &Value| value.as_str().trim_start_matches('+').trim_end_matches('%').to_owned();
    match (own, wanted) {
        (Value::Text(_) | Value::Bare(_), Value::Text(_) | Value::Bare(_)) => {
            plain(own) == plain(wanted)
        }
        (Value::Term(own, _), Value::Term(wanted, _)) => own == wanted,
        _ => std::mem::discriminant(own) == std::mem::discriminant(wanted),
    }
}

/// The file as its forms make it, one for each definition and one for all the rest.
fn rebuilt(files: &Files, path: &Path, lang: Lang) -> Value {
    let through_form = |kind: Kind, wanted: &Value| {
        let thing = Thing { kind, name: wanted.name().to_owned(), file: path.to_owned() };
        let blank = Value::record(wanted.field("name").map(|_| ("name", Value::Hole)));
        let mut typist = Typist {
            form: Form::new(thing, blank, lang),
            names: Names { files, file: path, lang },
        };
        typist.enter(&[], wanted, Type::Record(kind.record()));
        typist.form.value().clone()
    };
    let whole = files.value_of(path).unwrap();
    let mut rest = whole.clone();
    Kind::LISTS.iter().for_each(|(_, list)| rest.remove(&[Step::Field(list)]));
    let mut file = through_form(Kind::Fight, &rest);
    for (kind, list) in Kind::LISTS {
        whole.list(list).iter().for_each(|wanted| file.push(list, through_form(kind, wanted)));
    }
    file
}

#[track_caller]
fn assert_same_definitions(folder: &Path, names: &[String], lang: Lang) {
    let paths: Vec<_> = names.iter().map(|name| folder.join(name)).collect();
    let files = Files::open(&paths[0], &paths);
    let texts: Vec<_> = paths.iter().map(|path| rebuilt(&files, path, lang).to_file()).collect();
    let embedded: Vec<_> =
        names.iter().zip(&texts).map(|(name, text)| (name.as_str(), text.as_str())).collect();
    for ((name, text), path) in embedded.iter().zip(&paths) {
        let again = content::load_embedded(name, &embedded);
        let again = again.unwrap_or_else(|report| panic!("{}", diagnostics(lang, &report, false)));
        assert!(again.encounter == content::load(path).unwrap().encounter, "{name}:\n{text}");
    }
}

#[test]
fn every_example_can_be_rebuilt_through_the_forms() {
    for (lang, folder) in Lang::ALL.into_iter().flat_map(|lang| [(lang, ""), (lang, "new")]) {
        let folder =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("assets").join(lang.code()).join(folder);
        let names = folder
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap());
        assert_same_definitions(
            &folder,
            &Vec::from_iter(names.filter(|name| name.ends_with(".ron"))),
            lang,
        );
    }
}

#[test]
fn every_recipe_can_be_rebuilt_through_the_forms() {
    let folder = TempDir::new().unwrap();
    for lang in Lang::ALL {
        for recipe in recipes::all(lang) {
            let holder = recipe
                .weapon
                .as_ref()
                .map(|it| format!("(creatures: [(name: \"Holder\", hp: 1, weapons: [{it}])],"));
            let source = recipe.source.replacen('(', holder.as_deref().unwrap_or("("), 1);
            let name = format!("{}.ron", recipe.id);
            fs::write(folder.path().join(&name), source).unwrap();
            assert_same_definitions(folder.path(), &[name], lang);
        }
    }
}
