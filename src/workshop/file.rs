//! One of the GM's files: its bytes, and what they say.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::form::is_quote;
use super::mentions::{Mentioned, mentions};
use super::splice::splice;
use super::thing::Kind;
use super::value::{Place, Step, Value, place_at};
use super::words::Words;
use crate::content::{self, MAX_MIB};
use crate::language::{FILE, Label, Type};
use crate::names::key;

pub const WHOLE_FILE: Type = Type::Record(&FILE);

pub struct RonFile {
    pub path: PathBuf,
    /// `None` if there is no such file.
    pub bytes: Option<Vec<u8>>,
    /// `None` if it cannot be read or parsed.
    pub value: Option<Value>,
    pub definitions: Vec<Definition>,
    /// Kinds of damage, stats and tags, each once.
    pub labels: Vec<(Label, String)>,
    /// The key of each name that it mentions.
    pub mentioned: HashSet<String>,
}

/// A creature, an ability, an item or an effect in one of the file's own lists.
pub struct Definition {
    pub kind: Kind,
    pub name: String,
    pub key: String,
    pub words: Words,
    pub place: [Step; 2],
}

impl RonFile {
    pub fn of(path: PathBuf, bytes: Option<Vec<u8>>) -> Self {
        let value = bytes.as_deref().and_then(text_of).and_then(|text| Value::parse_file(&text));
        let mut definitions = Vec::new();
        let mut labels = Vec::new();
        let mut mentioned = HashSet::new();
        if let Some(value) = &value {
            for (kind, list) in Kind::LISTS {
                definitions.extend(value.list(list).iter().zip(0..).map(|(record, at)| {
                    Definition {
                        kind,
                        name: record.name().to_owned(),
                        key: key(record.name()),
                        words: Words::new([record.name()]),
                        place: [Step::Field(list), Step::Index(at)],
                    }
                }));
            }
            let mut seen = HashSet::new();
            for mention in mentions(value, WHOLE_FILE) {
                let label =
                    if let Mentioned::Label(label) = mention.what { Some(label) } else { None };
                if seen.insert((label.map(|it| it as u8), mention.name)) {
                    labels.extend(label.map(|label| (label, mention.name.to_owned())));
                    mentioned.insert(key(mention.name));
                }
            }
        }
        Self { path, bytes, value, definitions, labels, mentioned }
    }

    /// As it would be if it said `new`. `None` if it is faulty, or could not be rewritten truly.
    pub fn rewritten(&self, new: &Value) -> Option<Self> {
        let text = match (&self.bytes, &self.value) {
            (None, _) => new.to_file(),
            (Some(bytes), Some(old)) => {
                let text = text_of(bytes)?;
                let spliced = splice(&text, &content::tree(&text).ok()?, old, new);
                if has_old_mac_lines(bytes) { spliced.replace('\n', "\r") } else { spliced }
            }
            (Some(_), None) => return None,
        };
        let file = Self::of(self.path.clone(), Some(text.into_bytes()));
        (file.value.as_ref().map(Value::to_line) == Some(new.to_line())).then_some(file)
    }

    pub fn is_in_old_encoding(&self) -> bool {
        self.bytes.as_deref().is_some_and(|bytes| utf8(bytes).is_none())
    }

    pub fn is_fight(&self) -> bool {
        self.value.as_ref().is_some_and(|value| value.field("sides").is_some())
    }

    /// The files that it names in `include`.
    pub fn includes(&self) -> Vec<PathBuf> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let paths = self.value.iter().flat_map(|value| value.list("include"));
        let path = |it: &Value| it.as_str().trim().trim_matches(is_quote).replace('\\', "/");
        paths.map(|it| content::tidy(&folder.join(path(it)))).collect()
    }

    /// The place in its value of each of these offsets, which are counted as the loader counts.
    pub fn places_at(&self, offsets: &[usize]) -> Vec<Place> {
        let text = self.bytes.as_deref().filter(|_| !offsets.is_empty()).and_then(text_of);
        let text = text.unwrap_or_default().trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let root = content::tree(&text).ok();
        let place = |offset| Some(place_at(root.as_ref()?, WHOLE_FILE, &text, offset));
        offsets.iter().map(|offset| place(*offset).unwrap_or_default()).collect()
    }
}

/// `None` if there is no such file. One that cannot be read has no bytes, and so is faulty.
pub fn read_bytes(path: &Path) -> Option<Vec<u8>> {
    let found = fs::metadata(path).ok()?;
    let is_readable = found.is_file() && found.len() <= (MAX_MIB as u64) << 20;
    Some(is_readable.then(|| fs::read(path).ok()).flatten().unwrap_or_default())
}

fn utf8(bytes: &[u8]) -> Option<&str> {
    str::from_utf8(bytes).ok().filter(|text| !text.contains('\0'))
}

fn has_old_mac_lines(bytes: &[u8]) -> bool {
    bytes.contains(&b'\r') && !bytes.contains(&b'\n')
}

/// With its own line ends, unless they are an old Mac's, which the parser does not know.
fn text_of(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match utf8(bytes) {
        Some(text) if has_old_mac_lines(bytes) => Some(text.replace('\r', "\n").into()),
        Some(text) => Some(text.into()),
        None => {
            let decoded = content::decode(bytes).ok().filter(|it| it.damage.is_none())?;
            let has_crlf = bytes.contains(&b'\r') && bytes.contains(&b'\n');
            Some(if has_crlf { decoded.text.replace('\n', "\r\n") } else { decoded.text }.into())
        }
    }
}
