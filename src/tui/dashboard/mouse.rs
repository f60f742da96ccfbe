//! A click picks what is under it, and the wheel scrolls it.

use super::{Dashboard, ending};
use crate::tui::Flow;
use crate::tui::component::Press;
use crate::tui::event::{Gesture, Mouse};
use crate::tui::hotspots::Spot;
use crate::tui::key::Key;
use crate::tui::keymap::Action;
use crate::tui::layers::Response;

impl Dashboard {
    /// The key that a click stands for, at the end of a fight, where some lead to another screen.
    pub fn key_under(&self, mouse: Mouse) -> Option<Key> {
        let (_, Spot::Item(place)) = self.hotspots.at(mouse.position)? else { return None };
        let is_click = mouse.gesture == Gesture::Click && self.is_at_rest();
        is_click.then(|| ending::key_at(place, self.has_home, self.context()))?
    }

    pub fn point(&mut self, mouse: Mouse) -> Flow {
        let response = self.with_top_layer(|layer, cx| layer.point(mouse, cx)).flatten();
        let spots = self.hotspots.at(mouse.position);
        let response = response.unwrap_or_else(|| match mouse.gesture {
            Gesture::Click => spots.map_or(Response::Ignored, |(_, thing)| self.click(thing)),
            Gesture::WheelUp => self.turn_wheel(Action::Previous, spots.map(|(pane, _)| pane)),
            Gesture::WheelDown => self.turn_wheel(Action::Next, spots.map(|(pane, _)| pane)),
        });
        if !matches!(response, Response::Ignored) {
            self.notice = None;
        }
        self.respond(response)
    }

    fn click(&mut self, spot: Spot) -> Response {
        match spot {
            Spot::Fighter(who) => self
                .with_top_layer(|layer, cx| layer.click(spot, cx))
                .unwrap_or_else(|| self.inspection.toggle_fighter(who)),
            Spot::Item(place) => self
                .with_top_layer(|layer, cx| layer.click(spot, cx))
                .or_else(|| self.rolls.as_mut().map(|rolls| rolls.point_at(Some(place))))
                .unwrap_or_else(|| self.with_draft(|draft, cx| draft.click(place, cx))),
            Spot::Effects if self.layers.is_empty() => self.act(Some(Action::AllEffects), None),
            Spot::Effects | Spot::Initiative | Spot::Log | Spot::Card | Spot::Question => {
                Response::Ignored
            }
        }
    }

    /// `pane` is `None` where a layer covers the screen.
    fn turn_wheel(&mut self, way: Action, pane: Option<Spot>) -> Response {
        let lines = if way == Action::Previous { -1 } else { 1 };
        match pane {
            Some(Spot::Log) => self.inspection.scroll_log(lines, &self.session, self.lang),
            Some(Spot::Card) => self.inspection.scroll_card(lines),
            Some(Spot::Effects) => Response::Ignored,
            _ if !self.layers.is_empty() => self
                .with_top_layer(|layer, cx| layer.press(Press::Bound(way), cx))
                .filter(|response| matches!(response, Response::Changed))
                .unwrap_or(Response::Ignored),
            Some(Spot::Initiative) => self.inspection.press(way, &self.session, self.lang),
            Some(Spot::Question) => self.act(Some(way), None),
            Some(Spot::Fighter(_) | Spot::Item(_)) | None => Response::Ignored,
        }
    }
}
