//! The home screen: the list of fights, a look at the chosen one, and the party.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::banner::Banner;
use super::chrome;
use super::known_party::KnownParty;
use super::menu::{self, EntryStatus, MenuEntry};
use super::preview::{PartySource, Preview, Previewer};
use super::survey::Survey;
use super::{CampaignPage, Destination, PageNotice, Pages, Request};
use crate::campaign::Campaign;
use crate::launch::{Launch, LaunchTarget};
use crate::save::{Listing, Origin, SaveDir};
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::event::{Gesture, Mouse, Task, Waker};
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::panes::party::PartyTable;
use crate::tui::theme;
use crate::tui::widgets::{Hints, ListCursor, Pointed, text};
use crate::tui::workshop::{Tabs, Visit};
use crate::workshop::Kind;

const PAGE: isize = 10;
const WHEEL_STEP: isize = 3;
/// The list keeps this many rows, its borders included, before anything else gets room.
const LEAST_LIST_HEIGHT: u16 = 12;
/// Below this there is no room beside the list.
const NARROWEST_WITH_PREVIEW: u16 = 60;

pub struct Home {
    lang: Lang,
    previewer: Previewer,
    entries: Vec<MenuEntry>,
    cursor: ListCursor,
    /// `None` while the cursor is on no fight.
    preview: Option<Preview>,
    survey: Survey,
    /// The campaign's, if the folder is one.
    name: Option<String>,
    finding_party: Option<Task<KnownParty>>,
    party: KnownParty,
    party_area: Rect,
    tabs: Tabs,
}

impl Home {
    pub fn new(
        launch: &Launch,
        saves: &SaveDir,
        folder: &Path,
        campaign: Option<&Campaign>,
        waker: &Waker,
    ) -> Self {
        let lang = launch.lang;
        let (entries, source, finding_party) = match campaign {
            Some(campaign) => {
                let source = PartySource::Campaign(Arc::clone(campaign.roster()));
                (menu::of_campaign(campaign, saves, lang), source, None)
            }
            None => {
                let (fights, unreadable) = saves.fights_and_unreadable();
                let entries = menu::of_folder(folder, &fights, unreadable, saves, lang);
                let fights: Arc<[Listing]> = fights.into();
                let finding_party = KnownParty::find(folder, launch, Arc::clone(&fights), waker);
                (entries, PartySource::Saves(fights), Some(finding_party))
            }
        };
        let previewer = Previewer { launch: launch.clone(), source, waker: waker.clone() };
        let mut home = Self {
            lang,
            survey: Survey::default(),
            name: campaign.map(|campaign| Campaign::name_at(campaign.root())),
            finding_party,
            previewer,
            entries,
            cursor: ListCursor::default(),
            preview: None,
            party: campaign.map_or(KnownParty::Unknown, |it| KnownParty::of_campaign(it, lang)),
            party_area: Rect::default(),
            tabs: Tabs::default(),
        };
        home.cursor.place = menu::likeliest(&home.entries);
        home.read_selected();
        home
    }

    /// Puts the cursor on a file that has just been written.
    pub fn select_file(&mut self, path: &Path) {
        let is_wanted = |target: &LaunchTarget| matches!(target, LaunchTarget::Encounter(Origin::File(own)) if path.ends_with(own));
        let found = self.entries.iter().position(|entry| entry.target().is_some_and(is_wanted));
        self.cursor.place = found.unwrap_or(self.cursor.place);
        self.read_selected();
    }

    pub fn select_near(&mut self, place: usize) {
        let mut above = self.entries.iter().take(place + 1);
        self.cursor.place = above.rposition(MenuEntry::is_selectable).unwrap_or(0);
        self.read_selected();
    }

    /// The file of the encounter under the cursor.
    fn file(&self) -> Option<PathBuf> {
        match self.entries[self.cursor.place].destination()? {
            Destination::Open(LaunchTarget::Encounter(Origin::File(path))) => {
                Some(path.canonicalize().unwrap_or(path))
            }
            Destination::Workshop(Visit::Fight(Action::Edit, draft)) => Some(draft),
            _ => None,
        }
    }

    fn visit(visit: Visit) -> Request {
        Request::Go(Destination::Workshop(visit))
    }

    fn read_selected(&mut self) {
        let place = self.cursor.place;
        let start = || self.entries[place].start_preview(&self.previewer);
        self.preview = self.survey.take(place).or_else(start);
        self.survey_the_rest();
    }

    /// Estimates are made one at a time, and the one on the screen goes first.
    fn survey_the_rest(&mut self) {
        if self.preview.as_ref().is_none_or(Preview::is_finished) {
            self.survey.go_on(&self.entries, self.cursor.place, &self.previewer);
        } else {
            self.survey = Survey::default();
        }
    }

    fn accept(&mut self) -> Request {
        // If it does not open, the preview has room for the errors that the file has by now.
        self.read_selected();
        self.entries[self.cursor.place].destination().map_or(Request::Nothing, Request::Go)
    }

    fn scroll_preview(&mut self, lines: isize) -> Request {
        Request::redraw_if(self.preview.as_mut().map(|preview| preview.scroll_by(lines)).is_some())
    }

    fn advice(&self) -> String {
        let lang = self.lang;
        let enter = keymap::key_name(Action::Accept);
        let new = keymap::key_name(Action::NewFight);
        match self.party {
            KnownParty::Nobody => say!(
                lang,
                "home-advice-empty",
                enter = enter,
                new = new,
                tab = keymap::key_name(Action::Switch)
            ),
            KnownParty::Unknown | KnownParty::Found { .. } => {
                say!(lang, "home-advice", enter = enter, new = new)
            }
        }
    }

    fn hints(&self) -> Hints {
        let lang = self.lang;
        let does = match &self.entries[self.cursor.place] {
            MenuEntry::Fight(entry) if matches!(entry.state, EntryStatus::Saved(_)) => {
                say!(lang, "home-hint-continue")
            }
            MenuEntry::Fight(_) | MenuEntry::Link(_) => say!(lang, "home-hint-open"),
            MenuEntry::Gap | MenuEntry::Heading(_) | MenuEntry::NewFight => {
                say!(lang, "home-hint-put-together")
            }
        };
        let has_party = matches!(self.party, KnownParty::Found { .. });
        Hints::accept(does)
            .with(
                Action::Edit,
                self.file().map(|_| say!(lang, "shelf-hint-edit")).unwrap_or_default(),
            )
            .without(&[Action::Close, Action::Undo, Action::Rename, Action::Copy, Action::Delete])
            .only_if(has_party || self.name.is_some(), &[Action::Camp])
            .only_if(self.name.is_some(), &[Action::History, Action::Sheets])
    }

    fn draw_list(&mut self, area: Rect, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let block = chrome::pane(
            &self.name.clone().unwrap_or_else(|| say!(lang, "home-fights")),
            true,
            area,
        );
        let inner = block.inner(area);
        frame.render_widget(block, area);
        // The cursor's mark takes two columns, and the scrollbar may take one.
        let width = usize::from(inner.width).saturating_sub(3);
        let window = self.cursor.window(self.entries.len(), inner);
        window.draw(&[Constraint::Fill(1)], |place| self.entries[place].row(width, lang), frame);
    }

    fn draw_preview(&mut self, area: Rect, frame: &mut Frame<'_>) {
        if let Some(preview) = &mut self.preview {
            return frame.render_widget(preview, area);
        }
        let lang = self.lang;
        let (title, about) = match (&self.entries[self.cursor.place], &self.party) {
            (MenuEntry::Link(link), _) => {
                (link.label.trim_start_matches("+ ").to_owned(), link.about.clone())
            }
            (_, KnownParty::Nobody) => {
                (say!(lang, "new-title"), say!(lang, "home-about-new-fight-empty"))
            }
            _ => (say!(lang, "new-title"), say!(lang, "home-about-new-fight")),
        };
        let block = chrome::pane(&title, false, area);
        let lines = text::wrapped(&about, theme::PLAIN, block.inner(area).width, 0);
        frame.render_widget(Paragraph::new(lines).block(block), area);
    }

    fn draw_party(&mut self, area: Rect, frame: &mut Frame<'_>) {
        self.party_area = area;
        let KnownParty::Found { heroes, title, camp_ends_fight } = &self.party else { return };
        let lang = self.lang;
        let to_camp =
            say!(lang, if *camp_ends_fight { "home-to-camp-unfinished" } else { "home-to-camp" });
        let camp = Line::from(vec![
            Span::styled(format!(" {} ", keymap::key_name(Action::Camp)), theme::KEY.not_dim()),
            Span::styled(format!("{to_camp} "), theme::PLAIN.not_dim()),
        ]);
        let block = chrome::pane(title, false, area).title_bottom(camp.right_aligned());
        frame.render_widget(PartyTable::new(heroes, lang), block.inner(area));
        frame.render_widget(block, area);
    }

    /// With its borders, in no more than `spare` rows.
    fn party_height(&self, width: u16, spare: u16) -> u16 {
        let KnownParty::Found { heroes, .. } = &self.party else { return 0 };
        let table = PartyTable::new(heroes, self.lang);
        let height = (table.full_height(width.saturating_sub(4)) + 2).min(spare.into()) as u16;
        if height > 2 { height } else { 0 }
    }
}

impl Component<Pages> for Home {
    fn key_context(&self) -> KeyContext {
        KeyContext::Home
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        match press {
            Press::Bound(Action::Accept) => self.accept(),
            Press::Bound(Action::NewFight) => Request::Go(Destination::NewFight),
            Press::Bound(Action::Camp) => Request::Go(Destination::Camp),
            Press::Bound(Action::History) => {
                Request::Go(Destination::Campaign(CampaignPage::History))
            }
            Press::Bound(Action::Sheets) => {
                Request::Go(Destination::Campaign(CampaignPage::Sheets))
            }
            Press::Bound(Action::Reload) => Request::Go(Destination::HomeAgain(self.cursor.place)),
            Press::Bound(Action::Switch) | Press::Free(Key::Right) => {
                Self::visit(Visit::List(Tabs::beside(Kind::Fight, true)))
            }
            Press::Bound(Action::SwitchBack) | Press::Free(Key::Left) => {
                Self::visit(Visit::List(Tabs::beside(Kind::Fight, false)))
            }
            Press::Bound(Action::Search) => Self::visit(Visit::List(Kind::Fight)),
            Press::Bound(Action::Add) => Self::visit(Visit::New(Kind::Fight)),
            Press::Bound(action @ (Action::Undo | Action::Redo)) => {
                Self::visit(Visit::Undo { again: action == Action::Redo })
            }
            Press::Bound(
                action @ (Action::Edit | Action::Rename | Action::Copy | Action::Delete),
            ) => {
                self.file().map_or(Request::Nothing, |file| Self::visit(Visit::Fight(action, file)))
            }
            Press::Bound(Action::PageUp) => self.scroll_preview(-PAGE),
            Press::Bound(Action::PageDown) => self.scroll_preview(PAGE),
            Press::Bound(action)
                if self.cursor.step_among(action, &self.entries, MenuEntry::is_selectable) =>
            {
                self.read_selected();
                Request::Redraw
            }
            _ => Request::Nothing,
        }
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        let is_on_preview =
            self.preview.as_ref().is_some_and(|it| it.area().contains(mouse.position));
        Some(match mouse.gesture {
            Gesture::WheelUp if is_on_preview => self.scroll_preview(-WHEEL_STEP),
            Gesture::WheelDown if is_on_preview => self.scroll_preview(WHEEL_STEP),
            Gesture::Click if let Some(kind) = self.tabs.at(mouse.position) => {
                Self::visit(Visit::List(kind))
            }
            Gesture::Click if self.party_area.contains(mouse.position) => {
                // Making camp ends an unfinished fight, which is too much for a stray click.
                match self.party {
                    KnownParty::Found { camp_ends_fight: false, .. } => {
                        Request::Go(Destination::Camp)
                    }
                    KnownParty::Found { .. } | KnownParty::Unknown | KnownParty::Nobody => {
                        Request::Nothing
                    }
                }
            }
            _ => match self.cursor.point(mouse, &self.entries, MenuEntry::is_selectable) {
                Pointed::Elsewhere => Request::Nothing,
                Pointed::Again => self.accept(),
                Pointed::Moved => {
                    self.read_selected();
                    Request::Redraw
                }
            },
        })
    }

    fn tick(&mut self) -> bool {
        let mut has_news = self.survey.poll(&mut self.entries);
        if let Some(party) = self.finding_party.as_ref().and_then(Task::take) {
            self.party = party;
            has_news = true;
        }
        if let Some(preview) = &mut self.preview
            && preview.poll()
        {
            has_news = true;
            self.entries[self.cursor.place].learn_from(preview);
        }
        self.survey_the_rest();
        has_news
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let area = chrome::footer(notice, &self.hints(), self.key_context(), lang, frame);
        let [tabs, area] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(area);
        self.tabs.draw(Kind::Fight, lang, tabs, frame);
        let spare = area.height.saturating_sub(LEAST_LIST_HEIGHT);
        let party_height =
            self.party_height(area.width, spare.saturating_sub(2).min(area.height / 3 + 1));
        let banner_height = Banner::height(area.width, spare - party_height);
        let heights = [
            Constraint::Length(banner_height),
            Constraint::Fill(1),
            Constraint::Length(party_height),
        ];
        let [banner, body, party] = Layout::vertical(heights).areas(area);
        let list_width = match area.width {
            width @ ..NARROWEST_WITH_PREVIEW => width,
            width => (width / 20 * 11).min(46 + width / 10),
        };
        let [list, preview] =
            Layout::horizontal([Constraint::Length(list_width), Constraint::Fill(1)]).areas(body);
        frame.render_widget(Banner { lang, advice: self.advice() }, banner);
        self.draw_list(list, frame);
        self.draw_preview(preview, frame);
        self.draw_party(party, frame);
    }
}
