//! Squares written as on a chess board.

use destrier::{
    Status,
    knight::{Board, Square},
};

use crate::oracle::board;

#[test]
fn a1_is_the_bottom_left_and_columns_go_on_as_in_a_spreadsheet() {
    let (wide, most) = (board(12, 16_384), i32::MAX);
    for (board, name, row, col) in [
        (Board::CHESS, "a1", 7, 0),
        (Board::CHESS, "h8", 0, 7),
        (wide, "z12", 0, 25),
        (wide, "aa10", 2, 26),
        (wide, "zz1", 11, 701),
        (wide, "xfd2", 10, 16_383),
        (board(most, most), "fxshrxw2147483647", 0, most - 1),
    ] {
        let square = Square::new(row, col);
        assert_eq!(board.square_name(square).unwrap(), name);
        assert_eq!(board.parse_square(name), Ok(square));
        assert_eq!(board.parse_square(&format!(" {} ", name.to_uppercase())), Ok(square));
    }
}

#[test]
fn a_bad_name_is_refused_with_the_cause() {
    let refusal = |name| {
        let error = board(5, 6).parse_square(name).unwrap_err();
        assert_eq!(error.status(), Status::InvalidArgument);
        error.to_string()
    };
    for name in ["a0", "a6", "g1", "a99999999999", "zzzzzzzzzz1"] {
        assert_eq!(
            refusal(name),
            format!("{name} is off the 5 × 6 board, whose squares are a1 to f5")
        );
    }
    for name in ["", "a", "1", "1a", "a+1", "a-1", "a 1", "1,1", "é1", "a1b"] {
        assert!(refusal(name).contains("is no square"), "{name}");
    }
}
