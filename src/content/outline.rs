//! What one file holds, read without its includes and without judging its values.
//!
//! That is enough to list a folder, and to copy a definition into another file as it was written.

use std::path::Path;

use super::MAX_MIB;
use super::decode::decode;
use super::source::Span;
use super::store::{Disk, Store};
use super::syntax::{self, TokenKind, Tokens};
use super::tree::Node;
use crate::language::Category;
use crate::names;

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub title: Option<String>,
    /// As written, so relative to the file's folder. One with two readings is listed in both.
    pub includes: Vec<String>,
    pub has_sides: bool,
    pub has_rules: bool,
    /// The names in its `heroes`, if it has that field.
    pub heroes: Option<Vec<String>>,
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
        let file = super::tree(text).ok()?;
        let value = |record: &Node, field| record.get(field).map(|value| value.value(text));
        let includes = file.list("include").iter();
        let includes = includes.filter_map(|it| syntax::paths(&text[it.range()], it.place).ok());
        let is_players =
            |side: &&Node| value(side, "players").is_some_and(|it| it.eq_ignore_ascii_case("true"));
        let members = file.records("sides").filter(is_players).flat_map(|it| it.list("members"));
        // Heroes come one by one.
        let players = members.filter(|it| value(it, "count").is_none_or(|count| count == "1"));
        let players = players.map(|member| PlayerOutline {
            creature: member.get("creature").unwrap_or(member).value(text),
            name: value(member, "name"),
        });
        let lists = [
            (Category::Creature, "creatures"),
            (Category::Ability, "abilities"),
            (Category::Item, "items"),
            (Category::Effect, "effects"),
        ];
        let definitions = lists.into_iter().flat_map(|(category, list)| {
            file.records(list).map(move |record| DefinitionOutline::of(category, record, text))
        });
        Some(Self {
            title: value(&file, "name").filter(|title| !title.is_empty()),
            includes: includes.flatten().collect(),
            has_sides: !file.list("sides").is_empty(),
            has_rules: file.get("rules").is_some(),
            heroes: file
                .get("heroes")
                .map(|it| it.items().iter().map(|it| it.value(text)).collect()),
            players: players.collect(),
            definitions: definitions.collect(),
        })
    }
}

impl DefinitionOutline {
    fn of(category: Category, record: &Node, text: &str) -> Self {
        let value =
            |record: &Node, field| record.get(field).map(|it| it.value(text)).unwrap_or_default();
        let weapons = record.records("weapons").map(|it| (value(it, "name"), value(it, "damage")));
        let stat_block = (category == Category::Creature).then(|| StatBlock {
            hp: value(record, "hp"),
            weapons: weapons.collect(),
            text: value(record, "text"),
        });
        let source = text[record.range()].to_owned();
        Self { category, name: value(record, "name"), source, stat_block }
    }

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
