//! A bar of hit points, or of anything else that has a maximum.

use ratatui::style::Style;
use ratatui::text::Span;

use crate::tui::theme;

/// The filled part and the rest. Anything above nothing shows a sliver, and anything short a gap.
pub fn bar(value: u32, most: u32, width: usize, style: Style) -> [Span<'static>; 2] {
    let share = u64::from(value.min(most)) * width as u64 / u64::from(most.max(1));
    let filled = (share as usize).max(usize::from(value > 0)).min(width);
    [
        Span::styled("■".repeat(filled), style),
        Span::styled("·".repeat(width - filled), theme::FAINT),
    ]
}
