//! Which fight is being played: the one that last had a command. `secha watch` follows it.
//!
//! Files' dates cannot tell, since merely opening a fight writes a save.

use std::fs;
use std::path::{Path, PathBuf};

use super::paths::{path_from_text, path_to_text};
use super::{Lock, SaveDir, SaveErrorKind};

/// It holds the save's path and a line break, which shows that it is whole.
const NOTE: &str = "playing";

impl SaveDir {
    /// It is only a convenience, so it may fail.
    pub fn note_playing(&self, save: &Path) {
        let Ok(save) = std::path::absolute(save) else { return };
        if self.playing().as_ref() != Some(&save) {
            let note = path_to_text(&save) + "\n";
            let _ = fs::create_dir_all(self.path())
                .and_then(|()| fs::write(self.path().join(NOTE), note));
        }
    }

    pub fn playing(&self) -> Option<PathBuf> {
        let note = fs::read_to_string(self.path().join(NOTE)).ok()?;
        note.strip_suffix('\n').map(path_from_text)
    }

    /// The latest save, if a copy of the program has it open.
    pub fn just_opened(&self) -> Option<PathBuf> {
        self.latest().filter(|save| matches!(Lock::take(save), Err(SaveErrorKind::InUse)))
    }
}
