//! Reads the dialogue's text files.

use font_runtime::{Font, RichText, assert_covers};

use super::cast::{EVERYONE, Person};
use super::markup::MARKUP;
use super::system_font;
use crate::theme::{ARABIC, HEBREW, PROPORTIONAL};

macro_rules! checked_files {
    ($($path:literal),+) => {{
        assert_covers!([PROPORTIONAL, HEBREW, ARABIC], $($path),+);
        &[$(include_str!($path)),+]
    }};
}

/// The original, and then its translations.
const FILES: &[&str] = checked_files!(
    "../../dialogue/en.txt",
    "../../dialogue/de.txt",
    "../../dialogue/ru.txt",
    "../../dialogue/he.txt",
    "../../dialogue/ar.txt"
);

const HINDI: &str = include_str!("../../dialogue/hi.txt");

pub struct Script {
    pub font: Font<'static>,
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
    /// In the language of this number, from 0. Hindi is the last, if the system has a font for it.
    pub fn in_language(number: usize) -> Option<Self> {
        let (file, font) = match FILES.get(number) {
            Some(&file) => (file, PROPORTIONAL),
            None if number == FILES.len() => (HINDI, system_font::for_hindi(HINDI)?),
            None => return None,
        };
        Some(Self { font, ..Self::parse(file).expect("the tests read every file") })
    }

    /// Each line is `key: value`, unless it is blank or starts with `#`.
    fn parse(file: &'static str) -> Result<Self, String> {
        let mut script = Self { font: PROPORTIONAL, language: "", hero: "", speeches: Vec::new() };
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
