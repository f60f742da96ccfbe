//! The errors that `reload` has found, over the whole screen.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};
use ratatui::widgets::Paragraph;

use super::{Context, OverFight, PAGE, Response};
use crate::command::Command;
use crate::content::Report;
use crate::text::{Lang, capitalized, diagnostics, say};
use crate::tui::component::{Component, Extent, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::theme;
use crate::tui::widgets::{self, Hints, ScrollMark, text};

pub struct FaultyFiles {
    errors: String,
    /// The first line in view. Drawing keeps it within the text.
    top: usize,
}

impl FaultyFiles {
    pub fn new(report: &Report, lang: Lang) -> Self {
        Self { errors: diagnostics(lang, report, false), top: 0 }
    }
}

impl Component<OverFight> for FaultyFiles {
    fn key_context(&self) -> KeyContext {
        KeyContext::Reading
    }

    fn press(&mut self, press: Press, _: Context<'_>) -> Response {
        let top = self.top;
        self.top = match press {
            Press::Bound(Action::Previous) => top.saturating_sub(1),
            Press::Bound(Action::Next) => top.saturating_add(1),
            Press::Bound(Action::PageUp) => top.saturating_sub(PAGE),
            Press::Bound(Action::PageDown) => top.saturating_add(PAGE),
            Press::Bound(Action::First) => 0,
            Press::Bound(Action::Last) => usize::MAX,
            Press::Bound(Action::Accept) => return Response::CloseAndRun(Command::Reload),
            _ if press.is_key_of(Action::Reload) => return Response::CloseAndRun(Command::Reload),
            _ => return Response::usual(press),
        };
        Response::Changed
    }

    fn extent(&self) -> Extent {
        Extent::Whole
    }

    fn draw(&mut self, cx: Context<'_>, frame: &mut Frame<'_>) {
        let lang = cx.narrator.lang;
        let [body, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
        let title = capitalized(&say!(lang, "reload-faulty"));
        let block = widgets::pane(&title);
        let inner = block.inner(body);
        // A quoted line of the file is cut, not wrapped, so that its carets stay beneath it.
        let wrap = |line: &str| match line
            .trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit())
        {
            quoted if quoted.is_empty() || quoted.starts_with('|') => vec![line.to_owned().into()],
            _ if line.starts_with(' ') => text::wrapped(line, theme::PLAIN, inner.width, 4),
            _ => text::wrapped(line, theme::BAD.bold(), inner.width, 2),
        };
        let mut lines: Vec<_> = self.errors.lines().flat_map(wrap).collect();
        let length = lines.len();
        let shown = widgets::scrolled(&mut self.top, length, inner.height.into());
        frame.render_widget(Paragraph::new(lines.split_off(shown.start)).block(block), body);
        frame.render_widget(ScrollMark { shown, length }, widgets::rail(body));
        let keys = Hints::accept(say!(lang, "hint-reload-again")).without(&[Action::Switch]);
        keys.draw(self.key_context(), lang, hints, frame);
    }
}
