override screen_width: f32;
override screen_height: f32;

@group(0) @binding(0) var atlas: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) texel: vec2<f32>,
    @location(1) @interpolate(flat, either) color: vec4<f32>,
}

@vertex
fn vertex(
    @builtin(vertex_index) index: u32,
    @location(0) position: vec2<i32>,
    @location(1) ink: vec4<u32>,
    @location(2) color: vec4<f32>,
) -> Corner {
    let offset = vec2<f32>(vec2(index & 1u, index >> 1u) * ink.zw);
    let unit = (vec2<f32>(position) + offset) / vec2(screen_width, screen_height);
    return Corner(vec4(unit.x * 2.0 - 1.0, 1.0 - unit.y * 2.0, 0.0, 1.0), vec2<f32>(ink.xy) + offset, color);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4<f32> {
    return corner.color * textureLoad(atlas, vec2<i32>(corner.texel), 0).r;
}
