//! The box at the bottom, where every question is asked.

mod list;
mod phases;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, StatefulWidget, Widget};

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
    narrator: Narrator<'a>,
    panel: &'a Panel<'a>,
    /// What the last key has to say.
    notice: Option<&'a Notice>,
    /// All that stands above the list.
    head: Vec<Line<'static>>,
    /// The row of the field, and the column at which it begins.
    field: Option<(u16, u16)>,
    /// A notice goes into the bottom border, where it moves nothing, unless it is too long for it.
    long_notice: Vec<Line<'static>>,
}

impl<'a> QuestionBox<'a> {
    /// `reminders` are what the files have the GM reminded of at this moment.
    pub fn new(
        narrator: Narrator<'a>,
        panel: &'a Panel<'a>,
        reminders: &[String],
        notice: Option<&'a Notice>,
        screen: Rect,
    ) -> Self {
        let width = frame().inner(screen).width;
        let Panel { situation, request, field, text: paragraphs, list, .. } = panel;
        let mut head = reminder_lines(reminders, usize::from(screen.height / 8).max(1), width);
        head.extend(text::paragraph(situation, theme::PLAIN, width, MOST_SENTENCE_LINES));
        let room = width.saturating_sub(2);
        let request = text::paragraph(request, theme::PLAIN, room, MOST_SENTENCE_LINES);
        let style = if panel.is_gms_choice { theme::band(theme::RULING) } else { theme::SPOTLIGHT };
        head.extend(request.iter().map(|line| Span::styled(format!(" {line} "), style).into()));

        let field = field.as_ref().map(|_| {
            let after = head.last().map_or(0, Line::width) as u16 + 2;
            let has_options =
                list.as_ref().is_some_and(|list| matches!(list.shape, ListShape::Options { .. }));
            let is_beside = has_options && !head.is_empty() && after + NARROWEST_FIELD <= width;
            head.extend((!is_beside).then(Line::default));
            (head.len() as u16 - 1, if is_beside { after } else { 0 })
        });
        head.extend(paragraphs.iter().flat_map(|own| text::wrapped(own, theme::PLAIN, width, 2)));
        let long_notice = match notice.map(Notice::span) {
            Some(notice) if notice.width() > width.into() => {
                text::paragraph(&notice.content, notice.style, width, MOST_NOTICE_LINES)
            }
            _ => Vec::new(),
        };
        Self { narrator, panel, notice, head, field, long_notice }
    }

    /// The least height that hides nothing, borders included.
    pub fn height(&self) -> u16 {
        let list = self.panel.list.as_ref().map_or(0, list::rows_wanted);
        u16::try_from(self.head.len() + list + self.long_notice.len() + 2).unwrap_or(u16::MAX)
    }

    /// Where the terminal's cursor belongs, if something is being typed.
    pub fn cursor(&self, area: Rect) -> Option<Position> {
        let (line, area) = self.field_line(frame().inner(area))?;
        Some(line.cursor(area))
    }

    fn field_line(&self, inner: Rect) -> Option<(FieldLine<'_>, Rect)> {
        let (row, column) = self.field?;
        let area = Rect::new(inner.x + column, inner.y + row, inner.width, 1).intersection(inner);
        let aside = self.panel.remark.as_ref().map(Notice::span).unwrap_or_default();
        (!area.is_empty()).then_some((FieldLine { field: self.panel.field.as_ref()?, aside }, area))
    }
}

fn frame() -> Block<'static> {
    widgets::pane("").border_type(BorderType::Thick).border_style(theme::ACCENT)
}

/// Each reminder has a line at least, and the latest are kept if there are more than `most`.
fn reminder_lines(reminders: &[String], most: usize, width: u16) -> Vec<Line<'static>> {
    let shown = &reminders[reminders.len().saturating_sub(most)..];
    let mut lines = Vec::new();
    for (place, reminder) in shown.iter().enumerate() {
        let most = most - lines.len() - (shown.len() - 1 - place);
        let own = text::paragraph(reminder, theme::RULING.bold(), width.saturating_sub(2), most);
        for (row, mut line) in own.into_iter().enumerate() {
            line.spans.insert(0, Span::raw(if row == 0 { "» " } else { "  " }));
            lines.push(line);
        }
    }
    lines
}

impl StatefulWidget for &QuestionBox<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buffer: &mut Buffer, hotspots: &mut Hotspots) {
        let inner = frame().inner(area);
        let QuestionBox { head, long_notice, .. } = self;
        let notice_height = (long_notice.len() as u16).min(inner.height);
        let head_height = u16::try_from(head.len()).unwrap_or(u16::MAX);
        let list_area = Rect {
            y: inner.y.saturating_add(head_height),
            height: (inner.height - notice_height).saturating_sub(head_height),
            ..inner
        };
        let list = self.panel.list.as_ref().map(|list| ItemList::new(list, list_area));

        let mut block = frame().title(phases::title(self.narrator, inner.width.into()));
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
        block.render(area, buffer);
        text::draw(head, inner, buffer);
        if let Some((line, area)) = self.field_line(inner) {
            line.render(area, buffer);
        }
        if let Some(list) = list {
            list.render(list_area, buffer, hotspots);
        }
        let notice_area =
            Rect { y: inner.bottom() - notice_height, height: notice_height, ..inner };
        text::draw(long_notice, notice_area, buffer);
    }
}
