//! Why a move is illegal. This is the plain rule, against which every faster one is tested.

use arrayvec::ArrayVec;

use crate::base::Status;
use crate::chess::{
    Bitboard, Move, PieceKind, Position, Square, Wing, attacks, castling::Castling,
};

/// The reasons, in the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Reason {
    Pass,
    EmptySquare,
    WrongTurn,
    NoCastlingRight(Wing),
    CastlingBlocked,
    CastlingOutOfCheck,
    CastlingThroughCheck(Square),
    CastlingIntoCheck(Square),
    OwnPiece,
    WrongShape,
    PathBlocked,
    KingIntoCheck,
    StillInCheck,
    ExposesKing,
    PromotionNeeded,
    BadPromotion,
}

/// A refused move. It displays as a sentence for a beginner.
///
/// ```
/// use destrier::{Position, Square, Status};
/// let illegal = Position::start().play("c1e3".parse()?).unwrap_err();
/// assert_eq!(illegal.status(), Status::PathBlocked);
/// assert_eq!(illegal.squares(), Square::D2.bit());
/// assert_eq!(illegal.to_string(), "the bishop on c1 is blocked by the pawn on d2");
/// # Ok::<(), destrier::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub(crate) position: Position,
    pub(crate) attempt: Move,
    pub(crate) reason: Reason,
    pub(crate) squares: Bitboard,
}

impl Illegal {
    /// The kind of mistake.
    pub fn status(&self) -> Status {
        match self.reason {
            Reason::Pass => Status::NullMove,
            Reason::EmptySquare => Status::EmptySquare,
            Reason::WrongTurn => Status::WrongTurn,
            Reason::NoCastlingRight(_) => Status::NoCastlingRight,
            Reason::CastlingBlocked | Reason::PathBlocked => Status::PathBlocked,
            Reason::CastlingOutOfCheck => Status::CastlingOutOfCheck,
            Reason::CastlingThroughCheck(_) => Status::CastlingThroughCheck,
            Reason::CastlingIntoCheck(_) | Reason::KingIntoCheck => Status::KingIntoCheck,
            Reason::OwnPiece => Status::OwnPiece,
            Reason::WrongShape => Status::WrongShape,
            Reason::StillInCheck => Status::StillInCheck,
            Reason::ExposesKing => Status::ExposesKing,
            Reason::PromotionNeeded => Status::PromotionNeeded,
            Reason::BadPromotion => Status::BadPromotion,
        }
    }

    /// The squares that matter: the first blocker, or every attacker, or else the square of the
    /// move that is at fault.
    pub fn squares(&self) -> Bitboard {
        self.squares
    }

    /// The same as numbers, without allocating. No square has more than 16 attackers.
    pub(crate) fn square_numbers(&self) -> ArrayVec<u8, 16> {
        self.squares.into_iter().take(16).map(u8::from).collect()
    }
}

/// A reason and its squares.
type Verdict = Result<(), (Reason, Bitboard)>;

/// Refuses if there is any square at fault.
fn refuse_if(squares: Bitboard, reason: Reason) -> Verdict {
    if squares.any() { Err((reason, squares)) } else { Ok(()) }
}

/// Of some squares on one line from `from`, the nearest.
fn nearest(squares: Bitboard, from: Square) -> Bitboard {
    squares
        .into_iter()
        .min_by_key(|square| square.index().abs_diff(from.index()))
        .into_iter()
        .collect()
}

impl Position {
    /// The first reason that forbids a move, or `None` if it is legal.
    ///
    /// ```
    /// use destrier::Position;
    /// let position: Position = "4k3/8/2n5/1B6/8/8/8/4K3 b".parse()?;
    /// let why = position.why_illegal("c6d4".parse()?).unwrap();
    /// assert_eq!(why.to_string(), "the knight on c6 is pinned to the king by the bishop on b5");
    /// assert_eq!(position.why_illegal("e8e7".parse()?), None);
    /// # Ok::<(), destrier::Error>(())
    /// ```
    #[inline(never)]
    pub fn why_illegal(&self, m: Move) -> Option<Illegal> {
        self.refusal(m, self.judge(m))
    }

    /// The same for a move that is not to be taken as castling, like SAN's `Kg1`.
    pub(crate) fn why_illegal_step(&self, m: Move) -> Option<Illegal> {
        self.refusal(m, self.judge_step(m))
    }

    /// The move that castles on a wing, or why it is illegal.
    ///
    /// ```
    /// use destrier::{Position, Wing};
    /// let illegal = Position::start().castle(Wing::King).unwrap_err();
    /// assert_eq!(illegal.to_string(), "castling is blocked by the bishop on f1");
    /// ```
    pub fn castle(&self, wing: Wing) -> Result<Move, Illegal> {
        let king = self.king(self.turn());
        let Some(rook) = self.castling_rook(self.turn(), wing) else {
            let (attempt, reason) = (Move::new(king, king, None), Reason::NoCastlingRight(wing));
            return Err(Illegal { position: *self, attempt, reason, squares: king.bit() });
        };
        let castling = Castling::new(king, rook);
        let m = castling.to_move(self.is_chess960());
        self.refusal(m, self.judge_castling(castling)).map_or(Ok(m), Err)
    }

    pub(crate) fn check_pass(&self) -> Result<(), Illegal> {
        self.refusal(Move::NULL, refuse_if(self.checkers(), Reason::StillInCheck))
            .map_or(Ok(()), Err)
    }

    fn refusal(&self, attempt: Move, verdict: Verdict) -> Option<Illegal> {
        let (reason, squares) = verdict.err()?;
        Some(Illegal { position: *self, attempt, reason, squares })
    }

    fn judge(&self, m: Move) -> Verdict {
        if m.is_null() {
            return Err((Reason::Pass, Bitboard::EMPTY));
        }
        let Some(wing) = self.castling_wing(m) else { return self.judge_step(m) };
        self.judge_castling(self.castling_meant(m, wing))?;
        refuse_if(m.to().bit().when(m.promotion_bits() != 0), Reason::BadPromotion)
    }

    fn judge_castling(&self, castling: Castling) -> Verdict {
        let Castling { king, rook, king_target, rook_target } = castling;
        let (board, enemy) = (&self.board, !self.turn());
        let no_right = Reason::NoCastlingRight(Wing::of(rook, king));
        refuse_if(king.bit().when(!self.castling.contains(rook)), no_right)?;
        refuse_if(nearest(castling.crossed() & board.occupied(), king), Reason::CastlingBlocked)?;
        refuse_if(self.checkers(), Reason::CastlingOutOfCheck)?;
        let mut ahead = attacks::between(king, king_target);
        while let Some(square) = nearest(ahead, king).first() {
            refuse_if(board.attackers(enemy, square), Reason::CastlingThroughCheck(square))?;
            ahead ^= square.bit();
        }
        let occupied = (board.occupied() & !(king.bit() | rook.bit())) | rook_target.bit();
        let attackers = board.attackers_through(enemy, king_target, occupied);
        refuse_if(attackers, Reason::CastlingIntoCheck(king_target))
    }

    fn judge_step(&self, m: Move) -> Verdict {
        let (from, to, occupied) = (m.from(), m.to(), self.board.occupied());
        let piece = self.piece_at(from).ok_or((Reason::EmptySquare, from.bit()))?;
        refuse_if(from.bit() & !self.us(), Reason::WrongTurn)?;
        refuse_if(to.bit() & self.us(), Reason::OwnPiece)?;

        let is_pawn = piece.kind == PieceKind::Pawn;
        let pushes = is_pawn && from.file() == to.file();
        let has_shape = self.board.aimed_at(piece.color, to, self.is_capture(m)).contains(from)
            || (pushes && self.board.aimed_at(piece.color, to, false).contains(from));
        refuse_if(from.bit().when(!has_shape), Reason::WrongShape)?;
        let path = attacks::between(from, to) | to.bit().when(pushes);
        refuse_if(nearest(path & occupied, from), Reason::PathBlocked)?;

        let taken = if self.is_en_passant(m) { Square::at(to.file(), from.rank()) } else { to };
        let attackers = self.checkers_after(from, to, taken);
        if attackers.any() {
            refuse_if(attackers.when(piece.kind == PieceKind::King), Reason::KingIntoCheck)?;
            refuse_if(attackers & self.checkers(), Reason::StillInCheck)?;
            refuse_if(attackers, Reason::ExposesKing)?;
        }

        match (is_pawn && Bitboard::BACK_RANKS.contains(to), m.promotion_bits()) {
            (false, 0) | (true, 2..=5) => Ok(()),
            (true, 0) => Err((Reason::PromotionNeeded, to.bit())),
            _ => Err((Reason::BadPromotion, to.bit())),
        }
    }
}
