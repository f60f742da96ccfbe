//! A [`PlayerView`] as HTML. `maud` escapes every name and text.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::text::{Lang, say};
use crate::view::{Cue, Fact, Mark, Passage, PlayerView, ShownEffect, ShownHero, Urgency, Wounds};

/// A title of more letters than this is set smaller.
const LONG_TITLE: usize = 16;

/// The whole page, which is complete without its script.
pub fn document(content: &Markup, lang: Lang) -> Markup {
    html! {
        (DOCTYPE)
        html.unattended lang=(lang.code()) {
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
            body {
                p.alert.lost role="alert" { (say!(lang, "page-lost")) }
                p.alert.outdated role="alert" { (say!(lang, "page-outdated")) }
                main #view { (content) }
            }
        }
    }
}

/// All that is replaced when the fight changes.
pub fn content(view: Option<&PlayerView>, lang: Lang) -> Markup {
    html! {
        @match view {
            Some(view) => { (present(view)) (sides(view)) },
            None => section.call.waiting {
                h1 { (say!(lang, "page-title")) }
                p.situation { (say!(lang, "players-waiting")) }
            },
        }
    }
}

/// Whom the table is waiting for, and what has just happened.
fn present(view: &PlayerView) -> Markup {
    let call = &view.call;
    let longest_word = call.title.split_whitespace().map(|word| word.chars().count()).max();
    html! {
        div.present {
            header {
                span.round { (view.round_line()) }
                span.next { (view.next_line()) }
                button.theme type="button" aria-label=(say!(view.lang, "page-theme")) {}
            }
            section.call.ours[call.is_for_heroes] {
                h1.long[call.title.chars().count() > LONG_TITLE]
                    style={ "--letters:" (longest_word.unwrap_or(1)) }
                { (call.title) }
                p.situation { (call.situation) }
                p.request { (call.request) }
            }
            div.latest { p { @if let Some(latest) = view.story.last() { (passage(latest)) } } }
        }
    }
}

/// The script moves the player's own hero into `you`.
fn sides(view: &PlayerView) -> Markup {
    let lang = view.lang;
    let earlier = view.story.split_last().map_or(&[][..], |(_, earlier)| earlier);
    html! {
        div.sides {
            section.you {}
            section.heroes {
                h2 { (say!(lang, "page-heroes")) }
                p.hint { (say!(lang, "page-tap")) }
                @for own in view.heroes.chunk_by(|_, next| next.is_helper) { (party(own, lang)) }
            }
            div.rest {
                @if !view.foes.is_empty() || view.fallen_foes > 0 { (foes(view)) }
                @if !earlier.is_empty() { (story(earlier, lang)) }
            }
        }
    }
}

/// A hero and its helpers. Every phone is sent every hero's strip, and shows its own hero's.
fn party(party: &[ShownHero], lang: Lang) -> Markup {
    let leader = &party[0];
    html! {
        div.party data-first-name=(leader.first_name) data-name=(leader.name) {
            @for own in party { (hero(own, lang)) }
            div.own.(health_class(leader)).down[leader.is_down] {
                div.health { (health(leader)) }
                @if let Some(own) = &leader.cue { (cue(own)) }
            }
        }
    }
}

fn hero(hero: &ShownHero, lang: Lang) -> Markup {
    let percent = (u64::from(hero.hp) * 100).div_ceil(u64::from(hero.max_hp.max(1))).min(100);
    html! {
        details.hero.(health_class(hero))
            .helper[hero.is_helper].awaited[hero.is_awaited].down[hero.is_down]
            data-first-name=(hero.first_name)
        {
            summary {
                (health(hero))
                span.bar { i style={ "width:" (percent) "%" } {} }
                span.chips {
                    @for effect in &hero.effects { (chip(effect)) }
                    @for own in &hero.resources {
                        span.chip { (own.name) "\u{a0}" b { (own.state) } }
                    }
                }
            }
            div.sheet {
                @if !hero.is_helper { button.claim type="button" { (say!(lang, "page-claim")) } }
                @for section in &hero.sheet {
                    h3 { (section.heading) }
                    @for own in &section.facts { (fact(own)) }
                }
                @if !hero.is_helper { button.disown type="button" { (say!(lang, "page-disown")) } }
            }
        }
    }
}

fn health(hero: &ShownHero) -> Markup {
    html! {
        span.name { (hero.name) } " "
        @if !hero.status.is_empty() { span.status { (hero.status) } " " }
        span.hp {
            b { (hero.hp) } "/" (hero.max_hp)
            @if hero.barrier > 0 { span.barrier { "+" (hero.barrier) } }
        }
    }
}

fn fact(fact: &Fact) -> Markup {
    html! {
        div.fact.unavailable[!fact.is_available] {
            div { b { (fact.name) } span { (fact.state) } }
            @if !fact.does.is_empty() { p { (fact.does) } }
        }
    }
}

fn chip(effect: &ShownEffect) -> Markup {
    html! {
        span.chip.harmful[effect.mark == Mark::Harmful].helpful[effect.mark == Mark::Helpful] {
            (effect.name)
            @if let Some(turns @ 1..) = effect.turns { "\u{a0}" b { (turns) } }
        }
    }
}

fn cue(cue: &Cue) -> Markup {
    let class = match cue.urgency {
        Urgency::Now => "now",
        Urgency::Next => "soon",
        Urgency::Later => "later",
    };
    html! { p.cue.(class) role="status" { b { (cue.text) } " " (cue.request) } }
}

/// On a TV the script leaves out the rows that do not fit, and puts their number for the `#`.
fn foes(view: &PlayerView) -> Markup {
    let lang = view.lang;
    html! {
        section.foes {
            h2 { (say!(lang, "page-foes")) }
            ul {
                @for foes in &view.foes {
                    li.foe.(foes.wounds.map_or("", wound_class)).acting[foes.is_acting]
                        .numbered[foes.name.ends_with(|last: char| last.is_ascii_digit())]
                        data-count=(foes.count)
                    {
                        span.name { (with_whole_ranges(&foes.name)) }
                        span.wounds { (foes.state) }
                        @for effect in &foes.effects { (chip(effect)) }
                    }
                }
                li.more hidden data-text=(say!(lang, "players-more", count = "#")) {}
                @if view.fallen_foes > 0 {
                    li.fallen { (say!(lang, "players-fallen", count = view.fallen_foes)) }
                }
            }
        }
    }
}

/// The latest first, where a thumb need not scroll for it.
fn story(passages: &[Passage], lang: Lang) -> Markup {
    html! {
        section.story {
            h2 { (say!(lang, "page-story")) }
            ol { @for own in passages.iter().rev() { li { (passage(own)) } } }
        }
    }
}

fn passage(passage: &Passage) -> Markup {
    html! {
        @for sentence in &passage.sentences {
            @let text = with_whole_ranges(&sentence.text);
            @if sentence.is_loud { strong { (text) } } @else { (text) }
            " "
        }
    }
}

/// A browser would end a line in the middle of "Wolf 1–5".
fn with_whole_ranges(text: &str) -> String {
    text.replace('–', "\u{2060}–\u{2060}")
}

fn health_class(hero: &ShownHero) -> &'static str {
    wound_class(Wounds::of(hero.hp, hero.max_hp))
}

fn wound_class(wounds: Wounds) -> &'static str {
    match wounds {
        Wounds::Unhurt | Wounds::Scratched => "well",
        Wounds::Wounded => "hurt",
        Wounds::BadlyHurt => "dying",
    }
}
