//! The numbered objects that a PDF is made of.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Ref, Settings};

pub const COMPACT: Settings = Settings { pretty: false };
/// A higher level of compression takes twice the time, and saves only a few bytes in a hundred.
const COMPRESSION: u8 = 4;

pub struct Objects {
    pub file: pdf_writer::Pdf,
    next: Ref,
}

impl Objects {
    pub fn new() -> Self {
        Self { file: pdf_writer::Pdf::with_settings(COMPACT), next: Ref::new(1) }
    }

    pub fn reserve(&mut self) -> Ref {
        self.next.bump()
    }
}

pub fn deflated(bytes: &[u8]) -> Vec<u8> {
    compress_to_vec_zlib(bytes, COMPRESSION)
}
