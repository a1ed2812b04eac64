//! Bitmap text inside an egui paint callback, drawn with no window and saved as a PNG.
//!
//! With eframe, `render_state.renderer.write()` is the renderer that is made here.

use egui_wgpu::{CallbackResources, CallbackTrait, ScreenDescriptor};
use font_runtime::{Color, Style, fonts, wgpu30::TextBatch};
use headless::{FORMAT, Gpu};

/// Draws a string into a rectangle of the interface. Every callback is prepared before any is
/// painted, so give each further one a `TextBatch::layer` of its own.
struct BitmapText {
    text: String,
    rect: egui::Rect,
}

impl CallbackTrait for BitmapText {
    fn prepare(
        &self,
        _: &wgpu::Device,
        _: &wgpu::Queue,
        screen: &ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let corner = self.rect.min * screen.pixels_per_point;
        let style = Style::new()
            .color(Color::rgb(255, 200, 0))
            .scale(font_runtime::snap_scale(2.0 * screen.pixels_per_point))
            .wrap(self.rect.width() * screen.pixels_per_point);
        let batch: &mut TextBatch = resources.get_mut().expect("inserted at start-up");
        batch.clear();
        batch.add_styled(corner.into(), &self.text, &style);
        batch.prepare(screen.size_in_pixels);
        Vec::new()
    }

    fn paint(
        &self,
        info: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &CallbackResources,
    ) {
        // The batch is laid out in the screen's pixels, but egui has narrowed the viewport to the
        // rectangle. Its scissor still clips the text.
        let [width, height] = info.screen_size_px;
        pass.set_viewport(0.0, 0.0, width as f32, height as f32, 0.0, 1.0);
        resources.get::<TextBatch>().expect("inserted at start-up").render(pass);
    }
}

fn interface(ui: &mut egui::Ui) {
    egui::Frame::central_panel(ui.style()).show(ui, |ui| {
        ui.heading("An egui heading");
        let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 72.0));
        let text = "Bitmap text, wrapped inside a paint callback.".to_owned();
        ui.painter().add(egui_wgpu::Callback::new_paint_callback(rect, BitmapText { text, rect }));
        let _ = ui.button("An egui button");
    });
}

fn main() -> anyhow::Result<()> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "egui-example.png".to_owned());
    let gpu = Gpu::new([480, 136])?;
    let mut renderer = egui_wgpu::Renderer::new(&gpu.device, FORMAT, Default::default());
    let batch = TextBatch::new(&gpu.device, &gpu.queue, FORMAT, fonts::MONO)?;
    renderer.callback_resources.insert(batch);

    // From here on, this is the work that eframe does in each frame.
    let context = egui::Context::default();
    let size = egui::Vec2::from(gpu.size.map(|side| side as f32));
    let screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, size));
    let mut output =
        context.run_ui(egui::RawInput { screen_rect, ..Default::default() }, interface);
    for (id, deltas) in output.textures_delta.set.drain() {
        for delta in &deltas {
            renderer.update_texture(&gpu.device, &gpu.queue, id, delta);
        }
    }
    let pixels_per_point = output.pixels_per_point;
    let primitives = context.tessellate(output.shapes, pixels_per_point);
    let screen = ScreenDescriptor { size_in_pixels: gpu.size, pixels_per_point };
    let mut encoder = gpu.encoder();
    renderer.update_buffers(&gpu.device, &gpu.queue, &mut encoder, &primitives, &screen);
    gpu.draw(encoder, |pass| renderer.render(pass, &primitives, &screen))?;

    let [width, height] = gpu.size;
    image::save_buffer(&path, &gpu.read_pixels()?, width, height, image::ColorType::Rgba8)?;
    println!("{path}");
    Ok(())
}
