//! The heroes' sheets as plain text, to read or to write to a file for the group's chat.

use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::{Paragraph, Widget};

use super::component::{Component, Extent, Press};
use super::home::{Destination, PageNotice, Pages, Request};
use super::keymap::{Action, KeyContext};
use super::layers::{Context, OverFight, Response};
use super::theme;
use super::widgets::{self, Hints, ScrollMark, text};
use crate::names::plain_path;
use crate::party::Muster;
use crate::save::{io_cause, write_new};
use crate::text::{Lang, say};
use crate::view::{self, Sheet};

const PAGE: usize = 16;

pub struct Sheets {
    lang: Lang,
    sheets: Vec<Sheet>,
    /// The place of the one hero who is shown, unless all are.
    only: Option<usize>,
    top: usize,
    /// Where the file goes.
    folder: PathBuf,
    /// What came of writing it.
    outcome: Option<Result<String, String>>,
}

impl Sheets {
    pub fn new(camp: &Muster, folder: Option<&Path>, lang: Lang) -> Self {
        let folder = folder.unwrap_or(Path::new(".")).to_owned();
        Self { lang, sheets: view::sheets(camp, lang), only: None, top: 0, folder, outcome: None }
    }

    fn text(&self) -> String {
        self.only
            .map_or_else(|| view::sheets_for_all(&self.sheets), |at| self.sheets[at].text.clone())
    }

    /// Under the first name that is free.
    fn write(&self) -> Result<String, String> {
        let stem = say!(self.lang, "sheets-file");
        let mut paths = (1..).map(|number| self.folder.join(format!("{stem}-{number}.txt")));
        let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        let shown = plain_path(&std::path::absolute(&path).unwrap_or_else(|_| path.clone()));
        match write_new(&path, &self.text()) {
            Ok(()) => Ok(say!(self.lang, "sheets-written", path = shown)),
            Err(error) => Err(say!(
                self.lang,
                "new-not-written",
                path = shown,
                cause = io_cause(self.lang, &error)
            )),
        }
    }

    /// Tells whether the sheets stay open.
    fn take(&mut self, press: Press) -> bool {
        self.outcome = None;
        let Press::Bound(action) = press else { return true };
        self.top = match action {
            Action::Close => return false,
            Action::Previous => self.top.saturating_sub(1),
            Action::Next => self.top + 1,
            Action::PageUp => self.top.saturating_sub(PAGE),
            Action::PageDown => self.top + PAGE,
            Action::First => 0,
            Action::Last => usize::MAX / 2,
            Action::Switch => {
                self.only =
                    Some(self.only.map_or(0, |at| at + 1)).filter(|at| *at < self.sheets.len());
                0
            }
            Action::Accept => {
                self.outcome = Some(self.write());
                self.top
            }
            _ => self.top,
        };
        true
    }

    fn show(&mut self, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let width = frame.area().width.saturating_sub(4);
        let outcome = match &self.outcome {
            Some(Ok(done)) => text::wrapped(done, theme::GOOD.bold(), width, 0),
            Some(Err(why)) => text::wrapped(why, theme::BAD.bold(), width, 0),
            None => Vec::new(),
        };
        let heights =
            [Constraint::Fill(1), Constraint::Length(outcome.len() as u16), Constraint::Length(1)];
        let [body, notice, hints] = Layout::vertical(heights).areas(frame.area());
        let block = widgets::pane(&say!(lang, "sheets-title"));
        let all = self.text();
        let is_heading =
            |line: &str| self.sheets.iter().any(|it| it.text.lines().next() == Some(line));
        let style = |line: &str| if is_heading(line) { theme::HERO.bold() } else { theme::PLAIN };
        let mut lines: Vec<_> =
            all.lines().flat_map(|it| text::wrapped(it, style(it), width, 2)).collect();
        let length = lines.len();
        let shown = widgets::scrolled(&mut self.top, length, block.inner(body).height.into());
        frame.render_widget(
            Paragraph::new(Vec::from_iter(lines.drain(shown.clone()))).block(block),
            body,
        );
        ScrollMark { shown, length }.render(widgets::rail(body), frame.buffer_mut());
        frame.render_widget(Paragraph::new(outcome), widgets::inset(notice));
        Hints::accept(say!(lang, "sheets-hint-write"))
            .with(Action::Switch, say!(lang, "sheets-hint-whose"))
            .draw(KeyContext::Reading, lang, hints, frame);
    }
}

impl Component<Pages> for Sheets {
    fn key_context(&self) -> KeyContext {
        KeyContext::Reading
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        if self.take(press) { Request::Redraw } else { Request::Go(Destination::Home) }
    }

    fn draw(&mut self, _: Option<&PageNotice>, frame: &mut Frame<'_>) {
        self.show(frame);
    }
}

impl Component<OverFight> for Sheets {
    fn key_context(&self) -> KeyContext {
        KeyContext::Reading
    }

    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        if self.take(press) { Response::Changed } else { Response::Close }
    }

    fn extent(&self) -> Extent {
        Extent::Whole
    }

    fn draw(&mut self, _: Context<'_>, frame: &mut Frame<'_>) {
        self.show(frame);
    }
}
