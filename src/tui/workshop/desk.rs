//! The files and the drafts, and the work on them, which is done in order on another thread so
//! that no key waits for a load or a disk.

use std::collections::VecDeque;
use std::path::PathBuf;

use crate::campaign;
use crate::language::Category;
use crate::party::{self, Renaming};
use crate::text::{Lang, diagnostics, say};
use crate::tui::event::{Task, Waker};
use crate::workshop::{Drafts, Edit, EditError, Files, Names, Review, Thing, Value};

pub struct Desk {
    pub lang: Lang,
    pub waker: Waker,
    /// As the last finished job left it.
    pub papers: Papers,
    queue: VecDeque<Job>,
    running: Option<Task<(Papers, News)>>,
    news: Vec<News>,
    /// For each save that has finished, how many changes there were to undo before it.
    marks: Vec<usize>,
    posted_saves: usize,
    /// Each renaming with the number of the change that made it, for the party's record to follow.
    renamings: Vec<(usize, Renamed)>,
    pub unreported: Vec<Renamed>,
}

#[derive(Clone)]
pub struct Papers {
    pub files: Files,
    pub drafts: Drafts,
    /// The errors of the main file and its includes.
    pub fault: Option<String>,
}

#[derive(Clone)]
pub struct Renamed {
    pub category: Category,
    pub old: String,
    pub new: String,
}

impl From<Renamed> for Renaming {
    fn from(Renamed { category, old, new }: Renamed) -> Self {
        let what = match category {
            Category::Ability => party::Renamed::Ability,
            Category::Item => party::Renamed::Item,
            Category::Effect => party::Renamed::Effect,
            Category::Creature | Category::Side => party::Renamed::Creature,
        };
        Self { what, old, new }
    }
}

enum Job {
    Review(Thing, Value),
    Save(Thing, Value),
    Refresh,
}

pub enum News {
    Reviewed(Thing, Review),
    Saved(Thing, Review, Saved),
    Refreshed,
}

#[derive(Clone, PartialEq)]
pub enum Saved {
    /// With whatever the GM should be told of it.
    Whole(Option<String>),
    AsDraft,
    /// The file has changed on the disk, so it is a draft until the GM has said which is to stay.
    Conflict,
}

impl Desk {
    pub fn new(files: Files, drafts: Drafts, lang: Lang, waker: &Waker) -> Self {
        let mut desk = Self {
            lang,
            waker: waker.clone(),
            papers: Papers { files, drafts, fault: None },
            queue: VecDeque::new(),
            running: None,
            news: Vec::new(),
            marks: Vec::new(),
            posted_saves: 0,
            renamings: Vec::new(),
            unreported: Vec::new(),
        };
        desk.refresh();
        desk
    }

    pub fn files(&self) -> &Files {
        &self.papers.files
    }

    pub fn names<'a>(&'a self, thing: &'a Thing) -> Names<'a> {
        Names { files: self.files(), file: &thing.file, lang: self.lang }
    }

    /// Its draft, or else what its file says.
    pub fn value(&self, thing: &Thing) -> Option<&Value> {
        self.papers.drafts.get(thing).or_else(|| self.files().get(thing))
    }

    pub fn review(&mut self, thing: &Thing, value: Value) {
        self.post(Job::Review(thing.clone(), value));
    }

    /// To its file if it is valid, and otherwise as a draft.
    pub fn save(&mut self, thing: &Thing, value: Value) {
        self.posted_saves += 1;
        self.post(Job::Save(thing.clone(), value));
    }

    pub fn refresh(&mut self) {
        if !self.queue.iter().any(|job| matches!(job, Job::Refresh)) {
            self.queue.push_back(Job::Refresh);
        }
    }

    /// A review that has not begun is of no use once there is a later value.
    fn post(&mut self, job: Job) {
        self.queue.retain(|job| !matches!(job, Job::Review(..)));
        self.queue.push_back(job);
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_none() && self.queue.is_empty()
    }

    pub fn is_saving(&self) -> bool {
        self.marks.len() < self.posted_saves
    }

    /// Starts the next job, if none is running.
    pub fn go_on(&mut self) {
        if self.running.is_none()
            && let Some(job) = self.queue.pop_front()
        {
            let (mut papers, lang) = (self.papers.clone(), self.lang);
            self.running = Some(self.waker.spawn(move || {
                let news = papers.work(job, lang);
                (papers, news)
            }));
        }
    }

    /// What has been finished since the last call.
    pub fn poll(&mut self) -> Vec<News> {
        if let Some(finished) = self.running.as_ref().and_then(Task::take) {
            self.running = None;
            self.take_in(finished);
        }
        self.go_on();
        std::mem::take(&mut self.news)
    }

    fn take_in(&mut self, (papers, news): (Papers, News)) {
        if let News::Saved(_, _, saved) = &news {
            self.marks.push(self.files().change_count());
            // Later values must not be written over the other editor's work either.
            if *saved == Saved::Conflict {
                self.queue.retain(|job| !matches!(job, Job::Save(..)));
                self.marks.resize(self.posted_saves, papers.files.change_count());
            }
        }
        self.papers = papers;
        self.news.push(news);
    }

    /// Waits until all that is to be saved has been.
    pub fn settle(&mut self) {
        self.queue.retain(|job| !matches!(job, Job::Review(..)));
        while !self.is_idle() {
            self.go_on();
            if let Some(finished) = self.running.take().and_then(Task::wait) {
                self.take_in(finished);
            }
        }
    }

    /// Makes a change at once. The result is what the GM should be told of it, if anything.
    pub fn commit(&mut self, change: impl FnOnce(&mut Edit)) -> Result<Option<String>, String> {
        self.settle();
        let mut edit = self.files().edit();
        change(&mut edit);
        self.posted_saves += 1;
        self.marks.push(self.files().change_count());
        let written = self.papers.files.commit(&edit);
        self.refresh();
        written.map(|it| it.remark(self.lang)).map_err(|error| error.say(self.lang))
    }

    pub fn rename(&mut self, renamed: Renamed) -> Result<Option<String>, String> {
        let remark =
            self.commit(|edit| edit.rename(renamed.category, &renamed.old, &renamed.new))?;
        let count = self.files().change_count();
        self.renamings.retain(|(change, _)| *change < count);
        self.renamings.push((count, renamed.clone()));
        self.unreported.push(renamed);
        Ok(remark)
    }

    pub fn drop_draft(&mut self, thing: &Thing) {
        self.settle();
        // At worst it is offered once more.
        let _ = self.papers.drafts.set(thing, None);
    }

    /// Stands for the files as they will be once all that has been asked for so far is done.
    pub fn moment(&self) -> usize {
        self.posted_saves
    }

    /// Takes back all that was written after a [`moment`](Self::moment).
    pub fn rewind(&mut self, moment: usize) -> Result<(), String> {
        self.settle();
        while self.marks.get(moment).is_some_and(|count| *count < self.files().change_count()) {
            self.undo(false)?;
        }
        Ok(())
    }

    /// Tells whether there was a change to take back, or with `again` to make again.
    pub fn undo(&mut self, again: bool) -> Result<bool, String> {
        self.settle();
        let files = &mut self.papers.files;
        let change = files.change_count() + usize::from(again);
        let was_done = if again { files.redo() } else { files.undo() };
        self.refresh();
        let was_done = was_done.map_err(|error| error.say(self.lang))?;
        let renamed = self.renamings.iter().filter(|(own, _)| was_done && *own == change);
        self.unreported.extend(renamed.cloned().map(|(_, it)| match again {
            true => it,
            false => Renamed { old: it.new, new: it.old, ..it },
        }));
        Ok(was_done)
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        self.queue.retain(|job| matches!(job, Job::Save(..)));
        self.settle();
    }
}

impl Papers {
    fn work(&mut self, job: Job, lang: Lang) -> News {
        match job {
            Job::Review(thing, value) => {
                let review = Review::of(&self.files, &self.drafts, &thing, &value, lang);
                News::Reviewed(thing, review)
            }
            Job::Save(thing, value) => {
                // An ability may have waited for its owner to get the stat that it reads.
                let mut waiting = self.drafts.named_in(&thing, &value);
                waiting.retain(|(own, value)| {
                    Review::of(&self.files, &self.drafts, own, value, lang).card.is_none()
                });
                let (mut review, saved) = self.save(&thing, value.clone(), lang);
                if matches!(saved, Saved::Whole(_)) {
                    waiting.extend(self.drafts.waiting_for(&thing));
                    for (own, value) in &waiting {
                        self.save(own, value.clone(), lang);
                    }
                    if !waiting.is_empty() {
                        review = Review::of(&self.files, &self.drafts, &thing, &value, lang);
                    }
                }
                News::Saved(thing, review, saved)
            }
            Job::Refresh => {
                let others = other_files(&self.files);
                self.files.refresh(&others);
                let main = self.files.main();
                let fault = self.files.load(main).err().filter(|_| main.exists());
                self.fault = fault.map(|report| diagnostics(lang, &report, false));
                News::Refreshed
            }
        }
    }

    fn save(&mut self, thing: &Thing, value: Value, lang: Lang) -> (Review, Saved) {
        let mut review = Review::of(&self.files, &self.drafts, thing, &value, lang);
        let written = if value.has_holes() { None } else { review.write(&mut self.files, thing) };
        let saved = match written {
            Some(Ok(written)) => Saved::Whole(written.remark(lang)),
            Some(Err(EditError::ChangedOnDisk(_))) => Saved::Conflict,
            Some(Err(error)) => {
                review = review.refused(&error, lang);
                Saved::AsDraft
            }
            None => Saved::AsDraft,
        };
        let is_whole = matches!(saved, Saved::Whole(_));
        for other in review.things.iter().skip(1).filter(|_| is_whole) {
            // At worst it is offered once more.
            let _ = self.drafts.set(other, None);
        }
        let is_nameless = value.field("name") == Some(&Value::Hole);
        if let Err(error) = self.drafts.set(thing, (!is_whole && !is_nameless).then_some(value)) {
            let name = say!(lang, "form-draft");
            review = review.refused(&EditError::Unwritable(name.into(), error), lang);
        }
        self.fault = self.fault.take().filter(|_| !is_whole);
        (review, saved)
    }
}

/// A campaign's fights; or, in a folder that is no campaign yet, every file.
fn other_files(files: &Files) -> Vec<PathBuf> {
    let folder = files.folder();
    let near = match files.main().exists() {
        true if files.is_campaign() => campaign::encounters(folder),
        true => Vec::new(),
        false => campaign::ron_files(folder),
    };
    near.into_iter().map(|path| folder.join(path)).collect()
}
