//! The `secha` program.

fn main() -> std::process::ExitCode {
    secha::main()
}
