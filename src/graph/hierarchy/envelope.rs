//! What every version of the saved form has around its body: a magic number, the version and the
//! size before it, and a checksum after.

use crate::{Error, Result};
use alloc::vec::Vec;
use twox_hash::XxHash64;

/// As in PNG, its first and last bytes show a transfer that took the file for text.
const MAGIC: [u8; 8] = *b"\x89PSCH\r\n\x1a";
const LATEST_VERSION: u32 = 2;
const HEADER_LEN: usize = 20;
const CHECKSUM_LEN: usize = 8;

pub(super) fn hash(bytes: &[u8]) -> u64 {
    XxHash64::oneshot(0, bytes)
}

pub(super) fn damaged(reason: &'static str) -> Error {
    Error::Damaged { reason }
}

/// The saved form whose body is `sections`, one after another.
pub(super) fn seal(version: u32, sections: &[&[u8]]) -> Vec<u8> {
    let body_len: usize = sections.iter().map(|section| section.len()).sum();
    let size = HEADER_LEN + body_len + CHECKSUM_LEN;

    let mut bytes = Vec::with_capacity(size);
    bytes.extend(MAGIC);
    bytes.extend(version.to_le_bytes());
    bytes.extend((size as u64).to_le_bytes());
    for section in sections {
        bytes.extend_from_slice(section);
    }
    let checksum = hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    bytes
}

/// Checks the envelope of a saved form, and returns its version and a reader of its body.
pub(super) fn open(bytes: &[u8]) -> Result<(u32, FieldReader<'_>)> {
    // A file that ends within the magic number is cut short, and not of another kind.
    let (magic, after_magic) = bytes.split_at(bytes.len().min(MAGIC.len()));
    if !MAGIC.starts_with(magic) {
        return Err(Error::NotAHierarchy);
    }

    // A later version may have another envelope after this field, or be shorter than this one.
    if let Some(&field) = after_magic.first_chunk() {
        let version = u32::from_le_bytes(field);
        if version > LATEST_VERSION {
            return Err(Error::LaterVersion { version });
        }
    }

    let len = bytes.len();
    if len < HEADER_LEN + CHECKSUM_LEN {
        return Err(Error::CutShort { len });
    }
    let (sealed, checksum) = bytes.split_at(len - CHECKSUM_LEN);
    let mut reader = FieldReader {
        rest: &sealed[MAGIC.len()..],
    };
    let version = reader.read_u32()?;
    let size = reader.read_u64()?;
    if size > len as u64 {
        return Err(Error::CutShort { len });
    }
    if size < len as u64 {
        return Err(damaged("more bytes follow its end"));
    }
    if hash(sealed).to_le_bytes() != checksum {
        return Err(damaged("its checksum is wrong"));
    }
    if version == 0 {
        return Err(damaged("its version is 0"));
    }
    Ok((version, reader))
}

/// Reads little-endian fields from the front of some bytes.
pub(super) struct FieldReader<'a> {
    rest: &'a [u8],
}

impl<'a> FieldReader<'a> {
    /// The next `count` fields of `N` bytes each.
    pub(super) fn read_array<const N: usize>(&mut self, count: usize) -> Result<&'a [[u8; N]]> {
        let Some((bytes, rest)) = self.rest.split_at_checked(count.saturating_mul(N)) else {
            return Err(damaged("its counts are more than it holds"));
        };
        self.rest = rest;
        let (fields, _) = bytes.as_chunks();
        Ok(fields)
    }

    pub(super) fn read_u32(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(self.read_array(1)?[0]))
    }

    pub(super) fn read_u64(&mut self) -> Result<u64> {
        Ok(u64::from_le_bytes(self.read_array(1)?[0]))
    }

    pub(super) fn into_rest(self) -> &'a [u8] {
        self.rest
    }
}
