//! Writing to the GM's files.

use std::fs;

use super::{BESTIARY, Bench, PARTY, bytes_in};
use crate::language::Category::{Ability, Creature, Effect, Item};
use crate::text::Lang;
use crate::workshop::{EditError, Kind, Step, Value};

#[test]
fn a_changed_value_is_all_that_is_rewritten() {
    for line_end in ["\n", "\r\n", "\r"] {
        let before = format!("\u{feff}{}", PARTY.replace('\n', line_end));
        let mut bench = Bench::with_party(before.as_bytes());
        let ann = bench.thing(Creature, "ann");
        bench.commit(|edit| edit.record(&ann).set("hp", Value::bare(24))).unwrap();
        assert_eq!(bench.text("party.ron"), before.replace("HP: 20", "HP: 24"));
    }
}

#[test]
fn what_is_added_follows_the_layout_round_it_and_comments_stay() {
    let mut bench = Bench::new();
    let (ann, mend) = (bench.thing(Creature, "Ann"), bench.thing(Ability, "Mend"));
    let shout = Value::record([("name", Value::text("Shout")), ("kind", Value::word("Racial"))]);
    bench
        .commit(|edit| {
            edit.define(Kind::Ability, shout);
            edit.record(&ann).push("abilities", Value::text("Shout"));
            edit.record(&ann).set("level", Value::bare(2));
            edit.record(&ann).remove(&[Step::Field("items"), Step::Key(1)]);
            edit.record(&mend).remove(&[Step::Field("only_if")]);
        })
        .unwrap();
    let right = PARTY
        .replace(r#""Mend"],"#, r#""Mend", "Shout"],"#)
        .replace(r#"{"Wit": 2}"#, "{\"Wit\": 2},\n            level: 2")
        .replace(", «Tea»: Some(2)", "")
        .replace(r#" only_if: "target.Burning = 0","#, "")
        .replace(" // last", ", // last\n        (name: \"Shout\", kind: Racial)");
    assert_eq!(bench.text("party.ron"), right);
}

#[test]
fn a_rename_follows_every_use_and_undo_restores_the_bytes() {
    let mut bench = Bench::new();
    let before = bytes_in(bench.folder.path());
    bench.commit(|edit| edit.rename(Effect, "burning", "Half-burnt")).unwrap();
    bench.commit(|edit| edit.rename(Item, "Spark", "Mana")).unwrap();
    bench.commit(|edit| edit.rename(Creature, "Rat", "Mouse")).unwrap();
    bench.commit(|edit| edit.rename(Creature, "Ann", "Anna")).unwrap();
    let party =
        PARTY.replace("target.Burning", "target.[Half-burnt]").replace("Burning", "Half-burnt");
    assert_eq!(
        bench.text("party.ron"),
        party.replace("Spark", "Mana").replace("“Ann”", "\"Anna\"")
    );
    assert_eq!(bench.text("cellar.ron"), super::FIGHT.replace("Rat", "Mouse"));
    assert!(bench.text("secha.ron").contains(r#"heroes: ["Anna"]"#));
    bench.assert_passes_check();

    let after = bytes_in(bench.folder.path());
    while bench.files.undo().unwrap() {}
    assert_eq!(bytes_in(bench.folder.path()), before);
    while bench.files.redo().unwrap() {}
    assert_eq!(bytes_in(bench.folder.path()), after);
}

#[test]
fn a_delete_knows_who_uses_the_thing_and_takes_the_uses_along() {
    let mut bench = Bench::new();
    let burning = bench.thing(Effect, "Burning");
    let users: Vec<_> = bench.files.users(&burning).into_iter().map(|it| it.name).collect();
    assert_eq!(users, ["Ember", "Mend", "Rat"]);
    bench.commit(|edit| edit.delete(&burning)).unwrap();
    assert!(!(bench.text("party.ron") + &bench.text("bestiary.ron")).contains("Burning"));
    bench.assert_passes_check();

    let fight = bench.files.things(Kind::Fight).remove(0);
    bench.commit(|edit| edit.delete(&fight)).unwrap();
    assert!(!bench.path("cellar.ron").exists());
    bench.files.undo().unwrap();
    assert_eq!(bench.text("cellar.ron"), super::FIGHT);
}

#[test]
fn a_change_that_would_break_a_fight_is_refused() {
    let mut bench = Bench::new();
    let rat = bench.thing(Creature, "Rat");
    let refusal = bench.commit(|edit| edit.record(&rat).set("hp", Value::bare(3))).unwrap_err();
    assert!(refusal.say(Lang::En).starts_with("cellar.ron: "), "{}", refusal.say(Lang::En));
    assert_eq!(bench.text("bestiary.ron"), BESTIARY);
}

#[test]
fn a_file_that_another_program_has_changed_is_read_again_and_not_written_over() {
    let mut bench = Bench::new();
    let rat = bench.thing(Creature, "Rat");
    let theirs = BESTIARY.replace("hp: 9", "hp: 11");
    fs::write(bench.path("bestiary.ron"), &theirs).unwrap();
    let raise = |edit: &mut crate::workshop::Edit| edit.record(&rat).set("hp", Value::bare(5));
    assert!(matches!(bench.commit(raise), Err(EditError::ChangedOnDisk(_))));
    assert_eq!(bench.text("bestiary.ron"), theirs);
    bench.commit(raise).unwrap();
    assert_eq!(bench.text("bestiary.ron"), theirs.replace("hp: 4", "hp: 5"));

    fs::write(bench.path("bestiary.ron"), &theirs).unwrap();
    assert!(matches!(bench.files.undo(), Err(EditError::ChangedOnDisk(_))));
}

#[test]
fn a_faulty_file_is_not_rewritten() {
    for faulty in
        [PARTY.replace("shield: true,", "shield: true"), PARTY.replace("Heal(3)", "Hael(3)")]
    {
        let mut bench = Bench::with_party(faulty.as_bytes());
        let hero = Value::record([("name", Value::text("Bob")), ("hp", Value::bare(9))]);
        assert!(bench.commit(|edit| edit.define(Kind::Hero, hero)).is_err());
        assert_eq!(bench.text("party.ron"), faulty);
    }
}

#[test]
fn a_file_in_an_old_encoding_becomes_utf8_and_the_gm_is_told() {
    let text = PARTY.replace("The heroes", "Наши славные герои").replace('\n', "\r\n");
    let old = encoding_rs::WINDOWS_1251.encode(&text).0.into_owned();
    let mut bench = Bench::with_party(&old);
    let ann = bench.thing(Creature, "Ann");
    let written = bench.commit(|edit| edit.record(&ann).set("hp", Value::bare(24))).unwrap();
    assert!(written.remark(Lang::En).unwrap().contains("party.ron was in an old encoding"));
    assert_eq!(bench.text("party.ron"), text.replace("HP: 20", "HP: 24"));
    bench.files.undo().unwrap();
    assert_eq!(fs::read(bench.path("party.ron")).unwrap(), old);
}

#[test]
fn a_fights_title_is_only_ever_text_in_its_files_name() {
    let bench = Bench::new();
    let file = |title| bench.files.new_thing(Kind::Fight, title).file;
    assert_eq!(file("../../etc/passwd"), bench.path("etc-passwd.ron"));
    assert_eq!(file("Secha"), bench.path("secha-2.ron"));
    assert_eq!(file("?!"), bench.path("fight.ron"));
    assert_eq!(file("NUL"), bench.path("nul-fight.ron"));
}
