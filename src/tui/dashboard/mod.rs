//! The GM's screen for one fight: where each key goes, and what comes of it.

mod answer;
mod autopilot;
mod draw;
mod inspect;
mod question;

use std::cell::Cell;
use std::time::Duration;

use super::Flow;
use super::event::Waker;
use super::key::Key;
use super::keymap::{self, Action, KeyContext};
use super::layers::{
    Allow, CommandLine, Context, Join, Layer, OddsLayer, Palette, PickPurpose, Picker, PlayersView,
    Press, Response, Sentence, WholeLog,
};
use super::panes::panel::{Notice, Room};
use crate::command::{self, Command};
use crate::engine::Ruling;
use crate::session::{Rejection, Session};
use crate::text::{Lang, say};
use answer::Draft;
use autopilot::Autopilot;
use inspect::Inspection;

/// How often a save that has failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Dashboard {
    session: Session,
    lang: Lang,
    waker: Waker,
    /// Whether leaving a finished fight leads to the home screen.
    has_home: bool,
    draft: Draft,
    layers: Vec<Box<dyn Layer>>,
    /// How many layers were open when the GM allowed what is being chosen in those above them.
    forced_from: Option<usize>,
    autopilot: Option<Autopilot>,
    inspection: Inspection,
    notice: Option<Notice>,
    typed_lines: Vec<String>,
    /// The room that the question had when last drawn.
    room: Cell<Room>,
}

impl Dashboard {
    pub fn new(session: Session, lang: Lang, has_home: bool, waker: Waker) -> Self {
        Self {
            session,
            lang,
            waker,
            has_home,
            draft: Draft::default(),
            layers: Vec::new(),
            forced_from: None,
            autopilot: None,
            inspection: Inspection::default(),
            notice: None,
            typed_lines: Vec::new(),
            room: Cell::new(Room { rows: 4, width: 78 }),
        }
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn warn(&mut self, warning: String) {
        self.notice = Some(Notice::Error(warning));
    }

    pub fn place(&self) -> KeyContext {
        self.layers
            .last()
            .map_or_else(|| answer::place(self.session.fight()), |layer| layer.place())
    }

    /// Whether the fight is over and nothing lies on top of it.
    pub fn is_at_rest(&self) -> bool {
        self.place() == KeyContext::Over && self.inspection.is_idle()
    }

    pub fn press(&mut self, key: Key) -> Flow {
        let action = keymap::action(key, self.place());
        if action == Some(Action::Quit) {
            return Flow::Quit;
        }
        let had_notice = self.notice.take().is_some();
        let response = match self.layers.pop() {
            Some(mut layer) => {
                let response =
                    layer.press(action.map_or(Press::Free(key), Press::Bound), self.context());
                self.layers.push(layer);
                response
            }
            None => self.act(action, Some(key)),
        };
        match response {
            Response::Ignored => Flow::changed_if(had_notice),
            Response::PassOn => {
                self.close_layer();
                self.press(key).max(Flow::Changed)
            }
            response => self.respond(response),
        }
    }

    pub fn tick_interval(&self) -> Option<Duration> {
        self.session.save_trouble().map(|_| RETRY_INTERVAL)
    }

    pub fn tick(&mut self) -> Flow {
        let was_failing = self.session.save_trouble().is_some();
        self.session.retry_save();
        let is_failing = self.session.save_trouble().is_some();
        if was_failing && !is_failing {
            self.notice = Some(Notice::Info(say!(self.lang, "save-mended")));
        }
        Flow::changed_if(
            self.layers.last_mut().is_some_and(|layer| layer.tick()) || was_failing != is_failing,
        )
    }

    fn context(&self) -> Context<'_> {
        Context {
            session: &self.session,
            narrator: self.session.narrator(self.lang),
            selected: self.inspection.fighter(),
            is_forced: self.forced_from.is_some(),
            room: self.room.get(),
            waker: &self.waker,
        }
    }

    /// A key pressed with no layer open, or an action run from the palette.
    fn act(&mut self, action: Option<Action>, key: Option<Key>) -> Response {
        let mut draft = std::mem::take(&mut self.draft);
        let answered = draft.press(action, key, self.context());
        self.draft = draft;
        if let Some(response) = answered {
            return response;
        }
        let (Some(action), cx) = (action, self.context()) else {
            return match key.filter(|key| *key != Key::Char(' ') && keymap::is_for_elsewhere(*key))
            {
                Some(_) => self.not_now(),
                None => Response::Ignored,
            };
        };
        match action {
            Action::Undo => Response::run(Command::Undo),
            Action::Redo => Response::run(Command::Redo),
            Action::Amend => Response::run(Command::Amend),
            Action::Skip => Response::run(Ruling::Skip),
            Action::Damage => Response::open(Picker::new(PickPurpose::Damage, cx)),
            Action::Heal => Response::open(Picker::new(PickPurpose::Heal, cx)),
            Action::Effect => Response::open(Picker::new(PickPurpose::Effect, cx)),
            Action::Join => Response::open(Join::new(cx)),
            Action::Leave => Response::open(Picker::new(PickPurpose::Leave, cx)),
            Action::Intervene => Response::open(Picker::new(PickPurpose::Intervene, cx)),
            Action::Note => Response::open(Sentence::note()),
            Action::CommandLine => Response::Type(String::new()),
            Action::Help => Response::open(Palette::new(self.lang)),
            Action::Log => Response::open(WholeLog::new(cx.selected)),
            Action::Odds => Response::open(OddsLayer::new(cx)),
            Action::PlayersView => Response::open(PlayersView),
            Action::Repeat | Action::Tactics => {
                match Autopilot::engage(action, &self.session, self.lang) {
                    Ok((autopilot, commands)) => {
                        self.autopilot = autopilot.or(self.autopilot);
                        Response::Run(commands)
                    }
                    Err(why) => Response::error(why),
                }
            }
            Action::Close if self.inspection.is_idle() => {
                self.autopilot.take().map_or(Response::Ignored, |_| Response::Changed)
            }
            _ => self.inspection.press(action, &self.session, self.lang),
        }
    }

    fn not_now(&self) -> Response {
        let [undo, intervene] = [Action::Undo, Action::Intervene].map(keymap::key_name);
        Response::Tell(Notice::Info(say!(
            self.lang,
            "notice-not-now",
            undo = undo,
            intervene = intervene
        )))
    }

    fn respond(&mut self, response: Response) -> Flow {
        match response {
            Response::Ignored | Response::Changed | Response::PassOn => {}
            Response::Close => self.close_layer(),
            Response::Open(layer) => self.layers.push(layer),
            Response::Tell(notice) => self.notice = Some(notice),
            Response::GiveUp(notice) => {
                self.close_layers();
                (self.notice, self.draft.has_strayed) = (Some(notice), true);
            }
            Response::Run(commands) => self.run(commands),
            Response::RunLine(line) => {
                let parsed = command::parse(&line, self.session.fight());
                self.typed_lines.retain(|earlier| *earlier != line);
                self.typed_lines.push(line);
                match parsed {
                    Ok(command) => self.run(vec![command]),
                    Err(mistake) => self.warn(mistake.say(self.lang)),
                }
            }
            Response::Type(text) => {
                self.close_layers();
                self.layers.push(Box::new(CommandLine::new(text, &self.typed_lines)));
            }
            Response::Do(Action::Quit) => return Flow::Quit,
            Response::Do(action) => {
                self.close_layers();
                let applies = keymap::at(self.place()).any(|binding| binding.action == action);
                let response = if applies { self.act(Some(action), None) } else { self.not_now() };
                return self.respond(response);
            }
            Response::Force(response) => {
                self.layers.pop();
                let depth = self.layers.len();
                self.forced_from.get_or_insert(depth);
                self.respond(*response);
                self.forced_from.take_if(|from| *from >= self.layers.len());
            }
        }
        Flow::Changed
    }

    fn close_layer(&mut self) {
        self.layers.pop();
        self.forced_from.take_if(|from| *from >= self.layers.len());
    }

    fn close_layers(&mut self) {
        self.layers.clear();
        self.forced_from = None;
    }

    fn run(&mut self, mut commands: Vec<Command>) {
        if self.forced_from.is_some() {
            commands = commands.into_iter().map(Command::forced).collect();
        }
        if matches!(commands[..], [Command::Undo | Command::Redo | Command::Amend]) {
            self.autopilot = None;
        }
        let owing = answer::form(self.context());
        let moved_before = self.session.save_moved(self.lang);
        let outcome = match self.autopilot {
            Some(autopilot) => {
                self.session.run_with(&commands, |fight| autopilot.next(fight), self.lang)
            }
            None => self.session.run(&commands, self.lang),
        };
        self.autopilot.take_if(|autopilot| autopilot.is_done(self.session.fight()));
        match outcome {
            Ok(remarks) => {
                self.close_layers();
                (self.draft, self.inspection) = Default::default();
                // After undo or amend, the initiative form waits at the roll that was taken back.
                if !owing.is_empty() {
                    let reopened =
                        answer::form(self.context()).iter().position(|who| !owing.contains(who));
                    self.draft.row = reopened.unwrap_or(0);
                }
                self.notice = remarks.first().map(|first| match remarks.len() - 1 {
                    0 => Notice::Info(first.clone()),
                    more => Notice::Info(format!(
                        "{first} {}",
                        say!(self.lang, "notice-more", count = more)
                    )),
                });
            }
            Err(Rejection::Refusal(refusal)) if refusal.can_be_forced() => {
                self.layers.push(Box::new(Allow::new(refusal, Response::Run(commands))));
            }
            Err(rejection) => self.warn(rejection.say(self.session.narrator(self.lang))),
        }
        let moved = self.session.save_moved(self.lang);
        if let Some(warning) = moved.filter(|now| Some(now) != moved_before.as_ref()) {
            self.warn(warning);
        }
    }
}
