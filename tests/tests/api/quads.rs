use std::fmt::Debug;

use embedded_graphics::pixelcolor::BinaryColor;
use font_runtime::quads::*;
use font_runtime::*;

use crate::{implements, signatures};

type E = embedded::FontStyle<'static, BinaryColor>;

implements!(QuadBatch, Page, Mesh: Clone + Debug + Send + Sync);
implements!(Quad, Vertex, Change: Copy + Debug + PartialEq + Send + Sync);
implements!(QuadBatch: Default);

signatures! {
    QuadBatch::new => fn() -> QuadBatch;
    QuadBatch::page_size => fn(QuadBatch, u32) -> QuadBatch;
    QuadBatch::premultiplied => fn(QuadBatch) -> QuadBatch;
    QuadBatch::y_up => fn(QuadBatch) -> QuadBatch;
    QuadBatch::clear => fn(&mut QuadBatch);
    QuadBatch::add_text => fn(&mut QuadBatch, [f32; 2], &Text);
    QuadBatch::fill => fn(&mut QuadBatch, [f32; 2], [f32; 4], &Style);
    QuadBatch::add_grid => fn(&mut QuadBatch, &Grid, Fit);
    QuadBatch::quads => fn(&QuadBatch) -> &[Quad];
    QuadBatch::pages => fn(&QuadBatch) -> &[Page];
    QuadBatch::take_changes => fn(&mut QuadBatch) -> Vec<Change>;
    |it, most| it.meshes(most).collect() => fn(&QuadBatch, usize) -> Vec<Mesh>;
    Page::size => fn(&Page) -> [u32; 2];
    Page::pixels => fn(&Page) -> &[u8];
    |it| (it.page, it.area) => fn(Change) -> (usize, [u32; 4]);
    |it| (it.page, it.corners, it.texels, it.color) => fn(Quad) -> (usize, [[f32; 2]; 4], [[f32; 2]; 4], Color);
    |it| (it.page, it.vertices, it.indices) => fn(Mesh) -> (usize, Vec<Vertex>, Vec<u16>);
    |it| (it.position, it.uv, it.color) => fn(Vertex) -> ([f32; 2], [f32; 2], Color);

    QuadBatch::generation => fn(&QuadBatch) -> u64;
    Text::lacks_glyphs => fn(&Text<'static>) -> bool;
    Text::is_animated => fn(&Text<'static>) -> bool;
    Grid::set_fallbacks => fn(&mut Grid, &[Font]);
    Cell::bold => fn(Cell) -> Cell;
    Cell::italic => fn(Cell) -> Cell;
    Cell::underline => fn(Cell) -> Cell;
    Cell::strikethrough => fn(Cell) -> Cell;
    E::underline => fn(E) -> E;
    E::strikethrough => fn(E) -> E;
}
