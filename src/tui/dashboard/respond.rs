//! What comes of a key: layers open and close, and commands reach the session.

use super::Dashboard;
use super::file_watch::FileWatch;
use super::roll_list::RollList;
use crate::command::{self, Command};
use crate::engine::{Input, Prompt, Ruling};
use crate::model::Aim;
use crate::session::Rejection;
use crate::text::say;
use crate::tui::Flow;
use crate::tui::keymap::{self, Action};
use crate::tui::layers::{
    Allow, CommandLine, Discard, FaultyFiles, FreeText, MOST_UNASKED, Response,
};
use crate::tui::panel::Notice;
use crate::view;

/// One key plays no more answers than this by itself, so that Esc can always stop the autopilot.
const MOST_AUTOMATIC: usize = 200;

impl Dashboard {
    pub(super) fn respond(&mut self, response: Response) -> Flow {
        match response {
            Response::Ignored => return Flow::Unchanged,
            Response::Changed | Response::PassOn => {}
            Response::Close => self.close_layer(),
            Response::Open(layer) => self.layers.push(layer),
            Response::Tell(notice) => self.notice = Some(notice),
            Response::GiveUp(notice) => {
                self.close_layers();
                self.notice = Some(notice);
                self.draft.has_strayed = true;
            }
            Response::Run(commands) => self.run(commands),
            Response::CloseAndRun(command) => {
                self.close_layers();
                self.run(vec![command]);
            }
            Response::Discard(commands) => {
                self.layers.pop();
                self.may_discard = true;
                self.run(commands);
            }
            Response::RunLine(line) => {
                let parsed = command::parse(&line, self.session.fight());
                self.typed_lines.retain(|earlier| *earlier != line);
                self.typed_lines.push(line);
                match parsed {
                    Ok(command) => self.run(vec![command]),
                    Err(error) => self.warn(error.say(self.lang)),
                }
            }
            Response::Type(text) => {
                self.close_layers();
                self.layers.push(Box::new(CommandLine::new(text, &self.typed_lines)));
            }
            Response::Do(Action::Quit) => return Flow::Quit,
            Response::Do(action) => {
                self.close_layers();
                let context = self.key_context();
                let applies = keymap::all()
                    .any(|binding| binding.action == action && binding.contexts.contains(&context));
                if applies && self.is_for_the_app(action) {
                    self.app_action = Some(action);
                    return Flow::Changed;
                }
                let response = if applies { self.act(Some(action), None) } else { self.not_now() };
                return self.respond(response).max(Flow::Changed);
            }
            Response::Keep(who, ability) => self.keep(who, ability),
            Response::Force(response) => {
                self.layers.pop();
                self.forced_from.get_or_insert(self.layers.len());
                self.respond(*response);
                self.forced_from.take_if(|from| *from >= self.layers.len());
            }
        }
        Flow::Changed
    }

    pub(super) fn close_layer(&mut self) {
        self.layers.pop();
        self.forced_from.take_if(|from| *from >= self.layers.len());
        self.may_discard = false;
    }

    fn close_layers(&mut self) {
        self.layers.clear();
        self.forced_from = None;
        self.may_discard = false;
    }

    /// Takes back what the letters did as keys, and lets the GM go on typing them as a note.
    pub(super) fn take_burst_as_text(&mut self) -> Flow {
        let burst = std::mem::take(&mut self.burst);
        let done = self.session.done_count();
        let back = if done > burst.done_before { Command::Undo } else { Command::Redo };
        self.close_layers();
        for _ in 0..done.abs_diff(burst.done_before) {
            self.run(vec![back.clone()]);
        }
        self.notice = None;
        self.layers.push(Box::new(FreeText::stray(burst.text)));
        Flow::Changed
    }

    /// Answers that were told early are given as the engine comes to them, in the same step.
    fn run(&mut self, mut commands: Vec<Command>) {
        if commands.is_empty() && self.early.clone().take(self.session.fight()).is_none() {
            return;
        }
        let keeps_undone =
            matches!(commands[..], [Command::Undo | Command::Redo | Command::GoBack(_)]);
        if !keeps_undone && !self.may_discard && self.session.undone_count() > MOST_UNASKED {
            return self.layers.push(Box::new(Discard(commands)));
        }
        if keeps_undone || commands == [Command::Amend] {
            self.autopilot = None;
            self.one_by_one = None;
            self.early = Default::default();
        }
        if self.forced_from.is_some() {
            commands = commands.into_iter().map(Command::forced).collect();
        }
        if commands.contains(&Command::Reload) {
            // The files may include others by now.
            self.files = FileWatch::start(&self.session, &self.waker);
        }
        let friendly_fire = commands.iter().find_map(|command| self.friendly_fire(command));
        let moved_before = self.session.save_moved(self.lang);
        let mut early = self.early.clone();
        let outcome = if keeps_undone || commands == [Command::Amend] {
            self.session.run(&commands, self.lang)
        } else {
            let autopilot = self.autopilot;
            let mut allowance = 0..MOST_AUTOMATIC;
            let more = |fight: &_| {
                early.take(fight).or_else(|| allowance.next().and(autopilot)?.next(fight))
            };
            self.session.run_with(&commands, more, self.lang)
        };
        self.autopilot.take_if(|autopilot| autopilot.is_done(self.session.fight()));
        match outcome {
            Ok(remarks) => {
                self.close_layers();
                self.draft = Default::default();
                self.inspection = Default::default();
                let has_moved_on = matches!(
                    self.session.fight().prompt(),
                    Prompt::Turn(_) | Prompt::Second(_) | Prompt::Over(_)
                );
                self.early = if has_moved_on { Default::default() } else { early };
                self.reopen_rolls();
                self.notice = friendly_fire.or_else(|| self.summary(&remarks));
                if self.notice.is_none() && matches!(commands[..], [Command::All(_)]) {
                    self.notice = self.offer_to_keep();
                }
            }
            Err(Rejection::Refusal(refusal)) if refusal.can_be_forced() => {
                self.layers.push(Box::new(Allow::new(refusal, Response::Run(commands))));
            }
            Err(Rejection::FaultyFiles(report)) => {
                self.close_layers();
                self.layers.push(Box::new(FaultyFiles::new(&report, self.lang)));
            }
            Err(rejection) => self.warn(rejection.say(self.session.narrator(self.lang))),
        }
        let moved = self.session.save_moved(self.lang);
        if let Some(warning) = moved.filter(|now| Some(now) != moved_before.as_ref()) {
            self.warn(warning);
        }
    }

    fn reopen_rolls(&mut self) {
        let before = self.rolls.take();
        if self.one_by_one != Some(self.session.fight().exchange()) {
            self.rolls = RollList::open(&self.session, &self.early, self.lang);
        }
        if let (Some(rolls), Some(before)) = (&mut self.rolls, before) {
            rolls.point_at_newcomer(&before);
        }
    }

    /// The first remark, and how many more there are.
    fn summary(&self, remarks: &[String]) -> Option<Notice> {
        let (first, rest) = remarks.split_first()?;
        Some(Notice::Info(match rest.len() {
            0 => first.clone(),
            count => format!("{first} {}", say!(self.lang, "notice-more", count = count)),
        }))
    }

    /// A warning, if the command aims harm at an ally of its user.
    fn friendly_fire(&self, command: &Command) -> Option<Notice> {
        let fight = self.session.fight();
        let (Command::Input(input) | Command::Force(input)) = command else { return None };
        let harms = |usable| fight.encounter().usables[usable].aim == Some(Aim::Enemy);
        let (user, targets) = match input {
            Input::Attack { target, .. } => (fight.prompt().who()?, std::slice::from_ref(target)),
            Input::Use { usable, targets } if harms(*usable) => {
                (fight.prompt().who()?, &targets[..])
            }
            Input::Ruling(ruling) => match &**ruling {
                Ruling::Attack { attacker, target, .. } => {
                    (*attacker, std::slice::from_ref(target))
                }
                Ruling::Use { user, usable, targets } if harms(*usable) => (*user, &targets[..]),
                _ => return None,
            },
            _ => return None,
        };
        let warning = view::friendly_fire(self.session.narrator(self.lang), user, targets)?;
        let advice = say!(self.lang, "notice-undo-by", key = keymap::key_name(Action::Undo));
        Some(Notice::Error(format!("{warning} {advice}")))
    }
}
