//! Who the heroes of a folder are, and what can be fought.

use super::*;

fn heroes(files: &[(&str, &str)]) -> Vec<String> {
    draft_in(&folder_with(files), Lang::En).heroes.into_iter().map(|hero| hero.name).collect()
}

#[test]
fn a_file_named_for_the_party_gives_its_heroes_and_not_their_pets() {
    let files = examples::starter(Lang::En);
    assert_eq!(heroes(&files[1..]), ["Ratibor", "Lada"]);
    assert_eq!(heroes(files), ["Ratibor", "Lada"]);
}

#[test]
fn any_other_file_is_known_by_the_encounters_that_use_it_even_outside_the_folder() {
    let root = folder_with(&[
        ("all.ron", r#"(creatures: [(name: "Monk", hp: 9), (name: "Rat", hp: 2)])"#),
        (
            "week/a.ron",
            r#"(include: ["../all.ron"], creatures: [(name: "Guide", hp: 3)], sides: [
                (name: "Us", players: true, members: [(creature: "Monk", name: "Ann"), "Guide"]),
                (name: "Them", members: ["Rat"])])"#,
        ),
    ]);
    assert_eq!(names(&Folder::read(&root.path().join("week"), Lang::En).heroes()), ["Ann"]);
}

#[test]
fn without_a_file_of_their_own_the_heroes_are_an_encounters() {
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
