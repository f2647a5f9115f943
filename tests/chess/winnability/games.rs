//! What winnability does to a game.

use destrier::{Color, Game, Outcome, Status, Termination, pgn};

use super::LOCKED;
use crate::position;

/// h4 locks the last pawn.
fn nearly_locked() -> Game {
    let mut game = Game::from_position(position("4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w"));
    game.set_dead_positions(true);
    game
}

const DEAD: Option<Outcome> =
    Some(Outcome { termination: Termination::DeadPosition, winner: None });

#[test]
fn nobody_wins_a_locked_position_on_time_or_by_resignation() {
    for end in [Game::resign, Game::flag_fall] {
        for loser in Color::ALL {
            let outcome = end(&mut Game::from_position(position(LOCKED)), loser).unwrap();
            assert_eq!(outcome.winner, None);
            assert!(outcome.to_string().ends_with("as no mate was found for the other side"));
        }
    }
}

#[test]
fn a_dead_position_ends_only_a_game_that_looks_for_it() {
    let mut game = nearly_locked();
    assert_eq!(game.outcome(), None);
    game.play_text("h4").unwrap();
    assert_eq!(game.outcome(), DEAD);
    let error = game.play_text("Kd8").unwrap_err();
    assert_eq!(error.message(), "the game is over: it was drawn by a dead position");
    assert_eq!(game.flag_fall(Color::Black).unwrap_err().status(), Status::GameOver);
    assert_eq!(pgn::Game::from_played(&game).unwrap().tag("Result"), Some("1/2-1/2"));

    game.set_dead_positions(false);
    assert_eq!(game.outcome(), None);
    game.play_text("Kd8").unwrap();
}

#[test]
fn copies_keep_the_rule_and_an_undo_revives_the_game() {
    let mut game = nearly_locked();
    game.play_text("h4").unwrap();
    assert_eq!(game.last_plies(0).unwrap().outcome(), DEAD);
    let mut copy = game.try_clone().unwrap();
    assert_eq!(copy, game);
    copy.undo();
    assert_eq!(copy, nearly_locked());
}

#[test]
fn a_game_that_plays_on_reports_the_dead_position_before_any_later_draw() {
    let mut game = nearly_locked().playing_on();
    for text in ["h4"].into_iter().chain(["Kd8", "Kd1", "Ke8", "Ke1"].repeat(40)) {
        game.play_text(text).unwrap();
        assert_eq!(game.outcome(), DEAD);
    }
}

#[test]
fn mate_stalemate_and_bare_kings_keep_their_names() {
    for (fen, termination) in [
        ("7k/6Q1/6K1/8/8/8/8/8 b", Termination::Checkmate),
        ("7k/5Q2/6K1/8/8/8/8/8 b", Termination::Stalemate),
        ("7k/8/6K1/8/8/8/8/8 b", Termination::InsufficientMaterial),
        ("kR6/8/K7/8/8/8/8/8 b", Termination::DeadPosition),
    ] {
        let mut game = Game::from_position(position(fen));
        game.set_dead_positions(true);
        assert_eq!(game.outcome().unwrap().termination, termination);
    }
}
