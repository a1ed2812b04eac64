//! Which character each code of an X11 font stands for.

use crate::charset::{self, Charset};
use crate::{Error, Options, formats::text};

/// The properties in which a font names its encoding.
#[derive(Default)]
pub(super) struct Labels {
    font: String,
    registry: String,
    encoding: String,
}

impl Labels {
    /// Keeps a property if it is one of these.
    pub fn set(&mut self, property: &str, value: &str) {
        let label = match property {
            "FONT" => &mut self.font,
            "CHARSET_REGISTRY" => &mut self.registry,
            "CHARSET_ENCODING" => &mut self.encoding,
            _ => return,
        };
        *label = value.trim_matches(['"', ' ']).to_ascii_lowercase();
    }

    /// As `iso8859-2`: from the properties, or else from the font's name.
    fn name(&self) -> Option<String> {
        match self.registry.is_empty() {
            true => self.in_font_name().map(Into::into),
            false => Some(format!("{}-{}", self.registry, self.encoding)),
        }
    }

    /// A full font name ends with the same two fields.
    fn in_font_name(&self) -> Option<&str> {
        self.font.strip_prefix('-')?.splitn(13, '-').nth(12).filter(|&name| name != "-")
    }

    pub fn unknown_encoding(&self) -> Error {
        let cause = match self.name() {
            Some(name) => format!("the font's encoding, {}, is not known", text::excerpt(&name)),
            None => "the font does not name its encoding".to_owned(),
        };
        Error::new(format!(
            "{cause}\nif it is a one-byte encoding, name it with `charset`; if it is Unicode, \
             set CHARSET_REGISTRY to \"ISO10646\" in the font"
        ))
    }
}

pub(super) enum Encoding {
    Unicode,
    OneByte(Charset),
    /// ASCII with a yen sign and an overline, and half-width katakana.
    JisRoman,
    /// An East Asian set, and the bits that turn its codes into those of the library's encoding.
    TwoByte(&'static encoding_rs::Encoding, u16),
}

impl Encoding {
    pub fn of(labels: &Labels, highest_code: u32, options: &Options) -> Result<Self, Error> {
        if let Some(charset) = &options.charset {
            return Ok(Self::OneByte(charset.clone()));
        }
        let is_one_byte = highest_code < 256;
        let Some(name) = labels.name() else {
            return Ok(if is_one_byte { Self::OneByte(Charset::ascii()) } else { Self::Unicode });
        };
        // Editors leave the Latin-1 label on fonts of other scripts. X11 goes by the font's name.
        let agrees_with_latin_1 = |name: &str| name.contains("646") || name.contains("ascii");
        let renamed = (labels.in_font_name())
            .filter(|renamed| name.replace('-', "") == "iso88591" && !agrees_with_latin_1(renamed))
            .and_then(|renamed| Self::named(renamed, is_one_byte));
        match renamed.or_else(|| Self::named(&name, is_one_byte)) {
            Some(encoding) => Ok(encoding),
            // Symbol fonts and private layouts: X11 draws ASCII text with the same codes.
            None if is_one_byte => Ok(Self::OneByte(Charset::ascii())),
            None => Err(labels.unknown_encoding()),
        }
    }

    fn named(name: &str, is_one_byte: bool) -> Option<Self> {
        let (registry, encoding) = name.rsplit_once('-').unwrap_or((name, ""));
        let family = registry.split('.').next().unwrap_or_default().replace(['-', '_', ' '], "");
        // East Asian sets start at 0x2121 in encoding 0, and at 0xa1a1 in encoding 1.
        Some(match (family.as_str(), encoding) {
            // The Latin-1 label also stays on fonts that have grown past it.
            ("iso10646" | "iso106461" | "unicode", _) => Self::Unicode,
            ("iso8859", "1") if !is_one_byte => Self::Unicode,
            // TIS-620 is ISO 8859-11. Encoding 2 adds the punctuation of Windows.
            ("tis620", "2") if is_one_byte => Self::OneByte(Charset::named("cp874")?),
            ("tis620", _) if is_one_byte => Self::OneByte(Charset::named("iso8859-11")?),
            ("jisx0201", _) => Self::JisRoman,
            ("jisx0208", _) => Self::TwoByte(encoding_rs::EUC_JP, 0x8080),
            ("gb2312", _) => Self::TwoByte(encoding_rs::GBK, 0x8080),
            ("ksc5601" | "ksx1001", "0" | "1") => Self::TwoByte(encoding_rs::EUC_KR, 0x8080),
            ("gbk", _) => Self::TwoByte(encoding_rs::GBK, 0),
            ("big5", _) => Self::TwoByte(encoding_rs::BIG5, 0),
            _ => Self::OneByte([name, encoding, registry].into_iter().find_map(Charset::named)?),
        })
    }

    /// A code's character in the library's table, which is the web's, and in X11's if that differs.
    /// Text may have either.
    pub fn characters(&self, code: u32) -> [Option<char>; 2] {
        let character = self.character(code);
        let Self::TwoByte(encoding, _) = self else { return [character, None] };
        let in_x11 = match (encoding.name(), character) {
            ("EUC-JP", Some('\u{ff5e}')) => Some('\u{301c}'),
            ("EUC-JP", Some('\u{2225}')) => Some('\u{2016}'),
            ("EUC-JP", Some('\u{ff0d}')) => Some('\u{2212}'),
            ("EUC-JP", Some('\u{ffe0}')) => Some('¢'),
            ("EUC-JP", Some('\u{ffe1}')) => Some('£'),
            ("EUC-JP", Some('\u{ffe2}')) => Some('¬'),
            ("Big5", Some('\u{ffed}')) => Some('▓'),
            _ => None,
        };
        [character, in_x11]
    }

    fn character(&self, code: u32) -> Option<char> {
        match (self, code) {
            (Self::Unicode, _) => char::from_u32(code),
            (Self::OneByte(charset), _) => charset.get(code),
            (Self::JisRoman, 0x5c) => Some('¥'),
            (Self::JisRoman, 0x7e) => Some('‾'),
            (Self::JisRoman, 0xa1..=0xdf) => char::from_u32(code - 0xa1 + 0xff61),
            (Self::JisRoman | Self::TwoByte(..), 0x20..=0x7e) => char::from_u32(code),
            (Self::TwoByte(encoding, high_bits), 0x100..=0xffff) => {
                charset::decode(encoding, code as u16 | high_bits)
            }
            _ => None,
        }
    }
}
