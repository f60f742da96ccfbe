//! The RON files with which a campaign begins.

use std::path::{Path, PathBuf};

use super::Founding;
use crate::campaign::folder::FileId;
use crate::campaign::write::{indent, invented_creature, list, quoted, reindent};
use crate::campaign::{Campaign, CampaignError, Folder, MANIFEST, Pick, Recipe};
use crate::content::{self, Category, Outline};
use crate::examples;
use crate::launch::LaunchError;
use crate::names::plain_file_name;
use crate::save::{SaveDir, SaveErrorKind, write_new};
use crate::text::{Lang, say};
use crate::workshop::{Files, Kind, Value};

/// A campaign that has no files of its own starts with these, each holding only a comment.
const BLANK_FILES: [(&str, &str); 3] = [
    ("party.ron", "founding-party-comment"),
    ("bestiary.ron", "founding-bestiary-comment"),
    ("house-rules.ron", "founding-rules-comment"),
];

/// Beside the files of `secha new`. Tells its path, unless the folder has one already.
pub fn write_starter_manifest(root: &Path, lang: Lang) -> Result<Option<PathBuf>, CampaignError> {
    let path = root.join(MANIFEST);
    if path.symlink_metadata().is_ok() {
        return Ok(None);
    }
    let (encounter, others) = examples::starter(lang).split_at(1);
    let players = Outline::parse(encounter[0].1).unwrap_or_default().players;
    let heroes: Vec<_> = players.into_iter().map(|player| player.creature).collect();
    let includes: Vec<_> = others.iter().map(|(name, _)| name.to_string()).collect();
    let name = plain_file_name(root.canonicalize().as_deref().unwrap_or(root));
    write(&path, &manifest(&name, &includes, &heroes, lang))?;
    Ok(Some(path))
}

/// Lists a hero in the campaign of this folder, which becomes one if it is not, and writes the
/// hero's sheet if it has none there.
pub fn add_hero(folder: &Folder, hero: &Pick, state: &SaveDir, lang: Lang) -> Result<(), String> {
    if Campaign::find(&folder.root).is_none() {
        let founding = Founding { heroes: Vec::new(), ..Founding::of_files(&folder.root, lang) };
        founding.found(state).map_err(|why| why.say(lang, false))?;
    }
    let record = match &hero.recipe {
        Recipe::Defined(id) => folder.definition(*id).source.clone(),
        Recipe::Invented(invented) => invented_creature(&hero.name, invented, lang),
    };
    let mut files = Files::open(&folder.root.join(MANIFEST), &[]);
    let mut edit = files.edit();
    let file = Value::parse_file(&format!("(creatures: [{record}])"));
    file.iter()
        .flat_map(|file| file.list("creatures"))
        .for_each(|sheet| edit.define(Kind::Hero, sheet.clone()));
    files.commit(&edit).map(drop).map_err(|why| why.say(lang))
}

/// A creature's record under a hero's name.
fn renamed(record: &str, name: &str) -> String {
    const OPENING: &str = "(creatures: [";
    let file = content::tree(&format!("{OPENING}{record}])")).ok();
    let place = file.and_then(|file| Some(file.list("creatures").first()?.get("name")?.range()));
    let mut record = record.to_owned();
    if let Some(place) = place {
        record.replace_range(place.start - OPENING.len()..place.end - OPENING.len(), &quoted(name));
    }
    record
}

/// Writes the files that the campaign lacks, and gives the text for its `secha.ron`.
pub fn write_sheets(
    folder: &Folder,
    name: &str,
    heroes: &[Pick],
    lang: Lang,
) -> Result<String, CampaignError> {
    let path = folder.root.join(MANIFEST);
    if path.symlink_metadata().is_ok() {
        return Err(CampaignError::NameInUse(path));
    }
    let libraries = libraries(folder, heroes, lang);
    let mut includes: Vec<_> =
        libraries.iter().filter_map(|id| folder.files[*id].include_path()).collect();
    let mut files = Vec::new();
    if let Some(text) = sheets_file(folder, heroes, &libraries, &includes, lang) {
        let names = (2..).map(|number| format!("heroes-{number}.ron"));
        let mut names = ["party.ron", "heroes.ron"].map(String::from).into_iter().chain(names);
        files.extend(names.find(|name| is_free(folder, name)).map(|name| (name, text)));
    }
    for (name, comment) in BLANK_FILES.into_iter().filter(|_| libraries.is_empty()) {
        if is_free(folder, name) && files.iter().all(|(own, _)| own != name) {
            files.push((name.to_owned(), format!("// {}\n(\n)\n", say!(lang, comment))));
        }
    }
    for (name, text) in &files {
        write(&folder.root.join(name), text)?;
    }
    includes.splice(..0, files.iter().map(|(name, _)| name.clone()));
    let heroes: Vec<_> = heroes.iter().map(|hero| hero.name.clone()).collect();
    let text = manifest(name, &includes, &heroes, lang);
    if let Err(report) = content::load_text(&path, &text) {
        files.iter().for_each(|(name, _)| _ = std::fs::remove_file(folder.root.join(name)));
        return Err(LaunchError::File(report).into());
    }
    Ok(text)
}

fn is_free(folder: &Folder, name: &str) -> bool {
    folder.root.join(name).symlink_metadata().is_err()
}

/// The folder's files that can be included together, those with the heroes' sheets first.
fn libraries(folder: &Folder, heroes: &[Pick], lang: Lang) -> Vec<FileId> {
    let with_sheets = heroes.iter().filter_map(|hero| hero.recipe.defined_at()).map(|id| id.file);
    let mut libraries = Vec::new();
    let mut includes = Vec::new();
    for file in with_sheets.chain(folder.rule_files()).chain(folder.files.ids()) {
        let own = folder.files[file].include_path().filter(|path| !path.starts_with("../"));
        let outline = &folder.files[file].outline;
        let has_use = outline.has_rules || !outline.definitions.is_empty();
        let Some(path) = own.filter(|_| has_use && !libraries.contains(&file)) else { continue };
        includes.push(path);
        match content::load_text(
            &folder.root.join(MANIFEST),
            &manifest("secha", &includes, &[], lang),
        ) {
            Ok(_) => libraries.push(file),
            Err(_) => drop(includes.pop()),
        }
    }
    libraries
}

/// The sheets that the libraries do not have under the heroes' names, with all that they need. The
/// file includes the libraries, so that it wins over them.
fn sheets_file(
    folder: &Folder,
    heroes: &[Pick],
    libraries: &[FileId],
    includes: &[String],
    lang: Lang,
) -> Option<String> {
    let reached = folder.with_includes(libraries);
    let is_missing = |hero: &&Pick| {
        let found = folder.find_creature(&reached, &hero.name);
        found.is_none() || found != hero.recipe.defined_at()
    };
    let missing: Vec<_> = heroes.iter().filter(is_missing).collect();
    let record = |hero: &&Pick| match &hero.recipe {
        Recipe::Invented(invented) => invented_creature(&hero.name, invented, lang),
        Recipe::Defined(id) => reindent(&renamed(&folder.definition(*id).source, &hero.name)),
    };
    let copied: Vec<_> = missing.iter().filter_map(|hero| hero.recipe.defined_at()).collect();
    let needs = folder.needs(&copied, &reached, heroes.iter().map(|hero| hero.name.clone()));
    let needed = |category| {
        let definitions = needs.iter().map(|id| folder.definition(*id));
        definitions.filter(move |it| it.category == category).map(|it| reindent(&it.source))
    };
    let parts = [
        (!includes.is_empty()).then(|| names("include", includes)),
        list("creatures", missing.iter().map(record).chain(needed(Category::Creature))),
        list("abilities", needed(Category::Ability)),
        list("items", needed(Category::Item)),
        list("effects", needed(Category::Effect)),
    ];
    let body = indent(&parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"));
    (!missing.is_empty())
        .then(|| format!("// {}\n(\n{body}\n)\n", say!(lang, "founding-party-comment")))
}

fn manifest(name: &str, includes: &[String], heroes: &[String], lang: Lang) -> String {
    let has_name = name.contains(char::is_alphanumeric);
    let fields = [
        has_name.then(|| format!("name: {},", quoted(name))),
        Some(format!(
            "// {}\n{}",
            say!(lang, "founding-include-comment"),
            names("include", includes)
        )),
        Some(format!("// {}\n{}", say!(lang, "founding-heroes-comment"), names("heroes", heroes))),
    ];
    let body = indent(&fields.into_iter().flatten().collect::<Vec<_>>().join("\n"));
    format!("// {}\n(\n{body}\n)\n", say!(lang, "founding-manifest-comment"))
}

fn names(field: &str, names: &[String]) -> String {
    format!("{field}: [{}],", names.iter().map(|name| quoted(name)).collect::<Vec<_>>().join(", "))
}

pub fn write(path: &Path, text: &str) -> Result<(), CampaignError> {
    write_new(path, text).map_err(|error| SaveErrorKind::from(error).at(path).into())
}
