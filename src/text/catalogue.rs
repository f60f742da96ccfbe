//! The Fluent catalogues.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use memchr::{memchr, memchr_iter, memchr2, memmem};
use rustc_hash::FxHashMap;

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Russian.
    Ru,
}

/// `say!(lang, "message-id", name = value, ...)`. Pass whole numbers as numbers, or plurals go wrong.
macro_rules! say {
    ($lang:expr, $id:expr $(,)?) => {
        $lang.message($id, None)
    };
    ($lang:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $lang.message($id, Some(&args))
    }};
}
pub(crate) use say;

macro_rules! sources {
    ($lang:literal) => {
        [
            include_str!(concat!("../../assets/i18n/", $lang, "/program.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/screen.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/fight.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/files.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/simulate.ftl")),
        ]
    };
}

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Ru];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    fn sources(self) -> [&'static str; 5] {
        match self {
            Self::En => sources!("en"),
            Self::Ru => sources!("ru"),
        }
    }

    pub(crate) fn message(self, id: &str, args: Option<&FluentArgs<'_>>) -> String {
        thread_local! {
            static CATALOGUES: RefCell<[Option<Catalogue>; 2]> = const { RefCell::new([None, None]) };
        }
        let message = CATALOGUES.with_borrow_mut(|catalogues| {
            catalogues[self as usize].get_or_insert_with(|| Catalogue::new(self)).format(id, args)
        });
        debug_assert!(message.is_some(), "no message {id}, or one of its values is missing");
        message.unwrap_or_else(|| id.to_owned())
    }
}

const MOST_DECLINED: usize = 200;

/// Reading every message would delay the first frame, so each is found and parsed when it is first
/// said. That is why no message may refer to another.
struct Catalogue {
    lang: Lang,
    /// Each found message's source, by its id.
    sources: FxHashMap<&'static str, &'static str>,
    /// Messages that decline one number, such as a duration, which a frame says again and again.
    declined: FxHashMap<(&'static str, i64), String>,
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    fn new(lang: Lang) -> Self {
        let mut bundle = FluentBundle::new(lang.code().parse().into_iter().collect());
        // Isolation marks would reach the terminal, which shows them as junk.
        bundle.set_use_isolating(false);
        Self { lang, sources: FxHashMap::default(), declined: FxHashMap::default(), bundle }
    }

    /// From the message's id to the end of its last line.
    fn source(&mut self, id: &str) -> Option<&'static str> {
        if let Some(source) = self.sources.get(id) {
            return Some(source);
        }
        let heading = ["\n", id, " ="].concat();
        let finder = memmem::Finder::new(&heading);
        let find = |file: &'static str| Some(&file[finder.find(file.as_bytes())? + 1..]);
        let rest = self.lang.sources().into_iter().find_map(find)?;
        let end = memchr_iter(b'\n', rest.as_bytes()).find(|at| !rest[at + 1..].starts_with(' '));
        let source = &rest[..end.unwrap_or(rest.len())];
        self.sources.insert(&source[..id.len()], source);
        Some(source)
    }

    fn format(&mut self, id: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
        let source = self.source(id)?;
        if let Some(text) = fill_in(source, args) {
            return Some(text);
        }
        let key = args.and_then(sole_number).map(|number| (&source[..id.len()], number));
        if let Some(text) = key.and_then(|key| self.declined.get(&key)) {
            return Some(text.clone());
        }
        let text = self.format_by_fluent(id, source, args)?;
        if self.declined.len() == MOST_DECLINED {
            self.declined.clear();
        }
        self.declined.extend(key.map(|key| (key, text.clone())));
        Some(text)
    }

    fn format_by_fluent(
        &mut self,
        id: &str,
        source: &str,
        args: Option<&FluentArgs<'_>>,
    ) -> Option<String> {
        if !self.bundle.has_message(id) {
            self.bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).ok()?);
        }
        let (pattern, mut errors) = (self.bundle.get_message(id)?.value()?, Vec::new());
        let message = self.bundle.format_pattern(pattern, args, &mut errors);
        errors.is_empty().then(|| message.into_owned())
    }
}

fn sole_number(args: &FluentArgs<'_>) -> Option<i64> {
    let mut values = args.iter().map(|(_, value)| value);
    match (values.next(), values.next()) {
        (Some(FluentValue::Number(number)), None) => Some(number.value as i64),
        _ => None,
    }
}

/// A one-line message that has only variables in it, filled in as Fluent would. Most are like that,
/// and every frame says dozens.
fn fill_in(source: &str, args: Option<&FluentArgs<'_>>) -> Option<String> {
    let mut rest = source[memchr(b'=', source.as_bytes())? + 1..].trim_ascii();
    let mut text = String::with_capacity(rest.len() + 32);
    while let Some(at) = memchr2(b'{', b'\n', rest.as_bytes()) {
        text += &rest[..at];
        let name;
        (name, rest) = rest[at..].strip_prefix("{ $")?.split_once(' ')?;
        rest = rest.strip_prefix('}')?;
        match args?.get(name)? {
            FluentValue::String(value) => text += value,
            FluentValue::Number(number) => text += &(number.value as i64).to_string(),
            _ => return None,
        }
    }
    Some(text + rest)
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};
    use std::path::Path;

    use super::*;

    /// Each message's id, with the variables that it uses.
    fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let mut messages = BTreeMap::new();
        let mut id = "";
        for source in lang.sources() {
            assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{source}");
            for line in source.lines().filter(|line| !line.starts_with('#')) {
                if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                    id = line.split('=').next().unwrap().trim();
                    assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} twice");
                }
                for rest in line.split('$').skip(1) {
                    let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
                    messages.get_mut(id).unwrap().insert(name.unwrap());
                }
            }
        }
        messages
    }

    fn code_under(folder: &Path) -> String {
        let read = |path: &Path| match path.is_dir() {
            true => code_under(path),
            false => std::fs::read_to_string(path).unwrap(),
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn both_catalogues_have_the_same_messages_with_the_same_variables() {
        let (english, russian) = (messages(Lang::En), messages(Lang::Ru));
        for id in english.keys().chain(russian.keys()) {
            assert_eq!(english.get(id), russian.get(id), "{id}");
        }
    }

    #[test]
    fn every_message_is_said_as_fluent_says_it() {
        for lang in Lang::ALL {
            let mut catalogue = Catalogue::new(lang);
            for (id, variables) in messages(lang) {
                let args = variables.into_iter().map(|name| (name, 21)).collect();
                let (source, args) = (catalogue.source(id).unwrap(), Some(&args));
                let said = catalogue.format_by_fluent(id, source, args).expect(id);
                assert_eq!(catalogue.format(id, args), Some(said));
            }
        }
    }

    #[test]
    fn russian_plurals_are_right() {
        let said = [1, 2, 5, 11, 21, 2].map(|count| Lang::Ru.duration(Some(count)));
        let right = "1 действие, 2 действия, 5 действий, 11 действий, 21 действие, 2 действия";
        assert_eq!(said.join(", "), right);
        assert_eq!(Lang::Ru.ready_in(2), "ждать 2 хода");
    }

    #[test]
    fn the_code_says_every_message_and_no_other() {
        let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let known = messages(Lang::En);

        let is_used = |id: &&&str| code.contains(&format!("\"{id}\""));
        assert_eq!(known.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [&""; 0]);

        let families: BTreeSet<_> = known.keys().filter_map(|id| id.split('-').next()).collect();
        let is_id = |text: &&str| {
            text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
                && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
        };
        let unknown = code.split('"').filter(is_id).filter(|id| !known.contains_key(id));
        assert_eq!(unknown.collect::<Vec<_>>(), [""; 0]);
    }
}
