//! The few Unicode tables that the runtime needs whatever its fonts, as source code.

use font_format::unicode::{
    BREAK_CLASSES, break_class_of, break_table, forms_of, is_non_spacing, joining_of,
    ligatures_with_lam,
};

pub fn break_tables() -> String {
    let mut code = String::new();
    for (name, class) in BREAK_CLASSES {
        code += &format!("const {name}: u8 = {class};");
    }
    let ascii: Vec<u8> = ('\0'..='\x7f').map(break_class_of).collect();
    let pairs = break_table();
    code + &format!(
        "static ASCII_CLASSES: [u8; 128] = {ascii:?};
         static BREAKS: [[u64; 2]; {}] = {pairs:?};",
        pairs.len()
    )
}

/// Each code of the first plane at which a range of non-spacing marks starts or has ended.
pub fn mark_edges() -> String {
    let (mut edges, mut is_within) = (Vec::new(), false);
    for character in '\0'..='\u{ffff}' {
        if is_non_spacing(character) != is_within {
            edges.push(character as u16);
            is_within = !is_within;
        }
    }
    format!("&{edges:?}")
}

pub fn arabic_tables() -> String {
    const BLOCKS: std::ops::Range<char> = '\u{600}'..'\u{900}';
    let joinings: String = BLOCKS.map(|it| format!("Joining::{:?},", joining_of(it))).collect();
    let forms = forms_of();
    let last = forms.keys().max().map_or(BLOCKS.start, |&letter| letter);
    let row = |letter| {
        let form = |index| forms.get(&letter).and_then(|forms| forms.get(index));
        [0, 1, 2, 3].map(|index| form(index).map_or(0, |&form| form as u16))
    };
    let forms: Vec<[u16; 4]> = (BLOCKS.start..=last).map(row).collect();
    let ligatures: Vec<_> = ligatures_with_lam().into_iter().collect();
    format!(
        "const FIRST: usize = {};
         static JOININGS: &[Joining] = &[{joinings}];
         static FORMS: &[[u16; 4]] = &{forms:?};
         static LIGATURES: &[(char, [char; 2])] = &{ligatures:?};",
        BLOCKS.start as u32
    )
}
