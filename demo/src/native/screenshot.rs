//! One frame as a PNG, from the GPU if there is one.

use std::fs::File;
use std::path::Path;
use std::time::Instant;

use image::ImageEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::gpu::{Renderer, texture_descriptor};
use crate::meter::{self, Work};
use crate::showcase::Showcase;
use crate::stage::Stage;
use crate::theme::NIGHT;
use crate::{Result, cpu};

/// A moment at which every scene is in full swing.
const SECONDS: f32 = 3.0;
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// Saves the picture, and prints its path.
pub fn save(showcase: &mut Showcase, size: [u32; 2], path: &Path) -> Result<()> {
    showcase.stage = Stage::new(size, 1.0);
    showcase.skip_to(SECONDS);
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
    write_png(path, size, &rgba)
        .map_err(|error| format!("cannot write {}: {error}", path.display()))?;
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
        cpu::draw(showcase, NIGHT);
        Ok(Work::default())
    })?;
    Ok(cpu::draw(showcase, NIGHT))
}

fn draw_on_gpu(showcase: &mut Showcase, adapter: &wgpu::Adapter) -> Result<Vec<u8>> {
    let mut renderer = pollster::block_on(Renderer::new(adapter, FORMAT))?;
    showcase.meter.backend = renderer.backend;
    let usage = wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC;
    let descriptor = texture_descriptor(showcase.stage.target, FORMAT, 1, usage);
    let target = renderer.device.create_texture(&descriptor);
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
    let row_bytes = texture.width() * 4;
    let stride = row_bytes.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let buffer = device.create_buffer(&wgpu::BufferDescriptor {
        label: Some("screenshot"),
        size: (stride * texture.height()).into(),
        usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
        mapped_at_creation: false,
    });
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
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
    let bytes = buffer.get_mapped_range(..)?;
    let rows: Vec<_> =
        bytes.chunks(stride as usize).map(|row| &row[..row_bytes as usize]).collect();
    Ok(rows.concat())
}

fn write_png(path: &Path, [width, height]: [u32; 2], rgba: &[u8]) -> Result<()> {
    // Flat colours compress best unfiltered.
    PngEncoder::new_with_quality(File::create(path)?, CompressionType::Best, FilterType::NoFilter)
        .write_image(rgba, width, height, image::ExtendedColorType::Rgba8)?;
    Ok(())
}
