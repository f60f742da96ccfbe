//! The box at the bottom, where every question is asked.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::field::Field;
use crate::tui::theme;
use crate::tui::widgets::Hints;
use crate::tui::widgets::text as fit;
use ratatui::Frame;

/// A question, as data.
#[derive(Default)]
pub struct Panel {
    pub title: String,
    /// Rows of options, side by side.
    pub rows: Vec<Vec<Item>>,
    /// Sentences, in place of options.
    pub text: Vec<String>,
    /// What is being typed, on the last row.
    pub field: Option<Field>,
    /// What the typed text would come to, or a word of help.
    pub remark: Option<Notice>,
    pub footnote: Option<String>,
    pub hints: Hints,
}

#[derive(Clone, Default)]
pub struct Item {
    pub key: String,
    pub label: String,
    pub detail: String,
    pub is_greyed: bool,
    pub is_current: bool,
    pub is_marked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Info(String),
    Error(String),
}

impl Notice {
    fn parts(&self) -> (&str, Style) {
        match self {
            Self::Info(text) => (text, theme::RULING),
            Self::Error(text) => (text, theme::BAD.bold()),
        }
    }
}

/// The room for options: the box less its borders and its last row.
#[derive(Clone, Copy)]
pub struct Room {
    pub rows: usize,
    pub width: usize,
}

impl Room {
    pub fn of(area: Rect) -> Self {
        Self {
            rows: usize::from(area.height.saturating_sub(3)).max(1),
            width: area.width.saturating_sub(2).into(),
        }
    }
}

impl Panel {
    /// Shows the part of a list that has the cursor in it, down one column after another.
    pub fn list(
        mut self,
        length: usize,
        cursor: usize,
        room: Room,
        columns: usize,
        item: impl Fn(usize) -> Item,
    ) -> Self {
        let capacity = room.rows * columns;
        // The last page is filled up from the one before.
        let step = if columns > 1 { room.rows } else { 1 };
        let last = length.saturating_sub(capacity).next_multiple_of(step);
        let start = (cursor / capacity * capacity).min(last);
        let end = length.min(start + capacity);
        let item = |at| {
            if at < end { Item { is_current: at == cursor, ..item(at) } } else { Item::default() }
        };
        let used = (end.saturating_sub(start)).div_ceil(room.rows);
        let row = |row| {
            (0..if used > 1 { columns } else { 1 })
                .map(|column| item(start + column * room.rows + row))
                .collect()
        };
        self.rows = (0..room.rows.min(end.saturating_sub(start))).map(row).collect();
        self.footnote = (length > capacity).then(|| format!("{}–{end} / {length}", start + 1));
        self
    }

    /// A list whose entries stand in pairs if they outnumber the rows, the current one spelt out.
    pub fn menu(
        mut self,
        length: usize,
        cursor: usize,
        room: Room,
        item: impl Fn(usize) -> Item,
    ) -> Self {
        let is_crowded = length > room.rows;
        if is_crowded {
            self.remark = Some(Notice::Info(item(cursor).detail));
        }
        self.list(length, cursor, room, if is_crowded { 2 } else { 1 }, item)
    }

    /// `notice` is what the last key has to say; it takes the place of the panel's own remark.
    pub fn draw(&self, notice: Option<&Notice>, area: Rect, frame: &mut Frame<'_>) {
        let inner = super::styled_frame(&self.title, theme::ACCENT, area, frame);
        if let Some(footnote) = &self.footnote {
            super::footnote(footnote, area, frame);
        }
        let (height, width) = (usize::from(inner.height), inner.width.saturating_sub(2));
        let paragraphs =
            self.text.iter().flat_map(|text| super::wrapped(text, theme::PLAIN, width, 2));
        let mut lines: Vec<_> =
            self.option_lines(inner.width.into()).chain(paragraphs.map(indented)).collect();

        let mut last = Vec::new();
        if let Some((text, style)) =
            notice.or(self.remark.as_ref().filter(|_| self.field.is_none())).map(Notice::parts)
        {
            // Beside a field it may cover suggestions; it never covers the options of a question.
            let most = if self.field.is_some() {
                height.saturating_sub(1)
            } else {
                height.saturating_sub(lines.len())
            };
            let mut parts = fit::wrap(text, width.into(), 0);
            let rest = parts.split_off(parts.len().min(most.max(1) - 1)).join(" ");
            parts.extend((!rest.is_empty()).then(|| fit::cut(&rest, width.into())));
            last.extend(parts.into_iter().map(|part| indented(Line::styled(part, style))));
        }
        let cursor = self.field.as_ref().map(|field| {
            let (line, column) = self.field_line(field, width.into());
            last.push(line);
            (inner.x + column as u16, inner.bottom().saturating_sub(1))
        });
        lines.resize(height.saturating_sub(last.len()), Line::default());
        super::lines(lines.into_iter().chain(last), inner, frame);
        if let Some(cursor) = cursor.filter(|cursor| inner.contains((*cursor).into())) {
            frame.set_cursor_position(cursor);
        }
    }

    /// The line, scrolled so that the cursor is in view, and the cursor's column.
    fn field_line(&self, field: &Field, width: usize) -> (Line<'static>, usize) {
        let before = field.split_at_cursor().0;
        let mut starts = before.char_indices().map(|(at, _)| at);
        let start =
            starts.find(|at| fit::width(&before[*at..]) + 3 <= width).unwrap_or(before.len());
        let text = Span::styled(field.text()[start..].to_owned(), theme::STRONG);
        let mut line = Line::from(vec![Span::styled(" > ", theme::KEY), text]);
        if let Some((remark, style)) = self.remark.as_ref().map(Notice::parts) {
            line.push_span(Span::styled(
                fit::cut(&format!("   {remark}"), (width + 1).saturating_sub(line.width())),
                style,
            ));
        }
        (line, fit::width(&before[start..]) + 3)
    }

    fn option_lines(&self, width: usize) -> impl Iterator<Item = Line<'static>> {
        let widest = |part: fn(&Item) -> &str, column: usize, columns: usize| {
            let alike = self.rows.iter().filter(|row| column == 0 || row.len() == columns);
            alike
                .filter_map(|row| row.get(column))
                .map(|item| fit::width(part(item)))
                .max()
                .unwrap_or(0)
        };
        self.rows.iter().map(move |row| {
            let room = width / row.len();
            let spans = row.iter().enumerate().flat_map(|(column, item)| {
                let label = widest(|item| &item.label, column, row.len());
                let label = label.min(if item.detail.is_empty() { room } else { room / 2 });
                item.spans(widest(|item| &item.key, column, row.len()), label, room)
            });
            spans.collect()
        })
    }
}

impl Item {
    fn spans(&self, key_width: usize, label_width: usize, room: usize) -> [Span<'static>; 4] {
        let cursor = if self.is_current { '▶' } else { ' ' };
        let state = match (self.is_greyed, self.is_marked) {
            (true, _) => '×',
            (false, true) => '✓',
            (false, false) => ' ',
        };

        let key = fit::pad(&self.key, key_width + 1);
        let room = room.saturating_sub(2 + fit::width(&key));
        let label = fit::pad(
            &fit::cut_name(&self.label, label_width.min(room)),
            (label_width + 2).min(room),
        );
        let detail = fit::pad(&self.detail, room.saturating_sub(fit::width(&label)));
        let style = |usual: Style| if self.is_greyed { theme::FAINT } else { usual };
        [
            Span::styled(String::from_iter([cursor, state]), style(theme::KEY)),
            Span::styled(key, style(theme::KEY)),
            Span::styled(label, style(if self.is_current { theme::STRONG } else { theme::PLAIN })),
            Span::styled(detail, style(theme::PLAIN)),
        ]
    }
}

fn indented(mut line: Line<'static>) -> Line<'static> {
    line.spans.insert(0, Span::raw(" "));
    line
}
