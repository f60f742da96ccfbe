//! Reading the words of a command, one argument at a time.
//!
//! Completion runs the same code: the line then ends in [`Word::CURSOR`], and whichever method
//! reaches it notes what it would have accepted there.

use super::candidates::Candidates;
use super::keywords::{Twins, is_keyword};
use super::numbers::{self, MOST};
use super::split::{Word, WordKind, figure_length, joined};
use super::{Command, NameKind, ParseError, Verb, lookup, new_name};
use crate::engine::{Fight, FighterId, Input, Named, WeaponId};
use crate::names::nearest;

/// Something that could stand at the cursor.
pub enum Completion {
    Keyword(Twins),
    Name(String),
    /// A name that would be read as something else without quotes.
    QuotedName(String),
}

pub struct Parser<'a> {
    pub fight: &'a Fight,
    /// The words that have yet to be read.
    pub words: &'a [Word<'a>],
    pub offers: Vec<Completion>,
    /// The id of the message that shows how the command being read goes.
    pub usage: &'static str,
    has_unclosed_quote: bool,
}

impl<'a> Parser<'a> {
    pub fn new(words: &'a [Word<'a>], fight: &'a Fight) -> Self {
        let has_unclosed_quote = words.last().is_some_and(|word| word.kind == WordKind::Unclosed);
        Self { fight, words, offers: Vec::new(), usage: "usage-force", has_unclosed_quote }
    }

    /// Reads all of the words with `read`.
    pub fn whole<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let result = read(self);
        if self.has_unclosed_quote {
            return Err(ParseError::UnclosedQuote);
        }
        let value = result?;
        match self.words.first() {
            Some(extra) => {
                Err(ParseError::ExtraWord { word: extra.text.into(), usage: self.usage })
            }
            None => Ok(value),
        }
    }

    /// A command with its arguments, or the answer to a roll.
    pub fn command(&mut self) -> Result<Command, ParseError> {
        self.offer(|| Verb::all().map(|verb| Completion::Keyword(verb.twins())));
        let first = self.word()?;
        if let Some(answer) = numbers::answer(first.onwards, self.fight) {
            self.words = &[];
            return Ok(Input::Roll(answer?).into());
        }
        let verb = Verb::named(first.text).ok_or_else(|| ParseError::Unknown {
            what: NameKind::Command,
            word: first.text.to_owned(),
            near: nearest(first.text, Verb::all().flat_map(|verb| verb.twins())).map(String::from),
        })?;
        verb.parse(self)
    }

    /// The fighter whom the open question is for. With the fight over there is none, and the engine
    /// refuses whatever is read for the stand-in.
    pub fn asked(&self) -> FighterId {
        self.fight.prompt().who().unwrap_or(FighterId(0))
    }

    pub fn is_at_cursor(&self) -> bool {
        self.words.first().is_some_and(|word| word.kind == WordKind::Cursor)
    }

    /// Notes what could stand next, if that is the word being completed.
    pub fn offer<I: IntoIterator<Item = Completion>>(&mut self, offers: impl FnOnce() -> I) {
        if self.is_at_cursor() {
            self.offers.extend(offers());
        }
    }

    pub fn offer_names<T: Copy + PartialEq>(&mut self, among: &Candidates<T>) {
        self.offer(|| among.offered().map(|name| Completion::Name(name.to_owned())));
    }

    pub fn usage_error(&self) -> ParseError {
        ParseError::Usage { usage: self.usage }
    }

    /// The next word, without taking it.
    pub fn peek(&self) -> Result<&'a Word<'a>, ParseError> {
        self.words.first().filter(|_| !self.is_at_cursor()).ok_or(self.usage_error())
    }

    pub fn word(&mut self) -> Result<&'a Word<'a>, ParseError> {
        let word = self.peek()?;
        self.skip(1);
        Ok(word)
    }

    /// A number or dice, which may be written with spaces.
    pub fn figure(&mut self) -> Result<String, ParseError> {
        self.peek()?;
        let (figure, rest) = self.words.split_at(figure_length(self.words));
        self.words = rest;
        Ok(joined(figure))
    }

    pub fn skip(&mut self, count: usize) {
        self.words = &self.words[count..];
    }

    /// Reads with `read` if any word is left.
    pub fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Option<T>, ParseError> {
        if self.words.is_empty() { Ok(None) } else { read(self).map(Some) }
    }

    /// The rest of the line as it was typed, less the quotes if they hold all of it.
    pub fn rest(&mut self) -> &'a str {
        match std::mem::take(&mut self.words) {
            [] => "",
            [only] => only.text,
            [first, ..] => first.onwards,
        }
    }

    /// Like [`rest`](Self::rest), for prose, in which a quote need not be closed.
    pub fn free_text(&mut self) -> String {
        self.has_unclosed_quote = false;
        self.rest().to_owned()
    }

    /// Takes the next word if it is this one.
    pub fn accept(&mut self, twins: Twins) -> bool {
        self.offer(|| [Completion::Keyword(twins)]);
        let is_next = self.peek().is_ok_and(|word| is_keyword(word.text, twins));
        self.skip(usize::from(is_next));
        is_next
    }

    pub fn keyword<T: Copy>(&mut self, table: &[(Twins, T)]) -> Result<T, ParseError> {
        let found = table.iter().find(|(twins, _)| self.accept(*twins));
        found.map(|(_, meaning)| *meaning).ok_or(self.usage_error())
    }

    /// A number, if one comes next and is not the last word.
    pub fn number_before_a_name(&mut self, low: i32) -> Result<Option<i32>, ParseError> {
        match self.words {
            [word, _, ..] if word.is_number() => {
                numbers::number_in(self.word()?.text, low, MOST).map(Some)
            }
            _ => Ok(None),
        }
    }

    pub fn name<T: Copy + PartialEq>(&mut self, among: &Candidates<T>) -> Result<T, ParseError> {
        self.offer_names(among);
        self.peek()?;
        let (found, length) = among.find(self.words)?;
        self.skip(length);
        Ok(found)
    }

    /// A name from the files, or else one word as a new name.
    pub fn known_or_new<T: Copy + PartialEq>(
        &mut self,
        among: &Candidates<T>,
    ) -> Result<Named<T>, ParseError> {
        match self.name(among) {
            Err(ParseError::Unknown { .. }) => new_name(self.word()?.text).map(Named::New),
            found => found.map(Named::Known),
        }
    }

    pub fn fighter(&mut self) -> Result<FighterId, ParseError> {
        self.name(&lookup::fighters(self.fight))
    }

    /// A fighter whose name leaves the last word alone: in `move wolf 2`, the 2 is the place.
    pub fn fighter_before_more(&mut self) -> Result<FighterId, ParseError> {
        let fighters = lookup::fighters(self.fight);
        self.offer_names(&fighters);
        let [words @ .., _] = self.words else { return Err(self.usage_error()) };
        if words.is_empty() {
            return Err(self.usage_error());
        }
        let (who, length) = fighters.find(words)?;
        self.skip(length);
        Ok(who)
    }

    /// One of this fighter's weapons, if any word is left.
    pub fn weapon(&mut self, who: FighterId) -> Result<Option<WeaponId>, ParseError> {
        self.optional(|parser| parser.name(&lookup::weapons(parser.fight, who)))
    }
}
