// Any quad. `raster/sprite.rs` follows the same rules on the CPU.

@group(2) @binding(0) var records: texture_2d<u32>;

const RULE = 14;
const BOX = 15;
const BILLBOARD = 1u;
const SIGN = 2u;
const WIDEST_FILTER = 4.0;
// Filter widths that mean: take the nearest font pixel; work it out from the perspective.
const NEAREST = 0.0;
const PERSPECTIVE = -1.0;

struct Varyings {
    @builtin(position) position: vec4f,
    // In the sprite's font pixels, then in the coordinates of the clip rectangle.
    @location(0) points: vec4f,
    @location(1) clip_xyw: vec3f,
    @location(2) @interpolate(flat, either) color: vec4f,
    @location(3) @interpolate(flat, either) clip: vec4f,
    // What the filter may read: it stops at an edge that joins a neighbour.
    @location(4) @interpolate(flat, either) reach: vec4f,
    // First byte, width, height, and kind plus 16 if coloured.
    @location(5) @interpolate(flat, either) sprite: vec4i,
    // Depth as a function of device x, y and 1; then the filter's width.
    @location(6) @interpolate(flat, either) depth_and_filter: vec4f,
}

fn load_record(index: u32, part: u32) -> vec4u {
    return textureLoad(records, vec2u((index & 255u) * 5u + part, index >> 8u), 0);
}

fn spread_of(kind: i32) -> i32 {
    return select(max(kind - 1, 0), 0, kind >= RULE);
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) pen: vec2u,
    @location(1) paint: vec4u,
    @location(2) shape: u32,
) -> Varyings {
    var out: Varyings;
    let kind = i32((shape >> 20u) & 15u);
    let spread = spread_of(kind);
    var glyph = Glyph(0, vec2i(vec2u(shape & 4095u, (shape >> 12u) & 255u)), vec2i(0), select(5u, 15u, kind == BOX));
    if kind < RULE {
        glyph = load_glyph(shape & 1048575u);
    }

    var start = vec2f(0.0);
    var transform = vec4f(f32(shape >> 24u), 0.0, vec2f(pen) - 32768.0);
    var color = paint;
    var space = 0u;
    var world = mat3x4f();
    out.clip = vec4f(-1e30, -1e30, 1e30, 1e30);
    if shape >> 24u == 0u {
        let record = paint.x | (paint.y << 8u) | (paint.z << 16u);
        let origin = load_record(record, 2u);
        let right = load_record(record, 3u);
        start = transform.zw;
        transform = bitcast<vec4f>(load_record(record, 0u));
        out.clip = bitcast<vec4f>(load_record(record, 1u));
        color = (vec4u(right.w) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u);
        space = origin.w;
        world = view.view_projection * mat3x4f(
            vec4f(bitcast<vec3f>(right.xyz), 0.0),
            vec4f(bitcast<vec3f>(load_record(record, 4u).xyz), 0.0),
            vec4f(bitcast<vec3f>(origin.xyz), 1.0),
        );
    }

    let zoom = select(1.0, view.zoom, space == 0u);
    var filter_width = min(1.0 / (length(transform.xy) * zoom), WIDEST_FILTER);
    // Half the filter, and enough more that every sample of a pixel that it reaches is covered.
    var margin = filter_width * 1.25;
    if space == SIGN {
        filter_width = PERSPECTIVE;
        margin = WIDEST_FILTER * 0.75;
    } else if transform.y == 0.0 && transform.x > 0.0 && fract(transform.x) == 0.0 && fract(zoom) == 0.0 {
        filter_width = NEAREST;
        margin = 0.0;
    }

    let size = vec2f(glyph.size + 2 * spread);
    let is_hard = (vec4u(select(glyph.flags, 0u, spread > 0)) & vec4u(1u, 2u, 4u, 8u)) != vec4u(0u);
    let area = vec4f(0.0, 0.0, size) + select(vec4f(-margin, -margin, margin, margin), vec4f(0.0), is_hard);
    let texel = select(area.xy, area.zw, quad_corner(index) > vec2f(0.5));
    let local = start + vec2f(glyph.corner - spread) + texel;
    let point = transform.zw + local.x * transform.xy + local.y * vec2f(-transform.y, transform.x);

    var depth = vec3f(0.0, 0.0, view.near_depth);
    out.position = to_clip(point * view.zoom + view.offset, depth.z);
    if space == BILLBOARD {
        let anchor = world[2].xyz / world[2].w;
        depth.z = anchor.z;
        out.position = to_clip(floor((anchor.xy * vec2f(0.5, -0.5) + 0.5) * view.size + 0.5) + point, depth.z);
    } else if space == SIGN {
        let duals = mat3x3f(cross(world[1].xyw, world[2].xyw), cross(world[2].xyw, world[0].xyw), cross(world[0].xyw, world[1].xyw));
        depth = duals * vec3f(world[0].z, world[1].z, world[2].z) / dot(world[0].xyw, duals[0]);
        out.position = world * vec3f(point, 1.0);
    }
    let has_no_camera = space == SIGN && all(out.position == vec4f(0.0));
    if glyph.size.x == 0 || has_no_camera || (space == BILLBOARD && world[2].w <= 0.0) {
        out.position = vec4f(2.0, 2.0, 2.0, 1.0);
    }

    out.points = vec4f(texel, point);
    out.clip_xyw = out.position.xyw;
    out.color = vec4f(color) / 255.0;
    out.reach = select(vec4f(-1e9, -1e9, 1e9, 1e9), area, is_hard);
    out.sprite = vec4i(glyph.first_byte, glyph.size, kind + i32(glyph.flags & COLORED));
    out.depth_and_filter = vec4f(depth, filter_width);
    return out;
}

fn sprite_texel(sprite: vec4i, at: vec2i) -> vec4f {
    let kind = sprite.w & 15;
    let is_colored = sprite.w > 15;
    if kind >= RULE {
        return vec4f(1.0);
    }
    if kind == 0 {
        return load_pixel(sprite.x, at.y * sprite.y + at.x, is_colored);
    }
    let spread = kind - 1;
    let stride = select(1, 4, is_colored);
    let first = max(at - 2 * spread, vec2i(0));
    let end = min(at + 1, sprite.yz);
    var alpha = 0.0;
    for (var y = first.y; y < end.y; y++) {
        for (var x = first.x; x < end.x; x++) {
            let offset = vec2i(x, y) - at + spread;
            if offset.x * offset.x + offset.y * offset.y <= spread * (spread + 1) {
                alpha = max(alpha, load_byte(sprite.x + (y * sprite.y + x + 1) * stride - 1));
            }
        }
    }
    return vec4f(1.0, 1.0, 1.0, alpha);
}

// The average of the font pixels under the fragment, in the quad's colour.
fn shade(in: Varyings) -> vec4f {
    let centre = in.points.xy;
    let slopes = vec4f(dpdx(centre), dpdy(centre));
    var width = vec2f(in.depth_and_filter.w);
    if in.depth_and_filter.w == PERSPECTIVE {
        width = clamp(vec2f(length(slopes.xz), length(slopes.yw)), vec2f(0.001), vec2f(WIDEST_FILTER));
    }
    let least = width * 0.1;
    var start = clamp(centre - width / 2.0, in.reach.xy, in.reach.zw - least);
    var end = clamp(centre + width / 2.0, start + least, in.reach.zw);
    if in.depth_and_filter.w == NEAREST {
        start = floor(centre);
        end = start + 1.0;
    }

    let first = max(vec2i(floor(start)), vec2i(0));
    let last = min(vec2i(ceil(end)), in.sprite.yz + 2 * spread_of(in.sprite.w & 15));
    var sum = vec4f(0.0);
    for (var y = first.y; y < last.y; y++) {
        for (var x = first.x; x < last.x; x++) {
            let at = vec2f(vec2i(x, y));
            let weights = (min(end, at + 1.0) - max(start, at)) / (end - start);
            let texel = sprite_texel(in.sprite, vec2i(x, y));
            sum += vec4f(texel.rgb, 1.0) * (texel.a * weights.x * weights.y);
        }
    }
    let is_inside = all(in.points.zw >= in.clip.xy) && all(in.points.zw < in.clip.zw);
    if !(is_inside && sum.a > 0.0) {
        return vec4f(0.0);
    }
    return for_target(tint(vec4f(sum.rgb / sum.a, sum.a), in.color));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let color = shade(in);
    if color.a == 0.0 {
        discard;
    }
    return color;
}

struct WithDepth {
    @location(0) color: vec4f,
    @builtin(frag_depth) depth: f32,
}

// Interpolated depth differs in its last bits between the quads of one sign, so a shadow would cut
// its letter. This depth depends only on the text's plane and the pixel.
@fragment
fn fragment_with_depth(in: Varyings) -> WithDepth {
    let color = shade(in);
    if color.a == 0.0 {
        discard;
    }
    let pixel = floor((in.clip_xyw.xy / in.clip_xyw.z * 0.5 + 0.5) * view.size) + 0.5;
    let depth = dot(in.depth_and_filter.xyz, vec3f(pixel / view.size * 2.0 - 1.0, 1.0));
    return WithDepth(color, saturate(depth));
}
