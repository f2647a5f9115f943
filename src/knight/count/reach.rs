//! What a whole board's size alone says about counting its tours.

use super::budget::{Budget, Bytes};
use crate::{base::Result, knight::Board};

/// Whether the board is so large that, if it has a tour, it has more than 128 bits can count.
///
/// The narrower a board, the fewer tours a square adds. Those three to seven wide pass 2^128 well
/// before these sizes, as the tests show by counting them.
pub fn has_too_many_tours_or_none(board: Board) -> bool {
    match board.short_side() {
        ..5 => board.area() >= 300,
        5 | 6 => board.area() >= 200,
        7.. => board.area() >= 150,
    }
}

/// Fails if a board that has tours is too wide for the memory. `both_ends_free` is for open tours
/// from any start.
///
/// Closed tours of 8 × 8 take about 1 GiB. A square more of width multiplies that by over 20, and
/// two free ends by over 15. Each is taken as 8 here, so that no count that would fit is refused.
pub fn require_room(board: Board, both_ends_free: bool, budget: &Budget) -> Result<()> {
    let eightfolds = board.short_side() - 8 + i32::from(both_ends_free);
    let least = (1 << 30) * 8u64.pow(eightfolds.clamp(0, 8) as u32);
    if eightfolds <= 0 || least <= budget.limit() {
        return Ok(());
    }
    Err(budget.refusal(format_args!(": the {board} board takes over {}", Bytes(least))))
}
