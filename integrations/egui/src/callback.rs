//! Text in a paint callback, drawn by our own renderer. It needs egui's wgpu back end, and a `TextBatch`
//! among its `callback_resources`.

use egui_wgpu::{CallbackResources, CallbackTrait, ScreenDescriptor};
use font_runtime::{Color, Style, wgpu30::TextBatch};

/// Draws a string into a rectangle of the interface. Every callback is prepared before any is
/// painted, so give each further one a `TextBatch::layer` of its own.
pub struct BitmapText {
    /// What it says.
    pub text: String,
    /// In points.
    pub rect: egui::Rect,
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
