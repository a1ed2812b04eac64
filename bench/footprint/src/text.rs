//! The least code that draws a line with each library.

use anyhow::Result;
use headless::Gpu;

type Draw = fn(gpu: &Gpu, font_path: &str, text: &str) -> Result<()>;

/// Those that are switched on.
pub const LIBRARIES: &[Draw] = &[
    #[cfg(feature = "font-runtime")]
    with_font_runtime,
    #[cfg(feature = "glyphon")]
    with_glyphon,
    #[cfg(feature = "wgpu_text")]
    with_wgpu_text,
];

#[cfg(feature = "font-runtime")]
fn with_font_runtime(gpu: &Gpu, _: &str, text: &str) -> Result<()> {
    use font_runtime::{Font, include_bitfont, wgpu30::TextBatch};

    #[cfg(not(feature = "font-runtime-scalable"))]
    const FONT: Font = include_bitfont!("../../../assets/font.png");
    #[cfg(feature = "font-runtime-scalable")]
    const FONT: Font = include_bitfont!("../../../docs/fonts/round.ttf");
    let mut batch = TextBatch::new(&gpu.device, &gpu.queue, headless::FORMAT, FONT)?;
    batch.add([0.0, 0.0], text);
    if cfg!(feature = "font-runtime-styled") {
        // Hidden from the optimiser, so that the code for every style is linked.
        batch.add_styled([0.0, 16.0], text, std::hint::black_box(&font_runtime::Style::new()));
    }
    gpu.draw(gpu.encoder(), |pass| batch.draw(pass, gpu.size))
}

#[cfg(feature = "glyphon")]
fn with_glyphon(gpu: &Gpu, font_path: &str, text: &str) -> Result<()> {
    use glyphon::{
        Attrs, Buffer, Cache, Color, FontSystem, Metrics, Resolution, Shaping, SwashCache,
        TextArea, TextAtlas, TextRenderer, Viewport, fontdb,
    };

    // `FontSystem::new` would scan the system's fonts, which takes far longer.
    let mut database = fontdb::Database::new();
    database.load_font_data(std::fs::read(font_path)?);
    let mut fonts = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
    let cache = Cache::new(&gpu.device);
    let mut viewport = Viewport::new(&gpu.device, &cache);
    viewport.update(&gpu.queue, Resolution { width: gpu.size[0], height: gpu.size[1] });
    let mut atlas = TextAtlas::new(&gpu.device, &gpu.queue, &cache, headless::FORMAT);
    let mut renderer = TextRenderer::new(&mut atlas, &gpu.device, Default::default(), None);

    let mut buffer = Buffer::new_empty(Metrics::new(13.0, 16.0));
    buffer.set_text(text, &Attrs::new(), Shaping::Basic, None);
    buffer.shape_until_scroll(&mut fonts, false);
    let area = TextArea {
        buffer: &buffer,
        left: 0.0,
        top: 0.0,
        scale: 1.0,
        bounds: Default::default(),
        default_color: Color::rgb(255, 255, 255),
        custom_glyphs: &[],
    };
    let swash = &mut SwashCache::new();
    renderer.prepare(&gpu.device, &gpu.queue, &mut fonts, &mut atlas, &viewport, [area], swash)?;
    Ok(gpu.draw(gpu.encoder(), |pass| renderer.render(&atlas, &viewport, pass))??)
}

#[cfg(feature = "wgpu_text")]
fn with_wgpu_text(gpu: &Gpu, font_path: &str, text: &str) -> Result<()> {
    use wgpu_text::BrushBuilder;
    use wgpu_text::glyph_brush::{Section, Text};

    let font = std::fs::read(font_path)?;
    let [width, height] = gpu.size;
    let mut brush =
        BrushBuilder::using_font_bytes(&font)?.build(&gpu.device, width, height, headless::FORMAT);
    let section = Section::default().add_text(Text::new(text).with_color([1.0; 4]));
    brush.queue(&gpu.device, &gpu.queue, [section])?;
    gpu.draw(gpu.encoder(), |pass| brush.draw(pass))
}
