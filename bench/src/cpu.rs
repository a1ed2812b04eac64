//! `Canvas` and `FontStyle` beside embedded-graphics and u8g2-fonts. All three ship X11's fixed fonts, so they
//! draw the same glyphs into the same buffer.

use crate::race::{Pace, median, time};
use crate::report::{Table, microseconds, ratio};
use crate::scene::SCREEN;
use crate::{chosen, fonts, name_of, strings};
use anyhow::{Context, Result, ensure};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle, ascii};
use embedded_graphics::{
    pixelcolor::Rgb888, prelude::*, primitives::Rectangle, text::Text as MonoText,
};
use fastrand::Rng;
use font_runtime::{Canvas, Font, Span, Style, Text, embedded::FontStyle, load::Options};
use std::convert::Infallible;
use u8g2_fonts::FontRenderer;
use u8g2_fonts::fonts::{
    u8g2_font_6x10_mr, u8g2_font_6x10_tr, u8g2_font_10x20_mr, u8g2_font_10x20_tr,
};
use u8g2_fonts::types::{FontColor, VerticalPosition};

#[derive(clap::Args)]
pub struct Args {
    /// The workloads to run [default: all]
    workloads: Vec<Workload>,
    /// Fill the line behind the text
    #[arg(long)]
    background: bool,
    #[command(flatten)]
    pace: Pace,
}

/// A hud is 20 lines of 40 characters, and a page fills 1920x1080.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Workload {
    #[value(name = "hud-6x10")]
    SmallHud,
    #[value(name = "page-6x10")]
    SmallPage,
    #[value(name = "hud-10x20")]
    LargeHud,
    #[value(name = "page-10x20")]
    LargePage,
}

#[derive(Clone, Copy, Debug)]
enum Library {
    Ours,
    FontStyle,
    EmbeddedGraphics,
    U8g2,
}

/// One font, in each library's own form.
struct Fonts {
    ours: Font<'static>,
    mono: &'static MonoFont<'static>,
    u8g2: FontRenderer,
    background: Option<Rgb888>,
}

impl Fonts {
    fn new(workload: Workload, has_background: bool) -> Result<Self> {
        let (file, mono, u8g2) = match workload {
            Workload::SmallHud | Workload::SmallPage => (
                fonts::FIXED_6X10,
                &ascii::FONT_6X10,
                [FontRenderer::new::<u8g2_font_6x10_tr>, FontRenderer::new::<u8g2_font_6x10_mr>],
            ),
            Workload::LargeHud | Workload::LargePage => (
                fonts::FIXED_10X20,
                &ascii::FONT_10X20,
                [FontRenderer::new::<u8g2_font_10x20_tr>, FontRenderer::new::<u8g2_font_10x20_mr>],
            ),
        };
        let (u8g2, background) =
            (u8g2[usize::from(has_background)](), has_background.then_some(Rgb888::BLACK));
        Ok(Self {
            ours: file.pack(Options::new().subset_range(' '..='~'))?,
            mono,
            u8g2,
            background,
        })
    }

    /// Draws white text.
    fn draw(&self, library: Library, lines: &[String], screen: &mut Screen) {
        let tops = (0..).step_by(self.mono.character_size.height as usize);
        let baseline = |top| Point::new(0, top + self.mono.baseline as i32);
        match library {
            Library::Ours => {
                let (mut canvas, style) = (Canvas::xrgb(&mut screen.0, SCREEN[0]), Style::new());
                for (top, line) in tops.zip(lines) {
                    let wiped = [Span::new(line).background(font_runtime::Color::BLACK)];
                    let text = match self.background {
                        Some(_) => Text::spans(self.ours, &wiped, &style),
                        None => Text::new(self.ours, line, &style),
                    };
                    canvas.draw([0.0, top as f32], &text);
                }
            }
            Library::FontStyle => {
                let style = FontStyle::new(self.ours, Rgb888::WHITE);
                let style = self.background.map_or(style, |color| style.background(color));
                for (top, line) in tops.zip(lines) {
                    let Ok(_) = MonoText::new(line, baseline(top), style).draw(screen);
                }
            }
            Library::EmbeddedGraphics => {
                let mut style = MonoTextStyle::new(self.mono, Rgb888::WHITE);
                style.background_color = self.background;
                for (top, line) in tops.zip(lines) {
                    let Ok(_) = MonoText::new(line, baseline(top), style).draw(screen);
                }
            }
            Library::U8g2 => {
                let wiping = |bg| FontColor::WithBackground { fg: Rgb888::WHITE, bg };
                let color = self.background.map_or(FontColor::Transparent(Rgb888::WHITE), wiping);
                for (top, line) in tops.zip(lines) {
                    self.u8g2
                        .render(
                            line.as_str(),
                            // Its baseline is the row below the letters, not their last.
                            baseline(top + 1),
                            VerticalPosition::Baseline,
                            color,
                            screen,
                        )
                        .expect("the font has printable ASCII");
                }
            }
        }
    }
}

/// Pixels as softbuffer holds them. Like a panel's driver, it takes a rectangle's pixels in one call.
struct Screen(Vec<u32>);

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(SCREEN[0], SCREEN[1])
    }
}

impl DrawTarget for Screen {
    type Color = Rgb888;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb888>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(point, color) in pixels {
            let (x, y) = (point.x as u32, point.y as u32);
            if x < SCREEN[0] && y < SCREEN[1] {
                self.0[(y * SCREEN[0] + x) as usize] = color.into_storage();
            }
        }
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = Rgb888>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        let mut colors = colors.into_iter();
        if area.intersection(&self.bounding_box()) != *area {
            return self
                .draw_iter(area.points().zip(colors).map(|(point, color)| Pixel(point, color)));
        }
        for y in area.rows() {
            let row = &mut self.0[y as usize * SCREEN[0] as usize + area.top_left.x as usize..];
            for (pixel, color) in row[..area.size.width as usize].iter_mut().zip(&mut colors) {
                *pixel = color.into_storage();
            }
        }
        Ok(())
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut table = Table::new(
        "Text into a `u32` buffer, µs",
        [
            "workload",
            "frames",
            "Canvas",
            "FontStyle",
            "embedded-graphics",
            "u8g2-fonts",
            "faster peer / Canvas",
            "faster peer / FontStyle",
        ],
    );
    for workload in chosen(&args.workloads) {
        table.row(race(workload, args).with_context(|| name_of(&workload))?);
    }
    table.print();
    Ok(())
}

fn race(workload: Workload, Args { background, pace, .. }: &Args) -> Result<Vec<String>> {
    let fonts = Fonts::new(workload, *background)?;
    let cell = fonts.mono.character_size;
    let [columns, rows] = match workload {
        Workload::SmallHud | Workload::LargeHud => [40, 20],
        _ => [SCREEN[0] / cell.width, SCREEN[1] / cell.height],
    };
    let mut screen = Screen(vec![0; (SCREEN[0] * SCREEN[1]) as usize]);
    let frame = |(library, rng): &mut (Library, Rng), screen: &mut Screen| {
        screen.0.fill(0);
        let lines: Vec<String> = (0..rows).map(|_| strings::ascii(rng, columns as usize)).collect();
        time(|| fonts.draw(*library, &lines, screen))
    };
    let mut entrants =
        [Library::Ours, Library::FontStyle, Library::EmbeddedGraphics, Library::U8g2]
            .map(|library| (library, Rng::with_seed(1)));
    let samples = pace.race(&mut entrants, |entrant| Ok(frame(entrant, &mut screen)))?;

    let pictures = entrants.each_mut().map(|entrant| {
        frame(entrant, &mut screen);
        screen.0.iter().map(|pixel| pixel & 0xff_ffff).collect::<Vec<u32>>()
    });
    ensure!(pictures[0].contains(&0xff_ffff), "we drew nothing");
    for ((library, _), picture) in entrants.iter().zip(&pictures) {
        ensure!(*picture == pictures[0], "{library:?} drew other pixels than ours");
    }

    let mut cells = vec![name_of(&workload), samples[0].len().to_string()];
    let times: Vec<_> = samples.into_iter().map(median).collect();
    cells.extend(times.iter().copied().map(microseconds));
    let peer = times[2].min(times[3]);
    cells.extend([ratio(peer, times[0]), ratio(peer, times[1])]);
    Ok(cells)
}
