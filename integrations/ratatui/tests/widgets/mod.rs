//! A screen of stock widgets.

use ratatui::prelude::*;
use ratatui::symbols::Marker;
use ratatui::widgets::{
    Axis, Block, BorderType, Chart, Dataset, Gauge, GraphType, Paragraph, Sparkline, Wrap,
};

/// The charts move with `tick`.
pub fn draw(frame: &mut Frame, tick: u16) {
    let [top, charts, gauge] =
        Layout::vertical([Constraint::Fill(1), Constraint::Fill(1), Constraint::Length(3)])
            .areas(frame.area());
    let [words, sparks] = Layout::horizontal([Constraint::Fill(3), Constraint::Fill(2)]).areas(top);
    let block = |title, border| {
        Block::bordered().title(title).border_type(border).border_style(Color::LightBlue)
    };
    let line = Line::from(vec![
        "Plain ".into(),
        "bold ".bold(),
        "italic ".italic().light_green(),
        "under".underlined().light_yellow(),
        " ".into(),
        "crossed".crossed_out(),
        " ".into(),
        "dim ".dim(),
        "reversed".reversed(),
        " ".into(),
        "indexed".bg(Color::Indexed(53)),
    ]);
    let text = Paragraph::new(line).wrap(Wrap { trim: false });
    frame.render_widget(text.block(block("Modifiers", BorderType::Rounded)), words);
    let levels = (0..60).map(|x| u64::from((x + tick) * 7 % 23));
    frame.render_widget(
        Sparkline::default()
            .data(levels)
            .light_magenta()
            .block(block("Eighths", BorderType::Thick)),
        sparks,
    );

    let wave: Vec<_> =
        (0..=60).map(|x| (f64::from(x), (f64::from(x + tick) / 6.0).sin())).collect();
    let kinds = [
        ("Braille", Marker::Braille, BorderType::Double),
        ("Sextants", Marker::Sextant, BorderType::LightTripleDashed),
        ("Octants", Marker::Octant, BorderType::QuadrantOutside),
    ];
    for ((title, marker, border), area) in
        kinds.into_iter().zip(Layout::horizontal([Constraint::Fill(1); 3]).areas::<3>(charts))
    {
        let data =
            Dataset::default().marker(marker).graph_type(GraphType::Line).light_cyan().data(&wave);
        let chart = Chart::new(vec![data])
            .x_axis(Axis::default().bounds([0.0, 60.0]))
            .y_axis(Axis::default().bounds([-1.0, 1.0]));
        frame.render_widget(chart.block(block(title, border)), area);
    }
    let bar = Gauge::default().ratio(0.437).use_unicode(true).gauge_style(Color::Green);
    frame.render_widget(bar.block(block("Gauge", BorderType::Plain)), gauge);
}
