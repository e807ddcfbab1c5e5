use serde::{Deserialize, Serialize};

use crate::rules::Cell;

const MOST_NAMED: usize = 4;

/// Cells for the coach to name. Of a long list it names the first few, and counts the rest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells {
    pub named: Vec<Cell>,
    pub others: usize,
}

impl Cells {
    pub fn count(&self) -> usize {
        self.named.len() + self.others
    }
}

impl From<Vec<Cell>> for Cells {
    fn from(mut named: Vec<Cell>) -> Self {
        let count = named.len();
        if count > MOST_NAMED {
            named.truncate(MOST_NAMED - 1);
        }
        Self { others: count - named.len(), named }
    }
}
