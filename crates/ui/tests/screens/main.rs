//! Every screen, played as a screen reader finds it: by name, with no display.

mod auto;
mod by_link;
mod catalogue;
mod claims;
mod coach;
mod failures;
mod friends;
mod games;
mod keeping;
mod keyboard;
mod languages;
mod layout;
mod learn;
mod monkey;
mod names;
mod online;
mod pointer;
mod promises;
mod records;
mod results;
mod rounds;
mod saving;
mod scrolling;
mod speech;
mod touch;
mod window;
