//! Making a word search of a list of entries, with no dictionary.
//!
//! The [`maker`] uses the same [placer](super::placement) and [repair](super::repair) as any other
//! board. Here the entries are CAT and COW, and the message is "hi":
//!
//! ```text
//! 1. draw the    2. place the    3. write the    4. fill the spare cells, and
//! outline        entries         message         repair any banned word
//!
//!   . . .          C A T           C A T           C A T
//! . . . . .      . O . . .       h O i . .       h O i r e
//!   . . .          W . .           W . .           W u t
//! ```
//!
//! | module | job |
//! | --- | --- |
//! | [`maker`] | collects the options, and tries one size after another |
//! | [`records`] | makes a class set or a book of lists, as records |
//! | [`difficulty`] | names the usual choices of directions |
//! | [`entry`] | turns typed text into cells |
//! | [`bans`] | lists the rude and avoided words |
//! | [`outline`] | says which cells a grid has |
//! | [`alphabet`] | chooses the tiles for the spare cells |
//! | [`attempt`] | stages 2 to 4, on one grid |
//! | [`message`] | moves words until the message fits between them |
//! | [`puzzle`] | the result |
//! | [`finding`] | finds entries on any board |

mod alphabet;
mod attempt;
mod bans;
mod difficulty;
mod entry;
mod finding;
mod maker;
mod message;
mod outline;
mod puzzle;
mod records;

pub use difficulty::Difficulty;
pub use maker::WordSearchMaker;
pub use outline::Outline;
pub use puzzle::{HiddenWord, WordSearch};
pub use records::ListRecords;
