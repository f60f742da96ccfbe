//! A fight with the party's side gets its heroes, and their files, from the campaign.

use super::{load_from_disk, problems};
use crate::content::{Loaded, Problem, campaign_of};
use crate::model::Kind;

const MANIFEST: &[u8] = br#"(include: ["party.ron"], heroes: ["Olga", "Yar"])"#;
const PARTY: &[u8] = br#"(creatures: [
    (name: "Olga", hp: 20, race: "Elf", class: "Ranger", domain: "Forest", level: 3),
    (name: "Yar", hp: 10), (name: "Rat", hp: 4),
])"#;

fn fight(fields: &str) -> Result<Loaded, crate::content::Report> {
    let own = br#"(creatures: [(name: "Rat", hp: 9)])"#;
    let text = format!("({fields})");
    load_from_disk(&[
        ("fights/mill.ron", text.as_bytes()),
        ("fights/own.ron", own),
        ("secha.ron", MANIFEST),
        ("party.ron", PARTY),
    ])
}

#[test]
fn the_partys_side_has_every_hero_once_and_its_own_includes_win() {
    let loaded = fight(
        r#"include: ["own.ron"], loot: {"Gold": 30},
           sides: [(name: "A", party: true, members: [(creature: "Yar", hp: 2)]),
                   (name: "B", members: ["Rat"])]"#,
    );
    let Loaded { encounter, heroes, .. } = loaded.unwrap();
    let members = encounter.members.iter().map(|member| {
        let creature = &encounter.creatures[member.creature];
        (&*creature.name, member.hp.unwrap_or(creature.typical_hp()))
    });
    assert!(members.eq([("Olga", 20), ("Yar", 2), ("Rat", 9)]));
    assert!(encounter.sides[0.into()].players);
    let olga = &encounter.creatures[heroes[0]];
    assert_eq!(
        (&*olga.race, &*olga.class, &*olga.domain, olga.level),
        ("Elf", "Ranger", "Forest", Some(3))
    );
    let [(gold, 30)] = encounter.loot[..] else { panic!("{:?}", encounter.loot) };
    assert_eq!(encounter.usables[gold].kind, Kind::Resource);
}

#[test]
fn a_file_without_that_side_gets_nothing_from_the_campaign() {
    let told =
        problems(fight(r#"sides: [(name: "A", members: ["Yar"]), (name: "B", members: ["Yar"])]"#));
    assert!(matches!(told[..], [Problem::UnknownName(..), ..]), "{told:?}");
}

#[test]
fn a_campaign_is_the_nearest_manifest_with_heroes_and_no_sides() {
    let folder = tempfile::tempdir().unwrap();
    let inner = folder.path().join("inner");
    std::fs::create_dir(&inner).unwrap();
    std::fs::write(folder.path().join("secha.ron"), MANIFEST).unwrap();
    for (text, root) in [
        ("(heroes: [])", &*inner),
        ("(heroes: [", &*inner),
        ("(heroes: [], sides: [])", folder.path()),
        ("()", folder.path()),
    ] {
        std::fs::write(inner.join("secha.ron"), text).unwrap();
        assert_eq!(campaign_of(&inner.join("a.ron")), Some(root.join("secha.ron")), "{text}");
    }
}
