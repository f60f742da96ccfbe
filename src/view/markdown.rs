//! The account of a fight, by rounds, as Markdown.

use super::{Tally, final_health, tallies};
use crate::engine::{Event, Prompt};
use crate::session::Session;
use crate::text::{Lang, say};

pub fn markdown(session: &Session, lang: Lang) -> String {
    let fight = session.fight();
    let narrator = session.narrator(lang);
    let title = escape(&fight.encounter().name);
    let outcome = match fight.prompt() {
        Prompt::Over(ending) => narrator.ending(ending),
        _ => say!(lang, "tally-unfinished", round = fight.round()),
    };
    let mut lines = vec![format!("# {title}"), String::new(), escape(&outcome)];
    for (entry, _) in session.log() {
        let Some(text) = entry.say(narrator) else { continue };
        lines.push(match entry.event {
            Event::RoundBegan(_) => format!("\n## {text}\n"),
            _ => format!("- {}", escape(&text)),
        });
    }
    lines.extend(figures(session, lang));
    lines.join("\n") + "\n"
}

fn figures(session: &Session, lang: Lang) -> Vec<String> {
    let (narrator, fight) = (session.narrator(lang), session.fight());
    let row = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let headings = ["tally-fighter", "tally-side", "tally-hp"].map(|id| say!(lang, id));
    let mut lines = vec![
        format!("\n## {}\n", say!(lang, "tally-title")),
        row(headings.into_iter().chain(Tally::headings(lang)).collect()),
        format!("|---|---|{}", "--:|".repeat(7)),
    ];
    for (who, tally) in tallies(session) {
        let fighter = fight.fighter(who);
        let names = [narrator.fighter(who), narrator.side(fighter.side)].map(|name| escape(&name));
        let figures = tally.figures().map(|figure| figure.to_string());
        lines.push(row([&names[..], &[final_health(fighter, lang)], &figures].concat()));
    }
    lines
}

/// Names and notes stay plain text: nothing in them is read as markup, a link or a list.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut is_at_start = true;
    for (at, c) in text.char_indices() {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let is_markup = match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '#' | '$' | '@' => {
                true
            }
            '-' | '+' | '=' | ')' => is_at_start,
            '.' => {
                is_at_start
                    || before
                        .get(at.saturating_sub(3)..)
                        .is_some_and(|w| w.eq_ignore_ascii_case("www"))
            }
            ':' => after.starts_with("//"),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(c);
        is_at_start &= c.is_ascii_digit();
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::escape;

    #[test]
    fn markup_in_a_users_text_is_escaped() {
        assert_eq!(escape("*a* <b>|[c](d)"), r"\*a\* \<b\>\|\[c\](d)");
        assert_eq!(escape("1. Wolf - 2."), r"1\. Wolf - 2.");
        assert_eq!(escape("- http://x www.y"), r"\- http\://x www\.y");
    }
}
