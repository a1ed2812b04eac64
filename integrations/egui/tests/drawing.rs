//! egui's pixels beside the CPU's.

use egui_example::{callback::BitmapText, meshes, offscreen::Offscreen};
use font_runtime::fonts::{MONO, PROPORTIONAL};
use font_runtime::{Canvas, Color, Fit, Grid, Markup, Span, Style, Text, quads::QuadBatch};

#[track_caller]
fn assert_same(seen: &[u8], draw: impl FnOnce(&mut Canvas)) {
    let mut expected = [0, 0, 0, 255].repeat(320 * 200);
    draw(&mut Canvas::rgba(&mut expected, 320));
    assert!(seen.len() == expected.len() && seen.chunks(4).any(|it| it[0] != 0));
    let wrong = (0..seen.len()).find(|&at| seen[at].abs_diff(expected[at]) > 1);
    assert_eq!(wrong.map(|at| (at / 4 % 320, at / 4 / 320)), None);
}

#[test]
fn meshes_equal_the_cpu_at_any_density() {
    let mut egui = Offscreen::new([320, 200]).unwrap();
    let (mut batch, mut textures) = (QuadBatch::new().premultiplied().page_size(48), Vec::new());
    for (frame, density) in [1.0, 1.25, 2.0].into_iter().enumerate() {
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
        let seen = egui.frame(density, |ui| meshes::paint(ui.painter(), &mut batch, &mut textures));
        assert_same(&seen.unwrap(), |canvas| {
            canvas.draw([4.0, 4.0], &text);
            canvas.draw_grid(&grid, fit);
        });
    }
}

#[test]
fn a_paint_callback_equals_the_cpu() {
    let rect = egui::Rect::from_min_size(egui::pos2(8.0, 8.0), egui::vec2(200.0, 100.0));
    let seen = Offscreen::new([320, 200]).unwrap().frame(1.0, |ui| {
        let text = "Wrapped in a callback".to_owned();
        ui.painter().add(egui_wgpu::Callback::new_paint_callback(rect, BitmapText { text, rect }));
    });
    let style = Style::new().color(Color::rgb(255, 200, 0)).scale(2.0).wrap(200.0);
    assert_same(&seen.unwrap(), |canvas| {
        canvas.draw([8.0, 8.0], &Text::new(MONO, "Wrapped in a callback", &style))
    });
}
