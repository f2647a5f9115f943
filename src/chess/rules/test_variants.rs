//! Sketches of Lichess's variants, as far as their legal moves go. They show that a variant needs
//! nothing but the fields of [`Variant`].

use super::{AnyPosition, Outcome, Reason, Termination, Variant, illegal::refuse_if};
use crate::chess::{Bitboard, Color, PieceKind, attacks};

fn kings(position: &AnyPosition, color: Color) -> Bitboard {
    position.board().kings & position.board().by_color(color)
}

fn won_if(has_won: impl Fn(Color) -> bool) -> Option<Outcome> {
    let winner = Color::ALL.into_iter().find(|&color| has_won(color))?;
    Some(Outcome { termination: Termination::Checkmate, winner: Some(winner) })
}

pub const HORDE: &Variant = &Variant {
    double_step_squares: Bitboard(0xffff),
    sudden_end: |position| won_if(|color| position.board().by_color(!color).is_empty()),
    lacks_material: |_, _| false,
    ..*Variant::CHESS
};

pub const KING_OF_THE_HILL: &Variant = &Variant {
    sudden_end: |position| {
        won_if(|color| (kings(position, color) & Bitboard(0x18_1800_0000)).any())
    },
    lacks_material: |_, _| false,
    ..*Variant::CHESS
};

pub const RACING_KINGS: &Variant = &Variant {
    accepts: |before, m, after| {
        (Variant::CHESS.accepts)(before, m, after)?;
        refuse_if(after.checkers_of(after.turn()), Reason::WrongShape)
    },
    pins_decide: false,
    sudden_end: |position| {
        let (goal, board) = (Bitboard::rank(7), position.board());
        let steps = attacks::of_kings(kings(position, Color::Black)) & goal & !position.us();
        let black_can_draw = position.turn() == Color::Black
            && (kings(position, Color::Black) & goal).is_empty()
            && steps.into_iter().any(|to| board.attackers(Color::White, to).is_empty());
        won_if(|color| (kings(position, color) & goal).any() && !black_can_draw)
    },
    ..*Variant::CHESS
};

pub const ANTICHESS: &Variant = &Variant {
    promotions: PieceKind::ALL.split_at(1).1,
    king_attackers: |_, _, _, _| Bitboard::EMPTY,
    accepts: |before, m, _| {
        let can_take = |&from: &_| (before.board().attacks_from(from) & before.them()).any();
        let in_passing = before.en_passant_moves(super::Masks::ALL).map(|m| m.from());
        let takers: Bitboard = before.us().into_iter().filter(can_take).chain(in_passing).collect();
        refuse_if(takers.when(!before.is_capture(m)), Reason::WrongShape)
    },
    pins_decide: false,
    end_without_moves: |position| won_if(|color| color == position.turn()).unwrap(),
    ..*Variant::CHESS
};

pub const ATOMIC: &Variant = &Variant {
    king_attackers: |board, color, king, occupied| {
        let kings_touch = (attacks::reach(king).king & board.kings & board.by_color(!color)).any();
        (board.attackers_through(!color, king, occupied) & !board.kings).when(!kings_touch)
    },
    side_effects: |before, m, after| {
        let blast = (attacks::reach(m.to()).king & !after.board().pawns) | m.to().bit();
        after.setup.board.remove(blast.when(before.is_capture(m)));
        after.setup.castling_rooks &= after.board().occupied();
    },
    accepts: |before, m, after| {
        let own_king = kings(before, before.turn());
        refuse_if(own_king.when(kings(after, before.turn()).is_empty()), Reason::WrongShape)?;
        match kings(after, after.turn()).any() {
            true => (Variant::CHESS.accepts)(before, m, after),
            false => Ok(()),
        }
    },
    pins_decide: false,
    sudden_end: |position| won_if(|color| kings(position, !color).is_empty()),
    ..*Variant::CHESS
};
