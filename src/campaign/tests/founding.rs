//! A folder of files and fights becomes a campaign.

use std::path::Path;

use super::table::{describe, files_under};
use super::*;
use crate::campaign::{Campaign, Founding, Invented, Recipe, add_hero};
use crate::command::DefenceMode;
use crate::content;
use crate::launch::{self, Launch};
use crate::party::{Pairing, Party};
use crate::save::{Listing, Origin, SaveDir};
use crate::session::Session;
use crate::testing::play;

fn fight(name: &str, creatures: &str, members: &str) -> String {
    format!(
        r#"(name: "{name}", creatures: [(name: "Rat", hp: 2), {creatures}], items: [(name: "Salve", kind: Potion)],
            sides: [(name: "Us", players: true, members: [{members}]), (name: "Them", unaware: true, members: ["Rat"])])"#
    )
}

fn state_of(root: &TempDir) -> SaveDir {
    SaveDir::at(root.path().join(".state"))
}

/// Plays a file as one that is in no campaign, and gives the party after it.
fn play_loose(root: &TempDir, file: &str, party: &Party, script: &str) -> Party {
    let origin = Origin::File(root.path().join(file));
    let muster = party.muster(launch::load(&origin).unwrap().encounter, Pairing::Lenient);
    let mut session = Launch::default().start(muster, &origin, DefenceMode::Ask).unwrap();
    session.save_in(&state_of(root));
    play(&mut session, script);
    session.party()
}

fn survey(root: &TempDir) -> Founding {
    Founding::survey(root.path(), &state_of(root), Lang::En)
}

fn found(founding: &Founding, root: &TempDir) -> Campaign {
    let campaign = Campaign::open(&founding.found(&state_of(root)).unwrap(), &state_of(root));
    assert!(content::load(&campaign.manifest()).unwrap().warnings.is_empty());
    campaign
}

fn contents(folder: &Path) -> Vec<(std::path::PathBuf, Vec<u8>)> {
    files_under(folder).into_iter().map(|file| (file.clone(), fs::read(file).unwrap())).collect()
}

#[test]
fn the_starter_files_need_no_new_sheets_and_no_file_changes() {
    let root = starter(Lang::En);
    play_loose(&root, "encounter.ron", &Party::default(), "damage 7 ratibor; damage 1 dog");
    let before = contents(root.path());
    let campaign = found(&survey(&root), &root);
    assert!(before.iter().all(|(path, bytes)| fs::read(path).unwrap() == *bytes));
    assert_eq!(
        describe(&campaign),
        "Ratibor 19/26 Healing potion 2, Dog 7/8, Lada 18/18 Healing potion 1"
    );
    assert_eq!(campaign.holder().unwrap().title, "Trouble on the Road");
    let manifest = fs::read_to_string(campaign.manifest()).unwrap();
    assert!(
        manifest.contains(r#"include: ["party.ron", "house-rules.ron", "bestiary.ron"],"#),
        "{manifest}"
    );
}

#[test]
fn heroes_get_sheets_the_gm_says_which_of_two_wins_and_a_guest_stays_out() {
    let ann = |hp| format!(r#"(name: "Ann", hp: {hp}, items: {{"Salve": 2}})"#);
    let first =
        fight("One", &format!(r#"{}, (name: "Guide", hp: 3)"#, ann(10)), r#""Ann", "Guide""#);
    let second = fight(
        "Two",
        &format!(r#"{}, (name: "Monk", hp: 8)"#, ann(14)),
        r#""Ann", (creature: "Monk", name: "Bob")"#,
    );
    let root = folder_with(&[("one.ron", &first), ("week/two.ron", &second)]);
    let party = play_loose(&root, "one.ron", &Party::default(), "damage 2 ann; end");
    play_loose(&root, "week/two.ron", &party, "damage 3 bob; join Cid 6 1d4 us; damage 1 cid; end");

    let mut founding = survey(&root);
    let offered =
        founding.heroes.iter().map(|it| (&*it.name, it.is_hero, it.sheets.len(), it.chosen));
    assert_eq!(
        Vec::from_iter(offered),
        [("Ann", true, 2, 1), ("Bob", true, 1, 0), ("Cid", true, 1, 0), ("Guide", false, 1, 0)]
    );
    founding.heroes[0].chosen = 0;
    let campaign = found(&founding, &root);
    assert_eq!(describe(&campaign), "Ann 10/10 Salve 2, Bob 5/8, Cid 5/6");
    assert_eq!((campaign.history().count(), campaign.recent_fights(9).len()), (3, 2));
    assert!(campaign.is_played(&root.path().join("week/two.ron")));
}

#[test]
fn the_party_can_come_from_an_earlier_fight() {
    let root = folder_with(&[("one.ron", &fight("One", r#"(name: "Ann", hp: 10)"#, r#""Ann""#))]);
    play_loose(&root, "one.ron", &Party::default(), "damage 2 ann; end");
    play_loose(&root, "one.ron", &Party::default(), "damage 7 ann");
    let mut founding = survey(&root);
    founding.take_party_from(0).unwrap();
    let campaign = found(&founding, &root);
    assert_eq!((describe(&campaign), campaign.holder()), ("Ann 8/10".into(), None));
}

#[test]
fn a_secha_ron_that_is_something_else_is_left_alone() {
    let root = folder_with(&[("secha.ron", &fight("One", r#"(name: "Ann", hp: 10)"#, r#""Ann""#))]);
    let before = contents(root.path());
    assert!(survey(&root).found(&state_of(&root)).is_err());
    assert_eq!(contents(root.path()), before);
}

#[test]
fn a_first_hero_makes_a_campaign_whatever_its_name() {
    let root = folder_with(&[]);
    for name in [r#"Ann "the \ Bold""#, "Боб"] {
        let hero = Pick {
            name: name.into(),
            recipe: Recipe::Invented(Invented { hp: 9, damage: None }),
            count: 1,
        };
        add_hero(&Folder::read(root.path(), Lang::En), &hero, &state_of(&root), Lang::En).unwrap();
    }
    let campaign = Campaign::open(&Campaign::find(root.path()).unwrap(), &state_of(&root));
    assert_eq!(describe(&campaign), r#"Ann "the \ Bold" 9/9, Боб 9/9"#);
}

#[test]
fn saves_of_each_released_format_come_in_with_their_party_and_go_on() {
    for version in [1, 2] {
        let root = folder_with(&[]);
        let mut founding = survey(&root);
        let saves =
            (1..=3).map(|number| format!("tests/fixtures/v{version}/random-{number}.fight"));
        founding.fights =
            saves.map(|path| Listing::read(Path::new(&path), |_| true).unwrap()).collect();
        founding.take_party_from(2).unwrap();
        let last = Session::read(&founding.fights[2].path).unwrap().session;
        let mut campaign =
            Campaign::open(&founding.found(&state_of(&root)).unwrap(), &state_of(&root));

        assert!(last.party().leaders().count() > 0);
        for old in last.party().leaders() {
            assert_eq!(
                campaign.roster().party.find(old.name()).unwrap().hp,
                old.hp,
                "{}",
                old.name()
            );
        }
        let save = campaign.save_of(&campaign.latest().unwrap()).unwrap();
        let copy = campaign.resume(&save).unwrap().session;
        assert!(!copy.is_rehearsal());
        assert_eq!((copy.fight(), copy.done_count()), (last.fight(), last.done_count()));
        assert_eq!(campaign.history().count(), 4);
    }
}
