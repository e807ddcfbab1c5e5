/// How long a search may go on.
///
/// The core has no clock. The caller's gauge is given the nodes searched so far and says what
/// share of the allowance is gone: 1 or more stops the search. A gauge may read a clock, a
/// cancel flag or only the node count, which makes a search repeat exactly.
pub struct Budget<'a> {
    gauge: Box<dyn Fn(u64) -> f64 + 'a>,
    nodes: u64,
    /// The gauge reading and the node count at which the part now running ends.
    limit: (f64, u64),
    spent: bool,
}

/// Nodes between two readings of the gauge. A node should take well under 10 µs.
const POLL_INTERVAL: u64 = 64;

impl<'a> Budget<'a> {
    pub fn new(gauge: impl Fn(u64) -> f64 + 'a) -> Self {
        let spent = gauge(0) >= 1.0;
        Self { gauge: Box::new(gauge), nodes: 0, limit: (1.0, u64::MAX), spent }
    }

    pub fn of_nodes(limit: u64) -> Self {
        Self::new(move |nodes| (nodes + 1) as f64 / (limit + 1) as f64)
    }

    pub fn unlimited() -> Self {
        Self::new(|_| 0.0)
    }

    /// Counts one node, and says whether the search must stop.
    #[inline]
    pub fn tick(&mut self) -> bool {
        self.nodes += 1;
        if self.nodes.is_multiple_of(POLL_INTERVAL) {
            self.poll();
        }
        self.spent
    }

    /// Reads the gauge now, and says whether the search must stop.
    pub fn poll(&mut self) -> bool {
        self.spent = self.spent || self.nodes >= self.limit.1 || self.used() >= self.limit.0;
        self.spent
    }

    pub fn is_spent(&self) -> bool {
        self.spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// The share of the whole allowance that is gone.
    pub fn used(&self) -> f64 {
        (self.gauge)(self.nodes)
    }

    /// Runs `work` on a share of what is left.
    pub fn share<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let used = self.used().min(self.limit.0);
        self.within((used + (self.limit.0 - used) * share, self.limit.1), work)
    }

    /// Runs `work` for about so many nodes at most.
    pub fn capped<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let end = self.limit.1.min(self.nodes.saturating_add(nodes));
        self.within((self.limit.0, end), work)
    }

    fn within<T>(&mut self, limit: (f64, u64), work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.limit, limit);
        let result = work(self);
        self.limit = outer;
        self.spent = false;
        self.poll();
        result
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn exhaust(budget: &mut Budget) -> u64 {
        while !budget.tick() {}
        budget.nodes()
    }

    #[test]
    fn a_part_stops_early_and_leaves_the_rest() {
        let mut budget = Budget::of_nodes(6400);
        assert_eq!(budget.capped(640, exhaust), 640);
        assert_eq!(budget.share(0.49, exhaust), 3520);
        assert!(!budget.is_spent());
        assert_eq!(exhaust(&mut budget), 6400);
        assert!(budget.share(0.5, |part| part.is_spent()));
    }

    #[test]
    fn no_allowance_is_spent_from_the_start() {
        assert!(Budget::of_nodes(0).is_spent());
    }
}
