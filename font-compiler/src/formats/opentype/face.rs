//! Choosing one font of a collection, and one instance of a variable font.

use skrifa::instance::{Location, LocationRef};
use skrifa::raw::{FileRef, TableProvider};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};

use crate::formats::place::Place;
use crate::{Error, Options};

const REGULAR_WEIGHT: f32 = 400.0;

/// One font of a file, at one weight.
pub(super) struct Face<'a> {
    pub font: FontRef<'a>,
    /// Among the file's fonts.
    pub index: u32,
    location: Location,
    /// What was chosen.
    pub notes: Vec<String>,
}

impl<'a> Face<'a> {
    pub fn open(bytes: &'a [u8], options: &Options) -> Result<Self, Error> {
        let damaged = |cause| Place::Byte(0).error(format_args!("the font is damaged: {cause}"));
        let (file, index) = (FileRef::new(bytes).map_err(damaged)?, options.face.unwrap_or(0));
        let names = (0..).zip(file.fonts()).take(64).map(|(index, font)| {
            format!(
                "{index} is {}",
                font.ok().and_then(|font| name_of(&font)).unwrap_or("unnamed".into())
            )
        });
        let names = Vec::from_iter(names);
        if index != 0 && file.fonts().nth(index as usize).is_none() {
            let message = format!("the file has no face {index}\n{}", names.join(", "));
            return Err(Error::new(message).blame("face"));
        }
        let font = FontRef::from_index(bytes, index).map_err(damaged)?;
        check_tables(&font)?;
        let mut face = Self { font, index, location: Location::default(), notes: Vec::new() };
        if names.len() > 1 {
            face.notes.push(format!("this is `face = {index}`, where {}", names.join(", ")));
        }
        face.choose_weight(options.weight.map(f32::from))?;
        Ok(face)
    }

    pub fn location(&self) -> LocationRef<'_> {
        (&self.location).into()
    }

    pub fn units_per_em(&self) -> u16 {
        self.font.head().map_or(1, |head| head.units_per_em())
    }

    fn choose_weight(&mut self, wanted: Option<f32>) -> Result<(), Error> {
        let (axes, own) = (self.font.axes(), self.font.attributes().weight.value());
        let axis = axes.get_by_tag(Tag::new(b"wght"));
        let [least, most] = axis.as_ref().map_or([own; 2], |it| [it.min_value(), it.max_value()]);
        let weight = wanted.unwrap_or(REGULAR_WEIGHT).max(least).min(most);
        if wanted.is_some_and(|wanted| wanted != weight) {
            let message = match axis {
                Some(_) => format!("the font's weights are from {least} to {most}"),
                None => format!(
                    "the font has only weight {own}\nuse a variable font, or the file of that weight"
                ),
            };
            return Err(Error::new(message).blame("weight"));
        }
        // Some early fonts count weight in other units, of which 400 is not the regular one.
        if axis.is_some() && (wanted.is_some() || most >= 100.0) {
            self.location = axes.location([("wght", weight)]);
            self.notes.push(format!("this is `weight = {weight}`, of {least} to {most}"));
        }
        Ok(())
    }
}

fn name_of(font: &FontRef) -> Option<String> {
    Some(font.localized_strings(StringId::FULL_NAME).english_or_first()?.to_string())
}

/// The library treats a table that is cut off as absent, which would lose glyphs or kerning quietly.
fn check_tables(font: &FontRef) -> Result<(), Error> {
    let length = font.data().len() as u64;
    for record in font.table_directory().table_records() {
        if u64::from(record.offset()) + u64::from(record.length()) > length {
            return Err(Place::Byte(record.offset() as usize).error(format_args!(
                "the file is cut off: its {:?} table has {} bytes, and the file {length}",
                record.tag().to_string(),
                record.length()
            )));
        }
    }
    match font.head() {
        Ok(head) if head.units_per_em() != 0 => Ok(()),
        _ => Err(Error::new("the font's \"head\" table is missing or damaged")),
    }
}
