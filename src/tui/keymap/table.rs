//! Every key, with where it works and what it does.

use super::action::{Action, KeyContext};
use crate::model::{Kind, Verdict};
use crate::text::{Lang, say};
use crate::tui::key::Key;
use crate::view::Choice;

pub struct Binding {
    pub keys: &'static [Key],
    pub action: Action,
    pub contexts: &'static [KeyContext],
    /// What it does, for `?` and the docs.
    pub does: &'static str,
    /// A word or two for the hint line, if it has earned a place there.
    pub hint: Option<&'static str>,
    /// Other words by which the help finds it.
    pub keywords: Option<&'static str>,
}

/// The bindings under their headings.
pub const SECTIONS: [(&str, &[Binding]); 12] = [
    ("keys-turn", TURN),
    ("keys-hit", HIT),
    ("keys-roll", ROLL),
    ("keys-always", ALWAYS),
    ("keys-picker", PICKER),
    ("keys-lists", LISTS),
    ("keys-home", HOME),
    ("keys-workshop", WORKSHOP),
    ("keys-setup", SETUP),
    ("keys-new-fight", NEW_FIGHT),
    ("camp-title", CAMP),
    ("page-link-title", LINK),
];

const fn bind(
    keys: &'static [Key],
    action: Action,
    contexts: &'static [KeyContext],
    does: &'static str,
) -> Binding {
    Binding { keys, action, contexts, does, hint: None, keywords: None }
}

use Action as A;
use Key::Char;
use KeyContext as C;

pub(super) const FIGHT: &[KeyContext] = &[
    C::Initiative,
    C::Rolls,
    C::Turn,
    C::Second,
    C::React,
    C::Counter,
    C::Check,
    C::Amount,
    C::Ask,
    C::Over,
    C::Camp,
];
const CHECKS: &[KeyContext] = &[C::Check, C::Rolls, C::Second, C::React, C::Counter];
const NUMBERS: &[KeyContext] =
    &[C::Initiative, C::Rolls, C::Check, C::Amount, C::Second, C::React, C::Counter];
const CHOICES: &[KeyContext] = &[C::Turn, C::Second, C::React, C::Counter];
pub(super) const LAYERS: &[KeyContext] = &[
    C::Picker,
    C::Menu,
    C::Typing,
    C::Reading,
    C::Home,
    C::Setup,
    C::Bestiary,
    C::LineUp,
    C::Shelf,
    C::Form,
];
/// The lists of the home screen, and those with the forms.
const SHELVES: &[KeyContext] = &[C::Home, C::Shelf];
const EDITING: &[KeyContext] = &[C::Home, C::Shelf, C::Form];
const NOT_TYPING: &[KeyContext] = &[C::Picker, C::Menu, C::Reading, C::Home, C::Setup];
const KEEP_KEYS: &[Key] = &[Key::F(10), Key::Ctrl('n')];
const PAGE_KEYS: &[Key] = &[Key::F(4), Key::Ctrl('p')];
const SHEETS_KEYS: &[Key] = &[Key::F(12), Key::Ctrl('t')];
const DIGITS: &[Key] = &[
    Char('0'),
    Char('1'),
    Char('2'),
    Char('3'),
    Char('4'),
    Char('5'),
    Char('6'),
    Char('7'),
    Char('8'),
    Char('9'),
];

#[rustfmt::skip]
const TURN: &[Binding] = &[
    bind(&[Char('a')], A::Choose(Choice::Attack), &[C::Turn, C::Second], "key-attack"),
    bind(&[Char('c')], A::Choose(Choice::Use(Kind::Technique)), &[C::Turn], "key-technique"),
    bind(&[Char('m')], A::Choose(Choice::Use(Kind::Magic)), &[C::Turn], "key-magic"),
    bind(&[Char('d')], A::Choose(Choice::Use(Kind::Domain)), &[C::Turn], "key-domain"),
    bind(&[Char('r')], A::Choose(Choice::Use(Kind::Racial)), &[C::Turn], "key-racial"),
    bind(&[Char('i')], A::Choose(Choice::Use(Kind::Item)), &[C::Turn], "key-item"),
    bind(&[Char('o')], A::Choose(Choice::Stunt), &[C::Turn], "key-stunt").found_by("keywords-stunt"),
    bind(&[Char('e')], A::Choose(Choice::Interact), &[C::Turn], "does-cmd-interact"),
    bind(&[Char('p')], A::Choose(Choice::Potion), &[C::Turn], "does-cmd-drink"),
    bind(&[Char('g')], A::Repeat, &[C::Turn], "key-repeat").hint("hint-repeat"),
    bind(&[Key::Tab], A::Switch, &[C::Turn, C::Second, C::Counter], "key-switch").hint("hint-switch"),
    bind(&[Char('t')], A::Tactics, CHOICES, "key-tactics").hint("hint-tactics"),
    bind(&[Char('s')], A::Skip, &[C::Turn], "key-skip").hint("hint-skip").found_by("keywords-skip"),
];

#[rustfmt::skip]
const HIT: &[Binding] = &[
    bind(&[Char('b')], A::Choose(Choice::Block), &[C::React], "does-cmd-block"),
    bind(&[Char('v')], A::Choose(Choice::Dodge), &[C::React], "does-cmd-dodge"),
    bind(&[Char('o')], A::Choose(Choice::OutOfTurn), &[C::React], "key-out-of-turn"),
    bind(&[Char('g')], A::Choose(Choice::Guard(0)), &[C::React], "key-guard"),
    bind(&[Char('r')], A::Choose(Choice::Guard(1)), &[C::React], "key-second-guard"),
    bind(&[Char('d')], A::Choose(Choice::Guard(2)), &[C::React], "key-third-guard"),
    bind(&[Char('c')], A::Choose(Choice::Counter), &[C::Counter], "does-cmd-counter"),
    bind(&[Char(' ')], A::Choose(Choice::Decline), CHOICES, "key-decline"),
];

#[rustfmt::skip]
const ROLL: &[Binding] = &[
    bind(DIGITS, A::Digit, FIGHT, "key-digits"),
    bind(&[Char('+'), Key::Right], A::Verdict(Verdict::Success), NUMBERS, "key-success").hint("hint-success"),
    bind(&[Char('-'), Key::Left], A::Verdict(Verdict::Failure), NUMBERS, "key-failure").hint("hint-failure"),
    bind(&[Char('*')], A::Verdict(Verdict::Best), CHECKS, "key-best"),
    bind(&[Char('=')], A::Total, NUMBERS, "key-total").hint("hint-total"),
    bind(&[Key::Backspace], A::Erase, NUMBERS, "key-erase"),
    bind(&[Char('+'), Key::Right], A::Choose(Choice::Decide(true)), &[C::Ask], "key-yes"),
    bind(&[Char('-'), Key::Left], A::Choose(Choice::Decide(false)), &[C::Ask], "key-no"),
    bind(&[Key::Tab], A::Switch, &[C::Rolls], "key-other-defence"),
    bind(&[Char(' ')], A::Choose(Choice::Decline), &[C::Rolls], "key-take-hit"),
];

#[rustfmt::skip]
const ALWAYS: &[Binding] = &[
    bind(&[Key::Enter], A::Accept, FIGHT, "key-default"),
    bind(&[Char('u'), Key::Ctrl('z')], A::Undo, FIGHT, "does-cmd-undo").hint("hint-undo").found_by("keywords-undo"),
    bind(&[Char('y'), Key::Ctrl('y')], A::Redo, FIGHT, "does-cmd-redo"),
    bind(&[Char('z')], A::Amend, FIGHT, "does-cmd-amend").found_by("keywords-amend"),
    bind(&[Char('x')], A::Damage, FIGHT, "does-cmd-damage").hint("hint-damage").found_by("keywords-damage"),
    bind(&[Char('h')], A::Heal, FIGHT, "does-cmd-heal").hint("hint-heal").found_by("keywords-heal"),
    bind(&[Char('f')], A::Effect, FIGHT, "key-effect").hint("hint-effect").found_by("keywords-effect"),
    bind(&[Char('/')], A::Card, FIGHT, "key-card").hint("hint-card").found_by("keywords-card"),
    bind(&[Char(':')], A::CommandLine, FIGHT, "key-command").hint("hint-command"),
    bind(&[Char('j')], A::Join, FIGHT, "does-cmd-join").hint("hint-join").found_by("keywords-join"),
    bind(&[Char('!')], A::Intervene, FIGHT, "key-intervene"),
    bind(&[Key::Delete], A::Leave, FIGHT, "does-cmd-leave").found_by("keywords-leave"),
    bind(&[Char('n')], A::Note, FIGHT, "does-cmd-note"),
    bind(&[Key::F(2), Key::Ctrl('d')], A::FreeRoll, FIGHT, "key-free-roll").hint("hint-dice").found_by("keywords-free-roll"),
    bind(&[Key::F(3), Key::Ctrl('k')], A::Check, FIGHT, "does-cmd-check").found_by("keywords-check"),
    bind(&[Key::F(5), Key::Ctrl('o')], A::Reload, FIGHT, "does-cmd-reload").found_by("keywords-reload"),
    bind(&[Key::F(6), Key::Ctrl('e')], A::Set, FIGHT, "does-cmd-set").found_by("keywords-set"),
    bind(&[Key::F(7), Key::Ctrl('g')], A::Give, FIGHT, "does-cmd-give").found_by("keywords-give"),
    bind(&[Key::F(8), Key::Ctrl('r')], A::Rest, FIGHT, "does-cmd-rest").found_by("keywords-rest"),
    bind(&[Key::F(9), Key::Ctrl('b')], A::Edit, FIGHT, "key-edit-in-fight").found_by("keywords-edit"),
    bind(KEEP_KEYS, A::Keep, FIGHT, "key-keep").found_by("keywords-keep"),
    bind(&[Key::Up], A::Previous, FIGHT, "key-card-above"),
    bind(&[Key::Down], A::Next, FIGHT, "key-card-below"),
    bind(&[Key::Home], A::Story, FIGHT, "key-story"),
    bind(&[Key::End], A::AllEffects, FIGHT, "key-all-effects"),
    bind(&[Key::PageUp], A::PageUp, FIGHT, "key-scroll-up"),
    bind(&[Key::PageDown], A::PageDown, FIGHT, "key-scroll-down"),
    bind(&[Char('l')], A::Log, FIGHT, "key-log").hint("hint-log"),
    bind(&[Char('k')], A::Odds, FIGHT, "key-odds").hint("hint-odds"),
    bind(&[Char('w')], A::PlayersView, FIGHT, "key-players").hint("hint-players"),
    bind(SHEETS_KEYS, A::Sheets, FIGHT, "key-sheets").found_by("keywords-sheets"),
    bind(&[Key::Ctrl('s')], A::MakeReal, FIGHT, "key-make-real").found_by("keywords-make-real"),
    bind(PAGE_KEYS, A::Page, FIGHT, "page-key").found_by("page-keywords"),
    bind(&[Char('?'), Key::F(1)], A::Help, FIGHT, "key-help").hint("hint-help"),
    bind(&[Key::Esc], A::Close, FIGHT, "key-close"),
    bind(&[Char('q'), Key::Ctrl('c')], A::Quit, FIGHT, "key-quit").hint("hint-quit"),
];

#[rustfmt::skip]
const PICKER: &[Binding] = &[
    bind(&[Char(' ')], A::Mark, &[C::Picker], "key-mark").hint("hint-mark"),
    bind(&[Key::Tab], A::Switch, &[C::Picker], "key-weapon").hint("hint-weapon"),
    bind(&[Char('/')], A::Search, &[C::Picker], "key-search").hint("hint-search"),
    bind(&[Char('-')], A::Nobody, &[C::Picker], "key-nobody").hint("hint-nobody"),
    bind(&[Key::Left], A::Left, &[C::Picker, C::Turn], "key-column-left"),
    bind(&[Key::Right], A::Right, &[C::Picker, C::Turn], "key-column-right"),
];

#[rustfmt::skip]
const LISTS: &[Binding] = &[
    bind(&[Key::Enter], A::Accept, LAYERS, "key-take"),
    bind(&[Key::Tab], A::Switch, &[C::Typing, C::Reading], "key-complete").hint("hint-complete"),
    bind(&[Key::Up], A::Previous, LAYERS, "key-above"),
    bind(&[Key::Down], A::Next, LAYERS, "key-below").hint("hint-move"),
    bind(&[Key::PageUp], A::PageUp, LAYERS, "key-page-up"),
    bind(&[Key::PageDown], A::PageDown, LAYERS, "key-page-down"),
    bind(&[Key::Home], A::First, NOT_TYPING, "key-first"),
    bind(&[Key::End], A::Last, NOT_TYPING, "key-last"),
    bind(&[Key::Esc], A::Close, LAYERS, "key-close").hint("hint-back"),
    bind(KEEP_KEYS, A::Keep, &[C::Menu], "key-keep-chosen"),
    bind(&[Char('u')], A::GoBack, &[C::Reading], "key-go-back"),
    bind(&[Key::F(1)], A::Help, &[C::Picker, C::Menu, C::Typing], "key-help"),
    bind(&[Char('u')], A::Close, &[C::Picker, C::Menu], "key-back-out"),
    bind(&[Char('q')], A::Quit, NOT_TYPING, "key-quit-unless-typing").hint("hint-quit"),
    bind(&[Key::Ctrl('c')], A::Quit, LAYERS, "key-quit"),
];

#[rustfmt::skip]
const HOME: &[Binding] = &[
    bind(&[Char('n')], A::NewFight, &[C::Home], "key-new-fight").hint("home-hint-new-fight"),
    bind(&[Char('c')], A::Camp, &[C::Home], "key-camp").hint("home-hint-camp"),
    bind(&[Char('h')], A::History, &[C::Home], "key-history").hint("home-hint-history"),
    bind(SHEETS_KEYS, A::Sheets, &[C::Home], "key-sheets").hint("home-hint-sheets"),
];

#[rustfmt::skip]
const WORKSHOP: &[Binding] = &[
    bind(&[Key::Tab], A::Switch, EDITING, "key-next-list"),
    bind(&[Key::BackTab], A::SwitchBack, EDITING, "key-previous-list"),
    bind(&[Char('/')], A::Search, &[C::Home], "key-search-fights"),
    bind(&[Key::F(3), Key::Ctrl('n')], A::Add, SHELVES, "key-add"),
    bind(&[Key::F(6), Key::Ctrl('e')], A::Edit, EDITING, "key-edit"),
    bind(&[Key::F(2), Key::Ctrl('r')], A::Rename, SHELVES, "key-rename").hint("shelf-hint-rename"),
    bind(&[Key::F(5), Key::Ctrl('d')], A::Copy, SHELVES, "key-copy").hint("shelf-hint-copy"),
    bind(&[Key::Delete], A::Delete, EDITING, "key-delete").hint("shelf-hint-delete"),
    bind(&[Key::F(9), Key::Ctrl('b')], A::Try, &[C::Shelf, C::Form], "key-try").hint("form-hint-try"),
    bind(&[Key::Ctrl('z')], A::Undo, EDITING, "key-undo-edit").hint("hint-undo"),
    bind(&[Key::Ctrl('y')], A::Redo, EDITING, "key-redo-edit"),
    bind(&[Key::Left], A::Left, &[C::Form], "key-hole-left"),
    bind(&[Key::Right], A::Right, &[C::Form], "key-hole-right"),
    bind(&[Key::Home], A::First, &[C::Form], "key-first"),
    bind(&[Key::End], A::Last, &[C::Form], "key-last"),
    bind(&[Key::F(7), Key::Ctrl('k')], A::MoveUp, &[C::Form], "key-move-up"),
    bind(&[Key::F(8), Key::Ctrl('l')], A::MoveDown, &[C::Form], "key-move-down"),
];

#[rustfmt::skip]
const CAMP: &[Binding] = &[
    bind(&[Key::Tab], A::Camp, &[C::Over], "key-camp-after-fight"),
    bind(&[Char('r')], A::Rest, &[C::Camp], "camp-rest"),
    bind(&[Char('g')], A::Give, &[C::Camp], "camp-give"),
    bind(&[Char('c')], A::Check, &[C::Camp], "camp-check"),
    bind(&[Char('s')], A::Set, &[C::Camp], "camp-set"),
    bind(&[Char('p')], A::UseInCamp, &[C::Camp], "camp-use"),
    bind(&[Char('b')], A::Loot, &[C::Camp], "camp-loot"),
    bind(&[Char('d')], A::Fate, &[C::Camp], "camp-fate").found_by("keywords-fate"),
];

#[rustfmt::skip]
const SETUP: &[Binding] = &[
    bind(&[Char('r')], A::Rehearse, &[C::Setup], "key-rehearse").hint("setup-hint-rehearse"),
    bind(&[Char('f')], A::StartFresh, &[C::Setup], "key-start-fresh").hint("setup-hint-fresh"),
    bind(&[Char(' ')], A::Mark, &[C::Setup], "key-leave-out").hint("setup-hint-leave-out"),
    bind(&[Char('c')], A::Carry, &[C::Setup], "key-carry").hint("setup-hint-carry"),
    bind(DIGITS, A::Digit, &[C::Setup], "key-hit-points").hint("setup-hint-hit-points"),
    bind(&[Key::Backspace], A::Erase, &[C::Setup], "key-erase"),
    bind(&[Char('a')], A::Unaware, &[C::Setup], "key-unaware").hint("setup-hint-unaware"),
];

#[rustfmt::skip]
const NEW_FIGHT: &[Binding] = &[
    bind(&[Char('+'), Char('=')], A::More, &[C::Bestiary, C::LineUp], "key-more"),
    bind(&[Char('-')], A::Fewer, &[C::Bestiary, C::LineUp], "key-fewer"),
    bind(&[Key::Tab], A::Switch, &[C::Bestiary, C::LineUp], "key-other-list"),
    bind(&[Char(' ')], A::Mark, &[C::LineUp], "key-leave-out"),
    bind(&[Key::F(2), Key::Ctrl('s')], A::WriteFile, &[C::Bestiary, C::LineUp], "key-write-file"),
    bind(&[Key::F(3), Key::Ctrl('n')], A::Invent, &[C::Bestiary, C::LineUp], "key-invent"),
    bind(&[Key::F(9), Key::Ctrl('r')], A::Rehearse, &[C::Bestiary, C::LineUp], "key-rehearse"),
];

#[rustfmt::skip]
const LINK: &[Binding] = &[
    bind(PAGE_KEYS, A::Page, &[C::Reading, C::Link], "page-key-elsewhere"),
    bind(&[Key::Esc, Key::Enter], A::Close, &[C::Link], "page-key-back").hint("hint-back"),
    bind(&[Key::Delete, Char('x')], A::StopPage, &[C::Link], "page-hint-stop").hint("page-hint-stop"),
    bind(&[Key::Ctrl('n')], A::RenewLink, &[C::Link], "page-key-renew").hint("page-hint-renew"),
    bind(&[Key::Ctrl('c')], A::Quit, &[C::Link], "key-quit"),
];

impl Binding {
    const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    const fn found_by(self, keywords: &'static str) -> Self {
        Self { keywords: Some(keywords), ..self }
    }

    /// Whether it works at every question of a fight, and is no answer to one.
    pub fn is_always(&self) -> bool {
        self.contexts == FIGHT && !matches!(self.action, Action::Accept | Action::Digit)
    }

    /// In a list of rolls the letters are fighters' labels, but for `u` and `q`.
    pub fn keys_at(&self, context: KeyContext) -> impl Iterator<Item = Key> {
        let is_label =
            |key: &Key| matches!(key, Char(c) if c.is_alphabetic() && !"uq".contains(*c));
        self.keys.iter().copied().filter(move |key| context != C::Rolls || !is_label(key))
    }

    /// All its keys, as the help shows them.
    pub fn key_names(&self, lang: Lang) -> Vec<String> {
        let name = |key: &Key| if *key == Char(' ') { say!(lang, "key-space") } else { key.name() };
        match self.action {
            Action::Digit => vec!["0-9".to_owned()],
            _ => self.keys.iter().map(name).collect(),
        }
    }

    pub fn description(&self, lang: Lang) -> String {
        say!(lang, self.does)
    }

    /// Whether it belongs to the fight itself, rather than to a list or a picker.
    pub fn is_of_fight(&self) -> bool {
        FIGHT.contains(&self.contexts[0])
    }
}
