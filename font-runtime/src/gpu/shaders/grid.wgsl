
// One instance a cell, placed by its index.
struct Varyings {
    @builtin(position) position: vec4f,
    // From the sprite's top left corner, and from its bottom right one.
    @location(0) within: vec4f,
    // As `load_texel` takes it.
    @location(1) texel: vec4f,
    @location(2) foreground: vec4f,
    @location(3) background: vec4f,
    // The texels under a target pixel, or 0 at a whole scale; and whether coverage is corrected.
    @location(4) footprint: vec3f,
}

// The target pixel at which a cell starts, rounded as in `grid/fit.rs`. Floats alone could round a
// near tie the other way.
fn edge_of(cell: vec2u) -> vec2f {
    let fraction = view.cell_size * u32(fract(view.zoom) * 65536.0);
    let carried = cell * (fraction >> vec2u(16u)) + ((cell * (fraction & vec2u(65535u)) + 32768u) >> vec2u(16u));
    return vec2f(cell * view.cell_size) * floor(view.zoom) + vec2f(carried);
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @builtin(instance_index) instance: u32,
    @location(0) glyph: u32,
    @location(1) foreground: vec4f,
    @location(2) background: vec4f,
) -> Varyings {
    let sprite = load_sprite(glyph & SPRITE_MASK);
    let row = (instance / view.grid_size.x + view.grid_size.y - view.top_row) % view.grid_size.y;
    let cell = vec2u(instance % view.grid_size.x, row);
    let start = edge_of(cell);
    let end = edge_of(cell + 1u);
    let cell_size = vec2f(view.cell_size);
    let corner = quad_corner(index) * cell_size;
    let texel = corner + vec2f(f32((glyph & RIGHT_HALF) != 0u) * cell_size.x, 0.0) - sprite.offset;
    return Varyings(
        to_clip(select(start, end, corner > vec2f(0.0)) + view.offset, NEAR_DEPTH),
        vec4f(texel, sprite.size - texel),
        vec4f(sprite.corner + texel, sprite.page + 0.5, f32((sprite.flags & COLORED) != 0u)),
        foreground,
        for_target(background),
        vec3f(select(cell_size / max(end - start, vec2f(1.0)), vec2f(0.0), fract(view.zoom) == 0.0), correction_of(sprite)),
    );
}

// The mean of the texels under a target pixel, as in `raster/grid/stretch.rs`.
fn mean_texel(in: Varyings) -> vec4f {
    let corner = round(in.texel.xy - in.within.xy);
    let start = max(in.within.xy - in.footprint.xy / 2.0, vec2f(0.0));
    let end = min(in.within.xy + in.footprint.xy / 2.0, round(in.within.xy + in.within.zw));
    var sum = vec4f(0.0);
    for (var y = floor(start.y); y < end.y; y += 1.0) {
        for (var x = floor(start.x); x < end.x; x += 1.0) {
            let at = vec2f(x, y);
            let overlap = max(min(at + 1.0, end) - max(at, start), vec2f(0.0));
            sum += load_texel(vec4f(corner + at + 0.5, in.texel.zw)) * (overlap.x * overlap.y);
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
            texel = load_texel(in.texel);
        }
        let ink = tinted(texel, in.foreground, in.footprint.z);
        color = ink + color * (1.0 - ink.a);
    }
    if color.a == 0.0 {
        discard;
    }
    return color;
}
