//! Where each part of a form's screen goes, and what it says.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::card::{CardBox, beside};
use super::desk::{Desk, Saved};
use super::editor::Editor;
use super::form_lines::FormLines;
use super::wording;
use crate::language::{OUTCOME_LIST, ROW, Type};
use crate::text::{Lang, capitalized, say};
use crate::tui::home::{Outlook, chrome};
use crate::tui::keymap::Action;
use crate::tui::theme;
use crate::tui::widgets::{self, Hints, ScrollMark, text};
use crate::workshop::{Kind, LINE_BREAK, StopKind, Topic};

const HELP_LINES: u16 = 2;
const DANGER_HEIGHT: u16 = 7;

impl Editor {
    /// `trail` is the way here: the campaign, and each form that is open.
    pub fn draw(
        &mut self,
        trail: &[String],
        has_keys: bool,
        desk: &Desk,
        area: Rect,
        frame: &mut Frame<'_>,
    ) {
        let lang = desk.lang;
        let heights = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(HELP_LINES)];
        let [top, body, help] = Layout::vertical(heights).areas(area);
        self.draw_trail(trail, lang, widgets::inset(top), frame);
        let [form, side] = beside(body, 62);
        self.draw_rows(has_keys, lang, form, frame);

        let kind = self.thing().kind;
        let danger_height = match &self.danger {
            Some(_) if kind == Kind::Fight => side.height,
            Some(_) => DANGER_HEIGHT.min(side.height / 2),
            None => 0,
        };
        let [card, danger] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(danger_height)]).areas(side);
        let about = wording::about(kind, lang);
        let title = match (self.card.is_empty(), self.is_previewing()) {
            (true, _) => say!(lang, "form-how-to"),
            (false, true) => say!(lang, "form-card-to-be"),
            (false, false) => say!(lang, "form-card"),
        };
        CardBox { title, lines: &self.card, footnote: String::new(), instead: about }.draw(
            &mut self.drawn.card_top,
            card,
            frame,
        );
        self.drawn.card = card;
        if let Some(forecast) = &self.danger {
            frame.render_widget(Outlook { forecast: Ok(forecast), lang }, danger);
        }
        let help = widgets::inset(help);
        let lines = text::paragraph(&self.help(lang), theme::PLAIN, help.width, HELP_LINES.into());
        frame.render_widget(Paragraph::new(lines), help);
    }

    fn draw_trail(&self, trail: &[String], lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        let status = match self.saved {
            Saved::Whole(_) => Span::styled(format!("✓ {}", say!(lang, "form-saved")), theme::GOOD),
            Saved::AsDraft | Saved::Conflict => {
                Span::styled(say!(lang, "form-draft"), theme::WARNING)
            }
        };
        let room = usize::from(area.width).saturating_sub(status.width() + 1);
        let Some((last, earlier)) = trail.split_last() else { return };
        let last = text::cut(&format!(" {last} "), room);
        let earlier: String = earlier.iter().map(|step| format!("{step} › ")).collect();
        let earlier = text::cut(&earlier, room - text::width(&last));
        frame.render_widget(Line::from(status).right_aligned(), area);
        frame.render_widget(
            Line::from(vec![Span::raw(earlier), Span::styled(last, theme::SPOTLIGHT)]),
            area,
        );
    }

    fn draw_rows(&mut self, has_keys: bool, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        let block = chrome::pane(&wording::one(self.thing().kind, lang), true, area);
        let inner = block.inner(area);
        let FormLines { mut lines, focus, text_cursor, stops, offers, .. } =
            FormLines::of(self, inner.width.into(), lang);
        let (length, height) = (lines.len(), usize::from(inner.height));
        // One line more, so that what follows can be seen coming.
        let top = &mut self.drawn.top;
        *top =
            (*top).max((focus.end + 1).saturating_sub(height)).min(focus.start.saturating_sub(1));
        let shown = widgets::scrolled(top, length, height);
        let at = |line: usize, column: usize| {
            shown.contains(&line).then(|| {
                Position::new(
                    inner.x + column.min(inner.width.into()) as u16,
                    inner.y + (line - shown.start) as u16,
                )
            })
        };
        let strip = |line, column, width: usize| {
            Some(Rect::new(at(line, column)?.x, at(line, column)?.y, width as u16, 1))
        };
        self.drawn.stops = stops
            .into_iter()
            .filter_map(|(line, columns, stop)| {
                Some((strip(line, columns.start, columns.len())?, stop))
            })
            .collect();
        self.drawn.offers = offers
            .into_iter()
            .filter_map(|(line, place)| Some((strip(line, 0, inner.width.into())?, place)))
            .collect();
        if let Some(position) =
            text_cursor.filter(|_| has_keys).and_then(|(line, column)| at(line, column))
        {
            frame.set_cursor_position(position);
        }
        frame.render_widget(
            Paragraph::new(Vec::from_iter(lines.drain(shown.clone()))).block(block),
            area,
        );
        frame.render_widget(ScrollMark { shown, length }, widgets::rail(area));
    }

    /// What the chosen offer means, or else what can be typed at the cursor.
    fn help(&self, lang: Lang) -> String {
        let stop = self.form.stop();
        let explained = |label: String, help: String| {
            (!help.is_empty()).then(|| format!("{}: {help}.", capitalized(&label)))
        };
        let is_browsing = |it: &&crate::tui::picker::Picker<_>| {
            stop.kind != StopKind::Add || !it.prompt.is_blank() || it.cursor.place > 0
        };
        let chosen = self.picker.as_ref().filter(is_browsing).and_then(|picker| picker.chosen());
        let of_offer = chosen.and_then(|offer| match &offer.topic {
            _ if let Some(rest) = offer.details.as_ref().or(offer.rest.as_ref()) => {
                Some(say!(lang, "form-rest-help", text = rest))
            }
            Topic::Counted(_) => Some(say!(lang, "form-counted-help")),
            Topic::Field(field) => explained(lang.label(*field), lang.help(*field)),
            Topic::Piece(piece) => {
                Some(capitalized(&lang.help(*piece)) + ".").filter(|it| it.len() > 1)
            }
            Topic::Library(entry) => Some(
                say!(lang, "form-library-help", about = entry.about.replace('\n', " "))
                    .trim()
                    .to_owned(),
            ),
            Topic::New(kind, name) => {
                Some(say!(lang, "form-new-help", kind = wording::one(*kind, lang), name = name))
            }
            Topic::Message(_) | Topic::Nothing => None,
        });
        let value = self.form.value().get(&stop.place);
        let of_piece = || {
            value?
                .piece(stop.ty)
                .filter(|_| stop.kind != StopKind::Add)
                .and_then(|it| Some(capitalized(&lang.help(it)) + ".").filter(|it| it.len() > 1))
        };
        let tip = match (stop.kind, stop.ty) {
            (StopKind::Add, ty) if ty == OUTCOME_LIST => Some(say!(lang, "form-tip-outcomes")),
            (StopKind::Add, Type::List(row)) if *row == Type::Record(&ROW) => {
                Some(say!(lang, "form-tip-rules"))
            }
            (StopKind::Add, _)
                if stop.field.is_some_and(|it| it.word == "members")
                    && matches!(stop.ty, Type::List(_)) =>
            {
                Some(say!(lang, "form-tip-fight"))
            }
            (StopKind::Add, _) if stop.place.is_empty() => {
                Some(wording::tip(self.thing().kind, lang))
            }
            (StopKind::Add, Type::Record(_) | Type::Either(_)) => Some(say!(lang, "form-tip-more")),
            (_, Type::Text) if self.picker.is_some() => {
                Some(say!(lang, "form-tip-text", mark = LINE_BREAK.trim()))
            }
            (_, Type::Formula | Type::Turns)
                if stop.field.is_none_or(|it| lang.help(it).is_empty()) =>
            {
                Some(say!(lang, "form-tip-formula"))
            }
            (_, ty) if ty.choices().contains(&Type::Comparison) && self.picker.is_some() => {
                Some(say!(lang, "form-tip-condition"))
            }
            _ => None,
        };
        let of_field =
            || stop.field.and_then(|field| explained(lang.label(field), lang.help(field)));
        self.question
            .clone()
            .or(of_offer)
            .or(tip)
            .or_else(of_piece)
            .or_else(of_field)
            .unwrap_or_default()
    }

    pub fn hints(&self, desk: &Desk) -> Hints {
        let lang = desk.lang;
        let Some(picker) = &self.picker else {
            let is_add = self.form.stop().kind == StopKind::Add;
            let hints = Hints::accept(say!(
                lang,
                if is_add { "form-hint-list" } else { "form-hint-change" }
            ));
            let hints = if is_add {
                hints
            } else {
                hints.with(Action::Delete, say!(lang, "form-hint-remove"))
            };
            let opens = self.named(desk).map(|_| say!(lang, "form-hint-open")).unwrap_or_default();
            let hints =
                hints.with(Action::Edit, opens).with(Action::Try, say!(lang, "form-hint-try"));
            return hints.with(Action::Close, say!(lang, "hint-done"));
        };
        Hints::accept(say!(
            lang,
            if picker.found().len() > 1 { "form-hint-choose" } else { "form-hint-next" }
        ))
        .only_if(picker.found().len() > 1, &[Action::Next, Action::Switch])
        .with(Action::Close, say!(lang, "form-hint-cancel"))
    }
}
