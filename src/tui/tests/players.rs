//! The players' view gives nothing away, on the dashboard or in `secha watch`.

use super::*;
use crate::tui::Watch;

const SECRETS: &str = r#"(
    name: "Secret title", text: "Secret plot", reminders: {1: "Secret reminder"},
    sides: [
        (name: "Heroes", players: true, members: ["Bran"]),
        (name: "Pack", unaware: true, members: [
            "Wolf", (creature: "Secret spy", hidden: true), (creature: "Secret ogre", enters: 9),
        ]),
    ],
    creatures: [
        (name: "Bran", hp: 30, weapons: [(name: "Sword", damage: 417)]),
        (name: "Wolf", hp: 7919, forbids: [Dodge], effects: {"Shell": None}, items: {"Secret mana": 3}),
        (name: "Secret spy", hp: 9, helpers: [(creature: "Secret rat")], effects: {"Secret bane": 5}),
        (name: "Secret rat", hp: 2), (name: "Secret ogre", hp: 60),
    ],
    items: [(name: "Secret mana", kind: Resource)],
    effects: [(name: "Shell", absorb: 613), (name: "Secret bane", each_turn: [Damage(1)])],
)"#;

#[test]
fn nothing_hidden_absent_measured_or_noted_is_shown() {
    let mut table = Table::of(SECRETS, Lang::En);
    let commands = "note Secret note; attack wolf; +; interact Secret lever; skip; skip; damage 2 secretspy; \
                    give secretmana 2 wolf; damage 5000 wolf; heal 101 wolf; rename secretspy Secret agent";
    for command in commands.split(';') {
        table.command(command);
        table.press("w");
        let screen = table.screen_of(120, 60);
        for secret in ["Secret", "7919", "417", "613", "196", "5000", "3115", "101", "ambush"] {
            assert!(!screen.contains(secret), "{secret} after {command}:\n{screen}");
        }
        table.press("w");
    }
    table.press("w");
    for known in ["30/30", "wounded", "Wolf takes damage.", "Bran attacks Wolf"] {
        table.shows(known);
    }
}

#[test]
fn a_hidden_fighter_appears_with_its_first_action_and_its_past_stays_hidden() {
    let mut table = Table::of(SECRETS, Lang::En);
    table.press("s s e ⏎ w");
    table.shows("Secret spy interacts");
    assert!(!table.screen().contains("takes damage"));
}

#[test]
fn watch_follows_the_latest_fight_through_undo() {
    let mut table = Table::new();
    let mut watch = Watch::of_latest(shelf(&table.folder), Lang::En);
    for (keys, shown) in [("x 1 7 ⏎", "13/30"), ("u", "20/30"), ("y", "13/30")] {
        table.press(keys);
        assert_eq!(watch.tick(), Flow::Changed);
        assert!(render(&watch, 80, 24).contains(shown));
        assert_eq!(watch.tick(), Flow::Unchanged);
    }
}

#[test]
fn neither_a_number_nor_a_pause_points_to_someone_unseen() {
    let unseen =
        SECRETS.replace(r#"(creature: "Secret ogre", enters"#, r#"(creature: "Wolf", enters"#);
    let mut table = Table::of(&unseen, Lang::En);
    table.shows("Wolf 1");
    table.press("s s w");
    table.shows("Bran:  [ PREPARATION ]");
    assert!(table.screen().contains("Wolf") && !table.screen().contains("Wolf 1"));
}
