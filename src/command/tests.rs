//! Typed lines: names, numbers, the Russian twins, and completion.

use std::collections::HashSet;

use proptest::prelude::*;

use super::{Verb, completions, is_ignored, parse};
use crate::engine::Fight;
use crate::testing::random::{self, cases};
use crate::testing::{ambush, assert_translated};
use crate::text::Lang;

fn fight() -> Fight {
    ambush(r#"Knight, Mage vs (creature: "Wolf", count: 2), Rogue"#).start().fight().clone()
}

fn offered(line: &str, lang: Lang) -> Vec<String> {
    completions(line, &fight(), lang).1
}

/// One line for each command word and keyword, with its Russian twin.
const TWINS: &str = "roll/бросок; drink salve/выпить salve; pass/пас; attack rogue/атака rogue
    use rage/применить rage; improvise magic/придумать магия; improvise domain/придумать домен
    improvise racial/придумать раса; improvise item/придумать предмет; interact/среда
    actor mage/ходит mage; block/блок; dodge/уклонение; counter/контратака
    damage 2d6 mage/урон 2к6 mage; heal 1 mage/лечить 1 mage; cure poison mage/снять poison mage
    effect exhaustion 1 mage/эффект истощение 1 mage; join ogre x2/ввести ogre х2
    leave mage/вывести mage; give bomb mage/дать bomb mage; side b mage/сторона b mage
    rename mage Al/имя mage Al; hide mage/скрыть mage; show mage/показать mage; note a/заметка a
    skip/пропуск; delay/отложить; move mage 1/место mage 1; initiative/инициатива
    force block/разрешить блок; as mage use call/за mage применить call; end/конец; undo/отмена
    as mage attack rogue/за mage атака rogue; redo/вернуть; amend/исправить; auto/авто
    dice players/кости игроки; dice ask/кости вручную; dice auto/кости авто
    defence auto/защита авто; defence ask/ЗАЩИТА Вручную";

#[test]
fn every_command_has_a_russian_twin() {
    let (fight, mut covered) = (fight(), HashSet::new());
    for (english, russian) in TWINS.split([';', '\n']).map(|pair| pair.split_once('/').unwrap()) {
        assert_eq!(parse(russian, &fight), Ok(parse(english, &fight).unwrap()), "{russian}");
        covered.extend(english.split_whitespace().next());
    }
    assert_eq!(covered, Verb::ALL.iter().map(|verb| verb.word(Lang::En)).collect());
}

#[test]
fn each_usage_begins_with_its_own_word() {
    for (verb, lang) in Verb::ALL.iter().flat_map(|verb| Lang::ALL.map(|lang| (verb, lang))) {
        assert_eq!(verb.usage(lang).split(' ').next(), Some(verb.word(lang)));
    }
}

#[test]
fn the_manual_lists_every_command_in_both_languages() {
    let manual = include_str!("../../docs/commands.md");
    for word in Verb::ALL.iter().flat_map(|verb| verb.twins()) {
        assert!(manual.contains(&format!("`{word}")), "{word}");
    }
}

#[test]
fn a_name_can_be_typed_in_many_ways() {
    let fight = fight();
    for line in ["hide WOLF2", "hide wolf 2", r#"hide "Wolf 2""#, "hide «wolf 2»", " hide\twolf2\r"]
    {
        assert_eq!(parse(line, &fight), Ok(parse("hide wolf2", &fight).unwrap()), "{line}");
    }
}

#[test]
fn a_beginning_must_fit_only_one_and_not_be_quoted() {
    ambush(r#"Knight vs (creature: "Wolf", count: 2)"#).play(
        r#"damage 1 kn; ? hp Knight 29; ! damage 1 "kn" -> Unknown
           ! damage 1 wo -> ["Wolf 1", "Wolf 2"]; ! damage 1 knigth -> Some("Knight")"#,
    );
}

#[test]
fn a_whole_name_beats_the_beginning_of_another() {
    ambush("Knight vs Wolf").play("join wolf; damage 1 wolf; ? hp Wolf 8; ? hp Wolf2 9");
}

#[test]
fn a_name_with_its_number_is_not_taken_for_the_unnumbered_namesake() {
    ambush("Knight vs Wolf").play(
        "join wolf; damage 1 wolf 2; ? hp Wolf 9; ? hp Wolf2 8; move wolf 1; ? order Wolf Knight
         rename wolf 2 Fang; ? fighters Knight Wolf Fang",
    );
}

#[test]
fn two_names_in_a_row_are_not_taken_for_a_third() {
    ambush(r#"Knight vs Wolf, (creature: "Ogre", name: "Wolf Knight")"#)
        .play("damage 1 wolf knight; ? hp Wolf 8; ? hp Knight 29; ? hp WolfKnight 60");
}

#[test]
fn quotes_make_a_label_of_what_would_be_a_beginning() {
    ambush("Knight vs Wolf")
        .play(r#"effect po wolf; effect "Po" wolf; ? effects Wolf Poison=- Po=-"#);
}

#[test]
fn mistakes_are_told_apart() {
    ambush("Knight vs Wolf").play(
        r#"! atack wolf -> Some("attack"); ! attack -> Usage; ! force -> Usage; ! note -> Usage
           ! pass now -> ExtraWord; ! attack "wolf -> UnclosedQuote; ! attack wolf axe -> Unknown
           ! damage -1 wolf -> Amount; ! damage ? wolf -> Amount; ! effect poison 0 wolf -> Number
           ! join ogre x0 -> Number; ! join ogre 1000001 -> Number; ! rename wolf "" -> Name
           ! dice loaded -> Usage; ! as wolf dodge -> Usage"#,
    );
}

#[test]
fn a_total_may_be_of_any_size() {
    ambush("Knight vs Ogre").play(
        "attack ogre; ! 99999999999999999999 -> CannotShow; = 99999999999999999999
         =99999999999999999999; ? hp Ogre 0",
    );
}

#[test]
fn only_empty_lines_and_comments_are_ignored() {
    assert_eq!(["", " \r\n", "\u{feff}# a", "note #1"].map(is_ignored), [true, true, true, false]);
}

#[test]
fn command_words_are_offered_in_the_language_being_typed() {
    assert_eq!(offered("at", Lang::Ru), ["attack"]);
    assert_eq!(offered("от", Lang::En), ["отложить", "отмена"]);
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

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn a_mutated_line_is_carried_out_or_explained(
        seed: u64,
        mutations in prop::collection::vec(
            (any::<u64>(), any::<prop::sample::Index>(), 0..4usize, "[ \"«»“=+*#xх0-9dк?−ё-]{0,3}|.{0,3}"),
            20,
        ),
    ) {
        let mut session = random::setup(seed).start();
        for (seed, place, cut, inserted) in mutations {
            let mut line: Vec<_> = random::command(seed, session.fight()).chars().collect();
            let at = place.index(line.len());
            line.splice(at..line.len().min(at + cut), inserted.chars());
            let line = String::from_iter(line);
            prop_assert!(line.is_char_boundary(completions(&line, session.fight(), Lang::En).0));
            let before = session.fight().clone();
            if let Err(why) = session.run_line(&line, Lang::En) {
                prop_assert_eq!(session.fight(), &before);
                assert_translated(|lang| why.say(session.narrator(lang)));
            }
        }
    }
}
