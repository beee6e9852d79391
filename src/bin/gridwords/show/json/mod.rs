//! Writing JSON: one object on a line, with a space after each comma and colon.
//!
//! [`objects`] has the parts that several commands share, and [`solution`] the object for a solved
//! puzzle. `docs/scripting.md` lists the members, which scripts rely on.

mod objects;
mod solution;
mod writer;

pub(crate) use objects::{PuzzleJson, WordJson, WordMembers};
pub(crate) use solution::write_solution;
pub(crate) use writer::{Fallible, Sequence, write};
