//! Why a campaign cannot do what was asked.

use std::path::{Path, PathBuf};

use super::{Doubt, DoubtCause};
use crate::launch::LaunchError;
use crate::names::{plain_line, plain_path};
use crate::save::{SaveError, SaveErrorKind};
use crate::text::{Lang, say};

#[derive(Debug)]
pub enum CampaignError {
    Launch(LaunchError),
    /// This file or folder is in no campaign.
    Outside(PathBuf),
    /// The unfinished fight of this title has the party.
    Held(String),
    /// With the cause in each language, since a doubt cannot be copied.
    InDoubt {
        causes: [String; Lang::ALL.len()],
        root: PathBuf,
    },
    /// The GM has to say whether the first is the second under a new name.
    FormerName {
        newcomer: String,
        former: String,
        root: PathBuf,
    },
    DamagedEntry(SaveError),
    /// A rehearsal did not take the party as it stood.
    NotThisParty,
    PartyHasMoved,
    /// A later fight has begun since this one.
    NotTheLatest,
    /// The folder has a `secha.ron` that is something else.
    NameInUse(PathBuf),
    /// A copy of the campaign needs a new folder outside it.
    PlaceTaken(PathBuf),
}

impl From<LaunchError> for CampaignError {
    fn from(error: LaunchError) -> Self {
        Self::Launch(error)
    }
}

impl From<SaveError> for CampaignError {
    fn from(error: SaveError) -> Self {
        Self::Launch(error.into())
    }
}

impl CampaignError {
    pub(super) fn in_doubt(doubt: &Doubt, root: &Path) -> Self {
        Self::InDoubt { causes: Lang::ALL.map(|lang| doubt.say(lang)), root: root.to_owned() }
    }

    pub fn say(&self, lang: Lang, colour: bool) -> String {
        match self {
            Self::Launch(error) => error.say(lang, colour),
            Self::Outside(path) => say!(lang, "campaign-outside", path = plain_path(path)),
            Self::Held(title) => say!(lang, "campaign-held", fight = plain_line(title)),
            Self::InDoubt { causes, root } => {
                say!(
                    lang,
                    "campaign-in-doubt",
                    cause = &causes[lang as usize],
                    path = plain_path(root)
                )
            }
            Self::FormerName { newcomer, former, root } => {
                say!(
                    lang,
                    "campaign-former-name",
                    new = newcomer,
                    old = former,
                    path = plain_path(root)
                )
            }
            Self::DamagedEntry(error) => damaged_entry(error, lang),
            Self::NotThisParty => say!(lang, "rehearsal-not-this-party"),
            Self::PartyHasMoved => say!(lang, "rehearsal-party-has-moved"),
            Self::NotTheLatest => say!(lang, "campaign-not-the-latest"),
            Self::NameInUse(path) => say!(lang, "founding-name-in-use", path = plain_path(path)),
            Self::PlaceTaken(path) => say!(lang, "campaign-place-taken", path = plain_path(path)),
        }
    }
}

impl Doubt {
    pub fn say(&self, lang: Lang) -> String {
        match &self.cause {
            DoubtCause::Diverged => say!(lang, "doubt-diverged"),
            DoubtCause::Damaged(error) => damaged_entry(error, lang),
            DoubtCause::Missing => say!(lang, "doubt-missing"),
        }
    }
}

pub fn damaged_entry(error: &SaveError, lang: Lang) -> String {
    let cause = match &error.kind {
        kind @ (SaveErrorKind::Io(_) | SaveErrorKind::Newer { .. }) => kind.say(lang),
        _ => say!(lang, "doubt-not-as-written"),
    };
    say!(lang, "doubt-damaged", path = plain_path(&error.path), cause = cause)
}
