//! Compressed archives: gzip, bzip2, xz, Zstandard and zip. This needs the feature `unpack`.

use std::{
    fmt,
    io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Seek},
    mem,
};

use bzip2::bufread::BzDecoder;
use flate2::bufread::GzDecoder;
use liblzma::{bufread::XzDecoder, stream::Stream as XzStream};
use self_cell::{MutBorrow, self_cell};
use zip::read::{ZipFileEntry, ZipReadOptions};

use super::{Compression, Decoder, Encoding, guess::NextFile, zip_directory};

/// Names the format in a decoder's error.
fn explain(format: Compression, error: io::Error) -> io::Error {
    let message = match error.kind() {
        ErrorKind::Interrupted => return error,
        _ if error.raw_os_error().is_some() => return error,
        ErrorKind::UnexpectedEof => format!("the {format} data is cut short"),
        _ => format!("the {format} data cannot be unpacked: {error}"),
    };
    io::Error::new(error.kind(), message)
}

/// The text of a source that may be compressed, as its first bytes tell. Plain text passes through.
///
/// All the streams of a file are read, and all the `.pgn` members of a zip archive. Zeros between
/// or after streams are padding. Anything else there, damage, or an early end is an error, which
/// comes after the text that could be unpacked. Between two members a read is interrupted, and must
/// be tried again, as `Read` always asks. Nothing is read before the first call of `read`.
///
/// ```no_run
/// use destrier::pgn::{Compression, Reader, Unpacked};
///
/// let path = "games.pgn.zst";
/// let text = Unpacked::from_file(std::fs::File::open(path)?, Compression::of_path(path), None);
/// println!("{} games", Reader::new(text).count());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Unpacked(Stage);

type Text = Box<dyn Read + Send>;

enum Stage {
    Unopened(Box<dyn FnOnce() -> io::Result<Text> + Send>),
    Open(Text),
}

impl Unpacked {
    /// From a pipe, or anything else that cannot seek. A zip archive is then an error, because its
    /// list of members comes last.
    pub fn new(source: impl Read + Send + 'static) -> Self {
        Self::opening(source, None, |_| Err(ErrorKind::NotSeekable.into()))
    }

    /// From a file. `named` is the format that its name promises: where the first bytes show none,
    /// the file is taken for a damaged one of that format, and not for plain text. `encoding` is
    /// the one that the reader is told, for the members of a zip archive.
    pub fn from_file(
        file: impl Read + Seek + Send + 'static,
        named: Option<Compression>,
        encoding: Option<Encoding>,
    ) -> Self {
        Self::opening(file, named, move |file| {
            Members::of(Box::new(BufReader::new(file)), encoding)
        })
    }

    fn opening<R: Read + Send + 'static>(
        mut source: R,
        named: Option<Compression>,
        unzip: impl FnOnce(R) -> io::Result<Members> + Send + 'static,
    ) -> Self {
        Self(Stage::Unopened(Box::new(move || {
            let mut head = Vec::new();
            source.by_ref().take(Compression::HEAD as u64).read_to_end(&mut head)?;
            Ok(match Compression::of_head(&head).or(named) {
                None | Some(Compression::SevenZip) => Box::new(Cursor::new(head).chain(source)),
                Some(Compression::Zip) => Box::new(unzip(source).map_err(explain_zip)?),
                Some(format) => {
                    let packed = Box::new(Cursor::new(head).chain(source));
                    let stream = Stream::new(format, BufReader::with_capacity(64 << 10, packed))?;
                    Box::new(Streams { format, stream: Some(stream) })
                }
            })
        })))
    }
}

impl Read for Unpacked {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        match &mut self.0 {
            _ if out.is_empty() => Ok(0),
            Stage::Open(text) => text.read(out),
            unopened => {
                if let Stage::Unopened(open) =
                    mem::replace(unopened, Stage::Open(Box::new(io::empty())))
                {
                    *unopened = Stage::Open(open()?);
                }
                self.read(out)
            }
        }
    }
}

impl fmt::Debug for Unpacked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Unpacked").finish_non_exhaustive()
    }
}

type Packed = BufReader<Text>;

/// The decoder of one stream. Those of many streams refuse padding, and xz's drops the end of a
/// sound stream if the next one is damaged.
enum Stream {
    Gzip(GzDecoder<Packed>),
    Bzip2(BzDecoder<Packed>),
    Xz(XzDecoder<Packed>),
    Zstandard(zstd::Decoder<'static, Packed>),
    /// The stream has ended, and another may follow.
    Between(Packed),
}

impl Stream {
    fn new(format: Compression, packed: Packed) -> io::Result<Self> {
        Ok(match format {
            Compression::Gzip => Self::Gzip(GzDecoder::new(packed)),
            Compression::Bzip2 => Self::Bzip2(BzDecoder::new(packed)),
            Compression::Xz => {
                Self::Xz(XzDecoder::new_stream(packed, XzStream::new_auto_decoder(u64::MAX, 0)?))
            }
            Compression::Zstandard => {
                let mut decoder = zstd::Decoder::with_buffer(packed)?.single_frame();
                // As `zstd --long=31` writes. Unasked, the library stops at 2^27 bytes.
                decoder.window_log_max(if usize::BITS == 64 { 31 } else { 30 })?;
                Self::Zstandard(decoder)
            }
            Compression::Zip | Compression::SevenZip => unreachable!("an archive is no stream"),
        })
    }

    /// What comes after a stream that has ended, or after the padding.
    fn next(self, format: Compression) -> io::Result<Self> {
        Ok(Self::Between(match self {
            Self::Gzip(decoder) => decoder.into_inner(),
            Self::Bzip2(decoder) => decoder.into_inner(),
            Self::Xz(decoder) => decoder.into_inner(),
            Self::Zstandard(decoder) => decoder.into_inner(),
            Self::Between(packed) => return Self::new(format, packed),
        }))
    }
}

/// Streams of one format, one after the other.
struct Streams {
    format: Compression,
    stream: Option<Stream>,
}

impl Read for Streams {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(stream) = &mut self.stream {
            let count = match stream {
                Stream::Gzip(decoder) => decoder.read(out),
                Stream::Bzip2(decoder) => decoder.read(out),
                Stream::Xz(decoder) => decoder.read(out),
                Stream::Zstandard(decoder) => decoder.read(out),
                Stream::Between(packed) => match skip_zeros(packed)? {
                    true => Ok(0),
                    false => break,
                },
            };
            match count.map_err(|error| explain(self.format, error))? {
                0 => self.stream = self.stream.take().map(|s| s.next(self.format)).transpose()?,
                count => return Ok(count),
            }
        }
        Ok(0)
    }
}

/// False if nothing else follows.
fn skip_zeros(packed: &mut Packed) -> io::Result<bool> {
    loop {
        let bytes = packed.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => packed.consume(zeros),
        }
    }
}

trait Archive: Read + Seek + Send {}
impl<T: Read + Seek + Send> Archive for T {}

type MemberText<'a> = Box<dyn Read + Send + 'a>;

self_cell!(
    /// A zip archive, and the member that is being read.
    struct Member {
        owner: MutBorrow<Box<dyn Archive>>,
        #[covariant]
        dependent: MemberText,
    }
);

/// The PGN files of a zip archive, one after the other.
struct Members {
    member: Option<Member>,
    waiting: std::vec::IntoIter<ZipFileEntry<'static>>,
    /// How many there are in all.
    count: usize,
    encoding: Option<Encoding>,
    /// The text so far does not end with a line end.
    in_line: bool,
}

impl Members {
    fn of(mut archive: Box<dyn Archive>, encoding: Option<Encoding>) -> io::Result<Self> {
        let files = zip_directory::pgn_members(&mut archive)?;
        let count = files.len();
        // A byte-order mark keeps the reader from decoding the members a second time.
        let mark = if count > 1 && encoding.is_some() { "\u{feff}" } else { "" };
        let member = Some(Member::new(MutBorrow::new(archive), |_| Box::new(mark.as_bytes())));
        Ok(Self { member, waiting: files.into_iter(), count, encoding, in_line: false })
    }

    fn open_next(&mut self) -> io::Result<()> {
        let (Some(ended), Some(entry)) = (self.member.take(), self.waiting.next()) else {
            return Ok(());
        };
        let archive = MutBorrow::new(ended.into_owner().into_inner());
        self.member = Some(Member::try_new(archive, |archive| -> io::Result<MemberText<'_>> {
            let file = entry.with_reader(archive.borrow_mut(), ZipReadOptions::new())?;
            // A reader would take the first member's encoding for that of them all.
            Ok(if self.count > 1 {
                Box::new(decoded(file, self.encoding)?)
            } else {
                Box::new(file)
            })
        })?);
        Ok(())
    }
}

impl Read for Members {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.member {
            let count = member.with_dependent_mut(|_, text| text.read(out)).map_err(explain_zip)?;
            if count > 0 {
                self.in_line = out[count - 1] != b'\n' && self.waiting.len() < self.count;
                return Ok(count);
            }
            if self.count > 1 && mem::take(&mut self.in_line) {
                out[0] = b'\n';
                return Ok(1);
            }
            let is_between_two = (1..self.count).contains(&self.waiting.len());
            self.open_next().map_err(explain_zip)?;
            if is_between_two {
                return Err(io::Error::new(ErrorKind::Interrupted, NextFile));
            }
        }
        Ok(0)
    }
}

fn explain_zip(error: io::Error) -> io::Error {
    match error.kind() {
        ErrorKind::NotSeekable => {
            io::Error::other("a zip archive cannot be read from a stream: give the file's name")
        }
        _ => explain(Compression::Zip, error),
    }
}

/// Text as UTF-8, if its encoding is named or shows in its first bytes; any other as it is.
fn decoded(source: impl Read, encoding: Option<Encoding>) -> io::Result<impl Read> {
    struct Decoded<R>(Decoder<R>);

    impl<R: Read> Read for Decoded<R> {
        fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
            self.0.read(out).map_err(io::Error::other)
        }
    }
    let mut decoder = Decoder::new(source);
    encoding.map_or(Ok(()), |encoding| decoder.name(encoding)).map_err(io::Error::other)?;
    Ok(BufReader::new(Decoded(decoder)))
}
