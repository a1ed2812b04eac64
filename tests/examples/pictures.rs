//! Draws the pictures in the docs: `cargo run -p tests --example pictures`.

use font_runtime::fonts::{MONO, PROPORTIONAL};
use font_runtime::load::Options;
use font_runtime::{
    Align, Canvas, Cell, Color, Cursor, Effect, Fit, Font, Glyph, Grid, Markup, Paragraph,
    RichText, Span, Style, Text, Typewriter, include_bitfont,
};
use image::{Rgba, RgbaImage};
use tests::fonts::{ROUND, system_font};

const ICONS: Font = include_bitfont!("../../assets/icons.png", cell = (11, 10), chars = "♥★●◆⚔⚗⚷⚑");
const GOLD: Color = Color::rgb(255, 200, 80);
const SKY: Color = Color::rgb(95, 175, 255);
const SLATE: Color = Color::rgb(52, 60, 88);
const TWICE: Style = Style::new().scale(2.0);

fn save(name: &str, height: u32, draw: impl FnOnce(&mut Canvas)) -> image::ImageResult<()> {
    let mut image = RgbaImage::from_pixel(720, height, Rgba([28, 32, 48, 255]));
    draw(&mut Canvas::rgba(&mut image, 720));
    image.save(format!("{}/../docs/images/{name}.png", env!("CARGO_MANIFEST_DIR")))
}

fn layout(canvas: &mut Canvas) {
    let spans = [Span::new("Lines break at spaces and well-placed hyphens.").background(SLATE)];
    let wrapped = TWICE.wrap(150.0);
    let styles =
        [wrapped, wrapped.align(Align::Center), wrapped.align(Align::Right), wrapped.max_lines(2)];
    for (x, style) in [16.0, 194.0, 372.0, 554.0].into_iter().zip(styles) {
        canvas.draw([x, 16.0], &Text::spans(PROPORTIONAL, &spans, &style));
    }
}

fn shrink(canvas: &mut Canvas) {
    let style = Style::new().scale(4.0).align(Align::Center).anchor([0.5, 0.5]);
    for (x, words) in
        [(16.0, "Options"), (260.0, "Einstellungen"), (504.0, "Paramètres et préférences")]
    {
        canvas.fill([x, 12.0], [0.0, 0.0, 200.0, 48.0], &Style::new().color(SLATE));
        let label = Text::new(PROPORTIONAL, words, &style).shrink_to_fit([200.0, 48.0]);
        canvas.draw([x + 100.0, 36.0], &label);
    }
}

fn justify(canvas: &mut Canvas) {
    let words = "The road to the northern gate runs past the mill, over the swaying bridge and through \
                 a wood in which nobody has ever been known to whistle twice. Take a lantern, and be \
                 back before dark.";
    canvas.draw(
        [16.0, 8.0],
        &Text::new(PROPORTIONAL, words, &TWICE.wrap(688.0).align(Align::Justify)),
    );
}

fn tabs(canvas: &mut Canvas) {
    let columns = TWICE.tab_stop(260.0, Align::Left).tab_stop(480.0, Align::Right);
    let rows = "Sword\tWeapon\t1,200\nRope\tTool\t5\nTonic of floating\tDrink\t48";
    canvas.draw([16.0, 8.0], &Text::new(PROPORTIONAL, rows, &columns));
}

fn tags(canvas: &mut Canvas) {
    let source =
        "[align=center][size=2][outline=maroon]Wanted[/][/][/]\nA [color=red]dragon[/], alive.";
    let notice = Markup::new().parse(source).expect("the markup is right");
    canvas.draw([16.0, 8.0], &Text::rich(PROPORTIONAL, &notice, &TWICE.wrap(688.0)));
}

fn scalable(canvas: &mut Canvas) {
    let mut x = 16.0;
    for pixels in [11.0, 16.0, 25.0, 42.0, 70.0] {
        let style = Style::new().scale(pixels / 16.0).anchor([0.0, 0.8]);
        let title = Text::new(ROUND, "Title", &style);
        canvas.draw([x, 72.0], &title);
        x += title.size().width + 14.0;
    }
    let spans = [Span::new("Bold ").bold(), Span::new("italic").italic()];
    let style = TWICE.color(GOLD).outline(Color::rgb(150, 40, 40), 1).anchor([1.0, 0.8]);
    canvas.draw([704.0, 72.0], &Text::spans(ROUND, &spans, &style));
}

fn shaping(canvas: &mut Canvas) {
    let mut x = 16.0;
    for (name, words) in [
        ("SansDevanagari", "क्षितिज"),
        ("SansTamil", "கொடுக்கு"),
        ("SansThai", "ที่นี่มีน้ำ"),
        ("NaskhArabic", "أَهْلًا وَسَهْلًا"),
    ] {
        let font =
            system_font(&format!("noto/Noto{name}-Regular.ttf"), &Options::new().subset(words));
        let text = Text::new(font, words, &Style::new().scale(2.5));
        canvas.draw([x, 54.0 - 2.5 * font.baseline() as f32], &text);
        x += text.size().width + 40.0;
    }
}

fn spans(canvas: &mut Canvas) {
    let spans = [
        Span::new("Pay "),
        Span::new("40").color(GOLD),
        Span::new("●").font(ICONS),
        Span::new(" for the "),
        Span::new("rusty").strikethrough(),
        Span::new(" "),
        Span::new("antique").color(SKY).underline(),
        Span::new(" ⚷? Press "),
        Span::new(" E ").font(MONO).background(SLATE),
    ];
    canvas.draw(
        [16.0, 16.0],
        &Text::spans(PROPORTIONAL, &spans, &Style::new().scale(3.0)).fallbacks(&[ICONS]),
    );
}

fn looks(canvas: &mut Canvas) {
    let large = Style::new().scale(3.0);
    let spans = [
        Span::new("Plain, "),
        Span::new("bold, ").bold(),
        Span::new("italic, ").italic(),
        Span::new("both, ").bold().italic(),
        Span::new("twice").scale(2),
    ];
    canvas.draw([16.0, 0.0], &Text::spans(PROPORTIONAL, &spans, &large));
    let outlined = large.color(GOLD).outline(Color::rgb(150, 40, 40), 1);
    let fire = large.color(Color::rgb(255, 230, 120)).gradient(Color::rgb(255, 90, 40));
    canvas.draw([16.0, 76.0], &Text::new(PROPORTIONAL, "Gradient", &fire.bold()));
    canvas.draw([200.0, 76.0], &Text::new(PROPORTIONAL, "Fading", &outlined.opacity(0.4)));
    canvas.fill([340.0, 78.0], [0.0, 0.0, 240.0, 36.0], &Style::new().color(SLATE));
    canvas.fill([340.0, 78.0], [0.0, 0.0, 170.0, 36.0], &Style::new().color(SKY).opacity(0.5));
    canvas.draw([460.0, 96.0], &Text::new(MONO, "17/24", &TWICE.anchor([0.5, 0.5])));
}

fn paragraphs(canvas: &mut Canvas) {
    let (window, panel) = ([16.0, 12.0, 340.0, 84.0], Style::new().color(Color::rgb(14, 16, 26)));
    let mut log =
        Paragraph::new(PROPORTIONAL, "", &TWICE.wrap(324.0).clip(window).anchor([0.0, 1.0]));
    for (name, message) in [
        ("Ada", "Anyone near the mill?"),
        ("Bo", "On my way, with two potions and a rope."),
        ("Ada", "Hurry!"),
    ] {
        let mut line = RichText::new();
        line.push_styled(name, Span::default().color(SKY).bold());
        line.push_str(&format!(": {message}"));
        log.push_line(line);
    }
    canvas.fill([0.0; 2], window, &panel);
    canvas.draw([24.0, 96.0], &log.text());

    let field = Paragraph::new(
        PROPORTIONAL,
        "A selection follows its text around the end of a line.",
        &TWICE.wrap(316.0),
    );
    let (position, cursor) = ([380.0, 16.0], Cursor::new(20).extended_to(Cursor::new(43)));
    canvas.fill([0.0; 2], [372.0, 12.0, 332.0, 84.0], &panel);
    for rectangle in field.selection(cursor) {
        canvas.fill(position, rectangle, &Style::new().color(Color::rgb(52, 90, 160)));
    }
    canvas.draw(position, &field.text());
    canvas.fill(position, field.caret(cursor), &Style::new().color(GOLD));
}

fn dialogue_box(canvas: &mut Canvas) {
    let markup = Markup::new().color("gold", GOLD).color("sky", SKY).icon("coin", ICONS, '●');
    let source = "Halt, [color=gold][$player][/]! The toll for the [color=sky][wave]Swaying \
                  Bridge[/][/] is 3\u{a0}[icon=coin], and I do [b]not[/] give change.";
    let words = markup.parse_with(source, &[("player", "[Ada]")]).expect("the markup is right");
    let style = Style::new().scale(3.0).wrap(660.0);
    let mut dialogue = Typewriter::new(PROPORTIONAL, words, &style);
    dialogue.update(2.3);
    canvas.fill([16.0, 12.0], [0.0, 0.0, 688.0, 96.0], &Style::new().color(Color::BLACK));
    canvas.draw([30.0, 22.0], &dialogue.text());
}

fn translations(canvas: &mut Canvas) {
    const SCRIPTS: [Font; 2] =
        [include_bitfont!("../../assets/hebrew.bdf"), include_bitfont!("../../assets/arabic.bdf")];
    let lines = "It’s “fine” — wait… 5 €. Zażółć gęślą jaźń!\n\
                 Съешь же ещё этих мягких французских булок.\n\
                 יש לך 120 זהב (Gold), ומפתח אחד.\n\
                 السلام عليكم، لديك 120 قطعة ذهبية (Gold).";
    let style = Style::new().scale(3.0).wrap(688.0).align(Align::Start).line_spacing(1);
    canvas.draw([16.0, 8.0], &Text::new(PROPORTIONAL, lines, &style).fallbacks(&SCRIPTS));
}

fn effects(canvas: &mut Canvas) {
    let large = Style::new().scale(3.0).color(GOLD);
    let wave = |glyph: &Glyph| Effect::new().offset([0.0, (glyph.char_index as f32).sin() * 6.0]);
    canvas.draw(
        [16.0, 12.0],
        &Text::new(PROPORTIONAL, "Outline", &large.outline(Color::rgb(150, 40, 40), 1)),
    );
    canvas.draw(
        [140.0, 12.0],
        &Text::new(PROPORTIONAL, "Shadow", &large.shadow(Color::BLACK, [1, 1])),
    );
    canvas.draw([272.0, 12.0], &Text::new(PROPORTIONAL, "Waving", &large).effect(&wave));
    canvas.draw(
        [400.0, 12.0],
        &Text::new(PROPORTIONAL, "Clipped", &large.clip([400.0, 24.0, 90.0, 40.0])),
    );
    canvas.draw([530.0, 12.0], &Text::new(PROPORTIONAL, "Revealed", &large.reveal(5)));
    for (x, scale, label) in
        [(16.0, 1.0, "1x"), (60.0, 1.5, "1.5x"), (140.0, 2.0, "2x"), (200.0, 2.37, "2.37x")]
    {
        canvas.draw(
            [x, 112.0],
            &Text::new(MONO, label, &Style::new().scale(scale).anchor([0.0, 1.0])),
        );
    }
    canvas.draw(
        [440.0, 92.0],
        &Text::new(MONO, "Rotated", &TWICE.color(SKY).anchor([0.5, 0.5]).rotate(-0.2)),
    );
}

fn filters(canvas: &mut Canvas) {
    const ANTIALIASED: Font = include_bitfont!("../../docs/fonts/pixel.ttf", size = 13);
    for (x, is_smooth) in [(16.0, false), (200.0, true)] {
        let style = Style::new().scale(5.0).smooth(is_smooth);
        canvas.draw([x, 12.0], &Text::new(ANTIALIASED, "2048", &style));
    }
    for (y, scale) in [(12.0, 0.75), (32.0, 0.5), (48.0, 0.25), (60.0, 0.125)] {
        let style = Style::new().scale(scale);
        canvas.draw([400.0, y], &Text::new(MONO, "Shrunken text keeps all of its ink.", &style));
    }
}

fn grid(canvas: &mut Canvas) {
    let mut grid = Grid::new(MONO, [43, 4]);
    grid.print(
        [0, 0],
        "╔══════════╗\n║··········╟\n║··········║\n╚══════════╝",
        Color::rgb(130, 140, 175),
        Color::TRANSPARENT,
    );
    grid.set([3, 1], Cell::new('@').foreground(GOLD).background(SLATE));
    grid.set([8, 2], Cell::tile(3).foreground(Color::rgb(255, 90, 100)));
    grid.print([14, 1], "You see a door.", Color::WHITE, Color::TRANSPARENT);
    grid.fill([14, 2], [12, 1], Cell::new('▒').foreground(SKY).background(SLATE));
    canvas.draw_grid(&grid, Fit::new([16, 4], 2));
}

fn main() -> image::ImageResult<()> {
    save("layout", 104, layout)?;
    save("shrink", 72, shrink)?;
    save("justify", 88, justify)?;
    save("tabs", 88, tabs)?;
    save("tags", 88, tags)?;
    save("scalable", 100, scalable)?;
    save("shaping", 84, shaping)?;
    save("spans", 80, spans)?;
    save("looks", 128, looks)?;
    save("paragraphs", 108, paragraphs)?;
    save("dialogue-box", 120, dialogue_box)?;
    save("translations", 176, translations)?;
    save("effects", 130, effects)?;
    save("filters", 96, filters)?;
    save("grid", 136, grid)
}
