//! A choice of linking that makes the program start sooner.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    link_unwinder();
}

/// Links GCC's unwinder into the command on x86-64 Linux, so that it need not load `libgcc_s.so`.
/// Loading that library takes nearly a tenth of the time of one answer.
///
/// Only LLD then leaves the library out. It is this target's default linker from Rust 1.90, and no
/// other Linux target's.
fn link_unwinder() {
    // A static build has the unwinder already.
    let is_static = setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if setting("TARGET") == "x86_64-unknown-linux-gnu" && !is_static {
        println!("cargo::rustc-link-arg-bins=-Wl,--whole-archive,-lgcc_eh,--no-whole-archive");
    }
}

fn setting(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
