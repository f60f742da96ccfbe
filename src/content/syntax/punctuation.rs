//! Checking commas, colons and brackets, and finding which one is at fault.

use super::ScanError;
use super::tokens::{Token, TokenKind, Tokens};
use crate::content::problem::{Brackets, SyntaxError};

/// Room for outcomes and conditions nested as deep as they may be, and within what ron allows.
const MAX_DEPTH: usize = 44;

/// How much has been seen of an item, which is `value` or `key: value`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum ItemState {
    #[default]
    Nothing,
    First,
    Colon,
    Value,
}

/// A bracket that is open.
struct Frame {
    opener: Token,
    brackets: Brackets,
    /// Of the line that it opens on.
    indent: usize,
    item: ItemState,
    /// It follows a word, as in `Apply(…)`.
    is_call: bool,
    /// One of its items has been a value with no key.
    has_plain_item: bool,
}

/// Takes a file's tokens one by one.
pub struct Checker<'a> {
    text: &'a str,
    frames: Vec<Frame>,
    previous: Option<Token>,
    indent: usize,
    /// The first bracket that seems to have been closed by the closer of one around it.
    suspect: Option<(Token, Brackets)>,
}

impl<'a> Checker<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, frames: Vec::new(), previous: None, indent: 0, suspect: None }
    }

    /// After an error it goes on as if a missing comma, colon or value had been there.
    pub fn take(&mut self, token: Token) -> Result<(), ScanError> {
        let gap = &self.text.as_bytes()[self.previous.map_or(0, |it| it.end)..token.start];
        let new_indent = gap.iter().rev().position(|byte| *byte == b'\n');
        self.indent = new_indent.unwrap_or(self.indent);

        let is_call = token.kind == TokenKind::Open(Brackets::Round) && self.follows_word();
        let checked = match token.kind {
            _ if self.frames.is_empty() => self.outside(token),
            TokenKind::Comma => self.comma(token),
            TokenKind::Colon => self.colon(token),
            TokenKind::Close(brackets) => self.close(token, brackets, new_indent.is_some()),
            _ if is_call => Ok(()),
            TokenKind::Open(_) | TokenKind::String | TokenKind::Bare => self.value(),
            TokenKind::Comment => Ok(()),
        };
        if let TokenKind::Open(brackets) = token.kind {
            self.open(token, brackets, is_call)?;
        }
        self.previous = Some(token);
        checked
    }

    pub fn finish(self) -> Result<(), ScanError> {
        match (self.frames.last(), self.previous) {
            (Some(frame), _) => Err(self.unclosed(frame, None)),
            (None, None) => Err(ScanError::new(SyntaxError::Empty, 0..0)),
            (None, Some(Token { kind: TokenKind::Close(_), .. })) => Ok(()),
            (None, Some(word)) => Err(ScanError::new(SyntaxError::NoOuterBrackets, word.range())),
        }
    }

    /// Whether the latest token is inside something like `Summon("Ooze", …)`, past its first value.
    pub fn is_among_arguments(&self) -> bool {
        self.frames.last().is_some_and(|frame| frame.is_call && frame.has_plain_item)
    }

    fn follows_word(&self) -> bool {
        self.previous.is_some_and(|previous| {
            previous.kind == TokenKind::Bare
                && self.text[previous.start..].starts_with(char::is_alphabetic)
        })
    }

    /// Outside all brackets there may be only the word before the first.
    fn outside(&self, token: Token) -> Result<(), ScanError> {
        match (self.previous, token.kind) {
            (Some(Token { kind: TokenKind::Close(_), .. }), TokenKind::Close(brackets)) => {
                Err(ScanError::new(SyntaxError::Unopened(brackets), token.range()))
            }
            (Some(end @ Token { kind: TokenKind::Close(_), .. }), _) => {
                Err(ScanError::new(SyntaxError::AfterTheEnd, token.range()).related_to(end.range()))
            }
            (None, TokenKind::Bare) | (_, TokenKind::Open(_)) => Ok(()),
            (first, _) => {
                Err(ScanError::new(SyntaxError::NoOuterBrackets, first.unwrap_or(token).range()))
            }
        }
    }

    fn open(&mut self, opener: Token, brackets: Brackets, is_call: bool) -> Result<(), ScanError> {
        if self.frames.len() == MAX_DEPTH {
            return Err(ScanError::new(SyntaxError::TooDeep, opener.range()));
        }
        self.frames.push(Frame {
            opener,
            brackets,
            indent: self.indent,
            item: ItemState::Nothing,
            is_call,
            has_plain_item: false,
        });
        Ok(())
    }

    fn value(&mut self) -> Result<(), ScanError> {
        let (Some(frame), Some(previous)) = (self.frames.last_mut(), self.previous) else {
            return Ok(());
        };
        let lacks_colon = match frame.brackets {
            Brackets::Round => !frame.is_call && previous.kind == TokenKind::Bare,
            Brackets::Square => false,
            Brackets::Curly => true,
        };
        let gap = previous.end..previous.end;
        match frame.item {
            ItemState::Nothing => frame.item = ItemState::First,
            ItemState::Colon => frame.item = ItemState::Value,
            ItemState::First if lacks_colon => {
                frame.item = ItemState::Value;
                return Err(ScanError::new(SyntaxError::MissingColon, gap));
            }
            ItemState::First | ItemState::Value => {
                frame.item = ItemState::First;
                return Err(ScanError::new(SyntaxError::MissingComma, gap));
            }
        }
        Ok(())
    }

    fn comma(&mut self, token: Token) -> Result<(), ScanError> {
        let Some(frame) = self.frames.last_mut() else { return Ok(()) };
        frame.has_plain_item |= frame.item == ItemState::First;
        match std::mem::take(&mut frame.item) {
            ItemState::Nothing => Err(ScanError::new(SyntaxError::StrayComma, token.range())),
            ItemState::Colon => Err(self.missing_value()),
            ItemState::First | ItemState::Value => Ok(()),
        }
    }

    fn colon(&mut self, token: Token) -> Result<(), ScanError> {
        let Some(frame) = self.frames.last_mut() else {
            return Ok(());
        };
        if frame.item != ItemState::First {
            return Err(ScanError::new(SyntaxError::StrayColon, token.range()));
        }
        frame.item = ItemState::Colon;
        Ok(())
    }

    fn close(
        &mut self,
        token: Token,
        brackets: Brackets,
        begins_line: bool,
    ) -> Result<(), ScanError> {
        let Some(frame) = self.frames.pop() else { return Ok(()) };
        if frame.brackets != brackets {
            let surplus = self.surplus_of_openers();
            let at_closer = |cause| ScanError::new(cause, token.range());
            return Err(match (surplus[frame.brackets as usize], surplus[brackets as usize]) {
                (1.., 0..) => self.unclosed(&frame, Some(token)),
                (..=0, ..0) => at_closer(SyntaxError::Unopened(brackets)),
                _ => at_closer(SyntaxError::WrongCloser(frame.brackets))
                    .related_to(frame.opener.range()),
            });
        } else if frame.item == ItemState::Colon {
            return Err(self.missing_value());
        }
        if begins_line && self.indent < frame.indent {
            self.suspect.get_or_insert((frame.opener, brackets));
        }
        Ok(())
    }

    fn missing_value(&self) -> ScanError {
        let after_colon = self.previous.map_or(0, |colon| colon.end);
        ScanError::new(SyntaxError::MissingValue, after_colon..after_colon)
    }

    fn unclosed(&self, frame: &Frame, noticed_at: Option<Token>) -> ScanError {
        let inner = self.suspect.filter(|(opener, brackets)| {
            *brackets == frame.brackets && opener.start > frame.opener.start
        });
        let opener = inner.map_or(frame.opener, |(opener, _)| opener);
        let error = ScanError::new(SyntaxError::Unclosed(frame.brackets), opener.range());
        ScanError { related: noticed_at.map(Token::range), ..error }
    }

    /// For each kind of bracket, how many more open than close in the whole file.
    fn surplus_of_openers(&self) -> [isize; 3] {
        let mut tokens = Tokens::new(self.text);
        let mut surplus = [0; 3];
        while let Ok(Some(token)) = tokens.next() {
            match token.kind {
                TokenKind::Open(brackets) => surplus[brackets as usize] += 1,
                TokenKind::Close(brackets) => surplus[brackets as usize] -= 1,
                _ => {}
            }
        }
        surplus
    }
}
