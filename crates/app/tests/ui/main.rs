//! Every screen, played as a screen reader finds it: by name, with no display.

mod coach;
mod failures;
mod games;
mod keeping;
mod keyboard;
mod pointer;
mod rounds;
mod saving;
mod window;
