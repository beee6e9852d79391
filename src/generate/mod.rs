//! Making puzzles: rolling dice, searching for boards to order, and optimising.

mod anneal;
mod ascent;
mod boards;
mod centred;
mod descent;
mod dice;
mod effort;
mod embed;
mod generator;
mod leaders;
mod optimizer;
mod order;
mod pool;
mod random;
mod shape;
mod workshop;

pub use dice::Dice;
pub use generator::Generator;
pub use optimizer::{Objective, Optimizer};
