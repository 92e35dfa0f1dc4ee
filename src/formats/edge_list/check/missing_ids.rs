//! `NA`, `NaN` or a database's `\N` where an id is missing. As a node, it would join edges
//! that are unrelated.

use crate::formats::edge_list::words::MISSING_VALUES;
use crate::formats::error::ReadErrorKind::Ambiguous;
use crate::formats::error::ReadResult;
use crate::formats::number::is_numeric;

/// Among names, `NA` may well be one. So it is refused only if all other ids are numbers.
#[derive(Default)]
pub(crate) struct MissingIdCheck {
    first_missing_line: Option<u64>,
    has_numbers: bool,
    has_names: bool,
}

impl MissingIdCheck {
    /// Notes the ends of a row that has added a node.
    pub(crate) fn note(&mut self, ends: [&str; 2], line: u64) {
        if self.has_names {
            return;
        }
        for id in ends {
            if is_numeric(id) {
                self.has_numbers = true;
            } else if MISSING_VALUES.has(id) {
                self.first_missing_line.get_or_insert(line);
            } else {
                self.has_names = true;
            }
        }
    }

    pub(crate) fn finish(&self) -> ReadResult<()> {
        match self.first_missing_line {
            Some(line) if self.has_numbers && !self.has_names => {
                let message = "an id seems to be missing here, since all the others are numbers: \
                               fill it in, or remove the row";
                Err(Ambiguous.at(line, message))
            }
            _ => Ok(()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn na_is_a_name_among_names() {
        let mut check = MissingIdCheck::default();
        check.note(["1", "NA"], 1);
        assert!(check.finish().is_err());
        check.note(["1", "ZA"], 2);
        assert!(check.finish().is_ok());
    }
}
