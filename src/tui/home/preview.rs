//! What the home screen shows of the selected entry. It is read on another thread.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::engine::{Fight, Status};
use crate::launch::{Launch, LaunchError, Target};
use crate::session::Session;
use crate::text::{self, Lang, Narrator, say};
use crate::tui::event::{Task, Waker};
use crate::tui::forecast::Forecast;
use crate::tui::{panes, theme};
use ratatui::Frame;

pub struct Preview {
    lang: Lang,
    reading: Task<Result<(Fight, String), LaunchError>>,
    waker: Waker,
    title: String,
    /// Paragraphs above the estimate, and below it.
    body: [Vec<(String, Style)>; 2],
    forecast: Option<Forecast>,
    pub scroll: usize,
}

impl Preview {
    pub fn start(target: Target, launch: &Launch, waker: &Waker) -> Self {
        let (launch, lang) = (launch.clone(), launch.lang);
        let reading = waker.spawn(move || match target {
            Target::Save(path) => {
                Ok((Session::read(&path)?.session.fight().clone(), String::new()))
            }
            Target::Encounter(origin) => {
                let loaded = origin.load(lang)?;
                Ok((
                    launch.muster(loaded.encounter)?,
                    text::diagnostics(lang, &loaded.warnings, false),
                ))
            }
        });
        Self {
            lang,
            reading,
            waker: waker.clone(),
            title: String::new(),
            body: Default::default(),
            forecast: None,
            scroll: 0,
        }
    }

    /// Tells whether there is anything new to show.
    pub fn poll(&mut self) -> bool {
        match self.reading.take() {
            None => return self.forecast.as_mut().is_some_and(Forecast::poll),
            Some(Err(obstacle)) => {
                self.title = say!(self.lang, "home-faulty");
                self.body[0] = vec![(obstacle.say(self.lang, false), theme::PLAIN)];
            }
            Some(Ok((fight, warnings))) => {
                let encounter = fight.encounter();
                self.title = encounter.name.clone();
                self.body = [
                    sides(Narrator::new(self.lang, &fight)),
                    vec![(encounter.text.clone(), theme::PROSE), (warnings, theme::PLAIN)],
                ];
                let is_over = fight.round() > 0 && fight.prompt().who().is_none();
                self.forecast = (!is_over).then(|| Forecast::start(fight, self.lang, &self.waker));
            }
        }
        true
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame<'_>) {
        let inner = crate::tui::widgets::inset(panes::frame(&self.title, area, frame));
        let estimate =
            self.forecast.iter().map(|forecast| (forecast.lines().join("\n"), theme::ACCENT));
        let paragraphs =
            self.body[0].iter().cloned().chain(estimate).chain(self.body[1].iter().cloned());
        let lines = paragraphs.filter(|(text, _)| !text.is_empty()).flat_map(|(text, style)| {
            let indent = if style == theme::PROSE { 0 } else { 2 };
            // A file's errors may run to thousands of lines.
            let shown: Vec<_> =
                text.lines().take(self.scroll + usize::from(inner.height)).collect();
            panes::wrapped(&shown.join("\n"), style, inner.width, indent).chain([Line::default()])
        });
        panes::lines(lines.skip(self.scroll), inner, frame);
    }
}

/// A paragraph with each side and who is on it; in a saved fight, with their hit points.
fn sides(narrator: Narrator<'_>) -> Vec<(String, Style)> {
    let (lang, fight, encounter) = (narrator.lang, narrator.fight, narrator.fight.encounter());
    let of_side = |side| -> Vec<String> {
        if fight.round() > 0 {
            let present =
                fight.fighters().entries().filter(|(_, f)| f.side == side && f.is_present());
            return present
                .map(|(who, f)| format!("{} {}/{}", narrator.fighter(who), f.hp, f.max_hp))
                .collect();
        }
        let fighters: Vec<_> =
            fight.fighters().iter().filter(|f| f.side == side && f.bond.is_none()).collect();
        let members = fighters.chunk_by(|a, b| a.member == b.member).map(|member| {
            let count =
                if member.len() > 1 { format!(" ×{}", member.len()) } else { String::new() };
            let name = format!("{}{count}", fight.base_name(member[0].name.base));
            match member[0].status {
                Status::Absent => {
                    format!("{name} ({})", say!(lang, "pane-from-round", round = member[0].enters))
                }
                _ => name,
            }
        });
        members.collect()
    };
    let lines: Vec<_> = encounter
        .sides
        .entries()
        .map(|(id, side)| format!("{}: {}", side.name, of_side(id).join(", ")))
        .collect();
    let question = (fight.round() > 0).then(|| (narrator.question(), theme::STRONG));
    question.into_iter().chain([(lines.join("\n"), theme::PLAIN)]).collect()
}
