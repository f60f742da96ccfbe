//! What Tab offers.

use super::fight;
use super::rulings::with_a_troll;
use crate::command::completions;
use crate::testing::ambush;
use crate::text::Lang;

fn offered(line: &str, lang: Lang) -> Vec<String> {
    completions(line, &fight(), lang).1
}

#[test]
fn command_words_are_offered_in_the_language_being_typed() {
    assert_eq!(offered("at", Lang::Ru), ["attack"]);
    assert_eq!(offered("от", Lang::En), ["отдых", "отложить", "отмена"]);
    assert_eq!(offered("защита ", Lang::Ru), ["авто", "вручную"]);
}

#[test]
fn names_are_offered_by_their_place_in_the_command() {
    let quoted = vec![r#""Wolf 1""#.to_owned(), r#""Wolf 2""#.to_owned()];
    assert_eq!(completions("атака \"wolf ", &fight(), Lang::En), ("атака ".len(), quoted));
    assert_eq!(offered("attack rogue ", Lang::En), ["Sword"]);
    assert_eq!(offered("force drink ", Lang::En), ["Salve", "Tonic"]);
    assert_eq!(offered("as mage use b", Lang::En), ["Blight", "Bomb"]);
    assert_eq!(offered("cure po", Lang::En), ["Poison"]);
    assert_eq!(offered("pass ", Lang::En), [""; 0]);
}

#[test]
fn a_name_of_several_words_counts_as_one_argument() {
    assert_eq!(offered("attack wolf 2 ", Lang::En), ["Sword"]);
    assert_eq!(offered("as wolf 2 attack mage ", Lang::En), ["Bite"]);
    assert_eq!(offered("initiative wolf 2 ", Lang::Ru), ["бросок"]);
    assert_eq!(offered("effect poison 2 k", Lang::En), ["Knight"]);
    assert_eq!(offered("join cave bear x2 ", Lang::En), ["A", "B", "with"]);
}

#[test]
fn nothing_is_offered_for_a_number_or_for_free_text() {
    for line in ["move mage ", "rename mage ", "note ", "damage ", "interact k", "14 "] {
        assert_eq!(offered(line, Lang::En), [""; 0], "{line}");
    }
    assert_eq!(offered("move k", Lang::En), ["Knight"]);
}

#[test]
fn sides_and_all_are_offered_as_targets_in_quotes_if_they_begin_a_fighters_name() {
    assert_eq!(offered("лечить 1 ", Lang::Ru)[5..], ["A", "B", "все"]);
    let session = ambush(r#"(creature: "Knight", name: "Allan") vs Wolf"#).start();
    let (_, words) = completions("heal 1 a", session.fight(), Lang::En);
    assert_eq!(words, ["Allan", r#""A""#, r#""all""#]);
}

#[test]
fn fields_stats_kinds_and_groups_are_offered() {
    let session = with_a_troll().start();
    let offered = |line| completions(line, session.fight(), Lang::En).1;
    assert_eq!(offered("set troll m"), ["max_hp", "Might"]);
    assert_eq!(offered("задать troll щит д"), ["да"]);
    assert_eq!(offered("check troll "), ["Might"]);
    assert_eq!(offered("damage 5 f"), ["fire"]);
    assert_eq!(offered("damage 5 fire t"), ["Troll"]);
    assert_eq!(offered("give old map 2 k"), ["Knight"]);
    assert_eq!(offered("join wolf with t"), ["Troll"]);
    assert_eq!(offered("rest k"), ["Knight"]);
}
