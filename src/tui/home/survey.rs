//! Assessing the listed encounters one by one, in the background.

use super::menu::MenuEntry;
use super::preview::{Preview, Previewer};
use crate::save::Origin;

/// Further entries are assessed only when the cursor is on them.
const MAX_SURVEYED: usize = 80;

/// A preview that nobody sees, of the entry at this place. Dropping it stops the work.
#[derive(Default)]
pub struct Survey(Option<(usize, Preview)>);

impl Survey {
    /// Unless it is busy, starts on the first entry that has yet to be assessed. It leaves out the
    /// `selected` one, which the preview on the screen assesses, and the examples once the GM has
    /// encounters of her own: they would take seconds and megabytes at every start.
    pub fn go_on(&mut self, entries: &[MenuEntry], selected: usize, previewer: &Previewer) {
        if self.0.is_some() {
            return;
        }
        let is_own = |entry: &MenuEntry| matches!(entry.origin(), Some(Origin::File(_)));
        let has_own = entries.iter().any(is_own);
        let listed = entries.iter().enumerate().take(MAX_SURVEYED);
        self.0 = listed
            .filter(|(_, entry)| is_own(entry) || !has_own)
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
    use std::path::Path;
    use std::sync::Arc;

    use super::*;
    use crate::launch::Launch;
    use crate::save::SaveDir;
    use crate::text::Lang;
    use crate::tui::EventLoop;
    use crate::tui::home::menu;
    use crate::tui::home::preview::PartySource;

    fn entries_of(folder: &Path) -> Vec<MenuEntry> {
        menu::of_folder(folder, &[], Vec::new(), &SaveDir::at(folder.into()), Lang::En)
    }

    fn previewer() -> Previewer {
        Previewer {
            launch: Launch::default(),
            source: PartySource::Saves(Arc::new([])),
            waker: EventLoop::default().waker(),
        }
    }

    #[test]
    fn the_selected_encounter_is_left_to_its_own_preview_until_the_cursor_moves_on() {
        let folder = tempfile::tempdir().unwrap();
        let (entries, previewer) = (entries_of(folder.path()), previewer());
        let first = entries.iter().position(MenuEntry::awaits_assessment).unwrap();
        let mut survey = Survey::default();
        survey.go_on(&entries, first, &previewer);
        assert!(survey.take(first).is_none());
        assert!(survey.take(first + 1).is_some());
        survey.go_on(&entries, first + 1, &previewer);
        assert!(survey.take(first).is_some());
    }

    #[test]
    fn the_examples_wait_for_the_cursor_once_the_gm_has_an_encounter() {
        let folder = tempfile::tempdir().unwrap();
        let duel = r#"(creatures: [(name: "Rat", hp: 3)],
            sides: [(name: "A", members: ["Rat"]), (name: "B", members: ["Rat"])])"#;
        std::fs::write(folder.path().join("duel.ron"), duel).unwrap();
        let (entries, previewer) = (entries_of(folder.path()), previewer());
        let own = entries.iter().position(MenuEntry::awaits_assessment).unwrap();
        assert!(entries[own + 1..].iter().any(MenuEntry::awaits_assessment));
        let mut survey = Survey::default();
        survey.go_on(&entries, own, &previewer);
        assert!(survey.0.is_none());
        survey.go_on(&entries, own + 1, &previewer);
        assert!(survey.take(own).is_some());
    }
}
