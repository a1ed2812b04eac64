//! The pages, the records and the instances, on the GPU.

use bevy::prelude::*;
use bevy::render::Extract;
use bevy::render::render_resource::binding_types::texture_2d;
use bevy::render::render_resource::*;
use bevy::render::renderer::{RenderDevice, RenderQueue};

use super::frame::{Frame, Record};
use crate::paint::Atlas;
use crate::state::Instance;

/// Records lie in a texture, because WebGL2 has no storage buffers.
pub const RECORDS_IN_ROW: usize = 256;
pub const RECORD_TEXELS: usize = size_of::<Record>() / size_of::<Vec4>();

#[derive(Resource)]
pub struct Gpu {
    pub instances: RawBufferVec<Instance>,
    /// One for each page.
    pub bind_groups: Vec<BindGroup>,
    pages: Vec<Texture>,
    records: Option<Texture>,
}

impl Default for Gpu {
    fn default() -> Self {
        let instances = RawBufferVec::new(BufferUsages::VERTEX);
        Self { instances, bind_groups: Vec::new(), pages: Vec::new(), records: None }
    }
}

/// Of a page, and the records.
pub fn layout() -> BindGroupLayoutDescriptor {
    let texture = texture_2d(TextureSampleType::Float { filterable: false });
    let entries =
        BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, (texture, texture));
    BindGroupLayoutDescriptor::new("bitmap text", &entries)
}

fn new_texture(device: &RenderDevice, [width, height]: [u32; 2], format: TextureFormat) -> Texture {
    device.create_texture(&TextureDescriptor {
        label: Some("bitmap text"),
        size: Extent3d { width, height, ..default() },
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format,
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    })
}

/// Writes an area of a texture from the same area of an image that is as wide.
fn write(queue: &RenderQueue, texture: &Texture, image: &[u8], [x, y, width, height]: [u32; 4]) {
    let texel_bytes = texture.format().block_copy_size(None).unwrap_or_default();
    let row_bytes = texture.width() * texel_bytes;
    let offset = (y * row_bytes + x * texel_bytes).into();
    queue.write_texture(
        TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..texture.as_image_copy() },
        image,
        TexelCopyBufferLayout { offset, bytes_per_row: Some(row_bytes), rows_per_image: None },
        Extent3d { width, height, ..default() },
    );
}

pub fn upload_pages(
    mut gpu: ResMut<Gpu>,
    atlas: Extract<Res<Atlas>>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let (pages, old_count) = (atlas.batch.pages(), gpu.pages.len());
    let is_good = |(texture, page): &(&Texture, &font_runtime::quads::Page)| {
        [texture.width(), texture.height()] == page.size()
    };
    let kept = gpu.pages.iter().zip(pages).take_while(is_good).count();
    gpu.pages.truncate(kept);
    for change in atlas.changes.iter().filter(|change| change.page < kept) {
        write(&queue, &gpu.pages[change.page], pages[change.page].pixels(), change.area);
    }
    for page in &pages[kept..] {
        // The shader averages in sRGB, as the other renderers do.
        let texture = new_texture(&device, page.size(), TextureFormat::Rgba8Unorm);
        write(&queue, &texture, page.pixels(), [0, 0, page.size()[0], page.size()[1]]);
        gpu.pages.push(texture);
    }
    if kept != old_count || kept != pages.len() {
        gpu.bind_groups.clear();
    }
}

pub fn upload_frame(
    (mut gpu, mut frame): (ResMut<Gpu>, ResMut<Frame>),
    (device, queue, cache): (Res<RenderDevice>, Res<RenderQueue>, Res<PipelineCache>),
) {
    let Gpu { instances, bind_groups, pages, records } = &mut *gpu;
    if frame.instances.is_empty() {
        return;
    }
    std::mem::swap(instances.values_mut(), &mut frame.instances);
    instances.reserve(instances.len().next_power_of_two(), &device);
    instances.write_buffer(&device, &queue);

    let rows = frame.records.len().div_ceil(RECORDS_IN_ROW);
    frame.records.resize(rows * RECORDS_IN_ROW, bytemuck::Zeroable::zeroed());
    let [width, height] = [RECORDS_IN_ROW * RECORD_TEXELS, rows].map(|side| side as u32);
    records.take_if(|texture| texture.height() < height);
    let records = records.get_or_insert_with(|| {
        bind_groups.clear();
        new_texture(&device, [width, height.next_power_of_two()], TextureFormat::Rgba32Float)
    });
    write(&queue, records, bytemuck::cast_slice(&frame.records), [0, 0, width, height]);

    if bind_groups.is_empty() {
        let (layout, records) =
            (cache.get_bind_group_layout(&layout()), records.create_view(&default()));
        bind_groups.extend(pages.iter().map(|page| {
            let page = page.create_view(&default());
            device.create_bind_group(
                "bitmap text",
                &layout,
                &BindGroupEntries::sequential((&page, &records)),
            )
        }));
    }
}
