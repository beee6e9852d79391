//! Writing JSON: one object on a line, with a space after each comma and colon.
//!
//! [`objects`] has the parts that several commands share, and [`solution`] and [`chains`] the
//! object for a solved puzzle. The puzzle itself is a [record](gridwords::record).
//! `docs/scripting.md` lists the members, which scripts rely on.

mod chains;
mod objects;
mod solution;
mod writer;

pub(crate) use chains::write_chains;
pub(crate) use objects::{Detail, WordJson, WordMembers, write_error, write_input_error};
pub(crate) use solution::write_solution;
pub(crate) use writer::{Fallible, Sequence, write};
