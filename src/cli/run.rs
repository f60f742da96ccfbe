//! `secha run`: commands on standard input, the account on standard output.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use clap::ValueHint;
use serde::Serialize;

use super::args::PlayOptions;
use super::{Failure, complain, warn_of};
use crate::command::{self, DefenceMode, ParseError};
use crate::launch::{Launch, LaunchTarget, Mustered};
use crate::save::SaveDir;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::view::State;

/// Enough to name every fighter that a fight can hold.
const LONGEST_LINE: usize = 1 << 22;

#[derive(clap::Args)]
pub struct Args {
    #[arg(help = "help-file", value_hint = ValueHint::FilePath)]
    file: PathBuf,
    #[command(flatten)]
    pub play: PlayOptions,
    #[arg(long, help = "help-json")]
    json: bool,
}

/// One line of `--json`.
#[derive(Serialize)]
struct JsonLine<'a> {
    error: Option<&'a str>,
    #[serde(flatten)]
    state: State,
    log: &'a [String],
    /// Why the fight is not in the file that it is meant to be saved in.
    unsaved: Option<&'a str>,
}

pub fn run(args: Args, lang: Lang) -> Result<(), Failure> {
    let mut session = open(args.file, &args.play.launch(lang))?;
    session.announce_in(&SaveDir::of_user());
    let session = Arc::new(Mutex::new(session));
    #[cfg(unix)]
    secure_on_signal(Arc::clone(&session), lang)?;
    let mut printer = Printer { lang, json: args.json, unsaved: None };
    let played = play(&session, &mut printer);
    let mut session = lock(&session);
    session.secure_save(&SaveDir::of_user().spares());
    printer.report_saving(&session);
    if printer.unsaved.is_some() { Err(Failure::Reported) } else { played }
}

/// The session is free while a line is awaited, so that a signal can secure its save.
fn play(session: &Mutex<Session>, printer: &mut Printer) -> Result<(), Failure> {
    let lang = printer.lang;
    {
        let session = lock(session);
        let so_far = session.log().filter_map(|(entry, _)| entry.say(session.narrator(lang)));
        printer.report(&session, &Ok(so_far.collect()))?;
    }
    let mut input = io::stdin().lock();
    let mut has_refused = false;
    while let Some(line) = read_line(&mut input)? {
        let mut session = lock(session);
        let answer = match line {
            Ok(line) if command::is_ignored(&line) => continue,
            Ok(line) => {
                session.run_line(&line, lang).map_err(|why| why.say(session.narrator(lang)))
            }
            Err(error) => Err(error.say(lang)),
        };
        has_refused |= answer.is_err();
        printer.report(&session, &answer)?;
    }
    if has_refused { Err(Failure::Reported) } else { Ok(()) }
}

fn lock(session: &Mutex<Session>) -> MutexGuard<'_, Session> {
    session.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal still ends the program, but the save is checked first.
#[cfg(unix)]
fn secure_on_signal(session: Arc<Mutex<Session>>, lang: Lang) -> io::Result<()> {
    use std::time::Duration;

    use signal_hook::consts::{SIGINT, SIGTERM};

    if lock(&session).save_path().is_none() {
        return Ok(());
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().name("signals".into()).spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        // The session stays busy if nobody reads our output, so it is awaited for a second at most.
        let mut tries = (0..100).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
        let mut free = tries.find_map(|_| session.try_lock().ok());
        if let Some(session) = &mut free {
            session.secure_save(&SaveDir::of_user().spares());
            session.save_moved(lang).iter().for_each(|warning| complain(warning));
        }
        let _ = signal_hook::low_level::emulate_default_handler(signal);
    })?;
    Ok(())
}

fn open(file: PathBuf, launch: &Launch) -> Result<Session, Failure> {
    let origin = match LaunchTarget::of(file) {
        LaunchTarget::Encounter(origin) => origin,
        LaunchTarget::Save(path) => {
            let (session, warnings) = launch.resume(&path)?;
            warnings.iter().for_each(|warning| complain(warning));
            return Ok(session);
        }
    };
    let loaded = origin.load(launch.lang)?;
    warn_of(&loaded.warnings, launch.lang);
    let Mustered { muster, notes } = launch.muster(loaded.encounter)?;
    notes.iter().for_each(|note| complain(note));
    Ok(launch.start(muster, &origin.source(launch.lang), DefenceMode::Ask)?)
}

/// The next line, which ends at LF or CR. So CRLF also gives an empty line, which is ignored.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, ParseError>>> {
    let mut bytes = input.bytes().peekable();
    if bytes.peek().is_none() {
        return Ok(None);
    }
    let mut rest = bytes.take_while(|byte| !matches!(byte, Ok(b'\n' | b'\r'))).fuse();
    let line: Vec<_> = rest.by_ref().take(LONGEST_LINE + 1).collect::<io::Result<_>>()?;
    if line.len() > LONGEST_LINE {
        rest.try_for_each(|byte| byte.map(drop))?;
        return Ok(Some(Err(ParseError::TooLong { most_bytes: LONGEST_LINE })));
    }
    Ok(Some(String::from_utf8(line).map_err(|_| ParseError::NotText)))
}

struct Printer {
    lang: Lang,
    json: bool,
    unsaved: Option<String>,
}

impl Printer {
    fn report(
        &mut self,
        session: &Session,
        answer: &Result<Vec<String>, String>,
    ) -> io::Result<()> {
        self.report_saving(session);
        let narrator = session.narrator(self.lang);
        let log = answer.as_deref().unwrap_or_default();
        let error = answer.as_ref().err().map(String::as_str);
        let mut text = if self.json {
            let unsaved = self.unsaved.as_deref();
            serde_json::to_string(&JsonLine { error, state: State::of(narrator), log, unsaved })?
        } else if let Some(error) = error {
            complain(&say!(self.lang, "call-refused", reason = error));
            return Ok(());
        } else {
            let is_open = !session.fight().is_over();
            let question = is_open.then(|| format!("? {}", narrator.question()));
            log.iter().cloned().chain(question).collect::<Vec<_>>().join("\n")
        };
        text.push('\n');
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Says once that saving has failed or moved to another file, and once that it works again.
    fn report_saving(&mut self, session: &Session) {
        let lang = self.lang;
        let (unsaved, message) = match (session.save_trouble(), session.save_moved(lang)) {
            (Some(why), _) => {
                (Some(why.say(lang)), say!(lang, "save-failing", cause = why.say(lang)))
            }
            (None, Some(moved)) => (Some(moved.clone()), moved),
            (None, None) => (None, say!(lang, "save-mended")),
        };
        if unsaved != self.unsaved {
            complain(&message);
        }
        self.unsaved = unsaved;
    }
}
