//! The home screen: unfinished fights, encounter files, and the built-in examples.

mod preview;
mod resume;
mod scan;
mod setup;

use std::path::Path;
use std::time::SystemTime;

use ratatui::text::{Line, Span};

pub use resume::{Decision, Resume};
pub use setup::Setup;

use super::event::Waker;
use super::keymap::{Action, KeyContext};
use super::layers::step;
use super::panes;
use super::theme;
use super::widgets::Hints;
use crate::examples;
use crate::launch::{Launch, Origin, Target};
use crate::names::{plain_line, plain_path};
use crate::save::{Listing, SaveDir};
use crate::text::{Lang, say};
use crate::tui::widgets::text as fit;
use preview::Preview;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

/// Finished fights stay within reach, for an undo or a look at the figures.
const FINISHED_SHOWN: usize = 5;
const PREVIEW_PAGE: usize = 10;

pub struct Home {
    launch: Launch,
    entries: Vec<Entry>,
    cursor: usize,
    preview: Preview,
    waker: Waker,
}

struct Entry {
    section: &'static str,
    label: String,
    aside: String,
    target: Target,
}

impl Home {
    pub fn new(launch: &Launch, shelf: &SaveDir, folder: &Path, waker: &Waker) -> Self {
        let (lang, (fights, unreadable)) = (launch.lang, shelf.fights_and_unreadable());
        let saved = |section, fight: &Listing| Entry {
            section,
            label: plain_line(&fight.title.name),
            aside: say!(lang, "home-round-and-age", round = fight.round, age = age(fight, lang)),
            target: Target::Save(fight.path.clone()),
        };
        let encounter = |section, label, origin| Entry {
            section,
            label,
            aside: String::new(),
            target: Target::Encounter(origin),
        };
        let files = scan::encounters(folder).into_iter().map(|path| {
            let near = path.strip_prefix(".").unwrap_or(&path).to_owned();
            encounter(
                "home-files",
                plain_path(path.strip_prefix(folder).unwrap_or(&path)),
                Origin::File(near),
            )
        });
        let built_in = examples::names().map(|name| {
            encounter("home-examples", examples::title(name, lang).into(), Origin::Example(name))
        });
        let unfinished = fights
            .iter()
            .filter(|fight| fight.is_unfinished())
            .map(|fight| saved("home-unfinished", fight));
        let finished = fights
            .iter()
            .filter(|fight| fight.over)
            .take(FINISHED_SHOWN)
            .map(|fight| saved("home-finished", fight));
        let unreadable = unreadable.into_iter().map(|path| Entry {
            section: "home-unreadable",
            label: plain_path(Path::new(path.file_name().unwrap_or_default())),
            aside: String::new(),
            target: Target::Save(path),
        });
        let entries: Vec<_> =
            unfinished.chain(files).chain(built_in).chain(finished).chain(unreadable).collect();
        let preview = Preview::start(entries[0].target.clone(), launch, waker);
        Self { launch: launch.clone(), entries, cursor: 0, preview, waker: waker.clone() }
    }

    pub fn selected(&self) -> &Target {
        &self.entries[self.cursor].target
    }

    /// Tells whether the key did anything.
    pub fn press(&mut self, action: Action) -> bool {
        match action {
            Action::PageUp => {
                self.preview.scroll = self.preview.scroll.saturating_sub(PREVIEW_PAGE)
            }
            Action::PageDown => self.preview.scroll += PREVIEW_PAGE,
            _ if step(&mut self.cursor, self.entries.len(), action) => self.read_again(),
            _ => return false,
        }
        true
    }

    pub fn read_again(&mut self) {
        self.preview = Preview::start(self.selected().clone(), &self.launch, &self.waker);
    }

    pub fn poll(&mut self) -> bool {
        self.preview.poll()
    }

    pub fn draw(&self, problem: Option<&str>, frame: &mut Frame<'_>) {
        let (lang, area) = (self.launch.lang, frame.area());
        let problem: Vec<_> = panes::wrapped(
            problem.unwrap_or_default(),
            theme::BAD.bold(),
            area.width.saturating_sub(2),
            0,
        )
        .take(3)
        .collect();
        let [rest, hints] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(area);
        let [body, notice] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(problem.len() as u16)])
                .areas(rest);
        let [left, right] = Layout::horizontal([
            Constraint::Length((area.width / 20 * 9).min(52)),
            Constraint::Fill(1),
        ])
        .areas(body);

        let inner = panes::frame(&say!(lang, "home-title"), left, frame);
        let (mut lines, mut focus) = (Vec::new(), 0);
        for (place, entry) in self.entries.iter().enumerate() {
            if place == 0 || self.entries[place - 1].section != entry.section {
                lines.extend((place > 0).then(Line::default));
                lines.push(Line::styled(format!(" {}", say!(lang, entry.section)), theme::KEY));
            }
            let (mark, style) =
                if place == self.cursor { (" ▶ ", theme::STRONG) } else { ("   ", theme::PLAIN) };
            focus = if place == self.cursor { lines.len() } else { focus };
            let room = usize::from(inner.width).saturating_sub(fit::width(&entry.aside) + 5);
            let label = Span::styled(fit::pad(&entry.label, room) + " ", style);
            lines.push(Line::from(vec![
                Span::styled(mark, theme::KEY),
                label,
                Span::styled(entry.aside.clone(), theme::FAINT),
            ]));
        }
        let shown = panes::window(lines.len(), focus, inner.height.into());
        panes::lines(lines.drain(shown), inner, frame);
        self.preview.draw(right, frame);
        panes::lines(problem, crate::tui::widgets::inset(notice), frame);
        Hints::accept(say!(lang, "hint-open")).without(&[Action::Close]).draw(
            KeyContext::Home,
            lang,
            hints,
            frame,
        );
    }
}

/// How long ago a fight was last played, in a word or two.
fn age(fight: &Listing, lang: Lang) -> String {
    match SystemTime::now().duration_since(fight.modified).unwrap_or_default().as_secs() / 60 {
        0 => say!(lang, "home-just-now"),
        minutes @ 1..60 => say!(lang, "home-minutes", count = minutes),
        minutes @ 60..1440 => say!(lang, "home-hours", count = minutes / 60),
        minutes => say!(lang, "home-days", count = minutes / 1440),
    }
}
