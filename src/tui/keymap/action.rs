//! What a key can mean, and where it can be pressed.

use crate::model::Verdict;
use crate::view::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Enter.
    Accept,
    Close,
    Quit,
    Choose(Choice),
    Digit,
    Total,
    Verdict(Verdict),
    Erase,
    /// Tab.
    Switch,
    Repeat,
    Tactics,
    Skip,
    Undo,
    Redo,
    Amend,
    GoBack,
    Damage,
    Heal,
    Effect,
    Join,
    Leave,
    Intervene,
    Note,
    FreeRoll,
    Check,
    Set,
    Give,
    Rest,
    Reload,
    /// Writes a stunt into the files.
    Keep,
    CommandLine,
    Help,
    Log,
    Card,
    Story,
    AllEffects,
    Odds,
    PlayersView,
    Page,
    StopPage,
    RenewLink,
    Previous,
    Next,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Mark,
    Nobody,
    Search,
    Unaware,
    Carry,
    StartFresh,
    NewFight,
    Rehearse,
    MakeReal,
    Camp,
    UseInCamp,
    Loot,
    Fate,
    Sheets,
    History,
    More,
    Fewer,
    Invent,
    WriteFile,
    /// Shift+Tab.
    SwitchBack,
    Add,
    Edit,
    Rename,
    Copy,
    Delete,
    Try,
    MoveUp,
    MoveDown,
}

/// Where a key is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyContext {
    /// A list of several players' rolls, where letters pick fighters.
    Rolls,
    Initiative,
    Turn,
    Second,
    React,
    Counter,
    Check,
    Amount,
    /// A question of the files', for the GM to answer yes or no.
    Ask,
    Over,
    Camp,
    Picker,
    Menu,
    /// A line of text, where letters are only letters.
    Typing,
    Reading,
    /// The link to the players' page.
    Link,
    Home,
    Setup,
    /// The search for creatures, where letters are only letters.
    Bestiary,
    LineUp,
    /// One of the workshop's lists, where letters search.
    Shelf,
    /// A form, in which a letter begins a value.
    Form,
}
