//! `secha run`: commands on standard input, the account on standard output.

use std::io::{self, BufRead, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use clap::ValueHint;
use serde::Serialize;

use super::args::PlayOptions;
use super::{Failure, complain, warn_of};
use crate::campaign::{Campaign, CampaignError, FightPlan};
use crate::command::{self, DefenceMode, ParseError};
use crate::launch::{self, Launch, LaunchTarget, Mustered};
use crate::save::{SaveDir, SaveErrorKind};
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
    #[arg(long, help = "help-campaign")]
    campaign: bool,
}

/// The fight, and the campaign whose record follows it.
struct Table {
    session: Session,
    campaign: Option<Campaign>,
}

impl Table {
    /// For every way out. Gives what the GM should be told of a record that could not be written.
    fn secure(&mut self, lang: Lang) -> Option<String> {
        self.session.secure_save(&SaveDir::of_user().spares());
        let campaign = self.campaign.as_mut()?;
        campaign.leave(&self.session);
        campaign.rescue(lang)
    }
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
    let launch = args.play.launch(lang);
    let mut table = match args.campaign {
        true => open_in_campaign(args.file, &launch)?,
        false => Table { session: open(args.file, &launch)?, campaign: None },
    };
    table.session.announce_in(&SaveDir::of_user());
    let table = Arc::new(Mutex::new(table));
    #[cfg(unix)]
    secure_on_signal(Arc::clone(&table), lang)?;
    let mut printer = Printer { lang, json: args.json, unsaved: None };
    let played = play(&table, &mut printer);
    let mut table = lock(&table);
    let rescue = table.secure(lang);
    printer.report_saving(&table.session);
    rescue.map_or(Ok(()), |rescue| Err(Failure::Message(rescue)))?;
    // A campaign keeps its fights itself, so the file that was named gets a copy.
    if let Some(copy) = launch.save.filter(|_| args.campaign) {
        table.session.save_as(&copy)?;
        printer.report_saving(&table.session);
    }
    if printer.unsaved.is_some() { Err(Failure::Reported) } else { played }
}

/// The session is free while a line is awaited, so that a signal can secure its save.
fn play(table: &Mutex<Table>, printer: &mut Printer) -> Result<(), Failure> {
    let lang = printer.lang;
    {
        let session = &lock(table).session;
        let so_far = session.log().filter_map(|(entry, _)| entry.say(session.narrator(lang)));
        printer.report(session, &Ok(so_far.collect()))?;
    }
    let mut input = io::stdin().lock();
    let mut has_refused = false;
    while let Some(line) = read_line(&mut input)? {
        let Table { session, campaign } = &mut *lock(table);
        let answer = match line {
            Ok(line) if command::is_ignored(&line) => continue,
            Ok(line) => {
                session.run_line(&line, lang).map_err(|why| why.say(session.narrator(lang)))
            }
            Err(error) => Err(error.say(lang)),
        };
        has_refused |= answer.is_err();
        campaign.iter_mut().for_each(|campaign| campaign.follow(session));
        printer.report(session, &answer)?;
    }
    if has_refused { Err(Failure::Reported) } else { Ok(()) }
}

fn lock(table: &Mutex<Table>) -> MutexGuard<'_, Table> {
    table.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal still ends the program, but the save is checked first.
#[cfg(unix)]
fn secure_on_signal(table: Arc<Mutex<Table>>, lang: Lang) -> io::Result<()> {
    use std::time::Duration;

    use signal_hook::consts::{SIGINT, SIGTERM};

    if lock(&table).session.save_path().is_none() {
        return Ok(());
    }
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    std::thread::Builder::new().name("signals".into()).spawn(move || {
        let Some(signal) = signals.forever().next() else { return };
        // The session stays busy if nobody reads our output, so it is awaited for a second at most.
        let mut tries = (0..100).inspect(|_| std::thread::sleep(Duration::from_millis(10)));
        let mut free = tries.find_map(|_| table.try_lock().ok());
        if let Some(table) = &mut free {
            let rescue = table.secure(lang);
            table
                .session
                .save_moved(lang)
                .iter()
                .chain(&rescue)
                .for_each(|warning| complain(warning));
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
    let loaded = launch::load(&origin)?;
    warn_of(&loaded.warnings, launch.lang);
    let Mustered { muster, notes } = launch.muster(loaded.encounter)?;
    notes.iter().for_each(|note| complain(note));
    Ok(launch.start(muster, &origin, DefenceMode::Ask)?)
}

/// As the dashboard's Play would. Whatever that asks the GM first is a refusal here.
fn open_in_campaign(file: PathBuf, launch: &Launch) -> Result<Table, Failure> {
    let lang = launch.lang;
    if launch.carry.is_some() {
        return Err(Failure::Usage(say!(lang, "call-campaign-and-carry")));
    }
    if let Some(copy) = launch.save.as_ref().filter(|copy| copy.symlink_metadata().is_ok()) {
        return Err(SaveErrorKind::Exists.at(copy).into());
    }
    let enter = |root: Option<PathBuf>| {
        let root = root.ok_or_else(|| CampaignError::Outside(file.clone()))?;
        let campaign = Campaign::open(&root, &SaveDir::of_user());
        campaign.check_known().map(|()| campaign)
    };
    let (session, campaign) = match LaunchTarget::of(file.clone()) {
        LaunchTarget::Save(path) => {
            let mut campaign = enter(Campaign::of_save(&path))?;
            let mut opened = campaign.resume(&path)?;
            if opened.session.is_rehearsal() {
                campaign.check_free()?;
                return Err(CampaignError::NotTheLatest.into());
            }
            opened.warning(lang).iter().for_each(|warning| complain(warning));
            opened.session.set_modes(launch.dice, launch.defence);
            (opened.session, campaign)
        }
        LaunchTarget::Encounter(origin) => {
            let loaded = launch::load(&origin)?;
            warn_of(&loaded.warnings, lang);
            let mut campaign = enter(Campaign::find(&file))?;
            campaign.check_ready()?;
            campaign.roster().remarks(lang).iter().for_each(|remark| complain(remark));
            let muster = FightPlan::for_roster(loaded.encounter, campaign.roster()).muster()?;
            let mut session =
                Launch { save: None, ..launch.clone() }.start(muster, &origin, DefenceMode::Ask)?;
            campaign.play(&mut session)?;
            (session, campaign)
        }
    };
    Ok(Table { session, campaign: Some(campaign) })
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
