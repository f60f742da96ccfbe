//! The ways in which a fight can start: played or rehearsed, and with which state of the party.

use std::sync::Arc;

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Span;
use ratatui::widgets::Row;

use crate::campaign::{Campaign, SavedParty};
use crate::names::{plain_file_name, plain_line};
use crate::party::Party;
use crate::save::Listing;
use crate::text::{Lang, say};
use crate::tui::component::Press;
use crate::tui::event::Mouse;
use crate::tui::home::{Mode, chrome};
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::search::Choices;
use crate::tui::theme;
use crate::tui::widgets::Pointed;

/// In each list of these, the fresh start is the last.
pub struct Start {
    pub label: String,
    pub aside: String,
    pub party: Arc<Party>,
    pub mode: Mode,
}

impl Start {
    pub fn in_campaign(campaign: &Campaign, lang: Lang) -> Vec<Self> {
        let party = Arc::new(campaign.roster().party.clone());
        let start = |label: &str, aside: &str, party: &Arc<Party>, mode| Self {
            label: say!(lang, label),
            aside: say!(lang, aside),
            party: Arc::clone(party),
            mode,
        };
        vec![
            start("setup-play", "setup-play-aside", &party, Mode::Play),
            start("setup-rehearse", "setup-rehearse-aside", &party, Mode::Rehearse),
            start(
                "setup-rehearse-fresh",
                "setup-rehearse-fresh-aside",
                &Arc::default(),
                Mode::RehearseFresh,
            ),
        ]
    }

    pub fn outside(saved: Option<SavedParty>, lang: Lang) -> Vec<Self> {
        let carried = saved.map(|saved| {
            let age = chrome::age(saved.played, lang);
            Self {
                label: say!(lang, "setup-after", fight = &saved.title),
                aside: if saved.is_over { age } else { say!(lang, "setup-unfinished", age = age) },
                party: saved.party.into(),
                mode: Mode::Play,
            }
        });
        let label = say!(lang, "setup-fresh");
        let fresh = Self { label, aside: String::new(), party: Arc::default(), mode: Mode::Play };
        carried.into_iter().chain([fresh]).collect()
    }
}

/// Choosing the save that the party is taken from.
pub struct SavePicker {
    saves: Vec<Listing>,
    choices: Choices<usize>,
    picker: Picker<usize>,
}

fn folder_name(fight: &Listing) -> String {
    fight.title.origin.folder().map(plain_file_name).unwrap_or_default()
}

impl SavePicker {
    pub fn new(saves: Vec<Listing>) -> Self {
        let names =
            saves.iter().map(|fight| format!("{} {}", fight.title.name, folder_name(fight)));
        let choices = names.zip(0..).collect();
        Self { picker: Picker::new((0..saves.len()).collect()), saves, choices }
    }

    pub fn press(&mut self, press: Press) -> Typed {
        self.picker.press(press, |typed| self.choices.find(typed))
    }

    pub fn point(&mut self, mouse: Mouse) -> Pointed {
        self.picker.point(mouse)
    }

    pub fn chosen(&self) -> Option<&Listing> {
        self.picker.chosen().map(|place| &self.saves[*place])
    }

    pub fn draw(&mut self, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        let block = chrome::pane(&say!(lang, "setup-which-save"), true, area);
        let window =
            self.picker.draw_query(say!(lang, "new-type-a-name"), true, block.inner(area), frame);
        let row = |place: usize| {
            let fight = &self.saves[self.picker.found()[place]];
            let faint = |text| Span::styled(text, theme::FAINT);
            Row::new([
                plain_line(&fight.title.name).into(),
                faint(folder_name(fight)),
                faint(chrome::age(fight.modified, lang)),
            ])
        };
        window.draw(
            &[Constraint::Fill(2), Constraint::Fill(1), Constraint::Length(16)],
            row,
            frame,
        );
        frame.render_widget(block, area);
    }
}
