//! Who the heroes of a folder are, and what can be fought.

use super::*;

fn heroes(files: &[(&str, &str)]) -> Vec<String> {
    draft_in(&folder_with(files), Lang::En).heroes.into_iter().map(|hero| hero.name).collect()
}

#[test]
fn a_campaign_has_the_heroes_that_it_lists_and_none_from_a_campaign_inside_it() {
    let mut files = examples::starter(Lang::En).to_vec();
    files.push(("secha.ron", r#"(include: ["party.ron"], heroes: ["Lada"])"#));
    files.push(("other/secha.ron", r#"(creatures: [(name: "Eve", hp: 3)], heroes: ["Eve"])"#));
    assert_eq!(heroes(&files), ["Lada"]);
    assert!(Folder::read(folder_with(&files).path(), Lang::En).sheets_of("Eve").is_empty());
}

#[test]
fn outside_a_campaign_the_heroes_are_an_encounters() {
    let duel = r#"(creatures: [(name: "Ann", hp: 9), (name: "Rat", hp: 2)], sides: [
        (name: "Us", players: true, members: ["Ann"]), (name: "Them", members: ["Rat"])])"#;
    assert_eq!(heroes(&[("duel.ron", duel)]), ["Ann"]);
    assert!(heroes(&[]).is_empty());
}

#[test]
fn the_gms_creature_hides_the_built_in_one_of_its_name() {
    let folder = Folder::read(starter(Lang::En).path(), Lang::En);
    let files_of = |name: &str| -> Vec<_> {
        let creatures = folder.creatures().into_iter();
        let named = creatures.filter(|id| folder.definition(*id).name == name);
        named.map(|id| folder.path_of(id).and_then(|path| path.to_str())).collect()
    };
    assert_eq!(files_of("Wolf"), [Some("bestiary.ron")]);
    assert_eq!(files_of("Bear"), [None]);
}

#[test]
fn a_faulty_bestiary_is_named_and_another_programs_file_is_not() {
    let root = folder_with(&[("beasts.ron", "(creatures: [(name: "), ("game.ron", "(speed: 3)")]);
    assert_eq!(Folder::read(root.path(), Lang::En).faulty, [std::path::Path::new("beasts.ron")]);
}
