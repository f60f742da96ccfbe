//! The one protocol of all that takes keys: the pages, the layers over a fight, and the forms.

use ratatui::Frame;

use super::event::Mouse;
use super::hotspots::Spot;
use super::key::Key;
use super::keymap::{self, Action, KeyContext};
use super::panel::Panel;

/// Whatever holds components: what it shows them, and what they may ask of it.
pub trait Host {
    type Context<'a>: Copy;
    /// The default means that the input was of no use.
    type Reply: Default;
}

pub trait Component<H: Host> {
    fn key_context(&self) -> KeyContext;

    fn press(&mut self, press: Press, cx: H::Context<'_>) -> H::Reply;

    /// A click or a turn of the wheel, for a component that draws itself.
    fn point(&mut self, _: Mouse, _: H::Context<'_>) -> Option<H::Reply> {
        None
    }

    /// A click on something that the host has drawn. A row of the panel is taken as Enter takes it.
    fn click(&mut self, spot: Spot, cx: H::Context<'_>) -> H::Reply {
        let Spot::Item(place) = spot else { return H::Reply::default() };
        self.press(Press::Row(place), cx);
        self.press(Press::Bound(Action::Accept), cx)
    }

    /// Takes in what other threads have finished, and tells whether there is anything new to show.
    fn tick(&mut self) -> bool {
        false
    }

    fn extent(&self) -> Extent {
        Extent::Panel
    }

    /// Its question, if it leaves the drawing to the host.
    fn panel<'a>(&'a self, _: H::Context<'a>) -> Panel<'a> {
        Panel::default()
    }

    fn draw(&mut self, _: H::Context<'_>, _: &mut Frame<'_>) {}
}

/// How much of the screen a component takes where several are stacked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// The host draws its [`panel`](Component::panel).
    Panel,
    /// It draws itself over what lies beneath, which is dimmed.
    Popup,
    Whole,
}

/// A key, as the keymap reads it in the component's context.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Press {
    Bound(Action),
    Free(Key),
    /// The mouse has put the cursor on this place in the list.
    Row(usize),
}

impl Press {
    /// A digit stays a key, since which one it is matters.
    pub fn read(key: Key, context: KeyContext) -> Self {
        let action = keymap::action(key, context).filter(|action| *action != Action::Digit);
        action.map_or(Self::Free(key), Self::Bound)
    }

    /// Whether it is the key that does this in the fight itself.
    pub fn is_key_of(self, action: Action) -> bool {
        matches!(self, Self::Free(key) if keymap::action(key, KeyContext::Turn) == Some(action))
    }
}
