//! The folder's heroes, as the home screen shows them. They are read on another thread.

use std::path::Path;
use std::sync::Arc;

use crate::campaign::{Company, PastFights};
use crate::launch::Launch;
use crate::text::{Lang, say};
use crate::tui::event::{Task, Waker};
use crate::view::HeroSummary;

pub enum KnownParty {
    Unknown,
    Nobody,
    Fought { heroes: Vec<HeroSummary>, title: String, is_over: bool },
}

impl KnownParty {
    pub fn find(
        folder: &Path,
        launch: &Launch,
        past_fights: &Arc<PastFights>,
        waker: &Waker,
    ) -> Task<Self> {
        let folder = folder.to_owned();
        let launch = launch.clone();
        let past_fights = Arc::clone(past_fights);
        waker.spawn(move || match Company::read(&folder, &launch, &past_fights) {
            Ok(company) => Self::of(&company, launch.lang),
            // The save of `--carry` cannot be read, as each encounter's preview says.
            Err(_) => Self::Unknown,
        })
    }

    fn of(company: &Company, lang: Lang) -> Self {
        let Some(last) = &company.last else {
            return if company.has_heroes() { Self::Unknown } else { Self::Nobody };
        };
        let title = if last.is_over {
            say!(lang, "home-party-after", fight = &last.title)
        } else {
            say!(lang, "home-party-in", fight = &last.title)
        };
        let heroes =
            company.regulars().heroes.iter().map(|it| HeroSummary::of_hero(lang, it)).collect();
        Self::Fought { heroes, title, is_over: last.is_over }
    }
}
