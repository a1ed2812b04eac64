//! A picture as half blocks: two pixels to a character, so that they come out square.

use std::io::IsTerminal;

use image::{Rgba, RgbaImage};

const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// In colour where standard output is a terminal and `NO_COLOR` is unset. Plain white text is
/// always left in the terminal's own colour, which shows on a light theme too.
pub fn show(picture: &RgbaImage) -> String {
    let is_plain = picture.pixels().all(|pixel| pixel[3] == 0 || pixel.0 == [255; 4]);
    let allows_color = std::io::stdout().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|it| it.is_empty());
    if allows_color && !is_plain {
        return lines(picture, colored);
    }
    // Only the brighter half is shown, so that an outline does not swallow its letter.
    let light = |Rgba([r, g, b, a]): Rgba<u8>| (1 + u32::from(r.max(g).max(b))) * u32::from(a);
    let brightest = picture.pixels().copied().map(light).max().unwrap_or(0);
    lines(picture, |pixels| {
        let [upper, lower] = pixels.map(|pixel| usize::from(2 * light(pixel) > brightest));
        [[" ", "▄"], ["▀", "█"]][upper][lower].to_owned()
    })
}

fn lines(picture: &RgbaImage, character: impl Fn([Rgba<u8>; 2]) -> String) -> String {
    let pixel = |x, y| *picture.get_pixel_checked(x, y).unwrap_or(&CLEAR);
    let line = |y| {
        let pairs = (0..picture.width()).map(|x| [pixel(x, y), pixel(x, y + 1)]);
        pairs.map(&character).collect::<String>().trim_end().to_owned() + "\n"
    };
    (0..picture.height()).step_by(2).map(line).collect()
}

fn colored([upper, lower]: [Rgba<u8>; 2]) -> String {
    // A terminal has no alpha, so the ground is taken to be black.
    let rgb = |Rgba([r, g, b, a]): Rgba<u8>| {
        let [r, g, b] = [r, g, b].map(|channel| u16::from(channel) * u16::from(a) / 255);
        format!("2;{r};{g};{b}")
    };
    match (upper[3], lower[3]) {
        (0, 0) => " ".to_owned(),
        (0, _) => format!("\x1b[38;{}m▄\x1b[0m", rgb(lower)),
        (_, 0) => format!("\x1b[38;{}m▀\x1b[0m", rgb(upper)),
        _ => format!("\x1b[38;{};48;{}m▀\x1b[0m", rgb(upper), rgb(lower)),
    }
}
