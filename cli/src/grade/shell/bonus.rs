//! Promotion, en passant and announcing check. The assignment does not say how they are typed or
//! worded, so each of the usual ways is allowed.

use std::{collections::HashSet, io};

use destrier::{
    chess::{Grid, PieceKind, Square},
    classic::{Request, Verb},
};

use super::{
    avoided::Avoided,
    blame::boards,
    command::{Command, game_after},
    opening, rules,
    trial::{Shell, script},
};
use crate::grade::{
    program::Run,
    report::{Evidence, Report, Rule},
    text,
};

/// White makes the last move of each game. They are also played with the colours changed.
const PROMOTIONS: [&str; 2] = [
    "a2a4 g7g6 a4a5 g6g5 a5a6 g5g4 a6b7 b8c6 b7b8",
    "a2a4 g7g6 a4a5 g6g5 a5a6 g5g4 a6b7 g8f6 b7a8",
];
/// The last two are illegal: too late, and after a single step.
const EN_PASSANTS: [&str; 4] = [
    "e2e4 a7a6 e4e5 d7d5 e5d6",
    "e2e4 a7a6 e4e5 f7f5 e5f6",
    "e2e4 a7a6 e4e5 d7d5 a2a3 a6a5 e5d6",
    "e2e4 d7d6 e4e5 d6d5 e5d6",
];
/// By bishop, queen, knight, rook and pawn, and by discovery.
const CHECKS: [&str; 6] = [
    "e2e4 d7d6 f1b5",
    "e2e4 f7f6 d1h5",
    "b1c3 e7e6 c3e4 a7a6 e4d6",
    "a2a4 e7e5 a1a3 e8e7 a3b3 e7e6 b3b6",
    "d2d4 e7e5 a2a3 e8e7 a3a4 e7e6 d4d5",
    "g1f3 g7g6 f3d4 d7d6 d4c6 g6g5 e2e3 g8f6 f1b5 h8g8 c6d4",
];

/// What follows a promotion's target. A shell that asks nothing, or has had its answer, refuses
/// the other lines as unknown commands. Numbers are tried in a run of their own, because
/// `scanf("%d")` never gets past a letter.
const ANSWERS: [&str; 4] = ["\nq\nQ\nqueen\nQueen", "\n5\n1", "q", " q"];

/// Legal moves, and then the one that is being tested.
struct TestGame {
    opening: Vec<Command>,
    last: Request,
}

pub struct Bonus<'a> {
    pub shell: &'a Shell,
    /// What the shell is known to get wrong.
    pub avoided: &'a Avoided,
    /// Games that it played rightly, in which there was no check.
    pub runs_without_check: &'a [Run],
}

impl Bonus<'_> {
    pub fn grade(&self, report: &mut Report) -> io::Result<()> {
        type Check<'a> = fn(&Bonus<'a>, &[TestGame]) -> io::Result<Option<Evidence>>;
        let checks: [(Rule, &[&str], Check); 3] = [
            (rules::PROMOTION, &PROMOTIONS, Self::promotion),
            (rules::EN_PASSANT, &EN_PASSANTS, Self::en_passant),
            (rules::CHECK, &CHECKS, Self::check),
        ];
        for (rule, games, check) in checks {
            let tests = games.iter().flat_map(|game| [false, true].map(|b| TestGame::new(game, b)));
            let tests: Vec<_> = tests.filter_map(|test| test.avoiding(self.avoided)).collect();
            // Each game is there for both sides, so this is half of them.
            if tests.len() >= games.len() && tests.iter().any(TestGame::is_legal) {
                report.judge(rule, check(self, &tests)?);
            }
        }
        Ok(())
    }

    /// Plays each test with its last move typed as `typed` has it. `complaint` is given the last
    /// board, and the first test of which it complains is the evidence.
    fn first_fault(
        &self,
        tests: &[TestGame],
        typed: impl Fn(&TestGame) -> String,
        complaint: impl Fn(&TestGame, &Grid, &Run) -> Option<String>,
    ) -> io::Result<Option<(usize, Evidence)>> {
        let input = |test| {
            let last = typed(test);
            script(&test.opening).replace("show\n", &format!("{last}\nshow\n"))
        };
        let inputs: Vec<_> = tests.iter().map(input).collect();
        let runs = self.shell.run_all(&inputs)?;
        Ok(runs.iter().enumerate().find_map(|(index, run)| {
            let (test, input) = (&tests[index], &inputs[index]);
            let evidence = Evidence::of_abnormal_end(run, input).or_else(|| {
                let Some(printed) = self.shell.layout.boards(&run.stdout).pop() else {
                    return Some(
                        Evidence::new("your program printed no board", input).quoting(run),
                    );
                };
                Some(boards(complaint(test, &printed, run)?, input, &test.expected(), &printed))
            });
            Some((index, evidence?))
        }))
    }

    /// The evidence is that of the way of answering with which the shell got furthest.
    fn promotion(&self, tests: &[TestGame]) -> io::Result<Option<Evidence>> {
        let complaint = |test: &TestGame, printed: &Grid, _: &Run| {
            let choices = [PieceKind::Queen, PieceKind::Rook, PieceKind::Bishop, PieceKind::Knight];
            let game = game_after(&test.opening);
            let is_promoted = choices.into_iter().any(|kind| {
                let mut game = game;
                game.play(Request { promotion: Some(kind), ..test.last });
                game.position().to_grid() == *printed
            });
            (!is_promoted).then(|| format!("{} did not promote the pawn", test.command()))
        };
        let mut furthest: Option<(usize, Evidence)> = None;
        for answer in ANSWERS {
            let typed = |test: &TestGame| format!("{}{answer}", test.command());
            // One test is enough to rule out a way.
            let fault = match self.first_fault(&tests[..1], typed, complaint)? {
                None => self.first_fault(tests, typed, complaint)?,
                fault => fault,
            };
            let Some(fault) = fault else { return Ok(None) };
            furthest = furthest.filter(|best| best.0 >= fault.0).or(Some(fault));
        }
        Ok(furthest.map(|(_, evidence)| evidence))
    }

    fn en_passant(&self, tests: &[TestGame]) -> io::Result<Option<Evidence>> {
        let ways = |test: &TestGame| {
            let Request { source, target, .. } = test.last;
            let taken = Square::from_coords(target.file(), source.rank()).unwrap_or(target);
            let ways = [(Verb::Capture, target), (Verb::Move, target), (Verb::Capture, taken)];
            ways.map(|(verb, target)| Command::play(verb, source, target).to_string())
        };
        let complaint = |test: &TestGame, printed: &Grid, _: &Run| {
            let Request { source, target, .. } = test.last;
            let game = game_after(&test.opening);
            (*printed != test.expected()).then(|| match test.command().why_refused(&game) {
                Some(reason) => format!("your program let the pawn move, but {reason}"),
                None => {
                    format!("the pawn on {source} did not take en passant and land on {target}")
                }
            })
        };
        // Once one way is accepted, the others start from an empty square.
        let fault = self.first_fault(tests, |test| ways(test).join("\n"), complaint)?;
        if fault.is_some() && self.avoided.has_harmful_refusals() {
            // The refusal of one way may have spoiled the next.
            for way in 0..ways(&tests[0]).len() {
                if self.first_fault(tests, |test| ways(test)[way].clone(), complaint)?.is_none() {
                    return Ok(None);
                }
            }
        }
        Ok(fault.map(|(_, evidence)| evidence))
    }

    /// An announcement, in any language, is wording that the games without a check never had.
    fn check(&self, tests: &[TestGame]) -> io::Result<Option<Evidence>> {
        // Those games have wrong commands throughout, so they lack what the shell says without any:
        // a greeting straight before a board, say. The openings alone have that, for both sides.
        let inputs: Vec<_> = tests.iter().map(|test| script(&test.opening)).collect();
        let openings = self.shell.run_all(&inputs)?;
        let usual: HashSet<_> = self
            .runs_without_check
            .iter()
            .chain(&openings)
            .flat_map(|run| self.wording(run))
            .collect();
        let complaint = |test: &TestGame, printed: &Grid, run: &Run| {
            let command = test.command();
            if *printed != test.expected() {
                return Some(format!("your program did not play {command}, which gives check"));
            }
            self.wording(run).is_subset(&usual).then(|| {
                format!(
                    "{command} gives check, but your program said only what it says without one"
                )
            })
        };
        let typed = |test: &TestGame| test.command().to_string();
        Ok(self.first_fault(tests, typed, complaint)?.map(|(_, evidence)| evidence))
    }

    /// Each word outside the boards, with its stream and the word before it. Squares, labels and
    /// numbers are no words.
    fn wording(&self, run: &Run) -> HashSet<(usize, String)> {
        let streams = [self.shell.layout.messages(&run.stdout), text::lines(&run.stderr)];
        let mut pairs = HashSet::new();
        for (stream, lines) in streams.iter().enumerate() {
            let words = lines.iter().flat_map(|line| line.split(|ch: char| !ch.is_alphabetic()));
            let mut previous = "";
            for word in words.filter(|word| word.len() > 2) {
                pairs.insert((stream, format!("{previous} {word}")));
                previous = word;
            }
        }
        pairs
    }
}

impl TestGame {
    fn new(game: &str, for_black: bool) -> Self {
        let square = |name: &[u8]| {
            let rank = if for_black { b'1' + b'8' - name[1] } else { name[1] };
            Square::parse(&[name[0], rank]).expect("the games name squares")
        };
        // For Black to make the last move, White first spends one on h2h3, the mirror of h7h6.
        let waiting = for_black.then_some("h7h6");
        let mut opening = Vec::new();
        for name in waiting.into_iter().chain(game.split(' ')).map(str::as_bytes) {
            let position = *game_after(&opening).position();
            opening.push(Command::mv_or_cp(&position, square(&name[..2]), square(&name[2..])));
        }
        let Some(Command::Play(last)) = opening.pop() else { unreachable!("the games have moves") };
        Self { opening, last }
    }

    /// The same test without the shell's known mistakes, if need be after another opening.
    fn avoiding(self, avoided: &Avoided) -> Option<Self> {
        let is_usable = |ply: usize| {
            avoided.usable(self.opening[ply], &game_after(&self.opening[..ply])).is_some()
        };
        if avoided.has_move_like(self.command(), &game_after(&self.opening)) {
            return None;
        } else if (0..self.opening.len()).all(is_usable) {
            return Some(self);
        }
        // En passant depends on the move before, so that is kept if it can be.
        let length = self.opening.len();
        let splits = [length - 1, length].into_iter().filter(|&at| (at..length).all(is_usable));
        let opening = splits.into_iter().find_map(|at| {
            let (start, kept) = self.opening.split_at(at);
            let ending = [kept, &[self.command()]].concat();
            Some([&opening::other(start, &ending, avoided)?, kept].concat())
        })?;
        Some(Self { opening, ..self })
    }

    fn is_legal(&self) -> bool {
        game_after(&self.opening).judge(self.last).is_ok()
    }

    fn command(&self) -> Command {
        Command::Play(self.last)
    }

    fn expected(&self) -> Grid {
        let mut game = game_after(&self.opening);
        game.play(self.last);
        game.position().to_grid()
    }
}
