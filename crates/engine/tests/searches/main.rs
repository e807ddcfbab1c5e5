//! Each search, and the rules that it plays by, against plain minimax and published counts.

mod classic;
mod grid_counts;
mod misere;
mod solver;
mod threats;
mod ultimate_engine;
mod ultimate_rules;
