//! The players' page in a real browser, behind the real program, all on loopback.
//!
//! These need Chromium, so they run only when asked: `cargo test --test browser -- --ignored`.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod chromium;
mod layout;
#[allow(dead_code, reason = "other tests use the rest")]
#[path = "../terminal/pty.rs"]
mod pty;
mod relay;

use std::path::Path;

use chromium::Chromium;
use pty::{Pty, secha};
use relay::Relay;
use serde_json::json;
use tempfile::TempDir;

const PHONE: (u32, u32) = (360, 640);
const F4: &str = "\x1bOS";
const CTRL_N: &str = "\x0e";
const LOST: &str = "No connection to the GM's laptop";
const MARKUP: &str = "Imp <img src=x onerror=alert(1)>";

const FIGHT: &str = r#"(
    name: "Secret title",
    sides: [
        (name: "Heroes", players: true, members: ["Bran", "Mira"]),
        (name: "Pack", unaware: true, members: [
            (creature: "Wolf", name: "Imp <img src=x onerror=alert(1)>"),
            (creature: "Wolf", name: "Secret alpha", hidden: true),
        ]),
    ],
    creatures: [
        (name: "Bran", hp: 30, weapons: [(name: "Sword", damage: "1d8+2")]),
        (name: "Mira", hp: 20, abilities: ["Spark"], items: {"Mana": 3}, effects: {"Courage": 3}),
        (name: "Wolf", hp: 11),
    ],
    abilities: [(name: "Spark", kind: Magic, target: Enemy, uses: 2, does: [Damage(2)])],
    items: [(name: "Mana", kind: Resource)],
    effects: [(name: "Courage", bonus: (attack: 2))],
)"#;

/// The program on a terminal, with its page served at `address`, and the link that it shows.
fn serving(folder: &Path, arguments: &[&str], address: &str) -> (Pty, String) {
    let mut command = secha(folder, arguments);
    command.env("SECHA_WEB", address);
    let mut terminal = Pty::start(command, 100, 30);
    terminal.wait_until(|screen| !screen.contents().trim().is_empty());
    if !arguments.contains(&"--web") {
        terminal.send(F4);
    }
    terminal.wait_until(|screen| link_on(&screen.contents()).is_some());
    let link = link_on(&terminal.screen().contents()).unwrap();
    terminal.send("\r");
    (terminal, link)
}

fn link_on(screen: &str) -> Option<String> {
    let is_link = |word: &&str| word.starts_with("http://127.0.0.1:") && word.ends_with('/');
    screen.split_whitespace().find(is_link).map(str::to_owned)
}

/// The GM's dashboard on [`FIGHT`], and the link that it shows.
fn table(folder: &TempDir) -> (Pty, String) {
    std::fs::write(folder.path().join("e.ron"), FIGHT).unwrap();
    serving(folder.path(), &["e.ron", "--save", "a.fight"], "127.0.0.1:0")
}

fn phone(link: &str) -> Chromium {
    let mut phone = Chromium::start();
    phone.set_screen(PHONE, "dark");
    phone.open(link);
    phone.wait_for("Tap a hero");
    phone
}

fn claim(phone: &mut Chromium, hero: &str) {
    phone.tap(&format!("[data-name='{hero}'] summary"));
    phone.tap(&format!("[data-name='{hero}'] .claim"));
}

fn own_hero(phone: &mut Chromium) -> serde_json::Value {
    phone.evaluate("document.querySelector('.you .own .name')?.innerText")
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_follows_a_key_an_undo_a_restart_and_the_next_fight() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    let folder = folder.path();
    let mut phone = phone(&link);
    assert!(phone.text().contains(MARKUP));
    assert!(!phone.text().contains("2 uses left"));
    claim(&mut phone, "Mira");
    for shown in ["You are next", "2 uses left", "3 turns left", "Mana", "2 damage"] {
        phone.wait_for(shown);
    }
    assert!(!phone.text().contains("Your turn"), "the turn is Bran's");

    gm.send("s");
    phone.wait_for("Your turn!");
    assert!(phone.text().contains("2 uses left"), "the card stays open");
    gm.send("u");
    phone.wait_for("You are next");
    assert!(!phone.text().contains("Bran does nothing."));
    gm.send(":attack imp\r");
    phone.wait_for(&format!("Sword → {MARKUP}"));
    assert!(phone.text().contains("d20 to hit: 11+"));
    assert_eq!(phone.evaluate("document.images.length"), 0);
    assert_eq!(phone.evaluate("/Secret/.test(document.documentElement.outerHTML)"), false);
    phone.screenshot("markup");

    gm.send("q");
    assert_eq!(gm.finish(), 0);
    phone.wait_for(LOST);
    phone.screenshot("lost");
    let address = link.split('/').nth(2).unwrap();
    let (_watch, same_link) = serving(folder, &["watch", "--web"], address);
    assert_eq!(same_link, link);
    phone.wait_until(|text| !text.contains(LOST));

    let mut next = Pty::start(secha(folder, &["run", "e.ron", "--save", "b.fight"]), 100, 30);
    next.send("damage 9 mira\n");
    phone.wait_for("Mira takes 9 damage.");
    assert!(phone.text().contains("You are next"), "the hero is remembered");

    phone.call("Emulation.setScriptExecutionDisabled", json!({"value": true}));
    phone.open(&link);
    phone
        .wait_until(|text| text.contains("Mira takes 9 damage.") && !text.contains("You are next"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_choice_of_a_hero_outlasts_renaming_and_changes_only_on_purpose() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    let mut phone = phone(&link);
    phone.tap("[data-name=Bran] summary");
    assert!(own_hero(&mut phone).is_null(), "reading a sheet chooses nobody");
    claim(&mut phone, "Mira");
    for (keys, shown, own) in [
        (":rename mira Vesna\r", "Vesna", "Vesna"),
        (":rename bran Mira\r", "Mira", "Vesna"),
        ("uu", "Bran", "Mira"),
    ] {
        gm.send(keys);
        phone.wait_until(|text| text.contains(shown) && text.contains("Vesna") == (own == "Vesna"));
        phone.tap(".heroes summary");
        assert_eq!(own_hero(&mut phone), own, "{keys}");
    }
    gm.send(":hide mira\r");
    phone.wait_for("Tap a hero");
    phone.tap(".heroes summary");
    gm.send("u");
    phone.wait_for("You are next");
    assert_eq!(own_hero(&mut phone), "Mira");
    phone.open(&link);
    phone.wait_for("Not my hero");
    phone.tap(".you .disown");
    assert!(own_hero(&mut phone).is_null());
}

#[test]
#[ignore = "needs Chromium"]
fn news_that_comes_in_the_middle_of_a_tap_does_not_spoil_it() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    let mut phone = phone(&link);
    // As soon as the page's script has heard of a wound, the foot of the page says so.
    phone.evaluate(
        "var startTimer = setTimeout;
        var read = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data').get;
        void Object.defineProperty(MessageEvent.prototype, 'data', {get() {
            for (const [, damage] of read.call(this).matchAll(/takes (\\d+)/g))
                document.body.append(` heard:${damage}`);
            return read.call(this);
        }})",
    );
    for (damage, target, shown) in [(1, "summary", "2 uses left"), (2, ".claim", "You are next")] {
        // The page's timers stand still, so that a slow machine makes no long press of the tap.
        phone.evaluate("setTimeout = () => 0");
        phone.tap_around(&format!("[data-name=Mira] {target}"), |phone| {
            gm.send(&format!(":damage {damage} bran\r"));
            phone.wait_for(&format!("heard:{damage}"));
            phone.evaluate("setTimeout = startTimer");
        });
        phone.wait_for(&format!("Bran takes {damage} damage."));
        assert!(phone.text().contains(shown), "{target}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_finger_left_on_the_screen_does_not_keep_the_news_away() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    phone(&link).tap_around("h1", |phone| {
        gm.send(":damage 1 bran\r");
        phone.wait_for("Bran takes 1 damage.");
    });
}

#[test]
#[ignore = "needs Chromium"]
fn news_leaves_the_page_scrolled_to_where_it_was() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    let mut phone = phone(&link);
    gm.send(":damage 1 bran\r");
    phone.wait_for("Bran takes 1 damage.");
    phone.tap("[data-name=Mira] summary");
    let scrolled = phone.evaluate("scrollTo(0, 1e6); scrollY");
    assert_ne!(scrolled, 0);
    gm.send(":damage 2 bran\r");
    phone.wait_for("Bran takes 2 damage.");
    assert_eq!(phone.evaluate("scrollY"), scrolled);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_catches_up_after_it_was_frozen_and_after_its_connection_was_cut() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    let relay = Relay::to(&link);
    let mut phone = phone(&relay.link);
    gm.send(":damage 1 mira\r");
    phone.wait_for("Mira takes 1 damage.");

    phone.freeze();
    relay.cut();
    gm.send(":damage 2 mira\r");
    gm.wait_for("17/20");
    relay.mend();
    phone.thaw();
    phone.wait_for("Mira takes 2 damage.");

    relay.cut();
    gm.send(":damage 3 mira\r");
    phone.wait_for(LOST);
    assert!(!phone.text().contains("Mira takes 3 damage."));
    relay.mend();
    phone.wait_until(|text| text.contains("Mira takes 3 damage.") && !text.contains(LOST));
}

#[test]
#[ignore = "needs Chromium"]
fn an_eighth_tab_follows_the_fight() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    let mut phone = phone(&link);
    for tab in 2..=8 {
        phone.new_tab();
        phone.open(&link);
        phone.wait_for("Mira");
        gm.send(&format!(":heal 9 mira\r:damage {tab} mira\r"));
        phone.wait_for(&format!("Mira takes {tab} damage."));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_whose_link_was_replaced_says_to_ask_for_the_new_one() {
    let folder = TempDir::new().unwrap();
    let (mut gm, link) = table(&folder);
    gm.send("q");
    assert_eq!(gm.finish(), 0);
    // The new link has to keep the port, as it does unless the port is left to the system.
    let (mut watch, link) =
        serving(folder.path(), &["watch", "a.fight"], link.split('/').nth(2).unwrap());
    let mut phone = phone(&link);
    watch.send(&format!("{F4}{CTRL_N}"));
    phone.wait_for("Ask the GM for the new one.");
    assert!(!phone.text().contains(LOST));
    phone.screenshot("outdated");
}
