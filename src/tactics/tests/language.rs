//! Formulas, conditions, triggers, guards, goals and the rest of the ability language.

use super::*;

/// Someone else uses its first ability on me, by a ruling.
fn used_on_me(scene: Scene, user: FighterId) -> Scene {
    let usable = scene.0.creature(user).abilities[0];
    scene.then(Ruling::Use { user, usable, targets: targets(&[ME]) })
}

#[test]
fn works_out_formulas_for_the_user_and_for_each_target() {
    let bolt = able(r#"target: Enemy, does: [Damage("1d4 + Wisdom")]"#);
    let wise = |wisdom| Scene::new(&format!(r#"stats: {{"Wisdom": {wisdom}}}, {bolt}"#));
    assert_eq!(wise(0).choice(), ATTACK);
    assert_eq!(wise(5).choice(), "use It Imp");
    assert_eq!(
        able_to(r#"target: Enemy, does: [Damage("target.hp / 4")]"#).choice(),
        "use It Ogre"
    );
}

#[test]
fn aims_at_whoever_meets_a_condition_or_a_requirement() {
    let smite =
        able(r#"target: Enemy, does: [If(Is(Target, "undead"), [Damage(9)], [Damage(1)])]"#);
    assert_eq!(Scene::new(&smite).choice(), ATTACK);
    assert_eq!(Scene::with(&smite, r#"tags: ["undead"]"#, "").choice(), "use It Imp");

    let finish = || able_to("target: Enemy, only_if: Below(Target, 50), does: [Damage(9)]");
    assert_eq!(finish().choice(), ATTACK);
    assert_eq!(finish().wound(OGRE, 20).choice(), "use It Ogre");
}

#[test]
fn weighs_a_chance_and_a_check_and_takes_a_question_as_yes() {
    let risky =
        |condition| able_to(&format!("target: Enemy, does: [If({condition}, [Damage(7)])]"));
    assert_eq!(risky("Chance(30)").choice(), ATTACK);
    assert_eq!(risky("Chance(90)").choice(), "use It Imp");
    assert_eq!(risky("Fails(Target)").choice(), ATTACK);
    let asked = risky(r#"Ask("Near?")"#);
    assert_eq!(asked.choice(), "use It Imp");
    let asked = asked.follow_advice().check(Verdict::Success).then(Input::Pass);
    assert_eq!(asked.choice(), "decide(true)");
}

#[test]
fn counts_each_strike_as_an_attack() {
    assert_eq!(able_to("target: Enemy, does: [Strike, Strike]").choice(), "use It Imp");
    assert_eq!(able_to("target: Enemy, uses: 1, does: [Strike]").choice(), ATTACK);
}

#[test]
fn pays_with_hit_points_only_while_it_has_plenty() {
    let blood = || able_to("target: Enemy, hp_cost: 3, does: [Damage(12)]");
    assert_eq!(blood().choice(), "use It Imp");
    assert_eq!(blood().wound(ME, 15).choice(), ATTACK);
    assert_eq!(able_to("target: Enemy, does: [Damage(8), OnSelf([Damage(9)])]").choice(), ATTACK);
}

#[test]
fn cleanses_a_friend_and_dispels_an_enemy() {
    let cleanse = || able_to("target: Ally, does: [Cleanse]");
    assert_eq!(cleanse().place("Might", FRIEND).choice(), ATTACK);
    assert_eq!(cleanse().place("Poison", FRIEND).choice(), "use It Friend");
    let dispel = || able_to("target: Enemy, unavoidable: true, does: [Dispel]");
    assert_eq!(dispel().place("Poison", OGRE).choice(), ATTACK);
    assert_eq!(dispel().place("Haste", OGRE).choice(), "use It Ogre");
}

#[test]
fn gathers_what_an_ability_costs_and_takes_it_from_an_enemy() {
    let focus = r#"abilities: ["Dear blast",
        (name: "It", kind: Magic, target: Self, check: false, does: [Give("Mana", 4)])]"#;
    assert_eq!(Scene::new(focus).choice(), "use It");
    assert_eq!(Scene::new(focus).follow_advice().skip_to_round(2).choice(), "use Dear blast Imp");

    let burn = able(r#"target: Enemy, check: false, unavoidable: true, does: [Take("Mana", 4)]"#);
    let caster = r#"items: {"Mana": 4}, abilities: ["Dear blast"]"#;
    assert_eq!(Scene::with(&burn, caster, "").choice(), "use It Imp");
    assert_eq!(Scene::with(&burn, r#"items: {"Mana": 4}"#, "").choice(), ATTACK);
}

#[test]
fn takes_on_an_effect_for_what_it_grants() {
    for effect in ["Bear form", "Haste", "Dragon form", "Keen", "Thorny"] {
        let scene =
            able_to(&format!(r#"target: Self, check: false, does: [Apply("{effect}", 3)]"#));
        assert_eq!(scene.choice(), "use It", "{effect}");
    }
    let toad = able_to(r#"target: Self, check: false, does: [Apply("Toad form", 3)]"#);
    assert_eq!(toad.choice(), ATTACK);
    assert_eq!(Scene::new("").place("Bear form", ME).choice(), "attack Imp Paw");
    assert_eq!(Scene::new("").place("Dragon form", ME).choice(), "use Blast Imp");
}

#[test]
fn counts_what_an_effect_does_when_it_ends_and_does_not_put_that_off() {
    let scene = || able_to(r#"target: Enemy, does: [Apply("Meteor", 3)]"#);
    assert_eq!(scene().choice(), "use It Ogre");
    assert_eq!(scene().place("Meteor", OGRE).place("Meteor", IMP).choice(), ATTACK);
}

#[test]
fn adds_stacks_up_to_the_most() {
    let scene = |stacks| {
        let scene = able_to(r#"target: Enemy, does: [Apply("Gash", 3)]"#);
        (0..stacks).fold(scene, |scene, _| scene.place("Gash", OGRE))
    };
    assert_eq!(scene(1).choice(), "use It Ogre");
    assert_eq!(scene(2).choice(), "use It Imp");
}

#[test]
fn uses_an_extra_action() {
    let scene = Scene::new("extra_actions: 1").follow_advice().check(Verdict::Failure);
    assert_eq!(scene.0.prompt(), Prompt::Turn(ME));
    assert_eq!(scene.choice(), ATTACK);
}

#[test]
fn leaves_the_untargetable_and_hazards_alone() {
    assert_eq!(Scene::with("", "untargetable: true", "").choice(), "attack Ogre Sword");
    assert_eq!(Scene::with("", "hazard: true", "").choice(), "attack Ogre Sword");
    let alone = Scene::with("", "untargetable: true", "").wound(OGRE, 40);
    assert_eq!(alone.choice(), "interact");
}

#[test]
fn does_not_judge_an_ability_by_someone_out_of_reach() {
    let imp = r#"untargetable: true, resists: {"fire": 80}"#;
    assert_eq!(Scene::with(r#"abilities: ["Fire"]"#, imp, "").choice(), "use Fire Ogre");
}

#[test]
fn obeys_a_taunt_and_a_charm() {
    let placing =
        |effect| able(&format!(r#"target: Enemy, check: false, does: [Apply("{effect}", 3)]"#));
    let taunted = used_on_me(Scene::with("", &placing("Taunt"), "").wound(OGRE, 39), IMP);
    assert_eq!(taunted.choice(), ATTACK);
    let charmed = used_on_me(Scene::with("", &placing("Charm"), ""), IMP);
    assert_eq!(charmed.choice(), "attack Friend Sword");
}

#[test]
fn charms_and_spares_the_charmed_until_nobody_else_is_left() {
    let charm = || {
        able_to(
            r#"target: Enemy, check: false, unavoidable: true, uses: 1, does: [Apply("Charm")]"#,
        )
    };
    assert_eq!(charm().choice(), "use It Ogre");
    let charmed = || charm().follow_advice().wound(OGRE, 35).skip_to_round(2);
    assert_eq!(charmed().choice(), ATTACK);
    assert_eq!(charmed().wound(IMP, 18).choice(), "attack Ogre Sword");
}

#[test]
fn taunts_only_for_the_sake_of_someone_frailer() {
    let taunt =
        || able_to(r#"target: Enemy, check: false, unavoidable: true, does: [Apply("Taunt", 2)]"#);
    assert_eq!(taunt().choice(), ATTACK);
    assert_eq!(taunt().wound(FRIEND, 15).choice(), "use It Ogre");
}

#[test]
fn steps_in_for_a_friend_who_is_nearer_to_falling() {
    let guard =
        || able_to("out_of_turn: true, guards: true, check: false, target: Self, does: [Redirect]");
    assert_eq!(guard().hit(OGRE, FRIEND).choice(), "dodge");
    assert_eq!(guard().wound(FRIEND, 15).hit(OGRE, FRIEND).choice(), "as Me use It");
    assert_eq!(guard().wound(FRIEND, 15).wound(ME, 18).hit(OGRE, FRIEND).choice(), "dodge");
}

#[test]
fn a_guard_that_only_strikes_back_leaves_the_victim_its_defence() {
    let scene =
        able_to("out_of_turn: true, guards: true, check: false, target: Enemy, does: [Damage(2)]");
    let scene = scene.hit(OGRE, FRIEND);
    assert_eq!(scene.choice(), "as Me use It Imp");
    assert_eq!(scene.follow_advice().choice(), "dodge");
}

#[test]
fn auto_uses_a_guard() {
    let fields = r#"creatures: [(name: "Tank", hp: 40, abilities: [(name: "Cover", kind: Racial,
            out_of_turn: true, guards: true, check: false, target: Self, does: [Redirect])]),
        (name: "Page", hp: 3), (name: "Thug", hp: 9, weapons: [(name: "Cosh", damage: 4)])],
        sides: [(name: "A", members: ["Thug"]), (name: "B", unaware: true, members: ["Tank", "Page"])]"#;
    crate::testing::encounter(fields).play("attack page; +; auto; ? hp Page 3; ? hp Tank 36");
}

#[test]
fn counts_on_a_guards_own_dodge_when_it_meets_the_hit() {
    let fight = |does: &str| {
        crate::testing::encounter(&format!(
            r#"creatures: [(name: "Dancer", hp: 9, bonus: (dodge: 20), abilities: [(name: "Cover",
                    kind: Racial, out_of_turn: true, guards: true, check: false, target: Self,
                    does: [{does}])]),
                (name: "Page", hp: 12), (name: "Thug", hp: 9, weapons: [(name: "Cosh", damage: 4)])],
            sides: [(name: "A", members: ["Thug"]),
                (name: "B", unaware: true, members: ["Dancer", "Page"])]"#
        ))
        .play("attack page; +")
    };
    let guards = |does| matches!(choose(fight(does).fight()), Some(Input::Ruling(_)));
    assert_eq!((guards("Intercept"), guards("Redirect")), (true, false));
}

#[test]
fn chooses_nothing_that_the_rules_would_refuse() {
    let nova = r#"target: AllEnemies, does: [Damage(15)]"#;
    assert_eq!(able_to(nova).choice(), "use It");
    let banned = format!("parts: [(while: By(Area), forbids: [Ability])], {}", able(nova));
    assert_eq!(Scene::new(&banned).choice(), ATTACK);
    assert_eq!(
        able_to("target: Enemy, does: [Release], then: [Heal(15)]").wound(ME, 15).choice(),
        ATTACK
    );
}

#[test]
fn counters_with_a_weapon_that_is_not_banned() {
    let me = r#"parts: [(while: By("Axe"), forbids: [Attack])],
        weapons: [(name: "Axe", damage: 12), (name: "Knife", damage: 9)]"#;
    assert_eq!(Scene::new(me).dodged(OGRE).choice(), "counter Knife");
}

#[test]
fn turns_a_hit_on_the_attacker() {
    let mirror =
        able_to("out_of_turn: true, check: false, uses: 1, target: Enemy, does: [Redirect]");
    assert_eq!(mirror.hit_by(OGRE).choice(), "use It Ogre");
}

#[test]
fn goes_for_whoever_has_to_be_defeated() {
    let scene = |me| Scene::with_goals(me, r#"Defeat("Ogre")"#, "");
    assert_eq!(scene("").choice(), "attack Ogre Sword");
    assert_eq!(scene(r#"abilities: ["Blast"]"#).choice(), "use Blast Ogre");
}

#[test]
fn looks_after_whoever_must_not_fall() {
    let hurt = |theirs| {
        Scene::with_goals(r#"abilities: ["Mend"]"#, "", theirs).wound(ME, 12).wound(FRIEND, 12)
    };
    assert_eq!(hurt("").choice(), "use Mend Me");
    assert_eq!(hurt(r#"Defeat("Friend")"#).choice(), "use Mend Friend");
}

#[test]
fn heals_more_when_it_only_has_to_last_and_less_when_time_is_short() {
    let choice = |me, ours, theirs| Scene::with_goals(me, ours, theirs).wound(FRIEND, 15).choice();
    let both = r#"abilities: ["Mend", "Blast"]"#;
    assert_eq!(choice(both, "", ""), "use Blast Imp");
    assert_eq!(choice(both, "Survive(5)", ""), "use Mend Friend");
    let healer = r#"abilities: ["Mend"]"#;
    assert_eq!(choice(healer, "", "Survive(9)"), "use Mend Friend");
    assert_eq!(choice(healer, "", "Survive(2)"), ATTACK);
}
