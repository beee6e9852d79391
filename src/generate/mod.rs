//! Making puzzles: rolling dice, searching for boards to order, and optimising.

mod anneal;
mod centred;
mod dice;
mod embed;
mod generator;
mod leaders;
mod optimizer;
mod order;
mod pool;
mod random;

pub use dice::Dice;
pub use generator::Generator;
pub use optimizer::{Objective, Optimizer};
