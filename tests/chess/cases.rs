//! The FEN, EPD, move, outcome and flag cases of `tests/data/cases.json`, whose expectations are
//! model-labelled.

use destrier::{
    chess::{Color, Game, Position, Rules},
    notation::Epd,
};
use serde_json::{Value, json};

use crate::{STRICT, position, uci};

fn cases(kind: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../data/cases.json")).unwrap();
    cases.into_iter().filter(|case| case["kind"] == kind).collect()
}

fn check(kind: &str, observe: impl Fn(&Game, &str) -> destrier::Result<Value>) {
    let cases = cases(kind);
    assert!(cases.len() >= if kind == "epd" { 1 } else { 12 });
    for case in cases {
        let rules = Rules { chess960: case["chess960"] == true, ..STRICT };
        let start = case["fen"].as_str().map(|fen| Position::from_fen(fen, rules).unwrap());
        let mut game = Game::from_position(start.unwrap_or_default());
        for m in case["moves"].as_array().unwrap() {
            game.play(uci(m.as_str().unwrap())).unwrap();
        }
        let seen = observe(&game, case["text"].as_str().unwrap_or_default());
        let seen = seen.unwrap_or_else(|error| json!({ "error": error.status().name() }));
        for (key, expected) in case["expect"].as_object().unwrap() {
            assert_eq!(seen.get(key), Some(expected), "{}: {seen}", case["id"]);
        }
    }
}

#[test]
fn fen_cases() {
    check("fen", |_, text| Ok(json!({ "fen": Position::from_fen(text, STRICT)?.fen().as_str() })));
}

#[test]
fn epd_cases() {
    check("epd", |_, text| Ok(json!({ "fen": Epd::parse(text, STRICT)?.position().to_string() })));
}

#[test]
fn move_cases() {
    check("move", |game, text| {
        let m = game.parse_move(text)?;
        Ok(json!({ "uci": m.to_string(), "san": game.position().san(m)?.as_str() }))
    });
}

#[test]
fn outcome_cases() {
    check("outcome", |game, _| {
        let (outcome, claims) = (game.outcome(), game.claims());
        Ok(json!({
            "ended": outcome.map(|outcome| outcome.termination.name()),
            "result": outcome.map_or("*", |outcome| outcome.result()),
            "repetitions": game.repetitions(),
            "claim_now": claims.threefold || claims.fifty_moves,
            "claim_by_next_move": claims.threefold_by_next_move || claims.fifty_moves_by_next_move,
            "white_can_mate": !game.position().has_insufficient_material(Color::White),
            "black_can_mate": !game.position().has_insufficient_material(Color::Black),
        }))
    });
}

#[test]
fn flag_cases() {
    let cases = cases("flag");
    assert!(cases.len() >= 2);
    for case in cases {
        let mut game = Game::from_position(position(case["fen"].as_str().unwrap()));
        let loser = if case["flag_fall"] == "white" { Color::White } else { Color::Black };
        assert_eq!(case["expect"]["result"], game.flag_fall(loser).unwrap().result(), "{case}");
    }
}
