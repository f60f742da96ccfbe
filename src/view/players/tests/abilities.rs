//! Triggers, formulas, hazards and the rest of the ability language.

use super::{call, last_passage, sheet, view};
use crate::engine::Prompt;
use crate::testing::{Setup, encounter, play};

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
    effects: [(name: "Rot", stacks: 3, abilities: ["Secret rising"]), (name: "Secret ward", bonus: (block: 1))]"#,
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
    assert_eq!(call(&session), "Bran |  | A roll of d100");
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
    let wanted = "Bran | Ghoul hits with Claw. Can step in: Ulf (Bodyguard). | Dodge (11+)?";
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
                  Bristle: works by itself; Dodge: 11+; Will: 2";
    assert_eq!(sheet(&crypt().play("effect rot 2 bran")), wanted);
}
