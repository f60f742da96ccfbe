//! Passives, auras, groups, triggers on offer, and whatever else is known only by playing it.

use super::*;

const THORNS: &str = r#"abilities: ["Spikes"]"#;
const YES: &str = "decide(true)";
const NO: &str = "decide(false)";

#[test]
fn carries_last_over_from_a_wound_to_itself() {
    let pact = able(r#"target: Enemy, does: [OnSelf([Damage(10)]), Damage("last * 5")]"#);
    let scene = Scene::new(&format!(r#"weapons: [(name: "Mace", damage: 5)], {pact}"#));
    assert_eq!(scene.choice(), "use It Ogre");
}

#[test]
fn keeps_away_from_thorns_unless_the_blow_would_end_them() {
    assert_eq!(Scene::with("", THORNS, "").choice(), "attack Ogre Sword");
    assert_eq!(Scene::with("", THORNS, "").wound(IMP, 17).choice(), ATTACK);
    assert_eq!(Scene::with("", THORNS, "").wound(OGRE, 40).choice(), ATTACK);
}

#[test]
fn casts_at_thorns_that_answer_only_weapons() {
    let thorns = "triggers: [(on: Hurt, only_if: By(Weapon), target: Enemy, does: [Damage(3)])]";
    let bolt = able("target: Enemy, does: [Damage(3)]");
    assert_eq!(Scene::with(&bolt, "", "").wound(OGRE, 40).choice(), ATTACK);
    assert_eq!(Scene::with(&bolt, thorns, "").wound(OGRE, 40).choice(), "use It Imp");
}

#[test]
fn does_not_spare_someone_for_rising_again() {
    let imp = able("on: Falls, uses: 1, target: Self, does: [Heal(18)]");
    assert_eq!(Scene::with("", &imp, "").wound(IMP, 17).choice(), ATTACK);
}

#[test]
fn counts_a_passive_only_while_it_holds() {
    let me = r#"abilities: ["Blast", (name: "Rage", kind: Racial, while: Below(Self, 50), bonus: (damage: 9))]"#;
    assert_eq!(Scene::new(me).choice(), "use Blast Imp");
    assert_eq!(Scene::new(me).wound(ME, 10).choice(), ATTACK);
}

#[test]
fn counts_a_friends_aura_while_that_friend_stands() {
    let bolt = || able_to("target: Enemy, does: [Damage(6)]").place("Banner", FRIEND);
    assert_eq!(bolt().choice(), ATTACK);
    assert_eq!(bolt().wound(FRIEND, 20).choice(), "use It Imp");
}

#[test]
fn counts_the_odds_that_an_aura_gives() {
    let bolt = able("target: Enemy, does: [Damage(3)]");
    let gloom = able("aura: AllEnemies, bonus: (attack: -8)");
    assert_eq!(Scene::with(&bolt, "", "").choice(), ATTACK);
    assert_eq!(Scene::with(&bolt, &gloom, "").choice(), "use It Imp");
}

#[test]
fn places_an_effect_for_its_aura_its_trigger_or_what_it_lends() {
    for effect in ["Banner", "Flames"] {
        let scene =
            able_to(&format!(r#"target: Self, check: false, does: [Apply("{effect}", 3)]"#));
        assert_eq!(scene.choice(), "use It", "{effect}");
    }
    let mark =
        able_to(r#"target: Enemy, check: false, unavoidable: true, does: [Apply("Marked", 3)]"#);
    assert_eq!(mark.choice(), "use It Ogre");
}

#[test]
fn minds_its_friends_in_a_group() {
    let blast = |group| able_to(&format!("target: {group}, unavoidable: true, does: [Damage(6)]"));
    assert_eq!(blast("Others(Everyone)").choice(), "use It");
    assert_eq!(blast("Others(Everyone)").wound(OGRE, 40).choice(), ATTACK);
    assert_eq!(blast("Those(AllEnemies, Below(Target, 50))").choice(), ATTACK);
    assert_eq!(blast("Those(AllEnemies, Below(Target, 50))").wound(OGRE, 20).choice(), "use It");
}

#[test]
fn weighs_a_pick_and_a_table_by_all_that_they_may_give() {
    let random = |group| able_to(&format!("target: Random({group}), does: [Damage(9)]"));
    assert_eq!(random("AllEnemies").choice(), "use It");
    assert_eq!(random("Everyone").choice(), ATTACK);
    let table = |rows| {
        able_to(&format!(r#"target: Enemy, does: [Roll("1d6", {{"{rows}": [Damage(9)]}})]"#))
    };
    assert_eq!(table("1").choice(), ATTACK);
    assert_eq!(table("1-4").choice(), "use It Imp");
}

#[test]
fn counts_what_a_dodge_still_lets_through_and_what_a_failure_costs() {
    let breath = |more| able_to(&format!("target: Enemy, does: [Damage(4)], {more}"));
    assert_eq!(breath("").choice(), ATTACK);
    assert_eq!(breath("on_stopped: [Damage(2)]").choice(), "use It Imp");
    assert_eq!(breath("defences: [Block]").choice(), "use It Imp");
    assert_eq!(breath("defences: [Block], on_fail: [Damage(4)]").choice(), ATTACK);
    assert_eq!(breath("check: 2").choice(), "use It Imp");
}

#[test]
fn counts_each_target_of_a_chain_for_less() {
    let chain =
        |damage| able_to(&format!(r#"target: Enemy, up_to: 2, does: [Damage("{damage}")]"#));
    assert_eq!(chain("3").choice(), "use It Imp Ogre");
    assert_eq!(chain("3 / nth").choice(), ATTACK);
}

#[test]
fn uses_a_technique_that_gains_more_than_it_loses() {
    let blow = |bonus| {
        Scene::new(&format!(
            r#"abilities: [(name: "It", kind: Technique, target: Enemy, bonus: ({bonus}), does: [Strike])]"#
        ))
    };
    assert_eq!(blow("attack: -2, damage: 5").choice(), "use It Imp");
    assert_eq!(blow("attack: -6, damage: 1").choice(), ATTACK);
}

#[test]
fn winds_up_what_is_worth_the_wait_and_then_waits() {
    let slow = |damage| able_to(&format!("target: Enemy, windup: 1, does: [Damage({damage})]"));
    assert_eq!(slow(7).choice(), ATTACK);
    assert_eq!(slow(12).choice(), "use It Imp");
    assert_eq!(slow(12).follow_advice().skip_to_round(2).choice(), "pass");
}

#[test]
fn counts_what_is_put_off_for_less() {
    let late = |damage| able_to(&format!("target: Enemy, does: [After(1, [Damage({damage})])]"));
    assert_eq!(late(6).choice(), ATTACK);
    assert_eq!(late(9).choice(), "use It Imp");
}

#[test]
fn raises_the_fallen_by_what_can_raise_them() {
    let rules = "rules: (healing_raises: false)";
    let fallen = |me: &str| Scene::with(me, "", rules).wound(FRIEND, 20).choice();
    assert_eq!(fallen(r#"abilities: ["Mend"]"#), ATTACK);
    assert_eq!(fallen(&able("target: Ally, does: [Raise(8)]")), "use It Friend");
    assert_eq!(fallen(&able("target: Fallen(AllAllies), does: [Raise(8)]")), "use It");
}

#[test]
fn values_outcomes_of_which_it_knows_nothing() {
    assert_eq!(able_to("target: Enemy, does: [Kill]").choice(), "use It Ogre");
    assert_eq!(able_to("target: Enemy, does: [SetHp(20)]").choice(), "use It Ogre");
    assert_eq!(able_to("target: Enemy, does: [Leave]").choice(), "use It Ogre");
    let shift = || {
        able_to(
            r#"target: Self, check: false, does: [Move(Harmful, Most(AllEnemies, "target.hp"))]"#,
        )
    };
    assert_eq!(shift().choice(), ATTACK);
    assert_eq!(shift().place("Poison", ME).choice(), "use It");
}

#[test]
fn raises_a_number_that_its_weapon_reads() {
    let focus = able(r#"target: Self, check: false, does: [Add("Focus", 5)]"#);
    let armed = |damage| {
        Scene::new(&format!(
            r#"stats: {{"Focus": 0}}, weapons: [(name: "Sword", damage: "{damage}")], {focus}"#
        ))
    };
    assert_eq!(armed("1d8").choice(), ATTACK);
    assert_eq!(armed("1d8 + Focus").choice(), "use It");
}

#[test]
fn takes_a_weapon_that_reaches_someone_whom_the_other_does_not() {
    let me = r#"weapons: [(name: "Axe", damage: 9, two_handed: true), (name: "Bow", damage: 4, tags: ["ranged"])]"#;
    let flying = able(r#"while: Not(By("ranged")), untargetable: true"#);
    assert_eq!(Scene::with(me, &flying, "").choice(), "attack Imp Bow");
}

#[test]
fn parries_a_blow_that_a_dodge_would_do_less_against() {
    let parry = |armor| {
        able_to(&format!(
            "target: Self, out_of_turn: true, check: false, bonus: (armor: {armor}), does: [Say(\"Clang\")]"
        ))
    };
    assert_eq!(parry(1).hit_by(OGRE).choice(), "dodge");
    assert_eq!(parry(9).hit_by(OGRE).choice(), "use It");
}

#[test]
fn rerolls_a_failure_and_never_a_success() {
    let luck =
        || able_to("on: Rolling, may: true, uses: 3, target: Self, does: [Reroll]").follow_advice();
    assert_eq!(luck().check(Verdict::Failure).choice(), YES);
    assert_eq!(luck().check(Verdict::Success).choice(), NO);
}

#[test]
fn makes_an_enemy_roll_a_success_again_and_never_a_failure() {
    let jinx = |verdict| {
        able_to("on: Rolling, whose: AllEnemies, may: true, uses: 1, target: Self, does: [Reroll]")
            .then(Ruling::Attack { attacker: OGRE, target: ME, weapon: None })
            .check(verdict)
    };
    assert_eq!(jinx(Verdict::Success).choice(), YES);
    assert_eq!(jinx(Verdict::Failure).choice(), NO);
}

#[test]
fn keeps_an_offer_with_one_use_for_a_heavy_blow() {
    let me = r#"weapons: [(name: "Axe", damage: 20)],
        triggers: [(on: Attacked, may: true, uses: 1, does: [Cancel])]"#;
    assert_eq!(Scene::new(me).hit_by(IMP).choice(), NO);
    assert_eq!(Scene::new(me).hit_by(OGRE).choice(), YES);
}

#[test]
fn leaves_alone_what_would_never_end() {
    let endless =
        able_to("target: Enemy, does: [Damage(9), Times(1000, [Times(1000, [Heal(0)])])]");
    assert_eq!(endless.choice(), ATTACK);
}

#[test]
fn uses_a_choice_for_its_best_option_and_then_takes_that() {
    let scene = able_to(
        r#"target: Enemy, check: false, unavoidable: true,
           does: [Choose({"Tickle": [Damage(1)], "Burn": [Damage(3)], "Soothe": [Heal(9)]})]"#,
    );
    assert_eq!(scene.choice(), "use It Imp");
    assert_eq!(scene.follow_advice().choice(), "roll(shown(2))");
}

#[test]
fn chooses_whoever_loses_the_most() {
    let scene = able_to(
        r#"target: Self, check: false, does: [To(Chosen(Everyone), [Damage("target.hp / 8")])]"#,
    );
    assert_eq!(scene.follow_advice().choice(), "roll(shown(3))");
}

#[test]
fn spends_an_action_to_gain_two_but_not_again_and_again() {
    let surge = able_to("target: Self, check: false, does: [Actions(2)]");
    assert_eq!(surge.choice(), "use It");
    assert_eq!(surge.follow_advice().choice(), ATTACK);
}

#[test]
fn values_an_effect_by_the_number_that_it_is_placed_with() {
    let echo =
        |value| able_to(&format!(r#"target: Enemy, does: [Remember({value}), Apply("Echo", 3)]"#));
    assert_eq!(echo(1).choice(), ATTACK);
    assert_eq!(echo(4).choice(), "use It Imp");
}

#[test]
fn auto_makes_a_choice_on_its_merits() {
    let fields = r#"creatures: [(name: "Ann", hp: 9, abilities: [(name: "Bolt", kind: Magic, check: false,
            unavoidable: true, target: Enemy, does: [Choose({"A": [Damage(1)], "B": [Damage(2)],
            "C": [Damage(7)], "D": [Damage(3)]})])]), (name: "Ogre", hp: 40)],
        sides: [(name: "A", members: ["Ann"]), (name: "B", unaware: true, members: ["Ogre"])]"#;
    crate::testing::encounter(fields).play("use bolt ogre; auto; ? hp Ogre 33");
}
