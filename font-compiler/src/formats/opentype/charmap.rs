//! Which glyph each character has.

use std::collections::BTreeMap;

use encoding_rs::Encoding;
use skrifa::raw::TableProvider;
use skrifa::raw::tables::cmap::{CmapIterLimits, CmapSubtable, EncodingRecord, PlatformId};
use skrifa::{FontRef, GlyphId, MetadataProvider};

use crate::formats::cursor::Cursor;
use crate::{Error, charset};

/// What a character map's codes are.
#[derive(Clone, Copy)]
enum Codes {
    Unicode,
    /// The glyphs are at U+F020 and up, and are typed as Latin-1.
    Symbol,
    Legacy(&'static Encoding),
}

/// More than any sound map has.
const MOST_CODES: usize = char::MAX as usize;

pub(super) fn characters(font: &FontRef) -> Result<BTreeMap<char, GlyphId>, Error> {
    // The library reads the maps of today: Unicode and symbols, in formats 4, 12 and 13.
    let charmap = font.charmap();
    let codes = if charmap.is_symbol() { Codes::Symbol } else { Codes::Unicode };
    let mut chars = decode(&mut charmap.mappings(), codes);
    if chars.is_empty() {
        chars = from_older_map(font)?;
    }
    if chars.is_empty() {
        return Err(Error::new("the font's \"cmap\" table maps no characters in a known encoding"));
    }
    Ok(chars)
}

/// The first map that has characters: of Unicode, else of Windows, else of the Macintosh.
fn from_older_map(font: &FontRef) -> Result<BTreeMap<char, GlyphId>, Error> {
    let Ok(cmap) = font.cmap() else { return Ok(BTreeMap::new()) };
    let limits = CmapIterLimits::default_for_font(font);
    // No font needs many maps, and each may be long.
    let records = cmap.encoding_records().iter().take(16);
    for wanted in 0..4 {
        for record in records.clone() {
            let Some((_, codes)) = kind(record).filter(|&(rank, _)| rank == wanted) else {
                continue;
            };
            let chars = match record.subtable(cmap.offset_data()) {
                Ok(CmapSubtable::Format2(table)) => {
                    decode(&mut high_byte_map(table.offset_data().as_bytes())?.into_iter(), codes)
                }
                Ok(CmapSubtable::Format8(table)) => {
                    let mut pairs = table.groups().iter().flat_map(|group| {
                        let ids = (group.start_glyph_id()..limits.glyph_count).map(GlyphId::new);
                        (group.start_char_code()..=group.end_char_code()).zip(ids)
                    });
                    decode(&mut pairs, codes)
                }
                Ok(table) => decode(&mut table.iter_with_limits(limits), codes),
                Err(_) => continue,
            };
            if !chars.is_empty() {
                return Ok(chars);
            }
        }
    }
    Ok(BTreeMap::new())
}

/// A map's rank, best first, and its codes.
fn kind(record: &EncodingRecord) -> Option<(u8, Codes)> {
    use encoding_rs::{BIG5, EUC_KR, GBK, MACINTOSH, SHIFT_JIS, X_MAC_CYRILLIC};
    Some(match (record.platform_id(), record.encoding_id()) {
        (PlatformId::Unicode, 4 | 6) | (PlatformId::Windows, 10) => (0, Codes::Unicode),
        (PlatformId::Unicode | PlatformId::ISO, _) | (PlatformId::Windows, 1) => {
            (1, Codes::Unicode)
        }
        (PlatformId::Windows, 0) => (2, Codes::Symbol),
        (PlatformId::Windows, 2) | (PlatformId::Macintosh, 1) => (2, Codes::Legacy(SHIFT_JIS)),
        (PlatformId::Windows, 3) | (PlatformId::Macintosh, 25) => (2, Codes::Legacy(GBK)),
        (PlatformId::Windows, 4) | (PlatformId::Macintosh, 2) => (2, Codes::Legacy(BIG5)),
        (PlatformId::Windows, 5) | (PlatformId::Macintosh, 3) => (2, Codes::Legacy(EUC_KR)),
        (PlatformId::Macintosh, 0) => (3, Codes::Legacy(MACINTOSH)),
        (PlatformId::Macintosh, 7) => (3, Codes::Legacy(X_MAC_CYRILLIC)),
        _ => return None,
    })
}

fn decode(
    pairs: &mut dyn Iterator<Item = (u32, GlyphId)>,
    codes: Codes,
) -> BTreeMap<char, GlyphId> {
    let mut chars = BTreeMap::new();
    for (code, id) in pairs.take(MOST_CODES).filter(|&(_, id)| id != GlyphId::NOTDEF) {
        let character = match codes {
            Codes::Unicode | Codes::Symbol => char::from_u32(code),
            Codes::Legacy(encoding) => (u16::try_from(code).ok())
                .and_then(|code| charset::decode(encoding, code))
                .filter(|character| !character.is_control()),
        };
        chars.extend(character.map(|character| (character, id)));
        if let (Codes::Symbol, 0xf020..=0xf0ff) = (codes, code) {
            chars.entry(char::from(code as u8)).or_insert(id);
        }
    }
    chars
}

/// Format 2, which the library does not walk. Each first byte picks a range of second bytes, and
/// range 0 holds the codes of one byte.
fn high_byte_map(table: &[u8]) -> Result<Vec<(u32, GlyphId)>, Error> {
    const WHAT: &str = "a character map";
    const KEYS: usize = 6;
    const RANGES: usize = KEYS + 512;
    let number = |offset| {
        let mut cursor = Cursor::new(table, offset);
        cursor.big_endian = true;
        cursor.u16(WHAT).map(usize::from)
    };
    let mut pairs = Vec::new();
    for byte in 0..256 {
        let key = number(KEYS + 2 * byte)? & !7;
        let [first, count, delta, offset] = [0, 2, 4, 6].map(|field| number(RANGES + key + field));
        let (first, count, delta, offset) = (first?, count?, delta?, offset?);
        for low in (first..256).take(count).filter(|&low| offset != 0 && (key != 0 || low == byte))
        {
            // The offset counts from its own field.
            let id = number(RANGES + key + 6 + offset + 2 * (low - first))?;
            let code = if key == 0 { low } else { byte << 8 | low };
            if id != 0 {
                pairs.push((code as u32, GlyphId::new((id + delta) as u32 & 0xffff)));
            }
        }
    }
    Ok(pairs)
}
