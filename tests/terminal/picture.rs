//! The README's pictures are the real screen. `UPDATE_DOCS=1 cargo test` draws them anew.

use std::fmt::Write;

use vt100::{Cell, Color, Screen};

use crate::pty::{Pty, secha};

const SIZE: (u16, u16) = (120, 32);
const CELL: (u16, u16) = (9, 19);
const BACKGROUND: &str = "#16181d";
const FOREGROUND: &str = "#d8dbe2";
const PALETTE: [&str; 8] =
    ["#16181d", "#f0717b", "#8fce7a", "#e8c170", "#6cb2f2", "#cf8ee8", "#5fc7d4", "#d8dbe2"];

/// Initiative, a round of good play, and a wolf's bite that a hero has to answer.
const KEYS: &str = "=20\r=18\r=17\r=16\r\r-\r-m1\r17\r7\r\r-\r-r14\r\rz15\r";

#[test]
fn the_readme_shows_the_real_screen() {
    for (lang, question) in [("en", "to block"), ("ru", "на блок")] {
        let (folder, root) = (tempfile::tempdir().unwrap(), env!("CARGO_MANIFEST_DIR"));
        let encounter = format!("{root}/assets/{lang}/ford.ron");
        let mut pty = Pty::start(
            secha(folder.path(), &[&encounter, "--lang", lang, "--seed", "3"]),
            SIZE.0,
            SIZE.1,
        );
        pty.wait_until(Screen::alternate_screen);
        pty.send(KEYS);
        // The hint line is drawn last.
        let is_whole = |screen: &Screen| {
            screen.rows(0, SIZE.0).last().is_some_and(|hints| hints.contains(" + "))
        };
        pty.wait_until(|screen| screen.contents().contains(question) && is_whole(screen));
        while pty.read(std::time::Duration::from_millis(300)).is_some() {}

        let (path, picture) = (format!("{root}/docs/screen.{lang}.svg"), svg(pty.screen()));
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&path, &picture).unwrap();
        }
        assert!(std::fs::read_to_string(&path).unwrap() == picture, "{path} is out of date");
    }
}

fn svg(screen: &Screen) -> String {
    let (width, height) = ((SIZE.0 + 2) * CELL.0, (SIZE.1 + 1) * CELL.1);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"15\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n"
    );
    for row in 0..SIZE.1 {
        let cells: Vec<_> =
            (0..SIZE.0).map(|column| (column, screen.cell(row, column).unwrap())).collect();
        let y = row * CELL.1 + CELL.1 / 2;
        for run in cells.chunk_by(|(_, a), (_, b)| look(a) == look(b) && kind(a) == kind(b)) {
            let ((colour, is_inverse, attributes), x) = (look(run[0].1), (run[0].0 + 1) * CELL.0);
            let length = run.len() as u16 * CELL.0;
            if is_inverse {
                write!(
                    svg,
                    r#"<rect x="{x}" y="{y}" width="{length}" height="{}" fill="{colour}"/>"#,
                    CELL.1
                )
                .unwrap();
            }
            let text: String = run.iter().map(|(_, cell)| cell.contents()).collect();
            let (fill, baseline) = (if is_inverse { BACKGROUND } else { colour }, y + 14);
            if !text.trim().is_empty() {
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                write!(svg, r#"<text x="{x}" y="{baseline}" textLength="{length}" fill="{fill}"{attributes}>{text}</text>"#).unwrap();
            }
        }
        svg.push('\n');
    }
    svg + "</svg>\n"
}

/// Each word is placed by itself, so that columns line up in any font.
fn kind(cell: &Cell) -> (bool, bool) {
    (cell.contents().trim().is_empty(), cell.contents().starts_with(|c| ('─'..='◿').contains(&c)))
}

fn look(cell: &Cell) -> (&'static str, bool, String) {
    let colour = match cell.fgcolor() {
        Color::Idx(166) => "#f0955a",
        Color::Idx(134) => PALETTE[5],
        Color::Idx(index) => PALETTE[usize::from(index) % PALETTE.len()],
        _ => FOREGROUND,
    };
    let attributes = [
        (cell.bold(), r#" font-weight="bold""#),
        (cell.italic(), r#" font-style="italic""#),
        (cell.dim(), r#" opacity=".55""#),
    ];
    (
        colour,
        cell.inverse(),
        attributes.into_iter().filter(|(is, _)| *is).map(|(_, text)| text).collect(),
    )
}
