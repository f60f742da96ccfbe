//! What can be done to a whole thing: open, copy, rename, delete, try out.

use super::desk::Renamed;
use super::dialog::Dialog;
use super::editor::Editor;
use super::shelf::title;
use super::{Reply, Workshop, rename_problem};
use crate::command::DefenceMode;
use crate::engine::Fight;
use crate::language::Type;
use crate::names::{plain_file_name, plain_line};
use crate::save::Rehearsal;
use crate::text::say;
use crate::tui::dashboard::Dashboard;
use crate::tui::keymap::{self, Action};
use crate::workshop::{Kind, Library, Place, Step, Thing, Value, new_value, rename_in};

/// A question names so many of those who use a thing, and counts the rest.
const MOST_USERS_NAMED: usize = 6;

/// What the answer to a question leads to.
#[derive(Clone)]
pub enum Chore {
    Nothing,
    Edit(Thing),
    /// Gives this creature an ability of its own in place of the shared one.
    OwnCopy {
        ability: Thing,
        creature: Thing,
    },
    Rename(Thing),
    Copy(Thing),
    Delete(Thing),
    DropDraft(Thing),
    KeepMine,
    TakeTheirs,
}

impl Workshop {
    /// An action on a thing of a list.
    pub(super) fn act(&mut self, action: Action, thing: Thing) -> Reply {
        let lang = self.desk.lang;
        let name = title(&thing, lang);
        let is_named = thing.kind != Kind::Rules;
        self.desk.settle();
        self.dialog = Some(match action {
            Action::Accept | Action::Edit => return self.open(thing, None),
            Action::Try => return self.try_out(&thing),
            Action::Rename if is_named => {
                Dialog::name(say!(lang, "shelf-ask-name", name = &name), name, Chore::Rename(thing))
            }
            Action::Copy if is_named => Dialog::name(
                say!(lang, "shelf-ask-copy", name = &name),
                format!("{name} 2"),
                Chore::Copy(thing),
            ),
            Action::Delete => self.deletion(thing),
            _ => return Reply::Nothing,
        });
        Reply::Redraw
    }

    fn deletion(&self, thing: Thing) -> Dialog<Chore> {
        let lang = self.desk.lang;
        let name = title(&thing, lang);
        let question = match &self.desk.files().users(&thing)[..] {
            [] => say!(lang, "shelf-ask-delete", name = name),
            users => say!(lang, "shelf-ask-delete-used", name = name, users = self.listed(users)),
        };
        let has_draft = self.desk.papers.drafts.get(&thing).is_some();
        let is_written = self.desk.files().get(&thing).is_some();
        let options = [
            has_draft.then(|| (say!(lang, "shelf-drop-draft"), Chore::DropDraft(thing.clone()))),
            is_written.then(|| (say!(lang, "shelf-delete"), Chore::Delete(thing))),
            Some((say!(lang, "shelf-keep"), Chore::Nothing)),
        ];
        Dialog::choice(question, options.into_iter().flatten().collect())
    }

    fn listed(&self, things: &[Thing]) -> String {
        let lang = self.desk.lang;
        let names = things.iter().take(MOST_USERS_NAMED).map(|it| title(it, lang));
        let rest = things
            .len()
            .checked_sub(MOST_USERS_NAMED + 1)
            .map(|more| say!(lang, "form-more-offers", count = more + 1));
        names.chain(rest).collect::<Vec<_>>().join(", ")
    }

    /// An ability that several have is changed for them all only if the GM says so.
    pub(super) fn open(&mut self, thing: Thing, from: Option<&Thing>) -> Reply {
        let lang = self.desk.lang;
        self.desk.settle();
        let users =
            if thing.kind == Kind::Ability { self.desk.files().users(&thing) } else { Vec::new() };
        let ready = thing.kind.category().and_then(|it| Library::of(lang).find(it, &thing.name));
        if let Some(entry) = ready.filter(|_| self.desk.value(&thing).is_none()) {
            return self.take(thing, entry.value.clone());
        } else if users.len() < 2 {
            return self.edit(thing);
        }
        let is_asker = |user: &&Thing| {
            user.kind == Kind::Creature && from.is_none_or(|it| it.name == user.name)
        };
        let copies = users.iter().filter(is_asker).map(|user| {
            let creature = from.unwrap_or(user).clone();
            (
                say!(lang, "shelf-own-copy", name = &user.name),
                Chore::OwnCopy { ability: thing.clone(), creature },
            )
        });
        let options = [(say!(lang, "shelf-for-everyone"), Chore::Edit(thing.clone()))]
            .into_iter()
            .chain(copies);
        let question =
            say!(lang, "shelf-ask-shared", name = title(&thing, lang), users = self.listed(&users));
        self.dialog = Some(Dialog::choice(question, options.collect()));
        Reply::Redraw
    }

    pub(super) fn edit(&mut self, thing: Thing) -> Reply {
        let lang = self.desk.lang;
        let files = self.desk.files();
        if thing.file.exists() && files.value_of(&thing.file).is_none() {
            return Reply::Problem(say!(lang, "edit-faulty", file = plain_file_name(&thing.file)));
        } else if !files.main().exists() && self.desk.value(&thing).is_none() {
            return Reply::NeedsCampaign;
        } else if let Some(open) = self.editors.iter().position(|it| {
            (it.thing().kind.record(), &it.thing().name) == (thing.kind.record(), &thing.name)
        }) {
            self.editors.truncate(open + 1);
            return Reply::Redraw;
        }
        let value = self
            .desk
            .value(&thing)
            .cloned()
            .unwrap_or_else(|| new_value(thing.kind, &thing.name, lang));
        self.editors.push(Editor::new(thing, value, &mut self.desk));
        Reply::Redraw
    }

    /// Copies a thing of the library into the campaign, and opens it.
    pub(super) fn take(&mut self, thing: Thing, value: Value) -> Reply {
        if !self.desk.files().main().exists() {
            return Reply::NeedsCampaign;
        }
        self.editors.push(Editor::new(thing, value, &mut self.desk));
        Reply::Redraw
    }

    pub(super) fn answer(&mut self, chore: Chore, typed: &str) -> Result<Reply, String> {
        let lang = self.desk.lang;
        let name = plain_line(typed);
        match chore {
            Chore::Nothing => {}
            Chore::Edit(thing) => return Ok(self.edit(thing)),
            Chore::OwnCopy { ability, creature } => return Ok(self.own_copy(&ability, creature)),
            Chore::Rename(thing) => {
                rename_problem(&thing, &name, &self.desk).map_or(Ok(()), Err)?;
                let remark = self.rename(&thing, &name)?;
                self.select(Some(&Thing { name, ..thing }));
                return Ok(Reply::of(Ok(remark)));
            }
            Chore::Copy(thing) => {
                let copy = match thing.kind {
                    Kind::Fight => self.desk.files().fight_beside(&thing.file, &name),
                    _ => Thing { name: String::new(), ..thing.clone() },
                };
                rename_problem(&copy, &name, &self.desk).map_or(Ok(()), Err)?;
                let mut value = self.desk.value(&thing).cloned().unwrap_or_default();
                value.set("name", Value::text(&name));
                return Ok(self.take(Thing { name, ..copy }, value));
            }
            Chore::Delete(thing) => {
                self.desk.commit(|edit| edit.delete(&thing))?;
                self.desk.drop_draft(&thing);
                let undo = keymap::key_name_in(Action::Undo, keymap::KeyContext::Shelf);
                return Ok(Reply::Done(say!(
                    lang,
                    "shelf-deleted",
                    name = title(&thing, lang),
                    key = undo
                )));
            }
            Chore::DropDraft(thing) => {
                self.desk.drop_draft(&thing);
                self.desk.refresh();
            }
            Chore::KeepMine => {
                self.editors.last_mut().into_iter().for_each(|it| it.save(&mut self.desk))
            }
            Chore::TakeTheirs => {
                if let Some(thing) = self.editors.pop().map(|editor| editor.thing().clone()) {
                    self.desk.drop_draft(&thing);
                    let is_there = self.desk.files().get(&thing).is_some();
                    return Ok(if is_there { self.edit(thing) } else { self.after_form(&thing) });
                }
            }
        }
        Ok(Reply::Redraw)
    }

    fn rename(&mut self, thing: &Thing, name: &str) -> Result<Option<String>, String> {
        let draft = self.desk.papers.drafts.get(thing).cloned();
        let remark = match thing.kind.category() {
            _ if self.desk.files().get(thing).is_none() => None,
            Some(category) => self.desk.rename(Renamed {
                category,
                old: thing.name.clone(),
                new: name.to_owned(),
            })?,
            None => self.desk.commit(|edit| edit.record(thing).set("name", Value::text(name)))?,
        };
        if let Some(mut draft) = draft {
            self.desk.drop_draft(thing);
            draft.set("name", Value::text(name));
            self.desk.save(&Thing { name: name.to_owned(), ..thing.clone() }, draft);
            self.desk.settle();
        }
        Ok(remark)
    }

    /// The forms that are open go on meaning the same thing.
    pub(super) fn follow_renaming(&mut self, renamed: &Renamed) {
        for editor in &mut self.editors {
            let mut value = editor.form.value().clone();
            rename_in(
                &mut value,
                Type::Record(editor.thing().kind.record()),
                renamed.category,
                &renamed.old,
                &renamed.new,
            );
            editor.form.set_value(value);
        }
        self.editors.last_mut().into_iter().for_each(|editor| editor.save(&mut self.desk));
    }

    fn own_copy(&mut self, ability: &Thing, creature: Thing) -> Reply {
        let Some(record) = self.desk.files().get(ability).cloned() else { return Reply::Redraw };
        let reply = self.edit(creature.clone());
        let Some(editor) = self.editors.last_mut().filter(|it| it.thing().name == creature.name)
        else {
            return reply;
        };
        let mut value = editor.form.value().clone();
        let Some(at) = value.list("abilities").iter().position(|it| it.is_name(&ability.name))
        else {
            return reply;
        };
        let place: Place = vec![Step::Field("abilities"), Step::Index(at)];
        *value.entry(&place) = record;
        editor.change(&mut self.desk, |form| {
            form.set_value(value);
            form.go_to(&place, false);
            true
        });
        reply
    }

    /// A rehearsal that comes back here.
    pub(super) fn try_out(&mut self, thing: &Thing) -> Reply {
        let lang = self.desk.lang;
        self.desk.settle();
        if self.desk.papers.drafts.get(thing).is_some() {
            return Reply::Problem(say!(lang, "trial-finish-first"));
        }
        let mut files = self.desk.files().clone();
        if let Some((own, value)) = self
            .shelf
            .as_ref()
            .and_then(|it| it.subject(&self.desk))
            .filter(|_| files.get(thing).is_none())
        {
            let mut edit = files.edit();
            Library::of(lang).supply(
                &mut edit,
                &value,
                Type::Record(own.kind.record()),
                &own.file,
                &self.desk.papers.drafts,
            );
            edit.put(&own, value);
            files = edit.outcome().unwrap_or(files);
        }
        let started = files
            .trial(thing, lang)
            .map_err(|why| why.say(lang))
            .and_then(|loaded| self.start(Fight::new(loaded.encounter)));
        started.map_or_else(Reply::Problem, |dashboard| {
            self.trial = Some(Box::new(dashboard));
            Reply::Redraw
        })
    }

    fn start(&self, fight: Fight) -> Result<Dashboard, String> {
        let lang = self.desk.lang;
        let mut session = self
            .launch
            .start(fight.into(), &Default::default(), DefenceMode::Auto)
            .map_err(|why| why.say(lang, false))?;
        session.rehearse(Rehearsal::default(), &self.saves);
        let mut dashboard = Dashboard::new(session, lang, true, self.desk.waker.clone());
        dashboard.remind(say!(lang, "trial-reminder", key = keymap::key_name(Action::Try)));
        Ok(dashboard)
    }
}
