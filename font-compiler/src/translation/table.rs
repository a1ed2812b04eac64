//! CSV and TSV: a row of headings, and then a key and its translations in each row.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::passage::{Lines, Passage};
use crate::Error;

/// The first comma, semicolon or tab outside quotes. Spreadsheets write each, by their locale.
pub(super) fn delimiter_of(text: &str) -> u8 {
    let mut unquoted = text.split('"').step_by(2).flat_map(str::bytes);
    unquoted.find(|it| b",;\t".contains(it)).unwrap_or(b',')
}

/// The cells under one heading, or else all but the keys.
pub(super) fn read(text: &str, delimiter: u8, column: Option<&str>) -> Result<Vec<Passage>, Error> {
    let mut rows = rows_of(text, delimiter);
    let Some(headings) = rows.first_mut() else { return Ok(Vec::new()) };
    let columns = match column {
        None => usize::from(headings.len() > 1)..usize::MAX,
        Some(name) => {
            let names = Vec::from_iter(headings.iter().map(|heading| heading.text.trim()));
            let index =
                names.iter().position(|it| it.eq_ignore_ascii_case(name)).ok_or_else(|| {
                    Error::new(format!(
                        "no column is headed {name:?}\nthey are {}",
                        names.join(", ")
                    ))
                })?;
            index..index + 1
        }
    };
    // The first row may be text, in a file that has no headings.
    headings.iter_mut().for_each(|heading| heading.is_drawn = false);
    let shown = |row: Vec<Passage>| row.into_iter().take(columns.end).skip(columns.start);
    Ok(rows.into_iter().flat_map(shown).collect())
}

fn rows_of(text: &str, delimiter: u8) -> Vec<Vec<Passage>> {
    let (mut reader, lines) = (ReaderBuilder::new().delimiter(delimiter).build(), Lines::of(text));
    let (mut rows, mut row, mut cell) = (Vec::new(), Vec::new(), vec![0; text.len() + 1]);
    let (mut read, mut written) = (0, 0);
    loop {
        let (result, input, output) =
            reader.read_field(&text.as_bytes()[read..], &mut cell[written..]);
        (read, written) = (read + input, written + output);
        match result {
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            ReadFieldResult::Field { record_end } => {
                let content = String::from_utf8_lossy(&cell[..std::mem::take(&mut written)]);
                let first = lines.at(read - 1).saturating_sub(content.matches('\n').count());
                let mut passage = Passage { is_drawn: true, ..Passage::default() };
                (first..)
                    .zip(content.split_inclusive('\n'))
                    .for_each(|it| passage.push(it.0, it.1));
                row.push(passage);
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
            }
        }
    }
}
