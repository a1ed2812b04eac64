//! Both ways among egui's own widgets, saved as a PNG: `cargo run -- FILE.png`.

use egui_example::{callback::BitmapText, meshes, offscreen::Offscreen};
use font_runtime::{Markup, Style, Text, fonts::PROPORTIONAL, quads::QuadBatch, snap_scale};

fn main() -> anyhow::Result<()> {
    let (mut batch, mut textures) = (QuadBatch::new().premultiplied(), Vec::new());
    let words =
        Markup::new().parse("Bitmap text as [color=#5af][b]meshes[/][/], for any back end.")?;
    let pixels = Offscreen::new([400, 128])?.frame(1.0, |ui| {
        egui::Frame::central_panel(ui.style()).show(ui, |ui| {
            ui.heading("An egui heading");
            let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 26.0));
            let style = Style::new().scale(snap_scale(2.0 * ui.pixels_per_point()));
            batch.clear();
            batch.add_text(
                (rect.min * ui.pixels_per_point()).into(),
                &Text::rich(PROPORTIONAL, &words, &style),
            );
            meshes::paint(ui.painter(), &mut batch, &mut textures);

            let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 36.0));
            let text = "And in a paint callback.".to_owned();
            ui.painter()
                .add(egui_wgpu::Callback::new_paint_callback(rect, BitmapText { text, rect }));
            let _ = ui.button("An egui button");
        });
    })?;
    let path = std::env::args().nth(1).unwrap_or("egui.png".into());
    Ok(image::save_buffer(path, &pixels, 400, 128, image::ColorType::Rgba8)?)
}
