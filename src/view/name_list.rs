//! Several fighters' names, as short as they can be said.

/// Such as `Wolf 1–4, 7, Ogre`, from each name and its number. Namesakes are brought together.
pub fn name_list<'a>(names: impl IntoIterator<Item = (&'a str, Option<u32>)>) -> String {
    let mut groups: Vec<(&str, Vec<u32>)> = Vec::new();
    for (name, number) in names {
        let mut numbered = groups.iter_mut().filter(|(_, numbers)| !numbers.is_empty());
        match (numbered.find(|(own, _)| *own == name), number) {
            (Some((_, numbers)), Some(number)) => numbers.push(number),
            _ => groups.push((name, Vec::from_iter(number))),
        }
    }
    let spell = |(name, mut numbers): (&str, Vec<u32>)| {
        if numbers.is_empty() {
            return name.to_owned();
        }
        numbers.sort_unstable();
        let runs = numbers.chunk_by(|a, b| b - a == 1).map(|run| match run {
            [first, _, .., last] => format!("{first}–{last}"),
            _ => run.iter().map(u32::to_string).collect::<Vec<_>>().join(", "),
        });
        format!("{name} {}", runs.collect::<Vec<_>>().join(", "))
    };
    groups.into_iter().map(spell).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::name_list;

    #[test]
    fn three_or_more_numbers_in_a_row_are_a_range() {
        let wolves = [3, 1, 2, 5, 7, 8].map(|number| ("Wolf", Some(number)));
        let names = [&wolves[..2], &[("Ogre", None)], &wolves[2..], &[("Wolf", None)]].concat();
        assert_eq!(name_list(names), "Wolf 1–3, 5, 7, 8, Ogre, Wolf");
    }
}
