//! Reading, validating and writing positions.

use destrier::{
    Status::{self, *},
    chess::{Color, Position, Rules, Setup},
    notation::FenStyle,
};

use crate::{CHESS960, LENIENT, STRICT, position, uci};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn status(fen: &str, rules: Rules) -> Status {
    Position::from_fen(fen, rules).map_or_else(|error| error.status(), |_| Ok)
}

#[test]
fn a_malformed_fen_is_refused_with_the_part_at_fault() {
    for (fen, words) in [
        (" ", "the FEN is empty"),
        ("4k3/8/8/8/8/8/4K3 w", "but has 7"),
        ("4k3/8/8/8/8/8/8/8/4K3 w", "but has 9"),
        ("4k3//8/8/8/8/8/8/4K3 w", "but has 9"),
        ("4k3/8/8/8/8/8/8/4K3/ w", "but has 9"),
        ("4k4/7/8/8/8/8/8/4K3 w", "'4k4' should give rank 8 eight squares, but gives it 9"),
        ("4k3/8/8/8/8/8/8/4K2 w", "'4K2' should give rank 1 eight squares, but gives it 7"),
        ("4k3/44/8/8/8/8/8/4K3 w", "two digits in a row"),
        ("4k3/9/8/8/8/8/8/4K3 w", "'9' is no piece"),
        ("4k3/8/8/8/8/8/8/4♔3 w", "'♔' is no piece"),
        ("4k3/8/8/8/8/8/8/4K3[] w", "'[' is no piece"),
        ("4k3/8/8/8/8/8/8/4K3\u{1b} w", r"'\x1b' is no piece"),
        ("4k3/8/8/8/8/8/8/4K3 white", "'white' is no side to move"),
        ("4k3/8/8/8/8/8/8/4K3 w Kx", "'Kx' is no list of castling rights"),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkqK", "more than four"),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", "'e9' is no en passant square"),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", "'-1' is no move counter"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1.5", "'1.5' is no move counter"),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 moves", "'moves' is one field too many"),
    ] {
        let error = Position::from_fen(fen, LENIENT).unwrap_err();
        assert!(error.status() == Syntax && error.message().contains(words), "{fen}: {error}");
    }
}

#[test]
fn a_fen_is_read_as_people_paste_it() {
    for fen in [
        format!("\u{feff}{START}\r\n"),
        format!("  {} ", START.replace(' ', " \t")),
        START.replace(' ', "\u{a0}").replace('-', "–"),
        START.replace("w KQkq", "W qkQK"),
        START.replace("KQkq", "HAha"),
    ] {
        assert_eq!(position(&fen), Position::start());
    }
}

#[test]
fn a_fen_of_1024_bytes_is_read_and_a_longer_one_refused() {
    assert_eq!(status(&format!("{START:1024}"), STRICT), Ok);
    assert_eq!(status(&format!("{START:1025}"), STRICT), TooLarge);
}

#[test]
fn leniency_waives_only_what_the_rules_can_do_without() {
    for (fen, strict, lenient) in [
        ("8/8/8/8/8/8/8/4K3 w", KingCount, KingCount),
        ("4k3/8/8/8/8/8/8/p3K3 w", PawnOnBackRank, PawnOnBackRank),
        ("8/8/8/8/8/8/4k3/4K3 w", OpponentInCheck, OpponentInCheck),
        ("4k3/8/8/8/8/8/8/R2K3R w KQ", BadCastling, Ok),
        ("4k3/8/8/8/8/8/8/4K2r w K", BadCastling, Ok),
        ("4k3/8/8/8/8/8/8/1R2K3 w B", BadCastling, Ok),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d3", BadEnPassant, Ok),
        ("4k3/3p4/8/3pP3/8/8/8/4K3 w - d6", BadEnPassant, Ok),
        ("4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", TooMuchMaterial, Ok),
        ("4k3/8/8/8/8/8/PPPPPPPP/B1B1K3 w", TooMuchMaterial, Ok),
        ("4k3/8/8/8/8/8/PPPPPPP1/QQ2K3 w", Ok, Ok),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w", ImpossibleCheck, Ok),
        ("4k3/8/8/8/8/8/8/r3K2r w", ImpossibleCheck, Ok),
        ("4k3/8/8/3pP3/8/8/8/r3K3 w - d6", ImpossibleCheck, Ok),
        ("2b1k3/8/8/3pP3/8/7K/8/8 w - d6", Ok, Ok),
        ("4k3/8/8/8/8/3n4/8/r3K3 w", Ok, Ok),
        ("4k3/8/8/8/8/5n2/8/r3K3 w", ImpossibleCheck, Ok),
    ] {
        assert_eq!((status(fen, STRICT), status(fen, LENIENT)), (strict, lenient), "{fen}");
    }
    let dropped = Position::from_fen("r3k3/8/8/8/8/8/8/4K2R w KQkq e6", LENIENT).unwrap();
    assert_eq!(dropped.fen(), "r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1");
}

#[test]
fn x_fen_names_a_rooks_file_only_when_another_stands_outside_it() {
    let position = Position::from_fen("1r2k1rr/8/8/8/8/8/8/RR2K2R w HBgb -", CHESS960).unwrap();
    assert_eq!(position.fen(), "1r2k1rr/8/8/8/8/8/8/RR2K2R w KBgq - 0 1");
    assert!(
        position.fen_with(FenStyle { shredder: true, ..FenStyle::default() }).contains(" HBgb ")
    );
    assert_eq!(status("4k3/8/8/8/8/8/8/RR2K3 w AB", CHESS960), BadCastling);
}

#[test]
fn counters_saturate() {
    let mut position = position("4k3/8/8/8/8/8/8/R3K3 b - - 4294967295 99999999999999999999999");
    position.play(uci("e8e7")).unwrap();
    assert_eq!(position.fen(), "8/4k3/8/8/8/8/8/R3K3 w - - 4294967295 4294967295");
    for number in [1, 9, 10, 99, 100, 999, 1000, 1_000_001] {
        let fen = format!("4k3/8/8/8/8/8/8/R3K3 w - - {number} {number}");
        assert_eq!(crate::position(&fen).fen(), fen.as_str());
    }
}

#[test]
fn the_course_array_has_a8_first_and_grants_castling_at_home() {
    let mut grid = Position::start().to_grid();
    assert_eq!((grid[0], grid[6]), ([-4, -2, -3, -5, -6, -3, -2, -4], [1; 8]));
    grid[7][0] = 0;
    let position = Setup::from_grid(&grid, Color::Black, false).unwrap().validate(STRICT).unwrap();
    assert_eq!(position.fen(), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR b Kkq - 0 1");
    for number in [7, -7, i32::MIN] {
        grid[4][4] = number;
        assert_eq!(
            Setup::from_grid(&grid, Color::White, false).unwrap_err().status(),
            InvalidArgument
        );
    }
}

#[test]
fn a_chess960_start_keeps_its_castling_rights_through_the_array() {
    for start in (0..960).map(|number| Position::chess960_start(number).unwrap()) {
        let setup = Setup::from_grid(&start.to_grid(), Color::White, true).unwrap();
        assert_eq!(setup.validate(CHESS960).unwrap(), start);
    }
}

#[test]
fn hashes_are_those_that_the_polyglot_format_publishes() {
    for (moves, hash) in [
        ("e2e4", 0x823c_9b50_fd11_4196),
        ("e2e4 d7d5", 0x0756_b944_61c5_0fb0),
        ("e2e4 d7d5 e4e5", 0x662f_afb9_65db_29d4),
        ("e2e4 d7d5 e4e5 f7f5", 0x22a4_8b5a_8e47_ff78),
        ("e2e4 d7d5 e4e5 f7f5 e1e2", 0x652a_607c_a3f2_42c1),
        ("e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", 0x00fd_d303_c946_bdd9),
        ("a2a4 b7b5 h2h4 b5b4 c2c4", 0x3c81_23ea_7b06_7637),
        ("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f_9b82_9b27_9560),
    ] {
        let position =
            moves.split(' ').fold(Position::start(), |position, m| position.after(uci(m)));
        assert_eq!(position.zobrist_hash(), hash, "{moves}");
    }
}

#[test]
fn a_pinned_en_passant_capture_counts_for_the_hash_but_not_for_equality() {
    let [with, without] =
        ["c6", "-"].map(|square| position(&format!("7k/8/8/KPp4r/8/8/8/8 w - {square}")));
    assert_eq!(with, without);
    assert_ne!(with.zobrist_hash(), without.zobrist_hash());
}
