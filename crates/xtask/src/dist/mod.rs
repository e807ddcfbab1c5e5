//! The packages for Linux.

use crate::tools::{cargo, run};

#[derive(clap::Args)]
pub struct Options {}

pub fn build(_: &Options) -> anyhow::Result<()> {
    run(cargo().args(["build", "--locked", "--profile", "dist", "--package", "tictactoe"]))
}
