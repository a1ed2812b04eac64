//! Where fonts come from: the macros, the ready fonts, and loading at run time.

#[cfg(feature = "loader")]
pub mod load;
mod macros;

/// Ready fonts, so that text needs no file. One that is not used costs nothing.
pub mod fonts {
    use crate::Font;

    /// Monospace, 8x16: all of CP437, with its pictures and box drawing. A tile index is a CP437 code.
    pub const MONO: Font<'static> = font_macro::include_bitfont!(crate; "../../fonts/font.png");

    /// Proportional, with lines of 12 pixels: ASCII, Latin-1, Latin Extended-A, Cyrillic and
    /// common punctuation. All digits have one width.
    pub const PROPORTIONAL: Font<'static> = font_macro::include_bitfont!(
        crate; "../../fonts/proportional.png",
        cell = (10, 12), proportional = true, space_width = 3,
        chars = " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\
            \0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\
            ¡¢£¤¥¦§¨©ª«¬\u{ad}®¯°±²³´µ¶·¸¹º»¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ\
            ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħĨĩĪīĬĭĮįİıĲĳĴĵĶķĸĹĺĻļĽľĿ\
            ŀŁłŃńŅņŇňŉŊŋŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžſ\
            ЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп\
            рстуфхцчшщъыьэюяѐёђѓєѕіїјљњћќѝўџ‐‑–—‘’‚“”„†‡•…‰′″‹›€₴₽№™−ȘșȚțẞҐґ"
    );
}

/// Not public API: what the macros expand to.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "load")]
    pub use {super::load::follower::Follower, font_compiler::Value};

    pub use font_macro::{assert_covers, include_bitfont, live_bitfont};

    pub use crate::shape::fault::{Cause, Faults};
    pub use crate::shape::report::Report;

    /// A large font's words, from one byte string. For 230,000 words, rustc takes 0.3 s over that
    /// and 1.6 s over literals; a safe `const` loop is slower than either.
    #[expect(unsafe_code)]
    pub const fn words_from_ne_bytes<const WORDS: usize>(bytes: &[u8]) -> [u64; WORDS] {
        assert!(bytes.len() == size_of::<[u64; WORDS]>());
        // SAFETY: the bytes are as many as are read, and any bytes are valid words.
        unsafe { bytes.as_ptr().cast::<[u64; WORDS]>().read_unaligned() }
    }
}
