mod wording;

use crate::session::Session;
use crate::testing::{EVERY_PIECE, ambush, encounter};
use crate::text::Lang;

/// Each command with all that is said after it.
fn transcript(mut session: Session, lang: Lang, script: &str) -> String {
    let mut lines = session.news(lang);
    for command in script.split([';', '\n']).map(str::trim) {
        lines.push(format!("? {}\n> {command}", session.narrator(lang).question()));
        match session.run_line(command, lang) {
            Ok(said) => lines.extend(said),
            Err(why) => lines.push(format!("! {}", why.say(session.narrator(lang)))),
        }
    }
    lines.join("\n")
}

const SCRIPT: &str = "3; 15; use Execute Ogre; use Spines Ogre; use Dread; 3; 2; +
    use Sunbeam Ogre; no; 12; 12; attack Adept; 15; pass; 2; interact
    attack Ogre Whip; 12; 6; 77";

#[test]
fn the_log_says_what_fired_and_why() {
    for lang in Lang::ALL {
        let session = ambush("Adept vs Ogre, Wolf").with(EVERY_PIECE).start();
        insta::assert_snapshot!(format!("log.{}", lang.code()), transcript(session, lang, SCRIPT));
    }
}

#[test]
fn guards_goals_and_worked_formulas_have_their_sentences() {
    let fields = r#"
        creatures: [(name: "Paladin", hp: 20, abilities: ["Bodyguard", "Half", "Aura"])],
        abilities: [
            (name: "Bodyguard", kind: Domain, out_of_turn: true, guards: true, check: false,
             target: Self, does: [Redirect]),
            (name: "Half", kind: Magic, check: false, target: Enemy, does: [Damage("8d6 / 2")]),
            (name: "Aura", kind: Domain, on: Start, target: AllAllies, does: [Apply("Blessed")]),
        ],
        effects: [(name: "Blessed", tied: true, last_stand: true, advantage: [Dodge])],
        sides: [(name: "A", players: true, members: ["Paladin", "Hawk"]),
                (name: "B", unaware: true, wins: [Defeat("Paladin")], members: ["Ogre"])]"#;
    let script = "use Half Ogre; 27; interact; attack Hawk; 15; as Paladin use Bodyguard
        interact; interact; attack Hawk; 15; dodge; 4; damage 10 Paladin; damage 1 Paladin";
    for lang in Lang::ALL {
        let text = transcript(encounter(fields).start(), lang, script);
        insta::assert_snapshot!(format!("guard.{}", lang.code()), text);
    }
}

#[test]
fn the_gms_own_commands_have_their_sentences() {
    let script = "roll 2d6-20; check Knight; 14; set Knight max_hp 36; set Knight armor 2
        set Knight attack -1; set Knight shield no; set Knight weapon 2d6; set Knight hp 99
        give gold 50 Knight; give Salve -1 Knight; heal 3 Knight; rest";
    for lang in Lang::ALL {
        let text = transcript(ambush("Knight vs Ogre").start(), lang, script);
        let said: Vec<_> = text.lines().filter(|line| !line.starts_with('?')).collect();
        insta::assert_snapshot!(format!("rulings.{}", lang.code()), said.join("\n"));
    }
}
