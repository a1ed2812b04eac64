
// A target pixel is the average of the font pixels under it, as in `raster/filtered.rs`.
// Without `IS_GENERAL` there are only masks in flat colours on the screen, nothing is shrunk, and no depth is written.

@group(2) @binding(0) var records: texture_2d<u32>;

// A flag above those of a sprite.
const IS_SOLID = 256;
const HARD_TOP = HARD_LEFT << 1;
const HARD_RIGHT = HARD_LEFT << 2;
const HARD_BOTTOM = HARD_LEFT << 3;
const HARD_EDGES = vec4u(HARD_LEFT, HARD_TOP, HARD_RIGHT, HARD_BOTTOM);
const WIDEST_FOOTPRINT = WIDEST_FOOTPRINT_PERCENT / 100.0;
// Enough for the largest glyph with the thickest outline.
const MOST_REDUCTIONS = 5;
const FAR = 1e6;

struct Record {
    axis: vec2f,
    origin: vec2f,
    clip: vec4f,
    // From the text's own coordinates to clip space.
    world: mat3x4f,
    space: u32,
    color: u32,
    bottom_color: u32,
    // A gradient's first row, and its steps. With none, there is no gradient.
    rows: vec2f,
}

struct Varyings {
    @builtin(position) position: vec4f,
    // The place in the picture, and the least footprint, in texels.
    @location(0) texel: vec4f,
    // The picture's corner in its page, and its size.
    @location(1) picture: vec4f,
    @location(2) color: vec4f,
    // How far within each edge of the picture, in texels, and of the clip rectangle.
    @location(3) edges: vec4f,
    @location(4) clip: vec4f,
    // The page, and 1 or 0 for being solid, coloured and a sign.
    @location(5) source: vec4f,
    @location(6) bottom_color: vec4f,
    // Font pixels from a gradient's first row to a pixel's lower edge, that pixel's height, and the steps.
    // Last comes whether coverage is corrected.
    @location(7) gradient: vec4f,
}

fn load_record(index: u32) -> Record {
    let at = vec2u(index % RECORDS_IN_ROW * RECORD_TEXELS, index / RECORDS_IN_ROW);
    let placement = bitcast<vec4f>(textureLoad(records, at, 0));
    let clip = bitcast<vec4f>(textureLoad(records, at + vec2u(1u, 0u), 0));
    let anchor = textureLoad(records, at + vec2u(2u, 0u), 0);
    let right = textureLoad(records, at + vec2u(3u, 0u), 0);
    let down = textureLoad(records, at + vec2u(4u, 0u), 0);
    let world = view.view_projection * mat3x4f(
        vec4f(bitcast<vec3f>(right.xyz), 0.0),
        vec4f(bitcast<vec3f>(down.xyz), 0.0),
        vec4f(bitcast<vec3f>(anchor.xyz), 1.0),
    );
    let rows = vec2u((right.w % (1 << STEPS_SHIFT)) >> FIRST_ROW_SHIFT, right.w >> STEPS_SHIFT);
    let space = right.w % (1 << FIRST_ROW_SHIFT);
    return Record(placement.xy, placement.zw, clip, world, space, anchor.w, down.w, vec2f(rows));
}

fn unpack_color(word: u32) -> vec4f {
    return vec4f((vec4u(word) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u)) / 255.0;
}

fn rectangle(shape: u32) -> Sprite {
    let size = vec2u(shape % (1 << HEIGHT_SHIFT), (shape & SPRITE_MASK) >> HEIGHT_SHIFT);
    let ends = select(u32(HARD_TOP | HARD_BOTTOM), 0u, (shape & RULE) != 0u);
    return Sprite(vec2f(0.0), 0.0, ends | HARD_LEFT | HARD_RIGHT | IS_SOLID, vec2f(size), vec2f(0.0));
}

// The font pixels under a target pixel at `center`, where one font pixel is `across` and `down`.
fn sign_footprint(center: vec4f, across: vec4f, down: vec4f) -> vec2f {
    let x = (across.xy * center.w - center.xy * across.w) * view.size;
    let y = (down.xy * center.w - center.xy * down.w) * view.size;
    let area = max(abs(x.x * y.y - x.y * y.x), 1e-30);
    return min(vec2f(length(y), length(x)) * 2.0 * center.w * center.w / area, vec2f(FAR));
}

// What a rank adds to a vertex's z: for each step, a little more than snapping and rounding can.
fn rank_offset(rank: f32, world: mat3x4f, position: vec4f) -> f32 {
    let duals = mat3x3f(
        cross(world[1].xyw, world[2].xyw),
        cross(world[2].xyw, world[0].xyw),
        cross(world[0].xyw, world[1].xyw),
    );
    let slopes = abs((duals * vec3f(world[0].z, world[1].z, world[2].z)).xy) * 2.0 / view.size;
    let per_pixel = (slopes.x + slopes.y) / max(abs(dot(world[0].xyw, duals[0])), 1e-30);
    // Devices promise to place a corner within a 16th of a pixel, and most manage a 256th. Later
    // ranks allow only for the latter, so that a long sign does not show through what is before it.
    let pixels = min(rank, 64.0) / 8.0 + rank / 128.0;
    let to_horizon = select(position.w - position.z, position.z, IS_DEPTH_REVERSED);
    let snapping = pixels * min(per_pixel * position.w, abs(to_horizon) / 64.0);
    let step = abs(position.z) * exp2(-21.0);
    if IS_DEPTH_REVERSED {
        return snapping + rank * step;
    }
    // Far away a step of ordinary depth is long, so they shrink to stay within 1% of the distance.
    let most = max(to_horizon / 100.0, 16.0 * step);
    return -snapping - rank * step * most / max(rank * step + most, 1e-30);
}

// The corner and size of the copy of a sprite that is coarse enough for a footprint.
fn picture_for(sprite: Sprite, footprint: vec2f) -> vec4f {
    var corner = sprite.corner;
    var size = sprite.size;
    let has_copies = vec2((sprite.flags & REDUCED) != 0u);
    for (var level = 0; level < MOST_REDUCTIONS; level++) {
        let is_fine = has_copies & (size > vec2f(REDUCTION)) & (footprint * size > WIDEST_FOOTPRINT * sprite.size);
        if !any(is_fine) {
            break;
        }
        corner += select(vec2f(0.0), size, is_fine);
        size = select(size, ceil(size / REDUCTION), is_fine);
    }
    return vec4f(corner, size);
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) position: vec2u,
    @location(1) paint: u32,
    @location(2) shape: u32,
) -> Varyings {
    var sprite = rectangle(shape);
    if (shape & RECTANGLE) == 0u {
        sprite = load_sprite(shape & SPRITE_MASK);
    }
    let pen = vec2f(position) - POSITION_BIAS;
    let no_clip = vec4f(-1e30, -1e30, 1e30, 1e30);
    var record = Record(vec2f(f32(shape >> SCALE_SHIFT), 0.0), pen, no_clip, mat3x4f(), 0u, paint, 0u, vec2f(0.0));
    // A scalable font's sprite may have finer texels than its quad, by a step as in `outline/mod.rs`.
    let steps = sprite.flags >> REFINEMENT_SHIFT;
    let fineness = f32((2u + steps % 2u) << (steps / 2u)) / 2.0;
    var start = sprite.offset;
    if shape >> SCALE_SHIFT == 0u {
        record = load_record(paint % (1 << RANK_SHIFT));
        start += floor(pen * fineness + 0.5);
    }
    record.axis /= fineness;
    record.rows *= fineness;
    let axes = mat2x2f(record.axis, vec2f(-record.axis.y, record.axis.x));
    let is_sign = IS_GENERAL && record.space == SIGN;
    let is_billboard = IS_GENERAL && record.space == BILLBOARD;
    let snaps = (shape & SNAPS_TO_SCREEN) != 0u;
    let zoom = select(view.zoom, 1.0, is_sign || is_billboard);
    let scale = max(length(record.axis * zoom), 1.0 / FAR);

    // The quad reaches as far as the footprint does, and to every sample of a pixel there.
    var least = vec2f(select(0.001, 1.0, (shape & SMOOTH) != 0u));
    var footprint = max(vec2f(1.0 / scale), least);
    var margin = footprint * select(0.51, 1.25, IS_MULTISAMPLED);
    var is_hard = (vec4u(sprite.flags) & HARD_EDGES) != vec4u(0u);
    if is_sign {
        let center = record.world * vec3f(record.origin + axes * (start + sprite.size / 2.0), 1.0);
        let across = record.world * vec3f(axes[0], 0.0);
        let down = record.world * vec3f(axes[1], 0.0);
        footprint = sign_footprint(center, across, down);
        // Seen edge on, it must not grow towards the camera.
        let widest = center.w / 4.0 / max(abs(vec2f(across.w, down.w)), vec2f(1e-30));
        margin = max(min(footprint * 1.25, widest), vec2f(1.0));
    } else {
        let is_on_grid = record.axis.y == 0.0 && record.axis.x > 0.0 && (snaps || fract(zoom) == 0.0);
        if is_on_grid && abs(scale - round(scale)) < 1e-6 * scale && least.x * scale < 1.5 {
            // Font pixels are whole target pixels, so nothing is blended.
            is_hard = vec4(true);
            footprint /= 16.0;
        }
        least = footprint;
    }

    let margins = select(vec4f(-margin, margin), vec4f(0.0), is_hard);
    let texel = select(margins.xy, sprite.size + margins.zw, quad_corner(index) > vec2f(0.5));
    let point = record.origin + axes * (start + texel);
    let rounding = floor(record.origin * zoom + 0.5) - record.origin * zoom;
    let pixel = point * zoom + select(vec2f(0.0), rounding, snaps);

    var out: Varyings;
    out.position = to_clip(pixel + view.offset, NEAR_DEPTH);
    var is_hidden = sprite.size.x == 0.0;
    if is_billboard {
        let anchor = record.world[2].xyz / record.world[2].w;
        out.position = to_clip(floor((anchor.xy * vec2f(0.5, -0.5) + 0.5) * view.size + 0.5) + pixel, anchor.z);
        is_hidden |= record.world[2].w <= 0.0;
    } else if is_sign {
        out.position = record.world * vec3f(point, 1.0);
        is_hidden |= all(out.position == vec4f(0.0));
        if WRITES_DEPTH {
            out.position.z += rank_offset(f32(paint >> RANK_SHIFT), record.world, out.position);
        }
    }
    if is_hidden {
        out.position = vec4f(2.0, 2.0, 2.0, 1.0);
    }

    out.picture = vec4f(sprite.corner, sprite.size);
    if IS_GENERAL {
        out.picture = picture_for(sprite, footprint);
    }
    out.texel = vec4f(texel, least) * (out.picture.zw / max(sprite.size, vec2f(1.0))).xyxy;
    out.edges = select(vec4f(out.texel.xy, out.picture.zw - out.texel.xy), vec4f(FAR), is_hard);
    out.color = unpack_color(record.color);
    if IS_GENERAL {
        let height = min(select(1.0 / scale, footprint.y, is_sign), 1.0);
        out.bottom_color = unpack_color(record.bottom_color);
        out.gradient = vec4f(sprite.offset.y + texel.y - record.rows.x + height / 2.0, height, record.rows.y, 0.0);
    }
    out.gradient.w = correction_of(sprite);
    // Counted from the sprite, so that a side which is far away spoils no precision.
    let near = record.origin + axes * start;
    let clip = clamp(record.clip - near.xyxy, vec4f(-FAR * FAR), vec4f(FAR * FAR));
    out.clip = vec4f(axes * texel - clip.xy, clip.zw - axes * texel);
    let is_colored = (sprite.flags & COLORED) != 0u;
    out.source = vec4f(sprite.page + 0.5, f32((sprite.flags & IS_SOLID) != 0u), f32(is_colored), f32(is_sign));
    return out;
}

// The mean of a box of at most one texel that ends at `end` and is `1 / per_size` large, in one
// bilinear sample. The picture's own edge is repeated beyond it, so that no neighbour bleeds in.
fn sample_box(in: Varyings, end: vec2f, per_size: vec2f) -> vec4f {
    // Only perspective makes these inexact.
    let picture = select(in.picture, round(in.picture), IS_GENERAL);
    let edge = floor(end);
    let at = picture.xy + clamp(edge - 0.5 + min((end - edge) * per_size, vec2f(1.0)), vec2f(0.5), picture.zw - 0.5);
    let page = i32(in.source.x);
    if IS_GENERAL && in.source.z > 0.5 {
        return textureSampleLevel(colors, bilinear, at * (1.0 / vec2f(textureDimensions(colors))), page, 0.0);
    }
    return textureSampleLevel(masks, bilinear, at * (1.0 / vec2f(textureDimensions(masks))), page, 0.0).rrrr;
}

// The mean of the part of the picture under a footprint of any size, in at most 4x4 samples.
fn sample_area(in: Varyings, footprint: vec2f) -> vec4f {
    let start = clamp(in.texel.xy - footprint / 2.0, vec2f(0.0), in.picture.zw);
    let inside = max(min(in.texel.xy + footprint / 2.0, in.picture.zw) - start, vec2f(1e-4));
    let counts = clamp(ceil(inside - 0.02), vec2f(1.0), vec2f(REDUCTION));
    let size = inside / counts;
    var sum = vec4f(0.0);
    for (var y = 1.0; y <= counts.y; y += 1.0) {
        for (var x = 1.0; x <= counts.x; x += 1.0) {
            sum += sample_box(in, start + vec2f(x, y) * size, 1.0 / size);
        }
    }
    return sum / (counts.x * counts.y);
}

// The colour of the ink, as in `paint/gradient.rs`.
fn shade(in: Varyings) -> vec4f {
    let steps = round(in.gradient.z);
    if steps == 0.0 {
        return in.color;
    }
    let last_row = floor(in.gradient.x);
    let row = clamp(last_row - 1.0 + min((in.gradient.x - last_row) / in.gradient.y, 1.0), 0.0, steps);
    return floor(mix(in.color, in.bottom_color, row / steps) * 255.0 + 0.25 / steps + 0.5) / 255.0;
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    // On the screen a footprint is square.
    var footprint = in.texel.zz;
    var mean: vec4f;
    if IS_GENERAL {
        let slopes = vec4f(dpdx(in.texel.xy), dpdy(in.texel.xy));
        footprint = max(in.texel.zw, vec2f(length(slopes.xz), length(slopes.yw)) * round(in.source.w));
        mean = sample_area(in, footprint);
    } else {
        mean = sample_box(in, in.texel.xy + footprint * 0.5, 1.0 / footprint);
    }
    let within = saturate(in.edges * (1.0 / footprint).xyxy + 0.5);
    let shares = saturate(within.xy + within.zw - 1.0);
    let texel = select(mean, vec4f(1.0), in.source.y > 0.5) * (shares.x * shares.y);
    let is_in_clip = all(in.clip >= vec4f(0.0));
    if !IS_GENERAL {
        return for_target(in.color) * select(0.0, corrected(texel.a, lightness(in.color.rgb), in.gradient.w), is_in_clip);
    }
    let color = tinted(texel, shade(in), in.gradient.w);
    if color.a == 0.0 || !is_in_clip {
        discard;
    }
    return color;
}
