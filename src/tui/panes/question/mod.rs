//! The box at the bottom, where every question is asked.

mod list;
mod phases;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Paragraph, StatefulWidget, Widget};

use crate::text::Narrator;
use crate::tui::hotspots::{Hotspots, Spot};
use crate::tui::panel::{ListShape, Notice, Panel};
use crate::tui::theme;
use crate::tui::widgets::{self, FieldLine, text};
use list::ItemList;

const MOST_SENTENCE_LINES: usize = 3;
const MOST_NOTICE_LINES: usize = 4;
/// A number stands beside the request only if it leaves this much for itself and its preview.
const NARROWEST_FIELD: u16 = 16;

pub struct QuestionBox<'a> {
    pub narrator: Narrator<'a>,
    pub panel: &'a Panel<'a>,
    /// What the files have the GM reminded of at this moment.
    pub reminders: &'a [String],
    pub reminder_lines: usize,
    /// What the last key has to say.
    pub notice: Option<&'a Notice>,
}

/// All that stands above the list.
struct Head {
    lines: Vec<Line<'static>>,
    /// The row of the field, and the column at which it begins.
    field: Option<(u16, u16)>,
}

impl QuestionBox<'_> {
    /// The height that it needs, which is `usual` unless that would hide something.
    pub fn height(&self, width: u16, usual: u16) -> u16 {
        let width = width.saturating_sub(4);
        let fixed = self.head(width).lines.len() + self.long_notice(width).len() + 2;
        // The borders and the request.
        let spare = usize::from(usual).saturating_sub(3);
        let list = self.panel.list.as_ref().map_or(0, |list| list::rows_wanted(list, spare));
        u16::try_from(fixed + list).unwrap_or(u16::MAX).max(usual)
    }

    /// Where the terminal's cursor belongs, if something is being typed.
    pub fn cursor(&self, area: Rect) -> Option<Position> {
        self.panel.field.as_ref()?;
        let inner = self.block().inner(area);
        let (line, area) = self.field_line(&self.head(inner.width), inner)?;
        Some(line.cursor(area))
    }

    fn block(&self) -> Block<'static> {
        widgets::pane("").border_type(BorderType::Thick).border_style(theme::ACCENT)
    }

    fn head(&self, width: u16) -> Head {
        let Panel { situation, request, field, text: paragraphs, list, .. } = self.panel;
        let mut lines = self.reminder_lines(width);
        lines.extend(text::paragraph(situation, theme::PLAIN, width, MOST_SENTENCE_LINES));
        let room = width.saturating_sub(2);
        let request = text::paragraph(request, theme::PLAIN, room, MOST_SENTENCE_LINES);
        lines.extend(
            request.iter().map(|line| Span::styled(format!(" {line} "), theme::SPOTLIGHT).into()),
        );

        let field = field.as_ref().map(|_| {
            let after = lines.last().map_or(0, Line::width) as u16 + 2;
            let has_options = list.as_ref().is_some_and(|list| list.shape == ListShape::Options);
            let is_beside = has_options && !lines.is_empty() && after + NARROWEST_FIELD <= width;
            lines.extend((!is_beside).then(Line::default));
            (lines.len() as u16 - 1, if is_beside { after } else { 0 })
        });
        let paragraphs = paragraphs.iter();
        lines.extend(paragraphs.flat_map(|own| text::wrapped(own, theme::PLAIN, width, 2)));
        Head { lines, field }
    }

    /// Each has a line at least, and the latest are kept if there are too many.
    fn reminder_lines(&self, width: u16) -> Vec<Line<'static>> {
        let shown = &self.reminders[self.reminders.len().saturating_sub(self.reminder_lines)..];
        let mut lines = Vec::new();
        for (place, reminder) in shown.iter().enumerate() {
            let most = self.reminder_lines - lines.len() - (shown.len() - 1 - place);
            let own =
                text::paragraph(reminder, theme::RULING.bold(), width.saturating_sub(2), most);
            for (row, mut line) in own.into_iter().enumerate() {
                line.spans.insert(0, Span::raw(if row == 0 { "» " } else { "  " }));
                lines.push(line);
            }
        }
        lines
    }

    fn field_line(&self, head: &Head, inner: Rect) -> Option<(FieldLine<'_>, Rect)> {
        let (row, column) = head.field?;
        let area = Rect::new(inner.x + column, inner.y + row, inner.width, 1).intersection(inner);
        let aside = self.panel.remark.as_ref().map(Notice::span).unwrap_or_default();
        (!area.is_empty()).then_some((FieldLine { field: self.panel.field.as_ref()?, aside }, area))
    }

    /// A notice goes into the bottom border, where it moves nothing, unless it is too long for it.
    fn long_notice(&self, width: u16) -> Vec<Line<'static>> {
        match self.notice.map(Notice::span) {
            Some(notice) if notice.width() > width.into() => {
                text::paragraph(&notice.content, notice.style, width, MOST_NOTICE_LINES)
            }
            _ => Vec::new(),
        }
    }
}

impl StatefulWidget for &QuestionBox<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let inner = self.block().inner(area);
        let head = self.head(inner.width);
        let long_notice = self.long_notice(inner.width);
        let notice_height = (long_notice.len() as u16).min(inner.height);
        let head_height = u16::try_from(head.lines.len()).unwrap_or(u16::MAX);
        let list_area = Rect {
            y: inner.y.saturating_add(head_height),
            height: (inner.height - notice_height).saturating_sub(head_height),
            ..inner
        };
        let list = self.panel.list.as_ref().map(|list| ItemList::new(list, list_area));

        let mut block = self.block().title(phases::title(self.narrator, inner.width.into()));
        let remark = self.panel.remark.as_ref().filter(|_| self.panel.field.is_none());
        let said = self.notice.filter(|_| long_notice.is_empty()).or(remark).map(Notice::span);
        let paging = list.as_ref().and_then(ItemList::paging).filter(|_| self.notice.is_none());
        if let Some(said) = said.filter(|said| !said.content.is_empty()) {
            let taken = paging.as_ref().map_or(0, |paging| text::width(paging) + 3);
            let words = text::cut(&said.content, usize::from(inner.width).saturating_sub(taken));
            let style = theme::UNTINTED.patch(said.style);
            block = block.title_bottom(Span::styled(format!(" {words} "), style));
        }
        if let Some(paging) = paging {
            block = block.title_bottom(widgets::footnote(paging));
        }
        hotspots.add(area, Spot::Question);
        let field = self.field_line(&head, inner);
        Paragraph::new(head.lines).block(block).render(area, buffer);
        if let Some((line, area)) = field {
            line.render(area, buffer);
        }
        if let Some(list) = list {
            list.render(list_area, buffer, hotspots);
        }
        let notice_area =
            Rect { y: inner.bottom() - notice_height, height: notice_height, ..inner };
        Paragraph::new(long_notice).render(notice_area, buffer);
    }
}
