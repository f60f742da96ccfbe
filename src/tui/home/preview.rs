//! What is shown of the encounter or the saved fight under the cursor. It is read on another thread.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::{chrome, outlook};
use crate::campaign::{FightPlan, Offer, Roster};
use crate::engine::{Fight, Status};
use crate::launch::{self, Launch, LaunchError, LaunchTarget};
use crate::model::{Encounter, Member, SideId};
use crate::names::plain_file_name;
use crate::party::Party;
use crate::save::{Listing, Origin};
use crate::session::Session;
use crate::simulate::Danger;
use crate::text::{Lang, Narrator, fighter_name, say};
use crate::tui::event::{Task, Waker};
use crate::tui::forecast::Forecast;
use crate::tui::panes::party;
use crate::tui::theme;
use crate::tui::widgets::{self, ScrollMark, text};
use crate::workshop::plain_warnings;

/// A file's errors, or its story, may run to thousands of lines.
const MAX_TEXT_CHARS: usize = 20_000;
const MAX_FIGHTERS_SHOWN: usize = 40;
/// What the odds and the story usually take.
const ROWS_BESIDE_FIGHTERS: usize = 12;
const MAX_NAME_WIDTH: usize = 18;
/// Listing a folder must cost next to nothing, so a fight that is larger has to be opened.
const MAX_FILE_BYTES: u64 = 256 << 10;
const MAX_STARTING_EFFECTS: usize = 20_000;

pub struct Preview {
    lang: Lang,
    waker: Waker,
    title: String,
    file: String,
    reading: Task<Result<PreviewedFight, Unseen>>,
    /// `None` while it is being read.
    subject: Option<Result<PreviewedFight, Unseen>>,
    forecast: Option<Forecast>,
    scroll: usize,
    area: Rect,
}

struct PreviewedFight {
    fight: Fight,
    /// Where the party comes from, or the question that a saved fight stands at.
    remark: String,
    warnings: String,
}

/// Why there is no fight to show.
enum Unseen {
    Faulty(String),
    TooLarge,
}

/// What it takes to make a preview.
pub struct Previewer {
    pub launch: Launch,
    pub source: PartySource,
    pub waker: Waker,
}

/// Where the party that an encounter is tried with comes from.
#[derive(Clone)]
pub enum PartySource {
    Campaign(Arc<Roster>),
    Saves(Arc<[Listing]>),
}

impl Previewer {
    /// `title` is shown until the file has been read.
    pub fn start(&self, target: LaunchTarget, title: &str) -> Preview {
        let Self { launch, source, waker } = self;
        let lang = launch.lang;
        let file = match &target {
            LaunchTarget::Save(path) | LaunchTarget::Encounter(Origin::File(path)) => {
                plain_file_name(path)
            }
            LaunchTarget::Encounter(Origin::Example { .. } | Origin::Unwritten(_)) => String::new(),
        };
        let launch = launch.clone();
        let source = source.clone();
        let reading = waker.spawn(move || {
            let read = PreviewedFight::read(&target, &launch, &source);
            read.map_err(|why| Unseen::Faulty(why.say(lang, false)))?.ok_or(Unseen::TooLarge)
        });
        Preview {
            lang,
            waker: waker.clone(),
            title: title.to_owned(),
            file,
            reading,
            subject: None,
            forecast: None,
            scroll: 0,
            area: Rect::default(),
        }
    }
}

impl Preview {
    /// Tells whether there is anything new to show.
    pub fn poll(&mut self) -> bool {
        let Some(subject) = self.reading.take() else {
            return self.forecast.as_mut().is_some_and(Forecast::poll);
        };
        match &subject {
            Ok(PreviewedFight { fight, .. }) => {
                self.title.clone_from(&fight.encounter().name);
                let is_over = fight.round() > 0 && fight.is_over();
                self.forecast =
                    (!is_over).then(|| Forecast::start(fight.clone(), self.lang, &self.waker));
            }
            Err(Unseen::Faulty(_)) => self.title = say!(self.lang, "home-faulty"),
            Err(Unseen::TooLarge) => {}
        }
        self.subject = Some(subject);
        true
    }

    pub fn is_finished(&self) -> bool {
        self.subject.is_some() && !self.forecast.as_ref().is_some_and(Forecast::is_pending)
    }

    /// The title and the danger, or `None` if it cannot be opened.
    pub fn findings(&self) -> Option<(&str, Option<Danger>)> {
        let danger = self.forecast.as_ref().and_then(Forecast::danger);
        let is_faulty = matches!(self.subject.as_ref()?, Err(Unseen::Faulty(_)));
        (!is_faulty).then_some((&self.title, danger))
    }

    /// Where it was last drawn.
    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn scroll_by(&mut self, lines: isize) {
        self.scroll = self.scroll.saturating_add_signed(lines);
    }

    fn lines(&self, area: Rect) -> Vec<Line<'static>> {
        let width = area.width;
        let wrapped = |all: &str, style: Style, indent| {
            text::wrapped(
                &all.chars().take(MAX_TEXT_CHARS).collect::<String>(),
                style,
                width,
                indent,
            )
        };
        let PreviewedFight { fight, remark, warnings } = match &self.subject {
            None => return Vec::new(),
            Some(Err(Unseen::Faulty(errors))) => return wrapped(errors, theme::PLAIN, 2),
            Some(Err(Unseen::TooLarge)) => {
                return wrapped(&say!(self.lang, "home-too-large"), theme::FAINT, 0);
            }
            Some(Ok(subject)) => subject,
        };
        let sides = fight.encounter().sides.ids();
        let odds =
            self.forecast.iter().flat_map(|it| outlook::lines(it, self.lang, width)).collect();
        let story = wrapped(&fight.encounter().text, theme::PROSE, 0);
        let warnings = wrapped(warnings, theme::WARNING, 2);
        let paragraphs = if fight.round() > 0 {
            [wrapped(remark, theme::STRONG, 0), fighters(fight, width), odds, story, warnings]
        } else if usize::from(area.height) >= fight.fighters().len() + ROWS_BESIDE_FIGHTERS {
            [odds, wrapped(remark, theme::FAINT, 0), fighters(fight, width), story, warnings]
        } else {
            let members = sides.flat_map(|side| members(fight, side, self.lang, width)).collect();
            [members, odds, wrapped(remark, theme::FAINT, 0), story, warnings]
        };
        let paragraphs: Vec<_> = paragraphs.into_iter().filter(|it| !it.is_empty()).collect();
        paragraphs.join(&Line::default())
    }
}

impl Widget for &mut Preview {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        self.area = area;
        let block = chrome::pane(&self.title, false, area);
        let block = block.title_bottom(chrome::footnote(&self.file, area));
        let inner = block.inner(area);
        block.render(area, buffer);
        let mut lines = self.lines(inner);
        let length = lines.len();
        let shown = widgets::scrolled(&mut self.scroll, length, inner.height.into());
        Paragraph::new(lines.drain(shown.clone()).collect::<Vec<_>>()).render(inner, buffer);
        ScrollMark { shown, length }.render(widgets::rail(area), buffer);
    }
}

impl PreviewedFight {
    /// `None` if it is too large.
    fn read(
        target: &LaunchTarget,
        launch: &Launch,
        source: &PartySource,
    ) -> Result<Option<Self>, LaunchError> {
        let lang = launch.lang;
        let origin = match target {
            LaunchTarget::Encounter(origin) => origin,
            LaunchTarget::Save(path) => {
                let fight = Session::read(path)?.session.fight().clone();
                let remark = Narrator::new(lang, &fight).question();
                return Ok(Some(Self { fight, remark, warnings: String::new() }));
            }
        };
        if let Origin::File(path) = origin
            && path.metadata().is_ok_and(|file| file.len() > MAX_FILE_BYTES)
        {
            return Ok(None);
        }
        let loaded = launch::load(origin)?;
        if starting_effects(&loaded.encounter) > MAX_STARTING_EFFECTS {
            return Ok(None);
        }
        let (plan, remark) = match source {
            PartySource::Campaign(roster) if origin.folder().is_some() => {
                (FightPlan::for_roster(loaded.encounter, roster), String::new())
            }
            PartySource::Campaign(_) => {
                (FightPlan::new(loaded.encounter, Party::default()), String::new())
            }
            PartySource::Saves(fights) => {
                match Offer::find(origin, &loaded.encounter, launch, fights)? {
                    Offer::Chosen(last) => (
                        FightPlan::new(loaded.encounter, last.party),
                        say!(lang, "home-carried", fight = &last.title),
                    ),
                    _ => (FightPlan::new(loaded.encounter, Party::default()), String::new()),
                }
            }
        };
        Ok(Some(Self {
            fight: plan.line_up().fight,
            remark,
            warnings: plain_warnings(&loaded.warnings, lang),
        }))
    }
}

/// How many effects all the fighters bear between them at the start.
fn starting_effects(encounter: &Encounter) -> usize {
    let borne = |it: &Member| it.effects.len() + encounter.creatures[it.creature].effects.len();
    encounter.members.iter().map(|member| member.count as usize * borne(member)).sum()
}

/// A side's name, and who is on it as the file lists them.
fn members(fight: &Fight, side: SideId, lang: Lang, width: u16) -> Vec<Line<'static>> {
    let fighters = fight.fighters().iter().filter(|it| it.side == side && it.bond.is_none());
    let fighters: Vec<_> = fighters.collect();
    let members =
        fighters.chunk_by(|a, b| a.member == b.member).take(MAX_FIGHTERS_SHOWN).map(|all| {
            let mut label = fight.base_name(all[0].name.base).to_owned();
            if all.len() > 1 {
                label += &format!(" ×{}", all.len());
            }
            if all[0].status == Status::Absent {
                label += &format!(" ({})", say!(lang, "setup-from-round", round = all[0].enters));
            }
            label
        });
    let own = &fight.encounter().sides[side];
    let colour = theme::whole_side(fight, side);
    let all = format!("{}: {}", own.name, members.collect::<Vec<_>>().join(", "));
    let mut lines = text::wrap(&all, width.into(), 2).into_iter();
    let first = lines.next().unwrap_or_default();
    let name_length = if first.starts_with(&own.name) { own.name.len() } else { 0 };
    let (name, rest) = first.split_at(name_length);
    let first =
        Line::from(vec![Span::styled(name.to_owned(), colour.bold()), rest.to_owned().into()]);
    [first].into_iter().chain(lines.map(Line::from)).collect()
}

/// Everyone, each with a bar. Fallen foes are left out, and so are waves once a fight has begun.
fn fighters(fight: &Fight, width: u16) -> Vec<Line<'static>> {
    let is_shown = |who: &_| {
        let fighter = fight.fighter(*who);
        fight.round() == 0
            || fighter.is_in_fight()
            || (fighter.is_present() && fight.is_player(*who))
    };
    let shown: Vec<_> = fight.fighters().ids().filter(is_shown).take(MAX_FIGHTERS_SHOWN).collect();
    let name_width = shown.iter().map(|who| text::width(&fighter_name(fight, *who))).max();
    let name_width = name_width.unwrap_or(0).min(MAX_NAME_WIDTH);
    let bar_width = party::bar_width(2 * width);
    let line = |who| {
        let fighter = fight.fighter(who);
        let name =
            text::pad(&text::cut_name(&fighter_name(fight, who), name_width), name_width + 2);
        let mut line = Line::from(Span::styled(name, theme::side(fight, who)));
        line.extend(party::health(
            fighter.hp,
            fighter.max_hp,
            bar_width,
            party::USUAL_FIGURES_WIDTH,
        ));
        line
    };
    shown.into_iter().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_previewed(fighters: u32, comment_bytes: usize) -> bool {
        let effects: Vec<_> = (0..10).map(|number| format!(r#""Mark {number}": 2"#)).collect();
        let defined: Vec<_> = (0..10).map(|it| format!(r#"(name: "Mark {it}")"#)).collect();
        let text = format!(
            r#"(effects: [{}], creatures: [(name: "Rat", hp: 1, effects: {{{}}})], sides: [
                (name: "A", members: [(creature: "Rat", count: {fighters})]),
                (name: "B", members: ["Rat"]),
            ]) // {}"#,
            defined.join(", "),
            effects.join(", "),
            "x".repeat(comment_bytes)
        );
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("rats.ron");
        std::fs::write(&path, text).unwrap();
        let target = LaunchTarget::Encounter(Origin::File(path));
        let source = PartySource::Saves(Arc::new([]));
        let read = PreviewedFight::read(&target, &Launch::default(), &source);
        read.unwrap_or_else(|why| panic!("{}", why.say(Lang::En, false))).is_some()
    }

    #[test]
    fn a_huge_fight_is_not_lined_up_merely_to_be_listed() {
        assert!(is_previewed(3, 0));
        assert!(!is_previewed(4_000, 0));
        assert!(!is_previewed(3, 300_000));
    }
}
