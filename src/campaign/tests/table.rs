//! A small campaign on the disk, and a way to kill the program that plays it.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::{fs, io};

use tempfile::TempDir;

use crate::campaign::{Campaign, CampaignError, FightPlan};
use crate::command::{Command, DefenceMode};
use crate::launch::{self, Launch};
use crate::save::{Origin, SaveDir};
use crate::session::Session;
use crate::testing::play;
use crate::text::Lang;

pub const MANIFEST: &str = r#"(name: "The Road", include: ["party.ron"], heroes: ["Ann", "Bob"])"#;
pub const PARTY: &str = r#"(
    creatures: [(name: "Ann", hp: 30, items: {"Mana": 4}), (name: "Bob", hp: 20)],
    items: [(name: "Mana", kind: Resource)],
)"#;
const FORD: &str = r#"(name: "Ford", loot: {"Gold": 31}, creatures: [(name: "Ogre", hp: 50)], sides: [
    (name: "Heroes", party: true), (name: "Foes", unaware: true, members: ["Ogre"])])"#;

thread_local! {
    /// How many more times the record may write before the program is as good as killed.
    static WRITES_LEFT: Cell<Option<u32>> = const { Cell::new(None) };
}

pub fn before_a_write() -> io::Result<()> {
    let left = WRITES_LEFT.get();
    WRITES_LEFT.set(left.map(|left| left.saturating_sub(1)));
    if left == Some(0) { Err(io::ErrorKind::StorageFull.into()) } else { Ok(()) }
}

pub fn allow_writes(count: Option<u32>) {
    WRITES_LEFT.set(count);
}

pub struct Table {
    pub campaign: Campaign,
    pub state: SaveDir,
    pub disk: TempDir,
}

impl Table {
    pub fn new() -> Self {
        let disk = TempDir::new().unwrap();
        let state = SaveDir::at(disk.path().join("state"));
        Self { campaign: write_campaign(&disk.path().join("road"), &state), state, disk }
    }

    /// As after a restart.
    pub fn reopen(&mut self) -> &mut Campaign {
        self.campaign = Campaign::open(self.campaign.root(), &self.state);
        &mut self.campaign
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.campaign.root().join(name)
    }

    pub fn write(&mut self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
        self.campaign.refresh();
    }

    /// Plays the ford, and gives its save.
    #[track_caller]
    pub fn fight(&mut self, script: &str) -> PathBuf {
        let mut session = begin(&mut self.campaign).unwrap();
        self.go_on(&mut session, script);
        session.save_path().unwrap().to_owned()
    }

    #[track_caller]
    pub fn camp(&mut self, script: &str) {
        let mut session = self.campaign.open_camp(&Launch::default()).unwrap();
        make_camp(&mut self.campaign, &mut session);
        self.go_on(&mut session, script);
    }

    #[track_caller]
    pub fn resume(&mut self, save: &Path, script: &str) -> Session {
        let mut session = self.campaign.resume(save).unwrap().session;
        self.go_on(&mut session, script);
        session
    }

    #[track_caller]
    pub fn go_on(&mut self, session: &mut Session, script: &str) {
        for step in script.split(';') {
            play(session, step);
            self.campaign.follow(session);
        }
        self.campaign.leave(session);
    }

    /// Such as `Ann 25/30, Bob 20/20 Gold 3`, as it is read anew from the disk.
    #[track_caller]
    pub fn party(&self) -> String {
        let campaign = Campaign::open(self.campaign.root(), &self.state);
        campaign.check_known().unwrap();
        describe(&campaign)
    }

    /// The files of the record's latest entries.
    pub fn heads(&self) -> Vec<PathBuf> {
        let mut files = files_under(&self.path("saves/party"));
        files.retain(|file| file.parent().unwrap().ends_with("party"));
        files
    }
}

pub fn write_campaign(root: &Path, state: &SaveDir) -> Campaign {
    fs::create_dir_all(root).unwrap();
    for (name, text) in [("secha.ron", MANIFEST), ("party.ron", PARTY), ("ford.ron", FORD)] {
        fs::write(root.join(name), text).unwrap();
    }
    Campaign::open(&Campaign::find(root).unwrap(), state)
}

/// The ford with the party as it stands, neither played nor rehearsed yet.
pub fn set_up(campaign: &Campaign) -> Session {
    let origin = Origin::File(campaign.root().join("ford.ron"));
    let plan = FightPlan::for_roster(launch::load(&origin).unwrap().encounter, campaign.roster());
    Launch::default().start(plan.line_up(), &origin, DefenceMode::Ask).unwrap()
}

pub fn begin(campaign: &mut Campaign) -> Result<Session, CampaignError> {
    let mut session = set_up(campaign);
    campaign.play(&mut session).map(|()| session)
}

/// Tells whether that took a command.
pub fn make_camp(campaign: &mut Campaign, session: &mut Session) -> bool {
    let camp = campaign.roster().camp();
    let changes = camp.would_change(session.fight(), session.carried());
    if changes {
        session.run(&[Command::Camp(camp.into())], Lang::En).unwrap();
        campaign.follow(session);
    }
    changes
}

pub fn describe(campaign: &Campaign) -> String {
    let heroes = campaign.roster().heroes();
    let heroes = heroes.heroes.iter().map(|hero| {
        let items =
            hero.items.iter().map(|&(id, count)| (&hero.definitions.usables[id].name, count));
        let bag = items.filter(|(name, count)| *count != if *name == "Mana" { 4 } else { 0 });
        let bag: String = bag.map(|(name, count)| format!(" {name} {count}")).collect();
        format!("{} {}/{}{bag}", hero.name(), hero.hp, hero.max_hp)
    });
    heroes.collect::<Vec<_>>().join(", ")
}

pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.flat_map(|it| if it.is_dir() { files_under(&it) } else { vec![it] }).collect();
    files.sort();
    files
}

/// Adds every file of one folder to another, as a file manager would, with new dates.
pub fn copy_folder(from: &Path, to: &Path) {
    for file in files_under(from) {
        let copy = to.join(file.strip_prefix(from).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read(file).unwrap()).unwrap();
    }
}
