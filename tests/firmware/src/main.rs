//! Draws a line in X11's 6x10 font, and prints the screen through the debugger. A feature picks the
//! renderer; with none, what is left is the cost of everything else.
#![no_std]
#![no_main]

use core::{convert::Infallible, hint::black_box};

use cortex_m_semihosting::{debug, hio};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};

const WIDTH: usize = 128;
const HEIGHT: usize = 14;

struct Screen([[u8; WIDTH]; HEIGHT]);

impl OriginDimensions for Screen {
    fn size(&self) -> Size {
        Size::new(WIDTH as u32, HEIGHT as u32)
    }
}

impl DrawTarget for Screen {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            if let Some(pixel) = self.0.get_mut(y as usize).and_then(|row| row.get_mut(x as usize))
            {
                *pixel = if color.is_on() { b'#' } else { b'.' };
            }
        }
        Ok(())
    }
}

#[allow(unused_variables, reason = "there may be no renderer")]
fn draw(text: &str, screen: &mut Screen) {
    let (ink, ground) = (BinaryColor::On, BinaryColor::Off);
    #[cfg(feature = "ours")]
    {
        use font_runtime::{Font, embedded::FontStyle, include_bitfont};
        const FONT: Font = include_bitfont!(
            "/usr/share/fonts/X11/misc/6x10-ISO8859-1.pcf.gz",
            subset = [' '..='~']
        );
        let style = FontStyle::new(FONT, ink).background(ground);
        let Ok(_) = embedded_graphics::text::Text::new(text, Point::new(2, 9), style).draw(screen);
    }
    #[cfg(feature = "mono")]
    {
        use embedded_graphics::mono_font::{MonoTextStyleBuilder, ascii::FONT_6X10};
        let style = MonoTextStyleBuilder::new()
            .font(&FONT_6X10)
            .text_color(ink)
            .background_color(ground)
            .build();
        let Ok(_) = embedded_graphics::text::Text::new(text, Point::new(2, 9), style).draw(screen);
    }
    #[cfg(feature = "u8g2")]
    {
        use u8g2_fonts::types::{FontColor, VerticalPosition};
        let font = u8g2_fonts::FontRenderer::new::<u8g2_fonts::fonts::u8g2_font_6x10_mr>();
        let color = FontColor::WithBackground { fg: ink, bg: ground };
        _ = font.render(text, Point::new(2, 10), VerticalPosition::Baseline, color, screen);
    }
}

#[cortex_m_rt::entry]
fn main() -> ! {
    let mut screen = Screen([[b'.'; WIDTH]; HEIGHT]);
    draw(black_box("Quick jugs: 21.5 {ok}"), &mut screen);
    let printed = hio::hstdout().and_then(|mut out| {
        screen.0.iter().try_for_each(|row| out.write_all(row).and_then(|()| out.write_all(b"\n")))
    });
    exit(printed)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    exit(Err(()))
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
