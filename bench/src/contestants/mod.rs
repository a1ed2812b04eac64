//! Each library behind one interface, used in the way that it is fastest.

mod egui;
mod floor;
mod glyphon;
mod ours;
mod wgpu_text;

use crate::scene::Scene;
use anyhow::Result;
use font_runtime::wgpu30::Stats;
use headless::Gpu;

/// No peer has outlines, so their users draw copies of the text beneath it. Four are the fewest
/// that surround a letter.
const OUTLINE_OFFSETS: [[f32; 2]; 4] = [[-1.0, 0.0], [1.0, 0.0], [0.0, -1.0], [0.0, 1.0]];

pub trait Contestant {
    /// Lays the scene out and uploads it.
    fn prepare(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder, scene: &Scene);

    fn render(&self, pass: &mut wgpu::RenderPass<'static>);

    /// What the last `prepare` did, if the library is ours.
    fn stats(&self) -> Option<Stats> {
        None
    }
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Library {
    /// `TextBatch`, cleared and refilled in each frame
    Ours,
    /// `Labels`, where most text stays
    OursRetained,
    /// A bare loop over plain ASCII
    Floor,
    Glyphon,
    #[value(name = "wgpu_text")]
    WgpuText,
    Egui,
}

impl Library {
    pub fn is_peer(self) -> bool {
        matches!(self, Self::Glyphon | Self::WgpuText | Self::Egui)
    }

    pub fn enters(self, scene: &Scene) -> bool {
        match self {
            Self::OursRetained => scene.mostly_stays(),
            Self::Floor => scene.is_plain_ascii(),
            Self::WgpuText | Self::Egui => !scene.is_complex_script(),
            _ => true,
        }
    }

    pub fn contestant(self, gpu: &Gpu, scene: &Scene) -> Result<Box<dyn Contestant>> {
        Ok(match self {
            Self::Ours => Box::new(ours::Immediate::new(gpu, scene)?),
            Self::OursRetained => Box::new(ours::Retained::new(gpu, scene)?),
            Self::Floor => Box::new(floor::Floor::new(gpu, scene)),
            Self::Glyphon => Box::new(glyphon::Glyphon::new(gpu, scene)?),
            Self::WgpuText => Box::new(wgpu_text::WgpuText::new(gpu, scene)?),
            Self::Egui => Box::new(egui::Egui::new(gpu, scene)),
        })
    }
}
