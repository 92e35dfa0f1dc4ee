//! What every version of the saved form has around its body: a magic number, the version and the
//! size before it, and a checksum after.

use crate::{Error, Result};
use alloc::vec::Vec;
use twox_hash::XxHash64;

/// As in PNG, its first and last bytes show a transfer that took the file for text.
const MAGIC: [u8; 8] = *b"\x89PSCH\r\n\x1a";
const VERSION: u32 = 1;
const HEADER_LEN: usize = 20;
const CHECKSUM_LEN: usize = 8;

pub(super) fn hash(bytes: &[u8]) -> u64 {
    XxHash64::oneshot(0, bytes)
}

/// The saved form whose body is `parts`, one after another.
pub(super) fn seal(parts: &[&[u8]]) -> Vec<u8> {
    let size = HEADER_LEN + parts.iter().map(|part| part.len()).sum::<usize>() + CHECKSUM_LEN;
    let mut bytes = Vec::with_capacity(size);
    let header = [
        &MAGIC[..],
        &VERSION.to_le_bytes(),
        &(size as u64).to_le_bytes(),
    ];
    header
        .iter()
        .chain(parts)
        .for_each(|part| bytes.extend_from_slice(part));
    bytes.extend(hash(&bytes).to_le_bytes());
    bytes
}

/// The body of a saved form that is whole.
pub(super) fn open(bytes: &[u8]) -> Result<Fields<'_>> {
    if !bytes
        .iter()
        .zip(&MAGIC)
        .all(|(found, expected)| found == expected)
    {
        return Err(Error::NotAHierarchy);
    }
    // A later version may have another envelope after this field, or be shorter than this one.
    let version_field = bytes.get(MAGIC.len()..).and_then(<[u8]>::first_chunk);
    if let Some(version) = version_field.copied().map(u32::from_le_bytes)
        && version > VERSION
    {
        return Err(Error::LaterVersion { version });
    }
    let cut_short = Error::CutShort { len: bytes.len() };
    if bytes.len() < HEADER_LEN + CHECKSUM_LEN {
        return Err(cut_short);
    }
    let (sealed, checksum) = bytes.split_at(bytes.len() - CHECKSUM_LEN);
    let mut fields = Fields(&sealed[MAGIC.len()..]);
    let (version, size) = (fields.u32()?, fields.u64()?);
    let reason = match () {
        () if size > bytes.len() as u64 => return Err(cut_short),
        () if size < bytes.len() as u64 => "more bytes follow its end",
        () if hash(sealed).to_le_bytes() != checksum => "its checksum is wrong",
        () if version == 0 => "its version is 0",
        () => return Ok(fields),
    };
    Err(Error::Damaged { reason })
}

/// Little-endian fields that have yet to be read.
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    /// The next `count` fields of `N` bytes each.
    pub(super) fn array<const N: usize>(&mut self, count: usize) -> Result<&'a [[u8; N]]> {
        let taken = self.0.split_off(..count.saturating_mul(N));
        let reason = "its counts are more than it holds";
        Ok(taken.ok_or(Error::Damaged { reason })?.as_chunks().0)
    }

    pub(super) fn u32(&mut self) -> Result<u32> {
        Ok(u32::from_le_bytes(self.array(1)?[0]))
    }

    pub(super) fn u64(&mut self) -> Result<u64> {
        Ok(u64::from_le_bytes(self.array(1)?[0]))
    }
}
