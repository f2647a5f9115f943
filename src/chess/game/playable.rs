//! What a game, or the PGN grammar, asks of a position.

use crate::chess::{AnyPosition, Illegal, Move, MoveList, Outcome, Position};

/// A [`Position`] or an [`AnyPosition`]. Each answer is that of the rules, unless a position has a
/// faster way to it.
pub trait Playable: Copy + Into<AnyPosition> {
    /// The position, if it is one of standard chess. Only then can a mate be searched for.
    fn standard(&self) -> Option<&Position>;

    #[inline]
    fn any(&self) -> AnyPosition {
        (*self).into()
    }

    #[inline]
    fn halfmove_clock(&self) -> u32 {
        self.any().setup.halfmove_clock
    }

    #[inline]
    fn fullmove_number(&self) -> u32 {
        self.any().setup.fullmove_number
    }

    #[inline]
    fn legal_moves(&self) -> MoveList {
        self.standard().map_or_else(|| self.any().legal_moves(), Position::legal_moves)
    }

    #[inline]
    fn check_move(&self, m: Move) -> Result<(), Illegal> {
        self.standard().map_or_else(|| self.any().check_move(m), |it| it.check_move(m))
    }

    #[inline]
    fn is_insufficient_material(&self) -> bool {
        let by_rules = || self.any().is_insufficient_material();
        self.standard().map_or_else(by_rules, Position::is_insufficient_material)
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        let goes_on = self.standard().is_some_and(|it| it.legal_move_count() > 0);
        if goes_on { None } else { self.any().outcome() }
    }

    #[inline]
    fn repeats(&self, other: &Self) -> bool {
        let both = self.standard().zip(other.standard());
        both.map_or_else(|| self.any().repeats(&other.any()), |(one, other)| one.repeats(other))
    }

    fn play_unchecked(&mut self, m: Move);
}

impl Playable for Position {
    #[inline]
    fn standard(&self) -> Option<&Position> {
        Some(self)
    }

    #[inline]
    fn play_unchecked(&mut self, m: Move) {
        self.play_unchecked(m);
    }
}

impl Playable for AnyPosition {
    fn standard(&self) -> Option<&Position> {
        None
    }

    fn play_unchecked(&mut self, m: Move) {
        *self = self.after(m);
    }
}
