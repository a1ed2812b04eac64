//! The glyphs that a walker must look for: composed, joined and mirrored letters, those of other
//! fonts, hyphens and ellipses.

use super::line::{FontIndex, Line, Placed, Role, Run};
use super::pen::stand_in;
use super::walker::Walker;
use crate::font::arabic::{Form, LAM};
use crate::font::cluster::{Shape, composed};
use crate::font::{
    Class, Entry, Face, Heights, Library, NO_BREAK_SPACE, NO_CHARACTER, classify, is_mark,
};
use crate::text::Emphasis;

/// What is drawn for a character.
#[derive(Clone, Copy)]
struct Found {
    font: FontIndex,
    shape: Shape,
    entry: Entry,
}

/// The glyphs that end a text which is cut short.
pub(super) struct Ellipsis {
    /// A whole one.
    pub run: Run,
    entry: Entry,
    /// The letter spacing, held so that the dots never move left.
    pub spacing: i64,
}

impl Ellipsis {
    pub fn width(&self, dots: usize) -> i64 {
        dots as i64 * (i64::from(self.entry.advance) + self.spacing) - self.spacing
    }

    /// The dot that has so many left, itself included, before the end of a line.
    pub fn dot(&self, left: usize, line: &Line) -> Placed {
        Placed { entry: self.entry, x: line.width - self.width(left) }
    }
}

impl<'a, L: Library<'a>> Walker<'a, L> {
    /// Characters of one font and one level, each looked for by itself. The first is drawn.
    pub(super) fn next_substituted_run(&mut self, limit: i64, out: &mut [Placed]) -> Run {
        let (emphasis, scale) = (self.text.emphasis_of(self.span), self.span.scale);
        let mut run = Run { emphasis, scale, ..Run::plain(self.at, Heights::default()) };
        let mut face = self.face;
        while run.len < out.len()
            && let Some(character) = self.character()
        {
            let (level, form, mirrored) = self.directions.at(self.at, character);
            let found = self.resolve(character, mirrored, form);
            if run.len == 0 {
                (run.font, run.level) = (found.map_or(FontIndex::Span, |it| it.font), level);
                face = self.begin_run(&run, found.is_some());
            }
            out[run.len] = match found {
                _ if level != run.level => break,
                Some(Found { font, .. }) if font != run.font => break,
                Some(found)
                    if matches!(found.entry.class, Class::Ink | Class::Space | Class::Glue) =>
                {
                    self.absorbed = found.shape.absorbed;
                    self.place(&run, face, found)
                }
                Some(_) => break,
                None => {
                    self.absorbed = self.absorbed.saturating_sub(1);
                    Placed { entry: Entry::UNSEEN, x: self.pen.end }
                }
            };
            run.len += 1;
            self.pass_character();
            if self.pen.end > limit {
                break;
            }
        }
        Run { right: self.pen.right, heights: self.heights_in_span(face), ..run }
    }

    /// Gives a run's face. Kerning crosses no change of font or direction.
    fn begin_run(&mut self, run: &Run, is_seen: bool) -> L::Face {
        if is_seen {
            self.use_font(run.font.get(&self.text, self.span));
        }
        if core::mem::replace(&mut self.pen.level, run.level) != run.level {
            self.pen.last = NO_CHARACTER;
        }
        self.face_of(run.font)
    }

    #[inline(always)]
    fn place(&mut self, run: &Run, face: L::Face, Found { shape, entry, .. }: Found) -> Placed {
        let (entry, last) = (widened(entry, face, run.emphasis, run.scale), self.pen.last);
        let kerning = match run.is_right_to_left() && last != NO_CHARACTER {
            true => face.kerning(shape.character, last),
            false => face.kerning(last, shape.character),
        };
        let kerning = kerning.saturating_mul(run.scale.into());
        Placed { entry, x: self.pen.step(shape.character, entry.advance, kerning) }
    }

    /// Where a hyphen would end if it came next, and its heights.
    #[cold]
    pub(super) fn hyphen_extent(&mut self) -> (i64, Heights) {
        let (pen, last_font, found) = (self.pen, self.last_font, self.find_or_stand_in('-'));
        let (emphasis, scale) = (self.text.emphasis_of(self.span), self.span.scale);
        let plain = Run::plain(self.at, Heights::default());
        let run = Run { font: found.font, emphasis, scale, level: pen.level, ..plain };
        let face = self.begin_run(&run, true);
        let end = self.place(&run, face, found).end();
        (self.pen, self.last_font) = (pen, last_font);
        (end, self.heights_in_span(face))
    }

    /// What shows the character that it stands before, if anything does.
    #[inline]
    fn resolve(&self, character: char, mirrored: char, form: Option<Form>) -> Option<Found> {
        if self.absorbed != 0 {
            return None;
        }
        let rest = self.rest().get(character.len_utf8()..).unwrap_or_default();
        let may_have_mark = rest.chars().next().is_some_and(|it| self.face.entry(it).advance == 0);
        // Nearly all of Arabic needs no more than this.
        if let Some(form) = form.filter(|_| !may_have_mark && character != LAM)
            && let shape = Shape::alone(form.of(character))
            && let Some(entry) = self.face.find(shape.character)
        {
            return Some(Found { font: FontIndex::Span, shape, entry });
        }
        if (may_have_mark || form.is_some() || mirrored != character)
            && classify(character) == Class::Ink
        {
            let own = [self.span.font.unwrap_or(self.text.font), self.text.font];
            let own = &own[..1 + usize::from(self.span.font.is_some())];
            let (fonts, rest) = ([own, self.text.options.fallbacks], rest.as_bytes());
            let shape = if may_have_mark {
                composed(fonts, mirrored, rest)
            } else {
                Shape::alone(mirrored)
            };
            let found = match form {
                Some(form) => {
                    shape.joined(form, fonts, rest).into_iter().find_map(|it| self.find(it))
                }
                None => self.find(shape),
            };
            if found.is_some() {
                return found;
            }
        }
        let found = self.find_or_stand_in(character);
        // A mark that no font has is better left out than shown as a letter of its own.
        let is_missing_mark = is_mark(character) && self.find(found.shape).is_none();
        (!is_missing_mark).then_some(found)
    }

    fn find_or_stand_in(&self, character: char) -> Found {
        let class = classify(character);
        let wanted = if character == NO_BREAK_SPACE { ' ' } else { character };
        let found = self.find(Shape::alone(wanted)).unwrap_or_else(|| {
            let shown = stand_in(character, class);
            let entry = self.face.find(shown).unwrap_or_else(|| self.face.fallback());
            Found { font: FontIndex::Span, shape: Shape::alone(shown), entry }
        });
        Found { entry: Entry { class, ..found.entry }, ..found }
    }

    /// Looks in the span's font, and then in the text's fonts.
    #[inline]
    fn find(&self, shape: Shape) -> Option<Found> {
        let own = self.face.find(shape.character).map(|entry| (FontIndex::Span, entry));
        let (font, entry) = own.or_else(|| self.find_in_text(shape.character))?;
        Some(Found { font, shape, entry })
    }

    /// Looks in the text's own font, and then in its fallbacks.
    #[inline(never)]
    fn find_in_text(&self, character: char) -> Option<(FontIndex, Entry)> {
        let fallbacks = (0..self.text.options.fallbacks.len() as u32).map(FontIndex::Fallback);
        let mut fonts = [FontIndex::Text].into_iter().chain(fallbacks);
        fonts.find_map(|font| Some((font, self.face_of(font).find(character)?)))
    }

    /// An ellipsis where the walker stands: `…`, or three dots where no font has that.
    pub(super) fn ellipsis(&self) -> Ellipsis {
        let find = |character, len| Some((self.find_in_text(character)?, character, len));
        let missing = ((FontIndex::Text, self.text_face().fallback()), '…', 1);
        let ((font, entry), character, len) =
            find('…', 1).or_else(|| find('.', 3)).unwrap_or(missing);
        let (face, level) = (self.face_of(font), self.directions.paragraph_level());
        let (role, emphasis) = (Role::Ellipsis(character), self.text.style.emphasis);
        let entry = widened(entry, face, emphasis, 1);
        Ellipsis {
            run: Run { len, role, font, emphasis, level, ..Run::plain(self.at, face.heights()) },
            entry,
            spacing: i64::from(self.text.style.letter_spacing).max(-i64::from(entry.advance)),
        }
    }
}

/// A glyph with the advance that it has in bold, and enlarged. A mark still has none.
fn widened(entry: Entry, face: impl Face, emphasis: Emphasis, scale: u8) -> Entry {
    let extra = if entry.advance == 0 { 0 } else { emphasis.thickening(face.heights().total()) };
    Entry { advance: entry.advance.saturating_add(extra).saturating_mul(scale.into()), ..entry }
}
