//! The GM's screen for one fight: where each key goes.

mod answer;
mod autopilot;
mod burst;
mod camp;
mod draw;
mod editing;
mod ending;
mod file_watch;
mod inspect;
mod keeping;
mod layout;
mod mouse;
mod number;
mod question;
mod respond;
mod roll_list;

use std::time::Duration;

use super::Flow;
use super::component::{Extent, Press};
use super::event::Waker;
use super::hotspots::Hotspots;
use super::key::Key;
use super::keymap::{self, Action, KeyContext};
use super::layers::{
    self, Context, FreeText, Help, Join, Layer, LogReader, OddsLayer, PlayersLayer, Response,
    TargetPicker,
};
use super::panel::Notice;
use crate::command::Command;
use crate::engine::Ruling;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::view::{self, Choice, EarlyAnswers};
use answer::AnswerDraft;
use autopilot::Autopilot;
use burst::Burst;
use file_watch::FileWatch;
use inspect::Inspection;
use roll_list::RollList;

/// How often a save that has failed is tried again.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

pub struct Dashboard {
    session: Session,
    lang: Lang,
    waker: Waker,
    /// Whether leaving a finished fight leads to the home screen.
    has_home: bool,
    draft: AnswerDraft,
    /// While it is open, it answers the prompt in place of the draft.
    rolls: Option<RollList>,
    /// The exchange whose rolls the GM has chosen to ask for one by one.
    one_by_one: Option<u32>,
    early: EarlyAnswers,
    layers: Vec<Box<Layer>>,
    /// How many layers were open when the GM allowed what is being chosen in those above them.
    forced_from: Option<usize>,
    /// The GM has agreed that the command being chosen throws away the undone ones.
    may_discard: bool,
    autopilot: Option<Autopilot>,
    inspection: Inspection,
    notice: Option<Notice>,
    standing_reminder: Option<String>,
    /// Stays on the screen until the app takes it away.
    lasting_warning: Option<String>,
    typed_lines: Vec<String>,
    burst: Burst,
    files: FileWatch,
    hotspots: Hotspots,
    /// An action chosen in the help that only the app can carry out.
    app_action: Option<Action>,
}

impl Dashboard {
    pub fn new(session: Session, lang: Lang, has_home: bool, waker: Waker) -> Self {
        Self {
            files: FileWatch::start(&session, &waker),
            rolls: RollList::open(&session, &EarlyAnswers::default(), lang),
            one_by_one: None,
            early: EarlyAnswers::default(),
            session,
            lang,
            waker,
            has_home,
            draft: AnswerDraft::default(),
            layers: Vec::new(),
            forced_from: None,
            may_discard: false,
            autopilot: None,
            inspection: Inspection::default(),
            notice: None,
            standing_reminder: None,
            lasting_warning: None,
            typed_lines: Vec::new(),
            burst: Burst::default(),
            hotspots: Hotspots::default(),
            app_action: None,
        }
    }

    /// Whether an action needs more than the dashboard has.
    pub fn is_for_the_app(&self, action: Action) -> bool {
        let is_in_camp = self.session.fight().is_in_camp();
        matches!(action, Action::Page | Action::Camp | Action::Edit | Action::MakeReal)
            || (action == Action::Reload && is_in_camp)
    }

    pub fn take_app_action(&mut self) -> Option<Action> {
        self.app_action.take()
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn warn(&mut self, warning: String) {
        self.notice = Some(Notice::Error(warning));
    }

    pub fn congratulate(&mut self, news: String) {
        self.notice = Some(Notice::Good(news));
    }

    /// Tells whether that has changed anything.
    pub fn set_lasting_warning(&mut self, warning: Option<String>) -> bool {
        std::mem::replace(&mut self.lasting_warning, warning) != self.lasting_warning
    }

    pub fn key_context(&self) -> KeyContext {
        match (self.layers.last(), &self.rolls) {
            (Some(layer), _) => layer.key_context(),
            (None, Some(_)) => KeyContext::Rolls,
            (None, None) => answer::key_context(self.session.fight()),
        }
    }

    /// Whether the fight is over and nothing lies on top of it.
    pub fn is_at_rest(&self) -> bool {
        matches!(self.key_context(), KeyContext::Over | KeyContext::Camp)
            && self.inspection.is_idle()
    }

    pub fn press(&mut self, key: Key) -> Flow {
        let context = self.key_context();
        let is_label = context == KeyContext::Rolls
            && self.rolls.as_ref().is_some_and(|rolls| rolls.has_label(key, self.session.fight()));
        let action = keymap::action(key, context).filter(|_| !is_label);
        if action == Some(Action::Quit) {
            return Flow::Quit;
        }
        self.burst.note(key, self.session.done_count());
        let had_notice = self.notice.take().is_some();
        let press = action.map_or(Press::Free(key), Press::Bound);
        let is_help_open = self.layers.last().is_some_and(|layer| layer.extent() == Extent::Popup);
        let response = match action {
            Some(Action::Help) if !is_help_open => self.act(action, None),
            _ => self
                .with_top_layer(|layer, cx| layer.press(press, cx))
                .unwrap_or_else(|| self.act(action, Some(key))),
        };
        let is_stray = action.is_none()
            && !matches!(context, KeyContext::Typing | KeyContext::Reading)
            && matches!(response, Response::Ignored | Response::Tell(_) | Response::GiveUp(_));
        // A stunt's line would swallow the rest of the text, and leave its first letters done.
        let is_stray = is_stray || action == Some(Action::Choose(Choice::Stunt));
        match response {
            _ if is_stray && self.burst.looks_like_text() => self.take_burst_as_text(),
            Response::Ignored => Flow::changed_if(had_notice),
            Response::PassOn => {
                self.close_layer();
                self.burst.text.pop();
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
            self.notice = Some(Notice::Good(say!(self.lang, "save-mended")));
        }
        let mut has_news = false;
        for layer in &mut self.layers {
            has_news |= layer.tick();
        }
        let is_offer_new = self.files.poll();
        Flow::changed_if(has_news || is_offer_new || was_failing != is_failing)
    }

    fn context(&self) -> Context<'_> {
        Context {
            session: &self.session,
            narrator: self.session.narrator(self.lang),
            selected: self.inspection.fighter(),
            is_forced: self.forced_from.is_some(),
            column_height: self.hotspots.column_height,
            waker: &self.waker,
        }
    }

    /// `None` if no layer is open.
    fn with_top_layer<T>(&mut self, ask: impl FnOnce(&mut Layer, Context<'_>) -> T) -> Option<T> {
        let mut layer = self.layers.pop()?;
        let answer = ask(&mut *layer, self.context());
        self.layers.push(layer);
        Some(answer)
    }

    fn with_draft<T>(&mut self, ask: impl FnOnce(&mut AnswerDraft, Context<'_>) -> T) -> T {
        let mut draft = std::mem::take(&mut self.draft);
        let answer = ask(&mut draft, self.context());
        self.draft = draft;
        answer
    }

    /// `None` if no list of rolls is open, or the key has nothing to do with it.
    fn press_in_rolls(&mut self, action: Option<Action>, key: Option<Key>) -> Option<Response> {
        let mut rolls = self.rolls.take()?;
        let mut early = std::mem::take(&mut self.early);
        let response = rolls.press(action, key, &mut early, self.context());
        self.early = early;
        let is_idle = self.inspection.is_idle() && !self.session.is_amending();
        if response.is_none() && action == Some(Action::Close) && is_idle {
            self.one_by_one = Some(self.session.fight().exchange());
            return Some(Response::Run(Vec::new()));
        }
        self.rolls = Some(rolls);
        response
    }

    /// A key pressed with no layer open, or an action run from the help.
    fn act(&mut self, action: Option<Action>, key: Option<Key>) -> Response {
        let answered = match self.rolls {
            Some(_) => self.press_in_rolls(action, key),
            None => self.with_draft(|draft, cx| draft.press(action, key, cx)),
        };
        if let Some(response) = answered {
            return response;
        }
        let Some(action) = action else {
            let is_misplaced = key.is_some_and(keymap::is_for_elsewhere);
            return if is_misplaced { self.not_now() } else { Response::Ignored };
        };
        let cx = self.context();
        match action {
            Action::Choose(_) => self.not_now(),
            Action::Undo => Response::run(Command::Undo),
            Action::Redo => Response::run(Command::Redo),
            Action::Amend => Response::run(Command::Amend),
            Action::Skip => Response::run(Ruling::Skip),
            Action::Damage => TargetPicker::open(layers::DAMAGE, cx),
            Action::Heal => {
                TargetPicker::open_at(layers::HEAL, view::fallen_hero(self.session.fight()), cx)
            }
            Action::Effect => TargetPicker::open(layers::EFFECT, cx),
            Action::Leave => TargetPicker::open(layers::LEAVE, cx),
            Action::UseInCamp => TargetPicker::open(layers::USE_IN_CAMP, cx),
            Action::Intervene => TargetPicker::open(layers::INTERVENE, cx),
            Action::Reload => Response::run(Command::Reload),
            Action::Keep => match self.latest_stunt() {
                Some((who, ability)) => Response::Keep(who, ability),
                None => Response::error(say!(self.lang, "notice-no-stunt")),
            },
            Action::FreeRoll => Response::open(layers::FreeRoll::default()),
            Action::Check => TargetPicker::open(layers::CHECK, cx),
            Action::Set => TargetPicker::open(layers::SET, cx),
            Action::Give => TargetPicker::open(layers::GIVE, cx),
            Action::Rest => TargetPicker::open_on_party(layers::REST, cx),
            Action::Loot => {
                self.offer_loot().unwrap_or_else(|| Response::error(say!(self.lang, "loot-none")))
            }
            Action::Fate => layers::FatePicker::open(cx),
            Action::Sheets => self.open_sheets(),
            Action::Join => Response::open(Join::new(cx)),
            Action::Note => Response::open(FreeText::note()),
            Action::CommandLine => Response::Type(String::new()),
            Action::Help => Response::open(Help::new(self.key_context(), cx)),
            Action::Log => Response::open(LogReader::new(cx.selected)),
            Action::Odds => Response::open(OddsLayer::new(cx)),
            Action::PlayersView => Response::open(PlayersLayer),
            Action::Repeat | Action::Tactics => {
                match Autopilot::engage(action, &self.session, self.lang) {
                    Ok((autopilot, commands)) => {
                        self.autopilot = autopilot.or(self.autopilot);
                        Response::Run(commands)
                    }
                    Err(why) => Response::error(why),
                }
            }
            Action::Close
                if self.files.is_offering
                    && self.inspection.is_idle()
                    && self.autopilot.is_none() =>
            {
                self.files.is_offering = false;
                Response::Changed
            }
            Action::Close if self.inspection.is_idle() && self.session.is_amending() => {
                Response::run(Command::Undo)
            }
            Action::Close if self.inspection.is_idle() => {
                self.autopilot.take().map_or(Response::Ignored, |_| Response::Changed)
            }
            _ => self.inspection.press(action, &self.session, self.lang),
        }
    }

    fn not_now(&self) -> Response {
        let undo = keymap::key_name(Action::Undo);
        let intervene = keymap::key_name(Action::Intervene);
        let advice = say!(self.lang, "notice-not-now", undo = undo, intervene = intervene);
        Response::Tell(Notice::Info(advice))
    }
}
