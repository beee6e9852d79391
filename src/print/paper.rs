//! [`Paper`]: the size of a page, and its margins. Lengths are in millimetres.
//!
//! A4 and Letter are loose sheets, with equal margins. Any other size is the trim size of a bound
//! book, whose pages have a wider margin on the side of the spine:
//!
//! ```text
//! ┌───────────────┬───────────────┐
//! │ ┌─────────┐   │   ┌─────────┐ │
//! │ │  even   │   │   │   odd   │ │
//! │ └─────────┘   │   └─────────┘ │
//! └───────────────┴───────────────┘
//! ```

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::pen::Extent;
use crate::error::{Error, Result};

const INCH: f64 = 25.4;
const UNITS: [(&str, f64); 3] = [("in", INCH), ("cm", 10.0), ("mm", 1.0)];

/// The lengths that a side may have: from a pocket book to a poster.
const SIDES: RangeInclusive<f64> = 75.0..=1200.0;

const SHEET_MARGIN: f64 = 15.0;
const BOOK_MARGIN: f64 = 0.5 * INCH;
/// The margin at the spine.
const BINDING_MARGIN: f64 = 0.875 * INCH;

/// The size of a page. It parses from `a4`, `letter`, or a book's trim size such as `6x9in`.
#[derive(Clone, Copy, Debug)]
pub struct Paper {
    pub(super) size: Extent,
    is_trim_size: bool,
}

impl Paper {
    /// A loose sheet of 210 by 297 mm.
    pub const A4: Self = Self::sheet(210.0, 297.0);
    /// A loose sheet of 8½ by 11 inches.
    pub const LETTER: Self = Self::sheet(8.5 * INCH, 11.0 * INCH);
    /// What fits on both: A4 is the narrower, and Letter the shorter.
    pub(super) const A4_OR_LETTER: Self =
        Self::sheet(Self::A4.size.width, Self::LETTER.size.height);

    const fn sheet(width: f64, height: f64) -> Self {
        Self { size: Extent { width, height }, is_trim_size: false }
    }

    /// The same paper for a single puzzle, which nobody binds.
    pub(super) fn unbound(self) -> Self {
        Self { is_trim_size: false, ..self }
    }

    /// The margin at the top, the bottom and the outer edge.
    pub(super) fn margin(self) -> f64 {
        if self.is_trim_size { BOOK_MARGIN } else { SHEET_MARGIN }
    }

    pub(super) fn inner_margin(self) -> f64 {
        if self.is_trim_size { BINDING_MARGIN } else { SHEET_MARGIN }
    }

    /// The room inside the margins.
    pub(super) fn text_area(self) -> Extent {
        Extent {
            width: self.size.width - self.margin() - self.inner_margin(),
            height: self.size.height - 2.0 * self.margin(),
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = text.to_lowercase().replace('×', "x").replace(' ', "");
        match text.as_str() {
            "a4" => return Ok(Self::A4),
            "letter" => return Ok(Self::LETTER),
            _ => {}
        }
        let advice = "give a4, letter, or a width and a height in in, cm or mm, such as 6x9in";
        let size = trim_size(&text).ok_or_else(|| Error::invalid(advice))?;
        if !SIDES.contains(&size.width) || !SIDES.contains(&size.height) {
            let (least, most) = SIDES.into_inner();
            return Err(Error::invalid(format!("each side must be from {least} to {most} mm")));
        }
        Ok(Self { size, is_trim_size: true })
    }
}

/// Reads a size such as `6x9in`.
fn trim_size(text: &str) -> Option<Extent> {
    let (unit, length) = UNITS.into_iter().find(|(unit, _)| text.ends_with(unit))?;
    let (width, height) = text.strip_suffix(unit)?.split_once('x')?;
    Some(Extent {
        width: width.parse::<f64>().ok()? * length,
        height: height.parse::<f64>().ok()? * length,
    })
}
