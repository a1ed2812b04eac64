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
    |it| (it.picture, it.hard_edges, it.is_smooth) => fn(Quad) -> ([u16; 4], [bool; 4], bool);
    Style::density => fn(Style, f32) -> Style;
    Style::tint => fn(Style, Color) -> Style;
    Style::get_scale => fn(&Style) -> f32;
    Style::get_wrap => fn(&Style) -> Option<f32>;
    Style::get_clip => fn(&Style) -> Option<[f32; 4]>;
    Font::is_antialiased => fn(Font<'static>) -> bool;
    Text::style => fn(&Text<'static>) -> Style;
    Text::with_style => fn(Text<'static>, &Style) -> Text<'static>;
    Text::min_width => fn(&Text<'static>) -> f32;
    |it, new| it.replace_fonts(new) => fn(&mut RichText<'static>, fn(Font) -> Font);
    Typewriter::continued_from => fn(Typewriter<'static>, &Typewriter) -> Typewriter<'static>;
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
