//! The folder's heroes, as the home screen shows them.

use std::path::Path;
use std::sync::Arc;

use crate::campaign::{Campaign, Folder, SavedParty, Stage};
use crate::launch::Launch;
use crate::names::plain_line;
use crate::save::Listing;
use crate::text::{Lang, say};
use crate::tui::event::{Task, Waker};
use crate::view::{self, HeroSummary};

pub enum KnownParty {
    Unknown,
    Nobody,
    Found {
        heroes: Vec<HeroSummary>,
        title: String,
        /// Making camp would end a fight, unasked.
        camp_ends_fight: bool,
    },
}

impl KnownParty {
    pub fn of_campaign(campaign: &Campaign, lang: Lang) -> Self {
        let heroes = HeroSummary::of_party(lang, &campaign.roster().heroes());
        let title = match campaign.latest() {
            _ if campaign.doubt().is_some() => return Self::Unknown,
            _ if heroes.is_empty() => return Self::Nobody,
            None => say!(lang, "home-party-fresh"),
            Some(latest) => match &latest.link {
                Some(link) if !link.title.is_empty() => {
                    let is_held = matches!(link.stage, Stage::UnderWay { .. });
                    say!(
                        lang,
                        if is_held { "home-party-in" } else { "home-party-after" },
                        fight = plain_line(&link.title)
                    )
                }
                _ => say!(lang, "home-party-since", what = view::happening(&latest, lang)),
            },
        };
        Self::Found { heroes, title, camp_ends_fight: false }
    }

    /// Outside a campaign that takes reading a save, which is done on another thread.
    pub fn find(
        folder: &Path,
        launch: &Launch,
        fights: Arc<[Listing]>,
        waker: &Waker,
    ) -> Task<Self> {
        let (folder, launch) = (folder.to_owned(), launch.clone());
        let lang = launch.lang;
        waker.spawn(move || match SavedParty::of_folder(&folder, &launch, &fights) {
            Ok(Some(last)) => {
                let id = if last.is_over { "home-party-after" } else { "home-party-in" };
                let heroes = HeroSummary::of_party(lang, &last.party);
                Self::Found {
                    heroes,
                    title: say!(lang, id, fight = &last.title),
                    camp_ends_fight: !last.is_over,
                }
            }
            Ok(None) if Folder::read(&folder, lang).heroes().is_empty() => Self::Nobody,
            // A save that cannot be read is named before each fight.
            Ok(None) | Err(_) => Self::Unknown,
        })
    }
}
