
// One instance a cell, placed by its index, and then one for each mark.
struct Varyings {
    @builtin(position) position: vec4f,
    // From the sprite's top left corner, and from its bottom right one.
    @location(0) within: vec4f,
    // The place in the page, the page, and 1 if it is coloured.
    @location(1) texel: vec4f,
    @location(2) foreground: vec4f,
    @location(3) background: vec4f,
    // The texels under a target pixel, or 0 at a whole scale.
    @location(4) footprint: vec2f,
}

// The target pixel at which a cell starts, rounded as in `grid/fit.rs`. Floats alone could round a
// near tie the other way.
fn edge_of(cell: vec2u) -> vec2f {
    let fraction = view.cell_size * u32(fract(view.zoom) * 65536.0);
    let carried = cell * (fraction >> vec2u(16u)) + ((cell * (fraction & vec2u(65535u)) + 32768u) >> vec2u(16u));
    return vec2f(cell * view.cell_size) * floor(view.zoom) + vec2f(carried);
}

// As in `grid/cell.rs`.
fn pen_offset(glyph: u32) -> f32 {
    return select(-f32((glyph & RIGHT_HALF) != 0u), 1.0 + f32((glyph & LEFT_HALF) != 0u), (glyph & MARK) != 0u);
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @builtin(instance_index) instance: u32,
    @location(0) glyph: u32,
    @location(1) foreground: vec4f,
    @location(2) background: vec4f,
) -> Varyings {
    let is_made = (glyph & GLYPH) >= view.first_made_glyph;
    let first = select(view.first_sprite, view.first_made_sprite - view.first_made_glyph, is_made);
    let sprite = load_sprite(select(first + (glyph & GLYPH), 0u, (glyph & BLANK) != 0u));
    // A mark has no background, and holds the index of its cell there.
    let is_cell = instance < view.grid_size.x * view.grid_size.y;
    let bytes = vec3u(round(background.xyz * 255.0));
    let slot = select(bytes.x | (bytes.y << 8u) | (bytes.z << 16u), instance, is_cell);
    let row = (slot / view.grid_size.x + view.grid_size.y - view.top_row) % view.grid_size.y;
    let cell = vec2u(slot % view.grid_size.x, row);
    let start = edge_of(cell);
    let end = edge_of(cell + 1u);
    let cell_size = vec2f(view.cell_size);
    let corner = quad_corner(index) * cell_size;
    let texel = corner - vec2f(pen_offset(glyph) * cell_size.x, 0.0) - sprite.offset;
    return Varyings(
        to_clip(select(start, end, corner > vec2f(0.0)) + view.offset, NEAR_DEPTH),
        vec4f(texel, sprite.size - texel),
        vec4f(sprite.corner + texel, sprite.page + 0.5, f32((sprite.flags & COLORED) != 0u)),
        foreground,
        for_target(background) * f32(is_cell),
        select(cell_size / max(end - start, vec2f(1.0)), vec2f(0.0), fract(view.zoom) == 0.0),
    );
}

fn load_texel(in: Varyings, at: vec2f) -> vec4f {
    if in.texel.w > 0.5 {
        return textureLoad(colors, vec2i(at), i32(in.texel.z), 0);
    }
    return textureLoad(masks, vec2i(at), i32(in.texel.z), 0).rrrr;
}

// The mean of the texels under a target pixel, as in `raster/grid/stretch.rs`.
fn mean_texel(in: Varyings) -> vec4f {
    let corner = round(in.texel.xy - in.within.xy);
    let start = max(in.within.xy - in.footprint / 2.0, vec2f(0.0));
    let end = min(in.within.xy + in.footprint / 2.0, round(in.within.xy + in.within.zw));
    var sum = vec4f(0.0);
    for (var y = floor(start.y); y < end.y; y += 1.0) {
        for (var x = floor(start.x); x < end.x; x += 1.0) {
            let at = vec2f(x, y);
            let overlap = max(min(at + 1.0, end) - max(at, start), vec2f(0.0));
            sum += load_texel(in, corner + at + 0.5) * (overlap.x * overlap.y);
        }
    }
    return sum / (in.footprint.x * in.footprint.y);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    var color = in.background;
    if all(in.within > -in.footprint.xyxy / 2.0) {
        var texel: vec4f;
        if in.footprint.x > 0.0 {
            texel = mean_texel(in);
        } else {
            texel = load_texel(in, in.texel.xy);
        }
        let ink = tinted(texel, in.foreground);
        color = ink + color * (1.0 - ink.a);
    }
    if color.a == 0.0 {
        discard;
    }
    return color;
}
