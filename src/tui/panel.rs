//! A question, as data. The fight and each layer state theirs, and one pane draws them all.

use ratatui::style::Style;
use ratatui::text::Span;

use super::field::Field;
use super::keymap::Action;
use super::theme;
use super::widgets::Hints;
use crate::engine::FighterId;

/// Its parts are drawn in this order, and any may be left out.
#[derive(Default)]
pub struct Panel<'a> {
    /// What is happening.
    pub situation: String,
    /// Who is to do what: the line that the GM says aloud.
    pub request: String,
    /// The request is about a creature of the GM's own, and so is not for saying aloud.
    pub is_gms_choice: bool,
    pub field: Option<Field>,
    pub text: Vec<String>,
    pub list: Option<List<'a>>,
    /// What the typed text would come to, or a word of help.
    pub remark: Option<Notice>,
    pub hints: Hints,
    /// Whom the initiative column should point out.
    pub pointed: Option<FighterId>,
}

pub struct List<'a> {
    pub length: usize,
    pub cursor: Option<usize>,
    pub shape: ListShape,
    /// Words the item at a place. It is called only for those in view.
    pub item: Box<dyn Fn(usize) -> Item + 'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum ListShape {
    /// The options of the fight's own question, which are all in view at once. The last `minor` of
    /// them have nothing but a name, and share one row.
    Options { minor: usize },
    /// One column, for which the box grows until this many rows are in view.
    Rows(usize),
    /// As many columns of this width as fit, a page at a time.
    Columns(u16),
}

#[derive(Clone, Default)]
pub struct Item {
    pub key: String,
    pub label: String,
    pub label_style: Style,
    /// The number that matters most, such as the odds or the hit points.
    pub figures: String,
    pub detail: String,
    pub detail_style: Style,
    /// A rule refuses it, and the detail says why.
    pub is_greyed: bool,
    pub is_marked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Help(String),
    Info(String),
    Good(String),
    Error(String),
}

impl<'a> Panel<'a> {
    pub fn asking(request: String, hints: Hints) -> Self {
        Self { request, hints, ..Self::default() }
    }

    pub fn pointing(self, pointed: impl Into<Option<FighterId>>) -> Self {
        Self { pointed: pointed.into(), ..self }
    }

    /// Says what a key does here, in place of what was said of it.
    pub fn hint(mut self, action: Action, does: String) -> Self {
        match self.hints.named.iter_mut().find(|(own, _)| *own == action) {
            Some((_, said)) => *said = does,
            None => self.hints.named.push((action, does)),
        }
        self
    }

    pub fn text(mut self, paragraphs: impl IntoIterator<Item = String>) -> Self {
        self.text.extend(paragraphs);
        self
    }

    pub fn remark(self, remark: impl Into<Option<Notice>>) -> Self {
        Self { remark: remark.into(), ..self }
    }

    pub fn list(
        self,
        shape: ListShape,
        length: usize,
        cursor: impl Into<Option<usize>>,
        item: impl Fn(usize) -> Item + 'a,
    ) -> Self {
        let list = List { length, cursor: cursor.into(), shape, item: Box::new(item) };
        Self { list: Some(list), ..self }
    }
}

impl Notice {
    pub fn span(&self) -> Span<'_> {
        match self {
            Self::Help(text) => Span::styled(text, theme::FAINT),
            Self::Info(text) => Span::styled(text, theme::WARNING.bold()),
            Self::Good(text) => Span::styled(text, theme::GOOD.bold()),
            Self::Error(text) => Span::styled(text, theme::BAD.bold()),
        }
    }
}
