//! A game's history and its end.

use destrier::{
    Status,
    chess::{Color, Game, Move, Position, Termination},
};

use crate::{position, random_game, uci};

const SHUFFLE: [&str; 4] = ["g1f3", "g8f6", "f3g1", "f6g8"];

fn new_game(start: Position, play_on: bool) -> Game {
    let game = Game::from_position(start);
    if play_on { game.playing_on() } else { game }
}

fn shuffled(plies: usize, play_on: bool) -> Game {
    let mut game = new_game(Position::start(), play_on);
    SHUFFLE.map(uci).into_iter().cycle().take(plies).for_each(|m| game.play(m).unwrap());
    game
}

fn refusal(game: &Game, text: &str) -> Status {
    game.parse_move(text).unwrap_err().status()
}

#[test]
fn undo_goes_back_through_every_position() {
    let plies: Vec<_> = random_game(7).collect();
    let mut game = Game::from_position(plies[0].0).playing_on();
    plies.iter().for_each(|&(_, m)| game.play(m).unwrap());
    let copy = game.try_clone().unwrap();
    for (ply, &(before, m)) in plies.iter().enumerate().rev() {
        assert_eq!((game.undo(), game.position()), (Some(m), &before));
        assert_eq!((copy.position_at(ply), copy.moves()[ply]), (Some(&before), m));
    }
    assert_eq!((game.undo(), copy.position_at(plies.len() + 1)), (None, None));
}

#[test]
fn the_fifth_repetition_ends_the_game_unless_it_plays_on() {
    assert_eq!(shuffled(15, false).outcome(), None);
    let mut game = shuffled(16, false);
    assert_eq!(game.outcome().unwrap().termination, Termination::Fivefold);
    let error = game.play(uci("e2e4")).unwrap_err();
    assert_eq!(error.message(), "the game is over: it was drawn by fivefold repetition");
    assert_eq!(game, shuffled(16, false));
    assert_eq!(shuffled(40, true).repetitions(), 11);
}

#[test]
fn after_the_end_only_bad_text_and_passes_have_another_reason() {
    for (fen, play_on) in [
        ("R3k3/8/4K3/8/8/8/8/8 b", true),
        ("k7/2Q5/4K3/8/8/8/8/8 b", true),
        ("k7/8/4K3/8/8/8/8/8 b", false),
    ] {
        let game = new_game(position(fen), play_on);
        assert_eq!(refusal(&game, "what"), Status::Syntax);
        assert_eq!(refusal(&game, "--"), if play_on { Status::GameOver } else { Status::NullMove });
        for text in ["Kb8", "e4", "a1a2", "O-O"] {
            assert_eq!(refusal(&game, text), Status::GameOver, "{fen} {text}");
        }
    }
}

#[test]
fn a_game_that_plays_on_may_pass_but_not_in_check() {
    let mut game = Game::from_position(Position::start()).playing_on();
    for text in ["e4", "--", "Bc4", "0000", "Bxf7+"] {
        game.play(game.parse_move(text).unwrap()).unwrap();
    }
    assert_eq!(game.position().fen(), "rnbqkbnr/pppppBpp/8/8/4P3/8/PPPP1PPP/RNBQK1NR b KQkq - 0 3");
    assert_eq!(game.play(Move::NULL).unwrap_err().status(), Status::StillInCheck);
}

#[test]
fn a_claim_must_be_true_now_or_after_the_intended_move() {
    let mut game = shuffled(7, false);
    assert_eq!(game.claim_draw(None).unwrap_err().status(), Status::NoClaim);
    assert_eq!(game.claim_draw(Some(uci("e7e5"))).unwrap_err().status(), Status::NoClaim);
    assert_eq!(game.claim_draw(Some(uci("f6f5"))).unwrap_err().status(), Status::WrongShape);
    assert_eq!(game.claim_draw(Some(uci("f6g8"))).unwrap().termination, Termination::Threefold);
    assert_eq!((game.moves().len(), refusal(&game, "e5")), (7, Status::GameOver));

    let mut game = Game::from_position(position("4k3/8/8/8/8/8/8/R3K3 w - - 99 80"));
    assert!(game.claim_draw(None).is_err());
    assert_eq!(game.claim_draw(Some(uci("a1a2"))).unwrap().termination, Termination::FiftyMoves);
}

#[test]
fn a_side_that_cannot_mate_does_not_win_by_resignation_or_on_time() {
    let game = Game::from_position(position("4k3/8/8/8/8/8/8/R3K3 w"));
    for end in [Game::resign, Game::flag_fall] {
        assert_eq!(end(&mut game.clone(), Color::Black).unwrap().result(), "1-0");
        assert_eq!(end(&mut game.clone(), Color::White).unwrap().result(), "1/2-1/2");
    }
}

#[test]
fn a_declared_end_stands_until_it_is_taken_back() {
    let mut game = shuffled(2, true);
    let agreed = game.agree_draw().unwrap();
    assert_eq!(game.resign(Color::White).unwrap_err().status(), Status::GameOver);
    assert_eq!(game.outcome(), Some(agreed));
    game.resume();
    game.resign(Color::White).unwrap();
    assert_eq!((game.undo(), game.outcome()), (Some(uci("g8f6")), None));
}

#[test]
fn a_game_holds_a_million_plies_and_no_more() {
    let mut game = shuffled(Game::MAX_PLIES, true);
    assert_eq!(game.play(uci("e2e4")).unwrap_err().status(), Status::TooLarge);
    assert_eq!(game.moves().len(), 1_000_000);
}
