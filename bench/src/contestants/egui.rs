//! egui with no widgets: galleys are kept until their text changes, and painted as bare shapes.

use super::{Contestant, OUTLINE_OFFSETS};
use crate::scene::{Item, OUTLINE_COLOR, Scene};
use egui::text::LayoutJob;
use egui::{
    ClippedPrimitive, Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Galley,
    LayerId, Pos2, RawInput, Rect, Shape, TextFormat, Vec2,
};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use font_runtime::Color;
use headless::{FORMAT, Gpu};
use std::sync::Arc;

pub struct Egui {
    context: egui::Context,
    renderer: Renderer,
    screen: ScreenDescriptor,
    max_texture_side: usize,
    galleys: Vec<Option<Arc<Galley>>>,
    primitives: Vec<ClippedPrimitive>,
}

impl Egui {
    pub fn new(gpu: &Gpu, scene: &Scene) -> Self {
        // One picture of each glyph, whatever its place within a pixel, as we have.
        let tweak = FontTweak { subpixel_binning: Some(false), ..Default::default() };
        let font = FontData::from_static(scene.face.outlines).tweak(tweak);
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.insert("face".to_owned(), Arc::new(font));
        fonts.families.insert(FontFamily::Proportional, vec!["face".to_owned()]);
        let context = egui::Context::default();
        context.set_fonts(fonts);

        let options = RendererOptions { dithering: false, ..Default::default() };
        Self {
            context,
            renderer: Renderer::new(&gpu.device, FORMAT, options),
            screen: ScreenDescriptor { size_in_pixels: gpu.size, pixels_per_point: 1.0 },
            max_texture_side: gpu.device.limits().max_texture_dimension_2d as usize,
            galleys: vec![None; scene.items.len()],
            primitives: Vec::new(),
        }
    }
}

impl Contestant for Egui {
    fn prepare(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, scene: &Scene) {
        let size = Vec2::from(gpu.size.map(|side| side as f32));
        self.context.begin_pass(RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(self.max_texture_side),
            ..Default::default()
        });
        self.context.fonts_mut(|fonts| {
            for &index in &scene.changed {
                self.galleys[index] =
                    Some(fonts.layout_job(layout_job(&scene.items[index], scene)));
            }
        });

        let painter = self.context.layer_painter(LayerId::background());
        let placed = scene.items.iter().map(|item| Pos2::from(item.position));
        let placed = placed.zip(self.galleys.iter().flatten());
        if scene.outlined {
            painter.extend(placed.clone().flat_map(|(position, galley)| {
                OUTLINE_OFFSETS.map(|offset| {
                    let position = position + offset.into();
                    Shape::galley_with_override_text_color(
                        position,
                        galley.clone(),
                        convert(OUTLINE_COLOR),
                    )
                })
            }));
        }
        painter.extend(
            placed
                .map(|(position, galley)| Shape::galley(position, galley.clone(), Color32::WHITE)),
        );

        let mut output = self.context.end_pass();
        for (id, deltas) in output.textures_delta.set.drain() {
            for delta in &deltas {
                self.renderer.update_texture(&gpu.device, &gpu.queue, id, delta);
            }
        }
        self.primitives = self.context.tessellate(output.shapes, 1.0);
        self.renderer.update_buffers(
            &gpu.device,
            &gpu.queue,
            encoder,
            &self.primitives,
            &self.screen,
        );
    }

    fn render(&self, pass: &mut wgpu::RenderPass<'static>) {
        self.renderer.render(pass, &self.primitives, &self.screen);
    }
}

fn layout_job(item: &Item, scene: &Scene) -> LayoutJob {
    let font = FontId::proportional(scene.face.pixels_per_em);
    if !scene.outlined {
        let width = scene.wrap.unwrap_or(f32::INFINITY);
        return LayoutJob::simple(item.text.clone(), font, Color32::WHITE, width);
    }
    let mut job = LayoutJob::default();
    for (text, color) in item.colored_runs() {
        job.append(text, 0.0, TextFormat::simple(font.clone(), convert(color)));
    }
    job
}

fn convert(color: Color) -> Color32 {
    Color32::from_rgb(color.r, color.g, color.b)
}
