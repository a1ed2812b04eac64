
// One instance a cell, placed by its index.
struct Varyings {
    @builtin(position) position: vec4f,
    // From the sprite's top left corner, and from its bottom right one.
    @location(0) within: vec4f,
    // The place in the page, the page, and 1 if it is coloured.
    @location(1) texel: vec4f,
    @location(2) foreground: vec4f,
    @location(3) background: vec4f,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @builtin(instance_index) slot: u32,
    @location(0) glyph: u32,
    @location(1) foreground: vec4f,
    @location(2) background: vec4f,
) -> Varyings {
    let sprite = load_sprite(select(view.first_sprite + (glyph & GLYPH), 0u, (glyph & BLANK) != 0u));
    let row = (slot / view.grid_size.x + view.grid_size.y - view.top_row) % view.grid_size.y;
    let cell = vec2f(vec2u(slot % view.grid_size.x, row));
    let cell_size = vec2f(view.cell_size);
    let corner = quad_corner(index) * cell_size;
    let texel = corner + vec2f(select(0.0, cell_size.x, (glyph & RIGHT_HALF) != 0u), 0.0) - sprite.offset;
    return Varyings(
        to_clip((cell * cell_size + corner) * view.zoom + view.offset, NEAR_DEPTH),
        vec4f(texel, sprite.size - texel),
        vec4f(sprite.corner + texel, sprite.page + 0.5, f32((sprite.flags & COLORED) != 0u)),
        foreground,
        for_target(background),
    );
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    var color = in.background;
    if all(in.within > vec4f(0.0)) {
        let at = vec3i(in.texel.xyz);
        var texel: vec4f;
        if in.texel.w > 0.5 {
            texel = textureLoad(colors, at.xy, at.z, 0);
        } else {
            texel = textureLoad(masks, at.xy, at.z, 0).rrrr;
        }
        let ink = tinted(texel, in.foreground);
        color = ink + color * (1.0 - ink.a);
    }
    if color.a == 0.0 {
        discard;
    }
    return color;
}
