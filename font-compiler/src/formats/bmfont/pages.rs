//! Cuts each glyph out of its page.

use std::collections::BTreeMap;

use super::descriptor::{Char, Descriptor};
use crate::formats::bitmap;
use crate::limits::{self, Budget};
use crate::{Error, Options, files::Files, ink, picture, picture::Picture};

/// Pixels in all of a font's pages, so that naming one image many times cannot take for ever.
const PAGE_PIXELS: u64 = limits::IMAGE_PIXELS * 4;

/// The value of `alphaChnl` for one channel that holds both a glyph and its outline.
const GLYPH_AND_OUTLINE: u8 = 2;

const CLEAR: u32 = 0;
const BLACK: u32 = 0xff;
const WHITE: u32 = u32::MAX;

/// Glyphs to which the ink rules apply together, by their index in the descriptor.
#[derive(Default)]
struct Group {
    members: Vec<usize>,
    background: Option<u32>,
}

/// The glyphs as their pages hold them.
pub(super) struct Cutouts {
    /// The pixels of every `char` entry, in order.
    pub glyphs: Vec<Vec<u32>>,
    /// The pages that were found under other names than the descriptor gives.
    pub renamed: Vec<String>,
    groups: [Group; 2],
}

impl Cutouts {
    /// The pixels of every `char` entry, with the ink rules applied.
    pub(super) fn inked(mut self, options: &Options) -> Result<Vec<Vec<u32>>, Error> {
        self.groups
            .iter()
            .try_for_each(|group| group.apply_ink_rules(&mut self.glyphs, options))?;
        Ok(self.glyphs)
    }
}

pub(super) fn cut(
    descriptor: &Descriptor,
    options: &Options,
    files: &mut Files,
) -> Result<Cutouts, Error> {
    if !options.pages.is_empty() && options.pages.len() != descriptor.pages.len() {
        let (given, count) = (options.pages.len(), descriptor.pages.len());
        return Err(Error::new(format!("`pages` names {given} images, but the font has {count}"))
            .blame("pages"));
    }
    let chars = &descriptor.chars;
    let mut glyphs = vec![Vec::new(); chars.len()];
    let (mut on_clear, mut on_opaque) = (Group::default(), Group::default());
    let (mut page_pixels, mut renamed) = (0, Vec::new());
    for (id, members) in by_page(chars)? {
        let Some((place, own_name)) = descriptor.pages.get(&id) else {
            let Char { place, id: code, .. } = chars[members[0]];
            return Err(place.error(format_args!("char {code} is on page {id}, which has no file")));
        };
        let on_page = |cause| place.error(format_args!("page {id}: {cause}"));
        let (name, bytes) = find(descriptor, id, options, files).map_err(on_page)?;
        let mut page = decode(&bytes, &name, descriptor.is_packed).map_err(on_page)?;
        if options.pages.is_empty()
            && own_name.as_deref().is_some_and(|own| relative_name(own) != name)
        {
            renamed.push(name.clone());
        }
        page_pixels += page.pixels.len() as u64;
        if page_pixels > PAGE_PIXELS {
            let limit = PAGE_PIXELS >> 20;
            return Err(
                place.error(format_args!("the pages are above the limit of {limit} megapixels"))
            );
        }

        let is_opaque = !descriptor.is_packed && is_opaque(&page.pixels);
        let is_outlined = descriptor.has_outline && descriptor.alpha_content == GLYPH_AND_OUTLINE;
        for &index in &members {
            glyphs[index] = rectangle(&page, &chars[index], &name)?;
            let channel = match chars[index].channels {
                1 if descriptor.is_packed => Channel::Blue,
                2 if descriptor.is_packed => Channel::Green,
                4 if descriptor.is_packed => Channel::Red,
                8 if descriptor.is_packed => Channel::Alpha,
                _ if descriptor.is_packed => {
                    glyphs[index]
                        .iter_mut()
                        .filter(|pixel| **pixel & 0xff == 0)
                        .for_each(|pixel| *pixel = 0);
                    continue;
                }
                _ if is_outlined && is_opaque => Channel::Red,
                _ if is_outlined => Channel::Alpha,
                _ => continue,
            };
            keep_channel(&mut glyphs[index], channel, is_outlined);
        }
        if is_opaque && !is_outlined {
            let entries = members.iter().map(|&index| &chars[index]);
            on_opaque.background = on_opaque.background.or_else(|| spare_color(&mut page, entries));
            on_opaque.members.extend(members);
        } else {
            on_clear.background = Some(CLEAR);
            on_clear.members.extend(members);
        }
    }
    Ok(Cutouts { glyphs, renamed, groups: [on_clear, on_opaque] })
}

/// The name and the contents of a page: the image that `pages` names, else the one that the
/// descriptor names, else one with the descriptor's own name, as files are often renamed together.
fn find(
    descriptor: &Descriptor,
    id: u16,
    options: &Options,
    files: &mut Files,
) -> Result<(String, Vec<u8>), Error> {
    if let Some(name) = options.pages.get(descriptor.pages.range(..id).count()) {
        return Ok((name.clone(), files.read(name)?));
    }
    let mut names = Vec::from_iter(descriptor.pages[&id].1.as_deref().map(relative_name));
    let own = names.first().and_then(|name| name.rsplit_once('.')).map(|it| it.1.to_owned());
    let stems = [
        (descriptor.pages.len() == 1).then(|| files.stem().to_owned()),
        Some(format!("{}_{id}", files.stem())),
    ];
    for stem in stems.iter().flatten().filter(|_| !files.name.is_empty()) {
        let extensions = own.iter().map(String::as_str).chain(["png", "PNG", "tga", "TGA"]);
        names.extend(extensions.map(|extension| format!("{stem}.{extension}")));
    }
    let mut first_cause = None;
    for name in names {
        match files.read(&name) {
            Ok(bytes) => return Ok((name, bytes)),
            Err(cause) => first_cause = first_cause.or(Some(cause)),
        }
    }
    Err(match first_cause {
        Some(cause) if files.name.is_empty() => cause,
        Some(cause) => Error::new(format!(
            "{cause}\ngive the image the font's own name, or name it with `pages = \"FILE.png\"`"
        )),
        None => Error::new(
            "the image has the font's own name, but the font came as bytes\nload it from a path, or with `load_bytes_with`",
        ),
    })
}

/// The entries that have pixels, so that pages are decoded one at a time.
fn by_page(chars: &[Char]) -> Result<BTreeMap<u16, Vec<usize>>, Error> {
    let (mut pages, mut budget) = (BTreeMap::<u16, Vec<usize>>::new(), Budget::default());
    for (index, entry) in chars.iter().enumerate() {
        let admitted = budget.glyph(entry.width.into(), entry.height.into());
        admitted.map_err(|limit| entry.place.error(limit))?;
        if entry.width != 0 && entry.height != 0 {
            pages.entry(entry.page).or_default().push(index);
        }
    }
    Ok(pages)
}

/// An absolute path is one on the exporter's machine, so only its last part counts.
fn relative_name(name: &str) -> String {
    let name = name.replace('\\', "/");
    match name.rsplit_once('/') {
        Some((_, file)) if name.starts_with('/') || name.get(1..3) == Some(":/") => file.to_owned(),
        _ => name,
    }
}

/// A picture forgets the colour of its clear pixels, which is where some pages keep their glyphs:
/// packed ones, and those whose alpha is all zero.
fn decode(bytes: &[u8], name: &str, is_packed: bool) -> Result<Picture, Error> {
    let mut page = Picture::decode(bytes, name)?;
    if is_packed || page.pixels.iter().all(|&pixel| pixel == 0) {
        let image = image::load_from_memory_with_format(bytes, picture::format_of(bytes))
            .map_err(|cause| Error::new(cause.to_string()).in_file(name))?;
        let alpha = if is_packed { 0 } else { 0xff };
        let raw = image.into_rgba8().into_raw();
        page.pixels =
            raw.as_chunks().0.iter().map(|&rgba| u32::from_be_bytes(rgba) | alpha).collect();
    }
    Ok(page)
}

fn is_opaque(pixels: &[u32]) -> bool {
    pixels.iter().all(|pixel| pixel & 0xff == 0xff)
}

fn row_ranges(entry: &Char, stride: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let [x, y, width, height] = [entry.x, entry.y, entry.width, entry.height].map(usize::from);
    (y..y + height).map(move |row| row * stride + x..row * stride + x + width)
}

fn rectangle(page: &Picture, entry: &Char, name: &str) -> Result<Vec<u32>, Error> {
    let Char { id, x, y, width, height, .. } = *entry;
    if x as usize + width as usize > page.width || y as usize + height as usize > page.height {
        return Err(entry.place.error(format_args!(
            "char {id} is {width}x{height} at ({x}, {y}), outside the {}x{} of {name}\n\
             export the descriptor and its pages together",
            page.width, page.height
        )));
    }
    let rows: Vec<_> = row_ranges(entry, page.width).map(|row| &page.pixels[row]).collect();
    Ok(rows.concat())
}

/// A channel's shift within a pixel.
#[derive(Clone, Copy)]
enum Channel {
    Red = 24,
    Green = 16,
    Blue = 8,
    Alpha = 0,
}

/// With an outline, a channel's lower half fades in the black outline and its upper half the glyph.
fn keep_channel(pixels: &mut [u32], channel: Channel, is_outlined: bool) {
    for pixel in pixels {
        let value = *pixel >> channel as u32 & 0xff;
        let doubled = (value & 0x7f) * 255 / 127;
        *pixel = match value {
            _ if !is_outlined => bitmap::ink(value as u8),
            0..0x80 => doubled,
            _ => doubled * 0x0101_0100 + 0xff,
        };
    }
}

/// The colour of most pixels between the glyphs, which it erases. Inside their tight boxes, ink is
/// often commoner than background.
fn spare_color<'a>(page: &mut Picture, entries: impl Iterator<Item = &'a Char>) -> Option<u32> {
    for row in entries.flat_map(|entry| row_ranges(entry, page.width)) {
        page.pixels[row].fill(0);
    }
    // Boyer and Moore's majority vote.
    let (mut leader, mut lead) = (0, 0_usize);
    for &pixel in &page.pixels {
        match pixel {
            0 => {}
            _ if lead == 0 || pixel == leader => (leader, lead) = (pixel, lead + 1),
            _ => lead -= 1,
        }
    }
    (lead != 0).then_some(leader)
}

impl Group {
    /// Judges the glyphs' own pixels only: a page may be an atlas that holds other sprites too.
    fn apply_ink_rules(&self, glyphs: &mut [Vec<u32>], options: &Options) -> Result<(), Error> {
        if self.members.is_empty() {
            return Ok(());
        }
        let parts: Vec<&[u32]> = self.members.iter().map(|&index| &glyphs[index][..]).collect();
        let (mut pixels, mut options) = (parts.concat(), options.clone());
        // Any other colour that no glyph shows is a frame around their boxes.
        let is_credible =
            |color: &u32| matches!(*color, CLEAR | BLACK | WHITE) || pixels.contains(color);
        if let Some(color) = self.background.filter(is_credible) {
            options.background.get_or_insert(color);
            pixels.push(color);
        }
        let mut strip = Picture { width: pixels.len(), height: 1, pixels };
        ink::apply(&mut strip, &options)?;
        let mut rest = &strip.pixels[..];
        for &index in &self.members {
            let glyph;
            (glyph, rest) = rest.split_at(glyphs[index].len());
            glyphs[index].copy_from_slice(glyph);
        }
        Ok(())
    }
}
