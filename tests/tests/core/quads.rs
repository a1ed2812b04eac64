//! Quads for other renderers, drawn by a small one here.

use fastrand::Rng;
use font_runtime::quads::QuadBatch;
use font_runtime::{Canvas, Cell, Color, Effect, Fit, Glyph, Grid, Style, Text, fonts::MONO};
use tests::fonts::{F, ROUND, random_font, random_string};
use tests::picture::Picture;
use tests::random::{decorate, emphasise, random_color, random_flow, random_spans};

const SIZE: [u32; 2] = [128, 64];

/// Textures that know only what `take_changes` has said.
#[derive(Default)]
struct Renderer(Vec<Vec<u8>>);

impl Renderer {
    /// Samples the nearest texel of upright quads, with straight alpha and y down.
    fn show(&mut self, batch: &mut QuadBatch) -> Picture {
        self.0.resize(batch.pages().len(), Vec::new());
        for change in batch.take_changes() {
            let (page, texture, [x, y, width, height]) =
                (&batch.pages()[change.page], &mut self.0[change.page], change.area);
            texture.resize(page.pixels().len(), 7);
            for row in y..y + height {
                let bytes = 4 * (row * page.size()[0] + x) as usize
                    ..4 * (row * page.size()[0] + x + width) as usize;
                texture[bytes.clone()].copy_from_slice(&page.pixels()[bytes]);
            }
        }
        Picture::drawn(SIZE, |canvas| {
            for quad in batch.quads() {
                let ([start, _, end, _], texels) = (quad.corners, quad.texels);
                let pixels = |axis: usize| {
                    let per_pixel = (texels[2][axis] - texels[0][axis]) / (end[axis] - start[axis]);
                    let texel = move |at: u32| {
                        (texels[0][axis] + (at as f32 + 0.5 - start[axis]) * per_pixel) as u32
                    };
                    (start[axis] as u32..(end[axis] as u32).min(SIZE[axis]))
                        .map(move |at| (at as f32, texel(at)))
                };
                for ((x, u), (y, v)) in
                    pixels(0).flat_map(|across| pixels(1).map(move |down| (across, down)))
                {
                    let texel = &self.0[quad.page]
                        [4 * (v * batch.pages()[quad.page].size()[0] + u) as usize..];
                    let Color { r, g, b, a } = quad.color;
                    let [r, g, b, a] = [(0, r), (1, g), (2, b), (3, a)].map(|(at, level)| {
                        ((u32::from(texel[at]) * u32::from(level) + 127) / 255) as u8
                    });
                    canvas.fill(
                        [x, y],
                        [0.0, 0.0, 1.0, 1.0],
                        &Style::new().color(Color::rgba(r, g, b, a)),
                    );
                }
            }
        })
    }
}

#[test]
fn every_look_equals_the_canvas_at_whole_scales() {
    let (mut rng, mut renderer) = (Rng::with_seed(1), Renderer::default());
    let mut batch = QuadBatch::new().page_size(24);
    let hop =
        |glyph: &Glyph| Effect::new().offset([0.0, (glyph.char_index % 3) as f32]).opacity(0.7);
    for _ in 0..200 {
        let (font, other, string) =
            (random_font(&mut rng), random_font(&mut rng), random_string(&mut rng, 24));
        let mut spans = random_spans(&mut rng, &string);
        decorate(&mut rng, &mut spans, other);
        emphasise(&mut rng, &mut spans);
        let (scale, color) = (rng.u8(1..3).into(), random_color(&mut rng));
        let mut style = random_flow(&mut rng, scale).color(color);
        let looks = [
            style.outline(color, 2),
            style.shadow(color, [1, -2]),
            style.gradient(Color::BLACK),
            style,
        ];
        style = looks[rng.usize(..4)];
        style = if rng.bool() {
            style.clip([rng.f32() * 30.0, rng.f32() * 20.0, 71.0, 23.0])
        } else {
            style
        };
        let text = Text::spans(font, &spans, &style);
        let text = if rng.u8(..3) == 0 { text.effect(&hop) } else { text };

        batch.clear();
        batch.fill([3.0, 4.0], [1.0, 1.0, 50.0, 9.0], &style);
        batch.add_text([6.0, 5.0], &text);
        let draw = |canvas: &mut Canvas| {
            canvas.fill([3.0, 4.0], [1.0, 1.0, 50.0, 9.0], &style);
            canvas.draw([6.0, 5.0], &text);
        };
        renderer.show(&mut batch).assert_near(&Picture::drawn(SIZE, draw), 2);
    }
    assert!(batch.pages().len() > 10 && batch.take_changes().is_empty());
}

#[test]
fn a_grid_equals_the_canvas() {
    let (mut grid, mut batch) = (Grid::new(MONO, [7, 2]), QuadBatch::new());
    grid.print([0, 0], "╭a⣇▚e\u{301}\n█", Color::WHITE, Color::rgb(0, 0, 200));
    grid.set([3, 1], Cell::new('W').italic().bold().underline());
    let fit = Fit::new([3, 1], 2);
    batch.add_grid(&grid, fit);
    Renderer::default()
        .show(&mut batch)
        .assert_near(&Picture::drawn(SIZE, |canvas| canvas.draw_grid(&grid, fit)), 0);
}

/// Of a batch's triangles, with y up. It is negative where they go clockwise.
fn area(batch: &QuadBatch, most_quads: usize) -> f32 {
    let of_mesh = |mesh: font_runtime::quads::Mesh| -> f32 {
        assert!(
            mesh.vertices.len() <= 4 * most_quads
                && mesh.vertices.iter().flat_map(|it| it.uv).all(|it| (0.0..=1.0).contains(&it))
        );
        let of_triangle = |indices: &[u16]| {
            let [a, b, c] =
                [0, 1, 2].map(|corner| mesh.vertices[usize::from(indices[corner])].position);
            ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2.0
        };
        mesh.indices.chunks(3).map(of_triangle).sum()
    };
    batch.meshes(most_quads).map(of_mesh).sum()
}

#[test]
fn turned_quads_are_cut_to_the_clip_and_face_the_same_way_with_y_up() {
    let mut batch = QuadBatch::new().y_up();
    batch.add_text([0.0, 100.0], &Text::new(*F, "███", &Style::new()));
    assert_eq!((batch.quads()[0].corners[2], area(&batch, 2)), ([8.0, 92.0], 192.0));

    // The clip is wholly within the turned blocks.
    let style =
        Style::new().scale(10.0).anchor([0.5, 0.5]).rotate(0.6).clip([-20.0, 80.0, 40.0, 30.0]);
    batch.clear();
    batch.add_text([0.0, 100.0], &Text::new(*F, "██\n██", &style));
    assert!((area(&batch, 1) - 1200.0).abs() < 0.1);
}

#[test]
fn premultiplied_colours_are_no_brighter_than_their_alpha() {
    let mut batch = QuadBatch::new().premultiplied();
    batch.add_text(
        [0.0; 2],
        &Text::new(MONO, "a", &Style::new().color(Color::rgba(255, 100, 0, 51))),
    );
    assert_eq!(batch.quads()[0].color, Color::rgba(51, 20, 0, 51));
    assert!(batch.pages()[0].pixels().chunks(4).all(|pixel| pixel == [0; 4] || pixel == [255; 4]));
}

#[test]
fn a_scalable_font_needs_no_filtering_at_any_scale() {
    let (mut batch, mut renderer) = (QuadBatch::new(), Renderer::default());
    for scale in [0.7, 1.0, 2.3] {
        let text = Text::new(
            ROUND,
            "AVA to",
            &Style::new().scale(scale).italic().outline(Color::rgb(0, 0, 255), 1),
        );
        batch.clear();
        batch.add_text([6.0, 4.0], &text);
        renderer
            .show(&mut batch)
            .assert_near(&Picture::drawn(SIZE, |canvas| canvas.draw([6.0, 4.0], &text)), 1);
    }
}
