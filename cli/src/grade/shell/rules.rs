//! What the assignment asks of the shell.

use destrier::{chess::PieceKind, classic::Verb};

use crate::grade::report::{RUNS, Rule, rule};

pub const SHOW: Rule = rule("show", "show prints the board, which begins in the starting position");
pub const QUIT: Rule = rule("quit", "quit ends the program");
pub const MV_EFFECT: Rule =
    rule("mv-effect", "mv takes the piece from one square to the other, and changes no more");
pub const CP_EFFECT: Rule =
    rule("cp-effect", "cp puts the piece in the place of the one taken, and changes no more");
pub const TURN: Rule = rule("turn", "White moves first, and then the sides take turns");
pub const NO_CHANGE: Rule =
    rule("no-change", "A refused command or show changes neither the board nor the turn");
pub const UNKNOWN_COMMAND: Rule = rule("unknown-command", "A word that is no command is refused");
pub const OFF_BOARD: Rule = rule("off-board", "A square that is off the board is refused");
pub const EMPTY_SOURCE: Rule = rule("empty-source", "A move needs a piece on its first square");
pub const MV_TARGET: Rule = rule("mv-target", "mv goes only to an empty square");
pub const CP_TARGET: Rule = rule("cp-target", "cp needs a piece to take");
pub const OWN_PIECE: Rule = rule("own-piece", "cp never takes a piece of the mover's own side");
pub const DOUBLE_STEP: Rule =
    rule("pawn-double-step", "A pawn may go two squares ahead, from its starting rank only");

/// The rules that refuse a command whatever piece it names.
pub const OF_COMMANDS: [Rule; 6] =
    [UNKNOWN_COMMAND, OFF_BOARD, EMPTY_SOURCE, MV_TARGET, CP_TARGET, OWN_PIECE];

/// These three lists are in the order of [`PieceKind::ALL`].
const MOVES: [Rule; 6] = [
    rule("pawn-move", "A pawn moves one square straight ahead"),
    rule("knight-move", "A knight moves two squares one way and one to the side, over any piece"),
    rule("bishop-move", "A bishop moves any distance along a diagonal"),
    rule("rook-move", "A rook moves any distance along a rank or a file"),
    rule("queen-move", "A queen moves any distance along a rank, a file or a diagonal"),
    rule("king-move", "A king moves one square"),
];
const CAPTURES: [Rule; 6] = [
    rule("pawn-capture", "A pawn captures one square diagonally ahead"),
    rule("knight-capture", "A knight captures as it moves"),
    rule("bishop-capture", "A bishop captures as it moves"),
    rule("rook-capture", "A rook captures as it moves"),
    rule("queen-capture", "A queen captures as it moves"),
    rule("king-capture", "A king captures as it moves"),
];
const BLOCKED: [Option<Rule>; 6] = [
    Some(rule("pawn-blocked", "A pawn's double step does not jump over a piece")),
    None,
    Some(rule("bishop-blocked", "A bishop does not jump over a piece")),
    Some(rule("rook-blocked", "A rook does not jump over a piece")),
    Some(rule("queen-blocked", "A queen does not jump over a piece")),
    None,
];

pub const PROMOTION: Rule =
    rule("promotion", "A pawn on the last rank becomes a queen, a rook, a bishop or a knight");
pub const EN_PASSANT: Rule =
    rule("en-passant", "A pawn may be taken in passing, right after its double step only");
pub const CHECK: Rule = rule("check", "Check is announced, and only when there is one");
pub const BONUS: [Rule; 3] = [PROMOTION, EN_PASSANT, CHECK];

pub fn shape(kind: PieceKind, verb: Verb) -> Rule {
    (if verb == Verb::Move { MOVES } else { CAPTURES })[kind as usize - 1]
}

pub fn effect(verb: Verb) -> Rule {
    if verb == Verb::Move { MV_EFFECT } else { CP_EFFECT }
}

pub fn blocked(kind: PieceKind) -> Option<Rule> {
    BLOCKED[kind as usize - 1]
}

pub fn of_piece(kind: PieceKind) -> impl Iterator<Item = Rule> {
    [shape(kind, Verb::Move), shape(kind, Verb::Capture)].into_iter().chain(blocked(kind))
}

/// Every rule but the bonus, in the order of the report.
pub fn required() -> Vec<Rule> {
    let mut rules = vec![RUNS, SHOW, QUIT, MV_EFFECT, CP_EFFECT, TURN, NO_CHANGE];
    rules.extend(OF_COMMANDS);
    rules.push(DOUBLE_STEP);
    rules.extend(PieceKind::ALL.into_iter().flat_map(of_piece));
    rules
}
