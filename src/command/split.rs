//! Splitting a line into words, where quotes hold a name together.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Word<'a> {
    pub text: &'a str,
    pub quoted: bool,
    /// The line from this word on, as it was typed.
    pub onwards: &'a str,
}

/// Also tells whether the last word's quote was left open.
pub fn split(line: &str) -> (Vec<Word<'_>>, bool) {
    let (mut words, mut is_open) = (Vec::new(), false);
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let closers: &[char] = match first {
            '"' => &['"'],
            '«' => &['»'],
            '“' | '„' => &['”', '“'],
            _ => &[],
        };
        let (text, after) = if closers.is_empty() {
            rest.split_once(char::is_whitespace).unwrap_or((rest, ""))
        } else {
            let inside = &rest[first.len_utf8()..];
            is_open = !inside.contains(closers);
            inside.split_once(closers).unwrap_or((inside, ""))
        };
        words.push(Word { text, quoted: !closers.is_empty(), onwards: rest });
        rest = after.trim_start();
    }
    (words, is_open)
}

/// A name as one word of a command.
pub fn quote(name: &str) -> String {
    match name.contains(' ') || name.starts_with(['«', '“', '„', '"']) {
        false => name.to_owned(),
        true if name.contains('"') => format!("«{name}»"),
        true => format!("\"{name}\""),
    }
}
