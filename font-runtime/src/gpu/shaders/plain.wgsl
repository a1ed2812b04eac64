
// Each font pixel is a square of whole target pixels.
// Without `IS_GENERAL` there are only masks, and no depth is written.

struct Varyings {
    @builtin(position) position: vec4f,
    // As `load_texel` takes it.
    @location(0) texel: vec4f,
    // For a mask it is ready for the target.
    @location(1) color: vec4f,
    // The lightness of the ink, and whether its coverage is corrected.
    @location(2) edges: vec2f,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) position: vec2u,
    @location(1) color: vec4f,
    @location(2) shape: u32,
) -> Varyings {
    let sprite = load_sprite(shape & SPRITE_MASK);
    let texel = quad_corner(index) * sprite.size;
    let point = vec2f(position) - POSITION_BIAS + (sprite.offset + texel) * f32(shape >> SCALE_SHIFT);
    return Varyings(
        to_clip(point * view.zoom + view.offset, NEAR_DEPTH),
        vec4f(sprite.corner + texel, sprite.page + 0.5, f32((sprite.flags & COLORED) != 0u)),
        select(for_target(color), color, IS_GENERAL),
        vec2f(lightness(color.rgb), correction_of(sprite)),
    );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let texel = load_texel(in.texel);
    if !IS_GENERAL {
        return in.color * corrected(texel.a, in.edges.x, in.edges.y);
    }
    let color = tinted(texel, in.color, in.edges.y);
    if color.a == 0.0 {
        discard;
    }
    return color;
}
