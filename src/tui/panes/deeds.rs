//! Lays out the short log's deeds: in columns where there is room, and otherwise as running text.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::theme;
use crate::tui::widgets::text;
use crate::view::{Deed, Impact, LogLine, LogRow, Tone};

/// Of a deed's lines after its first.
const INDENT: &str = "  ";
/// More results than this would not fit the pane with a line each.
const MOST_LISTED: usize = 3;

/// The widths that the deeds on one target share, if there is room for them to stand in columns.
#[derive(Clone, Copy, Default)]
pub struct Columns {
    who: usize,
    /// With its arrow.
    target: usize,
    what: usize,
    result: usize,
}

impl Columns {
    pub fn of(rows: &[LogRow], width: usize) -> Option<Self> {
        let mut columns = Self::default();
        let mut after_what = 0;
        for row in rows {
            let LogLine::Deed(deed) = &row.line else { continue };
            let Some(impact) = only_impact(deed, width) else { continue };
            columns.who = columns.who.max(text::width(&deed.who));
            columns.target = columns.target.max(text::width(&arrow_to(&impact.targets)));
            columns.what = columns.what.max(text::width(&deed.what));
            // A result with no health after it may run into that column.
            if !impact.health.is_empty() {
                columns.result = columns.result.max(text::width(&impact.result));
            }
            let result = text::width(&impact.result).max(columns.result);
            after_what = after_what.max(result + text::width(&impact.health));
        }
        let gaps = 4;
        (columns.who + columns.target + columns.what + after_what + gaps <= width)
            .then_some(columns)
    }
}

/// The impact of a deed that reads as "who → whom, with what, and the result".
fn only_impact(deed: &Deed, width: usize) -> Option<&Impact> {
    let [impact] = &deed.impacts[..] else { return None };
    (!deed.who.is_empty() && text::width(&impact.targets) <= width / 3).then_some(impact)
}

fn arrow_to(targets: &str) -> String {
    if targets.is_empty() { String::new() } else { format!("→ {targets}") }
}

pub fn deed_lines(
    deed: &Deed,
    row: &LogRow,
    columns: Option<Columns>,
    width: usize,
) -> Vec<Line<'static>> {
    let names = if row.is_fresh { theme::STRONG } else { theme::PLAIN };
    let who = if row.is_ruling { names.patch(theme::RULING) } else { names };
    let Some(impact) = only_impact(deed, width) else {
        let is_of_rolls = deed.who.is_empty() && !deed.what.is_empty();
        if row.is_fresh && !is_of_rolls && deed.impacts.len() <= MOST_LISTED {
            return listed(deed, who, width);
        }
        let (what, style) = match (deed.who.is_empty(), deed.what.is_empty()) {
            (true, true) => (String::new(), names),
            (true, false) => (format!("{}:", deed.what), theme::FAINT),
            (false, _) => (format!("{} →", deed.what).trim_start().to_owned(), theme::FAINT),
        };
        let mut phrases = vec![Span::styled(deed.who.clone(), who)];
        if !deed.what.is_empty() {
            punctuate(&mut phrases, ':');
        }
        phrases.push(Span::styled(what, style));
        for (place, impact) in deed.impacts.iter().enumerate() {
            if place > 0 {
                punctuate(&mut phrases, ';');
            }
            phrases.push(Span::styled(impact.targets.clone(), names));
            if !deed.who.is_empty() {
                punctuate(&mut phrases, ':');
            }
            phrases.extend(results(impact, 0));
        }
        return flow(phrases, width);
    };
    let lines = |columns: Columns, what: &str| {
        // Without columns, signs have to part who, what and how it went.
        let is_running = columns.who == 0;
        let what = if is_running && !what.is_empty() { &format!("({what})") } else { what };
        let mut phrases = vec![
            Span::styled(padded(&deed.who, columns.who), who),
            Span::styled(padded(&arrow_to(&impact.targets), columns.target), names),
            Span::styled(padded(what, columns.what), theme::FAINT),
        ];
        if is_running {
            punctuate(&mut phrases, ':');
        }
        phrases.extend(results(impact, columns.result));
        flow(phrases, width)
    };
    // The columns give way first, and then the weapon of an attack that is no longer news.
    let aligned = columns.map(|columns| lines(columns, &deed.what));
    aligned.filter(|lines| lines.len() == 1).unwrap_or_else(|| {
        let whole = lines(Columns::default(), &deed.what);
        let may_shorten = whole.len() > 1 && deed.is_attack && !row.is_fresh;
        let short = may_shorten.then(|| lines(Columns::default(), ""));
        short.filter(|short| short.len() < whole.len()).unwrap_or(whole)
    })
}

/// News is read aloud, so each target has a line, where no result can pass for the next one's.
fn listed(deed: &Deed, who: Style, width: usize) -> Vec<Line<'static>> {
    let mut heading = vec![Span::styled(deed.who.clone(), who)];
    heading.extend((!deed.what.is_empty()).then(|| Span::raw(format!("({})", deed.what))));
    punctuate(&mut heading, ':');
    let impacts = deed.impacts.iter().flat_map(|impact| {
        // With no doer, the targets are the subject of what follows.
        let targets = match deed.who.as_str() {
            "" => impact.targets.clone(),
            _ => arrow_to(&impact.targets),
        };
        let mut phrases = vec![Span::styled(targets, theme::STRONG)];
        if !deed.who.is_empty() {
            punctuate(&mut phrases, ':');
        }
        phrases.extend(results(impact, 0));
        flow(phrases, width)
    });
    flow(heading, width).into_iter().chain(impacts).collect()
}

fn padded(text: &str, width: usize) -> String {
    text.to_owned() + &" ".repeat(width.saturating_sub(text::width(text)))
}

/// The result, padded to `width` if health follows it, and the notes.
fn results(impact: &Impact, width: usize) -> Vec<Span<'static>> {
    let width = if impact.health.is_empty() { 0 } else { width };
    let result = padded(&impact.result, width);
    let health = match impact.tone {
        Tone::Down => Span::styled(impact.health.clone(), theme::ALARM),
        _ if width > 0 || impact.health.is_empty() => Span::raw(impact.health.clone()),
        _ => Span::raw(format!("({})", impact.health)),
    };
    let mut phrases = vec![Span::styled(result, tone_style(impact.tone)), health];
    for (place, note) in impact.notes.iter().enumerate() {
        if place > 0 || !impact.result.is_empty() {
            punctuate(&mut phrases, ',');
        }
        phrases.push(Span::styled(note.clone(), theme::WARNING));
    }
    phrases
}

fn punctuate(phrases: &mut [Span<'static>], sign: char) {
    if let Some(last) = phrases.iter_mut().rfind(|phrase| !phrase.content.is_empty()) {
        last.content.to_mut().push(sign);
    }
}

/// Phrases with a space between them. A line breaks between phrases, and inside one only if that
/// is longer than a line.
fn flow(phrases: Vec<Span<'static>>, width: usize) -> Vec<Line<'static>> {
    let room = width.saturating_sub(INDENT.len());
    let pieces =
        phrases.into_iter().filter(|phrase| !phrase.content.is_empty()).flat_map(|phrase| {
            if phrase.width() <= room {
                return vec![phrase];
            }
            let words =
                phrase.content.split_whitespace().flat_map(|word| text::wrap(word, room, 0));
            words.map(|word| Span::styled(word, phrase.style)).collect()
        });
    let mut lines: Vec<Line<'static>> = Vec::new();
    let mut used = 0;
    for piece in pieces {
        let needs = piece.width();
        match lines.last_mut() {
            None => lines.push(piece.into()),
            Some(line) if used + 1 + needs <= width => {
                line.extend([Span::raw(" "), piece]);
                used += 1;
            }
            Some(_) => {
                lines.push(Line::from(vec![Span::raw(INDENT), piece]));
                used = INDENT.len();
            }
        }
        used += needs;
    }
    lines
}

fn tone_style(tone: Tone) -> Style {
    match tone {
        Tone::Plain => theme::PLAIN,
        Tone::Miss => theme::FAINT,
        Tone::Hit => theme::BAD,
        Tone::Critical | Tone::Down => theme::BAD.bold(),
        Tone::Stopped => theme::ACCENT,
        Tone::Healing => theme::GOOD,
    }
}
