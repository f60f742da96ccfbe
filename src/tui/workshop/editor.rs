//! A form on the screen: what each key does to it.

use ratatui::layout::Rect;

use super::desk::{Desk, News, Renamed, Saved};
use super::{Reply, rename_problem};
use crate::engine::Fight;
use crate::language::Type;
use crate::text::say;
use crate::tui::component::Press;
use crate::tui::event::{Gesture, Mouse};
use crate::tui::forecast::Forecast;
use crate::tui::key::Key;
use crate::tui::keymap::{self, Action, KeyContext};
use crate::tui::picker::Picker;
use crate::tui::prompt::{Prompt, Typed};
use crate::workshop::{
    Form, Kind, Next, Offer, Remark, Review, Step, Stop, StopKind, Thing, Topic, Value, new_value,
};

const PAGE: isize = 8;
const NAME: [Step; 1] = [Step::Field("name")];
const KIND: [Step; 1] = [Step::Field("kind")];

pub struct Editor {
    pub form: Form,
    /// Open while something is being typed.
    pub picker: Option<Picker<Offer>>,
    pub card: Vec<String>,
    pub remarks: Vec<Remark>,
    pub saved: Saved,
    pub danger: Option<Forecast>,
    past: Vec<Version>,
    future: Vec<Value>,
    /// The last thing added has nothing typed into it yet, so Esc takes it away again.
    is_untouched: bool,
    /// What is left of a line that had several facts. It is offered as soon as there is a `+` for it.
    leftover: Option<String>,
    /// The part of a line that was put in the picker for the GM, who may take it for written.
    retyped: Option<String>,
    /// What the line says of a thing that it names, for that thing's form once it opens.
    pub handover: Option<String>,
    /// What the GM is yet to be told of the line that was last taken.
    pub unread: Option<String>,
    /// What the hole at the cursor asks, where that follows from the line and not from the hole.
    pub question: Option<String>,
    /// What the card was last asked to show.
    reviewed: Value,
    pub drawn: Drawn,
}

/// What the last frame showed.
#[derive(Default)]
pub struct Drawn {
    pub top: usize,
    pub card_top: usize,
    pub card: Rect,
    pub stops: Vec<(Rect, Stop)>,
    pub offers: Vec<(Rect, usize)>,
}

/// The form before a change.
struct Version {
    thing: Thing,
    value: Value,
    cursor: Stop,
    moment: usize,
}

impl Editor {
    pub fn new(thing: Thing, value: Value, desk: &mut Desk) -> Self {
        let is_whole = desk.files().get(&thing) == Some(&value);
        let mut editor = Self {
            form: Form::new(thing, value, desk.lang),
            picker: None,
            card: Vec::new(),
            remarks: Vec::new(),
            saved: if is_whole { Saved::Whole(None) } else { Saved::AsDraft },
            danger: None,
            past: Vec::new(),
            future: Vec::new(),
            is_untouched: false,
            leftover: None,
            retyped: None,
            handover: None,
            unread: None,
            question: None,
            reviewed: Value::Hole,
            drawn: Drawn::default(),
        };
        if !is_whole {
            let next = editor.form.begin();
            // House rules are not written until there is one.
            if *editor.form.value() != Value::record([]) {
                editor.save(desk);
            }
            editor.go_on(next, desk);
        }
        editor.review(desk);
        editor
    }

    pub fn thing(&self) -> &Thing {
        &self.form.thing
    }

    /// Whether the card shows an offer that is yet to be taken.
    pub fn is_previewing(&self) -> bool {
        self.picker.is_some() && self.reviewed != *self.form.value()
    }

    pub fn key_context(&self) -> KeyContext {
        if self.picker.is_some() { KeyContext::Typing } else { KeyContext::Form }
    }

    pub fn press(&mut self, press: Press, desk: &mut Desk) -> Reply {
        let reply = match self.picker.take() {
            Some(picker) => self.press_in_picker(picker, press, desk),
            None => self.press_at_rest(press, desk),
        };
        if self.picker.is_none() && !matches!(reply, Reply::Open(_)) {
            self.abandon_line(desk);
        }
        self.review(desk);
        reply
    }

    /// What was still waiting for its turn goes, and the GM is told of it.
    fn abandon_line(&mut self, desk: &Desk) {
        self.question = None;
        let waiting = [self.retyped.take(), self.handover.take(), self.leftover.take()];
        let unused = Vec::from_iter(waiting.into_iter().flatten());
        if !unused.is_empty() {
            self.unread = Some(say!(desk.lang, "form-unused", text = unused.join(", ")));
        }
    }

    fn press_at_rest(&mut self, press: Press, desk: &mut Desk) -> Reply {
        let lang = desk.lang;
        let action = match press {
            Press::Bound(action) => action,
            Press::Free(Key::Char(_) | Key::Backspace) => {
                let is_letter = press != Press::Free(Key::Backspace);
                let mut picker = Picker::default();
                picker.prompt =
                    Prompt::with(if is_letter { String::new() } else { self.form.typed() });
                return self.press_in_picker(picker, press, desk);
            }
            Press::Free(_) | Press::Row(_) => return Reply::Nothing,
        };
        match action {
            Action::Accept => self.open_picker(self.form.typed(), desk),
            Action::Close => return Reply::Back,
            Action::Previous => self.form.step_rows(-1),
            Action::Next => self.form.step_rows(1),
            Action::First => self.form.step_rows(isize::MIN + 1),
            Action::Last => self.form.step_rows(isize::MAX),
            Action::Left | Action::SwitchBack => self.form.step(-1),
            Action::Right | Action::Switch => self.form.step(1),
            Action::PageUp => {
                self.drawn.card_top = self.drawn.card_top.saturating_add_signed(-PAGE)
            }
            Action::PageDown => {
                self.drawn.card_top = self.drawn.card_top.saturating_add_signed(PAGE)
            }
            Action::Delete if !self.change(desk, Form::remove) => {
                return Reply::Problem(say!(lang, "form-stays"));
            }
            Action::MoveUp => _ = self.change(desk, |form| form.shift(-1)),
            Action::MoveDown => _ = self.change(desk, |form| form.shift(1)),
            Action::Undo => return self.undo(desk),
            Action::Redo => match self.future.pop() {
                Some(value) => {
                    self.past.push(self.version(desk));
                    self.form.set_value(value);
                    self.save(desk);
                }
                None => return Reply::Problem(say!(lang, "form-nothing-to-redo")),
            },
            Action::Edit => return self.named(desk).map_or(Reply::Nothing, Reply::Open),
            Action::Try => return Reply::Try(self.thing().clone()),
            _ => {}
        }
        Reply::Redraw
    }

    fn press_in_picker(
        &mut self,
        mut picker: Picker<Offer>,
        press: Press,
        desk: &mut Desk,
    ) -> Reply {
        let own =
            if let Press::Free(key) = press { keymap::action(key, KeyContext::Form) } else { None };
        match (own, press) {
            (Some(action @ (Action::Undo | Action::Try)), _) => {
                return self.press_at_rest(Press::Bound(action), desk);
            }
            (_, Press::Bound(Action::Switch)) => self.complete(&mut picker, desk),
            _ => {}
        }
        match picker.press(press, |typed| self.form.offers(typed, &desk.names(self.thing()))) {
            Typed::Accepted if let Some(offer) = picker.chosen().cloned() => {
                return self.take(&offer, desk).unwrap_or_else(|why| {
                    self.picker = Some(picker);
                    Reply::Problem(why)
                });
            }
            Typed::Accepted
                if picker.prompt.is_blank() && self.form.stop().kind != StopKind::Empty =>
            {
                return Reply::Redraw;
            }
            // She has begun with what it does, which can wait a moment.
            Typed::Accepted if self.form.stop().place == KIND && !picker.prompt.is_blank() => {
                let text = picker.query().to_owned();
                self.question = Some(say!(desk.lang, "form-kind-first", text = &text));
                self.leftover = Some(text);
                self.open_picker(String::new(), desk);
            }
            Typed::Accepted => {
                let why = if picker.prompt.is_blank() {
                    say!(desk.lang, "form-type-or-leave")
                } else {
                    self.form.objection(picker.query())
                };
                self.picker = Some(picker);
                return Reply::Problem(why);
            }
            Typed::Cancelled if self.is_untouched => return self.undo(desk),
            Typed::Cancelled
                if self.form.stop().place == NAME && self.form.stop().kind == StopKind::Empty =>
            {
                return Reply::Back;
            }
            Typed::Cancelled => self.form.skip(),
            Typed::Ignored | Typed::Moved | Typed::Edited | Typed::Full => {
                self.picker = Some(picker)
            }
        }
        Reply::Redraw
    }

    /// Writes the chosen name into the line, so that more can follow it.
    fn complete(&self, picker: &mut Picker<Offer>, desk: &Desk) {
        let Some(offer) = picker.chosen() else { return };
        let said = self.form.say(offer);
        let text = said.split('…').next().unwrap_or_default().replace(": ", " ");
        let found = self.form.offers(&text, &desk.names(self.thing()));
        if !found.is_empty() {
            picker.prompt = Prompt::with(format!("{} ", text.trim_end()));
            picker.show(found);
        }
    }

    fn open_picker(&mut self, text: String, desk: &Desk) {
        let mut picker = Picker::new(self.form.offers(&text, &desk.names(self.thing())));
        let here = self.form.value().get(&self.form.stop().place).filter(|_| text.is_empty());
        picker.select(|offer| {
            here.is_some_and(|it| !it.as_str().is_empty() && it.as_str() == offer.value.as_str())
        });
        picker.prompt = Prompt::suggesting(text);
        self.picker = Some(picker);
    }

    fn take(&mut self, offer: &Offer, desk: &mut Desk) -> Result<Reply, String> {
        self.retyped = None;
        let before = self.version(desk);
        let stop = self.form.stop();
        let is_add = stop.kind == StopKind::Add;
        let renamed =
            if stop.place == NAME { self.rename(offer.value.as_str(), desk)? } else { None };
        let thing = self.thing().clone();
        let next = self.form.take(offer, &desk.names(&thing));
        self.leftover = offer.rest.clone().or(self.leftover.take());
        let has_changed = *self.form.value() != before.value;
        self.is_untouched = has_changed && is_add && next == Next::Fill && !offer.has_names();
        let opened = match &offer.topic {
            Topic::New(kind, name) => self.make(*kind, name, offer, desk),
            // Its numbers are unlikely to be the group's, so the GM sees them at once.
            Topic::Library(entry)
                if let Some(kind) = entry.kind
                    && (kind == Kind::Ability || offer.details.is_some()) =>
            {
                Some(desk.files().new_thing_for(kind, entry.value.name(), &thing.file))
            }
            _ => None,
        };
        if has_changed {
            self.past.push(before);
            self.future.clear();
            self.save(desk);
        }
        self.handover = offer.details.clone().or(self.handover.take());
        let unused = self.handover.take_if(|_| opened.is_none() && next == Next::Rest);
        let unused = unused.map(|text| say!(desk.lang, "form-unused", text = text));
        self.unread = offer.unread.clone().or(unused);
        self.go_on(next, desk);
        if let Topic::Counted(name) = &offer.topic {
            self.retype(name.clone(), desk);
        }
        self.question = match (&offer.topic, &offer.details) {
            (Topic::Counted(_), _) => Some(say!(desk.lang, "form-ask-singular")),
            (Topic::Message(_), Some(text)) => Some(say!(desk.lang, "form-ask-name", text = text)),
            _ => None,
        };
        Ok(opened.map(Reply::Open).or(renamed.map(Reply::Renamed)).unwrap_or(Reply::Redraw))
    }

    /// Begins what an offer names, and gives it if it needs a form. Mana and gold are only counted.
    fn make(&self, kind: Kind, name: &str, offer: &Offer, desk: &mut Desk) -> Option<Thing> {
        let is_in =
            |word| offer.value.field(word).is_some() || offer.place().contains(&Step::Field(word));
        let is_counted = kind == Kind::Item && (is_in("costs") || is_in("loot"));
        let thing = desk.files().new_thing_for(kind, name, &self.thing().file);
        let mut value =
            desk.value(&thing).cloned().unwrap_or_else(|| new_value(kind, name, desk.lang));
        // A rope needs nothing but its name, and must not leave its owner a draft.
        let is_carried = kind == Kind::Item && is_in("items");
        let names = desk.names(self.thing());
        let is_plain = is_counted || (is_carried && names.usual_thing(name).is_some());
        if is_counted {
            value.set("kind", Value::word("Resource"));
        } else if is_carried {
            value.set("kind", names.item_kind(name));
        }
        desk.save(&thing, value);
        (!is_plain).then_some(thing)
    }

    /// A thing's own name is changed wherever it is used.
    fn rename(&mut self, new: &str, desk: &mut Desk) -> Result<Option<Renamed>, String> {
        desk.settle();
        let old = self.thing().clone();
        if old.name == new {
            return Ok(None);
        }
        rename_problem(&old, new, desk).map_or(Ok(()), Err)?;
        let is_written = desk.files().get(&old).is_some();
        let renamed = old.kind.category().map(|category| Renamed {
            category,
            old: old.name.clone(),
            new: new.to_owned(),
        });
        if let Some(renamed) = renamed.clone().filter(|_| is_written) {
            desk.rename(renamed)?;
        }
        desk.drop_draft(&old);
        self.form.thing = match old.kind {
            Kind::Fight if !is_written => desk.files().new_thing(Kind::Fight, new),
            _ => Thing { name: new.to_owned(), ..old },
        };
        Ok(renamed)
    }

    /// Goes on with a line that was begun in another form.
    pub fn take_over(&mut self, line: String, desk: &Desk) {
        if self.form.opening_for_the_hole(&line, &desk.names(self.thing())).is_some() {
            self.retype(line, desk);
        } else {
            self.leftover = Some(line);
            self.go_on(Next::Rest, desk);
        }
    }

    fn go_on(&mut self, next: Next, desk: &Desk) {
        if let Some(rest) = self.leftover.take_if(|_| self.form.stop().kind == StopKind::Add) {
            if !self.form.says_already(&rest, &desk.names(self.thing())) {
                self.retype(rest, desk);
            }
        } else if next == Next::Fill {
            self.open_picker(self.form.typed(), desk);
        }
        // A target that could not be guessed is asked for once the line is over.
        if self.picker.is_none() && self.form.value().field("target") == Some(&Value::Hole) {
            self.form.begin();
            self.open_picker(String::new(), desk);
        }
    }

    /// Opens the line with a text that can be taken as it is, or mended.
    fn retype(&mut self, text: String, desk: &Desk) {
        self.open_picker(text.clone(), desk);
        self.picker.iter_mut().for_each(|picker| picker.prompt = Prompt::with(text.clone()));
        self.retyped = Some(text);
    }

    fn version(&self, desk: &Desk) -> Version {
        let (thing, value) = (self.thing().clone(), self.form.value().clone());
        Version { thing, value, cursor: self.form.stop().clone(), moment: desk.moment() }
    }

    /// Tells whether `change` says that it has changed anything.
    pub fn change(&mut self, desk: &mut Desk, change: impl FnOnce(&mut Form) -> bool) -> bool {
        let before = self.version(desk);
        let has_changed = change(&mut self.form);
        if has_changed {
            self.is_untouched = false;
            self.past.push(before);
            self.future.clear();
            self.save(desk);
        }
        has_changed
    }

    pub fn save(&mut self, desk: &mut Desk) {
        self.reviewed = self.form.value().clone();
        self.danger.iter_mut().for_each(Forecast::outdate);
        desk.save(&self.form.thing, self.reviewed.clone());
    }

    fn undo(&mut self, desk: &mut Desk) -> Reply {
        self.is_untouched = false;
        let Some(version) = self.past.pop() else {
            return Reply::Problem(say!(desk.lang, "form-nothing-to-undo"));
        };
        if let Err(why) = desk.rewind(version.moment) {
            return Reply::Problem(why);
        }
        desk.drop_draft(self.thing());
        self.future.push(self.form.value().clone());
        self.future.retain(|_| version.thing == self.form.thing);
        let undone = std::mem::replace(&mut self.form.thing, version.thing);
        self.form.set_value(version.value);
        self.form.go_to(&version.cursor.place, version.cursor.kind == StopKind::Add);
        self.save(desk);
        let new = self.thing().name.clone();
        match undone.kind.category().filter(|_| undone.name != new && !new.is_empty()) {
            Some(category) => Reply::Renamed(Renamed { category, old: undone.name, new }),
            None => Reply::Redraw,
        }
    }

    /// Back from the form of something that this one names.
    pub fn resume(&mut self, desk: &mut Desk) {
        desk.settle();
        let thing = self.thing().clone();
        if self.saved == Saved::AsDraft || desk.papers.drafts.get(&thing).is_some() {
            self.form.reconsider(&desk.names(&thing));
            self.save(desk);
        }
        self.reviewed = Value::Hole;
        // What is on offer has changed meanwhile.
        if let Some(picker) = &mut self.picker {
            picker.show(self.form.offers(picker.query(), &desk.names(&thing)));
        } else {
            self.go_on(Next::Rest, desk);
        }
        self.review(desk);
    }

    /// The definition whose name is at the cursor, or elsewhere in its row.
    pub fn named(&self, desk: &Desk) -> Option<Thing> {
        let row = self.form.rows()[self.form.cursor_row()].stops();
        let beside = row.rev().skip_while(|stop| {
            *stop != self.form.stop() && self.form.stop().kind != StopKind::Verb
        });
        beside.filter(|stop| stop.kind == StopKind::Filled).find_map(|stop| {
            let value = self.form.value().get(&stop.place)?;
            let Type::Reference(category) = value.choice(stop.ty) else { return None };
            let files = desk.files();
            let known = files.find(category, value.as_str(), &self.thing().file);
            let unmade = || {
                Some(files.new_thing_for(Kind::of(category)?, value.as_str(), &self.thing().file))
            };
            known.or_else(unmade)
        })
    }

    /// Has the card follow the offer that Enter would take.
    fn review(&mut self, desk: &mut Desk) {
        let chosen = self
            .picker
            .as_ref()
            .filter(|it| !it.prompt.is_blank() || it.cursor.place > 0)
            .and_then(Picker::chosen);
        let is_telling = |it: &&Offer| {
            !matches!(it.topic, Topic::New(..) | Topic::Counted(_))
                && !it.value.has_holes()
                && self.form.stop().place != NAME
        };
        let value = match chosen.filter(is_telling) {
            Some(offer) => self.form.with(offer, &desk.names(self.thing())).0,
            None => self.form.value().clone(),
        };
        if value != self.reviewed {
            self.reviewed = value.clone();
            desk.review(&self.form.thing, value);
        }
    }

    /// Takes in a finished job. The result is whatever the GM should be told.
    pub fn learn(&mut self, news: News, desk: &mut Desk) -> Option<String> {
        match news {
            News::Reviewed(thing, review) if thing == *self.thing() => {
                // While a line is being typed the estimate would only be thrown away.
                let is_typing = self.picker.as_ref().is_some_and(|it| !it.prompt.is_blank());
                self.show(review, !is_typing, desk);
            }
            News::Saved(thing, review, saved) if thing == *self.thing() => {
                self.show(review, true, desk);
                self.saved = saved;
            }
            News::Refreshed => {
                self.reviewed = Value::Hole;
                self.follow_file(desk);
                self.review(desk);
            }
            News::Reviewed(..) | News::Saved(..) => {}
        }
        if let Saved::Whole(remark) = &mut self.saved { remark.take() } else { None }
    }

    /// Shows what the file says now, unless that would lose something typed here.
    pub fn follow_file(&mut self, desk: &Desk) {
        let is_saved = matches!(self.saved, Saved::Whole(_))
            && !desk.is_saving()
            && desk.papers.drafts.get(self.thing()).is_none();
        if let Some(value) = desk
            .files()
            .get(self.thing())
            .filter(|it| is_saved && it.to_line() != self.form.value().to_line())
        {
            self.form.set_value(value.clone());
            self.picker = None;
        }
    }

    fn show(&mut self, review: Review, estimates: bool, desk: &Desk) {
        let Review { card, remarks, files, .. } = review;
        // The last card stays while a hole is filled, but beside an error it would be untrue.
        if card.is_some() || remarks.iter().any(|it| !it.is_warning) {
            self.card = card.unwrap_or_default();
        }
        self.remarks = remarks;
        let (thing, lang) = (self.thing().clone(), desk.lang);
        let has_danger = thing.kind == Kind::Fight
            || (thing.kind == Kind::Creature && !desk.files().heroes().is_empty());
        if has_danger && estimates {
            let earlier = self.danger.take();
            self.danger = files.map(|files| {
                let line_up = move || {
                    files
                        .trial(&thing, lang)
                        .map(|it| Fight::new(it.encounter))
                        .map_err(|why| why.say(lang))
                };
                earlier.iter().fold(Forecast::of(line_up, lang, &desk.waker), Forecast::following)
            });
        }
    }

    pub fn point(&mut self, mouse: Mouse, desk: &mut Desk) -> Reply {
        let is_on_card = self.drawn.card.contains(mouse.position);
        let action = match mouse.gesture {
            Gesture::WheelUp if is_on_card => Action::PageUp,
            Gesture::WheelDown if is_on_card => Action::PageDown,
            Gesture::WheelUp => Action::Previous,
            Gesture::WheelDown => Action::Next,
            Gesture::Click => {
                let is_hit = |area: &Rect| area.contains(mouse.position);
                if let Some((_, place)) = self.drawn.offers.iter().find(|(area, _)| is_hit(area)) {
                    self.press(Press::Row(*place), desk);
                } else if let Some((_, stop)) =
                    self.drawn.stops.iter().find(|(area, _)| is_hit(area))
                {
                    self.picker = None;
                    self.is_untouched = false;
                    self.form.go_to(&stop.place, stop.kind == StopKind::Add);
                    self.abandon_line(desk);
                } else {
                    return Reply::Nothing;
                }
                Action::Accept
            }
        };
        self.press(Press::Bound(action), desk)
    }
}
