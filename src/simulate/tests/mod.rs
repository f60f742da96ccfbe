mod exact;
mod examples;
mod rating;
mod report;
mod runs;

use std::path::Path;

use super::{Estimate, Plan, Progress, estimate};
use crate::content;
use crate::engine::Fight;
use crate::model::SideId;

const A: SideId = SideId(0);
const B: SideId = SideId(1);

fn muster(text: &str) -> Fight {
    Fight::new(content::load_embedded("test.ron", &[("test.ron", text)]).unwrap().encounter)
}

fn muster_file(path: &str) -> Fight {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    Fight::new(content::load(&path).unwrap().encounter)
}

/// Ann against Bob, each with these fields beside the name; `more` goes into the file as it is.
fn duel(ann: &str, bob: &str, more: &str) -> Fight {
    muster(&format!(
        r#"(creatures: [(name: "Ann", {ann}), (name: "Bob", {bob})],
            sides: [(name: "A", players: true, members: ["Ann"]), (name: "B", members: ["Bob"])],
            {more})"#
    ))
}

fn play(fight: &Fight, fights: u64) -> Estimate {
    estimate(fight, &Plan { fights, seed: 1, threads: None }, &Progress::default()).unwrap()
}
