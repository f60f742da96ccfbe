//! The file that a new fight is written as.

use proptest::prelude::*;

use super::*;
use crate::campaign::{Invented, Recipe};
use crate::content;
use crate::model::Encounter;
use crate::names::{key, plain_line};

fn add(draft: &mut FightDraft, name: &str, count: u32) {
    let folder = &draft.folder;
    let found = folder.creatures().into_iter().find(|id| folder.definition(*id).name == name);
    draft.foes.push(Pick { count, ..folder.pick(found.unwrap()) });
}

fn invented(name: &str, hp: u32, damage: Option<&str>) -> Pick {
    let recipe = Recipe::Invented(Invented { hp, damage: damage.map(str::to_owned) });
    Pick { name: name.to_owned(), recipe, count: 1 }
}

/// Writes the fight, and loads the file as `check` does.
fn written(draft: &FightDraft) -> (String, Encounter) {
    let (text, tried) = draft.compose().unwrap();
    let loaded = content::load(&draft.write(&text).unwrap()).unwrap();
    assert_eq!(loaded.encounter, tried.encounter);
    (text, loaded.encounter)
}

#[test]
fn the_file_includes_the_party_the_bestiary_and_the_house_rules() {
    let root = starter(Lang::En);
    let mut draft = draft_in(&root, Lang::En);
    add(&mut draft, "Wolf", 4);
    draft.foes.push(invented("Troll", 54, Some("2d6+1")));
    draft.heroes[1].count = 0;
    let expected = r#"// Made with "New fight". After a change, look for mistakes with: secha check FILE
Encounter(
    name: "Wolf ×4, Troll",
    include: ["party.ron", "bestiary.ron", "house-rules.ron"],

    sides: [
        (name: "Heroes", players: true, members: [
            "Ratibor",
        ]),
        (name: "Foes", members: [
            (creature: "Wolf", count: 4),
            "Troll",
        ]),
    ],

    creatures: [
        (name: "Troll", hp: 54, weapons: [(name: "Strike", damage: "2d6+1")]),
    ],
)
"#;
    assert_eq!(written(&draft).0, expected);
    assert!(root.path().join("wolf-4-troll.ron").exists());
}

#[test]
fn every_built_in_creature_can_be_written_beside_the_gms_files_or_alone() {
    for lang in Lang::ALL {
        for root in [starter(lang), folder_with(&[])] {
            let mut draft = draft_in(&root, lang);
            draft.heroes.push(invented("Oleg", 20, None));
            let folder = Arc::clone(&draft.folder);
            for id in folder.creatures().into_iter().filter(|id| folder.path_of(*id).is_none()) {
                draft.foes = vec![folder.pick(id)];
                let composed = draft.compose();
                assert!(composed.is_ok(), "{}: {composed:?}", draft.title());
            }
        }
    }
}

#[test]
fn a_copy_brings_only_what_it_needs() {
    let root = folder_with(&[]);
    let mut draft = draft_in(&root, Lang::En);
    draft.heroes.push(invented("Oleg", 20, None));
    add(&mut draft, "Boar", 1);
    let (text, encounter) = written(&draft);
    assert_eq!(encounter.creatures.len(), 2);
    assert!(text.contains(r#"(name: "Charge""#) && text.contains(r#"(name: "Bleeding""#), "{text}");
    assert!(!text.contains("Healing potion"), "{text}");
}

#[test]
fn bestiaries_that_clash_are_copied_from() {
    let bestiary = |name: &str| {
        format!(
            r#"(creatures: [(name: "{name}", hp: 5, effects: {{"Slime": None}}), (name: "Rat", hp: 1)],
                effects: [(name: "Slime")])"#
        )
    };
    let root = folder_with(&[
        ("party.ron", r#"(creatures: [(name: "Ann", hp: 9)])"#),
        ("swamp.ron", &bestiary("Toad")),
        ("deep/cave.ron", &bestiary("Slug")),
    ]);
    let mut draft = draft_in(&root, Lang::En);
    draft.heroes.push(draft.folder.pick(draft.folder.sheets_of("Ann")[0]));
    add(&mut draft, "Slug", 1);
    assert!(written(&draft).0.contains(r#"include: ["party.ron", "deep/cave.ron"],"#));
    add(&mut draft, "Toad", 1);
    let (text, encounter) = written(&draft);
    assert!(text.contains(r#"include: ["party.ron"],"#), "{text}");
    assert_eq!(encounter.members.len(), 3);
}

#[test]
fn no_file_is_written_over_or_outside_the_folder() {
    let root = starter(Lang::En);
    let before = fs::read(root.path().join("party.ron")).unwrap();
    let mut draft = draft_in(&root, Lang::En);
    add(&mut draft, "Wolf", 1);
    for (title, file) in [
        ("Party", "party-2.ron"),
        ("../party", "party-3.ron"),
        ("NUL", "nul-fight.ron"),
        ("Волки у брода!", "волки-у-брода.ron"),
        ("?!", "new-fight.ron"),
    ] {
        draft.title = Some(title.to_owned());
        assert_eq!(draft.write(&draft.compose().unwrap().0).unwrap(), root.path().join(file));
    }
    assert_eq!(fs::read(root.path().join("party.ron")).unwrap(), before);
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn any_name_stays_text(name in r#"[a-zя"\\“”«»'#/*(),\[\]{}: \n\x1b\u{202e}🐺]{0,12}"#) {
        let name = plain_line(&format!("{name}w{name}"));
        prop_assume!(key(&name) != "ann");
        let root = folder_with(&[]);
        let folder = Folder { root: root.path().into(), files: Default::default(), faulty: vec![] };
        let mut draft = FightDraft::new(Arc::new(folder), DraftParty::Saved(Arc::default()), Lang::En);
        draft.heroes.push(invented("Ann", 9, None));
        draft.foes.push(invented(&name, 5, Some("1d4")));
        let (_, encounter) = written(&draft);
        prop_assert_eq!(&encounter.name, &name);
        prop_assert_eq!(&encounter.creatures.last().unwrap().name, &name);
        prop_assert_eq!(encounter.members.len(), 2);
    }
}
