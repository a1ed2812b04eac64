//! A user's program, which `.ci/release-check` builds outside the checkout. It draws with a sheet
//! of its own on each wgpu major, and compares what it reads back with the CPU's pixels.
#![forbid(unsafe_code)]

use font_runtime::{Font, Style, include_bitfont};

const FONT: Font = include_bitfont!("font.png");
const WIDTH: u32 = 128;
const HEIGHT: u32 = 32;

macro_rules! draw_with {
    ($wgpu:ident $(, $extra_field:ident)?) => {{
        use $wgpu as wgpu;

        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle());
        let adapter = pollster::block_on(instance.request_adapter(&Default::default()))?;
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let format = wgpu::TextureFormat::Rgba8UnormSrgb;
        let target = device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width: WIDTH, height: HEIGHT, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT | wgpu::TextureUsages::COPY_SRC,
            view_formats: &[],
            $($extra_field: None,)?
        });
        let mut encoder = device.create_command_encoder(&Default::default());
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &target.create_view(&Default::default()),
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        });

        let mut text = font_runtime::$wgpu::TextBatch::new(&device, &queue, format, FONT)?;
        text.add([8.0, 8.0], "Hello, world");
        text.draw(&mut pass, [WIDTH, HEIGHT]);

        drop(pass);
        let buffer = device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: (WIDTH * HEIGHT * 4).into(),
            usage: wgpu::BufferUsages::COPY_DST | wgpu::BufferUsages::MAP_READ,
            mapped_at_creation: false,
        });
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(WIDTH * 4), ..Default::default() };
        let destination = wgpu::TexelCopyBufferInfo { buffer: &buffer, layout };
        encoder.copy_texture_to_buffer(target.as_image_copy(), destination, target.size());
        queue.submit([encoder.finish()]);
        buffer.map_async(wgpu::MapMode::Read, .., Result::unwrap);
        device.poll(wgpu::PollType::wait_indefinitely())?;
        buffer.get_mapped_range(..)?.to_vec()
    }};
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut expected = vec![[0; 4]; (WIDTH * HEIGHT) as usize];
    FONT.rasterize("Hello, world", &Style::new(), |x, y, color| {
        expected[((y + 8) * WIDTH as i32 + x + 8) as usize] = [color.r, color.g, color.b, color.a];
    });
    assert!(expected.contains(&[255; 4]));
    assert!(draw_with!(wgpu30) == expected.as_flattened(), "wgpu 30 drew other pixels");
    assert!(
        draw_with!(wgpu31, texture_binding_view_dimension) == expected.as_flattened(),
        "wgpu 31 drew other pixels"
    );
    println!("wgpu 30 and wgpu 31 drew the CPU's pixels");
    Ok(())
}
