//! The command line.

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Arguments {}

pub fn run() -> ExitCode {
    Arguments::parse();
    ExitCode::SUCCESS
}
