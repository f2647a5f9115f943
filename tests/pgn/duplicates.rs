//! A filter drops only a game that adds nothing, and says how many it has dropped.

use std::collections::BTreeSet;

use destrier::{
    Progress,
    pgn::{Columns, Filter, Game, Lane, Reader, Style},
};

use crate::support::*;

const MATE: &str = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

fn kept(games: &[&str], filter: Filter) -> Vec<u64> {
    let text = games.join("\n\n");
    let numbers = |games: Vec<Game>| Vec::from_iter(games.iter().map(|game| game.location().game));
    let mut reader = Reader::new(text.as_bytes()).select(filter.clone());
    let kept = numbers(reader.by_ref().map(Result::unwrap).collect());
    assert_eq!(reader.counts().duplicates as usize, games.len() - kept.len());
    assert_eq!(numbers(on_threads(Reader::new(text.as_bytes()).select(filter), 3)), kept);
    kept
}

#[test]
fn the_same_moves_by_other_players_forfeits_and_annotated_copies_all_stay() {
    let games = [
        &format!("[White \"Adler\"] [Black \"Okafor\"] {MATE}"),
        &format!("[White \"Berg\"] [Black \"Novak\"] {MATE}"),
        "[White \"Adler\"] [Result \"+/-\"] *",
        "[White \"Berg\"] [Result \"+/-\"] *",
        "[White \"Berg\"] [Result \"-/+\"] *",
        &format!("[White \"Adler\"] [Black \"Okafor\"] {}", MATE.replace("Nf6", "Nf6 {Oh}")),
    ];
    assert_eq!(kept(&games, Filter::new().unique()), [1, 2, 3, 4, 5, 6]);
    assert_eq!(kept(&games, Filter::new().same(["white"]).unwrap()), [1, 2, 3, 4, 6]);
    assert_eq!(kept(&games, Filter::new().same([""; 0]).unwrap()), [1, 3, 6]);
    assert_eq!(kept(&games, Filter::new().same(["Whte"]).unwrap()), [1, 2, 3, 4, 5, 6]);
}

#[test]
fn case_blanks_placeholders_and_layout_make_no_other_game() {
    let games = [
        "[White \"Dvořák, Jiří\"] 1. e4 {a long thought} e5 1-0",
        "[White \"DVOŘÁK,JIŘÍ\"] [Date \"????.??.??\"] [Result \"1-0\"] e2e4 { a long\r\nthought } e5 1-0",
        "[White \"Dvořák, Jiří\"] [ECO \"C20\"] 1. e4 e5 1-0",
        "[White \"Dvořák, Jiří\"] 1. e4 e5 0-1",
        "[FEN \"8/pp6/8/8/8/8/P7/8 w - - 0 1\"] *",
        "[FEN \"8/pp6/8/8/8/8/1P6/8 w - - 0 1\"] *",
    ];
    assert_eq!(kept(&games, Filter::new().unique()), [1, 4, 5, 6]);
}

#[test]
fn a_game_goes_just_if_one_that_was_kept_has_all_its_notes() {
    const NOTES: [&str; 6] = ["{a}", "{b}", "$1", "(1. d4)", "(1. d4 d5)", "(1. d4 {a})"];
    for mut dice in seeds(200) {
        let mut some = |most| BTreeSet::from_iter((0..dice.below(3)).map(|_| dice.below(most)));
        let chosen: Vec<_> = (0..12).map(|_| (some(6), some(3))).collect();
        let written = |notes: &BTreeSet<usize>| String::from_iter(notes.iter().map(|&n| NOTES[n]));
        let game =
            |(first, second): &(_, _)| format!("e4 {} e5 {} *", written(first), written(second));
        let (mut expected, mut earlier) = (Vec::new(), Vec::<(BTreeSet<_>, BTreeSet<_>)>::new());
        for (number, (mut first, second)) in (1..).zip(chosen.clone()) {
            // A longer variation has the shorter one in it.
            first.extend(first.iter().any(|&note| note > 3).then_some(3));
            if !earlier.iter().any(|kept| first.is_subset(&kept.0) && second.is_subset(&kept.1)) {
                expected.push(number);
                earlier.push((first, second));
            }
        }
        let games: Vec<_> = chosen.iter().map(game).collect();
        let games: Vec<_> = games.iter().map(String::as_str).collect();
        assert_eq!(kept(&games, Filter::new().unique()), expected, "{games:?}");
    }
}

#[test]
fn notes_count_only_where_they_are_written_out() {
    let text = "1. e4 *  1. e4 {good} *  1. e4 (1. d4) *".as_bytes();
    let (reader, none) = (|| Reader::new(text).select(Filter::new().unique()), || Progress::none());
    for (lane, count) in [(Lane::Full, 3), (Lane::Mainline, 2), (Lane::Tags, 1)] {
        assert_eq!(reader().lane(lane).count(), count);
    }
    for (comments, variations) in [(true, true), (true, false), (false, true), (false, false)] {
        let (style, mut reader) = (Style { comments, variations, ..Style::EXPORT }, reader());
        reader.read_texts(style, 1, &mut none(), |_| panic!(), |_, _| Ok(())).unwrap();
        assert_eq!(reader.counts().duplicates, u64::from(!comments) + u64::from(!variations));
    }
    let mut rows = reader();
    rows.read_rows(&Columns::default(), 1, &mut none(), |_| panic!(), |_| Ok(())).unwrap();
    assert_eq!(rows.counts().duplicates, 2);
    let mut peeking = reader();
    for number in 1..=3 {
        assert_eq!(peeking.peek().unwrap().unwrap().location().game, number);
        assert_eq!(peeking.next().unwrap().unwrap().location().game, number);
    }
}
