//! Lists of the GM's folders, kept beside the saves. They are a convenience, so they may be lost.

use std::fs;
use std::path::{Path, PathBuf};

use super::SaveDir;
use super::paths::{folder_of, path_from_text, path_to_text};

pub struct FolderList(PathBuf);

impl SaveDir {
    /// The campaigns that have been opened.
    pub fn campaigns(&self) -> FolderList {
        FolderList(self.path().join("campaigns.json"))
    }

    /// The folders that the GM did not want to make campaigns of.
    pub fn declined(&self) -> FolderList {
        FolderList(self.path().join("not-campaigns.json"))
    }
}

impl FolderList {
    /// The latest first.
    pub fn read(&self) -> Vec<PathBuf> {
        let texts = fs::read(&self.0).ok().and_then(|json| serde_json::from_slice(&json).ok());
        let texts: Vec<String> = texts.unwrap_or_default();
        texts.iter().map(|text| path_from_text(text)).collect()
    }

    pub fn put_first(&self, folder: &Path) {
        let known = self.read();
        if known.first().is_some_and(|first| first == folder) {
            return;
        }
        let others = known.iter().map(PathBuf::as_path).filter(|other| *other != folder);
        let texts: serde_json::Value =
            [folder].into_iter().chain(others).map(path_to_text).collect();
        let _ = fs::create_dir_all(folder_of(&self.0))
            .and_then(|()| fs::write(&self.0, texts.to_string()));
    }
}
