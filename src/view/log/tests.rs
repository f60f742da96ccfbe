use super::{LONGEST_PASSAGE, LogLine, LogRow, Tone, short_log};
use crate::session::Session;
use crate::testing::{ambush, play};
use crate::text::Lang;

fn text(row: &LogRow) -> String {
    match &row.line {
        LogLine::Round(text) | LogLine::Sentence(text) => text.clone(),
        LogLine::Exchange(row) => {
            let cells = [&row.who, &row.target, &row.what, &row.result, &row.health, &row.notes];
            cells.map(String::as_str).join("|").trim_end_matches('|').to_owned()
        }
    }
}

/// The last `count` rows, oldest first.
fn last(session: &Session, lang: Lang, count: usize) -> Vec<LogRow> {
    let mut rows: Vec<_> = short_log(session, session.narrator(lang)).take(count).collect();
    rows.reverse();
    rows
}

#[track_caller]
fn assert_ends(session: &Session, wanted: &[(&str, Tone)]) {
    let rows = last(session, Lang::En, wanted.len());
    let texts: Vec<_> = rows.iter().map(text).collect();
    let found: Vec<_> = texts.iter().zip(&rows).map(|(text, row)| (&**text, row.tone)).collect();
    assert_eq!(found, wanted);
}

#[test]
fn an_attack_keeps_one_row_as_it_goes() {
    let mut session = ambush("Knight vs Wolf, Ogre").play("attack Wolf; 15");
    assert_ends(&session, &[("Knight|Wolf|Sword|hits", Tone::Hit)]);
    play(&mut session, "dodge; 3; 4");
    assert_ends(&session, &[("Knight|Wolf|Sword|HIT -6|3/9", Tone::Hit)]);
    assert_eq!(text(&last(&session, Lang::Ru, 1)[0]), "Knight|Wolf|Sword|УДАР -6|3/9");
    play(&mut session, "attack Knight; 2; attack Knight; 20; pass");
    assert_ends(
        &session,
        &[
            ("Wolf|Knight|Bite|miss", Tone::Miss),
            ("Ogre|Knight|Club|CRIT -20|10/30", Tone::Critical),
            ("Round 2", Tone::Plain),
        ],
    );
}

#[test]
fn a_dodge_and_its_counterattack_are_a_row_each() {
    let session = ambush("Wolf, Knight vs Rogue").play("attack Rogue; 15; dodge; 15; counter; 15");
    assert_ends(
        &session,
        &[
            ("Wolf|Rogue|Bite|dodged", Tone::Stopped),
            ("Rogue|Wolf|Dagger|HIT -3|6/9|counterattack", Tone::Hit),
            ("Rogue||Exhaustion|1 turn", Tone::Effect),
        ],
    );
}

#[test]
fn a_spell_has_a_row_for_each_target_whatever_comes_between() {
    let script = "use Fireball; 15; use Thorns; 15; 10; pass";
    let session = ambush("Mage vs Knight, Wolf").play(script);
    assert_ends(
        &session,
        &[
            ("Mage|Knight|Fireball|HIT -10|20/30", Tone::Hit),
            ("Knight|Mage|Thorns|HIT -9|5/14", Tone::Hit),
            ("Mage|Wolf|Fireball|HIT -9|DOWN", Tone::Down),
        ],
    );
}

#[test]
fn an_effect_is_noted_on_the_hit_that_placed_it_and_then_has_rows_of_its_own() {
    let session = ambush("Rogue vs Ogre").play("attack Ogre Needle; 15; pass");
    assert_ends(
        &session,
        &[
            ("Rogue|Ogre|Needle|HIT -1|59/60|Poison", Tone::Hit),
            ("Ogre||Poison|-2|57/60", Tone::Hit),
        ],
    );
}

#[test]
fn a_ward_and_healing_at_full_health_say_so() {
    let session = ambush("Wolf vs Knight").play("attack Knight; 15; use Aegis; 15; drink Salve; 5");
    assert_ends(
        &session,
        &[
            ("Wolf|Knight|Bite|warded", Tone::Stopped),
            ("Knight||Aegis|success", Tone::Plain),
            ("Knight||Salve|at full HP|30/30", Tone::Plain),
        ],
    );
}

#[test]
fn only_what_the_last_command_changed_is_fresh() {
    let session = ambush("Knight vs Ogre").play("attack Ogre; 15; damage 3 Ogre; 4");
    let rows = last(&session, Lang::En, 2);
    let marks: Vec<_> = rows.iter().map(|row| (text(row), row.is_fresh, row.is_ruling)).collect();
    let attack = ("Knight|Ogre|Sword|HIT -6|51/60".to_owned(), true, false);
    assert_eq!(marks, [attack, ("Ogre||ruling|-3|57/60".to_owned(), false, true)]);
}

#[test]
fn a_passage_that_is_cut_loses_no_wound() {
    let count = LONGEST_PASSAGE + 40;
    let roster = format!(r#"Mage vs (creature: "Ogre", count: {count})"#);
    let session = ambush(&roster).play("use Fireball; 15; 7");
    let rows = short_log(&session, session.narrator(Lang::En));
    assert_eq!(rows.filter(|row| text(row).ends_with("HIT -7|53/60")).count(), count);
}

#[test]
fn a_trigger_has_a_row_that_says_why_and_a_guard_moves_the_hit() {
    let fields = r#"
        creatures: [(name: "Briar", hp: 20, abilities: ["Spines", "Cover"])],
        abilities: [
            (name: "Spines", kind: Racial, on: Hurt, target: Enemy,
             does: [Say("It bristles."), Damage(1), Apply("Cut"), Apply("Cut")]),
            (name: "Cover", kind: Racial, out_of_turn: true, guards: true, check: false, hp_cost: 2,
             target: Self, does: [Redirect]),
        ],
        effects: [(name: "Cut", stacks: 3)]"#;
    let script = "attack Hawk; 15; as Briar use Cover";
    assert_ends(
        &ambush("Wolf vs Hawk, Briar").with(fields).play(script),
        &[
            ("Wolf|Hawk|Bite|redirected", Tone::Stopped),
            ("Briar||Cover|||costs 2 HP", Tone::Effect),
            ("Wolf|Briar|Bite|HIT -4|14/20", Tone::Hit),
            ("Briar|Wolf|Spines|HIT -1|8/9|Cut ×2, when hurt", Tone::Hit),
            ("It bristles.", Tone::Notice),
        ],
    );
}
