//! Reads the dialogue's text file.

use font_runtime::RichText;

use super::cast::{EVERYONE, PIP, Person};
use super::markup::MARKUP;

pub struct Speech {
    pub speaker: Person,
    pub words: RichText<'static>,
}

/// Each line is `speaker: markup`, unless it is blank or starts with `#`.
pub fn parse(script: &str) -> Result<Vec<Speech>, String> {
    (1..)
        .zip(script.lines())
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .map(|(number, line)| parse_line(line).map_err(|error| format!("line {number}: {error}")))
        .collect()
}

fn parse_line(line: &str) -> crate::Result<Speech> {
    let (name, words) = line.split_once(": ").ok_or("it names no speaker")?;
    let speaker = EVERYONE.into_iter().find(|person| person.name == name);
    Ok(Speech {
        speaker: speaker.ok_or_else(|| format!("nobody is called {name}"))?,
        words: MARKUP.parse_with(words, &[("hero", PIP.name)])?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_names_its_line() {
        let error = |script| parse(script).err().unwrap();
        assert_eq!(error("# A note\n\nHello"), "line 3: it names no speaker");
        assert_eq!(error("Pip: Hi\nPop: Hi"), "line 2: nobody is called Pop");
        assert!(error("Pip: [b]Hi").contains("never closed"));
    }
}
