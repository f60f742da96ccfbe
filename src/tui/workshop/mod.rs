//! The workshop: the lists of the home screen, and the forms in which the game is written down.
//!
//! It lies over the home screen or a fight, and keeps its files and their undo in between.

mod card;
mod chores;
mod desk;
mod dialog;
mod draw_form;
mod editor;
mod form_lines;
mod import;
mod shelf;
mod tabs;
mod wording;

use std::path::{Path, PathBuf};

use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

pub use tabs::Tabs;

use self::chores::Chore;
use self::desk::{Desk, News, Renamed, Saved};
use self::dialog::{Answer, Dialog};
use self::editor::Editor;
use self::import::Importer;
use self::shelf::{Shelf, ShelfRow, title};
use super::Flow;
use super::component::{Component, Host, Press};
use super::dashboard::Dashboard;
use super::event::{Gesture, Mouse, Waker};
use super::field;
use super::folder_watch::FolderWatch;
use super::home::{PageNotice, chrome};
use super::key::Key;
use super::keymap::{self, Action, KeyContext};
use super::prompt::Typed;
use super::widgets::Pointed;
use crate::content::{self, MANIFEST};
use crate::language::{Category, Type};
use crate::launch::Launch;
use crate::model::MAX_NAME_CHARS;
use crate::names::{key, plain_file_name, plain_line};
use crate::save::SaveDir;
use crate::text::say;
use crate::workshop::{Drafts, Files, Kind, LINE_BREAK, Thing, Value, name_and_description};

pub struct Workshop {
    desk: Desk,
    launch: Launch,
    saves: SaveDir,
    watch: FolderWatch,
    /// The files as they were when the present visit began. `None` between visits.
    found: Option<Files>,
    /// `None` if a form was opened from outside, to which it then goes back.
    shelf: Option<Shelf>,
    /// Each was opened from the one before.
    editors: Vec<Editor>,
    dialog: Option<Dialog<Chore>>,
    importer: Option<Importer>,
    trial: Option<Box<Dashboard>>,
    tabs: Tabs,
    notice: Option<PageNotice>,
}

/// Where the workshop opens.
#[derive(Clone)]
pub enum Visit {
    List(Kind),
    /// Does this to the fight in that file.
    Fight(Action, PathBuf),
    New(Kind),
    /// A list of these definitions, as that file names them.
    Among {
        named: Vec<(Category, String)>,
        from: PathBuf,
        takes_heroes: bool,
    },
    Undo {
        again: bool,
    },
}

/// The app, as the workshop's host.
pub struct OverApp;

impl Host for OverApp {
    type Context<'a> = ();
    type Reply = Wish;
}

/// What the workshop asks of the app.
#[derive(Default)]
pub enum Wish {
    #[default]
    Nothing,
    Redraw,
    /// With the fight that was last in hand, for the home screen's cursor.
    Leave(Option<PathBuf>),
    Play(PathBuf),
    /// Nothing new can be written until the folder is a campaign. The key is then to be pressed again.
    Campaign,
    Quit,
}

/// What comes of a key inside the workshop.
enum Reply {
    Nothing,
    Redraw,
    Done(String),
    Problem(String),
    /// Closes the form.
    Back,
    Open(Thing),

    Renamed(Renamed),
    Try(Thing),
    NeedsCampaign,
    Wish(Wish),
}

impl Reply {
    fn of(written: Result<Option<String>, String>) -> Self {
        written.map_or_else(Self::Problem, |remark| remark.map_or(Self::Redraw, Self::Done))
    }
}

impl Workshop {
    /// `main` is a campaign's `secha.ron`, which need not exist yet, or a lone encounter.
    pub fn new(main: &Path, launch: &Launch, saves: &SaveDir, waker: &Waker) -> Self {
        let files = Files::open(main, &[]);
        let is_loose = !main.ends_with(MANIFEST);
        let drafts = if is_loose {
            Drafts::of_loose_files(saves)
        } else {
            Drafts::of_campaign(files.folder())
        };
        Self {
            watch: FolderWatch::start(files.folder(), waker),
            desk: Desk::new(files, drafts, launch.lang, waker),
            launch: Launch { lang: launch.lang, dice: launch.dice, ..Launch::default() },
            saves: saves.clone(),
            found: None,
            shelf: None,
            editors: Vec::new(),
            dialog: None,
            importer: None,
            trial: None,
            tabs: Tabs::default(),
            notice: None,
        }
    }

    pub fn main(&self) -> &Path {
        self.desk.files().main()
    }

    /// Takes in whatever has been written by others, such as a new campaign's first files.
    pub fn read_again(&mut self) {
        self.desk.refresh();
        self.desk.settle();
        self.tick();
    }

    /// The renamings that the party's record has yet to follow.
    pub fn take_renamings(&mut self) -> Vec<Renamed> {
        std::mem::take(&mut self.desk.unreported)
    }

    pub fn tell(&mut self, notice: PageNotice) {
        self.notice = Some(notice);
    }

    pub fn is_open(&self) -> bool {
        self.found.is_some()
    }

    /// Gives whether the files have changed during the visit, and what is left to tell the GM.
    pub fn close(&mut self) -> (bool, Option<PageNotice>) {
        let has_changed = self.found.take().is_some_and(|found| !found.is_same(self.desk.files()));
        (has_changed, self.notice.take())
    }

    pub fn visit(&mut self, visit: &Visit) -> Wish {
        (self.shelf, self.dialog, self.importer, self.trial) = (None, None, None, None);
        self.editors.clear();
        self.read_again();
        let files = self.desk.files();
        self.found = Some(files.clone());
        let reply = match visit {
            Visit::List(kind) => self.turn_to(*kind),
            Visit::New(kind) => self.edit(files.new_thing(*kind, "")),
            Visit::Undo { again } => self.undo(*again),
            Visit::Fight(action, path) => {
                let mut thing =
                    Thing { kind: Kind::Fight, name: String::new(), file: content::tidy(path) };
                thing.name = self.desk.value(&thing).map_or("", Value::name).to_owned();
                self.act(*action, thing)
            }
            Visit::Among { named, from, takes_heroes } => {
                let find = |(category, name): &(_, String)| files.find(*category, name, from);
                let things = named.iter().filter_map(find).collect();
                self.shelf = Some(Shelf::of_things(things, *takes_heroes, &mut self.desk));
                Reply::Redraw
            }
        };
        self.carry_out(reply)
    }

    fn turn_to(&mut self, kind: Kind) -> Reply {
        self.shelf = Some(Shelf::new(kind, &mut self.desk));
        Reply::Redraw
    }

    /// The list of fights is the home screen itself.
    fn switch_to(&mut self, kind: Kind) -> Reply {
        if kind == Kind::Fight { Reply::Wish(Wish::Leave(None)) } else { self.turn_to(kind) }
    }

    fn select(&mut self, thing: Option<&Thing>) {
        self.shelf.iter_mut().for_each(|shelf| shelf.show(thing, &mut self.desk));
    }

    fn undo(&mut self, again: bool) -> Reply {
        let id = match (self.desk.undo(again), again) {
            (Err(why), _) => return Reply::Problem(why),
            (Ok(false), false) => {
                return Reply::Problem(say!(self.desk.lang, "form-nothing-to-undo"));
            }
            (Ok(false), true) => {
                return Reply::Problem(say!(self.desk.lang, "form-nothing-to-redo"));
            }
            (Ok(true), false) => "shelf-undone",
            (Ok(true), true) => "shelf-redone",
        };
        Reply::Done(say!(self.desk.lang, id))
    }

    fn press_on_shelf(&mut self, press: Press) -> Reply {
        let Some(shelf) = &mut self.shelf else { return Reply::Wish(Wish::Leave(None)) };
        let kind = shelf.kind;
        let is_blank = shelf.picker.query().is_empty();
        let chosen = shelf.picker.chosen().cloned();
        match (press, chosen) {
            (Press::Bound(Action::Close), _) if is_blank => Reply::Wish(Wish::Leave(None)),
            (Press::Bound(Action::Close), _) => {
                self.select(None);
                Reply::Redraw
            }
            (
                Press::Bound(Action::Switch | Action::SwitchBack | Action::Add)
                | Press::Free(Key::Left | Key::Right),
                _,
            ) if shelf.is_of_fight => Reply::Nothing,
            (Press::Bound(Action::Try), _) if shelf.is_of_fight => Reply::Wish(Wish::Leave(None)),
            (Press::Bound(Action::Switch), _) => self.switch_to(Tabs::beside(kind, true)),
            (Press::Bound(Action::SwitchBack), _) => self.switch_to(Tabs::beside(kind, false)),
            (Press::Free(key @ (Key::Left | Key::Right)), _) if is_blank => {
                self.switch_to(Tabs::beside(kind, key == Key::Right))
            }
            (Press::Free(Key::Char('/' | '.')), _) if is_blank => Reply::Nothing,
            (Press::Bound(action @ (Action::Undo | Action::Redo)), _) => {
                self.undo(action == Action::Redo)
            }
            (Press::Bound(Action::Add), _) => self.edit(self.desk.files().new_thing(kind, "")),
            (Press::Bound(Action::Accept), Some(ShelfRow::Import)) => {
                self.importer = Some(Importer::new(kind, &self.desk));
                Reply::Redraw
            }
            (Press::Bound(Action::Accept), Some(ShelfRow::New(line))) => {
                let (name, description) = name_and_description(&line, self.desk.lang);
                let thing = self.desk.files().new_thing(kind, "");
                if let Some(why) =
                    rename_problem(&thing, name, &self.desk).filter(|_| !name.is_empty())
                {
                    return Reply::Problem(why);
                }
                let reply = self.edit(self.desk.files().new_thing(kind, name));
                if let Some((editor, line)) = self.editors.last_mut().zip(description) {
                    editor.take_over(line.to_owned(), &self.desk);
                }
                reply
            }
            (
                Press::Bound(action @ (Action::Accept | Action::Edit | Action::Copy | Action::Try)),
                Some(ShelfRow::Library(_)),
            ) => {
                let Some((thing, value)) = shelf.subject(&self.desk) else { return Reply::Nothing };
                if action == Action::Try { self.try_out(&thing) } else { self.take(thing, value) }
            }
            (Press::Bound(Action::Accept), Some(ShelfRow::Own(thing)))
                if kind == Kind::Fight && self.desk.papers.drafts.get(&thing).is_none() =>
            {
                Reply::Wish(Wish::Play(thing.file))
            }
            (press, chosen) => match (shelf.press(press, &mut self.desk), press, chosen) {
                (
                    Typed::Ignored | Typed::Accepted,
                    Press::Bound(action),
                    Some(ShelfRow::Own(thing)),
                ) => self.act(action, thing),
                _ => Reply::Redraw,
            },
        }
    }

    /// Takes a table's rows at a list of heroes or creatures, and a text's lines at a hole for one.
    /// Any other paste is left to be typed.
    pub fn paste(&mut self, text: &str) -> Option<Wish> {
        let is_at_text = self.editors.last().is_some_and(|it| it.form.stop().ty == Type::Text);
        if is_at_text && self.dialog.is_none() && self.trial.is_none() {
            let text = text.trim().replace('\n', LINE_BREAK);
            let keys = text.chars().take(field::LONGEST + 1).map(Key::Char);
            return keys.fold(None, |_, key| Some(self.press(Press::Free(key), ())));
        }
        let is_on_shelf = self.editors.is_empty() && self.dialog.is_none() && self.trial.is_none();
        let shelf = self.shelf.as_ref().filter(|shelf| is_on_shelf && shelf.takes_tables())?;
        if !text.trim().contains(['\n', '\t']) {
            return None;
        }
        self.notice = None;
        let importer = self.importer.insert(Importer::new(shelf.kind, &self.desk));
        let reply = importer.paste(text, &self.desk);
        Some(self.carry_out(reply))
    }

    fn after_importer(&mut self, reply: Reply) -> Wish {
        if matches!(reply, Reply::Back | Reply::Done(_)) {
            self.importer = None;
        }
        self.carry_out(reply)
    }

    fn press_in_dialog(&mut self, mut dialog: Dialog<Chore>, press: Press) -> Reply {
        let reply = match dialog.press(press) {
            Answer::Cancelled => return Reply::Redraw,
            Answer::Pending => Reply::Redraw,
            Answer::Given(chore, text) => match self.answer(chore, &text) {
                Ok(reply) => return reply,
                Err(why) => Reply::Problem(why),
            },
        };
        self.dialog = Some(dialog);
        reply
    }

    /// Back in the form or the list from which this thing's form was opened.
    fn after_form(&mut self, thing: &Thing) -> Reply {
        self.desk.settle();
        self.tick();
        let is_draft = self.desk.papers.drafts.get(thing).is_some();
        match (self.editors.last_mut(), &self.shelf) {
            (Some(editor), _) => editor.resume(&mut self.desk),
            (None, Some(shelf)) if shelf.is_of_fight && !is_draft => {
                return Reply::Wish(Wish::Leave(None));
            }
            (None, Some(_)) => self.select(Some(thing)),

            (None, None) if !is_draft => return Reply::Wish(Wish::Leave(Some(thing.file.clone()))),
            (None, None) => {}
        }
        if is_draft {
            Reply::Problem(say!(
                self.desk.lang,
                "form-left-as-draft",
                name = title(thing, self.desk.lang)
            ))
        } else {
            Reply::Redraw
        }
    }

    fn carry_out(&mut self, reply: Reply) -> Wish {
        if let Some(unread) = self.editors.last_mut().and_then(|editor| editor.unread.take()) {
            self.notice = Some(PageNotice::Problem(unread));
        }
        let next = match reply {
            Reply::Nothing => return Wish::Nothing,
            Reply::Wish(wish) => {
                self.desk.settle();
                return wish;
            }
            Reply::NeedsCampaign => return Wish::Campaign,
            Reply::Redraw
                if self.shelf.is_none()
                    && self.editors.is_empty()
                    && self.dialog.is_none()
                    && self.trial.is_none() =>
            {
                Reply::Wish(Wish::Leave(None))
            }
            Reply::Redraw => {
                self.desk.go_on();
                return Wish::Redraw;
            }
            Reply::Done(what) => {
                self.notice = Some(PageNotice::Done(what));
                self.shelf.iter_mut().for_each(|shelf| shelf.restock(&mut self.desk));
                Reply::Redraw
            }
            Reply::Problem(why) => {
                self.notice = Some(PageNotice::Problem(why));
                Reply::Redraw
            }
            Reply::Back => {
                self.desk.settle();
                self.tick();
                match self.editors.pop_if(|_| self.dialog.is_none()) {
                    Some(editor) => self.after_form(editor.thing()),
                    None => Reply::Redraw,
                }
            }
            Reply::Open(thing) => {
                let from = self.editors.last().map(|editor| editor.thing().clone());
                let line = self.editors.last_mut().and_then(|editor| editor.handover.take());
                let reply = self.open(thing, from.as_ref());
                if let Some((editor, line)) = self.editors.last_mut().zip(line) {
                    editor.take_over(line, &self.desk);
                }
                reply
            }

            Reply::Renamed(renamed) => {
                self.follow_renaming(&renamed);
                Reply::Redraw
            }
            Reply::Try(thing) => self.try_out(&thing),
        };
        self.carry_out(next)
    }

    /// A trial takes keys as a fight does, so they are not read beforehand.
    pub fn press_key(&mut self, key: Key) -> Wish {
        let context = self.key_context();
        let action = keymap::action(key, context);
        let Some(trial) = &mut self.trial else {
            return if action == Some(Action::Quit) {
                Wish::Quit
            } else {
                self.press(Press::read(key, context), ())
            };
        };
        let is_way_back = keymap::action(key, KeyContext::Form) == Some(Action::Try);
        let flow = if is_way_back { Flow::Quit } else { trial.press(key) };
        let is_idle_exit = flow == Flow::Unchanged
            && (action == Some(Action::Close)
                || (action == Some(Action::Accept) && trial.is_at_rest()));
        if flow == Flow::Quit || is_idle_exit {
            self.trial = None;
        }
        self.carry_out(Reply::Redraw)
    }

    /// The campaign, the list, and each form that is open.
    fn trail(&self) -> Vec<String> {
        let lang = self.desk.lang;
        let files = self.desk.files();
        let campaign = files
            .value_of(files.main())
            .map(|main| plain_line(main.name()))
            .filter(|name| !name.is_empty());
        let forms = self.editors.iter().map(|editor| title(editor.thing(), lang));
        campaign.into_iter().chain(forms).collect()
    }
}

impl Component<OverApp> for Workshop {
    fn key_context(&self) -> KeyContext {
        match (&self.trial, &self.dialog, self.editors.last()) {
            (Some(trial), ..) => trial.key_context(),
            _ if let Some(importer) = &self.importer => importer.key_context(),
            // Even with no prompt: a name that is typed there by mistake must not run as keys.
            (_, Some(_), _) => KeyContext::Typing,
            (.., Some(editor)) => editor.key_context(),
            _ => KeyContext::Shelf,
        }
    }

    fn press(&mut self, press: Press, (): ()) -> Wish {
        let had_notice = self.notice.take().is_some();
        if let Some(importer) = &mut self.importer {
            let reply = importer.press(press, &mut self.desk);
            return self.after_importer(reply);
        }
        let reply = match (self.dialog.take(), self.editors.last_mut()) {
            (Some(dialog), _) => self.press_in_dialog(dialog, press),
            (None, Some(editor)) => editor.press(press, &mut self.desk),
            (None, None) => self.press_on_shelf(press),
        };
        self.carry_out(if had_notice && matches!(reply, Reply::Nothing) {
            Reply::Redraw
        } else {
            reply
        })
    }

    fn point(&mut self, mouse: Mouse, (): ()) -> Option<Wish> {
        if let Some(importer) = &mut self.importer {
            let reply = importer.point(mouse, &mut self.desk);
            return Some(self.after_importer(reply));
        }
        let accept = Press::Bound(Action::Accept);
        let tab = self.tabs.at(mouse.position).filter(|_| mouse.gesture == Gesture::Click);
        let reply =
            match (&mut self.trial, &mut self.dialog, self.editors.last_mut(), &mut self.shelf) {
                (Some(trial), ..) => {
                    trial.point(mouse);
                    Reply::Redraw
                }
                (_, Some(dialog), ..) => {
                    return Some(if dialog.point(mouse) {
                        self.press(accept, ())
                    } else {
                        Wish::Redraw
                    });
                }
                (_, _, Some(editor), _) => editor.point(mouse, &mut self.desk),
                _ if let Some(kind) = tab => self.switch_to(kind),
                (.., Some(shelf)) if shelf.card_area.contains(mouse.position) => {
                    let lines = if mouse.gesture == Gesture::WheelUp { -1 } else { 1 };
                    shelf.card_top = shelf.card_top.saturating_add_signed(lines);
                    Reply::Redraw
                }
                (.., Some(shelf)) => match shelf.picker.point(mouse) {
                    Pointed::Again => return Some(self.press(accept, ())),
                    Pointed::Moved => {
                        shelf.look(&mut self.desk);
                        Reply::Redraw
                    }
                    Pointed::Elsewhere => Reply::Nothing,
                },
                _ => Reply::Nothing,
            };
        Some(self.carry_out(reply))
    }

    fn tick(&mut self) -> bool {
        let lang = self.desk.lang;
        if self.watch.poll() {
            self.desk.refresh();
        }
        let all = self.desk.poll();
        let mut has_news = !all.is_empty();
        for news in all {
            let is_conflict = matches!(news, News::Saved(_, _, Saved::Conflict));
            match (self.editors.last_mut(), &mut self.shelf, news) {
                (Some(editor), _, news) => {
                    self.notice = editor
                        .learn(news, &mut self.desk)
                        .map(PageNotice::Done)
                        .or(self.notice.take());
                    if is_conflict {
                        let question = say!(
                            lang,
                            "form-ask-conflict",
                            file = plain_file_name(&editor.thing().file)
                        );
                        let options = vec![
                            (say!(lang, "form-keep-mine"), Chore::KeepMine),
                            (say!(lang, "form-take-theirs"), Chore::TakeTheirs),
                        ];
                        self.dialog = Some(Dialog::choice(question, options));
                    }
                }
                (None, Some(shelf), News::Reviewed(thing, review)) => {
                    shelf.learn(&thing, review, &self.desk)
                }
                (None, Some(shelf), _) => shelf.restock(&mut self.desk),
                (None, None, _) => {}
            }
        }
        self.desk.go_on();
        has_news |=
            self.editors.last_mut().and_then(|it| it.danger.as_mut()).is_some_and(|it| it.poll());
        has_news | self.trial.as_mut().is_some_and(|trial| trial.tick() != Flow::Unchanged)
    }

    fn draw(&mut self, (): (), frame: &mut Frame<'_>) {
        if let Some(trial) = &mut self.trial {
            return trial.draw(false, frame);
        }
        let lang = self.desk.lang;
        let hints = match (&self.dialog, self.editors.last(), &self.shelf) {
            _ if let Some(importer) = &self.importer => importer.hints(lang),
            (Some(dialog), ..) => dialog.hints(lang),
            (_, Some(editor), _) => editor.hints(&self.desk),
            (.., shelf) => shelf.as_ref().map(|shelf| shelf.hints(lang)).unwrap_or_default(),
        };
        let area = chrome::footer(self.notice.as_ref(), &hints, self.key_context(), lang, frame);
        let has_keys = self.dialog.is_none();
        let trail = self.trail();
        if let Some(importer) = &mut self.importer {
            importer.draw(lang, area, frame);
        } else if let Some(editor) = self.editors.last_mut() {
            editor.draw(&trail, has_keys, &self.desk, area, frame);
        } else if let Some(shelf) = &mut self.shelf {
            let heights = [Constraint::Length((!shelf.is_of_fight).into()), Constraint::Fill(1)];
            let [tabs, body] = Layout::vertical(heights).areas(area);
            self.tabs.draw(shelf.kind, lang, tabs, frame);
            shelf.draw(has_keys, &self.desk, body, frame);
        }
        self.dialog.iter_mut().for_each(|dialog| dialog.draw(area, frame));
    }
}

/// Why a thing cannot have this name.
fn rename_problem(thing: &Thing, name: &str, desk: &Desk) -> Option<String> {
    let is_taken = |category| key(name) != key(&thing.name) && desk.files().defines(category, name);
    if key(name).is_empty() {
        Some(say!(desk.lang, "new-needs-name"))
    } else if name.chars().count() > MAX_NAME_CHARS {
        Some(say!(desk.lang, "new-name-too-long", limit = MAX_NAME_CHARS))
    } else {
        thing
            .kind
            .category()
            .is_some_and(is_taken)
            .then(|| say!(desk.lang, "shelf-name-taken", name = name))
    }
}
