//! Turns the bytes of a text file into text.

/// A file is in an encoding that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotUtf8 {
    /// The first line that shows it, from 1.
    pub line: usize,
}

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, NotUtf8> {
    let (text, is_malformed) = decode_by_mark(bytes);
    // No text has a zero in it, though UTF-8 allows one.
    let is_wrong = |letter| letter == '\0' || is_malformed && letter == char::REPLACEMENT_CHARACTER;
    match text.find(is_wrong) {
        Some(place) => Err(NotUtf8 { line: 1 + text[..place].matches('\n').count() }),
        None => Ok(text),
    }
}

/// The same for a file that may be damaged: what is malformed becomes U+FFFD.
pub fn decode_lossy(bytes: &[u8]) -> String {
    decode_by_mark(bytes).0
}

/// The text, and whether any of it was malformed. `encoding_rs` links the tables of every old
/// encoding, even for UTF-16 alone, and they would be a tenth of what a browser downloads.
fn decode_by_mark(bytes: &[u8]) -> (String, bool) {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xff, 0xfe, rest @ ..] => (rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => (rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            let text = String::from_utf8_lossy(rest);
            let is_malformed = matches!(text, std::borrow::Cow::Owned(_));
            return (text.into_owned(), is_malformed);
        }
    };
    let (pairs, odd) = rest.as_chunks();
    // A byte that is left over is as wrong as half a surrogate pair.
    let units: Vec<_> =
        pairs.iter().copied().map(unit).chain(odd.first().map(|_| 0xd800)).collect();
    String::from_utf16(&units)
        .map_or_else(|_| (String::from_utf16_lossy(&units), true), |it| (it, false))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    }

    #[test]
    fn the_byte_order_mark_names_the_encoding() {
        let marked = "\u{feff}Zoë 龙";
        for bytes in
            [marked.into(), utf16(marked, u16::to_le_bytes), utf16(marked, u16::to_be_bytes)]
        {
            assert_eq!(decode(&bytes).as_deref(), Ok("Zoë 龙"));
        }
    }

    #[test]
    fn another_encoding_is_refused_at_the_line_that_shows_it() {
        assert_eq!(decode(b"{\nZo\xeb"), Err(NotUtf8 { line: 2 }));
        assert_eq!(decode(b"\xff\xfe\n\0Z"), Err(NotUtf8 { line: 2 }));
        assert_eq!(decode(&utf16("{}", u16::to_le_bytes)), Err(NotUtf8 { line: 1 }));
    }
}
