//! Decodes an image file into plain pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::{Error, limits};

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
    /// Decodes a PNG, BMP, GIF or TGA. Errors carry `name`.
    pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<Self, Error> {
        decode(bytes, name).map_err(|error| error.in_file(name))
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    pub(crate) fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }
}

/// The format that the content shows. TGA has no signature, so it is whatever is left.
pub(crate) fn format_of(bytes: &[u8]) -> ImageFormat {
    // An uncompressed TGA can begin with the bytes of an icon's signature.
    let format = image::guess_format(bytes).ok().filter(|&format| format != ImageFormat::Ico);
    format.unwrap_or(ImageFormat::Tga)
}

/// As `PNG`.
pub(crate) fn format_name(format: ImageFormat) -> String {
    format!("{format:?}").to_uppercase()
}

fn decode(bytes: &[u8], name: &str) -> Result<Picture, Error> {
    use ImageFormat::{Bmp, Gif, Png, Tga};
    if bytes.is_empty() {
        return Err(Error::new("the file is empty"));
    }
    let format = format_of(bytes);
    let kind = format_name(format);
    if !matches!(format, Png | Bmp | Gif | Tga) {
        return Err(Error::new(format!("{kind} images are not read\nsave the image as a PNG")));
    }
    let damaged = |cause: ImageError| {
        if format == Tga && !name.to_ascii_lowercase().ends_with(".tga") {
            return Error::new(
                "the file is neither an image (PNG, BMP, GIF, TGA) nor a font \
                 (BMFont, BDF, PCF, PSF, Unifont hex, OpenType)",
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
    if u64::from(width) * u64::from(height) > limits::IMAGE_PIXELS {
        return Err(Error::new(format!(
            "an image of {width}x{height} is above the limit of {} megapixels",
            limits::IMAGE_PIXELS >> 20
        )));
    }
    if width == 0 || height == 0 {
        return Err(Error::new(format!("an image of {width}x{height} has no pixels")));
    }
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    // Some programs write 32-bit BMP and TGA files with the fourth byte unused.
    let has_no_alpha = |image: &RgbaImage| image.pixels().all(|pixel| pixel[3] == 0);
    if matches!(format, Bmp | Tga) && image.as_rgba8().is_some_and(has_no_alpha) {
        image = image.into_rgb8().into();
    }
    Ok(Picture { width: width as usize, height: height as usize, pixels: pixels_of(image) })
}

/// The macro runs unoptimised, where the library's conversion is many times slower than this loop.
fn pixels_of(image: DynamicImage) -> Vec<u32> {
    let (bytes, channels) = match image {
        DynamicImage::ImageLuma8(image) => (image.into_raw(), 1),
        DynamicImage::ImageLumaA8(image) => (image.into_raw(), 2),
        DynamicImage::ImageRgb8(image) => (image.into_raw(), 3),
        image => (image.into_rgba8().into_raw(), 4),
    };
    let mut pixels = vec![0; bytes.len() / channels];
    let (bytes, out) = (&bytes[..], &mut pixels[..]);
    let (green, blue) = if channels < 3 { (0, 0) } else { (1, 2) };
    let (mut index, count) = (0, out.len());
    while index < count {
        let at = index * channels;
        let alpha = if channels & 1 == 0 { bytes[at + channels - 1] } else { 0xff };
        if alpha != 0 {
            out[index] = (bytes[at] as u32) << 24
                | (bytes[at + green] as u32) << 16
                | (bytes[at + blue] as u32) << 8
                | alpha as u32;
        }
        index += 1;
    }
    pixels
}
