//! The command line. The modules are in layers, lowest first. Each imports only from the layers before it, and a test
//! keeps it so.

// What the commands share.
mod board;
mod lines;
mod thinking;
mod values;

mod failure;

mod output;

mod records;

// One module for each command.
mod analyse;
mod gomocup;
mod r#match;
mod r#move;
mod review;
mod serve;
mod solve;

mod play;

mod window;

// What chooses between them.
mod arguments;

mod language;

use std::io;
use std::process::ExitCode;

pub use arguments::definition;
use arguments::{Arguments, Command};
use failure::{Failure, Result};

pub fn run() -> ExitCode {
    if std::env::args_os().len() > 1 {
        crate::platform::attach_console();
    }
    match arguments::read().map_err(Failure::Usage).and_then(perform) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn perform(Arguments { command, language }: Arguments) -> Result {
    let asked = language.map(language::asked_for);
    language::of(command.as_ref(), asked).put_in_use();
    match command {
        None => window::run(asked).inspect_err(window::report_without_console),
        Some(Command::Open(options)) => window::open(&options, asked).inspect_err(window::report_without_console),
        Some(Command::Serve(options)) => serve::run(options),
        Some(Command::Play(options)) => play::run(&options),
        Some(Command::Move(options)) => r#move::run(&options),
        Some(Command::Analyse(options)) => analyse::run(&options),
        Some(Command::Solve(options)) => solve::run(&options),
        Some(Command::Review(options)) => review::run(&options),
        Some(Command::Match(options)) => r#match::run(&options),
        Some(Command::Gomocup) => gomocup::run(io::BufReader::new(io::stdin()), io::stdout().lock()),
    }
}
