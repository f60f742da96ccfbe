//! What nobody prepared, and the language's pieces that the dashboard has to show.

use super::*;

const EFFECTS: &str =
    r#"(name: "Prone", against: (bonus: (attack: 4))), (name: "Taunted", taunts: true), "#;

fn with(abilities: &str, of_bran: &str) -> Harness {
    let encounter = TABLE
        .replace("ATTACK", "20")
        .replace(r#""Bran", hp: 30,"#, &format!(r#""Bran", hp: 30, abilities: [{of_bran}],"#))
        .replace("    abilities: [\n", &format!("    abilities: [{abilities}\n"))
        .replace("effects: [(", &format!("effects: [{EFFECTS}("));
    Harness::of(&encounter, Lang::En)
}

#[test]
fn the_line_is_read_as_it_is_typed_and_completes_names() {
    let mut table = Harness::new();
    table.press("o");
    table.shows("grapple Might vs Agility Held 2");
    table.press("kick ␣ 1d4 ␣ Poi Tab 2");
    table.shows("> kick 1d4 Poison 2");
    table.shows("Poison for 2 turns");
    table.press("␣ Dazd ␣ 1");
    table.shows("only a name: Dazd.");
}

#[test]
fn fleeing_and_surrendering_are_rows_of_the_turn() {
    let mut table = Harness::new();
    table.press("↑ ↑ ⏎ ⏎");
    assert_eq!(table.fighter("Bran").status, "left");
    table.press("s s s ↑ ⏎ Tab ⏎");
    assert_eq!(table.state().winner.as_deref(), Some("Heroes"));
}

#[test]
fn a_technique_is_offered_with_the_attack_and_has_its_own_number() {
    let blow = r#"(name: "Power blow", kind: Technique, target: Enemy, check: false,
                   bonus: (attack: -2, damage: 5), does: [Strike]),"#;
    let mut table = with(blow, r#""Power blow""#);
    table.shows("c Technique  Power blow");
    table.press("a Tab");
    table.shows("13+");
    table.press("2");
    table.shows("13 or more");
}

#[test]
fn the_number_to_beat_counts_auras_and_what_the_target_lends() {
    let banner = r#"(name: "Banner", kind: Domain, aura: AllAllies, bonus: (attack: 2)),
                    (name: "Trip", kind: Technique, target: Enemy, check: false, unavoidable: true,
                     does: [Apply("Prone")]),"#;
    let mut table = with(banner, r#""Banner", "Trip""#);
    table.press("c 1 2");
    table.shows("≈Banner (Bran)");
    table.shows("Attack  9+");
    table.press("a");
    table.shows("Wolf 2  20/20  5+");
}

#[test]
fn a_reroll_on_offer_is_one_key_to_take_or_leave() {
    let luck = r#"(name: "Luck", kind: Domain, on: Rolling, only_if: Failed, may: true, uses: 1,
                   target: Self, does: [Reroll]),"#;
    for (key, prompt) in [("+", "roll Bran attack"), ("⏎", "roll Bran attack"), ("-", "turn Lisa")]
    {
        let mut table = with(luck, r#""Luck""#);
        table.press("a 1 3 ⏎");
        table.shows("1 use left");
        table.press(key);
        assert_eq!(table.prompt(), prompt);
    }
}

#[test]
fn delayed_spells_and_wind_ups_are_counted_down_with_the_effects() {
    let spells = r#"(name: "Fuse", kind: Magic, target: Enemy, check: false, unavoidable: true, does: [After(2, [Damage(9)])]),
                    (name: "Meteor", kind: Magic, target: Enemy, check: false, unavoidable: true, windup: 1, does: [Damage(7)]),"#;
    let mut table = with(spells, r#""Fuse", "Meteor""#);
    table.press("m 1 1");
    table.shows("FIRST ●Fuse goes off");
    table.shows("Bran → Wolf 1");
    table.shows("round 3, in Bran's turn");
    table.press("s s s s s s m 2 2");
    table.shows("●Meteor goes off");
    table.shows("round 3, in Bran's turn");
    table.press("s s s s s s");
    assert_eq!((table.fighter("Wolf 1").hp, table.fighter("Wolf 2").hp), (11, 20));
    table.shows("Bran is ready to release Meteor");
    table.press("⏎");
    assert_eq!(table.fighter("Wolf 2").hp, 13);
}

#[test]
fn a_delayed_spell_goes_off_in_its_users_turn() {
    let fuse = r#"(name: "Fuse", kind: Magic, target: Enemy, check: false, unavoidable: true,
                   does: [After(1, [Damage("1d6")])]),"#;
    let mut table = with(fuse, r#""Fuse""#);
    table.press("m 1 1 s s s s s s");
    table.shows("Bran's turn   PREPARATION");
    table.shows("Bran's Fuse goes off now, on Wolf 1.");
}

#[test]
fn what_raises_is_aimed_at_the_fallen() {
    let revive = r#"(name: "Revive", kind: Domain, target: Ally, check: false, does: [Raise(5)]),"#;
    let mut table = with(revive, r#""Revive""#);
    table.command("damage 99 mira");
    table.press("d 1 ⏎");
    assert_eq!(table.fighter("Mira").hp, 5);
}

#[test]
fn the_picker_refuses_out_of_turn_just_what_the_engine_refuses() {
    let taunt = r#"(name: "Taunt", kind: Racial, target: Enemy, check: false, unavoidable: true, does: [Apply("Taunted", 2)]),"#;
    let mut table = with(taunt, r#""Taunt""#);
    table.press("r 1 1 ! 1 a");
    let is_greyed = table.screen().contains("×l Lisa");
    table.press("l");
    assert_eq!(table.screen().contains("Allow it anyway?"), is_greyed);
}

#[test]
fn one_key_keeps_a_stunt_for_the_next_fight_with_its_effects() {
    let mut table = Harness::new();
    table.command("stunt bash 2 Оглушение 1 Marked 3 on wolf1");
    table.shows("F10 keeps it for good");
    table.press("+ F10");
    table.shows("now has bash for good");
    table.press("F10");
    table.shows("no stunt to keep");

    let written = std::fs::read_to_string(table.folder.path().join("test.ron")).unwrap();
    let mut table = Harness::of(&written, Lang::En);
    table.shows("c Technique  bash");
    table.press("c 1 2 +");
    assert_eq!(table.fighter("Wolf 2").hp, 18);
    assert_eq!(
        table.effects("Wolf 2"),
        [("Оглушение".into(), Some(1)), ("Marked".into(), Some(3))]
    );
    table.command("skip; skip; skip; skip");
    table.shows("Wolf 2 cannot act");
}
