//! The `secha` program.

fn main() {}
