//! Playdate's `.fnt`: a line for the width of each cell of an image table, then kerning pairs.
//! The table is inside the file, or beside it as `NAME-table-WIDTH-HEIGHT.png`.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use font_format::Glyph;

use super::{Format, Reading, SECOND_FONT, collect, place::Place, text};
use crate::limits::{self, Budget};
use crate::{Error, Options, Value, files::Files, ink, picture::Picture};

pub(super) const FORMAT: Format =
    Format { name: "Playdate", options: &["cell", "background", "ink"], read };

const DEFAULT_TRACKING: i16 = 1;

/// One character with its width, or two with their kerning.
type Entry = (char, Option<char>, i16);

#[derive(Default)]
struct Font<'a> {
    /// Each cell's character and width.
    widths: Vec<(Place, char, u16)>,
    kerning: Vec<((char, char), i16)>,
    tracking: Option<i16>,
    cell: [Option<u16>; 2],
    /// The table, in base64.
    data: Option<(Place, &'a str)>,
}

/// Whether the first lines are widths. A font needs no line of any other kind.
pub(super) fn starts_with_widths(text: &str) -> bool {
    let mut lines = text::lines(text).filter(|(_, line)| !line.starts_with("--")).peekable();
    lines.peek().is_some() && lines.take(8).all(|(_, line)| entry(line).is_some())
}

fn read(bytes: &[u8], options: &Options, files: &mut Files) -> Result<Reading, Error> {
    let (text, mut font) = (text::decode_exactly(bytes)?, Font::default());
    for (index, line) in text.lines().enumerate() {
        font.add(Place::Line(index + 1), line)?;
    }
    let (mut table, cell) = font.table(options, files)?;
    ink::apply(&mut table, options)?;

    let mut set = collect::by_character(font.glyphs(&table, cell)?, None);
    for (pair, amount) in font.kerning {
        if set.chars.contains_key(&pair.0) && set.chars.contains_key(&pair.1) {
            set.kerning.insert(pair, amount);
        }
    }
    set.line_height = cell[1] as u16;
    // The editor's `--metrics` comment has a baseline too, but only as a guide line.
    set.baseline = collect::infer_baseline(&set);
    let mut reading = Reading::from(set);
    if options.cell.is_none() {
        reading.inferred.push(("cell", Value::pair(cell)));
    }
    Ok(reading)
}

impl<'a> Font<'a> {
    fn add(&mut self, place: Place, line: &'a str) -> Result<(), Error> {
        // Entries come first, because `--` and `==` are pairs too.
        match self.pair_with_space(line).or_else(|| entry(line)) {
            Some((first, Some(second), amount)) => self.kerning.push(((first, second), amount)),
            Some((character, None, width)) => {
                let fault = |_| place.error(format_args!("{character:?} has a width of {width}"));
                self.widths.push((place, character, width.try_into().map_err(fault)?));
                limits::check_glyph_count(self.widths.len()).map_err(|limit| place.error(limit))?;
            }
            None if line.trim_ascii().is_empty() || line.trim_ascii().starts_with("--") => {}
            None => self.set(place, line.trim_ascii())?,
        }
        Ok(())
    }

    /// A pair may hold a plain space before its tab. A padded width looks the same, but widths come
    /// before pairs and are never negative.
    fn pair_with_space(&self, line: &str) -> Option<Entry> {
        let (name, amount) = line.split_once('\t')?;
        let (first, second, amount) = entry_of(name, amount.trim_ascii())?;
        (amount < 0 || !self.kerning.is_empty()).then_some((first, second, amount))
    }

    /// Takes in a `key=value`. Keys that are not known are skipped.
    fn set(&mut self, place: Place, line: &'a str) -> Result<(), Error> {
        let expected =
            |what| place.error(format_args!("expected {what}, found {}", text::excerpt(line)));
        let (key, value) = line.split_once('=').unwrap_or_default();
        let (key, value) = (key.trim_ascii().to_ascii_lowercase(), value.trim_ascii());
        let side = || {
            let side = value.parse().ok().filter(|&side| side != 0);
            side.ok_or_else(|| expected("a whole number above 0"))
        };
        match key.as_str() {
            "tracking" => {
                self.tracking = Some(value.parse().map_err(|_| expected("a whole number"))?)
            }
            "width" => self.cell[0] = Some(side()?),
            "height" => self.cell[1] = Some(side()?),
            "data" if self.data.is_some() => return Err(place.error(SECOND_FONT)),
            "data" => self.data = Some((place, value)),
            _ if key.len() > 2 && key.bytes().all(|byte| byte.is_ascii_alphabetic()) => {}
            _ => return Err(expected("a character or a pair with a whole number, or key=value")),
        }
        Ok(())
    }

    /// The image, and the size of its cells.
    fn table(&self, options: &Options, files: &mut Files) -> Result<(Picture, [usize; 2]), Error> {
        let stated = self.cell[0].zip(self.cell[1]).map(|(x, y)| [x.into(), y.into()]);
        let Some((place, data)) = self.data else {
            let (name, cell) = find_table(files, options.cell, stated)?;
            return Ok((Picture::decode(&files.read(&name)?, &name)?, cell));
        };
        let cell = options.cell.or(stated).ok_or_else(|| {
            place.error("`data` needs `width` and `height` lines, for the size of its cells")
        })?;
        let bytes = (STANDARD_NO_PAD.decode(data.trim_end_matches('=')))
            .map_err(|cause| place.error(format_args!("`data` is damaged or cut off: {cause}")))?;
        Ok((Picture::decode(&bytes, "`data`").map_err(|cause| place.error(cause))?, cell))
    }

    /// Each glyph is its whole cell, and its width only moves the pen.
    fn glyphs(&self, table: &Picture, cell: [usize; 2]) -> Result<Vec<(char, Glyph)>, Error> {
        let ([width, height], mut budget, mut glyphs) = (cell, Budget::default(), Vec::new());
        let columns = table.width / width;
        let cells = columns * (table.height / height);
        for (index, &(place, character, advance)) in self.widths.iter().enumerate() {
            if index == cells {
                return Err(place.error(format_args!(
                    "there is no cell for {character:?}: the table of {}x{} holds {cells} of \
                     {width}x{height}, and the font lists {}",
                    table.width,
                    table.height,
                    self.widths.len()
                )));
            }
            budget.glyph(width, height).map_err(|limit| place.error(limit))?;
            let (x, y, mut pixels) = (index % columns * width, index / columns * height, vec![]);
            for row in y..y + height {
                pixels.extend_from_slice(&table.row(row)[x..x + width]);
            }
            let advance = advance.saturating_add_signed(self.tracking.unwrap_or(DEFAULT_TRACKING));
            let (width, height) = (width as u16, height as u16);
            glyphs.push((character, Glyph { width, height, advance, pixels, ..Glyph::default() }));
        }
        Ok(glyphs)
    }
}

fn entry(line: &str) -> Option<Entry> {
    let (name, number) = line.trim_ascii_end().rsplit_once([' ', '\t'])?;
    match name.trim_ascii() {
        "" if name.starts_with(' ') => entry_of(" ", number),
        name => entry_of(name, number),
    }
}

fn entry_of(name: &str, number: &str) -> Option<Entry> {
    let (first, rest) = first_character(name)?;
    match first_character(rest) {
        None => Some((first, None, number.parse().ok()?)),
        Some((second, "")) => Some((first, Some(second), number.parse().ok()?)),
        Some(_) => None,
    }
}

/// A character is written as itself, as `space` or as `U+XXXX`.
fn first_character(name: &str) -> Option<(char, &str)> {
    if name.get(..5).is_some_and(|word| word.eq_ignore_ascii_case("space")) {
        return Some((' ', &name[5..]));
    }
    if let Some(code) = name.strip_prefix("U+").or(name.strip_prefix("u+")) {
        let (digits, rest) = code.split_at(code.bytes().take_while(u8::is_ascii_hexdigit).count());
        // With no digits, this is the pair of `U` and `+`.
        if let Some(character) = u32::from_str_radix(digits, 16).ok().and_then(char::from_u32) {
            return Some((character, rest));
        }
    }
    let mut characters = name.chars();
    Some((characters.next()?, characters.as_str()))
}

/// The name of the table beside the font, and the cell size that is part of it.
fn find_table(
    files: &Files,
    given: Option<[usize; 2]>,
    stated: Option<[usize; 2]>,
) -> Result<(String, [usize; 2]), Error> {
    let prefix = format!("{}-table-", if files.name.is_empty() { "NAME" } else { files.stem() });
    let cell_of = |name: &str| {
        let name = name.to_lowercase();
        let size = name.strip_prefix(&prefix.to_lowercase())?.strip_suffix(".png")?;
        let (width, height) = size.split_once('-')?;
        let cell = [width.parse().ok()?, height.parse().ok()?];
        (!cell.contains(&0) && given.is_none_or(|given| given == cell)).then_some(cell)
    };
    let (mut found, mut count) = (None, 0);
    for name in files.list() {
        if let Some(cell) = cell_of(&name) {
            (found, count) = (Some((name, cell)), count + 1);
        }
    }
    match (found, given.or(stated)) {
        (Some(found), _) if count == 1 => Ok(found),
        (_, Some([width, height])) => {
            Ok((format!("{prefix}{width}-{height}.png"), [width, height]))
        }
        (Some(_), None) => Err(Error::new(format!(
            "{count} files beside the font are called {prefix}WIDTH-HEIGHT.png\npick one with `cell`"
        ))),
        (None, None) => Err(Error::new(format!(
            "the font has no `data` line, and no {prefix}WIDTH-HEIGHT.png was found beside it\n\
             put the table there; for `load_bytes_with`, give that size as `cell`"
        ))),
    }
}
