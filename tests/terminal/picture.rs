//! The README's pictures are the real screen. `UPDATE_DOCS=1 cargo test` draws them anew.

use std::fmt::Write;
use std::time::Duration;

use vt100::{Cell, Color, Screen};

use crate::pty::{Pty, secha};

const CELL: (u16, u16) = (9, 19);
const BACKGROUND: &str = "#16181d";
const FOREGROUND: &str = "#d8dbe2";
const PALETTE: [&str; 8] =
    ["#16181d", "#f0717b", "#8fce7a", "#e8c170", "#6cb2f2", "#cf8ee8", "#5fc7d4", "#d8dbe2"];
const SECONDS_A_FRAME: usize = 3;

/// The keys that lead to each frame, and what it then says in English and in Russian. A mage casts
/// a spell, and a wolf's bite has to be answered.
const FRAMES: [(&str, [&str; 2]); 5] = [
    ("=20\r=18\r=17\r=16\r\r-\r-", ["Mira, a potion first", "Мира, сначала зелье"]),
    ("m", ["1 Firebolt", "1 Жар-перо"]),
    ("1\r17", ["SUCCESS", "УСПЕХ"]),
    ("\r7\r", ["Vesna, a potion first", "Весна, сначала зелье"]),
    ("\r-\r-r14\r\rz15\r", ["Bran, roll d20 to block", "Бран, бросай к20 на блок"]),
];

/// For the workshop, in which a spell is written down: the keys, and what the form and then its card say.
#[rustfmt::skip]
const WORKSHOP_FRAMES: [[[&str; 3]; 2]; 5] = [
    [["\t\t\tFirestorm\r\r", "‹magic›", "Magic."], ["\t\t\tОгненный вихрь\r\r", "‹магия›", "Магия."]],
    [["3d6 fire", "+ 3d6 fire", "3d6 fire damage."], ["3к6 огонь", "+ 3к6 огонь", "(огонь)."]],
    [["\rall enemies\r", "‹all enemies›", "On all"], ["\rвсем врагам\r", "‹всех врагов›", "На всех"]],
    [["burning 2 turns\r", "‹Burning›", "Burning:"], ["горение 2 хода\r", "‹Горение›", "Горение:"]],
    [["cooldown 3\r", "‹3›", "Cooldown: 3"], ["откат 3\r", "‹3›", "Перезарядка: 3"]],
];

#[test]
fn the_readme_shows_the_real_workshop() {
    for (column, (lang, name)) in
        [("en", "The Salt Road"), ("ru", "Соляной тракт")].into_iter().enumerate()
    {
        let state = tempfile::tempdir().unwrap();
        let mut command = secha(state.path(), &["--lang", lang]);
        std::fs::create_dir(state.path().join(name)).unwrap();
        command.cwd(state.path().join(name));
        // The same shape as the fight, beside which it stands.
        let mut pty = Pty::start(command, 90, 24);
        pty.wait_until(Screen::alternate_screen);
        let frames = WORKSHOP_FRAMES.map(|frame| {
            let [keys, form, card] = frame[column];
            pty.send(keys);
            pty.wait_until(|screen| {
                [form, card, "✓"].iter().all(|it| screen.contents().contains(it))
            });
            settled(&mut pty)
        });
        assert_current(&format!("workshop.{lang}"), &svg(&animation(&frames), pty.screen()));
    }
}

fn settled(pty: &mut Pty) -> String {
    while pty.read(Duration::from_millis(500)).is_some() {}
    shapes(pty.screen())
}

fn assert_current(name: &str, picture: &str) {
    let path = format!("{}/docs/{name}.svg", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&path, picture).unwrap();
    }
    assert!(std::fs::read_to_string(&path).unwrap() == picture, "{path} is out of date");
}

#[test]
fn the_readme_shows_the_real_screen() {
    for (column, lang) in ["en", "ru"].into_iter().enumerate() {
        let folder = tempfile::tempdir().unwrap();
        let root = env!("CARGO_MANIFEST_DIR");
        let encounter = format!("{root}/assets/{lang}/ford.ron");
        let command = secha(folder.path(), &[&encounter, "--lang", lang, "--seed", "3"]);
        let mut pty = Pty::start(command, 120, 32);
        pty.wait_until(Screen::alternate_screen);
        let frames = FRAMES.map(|(keys, says)| {
            pty.send(keys);
            pty.wait_for(says[column]);
            settled(&mut pty)
        });

        // The manual explains the last frame, so that one is also kept as a still picture.
        assert_current(&format!("screen.{lang}"), &svg(frames.last().unwrap(), pty.screen()));
        assert_current(&format!("fight.{lang}"), &svg(&animation(&frames), pty.screen()));
    }
}

fn svg(body: &str, screen: &Screen) -> String {
    let (rows, columns) = screen.size();
    let width = (columns.get() + 2) * CELL.0;
    let height = (rows.get() + 1) * CELL.1;
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" \
         font-family=\"'DejaVu Sans Mono', Menlo, Consolas, monospace\" font-size=\"15\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n{body}</svg>\n"
    )
}

/// Each frame in its turn, for ever. A viewer that cannot animate shows the first.
fn animation(frames: &[String]) -> String {
    let seconds = frames.len() * SECONDS_A_FRAME;
    let mut groups = String::new();
    for (place, frame) in frames.iter().enumerate() {
        let turns: Vec<_> = (0..frames.len())
            .map(|turn| if turn == place { "visible" } else { "hidden" })
            .collect();
        writeln!(
            groups,
            "<g visibility=\"{}\"><animate attributeName=\"visibility\" values=\"{}\" \
             dur=\"{seconds}s\" calcMode=\"discrete\" repeatCount=\"indefinite\"/>\n{frame}</g>",
            turns[0],
            turns.join(";"),
        )
        .unwrap();
    }
    groups
}

fn shapes(screen: &Screen) -> String {
    let mut svg = String::new();
    let (rows, columns) = screen.size();
    for row in 0..rows.get() {
        let cells: Vec<_> =
            (0..columns.get()).map(|column| (column, screen.cell(row, column).unwrap())).collect();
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
            let fill = if is_inverse { BACKGROUND } else { colour };
            let baseline = y + 14;
            if !text.trim().is_empty() {
                let text = text.replace('&', "&amp;").replace('<', "&lt;");
                write!(svg, r#"<text x="{x}" y="{baseline}" textLength="{length}" fill="{fill}"{attributes}>{text}</text>"#).unwrap();
            }
        }
        svg.push('\n');
    }
    svg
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
