//! Decodes an image file into plain pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::{Error, aseprite, limits};

/// A decoded image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
    /// `0xRRGGBBAA`, row by row. Every clear pixel is 0, whatever colour the file hides under it.
    pub pixels: Vec<u32>,
}

impl Picture {
    /// Decodes a PNG, BMP, GIF, TGA or Aseprite file. Errors carry `name`.
    pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<Self, Error> {
        decode(bytes, name).map_err(|error| error.in_file(name))
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    pub(crate) fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }

    /// Whether any pixel has this colour. Unoptimised, `contains` is several times slower.
    pub(crate) fn has(&self, color: u32) -> bool {
        let (pixels, mut at) = (&self.pixels[..], 0);
        let count = pixels.len();
        while at < count && pixels[at] != color {
            at += 1;
        }
        at < count
    }

    /// The picture with left and right exchanged.
    pub(crate) fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        mirrored.pixels.chunks_mut(self.width).for_each(<[u32]>::reverse);
        mirrored
    }

    /// The picture with top and bottom exchanged.
    pub(crate) fn flipped(&self) -> Self {
        let rows: Vec<&[u32]> = self.pixels.chunks(self.width).rev().collect();
        Self { pixels: rows.concat(), ..*self }
    }

    /// The colour of every pixel, if they all have the same.
    pub(crate) fn only_color(&self) -> Option<u32> {
        (self.pixels[1..] == self.pixels[..self.pixels.len() - 1]).then(|| self.pixels[0])
    }
}

/// The greatest common divisor, which finds the pitch of a pattern from where it changes.
pub(crate) fn greatest_divisor(a: usize, b: usize) -> usize {
    if a == 0 { b } else { greatest_divisor(b % a, a) }
}

/// The format that the content shows. TGA has no signature, so it is whatever is left.
pub(crate) fn format_of(bytes: &[u8]) -> ImageFormat {
    // An uncompressed TGA can begin with the bytes of an icon's signature.
    let format = image::guess_format(bytes).ok().filter(|&format| format != ImageFormat::Ico);
    format.unwrap_or(ImageFormat::Tga)
}

/// As `PNG`.
pub(crate) fn format_name(bytes: &[u8]) -> String {
    match aseprite::size_of(bytes) {
        Some(_) => "Aseprite".to_owned(),
        None => format!("{:?}", format_of(bytes)).to_uppercase(),
    }
}

/// Whether the file starts as only an image does.
pub(crate) fn has_signature(bytes: &[u8]) -> bool {
    format_of(bytes) != ImageFormat::Tga || aseprite::size_of(bytes).is_some()
}

/// The size that an image's header gives, if that is within the limit.
pub(crate) fn size_of(bytes: &[u8]) -> Option<[usize; 2]> {
    let reader = ImageReader::with_format(Cursor::new(bytes), format_of(bytes));
    let from_reader =
        || reader.into_dimensions().ok().map(|(width, height)| [width as usize, height as usize]);
    aseprite::size_of(bytes).or_else(from_reader).filter(|&size| check_size(size).is_ok())
}

fn check_size([width, height]: [usize; 2]) -> Result<(), Error> {
    match width as u64 * height as u64 {
        0 => Err(Error::new(format!("an image of {width}x{height} has no pixels"))),
        1..=limits::IMAGE_PIXELS => Ok(()),
        _ => Err(Error::new(format!(
            "an image of {width}x{height} is above the limit of {} megapixels",
            limits::IMAGE_PIXELS >> 20
        ))),
    }
}

fn decode(bytes: &[u8], name: &str) -> Result<Picture, Error> {
    use ImageFormat::{Bmp, Gif, Png, Tga};
    if bytes.is_empty() {
        return Err(Error::new("the file is empty"));
    }
    if let Some([width, height]) = aseprite::size_of(bytes) {
        check_size([width, height])?;
        let image = RgbaImage::from_raw(width as u32, height as u32, aseprite::decode(bytes)?);
        let pixels = pixels_of(&image.expect("a frame has the size in the header").into(), true);
        return Ok(Picture { width, height, pixels });
    }
    let format = format_of(bytes);
    let kind = format_name(bytes);
    if !matches!(format, Png | Bmp | Gif | Tga) {
        return Err(Error::new(format!("{kind} images are not read\nsave the image as a PNG")));
    }
    let damaged = |cause: ImageError| {
        if format == Tga && !name.to_ascii_lowercase().ends_with(".tga") {
            return Error::new(
                "the file is neither an image (PNG, BMP, GIF, TGA, Aseprite) nor a font \
                 (BMFont, FontBuilder, Playdate, BDF, PCF, PSF, Unifont hex, Windows FON, \
                 Adafruit GFX, OpenType)\n\
                 if it is a raw dump, give `cell = (8, HEIGHT)`, and `first` or `chars`",
            );
        }
        Error::new(format!(
            "the {kind} image of {} bytes is damaged or cut off: {}\nsave it again",
            bytes.len(),
            cause.to_string().trim_end()
        ))
    };

    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut allowance = image::Limits::default();
    allowance.max_alloc = Some(limits::IMAGE_PIXELS * 8);
    reader.limits(allowance);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size([width as usize, height as usize])?;
    let image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    // Some programs write 32-bit BMP and TGA files with the fourth byte unused.
    let may_lack_alpha = matches!(format, Bmp | Tga) && image.as_rgba8().is_some();
    let (width, height) = (width as usize, height as usize);
    let mut picture = Picture { width, height, pixels: pixels_of(&image, true) };
    if may_lack_alpha && picture.only_color() == Some(0) {
        picture.pixels = pixels_of(&image, false);
    }
    match format {
        Bmp => _ = restore_bmp_alpha(&mut picture, bytes),
        Tga => _ = restore_tga_alpha(&mut picture, bytes),
        _ => {}
    }
    Ok(picture)
}

/// The library takes the fourth byte of a BMP with no bit masks for padding, but Pillow and
/// others keep alpha there. It is alpha if it shows both clear pixels and ink.
fn restore_bmp_alpha(picture: &mut Picture, bytes: &[u8]) -> Option<()> {
    let field = |at: usize| Some(u32::from_le_bytes(*bytes.get(at..)?.first_chunk()?));
    let (start, header_length, is_top_down) = (field(10)?, field(14)?, field(22)? >> 31 == 1);
    if header_length < 40 || field(26)? >> 16 != 32 || field(30)? != 0 {
        return None;
    }
    let data = bytes.get(start as usize..)?.get(..4 * picture.pixels.len())?;
    let alphas = || data.iter().skip(3).step_by(4);
    alphas().find(|&&alpha| alpha != data[3])?;
    alphas().find(|&&alpha| alpha == 0)?;
    for (y, line) in data.chunks_exact(4 * picture.width).enumerate() {
        let y = if is_top_down { y } else { picture.height - 1 - y };
        let (row, mut x) = (&mut picture.pixels[y * picture.width..], 0);
        while x < picture.width {
            let alpha = line[4 * x + 3] as u32;
            row[x] = if alpha == 0 { 0 } else { row[x] & !0xff | alpha };
            x += 1;
        }
    }
    Some(())
}

/// The library drops the top bit of a 16-bit TGA, which programs use in different ways. It is
/// alpha, and needed, if it alone tells some pixels of one colour from the others.
fn restore_tga_alpha(picture: &mut Picture, bytes: &[u8]) -> Option<()> {
    if !matches!(bytes.first_chunk::<18>()?, [_, _, 2 | 10, .., 16, _]) {
        return None;
    }
    // Relabelled as grey with 8 bits of alpha, the file gives that bit at the top of its alpha.
    let mut relabelled = bytes.to_vec();
    relabelled[2] += 1;
    relabelled[17] = relabelled[17] & 0xf0 | 8;
    let bits = image::load_from_memory_with_format(&relabelled, ImageFormat::Tga).ok()?;
    let is_clear = |at: usize| bits.as_bytes()[2 * at + 1] < 0x80;
    let places = || 0..picture.pixels.len();
    places().find(|&at| !is_clear(at))?;
    let key = picture.pixels[places().find(|&at| is_clear(at))?];
    places().find(|&at| !is_clear(at) && picture.pixels[at] == key)?;
    if places().all(|at| !is_clear(at) || picture.pixels[at] == key) {
        places().filter(|&at| is_clear(at)).for_each(|at| picture.pixels[at] = 0);
    }
    Some(())
}

/// The macro runs unoptimised, where the library's conversion is many times slower than this loop.
fn pixels_of(image: &DynamicImage, uses_alpha: bool) -> Vec<u32> {
    // Of a 16-bit sample, the high byte is taken.
    let (bytes, channels) = (image.as_bytes(), usize::from(image.color().channel_count()));
    let step = usize::from(image.color().bytes_per_pixel());
    let depth = step / channels;
    let red = if cfg!(target_endian = "little") { depth - 1 } else { 0 };
    let (green, blue) = if channels < 3 { (red, red) } else { (red + depth, red + 2 * depth) };
    let (has_alpha, alpha) = (uses_alpha && channels % 2 == 0, red + step - depth);
    let mut pixels = vec![0; bytes.len() / step];
    let (out, mut index) = (&mut pixels[..], 0);
    let count = out.len();
    while index < count {
        let at = index * step;
        let alpha = if has_alpha { bytes[at + alpha] } else { 0xff };
        if alpha != 0 {
            out[index] = (bytes[at + red] as u32) << 24
                | (bytes[at + green] as u32) << 16
                | (bytes[at + blue] as u32) << 8
                | alpha as u32;
        }
        index += 1;
    }
    pixels
}
