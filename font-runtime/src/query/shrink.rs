//! Finding the box that a text needs, and the scale at which it fits one.

use crate::Text;
use crate::{Style, math};

/// A smooth font shrinks in these steps, until its lines are so many pixels high.
const STEP: f32 = 1.0 / 32.0;
const LEAST_LINE_HEIGHT: f32 = 12.0;

impl Text<'_> {
    /// The least wrap width that breaks none of its words.
    ///
    /// ```
    /// use font_runtime::{Style, Text, fonts::MONO};
    ///
    /// assert_eq!(Text::new(MONO, "a wooden door", &Style::new()).min_width(), 48.0);
    /// ```
    pub fn min_width(&self) -> f32 {
        self.with_style(&with_whole_words(self.data.style).wrap(0.0)).size().width
    }

    /// Wraps it in a box of `[width, height]`, at the largest scale up to its own at which it fits
    /// with its words whole. What does not fit at the smallest scale ends in an ellipsis.
    ///
    /// A pixel font takes whole scales, down to 1. A smooth one takes any, down to lines of 12 pixels.
    /// This lays the text out a few times, so give it its [fallbacks](Self::fallbacks) first.
    ///
    /// ```
    /// use font_runtime::{Style, Text, fonts::MONO};
    ///
    /// let label = |words| Text::new(MONO, words, &Style::new().scale(3.0)).shrink_to_fit([200.0, 48.0]);
    /// assert_eq!(label("Options").size().height, 48.0);
    /// assert_eq!(label("Einstellungen").size().height, 16.0);
    /// ```
    pub fn shrink_to_fit(self, [width, height]: [f32; 2]) -> Self {
        let (style, font) = (self.data.style.wrap(width), self.data.font);
        let restyled = |style| self.with_style(&style);
        let fits = |scale| {
            let whole = restyled(with_whole_words(style.scale(scale)));
            let (lines, slack) = (whole.lay_out(i64::MAX), 1.0 + 1e-6);
            let [wide, high] = lines.extent().map(|length| whole.in_target(length));
            wide <= style.wrap * slack
                && high <= height * slack
                && lines.rows().count() <= style.max_lines
        };
        if fits(style.scale) {
            return restyled(style);
        }
        let (step, least) = match font.packed.is_antialiased() {
            true => (STEP, (LEAST_LINE_HEIGHT / font.line_height() as f32).min(1.0)),
            false => (
                1.0 / style.density,
                math::floor(style.density.into()).max(1) as f32 / style.density,
            ),
        };
        // In steps: the least that is allowed, and the least that is too large.
        let [least, mut high] =
            [least, style.scale].map(|scale| -math::floor(f64::from(-scale / step) + 1e-4));
        let mut low = least;
        while low < high {
            let middle = low.midpoint(high);
            if fits(middle as f32 * step) { low = middle + 1 } else { high = middle }
        }
        if low > least {
            return restyled(style.scale((low - 1) as f32 * step));
        }
        let mut cut = restyled(style.scale(style.scale.min(least as f32 * step)));
        // The line with the ellipsis takes in more, and so may grow taller.
        while cut.size().height > height {
            let fitting = cut
                .lay_out(i64::MAX)
                .rows()
                .take_while(|row| cut.in_target(row.bottom()) <= height)
                .count();
            let max_lines = cut.data.lines[0] + fitting.max(1);
            if max_lines >= cut.data.style.max_lines {
                break;
            }
            cut = restyled(cut.data.style.max_lines(max_lines));
        }
        cut
    }
}

fn with_whole_words(style: Style) -> Style {
    Style { splits_words: false, max_lines: usize::MAX, ..style }
}
