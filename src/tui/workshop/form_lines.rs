//! A form's rows as lines of the screen, with the offers beneath the line being typed.

use std::ops::Range;

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_truncate::UnicodeTruncateStr;

use super::editor::Editor;
use crate::text::{Lang, say};
use crate::tui::picker::Picker;
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::workshop::{Cell, Offer, Row, Stop, StopKind, Topic};

const INDENT: usize = 2;
/// A longer label pushes its value to the right.
const WIDEST_LABEL: usize = 14;
const MOST_OFFERS: usize = 7;

/// All the lines of a form. Positions are in lines and columns from its top left corner.
#[derive(Default)]
pub struct FormLines {
    pub lines: Vec<Line<'static>>,
    /// The lines that have to be in view.
    pub focus: Range<usize>,
    pub text_cursor: Option<(usize, usize)>,
    pub stops: Vec<(usize, Range<usize>, Stop)>,
    /// Each offer's line, and its place in the picker.
    pub offers: Vec<(usize, usize)>,
    width: usize,
    /// Where the present row goes on if it is too long.
    hang: usize,
}

impl FormLines {
    pub fn of(editor: &Editor, width: usize, lang: Lang) -> Self {
        let form = &editor.form;
        let mut all = Self { width: width.max(1), ..Self::default() };
        let labels =
            form.rows().iter().filter(|row| row.depth == 0).filter_map(
                |row| match &row.cells[..] {
                    [Cell::Label(label), _, ..] => {
                        Some(text::width(label)).filter(|width| *width <= WIDEST_LABEL)
                    }
                    _ => None,
                },
            );
        let label_width = labels.max().unwrap_or(0);
        let row_of = |place: &[_]| {
            let rows = form
                .rows()
                .iter()
                .enumerate()
                .filter(|(_, row)| !is_add_row(row) && place.starts_with(&row.place));
            rows.rev().max_by_key(|(_, row)| row.place.len()).map(|(at, _)| at)
        };
        let is_too_early = editor.picker.is_some() && editor.form.is_mid_line();
        let remarks: Vec<_> = editor
            .remarks
            .iter()
            .filter(|_| !is_too_early)
            .map(|remark| (row_of(&remark.place), remark))
            .collect();
        let rows = form
            .rows()
            .iter()
            .enumerate()
            .map(|(at, row)| (Some(at), Some(row)))
            .chain([(None, None)]);
        for (at, row) in rows {
            let is_current = at == Some(form.cursor_row());
            let first = all.lines.len();
            if let Some(row) = row.filter(|row| is_shown(editor, row)) {
                all.row(editor, row, is_current, label_width, lang);
            }
            let margin = INDENT * (row.map_or(0, |row| row.depth) + 2);
            for (_, remark) in remarks.iter().filter(|(own, _)| *own == at) {
                let (sign, style) =
                    if remark.is_warning { ('!', theme::WARNING) } else { ('✗', theme::BAD) };
                all.paragraph(
                    &format!("{sign} {}", remark.text),
                    style,
                    if at.is_some() { margin } else { INDENT },
                );
            }
            if is_current {
                editor.picker.iter().for_each(|picker| all.list(editor, picker, margin, lang));
                all.focus = first..all.lines.len();
            }
        }
        all
    }

    fn column(&self) -> usize {
        self.lines.last().map_or(0, Line::width)
    }

    fn new_line(&mut self, margin: usize) {
        self.lines.push(Line::from(" ".repeat(margin)));
    }

    /// On this line if it fits, and otherwise on the next, word by word if it is longer than that.
    fn put(&mut self, words: &str, style: Style, stop: Option<&Stop>) {
        let is_too_long =
            |all: &Self, piece: &str| all.column() + text::width(piece.trim_end()) > all.width;
        let fits_on_a_line = stop.is_some() && self.hang + text::width(words) <= self.width;
        let pieces =
            if fits_on_a_line { vec![words] } else { words.split_inclusive(' ').collect() };
        for piece in pieces {
            if is_too_long(self, piece)
                && self.column() > self.hang
                && !piece.starts_with([',', ':', ')'])
            {
                self.new_line(self.hang);
            }
            let start = self.column();
            self.lines
                .last_mut()
                .into_iter()
                .for_each(|line| line.push_span(Span::styled(piece.to_owned(), style)));
            self.stops.extend(stop.map(|stop| {
                (self.lines.len() - 1, start..start + text::width(piece), stop.clone())
            }));
        }
    }

    fn paragraph(&mut self, words: &str, style: Style, margin: usize) {
        for line in text::wrap(words, self.width.saturating_sub(margin), INDENT) {
            self.lines.push(Line::styled(" ".repeat(margin) + &line, style));
        }
    }

    fn row(
        &mut self,
        editor: &Editor,
        row: &Row,
        is_current: bool,
        label_width: usize,
        lang: Lang,
    ) {
        let margin = (INDENT * row.depth).min(self.width / 3);
        self.lines.push(Line::from(vec![
            Span::styled(if is_current { "▶ " } else { "  " }, theme::KEY),
            " ".repeat(margin).into(),
        ]));
        self.hang = margin + 2 * INDENT;
        for cell in &row.cells {
            match cell {
                Cell::Label(label) if row.cells.len() == 1 => self.put(label, theme::STRONG, None),
                Cell::Label(label) => {
                    let width =
                        if row.depth == 0 { label_width } else { 0 }.max(text::width(label));
                    self.put(
                        &text::pad(label, width + 1 + usize::from(row.depth == 0)),
                        theme::STRONG,
                        None,
                    );
                    self.hang = self.column().min(self.width / 2);
                }
                Cell::Text(words) => self.put(words, theme::PLAIN, None),
                Cell::Stop(stop) if editor.form.is_shown(stop) => {
                    self.stop(editor, stop, row.cells.len() == 1, lang)
                }
                Cell::Stop(_) => {}
            }
        }
        if !row.aside.is_empty() {
            let gap = self.width.saturating_sub(self.column() + text::width(&row.aside)).max(1);
            self.put(&" ".repeat(gap), theme::PLAIN, None);
            self.put(&row.aside, theme::GOOD, None);
        }
    }

    fn stop(&mut self, editor: &Editor, stop: &Stop, is_alone: bool, lang: Lang) {
        let is_here = stop == editor.form.stop();
        let ends_in_space = self.lines.last().is_some_and(|line| line.to_string().ends_with(' '));
        if matches!(stop.kind, StopKind::Spare | StopKind::Add) && !ends_in_space {
            self.put(" ", theme::PLAIN, None);
        }
        if let Some(picker) = editor.picker.as_ref().filter(|_| is_here) {
            return self.typed_line(picker, stop);
        }
        let (words, style) = match stop.kind {
            StopKind::Filled => (format!("‹{}›", stop.text), theme::HOLE),
            StopKind::Verb => (stop.text.clone(), theme::PLAIN),
            StopKind::Empty => (format!("‹{}?›", stop.text), theme::WARNING.bold()),
            StopKind::Spare => (format!("‹{}›", stop.text), theme::FAINT),
            StopKind::Add if !is_alone => ("+".to_owned(), theme::FAINT),
            StopKind::Add if stop.text.is_empty() => {
                (format!("+ {}", say!(lang, "form-add")), theme::FAINT)
            }
            StopKind::Add => (format!("+ {}…", stop.text), theme::FAINT),
        };
        self.put(&words, if is_here { theme::CURSOR } else { style }, Some(stop));
    }

    fn typed_line(&mut self, picker: &Picker<Offer>, stop: &Stop) {
        let (open, close) = if stop.kind == StopKind::Add { ("+ ", "") } else { ("‹", "›") };
        let (before, after) = picker.prompt.field().split_at_cursor();
        let placeholder =
            if picker.query().is_empty() && stop.kind != StopKind::Add { &stop.text } else { "" };
        if self.column() + text::width(picker.query()) + text::width(placeholder) + 3 > self.width
            && self.column() > self.hang
        {
            self.new_line(self.hang);
        }
        let before = before.unicode_truncate_start(self.width.saturating_sub(self.column() + 3)).0;
        let Some(line) = self.lines.last_mut() else { return };
        let style = if picker.prompt.is_suggestion() { theme::CURSOR } else { theme::STRONG };
        line.extend([Span::styled(open, theme::KEY), Span::styled(before.to_owned(), style)]);
        let column = line.width();
        line.extend([
            Span::styled(after.to_owned(), style),
            Span::styled(placeholder.to_owned(), theme::FAINT),
            Span::styled(close, theme::KEY),
        ]);
        self.text_cursor = Some((self.lines.len() - 1, column));
    }

    fn list(&mut self, editor: &Editor, picker: &Picker<Offer>, margin: usize, lang: Lang) {
        let offers = picker.found();
        let margin = margin.min(self.width / 6);
        // What was typed needs no list to repeat it.
        if matches!(offers, [only] if only.value.as_str() == picker.query().trim() && matches!(only.topic, Topic::Nothing))
        {
            return;
        }
        if offers.is_empty() && !picker.prompt.is_blank() {
            return self.paragraph(&editor.form.objection(picker.query()), theme::FAINT, margin);
        }
        let is_guess = !picker.prompt.is_blank() && offers.first().is_some_and(Offer::is_guess);
        let unread = picker.chosen().and_then(|it| it.unread.clone());
        if let Some(doubt) = unread.or_else(|| is_guess.then(|| say!(lang, "form-only-guesses"))) {
            self.paragraph(&format!("! {doubt}"), theme::WARNING, margin);
        }
        let first = (picker.cursor.place + 2)
            .saturating_sub(MOST_OFFERS)
            .min(offers.len().saturating_sub(MOST_OFFERS));
        let room = self.width.saturating_sub(margin + 2);
        for (place, offer) in offers.iter().enumerate().skip(first).take(MOST_OFFERS) {
            let tag = match offer.topic {
                _ if offer.unread.is_some() => say!(lang, "form-not-all"),
                Topic::Counted(_) => say!(lang, "form-is-new"),
                _ if offer.rest.is_some() => say!(lang, "form-and-more"),
                Topic::Library(_) => say!(lang, "form-from-library"),
                Topic::New(..) => say!(lang, "form-is-new"),
                Topic::Message(id) if id != "form-several" => say!(lang, id),
                _ => String::new(),
            };
            let tag = text::cut(&tag, room / 2);
            let label = text::pad(
                &editor.form.say(offer),
                room.saturating_sub(text::width(&tag) + usize::from(!tag.is_empty())),
            );
            let is_chosen = place == picker.cursor.place;
            let (style, faint) = if is_chosen {
                (theme::CURSOR, theme::CURSOR)
            } else {
                (theme::PLAIN, theme::FAINT)
            };
            let tag = text::pad_left(&tag, room - text::width(&label));
            self.offers.push((self.lines.len(), place));
            self.lines.push(Line::from(vec![
                " ".repeat(margin).into(),
                Span::styled("│ ", theme::ACCENT),
                Span::styled(label, style),
                Span::styled(tag, faint),
            ]));
        }
        if offers.len() > first + MOST_OFFERS {
            let more = say!(lang, "form-more-offers", count = offers.len() - first - MOST_OFFERS);
            self.lines.push(Line::from(vec![
                " ".repeat(margin).into(),
                Span::styled("╰ ", theme::ACCENT),
                Span::styled(more, theme::FAINT),
            ]));
        }
    }
}

fn is_add_row(row: &Row) -> bool {
    matches!(&row.cells[..], [Cell::Stop(stop)] if stop.kind == StopKind::Add)
}

fn is_shown(editor: &Editor, row: &Row) -> bool {
    let here = &editor.form.stop().place;
    row.shown_within.as_ref().is_none_or(|place| here.starts_with(place))
        && (!is_add_row(row) || row.stops().any(|stop| editor.form.is_shown(stop)))
}
