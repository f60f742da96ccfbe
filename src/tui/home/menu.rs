//! The home screen's list: what there is to continue, to open and to make.

use std::path::{Path, PathBuf};

use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::preview::{Preview, Previewer};
use super::{CampaignPage, Destination, chrome, outlook};
use crate::campaign::{self, Campaign};
use crate::examples;
use crate::launch::{LaunchError, LaunchTarget};
use crate::names::{plain_file_name, plain_line, plain_path};
use crate::save::{Listing, Origin, SaveDir};
use crate::simulate::Danger;
use crate::text::{Lang, say};
use crate::tui::keymap::{self, Action};
use crate::tui::theme;
use crate::tui::widgets::text;
use crate::tui::workshop::Visit;
use crate::workshop::{Drafts, Kind, Thing};

/// Finished fights stay within reach, for an undo or a look at the figures.
const FINISHED_SHOWN: usize = 5;
const USUAL_TITLE_WIDTH: usize = 26;

pub enum MenuEntry {
    Gap,
    Heading(String),
    NewFight,
    Fight(FightEntry),
    Link(Link),
}

/// A row that leads to a page of the campaign's, or to another campaign.
pub struct Link {
    pub label: String,
    pub about: String,
    to: Destination,
}

pub struct FightEntry {
    pub target: LaunchTarget,
    pub title: String,
    /// Shown after the title if another entry of its section has the same.
    file: String,
    shares_title: bool,
    is_played: bool,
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
        matches!(self, Self::NewFight | Self::Fight(_) | Self::Link(_))
    }

    pub fn target(&self) -> Option<&LaunchTarget> {
        match self {
            Self::Fight(entry) => Some(&entry.target),
            Self::Gap | Self::Heading(_) | Self::NewFight | Self::Link(_) => None,
        }
    }

    pub fn destination(&self) -> Option<Destination> {
        match self {
            Self::Gap | Self::Heading(_) => None,
            Self::NewFight => Some(Destination::NewFight),
            Self::Fight(entry) => Some(Destination::Open(entry.target.clone())),
            Self::Link(link) => Some(link.to.clone()),
        }
    }

    /// Where its encounter comes from, if it is one.
    pub fn origin(&self) -> Option<&Origin> {
        match self {
            Self::Fight(FightEntry { target: LaunchTarget::Encounter(origin), .. }) => Some(origin),
            _ => None,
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
            Self::Link(link) => spread(&link.label, "", Line::default(), width),
            Self::Fight(entry) => {
                let file = if entry.shares_title { &entry.file } else { "" };
                let title = format!("{}{}", if entry.is_played { "✓ " } else { "" }, entry.title);
                spread(&title, file, entry.state.line(width, lang), width)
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

/// Where the cursor starts: on the folder's first fight. A folder with none leads to the last
/// campaign, or else to an example.
pub fn likeliest(entries: &[MenuEntry]) -> usize {
    let is_likely = |entry: &MenuEntry| {
        let is_campaign =
            |link: &Link| matches!(link.to, Destination::Campaign(CampaignPage::At(_)));
        entry.target().is_some() || matches!(entry, MenuEntry::Link(link) if is_campaign(link))
    };
    entries.iter().position(is_likely).unwrap_or(0)
}

pub fn of_campaign(campaign: &Campaign, saves: &SaveDir, lang: Lang) -> Vec<MenuEntry> {
    let root = campaign.root();
    let saved = |fight: &Listing| FightEntry::saved(fight, lang);
    let (finished, unfinished): (Vec<_>, Vec<_>) =
        campaign.recent_fights(FINISHED_SHOWN).into_iter().partition(|fight| fight.over);
    let mut rehearsals = saves.rehearsals().fights();
    rehearsals.retain(|it| {
        it.is_begun && it.title.origin.folder().is_some_and(|it| it.starts_with(root))
    });
    rehearsals.truncate(FINISHED_SHOWN);
    let page = |id: &str, about: &str, page| link(say!(lang, id), say!(lang, about), page);
    let pages = [
        page("history-title", "home-about-history", CampaignPage::History),
        page("sheets-title", "home-about-sheets", CampaignPage::Sheets),
    ];
    let mut own = files(root);
    for entry in &mut own {
        entry.is_played =
            matches!(&entry.target, LaunchTarget::Encounter(it) if campaign.is_played(it.path()));
    }
    // Once the GM has fights of her own, the examples come last.
    let (first_examples, last_examples) =
        if own.is_empty() { (built_in(lang), Vec::new()) } else { (Vec::new(), built_in(lang)) };
    let mut entries = vec![MenuEntry::NewFight, prepared(lang)];
    entries.extend(drafts(root, lang));
    entries.extend(troubles(campaign, lang));
    add_fights(&mut entries, say!(lang, "home-unfinished"), unfinished.iter().map(saved).collect());
    add_fights(&mut entries, say!(lang, "home-files"), own);
    add_fights(&mut entries, say!(lang, "home-finished"), finished.iter().map(saved).collect());
    add_fights(&mut entries, say!(lang, "home-rehearsals"), rehearsals.iter().map(saved).collect());
    add_fights(&mut entries, say!(lang, "home-examples"), first_examples);
    add_section(&mut entries, say!(lang, "camp-party"), pages.into());
    let to = Destination::Workshop(Visit::Fight(Action::Rename, campaign.manifest()));
    let rename = Link {
        label: say!(lang, "shelf-rename-campaign"),
        about: say!(lang, "shelf-about-renaming"),
        to,
    };
    let campaigns = [MenuEntry::Link(rename)].into_iter().chain(campaigns(saves, root, lang));
    add_section(&mut entries, say!(lang, "home-campaigns"), campaigns.collect());
    add_fights(&mut entries, say!(lang, "home-examples"), last_examples);
    entries
}

fn prepared(lang: Lang) -> MenuEntry {
    let label = format!("+ {}", say!(lang, "shelf-new-fight"));
    let to = Destination::Workshop(Visit::New(Kind::Fight));
    MenuEntry::Link(Link { label, about: say!(lang, "shelf-about-fight"), to })
}

/// Fights that have been begun in the workshop, and have no file yet.
fn drafts(root: &Path, lang: Lang) -> Vec<MenuEntry> {
    let draft = |thing: &Thing| {
        let name = plain_line(&thing.name);
        let label = format!("{name} ({})", say!(lang, "form-draft"));
        let to = Destination::Workshop(Visit::Fight(Action::Edit, thing.file.clone()));
        MenuEntry::Link(Link { label, about: say!(lang, "form-left-as-draft", name = name), to })
    };
    Drafts::of_campaign(root)
        .things(Kind::Fight)
        .filter(|it| !it.file.exists())
        .map(draft)
        .collect()
}

/// What is wrong with a campaign stays at the top of its list, with the way on.
fn troubles(campaign: &Campaign, lang: Lang) -> Vec<MenuEntry> {
    let label = |id: &str| format!("✗ {}", say!(lang, id));
    let faulty = campaign.roster().fault().map(|report| {
        let errors = LaunchError::File(report.clone()).say(lang, false);
        let about = format!("{}\n\n{errors}", say!(lang, "home-about-faulty"));
        MenuEntry::Link(Link { label: label("home-campaign-faulty"), about, to: Destination::Home })
    });
    let doubt =
        campaign.doubt().map(|it| link(label("doubt-title"), it.say(lang), CampaignPage::History));
    let unwritten = campaign.trouble().map(|trouble| {
        let about = say!(lang, "campaign-unwritten", cause = trouble.kind.say(lang));
        link(label("unwritten-title"), about, CampaignPage::Copy)
    });
    [faulty, doubt, unwritten].into_iter().flatten().collect()
}

/// For a folder that is no campaign.
pub fn of_folder(
    folder: &Path,
    fights: &[Listing],
    unreadable: Vec<PathBuf>,
    saves: &SaveDir,
    lang: Lang,
) -> Vec<MenuEntry> {
    let files = files(folder);
    let has_files = !files.is_empty();
    let saved = |fight| FightEntry::saved(fight, lang);
    // The cursor starts on the first entry, which must not be another folder's fight. The examples
    // are the fights of a folder that has none.
    let whole_path = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let is_own = |fight: &&Listing| {
        fight.title.origin.folder().map_or(!has_files, |it| it.starts_with(&whole_path))
    };
    let (unfinished, elsewhere): (Vec<_>, Vec<_>) =
        fights.iter().filter(|fight| fight.is_unfinished()).partition(is_own);
    let finished = fights.iter().filter(|fight| fight.over).take(FINISHED_SHOWN).map(saved);
    let unreadable = unreadable.into_iter().map(|path| {
        let name = plain_file_name(&path);
        FightEntry::new(LaunchTarget::Save(path), name, String::new(), EntryStatus::Faulty)
    });
    let found = format!("+ {}", say!(lang, "home-found"));
    let found = link(found, say!(lang, "founding-about"), CampaignPage::Found(whole_path.clone()));
    let mut campaigns = campaigns(saves, &whole_path, lang);

    let mut entries = vec![MenuEntry::NewFight, found];
    add_fights(
        &mut entries,
        say!(lang, "home-unfinished"),
        unfinished.into_iter().map(saved).collect(),
    );
    add_fights(&mut entries, say!(lang, "home-files"), files);
    // A program that was started by a double click is in nobody's folder.
    if !has_files && campaigns.len() > 1 {
        add_section(&mut entries, say!(lang, "home-campaigns"), std::mem::take(&mut campaigns));
    }
    add_fights(&mut entries, say!(lang, "home-examples"), built_in(lang));
    add_section(&mut entries, say!(lang, "home-campaigns"), campaigns);
    add_fights(
        &mut entries,
        say!(lang, "home-elsewhere"),
        elsewhere.into_iter().map(saved).collect(),
    );
    add_fights(&mut entries, say!(lang, "home-finished"), finished.collect());
    add_fights(&mut entries, say!(lang, "home-unreadable"), unreadable.collect());
    entries
}

fn files(folder: &Path) -> Vec<FightEntry> {
    let entry = |near: PathBuf| {
        let path = if folder == Path::new(".") { near.clone() } else { folder.join(&near) };
        let title = campaign::title(&path).unwrap_or_else(|| plain_path(&near));
        FightEntry::new(
            LaunchTarget::Encounter(Origin::File(path)),
            title,
            plain_path(&near),
            EntryStatus::Pending,
        )
    };
    campaign::encounters(folder).into_iter().map(entry).collect()
}

fn built_in(lang: Lang) -> Vec<FightEntry> {
    let entry = |name: &'static str| {
        let target = LaunchTarget::Encounter(Origin::Example { lang, name: name.to_owned() });
        FightEntry::new(
            target,
            examples::title(name, lang).to_owned(),
            String::new(),
            EntryStatus::Pending,
        )
    };
    examples::names().map(entry).collect()
}

/// Those that have been opened and are still there, but for the one at `here`; then a new one.
fn campaigns(saves: &SaveDir, here: &Path, lang: Lang) -> Vec<MenuEntry> {
    let known = saves.campaigns().read().into_iter();
    let known = known.filter(|root| root != here && Campaign::find(root).as_ref() == Some(root));
    let known =
        known.map(|root| link(Campaign::name_at(&root), plain_path(&root), CampaignPage::At(root)));
    let new = format!("+ {}", say!(lang, "founding-new-title"));
    known.chain([link(new, say!(lang, "founding-about"), CampaignPage::NewFolder)]).collect()
}

fn link(label: String, about: String, page: CampaignPage) -> MenuEntry {
    MenuEntry::Link(Link { label, about, to: Destination::Campaign(page) })
}

fn add_section(entries: &mut Vec<MenuEntry>, heading: String, section: Vec<MenuEntry>) {
    if !section.is_empty() {
        entries.extend([MenuEntry::Gap, MenuEntry::Heading(heading)]);
        entries.extend(section);
    }
}

fn add_fights(entries: &mut Vec<MenuEntry>, heading: String, fights: Vec<FightEntry>) {
    let titles: Vec<_> = fights.iter().map(|entry| entry.title.clone()).collect();
    let section = fights.into_iter().map(|entry| {
        let shares_title = titles.iter().filter(|title| **title == entry.title).count() > 1;
        MenuEntry::Fight(FightEntry { shares_title, ..entry })
    });
    add_section(entries, heading, section.collect());
}

impl FightEntry {
    fn new(target: LaunchTarget, title: String, file: String, state: EntryStatus) -> Self {
        Self { target, title, file, shares_title: false, is_played: false, state }
    }

    fn saved(fight: &Listing, lang: Lang) -> Self {
        let age = chrome::age(fight.modified, lang);
        let when = if fight.over {
            age
        } else {
            say!(lang, "home-round-and-age", round = fight.round, age = age)
        };
        let title = plain_line(&fight.title.name);
        let title = if title.is_empty() { say!(lang, "camp-title") } else { title };
        Self::new(
            LaunchTarget::Save(fight.path.clone()),
            title,
            save_mark(&fight.path),
            EntryStatus::Saved(when),
        )
    }
}

/// `#2` for `ford-2.fight` or a campaign's `0002-ford-9c1e.fight`, and the file's own name for one that the GM named.
fn save_mark(path: &Path) -> String {
    let stem = plain_path(Path::new(path.file_stem().unwrap_or_default()));
    let number = |part: Option<&str>| part?.parse::<u32>().ok();
    match number(stem.split('-').next()).or(number(stem.rsplit('-').next())) {
        Some(number) => format!("#{number}"),
        None => stem,
    }
}
