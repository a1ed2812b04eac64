//! The JSON form, which has no standard. An object takes its tag from the key that holds it, so
//! `"chars": [{..}]` and XML turned to JSON, `"chars": {"char": [{..}]}`, read alike.

use std::borrow::Cow;

use nojson::{JsonValueKind, RawJson, RawJsonValue};

use super::descriptor::{Descriptor, Entry};
use crate::{Error, formats::text::LineCounter};

struct Walker<'a> {
    descriptor: Descriptor,
    lines: LineCounter<'a>,
}

pub(super) fn parse(text: &str) -> Result<Descriptor, Error> {
    let mut walker = Walker { descriptor: Descriptor::default(), lines: LineCounter::new(text) };
    walker.visit("", document(text)?.value())?;
    Ok(walker.descriptor)
}

pub(super) fn document(text: &str) -> Result<RawJson<'_>, Error> {
    RawJson::parse(text).map_err(|cause| {
        LineCounter::new(text)
            .place(cause.position())
            .error(format_args!("the JSON is malformed: {cause}"))
    })
}

/// An object's numbers and strings.
pub(super) fn entry_of<'a>(
    tag: &'a str,
    object: RawJsonValue<'a, '_>,
    lines: &mut LineCounter,
) -> Entry<'a> {
    let members = object.to_object().into_iter().flatten();
    let scalars = members
        .filter(|(_, member)| !has_children(*member) && member.kind() != JsonValueKind::Null);
    let fields =
        scalars.map(|(name, member)| (without_attribute_mark(scalar(name)), scalar(member)));
    Entry { place: lines.place(object.position()), tag, fields: fields.collect() }
}

fn has_children(value: RawJsonValue) -> bool {
    matches!(value.kind(), JsonValueKind::Array | JsonValueKind::Object)
}

impl Walker<'_> {
    /// The parser limits nesting, and so this recursion.
    fn visit(&mut self, key: &str, value: RawJsonValue) -> Result<(), Error> {
        let place = self.lines.place(value.position());
        let tags = [("pages", "page"), ("chars", "char"), ("kernings", "kerning")];
        let singular = tags.iter().find(|(plural, _)| key.eq_ignore_ascii_case(plural));
        let tag = singular.map_or(key, |(_, singular)| singular);
        if let Ok(mut items) = value.to_array() {
            return items.try_for_each(|item| self.visit(tag, item));
        }
        let Ok(members) = value.to_object() else {
            if tag == "page" && value.kind() == JsonValueKind::String {
                let fields = vec![("file".into(), scalar(value))];
                self.descriptor.add(&Entry { place, tag, fields })?;
            }
            return Ok(());
        };

        let entry = entry_of(tag, value, &mut self.lines);
        // Under a plural key, an object is a list's wrapper and not one of its items.
        if singular.is_none() || entry.fields.iter().any(|(name, _)| name != "count") {
            self.descriptor.add(&entry)?;
        }
        for (name, child) in members.filter(|it| has_children(it.1)) {
            let name = scalar(name);
            self.visit(if name == "list" { tag } else { &name }, child)?;
        }
        Ok(())
    }
}

/// A string's contents, or a number as it is written.
fn scalar<'a>(value: RawJsonValue<'a, '_>) -> Cow<'a, str> {
    match value.kind() {
        JsonValueKind::String => value.to_unquoted_string_str().unwrap_or_default(),
        _ => value.as_raw_str().into(),
    }
}

/// Converters from XML write the attribute `id` as `_id`, `-id` or `@id`.
fn without_attribute_mark(name: Cow<'_, str>) -> Cow<'_, str> {
    match name.strip_prefix(['_', '-', '@']) {
        Some(rest) => rest.to_owned().into(),
        None => name,
    }
}
