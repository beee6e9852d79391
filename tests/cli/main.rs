//! Tests that drive the real binary, one module to a feature.
//!
//! The examples in the manual cover each command's ordinary output; see `manual.rs`.
#![cfg(unix)]

mod arguments;
mod dict;
mod each;
mod generate;
mod manual;
mod optimize;
mod output;
mod playing;
mod printing;
mod prove;
mod sandbox;
mod score;
mod terminal;
