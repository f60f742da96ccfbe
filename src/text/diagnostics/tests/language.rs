//! Slips with parts, moments and groups, and words in another language. `▸` marks the place.

use super::{assert_told, file_with, report_on};
use crate::text::{Lang, diagnostics};

#[track_caller]
fn in_ability(fields: &str, words: &str) {
    assert_told(&file_with(fields, ""), words);
}

#[track_caller]
fn in_creature(fields: &str, words: &str) {
    assert_told(&file_with("", fields), words);
}

#[test]
fn an_everyday_word_leads_to_the_word_of_the_format() {
    assert_told(r#"(items: [(▸имя: "A")])"#, "unknown field `имя` … did you mean `name`?");
    assert_told(r#"(abilities: [(name: "A", kind: ▸Магия)])"#, "did you mean `Magic`?");
    in_ability("target: Enemy, does: [▸Урон(3)]", "did you mean `Damage`?");
    in_ability("▸откат: 2", "did you mean `cooldown`?");
    in_ability("target: ▸All", "did you mean `AllEnemies`");
    in_creature("shield: ▸да", "did you mean `true`?");
    in_creature("bonus: ▸-1", "says what it adds to … did you mean `(all: -1)`?");
    in_creature(r#"immune: [▸"огонь"]"#, r#"`resists: {"огонь": 100}`"#);
    let russian = diagnostics(Lang::Ru, &report_on(&file_with("on: Вчера", "")), false);
    assert!(russian.contains("Hurt (при ранении)"), "{russian}");
}

#[test]
fn what_alters_something_pending_needs_its_moment() {
    in_ability(r#"target: Self, does: [▸Change(1)]"#, "`Change` is about … Rolling, Dealing");
    in_ability("on: Hurt, does: [▸Cancel]", "`Cancel` is about … Attacked");
    in_ability("on: Taking, does: [▸Reroll]", "with `on`: Start, Rolling");
    in_ability("on: Taking, does: [After(1, [▸Cancel])]", "`Cancel` is about");
    in_ability("on: Hurt, only_if: ▸Failed", "`Failed` is about");
    in_ability("on: Hurt, only_if: ▸Gets(Harmful)", "Gained, Gaining");
    in_ability("on: ▸[]", "name at least one moment");
    in_creature("triggers: [▸(does: [Heal(1)])]", "the field `on` is missing");
}

#[test]
fn what_is_read_at_once_cannot_roll() {
    in_ability("while: ▸Chance(50), bonus: (attack: 1)", "cannot roll or ask");
    in_ability("aura: ▸Random(AllAllies), bonus: (attack: 1)", "cannot roll or ask");
    in_ability("target: Those(AllEnemies, ▸Fails(Target))", "cannot roll or ask");
    in_ability(r#"bonus: (attack: ▸"1d4")"#, "a bonus cannot have dice … on: Rolling");
    in_ability(r#"target: Self, does: [Lose(▸"min(?, 10)")]"#, "stand alone … Remember(");
    in_ability(r#"check: ▸"1d6 + 9""#, "nothing can be rolled here");
}

#[test]
fn somebody_who_is_not_there() {
    in_ability("target: ▸Target", "write `Enemy` or `Ally`");
    in_ability("target: ▸Placer", "only an effect has one");
    in_ability("target: ▸Subject", "only a trigger has a subject");
    in_ability(r#"target: Self, does: [Heal("▸age")]"#, "`age` stands only inside an effect");
}

#[test]
fn a_field_that_needs_another() {
    in_ability("may: ▸true", "`may` means nothing without `on`");
    in_ability("per: ▸Rest", "`per` means nothing without `uses`");
    in_ability("until: ▸[Hurt]", "add `windup: 1`");
    in_ability("windup: 1, until: [(on: Hurt, times: 2, total: ▸9)]", "keep one of them");
    in_ability("windup: 1, until: [(on: Turn, total: ▸9)]", "amount");
    in_ability("on: Turn, windup: ▸1", "After(1");
    assert_told(r#"(effects: [(name: "A", on_break: ▸[Heal(1)])])"#, "without `absorb`");
    in_ability(r#"target: Self, does: [Roll("1d6", {▸"5-2": [Heal(1)]})]"#, r#""2-5": […]"#);
}

#[test]
fn what_is_surely_not_meant() {
    for (fields, words) in [
        ("aura: ▸AllAllies", "an aura gives traits"),
        ("target: Self, while: ▸Below(Self, 50)", "write `only_if`"),
        ("target: Self, aura: ▸AllAllies, bonus: (attack: 1)", "only during the use"),
        ("bonus: (attack: 1), uses: ▸1", "`uses` changes nothing"),
        ("target: Self, check: false, on_fail: ▸[Damage(1)]", "no check to fail"),
        ("target: Enemy, unavoidable: true, on_stopped: ▸[Damage(1)]", "nobody can block"),
        ("on: Hurt, does: [▸Damage(1)]", "hurts its own owner … `target: Other`"),
        (r#"target: Least(AllAllies, ▸"hp")"#, "the same for everyone"),
        (r#"target: Self, does: [Roll("1d6", {▸"7": [Heal(1)]})]"#, "never comes up"),
        (r#"on: Hurt, only_if: By(▸"rnaged")"#, "no weapon, ability or item has the tag"),
        (
            r#"target: Enemy, does: [OnSelf([SetHp("▸target.hp")])]"#,
            "the target is the user … `aimed.`",
        ),
        (r#"target: Self, does: [Heal("▸value")]"#, "no `Remember`"),
        (r#"on: RoundStart, only_if: ▸"hp = 0", does: [Raise(1)]"#, "`when_down: true`"),
        ("on: AllyFalls, target: Other, does: [▸Cleanse]", "the target is down"),
        ("target: Fallen(AllEnemies), up_to: ▸1", "Chosen("),
        ("on: Hurt, answers: ▸true, does: [Heal(1)]", "`on: Using`"),
        (r#"bonus: (attack: "▸allies(Wich)")"#, "nobody has the tag `Wich`"),
    ] {
        in_ability(fields, &format!("warning:  … {words}"));
    }
    in_creature("aura: ▸AllAllies, bonus: (dodge: 1)", "warning: an aura gives away every trait");
    in_creature(r#"resists: {"venom": ▸150}"#, "warning: 100 already takes off all");
    in_creature(r#"resists: {▸"holy": 50}"#, "warning: nothing deals damage of the kind `holy`");
    assert_told(
        r#"(effects: [(name: "A", each_turn: ▸[If("age = 2", [Cure("A"), Damage(5)])])])"#,
        "warning: the effect cures itself here … put the `Cure` last",
    );
    assert_told(r#"(creatures: [(name: "A", hp: ▸"88 (1d1+0)")])"#, "warning: … cannot show 88");
}

#[test]
fn what_works_on_the_fallen_gets_no_warning() {
    let file = file_with("on: Using, whose: AllEnemies, when_down: true, does: [Cancel]", "");
    assert_eq!(diagnostics(Lang::En, &report_on(&file), false), "");
}

#[test]
fn a_kind_of_damage_in_another_case_is_noticed() {
    let burn = r#"items: [(name: "A", target: Enemy, does: [Damage(10, "огнём")])]"#;
    let ward = r#"effects: [(name: "B", resists: {"огонь": 50})]"#;
    let marked = ward.replace(r#""огонь""#, r#"▸"огонь""#);
    assert_told(&format!("({burn}, {marked})"), "warning: … did you mean `огнём`?");
    let torch =
        r#"abilities: [(name: "C", kind: Magic, target: Enemy, does: [Damage(1, "огонь")])]"#;
    let marked = burn.replace(r#""огнём""#, r#"▸"огнём""#);
    assert_told(&format!("({marked}, {ward}, {torch})"), "of its own … did you mean `огонь`?");
}

#[test]
fn the_party_needs_a_campaign() {
    let file = r#"(creatures: [(name: "A", hp: 1)],
        sides: [(name: "X", party: ▸true), (name: "Y", members: ["A"])])"#;
    assert_told(file, "in no campaign");
    assert_told(
        &file.replace(r#"(name: "X", party: ▸true)"#, r#"▸(name: "X")"#),
        "`members` is missing",
    );
}
