// A console grid: one instance a cell, placed by its index. `grid/cell.rs` has the flags.

const RIGHT_HALF = 2097152u;
const BLANK = 4194304u;

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    // First byte, width, height, and whether it is coloured.
    @location(1) @interpolate(flat, either) glyph: vec4i,
    @location(2) @interpolate(flat, either) foreground: vec4f,
    @location(3) @interpolate(flat, either) background: vec4f,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @builtin(instance_index) slot: u32,
    @location(0) halves: vec2u,
    @location(1) foreground: vec4u,
    @location(2) background: u32,
) -> Varyings {
    let flags = halves.x | (halves.y << 16u);
    let glyph = load_glyph(select(view.grid.w + (flags & 1048575u), 0u, (flags & BLANK) != 0u));
    let cell = vec2u(slot % view.grid.x, (slot / view.grid.x + view.grid.y - view.grid.z) % view.grid.y);
    let cell_size = vec2f(view.cell_size.xy);
    let corner = quad_corner(index) * cell_size;
    let skipped = vec2f(select(0.0, cell_size.x, (flags & RIGHT_HALF) != 0u), 0.0);
    let behind = (vec4u(background) >> vec4u(0u, 8u, 16u, 24u)) & vec4u(255u);
    return Varyings(
        to_clip((vec2f(cell) * cell_size + corner) * view.zoom + view.offset, view.near_depth),
        corner + skipped - vec2f(glyph.corner),
        vec4i(glyph.first_byte, glyph.size, i32(glyph.flags & COLORED)),
        vec4f(foreground) / 255.0,
        for_target(vec4f(behind) / 255.0),
    );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let at = vec2i(floor(in.texel));
    var color = in.background;
    if all(at >= vec2i(0)) && all(at < in.glyph.yz) {
        let ink = for_target(tint(load_pixel(in.glyph.x, at.y * in.glyph.y + at.x, in.glyph.w != 0), in.foreground));
        color = ink + color * (1.0 - ink.a);
    }
    if color.a == 0.0 {
        discard;
    }
    return color;
}
