//! The whole of the players' view.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::log::Log;
use super::roster::Roster;
use crate::session::Session;
use crate::text::{Lang, say};
use crate::tui::canvas::Canvas;
use crate::tui::split;
use crate::tui::theme;
use crate::view::{self, Audience};

/// The encounter's name is left out, since it may well tell what is coming.
pub fn draw(session: &Session, lang: Lang, area: Rect, canvas: &mut Canvas) {
    let (secrets, audience) = (view::secrets(session), Audience::Players);
    let (narrator, moment) =
        (session.narrator(lang).keeping(&secrets), audience.moment(session.fight()));
    let [top, body] = split::top(area, 2);
    let round = Line::styled(say!(lang, "log-round", round = moment.round), theme::STRONG);
    super::lines([round, super::header::phases(narrator, moment)], super::inset(top), canvas);

    let [left, right] = split::left(body, (area.width / 20 * 9).min(50));
    Roster { narrator, audience, moment, secrets: &secrets, pointed: None }.draw(left, canvas);
    let rest = super::effects::draw(narrator, audience, right, canvas);
    Log { session, narrator, audience, about: None, back: 0 }.draw(rest, canvas);
}
