//! Guessing what an unknown field or word was meant to be.

use crate::content::problem::Problem;
use crate::content::report::Diagnostic;
use crate::content::source::{Span, quotable};
use crate::names;

/// Our fields and words, each with what other games, or a first guess, would call it.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("text", &["description", "desc", "note"]),
    ("kind", &["type", "school"]),
    ("hp", &["health", "max_hp"]),
    ("does", &["do", "effect", "effects", "outcomes"]),
    ("on", &["trigger", "when", "event"]),
    ("only_if", &["if", "condition", "requires"]),
    ("uses", &["charges", "limit"]),
    ("out_of_turn", &["reaction"]),
    ("unavoidable", &["unblockable", "undodgeable", "unstoppable", "no_block", "no_dodge"]),
    ("each_turn", &["does", "per_turn", "on_turn", "tick"]),
    ("on_hit", &["does", "effects"]),
    ("deals", &["kind", "type", "damage_type"]),
    ("wins", &["goal", "goals", "victory"]),
    ("Magic", &["spell"]),
    ("Self", &["user", "me", "bearer", "caster"]),
    ("Target", &["enemy", "ally", "victim"]),
    ("Other", &["attacker", "source"]),
    ("Start", &["fightstart", "combatstart", "battlestart"]),
    ("Turn", &["turnstart", "startofturn", "eachturn", "round", "roundstart"]),
    ("TurnEnd", &["endturn", "endofturn", "roundend"]),
    ("Hurt", &["damaged", "damage", "wounded", "attacked"]),
    ("Falls", &["death", "dies", "down", "killed"]),
    ("AllyFalls", &["allydies", "allydeath", "allydown"]),
    ("Cure", &["remove"]),
    ("Strike", &["attack"]),
    ("Say", &["note", "remind", "text"]),
    ("Any", &["or"]),
    ("Passes", &["save", "saves", "check"]),
    ("Defeat", &["kill"]),
];

const BONUSES: [&str; 7] = ["initiative", "attack", "ability", "block", "dodge", "damage", "armor"];

/// Explains a field's name or a word that is not among the `known`.
pub(super) fn misspelt(written: &str, place: Span, known: &[&str], unknown: Problem) -> Diagnostic {
    let found = quotable(written);
    let latin: String = found.chars().map(|c| latin_twin(c).unwrap_or(c)).collect();
    let key = names::key(&latin);
    // `armor_bonus` for `bonus`, or `init` for `initiative`.
    let overlaps = |word: &&str| {
        let word = word.to_ascii_lowercase();
        key.len() > 2 && (key.ends_with(&word) || word.starts_with(&key))
    };
    let meant = synonym(&key, known)
        .or_else(|| names::nearest(&latin, known.iter().copied()))
        .or_else(|| known.iter().copied().find(overlaps));
    let is_mixed = meant.is_some_and(|meant| meant.eq_ignore_ascii_case(&latin))
        || found.contains(|c: char| c.is_ascii_alphabetic());
    let problem = match found.chars().find(|c| ('\u{400}'..='\u{4ff}').contains(c)) {
        Some(letter) if is_mixed => Problem::CyrillicLetter { found, letter },
        _ => unknown,
    };
    Diagnostic::new(problem, place).suggesting(rewriting(&key, known).or(meant.map(String::from)))
}

fn synonym(key: &str, known: &[&str]) -> Option<&'static str> {
    let fits = |(word, others): &&(&str, &[&str])| known.contains(word) && others.contains(&key);
    SYNONYMS.iter().find(fits).map(|(word, _)| *word)
}

/// What to write where no single word will do.
fn rewriting(key: &str, known: &[&str]) -> Option<String> {
    if known.contains(&"bonus") && BONUSES.contains(&key) {
        Some(format!("bonus: ({key}: …)"))
    } else if known.contains(&"Any") && ["all", "and"].contains(&key) {
        Some("[…, …]".to_owned())
    } else if known.contains(&"each_turn") && key == "duration" {
        Some("Apply(\"…\", 2)".to_owned())
    } else {
        None
    }
}

/// The Latin letter that this Cyrillic one is easily taken for.
fn latin_twin(letter: char) -> Option<char> {
    let mut twins = "аеорсухкіАВЕКМНОРСТХ".chars().zip("aeopcyxkiABEKMHOPCTX".chars());
    twins.find(|(cyrillic, _)| *cyrillic == letter).map(|(_, latin)| latin)
}
