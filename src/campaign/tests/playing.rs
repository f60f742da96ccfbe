//! Play, rehearsals, the camp and going back.

use super::table::{MANIFEST, PARTY, Table, begin, files_under, make_camp, set_up};
use crate::campaign::{CampaignError, Happening, HistoryLine};
use crate::command::Command;
use crate::launch::Launch;
use crate::party::{Camp, Fate, Renamed, Renaming};
use crate::testing::play;
use crate::text::Lang;

fn history(table: &mut Table) -> Vec<String> {
    let line = |line| match line {
        HistoryLine::Entry(it) => {
            [vec![crate::view::happening(&it, Lang::En)], it.notes].concat().join(" / ")
        }
        _ => unreachable!("the record is whole, and has one line"),
    };
    table.reopen().history().map(line).collect()
}

#[test]
fn the_same_encounter_again_is_a_new_fight_for_the_same_party() {
    let mut table = Table::new();
    assert!(!table.campaign.is_played(&table.path("ford.ron")));
    table.fight("damage 5 ann; end heroes");
    table.fight("? hp Ann 25; damage 3 ann; end heroes");
    assert_eq!(table.party(), "Ann 22/30, Bob 20/20");
    assert!(table.campaign.is_played(&table.path("ford.ron")));
}

#[test]
fn a_fight_holds_the_party_from_its_first_command_until_it_is_over_or_undone() {
    let mut table = Table::new();
    table.fight("");
    let save = table.fight("damage 5 ann");
    assert!(matches!(begin(table.reopen()), Err(CampaignError::Held(title)) if title == "Ford"));
    table.resume(&save, "undo");
    assert_eq!((table.reopen().holder(), table.party()), (None, "Ann 30/30, Bob 20/20".into()));
    table.resume(&save, "redo");
    assert!(table.reopen().holder().is_some());
    // The fight that was only looked at has left no save.
    assert_eq!(
        files_under(&table.path("saves")).len() - files_under(&table.path("saves/party")).len(),
        1
    );
}

#[test]
fn a_holder_is_ended_with_its_wounds_or_discarded_without_them() {
    let mut table = Table::new();
    table.fight("damage 5 ann");
    table.reopen().end_holder(Lang::En).unwrap();
    table.fight("damage 7 bob");
    table.reopen().discard_holder().unwrap();
    assert_eq!(table.party(), "Ann 25/30, Bob 20/20");
    assert_eq!(
        history(&mut table),
        ["Discarded: Ford", "Fight: Ford. Unfinished, round 1", "Fight: Ford"]
    );
}

#[test]
fn a_rehearsal_writes_nothing_in_the_campaign_and_can_be_made_real_until_the_party_changes() {
    let mut table = Table::new();
    table.fight("damage 5 ann; end heroes");
    let files = files_under(table.campaign.root());
    let [mut first, mut second] = ["damage 1 bob", "damage 2 bob"].map(|script| {
        let mut session = set_up(&table.campaign);
        table.campaign.rehearse(&mut session);
        table.go_on(&mut session, script);
        session
    });
    assert_eq!(
        (files_under(table.campaign.root()), table.party()),
        (files, "Ann 25/30, Bob 20/20".into())
    );

    table.campaign.make_real(&mut first).unwrap();
    table.go_on(&mut first, "undo; redo; end heroes");
    assert_eq!(table.party(), "Ann 25/30, Bob 19/20");
    assert!(matches!(table.campaign.make_real(&mut second), Err(CampaignError::PartyHasMoved)));
}

#[test]
fn undo_crosses_from_the_camp_into_the_last_fight_and_an_older_fight_is_only_rehearsed() {
    let mut table = Table::new();
    let first = table.fight("damage 5 ann; end heroes");
    table.reopen();
    table.camp("rest; note a quiet night");
    assert_eq!(history(&mut table), ["The camp / a quiet night", "Fight: Ford. Victory: Heroes"]);
    drop(table.resume(&first, "undo; undo; undo; undo"));
    assert_eq!(history(&mut table), ["Fight: Ford. Unfinished, round 1"]);
    drop(table.resume(&first, "end heroes"));

    table.fight("damage 1 bob; end heroes");
    let bytes = std::fs::read(&first).unwrap();
    assert!(table.resume(&first, "undo; damage 9 bob").is_rehearsal());
    assert_eq!(
        (table.party(), std::fs::read(&first).unwrap()),
        ("Ann 25/30, Bob 19/20".into(), bytes)
    );
}

#[test]
fn a_fight_that_lets_go_gives_the_camp_back_to_the_one_before() {
    let mut table = Table::new();
    table.fight("damage 5 ann; end heroes");
    table.fight("damage 1 bob; undo");
    table.reopen();
    table.camp("undo; undo; undo; ? hp Ann 30");
    assert_eq!(table.party(), "Ann 30/30, Bob 20/20");
}

#[test]
fn the_camp_is_there_before_the_first_fight() {
    let mut table = Table::new();
    table.camp("damage 4 bob; give Gold 3 bob");
    table.reopen();
    table.camp("heal 1 bob");
    table.fight("? hp Bob 17; ? items Bob Gold=3");
}

#[test]
fn loot_is_offered_once_and_split_to_the_last_coin() {
    let mut table = Table::new();
    table.fight("end heroes");
    assert_eq!(table.reopen().unclaimed_loot().as_deref(), Some("Ford"));
    let mut session = table.campaign.open_camp(&Launch::default()).unwrap();
    make_camp(&mut table.campaign, &mut session);
    let (item, _) = session.unclaimed_loot()[0];
    let takers = session.fight().fighters().ids().take(2).collect();
    session.run(&[Command::Loot(vec![(item, takers)])], Lang::En).unwrap();
    table.go_on(&mut session, "rest");
    assert_eq!(
        (table.party(), table.campaign.unclaimed_loot()),
        ("Ann 30/30 Gold 16, Bob 20/20 Gold 15".into(), None)
    );
    table.go_on(&mut session, "undo; undo");
    assert_eq!(session.unclaimed_loot(), [(item, 31)]);
    drop(session);
    table.fight("end foes");
    assert_eq!(table.campaign.unclaimed_loot(), None);
}

#[test]
fn the_dead_stay_dead_through_a_rest_and_are_left_out_until_they_return() {
    let mut table = Table::new();
    let set_fate = |table: &mut Table, fate| {
        let mut session = table.campaign.open_camp(&Launch::default()).unwrap();
        make_camp(&mut table.campaign, &mut session);
        let mut party = session.party();
        party.set_fate("Bob", fate);
        session.run(&[Command::Camp(Camp { party, sheets: None }.into())], Lang::En).unwrap();
        table.go_on(&mut session, "rest");
    };
    set_fate(&mut table, Fate::Dead);
    assert_eq!(set_up(&table.campaign).fight().fighters().len(), 2);
    table.fight("end heroes");
    table.camp("rest");
    assert_eq!(table.party(), "Ann 30/30, Bob 0/20");
    set_fate(&mut table, Fate::Active);
    table.fight("? hp Bob 20");
}

#[test]
fn a_level_up_counts_once_whether_it_meets_the_camp_or_a_fight() {
    let mut table = Table::new();
    table.fight("damage 8 ann; give mana -3 ann; end heroes");
    table.write("party.ron", &PARTY.replace("30", "36").replace(": 4", ": 6"));
    assert_eq!(table.party(), "Ann 28/36 Mana 3, Bob 20/20");
    table.camp("? hp Ann 28; ? items Ann Mana=3");
    table.fight("? hp Ann 28; ? items Ann Mana=3; end heroes");
    assert_eq!(table.party(), "Ann 28/36 Mana 3, Bob 20/20");
}

#[test]
fn a_hero_who_joined_at_camp_and_sat_out_a_fight_is_still_there_and_a_guest_is_not() {
    let mut table = Table::new();
    table.fight("join Guide 9 heroes; end heroes");
    table.write("party.ron", &PARTY.replace("hp: 20)", r#"hp: 20), (name: "Cid", hp: 9)"#));
    table.write("secha.ron", &MANIFEST.replace(r#""Bob""#, r#""Bob", "Cid""#));
    table.camp("damage 2 cid");
    table.write("secha.ron", MANIFEST);
    table.fight("end heroes");
    table.write("secha.ron", &MANIFEST.replace(r#""Bob""#, r#""Bob", "Cid""#));
    assert_eq!(table.party(), "Ann 30/30, Bob 20/20, Cid 7/9");
    assert_eq!(table.campaign.roster().without_sheets().count(), 0);
}

#[test]
fn a_fight_that_names_its_members_gets_the_other_heroes_too() {
    let mut table = Table::new();
    table.fight("damage 5 ann bob; end heroes");
    let ford = r#"(include: ["party.ron"], creatures: [(name: "Rat", hp: 1)], sides: [
        (name: "Heroes", players: true, members: ["Bob", (creature: "Ann", name: "Double")]),
        (name: "Foes", unaware: true, members: ["Rat"])])"#;
    table.write("ford.ron", ford);
    table.fight("? hp Bob 15; ? hp Ann 25; ? hp Double 30; damage 9 double; end heroes");
    assert_eq!(table.party(), "Ann 25/30, Bob 15/20");
}

#[test]
fn a_hero_renamed_since_the_last_save_is_not_lost_with_the_record() {
    let mut table = Table::new();
    table.fight("damage 5 ann; end heroes");
    table.write("party.ron", &PARTY.replace("Ann", "Anya"));
    table.write("secha.ron", &MANIFEST.replace("Ann", "Anya"));
    table.heads().iter().for_each(|entry| std::fs::write(entry, "rubbish").unwrap());
    table.reopen().settle(0);
    assert_eq!(table.campaign.roster().former_name().unwrap().candidates, ["Ann"]);
    let (old, new) = ("Ann".into(), "Anya".into());
    table.campaign.rename(Renaming { what: Renamed::Creature, old, new });
    table.camp("? hp Anya 25");
}

#[test]
fn a_state_with_no_sheet_is_kept_until_the_gm_says_whose_it_is() {
    for is_same in [true, false] {
        let mut table = Table::new();
        table.fight("damage 5 ann; end heroes");
        table.write("party.ron", &PARTY.replace("Ann", "Anya"));
        table.write("secha.ron", &MANIFEST.replace("Ann", "Anya"));
        let question = table.campaign.roster().former_name().unwrap();
        assert_eq!(
            (&*question.newcomer, &question.candidates[..]),
            ("Anya", &["Ann".to_owned()][..])
        );
        assert!(matches!(table.campaign.check_ready(), Err(CampaignError::FormerName { .. })));
        if is_same {
            table.campaign.rename(Renaming {
                what: Renamed::Creature,
                old: "Ann".into(),
                new: "Anya".into(),
            });
            table.camp("? hp Anya 25");
        } else {
            table.campaign.confirm_newcomer("Anya");
            table.fight("? hp Anya 30");
        }
        let roster = table.reopen().roster();
        assert_eq!(
            (roster.former_name(), roster.without_sheets().count()),
            (None, usize::from(!is_same))
        );
    }
}

#[test]
fn an_item_that_is_renamed_while_a_fight_holds_the_party_keeps_its_count() {
    let mut table = Table::new();
    let save = table.fight("give mana -3 ann");
    table.write("party.ron", &PARTY.replace("Mana", "Zeal"));
    table.campaign.rename(Renaming { what: Renamed::Item, old: "Mana".into(), new: "Zeal".into() });
    table.reopen();
    table.resume(&save, "give mana 1 ann; end heroes");
    assert_eq!(table.party(), "Ann 30/30 Zeal 2, Bob 20/20");
}

#[test]
fn going_back_alters_no_sheet_and_loses_no_entry() {
    let mut table = Table::new();
    table.fight("damage 5 ann; end heroes");
    let first = table.campaign.latest().unwrap().id;
    table.camp("rest; give Gold 9 bob");
    table.fight("damage 7 bob; end heroes");
    let last = table.campaign.latest().unwrap().id;
    table.write("party.ron", &PARTY.replace("30", "36"));

    let (now, then) =
        (table.campaign.roster().heroes(), table.campaign.roster_at(first).unwrap().heroes());
    assert_eq!(
        crate::view::party_changes(&now, &then, Lang::En),
        ["Ann: 36/36 → 31/36", "Bob: 13/20 → 20/20; Gold 9 → 0"]
    );
    table.campaign.go_back(first).unwrap();
    assert_eq!((table.party(), history(&mut table).len()), ("Ann 31/36, Bob 20/20".into(), 4));
    assert!(matches!(table.campaign.latest().unwrap().happening, Happening::WentBack { .. }));
    table.campaign.go_back(last).unwrap();
    assert_eq!(table.party(), "Ann 36/36, Bob 13/20 Gold 9");
}

#[test]
fn a_faulty_manifest_is_named_and_the_party_goes_on_as_last_seen() {
    let mut table = Table::new();
    let save = table.fight("damage 5 ann");
    table.write("secha.ron", r#"(include: ["party.ron"], heroes: ["Ann" "#);
    assert!(table.campaign.roster().fault().is_some());
    let mut session = table.resume(&save, "damage 1 ann; end heroes");
    play(&mut session, "? hp Ann 24");
    drop(session);
    table.camp("heal 2 ann");
    assert_eq!(table.party(), "Ann 26/30, Bob 20/20");
}

#[test]
fn uses_that_come_back_at_a_rest_stay_spent_until_one() {
    let mut table = Table::new();
    let abilities = r#"abilities: [(name: "Prayer", kind: Domain, target: Self, check: false, uses: 1, per: Rest,
        does: [Heal(1)])], items: ["#;
    table.write(
        "party.ron",
        &PARTY.replace("hp: 30", r#"hp: 30, abilities: ["Prayer"]"#).replace("items: [", abilities),
    );
    table.fight("use prayer; end heroes");
    table.reopen();
    table.camp("note no rest");
    table.fight("! use prayer -> Refusal; end heroes");
    table.camp("rest");
    table.fight("use prayer");
}
