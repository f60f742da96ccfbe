//! Each slip in a formula is told at its place inside the string. `▸` marks the place.

use super::{assert_told, file_with};

#[track_caller]
fn in_damage(formula: &str, words: &str) {
    assert_told(&file_with(&format!("target: Enemy, does: [Damage({formula})]"), ""), words);
}

#[track_caller]
fn in_comparison(comparison: &str, words: &str) {
    assert_told(&file_with(&format!("target: Enemy, only_if: {comparison}"), ""), words);
}

#[test]
fn dice_as_other_games_write_them() {
    in_damage(r#""1d8+1d6 ▸fire""#, "a word cannot follow dice … `deals: … a second `Damage`");
    in_damage("«1к8 ▸огнём»", "a word cannot follow dice");
    in_damage(r#""4d6▸dl1""#, "kept or dropped … `advantage: [Attack]`");
    in_damage(r#""2d20▸kh1 + 3""#, "kept or dropped");
    in_damage(r#""1d6▸!""#, "never rolled again");
    in_damage(r#""2d6▸r1""#, "never rolled again");
    in_damage(r#""1d6 ▸x 2""#, "to multiply, write `*`");
    in_damage(r#""1к6▸х2""#, "to multiply, write `*`");
}

#[test]
fn dice_that_cannot_be_rolled() {
    in_damage(r#""▸0d6""#, "at least one die");
    in_damage(r#""1d▸0""#, "at least one side");
    in_damage(r#""1▸d""#, "unfinished");
    in_damage(r#""1▸d(Wisdom)""#, "sides are a plain number");
    in_damage(r#""d▸(Wisdom)""#, "sides are a plain number");
    in_damage(r#""▸Wisdom d6""#, "`(Level)d6`");
    in_damage(r#""(▸1d4)d6""#, "cannot be rolled itself");
    in_damage(r#""1d6 * 2 + ▸1d4""#, "add all the dice together … two outcomes");
    in_damage(r#""1d6 * ▸1d4""#, "add all the dice together");
    in_damage(r#""1d6 - ▸1d4""#, "cannot be subtracted");
}

#[test]
fn arithmetic_that_is_broken_off_or_unknown() {
    in_damage(r#"▸"""#, "there is nothing here");
    in_damage(r#""1d6 +▸""#, "unfinished");
    in_damage(r#""▸(1d6 + 1""#, "`(` is never closed");
    in_damage(r#""1d6 + 1▸)""#, "`)` closes nothing");
    in_damage(r#""▸[Mana + 1""#, "`[` is never closed");
    in_damage(r#""2 ▸Wisdom""#, "a sign is missing");
    in_damage(r#""30% ▸of hp""#, "a sign is missing");
    in_damage(r#""1d6 * 1▸.5""#, "only whole numbers … `* 3 / 2`");
    in_damage(r#""1d6 * 1▸,5""#, "only whole numbers");
    in_damage(r#""▸floor(hp)""#, "the only functions are `min`, `max` and `mod`");
    in_damage(r#""▸max(hp)""#, "two values are needed");
    in_damage(r#""max(hp,▸""#, "unfinished");
    in_damage(r#""min(1d4, ▸1d6)""#, "add all the dice together");
    in_damage(r#""allies▸(Witch""#, "`(` is never closed");
    in_damage(r#""hp ▸& 2""#, "`&` does not belong");
    in_damage(r#""1d6 + ▸?""#, "`?` stands alone");
    in_damage(r#""▸30%""#, "a percent of what? … `target.max_hp * 30%`");
    in_damage(r#""1d6 + ▸50%""#, "a percent of what?");
    in_damage(r#""hp ▸< 5""#, "put the comparison in an `If`");
    in_damage("▸hp / 2", "must be in quotes … `\"hp / 2\"`");
    in_damage("▸1.5", "a whole number");
}

#[test]
fn a_formula_past_a_limit() {
    in_damage(r#""▸101d6""#, "the limit is 100");
    in_damage(r#""60d6 + ▸41d6""#, "the limit is 100");
    in_damage(r#""1d▸1001""#, "the limit is 1000");
    in_damage(r#""hp * ▸1000001""#, "the limit is 1000000");
    in_damage(r#""((((((((▸(hp)))))))))""#, "the limit is 8");
    in_damage(&format!("▸\"hp{}\"", " + hp".repeat(32)), "too long");
    in_damage(&format!("\"{}▸1\"", "1*".repeat(250)), "too long");
}

#[test]
fn a_name_that_is_unknown_or_has_no_meaning_here() {
    in_damage(r#""1d6 + ▸Wisdon""#, "no stat, item or effect is called `Wisdon` … mean `Wisdom`");
    in_damage(r#""1к6 + ▸Сила вои""#, "did you mean `Сила воли`");
    in_damage(r#""▸Luck""#, r#"`stats: {"Luck": 3}`"#);
    in_damage(r#""▸max_hpp""#, "did you mean `max_hp`");
    in_damage(r#""▸Half-moon""#, "did you mean `[Half-moon]`");
    in_damage(r#""▸enemy.hp""#, "only `target`, `other`, `subject`");
    in_damage(r#""▸other.hp""#, "there is no other party here");
    in_damage(r#""▸placer.Wisdom""#, "only an effect has one");
    in_damage(r#""2 * ▸stacks""#, "`target.Bleeding`");
    in_damage(r#""▸amount""#, "there is no amount here … Hits, Hurt, Falls, Kills");
    // With an escape in it, the string's bytes are not the formula's.
    in_damage(r#"▸"1 +\tLuck""#, "`Luck`");
}

#[test]
fn an_amount_that_is_surely_not_meant() {
    for never in
        ["▸0", "▸-3", r#"▸"-3""#, r#"▸"3-3""#, r#"▸"1d4-4""#, r#"▸"1d4 / 5""#, r#"▸"0 - hp""#]
    {
        in_damage(never, "warning: this can never be above 0");
    }
    in_damage(r#""▸target.Wisdon""#, "warning: nobody has the stat `Wisdon` … mean `Wisdom`");
    in_damage(r#""▸target.hpp""#, "warning: nobody has the stat … did you mean `hp`");
    in_damage(r#""1 + ▸последнее""#, "warning: `last` is always 0");
    in_damage(r#""▸Round""#, "warning: `Round` is read as the built-in … `[Round]`");
    assert_told(
        r#"(effects: [(name: "Bleeding", each_turn: [Damage("▸stacks")])])"#,
        "warning: this effect does not stack",
    );
}

#[test]
fn a_comparison() {
    in_comparison(r#""▸Poison""#, "compares two formulas … Has(Target");
    in_comparison(r#""hp ▸=> 5""#, "write <= or >=");
    in_comparison(r#""hp ▸!= 5""#, "Not(");
    in_comparison(r#""1 < hp ▸< 5""#, "one comparison");
    in_comparison(r#""round ▸% 2 = 1""#, "`mod`, which gives a remainder");
    in_comparison(r#""hp < 5 ▸and round > 1""#, "one comparison … Any(");
    in_comparison(r#""▸1d6 > 4""#, "cannot have dice … Chance(50)");
    in_comparison(r#""hp < ▸50%""#, "a percent of what?");
    in_comparison(r#""hp <▸""#, "unfinished");
    in_comparison("▸hp <= 5", "must be in quotes … `\"hp <= 5\"`");
    in_comparison(r#"▸"hp < 0""#, "warning: this condition can never hold");
    in_comparison(r#"▸"Mana >= 0""#, "warning: this condition always holds");
}

#[test]
fn hit_points() {
    let told = |hp, words| assert_told(&format!(r#"(creatures: [(name: "A", hp: {hp})])"#), words);
    told(r#"▸"2d6 + round""#, "with no names");
    told(r#"▸"?""#, "no `?`");
    told(r#"▸"1d4 - 4""#, "at least 1");
    assert_told(r#"(creatures: [(name: ▸"A")])"#, "the field `hp` is missing");
}
