//! How the looks of tags add up.

use alloc::format;

use super::names::Names;
use crate::text::Emphasis;
use crate::{Color, Font, Span};

/// `outer`, with all that is set on `inner`.
pub(super) fn nested<'f>(outer: Span<'f>, inner: Span<'f>) -> Span<'f> {
    Span {
        text: "",
        font: inner.font.or(outer.font),
        color: inner.color.or(outer.color),
        background: inner.background.or(outer.background),
        underline: inner.underline || outer.underline,
        strikethrough: inner.strikethrough || outer.strikethrough,
        emphasis: inner.emphasis.and(outer.emphasis),
        scale: if inner.scale == 1 { outer.scale } else { inner.scale },
        is_centered: inner.is_centered || outer.is_centered,
        tag: inner.tag.or(outer.tag),
        animation: inner.animation.or(outer.animation),
    }
}

/// The look of an icon among text that has `look`.
pub(super) fn of_icon<'f>(look: Span<'f>, font: Font<'f>) -> Span<'f> {
    let color = if font.packed().is_mask { look.color } else { Some(Color::WHITE) };
    Span { color, emphasis: Emphasis::NONE, ..look.font(font).centered() }
}

/// A look whose bold and italic come from named fonts, as far as there are any.
pub(super) fn with_real_fonts<'f>(look: Span<'f>, fonts: &Names<Font<'f>>) -> Span<'f> {
    const BOTH: Emphasis = Emphasis::BOLD.and(Emphasis::ITALIC);
    // The ends of names to try, each with what is then still made from pixels.
    let variants: &[(&str, Emphasis)] = match look.emphasis {
        Emphasis::BOLD => &[("bold", Emphasis::NONE)],
        Emphasis::ITALIC => &[("italic", Emphasis::NONE)],
        BOTH => &[
            ("bold italic", Emphasis::NONE),
            ("bold", Emphasis::ITALIC),
            ("italic", Emphasis::BOLD),
        ],
        _ => &[],
    };
    let real = variants.iter().find_map(|&(variant, emphasis)| {
        let font = match look.font {
            None => fonts.get(variant),
            Some(regular) => fonts
                .iter()
                .filter(|(_, font)| font.id() == regular.id())
                .find_map(|(family, _)| fonts.get(&format!("{family} {variant}"))),
        };
        Some(Span { emphasis, ..look.font(font?) })
    });
    real.unwrap_or(look)
}
