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
    let narrator = session.narrator(lang);
    let row = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let headings = ["tally-fighter", "tally-side", "tally-hp"].map(|id| say!(lang, id));
    let mut lines = vec![
        format!("\n## {}\n", say!(lang, "tally-title")),
        row(headings.into_iter().chain(Tally::headings(lang)).collect()),
        format!("|---|---|{}", "--:|".repeat(7)),
    ];
    for (who, tally) in tallies(session) {
        let fighter = session.fight().fighter(who);
        let names = [narrator.fighter(who), narrator.side(fighter.side)].map(|name| escape(&name));
        let figures = tally.figures().map(|figure| figure.to_string());
        lines.push(row([&names[..], &[final_health(fighter, lang)], &figures].concat()));
    }
    lines
}

/// GitHub looks for e-mail addresses after it has undone all escapes, so only a break in the text
/// keeps one from becoming a link. An empty comment is a break that nobody sees.
const UNSEEN_BREAK: &str = "<!-- -->";

/// Names and notes stay plain text: nothing in them is read as markup, a link or a list.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    // Digits and then `.` or `)` would begin a numbered list.
    let mut is_at_start = true;
    for (at, c) in text.char_indices() {
        let follows_www = || {
            let before = text.get(at.saturating_sub(3)..at);
            before.is_some_and(|word| word.eq_ignore_ascii_case("www"))
        };
        let is_markup = match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '~' | '&' | '#' | '$' => true,
            '-' | '+' | '=' | ')' => is_at_start,
            '.' => is_at_start || follows_www(),
            ':' => text[at..].starts_with("://"),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(c);
        escaped.extend((c == '@').then_some(UNSEEN_BREAK));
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
    }

    #[test]
    fn an_address_does_not_become_a_link() {
        assert_eq!(escape("- http://x www.y"), r"\- http\://x www\.y");
        assert_eq!(escape("gm@example.org"), "gm@<!-- -->example.org");
    }
}
