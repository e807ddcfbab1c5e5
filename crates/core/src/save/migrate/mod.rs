//! From each version to the next. A part that cannot be read stays so, for `restore` to report.

mod from_v1;
mod from_v2;

pub use from_v1::to_v2;
pub use from_v2::open as open_v2;
