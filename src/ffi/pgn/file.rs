//! A file that is still read whole after a fork.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    process,
};

/// A parent and its child share an open file's position, and would take text away from each other.
/// So this keeps a position of its own. A pipe has none, and only its opener may read it.
pub struct OpenFile {
    file: File,
    position: Option<u64>,
    opener: u32,
}

impl OpenFile {
    pub fn new(mut file: File) -> Self {
        Self { position: file.stream_position().ok(), file, opener: process::id() }
    }
}

impl Read for OpenFile {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        #[cfg(unix)]
        if let Some(position) = &mut self.position {
            let count = std::os::unix::fs::FileExt::read_at(&self.file, out, *position)?;
            *position += count as u64;
            return Ok(count);
        }
        if self.opener != process::id() {
            return Err(io::Error::other("a pipe that was opened before a fork is the parent's"));
        }
        self.file.read(out)
    }
}

impl Seek for OpenFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let to = match (to, self.position) {
            (SeekFrom::Current(by), Some(at)) if cfg!(unix) => {
                SeekFrom::Start(at.checked_add_signed(by).ok_or(io::ErrorKind::InvalidInput)?)
            }
            _ => to,
        };
        self.file.seek(to).inspect(|&position| self.position = Some(position))
    }
}
