//! The list of one kind of thing: the campaign's own, and beneath them the library's.

use ratatui::Frame;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Row;

use super::card::{CardBox, beside};
use super::desk::Desk;
use super::wording;
use crate::names::{key, plain_file_name, plain_line};
use crate::text::{Lang, capitalized, say};
use crate::tui::component::Press;
use crate::tui::home::chrome;
use crate::tui::keymap::Action;
use crate::tui::picker::Picker;
use crate::tui::prompt::Typed;
use crate::tui::search::Choices;
use crate::tui::theme;
use crate::tui::widgets::{Hints, text};
use crate::workshop::{Entry, Kind, Library, Review, Thing, Value, name_and_description, summary};

pub struct Shelf {
    pub kind: Kind,
    /// It lists what is in the fight on the screen, of whatever kind, and nothing new but a hero at camp.
    pub is_of_fight: bool,
    own: Choices<Thing>,
    ready: Choices<&'static Entry>,
    pub picker: Picker<ShelfRow>,
    card: Vec<String>,
    pub card_top: usize,
    pub card_area: Rect,
}

#[derive(Clone)]
pub enum ShelfRow {
    Own(Thing),
    /// With what has been typed, if anything: a name, and perhaps its description.
    New(String),
    Import,
    Library(&'static Entry),
}

impl Shelf {
    pub fn new(kind: Kind, desk: &mut Desk) -> Self {
        let mut shelf = Self::empty(kind);
        shelf.restock(desk);
        shelf
    }

    pub fn of_things(things: Vec<Thing>, takes_heroes: bool, desk: &mut Desk) -> Self {
        let own = things.into_iter().map(|thing| (title(&thing, desk.lang), thing)).collect();
        let kind = if takes_heroes { Kind::Hero } else { Kind::Creature };
        let mut shelf = Self { is_of_fight: true, own, ..Self::empty(kind) };
        shelf.restock(desk);
        shelf
    }

    fn empty(kind: Kind) -> Self {
        Self {
            kind,
            is_of_fight: false,
            own: Choices::default(),
            ready: Choices::default(),
            picker: Picker::default(),
            card: Vec::new(),
            card_top: 0,
            card_area: Rect::default(),
        }
    }

    fn take_stock(&mut self, desk: &Desk) {
        let files = desk.files();
        let mut own = files.things(self.kind);
        own.extend(
            desk.papers.drafts.things(self.kind).filter(|it| files.get(it).is_none()).cloned(),
        );
        if self.kind == Kind::Rules && own.is_empty() {
            own.push(files.new_thing(Kind::Rules, ""));
        }
        let is_taken = |entry: &&Entry| {
            self.kind.category().is_some_and(|it| files.defines(it, entry.value.name()))
        };
        let ready =
            Library::of(desk.lang).entries(Some(self.kind)).filter(|entry| !is_taken(entry));
        self.ready = ready.map(|entry| (entry.search_text(), entry)).collect();
        self.own = own.into_iter().map(|thing| (title(&thing, desk.lang), thing)).collect();
    }

    /// Lists what the files have now. The cursor stays on its thing.
    pub fn restock(&mut self, desk: &mut Desk) {
        if !self.is_of_fight {
            self.take_stock(desk);
        }
        let (place, chosen) = (self.picker.cursor.place, self.thing().cloned());
        self.picker.show(find(self.new_kind(), &self.own, &self.ready, self.picker.query()));
        self.picker.cursor.place = place.min(self.picker.found().len().saturating_sub(1));
        self.picker.select(|row| matches!(row, ShelfRow::Own(own) if Some(own) == chosen.as_ref()));
        self.look(desk);
    }

    /// Clears the search, and puts the cursor on this thing.
    pub fn show(&mut self, thing: Option<&Thing>, desk: &mut Desk) {
        self.picker = Picker::default();
        self.restock(desk);
        self.picker.select(|row| matches!(row, ShelfRow::Own(own) if thing.is_some_and(|it| (&it.name, &it.file) == (&own.name, &own.file))));
        self.look(desk);
    }

    fn new_kind(&self) -> Option<Kind> {
        (self.kind != Kind::Rules && (!self.is_of_fight || self.kind == Kind::Hero))
            .then_some(self.kind)
    }

    pub fn takes_tables(&self) -> bool {
        self.new_kind().is_some_and(takes_tables)
    }

    pub fn thing(&self) -> Option<&Thing> {
        if let Some(ShelfRow::Own(thing)) = self.picker.chosen() { Some(thing) } else { None }
    }

    pub fn press(&mut self, press: Press, desk: &mut Desk) -> Typed {
        let new_kind = self.new_kind();
        let typed = self.picker.press(press, |query| find(new_kind, &self.own, &self.ready, query));
        if matches!(typed, Typed::Moved | Typed::Edited) {
            self.look(desk);
        }
        typed
    }

    /// What the cursor is on, as it would stand in the files.
    pub fn subject(&self, desk: &Desk) -> Option<(Thing, Value)> {
        match self.picker.chosen()? {
            ShelfRow::Own(thing) => Some((thing.clone(), desk.value(thing)?.clone())),
            ShelfRow::Library(entry) => {
                Some((desk.files().new_thing(self.kind, entry.value.name()), entry.value.clone()))
            }
            ShelfRow::New(_) | ShelfRow::Import => None,
        }
    }

    /// Asks for the card of what the cursor is on.
    pub fn look(&mut self, desk: &mut Desk) {
        self.card_top = 0;
        match self.subject(desk) {
            Some((thing, value)) if self.kind.category().is_some() => desk.review(&thing, value),
            Some((thing, value)) => self.card = summary(&value, thing.kind, desk.lang),
            None if matches!(self.picker.chosen(), Some(ShelfRow::Import)) => {
                self.card = vec![say!(desk.lang, "import-how")];
            }
            None => self.card.clear(),
        }
    }

    pub fn learn(&mut self, thing: &Thing, review: Review, desk: &Desk) {
        if let Some((_, value)) = self.subject(desk).filter(|(own, _)| own == thing) {
            self.card = review.card.unwrap_or_else(|| summary(&value, thing.kind, desk.lang));
            let remarks = review.remarks.into_iter();
            self.card.extend(
                remarks.map(|it| format!("{} {}", if it.is_warning { '!' } else { '✗' }, it.text)),
            );
        }
    }

    pub fn hints(&self, lang: Lang) -> Hints {
        let enter = match self.picker.chosen() {
            Some(ShelfRow::Own(_)) if self.kind == Kind::Fight => "home-hint-open",
            Some(ShelfRow::Own(_)) => "form-hint-change",
            Some(ShelfRow::Library(_)) => "shelf-hint-take",
            Some(ShelfRow::Import) => "home-hint-open",
            Some(ShelfRow::New(_)) | None => "shelf-hint-make",
        };
        let is_own = self.thing().is_some();
        Hints::accept(say!(lang, enter))
            .without(&[Action::Next, Action::Switch, Action::Add])
            .with(
                Action::Edit,
                if self.kind == Kind::Fight && is_own {
                    say!(lang, "shelf-hint-edit")
                } else {
                    String::new()
                },
            )
            .only_if(
                !self.is_of_fight,
                &[Action::Rename, Action::Copy, Action::Delete, Action::Try],
            )
            .only_if(is_own && self.kind != Kind::Rules, &[Action::Rename, Action::Copy])
            .only_if(is_own, &[Action::Delete, Action::Try])
    }

    pub fn draw(&mut self, has_keys: bool, desk: &Desk, area: Rect, frame: &mut Frame<'_>) {
        let lang = desk.lang;
        let [list, card] = beside(area, 50);
        let heading = if self.is_of_fight {
            say!(lang, "shelf-which")
        } else {
            wording::many(self.kind, lang)
        };
        let block = chrome::pane(&heading, true, list);
        let aside =
            if self.picker.query().is_empty() && self.kind != Kind::Rules && !self.is_of_fight {
                say!(lang, "shelf-search")
            } else {
                String::new()
            };
        let window = self.picker.draw_query(aside, has_keys, block.inner(list), frame);
        frame.render_widget(block, list);
        // The cursor's mark takes two columns, and the scrollbar may take one.
        let width = usize::from(window.area.width).saturating_sub(3);
        window.draw(
            &[Constraint::Fill(1)],
            |place| self.row(&self.picker.found()[place], width, desk),
            frame,
        );

        let (title, footnote) = match self.picker.chosen() {
            Some(ShelfRow::Own(thing)) => (title(thing, lang), plain_file_name(&thing.file)),
            Some(ShelfRow::Library(entry)) => {
                (entry.value.name().to_owned(), say!(lang, "form-from-library"))
            }
            Some(ShelfRow::Import) => (say!(lang, "import-title"), String::new()),
            Some(ShelfRow::New(_)) | None => (wording::new(self.kind, lang), String::new()),
        };
        let fault = Vec::from_iter(desk.papers.fault.clone());
        let title = if fault.is_empty() { title } else { say!(lang, "shelf-faulty") };
        let lines = if fault.is_empty() { &self.card } else { &fault };
        self.card_area = card;
        CardBox { title, lines, footnote, instead: wording::about(self.kind, lang) }.draw(
            &mut self.card_top,
            card,
            frame,
        );
    }

    fn row(&self, row: &ShelfRow, width: usize, desk: &Desk) -> Row<'static> {
        let lang = desk.lang;
        let (name, style, aside) = match row {
            ShelfRow::New(name) if name.is_empty() => {
                (format!("+ {}", wording::new(self.kind, lang)), theme::ACCENT, Span::default())
            }
            ShelfRow::New(line) => {
                let (name, description) = name_and_description(line, lang);
                let aside = Span::styled(description.unwrap_or_default().to_owned(), theme::FAINT);
                (format!("+ {}: {name}", wording::new(self.kind, lang)), theme::ACCENT, aside)
            }
            ShelfRow::Import => {
                (format!("+ {}", say!(lang, "import-row-on-shelf")), theme::ACCENT, Span::default())
            }
            ShelfRow::Library(entry) => (
                entry.value.name().to_owned(),
                theme::FAINT,
                Span::styled(say!(lang, "form-from-library"), theme::FAINT),
            ),
            ShelfRow::Own(thing) if desk.papers.drafts.get(thing).is_some() => (
                title(thing, lang),
                theme::PLAIN,
                Span::styled(say!(lang, "form-draft"), theme::WARNING),
            ),
            ShelfRow::Own(thing) => {
                let gist = desk.files().get(thing).map(|value| gist(value, thing.kind, lang));
                (
                    title(thing, lang),
                    theme::PLAIN,
                    Span::styled(gist.unwrap_or_default(), theme::FAINT),
                )
            }
        };
        let aside = Span::styled(text::cut(&aside.content, width / 2), aside.style);
        Row::new([Line::from(vec![
            Span::styled(text::pad(&name, width - aside.width()), style),
            aside,
        ])])
    }
}

pub fn title(thing: &Thing, lang: Lang) -> String {
    match thing.kind {
        Kind::Fight if thing.name.is_empty() && thing.file.exists() => plain_file_name(&thing.file),
        kind if thing.name.is_empty() => wording::new(kind, lang),
        _ => plain_line(&thing.name),
    }
}

/// The one fact that tells it from its neighbours.
fn gist(value: &Value, kind: Kind, lang: Lang) -> String {
    let of_kind = || {
        let ty = kind.record().field("kind")?.ty;
        Some(lang.label(value.field("kind")?.piece(ty)?))
    };
    let hp = value.field("hp").map(|hp| say!(lang, "new-hp", hp = plain_line(hp.as_str())));
    let is_effect = kind == Kind::Effect;
    hp.or_else(of_kind).unwrap_or_else(|| {
        if is_effect { wording::one(kind, lang).to_lowercase() } else { String::new() }
    })
}

fn takes_tables(kind: Kind) -> bool {
    matches!(kind, Kind::Hero | Kind::Creature)
}

/// `new_kind` is what may be added to the list, if anything.
fn find(
    new_kind: Option<Kind>,
    own: &Choices<Thing>,
    ready: &Choices<&'static Entry>,
    query: &str,
) -> Vec<ShelfRow> {
    let name = capitalized(&plain_line(query));
    let wanted = key(&name);
    let is_begun = |name: &str| key(name).starts_with(&wanted);
    // What merely resembles the typed name comes after the offer to make it.
    let (own, alike): (Vec<_>, Vec<_>) =
        own.find(query).into_iter().partition(|it| key(&it.name).contains(&wanted));
    let (begun, ready): (Vec<_>, Vec<_>) = ready.find(query).into_iter().partition(|it| {
        !wanted.is_empty() && is_begun(it.value.name()) && !it.is_namesake_of(query)
    });
    let is_taken = !wanted.is_empty() && own.iter().any(|it| key(&it.name) == wanted);
    let new = Vec::from_iter((new_kind.is_some() && !is_taken).then_some(ShelfRow::New(name)));
    let rows = |things: Vec<Thing>| Vec::from_iter(things.into_iter().map(ShelfRow::Own));
    let entries =
        |entries: Vec<&'static Entry>| Vec::from_iter(entries.into_iter().map(ShelfRow::Library));
    let import = Vec::from_iter(new_kind.is_some_and(takes_tables).then_some(ShelfRow::Import));
    match wanted.is_empty() {
        true => [new, import, rows(own), entries(ready)].concat(),
        false => [rows(own), entries(begun), new, rows(alike), entries(ready)].concat(),
    }
}
