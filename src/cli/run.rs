//! `secha run`: commands on standard input, the account on standard output.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;

use super::{Call, Failure, complain, warn_of};
use crate::command::{self, DefenceMode, Mistake};
use crate::launch::Target;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::view::State;

/// Enough to name every fighter that a fight can hold.
const LONGEST_LINE: u64 = 1 << 22;

/// One line of `--json`.
#[derive(Serialize)]
struct Report<'a> {
    error: Option<&'a str>,
    #[serde(flatten)]
    state: State,
    log: &'a [String],
    /// Why the fight is not saved, while it is meant to be and is not.
    unsaved: Option<&'a str>,
}

pub fn run(call: &Call<'_>) -> Result<(), Failure> {
    let (mut session, lang) = (open(call)?, call.lang);
    let mut output = Output { lang, json: call.has_flag("json"), unsaved: None };
    let so_far = session.log().filter_map(|(entry, _)| entry.say(session.narrator(lang))).collect();
    output.report(&session, &Ok(so_far))?;

    let (mut input, mut has_refused) = (io::stdin().lock(), false);
    while let Some(line) = read_line(&mut input)? {
        let answer = match line {
            Ok(line) if command::is_ignored(&line) => continue,
            Ok(line) => {
                session.run_line(&line, lang).map_err(|why| why.say(session.narrator(lang)))
            }
            Err(mistake) => Err(mistake.say(lang)),
        };
        has_refused |= answer.is_err();
        output.report(&session, &answer)?;
    }
    session.retry_save();
    if has_refused || session.save_trouble().is_some() { Err(Failure::Reported) } else { Ok(()) }
}

fn open(call: &Call<'_>) -> Result<Session, Failure> {
    let launch = call.launch();
    let origin = match Target::of(call.file()) {
        Target::Encounter(origin) => origin,
        Target::Save(path) => {
            let (session, warnings) = launch.resume(&path)?;
            warnings.iter().for_each(|warning| complain(warning));
            return Ok(session);
        }
    };
    let loaded = origin.load(call.lang)?;
    warn_of(&loaded.warnings, call.lang);
    let fight = launch.muster(loaded.encounter)?;
    Ok(launch.start(fight, &origin.source(call.lang), DefenceMode::Ask)?)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String, Mistake>>> {
    let mut line = Vec::new();
    Ok(match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
        0 => None,
        LONGEST_LINE if !line.ends_with(b"\n") => {
            input.skip_until(b'\n')?;
            Some(Err(Mistake::TooLong))
        }
        _ => Some(String::from_utf8(line).map_err(|_| Mistake::NotText)),
    })
}

struct Output {
    lang: Lang,
    json: bool,
    unsaved: Option<String>,
}

impl Output {
    fn report(
        &mut self,
        session: &Session,
        answer: &Result<Vec<String>, String>,
    ) -> io::Result<()> {
        self.watch_the_save(session);
        let (narrator, log) = (session.narrator(self.lang), answer.as_deref().unwrap_or_default());
        let error = answer.as_ref().err().map(String::as_str);
        let mut text = if self.json {
            let unsaved = self.unsaved.as_deref();
            serde_json::to_string(&Report { error, state: State::of(narrator), log, unsaved })?
        } else if let Some(error) = error {
            complain(&say!(self.lang, "call-refused", reason = error));
            return Ok(());
        } else {
            let is_open = session.fight().prompt().who().is_some();
            let question = is_open.then(|| format!("? {}", narrator.question()));
            log.iter().cloned().chain(question).collect::<Vec<_>>().join("\n")
        };
        text.push('\n');
        let mut out = io::stdout().lock();
        out.write_all(text.as_bytes())?;
        out.flush()
    }

    /// Says once that saving has failed, and once that it works again.
    fn watch_the_save(&mut self, session: &Session) {
        let unsaved = session.save_trouble().map(|fault| fault.say(self.lang));
        match (&self.unsaved, &unsaved) {
            (None, Some(cause)) => complain(&say!(self.lang, "save-failing", cause = cause)),
            (Some(_), None) => complain(&say!(self.lang, "save-mended")),
            _ => {}
        }
        self.unsaved = unsaved;
    }
}
