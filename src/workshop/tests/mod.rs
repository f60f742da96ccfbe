//! The editor and the forms, driven without a screen.

mod editing;
mod properties;
mod rebuilding;
mod sentences;
mod typing;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Files, Thing};
use crate::language::Category;

const MANIFEST: &str = r#"(name: "Test", include: ["party.ron", "bestiary.ron"], heroes: ["Ann"])"#;

/// As a person would write it: with comments, curly quotes and a layout of her own.
const PARTY: &str = r#"// The heroes.
Encounter(
    creatures: [
        // She leads.
        (
            name: “Ann”, HP: 20, /* tough */ shield: true,
            abilities: ["Ember",   "Mend"], // both from the book
            items: {"Spark": 6, «Tea»: Some(2)},
            stats: {"Wit": 2}
        ),
    ],

    abilities: [
        (name: "Ember", kind: Magic, target: Enemy, costs: {"Spark": 2}, // cheap
         does: [Damage("1d6 + Spark", "fire"), Apply("Burning", 2)]),
        (name: "Mend", kind: Domain, target: Ally, only_if: "target.Burning = 0", does: [Heal("1d8+Wit")]) // last
    ],
    items: [(name: "Spark", kind: Resource), (name: "Tea", kind: Potion, does: [Heal(3)])],
    effects: [ (name: "Burning", each_turn: [Damage(1)]) ],
)
// The end.
"#;

const BESTIARY: &str = r#"(
    creatures: [
        (name: "Rat", hp: 4, weapons: [(name: "Teeth", damage: "1d3", on_hit: [Apply("Burning", 1)])]),
        (name: "Cat", hp: 9, abilities: ["Ember"], items: {"Spark": 2}),
    ],
)
"#;

const FIGHT: &str = r#"(name: "Cellar", sides: [
    (name: "Us", party: true, wins: [Defeat("Rat")]),
    (name: "Them", members: [(creature: "Rat", count: 3, hp: 4), "Cat"]),
])
"#;

/// A campaign on the disk.
struct Bench {
    folder: TempDir,
    files: Files,
}

impl Bench {
    fn new() -> Self {
        Self::with_party(PARTY.as_bytes())
    }

    fn with_party(party: &[u8]) -> Self {
        let folder = TempDir::new().unwrap();
        let others = [("secha.ron", MANIFEST), ("bestiary.ron", BESTIARY), ("cellar.ron", FIGHT)];
        others.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        fs::write(folder.path().join("party.ron"), party).unwrap();
        let files =
            Files::open(&folder.path().join("secha.ron"), &[folder.path().join("cellar.ron")]);
        Self { folder, files }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn thing(&self, category: Category, name: &str) -> Thing {
        self.files.find(category, name, self.files.main()).unwrap()
    }

    fn commit(
        &mut self,
        change: impl FnOnce(&mut super::Edit),
    ) -> Result<super::change::Written, super::EditError> {
        let mut edit = self.files.edit();
        change(&mut edit);
        self.files.commit(&edit)
    }

    #[track_caller]
    fn assert_passes_check(&self) {
        for name in ["secha.ron", "cellar.ron"].into_iter().filter(|name| self.path(name).exists())
        {
            if let Err(report) = crate::content::load(&self.path(name)) {
                panic!("{}", crate::text::diagnostics(crate::Lang::En, &report, false));
            }
        }
    }
}

fn bytes_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect()
}
