//! The moves that may change a check, a pin, or where the other king can go.

use crate::chess::{
    Bitboard, Position,
    attacks::{self, Axis},
    castling::Castling,
    fast::kernel::{Axes, Kernel, by_axis},
};

/// The squares that make a move suspect: one that leaves or reaches such a square may not be calm,
/// and so has its replies counted by playing it.
#[derive(Default)]
pub struct Suspects {
    /// A move from one of these is suspect.
    pub from: Bitboard,
    /// So is a move to one of these.
    pub to: Bitboard,
    /// So is a move to one of these by that kind of piece, which would attack their king from
    /// there, or a square that it can go to.
    pub pawns: Bitboard,
    pub knights: Bitboard,
    pub diagonals: Bitboard,
    pub straights: Bitboard,
    pub king: Bitboard,
    /// Their pieces that are pinned. All that these can do is on the line of the pin, which no calm
    /// move touches.
    pub pinned: Bitboard,
}

impl Suspects {
    #[inline(always)]
    pub fn new<K: Kernel>(kernel: K, position: &Position) -> Self {
        let mut suspects = Self { to: position.them(), ..Self::default() };
        suspects.add_checks_and_pins(position);
        suspects.add_king_moves(kernel, position);
        suspects
    }

    /// Suspects every move from or to these squares.
    #[inline(always)]
    pub fn add_squares(&mut self, squares: Bitboard) {
        self.from |= squares;
        self.to |= squares;
    }

    #[inline(always)]
    fn add_checks_and_pins(&mut self, position: &Position) {
        let (board, turn, us) = (position.board(), position.turn(), position.us());
        let king = position.king(!turn);
        self.pawns |= attacks::pawn(!turn, king);
        self.knights |= attacks::reach(king).knight;
        self.diagonals |= attacks::bishop(king, us);
        self.straights |= attacks::rook(king, us);

        // A slider that is aimed at the king pins a piece, or may check or pin once another leaves.
        for slider in board.aimed_at(turn, king, true) {
            let line = attacks::between(slider, king);
            let (ours, theirs) = (line & us, line & position.them());
            let is_pin = ours.is_empty() & !theirs.has_several();
            self.pinned |= theirs.when(is_pin);
            self.add_squares((line | slider.bit()).when(is_pin));
            self.from |= ours.when(!ours.has_several() & !theirs.has_several());
        }
    }

    /// Suspects the moves that may open or close a square to their king, in castling too.
    #[inline(always)]
    fn add_king_moves<K: Kernel>(&mut self, kernel: K, position: &Position) {
        let (board, turn) = (position.board(), position.turn());
        let (us, them, king) = (position.us(), position.them(), position.king(!turn));
        let mut steps = attacks::reach(king).king & !them;
        for rook in position.castling & them & attacks::along(Axis::Rank, king, them) {
            let castling = Castling::new(king, rook);
            self.add_squares(castling.crossed());
            steps |= castling.king_path() & !king.bit();
        }

        // Their king cannot step where a pawn of ours attacks, and only that pawn's move changes this.
        let by_pawns = attacks::of_pawns(turn, board.pawns & us);
        self.from |= attacks::of_pawns(!turn, steps & by_pawns) & board.pawns;
        let steps = steps & !by_pawns;

        let (knights, kings) = (attacks::of_all_knights(steps), attacks::of_kings(steps));
        self.from |= (knights & board.knights) | (kings & board.kings);
        self.pawns |= attacks::of_pawns(!turn, steps);
        self.knights |= knights;
        self.king |= kings;

        let (empty, steps) = (kernel.axes([!board.occupied(); 4]), kernel.axes([steps; 4]));
        let sliders = kernel.axes(by_axis(board.diagonals & us, board.straights & us));
        let (up, down) = (steps.rays::<true>(empty), steps.rays::<false>(empty));
        // Between a slider of ours and a square that their king could step to, a piece that comes
        // or goes may close or open the line.
        let met = (up & sliders.rays::<false>(empty)) | (down & sliders.rays::<true>(empty));
        self.add_squares((met | ((up | down) & sliders)).union());
        let [file, rank, diagonal, antidiagonal] = (up | down).sets();
        self.straights |= file | rank;
        self.diagonals |= diagonal | antidiagonal;
    }
}
