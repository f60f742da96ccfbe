//! Creatures from a spreadsheet: choosing the table, and seeing what it gives before that is written.

use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Row, Table};

use super::Reply;
use super::card::CardBox;
use super::desk::Desk;
use super::wording;
use crate::content::is_table;
use crate::import::{self, Creature, Destination, Import, ImportError};
use crate::names::{key, plain_file_name};
use crate::text::{Lang, say};
use crate::tui::component::Press;
use crate::tui::event::Mouse;
use crate::tui::home::chrome;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::theme;
use crate::tui::widgets::{self, Hints, ListCursor, Pointed, text};
use crate::workshop::Kind;

/// How many lines a page key moves the remarks.
const REMARKS_PAGE: usize = 3;
const COLUMNS: [Constraint; 5] = [
    Constraint::Length(1),
    Constraint::Fill(1),
    Constraint::Length(9),
    Constraint::Fill(1),
    Constraint::Fill(1),
];

pub struct Importer {
    /// Heroes or creatures.
    kind: Kind,
    /// The tables in the campaign's folder, or else the path that has been typed.
    tables: Picker<PathBuf>,
    preview: Option<Preview>,
}

struct Preview {
    rows: Vec<Candidate>,
    cursor: ListCursor,
    remarks: Vec<String>,
    remarks_top: usize,
}

struct Candidate {
    creature: Creature,
    has_namesake: bool,
    is_ticked: bool,
}

impl Importer {
    pub fn new(kind: Kind, desk: &Desk) -> Self {
        Self { kind, tables: Picker::new(tables("", desk.files().folder())), preview: None }
    }

    pub fn paste(&mut self, rows: &str, desk: &Desk) -> Reply {
        self.show(import::read_bytes(rows.as_bytes()), desk)
    }

    fn show(&mut self, read: Result<Import, ImportError>, desk: &Desk) -> Reply {
        let Import { creatures, mut remarks } = match read {
            Ok(import) => import,
            Err(error) => return Reply::Problem(error.say(desk.lang)),
        };
        let file = desk.files().new_thing(self.kind, "").file;
        let destination = Destination { files: desk.files(), file: &file, kind: self.kind };
        let candidate = |creature| {
            let has_namesake = destination.namesake(&creature).is_some();
            Candidate { creature, has_namesake, is_ticked: !has_namesake }
        };
        // What concerns every row must not be lost among hundreds that concern one.
        remarks.sort_by_key(import::Remark::is_skipped_row);
        self.preview = Some(Preview {
            rows: creatures.into_iter().map(candidate).collect(),
            cursor: ListCursor::default(),
            remarks: remarks.iter().map(|remark| remark.say(desk.lang)).collect(),
            remarks_top: 0,
        });
        Reply::Redraw
    }

    pub fn key_context(&self) -> KeyContext {
        if self.preview.is_some() { KeyContext::Picker } else { KeyContext::Typing }
    }

    /// [`Reply::Back`] and [`Reply::Done`] close it.
    pub fn press(&mut self, press: Press, desk: &mut Desk) -> Reply {
        let Some(preview) = &mut self.preview else {
            let typed = self.tables.press(press, |query| tables(query, desk.files().folder()));
            return match (typed, self.tables.chosen()) {
                (Typed::Accepted, Some(path)) => self.show(import::read_file(path), desk),
                (Typed::Cancelled, _) => Reply::Back,
                _ => Reply::Redraw,
            };
        };
        match press {
            Press::Bound(Action::Accept) => return preview.write(self.kind, desk),
            Press::Bound(Action::Close) => return Reply::Back,
            Press::Bound(action) => preview.act(action),
            Press::Free(_) | Press::Row(_) => {}
        }
        Reply::Redraw
    }

    pub fn point(&mut self, mouse: Mouse, desk: &mut Desk) -> Reply {
        let (pointed, action) = match &mut self.preview {
            Some(preview) => (preview.cursor.point(mouse, &preview.rows, |_| true), Action::Mark),
            None => (self.tables.point(mouse), Action::Accept),
        };
        match pointed {
            Pointed::Again => self.press(Press::Bound(action), desk),
            Pointed::Moved => Reply::Redraw,
            Pointed::Elsewhere => Reply::Nothing,
        }
    }

    pub fn hints(&self, lang: Lang) -> Hints {
        let usual: Vec<_> = keymap::at(self.key_context()).map(|binding| binding.action).collect();
        let hints = match &self.preview {
            Some(preview) => {
                Hints::accept(say!(lang, "import-hint-take", count = preview.ticked().count()))
                    .with(Action::Mark, say!(lang, "import-hint-tick"))
                    .with(Action::Switch, say!(lang, "import-hint-all"))
            }
            None if self.tables.chosen().is_some() => Hints::accept(say!(lang, "import-hint-read")),
            None => Hints::default(),
        };
        hints.with(Action::Close, say!(lang, "import-hint-back")).without(&usual)
    }

    pub fn draw(&mut self, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        let subject = wording::many(self.kind, lang);
        let area = chrome::header(&say!(lang, "import-title"), &subject, area, frame);
        if let Some(preview) = &mut self.preview {
            return preview.draw(lang, area, frame);
        }
        let help =
            text::wrapped(&say!(lang, "import-how"), theme::PLAIN, area.width.saturating_sub(2), 0);
        let heights = [chrome::length(help.len()), Constraint::Fill(1)];
        let [above, below] = Layout::vertical(heights).spacing(1).vertical_margin(1).areas(area);
        frame.render_widget(Paragraph::new(help), widgets::inset(above));
        let block = chrome::pane(&say!(lang, "import-file"), true, below);
        let window = self.tables.draw_query(String::new(), true, block.inner(below), frame);
        frame.render_widget(block, below);
        let row = |place: usize| Row::new([plain_file_name(&self.tables.found()[place])]);
        window.draw(&[Constraint::Fill(1)], row, frame);
    }
}

impl Preview {
    fn ticked(&self) -> impl Iterator<Item = &Creature> {
        self.rows.iter().filter(|row| row.is_ticked).map(|row| &row.creature)
    }

    fn act(&mut self, action: Action) {
        let has_remarks = !self.remarks.is_empty();
        match action {
            Action::Mark => {
                self.rows
                    .get_mut(self.cursor.place)
                    .into_iter()
                    .for_each(|it| it.is_ticked ^= true);
            }
            Action::Switch => {
                let is_ticked = self.ticked().count() < self.rows.len();
                self.rows.iter_mut().for_each(|row| row.is_ticked = is_ticked);
            }
            Action::PageUp if has_remarks => {
                self.remarks_top = self.remarks_top.saturating_sub(REMARKS_PAGE);
            }
            Action::PageDown if has_remarks => self.remarks_top += REMARKS_PAGE,
            _ => _ = self.cursor.step(action, self.rows.len()),
        }
    }

    fn write(&self, kind: Kind, desk: &mut Desk) -> Reply {
        let (lang, count) = (desk.lang, self.ticked().count());
        if count == 0 {
            return Reply::Problem(say!(lang, "import-none-ticked"));
        } else if !desk.files().main().exists() {
            return Reply::NeedsCampaign;
        }
        desk.settle();
        let files = desk.files().clone();
        let destination =
            Destination { files: &files, file: &files.new_thing(kind, "").file, kind };
        match desk.commit(|edit| destination.add(self.ticked(), edit, lang)) {
            Ok(remark) => {
                let said = [say!(lang, "import-added", count = count)].into_iter().chain(remark);
                Reply::Done(said.collect::<Vec<_>>().join(" "))
            }
            Err(why) => Reply::Problem(why),
        }
    }

    fn draw(&mut self, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
        let room = usize::from(area.width.saturating_sub(4));
        let shown = self.remarks.iter().take(area.height.into());
        let lines: usize = shown.map(|remark| text::wrap(remark, room, 0).len()).sum();
        let height = if lines == 0 { 0 } else { (lines + 2).min((area.height / 2).into()) };
        let [list, remarks] =
            Layout::vertical([Constraint::Fill(1), chrome::length(height)]).areas(area);
        let title = say!(lang, "import-remarks");
        let card = CardBox {
            title,
            lines: &self.remarks,
            footnote: String::new(),
            instead: String::new(),
        };
        card.draw(&mut self.remarks_top, remarks, frame);

        let block = chrome::pane(&say!(lang, "import-read", count = self.rows.len()), true, list);
        let [heads, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(block.inner(list));
        frame.render_widget(block, list);
        let titles = [
            "import-column-name",
            "import-column-hp",
            "import-column-weapons",
            "import-column-rest",
        ];
        let titles = [String::new()].into_iter().chain(titles.map(|id| say!(lang, id)));
        // The titles leave room for the cursor's mark, and for a scrollbar if there is one.
        let bar = u16::from(self.rows.len() > body.height.into());
        let widths = [Constraint::Length(2), Constraint::Fill(1), Constraint::Length(bar)];
        let [_, heads, _] = Layout::horizontal(widths).areas(heads);
        let heading = Table::new([Row::new(titles).style(theme::FAINT)], COLUMNS).column_spacing(2);
        frame.render_widget(heading, heads);
        let columns = Layout::horizontal(COLUMNS).spacing(2).areas(heads);
        let window = self.cursor.window(self.rows.len(), body);
        window.draw(&COLUMNS, |place| self.rows[place].row(columns, lang), frame);
    }
}

impl Candidate {
    fn row(&self, columns: [Rect; 5], lang: Lang) -> Row<'static> {
        let Creature { name, hp, .. } = &self.creature;
        let rest = match (self.has_namesake, self.is_ticked) {
            (true, true) => (say!(lang, "import-will-update"), theme::WARNING),
            (true, false) => (say!(lang, "import-is-there"), theme::WARNING),
            (false, _) => (self.creature.rest_in_brief(lang), theme::PLAIN),
        };
        let cells = [
            (if self.is_ticked { "✓" } else { "" }.to_owned(), theme::GOOD),
            (name.clone(), theme::STRONG),
            (lang.dice(hp), theme::PLAIN),
            (self.creature.weapons_in_brief(lang), theme::PLAIN),
            rest,
        ];
        let cells = cells.into_iter().zip(columns).map(|((cell, style), column)| {
            Span::styled(text::cut(&cell, column.width.into()), style)
        });
        Row::new(cells).style(if self.is_ticked { theme::PLAIN } else { theme::FAINT })
    }
}

/// Those in the folder whose names have the query in them, or else the file that it names.
fn tables(query: &str, folder: &Path) -> Vec<PathBuf> {
    let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
    let mut found: Vec<_> = entries.map(|entry| entry.path()).filter(|it| is_table(it)).collect();
    // Excel keeps a `~$` file beside each workbook that is open.
    let fits = |name: String| !name.starts_with(['.', '~']) && key(&name).contains(&key(query));
    found.retain(|path| fits(plain_file_name(path)));
    found.sort();
    // A terminal types a dropped file's path in quotes, or with `\` before each space.
    let typed = query.trim().trim_matches(['"', '\'']).replace("\\ ", " ");
    if found.is_empty() && !typed.is_empty() { vec![folder.join(typed)] } else { found }
}
