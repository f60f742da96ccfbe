//! A question with a few ways on, and the party that each of them leads to, side by side.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row, Widget};

use super::{Destination, PageNotice, Pages, Request, chrome};
use crate::party::Party;
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::event::Mouse;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::party;
use crate::tui::theme;
use crate::tui::widgets::{self, Hints, ListCursor, Pointed, ScrollMark, text};
use crate::view::HeroSummary;

const NARROWEST_COLUMN: u16 = 36;
const SCROLL_STEP: usize = 8;

pub struct Crossroads {
    lang: Lang,
    title: String,
    paragraphs: Vec<String>,
    /// The first line of the paragraphs that is in view.
    top: usize,
    ways: Vec<Way>,
    cursor: ListCursor,
    /// Where Esc leads.
    back: Destination,
}

pub struct Way {
    label: String,
    detail: String,
    to: Destination,
    party: Vec<HeroSummary>,
}

impl Way {
    pub fn new(label: String, detail: String, to: Destination) -> Self {
        Self { label, detail, to, party: Vec::new() }
    }

    pub fn showing(self, party: &Party, lang: Lang) -> Self {
        Self { party: HeroSummary::of_party(lang, party), ..self }
    }
}

impl Crossroads {
    pub fn new(title: String, paragraphs: Vec<String>, ways: Vec<Way>, lang: Lang) -> Self {
        let (cursor, back) = (ListCursor::default(), Destination::Home);
        Self { lang, title, paragraphs, top: 0, ways, cursor, back }
    }

    pub fn with_way_back(self, back: Destination) -> Self {
        Self { back, ..self }
    }

    fn accept(&self) -> Request {
        Request::Go(self.ways[self.cursor.place].to.clone())
    }

    fn draw_ways(&mut self, area: Rect, frame: &mut Frame<'_>) {
        let block = chrome::pane("", true, area);
        let labels = self.ways.iter().map(|way| text::width(&way.label)).max().unwrap_or(0);
        let row = |place: usize| {
            let Way { label, detail, .. } = &self.ways[place];
            Row::new([Span::styled(label.clone(), theme::STRONG), Span::raw(detail.clone())])
        };
        let widths = [chrome::length(labels.min(usize::from(area.width) / 2)), Constraint::Fill(1)];
        self.cursor.window(self.ways.len(), block.inner(area)).draw(&widths, row, frame);
        frame.render_widget(block, area);
    }

    /// As many as fit, that of the way under the cursor among them.
    fn draw_parties(&self, area: Rect, frame: &mut Frame<'_>) {
        let all = self.ways.iter().enumerate().filter(|(_, way)| !way.party.is_empty());
        let all: Vec<_> = all.collect();
        let room = usize::from(area.width / NARROWEST_COLUMN).max(1);
        let chosen = all.iter().position(|(place, _)| *place == self.cursor.place).unwrap_or(0);
        let shown: Vec<_> = all.iter().skip((chosen + 1).saturating_sub(room)).take(room).collect();
        let columns = Layout::horizontal(shown.iter().map(|_| Constraint::Fill(1))).split(area);
        for ((place, way), &column) in shown.into_iter().zip(columns.iter()) {
            let block = chrome::pane(&way.label, *place == self.cursor.place, column);
            let lines = party::column(&way.party, self.lang, block.inner(column));
            frame.render_widget(Paragraph::new(lines).block(block), column);
        }
    }
}

impl Component<Pages> for Crossroads {
    fn key_context(&self) -> KeyContext {
        KeyContext::Menu
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        match press {
            Press::Bound(Action::Accept) => return self.accept(),
            Press::Bound(Action::Close) => return Request::Go(self.back.clone()),
            Press::Bound(Action::PageUp) => self.top = self.top.saturating_sub(SCROLL_STEP),
            Press::Bound(Action::PageDown) => self.top += SCROLL_STEP,
            Press::Bound(action) if self.cursor.step(action, self.ways.len()) => {}
            _ => return Request::Nothing,
        }
        Request::Redraw
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        match self.cursor.point(mouse, &self.ways, |_| true) {
            Pointed::Elsewhere => None,
            Pointed::Moved => Some(Request::Redraw),
            Pointed::Again => Some(self.accept()),
        }
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let hints = Hints::accept(say!(lang, "crossroads-hint-choose"));
        let area = chrome::footer(notice, &hints, self.key_context(), lang, frame);
        let area = chrome::header(&say!(lang, "home-name"), &self.title, area, frame);
        let width = area.width.saturating_sub(4);
        let lines = self.paragraphs.iter().flat_map(|it| text::wrapped(it, theme::PLAIN, width, 0));
        let mut lines: Vec<Line<'_>> = lines.collect();
        let length = lines.len();
        let ways_height = (self.ways.len() + 2).min(usize::from(area.height / 2));
        let text_height = (length + 2).min(usize::from(area.height) - ways_height);
        let heights =
            [chrome::length(text_height), chrome::length(ways_height), Constraint::Fill(1)];
        let [above, ways, parties] = Layout::vertical(heights).areas(area);

        let inner = above.inner(ratatui::layout::Margin::new(2, 1));
        let shown = widgets::scrolled(&mut self.top, length, inner.height.into());
        frame.render_widget(Paragraph::new(Vec::from_iter(lines.drain(shown.clone()))), inner);
        ScrollMark { shown, length }.render(widgets::rail(above), frame.buffer_mut());
        self.draw_ways(ways, frame);
        self.draw_parties(parties, frame);
    }
}
