//! macroquad's pixels beside the CPU's. With no display, run it under `xvfb-run`.

use font_runtime::fonts::{MONO, PROPORTIONAL};
use font_runtime::{Canvas, Color, Fit, Grid, Markup, Span, Style, Text, quads::QuadBatch};
use macroquad::prelude::{BLACK, Conf, Texture2D, clear_background, get_screen_data, next_frame};

fn check(frame: u32, batch: &mut QuadBatch, textures: &mut Vec<Texture2D>) {
    let markup = Markup::new()
        .style("big", Span::default().scale(2).background(Color::rgba(200, 0, 0, 128)));
    let words = markup
        .parse(&format!("[u]Frame {frame}[/] [big]of[/] [wave][b]text[/][/]. ").repeat(40))
        .unwrap();
    let style = Style::new()
        .wrap(300.0)
        .outline(Color::rgb(0, 60, 160), 1)
        .gradient(Color::rgb(255, 120, 0))
        .clip([0.0, 0.0, 290.0, 150.0]);
    let text = Text::rich(PROPORTIONAL, &words, &style).time(frame as f32);
    let mut grid = Grid::new(MONO, [12, 1]);
    grid.print([0, 0], "╭─⣿▚ Grid ─╮", Color::WHITE, Color::rgb(0, 80, 0));
    let fit = Fit::new([8, 160], 2);

    batch.clear();
    batch.add_text([4.0, 4.0], &text);
    batch.add_grid(&grid, fit);
    clear_background(BLACK);
    macroquad_example::draw(batch, textures);
    assert!(batch.quads().len() > 1000 && batch.pages().len() > 1);

    let (seen, mut expected) = (get_screen_data(), [0, 0, 0, 255].repeat(320 * 200));
    let mut canvas = Canvas::rgba(&mut expected, 320);
    canvas.draw([4.0, 4.0], &text);
    canvas.draw_grid(&grid, fit);
    assert_eq!(seen.bytes.len(), expected.len());
    // GL's rows go up, and its alpha is not compared.
    for (y, (seen, expected)) in
        seen.bytes.chunks(4 * 320).rev().zip(expected.chunks(4 * 320)).enumerate()
    {
        let wrong = (0..seen.len()).find(|&at| at % 4 != 3 && seen[at].abs_diff(expected[at]) > 1);
        assert_eq!(wrong.map(|at| at / 4), None, "in row {y} of frame {frame}");
    }
}

fn window() -> Conf {
    Conf { window_width: 320, window_height: 200, sample_count: 1, ..Default::default() }
}

#[macroquad::main(window)]
async fn main() {
    let (mut batch, mut textures) = (QuadBatch::new().page_size(48), Vec::new());
    for frame in 0..3 {
        check(frame, &mut batch, &mut textures);
        next_frame().await;
    }
    println!("macroquad drew what the CPU draws");
}
