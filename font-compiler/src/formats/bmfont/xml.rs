//! The XML form: an element for each entry, with its fields as attributes.

use super::descriptor::{Descriptor, Entry};
use crate::Error;
use crate::formats::{place::Place, text::LineCounter};

pub(super) fn parse(text: &str) -> Result<Descriptor, Error> {
    let mut descriptor = Descriptor::default();
    each_element(text, &mut |entry| descriptor.add(entry))?;
    Ok(descriptor)
}

/// Visits the elements in the order that they start.
pub(super) fn each_element(
    text: &str,
    visit: &mut dyn FnMut(&Entry) -> Result<(), Error>,
) -> Result<(), Error> {
    // XML allows nothing before its declaration, but a pasted file often has a blank line there.
    let xml = text.trim_ascii_start();
    let skipped = text.len() - xml.len();
    let document = roxmltree::Document::parse(xml).map_err(|cause| {
        let line = match cause {
            roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
                text.lines().count()
            }
            _ => text[..skipped].matches('\n').count() + cause.pos().row as usize,
        };
        Place::Line(line).error(format_args!("the XML is malformed: {cause}"))
    })?;

    let mut lines = LineCounter::new(text);
    for element in document.descendants().filter(roxmltree::Node::is_element) {
        let fields = element.attributes().map(|field| (field.name().into(), field.value().into()));
        visit(&Entry {
            place: lines.place(skipped + element.range().start),
            tag: element.tag_name().name(),
            fields: fields.collect(),
        })?;
    }
    Ok(())
}
