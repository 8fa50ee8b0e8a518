//! The `gridcade` program.

fn main() -> std::process::ExitCode {
    gridcade::cli::main()
}
