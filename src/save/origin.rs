//! Where a fight's encounter came from, so that it can be found and read again.

use std::path::{Component, Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::paths::{folder_of, path_from_text, path_to_text};
use crate::content::{self, Loaded, Report};
use crate::examples;
use crate::text::Lang;

/// How a save's title tells the kinds apart. A file's path has no prefix.
const EXAMPLE: &str = "example:";
const UNWRITTEN: &str = "new:";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Origin {
    File(PathBuf),
    Example {
        lang: Lang,
        name: String,
    },
    /// A fight that was put together on the screen. The path is its folder and a name for its save.
    Unwritten(PathBuf),
}

impl Default for Origin {
    fn default() -> Self {
        Self::Unwritten(PathBuf::new())
    }
}

impl Origin {
    /// The encounter as its files are now. `None` if it has none.
    pub fn load(&self) -> Option<Result<Loaded, Report>> {
        match self {
            Self::File(path) => Some(content::load(path)),
            Self::Example { lang, name } => Some(examples::load(name, *lang)),
            Self::Unwritten(_) => None,
        }
    }

    /// For an example, this is only its file's name.
    pub fn path(&self) -> &Path {
        match self {
            Self::File(path) | Self::Unwritten(path) => path,
            Self::Example { name, .. } => Path::new(name),
        }
    }

    /// The folder in which the fight was played; `None` for a built-in example.
    pub fn folder(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::Unwritten(path) => Some(folder_of(path)),
            Self::Example { .. } => None,
        }
    }

    /// The same from whichever folder the program is started in.
    pub fn absolute(&self) -> Self {
        self.with_path(|path| {
            let in_folder = || Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?));
            path.canonicalize().ok().or_else(in_folder)
        })
    }

    /// As a save in a subfolder of `root` names it, so that the two can be moved together.
    pub fn within(&self, root: &Path) -> Self {
        self.with_path(|path| {
            let steps = path.strip_prefix(root).ok()?.iter().map(|step| step.to_str());
            // Every system reads a path with `/`.
            Some(format!("../{}", steps.collect::<Option<Vec<_>>>()?.join("/")).into())
        })
    }

    /// The inverse of [`within`](Self::within), for an origin that was read from this save.
    pub fn seen_from(&self, save: &Path) -> Self {
        self.with_path(|path| {
            let is_within = path.components().next() == Some(Component::ParentDir);
            let folder = is_within.then(|| folder_of(save).canonicalize().ok())??;
            Some(content::tidy(&folder.join(path)))
        })
    }

    fn with_path(&self, change: impl FnOnce(&Path) -> Option<PathBuf>) -> Self {
        let changed = |path: &PathBuf| change(path).unwrap_or_else(|| path.clone());
        match self {
            Self::File(path) => Self::File(changed(path)),
            Self::Unwritten(path) => Self::Unwritten(changed(path)),
            Self::Example { .. } => self.clone(),
        }
    }
}

impl From<String> for Origin {
    fn from(text: String) -> Self {
        let example = |lang: Lang| {
            let name = text.strip_prefix(EXAMPLE)?.strip_prefix(lang.code())?.strip_prefix('/')?;
            Some(Self::Example { lang, name: name.to_owned() })
        };
        Lang::ALL.into_iter().find_map(example).unwrap_or_else(|| {
            match text.strip_prefix(UNWRITTEN) {
                Some(path) => Self::Unwritten(path_from_text(path)),
                None if text.is_empty() => Self::default(),
                None => Self::File(path_from_text(&text)),
            }
        })
    }
}

impl From<Origin> for String {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::File(path) => path_to_text(&path),
            Origin::Example { lang, name } => format!("{EXAMPLE}{}/{name}", lang.code()),
            Origin::Unwritten(path) => format!("{UNWRITTEN}{}", path_to_text(&path)),
        }
    }
}
