//! `str::parse`, `play_text`, and the constants and constructors that spare a program from text.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use destrier::{Bitboard, Color, Error, Game, Move, Piece, PieceKind, Position, Square, Status};

use crate::{Dice, random_game};

fn reads_back<T: FromStr<Err = Error> + Display + Debug + PartialEq>(value: T) {
    assert_eq!(format!(" {value}\r\n").parse().as_ref(), Ok(&value));
    assert_eq!(value.to_string().parse(), Ok(value));
}

fn refuses<T: FromStr<Err = Error> + Debug>(texts: &[&str]) {
    for text in texts.iter().chain(&["", "é", "\x1b[2J"]) {
        let error = text.parse::<T>().unwrap_err();
        assert_eq!(error.status(), Status::Syntax, "{text}");
        assert!(!error.message().contains('\x1b'));
    }
}

#[test]
fn what_a_value_displays_parses_as_that_value() {
    Square::all().for_each(reads_back);
    Color::ALL.into_iter().for_each(reads_back);
    PieceKind::ALL.into_iter().for_each(reads_back);
    (-6..=6).filter_map(Piece::from_number).for_each(reads_back);
    reads_back(Move::NULL);
    for (position, m) in (0..20).step_by(2).flat_map(random_game) {
        reads_back(position);
        reads_back(m);
    }
}

#[test]
fn case_matters_only_where_it_gives_the_colour() {
    assert_eq!("E4".parse(), Ok(Square::E4));
    assert_eq!(["B", "b", "BLACK"].map(str::parse), [const { Ok(Color::Black) }; 3]);
    assert_eq!(["B", "b", "Bishop"].map(str::parse), [const { Ok(PieceKind::Bishop) }; 3]);
    assert_eq!(
        ["B", "b"].map(str::parse),
        Color::ALL.map(|color| Ok(Piece::new(color, PieceKind::Bishop)))
    );
}

#[test]
fn other_text_is_a_syntax_error_that_is_safe_to_print() {
    refuses::<Square>(&["e", "e9", "i1", "e44", "4e"]);
    refuses::<Color>(&["wb", "whit", "1"]);
    refuses::<PieceKind>(&["S", "kn", "knights"]);
    refuses::<Piece>(&["S", "NN", "knight"]);
    refuses::<Move>(&["e4", "Nf3", "e2e2", "e7e8x"]);
    refuses::<Position>(&["8/8", "start"]);
    assert_eq!("e9".parse::<Square>().unwrap_err().message(), "'e9' is no square, from a1 to h8");
}

#[test]
fn a_square_constant_is_the_square_of_its_name() {
    use Square as S;
    let diagonal = [S::A1, S::B2, S::C3, S::D4, S::E5, S::F6, S::G7, S::H8];
    assert_eq!(diagonal.map(|square| square.to_string()).concat(), "a1b2c3d4e5f6g7h8");
    assert_eq!([S::H1, S::A8].map(Square::index), [7, 56]);
}

#[test]
fn a_bitboard_iterates_from_either_end_and_knows_its_length() {
    let mut dice = Dice::new(5);
    for set in (0..100).map(|_| Bitboard(dice.word())).chain([Bitboard::EMPTY, Bitboard::ALL]) {
        let members: Vec<_> = Square::all().rev().filter(|&square| set.contains(square)).collect();
        assert_eq!(set.into_iter().len(), members.len());
        assert!(set.into_iter().rev().eq(members));
    }
}

#[test]
fn playing_a_text_plays_its_move_and_a_refusal_changes_nothing() {
    let mut game = Game::default().playing_on();
    for (before, m) in random_game(0) {
        let (mut position, earlier, san) = (before, game.clone(), before.san(m).unwrap());
        assert!(position.play_text("Ka1h8").is_err() && game.play_text("Ka1h8").is_err());
        assert_eq!((position, &game), (before, &earlier));
        assert_eq!((position.play_text(san), game.play_text(san)), (Ok(m), Ok(m)));
        assert_eq!([position, *game.position()], [before.after(m); 2]);
    }
}
