//! The record follows the save that the party is in: as it is played, and after the fact.

use std::fs;
use std::path::{Path, PathBuf};

use super::record::{
    Doubt, DoubtCause, EntryId, Happening, PartyState, RecordEntry, SaveLink, Stage, number_in,
};
use super::{Campaign, SAVES};
use crate::content::Outline;
use crate::engine::{Ending, Event, Prompt};
use crate::names::key;
use crate::party::Party;
use crate::save::{self, Bookmark, Origin, Reach};
use crate::session::Session;

impl Campaign {
    /// To be called after the commands of a session that this campaign has begun or resumed. The
    /// record is written if the party or the stage of the fight has changed.
    pub fn follow(&mut self, session: &Session) {
        let Some(head) = self.record.head().filter(|_| !session.is_rehearsal()).cloned() else {
            return;
        };
        let Some(mut link) = head.summary.link.clone() else { return };
        self.note_place(&mut link, session);
        if Some(&link) == head.summary.link.as_ref() && link.bookmark == session.bookmark() {
            return;
        }
        let entry = self.entry_for(session, link, &head.state);
        let facts = |entry: &RecordEntry| {
            let link = entry.summary.link.clone();
            let link = link.map(|link| SaveLink { bookmark: Bookmark::default(), ..link });
            (link, entry.summary.notes.clone())
        };
        let is_news = entry.state != head.state || facts(&entry) != facts(&head);
        self.record.stage(self.parent_for(&entry.summary.happening, &head), entry);
        if is_news {
            self.commit();
        }
    }

    /// For every way out of a session. The record then has nothing to catch up with.
    pub fn leave(&mut self, session: &Session) {
        if !session.is_rehearsal() {
            self.follow(session);
            self.commit();
        }
    }

    /// A save moves if its file is taken or cannot be written.
    fn note_place(&mut self, link: &mut SaveLink, session: &Session) {
        let Some(path) = session.save_path().filter(|path| *path != self.save_path(&link.name))
        else {
            return;
        };
        if path.parent() == Some(&self.root.join(SAVES)) {
            link.name = file_name(path);
        } else {
            self.strays.insert(0, (link.name.clone(), path.to_owned()));
        }
    }

    /// One fight or camp is one entry, however often it is written. Undo out of the camp takes the
    /// camp's entry off the line.
    fn parent_for(&self, happening: &Happening, head: &RecordEntry) -> Option<EntryId> {
        let own = &head.summary;
        match (&own.happening, happening) {
            (Happening::Fight { .. }, Happening::Camp) => Some(own.id),
            (Happening::Camp, Happening::Fight { .. } | Happening::SetUp) => {
                let base = own.link.as_ref().and_then(|link| link.base);
                let fight = own.parent.filter(|parent| Some(*parent) != base);
                let fight = fight.and_then(|id| self.record.summary(id).ok());
                let fight = fight.filter(|it| matches!(it.happening, Happening::Fight { .. }));
                fight.map_or(own.parent, |fight| fight.parent)
            }
            (Happening::SetUp | Happening::Fight { .. } | Happening::Camp, _) => own.parent,
            _ => Some(own.id),
        }
    }

    /// The entry that says where a session stands. `known` is the state that it follows.
    pub(super) fn entry_for(
        &self,
        session: &Session,
        link: SaveLink,
        known: &PartyState,
    ) -> RecordEntry {
        let fight = session.fight();
        let title = fight.encounter().name.clone();
        let (stage, happening) = match fight.prompt() {
            _ if session.done_count() == 0 => (Stage::NotBegun, Happening::SetUp),
            _ if fight.is_in_camp() => (Stage::Camp, Happening::Camp),
            Prompt::Over(ending) => {
                let winner = match ending {
                    Ending::Won(side) => Some(fight.encounter().sides[side].name.clone()),
                    Ending::Draw => None,
                };
                (Stage::Over, Happening::Fight { title: title.clone(), winner })
            }
            _ => {
                let stage = Stage::UnderWay { round: fight.round() };
                (stage, Happening::Fight { title: title.clone(), winner: None })
            }
        };
        let state = match stage {
            Stage::NotBegun => self
                .state_before(&link, known)
                .unwrap_or_else(|| self.state_with(session.carried().clone(), &link, known)),
            _ => {
                let mut state = self.state_with(session.party(), &link, known);
                let is_fight =
                    matches!(session.origin(), Origin::File(path) if *path != self.manifest());
                state.played.extend(is_fight.then(|| session.origin().within(&self.root).into()));
                state
            }
        };
        let has_loot = !session.unclaimed_loot().is_empty();
        let link = SaveLink { title, bookmark: session.bookmark(), stage, has_loot, ..link };
        let mut entry = RecordEntry::new(happening, Some(link), state);
        entry.summary.notes = notes(session);
        entry
    }

    /// As it was before the linked save. `None` if that entry cannot be read.
    pub(super) fn state_before(&self, link: &SaveLink, known: &PartyState) -> Option<PartyState> {
        let earlier = link.base.map(|base| self.record.get(base)).transpose().ok()?;
        Some(known.back_to(earlier.map(|entry| entry.state).unwrap_or_default()))
    }

    /// Guests are not recorded, and no hero is dropped for being unknown to one save.
    fn state_with(&self, party: Party, link: &SaveLink, known: &PartyState) -> PartyState {
        let mut party = known.renamed(party, link.renamings);
        if party.leaders().any(|hero| !known.party.has_hero(hero.name())) {
            // While the list cannot be read, nobody can be told for a guest.
            let listed = Outline::read(&self.manifest()).and_then(|outline| outline.heroes);
            let is_listed = |name: &str| {
                listed.as_ref().is_none_or(|listed| listed.iter().any(|own| key(own) == key(name)))
            };
            party.retain(|hero| known.party.has_hero(hero.name()) || is_listed(hero.name()));
        }
        party.add_missing(&known.party);
        PartyState { party, played: known.played.clone(), renamings: known.renamings.clone() }
    }

    /// Takes in the commands that are in the save and not in the record, without writing anything.
    pub(super) fn catch_up(&mut self) {
        let Some(head) = self.record.head() else { return self.complete_doubt() };
        if let Some(entry) = self.caught_up(head) {
            self.record.stage(entry.summary.parent, entry);
        }
    }

    /// If this entry's save has no command, it is the save before it that may have gone on. What
    /// comes back has the id of the entry that has fallen behind.
    fn caught_up(&self, entry: &RecordEntry) -> Option<RecordEntry> {
        let with_its_save = |entry: &RecordEntry| {
            let link = entry.summary.link.as_ref()?;
            let (path, Reach::Past) = self.find_save(link)? else { return None };
            let session = Session::read_to_copy(&path).ok()?.session;
            let link = SaveLink { name: file_name(&path), ..link.clone() };
            let mut caught_up = self.entry_for(&session, link, &entry.state);
            caught_up.summary.id = entry.summary.id;
            caught_up.summary.parent = self.parent_for(&caught_up.summary.happening, entry);
            caught_up.summary.date = entry.summary.date;
            Some(caught_up)
        };
        let own = with_its_save(entry);
        let earlier = self.before_false_start(own.as_ref().unwrap_or(entry));
        earlier.as_ref().and_then(with_its_save).or(own)
    }

    /// The entry of the last fight or camp, if `entry` is of a later save that has no command.
    pub(super) fn before_false_start(&self, entry: &RecordEntry) -> Option<RecordEntry> {
        let link = entry.summary.link.as_ref().filter(|link| link.stage == Stage::NotBegun)?;
        let mut earlier = self.record.get(link.base?).ok()?;
        earlier.state = entry.state.back_to(earlier.state);
        let stage = &earlier.summary.link.as_ref()?.stage;
        matches!(stage, Stage::Over | Stage::Camp).then_some(earlier)
    }

    /// The linked save, or the copy that a sync has made of it if that is the one that fits.
    pub(super) fn find_save(&self, link: &SaveLink) -> Option<(PathBuf, Reach)> {
        let reach = |path: PathBuf| Some((link.bookmark.reach_of(&path).ok()?, path));
        let named = reach(self.save_path(&link.name));
        let (reach, path) = match named {
            Some((Reach::At | Reach::Past, _)) => named,
            Some((Reach::Short, _)) | None => {
                let stem = link.name.rsplit_once('.').map_or(&*link.name, |(stem, _)| stem);
                let copies =
                    self.saves().into_iter().filter(|path| file_name(path).starts_with(stem));
                copies.filter_map(reach).find(|(reach, _)| *reach != Reach::Short).or(named)
            }
        }?;
        Some((path, reach))
    }

    /// Brings each choice up to its save. A save that is later than all of them is a choice too.
    fn complete_doubt(&mut self) {
        // A campaign that has saves and no record at all has lost it.
        let lost = || Doubt { cause: DoubtCause::Missing, choices: Vec::new() };
        let mut doubt = self.record.doubt.take().unwrap_or_else(lost);
        let has_entries = self.record.next_number() > 1;
        for choice in &mut doubt.choices {
            if let Some(entry) = self.caught_up(choice) {
                *choice = entry;
            }
        }
        if !matches!(doubt.cause, DoubtCause::Diverged) {
            let saves = self.saves();
            let numbered = saves.iter().filter_map(|path| Some((number_in(path)?, path)));
            let known = doubt.choices.first().map(|entry| (entry.summary.id, entry.state.clone()));
            let after = known.as_ref().map_or(0, |(id, _)| id.number);
            let mut later: Vec<_> = numbered.filter(|(number, _)| *number > after).collect();
            later.sort();
            let latest =
                later.iter().rev().find_map(|(_, path)| self.entry_of_save(path, known.as_ref()));
            doubt.choices.splice(..0, latest);
            later.iter().for_each(|(number, _)| self.record.count_past(*number));
        }
        let is_new_campaign =
            matches!(doubt.cause, DoubtCause::Missing) && doubt.choices.is_empty() && !has_entries;
        self.record.doubt = (!is_new_campaign).then_some(doubt);
    }

    /// For a save that no entry names. It takes the id of the last entry that is known.
    fn entry_of_save(
        &self,
        path: &Path,
        known: Option<&(EntryId, PartyState)>,
    ) -> Option<RecordEntry> {
        let session = Session::read_to_copy(path).ok()?.session;
        // Whoever was carried into the save is no guest, though the files may call it otherwise now.
        let carried = || PartyState { party: session.carried().clone(), ..PartyState::default() };
        let state = known.map_or_else(carried, |(_, state)| state.clone());
        let link = SaveLink::to(path, known.map(|(id, _)| *id), &state);
        let mut entry =
            (session.done_count() > 0).then(|| self.entry_for(&session, link, &state))?;
        entry.summary.id = known.map(|(id, _)| *id).unwrap_or_default();
        Some(entry)
    }

    fn saves(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.root.join(SAVES)).into_iter().flatten().flatten();
        let is_save = |path: &PathBuf| path.extension().is_some_and(|it| it == save::EXTENSION);
        entries.map(|entry| entry.path()).filter(is_save).collect()
    }
}

impl SaveLink {
    /// To a save that follows the entry `base`, whose state is `known`.
    pub(super) fn to(save: &Path, base: Option<EntryId>, known: &PartyState) -> Self {
        Self {
            name: file_name(save),
            title: String::new(),
            bookmark: Bookmark::default(),
            stage: Stage::NotBegun,
            base,
            renamings: known.renamings.len(),
            has_loot: false,
        }
    }
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The GM's notes of the camp, or of the fight if there is no camp yet.
fn notes(session: &Session) -> Vec<String> {
    let events = session.log().rev().map(|(entry, _)| &entry.event);
    let events = events.take_while(|event| !matches!(event, Event::MadeCamp));
    let mut notes: Vec<_> = events
        .filter_map(|event| if let Event::Note(text) = event { Some(text.clone()) } else { None })
        .collect();
    notes.reverse();
    notes
}
