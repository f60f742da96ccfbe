//! One entry of the party's record, and its file.
//!
//! The file has a save's form, so it has the same checksums and the same upgrades. A summary comes
//! first, and the history is listed without reading further.

use std::collections::BTreeSet;
use std::io;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::model::is_default;
use crate::party::{Party, Renaming};
use crate::save::{
    self, Bookmark, Origin, SaveError, SaveErrorKind, SaveReader, SaveRecord, SaveText, Title,
};

pub const EXTENSION: &str = "party";

#[derive(Clone, Debug, PartialEq)]
pub struct RecordEntry {
    pub summary: Summary,
    pub state: PartyState,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: EntryId,
    pub parent: Option<EntryId>,
    /// The entries that were the latest until this one was written.
    pub(super) supersedes: Vec<EntryId>,
    /// For show only.
    pub date: SystemTime,
    pub happening: Happening,
    #[serde(default, skip_serializing_if = "is_default")]
    pub notes: Vec<String>,
    /// The save that the party is in, which may have gone further than this entry knows.
    pub link: Option<SaveLink>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct EntryId {
    /// Greater than that of every entry before it.
    pub number: u32,
    /// Random, so that two computers never write the same file.
    pub(super) serial: u32,
    /// Only the run of the program that made an entry writes it again, as its fight goes on.
    pub(super) revision: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Happening {
    /// A fight or a camp was opened, and has no command.
    SetUp,
    Fight {
        title: String,
        winner: Option<String>,
    },
    Camp,
    /// The GM threw an unfinished fight away.
    Discarded {
        title: String,
    },
    /// The GM went back to the party as it was at this date.
    WentBack {
        to: SystemTime,
    },
    /// The GM chose between continuations, or went on from what was left of a damaged record.
    Settled {
        passed_over: Vec<EntryId>,
    },
    /// The folder became a campaign.
    Founded,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SaveLink {
    /// Of a file in the campaign's `saves`.
    pub name: String,
    pub title: String,
    pub bookmark: Bookmark,
    pub stage: Stage,
    /// The entry that has the party as it was before this save.
    pub base: Option<EntryId>,
    /// How many of the record's renamings came before this save.
    pub renamings: usize,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_loot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    NotBegun,
    /// The fight holds the party.
    UnderWay {
        round: u32,
    },
    Over,
    Camp,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PartyState {
    pub party: Party,
    /// The encounters that have been played, as their saves name them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub played: BTreeSet<String>,
    /// All that were ever made, for a party that comes from an earlier entry or save.
    #[serde(default, skip_serializing_if = "is_default")]
    pub renamings: Vec<Renaming>,
}

/// What a line of the file holds.
#[derive(Serialize, Deserialize)]
enum Part<S, P> {
    Summary(S),
    PartyState(P),
}

impl EntryId {
    pub(super) fn file_name(self) -> String {
        format!("{:04}-{:08x}.{EXTENSION}", self.number, self.serial)
    }

    pub(super) fn is_same_entry(self, other: Self) -> bool {
        (self.number, self.serial) == (other.number, other.serial)
    }

    /// Whether this is the other, or a later writing of it.
    pub(super) fn covers(self, other: Self) -> bool {
        self.is_same_entry(other) && self.revision >= other.revision
    }
}

impl PartyState {
    /// A party from before some of this state's renamings, with the later ones made.
    pub fn renamed(&self, mut party: Party, known: usize) -> Party {
        self.renamings.iter().skip(known).for_each(|renaming| party.rename(renaming));
        party
    }

    /// An earlier state, under this one's names.
    pub fn back_to(&self, earlier: Self) -> Self {
        let party = self.renamed(earlier.party, earlier.renamings.len());
        Self { party, played: earlier.played, renamings: self.renamings.clone() }
    }
}

impl RecordEntry {
    /// The record gives it an id and a parent.
    pub fn new(happening: Happening, link: Option<SaveLink>, state: PartyState) -> Self {
        let summary = Summary {
            id: EntryId::default(),
            parent: None,
            supersedes: Vec::new(),
            date: SystemTime::now(),
            happening,
            notes: Vec::new(),
            link,
        };
        Self { summary, state }
    }

    pub fn read(path: &Path) -> Result<Self, SaveError> {
        let read = || {
            let (mut reader, summary) = open(path)?;
            let as_state = |part| match part {
                Part::<Summary, _>::PartyState(state) => Some(state),
                Part::Summary(_) => None,
            };
            Ok(Self { summary, state: reader.next(as_state)?.ok_or(SaveErrorKind::NoStart)? })
        };
        read().map_err(|kind: SaveErrorKind| kind.at(path))
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        let mut text = SaveText::new(&Title::new(EXTENSION, Origin::default()));
        for step in [Part::Summary(&self.summary), Part::PartyState(&self.state)] {
            text.push(&SaveRecord { version: save::VERSION, round: 0, over: true, step });
        }
        save::write_whole(path, text.bytes())
    }
}

impl Summary {
    pub(super) fn read(path: &Path) -> Result<Self, SaveError> {
        open(path).map(|(_, summary)| summary).map_err(|kind| kind.at(path))
    }

    pub fn stage(&self) -> Option<Stage> {
        self.link.as_ref().map(|link| link.stage)
    }
}

fn open(path: &Path) -> Result<(SaveReader, Summary), SaveErrorKind> {
    let (mut reader, _) = SaveReader::open(path)?;
    let as_summary = |part| match part {
        Part::<_, PartyState>::Summary(summary) => Some(summary),
        Part::PartyState(_) => None,
    };
    let summary = reader.next(as_summary)?.ok_or(SaveErrorKind::NoStart)?;
    Ok((reader, summary))
}
