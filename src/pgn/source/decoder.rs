//! A stream of any known encoding, read as UTF-8.

use std::io::{self, BufReader, Chain, Cursor, ErrorKind, Read, Seek, SeekFrom};

use encoding_rs::UTF_8;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{Compression, Encoding, Storage, released};
use crate::base::{Error, Result, Status};

/// A source, with the bytes that were taken for a first look put back.
type Rewound<R> = Chain<Cursor<Vec<u8>>, R>;

enum State<R> {
    Unread(R),
    /// UTF-8, or an encoding that is not known.
    Plain(Rewound<R>),
    Decoded(Box<DecodeReaderBytes<Rewound<R>, Vec<u8>>>),
    Utf32(BufReader<Rewound<R>>, bool),
    Failed,
}

pub struct Decoder<R> {
    state: State<R>,
    storage: Storage,
    /// The first bytes of the file, if the source starts later in it.
    file_head: Option<Vec<u8>>,
}

impl<R: Read> Decoder<R> {
    pub fn new(source: R) -> Self {
        Self { state: State::Unread(source), storage: Storage::Unnamed, file_head: None }
    }

    /// Reads a file from `offset` on.
    pub fn at(mut file: R, offset: u64) -> Result<Self>
    where
        R: Seek,
    {
        file.rewind()?;
        let file_head = Some(head(&mut file)?);
        file.seek(SeekFrom::Start(offset))?;
        Ok(Self { file_head, ..Self::new(file) })
    }

    pub fn name(&mut self, encoding: Encoding) -> Result<()> {
        let State::Unread(_) = self.state else {
            let message = "an encoding must be named before the first game is read";
            return Err(Error::new(Status::InvalidArgument, message));
        };
        self.storage = Storage::Known(encoding.0);
        Ok(())
    }

    pub fn storage(&self) -> Storage {
        self.storage
    }

    /// Looks at the first bytes, unless that has been done. After an error there is no text.
    #[inline]
    pub fn open(&mut self) -> Result<()> {
        if let State::Unread(_) = self.state
            && let State::Unread(source) = std::mem::replace(&mut self.state, State::Failed)
        {
            self.state = self.start(source)?;
        }
        Ok(())
    }

    fn start(&mut self, mut source: R) -> Result<State<R>> {
        let head = head(&mut source)?;
        self.storage = storage(self.file_head.as_ref().unwrap_or(&head), self.storage)?;
        if self.file_head.is_some() && !self.storage.has_exact_offsets() {
            let message = "a file in this encoding cannot be read in parts: save it as UTF-8";
            return Err(Error::new(Status::InvalidArgument, message));
        }
        let rewound = |head| Cursor::new(head).chain(source);
        Ok(match self.storage {
            Storage::Known(encoding) if encoding != UTF_8 => {
                // The library drops a byte-order mark, but offsets count it; so it gets a copy.
                let mark_len = encoding_rs::Encoding::for_bom(&head).map_or(0, |mark| mark.1);
                let source = rewound([&head[..mark_len], &head].concat());
                let mut library = DecodeReaderBytesBuilder::new();
                let library = library.encoding(Some(encoding));
                State::Decoded(library.build_with_buffer(source, vec![0; 64 << 10])?.into())
            }
            Storage::Utf32 { big_endian } => {
                State::Utf32(BufReader::new(rewound(head)), big_endian)
            }
            _ => State::Plain(rewound(head)),
        })
    }

    /// Fills the start of `out`, which has four bytes or more, and says how far: 0 at the end.
    pub fn read(&mut self, out: &mut [u8]) -> Result<usize> {
        self.open()?;
        loop {
            let count = match &mut self.state {
                State::Plain(source) => source.read(out),
                State::Decoded(source) => source.read(out),
                State::Utf32(source, big_endian) => released::read_utf32(source, *big_endian, out),
                State::Unread(_) | State::Failed => Ok(0),
            };
            if !count.as_ref().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {
                return count.map_err(unwrapped);
            }
        }
    }
}

fn head(source: &mut impl Read) -> Result<Vec<u8>> {
    let mut head = Vec::new();
    source.take(4).read_to_end(&mut head).map_err(unwrapped)?;
    Ok(head)
}

/// A source may wrap this crate's error in its own, and then that comes out.
fn unwrapped(error: io::Error) -> Error {
    error.downcast().unwrap_or_else(Error::from)
}

/// As on the web, UTF-16's byte-order mark counts for more than a name, and so does UTF-8's.
fn storage(head: &[u8], named: Storage) -> Result<Storage> {
    if let Some(format) = Compression::of_head(head) {
        let message = format_args!("this is a {format} file: unpack it first");
        return Err(Error::new(Status::Syntax, message));
    }
    Ok(match (released::storage(head), encoding_rs::Encoding::for_bom(head)) {
        (Some(wide), _) => wide,
        // Files in other code pages may have been appended to it.
        (_, Some((marked, _))) if marked == UTF_8 && named == Storage::Unnamed => named,
        (_, Some((marked, _))) => Storage::Known(marked),
        (None, None) => named,
    })
}
