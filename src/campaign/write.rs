//! A [`FightDraft`] as the text of an encounter file, laid out as a person would write it.

use std::collections::HashSet;

use super::draft::{FightDraft, Invented, Pick, Recipe};
use super::folder::{DefinitionId, FileId, Folder};
use crate::content::{self, Category};
use crate::names::{key, plain_line};
use crate::text::{Lang, say};

const INDENT: &str = "    ";

/// How the foes' definitions get into the encounter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Foes {
    /// By including their bestiaries, where those are files that can be included.
    Included,
    Copied,
}

pub fn encounter(draft: &FightDraft, foes: Foes) -> String {
    let folder = &*draft.folder;
    let includes = includes(draft, foes);
    let copies = copies(draft, &includes);
    let copied = |category| {
        let definitions = copies.iter().map(|id| folder.definition(*id));
        definitions.filter(move |it| it.category == category).map(|it| reindent(&it.source))
    };
    let invented = picks(draft).filter_map(|pick| match &pick.recipe {
        Recipe::Invented(invented) => Some(invented_creature(&pick.name, invented, draft.lang)),
        Recipe::Defined(_) => None,
    });
    let paths = includes.iter().filter_map(|file| folder.files[*file].include_path());
    let paths: Vec<_> = paths.map(|path| format!("\"{path}\"")).collect();

    let mut head = format!("name: {},", quoted(&draft.title()));
    if !paths.is_empty() {
        head += &format!("\ninclude: [{}],", paths.join(", "));
    }
    let heroes = say!(draft.lang, "new-side-heroes");
    let sides = [
        match folder.is_campaign() {
            true => format!("(name: {}, party: true)", quoted(&heroes)),
            false => side(folder, &heroes, "players: true, ", &draft.heroes),
        },
        side(folder, &say!(draft.lang, "new-side-foes"), "", &draft.foes),
    ];
    let parts = [
        Some(head),
        list("sides", sides),
        list("creatures", invented.chain(copied(Category::Creature))),
        list("abilities", copied(Category::Ability)),
        list("items", copied(Category::Item)),
        list("effects", copied(Category::Effect)),
    ];
    let body = parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n");
    format!("// {}\nEncounter(\n{}\n)\n", say!(draft.lang, "new-file-comment"), indent(&body))
}

/// Those whom the file has to define or include. A campaign gives its heroes.
fn picks(draft: &FightDraft) -> impl Iterator<Item = &Pick> {
    own_heroes(draft).iter().chain(&draft.foes).filter(|pick| pick.count > 0)
}

fn own_heroes(draft: &FightDraft) -> &[Pick] {
    if draft.folder.is_campaign() { &[] } else { &draft.heroes }
}

/// The files that a fight gets with these includes: those, theirs, and its campaign's.
fn reached(folder: &Folder, includes: &[FileId]) -> Vec<FileId> {
    folder.with_includes(&[includes, folder.manifest().as_slice()].concat())
}

/// The files to include, without those that another of them brings along.
fn includes(draft: &FightDraft, foes: Foes) -> Vec<FileId> {
    let folder = &*draft.folder;
    let foes = if foes == Foes::Included { draft.foes.as_slice() } else { &[] };
    let defining = own_heroes(draft).iter().chain(foes).filter_map(|pick| pick.recipe.defined_at());
    let rules = if folder.is_campaign() { Vec::new() } else { folder.rule_files() };
    let mut includes: Vec<FileId> = Vec::new();
    for file in defining.map(|id| id.file).chain(rules) {
        if folder.files[file].include_path().is_some()
            && !reached(folder, &includes).contains(&file)
        {
            let brought = folder.with_includes(&[file]);
            includes.retain(|earlier| !brought.contains(earlier));
            includes.push(file);
        }
    }
    includes
}

/// The chosen creatures that no included file gives, and all else that those need and lack.
fn copies(draft: &FightDraft, includes: &[FileId]) -> Vec<DefinitionId> {
    let folder = &*draft.folder;
    let included = reached(folder, includes);
    let mut copies: Vec<_> = picks(draft).filter_map(|pick| pick.recipe.defined_at()).collect();
    let mut names = HashSet::new();
    copies.retain(|id| {
        !included.contains(&id.file) && names.insert(key(&folder.definition(*id).name))
    });
    let invented = picks(draft).filter(|pick| pick.recipe.defined_at().is_none());
    let taken = names.into_iter().chain(invented.map(|pick| pick.name.clone()));
    let needs = folder.needs(&copies, &included, taken);
    [copies, needs].concat()
}

fn side(folder: &Folder, name: &str, fields: &str, picks: &[Pick]) -> String {
    let members = picks.iter().filter(|pick| pick.count > 0).map(|pick| member(folder, pick) + ",");
    let members = indent(&members.collect::<Vec<_>>().join("\n"));
    format!("(name: {}, {fields}members: [\n{members}\n])", quoted(name))
}

fn member(folder: &Folder, pick: &Pick) -> String {
    let creature = pick.recipe.defined_at().map_or(&pick.name, |id| &folder.definition(id).name);
    let mut fields = String::new();
    if pick.name != *creature {
        fields += &format!(", name: {}", quoted(&pick.name));
    }
    if pick.count > 1 {
        fields += &format!(", count: {}", pick.count);
    }
    if fields.is_empty() {
        quoted(creature)
    } else {
        format!("(creature: {}{fields})", quoted(creature))
    }
}

pub fn invented_creature(name: &str, invented: &Invented, lang: Lang) -> String {
    let weapons = invented.damage.as_deref().map(|damage| {
        let weapon = quoted(&say!(lang, "new-weapon"));
        let damage = damage.parse().map_or(damage.to_owned(), |dice| lang.dice(&dice));
        format!(", weapons: [(name: {weapon}, damage: {})]", quoted(&damage))
    });
    format!("(name: {}, hp: {}{})", quoted(name), invented.hp, weapons.unwrap_or_default())
}

/// `None` for a list with nothing in it, which is left out.
pub fn list(field: &str, records: impl IntoIterator<Item = String>) -> Option<String> {
    let records: Vec<_> = records.into_iter().map(|record| record + ",").collect();
    (!records.is_empty()).then(|| format!("{field}: [\n{}\n],", indent(&records.join("\n"))))
}

pub fn quoted(name: &str) -> String {
    content::quoted(&plain_line(name))
}

pub fn indent(text: &str) -> String {
    let line = |line: &str| if line.is_empty() { String::new() } else { format!("{INDENT}{line}") };
    text.lines().map(line).collect::<Vec<_>>().join("\n")
}

/// A record without the margin that it had in its own file.
pub fn reindent(record: &str) -> String {
    let margin = |line: &str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let mut lines = record.lines();
    let first = lines.next().unwrap_or_default();
    let rest: Vec<_> = lines.collect();
    let least = rest.iter().filter(|line| !line.trim().is_empty()).map(|line| margin(line)).min();
    // Fields that follow the opening bracket on its line are one column in, and so are the rest.
    let hang = if first.trim_end() == "(" { "" } else { " " };
    let rest = rest
        .iter()
        .map(|line| format!("\n{hang}{}", line.get(least.unwrap_or(0)..).unwrap_or_default()));
    first.to_owned() + &rest.collect::<String>()
}
