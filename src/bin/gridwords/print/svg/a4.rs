//! The measurements of the sheet that all its parts share, in millimetres.

pub(super) const WIDTH: f64 = 210.0;
pub(super) const HEIGHT: f64 = 297.0;
pub(super) const MARGIN: f64 = 15.0;

/// The width between the margins.
pub(super) const TEXT_WIDTH: f64 = WIDTH - 2.0 * MARGIN;

/// The distance from the top of the sheet to its bottom margin.
pub(super) const BOTTOM: f64 = HEIGHT - MARGIN;

/// The distance from one line of text to the next, as a multiple of the font size.
pub(super) const LINE_SPACING: f64 = 1.4;

/// The height of the line of notes under the words.
pub(super) const NOTES_HEIGHT: f64 = 6.0;
