//! Running a student's program, and stopping it with its children.
//!
//! A run is given all its input at once, and is read to its end. So it makes no difference whether
//! the program flushes its output, or how it reads.

use std::{
    collections::BTreeMap,
    ffi::{OsStr, OsString},
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::{ExitStatus, Stdio},
    sync::{Mutex, MutexGuard, Once, PoisonError, mpsc},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::text;

/// Runs that go on together. More than there are cores, since a slow starter mostly waits.
pub const AT_ONCE: usize = 16;

/// The kind of an error that is the program's fault, and not the machine's.
pub const CANNOT_START: io::ErrorKind = io::ErrorKind::NotFound;

const SHELL: [&str; 2] = if cfg!(windows) { ["cmd", "/C"] } else { ["sh", "-c"] };
const ENFILE: i32 = 23;
const EMFILE: i32 = 24;

const OUTPUT_PER_RUN: usize = 1 << 20;
const OUTPUT_PER_LINE_OF_INPUT: usize = 16 << 10;

/// A command line, where it runs, and what one run may take.
#[derive(Clone)]
pub struct Program {
    words: Vec<OsString>,
    timeout: Duration,
    directory: Option<PathBuf>,
    environment: Vec<(&'static str, OsString)>,
    output_per_line: usize,
}

/// What one run printed, and how it ended.
pub struct Run {
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub ending: Ending,
    pub took: Duration,
    pub process_id: u32,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    Hung(Duration),
    LeftChild,
    Flooded,
}

impl Program {
    pub fn new(words: Vec<OsString>, timeout: Duration) -> Self {
        static HANDLER: Once = Once::new();
        // The runs are in groups of their own, which the terminal's Ctrl-C does not reach.
        HANDLER.call_once(|| drop(ctrlc::set_handler(stop_everything)));
        let output_per_line = OUTPUT_PER_LINE_OF_INPUT;
        Self { words, timeout, directory: None, environment: Vec::new(), output_per_line }
    }

    /// The same program, with no more time than `timeout`.
    pub fn with_timeout(&self, timeout: Duration) -> Self {
        Self { timeout: timeout.min(self.timeout), ..self.clone() }
    }

    /// The same program, which floods sooner: at this many bytes for each line of its input.
    pub fn with_output_per_line(&self, output_per_line: usize) -> Self {
        Self { output_per_line, ..self.clone() }
    }

    pub fn with_environment(&self, environment: Vec<(&'static str, OsString)>) -> Self {
        Self { environment, ..self.clone() }
    }

    /// The same command line, run in an absolute `directory`.
    pub fn in_directory(&self, directory: PathBuf) -> Self {
        Self { directory: Some(directory), ..self.clone() }
    }

    /// A command for the system's shell, in this program's directory and with at least `time`.
    pub fn shell_command(&self, command: &OsStr, time: Duration) -> Self {
        let words = SHELL.map(OsString::from).into_iter().chain([command.into()]).collect();
        Self { words, timeout: time.max(self.timeout), ..self.clone() }
    }

    /// The executable. Systems differ on where `./shell` is for a child in another directory.
    pub fn path(&self) -> PathBuf {
        let path = Path::new(&self.words[0]);
        if path.components().count() > 1 { self.in_its_directory(path) } else { path.into() }
    }

    fn in_its_directory(&self, path: &Path) -> PathBuf {
        self.directory.clone().unwrap_or_default().join(path)
    }

    pub fn printable_words(&self) -> Vec<String> {
        self.words.iter().map(|word| text::printable(&word.to_string_lossy())).collect()
    }

    /// Runs once for each input, as [`run_together`] does.
    pub fn run_all(&self, inputs: &[String]) -> io::Result<Vec<Run>> {
        run_together(inputs, |input| self.run(input))
    }

    pub fn run(&self, input: &str) -> io::Result<Run> {
        let (sender, chunks) = mpsc::sync_channel(4);
        let (group, process_id) =
            self.start(input, sender).map_err(|error| self.cannot_start(&error))?;
        let started = Instant::now();
        let time_left = || self.timeout.checked_sub(started.elapsed());
        let limit = OUTPUT_PER_RUN + self.output_per_line * input.lines().count();

        let mut output = [Vec::new(), Vec::new()];
        let ending = loop {
            let Some(left) = time_left() else {
                break group.status()?.map_or(Ending::Hung(self.timeout), |_| Ending::LeftChild);
            };
            match chunks.recv_timeout(left) {
                Ok((stream, chunk)) => output[stream].extend(chunk),
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => match group.status()? {
                    Some(status) => break Ending::Exited(status),
                    None => thread::sleep(Duration::from_millis(1)),
                },
            }
            if output[0].len() + output[1].len() > limit {
                break Ending::Flooded;
            }
        };
        let [stdout, stderr] = output;
        Ok(Run { stdout, stderr, ending, took: started.elapsed(), process_id })
    }

    fn start(&self, input: &str, chunks: mpsc::SyncSender<Chunk>) -> io::Result<(Group, u32)> {
        let mut command = CommandWrap::with_new(self.path(), |command| {
            // `cmd` takes its command as it was typed, and knows no other program's quoting.
            #[cfg(windows)]
            if self.words.starts_with(&SHELL.map(OsString::from)) {
                for word in &self.words[1..] {
                    std::os::windows::process::CommandExt::raw_arg(command, word);
                }
            } else {
                command.args(&self.words[1..]);
            }
            #[cfg(not(windows))]
            command.args(&self.words[1..]);
            command.envs(self.environment.iter().cloned());
            if let Some(directory) = &self.directory {
                command.current_dir(directory);
            }
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // Under the lock, so that Ctrl-C misses no run, and no run inherits another's pipes.
        let mut running = running();
        let mut child = command.spawn()?;
        // The threads are not joined: a process that left the group may hold a pipe for ever.
        let (mut stdin, input) = (child.stdin().take().expect("piped"), input.to_owned());
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        forward(child.stdout().take().expect("piped"), 0, chunks.clone());
        forward(child.stderr().take().expect("piped"), 1, chunks);
        let key = running.last_key_value().map_or(0, |(key, _)| key + 1);
        let process_id = child.id();
        running.insert(key, child);
        Ok((Group(key), process_id))
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let (path, name) = (Path::new(&self.words[0]), &self.printable_words()[0]);
        let advice = match path.extension().and_then(|extension| extension.to_str()) {
            Some("c" | "cc" | "cpp" | "java") => "; compile it, and name the result".into(),
            Some("py") => format!("; name its interpreter too: python3 {name}"),
            _ if self.in_its_directory(path).is_file() && path.components().count() == 1 => {
                format!("; write ./{name}")
            }
            _ => String::new(),
        };
        // A machine that has run out of processes, memory or files is no reason to fail a student.
        let is_exhausted =
            matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::OutOfMemory)
                || cfg!(unix) && matches!(error.raw_os_error(), Some(ENFILE | EMFILE));
        let kind = if is_exhausted { io::ErrorKind::Other } else { CANNOT_START };
        io::Error::new(kind, format!("cannot start {name}: {error}{advice}"))
    }
}

/// Makes a run for each item, several at a time, and stops short after a run that times out. Such a
/// run is first repeated alone, since the others may have slowed it.
pub fn run_together<T: Sync>(
    items: &[T],
    run: impl Fn(&T) -> io::Result<Run> + Sync,
) -> io::Result<Vec<Run>> {
    let mut runs = Vec::new();
    for batch in items.chunks(AT_ONCE) {
        let together: Vec<_> = thread::scope(|scope| {
            let threads: Vec<_> = batch.iter().map(|item| scope.spawn(|| run(item))).collect();
            threads.into_iter().map(|thread| thread.join().expect("no run panics")).collect()
        });
        for (item, first_try) in batch.iter().zip(together) {
            let first_try = first_try?;
            runs.push(if first_try.timed_out() { run(item)? } else { first_try });
            if runs.last().is_some_and(Run::timed_out) {
                return Ok(runs);
            }
        }
    }
    Ok(runs)
}

impl Run {
    pub fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::Hung(_) | Ending::LeftChild)
    }

    /// What happened, unless the program ended in an orderly way. Its exit status is its own
    /// affair: the course's `main` returns whatever is in a register.
    pub fn abnormal_end(&self) -> Option<String> {
        Some(match self.ending {
            Ending::Exited(status) => format!("crashed ({})", self.crash(status)?),
            Ending::Hung(limit) => {
                format!("was still running after {} s, and was stopped", limit.as_secs_f32())
            }
            Ending::LeftChild => "ended but left a child running, which was stopped".into(),
            Ending::Flooded => "flooded its output, and was stopped".into(),
        })
    }

    fn crash(&self, status: ExitStatus) -> Option<String> {
        let stderr = String::from_utf8_lossy(&self.stderr);
        let traces = ["Traceback (most recent call last)", "Exception in thread"];
        // Python and Java throw these at "Press Enter to exit", where C's `getchar` just returns.
        let ends_of_input = ["\nEOFError", "java.util.NoSuchElementException"];
        let has = |texts: [&str; 2]| texts.iter().any(|text| stderr.contains(text));
        match status.code() {
            None => Some(status.to_string()),
            // Windows gives the code of the exception, such as an access violation.
            Some(code) if code.cast_unsigned() >> 28 == 0xc => Some(format!("exception {code:#x}")),
            Some(1..) if has(traces) && !has(ends_of_input) => Some("an uncaught exception".into()),
            Some(_) => None,
        }
    }
}

/// Bytes from standard output (0) or standard error (1).
type Chunk = (usize, Vec<u8>);

fn forward(mut pipe: impl Read + Send + 'static, stream: usize, to: mpsc::SyncSender<Chunk>) {
    thread::spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            if to.send((stream, buffer[..count].to_vec())).is_err() {
                break;
            }
        }
    });
}

type Running = BTreeMap<u64, Box<dyn ChildWrapper>>;

fn running() -> MutexGuard<'static, Running> {
    static RUNNING: Mutex<Running> = Mutex::new(BTreeMap::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn stop_everything() {
    let mut running = running();
    for child in running.values_mut() {
        let _ = child.start_kill();
    }
    std::process::exit(130);
}

/// A process and its descendants, by their key in [`running`]. Dropping it stops them all.
struct Group(u64);

impl Group {
    /// How the first process ended, if it has.
    fn status(&self) -> io::Result<Option<ExitStatus>> {
        running().get_mut(&self.0).expect("kept until dropped").inner_mut().try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let mut running = running();
        let mut child = running.remove(&self.0).expect("kept until dropped");
        // These fail if nothing is left. The second is for a process that has left its own group.
        let _ = child.start_kill();
        let _ = child.inner_mut().start_kill();
        drop(running);
        let _ = child.inner_mut().wait();
    }
}
