//! Marking a whole side at once.

use super::{PickPurpose, TargetPicker};
use crate::engine::{Fight, Targets};
use crate::model::SideId;
use crate::text::{Narrator, say};
use crate::tui::layers::{Context, Response};

impl TargetPicker {
    /// Opens with the players' fighters marked, so that Enter takes them all.
    pub fn open_on_party(purpose: PickPurpose, cx: Context<'_>) -> Response {
        let mut picker = Self::new(purpose, None, cx);
        let party = picker.candidates.iter().filter(|who| cx.narrator.fight.is_player(**who));
        picker.marked = party.copied().collect();
        picker.is_unaimed = true;
        picker.highlight(|who| cx.narrator.fight.is_player(who));
        Response::open(picker)
    }

    /// The first press marks the highlighted fighter's side. Further ones go through the other
    /// sides, then everyone, and then nobody.
    pub(super) fn mark_next_side(&mut self, fight: &Fight) {
        let mut sides: Vec<_> = fight.encounter().sides.ids().collect();
        if let Some(highlighted) = self.candidates.get(self.cursor) {
            sides.rotate_left(fight.fighter(*highlighted).side.into());
        }
        let mut groups: Vec<_> =
            sides.into_iter().map(|side| self.listed_of(side, fight)).collect();
        groups.retain(|members| !members.is_empty());
        if groups.len() > 1 {
            groups.push(Targets::from_slice(&self.candidates));
        }
        let next = groups.iter().position(|group| *group == self.marked).map_or(0, |at| at + 1);
        self.marked = groups.into_iter().nth(next).unwrap_or_default();
        self.is_unaimed = false;
    }

    /// By the side's name, if the marked are all of one.
    pub(super) fn marked_names(&self, narrator: Narrator<'_>) -> String {
        let fight = narrator.fight;
        match self.marked[..] {
            [_, _, ..] if self.marked.len() == self.candidates.len() => {
                say!(narrator.lang, "layer-everyone")
            }
            [first, _, ..] if self.marked == self.listed_of(fight.fighter(first).side, fight) => {
                narrator.side(fight.fighter(first).side)
            }
            _ => narrator.fighters(&self.marked),
        }
    }

    fn listed_of(&self, side: SideId, fight: &Fight) -> Targets {
        self.candidates.iter().copied().filter(|who| fight.fighter(*who).side == side).collect()
    }
}
