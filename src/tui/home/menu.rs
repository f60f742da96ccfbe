//! The home screen's list: what there is to continue, to open and to make.

use std::path::{Path, PathBuf};

use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::preview::{Preview, Previewer};
use super::{chrome, outlook};
use crate::launch::{LaunchTarget, Origin, source_folder};
use crate::names::{plain_file_name, plain_line, plain_path};
use crate::save::Listing;
use crate::simulate::Danger;
use crate::text::{Lang, say};
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::{campaign, examples};

/// Finished fights stay within reach, for an undo or a look at the figures.
const FINISHED_SHOWN: usize = 5;
const USUAL_TITLE_WIDTH: usize = 26;

pub enum MenuEntry {
    Gap,
    Heading(String),
    NewFight,
    Fight(FightEntry),
}

pub struct FightEntry {
    pub target: LaunchTarget,
    pub title: String,
    /// Shown after the title if another entry of its section has the same.
    file: String,
    shares_title: bool,
    pub state: EntryStatus,
}

pub enum EntryStatus {
    /// An encounter that has yet to be assessed.
    Pending,
    /// `None` if the simulator cannot rate it.
    Assessed(Option<Danger>),
    Faulty,
    /// How far a saved fight has got, and when.
    Saved(String),
}

impl MenuEntry {
    pub fn is_selectable(&self) -> bool {
        matches!(self, Self::NewFight | Self::Fight(_))
    }

    pub fn target(&self) -> Option<&LaunchTarget> {
        match self {
            Self::Fight(entry) => Some(&entry.target),
            Self::Gap | Self::Heading(_) | Self::NewFight => None,
        }
    }

    pub fn awaits_assessment(&self) -> bool {
        matches!(self, Self::Fight(FightEntry { state: EntryStatus::Pending, .. }))
    }

    /// `None` unless it is an encounter or a saved fight.
    pub fn start_preview(&self, previewer: &Previewer) -> Option<Preview> {
        let Self::Fight(entry) = self else { return None };
        Some(previewer.start(entry.target.clone(), &entry.title))
    }

    /// Takes an encounter's title and danger from its preview, once that is finished.
    pub fn learn_from(&mut self, preview: &Preview) {
        let Self::Fight(entry @ FightEntry { target: LaunchTarget::Encounter(_), .. }) = self
        else {
            return;
        };
        match preview.findings() {
            _ if !preview.is_finished() => {}
            None => entry.state = EntryStatus::Faulty,
            Some((title, danger)) => {
                entry.title = title.to_owned();
                entry.state = EntryStatus::Assessed(danger);
            }
        }
    }

    /// One cell, since each row shares out its width in its own way.
    pub fn row(&self, width: usize, lang: Lang) -> Row<'static> {
        let line = match self {
            Self::Gap => Line::default(),
            Self::Heading(heading) => {
                let rule = "─".repeat(width.saturating_sub(text::width(heading) + 1));
                Line::from(vec![
                    Span::styled(format!("{heading} "), theme::HEADING),
                    Span::styled(rule, theme::BORDER),
                ])
            }
            Self::NewFight => {
                let key = Span::styled(keymap::key_name(Action::NewFight), theme::KEY);
                spread(&format!("+ {}", say!(lang, "new-title")), "", key.into(), width)
            }
            Self::Fight(entry) => {
                let file = if entry.shares_title { &entry.file } else { "" };
                spread(&entry.title, file, entry.state.line(width, lang), width)
            }
        };
        Row::new([line])
    }
}

impl EntryStatus {
    /// In a narrow list the meter goes without its word, which the preview has.
    fn line(&self, room: usize, lang: Lang) -> Line<'static> {
        let mut line = match self {
            Self::Pending | Self::Assessed(None) => return Line::default(),
            Self::Assessed(Some(danger)) => outlook::meter(*danger, lang),
            Self::Faulty => {
                let fault = format!("✗ {}", say!(lang, "home-has-errors"));
                return Span::styled(fault, theme::BAD).into();
            }
            Self::Saved(when) => return Span::styled(when.clone(), theme::FAINT).into(),
        };
        let width = outlook::meter_width(lang);
        if room < USUAL_TITLE_WIDTH + width {
            line.spans.pop();
        } else {
            // So that the meters of a list stand in a column.
            line.push_span(" ".repeat(width - line.width()));
        }
        line
    }
}

/// A title and what tells it from its namesakes at the left, and `aside` at the right.
fn spread(title: &str, file: &str, aside: Line<'static>, width: usize) -> Line<'static> {
    let room = width.saturating_sub(aside.width() + 1);
    let file = if file.is_empty() { String::new() } else { format!(" {file}") };
    let file = text::cut(&file, room / 2);
    let title = text::cut(title, room - text::width(&file));
    let file = text::pad(&file, room + 1 - text::width(&title));
    let mut line = Line::from(vec![Span::raw(title), Span::styled(file, theme::FAINT)]);
    line.extend(aside);
    line
}

pub fn entries(
    folder: &Path,
    fights: &[Listing],
    unreadable: Vec<PathBuf>,
    lang: Lang,
) -> Vec<MenuEntry> {
    let files = campaign::encounters(folder).into_iter().map(|near| {
        let path = if folder == Path::new(".") { near.clone() } else { folder.join(&near) };
        let title = campaign::title(&path).unwrap_or_else(|| plain_path(&near));
        FightEntry::new(
            LaunchTarget::Encounter(Origin::File(path)),
            title,
            plain_path(&near),
            EntryStatus::Pending,
        )
    });
    let examples = examples::names().map(|name| {
        let title = examples::title(name, lang).to_owned();
        FightEntry::new(
            LaunchTarget::Encounter(Origin::Example(name)),
            title,
            String::new(),
            EntryStatus::Pending,
        )
    });
    let saved = |fight| FightEntry::saved(fight, lang);
    // The cursor starts on the first entry, which must not be another folder's fight. The examples
    // are the fights of a folder that has none.
    let whole_path = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let is_own = |fight: &&Listing| {
        let source = &fight.title.source;
        campaign::was_played_in(source, &whole_path)
            || (files.len() == 0 && source_folder(source).is_none())
    };
    let (unfinished, elsewhere): (Vec<_>, Vec<_>) =
        fights.iter().filter(|fight| fight.is_unfinished()).partition(is_own);
    let finished = fights.iter().filter(|fight| fight.over).take(FINISHED_SHOWN).map(saved);
    let unreadable = unreadable.into_iter().map(|path| {
        let name = plain_file_name(&path);
        FightEntry::new(LaunchTarget::Save(path), name, String::new(), EntryStatus::Faulty)
    });
    let sections: [(_, Vec<_>); 6] = [
        (say!(lang, "home-unfinished"), unfinished.into_iter().map(saved).collect()),
        (say!(lang, "home-files"), files.collect()),
        (say!(lang, "home-examples"), examples.collect()),
        (say!(lang, "home-elsewhere"), elsewhere.into_iter().map(saved).collect()),
        (say!(lang, "home-finished"), finished.collect()),
        (say!(lang, "home-unreadable"), unreadable.collect()),
    ];
    let mut entries = vec![MenuEntry::NewFight];
    for (heading, section) in sections.into_iter().filter(|(_, section)| !section.is_empty()) {
        let titles: Vec<_> = section.iter().map(|entry| entry.title.clone()).collect();
        entries.extend([MenuEntry::Gap, MenuEntry::Heading(heading)]);
        entries.extend(section.into_iter().map(|entry| {
            let shares_title = titles.iter().filter(|title| **title == entry.title).count() > 1;
            MenuEntry::Fight(FightEntry { shares_title, ..entry })
        }));
    }
    entries
}

impl FightEntry {
    fn new(target: LaunchTarget, title: String, file: String, state: EntryStatus) -> Self {
        Self { target, title, file, shares_title: false, state }
    }

    fn saved(fight: &Listing, lang: Lang) -> Self {
        let age = chrome::age(fight.modified, lang);
        let when = if fight.over {
            age
        } else {
            say!(lang, "home-round-and-age", round = fight.round, age = age)
        };
        let title = plain_line(&fight.title.name);
        Self::new(
            LaunchTarget::Save(fight.path.clone()),
            title,
            save_mark(&fight.path),
            EntryStatus::Saved(when),
        )
    }
}

/// `#2` for `ford-2.fight`, and the file's own name for one that the GM named.
fn save_mark(path: &Path) -> String {
    let stem = plain_path(Path::new(path.file_stem().unwrap_or_default()));
    match stem.rsplit_once('-').and_then(|(_, number)| number.parse::<u32>().ok()) {
        Some(number) => format!("#{number}"),
        None => stem,
    }
}
