//! Assessing the listed encounters one by one, in the background.

use super::menu::MenuEntry;
use super::preview::{Preview, Previewer};
use crate::launch::LaunchTarget;

/// Further entries are assessed only when the cursor is on them.
const MAX_SURVEYED: usize = 80;

/// A preview that nobody sees, of the entry at this place. Dropping it stops the work.
pub struct Survey(Option<(usize, Preview)>);

impl Survey {
    pub fn start(entries: &[MenuEntry], previewer: &Previewer) -> Self {
        Self::from_place(0, entries, previewer)
    }

    fn from_place(first: usize, entries: &[MenuEntry], previewer: &Previewer) -> Self {
        let mut rest = entries.iter().enumerate().take(MAX_SURVEYED).skip(first);
        Self(rest.find_map(|(place, entry)| match entry.target()? {
            target @ LaunchTarget::Encounter(_) => {
                Some((place, previewer.start(target.clone(), "")))
            }
            LaunchTarget::Save(_) => None,
        }))
    }

    /// Writes a finished assessment into its entry, and tells whether there was one.
    pub fn poll(&mut self, entries: &mut [MenuEntry], previewer: &Previewer) -> bool {
        let Some((place, preview)) = &mut self.0 else { return false };
        let is_finished = preview.poll() && preview.is_finished();
        if is_finished {
            entries[*place].learn_from(preview);
            *self = Self::from_place(*place + 1, entries, previewer);
        }
        is_finished
    }
}
