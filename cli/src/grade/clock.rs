//! Running a program at chosen times of day, through libfaketime.
//!
//! A program that seeds from the clock gives one walk a second, and other walks tomorrow. Under a
//! stopped clock it gives as many as are wanted, and the same ones at every grading.

use std::{
    env, fs, io,
    ops::Range,
    path::{Path, PathBuf},
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::program::{self, Program, Run};

/// The years 2001 to 2033, in seconds since 1970.
const TIMES: Range<u64> = 1_000_000_000..2_000_000_000;

pub struct FakeClock {
    library: PathBuf,
}

impl FakeClock {
    /// The library that `DESTRIER_FAKETIME` names, or else the one that Linux has installed.
    pub fn find() -> Option<Self> {
        let candidates = match env::var_os("DESTRIER_FAKETIME") {
            Some(path) => vec![std::path::absolute(path).ok()?],
            None => {
                let debian = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
                let directories = [&debian, "/usr/lib64", "/usr/lib", "/usr/local/lib"];
                let names = ["faketime/libfaketime.so.1", "libfaketime.so.1"];
                let paths = directories.map(|path| names.map(|name| Path::new(path).join(name)));
                paths.concat()
            }
        };
        candidates.into_iter().find(|path| path.is_file()).map(|library| Self { library })
    }

    /// Runs once for each number, which stands for a time; as [`Program::run_all`] otherwise.
    pub fn run_all(&self, program: &Program, numbers: Range<usize>) -> io::Result<Vec<Run>> {
        let at_time = |number: usize| {
            // Far apart, since some generators begin alike for seeds that are close.
            let time = Xoshiro256PlusPlus::seed_from_u64(number as u64).random_range(TIMES);
            program.with_environment(vec![
                ("LD_PRELOAD", self.library.clone().into()),
                ("FAKETIME_FMT", "%s".into()),
                ("FAKETIME", time.to_string().into()),
                // Java hangs, or spins, without these.
                ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
                ("FAKETIME_FORCE_MONOTONIC_FIX", "0".into()),
            ])
        };
        program::run_together(&numbers.collect::<Vec<_>>(), |&number| {
            let run = at_time(number).run("")?;
            // libfaketime leaves these behind when a program crashes or is stopped.
            for file in ["faketime_shm", "sem.faketime_sem"] {
                let _ = fs::remove_file(format!("/dev/shm/{file}_{}", run.process_id));
            }
            Ok(run)
        })
    }
}
