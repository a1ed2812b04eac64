//! JSON, and Flutter's ARB.

use nojson::{JsonValueKind, RawJson};

use super::passage::{Lines, Passage};
use crate::Error;

/// Every string but the keys. In ARB, a key that starts with `@` holds notes for translators.
pub(super) fn read(text: &str, is_arb: bool) -> Result<Vec<Passage>, Error> {
    let lines = Lines::of(text);
    let refuse = |cause: nojson::JsonParseError| {
        Error::new(format!("line {}: {cause}", lines.at(cause.position())))
    };
    let (json, _comments) = RawJson::parse_jsonc(text).map_err(refuse)?;
    let (mut pending, mut passages) = (vec![json.value()], Vec::new());
    while let Some(value) = pending.pop() {
        let first_child = pending.len();
        match value.kind() {
            JsonValueKind::Array => pending.extend(value.to_array().map_err(refuse)?),
            JsonValueKind::Object => {
                let members = value.to_object().map_err(refuse)?;
                let shown =
                    members.filter(|(key, _)| !(is_arb && key.as_raw_str().starts_with("\"@")));
                pending.extend(shown.map(|(_, value)| value));
            }
            JsonValueKind::String => {
                let string = value.to_unquoted_string_str().map_err(refuse)?;
                passages.push(Passage::new(lines.at(value.position()), &string));
            }
            _ => {}
        }
        pending[first_child..].reverse();
    }
    Ok(passages)
}
