//! BDF: lines of keywords, with each glyph's rows in hex.

use std::str::FromStr;

use super::{Font, Shape};
use crate::formats::bitmap::{self, Rows};
use crate::formats::{Format, Reading, SECOND_FONT, place::Place, text};
use crate::{Error, Options, limits::Budget};

pub(in crate::formats) const FORMAT: Format =
    Format { name: "BDF", options: &["charset"], read: |bytes, options, _| read(bytes, options) };

/// What a glyph may state, and the header may state for all glyphs.
#[derive(Clone, Copy, Default)]
struct Metrics {
    /// Width, height, and the offset of the bottom left corner from the pen, with y up.
    bounds: Option<[i16; 4]>,
    advance: Option<i16>,
}

struct Parser<Lines> {
    lines: Lines,
    /// The last line read.
    place: Place,
    font: Font,
    defaults: Metrics,
    depth: usize,
}

fn read(bytes: &[u8], options: &Options) -> Result<Reading, Error> {
    let text = text::decode(bytes);
    let parser = Parser {
        lines: text::lines(&text),
        place: Place::Line(1),
        font: Font::default(),
        defaults: Metrics::default(),
        depth: 1,
    };
    parser.font()?.read(options)
}

impl<'a, Lines: Iterator<Item = (Place, &'a str)>> Parser<Lines> {
    fn font(mut self) -> Result<Font, Error> {
        let (mut ascent, mut descent) = (None, None);
        loop {
            let (keyword, rest) = self.statement("ENDFONT")?;
            match keyword.as_str() {
                "STARTFONT" if !self.font.glyphs.is_empty() => {
                    return Err(self.place.error(SECOND_FONT));
                }
                "STARTCHAR" => self.glyph()?,
                "FONTBOUNDINGBOX" => self.defaults.bounds = Some(self.numbers(&keyword, rest)?),
                "DWIDTH" => self.defaults.advance = Some(self.number(&keyword, rest)?),
                "FONT_ASCENT" => ascent = Some(self.number(&keyword, rest)?),
                "FONT_DESCENT" => descent = Some(self.number(&keyword, rest)?),
                "DEFAULT_CHAR" => self.font.default_code = self.code(&keyword, rest)?,
                // A fourth number is the depth of a grey font.
                "SIZE" => self.set_depth(rest.split_ascii_whitespace().nth(3))?,
                "BITS_PER_PIXEL" => self.set_depth(Some(rest))?,
                "BITMAP" | "ENDCHAR" => {
                    return Err(self.place.error(format_args!("{keyword} has no STARTCHAR")));
                }
                "ENDFONT" => break,
                property => self.font.labels.set(property, rest),
            }
        }
        for (place, line) in &mut self.lines {
            // Joined files keep their byte order marks.
            let keyword = text::first_word(line).0.to_ascii_uppercase();
            if keyword.ends_with("STARTFONT") || keyword == "STARTCHAR" {
                return Err(place.error(SECOND_FONT));
            }
        }
        let bounds = self.defaults.bounds;
        let ascent = ascent.or(bounds.map(|[_, height, _, bottom]| height.saturating_add(bottom)));
        let descent = descent.or(bounds.map(|[.., bottom]| bottom.saturating_neg()));
        let (ascent, descent) = ascent.zip(descent).ok_or_else(|| {
            self.place.error("the font has no FONTBOUNDINGBOX, nor FONT_ASCENT and FONT_DESCENT")
        })?;
        Ok(Font { ascent, descent, ..self.font })
    }

    /// Reads from after STARTCHAR to ENDCHAR.
    fn glyph(&mut self) -> Result<(), Error> {
        let (start, mut metrics, mut encoding) = (self.place, self.defaults, None);
        let has_bitmap = loop {
            let (keyword, rest) = self.statement("ENDCHAR")?;
            match keyword.as_str() {
                "ENCODING" => encoding = Some(self.encoding(rest)?),
                "BBX" => metrics.bounds = Some(self.numbers(&keyword, rest)?),
                "DWIDTH" => metrics.advance = Some(self.number(&keyword, rest)?),
                "BITMAP" => break true,
                "ENDCHAR" => break false,
                "STARTCHAR" | "ENDFONT" => return Err(start.error("the glyph has no ENDCHAR")),
                _ => {}
            }
        };
        let (code, is_standard) =
            encoding.ok_or_else(|| start.error("the glyph has no ENCODING"))?;
        let [width, height, left, bottom] =
            metrics.bounds.ok_or_else(|| start.error("the glyph has no BBX"))?;
        let (Ok(columns), Ok(row_count)) = (width.try_into(), height.try_into()) else {
            return Err(start.error(format_args!("the glyph's BBX is {width}x{height}")));
        };
        Budget::default().glyph(columns, row_count).map_err(|limit| start.error(limit))?;
        let rows = Rows::new(columns, row_count, self.depth);

        let first_byte = self.font.bits.len();
        let found = if has_bitmap { self.bitmap(rows)? } else { 0 };
        if found < rows.height && rows.width != 0 {
            return Err(self.place.error(format_args!(
                "the glyph ends after {found} rows, but its BBX gives {height}"
            )));
        }
        let shape = Shape {
            rows,
            bits: first_byte..self.font.bits.len(),
            left,
            ascent: height.saturating_add(bottom),
            advance: metrics.advance.unwrap_or(width.saturating_add(left)),
        };
        let glyphs = if is_standard { &mut self.font.glyphs } else { &mut self.font.nonstandard };
        glyphs.extend(code.map(|code| (code, shape)));
        Ok(())
    }

    /// A glyph's code, and whether it is standard. One that is not comes after a -1.
    fn encoding(&self, rest: &str) -> Result<(Option<u32>, bool), Error> {
        Ok(match self.code("ENCODING", rest)? {
            Some(code) => (Some(code), true),
            None => (self.code("ENCODING", text::first_word(rest).1).unwrap_or(None), false),
        })
    }

    /// Reads rows up to ENDCHAR, and counts them. The end of a short row is blank.
    fn bitmap(&mut self, rows: Rows) -> Result<usize, Error> {
        let (digits, mut count) = ((rows.width * rows.depth).div_ceil(4), 0);
        loop {
            let line = self.line("ENDCHAR")?;
            let start = self.font.bits.len();
            self.font.bits.resize(start + rows.stride, 0);
            let is_hex = bitmap::parse_hex(line, &mut self.font.bits[start..]);
            if is_hex && count < rows.height {
                count += 1;
                continue;
            }
            self.font.bits.truncate(start);
            let keyword = text::first_word(line).0;
            if keyword.eq_ignore_ascii_case("ENDCHAR") {
                return Ok(count);
            }
            // Some writers give an empty glyph one blank row.
            let is_spare = count == rows.height && line.bytes().all(|digit| digit == b'0');
            if !is_spare && !keyword.eq_ignore_ascii_case("COMMENT") {
                let expected = match count < rows.height {
                    true => format!("a row of {digits} hex digits"),
                    false => format!("ENDCHAR after the {count} rows that BBX gives"),
                };
                let line = text::excerpt(line);
                return Err(self.place.error(format_args!("expected {expected}, found {line}")));
            }
        }
    }

    fn line(&mut self, awaited: &str) -> Result<&'a str, Error> {
        let Some((place, line)) = self.lines.next() else {
            return Err(self.place.error(format_args!("the file is cut off before {awaited}")));
        };
        self.place = place;
        Ok(line)
    }

    /// The next line's keyword in upper case, and the rest of it.
    fn statement(&mut self, awaited: &str) -> Result<(String, &'a str), Error> {
        let (keyword, rest) = text::first_word(self.line(awaited)?);
        Ok((keyword.to_ascii_uppercase(), rest))
    }

    fn number<T: FromStr>(&self, keyword: &str, rest: &str) -> Result<T, Error> {
        let word = text::first_word(rest).0.trim_matches('"');
        word.parse().map_err(|_| {
            let word = text::excerpt(word);
            self.place.error(format_args!("{keyword} has {word}, not a whole number in its range"))
        })
    }

    fn numbers(&self, keyword: &str, mut rest: &str) -> Result<[i16; 4], Error> {
        let mut numbers = [0; 4];
        for number in &mut numbers {
            *number = self.number(keyword, rest)?;
            rest = text::first_word(rest).1;
        }
        Ok(numbers)
    }

    /// A negative code means none.
    fn code(&self, keyword: &str, rest: &str) -> Result<Option<u32>, Error> {
        Ok(self.number::<i64>(keyword, rest)?.try_into().ok())
    }

    fn set_depth(&mut self, word: Option<&str>) -> Result<(), Error> {
        let Some(word) = word else { return Ok(()) };
        self.depth = self.number("the depth", word)?;
        if !matches!(self.depth, 1 | 2 | 4 | 8) {
            let depth = self.depth;
            return Err(self.place.error(format_args!("{depth} bits a pixel is not 1, 2, 4 or 8")));
        }
        Ok(())
    }
}
