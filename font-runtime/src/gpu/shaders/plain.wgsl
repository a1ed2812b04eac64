// Upright glyphs of a mask font at a whole scale.

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) texel: vec2f,
    // First byte and width.
    @location(1) @interpolate(flat, either) glyph: vec2i,
    @location(2) @interpolate(flat, either) color: vec4f,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) pen: vec2u,
    @location(1) color: vec4u,
    @location(2) shape: u32,
) -> Varyings {
    let glyph = load_glyph(shape & 1048575u);
    let texel = quad_corner(index) * vec2f(glyph.size);
    let point = vec2f(pen) - 32768.0 + (vec2f(glyph.corner) + texel) * f32(shape >> 24u);
    let position = to_clip(point * view.zoom + view.offset, view.near_depth);
    return Varyings(position, texel, vec2i(glyph.first_byte, glyph.size.x), for_target(vec4f(color) / 255.0));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let texel = vec2i(in.texel);
    return in.color * load_byte(in.glyph.x + texel.y * in.glyph.y + texel.x);
}
