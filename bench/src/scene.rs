//! The workloads: which strings stand where, and which of them change in each frame.

use crate::fonts::{Face, hindi_words};
use crate::strings;
use anyhow::Result;
use fastrand::Rng;
use font_runtime::{Color, Effect, Glyph, Span, Style, Text};
use std::ops::Range;

pub const SCREEN: [u32; 2] = [1920, 1080];
pub const OUTLINE_COLOR: Color = Color::rgb(40, 40, 96);
const SPAN_COLORS: [Color; 4] =
    [Color::WHITE, Color::rgb(255, 200, 0), Color::rgb(95, 175, 255), Color::rgb(120, 255, 140)];
const LABEL_LENGTH: usize = 10;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Workload {
    /// 20 lines of 40 characters
    Hud,
    /// 67 lines of 240 characters
    Page,
    /// 10,000 scattered labels of 10 characters
    Labels,
    /// 24 paragraphs of proportional, kerned prose, wrapped to 440 pixels
    Wrapped,
    /// A page of Cyrillic and CJK
    Scripts,
    /// A page of Arabic
    Arabic,
    /// A page of Hindi
    Hindi,
    /// As `wrapped`, in a scalable font
    Scalable,
    /// 50 outlined lines of 80 characters, each in eight coloured spans
    Spans,
    /// 1,000 labels, of which a different ten change in each frame
    TenChange,
    /// 1,000 labels, of which none changes
    Unchanged,
    /// 100,000 labels
    #[value(name = "labels-x10")]
    LabelsX10,
}

impl Workload {
    fn face(self) -> Result<Face> {
        match self {
            Self::Wrapped => Face::proportional(),
            Self::Scripts => Face::unifont(),
            Self::Arabic => Face::arabic(),
            Self::Hindi => Face::hindi(),
            Self::Scalable => Face::scalable(),
            _ => Face::mono(),
        }
    }

    /// The same scene, frame for frame, whenever it is asked for.
    pub fn scene(self) -> Result<Scene> {
        let face = self.face()?;
        let lines = |count| (0..count).map(|line| [0.0, line as f32 * 16.0]);
        Ok(match self {
            Self::Hud => Scene::new(face, Content::Ascii(40), lines(20)),
            Self::Page => Scene::new(face, Content::Ascii(240), lines(67)),
            Self::Labels => Scene::labels(face, 10_000, 10_000),
            Self::Wrapped => Scene::paragraphs(face),
            Self::Scalable => Scene { scale: 14.0 / 16.0, ..Scene::paragraphs(face) },
            Self::Hindi => {
                let corners = (0..60).map(|line| [0.0, line as f32 * 18.0]);
                Scene::new(face, Content::Words(hindi_words()?, 300), corners)
            }
            Self::Scripts => Scene::new(face, Content::Scripts(240), lines(67)),
            Self::Arabic => Scene::new(face, Content::Arabic(200), lines(67)),
            Self::Spans => {
                let corners = (0..50).map(|line| [8.0, 16.0 + line as f32 * 16.0]);
                let scene = Scene::new(face, Content::ColoredAscii(8, 10), corners);
                Scene { outlined: true, look: Look::Outline1, ..scene }
            }
            Self::TenChange => Scene::labels(face, 1_000, 10),
            Self::Unchanged => Scene::labels(face, 1_000, 0),
            Self::LabelsX10 => Scene::labels(face, 100_000, 100_000),
        })
    }

    /// Another workload of ours, whose cost this one's is compared with.
    pub fn reference(self) -> Option<Self> {
        match self {
            Self::LabelsX10 => Some(Self::Labels),
            Self::Scalable => Some(Self::Wrapped),
            _ => None,
        }
    }
}

/// What sets a label apart from plain text.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Look {
    Plain,
    /// Anchored at its middle
    Centered,
    /// One letter, anywhere in it, has an accent
    Accented,
    TwoSpans,
    Shadow,
    #[value(name = "outline-1")]
    Outline1,
    #[value(name = "outline-3")]
    Outline3,
    /// At a scale of 1.25
    Scaled,
    /// Each glyph is moved and coloured by a callback
    Effect,
}

fn wave(glyph: &Glyph) -> Effect {
    let phase = glyph.char_index % SPAN_COLORS.len();
    Effect::new().offset([0.0, phase as f32]).color(SPAN_COLORS[phase])
}

#[derive(Clone, Copy)]
enum Content {
    Ascii(usize),
    Accented,
    /// So many spans, of so many characters each.
    ColoredAscii(usize, usize),
    Prose,
    Scripts(usize),
    Arabic(usize),
    /// Some of these words, with about so many characters.
    Words(&'static [&'static str], usize),
}

/// One text on the screen.
#[derive(Clone)]
pub struct Item {
    pub position: [f32; 2],
    pub text: String,
    /// Byte ranges of `text`. With none, the text is white.
    colors: Vec<(Range<usize>, Color)>,
}

impl Item {
    pub fn colored_runs(&self) -> impl Iterator<Item = (&str, Color)> {
        self.colors.iter().map(|(range, color)| (&self.text[range.clone()], *color))
    }

    fn spans(&self) -> impl Iterator<Item = Span<'_>> {
        self.colored_runs().map(|(text, color)| Span::new(text).color(color))
    }

    fn rewrite(&mut self, content: Content, rng: &mut Rng) {
        self.text.clear();
        match content {
            Content::Ascii(length) => strings::push_ascii(&mut self.text, rng, length),
            Content::Accented => {
                strings::push_ascii(&mut self.text, rng, LABEL_LENGTH - 1);
                let accented = ['é', 'ä', 'ñ', 'ô'][rng.usize(..4)];
                self.text.insert(rng.usize(..LABEL_LENGTH), accented);
            }
            Content::ColoredAscii(count, length) => {
                strings::push_ascii(&mut self.text, rng, count * length);
                let first = rng.usize(..SPAN_COLORS.len());
                let colors = SPAN_COLORS.into_iter().cycle().skip(first);
                let ranges = (0..count).map(|span| span * length..(span + 1) * length);
                self.colors.clear();
                self.colors.extend(ranges.zip(colors));
            }
            Content::Prose => {
                let length = rng.usize(250..500);
                strings::push_prose(&mut self.text, rng, length);
            }
            Content::Arabic(length) => strings::push_arabic(&mut self.text, rng, length),
            Content::Words(words, length) => {
                strings::push_words(&mut self.text, rng, words, length);
            }
            Content::Scripts(columns) => strings::push_scripts(&mut self.text, rng, columns),
        }
    }
}

/// All the text of one frame.
#[derive(Clone)]
pub struct Scene {
    pub face: Face,
    pub items: Vec<Item>,
    /// The items that differ from the frame before. In the first frame, all of them.
    pub changed: Vec<usize>,
    pub wrap: Option<f32>,
    /// The size of the text, as a multiple of the face's.
    pub scale: f32,
    /// Whether the items are coloured spans with a one-pixel outline.
    pub outlined: bool,
    pub look: Look,
    content: Content,
    changes_per_frame: usize,
    rng: Rng,
}

impl Scene {
    fn new(face: Face, content: Content, positions: impl Iterator<Item = [f32; 2]>) -> Self {
        let items: Vec<Item> = positions
            .map(|position| Item { position, text: String::new(), colors: Vec::new() })
            .collect();
        Self {
            face,
            changes_per_frame: items.len(),
            items,
            changed: Vec::new(),
            wrap: None,
            scale: 1.0,
            outlined: false,
            look: Look::Plain,
            content,
            rng: Rng::with_seed(1),
        }
    }

    fn paragraphs(face: Face) -> Self {
        let corners = (0..24).map(|n| [(n % 4 * 480) as f32, (n / 4 * 180) as f32]);
        Self { wrap: Some(440.0), ..Self::new(face, Content::Prose, corners) }
    }

    /// Long lines of prose that do not change. [`zoom`](Self::zoom) gives them their places.
    pub fn still_page(face: Face) -> Self {
        let lines = std::iter::repeat_n([0.0; 2], 120);
        Self { changes_per_frame: 0, ..Self::new(face, Content::Prose, lines) }
    }

    /// Enlarges a page about its top left corner, and drops the lines that leave the screen.
    pub fn zoom(&mut self, scale: f32) {
        let line_height = self.face.bitmap.line_height() as f32 * scale;
        self.scale = scale;
        self.items.truncate((SCREEN[1] as f32 / line_height).ceil() as usize);
        for (line, item) in self.items.iter_mut().enumerate() {
            item.position[1] = line as f32 * line_height;
        }
    }

    /// Labels scattered over the screen, all wholly on it, so that nobody gains by culling.
    pub fn labels(face: Face, count: usize, changes_per_frame: usize) -> Self {
        let mut rng = Rng::with_seed(2);
        let room = [SCREEN[0] - LABEL_LENGTH as u32 * 8, SCREEN[1] - 16];
        let positions = (0..count).map(|_| room.map(|room| rng.u32(..=room) as f32));
        Self { changes_per_frame, ..Self::new(face, Content::Ascii(LABEL_LENGTH), positions) }
    }

    /// Labels that all change, with a margin that keeps every look on the screen.
    pub fn styled_labels(face: Face, count: usize, look: Look) -> Self {
        let content = match look {
            Look::Accented => Content::Accented,
            Look::TwoSpans => Content::ColoredAscii(2, LABEL_LENGTH / 2),
            _ => Content::Ascii(LABEL_LENGTH),
        };
        let mut rng = Rng::with_seed(2);
        let positions = (0..count).map(|_| SCREEN.map(|side| rng.u32(48..side - 112) as f32));
        Self { look, ..Self::new(face, content, positions) }
    }

    /// Moves on to the next frame, or to the first.
    pub fn advance(&mut self) {
        let first_frame = self.items[0].text.is_empty();
        self.change(if first_frame { self.items.len() } else { self.changes_per_frame });
    }

    /// Other strings in the same places.
    pub fn decoy(&self) -> Self {
        let mut decoy = self.clone();
        decoy.change(self.items.len());
        decoy
    }

    fn change(&mut self, count: usize) {
        self.changed = self.rng.choose_multiple(0..self.items.len(), count);
        for &index in &self.changed {
            self.items[index].rewrite(self.content, &mut self.rng);
        }
    }

    pub fn is_plain_ascii(&self) -> bool {
        matches!(self.content, Content::Ascii(_))
    }

    pub fn is_complex_script(&self) -> bool {
        matches!(self.content, Content::Arabic(_) | Content::Words(..))
    }

    pub fn mostly_stays(&self) -> bool {
        self.changes_per_frame < self.items.len()
    }

    pub fn style(&self) -> Style {
        let style = Style::new().scale(self.scale);
        let style = self.wrap.map_or(style, |width| style.wrap(width));
        match self.look {
            Look::Centered => style.anchor([0.5, 0.5]),
            Look::Shadow => style.shadow(OUTLINE_COLOR, [1, 1]),
            Look::Outline1 => style.outline(OUTLINE_COLOR, 1),
            Look::Outline3 => style.outline(OUTLINE_COLOR, 3),
            Look::Scaled => style.scale(1.25),
            _ => style,
        }
    }

    pub fn is_unstyled(&self) -> bool {
        self.wrap.is_none()
            && self.scale == 1.0
            && matches!(self.look, Look::Plain | Look::Accented)
    }

    /// Whether a string and a style cannot say it all.
    pub fn needs_text(&self) -> bool {
        self.look == Look::Effect || matches!(self.content, Content::ColoredAscii(..))
    }

    /// Gives `draw` each item's position and text.
    pub fn for_each_text(&self, mut draw: impl FnMut([f32; 2], &Text)) {
        let (font, style, mut spans) = (self.face.bitmap, self.style(), Vec::new());
        for item in &self.items {
            spans.clear();
            spans.extend(item.spans());
            let text = match (spans.is_empty(), self.look) {
                (false, _) => Text::spans(font, &spans, &style),
                (true, Look::Effect) => Text::new(font, &item.text, &style).effect(&wave),
                (true, _) => Text::new(font, &item.text, &style),
            };
            draw(item.position, &text);
        }
    }
}
