//! The whole of the players' view.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::log::Log;
use super::roster::Roster;
use crate::session::Session;
use crate::text::{Lang, Words, say};
use crate::tui::canvas::Canvas;
use crate::tui::split;
use crate::tui::theme;
use crate::view::Audience;

/// The encounter's name is left out, since it may well tell what is coming.
pub fn draw(session: &Session, lang: Lang, area: Rect, canvas: &mut Canvas) {
    let (words, audience) = (Words { is_discreet: true, ..session.words(lang) }, Audience::Players);
    let [top, body] = split::top(area, 2);
    let round = Line::styled(say!(lang, "log-round", round = words.fight.round()), theme::STRONG);
    super::lines([round, super::header::phases(words, audience)], super::inset(top), canvas);

    let [left, right] = split::left(body, (area.width / 20 * 9).min(50));
    Roster::new(words, audience, None).draw(left, canvas);
    let rest = super::effects::draw(words, audience, right, canvas);
    Log { session, words, audience, about: None, back: 0 }.draw(rest, canvas);
}
