//! Each limit from both sides. The large inputs would take hours if any work were quadratic.

use std::{
    io::{self, Read},
    thread,
};

use destrier::{
    Status,
    chess::Move,
    pgn::{Game, MAX_GAME_BYTES, MAX_NESTING, MAX_PLIES, NodeId, Reader, Style},
};

use crate::support::*;

const NEXT: &str = "\n\n[Event \"next\"]\n\n1. d4 *\n";

/// The first game's fault, once it is certain that the next game is found.
fn fault_before_next(text: &str) -> Option<(Status, String)> {
    let (report, findings) = check(text.as_bytes().chain(NEXT.as_bytes()), 1);
    assert_eq!((report.games, report.faults), (2, findings.len() as u64));
    findings.first().map(|found| (found.error().status(), found.error().message().into()))
}

fn assert_too_large(text: &str, limit: &str) {
    let (status, message) = fault_before_next(text).unwrap();
    assert!(status == Status::TooLarge && message.contains(limit), "{message}");
}

#[test]
fn a_game_may_have_a_million_plies_with_its_variations() {
    let moves = "Nf3 Nf6 Ng1 Ng8 ".repeat(MAX_PLIES / 4);
    assert_eq!(fault_before_next(&format!("{moves}*")), None);
    assert_too_large(&format!("{moves}e4 *"), "1000000 plies");
    assert_too_large(&format!("{moves}(Nd5) *"), "1000000 plies");
    let mut full = game(moves);
    assert_eq!(
        full.add_variation(NodeId::ROOT, Move::NULL).unwrap_err().status(),
        Status::TooLarge
    );
    full.remove_variation(full.end().id()).unwrap();
    full.add_variation(NodeId::ROOT, Move::NULL).unwrap();
}

#[test]
fn a_tag_name_may_have_255_characters_in_any_encoding() {
    for letter in ["a", "é"] {
        for (length, fits) in [(255, true), (256, false)] {
            let name = letter.repeat(length);
            assert_eq!(Game::default().set_tag(&name, "v").is_ok(), fits);
            let text = format!("[Event \"e\"]\n[{name} \"v\"]\n1. e4 *");
            for saved in [
                windows_1252(&text),
                utf16(&format!("\u{feff}{text}"), u16::to_le_bytes),
                text.into_bytes(),
            ] {
                let read = &games(saved)[0];
                assert_eq!((read.tag(&name).is_some(), read.fault().is_none()), (fits, fits));
                if fits {
                    assert_round_trip(read);
                }
            }
        }
    }
}

#[test]
fn variations_nest_a_thousand_deep_on_a_small_stack() {
    fn nested(depth: usize) -> String {
        let lines = ["(Nf3 Nf6 ", "(Nc6 Ng1 ", "(Ng5 Nb8 ", "(Nd4 Nf3 "];
        let passes = "(-- -- ".repeat(depth.saturating_sub(lines.len()));
        format!("e4 {}{passes}{} *", lines.concat(), ")".repeat(depth))
    }
    let work = || {
        let mut deep = game(nested(MAX_NESTING));
        assert_round_trip(&deep.clone());
        assert_too_large(&nested(MAX_NESTING + 1), "limit of 1000");
        assert_too_large(&format!("e4 {}", "(d4 ".repeat(200_000)), "limit of 1000");

        let innermost = NodeId(2 * MAX_NESTING as u32);
        deep.add_variation(innermost, Move::NULL).unwrap();
        assert_eq!(deep.to_pgn(Style::EXPORT).unwrap_err().status(), Status::TooLarge);
        deep.remove_variation(NodeId(2)).unwrap();
        assert_eq!(movetext(&deep), "1. e4 *");
    };
    thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_game_may_have_64_mib() {
    let sized = |len: usize| format!("1. e4 {{{}}} *", "x".repeat(len - 10));
    assert_eq!(fault_before_next(&sized(MAX_GAME_BYTES)), None);
    assert_too_large(&sized(MAX_GAME_BYTES + 1), "64 MiB");
    assert_too_large(&sized(MAX_GAME_BYTES + (1 << 20)), "64 MiB");
}

#[test]
fn an_endless_game_is_refused_at_the_limit() {
    let mut source = b"1. e4 {".chain(io::repeat(b'x')).take(u64::MAX);
    assert_eq!(Reader::new(&mut source).next().unwrap().unwrap_err().status(), Status::TooLarge);
    assert!(u64::MAX - source.limit() < MAX_GAME_BYTES as u64 + (1 << 20));
}

#[test]
fn what_lies_between_games_has_no_limit() {
    let blanks = io::repeat(b'\n').take(MAX_GAME_BYTES as u64 + (1 << 20));
    let (report, findings) = check(b"1. e4 *".chain(blanks).chain(NEXT.as_bytes()), 1);
    assert_eq!((report.games, findings), (2, vec![]));
}

#[test]
fn long_games_many_tags_and_large_comments_take_linear_time() {
    let long = game("Nf3 Nf6 Ng1 Ng8 ".repeat(25_000));
    assert_eq!(
        long.mainline().filter(|node| node.position().halfmove_clock() == node.ply()).count(),
        100_000
    );
    assert_round_trip(&long);

    let mut tagged = Game::default();
    (0..100_000).for_each(|n| tagged.set_tag(&format!("Tag{n}"), "a").unwrap());
    tagged.set_tag("Tag5", "b").unwrap();
    let read = game(tagged.to_pgn(Style::EXPORT).unwrap());
    assert!(read.tags().skip(7).eq(tagged.tags()) && tagged.tags().len() == 100_000);

    let comment = "a long line\n".repeat(50_000_000 / 12) + "end";
    let read = keep_all(Reader::new(Trickle(format!("e4 {{{comment}}} *").as_bytes(), 1000)));
    assert!(read[0].end().comment() == comment);
}

#[test]
fn no_repeated_scrap_takes_quadratic_time() {
    for (head, scrap) in [
        ("e4 ", "{a} (d4 {b}) "),
        ("e4 ", "(d4) "),
        ("e4 ", "{ "),
        ("e4 {", "* [a \""),
        ("e4 {", "1 "),
        ("e4 {", "\n[a \"b\"]"),
        ("", "e4 {\n[a \"b\"] "),
        ("", "[a \""),
        ("", "[a “"),
        ("", "[a \"b\"] "),
        ("", "[a \"b\"] * "),
        ("", "["),
        ("[a \"b\"]", "x [a \"b\"]"),
        ("", "x e4 * "),
        ("", "x * "),
        ("", "* x "),
        ("", "1\n"),
        ("", "e4 * {a}"),
        ("e4 *", "\n{a}"),
        ("e4 *", " *"),
        ("", "1-0\n0-1\n"),
        ("", "* {a}"),
        ("e4 * ", "--+ "),
        ("", "x e4 e4*"),
        ("", "1. x* "),
        ("", "x ; [a \"b\"] e4 {\n"),
        ("e4 ", "{ {a} "),
        ("e4 ", "+"),
        ("e4 ", "e4-"),
        ("e4 ", "!="),
    ] {
        let text = format!("{head}{}", scrap.repeat(400_000 / scrap.len()));
        assert!(check(text.as_bytes(), 2).0.games > 0, "{scrap}");
        assert!(Reader::new(text.as_bytes()).next().is_some());
    }
    // Only the last moves show that what follows each result is no remark on its game.
    for scrap in ["* \n\n $1 ) x ", "*\n$1 x ", "1-0\n$1 {a} x "] {
        let text = format!("e4 * {} e4 e5", scrap.repeat(400_000 / scrap.len()));
        assert!(check(text.as_bytes(), 1).0.games > 0, "{scrap}");
    }
    let marks = "! ".repeat(200_000);
    let hidden = "\u{200b}".repeat(100_000);
    for text in [format!("e4 * {marks} e4 e5"), format!("[Result \"{hidden}x\"] e4 {marks}")] {
        assert!(check(text.as_bytes(), 1).0.games > 0);
    }
}
