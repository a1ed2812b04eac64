// No varying is flat, since that is slow on WebGL2: whole numbers travel as floats, and are rounded.
// Fragment code keeps to signed integers: unsigned bit operations have gone wrong under ANGLE.

struct View {
    view_projection: mat4x4f,
    size: vec2f,
    offset: vec2f,
    zoom: f32,
    top_row: u32,
    grid_size: vec2u,
    cell_size: vec2u,
}

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var sprites: texture_2d<u32>;
@group(1) @binding(1) var masks: texture_2d_array<f32>;
@group(1) @binding(2) var colors: texture_2d_array<f32>;
@group(1) @binding(3) var bilinear: sampler;

const NEAR_DEPTH = f32(IS_DEPTH_REVERSED);

struct Sprite {
    corner: vec2f,
    page: f32,
    flags: u32,
    size: vec2f,
    offset: vec2f,
}

fn halves(word: u32) -> vec2i {
    return bitcast<vec2i>(vec2u(word << 16u, word)) >> vec2u(16u);
}

fn load_sprite(number: u32) -> Sprite {
    let words = textureLoad(sprites, vec2u(number % SPRITES_IN_ROW, number / SPRITES_IN_ROW), 0);
    let page_and_flags = halves(words.y);
    return Sprite(
        vec2f(halves(words.x)),
        f32(page_and_flags.x),
        u32(page_and_flags.y),
        vec2f(halves(words.z)),
        vec2f(halves(words.w)),
    );
}

fn quad_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

fn to_clip(pixel: vec2f, depth: f32) -> vec4f {
    return vec4f((pixel / view.size - 0.5) * vec2f(2.0, -2.0), depth, 1.0);
}

fn to_linear(srgb: vec3f) -> vec3f {
    return select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
}

// From sRGB with straight alpha to what the target blends.
fn for_target(color: vec4f) -> vec4f {
    if IS_LINEAR {
        return vec4f(to_linear(color.rgb) * color.a, color.a);
    }
    return vec4f(color.rgb * color.a, color.a);
}

fn lightness(color: vec3f) -> f32 {
    return dot(color, vec3f(0.2126, 0.7152, 0.0722));
}

// 1 if a sprite's coverage is corrected, and else 0.
fn correction_of(sprite: Sprite) -> f32 {
    return f32(ALWAYS_CORRECTS || (sprite.flags & ANTIALIASED) != 0u);
}

// The coverage that, blended linearly, looks as it would in sRGB on a ground that contrasts.
fn corrected(coverage: f32, ink_lightness: f32, correction: f32) -> f32 {
    if MAY_CORRECT && correction > 0.5 {
        let linear = to_linear(saturate(vec3f(1.0 - coverage, coverage, 0.0)));
        return mix(1.0 - linear.x, linear.y, ink_lightness);
    }
    return coverage;
}

// `at` is the place in the page, the page, and 1 if the texel is coloured.
fn load_texel(at: vec4f) -> vec4f {
    if IS_GENERAL && at.w > 0.5 {
        return textureLoad(colors, vec2i(at.xy), i32(at.z), 0);
    }
    return textureLoad(masks, vec2i(at.xy), i32(at.z), 0).rrrr;
}

// A premultiplied texel in a colour. It is rounded to bytes as on the CPU, since devices round a
// near tie either way.
fn tinted(texel: vec4f, color: vec4f, correction: f32) -> vec4f {
    let rgb = texel.rgb / max(texel.a, 1e-6) * color.rgb;
    let ink = vec4f(rgb, corrected(texel.a, lightness(rgb), correction) * color.a);
    return for_target(floor(ink * 255.0 + 0.5) / 255.0);
}
