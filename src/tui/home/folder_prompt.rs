//! Asking for a folder: that of a new campaign, or of a copy.

use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin};
use ratatui::text::Span;
use ratatui::widgets::Paragraph;

use super::{CampaignPage, Decision, Destination, PageNotice, Pages, Request, chrome};
use crate::names::{plain_line, plain_path};
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::prompt::{Prompt, Typed};
use crate::tui::theme;
use crate::tui::widgets::{FieldLine, Hints, text};

pub struct FolderPrompt {
    lang: Lang,
    title: String,
    help: String,
    /// A name that is no whole path is taken to be in this folder.
    parent: PathBuf,
    prompt: Prompt,
    then: fn(PathBuf) -> Destination,
}

impl FolderPrompt {
    pub fn for_new_campaign(parent: &Path, lang: Lang) -> Self {
        Self {
            lang,
            title: say!(lang, "founding-new-title"),
            help: say!(lang, "founding-new-help"),
            parent: parent.to_owned(),
            prompt: Prompt::default(),
            then: |root| Destination::Campaign(CampaignPage::Found(root)),
        }
    }

    pub fn for_copy(suggested: &Path, lang: Lang) -> Self {
        Self {
            lang,
            title: say!(lang, "unwritten-copy"),
            help: say!(lang, "unwritten-copy-help"),
            parent: suggested.parent().unwrap_or(suggested).to_owned(),
            prompt: Prompt::suggesting(plain_path(suggested)),
            then: |root| Decision::CopyTo(root).then(Destination::Home),
        }
    }

    /// A path that is copied from a file manager comes in quotes.
    fn path(&self) -> PathBuf {
        self.parent.join(plain_line(self.prompt.text()).trim_matches('"'))
    }
}

impl Component<Pages> for FolderPrompt {
    fn key_context(&self) -> KeyContext {
        KeyContext::Typing
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        match self.prompt.press(press) {
            Typed::Accepted if self.prompt.is_blank() => {
                Request::problem(say!(self.lang, "new-needs-name"))
            }
            Typed::Accepted => Request::Go((self.then)(self.path())),
            Typed::Cancelled => Request::Go(Destination::Home),
            Typed::Ignored | Typed::Full => Request::Nothing,
            Typed::Moved | Typed::Edited => Request::Redraw,
        }
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let hints =
            Hints::accept(say!(lang, "new-hint-done")).without(&[Action::Switch, Action::Next]);
        let area = chrome::footer(notice, &hints, self.key_context(), lang, frame);
        let area = chrome::header(&say!(lang, "home-name"), &self.title, area, frame);
        let area = area.inner(Margin::new(2, 1));
        let help = text::wrapped(&self.help, theme::PLAIN, area.width, 0);
        let heights = [chrome::length(help.len()), Constraint::Length(1), Constraint::Fill(1)];
        let [above, field, below] = Layout::vertical(heights).spacing(1).areas(area);
        frame.render_widget(Paragraph::new(help), above);
        let line = FieldLine { field: self.prompt.field(), aside: Span::default() };
        frame.render_widget(&line, field);
        if !field.is_empty() {
            frame.set_cursor_position(line.cursor(field));
        }
        let place = say!(lang, "founding-new-place", path = plain_path(&self.path()));
        frame.render_widget(
            Paragraph::new(text::wrapped(&place, theme::FAINT, area.width, 0)),
            below,
        );
    }
}
