//! Big letters, Latin and Cyrillic, made of half blocks.

use std::convert::Infallible;

use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, iso_8859_5 as fonts, mapping};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, Drawable, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::{Baseline, Text};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;
use unicode_normalization::UnicodeNormalization;

/// Each font with how many times it is magnified, the largest first.
const SIZES: [(&MonoFont<'_>, usize); 10] = [
    (&fonts::FONT_10X20, 3),
    (&fonts::FONT_10X20, 2),
    (&fonts::FONT_9X15_BOLD, 2),
    (&fonts::FONT_7X13_BOLD, 2),
    (&fonts::FONT_10X20, 1),
    (&fonts::FONT_9X15_BOLD, 1),
    (&fonts::FONT_7X13_BOLD, 1),
    (&fonts::FONT_6X10, 1),
    (&fonts::FONT_6X9, 1),
    (&fonts::FONT_5X7, 1),
];

/// A text in capitals, as square dots. A cell of the terminal holds two, one above the other.
pub struct Lettering {
    /// The rows that have any ink.
    dots: Vec<Vec<bool>>,
    scale: usize,
    style: Style,
}

impl Lettering {
    /// The largest that fits, and whose plain capitals take at most `rows`. Tails and accents may
    /// take the rest of the room, so that they do not make one name smaller than the next.
    /// `None` if none fits, or if the fonts lack one of the letters.
    pub fn fitting(text: &str, room: Rect, rows: u16) -> Option<Self> {
        let text: String = text.to_uppercase().chars().map(drawable).collect::<Option<_>>()?;
        let letters = text.chars().count();
        SIZES.into_iter().find_map(|(font, scale)| {
            let draw = |text: &str| Self { dots: ink(text, font), scale, style: Style::new() };
            let width = letters * font.character_size.width as usize * scale;
            let may_fit = width <= room.width.into() && draw("H").height() <= rows;
            may_fit.then(|| draw(&text)).filter(|own| (1..=room.height).contains(&own.height()))
        })
    }

    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub fn width(&self) -> u16 {
        (self.dots.first().map_or(0, Vec::len) * self.scale) as u16
    }

    pub fn height(&self) -> u16 {
        (self.dots.len() * self.scale).div_ceil(2) as u16
    }

    fn is_inked(&self, x: u16, y: u16) -> bool {
        let row = self.dots.get(usize::from(y) / self.scale);
        row.and_then(|row| row.get(usize::from(x) / self.scale)) == Some(&true)
    }
}

impl Widget for Lettering {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for place in area.intersection(buffer.area).positions() {
            let x = place.x - area.x;
            let y = (place.y - area.y) * 2;
            let block = match (self.is_inked(x, y), self.is_inked(x, y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => continue,
            };
            buffer[place].set_char(block).set_style(self.style);
        }
    }
}

/// The letter itself, or the nearest that the fonts have: `É` is drawn as `E`.
fn drawable(letter: char) -> Option<char> {
    let plain = match letter {
        '’' | '‘' | 'ʼ' => '\'',
        '«' | '»' | '“' | '”' | '„' => '"',
        '–' | '—' => '-',
        'Ґ' => 'Г',
        _ => letter,
    };
    [plain].into_iter().chain(plain.nfd().take(1)).find(|c| mapping::ISO_8859_5.contains(*c))
}

fn ink(text: &str, font: &MonoFont<'_>) -> Vec<Vec<bool>> {
    let width = text.chars().count() * font.character_size.width as usize;
    let mut paper = Paper(vec![vec![false; width]; font.character_size.height as usize]);
    let style = MonoTextStyle::new(font, BinaryColor::On);
    let Ok(_) = Text::with_baseline(text, Point::zero(), style, Baseline::Top).draw(&mut paper);
    let has_ink = |row: &Vec<bool>| row.contains(&true);
    let mut rows = paper.0;
    rows.truncate(rows.iter().rposition(has_ink).map_or(0, |last| last + 1));
    rows.split_off(rows.iter().position(has_ink).unwrap_or(0))
}

/// Rows of dots, for a font to draw on.
struct Paper(Vec<Vec<bool>>);

impl OriginDimensions for Paper {
    fn size(&self) -> Size {
        Size::new(self.0.first().map_or(0, Vec::len) as u32, self.0.len() as u32)
    }
}

impl DrawTarget for Paper {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, colour) in pixels {
            let row = self.0.get_mut(point.y as usize);
            if let Some(dot) = row.and_then(|row| row.get_mut(point.x as usize)) {
                *dot = colour.is_on();
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dots(text: &str) -> Option<Vec<Vec<bool>>> {
        Lettering::fitting(text, Rect::new(0, 0, 80, 7), 7).map(|lettering| lettering.dots)
    }

    #[test]
    fn every_latin_and_cyrillic_letter_has_a_shape_of_its_own() {
        for alphabet in ["abcdefghijklmnopqrstuvwxyz", "абвгдеёжзийклмнопрстуфхцчшщъыьэюяієїў"]
        {
            let mut shapes = vec![dots("?")];
            for letter in alphabet.chars() {
                let shape = dots(&letter.to_string());
                assert!(shape.is_some() && !shapes.contains(&shape), "{letter}");
                shapes.push(shape);
            }
        }
    }

    #[test]
    fn an_accent_is_dropped_and_another_script_is_left_to_the_terminal() {
        assert_eq!(dots("Éowyn’s"), dots("EOWYN'S"));
        assert_eq!(dots("火竜"), None);
    }

    #[test]
    fn letters_grow_with_the_room_and_never_outgrow_it() {
        let size = |width, height| {
            let lettering = Lettering::fitting("Бран", Rect::new(0, 0, width, height), height);
            lettering.map(|lettering| (lettering.width(), lettering.height()))
        };
        let sizes = [size(19, 20), size(20, 3), size(80, 7), size(200, 14)];
        assert_eq!(sizes, [None, Some((20, 3)), Some((40, 7)), Some((80, 13))]);
    }
}
