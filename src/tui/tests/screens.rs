//! Whole screens, in both languages and at two sizes.

use ratatui::buffer::Cell;
use ratatui::style::Color;

use super::*;

/// Into the second round of the test encounter, with something of everything on the screen.
const PLAY: &str = "p 4 ⏎ a 1 20 ⏎ 5 ⏎ a 2 - - m 1 ␣ 1 3 ⏎ + e ⏎ f 2 po3 ⏎";

fn snapshot(name: &str, arrange: impl Fn(Lang) -> Harness) {
    for lang in Lang::ALL {
        let mut table = arrange(lang);
        let screens = [(80, 24), (120, 36)].map(|(width, height)| table.screen_of(width, height));
        insta::assert_snapshot!(format!("{name}.{}", lang.code()), screens.join("\n\n"));
        if lang == Lang::En {
            insta::assert_snapshot!(
                format!("{name}.styles"),
                styled(&draw(&mut table.app, 80, 24))
            );
        }
    }
}

/// The text, with each run that is not plain as `‹red bold:text›`. Borders are left out.
fn styled(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into()).map(|row| {
        let runs = row.chunk_by(|a, b| a.style() == b.style()).map(|run| {
            let text: String = run.iter().map(|cell| cell.symbol()).collect();
            let text = text.trim_matches(|c| c == ' ' || ('─'..='╿').contains(&c));
            let Cell { fg, bg, modifier, .. } = &run[0];
            let colours =
                [("", fg), ("on ", bg)].into_iter().filter(|(_, own)| **own != Color::Reset);
            let colours = colours.map(|(role, colour)| format!("{role}{colour}"));
            let look: Vec<_> =
                colours.chain(modifier.iter_names().map(|(name, _)| name.into())).collect();
            if text.is_empty() || look.is_empty() {
                text.to_owned()
            } else {
                format!("‹{}:{text}›", look.join(" ").to_lowercase())
            }
        });
        runs.filter(|run| !run.is_empty()).collect::<Vec<_>>().join(" ")
    });
    rows.collect::<Vec<_>>().join("\n")
}

fn after(keys: &'static str) -> impl Fn(Lang) -> Harness {
    move |lang| {
        let mut table = Harness::of(&TABLE.replace("ATTACK", "20"), lang);
        table.press(PLAY);
        table.press(keys);
        table
    }
}

#[test]
fn initiative() {
    snapshot("initiative", |lang| {
        let mut table = Harness::example("ford.ron", lang);
        table.press("17 ⏎ ↓ 9");
        table
    });
}

#[test]
fn turn() {
    snapshot("turn", after(""));
}

#[test]
fn reaction() {
    snapshot("reaction", after("⏎ ⏎ -"));
}

#[test]
fn picker() {
    snapshot("picker", after("x ␣ 1 2"));
}

#[test]
fn card() {
    snapshot("card", after("/ ↑ ↑ ↑"));
}

#[test]
fn help() {
    snapshot("help", after("?"));
}

#[test]
fn players_view() {
    snapshot("players", after("w"));
}

#[test]
fn end_of_a_fight() {
    snapshot("end", after("⏎ ⏎ - + + 4 ⏎ : end ␣ heroes ⏎"));
}

#[test]
fn setup() {
    snapshot("setup", |lang| {
        let mut table = Harness::at_home(lang, home::folder_with(&TABLE.replace("ATTACK", "0")));
        table.press("⏎ ␣ ↓ 12 a");
        // The guest's damage is not known, so there is no estimate to differ from run to run.
        table.wait_for("Guest:");
        table
    });
}
