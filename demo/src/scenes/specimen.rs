//! A specimen of one font: the built-in one, or a file that is followed as it is edited.

#[cfg(not(target_family = "wasm"))]
use font_runtime::load::{Error, LiveFont, Options};
use font_runtime::{Color, Font, Span, Style, Text};

use super::Scene;
use crate::painter::{Painter, Rect};
use crate::stage::Stage;
use crate::theme::*;

const PANGRAM: &str = "The quick brown fox jumps over the lazy dog. 0123456789";
/// More characters than a window shows.
const MOST_CHARACTERS: usize = 1024;

pub struct Specimen {
    name: String,
    /// A line of news, and its colour.
    status: (String, Color),
    characters: String,
    #[cfg(not(target_family = "wasm"))]
    live: Option<LiveFont>,
}

impl Default for Specimen {
    fn default() -> Self {
        Self {
            name: "font.png".to_owned(),
            status: (
                "To see your own font as you draw it: cargo run -p demo -- --font PATH".to_owned(),
                MUTED,
            ),
            characters: characters_of(MONO),
            #[cfg(not(target_family = "wasm"))]
            live: None,
        }
    }
}

#[cfg(not(target_family = "wasm"))]
impl Specimen {
    pub fn following(path: &std::path::Path) -> Result<Self, Error> {
        let live = LiveFont::new(path, &Options::new())?;
        Ok(Self {
            name: path.file_name().unwrap_or_default().display().to_string(),
            status: ("Save the file, and it changes here.".to_owned(), MUTED),
            characters: characters_of(live.font()),
            live: Some(live),
        })
    }

    fn font(&self) -> Font<'_> {
        self.live.as_ref().map_or(MONO, LiveFont::font)
    }

    fn refresh(&mut self) {
        match self.live.as_mut().map(LiveFont::refresh) {
            Some(Ok(true)) => {
                self.characters = characters_of(self.font());
                self.status = ("Reloaded.".to_owned(), MINT);
            }
            Some(Err(error)) => {
                eprintln!("{error}");
                self.status = (format!("Keeping the last good font: {error}"), CORAL);
            }
            Some(Ok(false)) | None => {}
        }
    }
}

#[cfg(target_family = "wasm")]
impl Specimen {
    fn font(&self) -> Font<'_> {
        MONO
    }

    fn refresh(&mut self) {}
}

fn characters_of(font: Font) -> String {
    let is_drawn = |character: &char| {
        let mut bytes = [0; 4];
        let text = character.encode_utf8(&mut bytes);
        font.covers(text) && font.width(text) > 0 && !character.is_whitespace()
    };
    ('!'..='\u{ffff}').filter(is_drawn).take(MOST_CHARACTERS).collect()
}

impl Scene for Specimen {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, _: f32) {
        self.refresh();
        let font = self.font();
        let area = stage.body().inset(24.0, 16.0);
        let facts = format!(
            "   {} px lines, {} bytes packed",
            font.line_height(),
            size_of_val(font.words())
        );
        let heading = [Span::new(&self.name).color(GOLD), Span::new(&facts).color(MUTED)];
        let style = BODY.scale(3.0).wrap(area.width).max_lines(1);
        painter.text([area.x, area.y - 4.0], &Text::spans(PROPORTIONAL, &heading, &style));
        let (status, color) = &self.status;
        let status = Text::new(MONO, status, &CAPTION.color(*color).wrap(area.width).max_lines(4));
        painter.text([area.x, area.y + 38.0], &status);

        // Small fonts are enlarged to about the height of the built-in one.
        let unit = (16 / font.line_height().max(1)).max(1) as f32;
        let mut top = area.y + 50.0 + status.size().height;
        for (scale, color) in [(1.0, Color::WHITE), (2.0, SKY), (3.0, CORAL)] {
            let style = Style::new().scale(scale * unit).color(color).clip(area.to_array());
            let line = Text::new(font, PANGRAM, &style.wrap(area.width).max_lines(1));
            if top + line.size().height < area.center()[1] + 20.0 {
                painter.text([area.x, top], &line);
                top += line.size().height + 4.0;
            }
        }

        let card = Rect::new(area.x, top + 8.0, area.width, area.bottom() - top - 8.0);
        let inside = card.inset(16.0, 12.0);
        let style = Style::new().letter_spacing(2).line_spacing(1).wrap(inside.width);
        let style = style.clip(inside.to_array());
        let fits = |style: &Style| font.measure(&self.characters, style).height <= inside.height;
        let mut largest_first = (2..=6).rev().map(|scale| style.scale(scale as f32));
        painter.card(card);
        painter.string(
            [inside.x, inside.y],
            font,
            &self.characters,
            &largest_first.find(fits).unwrap_or(style),
        );
    }
}
