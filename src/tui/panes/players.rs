//! The whole of the players' view.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::log::Log;
use super::roster::Roster;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::tui::theme;
use crate::view::{self, Audience};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout};

/// The encounter's name is left out, since it may well tell what is coming.
pub fn draw(session: &Session, lang: Lang, area: Rect, frame: &mut Frame<'_>) {
    let (secrets, audience) = (view::secrets(session), Audience::Players);
    let (narrator, moment) =
        (session.narrator(lang).keeping(&secrets), audience.moment(session.fight()));
    let [top, body] = Layout::vertical([Constraint::Length(2), Constraint::Fill(1)]).areas(area);
    let round = Line::styled(say!(lang, "log-round", round = moment.round), theme::STRONG);
    super::lines(
        [round, super::header::phases(narrator, moment)],
        crate::tui::widgets::inset(top),
        frame,
    );

    let [left, right] = Layout::horizontal([
        Constraint::Length((area.width / 20 * 9).min(50)),
        Constraint::Fill(1),
    ])
    .areas(body);
    Roster { narrator, audience, moment, secrets: &secrets, pointed: None }.draw(left, frame);
    let rest = super::effects::draw(narrator, audience, right, frame);
    Log { session, narrator, audience, about: None, back: 0 }.draw(rest, frame);
}
