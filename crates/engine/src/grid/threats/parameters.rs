//! The search's pruning margins, reductions and extensions. There is one set for each evaluator, tuned by matches.

use super::search::PLY;

#[derive(Clone, Copy)]
pub struct Parameters {
    /// Razoring: a position this far below alpha gets only the quiescence search.
    pub razoring_margin: i32,
    pub razoring_margin_per_ply: i32,
    /// Reverse futility pruning: a position this far above beta, for each ply of depth, is not searched.
    pub reverse_futility_margin: i32,
    /// Whether a score in the transposition table replaces the static evaluation in those two tests.
    pub table_corrects_eval: bool,
    /// Internal iterative reduction: a position that is not in the transposition table is searched less deeply.
    pub no_entry_reduction: i32,
    /// From this depth, the VCF search tries every four.
    pub full_vcf_depth: i32,
    /// Late move pruning: how many more moves are tried for each two plies of depth.
    pub width_per_two_plies: i32,
    /// A move is pruned if its order score is further than this below the best. The root has its own limit.
    pub order_gap: i32,
    pub root_order_gap: i32,
    /// The reduction for each unit of log-odds that a move's order score is below the best.
    pub order_gap_reduction: i32,
    /// How much less a move is reduced on the principal variation.
    pub pv_extension: i32,
    /// The largest extension, given where one move's order score is far above the rest.
    pub obvious_extension: i32,
    /// The most that the history heuristic adds to an order score, or takes away.
    pub history_bonus: i32,
    /// Half the width of the first aspiration window.
    pub aspiration_margin: i32,
}

const ORDER_GAP_PER_PLY: i32 = 3;
/// The factor of the late move reduction.
const LATE_REDUCTION: i32 = 2;
/// A lead in order score that earns the full extension.
const OBVIOUS_LEAD: i32 = 32;

impl Parameters {
    /// Hard uses these too, so changing them changes its strength.
    pub const FOR_WEIGHTS: Self = Self {
        razoring_margin: 60,
        razoring_margin_per_ply: 70,
        reverse_futility_margin: 70,
        table_corrects_eval: false,
        no_entry_reduction: 8,
        full_vcf_depth: i32::MAX,
        width_per_two_plies: 3,
        order_gap: 20,
        root_order_gap: 1000,
        order_gap_reduction: 8,
        pv_extension: 8,
        obvious_extension: 0,
        history_bonus: 0,
        aspiration_margin: 40,
    };

    pub const FOR_NETWORK: Self = Self {
        razoring_margin: 140,
        razoring_margin_per_ply: 145,
        reverse_futility_margin: 105,
        table_corrects_eval: true,
        no_entry_reduction: 6,
        full_vcf_depth: 4 * PLY,
        width_per_two_plies: 4,
        order_gap: 28,
        root_order_gap: 41,
        order_gap_reduction: 10,
        pv_extension: 2,
        obvious_extension: 6,
        history_bonus: 9,
        aspiration_margin: 60,
    };

    pub fn most_order_gap(&self, depth: i32) -> i32 {
        self.order_gap + ORDER_GAP_PER_PLY * depth / PLY
    }

    pub fn most_order_gap_at_root(&self, depth: i32) -> i32 {
        self.root_order_gap + ORDER_GAP_PER_PLY * depth / PLY
    }

    /// The late move reduction, from the depth, the move's place in the order, and how far its score is below the
    /// best.
    pub fn reduction(&self, depth: i32, tried: usize, order_gap: i32) -> i32 {
        // Logarithms to base 2, in quarters.
        let log = |number: u64| number.max(1).pow(4).ilog2() as i32;
        log((depth / PLY) as u64) * log(tried as u64 + 1) * LATE_REDUCTION / 16
            + order_gap * self.order_gap_reduction / 8
    }

    /// The extension, from how far the best order score is above the second.
    pub fn extension(&self, lead: Option<i32>) -> i32 {
        lead.map_or(OBVIOUS_LEAD, |lead| lead.min(OBVIOUS_LEAD)) * self.obvious_extension / OBVIOUS_LEAD
    }
}
