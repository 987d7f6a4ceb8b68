//! The `pegsmith` command.

fn main() -> std::process::ExitCode {
    pegsmith::cli::run()
}
