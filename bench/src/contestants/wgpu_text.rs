//! wgpu_text, which is given every section in each frame and finds the unchanged ones by hash.

use super::{Contestant, OUTLINE_OFFSETS};
use crate::scene::{OUTLINE_COLOR, Scene};
use anyhow::{Context, Result};
use font_runtime::Color;
use headless::{FORMAT, Gpu};
use wgpu_text::glyph_brush::ab_glyph::{Font, FontRef, PxScale};
use wgpu_text::glyph_brush::{Layout, Section, Text};
use wgpu_text::{BrushBuilder, TextBrush};

pub struct WgpuText {
    brush: TextBrush<FontRef<'static>>,
    scale: PxScale,
}

impl WgpuText {
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        let font = FontRef::try_from_slice(scene.face.outlines)?;
        let points = scene.face.pixels_per_em * 72.0 / 96.0;
        let scale = font.pt_to_px_scale(points).context("the font has no em")?;
        let brush = BrushBuilder::using_font(font)
            .initial_cache_size((2048, 2048))
            // One picture of each glyph, whatever its place within a pixel, as we have.
            .draw_cache_position_tolerance(1.0)
            .build(&gpu.device, gpu.size[0], gpu.size[1], FORMAT);
        Ok(Self { brush, scale })
    }
}

impl Contestant for WgpuText {
    fn prepare(&mut self, gpu: &Gpu, _: &mut wgpu::CommandEncoder, scene: &Scene) {
        let run = |text, color: Color| {
            let color = [color.r, color.g, color.b, color.a].map(|byte| f32::from(byte) / 255.0);
            Text::new(text).with_scale(self.scale.y * scene.scale).with_color(color)
        };
        let layout = if scene.wrap.is_some() {
            Layout::default_wrap()
        } else {
            Layout::default_single_line()
        };
        let bounds = (scene.wrap.unwrap_or(f32::INFINITY), f32::INFINITY);
        let section =
            |[x, y]: [f32; 2], text| Section { screen_position: (x, y), bounds, layout, text };

        let outlined = if scene.outlined { scene.items.as_slice() } else { &[] };
        let outlines = outlined.iter().flat_map(|item| {
            let [x, y] = item.position;
            OUTLINE_OFFSETS
                .map(|[dx, dy]| section([x + dx, y + dy], vec![run(&item.text, OUTLINE_COLOR)]))
        });
        let texts = scene.items.iter().map(|item| {
            let runs = if scene.outlined {
                item.colored_runs().map(|(text, color)| run(text, color)).collect()
            } else {
                vec![run(&item.text, Color::WHITE)]
            };
            section(item.position, runs)
        });
        self.brush
            .queue(&gpu.device, &gpu.queue, outlines.chain(texts))
            .expect("the glyphs fit the cache");
    }

    fn render(&self, pass: &mut wgpu::RenderPass<'static>) {
        self.brush.draw(pass);
    }
}
