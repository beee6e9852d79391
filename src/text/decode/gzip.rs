//! Unpacks gzip, with two additions to `flate2`: errors say that it was gzip that failed, and
//! endless data that unpacks to nothing is refused.

use std::io::{self, Read, Take};

use flate2::read::MultiGzDecoder;

use super::Source;

/// The first two bytes of gzip data.
pub(super) const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// The most packed bytes that one read may consume. Valid gzip data can have any number of
/// empty blocks, so without a limit a read might never return.
const MAX_BYTES_PER_READ: u64 = 16 << 20;

pub(super) struct Gunzip<'a> {
    decoder: MultiGzDecoder<Take<Source<'a>>>,
}

impl<'a> Gunzip<'a> {
    // The decoder takes 40 kB, and is built on the stack before it is boxed. If this were inlined,
    // the caller would reserve that space even for input that is not gzipped.
    #[inline(never)]
    pub(super) fn boxed(source: Source<'a>) -> Source<'a> {
        Box::new(Self { decoder: MultiGzDecoder::new(source.take(MAX_BYTES_PER_READ)) })
    }
}

impl Read for Gunzip<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.decoder.get_mut().set_limit(MAX_BYTES_PER_READ);
        let mut result = self.decoder.read(buffer);
        if self.decoder.get_ref().limit() == 0 {
            // This read used up its whole allowance of packed bytes and found no text in them.
            let mebibytes = MAX_BYTES_PER_READ >> 20;
            result = Err(io::Error::other(format!("{mebibytes} MiB of it unpack to nothing")));
        }
        result.map_err(|error| {
            io::Error::new(error.kind(), format!("cannot unpack the gzip data: {error}"))
        })
    }
}
