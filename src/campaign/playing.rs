//! Beginning, resuming and rehearsing a campaign's fights, and making its camp.

use std::fs;
use std::path::{Path, PathBuf};

use super::record::{EntryId, Happening, RecordEntry, SaveLink, Stage};
use super::{Campaign, CampaignError};
use crate::command::DefenceMode;
use crate::engine::Ruling;
use crate::launch::{Launch, LaunchError};
use crate::save::{self, Lock, Origin, Reach, Rehearsal, SaveError, SaveErrorKind};
use crate::session::{Opened, Session};
use crate::text::Lang;

const MAX_STEM_CHARS: usize = 40;

/// The unfinished fight that has the party.
#[derive(Clone, Debug, PartialEq)]
pub struct Holder {
    pub title: String,
    pub round: u32,
    pub save: SaveState,
    /// The entry that has the party as it was before this fight.
    pub base: Option<EntryId>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SaveState {
    Whole(PathBuf),
    /// It is damaged or cut off before the moment that the record has.
    Behind(PathBuf),
    Missing(PathBuf),
}

impl SaveState {
    pub fn path(&self) -> &Path {
        let (Self::Whole(path) | Self::Behind(path) | Self::Missing(path)) = self;
        path
    }
}

impl Campaign {
    pub fn holder(&self) -> Option<Holder> {
        let link = self.link()?;
        let Stage::UnderWay { round } = link.stage else { return None };
        let save = match self.find_save(link) {
            Some((path, Reach::At | Reach::Past)) => SaveState::Whole(path),
            Some((path, Reach::Short)) => SaveState::Behind(path),
            None => SaveState::Missing(self.save_path(&link.name)),
        };
        Some(Holder { title: link.title.clone(), round, save, base: link.base })
    }

    /// Whether a fight or a camp can take the party, and if not, why.
    pub fn check_free(&self) -> Result<(), CampaignError> {
        self.check_known()?;
        self.holder().map_or(Ok(()), |holder| Err(CampaignError::Held(holder.title)))
    }

    /// Whether a fight can begin with nothing to ask of the GM, and if not, why.
    pub fn check_ready(&self) -> Result<(), CampaignError> {
        self.check_free()?;
        let roster = self.roster();
        roster.fault().map_or(Ok(()), |report| Err(LaunchError::File(report.clone())))?;
        // One who takes the place of the dead or the retired is rarely the same hero.
        let former = roster.without_sheets().find(|hero| !hero.fate.is_gone());
        match roster.newcomers().next().zip(former) {
            None => Ok(()),
            Some((newcomer, former)) => Err(CampaignError::FormerName {
                newcomer: newcomer.name().to_owned(),
                former: former.name().to_owned(),
                root: self.root.clone(),
            }),
        }
    }

    /// Whether the record tells how the party stands.
    pub fn check_known(&self) -> Result<(), CampaignError> {
        self.doubt().map_or(Ok(()), |doubt| Err(CampaignError::in_doubt(doubt, &self.root)))
    }

    /// The title of the last fight, if its loot has not been handed out.
    pub fn unclaimed_loot(&self) -> Option<String> {
        self.last_link().filter(|link| link.has_loot).map(|link| link.title)
    }

    /// Saves a session in the campaign. From its first command it holds the party.
    pub fn play(&mut self, session: &mut Session) -> Result<(), CampaignError> {
        self.check_free()?;
        self.take_on(session)
    }

    fn take_on(&mut self, session: &mut Session) -> Result<(), CampaignError> {
        let head = self.record.head().map(|head| head.summary.clone());
        let false_start = head.as_ref().filter(|head| head.happening == Happening::SetUp);
        let parent = false_start.map_or(head.as_ref().map(|head| head.id), |it| it.parent);
        let base = match self.link() {
            Some(link) if link.stage == Stage::NotBegun => link.base,
            _ => parent,
        };
        let path = self.new_save_path(session.origin());
        session.save_within(&self.root, &path)?;

        let state = self.party_state();
        let link = SaveLink::to(&path, base, &state);
        let entry = match session.done_count() {
            0 => {
                let link = SaveLink { bookmark: session.bookmark(), ..link };
                RecordEntry::new(Happening::SetUp, Some(link), state)
            }
            _ => self.entry_for(session, link, &state),
        };
        self.record.stage(parent, entry);
        self.commit();
        false_start
            .into_iter()
            .flat_map(|it| &it.link)
            .for_each(|link| self.clear_false_start(link));
        Ok(())
    }

    /// Such as `0007-ford-9c1e.fight`. The last part keeps two computers from taking one name.
    fn new_save_path(&self, origin: &Origin) -> PathBuf {
        let is_camp = origin.path() == self.manifest();
        let stem =
            if is_camp { "camp".as_ref() } else { origin.path().file_stem().unwrap_or_default() };
        // The folder may be copied to a system that takes fewer signs in a name.
        let stem = stem.to_string_lossy().replace(|c: char| !c.is_alphanumeric(), "-");
        let stem: String = stem.chars().take(MAX_STEM_CHARS).collect();
        let (number, serial) = (self.record.next_number(), rand::random::<u16>());
        self.save_path(&format!("{number:04}-{stem}-{serial:04x}.{}", save::EXTENSION))
    }

    /// A save that never had a command is of no use once something else has been opened.
    fn clear_false_start(&self, link: &SaveLink) {
        if let Some((path, Reach::At)) = self.find_save(link).filter(|_| link.bookmark.records == 1)
            && let Ok(_lock) = Lock::take(&path)
        {
            let _ = fs::remove_file(path);
        }
    }

    /// Marks a session that has the party as it stands as a rehearsal, which can be made real.
    pub fn rehearse(&self, session: &mut Session) {
        session.rehearse(Rehearsal { party: Some(self.party_checksum()) }, &self.state);
    }

    /// Whether a rehearsal could become a played fight, and if not, why.
    fn check_can_be_real(&self, session: &Session) -> Result<(), CampaignError> {
        let party = session.rehearsal().and_then(|rehearsal| rehearsal.party);
        let party = party.ok_or(CampaignError::NotThisParty)?;
        self.check_free()?;
        if party == self.party_checksum() { Ok(()) } else { Err(CampaignError::PartyHasMoved) }
    }

    pub fn make_real(&mut self, session: &mut Session) -> Result<(), CampaignError> {
        self.refresh();
        self.check_can_be_real(session)?;
        let rehearsal = session.save_path().map(Path::to_owned);
        self.take_on(session)?;
        if let Some(path) =
            rehearsal.filter(|_| session.save_trouble().is_none() && self.trouble().is_none())
        {
            let _ = fs::remove_file(path);
        }
        Ok(())
    }

    fn party_checksum(&self) -> u32 {
        crc32fast::hash(&serde_json::to_vec(&self.recorded_party()).unwrap_or_default())
    }

    /// Whether this is one of the campaign's saves that had to be written elsewhere.
    pub fn has_stray(&self, save: &Path) -> bool {
        self.strays.iter().any(|(_, path)| path == save)
    }

    /// Continues one of the campaign's saves. Only the one that the party is in goes on for real:
    /// any other opens to be read, and a command there rehearses in a copy.
    pub fn resume(&mut self, path: &Path) -> Result<Opened, CampaignError> {
        let is_it = |link: &SaveLink| {
            let found = self.find_save(link).filter(|(_, reach)| *reach != Reach::Short);
            found.map(|(own, _)| own).filter(|own| own.file_name() == path.file_name())
        };
        if let Some(own) = self.link().and_then(is_it) {
            return self.resume_linked(&own);
        }
        if let Some(own) = self.last_link().as_ref().and_then(is_it) {
            let opened = self.resume_linked(&own)?;
            self.return_to_last_save();
            self.follow(&opened.session);
            return Ok(opened);
        }
        let mut opened = Session::read_to_copy(path)?;
        opened.session.rehearse(Rehearsal::default(), &self.state);
        Ok(opened)
    }

    /// Damage beyond all that the record knows of loses nothing, so the fight goes on in a new file.
    fn resume_linked(&mut self, path: &Path) -> Result<Opened, CampaignError> {
        match Session::resume(path) {
            Err(SaveError { kind: SaveErrorKind::Damaged { .. }, .. }) => {
                let mut opened = Session::read_to_copy(path)?;
                let copy = self.new_save_path(opened.session.origin());
                opened.session.save_within(&self.root, &copy)?;
                Ok(opened)
            }
            opened => Ok(opened?),
        }
    }

    /// Goes on with the holder from what is left of its save. The party as the record last had it
    /// stays in the history.
    pub fn resume_behind(&mut self) -> Result<Opened, CampaignError> {
        let link = self.link().cloned().ok_or(CampaignError::PartyHasMoved)?;
        let mut opened = Session::read_to_copy(&self.save_path(&link.name))?;
        let path = self.new_save_path(opened.session.origin());
        opened.session.save_within(&self.root, &path)?;
        let state = self.party_state();
        let link = SaveLink { name: SaveLink::to(&path, None, &state).name, ..link };
        self.record.append(self.entry_for(&opened.session, link, &state));
        self.commit();
        Ok(opened)
    }

    /// The session in which the camp is, or is to be made: the last fight's, so that undo can cross
    /// into it, or else a new one. [`Roster::camp`](super::Roster::camp) is then to be run in it.
    pub fn open_camp(&mut self, launch: &Launch) -> Result<Session, CampaignError> {
        self.check_free()?;
        let last = self.last_link().and_then(|link| self.find_save(&link));
        if let Some((path, _)) = last.filter(|(_, reach)| *reach != Reach::Short) {
            let session = self.resume(&path)?.session;
            if session.fight().players_side().is_some() {
                return Ok(session);
            }
        }
        let mut session = self.new_camp(launch)?;
        self.take_on(&mut session)?;
        Ok(session)
    }

    /// A camp that no fight comes before, which is not saved yet.
    pub fn new_camp(&self, launch: &Launch) -> Result<Session, CampaignError> {
        let origin = Origin::File(self.manifest());
        Ok(launch.start(self.roster().seated(launch.lang), &origin, DefenceMode::Auto)?)
    }

    /// Ends the holder where it stands, with the party as it is.
    pub fn end_holder(&mut self, lang: Lang) -> Result<(), CampaignError> {
        match self.holder().map(|holder| holder.save) {
            None => {}
            Some(SaveState::Whole(path)) => {
                let mut session = self.resume(&path)?.session;
                // A ruling is accepted at any prompt.
                let _ = session.run(&[Ruling::End(None).into()], lang);
                session.secure_save(&self.state.spares());
                self.leave(&session);
            }
            Some(SaveState::Behind(_) | SaveState::Missing(_)) => {
                let mut entry = self.record.head().cloned().ok_or(CampaignError::PartyHasMoved)?;
                entry.summary.link.iter_mut().for_each(|link| link.stage = Stage::Over);
                self.record.replace(entry);
                self.commit();
            }
        }
        Ok(())
    }

    /// Takes the party back to before the holder. The fight stays in the history.
    pub fn discard_holder(&mut self) -> Result<(), CampaignError> {
        let Some(link) = self.holder().and(self.link()).cloned() else { return Ok(()) };
        self.check_not_open()?;
        let earlier = link.base.map(|base| self.record.get(base)).transpose();
        let earlier = earlier.map_err(CampaignError::DamagedEntry)?;
        let state = self.party_state().back_to(earlier.map(|it| it.state).unwrap_or_default());
        self.record.append(RecordEntry::new(
            Happening::Discarded { title: link.title },
            None,
            state,
        ));
        self.commit();
        Ok(())
    }

    /// Fails if another copy of the program is playing with the party.
    pub(super) fn check_not_open(&self) -> Result<(), CampaignError> {
        let Some(path) = self.link().map(|link| self.save_path(&link.name)) else { return Ok(()) };
        Lock::take(&path).map(drop).map_err(|kind| kind.at(&path).into())
    }

    fn link(&self) -> Option<&SaveLink> {
        self.record.head()?.summary.link.as_ref()
    }

    /// The save that the party is in, not counting one that has no command.
    fn last_link(&self) -> Option<SaveLink> {
        let link = self.link()?;
        if link.stage != Stage::NotBegun {
            return Some(link.clone());
        }
        self.before_false_start(self.record.head()?)?.summary.link
    }

    /// Makes the entry before a save that has no command the head again.
    fn return_to_last_save(&mut self) {
        let Some(false_start) = self.link().cloned() else { return };
        let Some(entry) = self.record.head().and_then(|head| self.before_false_start(head)) else {
            return;
        };
        self.record.stage(entry.summary.parent, entry);
        self.commit();
        self.clear_false_start(&false_start);
    }
}
