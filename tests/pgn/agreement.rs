//! Seeded texts, sound and damaged, read in every way there is.

use destrier::{
    base::Progress,
    pgn::{self, Game, NodeId, Reader, Style},
};

use crate::support::*;

const SCRAPS: &[&str] = &[
    "{",
    "}",
    "(",
    ")",
    "[",
    "]",
    "\"",
    "\\",
    ";",
    "%",
    "\n",
    "\r",
    "\n\n",
    " ",
    "*",
    "1-0",
    "0-1",
    "½",
    "1.",
    "\n1. ",
    "2...",
    "$1",
    "!?",
    "+-",
    "--",
    "e4",
    "Nf3",
    "O-O",
    "e.p.",
    "é",
    "\u{feff}",
    "\u{2028}",
    "“",
    "[Event \"a\"]",
    "\n[Event \"b\"]\n",
    "[Site \"",
    "\n%",
    "Title",
    "&#125;",
    "&#38;",
    "#",
    "* [a \"",
    "\"]",
    "\0",
    "=",
    "N",
    "D",
    "+/-",
    "0-0",
    "\u{200b}",
    "(2... ",
    "[Result \"+/-\"]",
];

pub fn scraps(dice: &mut Dice, most: usize) -> String {
    (0..dice.below(most + 1)).map(|_| dice.pick(SCRAPS)).collect()
}

/// A tree of random legal moves, whose tags and comments try to break out.
fn random_game(dice: &mut Dice, wildness: usize) -> Game {
    let mut game = Game::default();
    game.set_tag("Event", &scraps(dice, wildness).replace(['\n', '\r', '\u{2028}'], "")).unwrap();
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..dice.below(80) {
        let parent = if dice.below(10) == 0 { dice.pick(&nodes) } else { nodes[nodes.len() - 1] };
        let moves = game.node(parent).unwrap().position().legal_moves();
        if moves.is_empty() {
            break;
        }
        let is_alternative = game.node(parent).unwrap().next().is_some();
        let node = game.add_variation(parent, dice.pick(&moves)).unwrap();
        nodes.push(node);
        if is_alternative {
            game.set_starting_comment(node, &scraps(dice, wildness)).unwrap();
        }
        if dice.below(8) == 0 {
            game.set_comment(dice.pick(&nodes), &scraps(dice, wildness)).unwrap();
            game.set_nags(dice.pick(&nodes), &[dice.below(256) as u8]).unwrap();
        }
    }
    game
}

pub fn archive(dice: &mut Dice, games: usize, wildness: usize, injuries: usize) -> Vec<u8> {
    let mut text = Vec::new();
    for _ in 0..games {
        let style = Style { tags: dice.below(4) > 0, ..Style::EXPORT };
        text.extend(random_game(dice, wildness).to_pgn(style).unwrap().bytes());
    }
    for _ in 0..injuries {
        let start = dice.below(text.len() + 1);
        text.splice(start..text.len().min(start + dice.below(4)), scraps(dice, 2).bytes());
    }
    text
}

#[test]
fn no_text_in_a_tag_or_comment_breaks_out() {
    for mut dice in seeds(1000) {
        assert_round_trip(&random_game(&mut dice, 8));
    }
}

#[test]
fn scraps_of_pgn_are_read_alike_in_every_way_and_can_be_written_back() {
    for mut dice in seeds(1000) {
        let text = format!("e4 *\n{}", scraps(&mut dice, 25));
        assert_all_ways_agree(text.as_bytes());
        games(&text).iter().for_each(assert_round_trip);
    }
}

#[test]
fn damaged_games_are_read_alike_in_every_way() {
    for mut dice in seeds(150) {
        assert_all_ways_agree(&archive(&mut dice, 4, 3, 4));
    }
}

#[test]
fn threads_agree_even_where_they_cut_into_comments() {
    let mut dice = Dice::new(1);
    let quoting = "[Event \"a\"]\n\n1. e4 {\n\n[Event \"b\"]\n\n1. d4 *\n} e5 *\n\n";
    let sound = archive(&mut dice, 1500, 0, 0);
    let huge = format!("[Event \"a\"]\n1. e4 {{{}}} *\n", "x".repeat(400_000));
    for text in [
        archive(&mut dice, 1500, 4, 400),
        [&sound, quoting.repeat(8000).as_bytes(), huge.as_bytes(), &sound].concat(),
        "[A \"b\"] e4 * [A \"c\"] e5 * ".repeat(12_000).into(),
        utf16(&format!("\u{feff}{}", quoting.replace('\n', "\r\n").repeat(6000)), u16::to_le_bytes),
    ] {
        let expected = check(&text[..], 1);
        assert!(expected.0.faults + expected.0.warnings > 100);
        for threads in [2, 5] {
            assert!(check(&text[..], threads) == expected);
            assert!(check(Trickle(&text, 5000), threads) == expected);
        }
        assert!(facts(&on_threads(Reader::new(&text[..]), 2)) == facts(&games(&text)));
    }
}

#[test]
fn parts_are_of_about_equal_size_and_cover_the_file() {
    let text = archive(&mut Dice::new(2), 200, 0, 0);
    let len = text.len() as u64;
    let split = |count| pgn::split(&text[..], len, count, &mut Progress::none());
    let parts = split(7).unwrap();
    assert_eq!((parts.len(), parts[0].start, parts[6].end), (7, 0, len));
    assert!(parts.windows(2).all(|pair| pair[0].end == pair[1].start));
    assert!(parts.iter().all(|part| (part.end - part.start).abs_diff(len / 7) < 1500));
    assert_eq!(split(100_000).unwrap().len(), 200);
    assert!(split(0).is_err() && split(pgn::MAX_PARTS + 1).is_err());
}

/// With every move numbered, losing any one character of the movetext must leave the same moves,
/// be reported, or turn one move into another that is legal. It must not drop or add one.
#[test]
fn no_lost_character_silently_changes_the_number_of_moves_or_games() {
    let game =
        "[Event \"a\"]\n[Result \"1-0\"]\n\n1. e4 {a} e5 2. Nf3 (2. f4 {b} exf4) Nc6 {c} 1-0\n\n";
    let text = game.repeat(3);
    let shape = |games: &[Game]| games.iter().map(|g| tree(g).lines().count()).collect::<Vec<_>>();
    for lost in 0..text.len() {
        let damaged = [&text[..lost], &text[lost + 1..]].concat();
        let read = games(&damaged);
        let is_reported = read.iter().any(|g| g.fault().is_some() || !g.warnings().is_empty());
        assert!(is_reported || shape(&read) == shape(&games(&text)), "{damaged}");
    }
}
