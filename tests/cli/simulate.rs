//! `secha simulate`.

use crate::Desk;

#[test]
fn simulate_gives_the_same_figures_on_any_number_of_threads() {
    let desk = Desk::new();
    let [one, three] = [1, 3].map(|threads| {
        let arguments =
            format!("simulate duel.ron --json --fights 900 --seed 4 --threads {threads}");
        let mut figures = desk.secha(&arguments, "", 0).json().remove(0);
        assert!(figures["seconds"].take().is_number());
        figures
    });
    assert_eq!(one, three);
    let ends = [&one["wins"]["Town"], &one["wins"]["Wild"], &one["draws"], &one["unfinished"]];
    assert_eq!(ends.map(|count| count.as_u64().unwrap()).iter().sum::<u64>(), 900);
}
