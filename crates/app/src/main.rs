// On Windows a double click must not open a console.
#![windows_subsystem = "windows"]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    tictactoe::cli::run()
}
