//! Laying out one sentence with the line that it is about, and its hints.
//!
//! An excerpt may have lost the start of its line, so annotate-snippets would count its columns
//! wrongly. It is given no path, and the place is written here.

use annotate_snippets::renderer::DecorStyle;
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

use crate::content::Excerpt;

const TERMINAL_WIDTH: usize = 80;
/// What stands before a hint's label at most: a line number's width, and a corner.
const HINT_INDENT: usize = 8;
/// The corner with which annotate-snippets begins an excerpt, and after which it would put a path.
const CORNER: &str = "╭▸";

pub struct Block {
    pub level: Level<'static>,
    /// Such as "error", in the reader's language.
    pub word: String,
    pub sentence: String,
    pub excerpt: Option<Excerpt>,
    pub hint_word: String,
    pub hints: Vec<String>,
}

impl Block {
    /// It begins with `path:line:column:`, from which an editor can go to the place.
    pub fn plain(mut self) -> String {
        if let Some(place) = self.place() {
            self.word = format!("{place}: {}", self.word);
        }
        self.render(Renderer::plain())
    }

    pub fn for_terminal(mut self) -> String {
        if self.excerpt.as_ref().is_some_and(|excerpt| excerpt.text.is_empty()) {
            return self.plain();
        }
        self.sentence = wrap(&self.sentence, self.word.width());
        for hint in &mut self.hints {
            *hint = wrap(hint, HINT_INDENT + self.hint_word.width());
        }
        let place = self.place();
        let text = self.render(Renderer::styled().decor_style(DecorStyle::Unicode));
        match place {
            Some(place) => text.replacen(CORNER, &format!("{CORNER} {place}"), 1),
            None => text,
        }
    }

    fn place(&self) -> Option<String> {
        self.excerpt.as_ref().map(|it| format!("{}:{}:{}", it.path, it.line, it.column))
    }

    fn render(self, renderer: Renderer) -> String {
        let snippet = self.excerpt.filter(|excerpt| !excerpt.text.is_empty()).map(|excerpt| {
            let mark = AnnotationKind::Primary.span(excerpt.mark);
            Snippet::source(excerpt.text).line_start(excerpt.line).annotation(mark)
        });
        let hint = |hint| Level::HELP.with_name(self.hint_word.clone()).message(hint);
        let title = self.level.with_name(self.word).primary_title(self.sentence);
        let group =
            Group::with_title(title).elements(snippet).elements(self.hints.into_iter().map(hint));
        // Excerpts are cut to length already.
        renderer.term_width(usize::from(u16::MAX)).render(&[group])
    }
}

/// Wraps what follows a label of this width and its `: `. A long path is left whole.
fn wrap(text: &str, label_width: usize) -> String {
    let options = Options::new(TERMINAL_WIDTH.saturating_sub(label_width + 2));
    textwrap::fill(text, options.break_words(false).word_splitter(WordSplitter::NoHyphenation))
}
