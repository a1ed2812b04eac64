//! Text that appears letter by letter, a page at a time.

mod page;
mod punctuation;
mod timeline;

use alloc::{string::String, vec::Vec};
use core::fmt;
use core::ops::Range;

use page::Page;
use timeline::{Pace, Progress, Timeline};

use crate::text::Cue;
use crate::{Font, Paragraph, RichText, Style, Text, math};

const DEFAULT_PACE: Pace = Pace { seconds_per_letter: 1.0 / 30.0, sentence_stop: 8.0 };

/// Types a text letter by letter, and waits at the end of each page. This needs the `alloc` feature.
///
/// It obeys the pauses, speeds and events of [`Markup`](crate::Markup). What it shows depends only
/// on the time and on when it was [advanced](Self::advance) or wrapped anew, never on the frame rate.
///
/// ```
/// use font_runtime::{Markup, Style, Typewriter, fonts::MONO};
///
/// let words = Markup::new().parse("Knock[event=knock] knock[pause=1] on wood")?;
/// let style = Style::new().wrap(100.0).max_lines(1);
/// let mut typewriter = Typewriter::new(MONO, words, &style).speed(10.0);
/// assert_eq!(typewriter.update(0.75), ["knock"]);
/// assert_eq!(typewriter.typed(), "Knock kn");
///
/// typewriter.advance(); // to the end of the page
/// assert!(!typewriter.is_typing() && typewriter.has_next_page());
/// # Ok::<(), font_runtime::MarkupError>(())
/// ```
#[derive(Clone)]
pub struct Typewriter<'f> {
    paragraph: Paragraph<'f>,
    cues: Vec<Cue>,
    lines_per_page: usize,
    page: Page,
    pace: Pace,
    timeline: Timeline,
    /// The steps that belong to the page. Those before them are over, whatever the time.
    steps: Range<usize>,
    /// The caller's time.
    now: f64,
    /// At the caller's time `resumed_at`, the timeline was at `resumed_from`.
    resumed_at: f64,
    resumed_from: f64,
    fired_events: usize,
}

impl<'f> Typewriter<'f> {
    /// Starts at time 0, with nothing typed.
    ///
    /// The style's [`max_lines`](Style::max_lines) is the length of a page, and at least 1.
    pub fn new(font: Font<'f>, text: impl Into<RichText<'f>>, style: &Style) -> Self {
        let mut text = text.into();
        let cues = core::mem::take(&mut text.cues);
        let paragraph = Paragraph::new(font, text, &style.max_lines(usize::MAX));
        let page = Page::new(&paragraph, 0, style.max_lines);
        let timeline = Timeline::new(paragraph.as_str(), &cues, DEFAULT_PACE);
        Self {
            steps: 0..timeline.steps_before(page.end),
            paragraph,
            cues,
            lines_per_page: style.max_lines,
            page,
            pace: DEFAULT_PACE,
            timeline,
            now: 0.0,
            resumed_at: 0.0,
            resumed_from: 0.0,
            fired_events: 0,
        }
    }

    /// The letters typed in a second: 30 by default. Blanks take no time.
    ///
    /// With zero or less, letters take none either, and only pauses are left.
    #[must_use]
    pub fn speed(self, letters_per_second: f32) -> Self {
        let speed = f64::from(letters_per_second);
        let pace =
            Pace { seconds_per_letter: if speed > 0.0 { 1.0 / speed } else { 0.0 }, ..self.pace };
        self.with_pace(pace)
    }

    /// Stops after a sentence for as long as so many letters take, and half as long after a comma.
    /// The default is 8.
    #[must_use]
    pub fn punctuation_stop(self, letters: f32) -> Self {
        let pace = Pace { sentence_stop: math::within_reach(letters.into()).max(0.0), ..self.pace };
        self.with_pace(pace)
    }

    /// As [`Text::fallbacks`].
    #[must_use]
    pub fn fallbacks(mut self, fonts: &[Font<'f>]) -> Self {
        self.paragraph = self.paragraph.fallbacks(fonts);
        self.reflow();
        self
    }

    /// Changes the style. This is cheap to call each frame, with a wrap width that follows the window.
    ///
    /// The page keeps its first letter. What no longer fits goes to the next page, and where there
    /// is new room the typing goes on.
    pub fn set_style(&mut self, style: &Style) {
        self.paragraph.set_style(&style.max_lines(usize::MAX));
        self.lines_per_page = style.max_lines;
        self.reflow();
    }

    /// Takes over the pace, the time and the place of a typewriter that has the same words and cues in
    /// other fonts, as after a reload. No event comes twice. With other words or cues it does nothing.
    #[must_use]
    pub fn continued_from(self, other: &Typewriter) -> Self {
        if (self.paragraph.as_str(), &self.cues) != (other.paragraph.as_str(), &other.cues) {
            return self;
        }
        let Typewriter { pace, now, resumed_at, resumed_from, fired_events, .. } = *other;
        let (page, steps, timeline) =
            (other.page.clone(), other.steps.clone(), other.timeline.clone());
        let mut continued = Self {
            page,
            pace,
            timeline,
            steps,
            now,
            resumed_at,
            resumed_from,
            fired_events,
            ..self
        };
        continued.reflow();
        continued
    }

    /// Sets the time, in seconds from the start, and gives the names of the events that are newly due.
    ///
    /// Each event comes once and in order, even if it was skipped or time has gone back.
    pub fn update(&mut self, seconds: f32) -> &[String] {
        self.now = math::within_reach(seconds.into());
        let first = self.fired_events;
        self.fired_events = first.max(self.progress().events);
        &self.timeline.events[first..self.fired_events]
    }

    /// Does what the player's button should: finishes the page if it is being typed, and else turns it.
    ///
    /// It gives `false` if the last page was already finished.
    pub fn advance(&mut self) -> bool {
        if self.is_typing() {
            self.resume_from(self.page_end_time());
        } else if let Some(start) = self.page.next_start {
            self.resume_from(self.timeline.start_of(self.steps.end));
            self.page = Page::new(&self.paragraph, start, self.lines_per_page);
            self.steps = self.steps.end..self.timeline.steps_before(self.page.end);
        } else {
            return false;
        }
        true
    }

    /// The page as far as it is typed, with its animations at the present time, to draw and hit-test.
    pub fn text(&self) -> Text<'_> {
        let mut page =
            self.paragraph.text().only_lines(self.page.lines.clone()).time(self.now as f32);
        page.data.style.reveal = self.progress().characters;
        page
    }

    /// All that is typed, on this page and those before. Compare its length between frames to play a sound.
    pub fn typed(&self) -> &str {
        &self.paragraph.as_str()[..self.progress().bytes]
    }

    /// Whether the page has letters or pauses to come.
    pub fn is_typing(&self) -> bool {
        self.clock() < self.page_end_time()
    }

    /// Whether another page follows this one.
    pub fn has_next_page(&self) -> bool {
        self.page.next_start.is_some()
    }

    fn with_pace(mut self, pace: Pace) -> Self {
        // The steps stay the same, so the typing can go on from the one that it has reached.
        let steps = self.finished_steps();
        (self.pace, self.timeline) =
            (pace, Timeline::new(self.paragraph.as_str(), &self.cues, pace));
        self.resume_from(self.timeline.after(steps).time);
        self
    }

    fn reflow(&mut self) {
        let page = Page::new(&self.paragraph, self.page.start, self.lines_per_page);
        if page.end != self.page.end {
            // Time spent waiting at the old end must not count as typing.
            self.resume_from(self.clock().min(self.page_end_time().max(self.resumed_from)));
            self.steps.end = self.timeline.steps_before(page.end).max(self.steps.start);
        }
        self.page = page;
    }

    fn resume_from(&mut self, time: f64) {
        (self.resumed_at, self.resumed_from) = (self.now, time);
    }

    /// The time on the timeline, which runs on past the end of the page.
    fn clock(&self) -> f64 {
        self.resumed_from + (self.now - self.resumed_at)
    }

    fn page_end_time(&self) -> f64 {
        self.timeline.after(self.steps.end).time
    }

    fn finished_steps(&self) -> usize {
        self.timeline.steps_by(self.clock()).clamp(self.steps.start, self.steps.end)
    }

    fn progress(&self) -> Progress {
        self.timeline.after(self.finished_steps())
    }
}

impl fmt::Debug for Typewriter<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Typewriter")
            .field("typed", &self.typed())
            .field("lines", &self.page.lines)
            .finish_non_exhaustive()
    }
}
