//! Ways to read, and to put what was read in words that can be compared.

use std::io::{self, Cursor, Read};

use destrier::{
    Error,
    base::Progress,
    pgn::{self, Finding, Game, Lane, OnFault, Reader, Report, Style},
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// `DESTRIER_ROUNDS=100` makes the seeded tests a hundred times as long.
pub fn seeds(count: u64) -> impl Iterator<Item = Dice> {
    let times = std::env::var("DESTRIER_ROUNDS").map_or(1, |times| times.parse().unwrap());
    (0..count * times).map(Dice::new)
}

/// Gives at most so many bytes for each read.
pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

pub fn keep_all(reader: Reader<impl Read>) -> Vec<Game> {
    reader.on_fault(OnFault::Keep).collect::<Result<_, _>>().unwrap()
}

pub fn on_threads(reader: Reader<impl Read>, threads: usize) -> Vec<Game> {
    let mut games = Vec::new();
    let keep = |game| {
        games.push(game);
        Ok(())
    };
    reader.on_fault(OnFault::Keep).read_each(threads, &mut Progress::none(), keep).unwrap();
    games
}

pub fn games(text: impl AsRef<[u8]>) -> Vec<Game> {
    keep_all(Reader::new(text.as_ref()))
}

/// The only game of a text, which must have no fault.
#[track_caller]
pub fn game(text: impl AsRef<[u8]>) -> Game {
    let mut games = games(text);
    assert_eq!(games.len(), 1, "{:?}", games.iter().map(movetext).collect::<Vec<_>>());
    assert_eq!(games[0].fault(), None);
    games.remove(0)
}

/// On one line.
pub fn movetext(game: &Game) -> String {
    game.to_pgn(Style { tags: false, wrapped: false, ..Style::EXPORT }).unwrap().trim().into()
}

pub fn uci(game: &Game) -> Vec<String> {
    game.mainline().map(|node| node.played().unwrap().to_string()).collect()
}

/// Every node, found without the writer.
pub fn tree(game: &Game) -> String {
    let (mut words, mut stack) =
        (format!("{} {}", game.start().fen(), game.result()), vec![game.root()]);
    while let Some(n) = stack.pop() {
        let notes = (n.starting_comment(), n.nags(), n.comment());
        words += &format!("\n{} {:?} {notes:?}", n.ply(), n.played());
        stack.extend(n.variations());
    }
    words
}

/// All that can be known of some games.
pub fn facts(games: &[Game]) -> Vec<String> {
    let of = |g: &Game| {
        let tags: Vec<_> = g.tags().collect();
        format!("{:?} {tags:?} {:?} {:?} {}", g.location(), g.fault(), g.warnings(), tree(g))
    };
    games.iter().map(of).collect()
}

/// As `line:column token`.
pub fn place(error: &Error) -> String {
    format!("{}:{} {}", error.location().line, error.location().column, error.token())
}

pub fn check(source: impl Read, threads: usize) -> (Report, Vec<Finding>) {
    let mut findings = Vec::new();
    let listener = |finding| {
        findings.push(finding);
        Ok(())
    };
    (Reader::new(source).check(threads, &mut Progress::none(), listener).unwrap(), findings)
}

/// What is written must be read back as the same tree, and be written the same again.
pub fn assert_round_trip(original: &Game) {
    let text = original.to_pgn(Style::EXPORT).unwrap();
    let mut again = game(&text);
    if original.fault().is_some() {
        let mark = "Incomplete: a fault stopped the reading of this game.";
        let own = again.root().comment().strip_prefix(mark).unwrap().to_string();
        again.set_comment(pgn::NodeId::ROOT, &own).unwrap();
    } else {
        assert_eq!(again.to_pgn(Style::EXPORT).unwrap(), text);
    }
    assert_eq!(tree(&again), tree(original), "{text}");
    let rewritten = ["Result", "SetUp", "FEN", "Variant"];
    for (name, value) in original.tags().filter(|tag| !rewritten.contains(&tag.0)) {
        assert_eq!(again.tag(name), Some(value), "{text}");
    }
}

/// Reads a text in every way there is. All must agree.
pub fn assert_all_ways_agree(text: &[u8]) {
    let shown = String::from_utf8_lossy(&text[..text.len().min(2000)]);
    let whole = games(text);
    let expected = facts(&whole);
    for size in [1, 7, 1000] {
        assert_eq!(facts(&keep_all(Reader::new(Trickle(text, size)))), expected, "{shown}");
    }

    assert_eq!(facts(&on_threads(Reader::new(text), 3)), expected, "{shown}");

    let starts = |games: &[Game]| games.iter().map(Game::location).collect::<Vec<_>>();
    for lane in [Lane::Tags, Lane::Mainline] {
        let quick = keep_all(Reader::new(text).lane(lane));
        assert_eq!(starts(&quick), starts(&whole), "{lane:?} {shown}");
        for (quick, full) in quick.iter().zip(&whole) {
            assert!(quick.tags().eq(full.tags()) && quick.result() == full.result(), "{shown}");
            if full.fault().is_none() {
                assert_eq!(quick.fault(), None, "{shown}");
                assert_eq!(uci(quick), if lane == Lane::Tags { vec![] } else { uci(full) });
            }
        }
    }

    let findings_of = |game: &Game| {
        let warnings = game.warnings().iter().cloned().map(Finding::Warning);
        warnings.chain(game.fault().cloned().map(Finding::Fault)).collect::<Vec<_>>()
    };
    let findings: Vec<_> = whole.iter().flat_map(findings_of).collect();
    let plies: usize = whole.iter().map(|game| game.mainline().count()).sum();
    for threads in [1, 3] {
        let (report, found) = check(text, threads);
        assert_eq!((report.games, report.plies), (whole.len() as u64, plies as u64), "{shown}");
        assert_eq!(report.faults + report.warnings, findings.len() as u64);
        assert_eq!(found, findings, "{shown}");
    }

    let parts = pgn::split(text, text.len() as u64, 5, &mut Progress::none()).unwrap();
    let read_part = |part| keep_all(Reader::of_part(Cursor::new(text), part).unwrap());
    assert_eq!(facts(&parts.iter().flat_map(read_part).collect::<Vec<_>>()), expected, "{shown}");
}

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

pub fn saved_as(label: &str, text: &str) -> Vec<u8> {
    let (bytes, _, lost) = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(text);
    assert!(!lost, "{label} cannot hold {text}");
    bytes.into()
}

pub fn windows_1252(text: &str) -> Vec<u8> {
    saved_as("windows-1252", text)
}
