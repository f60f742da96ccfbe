//! Typed lines: what holds for every command.

mod completion;
mod joining;
mod names;
mod rulings;
mod stunts;
mod targets;

use std::collections::HashSet;

use proptest::prelude::*;

use super::{Command, Verb, completions, is_ignored, parse};
use crate::engine::{Fight, Input};
use crate::testing::random::{self, cases};
use crate::testing::{ambush, assert_translated};
use crate::text::Lang;

fn fight() -> Fight {
    ambush(r#"Knight, Mage vs (creature: "Wolf", count: 2), Rogue"#).start().fight().clone()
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
    roll 2d6/бросок 2к6; check mage/проверка mage; reload/перечитать; rest/отдых; rest all/отдых все
    set mage max_hp 9/задать mage макс_здоровье 9; set mage shield yes/задать mage щит да
    stunt trip on rogue/трюк trip на rogue; flee/бежать; surrender b/сдаться b
    yes/да; no/нет; join ogre with rogue/ввести ogre группа rogue
    defence auto/защита авто; defence ask/ЗАЩИТА Вручную";

#[test]
fn every_command_has_a_russian_twin() {
    let fight = fight();
    let mut covered = HashSet::new();
    for (english, russian) in TWINS.split([';', '\n']).map(|pair| pair.split_once('/').unwrap()) {
        assert_eq!(parse(russian, &fight), Ok(parse(english, &fight).unwrap()), "{russian}");
        covered.extend(english.split_whitespace().next());
    }
    assert_eq!(covered, Verb::all().map(|verb| verb.word(Lang::En)).collect());
}

#[test]
fn each_usage_begins_with_its_own_word() {
    for (verb, lang) in Verb::all().flat_map(|verb| Lang::ALL.map(|lang| (verb, lang))) {
        assert_eq!(verb.usage(lang).split(' ').next(), Some(verb.word(lang)));
    }
}

#[test]
fn the_manual_lists_every_command_in_both_languages() {
    let manual = include_str!("../../../docs/reference/commands.md");
    for word in Verb::all().flat_map(|verb| verb.twins()) {
        assert!(manual.contains(&format!("`{word}")), "{word}");
    }
}

#[test]
fn mistakes_are_told_apart() {
    ambush("Knight vs Wolf").play(
        r#"! atack wolf -> Some("attack"); ! attack -> Usage; ! force -> Usage; ! note -> Usage
           ! pass now -> ExtraWord; ! attack "wolf -> UnclosedQuote; ! attack wolf axe -> Unknown { what: Weapon
           ! damage -1 wolf -> Amount; ! damage ? wolf -> Amount; ! effect poison 0 wolf -> Number
           ! join ogre x0 -> Number; ! join ogre 1000001 -> Number; ! rename wolf "" -> NameLength
           ! dice loaded -> Usage; ! as wolf dodge -> Usage; ! move wolf -> Usage; ! rename wolf -> Usage
           ! initiative wolf high -> Usage"#,
    );
}

#[test]
fn a_total_is_taken_whole_or_refused_with_the_limit() {
    ambush("Knight vs Ogre").play(
        "attack ogre; ! 21 -> CannotShow; ! 99999999999 -> high: 2147483647
         ! =99999999999 -> high: 2147483647; ! = -99999999999999999999 -> low: -2147483647
         ! initiative ogre =99999999999 -> high: 2147483647; ! damage 1000001 ogre -> high: 1000000
         = 2147483647; =2000000000; ? says 2000000000; ? hp Ogre 0",
    );
}

#[test]
fn a_long_note_is_kept_whole() {
    let note = "я".repeat(5_000);
    ambush("Knight vs Ogre").play(&format!("note {note} \"; ? says {note} \""));
}

#[test]
fn force_may_be_repeated_without_end() {
    let fight = fight();
    assert_eq!(
        parse(&("force ".repeat(20_000) + "block"), &fight),
        Ok(Command::Force(Input::Block))
    );
}

#[test]
fn only_empty_lines_and_comments_are_ignored() {
    assert_eq!(["", " \r\n", "\u{feff}# a", "note #1"].map(is_ignored), [true, true, true, false]);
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
