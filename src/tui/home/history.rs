//! The party's history: its fights and camps, with the GM's notes.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row};

use super::{CampaignPage, Destination, PageNotice, Pages, Request, chrome};
use crate::campaign::{Campaign, HistoryLine, damaged_entry};
use crate::names::plain_line;
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::event::Mouse;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::theme;
use crate::tui::widgets::{Hints, ListCursor, Pointed, text};
use crate::view;

pub struct HistoryPage {
    lang: Lang,
    name: String,
    /// The latest first.
    lines: Vec<HistoryLine>,
    cursor: ListCursor,
}

impl HistoryPage {
    pub fn new(campaign: &Campaign, lang: Lang) -> Self {
        let name = Campaign::name_at(campaign.root());
        Self { lang, name, lines: campaign.history().collect(), cursor: ListCursor::default() }
    }

    fn accept(&self) -> Request {
        match self.lines.get(self.cursor.place) {
            Some(HistoryLine::Entry(summary) | HistoryLine::PassedOver(summary)) => {
                Request::Go(Destination::Campaign(CampaignPage::Entry(summary.clone().into())))
            }
            Some(HistoryLine::Damaged(_)) | None => Request::Nothing,
        }
    }

    fn row(&self, place: usize) -> Row<'static> {
        let lang = self.lang;
        let (summary, what) = match &self.lines[place] {
            HistoryLine::Entry(summary) => (summary, view::happening(summary, lang)),
            HistoryLine::PassedOver(summary) => {
                (summary, say!(lang, "history-passed-over", what = view::happening(summary, lang)))
            }
            HistoryLine::Damaged(_) => {
                return Row::new([String::new(), say!(lang, "history-damaged")]).style(theme::BAD);
            }
        };
        let notes =
            Span::styled(format!("  {}", plain_line(&summary.notes.join(" "))), theme::PROSE);
        let date = Line::styled(view::date(summary.date, lang), theme::FAINT);
        Row::new([date, Line::from(vec![Span::styled(what, theme::STRONG), notes])])
    }

    /// What the row under the cursor has no room for.
    fn remarks(&self) -> Vec<String> {
        match self.lines.get(self.cursor.place) {
            Some(HistoryLine::Entry(summary) | HistoryLine::PassedOver(summary)) => {
                summary.notes.iter().map(|note| plain_line(note)).collect()
            }
            Some(HistoryLine::Damaged(error)) => vec![damaged_entry(error, self.lang)],
            None => vec![say!(self.lang, "history-empty")],
        }
    }
}

impl Component<Pages> for HistoryPage {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        match press {
            Press::Bound(Action::Accept) => self.accept(),
            Press::Bound(Action::Close) => Request::Go(Destination::Home),
            Press::Bound(action) => Request::redraw_if(self.cursor.step(action, self.lines.len())),
            _ => Request::Nothing,
        }
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        match self.cursor.point(mouse, &self.lines, |_| true) {
            Pointed::Elsewhere => None,
            Pointed::Moved => Some(Request::Redraw),
            Pointed::Again => Some(self.accept()),
        }
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let hints = Hints::accept(say!(lang, "history-hint-open"));
        let area = chrome::footer(notice, &hints, self.key_context(), lang, frame);
        let area = chrome::header(&say!(lang, "history-title"), &self.name, area, frame);
        let width = area.width.saturating_sub(4);
        let remarks = self.remarks().into_iter();
        let remarks: Vec<_> =
            remarks.flat_map(|it| text::wrapped(&it, theme::PLAIN, width, 2)).collect();
        let height = if remarks.is_empty() { 0 } else { remarks.len() + 2 };
        let heights =
            [Constraint::Fill(1), chrome::length(height.min(usize::from(area.height) * 2 / 3))];
        let [list, below] = Layout::vertical(heights).areas(area);

        let block = chrome::pane("", true, list);
        let window = self.cursor.window(self.lines.len(), block.inner(list));
        let date_width = text::width(&view::date(std::time::UNIX_EPOCH, lang));
        window.draw(
            &[chrome::length(date_width), Constraint::Fill(1)],
            |place| self.row(place),
            frame,
        );
        frame.render_widget(block, list);
        frame.render_widget(Paragraph::new(remarks).block(chrome::pane("", false, below)), below);
    }
}
