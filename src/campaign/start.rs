//! The states in which the party can start an encounter, and which of them the GM most likely wants.

use super::{PartySnapshot, PastFights};
use crate::engine::Fight;
use crate::launch::{Launch, LaunchError, Origin, source_folder};
use crate::party::Party;

/// How many earlier fights are offered.
const OFFERED: usize = 3;

#[derive(Clone)]
pub struct Starts {
    /// The fight named by `--carry`, if one was, and then the latest.
    pub earlier: Vec<PartySnapshot>,
    /// `None` for a fresh start.
    pub chosen: Option<usize>,
}

impl Starts {
    /// The party's last state is chosen, unless this is a built-in example or their last fight again.
    /// A fight in an unrelated folder is offered after the others, and never chosen.
    pub fn find(
        line_up: &Fight,
        origin: &Origin,
        launch: &Launch,
        past_fights: &PastFights,
    ) -> Result<Self, LaunchError> {
        let source = origin.source(launch.lang);
        let folder = source_folder(&source);
        let recalled = past_fights.recall(line_up, folder.as_deref()).take(OFFERED);
        let Some(path) = &launch.carry else {
            let mut earlier: Vec<_> = recalled.collect();
            let goes_on = earlier.first().is_some_and(|last| last.source != source);
            earlier.extend(past_fights.elsewhere(line_up, folder.as_deref()));
            return Ok(Self { earlier, chosen: (goes_on && folder.is_some()).then_some(0) });
        };
        let named = PartySnapshot::of_save(path)?;
        if named.party.pair_with(line_up).is_empty() {
            return Err(LaunchError::NobodyToCarry(path.clone()));
        }
        let path = path.canonicalize().ok();
        let others = recalled.filter(|other| other.save.canonicalize().ok() != path);
        let earlier = [named].into_iter().chain(others).take(OFFERED).collect();
        Ok(Self { earlier, chosen: Some(0) })
    }

    pub fn chosen(&self) -> Option<&PartySnapshot> {
        self.earlier.get(self.chosen?)
    }

    /// Whether all that there is to carry is from earlier tries at the same encounter.
    pub fn is_only_a_replay(&self, source: &str) -> bool {
        self.chosen.is_none() && self.earlier.iter().all(|fight| fight.source == source)
    }

    pub fn party(&self) -> Party {
        self.chosen().map(|earlier| earlier.party.clone()).unwrap_or_default()
    }
}
