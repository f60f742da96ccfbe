//! Sentences that could mislead, or read as a machine's.

use crate::engine::FighterId;
use crate::session::Session;
use crate::testing::{encounter, play};
use crate::text::{Detail, Lang};

/// Ann is to act, with `Trick`: an ability that has these fields. The rats' rolls are asked for.
fn with_trick(fields: &str) -> Session {
    let file = format!(
        r#"creatures: [(name: "Ann", hp: 20, tags: ["wolf"], abilities: ["Trick"]), (name: "Rat", hp: 30)],
        abilities: [(name: "Trick", kind: Magic, {fields}),
            (name: "Scald", kind: Racial, on: Hurt, target: Enemy, does: [Damage("1d4", "fire")])],
        items: [(name: "Luck", kind: Resource)],
        effects: [(name: "Rush", extra_actions: 1, on_end: [Damage(2, "acid")]),
            (name: "Boiling", abilities: ["Scald"]), (name: "Shell", absorb: 9),
            (name: "Doom", bonus: (attack: -1), triggers: [(on: Acts, does: [Damage(77)])])],
        sides: [(name: "A", players: true, members: ["Ann"]),
            (name: "B", players: true, unaware: true, members: [(creature: "Rat", count: 2)])]"#
    );
    encounter(&file).start()
}

fn question_after(fields: &str, script: &str) -> String {
    let mut session = with_trick(&format!("check: false, {fields}"));
    play(&mut session, script);
    session.narrator(Lang::En).question()
}

fn described(fields: &str, lang: Lang) -> String {
    let session = with_trick(fields);
    let trick = session.fight().abilities(FighterId(0)).next().unwrap();
    session.narrator(lang).describe_usable(FighterId(0), trick, Detail::Full)
}

#[track_caller]
fn assert_has(text: String, words: &str) {
    assert!(text.contains(words), "no {words:?} in {text:?}");
}

#[test]
fn a_hit_is_not_judged_by_what_it_will_itself_change() {
    let threat =
        |does: &str| question_after(&format!("target: Enemy, does: [{does}]"), "use Trick Rat 1");
    let gamble = r#"OnSelf([Give("Luck", "1d20")]), If("Luck >= 12", [Damage("3d6")])"#;
    assert_has(threat(gamble), ": 3–18 damage if Luck is at least 12 unless");
    assert_has(threat(r#"OnSelf([Give("Luck", 3)]), Damage("Luck")"#), ": [Luck] damage unless");
    assert_has(threat("Damage(20), If(Below(Target, 50), [Damage(5)])"), "20 damage; 5 damage if");
    assert_has(
        threat(r#"Damage(2), If(Is(Self, "wolf"), [Damage(5)])"#),
        "5 damage if Ann has the tag",
    );
}

#[test]
fn what_a_hit_will_do_first_is_worked_out_for_its_own_target() {
    let cases = [
        (r#"does: [Damage("(4 - nth)d6")]"#, ": 3–18 damage unless"),
        (r#"first: [Remember(4)], does: [Damage("value * 2")]"#, ": 8 damage unless"),
        (r#"does: [Damage("target.hp / 2 + enemies")]"#, ": 17 damage unless"),
        (r#"does: [If(Is(Target, "wolf"), [Damage(9)], [Damage("1d4")])]"#, ": 1–4 damage unless"),
        (r#"does: [If(Is(Target, "wolf"), [Damage(9)])]"#, ": 9 damage if"),
        (r#"unavoidable: true, does: [Damage(6), Hit([Damage("last + 1")])]"#, ": 7 damage unless"),
    ];
    for (fields, words) in cases {
        assert_has(question_after(&format!("target: Enemy, {fields}"), "use Trick Rat 1"), words);
    }
}

#[test]
fn a_hit_counts_its_power_once_and_knows_the_dice_that_were_rolled_for_another() {
    let mut session = with_trick(
        r#"target: Enemy, unavoidable: true, does: [Damage(6), Hit([Damage("last + 1")])]"#,
    );
    play(&mut session, "use Trick Rat 1; 20");
    assert_has(session.narrator(Lang::En).question(), ": 13 damage unless");
    let blast =
        r#"target: AllEnemies, does: [If(Not(Has(Target, "Shell")), [Damage("3d6 + nth")])]"#;
    assert_has(question_after(blast, "use Trick"), ": 4–19 damage unless");
    assert_has(question_after(blast, "use Trick; pass; 17"), ": 19 damage unless");
}

#[test]
fn a_hit_names_the_resistances_and_triggers_that_may_yet_change_it() {
    let halves = |when: &str| format!(r#"({when}, does: [Change("amount / 2")])"#);
    let triggers = |all: &str| format!("triggers: [{all}]");
    let cases = [
        (r#"on_target: (resists: {"fire": 50})"#.to_owned(), Some("resists fire 50%")),
        (r#"on_target: (resists: {"acid": 50})"#.to_owned(), None),
        (
            triggers(&[halves("on: Dealing"), halves("on: Dealing, uses: 1")].join(",")),
            Some("Trick"),
        ),
        (triggers(&halves(r#"on: Taking, whose: Everyone, only_if: "amount > 3""#)), Some("Trick")),
        (triggers(&halves(r#"on: Dealing, only_if: [Deals("acid"), "amount > 3"]"#)), None),
        (triggers("(on: Dealing, does: [Heal(1)])"), None),
    ];
    let does = r#"[Damage("1d6", "fire"), If(Chance(5), [OnSelf([Damage(1, "acid")])])]"#;
    for (fields, named) in cases {
        let question =
            question_after(&format!("target: Enemy, does: {does}, {fields}"), "use Trick Rat 1");
        let more = named.map(|it| format!(" May yet change the damage: {it}."));
        assert_has(question, &format!("is stopped.{} Rat 1", more.unwrap_or_default()));
    }
}

#[test]
fn a_hit_that_only_says_or_wards_is_not_called_harmless() {
    for fields in [r#"does: [Say("Boo!")]"#, "out_of_turn: true, does: [Ward]"] {
        let question = question_after(&format!("target: Enemy, {fields}"), "force use Trick Rat 1");
        assert_has(question, "Trick: it lands unless");
    }
}

#[test]
fn what_will_have_changed_is_named_and_not_worked_out() {
    let cases = [
        (r#"does: [Take("Luck", "1d6"), Damage("last")]"#, "deals [amount taken] damage"),
        (r#"does: [OnSelf([Give("Luck", 2)]), Damage("Luck")]"#, "deals [Luck] damage"),
        (r#"hp_cost: 5, does: [Damage("hp")]"#, "deals [own HP] damage"),
        (r#"windup: 1, does: [Damage("hp")]"#, "deals [own HP] damage"),
        (r#"does: [After(1, [Damage("hp")])]"#, "deals [own HP] damage"),
        (r#"does: [Damage("hp")]"#, "deals 20 damage"),
        (r#"does: [Add("Heat", -3)]"#, "adds -3 to Heat"),
        (r#"does: [Summon("Rat", 2)]"#, "summons one Rat as a helper for 2 turns"),
    ];
    for (fields, words) in cases {
        assert_has(described(&format!("target: Enemy, {fields}"), Lang::En), words);
    }
}

#[test]
fn the_players_are_told_nothing_that_is_for_the_gm() {
    let session =
        with_trick(r#"target: Enemy, does: [Say("SECRET"), If(Ask("SECRET?"), [Apply("Doom")])]"#);
    let trick = session.fight().abilities(FighterId(0)).next().unwrap();
    let said = |detail| session.narrator(Lang::En).describe_usable(FighterId(0), trick, detail);
    assert!(said(Detail::Full).contains("SECRET") && said(Detail::Full).contains("77"));
    assert_eq!(
        said(Detail::Public),
        "Magic. On one enemy, with a check (11+): if the GM agrees, applies Doom. Doom: attack -1."
    );
}

#[test]
fn a_question_says_whom_and_what_it_is_about() {
    let ask = r#"target: AllAllies, does: [If(Ask("Near?"), [Heal(1)])]"#;
    assert_has(question_after(ask, "use Trick"), "About Ann: Near?");
    let give = r#"target: Self, does: [Give("Luck", "1d20")]"#;
    assert_has(question_after(give, "use Trick"), "roll 1d20 for the amount (Luck)");
}

#[test]
fn descriptions_read_as_a_gm_would_say_them() {
    let cases = [
        (r#"Apply("Rush", 1)"#, "1 extra action; at the end: 2", "за ход; в конце: 2"),
        (r#"Apply("Boiling")"#, "Scald — when hurt: 1d4 fire", "Boiling: даёт способность Scald"),
        (r#"Damage(4), OnSelf([Heal("last / 2")])"#, "[damage dealt / 2]", "[нанесённый урон / 2]"),
        (r#"Summon("Rat"), Summon("Rat")"#, "as a helper twice", "дважды призывает"),
        (r#"If(Is(Target, "wolf"), [Damage(1)])"#, r#"has the tag "wolf""#, "с меткой «wolf»"),
        (r#"Damage("3 - Luck")"#, "Worked out with Luck = 0", "В расчёте: Luck = 0"),
    ];
    for (does, english, russian) in cases {
        let fields = format!("target: Enemy, does: [{does}]");
        assert_has(described(&fields, Lang::En), english);
        assert_has(described(&fields, Lang::Ru), russian);
    }
    let burn =
        r#"on: Hurt, only_if: Any([Deals("fire"), Deals("acid")]), target: Self, does: [Heal(1)]"#;
    assert_has(described(burn, Lang::Ru), "если вид урона — fire или acid");
}

#[test]
fn the_log_explains_what_was_left_over_and_claims_no_answer() {
    let mut session = with_trick(r#"check: false, target: Self, does: [Apply("Shell")]"#);
    let mut said = |line| session.run_line(line, Lang::En).ok().unwrap().join(" ");
    assert_has(said("damage 4 Ann"), "takes 4 damage");
    assert_has(said("heal 10 Ann"), "(16 → 20): 10 offered, 6 more than needed.");
    assert_has(said("as Ann use Trick"), "Ruling: Ann uses Trick.");
    assert_has(said("damage 5 Ann"), "takes no damage: 5, all of it absorbed.");
}
