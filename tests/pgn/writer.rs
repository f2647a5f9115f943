//! Export format.

use destrier::pgn::{Lane, NodeId, Reader, Style};

use crate::support::*;

#[test]
fn the_seven_standard_tags_come_first_and_a_fen_gets_its_set_up() {
    let text =
        "[Z \"a\\\\b\"] [White \"\\\"\"] [FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 7\"] Kd8 Ra8 ½-½";
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "\""]
[Black "?"]
[Result "1/2-1/2"]
[Z "a\\b"]
[SetUp "1"]
[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 0 7"]

7... Kd8 8. Ra8+ 1/2-1/2

"#;
    assert_eq!(game(text).to_pgn(Style::EXPORT).unwrap(), expected);
}

#[test]
fn lines_are_filled_to_under_eighty_characters() {
    let text =
        game("Nf3 {a few words} (e4 $1) Nf6 Ng1 Ng8 ".repeat(60)).to_pgn(Style::EXPORT).unwrap();
    let lines: Vec<_> = text.lines().skip(8).collect();
    assert!(lines.iter().all(|line| line.len() < 80 && line.trim() == *line));
    assert!(lines[..lines.len() - 2].iter().all(|line| line.len() > 60));
}

#[test]
fn comments_and_variations_can_be_left_out() {
    let game = game("1. e4 $1 {a} ({b} 1. d4) e5 *");
    let written = |comments, variations| {
        game.to_pgn(Style { tags: false, comments, variations, wrapped: true }).unwrap()
    };
    assert_eq!(written(false, true), "1. e4 ( 1. d4 ) 1... e5 *\n\n");
    assert_eq!(written(true, false), "1. e4 $1 { a } 1... e5 *\n\n");
    assert_eq!(written(false, false), "1. e4 e5 *\n\n");
}

#[test]
fn what_could_break_out_of_a_comment_is_written_as_a_character_reference() {
    let mut game = game("1. e4 e5 *");
    game.set_comment(NodeId(1), "a } 1-0\r\n[Event \"b\"] &#125; & [%clk 1]").unwrap();
    assert_eq!(
        movetext(&game),
        "1. e4 { a &#125; 1-0&#10;&#91;Event \"b\"] &#38;#125; & [%clk 1] } 1... e5 *"
    );
    assert_round_trip(&game);
}

#[test]
fn a_game_that_was_not_read_whole_says_so() {
    let text = &b"[Result \"1-0\"] 1. e4 e4 1-0"[..];
    for (lane, end) in [
        (Lane::Full, "{ Incomplete: a fault stopped the reading of this game. } 1. e4 1-0\n\n"),
        (Lane::Tags, "{ Incomplete: only the tags of this game were read. } 1-0\n\n"),
    ] {
        let game = keep_all(Reader::new(text).lane(lane)).remove(0).try_clone().unwrap();
        assert!(game.to_pgn(Style { comments: false, ..Style::EXPORT }).unwrap().ends_with(end));
    }
}

#[test]
fn a_start_is_written_in_the_form_that_other_programs_read() {
    let after_e4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq e3 0 1";
    for (tags, variant, fen) in [
        ("[Variant \"FRC\"]".into(), Some("Chess960"), None),
        ("[Variant \"?\"]".into(), Some("Standard"), None),
        (
            "[FEN \"k7/8/8/8/8/8/8/KR6 w B\"]".into(),
            Some("Chess960"),
            Some("k7/8/8/8/8/8/8/KR6 w K - 0 1"),
        ),
        ("[FEN \"k7/8/8/8/8/8/8/K7 b\"]".into(), None, Some("k7/8/8/8/8/8/8/K7 b - - 0 1")),
        (format!("[FEN \"{after_e4}\"]"), None, Some(after_e4)),
    ] {
        let original = game(tags + " *");
        let again = game(original.to_pgn(Style::EXPORT).unwrap());
        assert_eq!((again.tag("Variant"), again.tag("FEN")), (variant, fen));
        assert_eq!(again.start(), original.start());
    }
}
