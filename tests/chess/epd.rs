//! EPD with operations.

use destrier::{
    Position, Rules, Status,
    notation::{Epd, Operand},
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{STRICT, random_game, uci};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -";

#[test]
fn each_kind_of_operand_is_read_and_written_in_its_usual_form() {
    let line = r#"bm e2e4 Nf3 ; pv e4 e5; sm d4; x Nc3; y Nc6; ce +35; r .5; c0 "a;\"b"; noop"#;
    let epd: Epd = format!("{START} {line}").parse().unwrap();
    assert_eq!(epd.get("pv"), Some(&Operand::Moves(vec![uci("e2e4"), uci("e7e5")])));
    assert_eq!(epd.get("x"), Some(&Operand::Moves(vec![uci("b1c3")])));
    assert_eq!(epd.get("ce"), Some(&Operand::Integer(35)));
    assert_eq!((epd.text("c0").unwrap().as_str(), epd.get("c1")), ("a;\"b", None));
    let usual = r#"bm e4 Nf3; pv e4 e5; sm d4; x Nc3; y "Nc6"; ce 35; r 0.5; c0 "a;\"b"; noop;"#;
    assert_eq!(epd.to_string(), format!("{START} {usual}"));
}

#[test]
fn what_fits_no_type_is_text_and_is_written_back_as_it_stood() {
    let line = format!(r#"{START} bm #-1; c1 wins: 52.5%; sv e4 e5; tcri "a" "b"; 00:35;"#);
    let mut epd: Epd = line.parse().unwrap();
    for (opcode, text) in
        [("bm", "#-1"), ("c1", "wins: 52.5%"), ("sv", "e4 e5"), ("tcri", r#""a" "b""#)]
    {
        assert_eq!(epd.get(opcode), Some(&Operand::Text(text.into())));
    }
    assert_eq!(epd.get("00:35"), Some(&Operand::None));
    epd.set("dm", &Operand::Integer(1)).unwrap();
    assert_eq!(epd.to_string(), line + " dm 1;");
}

#[test]
fn any_line_that_is_read_is_written_so_that_it_reads_the_same() {
    let parts = [
        "bm", "pv", "sm", "c0", "e4", "#1", "3", "-", "+", ",", "\"", "“", "\\", ";", " ", " ",
        "\n", "\0", "\u{200b}", "é",
    ];
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut read = 0;
    for _ in 0..20_000 {
        let rest: String = (0..8).map(|_| parts[dice.next_u64() as usize % parts.len()]).collect();
        let Ok(epd) = format!("{START} {rest}").parse::<Epd>() else { continue };
        let again = epd.to_string().parse::<Epd>().unwrap_or_else(|_| panic!("{rest:?}"));
        assert_eq!(again.operations(), epd.operations(), "{rest:?}");
        read += 1;
    }
    assert!(read > 5_000, "{read}");
}

#[test]
fn what_is_set_in_any_position_is_read_back() {
    for (position, m) in (0..10).flat_map(random_game).step_by(7) {
        let reply = position.after(m).legal_moves().first().copied();
        let operations = [
            ("am", Operand::Moves(position.legal_moves().to_vec())),
            ("pv", Operand::Moves([m].into_iter().chain(reply).collect())),
            ("hmvc", Operand::Integer(position.halfmove_clock().into())),
            ("fmvn", Operand::Integer(position.fullmove_number().into())),
            ("id", Operand::Text(format!("\\n\n\";{m}\\"))),
            ("x", Operand::Float(1e21 / f64::from(m.bits()))),
        ];
        let mut epd = Epd::new(position);
        operations.iter().for_each(|(opcode, operand)| epd.set(opcode, operand).unwrap());
        let read =
            Epd::parse(epd.to_string(), Rules { chess960: position.is_chess960(), ..STRICT });
        let read = read.unwrap();
        assert_eq!(read.position(), &position);
        assert!(operations.iter().all(|(opcode, operand)| read.get(opcode) == Some(operand)));
    }
}

#[test]
fn a_refused_operation_changes_nothing() {
    let mut epd: Epd = format!("{START} bm e4;").parse().unwrap();
    let before = epd.clone();
    for (opcode, operand, status) in [
        ("bm", Operand::Moves(vec![uci("f1c4")]), Status::PathBlocked),
        ("sm", Operand::Moves(vec![uci("e2e4"), uci("d2d4")]), Status::Syntax),
        ("a;b", Operand::None, Status::Syntax),
        ("hmvc", Operand::Integer(-1), Status::Syntax),
        ("ce", Operand::Float(f64::NAN), Status::Syntax),
        ("c0", Operand::Text("x".repeat(1 << 16)), Status::TooLarge),
    ] {
        assert_eq!(epd.set(opcode, &operand).unwrap_err().status(), status, "{opcode}");
    }
    assert!(epd.set_written("bm", "d4; am e4").is_err());
    assert_eq!(epd, before);
}

#[test]
fn an_illegal_move_is_refused_with_its_operation_and_its_reason() {
    let error = format!("{START} id 1; bm Bc4;").parse::<Epd>().unwrap_err();
    let reason = "in the operation 'bm', the bishop on f1 is blocked by the pawn on e2";
    assert_eq!((error.message(), error.token()), (reason, "Bc4"));
}

#[test]
fn epd_given_as_fen_is_called_that_and_a_bad_counter_is_not() {
    let message = |rest| format!("{START} {rest}").parse::<Position>().unwrap_err().to_string();
    assert!(message("bm e4;").starts_with("this is EPD and not FEN: it has the operation 'bm'"));
    assert!(message("0 1 ;D1 20").contains("the operation 'D1'"));
    assert!(message("x 1").contains("'x' is no move counter"));
}
