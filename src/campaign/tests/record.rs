//! The record when files are lost, damaged, merged from two computers, or cannot be written.

use std::fs;
use std::path::Path;

use super::table::{Table, allow_writes, begin, copy_folder, describe, files_under};
use crate::campaign::{Campaign, DoubtCause, HistoryLine, SaveState};
use crate::session::Session;
use crate::testing::{assert_translated, play};
use crate::text::Lang;

fn cut_last_line(path: &Path) {
    let bytes = fs::read(path).unwrap();
    fs::write(path, &bytes[..bytes.len() - 20]).unwrap();
}

/// Another computer, with a copy of the campaign as it is now.
fn laptop(table: &Table) -> Table {
    let mut other = Table::new();
    copy_folder(table.campaign.root(), other.campaign.root());
    other.reopen();
    other
}

#[test]
fn a_record_that_is_behind_its_save_catches_up_without_writing() {
    let mut table = Table::new();
    let save = table.fight("damage 5 ann");
    play(&mut Session::resume(&save).unwrap().session, "damage 2 bob; end heroes");
    let files = files_under(table.campaign.root());
    assert_eq!((table.party(), table.reopen().holder()), ("Ann 25/30, Bob 18/20".into(), None));
    assert_eq!(files_under(table.campaign.root()), files);
    table.fight("? hp Bob 18");
}

#[test]
fn a_fight_that_was_only_opened_hides_no_later_command_of_the_save_before_it() {
    for is_head_lost in [false, true] {
        let mut table = Table::new();
        let save = table.fight("damage 5 ann; damage 2 bob; end heroes");
        drop(begin(&mut table.campaign).unwrap());
        table.reopen();
        // Either the record never hears of the undo, or the entry that tells of it is destroyed.
        allow_writes((!is_head_lost).then_some(0));
        table.resume(&save, "undo; undo; end heroes");
        allow_writes(None);
        if is_head_lost {
            fs::write(&table.heads()[0], "rubbish").unwrap();
            table.reopen().settle(0);
        }
        assert_eq!(table.party(), "Ann 25/30, Bob 20/20", "{is_head_lost}");
    }
}

#[test]
fn a_fight_that_was_undone_to_its_start_hides_none_either() {
    let mut table = Table::new();
    let save = table.fight("damage 5 ann; damage 2 bob; end heroes");
    play(&mut begin(&mut table.campaign).unwrap(), "damage 1 bob; undo");
    play(&mut Session::resume(&save).unwrap().session, "undo; undo; end heroes");
    assert_eq!(table.party(), "Ann 25/30, Bob 20/20");
}

#[test]
fn a_missing_or_damaged_save_never_rolls_the_party_back() {
    let harms: [fn(&Path); 3] = [
        |save| fs::remove_file(save).unwrap(),
        |save| fs::write(save, "rubbish").unwrap(),
        cut_last_line,
    ];
    for (harm, script) in harms.into_iter().flat_map(|harm| [(harm, ""), (harm, "end heroes")]) {
        let mut table = Table::new();
        harm(&table.fight(&format!("damage 5 ann; damage 2 bob; {script}")));
        assert_eq!(table.party(), "Ann 25/30, Bob 18/20");
        let holder = table.reopen().holder();
        assert_eq!(
            holder.is_some_and(|it| !matches!(it.save, SaveState::Whole(_))),
            script.is_empty()
        );
        table.campaign.end_holder(Lang::En).unwrap();
        table.camp("? hp Bob 18; heal 1 bob");
        assert_eq!(table.party(), "Ann 25/30, Bob 19/20");
    }
}

#[test]
fn a_fight_whose_save_lost_its_end_goes_on_from_there_if_the_gm_says_so() {
    let mut table = Table::new();
    cut_last_line(&table.fight("damage 5 ann; damage 2 bob"));
    let mut session = table.reopen().resume_behind().unwrap().session;
    table.go_on(&mut session, "? hp Bob 20; damage 1 ann; end heroes");
    assert_eq!(
        (table.party(), table.campaign.history().count()),
        ("Ann 24/30, Bob 20/20".into(), 2)
    );
}

#[test]
fn a_damaged_or_missing_entry_is_named_and_the_last_good_state_is_offered() {
    let harms: [fn(&Table); 3] = [
        |table| fs::write(&table.heads()[0], "rubbish").unwrap(),
        |table| fs::remove_file(&table.heads()[0]).unwrap(),
        |table| fs::remove_dir_all(table.path("saves/party")).unwrap(),
    ];
    for (place, harm) in harms.into_iter().enumerate() {
        let mut table = Table::new();
        table.fight("damage 5 ann; end heroes");
        let save = table.fight("damage 2 bob");
        harm(&table);
        assert!(table.reopen().check_free().is_err());
        let doubt = table.campaign.doubt().unwrap();
        assert_eq!(matches!(doubt.cause, DoubtCause::Damaged(_)), place == 0);
        assert_translated(|lang| doubt.say(lang));
        table.campaign.settle(0);
        table.resume(&save, "damage 1 bob; end heroes");
        assert_eq!(table.party(), "Ann 25/30, Bob 17/20");
        let is_kept = |file: &std::path::PathBuf| fs::read(file).unwrap() == b"rubbish";
        assert_eq!(files_under(&table.path("saves")).iter().any(is_kept), place == 0);
    }
}

#[test]
fn with_nothing_left_to_read_the_party_starts_fresh_only_when_the_gm_says_so() {
    let mut table = Table::new();
    fs::remove_file(table.fight("damage 5 ann; end heroes")).unwrap();
    fs::write(&table.heads()[0], "").unwrap();
    assert!(table.reopen().doubt().unwrap().choices.is_empty());
    table.campaign.settle(0);
    assert_eq!(table.party(), "Ann 30/30, Bob 20/20");
}

#[test]
fn a_damaged_entry_in_the_history_hides_none_before_it() {
    let mut table = Table::new();
    (0..3).for_each(|_| drop(table.fight("damage 1 ann; end heroes")));
    fs::write(&files_under(&table.path("saves/party/history"))[1], "").unwrap();
    let lines = table.reopen().history().map(|line| matches!(line, HistoryLine::Damaged(_)));
    assert_eq!(Vec::from_iter(lines), [false, true, false]);
}

#[test]
fn two_continuations_are_both_shown_and_both_kept() {
    let mut table = Table::new();
    table.fight("damage 5 ann; end heroes");
    let mut other = laptop(&table);
    table.fight("damage 1 bob; end heroes");
    other.fight("damage 2 bob; end heroes");
    other.fight("damage 2 bob; end heroes");
    copy_folder(other.campaign.root(), table.campaign.root());

    let doubt = table.reopen().doubt().unwrap();
    assert!(matches!(doubt.cause, DoubtCause::Diverged));
    assert_eq!(
        Vec::from_iter(doubt.choices.iter().map(|it| it.state.party.find("Bob").unwrap().hp)),
        [16, 19]
    );
    table.campaign.settle(1);
    assert_eq!(table.party(), "Ann 25/30, Bob 19/20");
    copy_folder(table.campaign.root(), other.campaign.root());
    assert_eq!(other.party(), table.party());

    let passed_over =
        |line| if let HistoryLine::PassedOver(it) = line { Some(it.id) } else { None };
    let id = table.campaign.history().find_map(passed_over).unwrap();
    table.campaign.go_back(id).unwrap();
    assert_eq!(table.party(), "Ann 25/30, Bob 16/20");
}

#[test]
fn a_fight_that_went_on_after_it_was_copied_and_built_on_is_a_continuation_too() {
    let mut table = Table::new();
    let mut session = super::table::begin(&mut table.campaign).unwrap();
    table.go_on(&mut session, "damage 5 ann; end heroes");
    let mut other = laptop(&table);
    other.fight("damage 2 bob; end heroes");
    table.go_on(&mut session, "heal 1 ann");
    copy_folder(&other.path("saves/party"), &table.path("saves/party"));
    assert_eq!(table.reopen().doubt().unwrap().choices.len(), 2);
}

#[test]
fn a_paused_fight_that_went_on_twice_follows_whichever_copy_of_its_save_fits() {
    let mut table = Table::new();
    let save = table.fight("damage 5 ann");
    let mut other = laptop(&table);
    table.reopen();
    drop(table.resume(&save, "damage 1 bob; damage 1 bob"));
    let theirs = other.path("saves").join(save.file_name().unwrap());
    drop(other.resume(&theirs, "damage 7 bob"));
    let copy = save.with_extension("sync-conflict.fight");
    fs::copy(theirs, &copy).unwrap();
    copy_folder(&other.path("saves/party"), &table.path("saves/party"));

    let choices = &table.reopen().doubt().unwrap().choices;
    let place = choices.iter().position(|it| it.state.party.find("Bob").unwrap().hp == 13).unwrap();
    table.campaign.settle(place);
    assert_eq!(table.reopen().holder().unwrap().save, SaveState::Whole(copy.clone()));
    table.resume(&copy, "damage 1 bob");
    assert_eq!(table.party(), "Ann 25/30, Bob 12/20");
}

#[test]
fn an_old_backup_pasted_over_the_folder_rolls_nothing_back() {
    let mut table = Table::new();
    table.fight("damage 5 ann; end heroes");
    let backup = laptop(&table);
    table.fight("damage 1 bob; end heroes");
    table.camp("give gold 2 bob");
    copy_folder(backup.campaign.root(), table.campaign.root());
    assert_eq!(table.party(), "Ann 25/30, Bob 19/20 Gold 2");
}

#[test]
fn a_folder_that_cannot_be_written_plays_on_and_is_copied_whole() {
    let mut table = Table::new();
    table.write("saves", "a file stands where the folder should be");
    let mut session = super::table::begin(&mut table.campaign).unwrap();
    play(&mut session, "damage 5 ann; end heroes");
    assert!(session.secure_save(&table.state.spares()));
    table.campaign.leave(&session);
    drop(session);
    table.campaign.refresh();
    assert!(table.campaign.trouble().is_some());
    assert_eq!(describe(&table.campaign), "Ann 25/30, Bob 20/20");

    let copy = table.disk.path().join("copy");
    assert!(table.campaign.copy_to(table.disk.path()).is_err());
    table.campaign.copy_to(&copy).unwrap();
    assert_eq!(
        (Campaign::find(&copy).as_deref(), table.party()),
        (Some(table.campaign.root()), "Ann 25/30, Bob 20/20".into())
    );
    table.reopen();
    table.camp("undo; undo; undo; ? hp Ann 30");
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be() {
    let mut table = Table::new();
    allow_writes(Some(0));
    table.fight("damage 5 ann; end heroes");
    table.fight("damage 1 ann; end heroes");
    allow_writes(None);
    table.campaign.refresh();
    assert_eq!(
        (table.party(), table.reopen().history().count()),
        ("Ann 24/30, Bob 20/20".into(), 2)
    );
}
