//! Checking an edit, writing it whole or not at all, and taking it back.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::edit::Edit;
use super::file::{RonFile, read_bytes};
use super::files::Files;
use super::mentions::mentions;
use super::remarks::in_plain_words;
use crate::content::{self, Loaded, Report};
use crate::names::{key, plain_file_name};
use crate::save::{folder_of, follow_links, hidden_beside, io_cause};
use crate::text::{Lang, plain_cause, say};

#[derive(Debug)]
pub enum EditError {
    /// The files would not pass `secha check`.
    Invalid(Box<Report>),
    /// It has errors of its own, so it is left as it is.
    Faulty(PathBuf),
    /// It is no longer what was read. It has been read again.
    ChangedOnDisk(PathBuf),
    Unwritable(PathBuf, io::Error),
}

/// What a commit has done besides.
#[derive(Debug, Default)]
pub struct Written {
    /// Files that were in an old encoding, and are in UTF-8 now.
    pub recoded: Vec<PathBuf>,
}

/// How to get from the files as they are to what they were.
pub struct Change(Vec<Reversal>);

/// Only the stretch that differs is kept, since a bestiary may be large and an evening long.
struct Reversal {
    path: PathBuf,
    /// The checksum of the bytes that it applies to; `None` where there is no file.
    applies_to: Option<u32>,
    /// How many bytes stay at each end.
    kept: (usize, usize),
    /// `None` deletes the file.
    middle: Option<Vec<u8>>,
}

impl EditError {
    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::Invalid(report) => {
                let Some(first) = report.diagnostics().first() else { return String::new() };
                let file = first.place.map(|place| plain_file_name(report.path_of(place)));
                say!(
                    lang,
                    "edit-invalid",
                    file = file.unwrap_or_default(),
                    cause = in_plain_words(&plain_cause(lang, first), lang)
                )
            }
            Self::Faulty(path) => say!(lang, "edit-faulty", file = plain_file_name(path)),
            Self::ChangedOnDisk(path) => say!(lang, "edit-changed", file = plain_file_name(path)),
            Self::Unwritable(path, error) => {
                say!(
                    lang,
                    "edit-unwritable",
                    file = plain_file_name(path),
                    cause = io_cause(lang, error)
                )
            }
        }
    }
}

impl Written {
    pub fn remark(&self, lang: Lang) -> Option<String> {
        let files: Vec<_> = self.recoded.iter().map(|path| plain_file_name(path)).collect();
        (!files.is_empty()).then(|| say!(lang, "edit-recoded", file = files.join(", ")))
    }
}

impl Edit {
    /// The files as they would be.
    pub fn outcome(&self) -> Result<Files, EditError> {
        let mut files = self.files.clone();
        for (path, value) in &self.values {
            let missing = RonFile::of(path.clone(), None);
            let old = self.files.file(path).unwrap_or(&missing);
            if *value != old.value {
                let new = match value {
                    Some(value) => old.rewritten(value).ok_or(EditError::Faulty(path.clone()))?,
                    None => missing,
                };
                files.replace(new);
            }
        }
        Ok(files)
    }
}

impl Files {
    /// Loads one of them as it is here, whatever the disk has.
    pub fn load(&self, root: &Path) -> Result<Loaded, Report> {
        let files =
            self.files.iter().filter_map(|it| Some((it.path.as_path(), it.bytes.as_deref()?)));
        content::load_with(root, &Vec::from_iter(files))
    }

    /// Writes an edit, unless that would leave a file with an error.
    pub fn commit(&mut self, edit: &Edit) -> Result<Written, EditError> {
        let after = edit.outcome()?;
        edit.files.check(&after, None)?;
        self.adopt(&edit.files, after)
    }

    pub(super) fn adopt(&mut self, before: &Self, after: Self) -> Result<Written, EditError> {
        let changed: Vec<_> = before.differing(&after).collect();
        let is_recoded =
            |(old, _): &&(Option<&RonFile>, _)| old.is_some_and(RonFile::is_in_old_encoding);
        let recoded = changed.iter().filter(is_recoded).map(|(_, new)| new.path.clone()).collect();
        let steps = changed.iter().map(|(old, new)| {
            (new.path.as_path(), old.and_then(|old| old.bytes.as_deref()), new.bytes.as_deref())
        });
        let steps: Vec<_> = steps.collect();
        if !steps.is_empty() {
            let change = write(&steps).inspect_err(|_| _ = self.read_again())?;
            self.done.push(Arc::new(change));
            self.undone.clear();
            self.roots.clone_from(&after.roots);
            self.files.clone_from(&after.files);
            self.read_again();
        }
        Ok(Written { recoded })
    }

    /// Tells whether there was a change to take back.
    pub fn undo(&mut self) -> Result<bool, EditError> {
        let Some(change) = self.done.last().cloned() else { return Ok(false) };
        let back = self.reverse(&change)?;
        self.done.pop();
        self.undone.push(back);
        Ok(true)
    }

    pub fn redo(&mut self) -> Result<bool, EditError> {
        let Some(change) = self.undone.last().cloned() else { return Ok(false) };
        let back = self.reverse(&change)?;
        self.undone.pop();
        self.done.push(back);
        Ok(true)
    }

    /// How many changes there are to undo.
    pub fn change_count(&self) -> usize {
        self.done.len()
    }

    fn reverse(&mut self, change: &Change) -> Result<Arc<Change>, EditError> {
        let mut versions = Vec::new();
        for Reversal { path, applies_to, kept: (start, end), middle } in &change.0 {
            let now = read_bytes(path);
            if now.as_deref().map(crc32fast::hash) != *applies_to {
                self.read_again();
                return Err(EditError::ChangedOnDisk(path.clone()));
            }
            let old = now.as_deref().unwrap_or_default();
            let then =
                middle.as_ref().map(|it| [&old[..*start], it, &old[old.len() - end..]].concat());
            versions.push((path.as_path(), now, then));
        }
        let steps =
            versions.iter().map(|(path, now, then)| (*path, now.as_deref(), then.as_deref()));
        let back = write(&Vec::from_iter(steps))?;
        for (path, _, bytes) in versions {
            self.replace(RonFile::of(path.to_owned(), bytes));
        }
        self.read_again();
        Ok(Arc::new(back))
    }

    pub(super) fn replace(&mut self, file: RonFile) {
        let is_root = self.roots.contains(&file.path);
        if file.bytes.is_none() && file.path != self.main() {
            self.roots.retain(|root| *root != file.path);
        } else if !is_root && self.file(&file.path).is_none() {
            self.roots.push(file.path.clone());
        }
        match self.files.iter_mut().find(|own| own.path == file.path) {
            Some(own) => *own = Arc::new(file),
            None => self.files.push(Arc::new(file)),
        }
    }

    /// Each file of `after` that is not as it is here, with what it is here.
    fn differing<'a>(
        &'a self,
        after: &'a Self,
    ) -> impl Iterator<Item = (Option<&'a RonFile>, &'a RonFile)> {
        let pairs = after.files.iter().map(|new| (self.file(&new.path), new.as_ref()));
        pairs.filter(|(old, new)| old.map_or(&None, |old| &old.bytes) != &new.bytes)
    }

    /// Loads all that a change may have harmed, but for a root that is known to be `sound`.
    pub(super) fn check(&self, after: &Self, sound: Option<&Path>) -> Result<(), EditError> {
        let changed: Vec<_> = self.differing(after).collect();
        let kept = changed.iter().filter(|(_, new)| new.bytes.is_some());
        let own: Vec<_> = kept.map(|(_, new)| after.root_of(&new.path)).collect();
        let mut names = HashSet::new();
        for (old, new) in &changed {
            names.extend(old.iter().flat_map(|old| changed_names(old, new)));
        }
        for root in after.roots.iter().filter(|root| Some(root.as_path()) != sound) {
            let is_own = own.contains(&root.as_path());
            let is_concerned = || {
                let shared = after.scope(after.main());
                let is_shared = |file: &&RonFile| shared.iter().any(|it| it.path == file.path);
                after
                    .scope(root)
                    .iter()
                    .filter(|it| !is_shared(it))
                    .any(|it| !it.mentioned.is_disjoint(&names))
            };
            // A fight that was faulty before stands in nobody's way.
            if (is_own || is_concerned())
                && let Err(report) = after.load(root)
                && (is_own || self.load(root).is_ok())
            {
                return Err(EditError::Invalid(Box::new(report)));
            }
        }
        Ok(())
    }
}

/// The keys of the definitions that are no longer as they were, and of the stats and the like in them.
fn changed_names(old: &RonFile, new: &RonFile) -> Vec<String> {
    let mut names = Vec::new();
    for definition in &old.definitions {
        let record = |file: &'_ RonFile| file.value.as_ref()?.get(&definition.place).cloned();
        if let Some(was) = record(old).filter(|was| Some(was) != record(new).as_ref()) {
            let ty = crate::language::Type::Record(definition.kind.record());
            names.push(definition.key.clone());
            names.extend(mentions(&was, ty).iter().map(|it| key(it.name)));
        }
    }
    names
}

/// A file, the bytes that it is taken to have, and those that it is to have. `None` is no file.
type Rewrite<'a> = (&'a Path, Option<&'a [u8]>, Option<&'a [u8]>);

/// Every file is written beside its place first, so that a full disk changes none of them.
fn write(steps: &[Rewrite<'_>]) -> Result<Change, EditError> {
    let beside = |path| hidden_beside(&follow_links(path), "new");
    let unwritable = |path: &Path, error| EditError::Unwritable(path.to_owned(), error);
    let put_in_place = || {
        for &(path, old, new) in steps {
            if read_bytes(path).as_deref() != old {
                return Err(EditError::ChangedOnDisk(path.to_owned()));
            }
            let prepared = new.map(|bytes| prepare(path, &beside(path), bytes));
            prepared.transpose().map_err(|error| unwritable(path, error))?;
        }
        steps.iter().try_for_each(|&(path, _, new)| {
            match new {
                Some(_) => fs::rename(beside(path), follow_links(path)),
                None => fs::remove_file(path),
            }
            .map_err(|error| unwritable(path, error))
        })
    };
    put_in_place()
        .inspect_err(|_| steps.iter().for_each(|(path, ..)| _ = fs::remove_file(beside(path))))?;
    Ok(Change(steps.iter().map(reversal).collect()))
}

fn prepare(target: &Path, beside: &Path, bytes: &[u8]) -> io::Result<()> {
    let permissions = target.metadata().ok().map(|it| it.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    fs::create_dir_all(folder_of(beside))?;
    let mut file = File::create(beside)?;
    file.write_all(bytes)?;
    // Some disks have no permissions to set.
    let _ = permissions.map(|it| file.set_permissions(it));
    // Otherwise a power cut could leave neither the old file nor the new.
    file.sync_all()
}

fn reversal(&(path, old, new): &Rewrite<'_>) -> Reversal {
    let (was, is) = (old.unwrap_or_default(), new.unwrap_or_default());
    let start = was.iter().zip(is).take_while(|(a, b)| a == b).count();
    let ends = was[start..].iter().rev().zip(is[start..].iter().rev());
    let end = ends.take_while(|(a, b)| a == b).count();
    Reversal {
        path: path.to_owned(),
        applies_to: new.map(crc32fast::hash),
        kept: (start, end),
        middle: old.map(|old| old[start..old.len() - end].to_vec()),
    }
}
