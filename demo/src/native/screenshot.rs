//! One frame as a PNG, from the GPU if there is one.

use std::fs::File;
use std::path::Path;
use std::time::Instant;

use image::ImageEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::gpu::{Renderer, texture_descriptor};
use crate::meter::{self, Work};
use crate::showcase::Showcase;
use crate::stage::DESIGN_SIZE;
use crate::{Result, cpu};

/// A moment at which every scene is in full swing.
const SECONDS: f32 = 3.0;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
const ROW_BYTES: u32 = DESIGN_SIZE[0] * 4;
const _: () = assert!(ROW_BYTES.is_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT));

/// Saves the picture, and prints its path.
pub fn save(showcase: &mut Showcase, path: &Path) -> Result<()> {
    showcase.advance(SECONDS);
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let rgba = match pollster::block_on(instance.request_adapter(&Default::default())) {
        Ok(adapter) => draw_on_gpu(showcase, &adapter)?,
        Err(_) => {
            eprintln!(
                "wgpu found no graphics adapter, so the CPU rasteriser drew the text, with no 3D.\n\
                 Install a driver to see it all. On Debian and Ubuntu:\n    \
                 sudo apt-get install mesa-vulkan-drivers"
            );
            draw_on_cpu(showcase)?
        }
    };
    write_png(path, &rgba).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    println!("{}", std::path::absolute(path)?.display());
    Ok(())
}

/// Draws frames for up to a second, so that the counter has real times to show.
fn fill_meter(
    showcase: &mut Showcase,
    mut draw: impl FnMut(&mut Showcase) -> Result<Work>,
) -> Result<()> {
    // The first frame also makes pipelines.
    draw(showcase)?;
    let start = Instant::now();
    for _ in (0..meter::HISTORY).take_while(|_| start.elapsed().as_secs() < 1) {
        let frame_start = Instant::now();
        let work = draw(showcase)?;
        showcase.meter.record(frame_start.elapsed(), work);
    }
    Ok(())
}

fn draw_on_cpu(showcase: &mut Showcase) -> Result<Vec<u8>> {
    showcase.meter.backend = "CPU rasteriser";
    fill_meter(showcase, |showcase| {
        cpu::draw(showcase, DESIGN_SIZE);
        Ok(Work::default())
    })?;
    Ok(cpu::draw(showcase, DESIGN_SIZE))
}

fn draw_on_gpu(showcase: &mut Showcase, adapter: &wgpu::Adapter) -> Result<Vec<u8>> {
    let mut renderer = pollster::block_on(Renderer::new(adapter, FORMAT))?;
    showcase.meter.backend = renderer.backend;
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    let target = renderer.device.create_texture(&texture_descriptor(DESIGN_SIZE, FORMAT, 1, usage));
    fill_meter(showcase, |showcase| {
        let work = renderer.draw(showcase, &target);
        renderer.device.poll(wgpu::PollType::wait_indefinitely())?;
        Ok(work)
    })?;
    renderer.draw(showcase, &target);
    read_back(&renderer, &target)
}

fn read_back(
    Renderer { device, queue, .. }: &Renderer,
    texture: &wgpu::Texture,
) -> Result<Vec<u8>> {
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("screenshot"),
        size: (ROW_BYTES * texture.height()).into(),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout =
        wgpu::TexelCopyBufferLayout { bytes_per_row: Some(ROW_BYTES), ..Default::default() };
    let mut encoder = device.create_command_encoder(&Default::default());
    encoder.copy_texture_to_buffer(
        texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        texture.size(),
    );
    queue.submit([encoder.finish()]);
    // A failed mapping shows as an error of `get_mapped_range`.
    buffer.map_async(wgpu::MapMode::Read, .., |_| ());
    device.poll(wgpu::PollType::wait_indefinitely())?;
    Ok(buffer.get_mapped_range(..)?.to_vec())
}

fn write_png(path: &Path, rgba: &[u8]) -> Result<()> {
    let [width, height] = DESIGN_SIZE;
    // Flat colours compress best unfiltered.
    PngEncoder::new_with_quality(File::create(path)?, CompressionType::Best, FilterType::NoFilter)
        .write_image(rgba, width, height, image::ExtendedColorType::Rgba8)?;
    Ok(())
}
