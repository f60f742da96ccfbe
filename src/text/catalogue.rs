//! The Fluent catalogues.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource};

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
        &[
            include_str!(concat!("../../assets/i18n/", $lang, "/program.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/screen.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/fight.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/moments.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/files.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/simulate.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/import.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/commands.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/home.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/players.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/log.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/saves.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/campaign.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/abilities.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/workshop.ftl")),
            include_str!(concat!("../../assets/i18n/", $lang, "/language.ftl")),
        ]
    };
}

type Bundle = fluent_bundle::concurrent::FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Lang::En.load());
static RUSSIAN: LazyLock<Bundle> = LazyLock::new(|| Lang::Ru.load());

impl Lang {
    pub(crate) const ALL: [Self; 2] = [Self::En, Self::Ru];

    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ru => "ru",
        }
    }

    fn sources(self) -> &'static [&'static str] {
        match self {
            Self::En => sources!("en"),
            Self::Ru => sources!("ru"),
        }
    }

    /// A test holds every catalogue free of errors, so they are not reported here.
    fn load(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.code().parse().into_iter().collect());
        // Isolation marks would reach the terminal, which shows them as junk.
        bundle.set_use_isolating(false);
        for &source in self.sources() {
            let resource = FluentResource::try_new(source.to_owned());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        }
        bundle
    }

    fn bundle(self) -> &'static Bundle {
        match self {
            Self::En => &ENGLISH,
            Self::Ru => &RUSSIAN,
        }
    }

    /// What stands under a message as `.name = …`, if it has that.
    pub(super) fn attribute(
        self,
        id: &str,
        name: &str,
        args: Option<&FluentArgs<'_>>,
    ) -> Option<String> {
        let pattern = self.bundle().get_message(id)?.get_attribute(name)?.value();
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, args, &mut errors);
        debug_assert!(errors.is_empty(), "{id}.{name}: {errors:?}");
        Some(text.into_owned())
    }

    pub(crate) fn message(self, id: &str, args: Option<&FluentArgs<'_>>) -> String {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message {id}");
        let Some(pattern) = pattern else { return id.to_owned() };
        let mut errors = Vec::new();
        let message = bundle.format_pattern(pattern, args, &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        message.into_owned()
    }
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
        for &source in lang.sources() {
            assert!(FluentResource::try_new(source.to_owned()).is_ok(), "{source}");
            for line in source.lines().filter(|line| !line.starts_with('#')) {
                if line.starts_with(|c: char| c.is_ascii_lowercase()) {
                    id = line.split('=').next().unwrap().trim();
                    assert!(messages.insert(id, BTreeSet::new()).is_none(), "{id} twice");
                }
                for rest in line.split('$').skip(1) {
                    let name = rest.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next();
                    // A language may ask for a hole in whichever form it needs.
                    let name = name.unwrap().trim_end_matches("_whom").trim_end_matches("_of");
                    messages.get_mut(id).unwrap().insert(name);
                }
            }
        }
        messages
    }

    fn code_under(folder: &Path) -> String {
        let read = |path: &Path| {
            if path.is_dir() { code_under(path) } else { std::fs::read_to_string(path).unwrap() }
        };
        folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
    }

    #[test]
    fn both_catalogues_have_the_same_messages_with_the_same_variables() {
        let english = messages(Lang::En);
        let russian = messages(Lang::Ru);
        for id in english.keys().chain(russian.keys()) {
            assert_eq!(english.get(id), russian.get(id), "{id}");
        }
    }

    #[test]
    fn russian_plurals_are_right() {
        let said = [1, 2, 5, 11, 21, 2].map(|count| Lang::Ru.duration(Some(count)));
        let right = "1 ход, 2 хода, 5 ходов, 11 ходов, 21 ход, 2 хода";
        assert_eq!(said.join(", "), right);
        assert_eq!(Lang::Ru.ready_in(2), "ждать ещё 2 хода");
    }

    #[test]
    fn the_code_says_every_message_and_no_other() {
        let code = code_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let known = messages(Lang::En);

        let described = crate::language::tests::messages();
        let quoted: BTreeSet<_> =
            code.split('"').chain(described.iter().map(String::as_str)).collect();
        let is_used = |id: &&&str| quoted.contains(**id);
        assert_eq!(known.keys().filter(|id| !is_used(id)).collect::<Vec<_>>(), [&""; 0]);

        let families: BTreeSet<_> = known.keys().filter_map(|id| id.split('-').next()).collect();
        let is_id = |text: &&str| {
            text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
                && !text.ends_with('-')
                && text.split_once('-').is_some_and(|(family, _)| families.contains(family))
        };
        let unknown = code.split('"').filter(is_id).filter(|id| !known.contains_key(id));
        assert_eq!(unknown.collect::<Vec<_>>(), [""; 0]);
    }
}
