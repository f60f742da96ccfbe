//! Reading a file and everything that it includes, each once and within the limits.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use super::decode::decode;
use super::problem::{Problem, SyntaxError, Unreadable, Warning};
use super::report::{Diagnostic, Findings};
use super::source::{SourceFile, Span, quotable};
use super::store::{Store, tidy};
use super::syntax::{self, ParsedFile};
use super::tree::{Node, NodeKind};
use super::{MAX_FILES, MAX_MIB, manifest};
use crate::names;

/// How many missing files get a look around their folder for what was meant.
const MAX_SEARCHES: usize = 20;

/// The parsed files, in the order of their sources: the one that was asked for comes first.
#[derive(Default)]
pub struct Library {
    pub files: Vec<Node>,
    /// Which of them is the `secha.ron` of the campaign, if the first has the party's side.
    pub campaign: Option<usize>,
    /// For each file, which files it includes, directly or not.
    reach: Vec<[bool; MAX_FILES]>,
    /// A file or a record could not be read, so a name that is not found may be in it.
    pub has_gaps: bool,
}

impl Library {
    /// Whether what the one file says replaces what the other does.
    pub fn outranks(&self, file: usize, other: usize) -> bool {
        self.reach[file][other]
    }

    /// Each file's setting of a house rule.
    pub fn settings(&self, field: &str) -> impl Iterator<Item = &Node> {
        self.files.iter().filter_map(move |file| file.get("rules")?.get(field))
    }

    /// Lets `upper` outrank `lower`, and all that `lower` does.
    fn put_beneath(&mut self, lower: usize, upper: usize) {
        let further = self.reach[lower];
        let reach = &mut self.reach[upper];
        reach.iter_mut().zip(further).for_each(|(own, further)| *own |= further);
        reach[lower] = true;
    }

    /// The records that are never looked at, so that a wrong field in one does no harm: the
    /// members of an included file's sides, and house rules that another file replaces.
    fn unused_parts(&self) -> Vec<Span> {
        let sides = self.files.iter().skip(1).flat_map(|file| file.records("sides"));
        let members = sides.flat_map(|side| side.list("members"));
        let faulty = members.filter(|member| matches!(member.kind, NodeKind::Faulty));
        let mut unused: Vec<Span> = faulty.map(|member| member.place).collect();
        for field in ["table", "exhaustion"] {
            let rivals: Vec<Span> = self.settings(field).map(|setting| setting.place).collect();
            let is_replaced =
                |it: &&Span| rivals.iter().any(|by| self.outranks(by.file(), it.file()));
            unused.extend(rivals.iter().filter(is_replaced));
        }
        unused
    }
}

/// There is no library if the first file cannot be parsed, or a limit is passed.
pub fn gather(
    store: &dyn Store,
    path: &Path,
    findings: &mut Findings,
) -> (Vec<SourceFile>, Option<Library>) {
    let mut gatherer = Gatherer {
        store,
        findings,
        sources: Vec::new(),
        library: Library::default(),
        seen: HashMap::new(),
        syntax_errors: Vec::new(),
        bytes_left: MAX_MIB << 20,
    };
    let first = gatherer.visit_first(path).unwrap_or_else(|past_limit| {
        gatherer.findings.add(*past_limit);
        None
    });
    let Gatherer { findings, sources, mut library, syntax_errors, .. } = gatherer;
    let unused = library.unused_parts();
    for error in syntax_errors {
        let is_in = |part: &Span| error.place.is_some_and(|place| part.contains(place));
        if !unused.iter().any(is_in) {
            library.has_gaps = true;
            findings.add(error);
        }
    }
    (sources, first.map(|_| library))
}

struct Gatherer<'a> {
    store: &'a dyn Store,
    findings: &'a mut Findings,
    sources: Vec<SourceFile>,
    library: Library,
    /// `None` for a file that is faulty, or whose includes are still being read.
    seen: HashMap<PathBuf, Option<usize>>,
    /// Held back until it is known which parts of the files are used.
    syntax_errors: Vec<Diagnostic>,
    bytes_left: usize,
}

/// A file's index, if it was loaded; or the limit that ends all loading.
type Visited = Result<Option<usize>, Box<Diagnostic>>;

impl Gatherer<'_> {
    fn visit(&mut self, path: &Path, mention: Option<Span>) -> Visited {
        let identity = match self.store.identify(path) {
            Ok(identity) => identity,
            Err(cause) => return self.unreadable(path, mention, cause),
        };
        if let Some(seen) = self.seen.get(&identity) {
            return Ok(*seen);
        } else if self.seen.len() == MAX_FILES {
            return Err(Diagnostic::new(Problem::TooManyFiles, mention).into());
        }
        self.seen.insert(identity.clone(), None);

        // `folder/..` is somewhere else than `.` if the folder is a link.
        let tidied = tidy(path);
        let is_same = self.store.identify(&tidied).is_ok_and(|other| other == identity);
        let path = if is_same { &tidied } else { path };
        let Some(index) = self.load(path, &identity, mention)? else { return Ok(None) };
        self.visit_includes(index, path.parent().unwrap_or(path))?;
        self.seen.insert(identity, Some(index));
        Ok(Some(index))
    }

    fn load(&mut self, path: &Path, identity: &Path, mention: Option<Span>) -> Visited {
        let index = self.sources.len();
        let decoded = match self.store.read(identity, self.bytes_left + 1) {
            Ok(bytes) if bytes.len() > self.bytes_left => {
                self.sources.push(SourceFile::new(path.to_owned(), String::new()));
                let place = mention.unwrap_or(Span::new(index, 0..0));
                return Err(Diagnostic::new(Problem::TooManyBytes, place).into());
            }
            Ok(bytes) => {
                self.bytes_left -= bytes.len();
                decode(&bytes)
            }
            Err(cause) => Err(cause),
        };
        let decoded = match decoded {
            Ok(decoded) => decoded,
            Err(Unreadable::NotText) if is_table(path) => {
                return self.unreadable(path, mention, Unreadable::Table);
            }
            Err(cause) => return self.unreadable(path, mention, cause),
        };
        let parsed = match decoded.damage {
            Some(at) => {
                let damage = Diagnostic::new(SyntaxError::DamagedText, Span::new(index, at..at));
                ParsedFile { file: None, errors: vec![damage] }
            }
            None => syntax::parse(index, &decoded.text),
        };
        if !parsed.errors.is_empty() && is_table(path) {
            return self.unreadable(path, mention, Unreadable::Table);
        }
        if let Some(encoding) = decoded.guessed {
            let at = decoded.text.find(|c: char| !c.is_ascii()).unwrap_or(0);
            let warning = Warning::GuessedEncoding(encoding);
            self.findings.add(Diagnostic::new(warning, Span::new(index, at..at)));
        }
        let loaded = parsed.file.is_some().then_some(index);
        self.syntax_errors.extend(parsed.errors);
        self.sources.push(SourceFile::new(path.to_owned(), decoded.text));
        self.library.reach.push([false; MAX_FILES]);
        let unread = Node { place: Span::new(index, 0..0), kind: NodeKind::Faulty };
        self.library.files.push(parsed.file.unwrap_or(unread));
        Ok(loaded)
    }

    fn visit_includes(&mut self, index: usize, folder: &Path) -> Result<(), Box<Diagnostic>> {
        let mut asked_for = HashSet::new();
        let mentions = self.library.files[index].list("include").iter().map(|it| it.place);
        for mention in mentions.collect::<Vec<_>>() {
            let written = &self.sources[index].text[mention.range()];
            let path = match syntax::paths(written, mention) {
                Ok(readings) if !asked_for.insert(readings.clone()) => continue,
                Ok(readings) => self.first_found(folder, readings),
                Err(error) => {
                    self.findings.add(*error);
                    self.library.has_gaps = true;
                    continue;
                }
            };
            // The include that closes a cycle gives nothing here, so the outer file outranks.
            if let Some(included) = self.visit(&path, Some(mention))? {
                self.library.put_beneath(included, index);
            }
        }
        Ok(())
    }

    /// Loads the first file, and beneath it the campaign if it has the party's side.
    fn visit_first(&mut self, path: &Path) -> Visited {
        let Some(first) = self.visit(path, None)? else { return Ok(None) };
        let is_true =
            |flag: &Span| self.sources[first].text[flag.range()].eq_ignore_ascii_case("true");
        let sides = self.library.files[first].records("sides");
        let Some(party) = sides.filter_map(|side| side.at("party")).find(is_true) else {
            return Ok(Some(first));
        };
        let own_files = 0..self.sources.len();
        if let Some(path) = manifest::nearest(self.store, path)
            && let Some(campaign) = self.visit(&path, Some(party))?
        {
            self.library.campaign = Some(campaign);
            let is_above =
                |file: &usize| *file != campaign && !self.library.outranks(campaign, *file);
            for file in own_files.filter(is_above).collect::<Vec<_>>() {
                self.library.put_beneath(campaign, file);
            }
        }
        Ok(Some(first))
    }

    /// The first reading of a path that leads to a file, or else the last.
    fn first_found(&self, folder: &Path, readings: Vec<String>) -> PathBuf {
        let paths = readings.into_iter().map(|reading| folder.join(reading));
        let found =
            paths.reduce(|path, next| if self.store.identify(&path).is_ok() { path } else { next });
        found.unwrap_or_default()
    }

    fn unreadable(&mut self, path: &Path, mention: Option<Span>, cause: Unreadable) -> Visited {
        let should_search = cause == Unreadable::Missing && self.findings.errors() < MAX_SEARCHES;
        let suggestion = should_search.then(|| self.neighbour_like(path)).flatten();
        let shown = path.to_string_lossy();
        let path = if mention.is_some() { quotable(&shown) } else { names::plain_path(path) };
        let problem = Problem::Unreadable { path, cause };
        self.findings.add(Diagnostic::new(problem, mention).suggesting(suggestion));
        self.library.has_gaps = true;
        Ok(None)
    }

    fn neighbour_like(&self, path: &Path) -> Option<String> {
        let name = path.file_name()?.to_str()?;
        let neighbours = self.store.list(path.parent()?);
        let others = || neighbours.iter().map(String::as_str).filter(|other| *other != name);
        // The extension was left out, or Notepad added a `.txt` that Explorer hides.
        let longer = others().find(|other| Path::new(other).file_stem() == path.file_name());
        longer.or_else(|| names::nearest(name, others())).map(quotable)
    }
}

/// Whether its name is that of a spreadsheet.
pub fn is_table(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    ["csv", "tsv", "xlsx", "xlsm", "xls", "ods"].iter().any(|it| ending.eq_ignore_ascii_case(it))
}
