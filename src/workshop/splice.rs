//! Bringing a file's text into line with a changed value, and keeping every byte that can stay.

use std::ops::Range;

use super::print::{WIDTH, end_column, width, written};
use super::value::Value;
use crate::content::{Node, NodeKind, TokenKind, Tokens};

/// How many brackets are open round a definition: the file's and its list's.
const DEFINITION_DEPTH: usize = 2;

/// `root` is the tree of `text`, and `old` is its value.
pub fn splice(text: &str, root: &Node, old: &Value, new: &Value) -> String {
    let splicer = Splicer { text, line_end: if text.contains("\r\n") { "\r\n" } else { "\n" } };
    let whole = root.range();
    [&text[..whole.start], &splicer.value(root, old, new, 0), &text[whole.end..]].concat()
}

struct Splicer<'a> {
    text: &'a str,
    line_end: &'static str,
}

/// An entry of a list, a pair or a field, as it is to be.
enum Entry<'a> {
    /// In place of the old entry of this index.
    Kept(usize, String),
    /// With what stands before its value, such as `hp: `.
    New(String, &'a Value),
}

/// An entry as it is written, with all that lies between it and its neighbours.
struct Slot<'a> {
    /// Blanks, and comments on lines of their own.
    lead: &'a str,
    /// What follows the value and belongs to it: the bracket of a `Some`.
    closer: &'a str,
    /// With the blanks before it. Empty if there is no comma.
    comma: &'a str,
    /// A comment on the rest of its line.
    remark: &'a str,
}

impl<'a> Splicer<'a> {
    /// What is to stand in the node's place.
    fn value(&self, node: &Node, old: &Value, new: &Value, depth: usize) -> String {
        let written_now = &self.text[node.range()];
        if old == new {
            return written_now.to_owned();
        }
        let printed = |value: &Value| {
            let line = self.line_before(node.range().start);
            self.with_line_ends(value.to_ron(width(margin_of(line)), width(line)))
        };
        // What is laid out as Secha lays it out has nothing of the GM's to keep.
        let is_ours = |it: &Value| depth >= DEFINITION_DEPTH || it.to_line().len() <= 2;
        if depth > 0 && is_ours(old) && printed(old) == written_now {
            return printed(new);
        }
        let inner = |node, old, new| self.value(node, old, new, depth + 1);
        let (ranges, entries): (Vec<_>, Vec<_>) = match (&node.kind, old, new) {
            (NodeKind::List(nodes), Value::List(old), Value::List(new)) => {
                let entry = |(at, new): (Option<usize>, _)| match at {
                    Some(at) => Entry::Kept(at, inner(&nodes[at], &old[at], new)),
                    None => Entry::New(String::new(), new),
                };
                let entries = aligned(old, new).into_iter().zip(new).map(entry);
                (nodes.iter().map(Node::range).collect(), entries.collect())
            }
            (NodeKind::Map(nodes), Value::Map(old), Value::Map(new)) => {
                let entries = aligned(old, new).into_iter().zip(new).map(|(at, (key, value))| {
                    let Some(at) = at else { return Entry::New(key.to_line() + ": ", value) };
                    let (left, right) = &nodes[at];
                    let colon = &self.text[left.range().end..right.range().start];
                    let key = inner(left, &old[at].0, key);
                    Entry::Kept(at, key + colon + &inner(right, &old[at].1, value))
                });
                let ranges = nodes.iter().map(|(key, value)| key.range().start..value.range().end);
                (ranges.collect(), entries.collect())
            }
            (NodeKind::Record(nodes), Value::Record(old), Value::Record(new)) => {
                let entries = new.iter().map(|(word, value)| {
                    let Some(at) = old.iter().position(|(own, _)| own == word) else {
                        return Entry::New(format!("{word}: "), value);
                    };
                    let key =
                        &self.text[nodes[at].key.range().start..nodes[at].value.range().start];
                    Entry::Kept(at, key.to_owned() + &inner(&nodes[at].value, &old[at].1, value))
                });
                let ranges = nodes.iter().map(|it| it.key.range().start..it.value.range().end);
                (ranges.collect(), entries.collect())
            }
            (NodeKind::Call { arguments, .. }, Value::Term(was, old), Value::Term(word, new))
                if was == word
                    && written(old).len() == arguments.len()
                    && written(new).len() >= arguments.len() =>
            {
                let entries =
                    written(new).iter().zip(0..).map(|(new, at)| match arguments.get(at) {
                        Some(node) => Entry::Kept(at, inner(node, &old[at], new)),
                        None => Entry::New(String::new(), new),
                    });
                (arguments.iter().map(Node::range).collect(), entries.collect())
            }
            _ => return printed(new),
        };
        self.brackets(node.range(), &ranges, entries, depth)
    }

    /// A pair of brackets with other entries between them than those at `ranges`.
    fn brackets(
        &self,
        whole: Range<usize>,
        ranges: &[Range<usize>],
        entries: Vec<Entry<'_>>,
        depth: usize,
    ) -> String {
        let open = whole.start + token_end(&self.text[whole.clone()], is_open).unwrap_or(0);
        let (slots, end) = self.slots(open, ranges, whole.end - 1);
        let own_line = self.line_before(whole.start);
        let is_broken =
            slots.last().map_or(depth == 0 || end.contains('\n'), |last| last.lead.contains('\n'));
        let margin = match ranges.iter().zip(&slots).rfind(|(_, slot)| slot.lead.contains('\n')) {
            Some((range, _)) => margin_of(self.line_before(range.start)).to_owned(),
            None => margin_of(own_line).to_owned() + if is_broken { "    " } else { " " },
        };
        let ends_in_comma = slots.last().map_or(is_broken, |last| !last.comma.is_empty());

        let mut text = self.text[whole.start..open].to_owned();
        let mut next = 0;
        let mut is_in_remark = false;
        let count = entries.len();
        for (entry, place) in entries.into_iter().zip(1..) {
            let has_comma = place < count || ends_in_comma;
            match entry {
                Entry::Kept(at, kept) => {
                    let dropped = slots.get(next..at).unwrap_or_default();
                    text.extend(dropped.iter().map(Slot::comments));
                    next = next.max(at + 1);
                    let Slot { lead, closer, comma, remark } = slots[at];
                    let follows_bracket = place == 1 && at > 0 && !lead.contains('\n');
                    let lead = if follows_bracket { lead.trim_start() } else { lead };
                    if !lead.contains('\n') && ends_in_comment(&text) {
                        text.extend([self.line_end, &margin]);
                    } else if follows_bracket {
                        text += &slots[0].lead[slots[0].lead.trim_end().len()..];
                    }
                    let comma = if comma.is_empty() { "," } else { comma };
                    text.extend([lead, &kept, closer, if has_comma { comma } else { "" }, remark]);
                    is_in_remark = !remark.is_empty();
                }
                Entry::New(label, value) => {
                    let needed = width(&label) + width(&value.to_line()) + 3;
                    let is_too_long = end_column(&text, width(own_line)) + needed > WIDTH;
                    if is_broken || is_in_remark || (is_too_long && place > 1) {
                        text.extend([self.line_end, &margin]);
                    } else if place > 1 {
                        text += " ";
                    }
                    text += &label;
                    let ron = value.to_ron(width(&margin), end_column(&text, width(own_line)));
                    text.extend([
                        self.with_line_ends(ron).as_str(),
                        if has_comma { "," } else { "" },
                    ]);
                    is_in_remark = false;
                }
            }
        }
        text.extend(slots[next..].iter().map(Slot::comments));
        if !end.contains('\n') && ((is_broken && slots.is_empty()) || ends_in_comment(&text)) {
            text.extend([self.line_end, margin_of(own_line)]);
        }
        text + end + &self.text[whole.end - 1..whole.end]
    }

    /// Each entry's surroundings, and what is left before the closing bracket.
    fn slots(
        &self,
        open: usize,
        ranges: &[Range<usize>],
        close: usize,
    ) -> (Vec<Slot<'a>>, &'a str) {
        let mut lead = &self.text[open..ranges.first().map_or(close, |first| first.start)];
        let mut slots = Vec::new();
        for (range, at) in ranges.iter().zip(1..) {
            let gap = &self.text[range.end..ranges.get(at).map_or(close, |next| next.start)];
            let is_close = |kind| matches!(kind, TokenKind::Close(_));
            let (closer, gap) = gap.split_at(token_end(gap, is_close).unwrap_or(0));
            let (comma, gap) =
                gap.split_at(token_end(gap, |kind| kind == TokenKind::Comma).unwrap_or(0));
            let line = &gap[..gap.find(['\r', '\n']).unwrap_or(0)];
            let (remark, gap) = gap.split_at(if ends_in_comment(line) { line.len() } else { 0 });
            slots.push(Slot { lead, closer, comma, remark });
            lead = gap;
        }
        (slots, lead)
    }

    fn line_before(&self, offset: usize) -> &'a str {
        let before = &self.text[..offset];
        &before[before.rfind('\n').map_or(0, |at| at + 1)..]
    }

    fn with_line_ends(&self, text: String) -> String {
        text.replace('\n', self.line_end)
    }
}

impl Slot<'_> {
    /// What stays of an entry that is taken out. A comment may head those that follow, too.
    fn comments(&self) -> String {
        let above = self.lead.trim_end();
        if self.remark.is_empty() {
            above.to_owned()
        } else {
            format!("{}{}", self.lead, self.remark.trim_start())
        }
    }
}

/// For each new entry, the old entry whose place it takes.
fn aligned<T: PartialEq>(old: &[T], new: &[T]) -> Vec<Option<usize>> {
    let mut next = 0;
    let place = |(entry, at): (&T, usize)| {
        let (old_left, new_left) = (old.len() - next, new.len() - at);
        // Only as many are passed over, or put in, as the lengths differ by.
        let spare = old_left.saturating_sub(new_left);
        match old[next..].iter().take(spare + 1).position(|own| own == entry) {
            Some(passed) => next += passed,
            None if old_left == 0 => return None,
            None if old_left < new_left && new[at..].contains(&old[next]) => return None,
            None => {}
        }
        next += 1;
        Some(next - 1)
    };
    new.iter().zip(0..).map(place).collect()
}

fn is_open(kind: TokenKind) -> bool {
    matches!(kind, TokenKind::Open(_))
}

/// Where the first such token ends.
fn token_end(text: &str, is_wanted: impl Fn(TokenKind) -> bool) -> Option<usize> {
    let mut tokens = Tokens::new(text);
    std::iter::from_fn(|| tokens.next().ok()?).find(|it| is_wanted(it.kind)).map(|it| it.end)
}

/// Whether anything that followed on the same line would be part of a comment.
fn ends_in_comment(text: &str) -> bool {
    let line = text.rsplit('\n').next().unwrap_or(text);
    if !line.contains("//") {
        return false;
    }
    let probe = format!("{line},");
    let mut tokens = Tokens::new(&probe);
    loop {
        match tokens.next() {
            Ok(Some(token)) if token.end < probe.len() => {}
            found => return matches!(found, Ok(None)),
        }
    }
}

fn margin_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
