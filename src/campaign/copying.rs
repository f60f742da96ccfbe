//! Taking a campaign out of a folder that cannot be written.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Campaign, CampaignError, RECORD, SAVES, scan};
use crate::content;
use crate::names::plain_path;
use crate::save::SaveErrorKind;
use crate::text::{Lang, say};

impl Campaign {
    /// A free path for a copy, in this folder.
    pub fn place_for_copy(&self, folder: &Path) -> PathBuf {
        let name = self.root.file_name().unwrap_or("secha".as_ref());
        let numbered = (2..).map(|number| {
            let mut name = name.to_owned();
            name.push(format!("-{number}"));
            folder.join(name)
        });
        let mut paths = [folder.join(name)].into_iter().chain(numbered);
        paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
    }

    /// Copies the RON files and the saves to a new folder, with all that could not be written, and
    /// goes on there.
    pub fn copy_to(&mut self, root: &Path) -> Result<(), CampaignError> {
        let failure = |error: io::Error| SaveErrorKind::from(error).at(root);
        let root = content::tidy(&std::path::absolute(root).map_err(failure)?);
        if root.symlink_metadata().is_ok() || root.starts_with(&self.root) {
            return Err(CampaignError::PlaceTaken(root));
        }
        let copy = || {
            fs::create_dir_all(root.join(RECORD))?;
            for file in scan::ron_files(&self.root) {
                copy_file(&self.root.join(&file), &root.join(&file))?;
            }
            if self.root.join(SAVES).is_dir() {
                copy_folder(&self.root.join(SAVES), &root.join(SAVES))?;
            }
            // The latest move of each save is listed first.
            for (name, path) in self.strays.iter().rev() {
                copy_file(path, &root.join(SAVES).join(name))?;
            }
            root.canonicalize()
        };
        self.root = copy().map_err(failure)?;
        self.strays.clear();
        self.record.move_to(&self.root.join(RECORD));
        self.state.campaigns().put_first(&self.root);
        Ok(())
    }

    /// Before the program ends: if the record cannot be written, copies the campaign to the first
    /// spare folder that takes it. Tells the GM what came of that.
    pub fn rescue(&mut self, lang: Lang) -> Option<String> {
        self.trouble()?;
        self.record.flush();
        let cause = self.trouble()?.kind.say(lang);
        let old = plain_path(&self.root);
        for spare in self.state.spares() {
            if self.copy_to(&self.place_for_copy(spare.path())).is_ok() && self.trouble().is_none()
            {
                return Some(say!(
                    lang,
                    "campaign-rescued",
                    old = old,
                    new = plain_path(&self.root),
                    cause = cause
                ));
            }
        }
        Some(say!(lang, "campaign-not-rescued", old = old, cause = cause))
    }
}

fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let place = to.join(entry.file_name());
        if entry.file_type()?.is_dir() {
            copy_folder(&entry.path(), &place)?;
        } else if entry.path().is_file() && !place.is_dir() {
            copy_file(&entry.path(), &place)?;
        }
    }
    Ok(())
}

/// Unlike `fs::copy`, it does not make the copy of a read-only file read-only.
fn copy_file(from: &Path, to: &Path) -> io::Result<()> {
    to.parent().map(fs::create_dir_all).transpose()?;
    io::copy(&mut fs::File::open(from)?, &mut fs::File::create(to)?).map(drop)
}
