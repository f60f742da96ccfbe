//! A [`PlayerView`] as HTML. `maud` escapes every name and text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::text::{Lang, say};
use crate::view::{Fact, Passage, PlayerView, ShownEffect, ShownHero, Urgency, Wounds};

/// The whole page, which is complete without its script.
pub fn document(content: &Markup, lang: Lang) -> Markup {
    html! {
        (DOCTYPE)
        html lang=(lang.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="color-scheme" content="dark light";
                title { (say!(lang, "page-title")) }
                link rel="icon" href="data:,";
                style { (PreEscaped(include_str!("page.css"))) }
                noscript { meta http-equiv="refresh" content="5"; }
                script src="page.js" defer {}
            }
            body { main #view { (content) } }
        }
    }
}

/// All that is replaced when the fight changes.
pub fn content(view: Option<&PlayerView>, lang: Lang) -> Markup {
    html! {
        p.lost role="alert" { (say!(lang, "page-lost")) }
        @match view {
            Some(view) => (fight(view)),
            None => section.call.waiting {
                h1 { (say!(lang, "page-title")) }
                p.situation { (say!(lang, "players-waiting")) }
            },
        }
    }
}

fn fight(view: &PlayerView) -> Markup {
    let lang = view.lang;
    let call = &view.call;
    html! {
        header {
            span.round { (say!(lang, "players-round", round = view.round)) }
            span.next { (view.next_line()) }
            button.theme type="button" aria-label=(say!(lang, "page-theme")) {}
        }
        section.call.ours[call.is_for_heroes] {
            h1 { (call.title) }
            p.situation { (call.situation) }
            p.request { (call.request) }
        }
        p.latest { @if let Some(latest) = view.story.last() { (passage(latest)) } }
        div.sides {
            section.heroes {
                h2 { (say!(lang, "page-heroes")) span.hint { (say!(lang, "page-tap")) } }
                div.list { @for own in &view.heroes { (hero(own, lang)) } }
            }
            div.rest {
                @if !view.foes.is_empty() || view.fallen_foes > 0 { (foes(view)) }
                @if !view.story.is_empty() { (story(view)) }
            }
        }
        @for hero in &view.heroes { (cue(hero, view)) }
    }
}

fn hero(hero: &ShownHero, lang: Lang) -> Markup {
    let percent = (u64::from(hero.hp) * 100).div_ceil(u64::from(hero.max_hp.max(1))).min(100);
    html! {
        details.hero.(wound_class(Wounds::of(hero.hp, hero.max_hp)))
            .helper[hero.is_helper].awaited[hero.is_awaited].down[hero.is_down]
            data-name=(hero.name)
        {
            summary {
                span.name { (hero.name) }
                @if !hero.status.is_empty() { span.status { (hero.status) } }
                span.hp { b { (hero.hp) } "/" (hero.max_hp) }
                span.bar { i style={ "width:" (percent) "%" } {} }
                span.chips {
                    @for effect in &hero.effects { (chip(effect)) }
                    @for own in &hero.resources { span.chip { (own.name) " " b { (own.state) } } }
                }
            }
            div.card {
                (facts("page-effects", &effect_facts(hero, lang), lang))
                (facts("page-resources", &hero.resources, lang))
                (facts("players-abilities", &hero.abilities, lang))
                (facts("page-rolls", &hero.rolls, lang))
                (facts("page-stats", &hero.stats, lang))
                (facts("page-bag", &hero.bag, lang))
                @if !hero.is_helper {
                    button.claim type="button" { (say!(lang, "page-claim")) }
                    button.disown type="button" { (say!(lang, "page-disown")) }
                }
            }
        }
    }
}

fn effect_facts(hero: &ShownHero, lang: Lang) -> Vec<Fact> {
    let fact = |effect: &ShownEffect| Fact {
        name: effect.name.clone(),
        state: lang.time_left(effect.turns),
        is_available: true,
    };
    hero.effects.iter().map(fact).collect()
}

fn facts(heading: &str, facts: &[Fact], lang: Lang) -> Markup {
    html! {
        @if !facts.is_empty() {
            h3 { (say!(lang, heading)) }
            dl {
                @for fact in facts {
                    div.spent[!fact.is_available] { dt { (fact.name) } dd { (fact.state) } }
                }
            }
        }
    }
}

fn chip(effect: &ShownEffect) -> Markup {
    html! {
        span.chip.(if effect.is_harmful { "harmful" } else { "helpful" }) {
            (effect.name)
            @if let Some(turns @ 1..) = effect.turns { " " b { (turns) } }
        }
    }
}

fn foes(view: &PlayerView) -> Markup {
    let lang = view.lang;
    html! {
        section.foes {
            h2 { (say!(lang, "page-foes")) }
            ul {
                @for foe in &view.foes {
                    li.(foe.wounds.map_or("", wound_class)).acting[foe.is_acting] {
                        span.name { (foe.name) }
                        span.chips { @for effect in &foe.effects { (chip(effect)) } }
                        span.wounds { (foe.state(lang)) }
                    }
                }
                @if view.fallen_foes > 0 {
                    li.fallen { (say!(lang, "players-fallen", count = view.fallen_foes)) }
                }
            }
        }
    }
}

/// The latest first, where a thumb need not scroll for it.
fn story(view: &PlayerView) -> Markup {
    html! {
        section.story {
            h2 { (say!(view.lang, "page-story")) }
            ol { @for own in view.story.iter().rev() { li { (passage(own)) } } }
        }
    }
}

fn passage(passage: &Passage) -> Markup {
    html! {
        @for sentence in &passage.sentences {
            @if sentence.is_loud { strong { (sentence.text) } } @else { (sentence.text) }
            " "
        }
    }
}

/// Every player is sent every cue, and the script shows the one for the hero that they have tapped.
fn cue(hero: &ShownHero, view: &PlayerView) -> Markup {
    let Some(cue) = &hero.cue else { return html! {} };
    let class = match cue.urgency {
        Urgency::Now => "now",
        Urgency::Next => "soon",
        Urgency::Later => "later",
    };
    html! {
        p.cue.(class) data-name=(hero.name) role="status" {
            b { (cue.text) }
            @if cue.urgency == Urgency::Now { " " span { (view.call.request) } }
        }
    }
}

fn wound_class(wounds: Wounds) -> &'static str {
    match wounds {
        Wounds::Unhurt | Wounds::Scratched => "well",
        Wounds::Wounded => "hurt",
        Wounds::BadlyHurt => "dying",
    }
}
