//! Tests of the library through its public interface, one module to a feature.

mod boards;
mod brute_force;
mod built_in;
mod cubes;
mod decoding;
mod dictionaries;
mod games;
mod generating;
mod hostile_input;
mod layouts;
mod listing;
mod optimising;
mod proving;
mod random;
mod refereeing;
mod setting;
mod solving;
mod word_lists;
mod worst_cases;

use gridwords::{Dictionary, Solution, Solver};

fn solver_of(words: &str) -> Solver {
    Solver::new(&Dictionary::from_words(words.split(' ')).unwrap())
}

fn texts(solution: &Solution) -> Vec<&str> {
    solution.words().iter().map(|word| word.text()).collect()
}
