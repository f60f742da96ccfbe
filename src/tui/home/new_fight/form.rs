//! A few lines to fill in: a hero, an invented creature, or the title of a file.

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph};

use crate::campaign::{FightDraft, Invented, Pick, Recipe};
use crate::command::parse_amount;
use crate::dice::MAX_NUMBER;
use crate::model::Formula;
use crate::model::MAX_NAME_CHARS;
use crate::names::{key, plain_file_name, plain_line};
use crate::text::{Lang, capitalized, say};
use crate::tui::component::Press;
use crate::tui::home::chrome;
use crate::tui::keymap::Action;
use crate::tui::prompt::Prompt;
use crate::tui::theme;
use crate::tui::widgets::{FieldLine, text};

const NAME: usize = 0;
const HP: usize = 1;
const DAMAGE: usize = 2;
const LABEL_WIDTH: u16 = 11;

pub struct Form {
    kind: FormKind,
    /// Indexed by `NAME`, `HP` and `DAMAGE`. The form for a file has only the name.
    fields: Vec<Prompt>,
    current: usize,
    error: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FormKind {
    Hero,
    Foe,
    File,
}

pub enum Submitted {
    Nothing,
    Hero(Pick),
    Foe(Pick),
    Title(String),
}

impl Form {
    pub fn new(kind: FormKind, name: &str) -> Self {
        let prompt = if kind == FormKind::File { Prompt::suggesting } else { Prompt::with };
        let mut fields = vec![prompt(capitalized(name.trim()))];
        fields.resize(if kind == FormKind::File { 1 } else { DAMAGE + 1 }, Prompt::default());
        Self { kind, fields, current: NAME, error: None }
    }

    /// `None` while the form stays open.
    pub fn press(&mut self, press: Press, draft: &FightDraft) -> Option<Submitted> {
        let count = self.fields.len();
        self.error = None;
        match press {
            Press::Bound(Action::Close) => return Some(Submitted::Nothing),
            Press::Bound(Action::Accept) => match self.accept(draft) {
                Ok(submitted) => return submitted,
                Err((field, error)) => {
                    self.current = field;
                    self.error = Some(error);
                }
            },
            Press::Bound(Action::Next | Action::Switch) => {
                self.current = (self.current + 1) % count
            }
            Press::Bound(Action::Previous) => self.current = (self.current + count - 1) % count,
            _ => {
                self.fields[self.current].press(press);
            }
        }
        None
    }

    fn text(&self, field: usize) -> String {
        plain_line(self.fields[field].text())
    }

    fn is_blank(&self) -> bool {
        self.fields.iter().all(|field| field.is_blank())
    }

    /// Checks the lines up to this one, and goes on to the next. An error names the line to mend.
    fn accept(&mut self, draft: &FightDraft) -> Result<Option<Submitted>, (usize, String)> {
        if self.kind == FormKind::File {
            return Ok(Some(Submitted::Title(self.text(NAME))));
        } else if self.is_blank() {
            return Ok(Some(Submitted::Nothing));
        }
        let name = self.name(draft).map_err(|why| (NAME, why))?;
        match draft.folder.sheets_of(&name).first().map(|id| draft.folder.pick(*id)) {
            Some(hero) if self.kind == FormKind::Hero => return Ok(Some(Submitted::Hero(hero))),
            Some(_) => return Err((NAME, say!(draft.lang, "new-name-in-files"))),
            None => {}
        }
        let hp = self.hp(draft.lang).map_err(|why| (HP, why));
        if self.current == NAME || (self.current == HP && hp.is_ok()) {
            self.current += 1;
            return Ok(None);
        }
        let hp = hp?;
        let damage = self.damage(draft.lang).map_err(|why| (DAMAGE, why))?;
        let invented = Invented { hp, damage };
        let pick = Pick { name, recipe: Recipe::Invented(invented), count: 1 };
        Ok(Some(if self.kind == FormKind::Hero {
            Submitted::Hero(pick)
        } else {
            Submitted::Foe(pick)
        }))
    }

    fn name(&self, draft: &FightDraft) -> Result<String, String> {
        let name = self.text(NAME);
        if key(&name).is_empty() {
            Err(say!(draft.lang, "new-needs-name"))
        } else if name.chars().count() > MAX_NAME_CHARS {
            Err(say!(draft.lang, "new-name-too-long", limit = MAX_NAME_CHARS))
        } else if draft.heroes.iter().chain(&draft.foes).any(|it| key(&it.name) == key(&name)) {
            Err(say!(draft.lang, "new-name-taken"))
        } else {
            Ok(name)
        }
    }

    fn hp(&self, lang: Lang) -> Result<u32, String> {
        let hp = self.text(HP).parse::<u32>().ok().filter(|hp| (1..=MAX_NUMBER).contains(hp));
        hp.ok_or_else(|| say!(lang, "new-needs-hp", limit = MAX_NUMBER))
    }

    fn damage(&self, lang: Lang) -> Result<Option<String>, String> {
        match self.text(DAMAGE).as_str() {
            "" | "?" => Ok(None),
            typed => match parse_amount(typed).map_err(|why| why.say(lang))? {
                Formula::Dice(dice) => Ok(Some(dice.to_string())),
                Formula::Expr(_) => Ok(Some(typed.to_owned())),
            },
        }
    }

    /// What Enter would do.
    pub fn hint(&self, lang: Lang) -> String {
        match self.kind {
            FormKind::File => say!(lang, "new-hint-write"),
            FormKind::Hero | FormKind::Foe if self.is_blank() => say!(lang, "new-hint-done"),
            FormKind::Hero | FormKind::Foe if self.current == DAMAGE => say!(lang, "new-hint-add"),
            FormKind::Hero | FormKind::Foe => say!(lang, "new-hint-next"),
        }
    }

    pub fn draw(&self, draft: &FightDraft, area: Rect, frame: &mut Frame<'_>) {
        let lang = draft.lang;
        let (title, help) = self.wording(draft);
        let block = chrome::pane(&title, true, area).padding(Padding::new(2, 2, 1, 0));
        let heights = [chrome::length(self.fields.len()), Constraint::Fill(1)];
        let [fields, below] = Layout::vertical(heights).spacing(1).areas(block.inner(area));
        let help = match &self.error {
            Some(error) => text::wrapped(error, theme::BAD.bold(), below.width, 0),
            None => text::wrapped(&help, theme::PLAIN, below.width, 0),
        };
        frame.render_widget(block, area);
        frame.render_widget(Paragraph::new(help), below);

        for ((place, field), row) in self.fields.iter().enumerate().zip(fields.rows()) {
            let (label, example) = match (self.kind, place) {
                (FormKind::File, _) => (say!(lang, "new-field-title"), String::new()),
                (_, NAME) => (say!(lang, "new-field-name"), String::new()),
                (_, HP) => (say!(lang, "new-field-hp"), String::new()),
                _ => (say!(lang, "new-field-damage"), say!(lang, "new-damage-example")),
            };
            let [left, right] =
                Layout::horizontal([Constraint::Length(LABEL_WIDTH), Constraint::Fill(1)])
                    .areas(row);
            let style = if place == self.current { theme::HEADING } else { theme::PLAIN };
            frame.render_widget(Line::styled(label, style), left);
            let line =
                FieldLine { field: field.field(), aside: Span::styled(example, theme::FAINT) };
            frame.render_widget(&line, right);
            if place == self.current && !right.is_empty() {
                frame.set_cursor_position(line.cursor(right));
            }
        }
    }

    /// The title, and what to do.
    fn wording(&self, draft: &FightDraft) -> (String, String) {
        let lang = draft.lang;
        match self.kind {
            FormKind::Hero => (
                say!(lang, "new-hero-title", number = draft.heroes.len() + 1),
                say!(lang, "new-hero-help"),
            ),
            FormKind::Foe => (say!(lang, "new-foe-title"), say!(lang, "new-foe-help")),
            FormKind::File => {
                let path = FightDraft { title: Some(self.text(NAME)), ..draft.clone() }.free_path();
                let file = plain_file_name(&path);
                (say!(lang, "new-file-title"), say!(lang, "new-file-help", file = file))
            }
        }
    }
}
