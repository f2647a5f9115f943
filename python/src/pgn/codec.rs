//! The encodings that Python's `open` takes, of which the library knows only the usual ones.

use std::{
    collections::VecDeque,
    io::{self, Read},
};

use destrier::pgn::Encoding;
use pyo3::{prelude::*, types::PyBytes};

use super::convert::unicode;
use crate::{Object, errors::raise};

pub enum Codec {
    Library(Encoding),
    /// An incremental decoder.
    Python(Py<PyAny>),
}

impl Codec {
    pub fn named(name: &Object<'_>) -> PyResult<Self> {
        let unknown = match unicode(name, "an encoding")?.parse() {
            Ok(encoding) => return Ok(Self::Library(encoding)),
            Err(unknown) => raise(unknown),
        };
        // Unlike `codecs.lookup`, this refuses codecs such as base64, which give no text.
        let io = name.py().import("io")?;
        io.call_method1("TextIOWrapper", (io.call_method0("BytesIO")?, name))
            .map_err(|_| unknown)?;
        let codec = name.py().import("codecs")?.call_method1("lookup", (name,))?;
        let usual: String = codec.getattr("name")?.extract()?;
        Ok(match usual.replace("-sig", "").replace("16-", "16").parse() {
            Ok(encoding) => Self::Library(encoding),
            // Bytes that are no character then reach the library, which warns of them.
            Err(_) => {
                Self::Python(codec.call_method1("incrementaldecoder", ("surrogateescape",))?.into())
            }
        })
    }
}

/// Text that Python decodes, as UTF-8.
pub struct Recoder {
    decoder: Py<PyAny>,
    ready: VecDeque<u8>,
}

impl Recoder {
    pub fn new(decoder: Py<PyAny>) -> Self {
        Self { decoder, ready: VecDeque::new() }
    }

    /// No bytes are the end of the text.
    pub fn feed(&mut self, py: Python<'_>, bytes: &[u8]) -> PyResult<()> {
        let decode = self.decoder.bind(py).getattr("decode")?;
        let text = decode.call1((PyBytes::new(py, bytes), bytes.is_empty()))?;
        let utf8 = text.call_method1("encode", ("utf-8", "surrogateescape"))?;
        self.ready.extend(utf8.cast::<PyBytes>()?.as_bytes());
        Ok(())
    }

    pub fn take(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.ready.read(out)
    }
}
