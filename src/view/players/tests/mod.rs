//! What the players are told, and what they are not.

mod abilities;

use super::{PlayerNames, PlayerView, Urgency, Wounds};
use crate::engine::Ruling;
use crate::session::Session;
use crate::testing::{Setup, ambush, encounter, play};
use crate::text::Lang;

/// Two wolves in sight, two hidden after them, and one more in sight, who goes last but for a spy.
const PACK: &str = r#"
    sides: [
        (name: "Heroes", players: true, members: [(creature: "Bran", hp: 20)]),
        (name: "Pack", unaware: true, members: [
            (creature: "Cur", count: 2), (creature: "Cur", count: 2, hidden: true), "Cur",
        ]),
        (name: "Secret cult", unaware: true, members: [(creature: "Secret spy", hidden: true)]),
    ],
    creatures: [
        (name: "Bran", hp: 30, shield: true, bonus: (block: 1, dodge: -3), items: {"Grit": 3},
         abilities: ["Sap", "Bellow"], weapons: [(name: "Sword", damage: "1d8+2", attack: 3)]),
        (name: "Cur", hp: 7, bonus: (armor: 4), effects: {"Secret hide": None},
         weapons: [(name: "Bite", damage: 2)]),
        (name: "Secret spy", hp: 9, abilities: ["Bellow"], items: {"Grit": 9}),
    ],
    abilities: [
        (name: "Sap", kind: Magic, target: Enemy, check: false, unavoidable: true, uses: 2, does: [Drain(99)]),
        (name: "Bellow", kind: Racial, target: Enemy, check: false, cooldown: 2, costs: {"Grit": 2},
         does: [Apply("Dread", 2)]),
    ],
    items: [(name: "Grit", kind: Resource)],
    effects: [(name: "Dread", bonus: (attack: -1)), (name: "Secret hide", bonus: (block: 1))]"#;

fn pack() -> Setup {
    encounter(PACK)
}

/// Nothing that this file calls secret is anywhere in the value.
fn view(session: &Session) -> PlayerView {
    let view = PlayerView::with_whole_log(session, Lang::En);
    let all = format!("{view:?}");
    assert_eq!(all.split('"').find(|text| text.contains("Secret")), None);
    view
}

fn call(session: &Session) -> String {
    let call = view(session).call;
    format!("{} | {} | {}", call.title, call.situation, call.request)
}

fn last_passage(session: &Session) -> String {
    let sentences = view(session).story.pop().unwrap().sentences;
    sentences.into_iter().map(|sentence| sentence.text).collect::<Vec<_>>().join(" ")
}

/// Such as `Sword: hits on 8+; Sap: 2 uses left`.
fn sheet(session: &Session) -> String {
    let hero = view(session).heroes.remove(0);
    let facts = hero.resources.iter().chain(hero.sheet.iter().flat_map(|section| &section.facts));
    facts.map(|fact| format!("{}: {}", fact.name, fact.state)).collect::<Vec<_>>().join("; ")
}

fn foes(session: &Session) -> String {
    view(session).foes.into_iter().map(|foe| foe.name).collect::<Vec<_>>().join(", ")
}

#[test]
fn a_hero_is_told_what_to_roll_at_each_question() {
    let mut session = pack().start();
    for (script, wanted) in [
        ("", "Bran |  | Time to act"),
        ("attack cur5", "Bran | Sword → Cur 3 | d20 to hit: 8+"),
        ("+; pass", "Bran | Sword → Cur 3 | 1d8+2 for damage"),
        ("1", "Cur 1 | The GM's move. | "),
        ("attack bran; +", "Bran | Cur 1 hits with Bite. | Block 10+ or dodge 14+?"),
        ("block", "Bran | Cur 1 hits with Bite. | d20 to block: 10+"),
        ("-", "Bran | Cur 1 hits with Bite. | Dodge 14+?"),
        ("dodge; +", "Bran | The hit is dodged. | Counterattack?"),
        ("end Heroes", "The end | Victory: Heroes. | "),
    ] {
        play(&mut session, script);
        assert_eq!(call(&session), wanted, "{script}");
    }
}

#[test]
fn a_hero_who_has_acted_is_not_called_on_while_a_creature_answers() {
    let mut session = pack().play("attack cur1");
    for script in ["+", "dodge", "+", "counter"] {
        play(&mut session, script);
        assert_eq!(call(&session), "Cur 1 | The GM's move. | ", "{script}");
        assert!(!view(&session).heroes[0].is_awaited, "{script}");
    }
}

#[test]
fn initiative_is_asked_of_the_heroes_and_a_tie_with_the_hidden_is_not_shown() {
    let roster = r#"Knight, Mage vs Wolf, (creature: "Wolf", name: "Secret", hidden: true)"#;
    let mut session = crate::testing::battle(roster).start();
    assert_eq!(call(&session), "Initiative | Yet to roll: Knight, Mage. | d20 for initiative");
    play(&mut session, "=15");
    assert_eq!(call(&session), "Initiative | Yet to roll: Mage. | d20 for initiative");
    play(&mut session, "=10; =5; =15");
    assert_eq!(call(&session), "Initiative |  | ");
    play(&mut session, "undo; undo; =10; =3");
    assert_eq!(call(&session), "Initiative | A tie. Rolling again: Mage. | d20 for initiative");
    play(&mut session, "7");
    assert_eq!(
        call(&session),
        "Initiative |  | ",
        "the wolf has yet to roll, and the mage has not"
    );
}

#[test]
fn the_damage_shown_is_what_the_dice_gave_whatever_armour_made_of_it() {
    assert_eq!(last_passage(&pack().play("attack cur1; +; pass; 1")), "Bran hits Cur 1 for 3.");
    let felled = pack().play("attack cur1; *; pass; 8");
    assert_eq!(last_passage(&felled), "Bran lands a critical hit on Cur 1 for 20. Cur 1 is down.");
    assert_eq!((foes(&felled), view(&felled).fallen_foes), ("Cur 2, 3".into(), 1));
    assert_eq!(last_passage(&pack().play("damage 5 cur1")), "Cur 1 is hit.");
}

#[test]
fn a_drain_does_not_say_what_its_victim_had_left() {
    let wanted = "Bran uses Sap → Cur 1. Cur 1 is hit for 99. Cur 1 is down. Bran is healed.";
    assert_eq!(last_passage(&pack().play("use sap cur1")), wanted);
}

#[test]
fn the_words_for_wounds_are_honest() {
    let words = [45, 44, 34, 33, 30, 16, 15, 1].map(|hp| Wounds::of(hp, 45).say(Lang::En));
    let wanted = "unhurt, scratched, scratched, wounded, wounded, wounded, badly hurt, badly hurt";
    assert_eq!(words.join(", "), wanted);
}

#[test]
fn a_sheet_says_what_can_be_used_now() {
    let mut session = pack().play("effect dread 3 bran; use bellow cur1; pass");
    let wanted = "Grit: 1; Dread: 3 turns left; Sword: hits on 9+; Sap: 2 uses left; \
                  Bellow: ready after 2 more turns; Block: 10+; Dodge: 14+";
    assert_eq!(sheet(&session), wanted);
    play(
        &mut session,
        "undo; undo; undo; give grit -2 bran; give salve 2 bran; effect stun 1 bran",
    );
    let wanted = "Grit: 1; Stun: 1 turn left; Sword: not now; Sap: not now; \
                  Bellow: cannot pay for it; Salve: ×2";
    assert_eq!(sheet(&session), wanted);
    play(&mut session, "undo; damage 20 bran");
    let wanted =
        "Grit: 1; Sword: not now; Sap: not now; Bellow: cannot pay for it; Salve: ×2, not now";
    assert_eq!(sheet(&session), wanted);
}

#[test]
fn a_table_that_tells_totals_is_given_every_bonus() {
    let mut session = pack().with("rules: (announce: Totals)").play("attack cur1");
    assert_eq!(call(&session), "Bran | Sword → Cur 1 | d20+3 to hit: 11+");
    assert!(sheet(&session).contains("Sword: hits on d20+3: 11+"), "{}", sheet(&session));
    play(&mut session, "-; attack bran; +");
    let wanted = "Bran | Cur 1 hits with Bite. | Block d20+1: 11+ or dodge d20-3: 11+?";
    assert_eq!(call(&session), wanted);
}

#[test]
fn an_ability_out_of_turn_is_among_the_answers_to_a_hit() {
    let session = ambush("Knight vs Wolf").play("skip; attack knight; +");
    let wanted = "Knight | Wolf hits with Bite. | Block 11+, dodge 11+, Aegis or Thorns?";
    assert_eq!(call(&session), wanted);
}

#[test]
fn all_the_heroes_in_a_blast_are_called_at_once_each_with_its_own_numbers() {
    let session = ambush("Rogue, Knight vs Mage").play("skip; skip; use fireball; 15");
    let wanted = "Rogue | Mage hits with Fireball. Rolling too: Knight. | Dodge 11+?";
    assert_eq!(call(&session), wanted);
    let cue = view(&session).heroes.pop().unwrap().cue.unwrap();
    assert_eq!(
        (cue.urgency, &*cue.request),
        (Urgency::Now, "Block 11+, dodge 11+, Aegis or Thorns?")
    );
}

#[test]
fn what_befalls_many_alike_is_told_once_and_those_who_look_alike_share_a_row() {
    let roster = r#"Mage vs (creature: "Ogre", count: 5), (creature: "Wolf", count: 2, hp: 3)"#;
    let session = ambush(roster).play("use fireball; 15; 7; pass; pass; effect stun 1 ogre2");
    let story = view(&session).markdown();
    let wanted = "Mage uses Fireball. Ogre 1–5, Wolf 1, 2 are hit for 7. Wolf 1, 2 are down.";
    assert!(story.contains(wanted), "{story}");
    let rows: Vec<_> = view(&session).foes.into_iter().map(|row| (row.name, row.count)).collect();
    assert_eq!(rows, [("Ogre 1, 3–5".to_owned(), 4), ("Ogre 2".to_owned(), 1)]);
}

#[test]
fn a_heros_first_name_outlasts_renaming_it_or_its_namesake() {
    let mut session = ambush(r#"(creature: "Knight", count: 2) vs Wolf"#).start();
    let first_names = |session: &Session| {
        Vec::from_iter(view(session).heroes.into_iter().map(|hero| hero.first_name))
    };
    let before = first_names(&session);
    assert_ne!(before[0], before[1]);
    play(&mut session, "rename knight1 Bob; rename bob Rob");
    assert_eq!(first_names(&session), before);
}

#[test]
fn an_effect_from_a_file_stays_secret_whatever_reload_makes_of_the_file() {
    let folder = tempfile::TempDir::new().unwrap();
    let renamed = encounter(&PACK.replace("Secret hide", "Secret fur")).write_to(folder.path());
    let files = crate::content::load(&renamed).unwrap().encounter;
    let mut session = pack().start();
    let before = view(&session);
    session.run(&[Ruling::Reload(files.into()).into()], Lang::En).unwrap();
    assert_eq!(view(&session), before);
    play(&mut session, "cure \"Secret hide\" cur1");
    assert_eq!(view(&session), before);
}

#[test]
fn a_player_is_told_how_soon_their_turn_comes_counting_only_those_in_sight() {
    let mut session = pack().start();
    for (script, urgency, text) in [
        ("", Urgency::Now, "Your turn!"),
        ("skip", Urgency::Later, "2 more turns before yours"),
        ("skip; skip", Urgency::Next, "You are next"),
    ] {
        play(&mut session, script);
        let cue = view(&session).heroes.remove(0).cue.unwrap();
        assert_eq!((cue.urgency, &*cue.text), (urgency, text));
    }
    assert_eq!(view(&session).next_line(), "Next: BRAN, then Cur 1");
}

#[test]
fn a_helper_follows_its_owner_and_calls_on_the_same_player() {
    let pet = r#"creatures: [(name: "Kit", hp: 9, helpers: [(creature: "Wolf", kind: Pet)])]"#;
    let heroes = view(&ambush("Kit, Knight vs Mage").with(pet).play("skip")).heroes;
    let rows: Vec<_> = heroes.iter().map(|hero| (&*hero.name, hero.is_helper)).collect();
    assert_eq!(rows, [("Kit", false), ("Wolf", true), ("Knight", false)]);
    let urgency = |place: usize| heroes[place].cue.as_ref().map(|cue| cue.urgency);
    assert_eq!([0, 1, 2].map(urgency), [Some(Urgency::Now), None, Some(Urgency::Next)]);
}

#[test]
fn the_players_count_only_the_namesakes_they_know_and_the_gm_is_told() {
    let mut session = pack().start();
    assert_eq!(foes(&session), "Cur 1–3");
    let names = PlayerNames::of(&session);
    let others =
        session.fight().fighters().ids().map(|who| names.other_number(session.fight(), who));
    assert_eq!(others.collect::<Vec<_>>(), [None, None, None, None, None, Some(3), None]);
    play(&mut session, "show cur3 cur4");
    assert_eq!(foes(&session), "Cur 1–5");
}

#[test]
fn one_who_hides_after_being_seen_keeps_its_number_and_its_name_also_after_undo() {
    let mut session = pack().play("damage 1 cur2; hide cur1");
    assert_eq!(foes(&session), "Cur 2, Cur 3");
    play(&mut session, "hide cur2; rename cur2 Secret lord");
    assert_eq!(last_passage(&session), "Cur 2 is hit.");
    play(&mut session, "undo; undo; undo; undo; hide cur1");
    assert_eq!(foes(&session), "Cur 1, 2");
}

#[test]
fn hiding_before_the_fight_or_twice_and_renaming_the_hidden_leave_no_gap() {
    let session = pack().play("hide cur1; damage 1 cur5; hide cur3; rename cur4 Secret alpha");
    assert_eq!(last_passage(&session), "Cur 2 is hit.");
}

#[test]
fn a_hidden_fighters_turn_looks_like_the_turn_after_it_in_this_round_or_the_next() {
    let mut session = pack().start();
    for (to_the_hidden, past_them) in [("skip; skip; skip", "skip; skip"), ("skip", "skip")] {
        play(&mut session, to_the_hidden);
        assert!(session.fight().fighter(session.fight().actor().unwrap()).hidden);
        let during = view(&session);
        play(&mut session, past_them);
        assert_eq!(during, view(&session));
    }
}

#[test]
fn a_hidden_waves_initiative_is_not_shown() {
    let with_wave = PACK.replace("count: 2, hidden: true", "hidden: true, enters: 3");
    let round = "skip; skip; skip; skip; skip";
    let mut session = encounter(&with_wave).play(&format!("initiative; {round}; 20; 19; 18"));
    assert_eq!(call(&session), "Initiative |  | ", "the spy's roll is part of everyone's");
    play(&mut session, &format!("17; {round}"));
    assert_eq!(session.fight().phase(), crate::engine::Phase::Initiative);
    assert_eq!((view(&session).round, call(&session)), (3, call(&pack().start())));
}

#[test]
fn the_hidden_are_not_named_as_target_side_or_winner() {
    let mut session = pack().play("attack secretspy");
    assert_eq!(call(&session), "Bran | Sword | d20 to hit: 8+");
    play(&mut session, "+");
    assert_eq!(call(&session), "Bran |  | Time to act");
    assert_eq!(last_passage(&pack().play("end \"Secret cult\"")), "The fight is over.");
    assert_eq!(last_passage(&pack().play("side \"Secret cult\" cur1")), "Cur 1 changes sides.");
}

#[test]
fn a_hidden_fighter_appears_with_its_first_action_and_its_past_stays_hidden() {
    let session = pack().play("damage 1 cur3; skip; skip; skip; interact Secret lever");
    assert_eq!(last_passage(&session), "Cur 3 uses the surroundings.");
    assert!(!view(&session).markdown().contains("is hit"));
}

#[test]
fn the_recent_log_is_the_end_of_the_whole_and_the_markdown_goes_by_rounds() {
    let mut session = pack().start();
    play(&mut session, &["skip; "; 7].concat());
    play(&mut session, "interact *pulls* a lever; skip; skip");
    let whole = view(&session);
    assert!(whole.story.ends_with(&PlayerView::of(&session, Lang::En).story));
    let end = "- Cur 3 does nothing.\n\n## Round 2\n\n\
               - Bran uses the surroundings: \\*pulls\\* a lever\n\
               - Cur 1 does nothing.\n- Cur 2 does nothing.\n";
    assert!(whole.markdown().ends_with(end), "{}", whole.markdown());
}
