//! Reads the dialogue's text files.

use font_runtime::{RichText, assert_covers};

use super::cast::{EVERYONE, Person};
use super::markup::MARKUP;
use crate::theme::{ARABIC, HEBREW, PROPORTIONAL};

macro_rules! checked_files {
    ($($path:literal),+) => {{
        assert_covers!([PROPORTIONAL, HEBREW, ARABIC], $($path),+);
        &[$(include_str!($path)),+]
    }};
}

/// The original, and then its translations.
pub const FILES: &[&str] = checked_files!(
    "../../dialogue/en.txt",
    "../../dialogue/de.txt",
    "../../dialogue/ru.txt",
    "../../dialogue/he.txt",
    "../../dialogue/ar.txt"
);

#[derive(Default)]
pub struct Script {
    /// In itself.
    pub language: &'static str,
    hero: &'static str,
    pub speeches: Vec<Speech>,
}

pub struct Speech {
    pub speaker: Person,
    pub words: RichText<'static>,
}

impl Script {
    /// Each line is `key: value`, unless it is blank or starts with `#`.
    pub fn parse(file: &'static str) -> Result<Self, String> {
        let mut script = Self::default();
        for (number, line) in (1..).zip(file.lines()) {
            if !line.is_empty() && !line.starts_with('#') {
                script.add_line(line).map_err(|error| format!("line {number}: {error}"))?;
            }
        }
        Ok(script)
    }

    fn add_line(&mut self, line: &'static str) -> crate::Result<()> {
        match line.split_once(": ").ok_or("it names no speaker")? {
            ("Language", name) => self.language = name,
            ("Hero", name) => self.hero = name,
            (name, words) => {
                let speaker = EVERYONE.into_iter().find(|person| person.name == name);
                self.speeches.push(Speech {
                    speaker: speaker.ok_or_else(|| format!("nobody is called {name}"))?,
                    words: MARKUP.parse_with(words, &[("hero", self.hero)])?,
                });
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_names_its_line() {
        let error = |file| Script::parse(file).err().unwrap();
        assert_eq!(error("# A note\n\nHello"), "line 3: it names no speaker");
        assert_eq!(error("Pip: Hi\nPop: Hi"), "line 2: nobody is called Pop");
        assert!(error("Pip: [b]Hi").contains("never closed"));
    }
}
