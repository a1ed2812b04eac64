//! A specimen of one font: the built-in one, or a file that is followed as it is edited.

#[cfg(not(target_family = "wasm"))]
use font_runtime::load::{Error, LiveFont, Options};
use font_runtime::{Color, Font, Span, Style, Text};

use super::Scene;
use crate::painter::Painter;
use crate::stage::Stage;
use crate::theme::*;

const PANGRAM: &str = "The quick brown fox jumps over the lazy dog. 0123456789";
/// More characters than a window shows.
const MOST_CHARACTERS: usize = 1024;
const PADDING: f32 = 12.0;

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

/// The sizes at which the pangram is shown.
fn scales_of(font: Font) -> Vec<f32> {
    if font.is_scalable() {
        return [11.0, 14.0, 19.0, 27.0, 42.0].map(|pixels| pixels / 16.0).to_vec();
    }
    // Small fonts are enlarged to about the height of the built-in one.
    let unit = (16 / font.line_height().max(1)).max(1) as f32;
    vec![unit, 2.0 * unit, 3.0 * unit]
}

impl Scene for Specimen {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, _: f32) {
        self.refresh();
        let font = self.font();
        let mut area = stage.content();
        let is_roomy = area.width > 800.0 && area.height > 400.0;
        let facts =
            format!("{} px lines, {} bytes packed", font.line_height(), size_of_val(font.words()));
        let gap = if stage.is_narrow() { "\n" } else { "   " };
        let heading =
            [Span::new(&self.name).color(GOLD), Span::new(gap), Span::new(&facts).color(MUTED)];
        let style = BODY.scale(if is_roomy { 3.0 } else { 2.0 }).wrap(area.width).max_lines(2);
        let heading = Text::spans(PROPORTIONAL, &heading, &style);
        let (status, color) = &self.status;
        let status = Text::new(MONO, status, &CAPTION.color(*color).wrap(area.width).max_lines(4));
        for text in [heading, status] {
            painter.text(area.cut_top(text.size().height, 8.0).corner(), &text);
        }

        let style = Style::new().letter_spacing(2).line_spacing(1).wrap(area.width - 2.0 * PADDING);
        let table_height = |style: &Style| font.measure(&self.characters, style).height;
        // A font with too many characters to show still leaves some room to the pangrams.
        let reserved = (table_height(&style) + 2.0 * PADDING).min(area.height * 0.5);
        for (scale, color) in scales_of(font).into_iter().zip([Color::WHITE, SKY, CORAL].repeat(2))
        {
            let style = Style::new().scale(scale).color(color).wrap(area.width);
            let lines = if stage.is_narrow() { 2 } else { 1 };
            let pangram = Text::new(font, PANGRAM, &style.max_lines(lines));
            if area.height - pangram.size().height - 6.0 >= reserved {
                painter.text(area.cut_top(pangram.size().height, 6.0).corner(), &pangram);
            }
        }

        let inside = area.inset(PADDING, PADDING);
        let mut largest_first = (1..=6).rev().map(|scale| style.scale(scale as f32));
        let lines_that_fit = (inside.height as usize + 1) / (font.line_height() as usize + 1);
        let style = largest_first
            .find(|style| table_height(style) <= inside.height)
            .unwrap_or(style.max_lines(lines_that_fit));
        painter.card(area);
        painter.string(inside.corner(), font, &self.characters, &style);
    }
}
