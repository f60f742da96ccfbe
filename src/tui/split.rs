//! Dividing the screen. Each function gives both parts, in reading order; the named one may be all
//! that there is. Plain arithmetic, since ratatui's constraint solver delays the first frame.

use ratatui::layout::Rect;

pub fn top(area: Rect, height: u16) -> [Rect; 2] {
    let height = height.min(area.height);
    [Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area }]
}

pub fn bottom(area: Rect, height: u16) -> [Rect; 2] {
    top(area, area.height.saturating_sub(height))
}

pub fn left(area: Rect, width: u16) -> [Rect; 2] {
    let width = width.min(area.width);
    [Rect { width, ..area }, Rect { x: area.x + width, width: area.width - width, ..area }]
}

pub fn right(area: Rect, width: u16) -> [Rect; 2] {
    left(area, area.width.saturating_sub(width))
}
