//! How the looks of tags add up.

use alloc::format;

use super::names::Names;
use crate::text::{Emphasis, Look};
use crate::{Color, Font, Span};

/// `outer`, with all that is set on `inner`.
pub(super) fn nested<'f>(outer: Span<'f>, inner: Span<'f>) -> Span<'f> {
    let (font, outer, inner) = (inner.font.or(outer.font), outer.look, inner.look);
    let look = Look {
        color: inner.color.or(outer.color),
        background: inner.background.or(outer.background),
        underline: inner.underline || outer.underline,
        strikethrough: inner.strikethrough || outer.strikethrough,
        emphasis: inner.emphasis.and(outer.emphasis),
        size: inner.size.or(outer.size),
        outline: inner.outline.or(outer.outline),
        align: inner.align.or(outer.align),
        is_centered: inner.is_centered || outer.is_centered,
        tag: inner.tag.or(outer.tag),
        animation: inner.animation.or(outer.animation),
    };
    Span { text: "", font, look }
}

/// The look of an icon among text that looks like `span`.
pub(super) fn of_icon<'f>(span: Span<'f>, font: Font<'f>) -> Span<'f> {
    let color = if font.packed.is_mask() { span.look.color } else { Some(Color::WHITE) };
    Span { look: Look { color, emphasis: Emphasis::NONE, ..span.look }, ..span }
        .font(font)
        .centered()
}

/// A look whose bold and italic come from named fonts, as far as there are any.
pub(super) fn with_real_fonts<'f>(span: Span<'f>, fonts: &Names<Font<'f>>) -> Span<'f> {
    const BOTH: Emphasis = Emphasis::BOLD.and(Emphasis::ITALIC);
    // The ends of names to try, each with what is then still made from pixels.
    let variants: &[(&str, Emphasis)] = match span.look.emphasis {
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
        let font = match span.font {
            None => fonts.get(variant),
            Some(regular) => fonts
                .iter()
                .filter(|(_, font)| font.id() == regular.id())
                .find_map(|(family, _)| fonts.get(&format!("{family} {variant}"))),
        };
        Some(Span { look: Look { emphasis, ..span.look }, ..span.font(font?) })
    });
    real.unwrap_or(span)
}
