//! The screens: the home screen, the dashboard and the players' view.

mod app;
mod component;
mod dashboard;
mod event;
mod event_loop;
mod field;
mod folder_watch;
mod forecast;
mod home;
mod hotspots;
mod key;
mod keymap;
mod labels;
mod layers;
mod panel;
mod panes;
mod picker;
mod players;
mod prompt;
mod router;
mod screen;
mod search;
mod sheets;
mod terminal;
#[cfg(test)]
mod tests;
pub mod theme;
mod widgets;
mod workshop;

pub use app::App;
pub use event_loop::EventLoop;
pub use players::Watch;
use screen::{Flow, Screen};
#[cfg(windows)]
pub use terminal::OwnWindow;
pub use terminal::{TerminalOptions, is_available};
