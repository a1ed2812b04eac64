// Each face has one colour: a warm key light, a violet fill and, on glossy solids, reflections.

struct Camera {
    view_projection: mat4x4f,
    eye: vec4f,
}

@group(0) @binding(0) var<uniform> camera: Camera;

const KEY_LIGHT = vec3f(-0.48, 0.72, 0.5);
const RIM_LIGHT = vec3f(0.85, -0.35, 0.39);

struct Varyings {
    @builtin(position) position: vec4f,
    @location(0) color: vec3f,
}

@vertex
fn vertex(
    @location(0) position: vec3f,
    @location(1) face_normal: vec3f,
    @location(2) x: vec4f,
    @location(3) y: vec4f,
    @location(4) z: vec4f,
    @location(5) origin: vec4f,
    @location(6) color_and_gloss: vec4f,
) -> Varyings {
    let cofactors = mat3x3f(cross(y.xyz, z.xyz), cross(z.xyz, x.xyz), cross(x.xyz, y.xyz));
    let normal = normalize(cofactors * face_normal);
    let key = max(dot(normal, KEY_LIGHT), 0.0);
    let diffuse = color_and_gloss.rgb * (vec3f(0.36, 0.36, 0.56) + vec3f(0.72, 0.68, 0.5) * key);

    let mirrored = reflect(normalize(origin.xyz - camera.eye.xyz), normal);
    let glint = pow(max(dot(mirrored, KEY_LIGHT), 0.0), 6.0) * vec3f(0.6, 0.5, 0.3);
    let rim = pow(max(dot(normal, RIM_LIGHT), 0.0), 2.0) * vec3f(0.75, 0.06, 0.25);
    let sparkle = 0.07 * sin(dot(mirrored, vec3f(5.0, 7.0, 3.0))) * vec3f(0.6, 1.0, 1.2);

    let world = mat4x4f(x, y, z, origin) * vec4f(position, 1.0);
    let color = diffuse + (glint + rim + sparkle) * color_and_gloss.a;
    return Varyings(camera.view_projection * world, color);
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4f {
    return vec4f(in.color, 1.0);
}
