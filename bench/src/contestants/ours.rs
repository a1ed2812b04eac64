//! `font-runtime`, through its public API alone.

use super::Contestant;
use crate::scene::Scene;
use anyhow::Result;
use font_runtime::wgpu30::{LabelId, Labels, Stats, TextBatch};
use headless::{FORMAT, Gpu};

/// Adds every string again in each frame, whether it changed or not.
pub struct Immediate(TextBatch);

impl Immediate {
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        Ok(Self(TextBatch::new(&gpu.device, &gpu.queue, FORMAT, scene.face.bitmap)?))
    }
}

impl Contestant for Immediate {
    fn prepare(&mut self, gpu: &Gpu, _: &mut wgpu::CommandEncoder, scene: &Scene) {
        let batch = &mut self.0;
        batch.clear();
        if scene.needs_text() {
            scene.for_each_text(|position, text| batch.add_text(position, text));
        } else if scene.is_unstyled() {
            scene.items.iter().for_each(|item| batch.add(item.position, &item.text));
        } else {
            let style = scene.style();
            scene.items.iter().for_each(|item| batch.add_styled(item.position, &item.text, &style));
        }
        batch.prepare(gpu.size);
    }

    fn render(&self, pass: &mut wgpu::RenderPass<'static>) {
        self.0.render(pass);
    }

    fn stats(&self) -> Option<Stats> {
        Some(self.0.stats())
    }
}

/// Keeps a label for each item, and touches only those that changed.
pub struct Retained {
    labels: Labels,
    ids: Vec<LabelId>,
}

impl Retained {
    pub fn new(gpu: &Gpu, scene: &Scene) -> Result<Self> {
        Ok(Self { labels: Immediate::new(gpu, scene)?.0.labels(), ids: Vec::new() })
    }
}

impl Contestant for Retained {
    fn prepare(&mut self, gpu: &Gpu, _: &mut wgpu::CommandEncoder, scene: &Scene) {
        if self.ids.is_empty() {
            for item in &scene.items {
                self.ids.push(self.labels.insert(item.position, &item.text, &scene.style()));
            }
        } else {
            for &index in &scene.changed {
                self.labels.set_text(self.ids[index], &scene.items[index].text);
            }
        }
        self.labels.prepare(gpu.size);
    }

    fn render(&self, pass: &mut wgpu::RenderPass<'static>) {
        self.labels.render(pass);
    }

    fn stats(&self) -> Option<Stats> {
        Some(self.labels.stats())
    }
}
