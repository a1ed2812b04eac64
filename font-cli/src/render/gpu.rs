//! Draws text through wgpu with no window, and reads it back.

use font_runtime::{Font, Text, wgpu31::TextBatch};
use image::{Rgba, RgbaImage};

use crate::Result;

/// Not sRGB, so that blending gives the same bytes as on the CPU.
const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;
/// The largest texture that every device has. A larger picture is drawn in tiles.
const TILE_SIDE: u32 = 2048;

/// Fills `picture` with a text whose position in it is `[x, y]`.
pub fn draw(
    picture: &mut RgbaImage,
    [x, y]: [f32; 2],
    font: Font,
    text: &Text,
) -> Result<()> {
    let (width, height) = picture.dimensions();
    let tile = Tile::new([width.min(TILE_SIDE), height.min(TILE_SIDE)])?;
    let mut batch = TextBatch::new(&tile.device, &tile.queue, FORMAT, font)?;
    for top in (0..height).step_by(TILE_SIDE as usize) {
        for left in (0..width).step_by(TILE_SIDE as usize) {
            batch.clear();
            batch.add_text([x - left as f32, y - top as f32], text);
            image::imageops::replace(picture, &tile.draw(&mut batch)?, left.into(), top.into());
        }
    }
    Ok(())
}

/// A device, with a target and a buffer to read it into.
struct Tile {
    device: wgpu::Device,
    queue: wgpu::Queue,
    target: wgpu::Texture,
    readback: wgpu::Buffer,
    row_bytes: u32,
}

impl Tile {
    fn new([width, height]: [u32; 2]) -> Result<Self> {
        let (device, queue) = open_device()?;
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("bitfont target"),
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format: FORMAT,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        let row_bytes = (width * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let readback = device.create_buffer(&wgpu::BufferDescriptor {
            label: Some("bitfont readback"),
            size: (row_bytes * height).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        Ok(Self { device, queue, target, readback, row_bytes })
    }

    fn draw(&self, batch: &mut TextBatch) -> Result<RgbaImage> {
        let (width, height) = (self.target.width(), self.target.height());
        let mut encoder = self.device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations {
                    load: wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
                    store: wgpu::StoreOp::Store,
                },
            })],
            ..Default::default()
        });
        batch.draw(&mut pass, [width, height]);
        drop(pass);
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(self.row_bytes),
            ..Default::default()
        };
        encoder.copy_texture_to_buffer(
            self.target.as_image_copy(),
            wgpu::TexelCopyBufferInfo { buffer: &self.readback, layout },
            self.target.size(),
        );
        self.queue.submit([encoder.finish()]);

        // A failed mapping shows as an error of `get_mapped_range`.
        self.readback.map_async(wgpu::MapMode::Read, .., |_| ());
        self.device.poll(wgpu::PollType::wait_indefinitely())?;
        let bytes = self.readback.get_mapped_range(..)?;
        let (pixels, _) = bytes.as_chunks();
        let pixel = |x, y| straight(pixels[(y * self.row_bytes / 4 + x) as usize]);
        let picture = RgbaImage::from_fn(width, height, pixel);
        drop(bytes);
        self.readback.unmap();
        Ok(picture)
    }
}

fn open_device() -> Result<(wgpu::Device, wgpu::Queue)> {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let adapter =
        pollster::block_on(instance.request_adapter(&Default::default())).map_err(|_| {
            "wgpu found no graphics adapter\n\
         leave out --gpu, or install a driver (on Debian and Ubuntu: mesa-vulkan-drivers)"
        })?;
    let required_limits =
        wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
    let descriptor = wgpu::DeviceDescriptor { required_limits, ..Default::default() };
    Ok(pollster::block_on(adapter.request_device(&descriptor))?)
}

/// Undoes the target's premultiplied alpha.
fn straight([r, g, b, a]: [u8; 4]) -> Rgba<u8> {
    if a == 0 || a == 255 {
        return Rgba([r, g, b, a]);
    }
    let divide = |channel: u8| (u16::from(channel.min(a)) * 255 + u16::from(a / 2)) / u16::from(a);
    Rgba([divide(r) as u8, divide(g) as u8, divide(b) as u8, a])
}
