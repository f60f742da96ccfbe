//! Whatever two groups with namesakes do to their campaigns, each party is what a simple model of it
//! says, or Secha has said why it cannot tell.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use proptest::prelude::*;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::TempDir;

use super::table::{self, MANIFEST, PARTY, allow_writes, copy_folder, files_under};
use crate::campaign::record::RecordEntry;
use crate::campaign::{Campaign, CampaignError};
use crate::launch::Launch;
use crate::party::{Renamed, Renaming};
use crate::save::SaveDir;
use crate::session::Session;
use crate::testing::random::{cases, seeds};
use crate::text::{Lang, fighter_name};

const MAX_HP: [u32; 2] = [30, 20];

/// All that the model knows of a party.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Moment {
    hp: [u32; 2],
    gold: [u32; 2],
    is_held: bool,
}

#[derive(Clone)]
struct Model {
    now: Moment,
    /// The saves into which undo can still reach, the latest last, each with the moment before each
    /// of its commands.
    saves: Vec<(String, Vec<Moment>)>,
    /// What discarding the holder goes back to.
    before_fight: Option<Moment>,
}

struct Group {
    campaign: Campaign,
    state: SaveDir,
    model: Model,
    /// The first hero's. The second is always Bob.
    name: String,
    dice: Pcg64Mcg,
}

/// The program was killed: at a write to the record, or half way through a line of the save.
struct Killed;

impl Group {
    fn new(root: PathBuf, state: SaveDir) -> Self {
        let now = Moment { hp: MAX_HP, gold: [0; 2], is_held: false };
        let model = Model { now, saves: Vec::new(), before_fight: None };
        let campaign = table::write_campaign(&root, &state);
        Self { campaign, state, model, name: "Ann".into(), dice: Pcg64Mcg::seed_from_u64(0) }
    }

    fn roll(&mut self, sides: u32) -> u32 {
        self.dice.random_range(0..sides)
    }

    fn restart(&mut self) {
        self.campaign = Campaign::open(self.campaign.root(), &self.state);
    }

    fn seen_by(&self, campaign: &Campaign) -> Moment {
        campaign.check_known().unwrap();
        let party = campaign.roster().heroes();
        let heroes = [&self.name[..], "Bob"].map(|name| party.find(name).unwrap());
        let gold = heroes.map(|hero| {
            let mut items = hero.items.iter();
            items.find(|(id, _)| hero.definitions.usables[*id].name == "Gold").map_or(0, |it| it.1)
        });
        Moment { hp: heroes.map(|hero| hero.hp), gold, is_held: campaign.holder().is_some() }
    }

    fn survive(&self) -> Result<(), Killed> {
        self.campaign.trouble().map_or(Ok(()), |_| Err(Killed))
    }

    fn step(&mut self, seed: u64) {
        self.dice = Pcg64Mcg::seed_from_u64(seed);
        let writes = (self.roll(4) == 0).then(|| self.roll(5));
        allow_writes(writes);
        let outcome = match self.roll(16) {
            0..=3 => self.play(),
            4 | 5 => self.camp(),
            6..=8 => self.undo(),
            9 | 10 => self.rehearse(),
            11 => self.rename(),
            12 => self.lose_a_file(),
            other => {
                [Self::move_folder, Self::set_clock, Self::restart][other as usize - 13](self);
                Ok(())
            }
        };
        allow_writes(None);
        if outcome.is_err() {
            self.restart();
        }
        self.campaign.refresh();
        if let Some(question) = self.campaign.roster().former_name() {
            let (old, new) = (question.candidates[0].clone(), question.newcomer);
            self.campaign.rename(Renaming { what: Renamed::Creature, old, new });
        }
    }

    fn check(&self) {
        assert_eq!(self.seen_by(&self.campaign), self.model.now);
        assert_eq!(
            self.seen_by(&Campaign::open(self.campaign.root(), &self.state)),
            self.model.now
        );
    }

    /// A line for a command, and the moment that it leads to. Nobody ever goes down.
    fn pick_command(&mut self, session: &Session, mut now: Moment) -> (String, Moment) {
        let hero = self.roll(2) as usize;
        let fight = session.fight();
        let mut names = fight.fighters().ids().map(|who| fighter_name(fight, who));
        let name = names.find(|name| name.starts_with(["Ann", "Bob"][hero])).unwrap();
        let amount = 1 + self.roll(4);
        let line = match self.roll(3) {
            0 if now.hp[hero] > amount => {
                now.hp[hero] -= amount;
                format!("damage {amount} {name}")
            }
            1 => {
                now.hp[hero] = MAX_HP[hero].min(now.hp[hero] + amount);
                format!("heal {amount} {name}")
            }
            _ => {
                now.gold[hero] += amount;
                format!("give Gold {amount} {name}")
            }
        };
        (line, Moment { is_held: !fight.is_over(), ..now })
    }

    /// The model takes the command before the record does, since the save is written first.
    fn run(&mut self, session: &mut Session, line: &str, then: Moment) -> Result<(), Killed> {
        let save = session.save_path().unwrap().to_owned();
        let length = save.metadata().unwrap().len();
        session.run_line(line, Lang::En).unwrap();
        if self.roll(20) == 0 {
            File::options().write(true).open(save).unwrap().set_len(length + 9).unwrap();
            return Err(Killed);
        }
        if line == "undo" {
            self.model.saves.last_mut().unwrap().1.pop();
        } else {
            self.note_command(session);
        }
        self.model.now = then;
        self.campaign.follow(session);
        self.survive()
    }

    fn note_command(&mut self, session: &Session) {
        let name = session.save_path().unwrap().file_name().unwrap().to_str().unwrap();
        if self.model.saves.last().is_none_or(|(last, _)| last != name) {
            self.model.saves.retain(|(_, moments)| !moments.is_empty());
            self.model.saves.push((name.to_owned(), Vec::new()));
        }
        self.model.saves.last_mut().unwrap().1.push(self.model.now);
    }

    fn go_on(&mut self, mut session: Session) -> Result<(), Killed> {
        for _ in 0..self.roll(4) {
            let (line, then) = self.pick_command(&session, self.model.now);
            self.run(&mut session, &line, then)?;
        }
        if !session.fight().is_over() && self.roll(3) > 0 {
            self.run(&mut session, "end heroes", Moment { is_held: false, ..self.model.now })?;
        }
        self.campaign.leave(&session);
        self.survive()
    }

    /// For what only the record knows of: after a kill it has happened wholly, or not at all.
    fn decide(&mut self, then: Model, act: impl FnOnce(&mut Campaign)) -> Result<(), Killed> {
        act(&mut self.campaign);
        let outcome = self.survive();
        if outcome.is_err() {
            allow_writes(None);
            self.restart();
            // A campaign's very first save, with no record beside it, may have lost its record.
            self.campaign.settle(0);
        }
        if outcome.is_ok() || self.seen_by(&self.campaign) == then.now {
            self.model = then;
        }
        if outcome.is_err() {
            self.model.saves.clear();
        }
        outcome
    }

    fn play(&mut self) -> Result<(), Killed> {
        match table::begin(&mut self.campaign) {
            Ok(session) => {
                assert!(!self.model.now.is_held);
                self.model.before_fight = Some(self.model.now);
                self.survive()?;
                self.go_on(session)
            }
            Err(CampaignError::Held(_)) => self.free_the_party(),
            Err(other) => panic!("{other:?}"),
        }
    }

    fn free_the_party(&mut self) -> Result<(), Killed> {
        assert!(self.model.now.is_held);
        let settled = |now| Model { now, saves: Vec::new(), before_fight: None };
        match (self.roll(3), self.model.before_fight, self.campaign.holder().unwrap().save) {
            (0, Some(before), _) => self.decide(settled(before), |it| it.discard_holder().unwrap()),
            (1, _, crate::campaign::SaveState::Whole(save)) => {
                let session = self.campaign.resume(&save).unwrap().session;
                self.go_on(session)
            }
            _ => {
                let then = settled(Moment { is_held: false, ..self.model.now });
                self.decide(then, |it| it.end_holder(Lang::En).unwrap())
            }
        }
    }

    fn camp(&mut self) -> Result<(), Killed> {
        if self.model.now.is_held {
            assert!(matches!(
                self.campaign.open_camp(&Launch::default()),
                Err(CampaignError::Held(_))
            ));
            return Ok(());
        }
        let mut session = self.campaign.open_camp(&Launch::default()).unwrap();
        self.survive()?;
        if table::make_camp(&mut self.campaign, &mut session) {
            self.note_command(&session);
        }
        self.survive()?;
        if self.roll(3) == 0 {
            self.run(&mut session, "rest", Moment { hp: MAX_HP, ..self.model.now })?;
        }
        self.go_on(session)
    }

    fn undo(&mut self) -> Result<(), Killed> {
        self.model.saves.retain(|(_, moments)| !moments.is_empty());
        let Some((name, _)) = self.model.saves.last() else { return Ok(()) };
        let save = self.campaign.root().join("saves").join(name);
        let mut session = self.campaign.resume(&save).unwrap().session;
        assert!(!session.is_rehearsal());
        self.survive()?;
        for _ in 0..=self.roll(5) {
            let moments = &self.model.saves.last().unwrap().1;
            let Some(&then) = moments.last() else { break };
            let knows_all = moments.len() == session.done_count();
            self.model.before_fight = moments.first().copied().filter(|_| knows_all);
            self.run(&mut session, "undo", then)?;
        }
        self.campaign.leave(&session);
        self.survive()
    }

    fn rehearse(&mut self) -> Result<(), Killed> {
        let mut session = table::set_up(&self.campaign);
        self.campaign.rehearse(&mut session);
        let mut now = self.model.now;
        for _ in 0..=self.roll(3) {
            let line;
            (line, now) = self.pick_command(&session, now);
            session.run_line(&line, Lang::En).unwrap();
            self.campaign.follow(&session);
        }
        self.campaign.leave(&session);
        if self.roll(2) == 0 {
            return Ok(());
        } else if self.model.now.is_held {
            assert!(self.campaign.make_real(&mut session).is_err());
            return Ok(());
        }
        let then = Model { now, saves: Vec::new(), before_fight: Some(self.model.now) };
        self.decide(then, |campaign| campaign.make_real(&mut session).unwrap())
    }

    /// In the files, and then either in the record too, or by an answer to Secha's question.
    fn rename(&mut self) -> Result<(), Killed> {
        let new = format!("{}a", self.name);
        let old = std::mem::replace(&mut self.name, new.clone());
        for (file, text) in [("secha.ron", MANIFEST), ("party.ron", PARTY)] {
            fs::write(self.campaign.root().join(file), text.replace("Ann", &new)).unwrap();
        }
        if self.roll(2) == 0 {
            self.campaign.rename(Renaming { what: Renamed::Creature, old, new });
        }
        self.survive()
    }

    fn lose_a_file(&mut self) -> Result<(), Killed> {
        // With an entry, the latest of its commands may be lost too; with a save, none may.
        allow_writes(None);
        self.campaign.commit();
        let mut files = files_under(&self.campaign.root().join("saves"));
        files.retain(|file| !file.parent().unwrap().ends_with("history"));
        let Some(file) =
            (!files.is_empty()).then(|| files.swap_remove(self.roll(files.len() as u32) as usize))
        else {
            return Ok(());
        };
        fs::write(&file, "rubbish").unwrap();
        self.model.saves.clear();
        self.restart();
        if file.extension().unwrap() == "party" {
            assert!(self.campaign.check_free().is_err());
            self.campaign.settle(0);
            // The state that was offered may be from before any number of renamings.
            if let Some(question) = self.campaign.roster().former_name() {
                let (old, new) = (question.candidates[0].clone(), question.newcomer);
                self.campaign.rename(Renaming { what: Renamed::Creature, old, new });
            }
            self.model =
                Model { now: self.seen_by(&self.campaign), saves: Vec::new(), before_fight: None };
        }
        Ok(())
    }

    /// It is renamed, or else copied to a computer that has never seen it.
    fn move_folder(&mut self) {
        let old = self.campaign.root().to_owned();
        let new = old.with_file_name(format!("{:08x}", self.roll(u32::MAX)));
        if self.roll(2) == 0 {
            fs::rename(old, &new).unwrap();
        } else {
            copy_folder(&old, &new);
            self.state = SaveDir::at(new.with_extension("state"));
        }
        self.campaign = Campaign::open(&new, &self.state);
    }

    /// As if every file and entry had been written under a clock of its own.
    fn set_clock(&mut self) {
        for file in files_under(self.campaign.root()) {
            let date = SystemTime::UNIX_EPOCH + Duration::from_secs(self.roll(u32::MAX).into());
            if let Ok(mut entry) = RecordEntry::read(&file) {
                entry.summary.date = date;
                entry.write(&file).unwrap();
            }
            File::options().write(true).open(file).unwrap().set_modified(date).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 40, ..cases(32) })]

    #[test]
    fn the_party_is_what_the_model_says((_, steps) in seeds(60)) {
        let disk = TempDir::new().unwrap();
        let state = SaveDir::at(disk.path().join("state"));
        let mut groups = ["one", "two"].map(|name| Group::new(disk.path().join(name), state.clone()));
        for seed in steps {
            groups[usize::from(seed % 3 == 0)].step(seed);
            groups.iter().for_each(Group::check);
        }
    }
}
