//! What the GM has to decide before a campaign can go on, each as a page of choices.

use super::{Route, Router};
use crate::campaign::{
    Campaign, CampaignError, DoubtCause, FormerName, Founding, Holder, SaveState, Summary,
};
use crate::launch::LaunchTarget;
use crate::names::{plain_file_name, plain_line};
use crate::party::{Party, Renamed, Renaming};
use crate::text::say;
use crate::tui::home::{CampaignPage, Crossroads, Decision, Destination, FoundingPage, Mode, Way};
use crate::view;

impl Router {
    /// What a folder has to ask when it is opened.
    pub(super) fn question_at_home(&mut self) -> Option<Route> {
        let folder = self.folder();
        if !self.enter_campaign(&folder) {
            let whole_path = folder.canonicalize().ok()?;
            let is_due = !std::mem::replace(&mut self.has_asked, true)
                && self.launch.is_plain()
                && !self.saves.declined().read().contains(&whole_path)
                && Founding::has_fights_in(&whole_path, &self.saves);
            let lang = self.launch.lang;
            return is_due.then(|| {
                Route::page(FoundingPage::new(Founding::survey(&folder, &self.saves, lang), lang))
            });
        }
        if std::mem::replace(&mut self.has_asked, true) {
            return None;
        }
        self.question_about_the_party(&Destination::Home).or_else(|| self.question_about_a_copy())
    }

    /// Before a fight: who the party is and then, unless it is only rehearsed, whether it is free.
    pub(super) fn question_before(
        &mut self,
        mode: Mode,
        again: impl Fn(Mode) -> Destination,
    ) -> Option<Route> {
        self.question_about_the_party(&again(mode)).or_else(|| {
            let holder = self.campaign.as_ref()?.holder().filter(|_| mode == Mode::Play)?;
            Some(self.question_about_holder(
                &holder,
                again(Mode::Play),
                Some(again(Mode::Rehearse)),
            ))
        })
    }

    /// `then` is where the GM was going.
    pub(super) fn question_about_the_party(&self, then: &Destination) -> Option<Route> {
        self.question_about_doubt(then).or_else(|| {
            let campaign = self.campaign.as_ref()?;
            let question = campaign.roster().former_name()?;
            Some(self.question_about_a_name(campaign, &question, then))
        })
    }

    pub(super) fn question_about_doubt(&self, then: &Destination) -> Option<Route> {
        let lang = self.launch.lang;
        let campaign = self.campaign.as_ref()?;
        let doubt = campaign.doubt()?;
        let is_fork = matches!(doubt.cause, DoubtCause::Diverged);
        let settle = |place| Decision::Settle(place).then(then.clone());
        let ways = doubt.choices.iter().enumerate().map(|(place, choice)| {
            let label = match is_fork {
                true => say!(lang, "doubt-continuation", number = place + 1),
                false => say!(lang, "doubt-go-on"),
            };
            let when = view::date(choice.summary.date, lang);
            let detail = format!("{when} · {}", view::whereabouts(&choice.summary, lang));
            Way::new(label, detail, settle(place)).showing(&choice.state.party, lang)
        });
        let mut ways: Vec<_> = ways.collect();
        if ways.is_empty() {
            ways.push(Way::new(
                say!(lang, "doubt-fresh"),
                say!(lang, "doubt-fresh-detail"),
                settle(0),
            ));
        }
        let advice =
            say!(lang, if is_fork { "doubt-both-are-kept" } else { "doubt-nothing-is-lost" });
        Some(self.crossroads(say!(lang, "doubt-title"), vec![doubt.say(lang), advice], ways))
    }

    fn question_about_a_name(
        &self,
        campaign: &Campaign,
        question: &FormerName,
        then: &Destination,
    ) -> Route {
        let lang = self.launch.lang;
        let FormerName { newcomer, candidates } = question;
        let only = |name: &str| {
            let mut party = campaign.roster().party.clone();
            party.retain(|hero| hero.is_named(name));
            party
        };
        let yes = candidates.iter().map(|old| {
            let renaming =
                Renaming { what: Renamed::Creature, old: old.clone(), new: newcomer.clone() };
            let (label, detail) =
                (say!(lang, "former-yes", old = old), say!(lang, "former-yes-detail"));
            Way::new(label, detail, Decision::Rename(renaming).then(then.clone()))
                .showing(&only(old), lang)
        });
        let confirm = Decision::Newcomer(newcomer.clone()).then(then.clone());
        let no = Way::new(say!(lang, "former-no"), say!(lang, "former-no-detail"), confirm);
        let old = candidates.join(", ");
        let title = match &candidates[..] {
            [_] => say!(lang, "former-question", new = newcomer, old = &old),
            _ => say!(lang, "former-question-several", new = newcomer),
        };
        let text = vec![say!(lang, "former-text", new = newcomer, old = old)];
        self.crossroads(title, text, yes.chain([no.showing(&only(newcomer), lang)]).collect())
    }

    pub(super) fn question_about_holder(
        &self,
        holder: &Holder,
        then: Destination,
        rehearsal: Option<Destination>,
    ) -> Route {
        let lang = self.launch.lang;
        let way = |id: &str, detail: &str, to| Way::new(say!(lang, id), say!(lang, detail), to);
        let mut text =
            vec![say!(lang, "held-text", fight = plain_line(&holder.title), round = holder.round)];
        let file = plain_file_name(holder.save.path());
        let back = match &holder.save {
            SaveState::Whole(path) => Some(way(
                "held-back",
                "held-back-detail",
                Destination::Open(LaunchTarget::Save(path.clone())),
            )),
            SaveState::Behind(_) => {
                text.push(say!(lang, "held-save-behind", file = file));
                Some(way(
                    "held-back",
                    "held-behind-detail",
                    Destination::Campaign(CampaignPage::WhatIsLeft),
                ))
            }
            SaveState::Missing(_) => {
                text.push(say!(lang, "held-save-missing", file = file));
                None
            }
        };
        let mut end = way("held-end", "held-end-detail", Decision::EndHolder.then(then.clone()));
        let mut discard =
            way("held-discard", "held-discard-detail", Decision::DiscardHolder.then(then));
        if let Some(campaign) = &self.campaign {
            let fresh = || Ok(campaign.roster().with_party(Party::default()));
            let before = holder.base.map_or_else(fresh, |base| campaign.roster_at(base));
            end = end.showing(&campaign.roster().heroes(), lang);
            discard = discard.showing(&before.map(|it| it.heroes()).unwrap_or_default(), lang);
        }
        let rehearse = rehearsal.map(|to| way("held-rehearse", "held-rehearse-detail", to));
        let ways = back.into_iter().chain([end, discard]).chain(rehearse).collect();
        self.crossroads(say!(lang, "held-title"), text, ways)
    }

    pub(super) fn question_about_going_back(
        &mut self,
        entry: &Summary,
    ) -> Result<Route, CampaignError> {
        let lang = self.launch.lang;
        let campaign = self.entered()?;
        let (now, then) = (campaign.roster().heroes(), campaign.roster_at(entry.id)?.heroes());
        let changes = view::party_changes(&now, &then, lang);
        let lead =
            say!(lang, if changes.is_empty() { "history-no-changes" } else { "history-changes" });
        let held = campaign
            .holder()
            .map(|it| say!(lang, "history-lets-go", fight = plain_line(&it.title)));
        let history = Destination::Campaign(CampaignPage::History);
        let way = |id: &str, detail: &str, to| Way::new(say!(lang, id), say!(lang, detail), to);
        let go_back = way(
            "history-go-back",
            "history-go-back-detail",
            Decision::GoBack(entry.id).then(history.clone()),
        );
        let save = campaign.save_of(entry).filter(|path| path.exists());
        let read = save.map(|path| {
            way("history-read", "history-read-detail", Destination::Open(LaunchTarget::Save(path)))
        });
        let title = format!("{} · {}", view::date(entry.date, lang), view::happening(entry, lang));
        let text = [lead].into_iter().chain(changes).chain(held).collect();
        let page = Crossroads::new(title, text, [go_back].into_iter().chain(read).collect(), lang);
        Ok(Route::page(page.with_way_back(history)))
    }

    fn question_about_a_copy(&self) -> Option<Route> {
        let lang = self.launch.lang;
        let cause = self.campaign.as_ref()?.trouble()?.kind.say(lang);
        let way = |id: &str, detail: &str, to| Way::new(say!(lang, id), say!(lang, detail), to);
        let ways = vec![
            way(
                "unwritten-copy",
                "unwritten-copy-detail",
                Destination::Campaign(CampaignPage::Copy),
            ),
            way("unwritten-go-on", "unwritten-go-on-detail", Destination::Home),
        ];
        Some(self.crossroads(
            say!(lang, "unwritten-title"),
            vec![say!(lang, "campaign-unwritten", cause = cause)],
            ways,
        ))
    }

    fn crossroads(&self, title: String, text: Vec<String>, ways: Vec<Way>) -> Route {
        Route::page(Crossroads::new(title, text, ways, self.launch.lang))
    }
}
