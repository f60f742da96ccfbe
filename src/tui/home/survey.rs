//! Assessing the listed encounters one by one, in the background.

use super::menu::MenuEntry;
use super::preview::{Preview, Previewer};

/// Further entries are assessed only when the cursor is on them.
const MAX_SURVEYED: usize = 80;

/// A preview that nobody sees, of the entry at this place. Dropping it stops the work.
#[derive(Default)]
pub struct Survey(Option<(usize, Preview)>);

impl Survey {
    /// Unless it is busy, starts on the first entry that has yet to be assessed. It leaves out the
    /// `selected` one, which the preview on the screen assesses.
    pub fn go_on(&mut self, entries: &[MenuEntry], selected: usize, previewer: &Previewer) {
        if self.0.is_some() {
            return;
        }
        let listed = entries.iter().enumerate().take(MAX_SURVEYED);
        self.0 = listed
            .filter(|(place, entry)| *place != selected && entry.awaits_assessment())
            .find_map(|(place, entry)| Some((place, entry.start_preview(previewer)?)));
    }

    /// Hands over the preview under way, if it is of the entry at this place.
    pub fn take(&mut self, place: usize) -> Option<Preview> {
        self.0.take_if(|(own, _)| *own == place).map(|(_, preview)| preview)
    }

    /// Writes a finished assessment into its entry, and tells whether there was one.
    pub fn poll(&mut self, entries: &mut [MenuEntry]) -> bool {
        let finished = self.0.take_if(|(_, preview)| preview.poll() && preview.is_finished());
        let Some((place, preview)) = finished else { return false };
        entries[place].learn_from(&preview);
        true
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::launch::Launch;
    use crate::save::SaveDir;
    use crate::text::Lang;
    use crate::tui::EventLoop;
    use crate::tui::home::menu;
    use crate::tui::home::preview::PartySource;

    #[test]
    fn the_selected_encounter_is_left_to_its_own_preview_until_the_cursor_moves_on() {
        let folder = tempfile::tempdir().unwrap();
        let entries = menu::of_folder(
            folder.path(),
            &[],
            Vec::new(),
            &SaveDir::at(folder.path().into()),
            Lang::En,
        );
        let first = entries.iter().position(MenuEntry::awaits_assessment).unwrap();
        let previewer = Previewer {
            launch: Launch::default(),
            source: PartySource::Saves(Arc::new([])),
            waker: EventLoop::default().waker(),
        };
        let mut survey = Survey::default();
        survey.go_on(&entries, first, &previewer);
        assert!(survey.take(first).is_none());
        assert!(survey.take(first + 1).is_some());
        survey.go_on(&entries, first + 1, &previewer);
        assert!(survey.take(first).is_some());
    }
}
