//! What one file holds, read without its includes and without judging its values.
//!
//! That is enough to list a folder, and to copy a definition into another file as it was written.

use std::ops::Range;
use std::path::Path;

use super::decode::decode;
use super::problem::Category;
use super::source::Span;
use super::store::{Disk, Store};
use super::syntax::{self, NameOr, Record, TokenKind, Tokens};
use super::{MAX_MIB, schema};
use crate::names;

/// How many brackets are open inside a definition: the file's, its list's and its own.
const DEFINITION_DEPTH: usize = 3;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub title: Option<String>,
    /// As written, so relative to the file's folder. One with two readings is listed in both.
    pub includes: Vec<String>,
    pub has_sides: bool,
    pub has_rules: bool,
    /// The members of the players' sides.
    pub players: Vec<PlayerOutline>,
    pub definitions: Vec<DefinitionOutline>,
}

#[derive(Clone, Debug)]
pub struct PlayerOutline {
    pub creature: String,
    pub name: Option<String>,
}

/// A creature, an ability, an item or an effect.
#[derive(Clone, Debug)]
pub struct DefinitionOutline {
    pub category: Category,
    pub name: String,
    /// The record, from its opening bracket to its closing one.
    pub source: String,
    /// `None` unless it is a creature.
    pub stat_block: Option<StatBlock>,
}

/// A creature's chief facts, as they are written.
#[derive(Clone, Debug, Default)]
pub struct StatBlock {
    pub hp: String,
    /// Each weapon's name and damage.
    pub weapons: Vec<(String, String)>,
    pub text: String,
}

impl Outline {
    /// `None` if the file cannot be read or parsed. [`load`](super::load) tells why.
    pub fn read(path: &Path) -> Option<Self> {
        let bytes = Disk.read(&Disk.identify(path).ok()?, MAX_MIB << 20).ok()?;
        Self::parse(&decode(&bytes).ok()?.text)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let parsed = syntax::parse(0, text);
        let file = parsed.file.filter(|_| parsed.errors.is_empty())?;
        let outliner = Outliner::new(text);
        let includes = file.include.iter().map(|&at| syntax::paths(&text[at.range()], at).ok());
        let is_players = |side: &&schema::Side| {
            side.players.is_some_and(|at| outliner.value(at).eq_ignore_ascii_case("true"))
        };
        let members = sound(&file.sides).filter(is_players).flat_map(|side| &side.members);
        let creatures = sound(&file.creatures).map(|it| outliner.creature(it));
        let abilities = sound(&file.abilities).map(|it| (Category::Ability, it.name));
        let items = sound(&file.items).map(|it| (Category::Item, it.name));
        let effects = sound(&file.effects).map(|it| (Category::Effect, it.name));
        let others = abilities.chain(items).chain(effects);
        let others = others.map(|(category, name)| outliner.definition(category, name));
        Some(Self {
            title: file.name.map(|at| outliner.value(at)).filter(|title| !title.is_empty()),
            includes: includes.flatten().flatten().collect(),
            has_sides: !file.sides.is_empty(),
            has_rules: outliner.has_rules,
            players: members.filter_map(|member| outliner.player(member)).collect(),
            definitions: creatures.chain(others).flatten().collect(),
        })
    }
}

impl DefinitionOutline {
    /// The keys of the strings that may name other definitions: all but names and descriptions.
    pub fn mentions(&self) -> Vec<String> {
        let mut tokens = Tokens::new(&self.source);
        let mut mentions = Vec::new();
        let mut field = "";
        while let Ok(Some(token)) = tokens.next() {
            let written = &self.source[token.range()];
            let is_prose = ["name", "text", "say", "ask"].map(|it| field.eq_ignore_ascii_case(it));
            match token.kind {
                TokenKind::Bare => field = written,
                TokenKind::Comma => field = "",
                TokenKind::String if !is_prose.contains(&true) => {
                    let text = syntax::string(written, Span::new(0, token.range()));
                    mentions.extend(text.map(|text| names::key(&text)));
                }
                TokenKind::String
                | TokenKind::Colon
                | TokenKind::Open(_)
                | TokenKind::Close(_)
                | TokenKind::Comment => {}
            }
        }
        mentions
    }
}

fn sound<T>(records: &[Record<T>]) -> impl Iterator<Item = &T> {
    records.iter().filter_map(Record::fields)
}

struct Outliner<'a> {
    text: &'a str,
    /// Where each record of the file's own lists is, in order. The schema keeps only their values.
    records: Vec<Range<usize>>,
    has_rules: bool,
}

impl<'a> Outliner<'a> {
    fn new(text: &'a str) -> Self {
        let mut outliner = Self { text, records: Vec::new(), has_rules: false };
        let mut tokens = Tokens::new(text);
        let mut open = Vec::new();
        while let Ok(Some(token)) = tokens.next() {
            match token.kind {
                TokenKind::Open(_) => open.push(token.start),
                TokenKind::Close(_) => {
                    let is_record = open.len() == DEFINITION_DEPTH;
                    let start = open.pop().filter(|_| is_record);
                    outliner.records.extend(start.map(|start| start..token.end));
                }
                TokenKind::Bare if open.len() == 1 => {
                    outliner.has_rules |= text[token.range()].eq_ignore_ascii_case("rules");
                }
                TokenKind::Bare
                | TokenKind::String
                | TokenKind::Comma
                | TokenKind::Colon
                | TokenKind::Comment => {}
            }
        }
        outliner
    }

    /// A string without its quotes, or any other value as it stands.
    fn value(&self, at: Span) -> String {
        let written = &self.text[at.range()];
        names::plain_line(&syntax::string(written, at).unwrap_or(written.into()))
    }

    fn definition(&self, category: Category, name: Span) -> Option<DefinitionOutline> {
        let place = self.records.partition_point(|record| record.end <= name.range().start);
        let source = self.text[self.records.get(place)?.clone()].to_owned();
        Some(DefinitionOutline { category, name: self.value(name), source, stat_block: None })
    }

    fn creature(&self, creature: &schema::Creature) -> Option<DefinitionOutline> {
        let weapons =
            sound(&creature.weapons).map(|it| (self.value(it.name), self.value(it.damage)));
        let stat_block = StatBlock {
            hp: creature.hp.map(|at| self.value(at)).unwrap_or_default(),
            weapons: weapons.collect(),
            text: creature.text.map(|at| self.value(at)).unwrap_or_default(),
        };
        let definition = self.definition(Category::Creature, creature.name)?;
        Some(DefinitionOutline { stat_block: Some(stat_block), ..definition })
    }

    /// `None` for a faulty member, and for a group: heroes come one by one.
    fn player(&self, member: &NameOr<schema::Member>) -> Option<PlayerOutline> {
        match member {
            NameOr::Name(creature) => {
                Some(PlayerOutline { creature: self.value(*creature), name: None })
            }
            NameOr::Record(record) => {
                let member = record.fields()?;
                member.count.is_none_or(|count| self.value(count) == "1").then(|| PlayerOutline {
                    creature: self.value(member.creature),
                    name: member.name.map(|name| self.value(name)),
                })
            }
        }
    }
}
