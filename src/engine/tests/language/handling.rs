//! Effects, items, cooldowns and numbers as things to act on.

use crate::testing::encounter;

#[test]
fn cure_takes_stacks_of_a_named_effect_and_the_newest_of_several() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Thaw", kind: Magic, target: Self, check: false,
        does: [Cure("Chill", 2)]), (name: "Purge", kind: Magic, target: Self, check: false,
        does: [Cleanse(1)]), (name: "Antidote", kind: Magic, target: Self, check: false,
        does: [Cure(Tagged("toxin"))])])],
        effects: [(name: "Chill", stacks: 5, bonus: (attack: -1)), (name: "Bile",
        tags: ["toxin"])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "effect Chill adept; effect Chill adept; effect Chill adept; as adept use thaw
        ? stacks Adept Chill 1
        effect Bile adept; effect Stun adept; force as adept use purge
        ? effects Adept Chill=- Bile=-
        as adept use antidote; ? effects Adept Chill=-",
    );
}

#[test]
fn an_effect_is_lengthened_shortened_and_moved_with_what_is_left_of_it() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Linger", kind: Magic, target: Enemy, check: false,
        does: [Extend(Harmful, 2)]), (name: "Ease", kind: Magic, target: Enemy,
        check: false, does: [Shorten("Poison", 3)]), (name: "Siphon", kind: Magic,
        target: Enemy, check: false, does: [Move(Helpful, Self)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "effect Poison 2 ogre; effect Might 3 ogre; as adept use linger ogre
        ? effects Ogre Poison=4 Might=3
        as adept use ease ogre; ? effects Ogre Poison=1 Might=3; as adept use ease ogre
        as adept use siphon ogre; ? effects Ogre; ? effects Adept Might=3",
    );
}

#[test]
fn a_die_picks_which_potion_is_stolen() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Filch", kind: Magic, target: Enemy, check: false,
        does: [Steal(Potion)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Knight"])],"#,
    )
    .play(
        "as adept use filch knight; ? prompt roll Adept pick; ? dice 1d2; 2
        ? items Knight Tonic=0; ? items Adept Tonic=1
        as adept use filch knight; ? items Knight Salve=1; ? items Adept Salve=1",
    );
}

#[test]
fn an_ability_is_locked_and_made_ready() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Zap", kind: Magic, target: Enemy,
        check: false, uses: 1, does: [Damage(1)]), (name: "Again", kind: Magic,
        target: Self, check: false, does: [Ready("Zap")]), (name: "Seal", kind: Magic,
        target: Enemy, check: false, does: [Lock(Magic, 1)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Mage"])],"#,
    )
    .play(
        "as adept use zap mage; ! use zap mage -> NoUsesLeft; as adept use again
        as adept use zap mage; ? hp Mage 12
        use seal mage; pass; ! use fireball -> CoolingDown; interact; interact; use fireball",
    );
}

#[test]
fn a_kept_number_takes_hit_points_back_to_what_they_were() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Rewind", kind: Domain, target: Self, check: false,
        does: [SetHp("Then")], passive: [(triggers: [(on: TurnEnd, does: [Set("Then",
        "hp")])])])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "interact; ? stats Adept Then=30; attack adept; +; ? hp Adept 20; use rewind
        ? hp Adept 30",
    );
}

#[test]
fn a_stat_and_the_maximum_are_added_to_and_may_go_down() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], stats: {"Will": 1}, abilities: [(name: "Wither", kind: Magic,
        target: Enemy, check: false, does: [Add("Will", -2), MaxHp(-10)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B",
        unaware: true, members: ["Ogre"])],"#,
    )
    .play("use wither ogre; ? stats Ogre Will=-2; ? max_hp Ogre 50; ? hp Ogre 50");
}

#[test]
fn the_confused_attack_a_friend_and_the_frightened_flee() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, forbids: [Dodge], weapons: [(name: "Rod",
        damage: 3)], abilities: [(name: "Confuse", kind: Magic, target: Enemy, check: false,
        does: [Attacks(Without(AllEnemies, Target))]), (name: "Scare", kind: Magic,
        target: Enemy, check: false, does: [Leave])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Wolf",
        "Ogre"])],"#,
    )
    .play(
        "as adept use confuse wolf; ? prompt roll Wolf attack; +; ? hp Ogre 56
        as adept use scare wolf; ? status Wolf left",
    );
}

#[test]
fn a_change_of_initiative_moves_a_fighter_and_costs_nobody_a_turn() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 9, abilities: [(name: "Slow", kind: Magic, target: Enemy,
            check: false, unavoidable: true, does: [Initiative(-10)])])],
        sides: [(name: "A", members: ["Adept", "Wolf"]), (name: "B", members: ["Ogre"])],"#,
    )
    .play(
        "18; 9; 15; use slow ogre; ? order Adept Wolf Ogre; ? prompt turn Wolf
        interact; ? prompt turn Ogre; interact; ? round 2",
    );
}

#[test]
fn what_comes_first_is_paid_even_on_a_failure_and_is_remembered_for_the_use() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [(name: "Bleed", kind: Magic,
        target: Enemy, unavoidable: true, first: [Lose("?"), Remember("last")],
        does: [Damage("value * 2")])]), (name: "Post", hp: 30)],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Post"])],"#,
    )
    .play(
        "use bleed post; 4; ? hp Adept 26; +; ? hp Post 22
        skip; use bleed post; 3; -; ? hp Adept 23; ? hp Post 22",
    );
}

#[test]
fn charges_outlast_a_rest_and_refresh_gives_no_use_back() {
    encounter(
        r#"items: [(name: "Wand", target: Self, uses: 1, per: Never,
        does: [If(Spent("Wand"), [Lose(2)])])],
        creatures: [(name: "Adept", hp: 30, items: {"Wand": 1}, abilities: [
        (name: "Zap", kind: Magic, target: Self, check: false, uses: 2, cooldown: 5, does: [Lose(1)]),
        (name: "Anew", kind: Magic, target: Self, check: false, does: [Refresh(All)])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "as adept use wand; ? hp Adept 28; rest adept; ! as adept use wand -> NoUsesLeft
        as adept use zap; ! as adept use zap -> CoolingDown; as adept use anew; as adept use zap
        as adept use anew; ! as adept use zap -> NoUsesLeft",
    );
}

#[test]
fn ranks_are_reached_in_order_and_leave_out_whoever_is_out_of_reach() {
    encounter(
        r#"effects: [(name: "Gone", out_of_reach: true)],
        creatures: [(name: "Post", hp: 40), (name: "Adept", hp: 50, abilities: [
        (name: "Mend", kind: Magic, target: Ally, check: false, does: [Heal(1)]),
        (name: "Wave", kind: Magic, check: false, target: Least(AllAllies, "target.hp", 2),
         does: [Heal("24 / 2 ^ nth")])])],
        sides: [(name: "A", members: ["Adept", (creature: "Post", name: "Ash", hp: 9),
            (creature: "Post", name: "Elm", hp: 5), (creature: "Post", name: "Oak", hp: 1)]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "effect Gone oak; ! as adept use mend oak -> Untargetable; as adept use wave
        ? hp Elm 17; ? hp Ash 15; ? hp Oak 1",
    );
}

#[test]
fn a_trigger_that_answers_leaves_no_dodge() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [(name: "Bolt", kind: Magic,
        target: Enemy, check: false, does: [Damage(5)])]),
        (name: "Witch", hp: 30, abilities: [(name: "Hush", kind: Magic, on: Using,
        whose: AllEnemies, answers: true, check: true, does: [Cancel])])],
        sides: [(name: "A", members: ["Adept"]), (name: "B", unaware: true, members: ["Witch"])],"#,
    )
    .play("use bolt witch; -; ? hp Witch 25");
}

#[test]
fn a_barrier_moves_as_it_is_and_a_raised_maximum_ends_with_a_rest() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [
            (name: "Filch", kind: Magic, target: Enemy, check: false,
             does: [Move(Helpful, Self)]),
            (name: "Swell", kind: Magic, target: Self, check: false,
             does: [MaxHp(20)])])],
        effects: [(name: "Shell", absorb: 9)],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play(
        "effect Shell ogre; damage 8 ogre; as adept use filch ogre; damage 5 adept; ? hp Adept 26
        as adept use swell; ? max_hp Adept 50; rest adept; ? max_hp Adept 30",
    );
}

#[test]
fn a_copy_of_what_copies_comes_to_an_end() {
    encounter(
        r#"creatures: [(name: "Adept", hp: 30, abilities: [
            (name: "Loop", kind: Magic, target: Self, check: false, then: [Mimic],
             does: [Heal(1)])])],
        sides: [(name: "A", members: ["Adept"]),
            (name: "B", unaware: true, members: ["Ogre"])],"#,
    )
    .play("use loop; ? prompt turn Ogre");
}
