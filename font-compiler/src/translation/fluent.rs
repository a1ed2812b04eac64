//! Fluent.

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, Pattern, PatternElement,
};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};

use super::passage::{Lines, Passage};
use crate::Error;

/// The library's parser recurses, and would overflow the stack.
const DEEPEST_NESTING: usize = 64;

struct Reader<'a> {
    text: &'a str,
    lines: Lines,
    passages: Vec<Passage>,
}

/// The values of its messages and terms.
pub(super) fn read(text: &str) -> Result<Vec<Passage>, Error> {
    let mut reader = Reader { text, lines: Lines::of(text), passages: Vec::new() };
    if let Some(byte) = too_deep_at(text) {
        let line = reader.lines.at(byte);
        return Err(Error::new(format!("line {line}: brackets nest over {DEEPEST_NESTING} deep")));
    }
    let resource = parser::parse_runtime(text).map_err(|(_, errors)| {
        Error::new(format!("line {}: {}", reader.lines.at(errors[0].pos.start), errors[0]))
    })?;
    for entry in &resource.body {
        // A term's attributes are only for choosing between variants.
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes[..]),
            Entry::Term(term) => (Some(&term.value), &[][..]),
            _ => continue,
        };
        for pattern in value.into_iter().chain(attributes.iter().map(|it| &it.value)) {
            reader.add_pattern(pattern);
        }
    }
    reader.passages.sort_by_key(|passage| passage.line_at(0));
    Ok(reader.passages)
}

/// The first byte by which too many brackets are open. Text may leave parentheses open, but they
/// nest only within braces.
fn too_deep_at(text: &str) -> Option<usize> {
    let (mut open, mut is_quoted, mut is_escaped) = (Vec::new(), false, false);
    text.bytes().position(|byte| {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\n' => is_quoted = false,
            b'\\' if is_quoted => is_escaped = true,
            b'"' if !open.is_empty() => is_quoted = !is_quoted,
            b'{' => open.push(byte),
            b'(' if !open.is_empty() => open.push(byte),
            b')' if !is_quoted => _ = open.pop_if(|last| *last == b'('),
            b'}' if !is_quoted => {
                open.truncate(open.iter().rposition(|&it| it == b'{').unwrap_or(0))
            }
            _ => {}
        }
        open.len() > DEEPEST_NESTING
    })
}

impl Reader<'_> {
    /// That of a slice of the file.
    fn line_of(&self, slice: &str) -> usize {
        self.lines.at(slice.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr()))
    }

    fn add_pattern(&mut self, pattern: &Pattern<&str>) {
        let mut passage = Passage { is_drawn: true, ..Passage::default() };
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => passage.push(self.line_of(value), value),
                PatternElement::Placeable { expression } => self.write(expression, &mut passage),
            }
        }
        self.passages.push(passage);
    }

    fn write(&mut self, expression: &Expression<&str>, passage: &mut Passage) {
        match expression {
            Expression::Inline(inline) => self.write_inline(inline, passage),
            Expression::Select { variants, .. } => {
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
                passage.text.push('\u{200b}');
            }
        }
    }

    fn write_inline(&mut self, inline: &InlineExpression<&str>, passage: &mut Passage) {
        match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => {
                return passage.push(self.line_of(value), &unescape_unicode_to_string(value));
            }
            InlineExpression::Placeable { expression } => return self.write(expression, passage),
            InlineExpression::FunctionReference { arguments, .. }
            | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
                self.add_arguments(arguments);
            }
            _ => {}
        }
        passage.text.push('\u{200b}');
    }

    /// Most only choose a variant, but one may be shown.
    fn add_arguments(&mut self, CallArguments { positional, named }: &CallArguments<&str>) {
        for argument in positional.iter().chain(named.iter().map(|it| &it.value)) {
            let mut passage = Passage::default();
            self.write_inline(argument, &mut passage);
            self.passages.push(passage);
        }
    }
}
