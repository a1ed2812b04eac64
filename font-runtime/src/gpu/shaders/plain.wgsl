
struct Varyings {
    @builtin(position) position: vec4f,
    // The place in the page, the page, and the lightness of the ink.
    @location(0) texel: vec4f,
    @location(1) color: vec4f,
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
        vec4f(sprite.corner + texel, sprite.page + 0.5, lightness(color.rgb)),
        for_target(color),
    );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    let at = vec3i(in.texel.xyz);
    return in.color * corrected(textureLoad(masks, at.xy, at.z, 0).r, in.texel.w);
}
