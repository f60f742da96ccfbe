//! `secha new`: commented files to start from.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ValueHint;

use super::Failure;
use crate::names::plain_path;
use crate::save::{io_cause, write_new};
use crate::text::{Lang, say};
use crate::{campaign, examples};

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-folder", value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args, lang: Lang) -> Result<(), Failure> {
    let files: Vec<_> =
        examples::starter(lang).iter().map(|(name, text)| (folder.join(name), text)).collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::Message(say!(lang, "call-new-exists", path = plain_path(path))));
    }
    let failure = |path: &Path, error| {
        Failure::Message(format!("{}: {}", plain_path(path), io_cause(lang, &error)))
    };
    fs::create_dir_all(&folder).map_err(|error| failure(&folder, error))?;
    for (path, text) in &files {
        write_new(path, text).map_err(|error| failure(path, error))?;
    }
    let manifest = campaign::write_starter_manifest(&folder, lang)?;
    let mut out = io::stdout().lock();
    for path in files.iter().map(|(path, _)| path).chain(&manifest) {
        writeln!(out, "{}", plain_path(path))?;
    }
    Ok(writeln!(out, "{}", say!(lang, "call-new-done", path = plain_path(&files[0].0)))?)
}
