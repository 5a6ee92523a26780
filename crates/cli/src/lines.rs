//! Turns bytes into numbered lines of text, in bounded memory whatever the input.

use std::io::{self, Read};
use std::mem;

use encoding_rs::{Decoder, UTF_8};

const CHUNK_BYTES: usize = 128 * 1024;
pub const LONGEST_LINE_BYTES: usize = 4096;

#[derive(Default)]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// Bytes that are not valid text appear as U+FFFD.
    pub text: String,
    /// Whether `text` is only the start of a line longer than [`LONGEST_LINE_BYTES`].
    pub is_cut: bool,
}

/// Yields the lines that each read completes, so a line typed or piped in is answered at once.
///
/// Input is UTF-8 unless a byte order mark says UTF-16. Lines end in LF, CRLF or CR.
pub struct LineReader<R> {
    source: R,
    bytes: Vec<u8>,
    decoder: Decoder,
    open_line: Line,
    after_carriage_return: bool,
    at_end: bool,
}

impl<R: Read> LineReader<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            bytes: vec![0; CHUNK_BYTES],
            decoder: UTF_8.new_decoder(),
            open_line: Line {
                number: 1,
                ..Line::default()
            },
            after_carriage_return: false,
            at_end: false,
        }
    }

    fn read_text(&mut self) -> io::Result<String> {
        let length = loop {
            match self.source.read(&mut self.bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        self.at_end = length == 0;
        let room = self
            .decoder
            .max_utf8_buffer_length(length)
            .ok_or(io::ErrorKind::OutOfMemory)?;
        let mut text = String::with_capacity(room);
        // With that much room, the decoder takes in every byte.
        let _ = self
            .decoder
            .decode_to_string(&self.bytes[..length], &mut text, self.at_end);
        Ok(text)
    }

    fn split(&mut self, text: &str) -> Vec<Line> {
        let mut lines = Vec::new();
        for piece in text.split_inclusive(['\n', '\r']) {
            let completes_crlf = self.after_carriage_return && piece == "\n";
            self.after_carriage_return = piece.ends_with('\r');
            if completes_crlf {
                continue;
            }
            let content = piece.trim_end_matches(['\n', '\r']);
            self.append(content);
            if content.len() < piece.len() {
                lines.push(self.close_line());
            }
        }
        if self.at_end && !self.open_line.text.is_empty() {
            lines.push(self.close_line());
        }
        lines
    }

    fn append(&mut self, content: &str) {
        let line = &mut self.open_line;
        let fitting = content.floor_char_boundary(LONGEST_LINE_BYTES - line.text.len());
        line.text.push_str(&content[..fitting]);
        line.is_cut |= fitting < content.len();
    }

    fn close_line(&mut self) -> Line {
        let next = Line {
            number: self.open_line.number + 1,
            ..Line::default()
        };
        mem::replace(&mut self.open_line, next)
    }
}

impl<R: Read> Iterator for LineReader<R> {
    type Item = io::Result<Vec<Line>>;

    fn next(&mut self) -> Option<Self::Item> {
        (!self.at_end).then(|| self.read_text().map(|text| self.split(&text)))
    }
}
