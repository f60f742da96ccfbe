//! The players' page in a real browser, behind the real program, all on loopback.
//!
//! These need Chromium, so they run only when asked: `cargo test --test browser -- --ignored`.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod chromium;
#[allow(dead_code, reason = "other tests use the rest")]
#[path = "../terminal/pty.rs"]
mod pty;

use std::path::Path;

use chromium::Chromium;
use pty::{Pty, secha};
use serde_json::json;
use tempfile::TempDir;

const PHONE: (u32, u32) = (390, 844);
const F4: &str = "\x1bOS";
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

#[test]
#[ignore = "needs Chromium"]
fn a_phone_follows_a_key_an_undo_a_restart_and_the_next_fight() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    std::fs::write(folder.join("e.ron"), FIGHT).unwrap();
    let (mut gm, link) = serving(folder, &["e.ron", "--save", "a.fight"], "127.0.0.1:0");
    let mut phone = Chromium::start();
    phone.set_screen(PHONE.0, PHONE.1, "dark");
    phone.open(&link);

    phone.wait_for("Tap yours");
    assert!(phone.text().contains(MARKUP));
    assert!(!phone.text().contains("2 uses left"));
    phone.tap("[data-name=Mira] summary");
    for shown in ["You are next", "2 uses left", "3 turns left", "Mana"] {
        phone.wait_for(shown);
    }

    gm.send("s");
    phone.wait_for("Your move!");
    assert!(phone.text().contains("2 uses left"), "the card stays open");
    gm.send("u");
    phone.wait_for("You are next");
    assert!(!phone.text().contains("Bran does nothing."));
    gm.send(":attack imp\r");
    phone.wait_for(&format!("Sword → {MARKUP}"));
    assert!(phone.text().contains("Roll d20 to hit: 11+"));
    assert_eq!(phone.evaluate("document.images.length"), 0);
    assert_eq!(phone.evaluate("/Secret/.test(document.documentElement.outerHTML)"), false);
    assert_eq!(phone.evaluate("document.documentElement.scrollWidth"), PHONE.0);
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
fn an_example_fits_a_phone_and_a_tv_in_both_languages_dark_and_light() {
    let mut browser = Chromium::start();
    for (lang, round) in [("en", "ROUND 2"), ("ru", "РАУНД 2")] {
        let folder = TempDir::new().unwrap();
        let file = format!("{}/assets/{lang}/ford.ron", env!("CARGO_MANIFEST_DIR"));
        let arguments = [&*file, "--lang", lang, "--seed", "3", "--dice", "auto"];
        let (mut gm, link) = serving(folder.path(), &arguments, "127.0.0.1:0");
        browser.open(&link);
        browser.wait_until(|text| text.contains("/"));
        while !browser.text().contains(round) {
            gm.send(":auto\r");
            while gm.read(std::time::Duration::from_millis(200)).is_some() {}
        }
        for scheme in ["dark", "light"] {
            browser.set_screen(1920, 1080, scheme);
            let lowest =
                "document.querySelector('.hero:last-child').getBoundingClientRect().bottom";
            assert!(browser.evaluate(lowest).as_f64().unwrap() <= 1080.0, "every hero is in view");
            browser.screenshot(&format!("tv.{lang}.{scheme}"));
        }
        browser.set_screen(PHONE.0, PHONE.1, "dark");
        browser.screenshot(&format!("phone.{lang}.dark"));
        browser.tap(".hero summary");
        browser.set_screen(PHONE.0, PHONE.1, "light");
        assert_eq!(browser.evaluate("document.documentElement.scrollWidth"), PHONE.0);
        browser.screenshot(&format!("phone.{lang}.light"));
    }
}
