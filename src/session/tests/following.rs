//! The players' view follows a save that someone else writes.

use std::fs;

use super::saved;
use crate::session::Follower;
use crate::testing::play;

#[test]
fn it_follows_commands_undo_and_amend() {
    let mut saved = saved("");
    let mut follower = Follower::open(&saved.path).unwrap();
    assert!(!follower.refresh());
    for script in ["+; pass", "undo", "redo", "amend"] {
        play(&mut saved.session, script);
        assert!(follower.refresh());
        assert_eq!(follower.session().history, saved.session.history);
        assert!(!follower.refresh());
    }
}

#[test]
fn it_waits_for_a_half_written_line_and_never_repairs_it() {
    let saved = saved("+; pass");
    let bytes = fs::read(&saved.path).unwrap();
    let path = saved.folder.path().join("slow.fight");
    fs::write(&path, &bytes[..bytes.len() - 30]).unwrap();
    let mut follower = Follower::open(&path).unwrap();
    for (missing, has_changed) in [(20, false), (1, true), (0, false)] {
        fs::write(&path, &bytes[..bytes.len() - missing]).unwrap();
        assert_eq!(follower.refresh(), has_changed, "{missing}");
        assert_eq!(fs::read(&path).unwrap().len(), bytes.len() - missing);
    }
    assert_eq!(follower.session().history, saved.session.history);
}

#[test]
fn it_reloads_a_file_that_has_shrunk() {
    let mut saved = saved("+");
    let earlier = fs::read(&saved.path).unwrap();
    let history = saved.session.history.clone();
    play(&mut saved.session, "pass");
    let mut follower = Follower::open(&saved.path).unwrap();
    fs::write(&saved.path, earlier).unwrap();
    assert!(follower.refresh());
    assert_eq!(follower.session().history, history);
}

#[test]
fn it_keeps_the_last_state_until_another_fight_takes_the_place() {
    let first = saved("+");
    let second = saved("-; interact; note a longer file");
    let mut follower = Follower::open(&first.path).unwrap();
    follower.refresh();
    fs::remove_file(&first.path).unwrap();
    assert!(!follower.refresh());
    assert_eq!(follower.session().history, first.session.history);
    fs::copy(&second.path, &first.path).unwrap();
    assert!(follower.refresh());
    assert_eq!(follower.session().history, second.session.history);
}
