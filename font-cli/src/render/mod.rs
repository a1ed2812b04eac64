//! `bitfont render`: text as a picture.

mod gpu;
mod terminal;

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use font_runtime::{Align, Canvas, Color, Font, Markup, RichText, Style, Text};
use image::RgbaImage;

use crate::{Result, font_args::FontArgs, output};

/// Draw text into a PNG, or in the terminal
///
/// The PNG is straight-alpha RGBA with a clear ground, and no ink is cut off.
#[derive(Args)]
#[command(after_help = "Examples:
  bitfont render font.png --text='Hello, world'
  bitfont render Inter.ttf --size=16 --color=ffc800 --outline --scale=3 --out=title.png")]
pub struct Render {
    /// The text to draw
    #[arg(long, default_value = "The quick brown fox\njumps over the lazy dog")]
    #[arg(hide_default_value = true, allow_hyphen_values = true)]
    text: String,
    /// Read tags in the text: [b], [i], [u], [s], [color=red], [size=2], [outline=black], [align=right], [wave] and [shake], closed by [/]
    #[arg(long)]
    #[allow(rustdoc::broken_intra_doc_links, reason = "this is the flag's help")]
    markup: bool,
    /// The PNG to write [default: show the text in the terminal]
    #[arg(long, value_name = "FILE.png")]
    out: Option<PathBuf>,
    /// Draw through wgpu; WGPU_BACKEND picks the back end
    #[arg(long)]
    gpu: bool,
    /// The text's colour, as #rgb, #rrggbb or #rrggbbaa; the # is optional
    #[arg(long, alias = "colour", default_value = "#ffffff", value_parser = color)]
    color: Color,
    /// Enlarge by this factor; whole numbers are exact
    #[arg(long, value_name = "FACTOR", default_value = "1", value_parser = scale)]
    scale: f32,
    /// Wrap lines to this width in the picture
    #[arg(long, value_name = "PIXELS")]
    wrap: Option<u32>,
    /// Where the lines sit
    #[arg(long, default_value = "left")]
    align: Alignment,
    /// Draw an outline [default colour: black]
    #[arg(long, value_name = "COLOR", value_parser = color)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "#000")]
    outline: Option<Color>,
    /// The outline's thickness in font pixels, up to 8
    #[arg(long, value_name = "N", default_value = "1", requires = "outline")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=8))]
    outline_width: u8,
    /// Draw a drop shadow [default colour: black]
    #[arg(long, value_name = "COLOR", value_parser = color)]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "#000")]
    shadow: Option<Color>,
    /// How far right and down the shadow lies, in font pixels
    #[arg(long, value_name = "X,Y", default_value = "1,1", requires = "shadow")]
    #[arg(value_parser = offset, allow_hyphen_values = true)]
    shadow_offset: [i8; 2],
    #[command(flatten)]
    font: FontArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum Alignment {
    Left,
    Center,
    Right,
    Start,
    End,
    Justify,
}

impl Render {
    pub fn run(self) -> Result<()> {
        let words =
            if self.markup { Markup::new().parse(&self.text)? } else { (&self.text).into() };
        let (compiled, inputs) = self.font.compile()?;
        let font = Font::__from_any_words(&compiled.words);
        let ([left, top], [width, height]) = self.frame(font, &words)?;
        let text = Text::rich(font, &words, &self.style(self.scale));
        let position = [-left as f32, -top as f32];
        let mut picture = RgbaImage::new(width, height);
        if self.gpu {
            gpu::draw(&mut picture, position, font, &text)?;
        } else {
            Canvas::rgba(&mut picture, width).draw(position, &text);
        }
        match &self.out {
            Some(path) => {
                output::check_not_input(path, &inputs)?;
                output::save_png(&picture, path)
            }
            None => output::print(&terminal::show(&picture)),
        }
    }

    /// The style at some scale, with the line breaks of the scale that was asked for.
    fn style(&self, scale: f32) -> Style {
        let mut style = Style::new().color(self.color).scale(scale).align(match self.align {
            Alignment::Left => Align::Left,
            Alignment::Center => Align::Center,
            Alignment::Right => Align::Right,
            Alignment::Start => Align::Start,
            Alignment::End => Align::End,
            Alignment::Justify => Align::Justify,
        });
        if let Some(width) = self.wrap {
            style = style.wrap(width as f32 * (scale / self.scale));
        }
        if let Some(color) = self.outline {
            style = style.outline(color, self.outline_width);
        }
        self.shadow.map_or(style, |color| style.shadow(color, self.shadow_offset))
    }

    /// The corner and size of the picture: the text's box, grown to hold all of its ink.
    fn frame(&self, font: Font, words: &RichText) -> Result<([i32; 2], [u32; 2])> {
        const REMEDY: &str = "lower --scale or --wrap, or shorten --text";
        // Ink can reach far outside the box, so its extent is first found cheaply, unscaled.
        let mut frame = ([0; 2], [0; 2]);
        for scale in [self.scale.min(1.0), self.scale] {
            let text = Text::rich(font, words, &self.style(scale));
            let growth = f64::from(self.scale / scale);
            let check = |width: f64, height: f64| {
                output::check_size(width * growth, height * growth, REMEDY)
            };
            let mut size = text.size();
            // Lines are aligned within the whole width, so the picture shows all of it.
            if let Some(width) = self.wrap.filter(|_| !matches!(self.align, Alignment::Left)) {
                size.width = size.width.max(width as f32 * (scale / self.scale));
            }
            check(size.width.into(), size.height.into())?;
            let [mut left, mut top] = [0, 0];
            let [mut right, mut bottom] = [size.width, size.height].map(|side| side.ceil() as i32);
            text.rasterize(|x, y, _| {
                (left, top) = (left.min(x), top.min(y));
                (right, bottom) = (right.max(x + 1), bottom.max(y + 1));
            });
            let [width, height] = [right.abs_diff(left).max(1), bottom.abs_diff(top).max(1)];
            check(width.into(), height.into())?;
            frame = ([left, top], [width, height]);
            if scale == self.scale {
                break;
            }
        }
        Ok(frame)
    }
}

fn color(text: &str) -> std::result::Result<Color, &'static str> {
    let color = font_compiler::parse_color(text).ok_or("expected #rgb, #rrggbb or #rrggbbaa")?;
    let [r, g, b, a] = color.to_be_bytes();
    Ok(Color::rgba(r, g, b, a))
}

fn scale(text: &str) -> std::result::Result<f32, &'static str> {
    let scale = text.parse().ok().filter(|&scale| scale > 0.0 && scale <= 1024.0);
    scale.ok_or("expected a number above 0, up to 1024")
}

fn offset(text: &str) -> std::result::Result<[i8; 2], &'static str> {
    let parse = |(x, y): (&str, &str)| Some([x.trim().parse().ok()?, y.trim().parse().ok()?]);
    text.split_once(',').and_then(parse).ok_or("expected two numbers from -128 to 127, as 1,1")
}
