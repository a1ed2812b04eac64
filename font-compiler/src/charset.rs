//! One-byte encodings: which character each code stands for.

use encoding_rs::Encoding;
use yore::code_pages as dos;

/// The character of each of 256 codes. Control codes have none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Charset {
    /// The name that it was asked for by, in lower case.
    name: String,
    table: Vec<Option<char>>,
}

/// The layout of libtcod's `_tc` sheets: five rows of 32, with NUL for cells that have no character.
const TCOD: &str = concat!(
    " !\"#$%&'()*+,-./0123456789:;<=>?",
    "@[\\]^_`{|}~░▒▓│─┼┤┴├┬└┌┐┘▘▝▀▗▚▐▖",
    "↑↓←→▲▼◄►↕↔☐☑○◉║═╬╣╩╠╦╚╔╗╝\0\0\0\0\0\0\0",
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ\0\0\0\0\0\0",
    "abcdefghijklmnopqrstuvwxyz",
);

impl Charset {
    /// Finds an encoding by any usual spelling: `latin1`, `ISO8859-2`, `KOI8-R`, `IBM-CP437`,
    /// `microsoft-cp1251`, `windows-1252`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.trim().to_ascii_lowercase();
        let key: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
        let page = ["ibmcp", "microsoftcp", "windows", "ibm", "cp", "dos"]
            .iter()
            .find_map(|prefix| key.strip_prefix(prefix)?.parse::<u16>().ok());
        let table = match (key.as_str(), page) {
            ("ascii" | "usascii" | "iso6461991irv", _) => {
                table_of(|code| code.is_ascii().then_some(code.into()))
            }
            ("tcod", _) => table_of(|code| TCOD.chars().nth(code.into())),
            (_, Some(437)) => table_of(|code| Some(dos::CP437G.decode_byte(code))),
            (_, Some(page @ (874 | 1250..=1258))) => web_table(&format!("windows-{page}"))?,
            (_, Some(page)) => dos_table(page)?,
            ("latin9", _) => iso_table("iso885915")?,
            ("koi8r", _) => web_table("koi8-r")?,
            ("koi8u", _) => koi8_u_table()?,
            ("tis620", _) => web_table("windows-874")?,
            ("macroman", _) => web_table("macintosh")?,
            _ if key.starts_with("iso8859") || key.starts_with("latin") => iso_table(&key)?,
            _ => web_table(&name)?,
        };
        Some(Self { name, table })
    }

    /// The one-byte encoding that Windows knows by this number in a font.
    pub(crate) fn windows(number: u8) -> Option<Self> {
        Self::named(match number {
            0 => "cp1252",
            161 => "cp1253",
            162 => "cp1254",
            163 => "cp1258",
            177 => "cp1255",
            178 => "cp1256",
            186 => "cp1257",
            204 => "cp1251",
            222 => "cp874",
            238 => "cp1250",
            255 => "cp437",
            _ => return None,
        })
    }

    /// Printable ASCII.
    pub(crate) fn ascii() -> Self {
        Self::named("ascii").expect("a built-in name")
    }

    /// The character that a code stands for.
    pub(crate) fn get(&self, code: u32) -> Option<char> {
        *self.table.get(code as usize)?
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }
}

/// The character of a code of one or two bytes, in one of the web's encodings.
pub(crate) fn decode(encoding: &'static Encoding, code: u16) -> Option<char> {
    let bytes = &code.to_be_bytes()[usize::from(code < 0x100)..];
    encoding.decode_without_bom_handling_and_without_replacement(bytes)?.parse().ok()
}

fn table_of(character: impl Fn(u8) -> Option<char>) -> Vec<Option<char>> {
    (0..=255).map(|code| character(code).filter(|character| !character.is_control())).collect()
}

fn web_table(label: &str) -> Option<Vec<Option<char>>> {
    let encoding = Encoding::for_label(label.as_bytes()).filter(|found| found.is_single_byte())?;
    Some(table_of(|code| decode(encoding, code.into())))
}

/// The web reads some parts of ISO 8859 as Windows code pages, which also fill 128-159.
fn iso_table(key: &str) -> Option<Vec<Option<char>>> {
    let label = key.strip_prefix("iso8859").map_or(key.to_owned(), |n| format!("iso-8859-{n}"));
    let mut table = web_table(&label)?;
    table[0x80..0xa0].fill(None);
    Some(table)
}

/// What the web calls KOI8-U is KOI8-RU, which has two more letters in place of box characters.
fn koi8_u_table() -> Option<Vec<Option<char>>> {
    let mut table = web_table("koi8-u")?;
    (table[0xae], table[0xbe]) = (Some('╝'), Some('╬'));
    Some(table)
}

fn dos_table(page: u16) -> Option<Vec<Option<char>>> {
    let page: &dyn yore::CodePage = match page {
        737 => &dos::CP737,
        850 => &dos::CP850,
        852 => &dos::CP852,
        855 => &dos::CP855,
        857 => &dos::CP857,
        860 => &dos::CP860,
        861 => &dos::CP861,
        862 => &dos::CP862,
        863 => &dos::CP863,
        864 => &dos::CP864,
        865 => &dos::CP865,
        866 => &dos::CP866,
        869 => &dos::CP869,
        _ => return None,
    };
    Some(table_of(|code| page.decode(&[code]).ok()?.chars().next()))
}
