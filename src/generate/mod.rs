//! Making puzzles: rolling dice, searching for boards to order, and optimising.
//!
//! | to make | the work is done by |
//! | --- | --- |
//! | a roll | [`supply`], which chooses a [`pool`] of [`dice`] or letters |
//! | a board to [`order`] | [`boards`]: the [`packer`] lays words, [`repair`] removes what the [`spotter`] finds, and [`descent`] reaches the counts |
//! | a cube or a bee | [`centred`], which deals those that pass the [`sieve`] |
//! | the best board | [`optimizer`], by many runs of [`ascent`] |

mod anneal;
mod ascent;
mod ban;
mod boards;
mod centred;
mod descent;
mod dice;
mod effort;
mod generator;
mod kind;
mod leaders;
mod optimizer;
mod order;
mod packer;
mod placement;
mod pool;
mod random;
mod repair;
mod router;
mod shape;
mod sieve;
mod spotter;
mod square;
mod supply;
mod wanted;
mod workshop;

pub use dice::Dice;
pub use generator::Generator;
pub use optimizer::{Objective, Optimizer};
