//! What is read, in the standard's forms and in those that people use.

use destrier::{
    Status,
    chess::Position,
    pgn::{Eval, Game, GameResult, Lane, NodeId, Reader, Score, Style},
};

use crate::support::*;

/// Each text must give these games, with neither fault nor warning.
#[track_caller]
fn assert_reads(cases: &[(&str, &[&str])]) {
    for (text, expected) in cases {
        let read = games(text);
        assert_eq!(read.iter().map(movetext).collect::<Vec<_>>(), *expected, "{text}");
        for game in &read {
            assert_eq!((game.fault(), game.warnings()), (None, &[][..]), "{text}");
            assert_round_trip(game);
        }
        assert_all_ways_agree(text.as_bytes());
    }
}

#[test]
fn move_numbers_may_be_spelled_in_any_way_or_be_missing() {
    for text in [
        "1.e4 e5 2.Nf3 *",
        "1 e4 e5 2 Nf3 *",
        "1. e4 1... e5 2. Nf3*",
        "1. e4 1. ... e5 2. Nf3 *",
        "1. e4\n1. ... e5\n2. Nf3 *",
        "1. e4\n1. e5\n2. Nf3 *",
        "1. e4 1…e5 2.\nNf3 *",
        "1. e4, e5, 2. Nf3. *",
        "01. e4 e5 02 . Nf3 *",
        "1e4 e5 2Nf3 *",
        "e4 e5 Nf3",
        "1. e4\u{200b}e5\u{200b}\u{200b}2.Nf3\u{feff}*",
        "1. E4 E5 2. NF3 *",
        "e2e4 e7-e5 Ng1–f3 *",
        "1.\u{a0}e4\u{2009}e5\t2.\u{200b}♘f3 *\u{1a}",
    ] {
        assert_reads(&[(text, &["1. e4 e5 2. Nf3 *"])]);
    }
}

#[test]
fn special_moves_may_be_spelled_in_their_usual_ways() {
    let start = "[FEN \"r3k2r/1P6/8/8/3p4/8/4P3/R3K2R w KQkq - 0 1\"]";
    for (moves, expected) in [
        ("1. 0-0 Kd8", "1. O-O Kd8"),
        ("1.0–0–0 o-o", "1. O-O-O O-O"),
        ("1. e4 dxe3ep", "1. e4 dxe3"),
        ("1. e4 dxe3 e.p. 2. Ra2", "1. e4 dxe3 2. Ra2"),
        ("1. e4 d×e3e.p.!", "1. e4 dxe3 $1"),
        ("1. b8(Q)+ Rxb8", "1. b8=Q+ Rxb8"),
        ("1. bxa8Q + Kf7", "1. bxa8=Q+ Kf7"),
        ("1. b8/N (1. b7b8r)", "1. b8=N ( 1. b8=R+ )"),
        ("1. -- Z0 2. 0000 Kd8", "1. -- -- 2. -- Kd8"),
        ("1. Ra2 (=) Kd8", "1. Ra2 Kd8"),
    ] {
        assert_reads(&[(&format!("{start} {moves} *"), &[&format!("{expected} *")])]);
    }
}

#[test]
fn marks_and_symbols_become_nags() {
    assert_reads(&[
        ("1. e4!! e5?? 2. Nf3!?$14 $14 Nc6 ?! *", &["1. e4 $3 e5 $4 2. Nf3 $5 $14 Nc6 $6 *"]),
        ("1. e4± e5 ∓ 2. Nf3+= Nc6 =+ *", &["1. e4 $16 e5 $17 2. Nf3 $14 Nc6 $15 *"]),
        ("1. e4+- e5 –+ 2. Nf3!+/- Nc6∞ *", &["1. e4 $18 e5 $19 2. Nf3 $1 $16 Nc6 $13 *"]),
        ("1. e4 f5 2. Qh5++- g6= 3. Qe2 N *", &["1. e4 f5 2. Qh5+ $18 g6 $10 3. Qe2 $146 *"]),
        ("1. e4 ($142 1. d4 $0 $255) *", &["1. e4 ( 1. d4 $142 $0 $255 ) *"]),
    ]);
}

#[test]
fn results_may_be_spelled_in_their_usual_ways() {
    for (spellings, result) in [
        (&["1-0", "1–0", "1 - 0", "1:0", "1−0", "1-0 1-0", "1-0\n\n1-0\n"][..], "1-0"),
        (&["0-1", "0—1", "0 : 1"], "0-1"),
        (&["1/2-1/2", "½-½", "½ – ½", "1/2", "0.5-0.5", "½"], "1/2-1/2"),
    ] {
        for spelling in spellings {
            assert_reads(&[(&format!("1. e4 {spelling}"), &[&format!("1. e4 {result}")])]);
        }
    }
    assert_reads(&[("1. f3 e5 2. g4 Qh4#0-1", &["1. f3 e5 2. g4 Qh4# 0-1"])]);
    assert_eq!(GameResult::parse("1-0 and more"), None);
}

#[test]
fn comments_of_both_kinds_are_kept_with_their_moves() {
    assert_reads(&[
        ("{a} 1. e4 {b} {c} e5 ; d\n2. Nf3 *", &["{ a } 1. e4 { b c } 1... e5 { d } 2. Nf3 *"]),
        ("1. e4 ; a ( b\n; c\ne5 *", &["1. e4 { a ( b\nc } 1... e5 *"]),
        ("1. e4 {a ; b ( 1-0} e5 *", &["1. e4 { a ; b ( 1-0 } 1... e5 *"]),
        ("1. e4 {a\r\n\r\n[b] \"c\"} *", &["1. e4 { a\n\n[b] \"c\" } *"]),
        ("1. e4 ({a} 1. d4 {b}) {c} *", &["1. e4 { c } ( { a } 1. d4 { b } ) *"]),
        ("1. e4 ({a} $2) () {} e5 *", &["1. e4 $2 { a } 1... e5 *"]),
        ("1. e4 (1. d4 1-0) e5 *", &["1. e4 ( 1. d4 { 1-0 } ) 1... e5 *"]),
        ("1. e4\n% 1-0 {\ne5 *", &["1. e4 e5 *"]),
        ("{alone}", &["{ alone } *"]),
    ]);
}

#[test]
fn a_comment_between_games_goes_to_the_nearer_one() {
    assert_reads(&[
        ("e4 1-0 {a}\n[A \"b\"] d4 *", &["1. e4 { a } 1-0", "1. d4 *"]),
        ("e4 1-0\n{a}\n\n{b}\n[A \"b\"] d4 *", &["1. e4 { a } 1-0", "{ b } 1. d4 *"]),
        ("e4 1-0\n{a} 1. d4 *\n\n{b}\n", &["1. e4 1-0", "{ a } 1. d4 { b } *"]),
    ]);
}

#[test]
fn games_are_told_apart_with_or_without_tags_results_and_blank_lines() {
    for text in [
        "e4 e5 * d4 d5 *",
        "1. e4 e5 *1. d4 d5 *",
        "1. e4 e5\n1. d4 d5",
        "1. e4 e5\n\n\n1.d4 d5\n",
        "[A \"1\"]1. e4 e5[A \"2\"]1. d4 d5",
        "[A \"1\"]\n\n[B \"1\"]\n\n{}\n\n1. e4\n\ne5\n\n*\n\n[A \"2\"]\n\n\n1. d4 d5\n\n*",
        "\u{feff}[A \"1\"] e4 e5 *\u{feff}[A \"2\"] d4 d5 *",
    ] {
        assert_reads(&[(text, &["1. e4 e5 *", "1. d4 d5 *"])]);
    }
    assert_reads(&[("1. e4\n\n1. d4", &["1. e4 *", "1. d4 *"]), ("", &[]), (" \n% a\n; b\n", &[])]);
}

#[test]
fn a_title_above_the_first_game_is_passed_over() {
    for title in ["My games", "2024 Open\n=====\n", "1. Bundesliga", "*** Games ***", "# é", "7"] {
        assert_reads(&[(&format!("{title}\n[A \"b\"] 1. e4 *"), &["1. e4 *"])]);
    }
    assert_reads(&[("Games\n---\n[A \"b\"] 1. --- e5 *", &["1. -- e5 *"])]);
    assert_reads(&[("Club night\n\n1. e4 *", &["1. e4 *"])]);
}

#[test]
fn tags_keep_their_order_and_their_text() {
    for (written, value) in [
        (r#"[Event "a \"b\" \\ c"]"#, r#"a "b" \ c"#),
        (r#"[Event "a "b" c"]"#, r#"a "b" c"#),
        (r#"[Event ""a""]"#, r#""a""#),
        (r#"[Event "a "b"] c"]"#, r#"a "b"] c"#),
        (r#"[Event "a \"]"#, r"a \"),
        (r#"[Event "C:\games ] { ; 1-0"]"#, r"C:\games ] { ; 1-0"),
        (r#"[Event "a\"] [Site "]"#, r#"a"] [Site "#),
        ("[ Event\t\" a \" ]  ", " a "),
        ("[Event\n\"a\"\n]", "a"),
        ("[Event\u{a0}“a”]", "a"),
        ("[Event\"\"]", ""),
    ] {
        for gap in ["\n", " ", "\n% a\n", "\n\n", "\n; a\n"] {
            let text = format!("[Z \"1\"]{gap}{written}{gap}[A \"2\"]{gap}e4 *");
            let game = game(&text);
            assert!(game.tags().eq([("Z", "1"), ("Event", value), ("A", "2")]), "{text}");
            assert_round_trip(&game);
        }
    }
}

#[test]
fn variants_are_known_by_their_usual_names() {
    let fen = "[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]";
    let castling = |variant: &str| uci(&game(format!("[Variant \"{variant}\"]{fen} O-O *")));
    for name in ["Standard", "NORMAL", "chess", "From Position", "fromposition", "", "?"] {
        assert_eq!(castling(name), ["e1g1"], "{name}");
    }
    for name in ["Chess960", "chess 960", "Fischerandom", "Fischer Random", "FRC", "wild/fr"] {
        assert_eq!(castling(name), ["e1h1"], "{name}");
    }
    assert!(game("[Variant \"Chess960\"] *").start().is_chess960());
}

#[test]
fn a_fen_counts_in_any_case_and_can_show_chess960_by_itself() {
    assert_eq!(uci(&game("[fen \"4k3/8/8/8/8/8/8/R3K3 b - - 0 9\"] 1... Kd8 2. Ra2 *")).len(), 2);
    assert_eq!(uci(&game("[FEN \"4k3/8/8/8/8/8/8/1R1K4 w B - 0 1\"] O-O-O *")), ["d1b1"]);
    let start = "[FEN \"rbbnnqkr/pppppppp/8/8/8/8/PPPPPPPP/RBBNNQKR w KQkq - 0 1\"] *";
    assert!(game(start).start().is_chess960());
    assert_eq!(uci(&game("[FEN \"\"] e4 *")), ["e2e4"]);
}

#[test]
fn moves_after_an_automatic_draw_are_read() {
    assert_eq!(uci(&game("Nf3 Nf6 Ng1 Ng8 ".repeat(50) + "e4 *")).len(), 201);
    assert_eq!(uci(&game("[FEN \"4k3/8/8/8/8/8/8/4K3 w - - 0 1\"] Kd1 Kd8 *")).len(), 2);
}

#[test]
fn clocks_and_evaluations_are_values() {
    let values = |comment: &str| {
        let game = game(format!("e4 {{{comment}}} *"));
        (game.end().clock(), game.end().eval())
    };
    let eval = |score, depth| Some(Eval { score, depth });
    assert_eq!(
        values("[%eval -0.29] [%clk\n1:02:03.5]"),
        (Some(3723.5), eval(Score::Centipawns(-29), None))
    );
    assert_eq!(
        values("a [%clk 2:58][%eval #-3,40]"),
        (Some(178.0), eval(Score::Mate(-3), Some(40)))
    );
    assert_eq!(values("[%eval +2]"), (None, eval(Score::Centipawns(200), None)));
    assert_eq!(values("[%eval 844,22]"), (None, eval(Score::Centipawns(844), Some(22))));
    for unclear in ["[%clk inf] [%eval nan]", "[%clk 1:2:3:4] [%eval ]", "[%clkx 1] [%eval 1"] {
        assert_eq!(values(unclear), (None, None), "{unclear}");
    }
}

#[test]
fn the_fast_lanes_check_only_what_they_keep() {
    let text = "[A \"b\"] 1. e4 {a} (1. Ke2 {b}) e5 $1 1-0 [A \"c\"] 1. Ke2 0-1".as_bytes();
    let read = |lane| -> Vec<_> {
        let games = keep_all(Reader::new(text).lane(lane));
        games.iter().map(|game| (movetext(game), game.fault().is_some())).collect()
    };
    let unread =
        |result| format!("{{ Incomplete: only the tags of this game were read. }} {result}");
    assert_eq!(read(Lane::Tags), [(unread("1-0"), false), (unread("0-1"), false)]);
    let cut = "{ Incomplete: a fault stopped the reading of this game. } 0-1";
    assert_eq!(
        read(Lane::Mainline),
        [("1. e4 { a } 1... e5 $1 1-0".into(), false), (cut.into(), true)]
    );
}

#[test]
fn a_pass_is_read_in_every_spelling() {
    for pass in
        ["--", "---", "––", "Z0", "z0", "0000", "00-00", "@@@@", "<>", "null", "pass", "PASS"]
    {
        let text = format!("1. e4 {pass} 2. d4 (2. {pass}! d5) *");
        assert_reads(&[(&text, &["1. e4 -- 2. d4 ( 2. -- $1 d5 ) *"])]);
    }
}

#[test]
fn a_forfeit_is_a_result_and_keeps_its_tag() {
    for tag in
        ["+/-", "-/+", "-/-", "+:-", "-:+", "+-", "-+", "--", "+--", "--+", "0-0", "0:0", "+/–"]
    {
        for (moves, expected) in [("", "*"), ("1. e4 e5", "1. e4 e5 *")] {
            for mark in [tag, "*"] {
                let text = format!("[Result \"{tag}\"]\n\n{moves} {mark}\n\n[A \"b\"] d4 *");
                assert_reads(&[(&text, &[expected, "1. d4 *"])]);
                let written = games(&text)[0].to_pgn(Style::EXPORT).unwrap();
                assert_eq!(game(written).tag("Result"), Some(tag));
            }
        }
        let mut made = Game::default();
        made.set_tag("Result", tag).unwrap();
        assert_eq!((made.tag("Result"), made.result()), (Some(tag), GameResult::Unknown));
    }
    assert_reads(&[
        ("[Result \"-/+\"] 1. e4 e5 -/+ {absent}", &["1. e4 e5 { absent } *"]),
        ("[Result \"-/+\"] 1. e4 -/+ e5 -/+ *", &["1. e4 $17 e5 $17 *"]),
        ("[Result \"1-0\"] +:-", &["1-0"]),
        ("[Result \"+/-\"] 1. e4 +:-\n% absent", &["1. e4 *"]),
        ("[Result \"-/+ \"] 1. e4 -/+", &["1. e4 *"]),
        ("[Result \"+/-\"] 1-0", &["1-0"]),
        ("1. e4 e5 -/+", &["1. e4 e5 $17 *"]),
    ]);
}

#[test]
fn any_other_odd_result_keeps_its_tag_and_gets_a_warning() {
    for (tag, mark) in [
        ("1/2-0", "1/2-0"),
        ("0-½", "0-½"),
        ("=-=", "=-="),
        ("3-0", "3-0"),
        ("1-0 (ff)", "1-0"),
        ("adjourned", "*"),
    ] {
        let read = game(format!("[Result \"{tag}\"] 1. e4 {mark}"));
        assert_eq!((uci(&read).len(), read.warnings().len()), (1, 1), "{tag}");
        assert_eq!(games(format!("[Result \"{tag}\"]\n\n{mark}\n\n[A \"b\"] *")).len(), 2);
        let again = game(read.to_pgn(Style::EXPORT).unwrap());
        assert_eq!((again.tag("Result"), again.result()), (Some(tag), read.result()));
    }
}

#[test]
fn a_diagram_without_kings_has_all_but_a_board() {
    for fen in ["8/pp6/8/8/8/8/P7/8 w - - 0 1", "8/8/8/8/8/8/8/K7 w", "8/8/8/8/8/8/8/8"] {
        let text = format!("[White \"a\"] [FEN \"{fen}\"] {{b}} $14 * {{c}}");
        let mut diagram = game(&text);
        assert_eq!((diagram.tag("FEN"), diagram.root().comment()), (Some(fen), "b c"));
        let refusals = [
            diagram.try_start().map(drop),
            diagram.try_clone().unwrap().root().try_position().map(drop),
            diagram.to_played(NodeId::ROOT).map(drop),
            diagram.add_variation(NodeId::ROOT, "e2e4".parse().unwrap()).map(drop),
        ];
        assert_eq!(refusals.map(|refusal| refusal.unwrap_err().status()), [Status::KingCount; 4]);
        assert_round_trip(&diagram);
        assert_all_ways_agree(text.as_bytes());
        diagram.remove_tag("FEN").unwrap();
        assert!(diagram.try_start().is_ok());
    }
}

#[test]
fn letters_that_print_uses_as_marks_become_nags() {
    assert_reads(&[(
        "1. e4 D e5 D 2. d3 D f6 TN (RR 2... d6) *",
        &["1. e4 $201 e5 $201 2. d3 $201 f6 $146 ( 2... d6 $145 ) *"],
    )]);
}

#[test]
fn a_typeset_move_is_read_alike_in_a_game_and_on_its_own() {
    let fen = "r3k3/1P6/8/3p4/4P3/8/8/RN2K1NR w KQq - 0 1";
    let position: Position = fen.parse().unwrap();
    let check = |text: &str, plain: &str| {
        let expected = position.parse_move(plain).unwrap();
        assert_eq!(position.parse_move(text), Ok(expected), "{text:?}");
        assert_eq!(uci(&game(format!("[FEN \"{fen}\"] 1. {text} *"))), [expected.to_string()]);
    };
    for plain in ["Nf3", "exd5", "bxa8=Q+", "g1f3", "Ng1-f3", "e5"] {
        for invisible in "\u{ad}\u{200b}\u{200e}\u{202a}\u{2060}\u{fe0f}\u{feff}".chars() {
            // After a whole square, it parts two moves instead.
            for at in (0..=plain.len()).filter(|&at| (plain, at) != ("g1f3", 2)) {
                check(&format!("{}{invisible}{}", &plain[..at], &plain[at..]), plain);
            }
        }
        for (ascii, typeset) in [('+', "†‡"), ('-', "‐‑‒–—―−﹣－"), ('x', "×")]
        {
            typeset.chars().for_each(|c| check(&plain.replace(ascii, &c.to_string()), plain));
        }
        for blank in "\t\u{a0}\u{1680}\u{2009}\u{202f}\u{3000}\u{85}".chars() {
            check(&format!("{blank}{plain}{blank}"), plain);
        }
    }
}

#[test]
fn a_command_in_quotes_is_text_and_a_depth_may_follow_a_slash() {
    let mut read = game(r#"e4 {[%a "] [%clk 9]"] 5" [%clk 60] [%eval 0.31/22] "} *"#);
    assert_eq!(read.end().clock(), Some(60.0));
    assert_eq!(read.end().eval(), Some(Eval { score: Score::Centipawns(31), depth: Some(22) }));
    read.set_clock(read.end().id(), None).unwrap();
    assert_eq!(read.end().comment(), r#"[%a "] [%clk 9]"] 5" [%eval 0.31/22] ""#);
}
