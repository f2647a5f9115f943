//! One text, saved in every way that people and programs save text.

use std::io::Cursor;

use destrier::{
    base::Progress,
    pgn::{self, Encoding, Game, Lane, OnFault, Reader, Style},
};

use crate::support::*;

const TEXT: &str = "[Event \"Zürich „Weiß“ €5\"]\n[Result \"½–½\"]\n\n\
    1. e4 {très\nbien} 1… e5 ± ; ça va\n% passed over\n2.\u{a0}Nf3 (2. f4 e×f4) ½–½\n\n\
    [Event \"Two\"]\n\n1. d4 {ÿ} Ke7 *\n";

fn contents(games: &[Game]) -> Vec<String> {
    let of = |game: &Game| {
        let fault = game.fault().map(|fault| (fault.status(), fault.token()));
        format!(
            "{:?} {fault:?} {:?} {}",
            game.tags().collect::<Vec<_>>(),
            game.warnings(),
            tree(game)
        )
    };
    games.iter().map(of).collect()
}

fn encodings(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{text}");
    let mut all = vec![windows_1252(text), text.into()];
    all.extend([u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(&marked, order)));
    all.push(marked.into());
    all
}

#[test]
fn every_encoding_and_line_end_gives_the_same_games_at_the_same_places() {
    let expected = games(TEXT);
    assert_eq!(expected[0].tag("Event"), Some("Zürich „Weiß“ €5"));
    let moves = "1. e4 { très\nbien } 1... e5 $16 { ça va } 2. Nf3 ( 2. f4 exf4 ) 1/2-1/2";
    assert_eq!(movetext(&expected[0]), moves);
    assert_eq!(place(expected[1].fault().unwrap()), "11:11 Ke7");
    for line_end in ["\n", "\r\n", "\r"] {
        for bytes in encodings(&TEXT.replace('\n', line_end)) {
            assert_eq!(facts(&games(&bytes)), facts(&expected), "{bytes:?}");
            assert_all_ways_agree(&bytes);
        }
    }
}

#[test]
fn the_layout_of_a_file_does_not_change_its_games() {
    let lines = |change: fn(&str) -> String| {
        let protected = TEXT.replace("très\n", "très\u{1}");
        protected.lines().map(change).collect::<String>().replace('\u{1}', "\n")
    };
    for text in [
        lines(|line| format!("{line} \t\n")),
        lines(|line| format!("  {line}\n")),
        lines(|line| format!("{line}\n\n")),
        lines(|line| if line.is_empty() { String::new() } else { format!("{line}\n") }),
        TEXT.replace('\n', "\r\r\n"),
        TEXT.trim_end().into(),
        format!("\n\n{TEXT}\n\n\u{1a}"),
        format!("Games of the week\n\n{TEXT}"),
    ] {
        for bytes in encodings(&text) {
            assert_eq!(contents(&games(&bytes)), contents(&games(TEXT)), "{text}");
        }
    }
    for line_end in ["\u{85}", "\u{2028}", "\u{2029}"] {
        assert_eq!(contents(&games(TEXT.replace('\n', line_end))), contents(&games(TEXT)));
    }
}

#[test]
fn files_that_were_joined_keep_their_own_encodings() {
    let marked = format!("\u{feff}{TEXT}");
    let thrice = contents(&games(TEXT.repeat(3)));
    let mixed = [marked.as_bytes(), &windows_1252(TEXT), marked.as_bytes()].concat();
    assert_eq!(contents(&games(mixed)), thrice);
    assert_eq!(contents(&games(utf16(&marked, u16::to_le_bytes).repeat(3))), thrice);
}

#[test]
fn a_change_of_encoding_is_a_fault_that_says_so() {
    let text = "[Event \"A\"]\n[Result \"1-0\"]\n\n1. e4 e5 1-0\n\n";
    for first in encodings(text) {
        for second in encodings(text) {
            let joined = [&first[..], &second].concat();
            let read = games(&joined);
            assert_eq!((tree(&read[0]), read[0].warnings()), (tree(&game(text)), &[][..]));
            match read[1].fault() {
                Some(fault) => {
                    assert!(fault.message().contains("save the whole file"), "{joined:?}")
                }
                None => assert_eq!(tree(&read[1]), tree(&read[0]), "{joined:?}"),
            }
            assert_eq!(facts(&keep_all(Reader::new(Trickle(&joined, 1)))), facts(&read));
        }
    }
    let long =
        [utf16(&format!("\u{feff}{text}"), u16::to_le_bytes), text.repeat(5000).into()].concat();
    assert!(games(&long)[1].fault().unwrap().message().contains("encoding changes"));
    assert_eq!(check(&long[..], 3), check(&long[..], 1));
    assert_eq!(game(format!("国际象棋对局 ひらがな\n\n{text}")).warnings(), []);
}

#[test]
fn text_with_nul_bytes_gets_one_message_and_reads_once_it_is_named() {
    let utf32 = |text: &str, to_bytes: fn(u32) -> [u8; 4]| -> Vec<u8> {
        text.chars().flat_map(|c| to_bytes(c.into())).collect()
    };
    let mut unread = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(TEXT, order)).to_vec();
    for (saved, name) in unread.iter().zip(["utf-16le", "utf-16be"]) {
        let named = Reader::new(&saved[..]).encoding(name.parse().unwrap());
        assert_eq!(facts(&keep_all(named)), facts(&games(TEXT)));
    }
    for text in [TEXT.to_string(), format!("\u{feff}{TEXT}")] {
        unread.extend([u32::to_le_bytes, u32::to_be_bytes].map(|order| utf32(&text, order)));
    }
    for saved in unread {
        let read: Vec<_> = Reader::new(&saved[..]).collect();
        let [Err(refusal)] = &read[..] else { panic!("{read:?}") };
        assert!(refusal.message().contains("NUL bytes"));
        let appended = games([b"1. e4 *\n", &saved[..]].concat());
        assert_eq!(appended[1].fault().unwrap().message(), refusal.message());
    }
    assert_eq!(uci(&game(b"1. e4 *\n\0\0\0\0\0\0\0\0\0")), ["e2e4"]);
}

#[test]
fn valid_utf8_is_always_itself() {
    for text in ["blitz黑", "Aߒ", "OKɔ", "chess钓", "Məmmədyarov", "TOʻRAYEV", "ߒߞߏ", "FIDЕ"]
    {
        // Also in a game whose other text is not UTF-8.
        for other in [&b""[..], b"{caf\xe9}"] {
            let text_of_game = format!(" [Event \"{text}\"] e4 {{{text}}} *");
            let read = game([other, text_of_game.as_bytes()].concat());
            assert_eq!((read.tag("Event"), read.end().comment()), (Some(text), text));
            assert!(read.to_pgn(Style::EXPORT).unwrap().contains(&format!("[Event \"{text}\"]")));
        }
    }
}

#[test]
fn any_unicode_text_in_a_tag_or_comment_reads_back_as_itself() {
    let tricky: Vec<char> =
        "aaZZ \t\n\r\0\"\\{}[];%&#\u{2060}\u{2060}\u{feff}\u{85}ߒɔ钓“é".chars().collect();
    for mut dice in seeds(20_000) {
        let mut character = |_| match dice.below(8) {
            0 => char::from_u32(dice.below(0x11_0000) as u32),
            1 => char::from_u32(dice.below(0x800) as u32),
            _ => Some(dice.pick(&tricky)),
        };
        let text: String = (0..7).filter_map(&mut character).collect();
        let mut original = game("e4 *");
        let is_one_line = !text.contains(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']);
        assert_eq!(original.set_tag("Event", &text).is_ok(), is_one_line);
        original.set_comment(original.end().id(), &text).unwrap();
        let again = game(original.to_pgn(Style::EXPORT).unwrap());
        assert_eq!(again.end().comment(), original.end().comment());
        if is_one_line {
            assert_eq!((again.tag("Event"), again.end().comment()), (Some(&*text), text.trim()));
        }
    }
}

#[test]
fn the_mark_that_the_first_release_wrote_is_taken_out_and_no_other() {
    for (saved, text) in [
        ("A\u{2060}ߒ", "Aߒ"),
        ("a\u{2060}ߒ bߞ", "aߒ bߞ"),
        ("chess\u{2060}钓", "chess钓"),
        ("A\u{2060}\u{2060}ߒ", "A\u{2060}ߒ"),
        ("A\u{2060}é", "A\u{2060}é"),
        ("chess\u{2060}钓鱼", "chess\u{2060}钓鱼"),
    ] {
        let read = game(format!("[Event \"{saved}\"] e4 {{ {saved} }} *"));
        assert_eq!((read.tag("Event"), read.end().comment()), (Some(text), text));
        assert_round_trip(&read);
    }
}

/// A game with these comments, and a name.
fn annotated(name: &str, comments: &[&str]) -> String {
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"].iter().cycle().zip(comments);
    let moves: String = moves.map(|(played, comment)| format!("{played} {{{comment}}} ")).collect();
    format!("[White \"{name}\"]\r\n\r\n{moves}*\r\n\r\n")
}

#[test]
fn one_game_is_enough_to_tell_cyrillic_from_western_text() {
    let russian = annotated("Таль", &["и", "с идеей", "мат", "Её ход", "Белые стоят лучше"]);
    let western = annotated("Hübner", &["½", "“x”", "à", "Weiß… steht schön"]);
    let name_alone = annotated("Петров, Иван", &[]);
    for (label, text) in [("cp1251", russian), ("cp1252", western), ("cp1251", name_alone)] {
        assert_eq!(contents(&games(saved_as(label, &text))), contents(&games(&text)));
    }
}

#[test]
fn a_named_encoding_gives_the_games_and_places_of_utf8() {
    for (label, name, has_parts) in [
        ("windows-1250", "Dvořák, Jiří", true),
        ("koi8-r", "Таль", true),
        ("latin1", "Weiß…", true),
        ("utf-8", "Weiß…", true),
        // The second bytes of these characters are those of `\`, `}` and `]`.
        ("shift_jis", "ソマ能", false),
        ("big5", "功", false),
        ("gbk", "乗", false),
        ("iso-2022-jp", "本", false),
    ] {
        let text = (annotated(name, &[name]) + &format!("{{{name}}} e5 *\n")).repeat(50);
        let (saved, encoding) = (saved_as(label, &text), label.parse().unwrap());
        let mut reader = Reader::new(Trickle(&saved, 3)).encoding(encoding).on_fault(OnFault::Keep);
        let read: Vec<_> = reader.by_ref().map(Result::unwrap).collect();
        assert_eq!(facts(&read), facts(&games(&text)), "{label}");
        assert_eq!((reader.bytes_passed(), reader.guessed_encoding()), (saved.len() as u64, false));
        assert!(reader.set_encoding(encoding).is_err());

        let parts = pgn::split(&saved[..], saved.len() as u64, 7, &mut Progress::none()).unwrap();
        let of_part = |part| Reader::of_part(Cursor::new(&saved), part).unwrap().encoding(encoding);
        if has_parts {
            assert_eq!(
                facts(&parts.iter().map(of_part).flat_map(keep_all).collect::<Vec<_>>()),
                facts(&read)
            );
        } else {
            assert!(of_part(&parts[0]).next().unwrap().unwrap_err().message().contains("in parts"));
        }
    }
}

#[test]
fn a_byte_order_mark_overrules_a_name_and_an_unknown_name_is_refused() {
    let marked = format!("\u{feff}{TEXT}");
    for saved in [utf16(&marked, u16::to_be_bytes), marked.clone().into()] {
        let read = keep_all(Reader::new(&saved[..]).encoding("koi8-r".parse().unwrap()));
        assert_eq!(facts(&read), facts(&games(TEXT)));
    }
    for label in ["", "utf-7", "iso-2022-kr"] {
        assert!(label.parse::<Encoding>().unwrap_err().message().contains("WHATWG"));
    }
}

#[test]
fn a_reader_tells_whether_it_had_to_guess_however_it_reads() {
    let filler = "[A \"b\"]\n\n1. e4 {é} *\n\n".repeat(20_000);
    for (text, expected) in [(&b"e4 {\xe9} *\n"[..], true), (b"e4 {\xc3\xa9} *\n", false)] {
        let text = [filler.as_bytes(), text, filler.as_bytes()].concat();
        for threads in [1, 2] {
            let mut reader = Reader::new(&text[..]);
            reader.check(threads, &mut Progress::none(), |_| Ok(())).unwrap();
            assert_eq!(reader.guessed_encoding(), expected);
        }
        let mut reader = Reader::new(&text[..]).lane(Lane::Tags);
        assert!(reader.nth(19_999).is_some() && !reader.guessed_encoding());
        assert!(reader.next().is_some() && reader.guessed_encoding() == expected);
    }
}

#[test]
fn a_tag_name_keeps_the_letters_that_made_it_a_name() {
    for (saved, name) in [(&b"A\xdf\x92"[..], "Aߒ"), (b"\xc3\xa9\xff\xff", "éÿÿ")] {
        let read = game([b"[", saved, b" \"v\"] e4 *"].concat());
        assert_eq!(read.tag(name), Some("v"));
        assert_round_trip(&read);
    }
}

#[test]
fn a_guess_does_not_change_the_tags_that_set_the_start_or_the_result() {
    // In these a byte beyond ASCII takes the letter after it along, or is another sign.
    for (label, name) in
        [("gbk", "中国象棋协会"), ("big5", "國際象棋協會"), ("cp1251", "Петров, Иван")]
    {
        let event = saved_as(label, &format!("[Event \"{}\"]\n", name.repeat(9)));
        let rest = "[Result \"½-½\"]\n[Variant \"Fischer\u{a0}Random\"]\n\
            [FEN \"4k3/8/8/8/8/8/8/4K3\u{a0}b - - 0 7\"]\n\n7... Kd7";
        let (read, expected) = (game([event, windows_1252(rest)].concat()), game(rest));
        for tag in ["Result", "Variant", "FEN"] {
            assert_eq!(read.tag(tag), expected.tag(tag), "{label}");
        }
        assert_round_trip(&read);
    }
    let variant = [&b"[Variant \"Ches"[..], &[0xc2; 59], b"s960\"] *"].concat();
    assert_round_trip(&game(variant));
}

#[test]
fn a_stray_byte_that_a_fen_or_result_was_read_with_is_kept_as_it_was_read() {
    let saved = b"[Result \"\xbd-\xbd\"][FEN \"4k3/8/8/8/8/8/8/4K3\xc2\xa0b\xa0- - 0 7\"] Kd7";
    for reader in
        [Reader::new(&saved[..]), Reader::new(&saved[..]).encoding("utf-8".parse().unwrap())]
    {
        let read: Vec<Game> = reader.map(Result::unwrap).collect();
        assert_eq!(read[0].tag("Result"), Some("½-½"));
        assert_eq!(read[0].tag("FEN"), Some("4k3/8/8/8/8/8/8/4K3\u{a0}b\u{a0}- - 0 7"));
        assert_round_trip(&read[0]);
    }
}

#[test]
fn damage_in_a_known_encoding_spoils_only_the_character_that_it_hits_and_is_a_warning() {
    let mut wide = utf16("\u{feff}e4 {🙂🙂} *", u16::to_be_bytes);
    wide.drain(12..14);
    let narrow = ["e4 {".as_bytes(), b"\xc5", "🙂} *".as_bytes()].concat();
    for saved in [&wide, &narrow] {
        let read = keep_all(Reader::new(&saved[..]).encoding("utf-8".parse().unwrap()));
        assert_eq!(read[0].end().comment(), "\u{fffd}🙂");
        assert_eq!(place(&read[0].warnings()[0]), "1:5 ");
    }
    assert_all_ways_agree(&wide);
    assert_all_ways_agree(&wide[..wide.len() - 1]);
}

#[test]
fn parts_that_were_cut_in_another_encoding_never_repeat_a_game() {
    let text =
        "[Event \"a\"]\n1. e4 *\n[Чемпион \"x\"]\n[Event \"b\"]\n1. d4 *\n[Event \"c\"]\n1. d4 *";
    let (saved, encoding) = (saved_as("cp1251", text), "cp1251".parse().unwrap());
    let read = |reader: Reader<&[u8]>| -> Result<Vec<Game>, _> {
        let parts = reader.split(saved.len() as u64, 9, &mut Progress::none())?;
        let of_part = |part| Reader::of_part(Cursor::new(&saved), part).unwrap().encoding(encoding);
        parts.iter().flat_map(of_part).collect()
    };
    assert_eq!(
        facts(&read(Reader::new(&saved[..]).encoding(encoding)).unwrap()),
        facts(&games(text))
    );
    assert!(read(Reader::new(&saved[..])).unwrap_err().message().contains("same encoding"));
}
