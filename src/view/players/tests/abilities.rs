//! Triggers, formulas, hazards and the rest of the ability language.

use super::{call, last_passage, sheet, view};
use crate::engine::{FighterId, Prompt};
use crate::testing::{Setup, ambush, encounter, play};
use crate::text::Lang;
use crate::view::recap;

/// Whatever the players must not read is called secret, and `view` checks that it is nowhere.
fn crypt() -> Setup {
    encounter(
        r#"
    sides: [
        (name: "Heroes", players: true, members: [(creature: "Bran", hp: 20), "Ulf", "Snare"]),
        (name: "Dead", unaware: true, wins: [Survive(9)], members: [
            (creature: "Ghoul", effects: {"Secret ward": None}), "Tide",
            (creature: "Secret pit", hidden: true),
        ]),
    ],
    creatures: [
        (name: "Bran", hp: 30, stats: {"Will": 2}, advantage: [Attack], extra_actions: 1,
         abilities: ["Halve", "Probe", "Bristle", "Secret omen"], weapons: [(name: "Sword", damage: 3)]),
        (name: "Ulf", hp: 30, abilities: ["Bodyguard"]),
        (name: "Ghoul", hp: 7918, stats: {"Secret rank": 4}, tags: ["Secret tag"], forbids: [Dodge],
         abilities: ["Secret spite"], weapons: [(name: "Claw", damage: 2)]),
        (name: "Snare", hazard: true), (name: "Tide", hazard: true),
        (name: "Secret pit", hazard: true, abilities: ["Secret fumes"]),
    ],
    abilities: [
        (name: "Halve", kind: Magic, target: Enemy, check: false, unavoidable: true, hp_cost: 5,
         does: [Damage("1d4 + target.hp / 2"), OnSelf([Heal("last / 1000")])]),
        (name: "Probe", kind: Magic, target: Enemy, check: false, unavoidable: true,
         does: [Say("Secret words"), If([Ask("Secret question?"), Chance(37)], [Apply("Rot", "1d3")])]),
        (name: "Bristle", kind: Racial, on: Hurt, target: Enemy, does: [Damage(1)]),
        (name: "Secret omen", kind: Racial, on: Start, target: Self, does: [Say("Secret doom")]),
        (name: "Bodyguard", kind: Domain, out_of_turn: true, guards: true, check: false, target: Self, does: [Redirect]),
        (name: "Secret spite", kind: Racial, on: Hurt, only_if: By(Weapon), check: true, target: Enemy,
         does: [If(Fails(Target, "Will"), [Apply("Rot", 2)])]),
        (name: "Secret fumes", kind: Racial, on: Turn, target: Self, does: [Say("Secret hiss")]),
        (name: "Secret rising", kind: Racial, on: Falls, target: Self, does: [Heal(5)]),
    ],
    effects: [(name: "Rot", harmful: true, stacks: 3, abilities: ["Secret rising"]), (name: "Secret ward", bonus: (block: 1))]"#,
    )
}

#[test]
fn what_the_gm_is_told_or_asked_is_not_even_a_pause() {
    let mut session = crypt().start();
    let before = call(&session);
    play(&mut session, "use probe ghoul");
    assert!(matches!(session.fight().prompt(), Prompt::Ask(_)));
    assert_eq!(call(&session), before);
    play(&mut session, "yes");
    assert_eq!(call(&session), "Bran |  | d100: 37 or less");
    play(&mut session, "20");
    assert_eq!(call(&session), "Bran | Probe → Ghoul | A roll of 1d3");
    play(&mut session, "2");
    assert_eq!(last_passage(&session), "Bran uses Probe → Ghoul. Ghoul gets Rot.");
    assert_eq!(call(&session), "Bran | One more action. | Time to act");
}

#[test]
fn a_formula_that_reads_a_creature_shows_its_dice_and_no_figure() {
    let mut session = crypt().play("use halve ghoul");
    assert_eq!(call(&session), "Bran | Halve → Ghoul | 1d4 for damage");
    play(&mut session, "2");
    let wanted = "Bran uses Halve → Ghoul. Bran pays 5 HP. Ghoul is hit. Bran is healed.";
    assert_eq!(last_passage(&session), wanted);
}

#[test]
fn a_creatures_trigger_is_known_only_by_what_it_does() {
    let mut session = crypt().play("attack ghoul");
    assert_eq!(call(&session), "Bran | Sword → Ghoul | d20 to hit: 11+, best of two");
    play(&mut session, "+");
    assert_eq!(view(&session).call.title, "Bran", "nobody waits for the trigger's check");
    play(&mut session, "-");
    assert_eq!(last_passage(&session), "Bran hits Ghoul for 3.");
    play(&mut session, "undo; +");
    assert_eq!(call(&session), "Bran | Will | d20 for the check: 9+");
    play(&mut session, "-; effect rot 2 bran");
    assert_eq!(view(&session).heroes[0].effects[0].name, "Rot ×2");
}

#[test]
fn a_guard_is_offered_and_a_heros_trigger_is_named() {
    let mut session = crypt().play("skip; skip; attack bran; +");
    let wanted = "Bran | Ghoul hits with Claw. Can step in: Ulf (Bodyguard). | Dodge 11+?";
    assert_eq!(call(&session), wanted);
    play(&mut session, "pass");
    let wanted = "Ghoul hits Bran for 2. Bristle works for Bran. Ghoul is hit for 1.";
    assert_eq!(last_passage(&session), wanted);
    play(&mut session, "undo; as ulf use bodyguard");
    assert!(last_passage(&session).ends_with("Ulf takes the hit instead. Ulf takes 2 damage."));
}

#[test]
fn a_hazard_is_no_hero_has_no_wounds_and_is_not_waited_for() {
    let view = view(&crypt().start());
    let foes: Vec<_> = view.foes.iter().map(|foe| (&*foe.name, foe.wounds.is_some())).collect();
    assert_eq!(foes, [("Snare", false), ("Ghoul", true), ("Tide", false)]);
    assert_eq!((view.heroes.len(), &*view.next_line()), (2, "Next: ULF, then Ghoul"));
}

#[test]
fn a_sheet_has_stats_and_the_heros_own_triggers() {
    let wanted = "Rot: 2 turns left; Sword: hits on 11+, best of two; Halve: ready; Probe: ready; \
                  Bristle: works by itself; By nature: ; Dodge: 11+; Will: 2";
    assert_eq!(sheet(&crypt().play("effect rot 2 bran")), wanted);
}

#[test]
fn a_sheet_has_the_cards_sentences_without_the_gms_words() {
    let hero = view(&crypt().start()).heroes.remove(0);
    let mut facts = hero.sheet.iter().flat_map(|section| &section.facts);
    let probe = facts.find(|fact| fact.name == "Probe").unwrap();
    assert!(probe.does.contains("37 or less") && probe.does.contains("Rot"), "{}", probe.does);
}

fn with_orc(abilities: &str, fields: &str) -> Setup {
    ambush("Orc vs Ogre").with(&format!(
        r#"creatures: [(name: "Orc", hp: 20, weapons: [(name: "Axe", damage: "1d4+4")], abilities: [{abilities}])],
           {fields}"#
    ))
}

#[test]
fn a_reroll_on_offer_is_put_to_its_owner() {
    let luck = r#"(name: "Luck", kind: Domain, on: Rolling, only_if: Failed, may: true, target: Self, does: [Reroll])"#;
    let mut session = with_orc(luck, "").play("attack ogre; 3");
    assert_eq!(call(&session), "Orc | Orc is about to fail. | Use Luck?");
    play(&mut session, "yes");
    assert_eq!(call(&session), "Orc | Axe → Ogre | d20 to hit: 11+");
    play(&mut session, "15; 2");
    assert_eq!(last_passage(&session), "Luck works for Orc. Orc rolls again. Orc hits Ogre for 6.");
}

#[test]
fn damage_that_a_heros_trigger_has_changed_is_told_unless_it_read_a_creature() {
    for (formula, wanted) in
        [("amount * 2", "Ogre is hit for 12."), ("amount + other.hp / 9", "Ogre is hit.")]
    {
        let fury = format!(
            r#"(name: "Fury", kind: Racial, on: Dealing, target: Self, does: [Change("{formula}")])"#
        );
        let session = with_orc(&fury, "").play("attack ogre; 15; 2");
        assert_eq!(last_passage(&session), format!("Orc hits Ogre. Fury works for Orc. {wanted}"));
    }
}

#[test]
fn a_wind_up_and_a_delayed_spell_are_told_and_counted_down() {
    let doom = r#"(name: "Doom", kind: Magic, target: Enemy, check: false, windup: 1, does: [After(1, [Damage(9)])])"#;
    let mut session = with_orc(doom, "").play("use doom ogre");
    assert_eq!(last_passage(&session), "Orc uses Doom → Ogre. Orc is preparing Doom.");
    assert!(sheet(&session).starts_with("Doom: 1 more action;"), "{}", sheet(&session));
    play(&mut session, "skip; pass; pass");
    assert_eq!(last_passage(&session), "Orc unleashes Doom.");
    assert!(sheet(&session).starts_with("Doom: in 1 turn;"), "{}", sheet(&session));
    play(&mut session, "skip");
    assert_eq!(
        last_passage(&session),
        "Doom, which Orc set going, takes effect. Ogre is hit for 9."
    );
}

#[test]
fn a_table_that_tells_totals_is_given_the_whole_damage_unless_a_creature_is_in_it() {
    let session = with_orc("", "rules: (announce: Totals)").play("attack ogre; 20");
    assert_eq!(call(&session), "Orc | Axe → Ogre | (1d4+4) ×2 for damage");
    let session = crypt().with("rules: (announce: Totals)").play("use halve ghoul");
    assert_eq!(call(&session), "Bran | Halve → Ghoul | 1d4 for damage; the GM says what to add");
}

#[test]
fn what_a_hidden_creature_gives_its_allies_is_never_seen() {
    let fields = r#"
        creatures: [(name: "Secret shade", hp: 9, abilities: [
            (name: "Secret call", kind: Racial, on: Start, target: AllAllies, does: [Apply("Secret drive", 1)]),
        ])],
        effects: [(name: "Secret drive", bonus: (attack: 1))]"#;
    let roster = r#"Knight vs Wolf, (creature: "Secret shade", hidden: true)"#;
    let mut session = ambush(roster).with(fields).start();
    assert!(!session.fight().fighters()[FighterId::from(1)].effects.is_empty());
    assert_eq!(view(&session), view(&ambush("Knight vs Wolf").start()));
    play(&mut session, "skip; skip; skip");
    assert!(session.fight().fighters()[FighterId::from(1)].effects.is_empty());
    assert_eq!(view(&session), view(&ambush("Knight vs Wolf").play("skip; skip")));
}

#[test]
fn a_creature_that_joins_the_heroes_keeps_its_secrets() {
    let session = crypt().play("side heroes ghoul; damage 4321 ghoul");
    let view = view(&session);
    assert!(view.heroes.iter().all(|hero| hero.name != "Ghoul"));
    assert!(view.foes.iter().any(|foe| foe.name == "Ghoul" && foe.state == "ally, wounded"));
    let told = format!("{view:?}{}", recap(&session, Lang::En));
    assert!(!told.contains("7918") && !told.contains("4321"), "{told}");
}

#[test]
fn a_mere_name_is_not_shown_as_helpful_and_no_damage_is_said_so() {
    let mut session = crypt().start();
    play(&mut session, "effect Marked bran; damage 0 bran");
    let view = view(&session);
    assert_eq!(view.heroes[0].effects[0].mark, crate::view::Mark::Plain);
    assert!(last_passage(&session).contains("Bran takes no damage."));
}
