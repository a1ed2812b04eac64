//! Sheets to read, and ways to look at what was read.

use std::io::Cursor;

use font_compiler::{Compiled, Error, OptionSpec, Options};
use font_format::Packed;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};

pub const CLEAR: Rgba<u8> = Rgba([0, 0, 0, 0]);
pub const WHITE: Rgba<u8> = Rgba([255, 255, 255, 255]);
pub const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
pub const MAGENTA: Rgba<u8> = Rgba([255, 0, 255, 255]);
pub const YELLOW: Rgba<u8> = Rgba([255, 255, 0, 255]);

/// How a sheet is refused that shows nothing to guess from.
pub const NO_ALPHABET: &str = "neither a Latin alphabet nor the ten digits";

/// The capitals in the order of a keyboard's keys.
pub const KEYBOARD: &str = "QWERTYUIOPASDFGHJKLZXCVBNM";

/// CP437 in 16x16 cells of 8x16, white on clear.
pub fn mono() -> RgbaImage {
    image::load_from_memory(include_bytes!("../../../assets/font.png")).unwrap().into_rgba8()
}

/// The cells of [`mono`] with these codes.
pub fn tiles(codes: impl IntoIterator<Item = u32>) -> Vec<RgbaImage> {
    let sheet = mono();
    let tile = |code| imageops::crop_imm(&sheet, code % 16 * 8, code / 16 * 16, 8, 16).to_image();
    codes.into_iter().map(tile).collect()
}

/// The cells of [`mono`] with these characters of CP437, and a blank one for any other.
pub fn letters(text: &str) -> Vec<RgbaImage> {
    let code = |character| yore::code_pages::CP437G.encode_char(character).unwrap_or(0).into();
    tiles(text.chars().map(code))
}

/// The cells of the proportional font with these characters of Latin-1, each 10x12.
pub fn proportional_letters(text: &str) -> Vec<RgbaImage> {
    let bytes = include_bytes!("../../../assets/proportional.png");
    let sheet = image::load_from_memory(bytes).unwrap().into_rgba8();
    let tile = |at: u32| imageops::crop_imm(&sheet, at % 16 * 10, at / 16 * 12, 10, 12).to_image();
    text.chars().map(|character| tile(u32::from(character).saturating_sub(32))).collect()
}

/// The characters from one to another.
pub fn span(first: char, last: char) -> String {
    (first..=last).collect()
}

/// Printable ASCII with both alphabets in the order of [`KEYBOARD`].
pub fn ascii_in_keyboard_order() -> String {
    let capitals_moved = span(' ', '~').replace(&span('A', 'Z'), KEYBOARD);
    capitals_moved.replace(&span('a', 'z'), &KEYBOARD.to_lowercase())
}

/// A tile's inked columns and some more at the right. A blank tile has 3.
pub fn trimmed(tile: &RgbaImage, more: u32) -> RgbaImage {
    let is_inked = |&x: &u32| (0..tile.height()).any(|y| tile[(x, y)][3] != 0);
    let left = (0..tile.width()).find(is_inked).unwrap_or(0);
    let width = (0..tile.width()).rfind(is_inked).map_or(3, |right| right + 1 - left + more);
    let inked = imageops::crop_imm(tile, left, 0, width, tile.height()).to_image();
    padded(&inked, width, tile.height())
}

/// A sheet with clear pixels added at the right and bottom, or cut short there.
pub fn padded(sheet: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let mut resized = RgbaImage::new(width, height);
    imageops::replace(&mut resized, sheet, 0, 0);
    resized
}

/// The position of each inked pixel.
pub fn ink_of(tile: &RgbaImage) -> Vec<(i32, i32)> {
    let inked = tile.enumerate_pixels().filter(|(.., pixel)| pixel[3] != 0);
    inked.map(|(x, y, _)| (x as i32, y as i32)).collect()
}

/// Tiles in rows, with a margin round them and a gap between them in the colour `frame`.
pub fn arrange(
    tiles: &[RgbaImage],
    columns: usize,
    [margin, gap]: [u32; 2],
    frame: Rgba<u8>,
) -> RgbaImage {
    let span = |count: usize, sum: u32| sum + (count as u32 - 1) * gap + 2 * margin;
    let row_width = |row: &[RgbaImage]| span(row.len(), row.iter().map(|it| it.width()).sum());
    let row_height = |row: &[RgbaImage]| row.iter().map(|tile| tile.height()).max().unwrap();
    let rows = || tiles.chunks(columns);
    let height = span(rows().count(), rows().map(row_height).sum());
    let mut sheet = RgbaImage::from_pixel(rows().map(row_width).max().unwrap(), height, frame);
    let mut y = margin;
    for row in rows() {
        let mut x = margin;
        for tile in row {
            imageops::replace(&mut sheet, tile, x.into(), y.into());
            x += tile.width() + gap;
        }
        y += row_height(row) + gap;
    }
    sheet
}

/// Tiles side by side, with no margin or gap.
pub fn grid(tiles: &[RgbaImage], columns: usize) -> RgbaImage {
    arrange(tiles, columns, [0, 0], CLEAR)
}

/// The glyphs of the proportional font, with no blank columns at their sides.
pub fn tight_letters(text: &str) -> Vec<RgbaImage> {
    proportional_letters(text).iter().map(|tile| trimmed(tile, 0)).collect()
}

/// A tile with a black outline, and larger by that.
pub fn outlined(tile: &RgbaImage, width: u32) -> RgbaImage {
    let (mut outlined, side) = (
        RgbaImage::new(tile.width() + 2 * width, tile.height() + 2 * width),
        2 * i64::from(width) + 1,
    );
    for at in 0..side * side {
        imageops::overlay(&mut outlined, &recolor(tile, BLACK, CLEAR), at % side, at / side);
    }
    imageops::overlay(&mut outlined, tile, width.into(), width.into());
    outlined
}

pub fn enlarged(image: &RgbaImage, times: u32) -> RgbaImage {
    RgbaImage::from_fn(times * image.width(), times * image.height(), |x, y| {
        image[(x / times, y / times)]
    })
}

/// A white-on-clear sheet in other colours.
pub fn recolor(sheet: &RgbaImage, ink: Rgba<u8>, ground: Rgba<u8>) -> RgbaImage {
    RgbaImage::from_fn(sheet.width(), sheet.height(), |x, y| match sheet[(x, y)] {
        WHITE => ink,
        Rgba([.., 0]) => ground,
        other => other,
    })
}

/// A picture from text: `#` white, `.` clear, `b` black, `m` magenta, `+` yellow, `g` mid grey
/// and `h` half-clear white.
pub fn draw(rows: &[&str]) -> RgbaImage {
    RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        match rows[y as usize].as_bytes()[x as usize] {
            b'#' => WHITE,
            b'.' => CLEAR,
            b'b' => BLACK,
            b'm' => MAGENTA,
            b'+' => YELLOW,
            b'g' => Rgba([64, 64, 64, 255]),
            b'h' => Rgba([255, 255, 255, 128]),
            other => panic!("no colour for {:?}", other as char),
        }
    })
}

pub fn encode(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// Options from flags such as `cell=8x16` and `proportional`.
pub fn options(flags: &[&str]) -> Result<Options, Error> {
    let mut options = Options::default();
    for flag in flags {
        let (name, text) = flag.split_once('=').unwrap_or((flag, "true"));
        options.set(name, OptionSpec::named(name)?.value_of_flag(text))?;
    }
    Ok(options)
}

pub fn try_read(sheet: &RgbaImage, flags: &[&str]) -> Result<Compiled, Error> {
    font_compiler::compile_bytes(&encode(sheet.clone(), ImageFormat::Png), &options(flags)?)
}

#[track_caller]
pub fn read(sheet: &RgbaImage, flags: &[&str]) -> Font {
    Font(try_read(sheet, flags).unwrap().words)
}

/// Asserts that a sheet is refused with all of these words, and gives the option at fault.
#[track_caller]
pub fn refused(sheet: &RgbaImage, flags: &[&str], words: &[&str]) -> Option<&'static str> {
    let error = try_read(sheet, flags).map(|_| "a font").expect_err("the sheet is refused");
    for word in words {
        assert!(error.to_string().contains(word), "{word:?} is not in: {error}");
    }
    error.option()
}

/// The font that a sheet gives with the options that its refusal offers.
#[track_caller]
pub fn advised(sheet: &RgbaImage) -> Font {
    let message =
        try_read(sheet, &[]).map(|_| "a font").expect_err("the sheet is refused").to_string();
    let (_, advice) = message.split_once("it may be right with: ").expect(&message);
    let mut flags: Vec<String> = Vec::new();
    // No fixture has ` = ` among its characters, so each piece ends with the next option's name.
    let mut pieces = advice.lines().next().unwrap().split(" = ").peekable();
    let mut name = pieces.next().unwrap();
    while let Some(piece) = pieces.next() {
        let (value, next) =
            if pieces.peek().is_some() { piece.rsplit_once(", ").unwrap() } else { (piece, "") };
        let value = if value.starts_with(['"', '(']) { &value[1..value.len() - 1] } else { value };
        flags.push(format!("{name}={value}"));
        name = next;
    }
    read(sheet, &flags.iter().map(String::as_str).collect::<Vec<_>>())
}

#[derive(Debug, PartialEq)]
pub struct Font(pub Vec<u64>);

impl Font {
    pub fn packed(&self) -> Packed<'_> {
        Packed::new(&self.0)
    }

    pub fn kerning(&self, first: char, second: char) -> i16 {
        let [first, second] = [first, second].map(|it| self.packed().find(it).unwrap());
        self.packed().kerning(first, second)
    }

    pub fn chars(&self) -> String {
        self.packed().chars().map(|(character, _)| character).collect()
    }

    pub fn advances(&self, text: &str) -> Vec<u16> {
        text.chars().map(|it| self.packed().advance(self.packed().find(it).unwrap())).collect()
    }

    /// The position and colour of each inked pixel of a character, or of the fallback.
    pub fn ink(&self, character: char) -> Vec<(i32, i32, u32)> {
        let packed = self.packed();
        let glyph = packed.metrics(packed.find(character).unwrap_or(packed.fallback()));
        let width = i32::from(glyph.width);
        let pixel = |at: i32| {
            let (x, y) = (i32::from(glyph.left) + at % width, i32::from(glyph.top) + at / width);
            (x, y, packed.pixel(glyph.first_pixel + at as u32))
        };
        (0..width * i32::from(glyph.height)).map(pixel).filter(|it| it.2 != 0).collect()
    }

    pub fn colors(&self, character: char) -> Vec<u32> {
        self.ink(character).into_iter().map(|(.., color)| color).collect()
    }

    /// The position of each inked pixel of a character.
    pub fn shape(&self, character: char) -> Vec<(i32, i32)> {
        self.ink(character).into_iter().map(|(x, y, _)| (x, y)).collect()
    }

    /// Asserts that each character is drawn as its tile, and advances by that tile's width.
    #[track_caller]
    pub fn assert_draws(&self, text: &str, tiles: &[RgbaImage]) {
        for (character, tile) in text.chars().zip(tiles) {
            assert!(self.packed().find(character).is_some(), "{character:?} is missing");
            assert_eq!(self.shape(character), ink_of(tile), "{character:?}");
            assert_eq!(
                self.advances(&character.to_string()),
                [tile.width() as u16],
                "{character:?}"
            );
        }
    }

    /// Asserts that each character but the space has its tile's ink, and that all are on one line.
    #[track_caller]
    pub fn assert_shapes(&self, text: &str, tiles: &[RgbaImage]) {
        let mut lift = None;
        for (character, tile) in text.chars().zip(tiles).filter(|it| it.0 != ' ') {
            assert!(self.packed().find(character).is_some(), "{character:?} of {text} is missing");
            let (got, wanted) = (self.shape(character), ink_of(tile));
            let (across, down) =
                (got[0].0 - wanted[0].0, *lift.get_or_insert(got[0].1 - wanted[0].1));
            let moved: Vec<_> = wanted.iter().map(|(x, y)| (x + across, y + down)).collect();
            assert!(got == moved, "{character:?} of {text} is drawn as {got:?}, not {moved:?}");
        }
    }

    /// The blank columns between two characters.
    pub fn gap(&self, left: char, right: char) -> i32 {
        let columns = |character| self.shape(character).into_iter().map(|it| it.0);
        i32::from(self.advances(&left.to_string())[0]) - 1 - columns(left).max().unwrap()
            + columns(right).min().unwrap()
    }

    /// Asserts that each printable ASCII character is its tile of [`mono`], as a mask.
    #[track_caller]
    pub fn assert_is_ascii(&self) {
        for (character, tile) in (' '..='~').zip(tiles(32..127)) {
            let inked = tile.enumerate_pixels().filter(|(.., pixel)| pixel[3] != 0);
            let expected: Vec<_> = inked.map(|(x, y, _)| (x as i32, y as i32, u32::MAX)).collect();
            assert_eq!(self.ink(character), expected, "{character:?}");
        }
        assert_eq!(self.advances(" A~"), [8; 3]);
    }
}
