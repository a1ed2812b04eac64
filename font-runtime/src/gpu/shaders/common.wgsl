// Fragment code keeps to signed integers: unsigned bit operations have gone wrong under ANGLE.

struct View {
    size: vec2f,
    offset: vec2f,
    zoom: f32,
    near_depth: f32,
    is_linear: u32,
    // Columns, rows, the stored row that is shown first, the font's first glyph.
    grid: vec4u,
    cell_size: vec4u,
    view_projection: mat4x4f,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var pixels: texture_2d_array<f32>;
@group(1) @binding(1) var glyphs: texture_2d<u32>;

struct Glyph {
    first_byte: i32,
    size: vec2i,
    corner: vec2i,
    flags: u32,
}

const COLORED = 16u;

fn load_glyph(index: u32) -> Glyph {
    let texel = textureLoad(glyphs, vec2u(index & 2047u, index >> 11u), 0);
    let size = vec2i(vec2u(texel.y & 65535u, texel.y >> 16u));
    let corner = bitcast<vec2i>(vec2u(texel.z << 16u, texel.z)) >> vec2u(16u);
    return Glyph(i32(texel.x), size, corner, texel.w);
}

fn load_byte(at: i32) -> f32 {
    return textureLoad(pixels, vec2i(at & 2047, (at >> 11u) & 1023), at >> 21u, 0).r;
}

fn load_pixel(first_byte: i32, index: i32, is_colored: bool) -> vec4f {
    if is_colored {
        let at = first_byte + index * 4;
        return vec4f(load_byte(at), load_byte(at + 1), load_byte(at + 2), load_byte(at + 3));
    }
    return vec4f(1.0, 1.0, 1.0, load_byte(first_byte + index));
}

fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

fn to_clip(pixel: vec2f, depth: f32) -> vec4f {
    return vec4f((pixel / view.size - 0.5) * vec2f(2.0, -2.0), depth, 1.0);
}

// Rounded to bytes as on the CPU, since devices round a near tie either way.
fn tint(pixel: vec4f, color: vec4f) -> vec4f {
    return floor(pixel * color * 255.0 + 0.5) / 255.0;
}

// From sRGB with straight alpha to what the target blends.
fn for_target(color: vec4f) -> vec4f {
    let curved = pow((color.rgb + 0.055) / 1.055, vec3f(2.4));
    let linear = select(curved, color.rgb / 12.92, color.rgb <= vec3f(0.04045));
    return vec4f(select(color.rgb, linear, view.is_linear != 0u) * color.a, color.a);
}
