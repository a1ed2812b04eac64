//! ratatui, drawn by wgpu and on a canvas.

mod widgets;

use font_ratatui::{GridBackend, Palette};
use font_runtime::wgpu30::TextBatch;
use font_runtime::{Canvas, Cell, Color, Fit, Font, Grid, Symbol, fonts::MONO, load::Options};
use headless::{FORMAT, Gpu};
use ratatui::backend::{Backend, ClearType};
use ratatui::layout::Rect;
use ratatui::prelude::{Line, Stylize, Terminal, Widget};
use ratatui::style::Color as Named;
use ratatui::symbols::{braille::BRAILLE, pixel};
use ratatui::text::ToText;
use ratatui::{TerminalOptions, Viewport};

fn terminal(font: Font, size: [u32; 2]) -> Terminal<GridBackend> {
    Terminal::new(GridBackend::new(Grid::new(font, size))).unwrap()
}

fn on_cpu(grid: &Grid, fit: Fit, [width, height]: [u32; 2]) -> Vec<u8> {
    let mut pixels = [0, 0, 0, 255].repeat((width * height) as usize);
    Canvas::rgba(&mut pixels, width).draw_grid(grid, fit);
    pixels
}

fn rows(terminal: &Terminal<GridBackend>) -> Vec<String> {
    let grid = terminal.backend().grid();
    let character = |place| match grid.get(place).unwrap().symbol {
        Symbol::Char(character) => character,
        _ => unreachable!(),
    };
    (0..grid.size()[1]).map(|y| (0..grid.size()[0]).map(|x| character([x, y])).collect()).collect()
}

#[test]
fn stock_widgets_are_the_same_on_the_gpu_as_on_the_cpu_through_a_resize() {
    let gpu = Gpu::new([640, 400]).unwrap();
    let mut layer = TextBatch::new(&gpu.device, &gpu.queue, FORMAT, MONO).unwrap().grid_layer();
    let mut terminal = terminal(MONO, [10, 10]);
    for (tick, scale) in [(0, 1), (1, 1), (2, 2)] {
        let fit = terminal.backend_mut().resize_to_fill(gpu.size, scale);
        terminal.draw(|frame| widgets::draw(frame, tick)).unwrap();
        let grid = terminal.backend().grid();
        gpu.draw(gpu.encoder(), |pass| layer.draw(pass, grid, fit, gpu.size)).unwrap();

        // A terminal that has only ever drawn this frame.
        let mut fresh = self::terminal(MONO, grid.size());
        fresh.draw(|frame| widgets::draw(frame, tick)).unwrap();
        let (seen, expected) =
            (gpu.read_pixels().unwrap(), on_cpu(fresh.backend().grid(), fit, gpu.size));
        assert!(seen.iter().zip(&expected).all(|(a, b)| a.abs_diff(*b) <= 1), "at tick {tick}");
        assert!(expected.chunks(4).filter(|pixel| pixel[2] != 0).count() > 10_000);
    }
}

#[test]
fn every_pattern_has_the_parts_that_ratatui_means() {
    let mut grid = Grid::new(MONO, [1, 1]);
    let sets: [(&[char], u32); 4] =
        [(&pixel::QUADRANTS, 2), (&pixel::SEXTANTS, 3), (&pixel::OCTANTS, 4), (&BRAILLE, 4)];
    for (characters, parts) in sets {
        for (bits, &character) in characters.iter().enumerate() {
            grid.set([0, 0], Cell::new(character));
            let pixels = on_cpu(&grid, Fit::new([0, 0], 1), [8, 16]);
            let middle =
                |part: u32| (part % 2 * 4 + 2 + 8 * ((part / 2 * 16 + 8) / parts)) as usize;
            let seen =
                (0..2 * parts).map(|part| usize::from(pixels[4 * middle(part)] != 0) << part);
            assert_eq!(seen.sum::<usize>(), bits, "{character}");
        }
    }
}

#[test]
fn colours_modifiers_and_the_cursor_reach_the_cells() {
    let (mut terminal, palette) = (terminal(MONO, [7, 1]), Palette::default());
    let spans = [
        "a".red().on_light_blue(),
        "b".fg(Named::Indexed(208)).bg(Named::Indexed(244)),
        "c".bold().italic().underlined().crossed_out(),
        "d".reversed(),
        "e".hidden(),
        "f".slow_blink().dim(),
        "g".into(),
    ];
    let draw = |frame: &mut ratatui::Frame| {
        frame.render_widget(Line::from(spans.to_vec()), frame.area());
        frame.set_cursor_position((6, 0));
    };
    terminal.draw(draw).unwrap();
    let cell = |terminal: &Terminal<GridBackend>, x| terminal.backend().grid().get([x, 0]).unwrap();
    let plain = |it| Cell::new(it).foreground(palette.foreground).background(Color::BLACK);
    let reversed = |it| Cell::new(it).foreground(Color::BLACK).background(palette.foreground);
    let expected = [
        Cell::new('a').foreground(Color::rgb(170, 0, 0)).background(Color::rgb(85, 85, 255)),
        Cell::new('b').foreground(Color::rgb(255, 135, 0)).background(Color::rgb(128, 128, 128)),
        plain('c').bold().italic().underline().strikethrough(),
        reversed('d'),
        plain('e').foreground(Color { a: 0, ..palette.foreground }),
        plain('f').foreground(Color { a: 127, ..palette.foreground }),
        reversed('g'),
    ];
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(|x| cell(&terminal, x)), expected);
    terminal.backend_mut().set_time(0.75);
    terminal.hide_cursor().unwrap();
    assert_eq!((cell(&terminal, 5).foreground.a, cell(&terminal, 6)), (0, plain('g')));
}

#[test]
fn wide_characters_take_two_cells_whatever_the_font_has() {
    let wide = Options::new().load_bytes(format!("6F22:{}\n", "FF".repeat(32)).as_bytes()).unwrap();
    let mut grid = Grid::new(MONO, [5, 1]);
    grid.set_fallbacks(&[wide.font()]);
    let mut terminal = Terminal::new(GridBackend::new(grid)).unwrap();
    for (text, expected) in
        [("abcde", "abcde"), ("漢字e\u{301}", "漢漢字 é"), ("a漢b", "a漢漢b "), ("ab", "ab   ")]
    {
        terminal.draw(|frame| frame.render_widget(text, frame.area())).unwrap();
        assert_eq!(rows(&terminal), [expected]);
    }
}

#[test]
fn any_edit_among_wide_characters_leaves_what_a_fresh_terminal_shows() {
    let texts = ["", "漢", "a漢", "漢字", "a漢字", "ab", "漢b"];
    let draw = |terminal: &mut Terminal<GridBackend>, text: &str, cursor| {
        let frame = |frame: &mut ratatui::Frame| {
            frame.render_widget(text, frame.area());
            frame.set_cursor_position((cursor, 0));
        };
        terminal.draw(frame).unwrap();
        Vec::from_iter((0..6).map(|x| terminal.backend().grid().get([x, 0])))
    };
    for (before, after) in texts.into_iter().flat_map(|first| texts.map(|second| (first, second))) {
        for cursor in 0..5 {
            let [mut edited, mut fresh] = [(); 2].map(|()| terminal(MONO, [6, 1]));
            draw(&mut edited, before, cursor);
            assert_eq!(
                draw(&mut edited, after, cursor),
                draw(&mut fresh, after, cursor),
                "{before} to {after}"
            );
        }
    }
}

#[test]
fn a_resize_that_ratatui_does_not_see_loses_nothing() {
    let draw = |terminal: &mut Terminal<GridBackend>| {
        terminal.draw(|frame| frame.render_widget("abc\ndef".to_text(), frame.area())).unwrap();
        rows(terminal)
    };
    let resize = |terminal: &mut Terminal<GridBackend>, [columns, rows]: [u32; 2]| {
        terminal.backend_mut().resize_to_fill([8 * columns, 16 * rows], 1);
    };
    let mut whole = terminal(MONO, [3, 2]);
    draw(&mut whole);
    resize(&mut whole, [1, 1]);
    resize(&mut whole, [3, 2]);
    assert_eq!(draw(&mut whole), ["abc", "def"]);

    let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 3, 2)) };
    let mut fixed =
        Terminal::with_options(GridBackend::new(Grid::new(MONO, [2, 1])), options).unwrap();
    assert_eq!(draw(&mut fixed), ["ab"]);
    resize(&mut fixed, [4, 2]);
    assert_eq!(draw(&mut fixed), ["abc ", "def "]);
    resize(&mut fixed, [1, 1]);
    fixed.backend_mut().clear().unwrap();
    resize(&mut fixed, [2, 2]);
    assert_eq!(rows(&fixed), ["  ", "  "]);
}

#[test]
fn an_inline_viewport_scrolls_what_is_put_before_it() {
    let options = TerminalOptions { viewport: Viewport::Inline(1) };
    let mut terminal =
        Terminal::with_options(GridBackend::new(Grid::new(MONO, [2, 3])), options).unwrap();
    for line in ["a", "b", "c"] {
        terminal.insert_before(1, |buffer| line.render(buffer.area, buffer)).unwrap();
        terminal.draw(|frame| frame.render_widget(">>", frame.area())).unwrap();
    }
    assert_eq!(rows(&terminal), ["b ", "c ", ">>"]);
    terminal.set_cursor_position((1, 2)).unwrap();
    terminal.backend_mut().clear_region(ClearType::UntilNewLine).unwrap();
    assert_eq!(rows(&terminal), ["b ", "c ", "> "]);
}
