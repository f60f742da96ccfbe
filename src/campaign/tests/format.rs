//! A campaign that each format version wrote opens, with its history and its paused fight.

use std::path::PathBuf;

use super::table::{MANIFEST, PARTY, Table, copy_folder};
use crate::campaign::{HistoryLine, SaveState};
use crate::party::{Renamed, Renaming};
use crate::save::VERSION;

/// The first format version that had campaigns.
const FIRST: u32 = 3;

fn fixture(version: u32) -> PathBuf {
    format!("tests/fixtures/campaign-v{version}").into()
}

#[test]
fn a_campaign_of_every_version_opens_whole_and_plays_on() {
    for version in FIRST..=VERSION {
        let mut table = Table::new();
        copy_folder(&fixture(version), table.campaign.root());
        assert_eq!(table.party(), "Anya 29/30 Gold 9, Bob 20/20");

        let campaign = table.reopen();
        let is_whole =
            |line| matches!(line, HistoryLine::Entry(it) if campaign.roster_at(it.id).is_ok());
        assert_eq!(Vec::from_iter(campaign.history().map(is_whole)), [true; 7]);
        let SaveState::Whole(save) = campaign.holder().unwrap().save else { panic!("{version}") };
        table.resume(&save, "undo; damage 2 bob; end heroes");
        assert_eq!(table.party(), "Anya 30/30 Gold 9, Bob 18/20");
    }
}

#[test]
#[ignore = "rewrites the campaign of the present format version"]
fn write_campaign_fixture() {
    let mut table = Table::new();
    table.fight("damage 5 ann; end heroes");
    table.camp("rest; give Gold 9 ann; note a quiet night");
    let camp = table.campaign.latest().unwrap().id;
    table.fight("damage 7 bob");
    table.campaign.discard_holder().unwrap();
    table.campaign.go_back(camp).unwrap();
    table.fight("");
    std::fs::remove_file(&table.heads()[0]).unwrap();
    table.reopen().settle(0);
    table.write("party.ron", &PARTY.replace("Ann", "Anya"));
    table.write("secha.ron", &MANIFEST.replace("Ann", "Anya"));
    table.campaign.rename(Renaming {
        what: Renamed::Creature,
        old: "Ann".into(),
        new: "Anya".into(),
    });
    table.fight("damage 1 anya");

    let _ = std::fs::remove_dir_all(fixture(VERSION));
    copy_folder(table.campaign.root(), &fixture(VERSION));
}
