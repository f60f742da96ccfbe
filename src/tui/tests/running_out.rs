//! The effects pane, and the marks of effects in the initiative column.

use super::glance::{assert_in_order, initiative};
use super::*;

/// The rows of the effects pane, as far as its borders.
fn effects(screen: &str) -> String {
    let rows = screen.lines().skip(1).take_while(|row| !row.ends_with('╯'));
    rows.filter_map(|row| row.rsplit('│').nth(1)).collect::<Vec<_>>().join("\n")
}

#[test]
fn the_top_row_ends_next_and_cooldowns_come_last() {
    let mut table = Harness::new();
    table.command("effect Marked bran; skip; skip; use daze wolf1; -");
    table.command("effect Late 2 bran; effect Soon 1 lisa; effect Sooner 1 wolf3");
    let pane = effects(&table.screen_of(80, 40));
    let rows = [
        "FIRST   ◆Sooner",
        "└ after the Wolf group's turn",
        "round 2 ◆Soon",
        "round 3 ◆Late",
        "no end  ◆Marked",
    ];
    assert_in_order(&pane, &[&rows[..], &["Ready again", "round 4 ○Daze"]].concat());
}

#[test]
fn what_ends_before_its_bearer_acts_again_is_marked() {
    let mut table = Harness::new();
    table.command("skip; skip; use daze wolf1 lisa; +; effect Poison 1 guest");
    // The daze is counted in Mira's turns: Lisa and the wolf both act under it once.
    assert!(!effects(&table.screen()).contains('▽'));
    table.command("skip; skip; skip; skip; skip");
    let rows = ["FIRST", "▼Stun", "Lisa, Wolf 1", "after Mira's turn", "(Mira placed it)"];
    assert_in_order(&effects(&table.screen()), &rows);
    table.command("skip");
    assert_in_order(
        &effects(&table.screen()),
        &["▽Stun", "Lisa, Wolf 1", "└ at the end of this turn"],
    );
    table.shows("△▽ ends before its bearer acts");
}

#[test]
fn below_the_first_row_those_who_are_marked_have_a_row_of_their_own() {
    let mut table = Harness::new();
    table.command("skip; skip; use daze wolf1 lisa; +; skip; skip; skip; skip");
    table.command("effect Sooner 1 lisa");
    assert_in_order(&effects(&table.screen()), &["FIRST", "▼Stun    Lisa", "▽Stun    Wolf 1"]);
}

#[test]
fn a_fallen_creatures_effects_are_not_listed_and_a_fallen_heros_are() {
    let mut table = Harness::new();
    table.command("effect Late mira; effect Soon wolf1; damage 20 mira wolf1");
    let pane = effects(&table.screen());
    assert!(pane.contains("Late") && !pane.contains("Soon"), "{pane}");
}

#[test]
fn ten_effects_among_nine_fighters_are_all_named_with_their_bearers() {
    let encounter = TABLE.replace("ATTACK", "0").replace("count: 3", "count: 5");
    let bearers =
        ["Bran", "Lisa", "Mira", "Guest", "Wolf 1", "Wolf 2", "Wolf 3", "Wolf 4", "Wolf 5"];
    for lang in Lang::ALL {
        let mut table = Harness::of(&encounter, lang);
        let placed: Vec<_> = (bearers.iter().cycle().zip('А'..='Й').zip(1..))
            .map(|((bearer, letter), turns)| (format!("Благословение-{letter}"), turns, bearer))
            .collect();
        for (name, turns, bearer) in &placed {
            table.command(&format!("effect \"{name}\" {turns} {bearer}"));
        }
        let pane = effects(&table.screen_of(120, 30));
        assert_eq!(placed.len(), 10);
        for (name, _, bearer) in placed {
            assert!(pane.lines().any(|row| row.contains(&name) && row.contains(bearer)), "{pane}");
        }
    }
}

#[test]
fn the_bearers_of_one_effect_share_a_row_and_are_named() {
    let mut table = Harness::new();
    table.command("effect Blessed bran lisa mira guest wolf1 wolf2 wolf3");
    let pane = effects(&table.screen_of(160, 30));
    assert_in_order(&pane, &["◆Blessed", "Bran, Lisa, Mira, Guest, Wolf 1–3"]);
}

#[test]
fn a_name_wraps_and_a_description_is_whole_or_left_out() {
    let mut table = Harness::new();
    table.command(r#"effect "Curse of the drowned miller" 12 wolf1; effect Poison 2 wolf2"#);
    assert_in_order(&effects(&table.screen()), &["Curse of the drowned", "miller", "Wolf 1"]);
    for width in 80..160 {
        let pane = effects(&table.screen_of(width, 24));
        assert!(pane.contains("2 damage a turn") || !pane.contains("2 d"), "{pane}");
    }
    assert!(effects(&table.screen_of(160, 24)).contains("2 damage a turn"));
}

#[test]
fn a_mark_has_its_name_or_a_short_form_and_more_are_hinted_at() {
    let mut table = Harness::new();
    table.command("effect Blessedness 1 lisa; effect Cursedness 2 lisa; effect Poison 3 lisa");
    for (width, marks) in
        [(80, "▼Poison …"), (110, "◆Bless"), (200, "▼Poison ◆Blessedness ◆Cursedness")]
    {
        let screen = table.screen_of(width, 24);
        assert!(initiative(&screen).iter().any(|row| row.contains(marks)), "{screen}");
    }
}

#[test]
fn only_a_resource_that_an_ability_costs_is_in_the_column() {
    let mut table = Harness::example("ford.ron", Lang::En);
    table.command("give Pearls 30 mira; effect Poison 2 mira; damage 5 mira");
    let screen = table.screen_of(200, 24);
    let row = initiative(&screen).into_iter().find(|row| row.contains("Mira")).unwrap();
    assert_in_order(row, &["-5", "▼Poison", "Mana "]);
    assert!(!row.contains("Pearls"), "{row}");
}
