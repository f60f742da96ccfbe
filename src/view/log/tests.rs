use proptest::prelude::*;

use super::groups::{Topic, groups};
use super::{Impact, LogLine, LogRow, short_log};
use crate::engine::{Event, Source};
use crate::model::{EffectId, Outcome};
use crate::session::{Entry, Session};
use crate::testing::{ambush, play, random};
use crate::text::Lang;
use crate::view::exchanges;
use crate::view::exchanges::LONGEST_EXCHANGE;

/// Such as `Mage, Fireball: Knight HIT -10 20/30; Wolf dodged`.
fn text(row: &LogRow) -> String {
    let joined = |parts: Vec<&String>, by| {
        parts.into_iter().filter(|part| !part.is_empty()).cloned().collect::<Vec<_>>().join(by)
    };
    let impact = |own: &Impact| {
        let result = joined(vec![&own.targets, &own.result, &own.health], " ");
        joined([&result].into_iter().chain(&own.notes).collect(), ", ")
    };
    match &row.line {
        LogLine::Round(text) | LogLine::Sentence(text) | LogLine::Notice(text) => text.clone(),
        LogLine::Deed(deed) => {
            let impacts = deed.impacts.iter().map(impact).collect::<Vec<_>>().join("; ");
            joined(vec![&joined(vec![&deed.who, &deed.what], ", "), &impacts], ": ")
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
fn assert_ends(session: &Session, wanted: &[&str]) {
    assert_eq!(Vec::from_iter(last(session, Lang::En, wanted.len()).iter().map(text)), wanted);
}

#[test]
fn an_attack_keeps_one_row_as_it_goes() {
    let mut session = ambush("Knight vs Wolf, Ogre").play("attack Wolf; 15");
    assert_ends(&session, &["Knight, Sword: Wolf hits, defence to come"]);
    play(&mut session, "dodge; 3; 4");
    assert_ends(&session, &["Knight, Sword: Wolf HIT -6 3/9"]);
    assert_eq!(text(&last(&session, Lang::Ru, 1)[0]), "Knight, Sword: Wolf УДАР -6 3/9");
    play(&mut session, "attack Knight; 2; attack Knight; 20; pass");
    assert_ends(
        &session,
        &["Wolf, Bite: Knight miss", "Ogre, Club: Knight CRIT -20 10/30", "Round 2"],
    );
}

#[test]
fn a_dodge_its_counterattack_and_the_exhaustion_are_a_row_each() {
    let session = ambush("Wolf, Knight vs Rogue").play("attack Rogue; 15; dodge; 15; counter; 15");
    let counter = "Rogue, counterattack: Wolf HIT -3 6/9";
    assert_ends(
        &session,
        &["Wolf, Bite: Rogue dodged", counter, "Rogue, gets Exhaustion for 1 turn"],
    );
}

#[test]
fn a_counterattack_to_a_spell_exhausts_by_itself() {
    let setup = ambush("Mage, Knight vs Rogue, Ogre").with("rules: (counter_abilities: true)");
    let session = setup.play("use Fireball; 15; dodge; 15; counter; 15; 7");
    let spell = "Mage, Fireball: Rogue dodged; Ogre HIT -7 53/60";
    let counter = "Rogue, counterattack: Mage HIT -3 11/14";
    assert_ends(&session, &[spell, counter, "Rogue, gets Exhaustion for 1 turn"]);
}

#[test]
fn a_spell_has_one_row_with_all_its_targets_whatever_comes_between() {
    let roster = r#"Mage vs Knight, (creature: "Ogre", count: 3), (creature: "Wolf", count: 2)"#;
    let session = ambush(roster).play("use Fireball; 15; use Thorns; 15; 10; pass; pass");
    let spell = "Mage, Fireball: Knight, Ogre 1–3 HIT -10; Wolf 1, 2 HIT -9 ALL DOWN";
    assert_ends(&session, &[spell, "Knight, Thorns against the hit: Mage HIT -9 5/14"]);
}

#[test]
fn a_blessing_is_one_row_as_it_comes_and_one_as_it_ends() {
    let fields = r#"creatures: [(name: "Monk", hp: 9, abilities: ["Might"])],
        abilities: [(name: "Might", kind: Domain, target: AllAllies, check: false, does: [Apply("Might", 1)])]"#;
    let mut session = ambush("Monk, Knight, Mage vs Wolf").with(fields).play("use Might");
    assert_ends(&session, &["Monk, Might: Monk, Knight, Mage, for 1 turn"]);
    play(&mut session, "cure might monk knight mage");
    assert_ends(&session, &["GM: Monk, Knight, Mage, Might is removed"]);
    play(&mut session, "undo; skip; skip; skip; skip");
    assert_ends(&session, &["Monk, Knight, Mage, lose Might"]);
}

#[test]
fn an_effect_is_noted_on_the_hit_that_placed_it_and_then_has_rows_of_its_own() {
    let session = ambush("Rogue vs Ogre").play("attack Ogre Needle; 15; pass");
    let hit = "Rogue, Needle: Ogre HIT -1 59/60, Poison for 2 turns";
    assert_ends(&session, &[hit, "Ogre, Poison: -2 57/60"]);
}

#[test]
fn a_potion_and_a_summons_each_keep_what_they_gave() {
    let mut session = ambush("Knight, Mage vs Wolf").play("damage 5 Knight; drink Tonic");
    assert_ends(&session, &["Knight, Tonic: Renewal for 2 turns", "Knight, Renewal: +3 28/30"]);
    play(&mut session, "skip; use Call");
    assert_ends(&session, &["Mage, Call: summons Spirit"]);
}

#[test]
fn a_price_is_the_users_and_what_a_target_is_made_to_lose_is_the_targets() {
    let fields = r#"creatures: [(name: "Hag", hp: 20, abilities: [
        (name: "Tithe", kind: Magic, target: Enemy, check: false, hp_cost: 1, does: [Lose(5)]),
    ])]"#;
    let session = ambush("Hag vs Ogre").with(fields).play("use Tithe Ogre");
    assert_ends(&session, &["Hag, Tithe: Ogre HIT -5 55/60, costs 1 HP"]);
}

#[test]
fn a_fighter_who_poisons_itself_was_not_bitten() {
    let fields = r#"creatures: [
            (name: "Snake", hp: 9, weapons: [(name: "Fangs", damage: 1, on_hit: [Apply("Poison", 2)])]),
            (name: "Bob", hp: 20, effects: {"Rot": None}),
        ],
        effects: [(name: "Rot", each_turn: [Apply("Poison", 1)])]"#;
    let session = ambush("Snake vs Bob, Ogre").with(fields).play("attack Ogre; 15");
    let bite = "Snake, Fangs: Ogre HIT -1 59/60, Poison for 2 turns";
    assert_ends(&session, &[bite, "Bob, Rot: Poison for 1 turn"]);
}

#[test]
fn a_ward_and_healing_at_full_health_say_so_and_an_effect_that_does_nothing_is_left_out() {
    let mut session =
        ambush("Wolf vs Knight").play("attack Knight; 15; use Aegis; 15; drink Salve; 5");
    let ward = "Knight, Aegis against the hit: the hit is turned aside";
    assert_ends(&session, &["Wolf, Bite: Knight hits", ward, "Knight, Salve: at full HP 30/30"]);
    play(&mut session, "effect Renewal 3 Wolf; skip");
    assert_ends(&session, &["Round 2"]);
}

#[test]
fn only_what_the_last_command_changed_is_fresh() {
    let session = ambush("Knight vs Ogre").play("attack Ogre; 15; damage 3 Ogre; 4");
    let rows = last(&session, Lang::En, 2);
    let marks: Vec<_> = rows.iter().map(|row| (text(row), row.is_fresh, row.is_ruling)).collect();
    let attack = ("Knight, Sword: Ogre HIT -6 51/60".to_owned(), true, false);
    assert_eq!(marks, [attack, ("GM: Ogre -3 57/60".to_owned(), false, true)]);
}

#[test]
fn an_exchange_that_is_cut_loses_no_wound() {
    let count = LONGEST_EXCHANGE + 40;
    let roster = format!(r#"Mage vs (creature: "Ogre", count: {count})"#);
    let session = ambush(&roster).play("use Fireball; 15; 7");
    let second = format!("Mage, Fireball: Ogre 41–{count} HIT -7");
    assert_ends(&session, &["Mage, Fireball: Ogre 1–40 HIT -7", &second]);
}

#[test]
fn a_trigger_has_a_row_of_its_own_and_a_guard_moves_the_hit() {
    let fields = r#"
        creatures: [(name: "Briar", hp: 20, abilities: ["Spines", "Cover"])],
        abilities: [
            (name: "Spines", kind: Racial, on: Hurt, target: Enemy,
             does: [Say("It bristles."), Damage(1), Apply("Cut"), Apply("Cut")]),
            (name: "Cover", kind: Racial, out_of_turn: true, guards: true, check: false, hp_cost: 2,
             target: Self, does: [Redirect]),
        ],
        effects: [(name: "Cut", stacks: 3)]"#;
    assert_ends(
        &ambush("Wolf vs Hawk, Briar").with(fields).play("attack Hawk; 15; as Briar use Cover"),
        &[
            "Wolf, Bite: Hawk hits; Briar HIT -4 14/20",
            "Briar, Cover, stepping in: takes the hit, costs 2 HP",
            "Briar, Spines: Wolf HIT -1 8/9, Cut ×2",
            "It bristles.",
        ],
    );
}

#[test]
fn what_changed_a_roll_or_a_wound_is_named() {
    let fields = r#"
        creatures: [
            (name: "Orc", hp: 20, weapons: [(name: "Axe", damage: 8, deals: "steel")], abilities: ["Luck", "Fury"]),
            (name: "Golem", hp: 30, forbids: [Dodge], resists: {"steel": 50}, effects: {"Shell": None}),
        ],
        abilities: [
            (name: "Luck", kind: Domain, on: Rolling, only_if: Failed, target: Self, does: [Reroll]),
            (name: "Fury", kind: Racial, on: Dealing, target: Self, does: [Change("amount * 150%")]),
        ],
        effects: [(name: "Shell", absorb: 2)]"#;
    assert_ends(
        &ambush("Orc vs Golem").with(fields).play("attack Golem; 3; 15"),
        &[
            "Orc, Luck: rolls again",
            "Orc, Axe: Golem HIT -4 26/30, resists 50%, a barrier takes 2, Shell ends",
            "Orc, Fury: damage 8 → 12",
        ],
    );
}

#[test]
fn everyones_initiative_is_one_row() {
    let session = crate::testing::battle("Knight, Mage vs Wolf").play("15; 12; 3");
    assert_ends(&session, &["Round 1", "Initiative: Knight (15); Mage (12); Wolf (3)"]);
}

#[test]
fn the_entries_of_an_old_save_have_a_row_each() {
    let session = ambush("Rogue vs Ogre").play("attack Ogre Needle; 15; pass");
    let as_of_old = |(entry, _): (&Entry, _)| Entry { exchange: 0, origin: None, ..entry.clone() };
    let old: Vec<_> = session.log().map(as_of_old).collect();
    let rows = exchanges(old.iter().rev().map(|entry| (entry, false)), |(entry, _)| entry)
        .flat_map(|exchange| groups(&exchange))
        .filter_map(|group| group.row(session.narrator(Lang::En)));
    let wanted = [
        "Ogre, Poison: -2 57/60",
        "Ogre, gets Poison for 2 turns",
        "Ogre -1 59/60",
        "Rogue, Needle: Ogre hits",
    ];
    assert_eq!(Vec::from_iter(rows.take(4).map(|row| text(&row))), wanted);
}

proptest! {
    #![proptest_config(random::cases(40))]

    /// A wound or an effect is always told under a weapon, ability or effect that can do that.
    #[test]
    fn a_row_claims_only_what_its_source_can_do((seed, commands) in random::seeds(80)) {
        let mut session = random::setup(seed).start();
        for command in commands {
            let _ = session.run_line(&random::command(command, session.fight()), Lang::En);
        }
        let fight = session.fight();
        let spreads = |effect: EffectId| fight.encounter().effects[effect].spreads;
        for group in exchanges(session.log().rev(), |(entry, _)| entry).flat_map(|own| groups(&own)) {
            Lang::ALL.into_iter().for_each(|lang| _ = group.row(session.narrator(lang)));
            let Topic::Deed(who, source) = group.topic else {
                let needs_a_doer = |event: &&Event| match **event {
                    Event::EffectPlaced { effect, .. } => effect != EffectId::EXHAUSTION && !spreads(effect),
                    _ => matches!(event, Event::Damaged { .. } | Event::Summoned { .. }),
                };
                let lost = group.targets.iter().flat_map(|(_, events)| events).copied().find(needs_a_doer);
                prop_assert!(group.topic == Topic::Ruling || lost.is_none(), "{:?}", lost);
                continue;
            };
            let lists = match source {
                Source::Weapon(id) | Source::Counter(id) => {
                    let (does, more) = (&fight.weapon(who, id).does, &fight.weapon(who, id).in_use);
                    vec![does, &more.first, &more.on_stopped, &more.on_fail, &more.then]
                }
                Source::Cast(id) => {
                    let (does, more) = (&fight.usable(id).does, &fight.usable(id).in_use);
                    vec![does, &more.first, &more.on_stopped, &more.on_fail, &more.then]
                }
                Source::Effect(id) => vec![&fight.encounter().effects[id].each_turn],
                Source::EffectEnd(id) => vec![&fight.encounter().effects[id].on_end],
                Source::EffectBreak(id) => vec![&fight.encounter().effects[id].on_break],
            };
            for event in group.targets.iter().flat_map(|(_, events)| events) {
                let can_do = |outcome: &Outcome| match (event, outcome) {
                    (Event::Damaged { .. }, _) => outcome.deals_damage(),
                    // It comes to whoever is brought in or raised.
                    (
                        Event::EffectPlaced { effect, .. },
                        Outcome::Summon(..) | Outcome::Spawn(..) | Outcome::Raise(_) | Outcome::Heal(_),
                    ) => spreads(*effect),
                    (Event::EffectPlaced { effect, .. }, Outcome::Apply(own, _)) => own == effect,
                    (Event::EffectPlaced { .. }, _) => matches!(outcome, Outcome::Move(..)),
                    _ => true,
                };
                let is_judged = matches!(event, Event::Damaged { .. } | Event::EffectPlaced { .. });
                let mut outcomes = lists.iter().flat_map(|list| Outcome::all_in(list));
                prop_assert!(!is_judged || outcomes.any(can_do), "{:?} under {:?}", event, source);
            }
        }
    }
}
