//! A whole evening, by keys.

use std::fs;
use std::path::Path;

use secha::{Fight, Lang};
use tempfile::TempDir;

use super::pty::{Pty, secha};

const F6: &str = "\x1b[17~";
pub const DOWN: &str = "\x1b[B";
pub const ESC: &str = "\x1b";

/// No die decides anything: damage is a plain number, nobody dodges, and the foes never miss.
pub const PARTY: &str = r#"(
    rules: (table: [(from: 11, name: "Success", power: 100), (name: "Failure", power: 0)]),
    creatures: [
        (name: "Ann", hp: 20, forbids: [Dodge], weapons: [(name: "Sword", damage: 5)], items: {"Salve": 2}),
        (name: "Mira", hp: 14, forbids: [Dodge], abilities: ["Spark"], items: {"Mana": 4}),
        (name: "Dan", hp: 18, forbids: [Dodge], weapons: [(name: "Axe", damage: 4)], items: {"Salve": 1}),
    ],
    abilities: [(name: "Spark", kind: Magic, target: Enemy, check: false, unavoidable: true,
                 costs: {"Mana": 2}, does: [Damage(5)])],
    items: [(name: "Salve", kind: Potion, does: [Heal(4)]), (name: "Mana", kind: Resource)],
)"#;

pub const BESTIARY: &str = r#"(creatures: [
    (name: "Ogre", hp: 10, forbids: [Dodge], bonus: (attack: 30), weapons: [(name: "Club", damage: 6)]),
    (name: "Wolf", hp: 5, forbids: [Dodge], bonus: (attack: 30, initiative: -30), weapons: [(name: "Bite", damage: 7)]),
])"#;

fn ambush(title: &str, heroes: &str) -> String {
    format!(
        r#"(name: "{title}", include: ["party.ron", "bestiary.ron"], sides: [
            (name: "Heroes", players: true, members: [{heroes}]),
            (name: "Foes", unaware: true, members: ["Ogre"])])"#
    )
}

/// Each step is some keys, and what the screen then says.
#[track_caller]
pub fn play(pty: &mut Pty, steps: &[(&str, &str)]) {
    for (keys, shown) in steps {
        pty.send(keys);
        pty.wait_for(shown);
    }
}

fn start(folder: &Path, arguments: &[&str], shown: &str) -> Pty {
    let mut pty = Pty::start(secha(folder, arguments), 100, 30);
    pty.wait_for(shown);
    pty
}

pub fn quit(mut pty: Pty) {
    pty.send("q");
    assert_eq!(pty.finish(), 0);
}

#[test]
fn every_hit_point_and_item_is_right_after_three_fights() {
    let folder = TempDir::new().unwrap();
    let write = |name, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("party.ron", PARTY);
    write("bestiary.ron", BESTIARY);
    write("bridge.ron", &ambush("The bridge", r#""Ann", "Mira", "Dan""#));
    write("cave.ron", &ambush("The cave", r#""Ann", "Mira""#));

    // A prepared fight.
    let mut pty = start(folder.path(), &[], "The bridge");
    play(&mut pty, &[("\r", "Before the fight"), ("\r", "Ann's turn")]);
    play(&mut pty, &[("a\r+", "Mira's turn"), ("ss", "Ogre's turn"), ("ad", "12/18")]);
    play(&mut pty, &[("s", "Mira's turn"), ("m1\r", "Make camp")]);

    // A rest with loot, after which Dan falls off a wall.
    play(&mut pty, &[("\t", "THE CAMP"), ("r\r", "18/18"), ("xd5\r", "13/18")]);
    play(&mut pty, &[("gaGold 30\r", "Gold ×30"), ("gdsalve 2\r", "Salve ×3")]);
    play(&mut pty, &[(ESC, "The party after: The bridge")]);

    // A level-up, made in the party's file.
    write("party.ron", &PARTY.replace("hp: 18", "hp: 24").replace(r#""Mana": 4"#, r#""Mana": 6"#));

    // A fight that nobody prepared, without Dan, in which Ann's hit points are corrected.
    play(&mut pty, &[("n", "19/24"), (&format!("\t{DOWN}{DOWN} "), "left out")]);
    play(&mut pty, &[("wolf++\r", "nitiative"), ("20\r19\r", "Ann's turn")]);
    play(&mut pty, &[("a1+", "Mira's turn"), ("s", "Wolf 2's turn"), ("aa", "13/20")]);
    play(&mut pty, &[(&format!("{F6}amax\r26\r"), "19/26")]);

    // The program is closed, and the fight is finished after a restart.
    quit(pty);
    let mut pty = start(folder.path(), &[], "Make a campaign of");
    play(&mut pty, &[(ESC, "Unfinished fights")]);
    play(&mut pty, &[("\r", "Ann's turn"), ("p", "23/26"), ("s", "Mira's turn")]);
    play(&mut pty, &[("m1\r", "Make camp")]);
    quit(pty);

    // The third fight is opened by its file's name, and Dan comes late.
    let mut pty = start(folder.path(), &["cave.ron"], "● with its wounds and bags from: Wolf ×2");
    play(&mut pty, &[("\r", "Ann's turn"), ("jDan\r", "19/24"), ("sss", "ROUND 2")]);
    quit(pty);

    let state = Fight::load(folder.path().join("secha/cave-1.fight"), Lang::En).unwrap().state();
    let heroes = state.fighters.iter().filter(|fighter| fighter.side == "Heroes").map(|hero| {
        let bag = hero.items.iter().map(|(item, count)| format!(", {item} {count}"));
        format!("{} {}/{}{}", hero.name, hero.hp, hero.max_hp, bag.collect::<String>())
    });
    assert_eq!(
        heroes.collect::<Vec<_>>(),
        ["Ann 23/26, Gold 30, Salve 1", "Mira 14/14, Mana 4", "Dan 19/24, Salve 3"]
    );
}
