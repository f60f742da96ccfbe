//! Making a campaign of a folder that has files or fights: who its heroes are, and how they stand.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Row};

use super::{Decision, Destination, PageNotice, Pages, Request, chrome};
use crate::campaign::{Founder, Founding, Recipe};
use crate::names::{plain_file_name, plain_line, plain_path, plain_text};
use crate::text::{Lang, say};
use crate::tui::component::{Component, Press};
use crate::tui::event::Mouse;
use crate::tui::keymap::{Action, KeyContext};
use crate::tui::panes::party;
use crate::tui::theme;
use crate::tui::widgets::{Hints, ListCursor, Pointed, text};
use crate::view::{self, HeroSummary};

const MAX_NAME_WIDTH: usize = 24;

pub struct FoundingPage {
    lang: Lang,
    founding: Founding,
    cursor: ListCursor,
    /// The place of the hero of whose differing sheets the GM is choosing one.
    choosing: Option<usize>,
    sheets: ListCursor,
}

impl FoundingPage {
    pub fn new(founding: Founding, lang: Lang) -> Self {
        let (cursor, sheets) = Default::default();
        Self { lang, founding, cursor, choosing: None, sheets }
    }

    /// Asks about the next hero from this place on who has differing sheets, or else is done.
    fn go_on(&mut self, from: usize) -> Request {
        let mut heroes = self.founding.heroes.iter().enumerate().skip(from);
        let next = heroes.find(|(_, hero)| hero.is_hero && hero.sheets.len() > 1);
        self.choosing = next.map(|(place, _)| place);
        match next {
            Some((_, hero)) => {
                self.sheets.place = hero.chosen;
                Request::Redraw
            }
            None => {
                Request::Go(Decision::Found(self.founding.clone().into()).then(Destination::Home))
            }
        }
    }

    fn toggle(&mut self) -> Request {
        self.founding
            .heroes
            .get_mut(self.cursor.place)
            .into_iter()
            .for_each(|it| it.is_hero ^= true);
        Request::Redraw
    }

    /// Goes round the fights, from the latest to the earliest.
    fn take_earlier_fight(&mut self) -> Request {
        let count = self.founding.fights.len();
        let source = self.founding.source.unwrap_or(0);
        let mut others = (1..count).map(|back| (source + count - back) % count);
        others.find(|place| self.founding.take_party_from(*place).is_ok());
        self.cursor.place = 0;
        Request::Redraw
    }

    fn press_among_sheets(&mut self, action: Action, hero: usize) -> Request {
        match action {
            Action::Accept => {
                self.founding.heroes[hero].chosen = self.sheets.place;
                self.go_on(hero + 1)
            }
            Action::Close => {
                self.choosing = None;
                Request::Redraw
            }
            _ => Request::redraw_if(
                self.sheets.step(action, self.founding.heroes[hero].sheets.len()),
            ),
        }
    }

    fn row(&self, hero: &Founder, width: usize) -> Row<'static> {
        let mark = Span::styled(if hero.is_hero { "✓ " } else { "✗ " }, theme::FAINT);
        let name = Span::styled(text::cut_name(&hero.name, MAX_NAME_WIDTH), theme::HERO.bold());
        let name = Line::from(vec![mark, name]);
        let state =
            self.founding.party.find(&hero.name).map(|it| HeroSummary::of_hero(self.lang, it));
        match state.filter(|_| hero.is_hero) {
            Some(state) => {
                let health = party::health(state.hp, state.max_hp, 6, party::USUAL_FIGURES_WIDTH);
                Row::new(
                    [name, health]
                        .into_iter()
                        .chain(party::belongings(&state, self.lang, width, 1)),
                )
            }
            None => {
                let words = if hero.is_hero { "setup-newcomer" } else { "founding-no-hero" };
                Row::new([
                    name,
                    Line::default(),
                    Line::styled(say!(self.lang, words), theme::FAINT),
                ])
            }
        }
    }

    fn draw_heroes(&mut self, area: Rect, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let Founding { fights, source, heroes, .. } = &self.founding;
        let mut about = say!(lang, "founding-about");
        if !fights.is_empty() {
            about += &format!("\n\n{}", say!(lang, "founding-fights", count = fights.len()));
        }
        let about = text::wrapped(&about, theme::PLAIN, area.width.saturating_sub(4), 0);
        let [above, list] =
            Layout::vertical([chrome::length(about.len() + 2), Constraint::Fill(1)]).areas(area);
        frame.render_widget(Paragraph::new(about), above.inner(Margin::new(2, 1)));

        let title =
            source.map(|place| &fights[place]).map_or(say!(lang, "new-side-heroes"), |fight| {
                let id = if fight.over { "home-party-after" } else { "home-party-in" };
                let date = view::date(fight.modified, lang);
                format!("{} · {date}", say!(lang, id, fight = plain_line(&fight.title.name)))
            });
        let block = chrome::pane(&title, true, list);
        let inner = block.inner(list);
        let names = heroes.iter().map(|hero| text::width(&hero.name).min(MAX_NAME_WIDTH) + 2).max();
        let widths = [names.unwrap_or(0), 7 + party::USUAL_FIGURES_WIDTH];
        let room = usize::from(inner.width).saturating_sub(widths.iter().sum::<usize>() + 7);
        let widths = [chrome::length(widths[0]), chrome::length(widths[1]), Constraint::Fill(1)];
        let window = self.cursor.window(heroes.len(), inner);
        window.draw(&widths, |place| self.row(&self.founding.heroes[place], room), frame);
        frame.render_widget(block, list);
    }

    /// The files in a list, and beneath it the sheet that the chosen one has.
    fn draw_sheets(&mut self, hero: usize, area: Rect, frame: &mut Frame<'_>) {
        let Founding { folder, heroes, .. } = &self.founding;
        let Founder { name, sheets, .. } = &heroes[hero];
        let ids: Vec<_> = sheets.iter().filter_map(Recipe::defined_at).collect();
        let height = (ids.len() + 2).min(usize::from(area.height / 2));
        let [list, sheet] =
            Layout::vertical([chrome::length(height), Constraint::Fill(1)]).areas(area);
        let block = chrome::pane(&say!(self.lang, "founding-which-sheet", name = name), true, list);
        let row = |place: usize| {
            let stats = folder.definition(ids[place]).stat_block.clone().unwrap_or_default();
            let weapons = stats.weapons.iter().map(|(name, damage)| format!(" · {name} {damage}"));
            let stats = say!(self.lang, "new-hp", hp = &stats.hp) + &weapons.collect::<String>();
            Row::new([folder.path_of(ids[place]).map(plain_path).unwrap_or_default(), stats])
        };
        let widths = [Constraint::Fill(1), Constraint::Fill(2)];
        self.sheets.window(ids.len(), block.inner(list)).draw(&widths, row, frame);
        frame.render_widget(block, list);

        let block = chrome::pane("", false, sheet);
        let source =
            ids.get(self.sheets.place).map(|id| plain_text(&folder.definition(*id).source));
        let lines =
            text::wrapped(&source.unwrap_or_default(), theme::FAINT, block.inner(sheet).width, 2);
        frame.render_widget(Paragraph::new(lines).block(block), sheet);
    }
}

impl Component<Pages> for FoundingPage {
    fn key_context(&self) -> KeyContext {
        if self.choosing.is_some() { KeyContext::Menu } else { KeyContext::Setup }
    }

    fn press(&mut self, press: Press, _: Option<&PageNotice>) -> Request {
        let Press::Bound(action) = press else { return Request::Nothing };
        match (action, self.choosing) {
            (_, Some(hero)) => self.press_among_sheets(action, hero),
            (Action::Accept, _) => self.go_on(0),
            (Action::Close, _) => {
                let root = &self.founding.folder.root;
                let root = root.canonicalize().unwrap_or_else(|_| root.clone());
                Request::Go(Decision::Decline(root).then(Destination::Home))
            }
            (Action::Mark, _) => self.toggle(),
            (Action::Carry, _) => self.take_earlier_fight(),
            _ => Request::redraw_if(self.cursor.step(action, self.founding.heroes.len())),
        }
    }

    fn point(&mut self, mouse: Mouse, _: Option<&PageNotice>) -> Option<Request> {
        let pointed = match self.choosing {
            Some(hero) => self.sheets.point(mouse, &self.founding.heroes[hero].sheets, |_| true),
            None => self.cursor.point(mouse, &self.founding.heroes, |_| true),
        };
        match (pointed, self.choosing) {
            (Pointed::Elsewhere, _) => None,
            (Pointed::Moved, _) => Some(Request::Redraw),
            (Pointed::Again, Some(hero)) => Some(self.press_among_sheets(Action::Accept, hero)),
            (Pointed::Again, None) => Some(self.toggle()),
        }
    }

    fn draw(&mut self, notice: Option<&PageNotice>, frame: &mut Frame<'_>) {
        let lang = self.lang;
        let hints = match self.choosing {
            Some(_) => Hints::accept(say!(lang, "crossroads-hint-choose")),
            None => {
                let others = say!(lang, "founding-hint-other-fight");
                Hints::accept(say!(lang, "founding-hint-found"))
                    .with(Action::Mark, say!(lang, "founding-hint-hero"))
                    .with(
                        Action::Carry,
                        if self.founding.fights.len() > 1 { others } else { String::new() },
                    )
                    .with(Action::Close, say!(lang, "founding-hint-decline"))
                    .without(&[
                        Action::StartFresh,
                        Action::Rehearse,
                        Action::Digit,
                        Action::Unaware,
                    ])
            }
        };
        let area = chrome::footer(notice, &hints, self.key_context(), lang, frame);
        let root = &self.founding.folder.root;
        let folder = plain_file_name(root.canonicalize().as_deref().unwrap_or(root));
        let title = say!(lang, "founding-title", folder = folder);
        let area = chrome::header(&say!(lang, "home-name"), &title, area, frame);
        match self.choosing {
            Some(hero) => self.draw_sheets(hero, area, frame),
            None => self.draw_heroes(area, frame),
        }
    }
}
