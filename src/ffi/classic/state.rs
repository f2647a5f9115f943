//! The one game, and the student's functions and board that `useRules` has joined to it.

use std::{
    cell::Cell,
    ffi::c_int,
    ptr::NonNull,
    sync::{LazyLock, Mutex, MutexGuard},
};

use super::{lock, stdio::Output};
use crate::{
    chess::{Board, Grid, Square},
    classic::{Game, Refusal, Reply, Request, Verb},
};

pub type RuleFunction = unsafe extern "C" fn(c_int, c_int, c_int, c_int) -> c_int;

pub struct State {
    /// As the library last left it. The student's board may have been changed since.
    pub stored: Game,
    pub is_legal_move: Option<RuleFunction>,
    pub is_legal_capture: Option<RuleFunction>,
    pub board: Option<NonNull<Grid>>,
}

// SAFETY: the caller of `useRules` lends the board to whichever thread plays.
unsafe impl Send for State {}

thread_local! {
    /// Whether this thread is inside a student's function. The library's own rules then apply, so
    /// that the function can call `isLegalMove` without calling itself for ever.
    static IS_ASKING: Cell<bool> = const { Cell::new(false) };
    /// Whether that function has done so. A misspelt one is the library's own, and looks the same.
    static ASKED_BACK: Cell<bool> = const { Cell::new(false) };
}

pub fn state() -> MutexGuard<'static, State> {
    static STATE: LazyLock<Mutex<State>> = LazyLock::new(|| {
        let stored = Game::start();
        Mutex::new(State { stored, is_legal_move: None, is_legal_capture: None, board: None })
    });
    lock(&STATE)
}

impl State {
    /// The game, with whatever the student has done to the board: real solutions promote a pawn or
    /// move a castling rook there. A board with a number that is no piece is not believed.
    pub fn game(&self) -> Game {
        let board = self.board.and_then(|board| Board::from_grid(&unsafe { board.read() }).ok());
        board.map_or(self.stored, |board| self.stored.rearranged(board))
    }

    pub fn set_game(&mut self, game: Game) {
        self.stored = game;
        if let Some(board) = self.board {
            unsafe { board.write(game.to_grid()) };
        }
    }

    pub fn change_game<T>(&mut self, change: impl FnOnce(&mut Game) -> T) -> T {
        let mut game = self.game();
        let result = change(&mut game);
        self.set_game(game);
        result
    }

    /// The student's function for a verb, if it is to be asked.
    pub fn function(&self, verb: Verb) -> Option<RuleFunction> {
        let function = if verb == Verb::Move { self.is_legal_move } else { self.is_legal_capture };
        function.filter(|_| !IS_ASKING.get())
    }
}

/// Whether the shell would accept a request now. It holds no lock while it asks the student's
/// function, and if it `explains`, tells standard error when that function is wrong.
pub fn judge(request: Request, explains: bool) -> Result<(), Refusal> {
    ASKED_BACK.set(IS_ASKING.get());
    let (game, function) = {
        let state = state();
        (state.game(), state.function(request.verb))
    };
    // The function is told only squares, so it cannot judge a piece that is named without cause.
    let is_well_formed = request.promotion.is_none() || game.promotes(request);
    let Some(function) = function.filter(|_| is_well_formed) else {
        return game.judge(request).map(drop);
    };
    game.check_squares(request)?;

    let Request { verb, source, target, .. } = request;
    let indices = |square: Square| (c_int::from(7 - square.rank()), c_int::from(square.file()));
    let ((source_i, source_j), (target_i, target_j)) = (indices(source), indices(target));
    IS_ASKING.set(true);
    let allowed = unsafe { function(source_i, source_j, target_i, target_j) } != 0;
    IS_ASKING.set(false);

    let name = if verb == Verb::Move { "isLegalMove" } else { "isLegalCapture" };
    if let Some(reason) = game.why_wrong(request, allowed).filter(|_| explains) {
        let answer = if allowed { "allowed" } else { "refused" };
        Output::stderr()
            .show(format_args!("your {name} {answer} {source} {target}, but {reason}\n"));
    } else if explains && !allowed && ASKED_BACK.get() {
        Output::stderr().show(format_args!("destrier's own {name} refused {source} {target}\n"));
    }
    if allowed { Ok(()) } else { Err(Refusal::Forbidden(verb)) }
}

/// Plays a request, if [`judge`] accepts it. `complete` may then name the piece for a promotion.
pub fn play(request: Request, explains: bool, complete: impl FnOnce(Request) -> Request) -> Reply {
    if let Err(refusal) = judge(request, explains) {
        return Reply::Refused(refusal);
    }
    let request = complete(request);
    let mut state = state();
    match state.function(request.verb) {
        Some(_) => state.change_game(|game| game.play_unchecked(request)),
        // Judged again, since another thread may have moved meanwhile.
        None => state.change_game(|game| game.play(request)),
    }
}
