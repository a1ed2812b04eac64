//! Finds the broken tags in some text files.

use std::path::PathBuf;

use font_runtime::{Color, Markup, Span, fonts::MONO};

use crate::{Result, output};

/// Lists the first mistake of each message, and fails if there is one.
///
/// `names` are the game's own tags, colours, fonts and icons. With none, any name will do.
pub fn check(texts: &[PathBuf], names: &[String]) -> Result<()> {
    let mut faults = Vec::new();
    for (path, passages) in texts.iter().zip(font_compiler::passages_of(texts)?) {
        for passage in passages.iter().filter(|passage| passage.is_drawn) {
            if let Some((byte, cause)) = fault_in(&passage.text, names) {
                faults.push(format!("{}:{}: {cause}\n", path.display(), passage.line_at(byte)));
            }
        }
    }
    if faults.is_empty() {
        return output::print("No tag is broken.\n");
    }
    output::print(&format!("\nBroken tags:\n{}", faults.concat()))?;
    Err(format!("{} of the messages have broken tags", faults.len()).into())
}

fn fault_in(text: &str, names: &[String]) -> Option<(usize, String)> {
    let tags = || text.split('[').skip(1).filter_map(|rest| Some(rest.split_once(']')?.0));
    let last_parts =
        || tags().filter_map(|tag| Some(tag.rsplit('=').next()?.trim().trim_matches(['"', '\''])));
    let values =
        Vec::from_iter(last_parts().filter_map(|part| Some((part.strip_prefix('$')?, "1"))));
    let named = |markup: Markup<'static>, name: &str| {
        markup.color(name, Color::WHITE).font(name, MONO).icon(name, MONO, '?')
    };
    let styled = |markup: Markup<'static>, name: &str| markup.style(name, Span::default());
    let markup = named(Markup::new(), "1");
    let markup = if names.is_empty() {
        let words = last_parts().flat_map(|part| [part, part.split(' ').next().unwrap_or(part)]);
        tags().filter(|tag| !tag.contains('=')).fold(words.fold(markup, named), styled)
    } else {
        names.iter().fold(markup, |markup, name| styled(named(markup, name), name))
    };
    let error = markup.parse_with(text, &values).err()?;
    // What the game fills in cannot be judged here.
    let tag = text[error.offset()..].split(']').next()?;
    let cause = error.to_string().split_once(": ")?.1.to_owned();
    (!cause.contains("needs") || !tag.contains(['$', '\u{200b}']))
        .then_some((error.offset(), cause))
}
