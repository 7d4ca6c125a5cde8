use std::io::{self, BufRead, BufReader, Read};
use std::ops::RangeInclusive;

use flate2::bufread::MultiGzDecoder;

use super::{ModelError, Result};

/// Limits, each several times what the largest published net needs.
const MAX_TOKEN_BYTES: usize = 256;
const MAX_GAP_BYTES: usize = 4096;
const MAX_WEIGHTS: usize = 1 << 30;
const MAX_BLOCKS: usize = 1024;

const BINARY_MARK: &[u8] = b"@BIN@";

/// A model file, compressed or not, with arrays in binary or in text: the content tells which.
pub(crate) struct Reader<'a> {
    source: Box<dyn BufRead + 'a>,
    token: Vec<u8>,
    weights: usize,
    blocks: usize,
    /// The layer being read, for messages.
    layer: String,
    pub version: usize,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Result<Self> {
        let mut source = BufReader::with_capacity(1 << 16, source);
        let source: Box<dyn BufRead> = if source.fill_buf()?.first() == Some(&0x1f) {
            Box::new(BufReader::with_capacity(1 << 16, MultiGzDecoder::new(source)))
        } else {
            Box::new(source)
        };
        Ok(Self {
            source,
            token: Vec::new(),
            weights: 0,
            blocks: 0,
            layer: "the header".to_owned(),
            version: 0,
        })
    }

    pub(crate) fn damaged(&self, fault: &str) -> ModelError {
        ModelError::Damaged(format!("{fault} in {}", self.layer))
    }

    pub(crate) fn ensure(&self, sound: bool, fault: &str) -> Result<()> {
        if sound { Ok(()) } else { Err(self.damaged(fault)) }
    }

    /// Skips white space, and returns the byte after it without taking it.
    fn peek(&mut self) -> Result<Option<u8>> {
        for _ in 0..MAX_GAP_BYTES {
            match self.source.fill_buf()?.first() {
                Some(byte) if byte.is_ascii_whitespace() => self.source.consume(1),
                next => return Ok(next.copied()),
            }
        }
        Err(self.damaged("endless white space"))
    }

    pub(crate) fn token(&mut self) -> Result<&str> {
        self.peek()?.ok_or(ModelError::Truncated)?;
        self.token.clear();
        loop {
            let buffer = self.source.fill_buf()?;
            let len = buffer.iter().position(u8::is_ascii_whitespace).unwrap_or(buffer.len());
            self.token.extend_from_slice(&buffer[..len]);
            self.source.consume(len);
            self.ensure(self.token.len() <= MAX_TOKEN_BYTES, "an endless word")?;
            if len == 0 {
                break;
            }
        }
        // Editors may put a byte-order mark before a text model.
        let token = self.token.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.token);
        let text = str::from_utf8(token)
            .ok()
            .filter(|text| text.bytes().all(|byte| byte.is_ascii_graphic()));
        text.ok_or_else(|| self.damaged("bytes that are not text"))
    }

    /// Reads the name that opens a record.
    pub(crate) fn name(&mut self) -> Result<()> {
        self.layer = self.token()?.to_owned();
        Ok(())
    }

    pub(crate) fn integer(&mut self, allowed: RangeInclusive<usize>) -> Result<usize> {
        let number = self.token()?.parse().map_err(|_| ()).ok();
        let number = number.ok_or_else(|| self.damaged("a word where a whole number belongs"))?;
        if allowed.contains(&number) {
            Ok(number)
        } else {
            Err(self.damaged(&format!("the unexpected number {number}")))
        }
    }

    pub(crate) fn exactly(&mut self, number: usize) -> Result<()> {
        self.integer(number..=number).map(drop)
    }

    pub(crate) fn flag(&mut self) -> Result<bool> {
        Ok(self.integer(0..=1)? == 1)
    }

    /// Fields that a later KataGo may give a meaning.
    pub(crate) fn reserved(&mut self, count: usize) -> Result<()> {
        for _ in 0..count {
            if self.real()? != 0.0 {
                return Err(ModelError::Unsupported(format!("{} uses a newer option", self.layer)));
            }
        }
        Ok(())
    }

    pub(crate) fn real(&mut self) -> Result<f32> {
        let number = self.token()?.parse().ok().filter(|number: &f32| number.is_finite());
        number.ok_or_else(|| self.damaged("a word where a finite number belongs"))
    }

    pub(crate) fn positive(&mut self) -> Result<f32> {
        let number = self.real()?;
        self.ensure(number > 0.0, "a number that must be positive").map(|()| number)
    }

    /// Grows with what is really there, so that a false length costs no memory.
    pub(crate) fn array(&mut self, len: usize) -> Result<Vec<f32>> {
        self.spend(len)?;
        if self.peek()? != Some(BINARY_MARK[0]) {
            return (0..len).map(|_| self.real()).collect();
        }
        let mut bytes = Vec::new();
        let expected = BINARY_MARK.len() + len * size_of::<f32>();
        if self.source.by_ref().take(expected as u64).read_to_end(&mut bytes)? < expected {
            return Err(ModelError::Truncated);
        }
        let floats = bytes
            .strip_prefix(BINARY_MARK)
            .ok_or_else(|| self.damaged("an array without its mark"))?;
        let floats: Vec<f32> =
            floats.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        self.ensure(floats.iter().all(|weight| weight.is_finite()), "a weight that is not finite")?;
        Ok(floats)
    }

    /// Counts weights against the limit.
    pub(crate) fn spend(&mut self, weights: usize) -> Result<()> {
        self.weights = self.weights.saturating_add(weights);
        limit(self.weights, MAX_WEIGHTS, "weights")
    }

    /// Reads how many blocks follow, and counts them against the limit.
    pub(crate) fn block_count(&mut self) -> Result<usize> {
        let count = self.integer(0..=u32::MAX as usize)?;
        self.blocks += count;
        limit(self.blocks, MAX_BLOCKS, "blocks").map(|()| count)
    }

    /// Reads to the end, which is where gzip checks its sum.
    pub(crate) fn finish(mut self) -> Result<()> {
        io::copy(&mut self.source.by_ref().take(MAX_GAP_BYTES as u64), &mut io::sink())?;
        let end = self.peek()?.is_none();
        if end {
            Ok(())
        } else {
            Err(ModelError::Damaged("it goes on after the value head".to_owned()))
        }
    }
}

pub(super) fn limit(found: usize, most: usize, what: &str) -> Result<()> {
    if found <= most {
        Ok(())
    } else {
        Err(ModelError::Unsupported(format!("it has more than {most} {what}")))
    }
}
