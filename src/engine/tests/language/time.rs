//! What ends early, comes later or takes a wind-up.

use crate::testing::encounter;

#[test]
fn sleep_it_ends_at_the_next_wound_not_at_the_one_that_brought_it() {
    encounter(
        r#"creatures: [(name: "Imp", hp: 20, abilities: [(name: "Sting", kind: Racial,
        target: Enemy, check: false, does: [Apply("Sleep"), Damage(1)])])],
        effects: [(name: "Sleep", forbids: [Counter], until: [Hurt], on_end: [Damage(9)])],
        sides: [(name: "A", members: ["Imp"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("use sting ogre; ? effects Ogre Sleep=-; damage 1 ogre; ? effects Ogre; ? hp Ogre 58");
}

#[test]
fn concentration_each_priests_blessing_is_their_own() {
    encounter(
        r#"creatures: [(name: "Priest", hp: 20, abilities: [(name: "Bless", kind: Domain,
        target: Ally, check: false, does: [Apply("Blessed", 5)])])],
        effects: [(name: "Blessed", apart: true, bonus: (damage: 1), until: [(on: Hurt,
        whose: Placer)])],
        sides: [(name: "A", members: [(creature: "Priest", count: 2, together: false),
        "Wolf"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "use bless wolf; use bless wolf; ? stacks Wolf Blessed 2; attack ogre; +; ? hp Ogre 55
        damage 1 priest2; ? stacks Wolf Blessed 1; damage 1 priest1; ? effects Wolf",
    );
}

#[test]
fn a_stun_that_counts_its_bearers_turns_costs_one_action_in_any_order() {
    encounter(
        r#"creatures: [(name: "Monk", hp: 20, abilities: [(name: "Palm", kind: Technique,
        target: Enemy, check: false, does: [Apply("Dazed", 1)])])],
        effects: [(name: "Dazed", counts: Bearer, forbids: [Action])],
        sides: [(name: "A", members: ["Monk"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "delay; interact; use palm ogre; ? round 2; interact; ! attack monk -> Forbidden
        pass; pass; interact; ? prompt turn Ogre; attack monk",
    );
}

#[test]
fn doom_and_comet_later_and_after_a_wind_up_that_a_wound_breaks() {
    encounter(
        r#"creatures: [(name: "Seer", hp: 30, forbids: [Dodge], abilities: ["Doom", "Comet"])],
        abilities: [(name: "Doom", kind: Magic, target: Enemy, check: false,
        does: [After(2, [Damage(9)])]),
        (name: "Comet", kind: Magic, target: Enemy, check: false, windup: 1, until: [Hurt],
        does: [Damage(20)])],
        sides: [(name: "A", members: ["Seer"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "use doom ogre; interact; ? hp Ogre 60; interact; interact; ? round 3; ? hp Ogre 51
        use comet ogre; ? hp Ogre 51; interact; ? prompt turn Seer; ! attack ogre -> Windup
        pass; pass; ? hp Ogre 31; ? prompt turn Ogre
        interact; use comet ogre; attack seer; +; ? prompt turn Seer; interact; ? hp Ogre 31",
    );
}

#[test]
fn an_effect_ends_on_the_third_hit_and_its_uses_are_fresh_when_it_is_placed_again() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [])],
        effects: [(name: "Edge", bonus: (damage: 1), until: [(on: Hits, times: 2)])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "effect Edge adept; as adept attack ogre; +; effect Edge adept; as adept attack ogre
        +; ? effects Adept Edge=-
        as adept attack ogre; +; ? effects Adept; ? hp Ogre 48",
    );
}

#[test]
fn what_lasts_until_an_attack_on_its_bearer_counts_against_that_attack() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [])],
        effects: [(name: "Brace", bonus: (armor: 7), until: [Attacked])],
        sides: [(name: "A", members: ["Ogre"]), (name: "B",
        unaware: true, members: ["Adept"])],"#,
    )
    .play("effect Brace adept; attack adept; +; ? hp Adept 27; ? effects Adept");
}

#[test]
fn a_delayed_blast_is_rolled_once_for_all_and_comes_although_its_user_is_down() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Meteor", kind: Magic, target: AllEnemies,
        check: false, unavoidable: true, does: [After(1, [Damage("2d6")])])])],
        sides: [(name: "A", members: ["Adept", "Wolf"]), (name: "B",
        unaware: true, members: [(creature: "Ogre", count: 2)])],"#,
    )
    .play(
        "use meteor; damage 30 adept; interact; interact; interact
        ? prompt roll Adept damage; 7; ? hp Ogre1 53; ? hp Ogre2 53",
    );
}

#[test]
fn uses_come_back_with_the_round_or_only_at_a_rest() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Jab", kind: Magic, target: Enemy,
        check: false, uses: 1, per: Round, does: [Damage(1)]), (name: "Boon", kind: Magic,
        target: Self, check: false, uses: 1, per: Rest, does: [Heal(1)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "as adept use boon; use jab ogre; ! as adept use jab ogre -> NoUsesLeft; interact
        ! use boon -> NoUsesLeft; use jab ogre
        rest adept; as adept use boon",
    );
}

#[test]
fn what_was_delayed_can_come_as_a_hit() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
            (name: "Meteor", kind: Magic, target: Self, check: false,
             does: [After(1, [To(AllEnemies, [Hit([Damage("2d6")])])])])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Wolf", "Hawk", "Ogre"])],"#,
    )
    .play(
        "use meteor; interact; interact; interact; ? prompt react Wolf; dodge; +; pass; 4
        ? hp Wolf 9; ? hp Hawk 2; ? hp Ogre 56; ? prompt turn Adept",
    );
}

#[test]
fn an_action_can_be_the_price_of_ending_an_effect_and_one_already_taken_is_owed() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], effects: {"Bog": None}, abilities: [
            (name: "Surge", kind: Magic, target: Self, check: false, does: [LoseAction])])],
        effects: [(name: "Bog", triggers: [
            (on: Turn, only_if: Ask("Out?"), does: [LoseAction, Cure("Bog")])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "yes; ! use surge -> Forbidden; skip; interact
        use surge; interact; ! interact -> Forbidden; skip; interact
        interact; ? prompt turn Ogre",
    );
}

#[test]
fn the_end_of_the_fight_comes_once_however_it_ends() {
    for end in ["damage 99 ogre", "leave ogre", "end A"] {
        encounter(
            r#"creatures: [(name: "Adept", hp: 30, effects: {"Zeal": None},
                triggers: [(on: FightEnd, does: [Damage("1d6")])])],
            effects: [(name: "Zeal", until: [FightEnd], triggers: [(on: Healed, does: [Damage(9)])])],
            sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
        )
        .play(&format!(
            "{end}; ? prompt roll Adept damage; 5; ? hp Adept 25; ? prompt over
            heal 1 adept; ? hp Adept 26; join wolf; damage 99 wolf; ? hp Adept 26"
        ));
    }
}

#[test]
fn a_barrier_knows_who_broke_it_and_a_potion_is_an_item_too() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], effects: {"Crust": None},
            items: {"Brew": 2, "Poultice": 1}, triggers: [
                (on: Healing, only_if: By(Potion), does: [Cancel]),
                (on: Using, only_if: By(Item), does: [Lose(1)])])],
        items: [(name: "Brew", kind: Potion, does: [Heal(5)]),
            (name: "Poultice", target: Self, does: [Heal(2)])],
        effects: [(name: "Crust", absorb: 1, on_break: [To(Other, [Damage(4)])])],
        sides: [(name: "A", unaware: true, members: ["Adept"]), (name: "B", members: ["Ogre"])],"#,
    )
    .play(
        "attack adept; +; ? hp Ogre 56; set adept hp 10
        drink brew; ? hp Adept 9; use poultice; ? hp Adept 10",
    );
}

fn adept_with(fields: &str) -> crate::testing::Setup {
    encounter(&format!(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], {fields})],
        effects: [(name: "Rot", each_turn: [Damage(1)]),
            (name: "Thrown", while: By("Spear"), forbids: [Attack])],
        sides: [(name: "A", members: ["Adept", "Wolf"]), (name: "B", members: ["Ogre"])],"#
    ))
}

#[test]
fn an_extra_turn_comes_last_and_runs_no_effect_and_no_helper_again() {
    adept_with(
        r#"effects: {"Rot": 2}, helpers: [(creature: "Hawk")],
        triggers: [(on: [Turn, Acts], does: [ExtraTurn])],
        weapons: [(name: "Staff", damage: 1)]"#,
    )
    .play(
        "20; 10; 2; ? hp Adept 29; skip; ? prompt turn Hawk; skip; skip; skip
        ? prompt turn Adept; ? round 1; ? hp Adept 29; attack ogre; -
        ? prompt turn Adept; ? round 2; ? hp Adept 28",
    );
}

#[test]
fn initiative_is_rerolled_by_one_at_the_start_and_by_all_next_round() {
    adept_with(
        r#"abilities: [(name: "Grit", kind: Racial, on: [Rolling, Start], may: true, uses: 1,
            does: [Reroll]),
            (name: "Storm", kind: Magic, target: Self, check: false, does: [NewInitiative])]"#,
    )
    .play(
        "1; 10; 5; ? prompt ask Adept; yes; ? prompt roll Adept initiative; 20
        ? prompt turn Adept; use storm; skip; skip; ? prompt roll Adept initiative",
    );
}

#[test]
fn one_who_joins_rolls_initiative_and_enters_with_the_next_round() {
    adept_with(
        r#"abilities: [(name: "Split", kind: Magic, target: Self, check: false,
            does: [SetHp("hp / 2"), Join("Knight", "hp")])]"#,
    )
    .play(
        "15; 10; 2; use split; ? prompt roll Knight initiative; 20; ? hp Knight 15
        ? prompt turn Wolf; skip; skip; ? prompt turn Knight",
    );
}

#[test]
fn one_who_rises_in_its_own_preparation_has_the_turn() {
    adept_with("triggers: [(on: Turn, when_down: true, does: [Raise(7)])]")
        .play("10; 20; 2; damage 99 adept; skip; ? hp Adept 7; ? prompt turn Adept");
}

#[test]
fn a_weapon_works_while_held_and_can_be_banned_alone() {
    adept_with(
        r#"weapons: [(name: "Spear", damage: 1, two_handed: true), (name: "Knife", damage: 2,
            passive: [(bonus: (damage: 5))])]"#,
    )
    .play(
        "20; 10; 2; effect Thrown 1 adept; ! attack ogre spear -> Forbidden
        cure Thrown adept; attack ogre spear; +; ? hp Ogre 54",
    );
}

#[test]
fn a_caught_ability_is_released_once_whatever_was_used_since() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
                (name: "Shell", kind: Magic, target: Enemy, check: false, does: [Release], passive: [
                    (triggers: [(on: Using, whose: AllEnemies, uses: 1, target: Subject,
                        does: [Cancel, Catch])])])]),
            (name: "Hag", hp: 40, forbids: [Dodge], abilities: [
                (name: "Bolt", kind: Magic, target: Enemy, check: false, does: [Damage(9)]),
                (name: "Jab", kind: Magic, target: Enemy, check: false, does: [Damage(1)])])],
        sides: [(name: "A", unaware: true, members: ["Adept"]), (name: "B", members: ["Hag"])],"#,
    )
    .play(
        "use bolt adept; ? hp Adept 30; skip; use jab adept; ? hp Adept 29
        use shell hag; ? hp Hag 31; skip; ! use shell hag -> NothingCaught",
    );
}

#[test]
fn the_fallen_rise_with_the_round_and_a_kill_gives_an_action() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
            (name: "Ember", kind: Racial, on: RoundStart, when_down: true, target: Self,
             does: [Raise(7)]),
            (name: "Rush", kind: Racial, on: Kills, target: Self, does: [Actions(1)])])],
        sides: [(name: "A", members: ["Adept", "Wolf"]),
            (name: "B", unaware: true, members: ["Hawk", "Ogre"])],"#,
    )
    .play(
        "attack hawk; +; pass; 9; ? prompt turn Adept; interact; damage 30 adept; interact
        ? hp Adept 0; interact; ? round 2; ? hp Adept 7",
    );
}

#[test]
fn what_is_delayed_keeps_each_targets_number_and_gets_past_the_users_armour() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, bonus: (armor: 4), abilities: [
            (name: "Doom", kind: Magic, target: AllEnemies, check: false, unavoidable: true,
             does: [Remember("target.hp / 3"), After(1, [Damage("value")])]),
            (name: "Toll", kind: Magic, target: Self, check: false,
             does: [OnSelf([After(1, [Damage(10)])])])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Wolf", "Ogre"])],"#,
    )
    .play(
        "as adept use toll; use doom; interact; interact; ? hp Wolf 6; ? hp Ogre 40; ? hp Adept 20",
    );
}

#[test]
fn two_cannot_give_each_other_extra_turns_for_ever() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30,
            triggers: [(on: Acts, target: Others(AllAllies), does: [ExtraTurn])])],
        sides: [(name: "A", members: [(creature: "Adept", count: 2, together: false)]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("attack ogre; -; attack ogre; -; skip; attack ogre; -; ? round 1; attack ogre; -; ? round 2");
}

#[test]
fn a_lost_action_is_one_whole_action_and_no_more() {
    adept_with(
        r#"weapons: [(name: "Axe", damage: 1, on_hit: [OnSelf([LoseAction])]),
            (name: "Knife", damage: 1)]"#,
    )
    .play(
        "20; 10; 2; attack ogre; +; attack ogre; +; ? hp Ogre 58; skip; skip
        ! interact -> Forbidden; skip; skip; skip; interact",
    );
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [(name: "Daze", kind: Magic,
            target: Enemy, check: false, unavoidable: true, does: [LoseAction])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: [(creature: "Wolf", count: 2)])],"#,
    )
    .play("skip; skip; as adept use daze wolf 1; interact; skip; ! interact -> Forbidden");
}

#[test]
fn a_reroll_of_initiative_is_not_offered_where_none_was_rolled() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [
            (name: "Grit", kind: Racial, on: [Rolling, Start], may: true, uses: 1, does: [Reroll])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("? prompt turn Adept; attack ogre; 2; ? prompt ask Adept");
}

#[test]
fn what_comes_with_a_reroll_of_initiative_happens_though_none_was_rolled() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30,
            triggers: [(on: Start, target: Self, does: [Reroll, Lose(4)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("? prompt turn Adept; ? hp Adept 26");
}

#[test]
fn one_who_joins_keeps_the_secrets_of_whoever_brought_it_and_needs_a_hit_point() {
    let split = |hp: u32| {
        encounter(&format!(
            r#"creatures: [(name: "Slime", hp: 8,
                triggers: [(on: Turn, uses: 1, does: [Join("Knight", "{hp} + round - 1")])])],
            sides: [(name: "A", players: true, members: ["Ogre"]),
                (name: "B", unaware: true, members: ["Wolf", (creature: "Slime", hidden: true)])],"#
        ))
    };
    let secrets = |session: crate::session::Session| {
        let joiner = session.fight().fighters().iter().find(|it| it.member.is_none());
        joiner.map(|joiner| (joiner.hidden, joiner.is_turncoat))
    };
    assert_eq!(secrets(split(4).play("skip; skip")), Some((true, false)));
    assert_eq!(secrets(split(4).play("show slime; side A slime; skip; skip")), Some((false, true)));
    assert_eq!(secrets(split(0).play("skip; skip")), None);
}

#[test]
fn what_ends_with_the_fight_is_not_carried_on_by_one_who_has_fled() {
    let session = encounter(
        r#"effects: [(name: "Zeal", until: [FightEnd]), (name: "Curse")],
        sides: [(name: "A", members: ["Knight", "Wolf"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("effect Zeal knight; effect Curse knight; flee knight; damage 99 ogre");
    assert_eq!(session.fight().carried(0.into()).effects.len(), 1);
}

#[test]
fn a_cancelled_potion_is_not_caught_nor_is_the_spell_before_it() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], abilities: [
                (name: "Shell", kind: Magic, target: Enemy, check: false, does: [Release], passive: [
                    (triggers: [(on: Using, whose: AllEnemies, may: true, target: Subject,
                        does: [Cancel, Catch])])])]),
            (name: "Hag", hp: 40, forbids: [Dodge], items: {"Brew": 1}, abilities: [
                (name: "Bolt", kind: Magic, target: Enemy, check: false, does: [Damage(9)])])],
        items: [(name: "Brew", kind: Potion, does: [Heal(1)])],
        sides: [(name: "A", unaware: true, members: ["Adept"]), (name: "B", members: ["Hag"])],"#,
    )
    .play("use bolt adept; no; skip; drink brew; yes; skip; ! use shell hag -> NothingCaught");
}
