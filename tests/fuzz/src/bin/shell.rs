//! The shell's input, through C's `stdin` and the course's `main` loop.
//!
//! The first byte says how many of the next ones each choose a legal move, so that the raw bytes
//! after them meet positions with en passant, promotion and mate.
#![no_main]

use std::{ffi::CStr, ptr, slice};

use destrier::{
    classic::{Game, PROMOTION_QUESTION, Refusal, Verb},
    ffi::classic::{board::*, shell::*},
};
use libc::FILE;

unsafe extern "C" {
    static mut stdin: *mut FILE;
    static mut stdout: *mut FILE;
    static mut stderr: *mut FILE;
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&count, data)) = data.split_first() else { return };
    let (choices, raw) = data.split_at(data.len().min(count.into()));
    let script = [opening(choices).as_bytes(), raw].concat();

    let printed = run_on_stdio(&script);
    let mut board = [[0; 8]; 8];
    unsafe { getBoard(board.as_mut_ptr()) };
    assert_eq!(
        unsafe { setBoard(board.as_mut_ptr(), getTurn()) },
        1,
        "the game became no position"
    );

    // Only the question tells the two ways of running commands apart.
    if !printed.contains(PROMOTION_QUESTION) {
        let (mut game, mut expected) = (Game::start(), String::new());
        game.run(&script, &mut expected).unwrap();
        assert_eq!((printed, board), (expected, game.to_grid()));
    }
});

fn opening(choices: &[u8]) -> String {
    let (mut position, mut script) = (destrier::Position::start(), String::new());
    for &choice in choices {
        let Some(chosen) = destrier_fuzz::choose(&position.legal_moves(), choice) else { break };
        let verb = if position.piece_at(chosen.to()).is_some() { "cp" } else { "mv" };
        let uci = chosen.to_string();
        script += &format!("{verb} {} {}\n", &uci[..2], &uci[2..]);
        position.play(chosen).unwrap();
    }
    let mut printed = String::new();
    Game::start().run(script.as_bytes(), &mut printed).unwrap();
    assert!(printed.lines().all(|line| line.starts_with("check") || line.starts_with("stale")));
    script
}

/// What the shell prints for `script`, without the prompts.
fn run_on_stdio(script: &[u8]) -> String {
    let (mut text, mut len) = (ptr::null_mut(), 0);
    unsafe {
        let originals = (stdin, stdout, stderr);
        stdin = libc::fmemopen(script.as_ptr().cast_mut().cast(), script.len(), c"r".as_ptr());
        stdout = libc::open_memstream(&mut text, &mut len);
        stderr = libc::fopen(c"/dev/null".as_ptr(), c"w".as_ptr());

        initBoard();
        let finished = (0..=script.len()).any(|_| !run_one_command());
        // Reading to the end leaves nothing of this input for the next.
        while libc::feof(stdin) == 0 {
            next_word();
        }
        next_word();

        for stream in [stdin, stdout, stderr] {
            libc::fclose(stream);
        }
        (stdin, stdout, stderr) = originals;
        assert!(finished, "the shell ran more commands than the input has bytes");
        let printed = String::from_utf8(slice::from_raw_parts(text.cast(), len).to_vec());
        libc::free(text.cast());
        printed.expect("the shell prints only its own words")
    }
}

fn run_one_command() -> bool {
    let (word, mut ends_line) = next_word();
    let refusal = match (word.as_slice(), ends_line) {
        (b"quit", _) => return false,
        (b"mv", true) => Refusal::TooFewArguments(Verb::Move),
        (b"cp", true) => Refusal::TooFewArguments(Verb::Capture),
        (b"show", false) => Refusal::ArgumentToShow,
        (known @ (b"mv" | b"cp" | b"show"), _) => {
            match known {
                b"mv" => handleMove(),
                b"cp" => handleCapture(),
                _ => handleShow(),
            }
            return true;
        }
        _ => Refusal::UnknownCommand,
    };
    let line = format!("{refusal}\n");
    unsafe { libc::fwrite(line.as_ptr().cast(), 1, line.len(), stdout) };
    while !ends_line {
        ends_line = next_word().1;
    }
    true
}

fn next_word() -> (Vec<u8>, bool) {
    let mut buffer = [0xff_u8; MAX_COMMAND_TOKEN_LENGTH as usize];
    let ending =
        unsafe { getCommandWord(buffer.as_mut_ptr().cast(), MAX_COMMAND_TOKEN_LENGTH) } as u8;
    let word = CStr::from_bytes_until_nul(&buffer).expect("a word ends in NUL").to_bytes();
    assert!(!word.is_empty() && matches!(ending, b' ' | b'\n'));
    assert!(!word.iter().any(|byte| byte.is_ascii_whitespace() || byte.is_ascii_uppercase()));
    (word.to_vec(), ending == b'\n')
}
