// A pixel of the screen is the average of the texels under it, as in the runtime's own renderers.

#import bevy_render::view::View
#import bevy_render::color_operations::{linear_rgb_to_oklab, linear_to_srgb}
#ifdef TONEMAP_IN_SHADER
#import bevy_core_pipeline::tonemapping::tone_mapping
#endif

@group(0) @binding(0) var<uniform> view: View;
@group(1) @binding(0) var page: texture_2d<f32>;
@group(1) @binding(1) var records: texture_2d<f32>;

// Along each side of a pixel. Beyond that, texels are skipped.
const MOST_SAMPLES = 16.0;
// In pixels. A soft edge reaches half of one, and a sample may lie that far from its pixel's middle again.
const MARGIN = 1.25;

// As in `state.rs`.
struct Instance {
    @location(0) axes: vec4f,
    @location(1) corner: vec2f,
    @location(2) texels: vec4u,
    @location(3) picture: vec4u,
    @location(4) color: vec4f,
    @location(5) flags: u32,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // From the picture's corner.
    @location(0) texel: vec2f,
    // How far within each edge of the text's clip rectangle.
    @location(1) within_clip: vec4f,
    @location(2) @interpolate(flat) screen_clip: vec4f,
    @location(3) @interpolate(flat) picture: vec4f,
    // 1 for each edge of the picture that fades.
    @location(4) @interpolate(flat) is_soft: vec4f,
    @location(5) @interpolate(flat) ink: vec4f,
    @location(6) @interpolate(flat) text_color: vec4f,
    // The share of a pixel that is averaged, the least footprint in texels, and 1 for a shadow.
    @location(7) @interpolate(flat) rules: vec3f,
}

// A part of a `Record` of `frame.rs`.
fn load_record(index: u32, part: u32) -> vec4f {
    let row = u32(#{RECORDS_IN_ROW});
    return textureLoad(records, vec2u(index % row * u32(#{RECORD_TEXELS}) + part, index / row), 0);
}

// A step in clip space as the screen's pixels, near a point.
fn in_pixels(step: vec4f, at: vec4f) -> vec2f {
    return (step.xy * at.w - at.xy * step.w) / (at.w * at.w) * view.viewport.zw / 2.0;
}

// Whether a step goes by whole pixels along a row or a column of them, wherever it is taken.
fn is_whole(step: vec4f, at: vec4f) -> bool {
    let pixels = in_pixels(step, at);
    let whole = round(pixels);
    return abs(step.w) < 1e-6 * at.w && whole.x * whole.y == 0.0 && distance(pixels, whole) < 1e-4 * length(whole);
}

// At the nearest corner of a pixel. Ties go right and down, whatever the rounding before them.
fn snapped(point: vec4f) -> vec4f {
    let to_pixels = view.viewport.zw * vec2f(0.5, -0.5);
    let pixel = floor(point.xy / point.w * to_pixels + view.viewport.zw / 2.0 + 0.51);
    return vec4f((pixel - view.viewport.zw / 2.0) / to_pixels * point.w, point.zw);
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, in: Instance) -> Varyings {
    let record = in.flags >> u32(#{RECORD_SHIFT});
    let first = load_record(record, 0u);
    let second = load_record(record, 1u);
    let axes = view.clip_from_world * mat2x4f(vec4f(first.xyz, 0.0), vec4f(second.xyz, 0.0));
    var origin = view.clip_from_world * load_record(record, 2u);
    let is_text_on_grid = is_whole(axes[0] * first.w, origin) && is_whole(axes[1] * first.w, origin);
    if is_text_on_grid {
        origin = snapped(origin);
    }

    let steps = axes * mat2x2f(in.axes.xy, in.axes.zw);
    var corner = origin + axes * in.corner;
    let is_on_grid = is_text_on_grid && is_whole(steps[0], origin) && is_whole(steps[1], origin);
    if is_on_grid {
        corner = snapped(corner);
    }

    let size = vec2f(in.texels.zw);
    let middle = corner + steps * (size / 2.0);
    let across = in_pixels(steps[0], middle);
    let down = in_pixels(steps[1], middle);
    let area = max(abs(across.x * down.y - across.y * down.x), 1e-20);
    let footprint = vec2f(length(down), length(across)) / area;
    let is_smooth = (in.flags & u32(#{SMOOTH})) != 0u;
    let is_exact = is_on_grid && !(is_smooth && any(footprint < vec2f(0.75)));
    // Smooth ink is blended over a pixel of its font. A rule is one texel, however many of those it has.
    let is_rule = all(in.picture.zw == vec2u(1u));
    let font_pixel = select(1.0, min(first.w / length(in.axes.zw), 1.0), is_rule);
    let least = select(1e-3, font_pixel, is_smooth && !is_exact);

    // Only a soft edge of the whole picture needs room to fade. Seen edge on, that room is bounded.
    let start = vec2f(in.texels.xy - in.picture.xy);
    let is_soft = ((vec4u(in.flags) >> vec4u(0u, 1u, 2u, 3u)) & vec4u(1u)) == vec4u(0u);
    let is_outer = vec4f(start, start + size) == vec4f(0.0, 0.0, vec2f(in.picture.zw));
    let widest = abs(middle.w) / 4.0 / max(abs(vec2f(steps[0].w, steps[1].w)), vec2f(1e-20));
    let margin = select(min(max(footprint * MARGIN, vec2f(least)), widest), vec2f(0.0), is_exact);
    let margins = vec4f(-margin, margin) * vec4f(is_soft) * vec4f(is_outer);
    let at = select(margins.xy, size + margins.zw, vec2u(index & 1u, index >> 1u) == vec2u(1u));

    let in_text = in.corner + mat2x2f(in.axes.xy, in.axes.zw) * at;
    let clip = load_record(record, 4u);
    return Varyings(
        corner + steps * at,
        start + at,
        vec4f(in_text - clip.xy, clip.zw - in_text),
        load_record(record, 5u) + view.viewport.xyxy,
        vec4f(in.picture),
        vec4f(is_soft),
        in.color,
        load_record(record, 3u),
        vec3f(select(1.0, 1.0 / 16.0, is_exact), least, second.w),
    );
}

// The mean of a box within the picture, with its colour multiplied by its alpha.
fn mean_of(corner: vec2f, start: vec2f, end: vec2f) -> vec4f {
    let stride = ceil((ceil(end) - floor(start)) / MOST_SAMPLES);
    var sum = vec4f(0.0);
    for (var y = floor(start.y); y < end.y; y += stride.y) {
        for (var x = floor(start.x); x < end.x; x += stride.x) {
            let shares = (min(vec2f(x, y) + stride, end) - max(vec2f(x, y), start)) / (end - start);
            let texel = textureLoad(page, vec2i(corner + vec2f(x, y)), 0);
            sum += vec4f(texel.rgb, 1.0) * (texel.a * shares.x * shares.y);
        }
    }
    return sum;
}

fn to_linear(srgb: vec3f) -> vec3f {
    return select(pow((srgb + 0.055) / 1.055, vec3f(2.4)), srgb / 12.92, srgb <= vec3f(0.04045));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let slopes = vec4f(dpdx(in.texel), dpdy(in.texel));
    let footprint = max(vec2f(length(slopes.xz), length(slopes.yw)) * in.rules.x, vec2f(in.rules.y));
    let size = in.picture.zw;
    let low = in.texel - footprint / 2.0;
    let high = in.texel + footprint / 2.0;
    // Beyond a hard edge a neighbour goes on, so only what is beyond a soft one counts as clear.
    let beyond = max(vec4f(-low, high - size), vec4f(0.0)) * in.is_soft;
    let shares = saturate(1.0 - (beyond.xy + beyond.zw) / footprint);
    let within = vec4f(in.position.xy - in.screen_clip.xy, in.screen_clip.zw - in.position.xy);
    if shares.x * shares.y == 0.0 || any(min(within, in.within_clip) < vec4f(0.0)) {
        discard;
    }
    let start = clamp(low, vec2f(0.0), size - 1e-3);
    let mean = mean_of(in.picture.xy, start, min(max(high, start + 1e-3), size));

    let ink = select(to_linear(mean.rgb / max(mean.a, 1e-6) * in.ink.rgb), vec3f(1.0), in.rules.z > 0.5);
    var color = vec4f(ink, mean.a * shares.x * shares.y * in.ink.a) * in.text_color;
#ifdef TONEMAP_IN_SHADER
    color = tone_mapping(color, view.color_grading);
#endif
#ifdef SRGB_OUTPUT
    color = vec4f(linear_to_srgb(color.rgb), color.a);
#endif
#ifdef OKLAB_OUTPUT
    color = vec4f(linear_rgb_to_oklab(color.rgb), color.a);
#endif
    return color;
}
