//! A scrolling list of messages.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering};

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy::ui::ContentSize;
use bevy::ui_widgets::ScrollArea;
use font_runtime::{Paragraph, RichText, Text};

use crate::asset::Reloads;
use crate::fonts::KeptParagraph;
use crate::layout::{Panel, to_physical};
use crate::state::{Laid, Resolved, Window};
use crate::text::BitmapText;

/// Lines that are painted on each side of those in view, since their outlines and effects may reach in.
const SPARE_LINES: usize = 1;

/// Shows messages in the font and style of the entity's [`BitmapText`], whose own text shows until there
/// is one. A message costs the same however many there are.
///
/// Its node scrolls, by the mouse wheel or by its `ScrollPosition`. While it is at the end, it stays there.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque, Component, Default, Clone, Debug)]
#[require(BitmapText, Node, ScrollArea, Shown, Scroll)]
pub struct TextLog {
    /// Each with a number that is greater than any before it, in any log.
    messages: VecDeque<(usize, RichText<'static>)>,
    capacity: usize,
}

/// It keeps every message.
impl Default for TextLog {
    fn default() -> Self {
        Self::new(usize::MAX)
    }
}

impl TextLog {
    /// It keeps the newest so many messages.
    pub fn new(capacity: usize) -> Self {
        Self { messages: VecDeque::new(), capacity }
    }

    /// Adds a string or parsed markup, on a new line.
    pub fn push(&mut self, message: impl Into<RichText<'static>>) {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        self.messages.push_back((COUNT.fetch_add(1, Ordering::Relaxed), message.into()));
        if self.messages.len() > self.capacity {
            self.messages.pop_front();
        }
    }

    /// Drops every message.
    pub fn clear(&mut self) {
        self.messages.clear();
    }

    /// From the oldest to the newest.
    pub fn messages(
        &self,
    ) -> impl DoubleEndedIterator<Item = &RichText<'static>> + ExactSizeIterator {
        self.messages.iter().map(|(_, message)| message)
    }
}

/// The number and the length of each message that is in a log's paragraph.
#[derive(Component, Default)]
pub struct Shown(VecDeque<(usize, usize)>);

impl Shown {
    /// Drops the messages that the log no longer has, and gives their height.
    fn drop_old(&mut self, paragraph: &mut Paragraph, log: &TextLog) -> f32 {
        let first = log.messages.front().map_or(usize::MAX, |it| it.0);
        let gone = self.0.partition_point(|it| it.0 < first);
        let bytes: usize = self.0.drain(..gone).map(|(_, length)| length + 1).sum();
        let height = paragraph.text().caret(bytes).position[1];
        // The program may have put another log in this one's place.
        let last = self.0.len().checked_sub(1).and_then(|index| log.messages.get(index));
        if last.is_none_or(|last| Some(last.0) != self.0.back().map(|it| it.0)) {
            self.0.clear();
            paragraph.replace(.., "");
        } else if bytes != 0 {
            paragraph.replace(..bytes, "");
        }
        height
    }

    fn add_new(&mut self, paragraph: &mut Paragraph, log: &TextLog, reloads: &Reloads) {
        for (number, message) in log.messages.range(self.0.len()..) {
            if !self.0.is_empty() {
                paragraph.replace(usize::MAX.., "\n");
            }
            paragraph.replace(usize::MAX.., reloads.updated(message));
            self.0.push_back((*number, message.as_str().len()));
        }
    }
}

#[derive(Component, Default)]
pub struct Scroll {
    /// The position as it was last set, and the greatest that it could then be.
    top: f32,
    end: f32,
    /// Whether the reader has left the end.
    is_held: bool,
    /// The screen's width and the text's height, as the UI was last told them.
    measured: Vec2,
}

impl Scroll {
    /// The new position, from the one that the node has and from what has left the top.
    fn follow(&mut self, asked: f32, dropped: f32, end: f32) -> f32 {
        if asked != self.top {
            self.is_held = asked < self.end - 0.5;
        }
        self.is_held &= end > 0.0;
        self.top = if self.is_held { (asked - dropped).clamp(0.0, end) } else { end };
        self.end = end;
        self.top
    }
}

/// Whatever `Node` it was given.
pub fn make_scrollable(mut nodes: Query<&mut Node, With<TextLog>>) {
    for mut node in nodes.iter_mut().filter(|node| node.overflow.y != OverflowAxis::Scroll) {
        node.overflow.y = OverflowAxis::Scroll;
    }
}

#[derive(QueryData)]
#[query_data(mutable)]
pub struct LogNode {
    computed: &'static mut ComputedNode,
    position: &'static mut ScrollPosition,
    content_size: &'static mut ContentSize,
    target: &'static ComputedUiRenderTargetInfo,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
}

impl LogNodeItem<'_, '_> {
    /// The heights between which its content can be seen, from the top of that.
    fn seen(&self) -> [f32; 2] {
        let screen = Rect::from_corners(Vec2::ZERO, self.target.physical_size().as_vec2());
        let Rect { min, max } = self.clip.map_or(screen, |it| it.clip.intersect(screen));
        let (inverse, content) = (self.transform.inverse(), self.computed.content_box());
        let heights = [min, max, min.with_x(max.x), max.with_x(min.x)]
            .map(|corner| inverse.transform_point2(corner).y - content.min.y);
        [Vec4::from(heights).min_element(), Vec4::from(heights).max_element()]
            .map(|y| y.max(0.0).min(content.height()) / self.target.scale_factor())
    }
}

/// The lines that are seen between two heights, for a scroll position.
fn window_of(text: Text, top: f32, seen: [f32; 2]) -> Window {
    let [first, last] = seen.map(|y| text.caret(text.index_at([0.0, top + y])).line);
    let lines = first.saturating_sub(SPARE_LINES)..last + 1 + SPARE_LINES;
    let start = text.only_lines(lines.clone()).lines().next().map_or(0, |line| line.range.start);
    let position = vec2(0.0, text.caret(start).position[1] - top);
    Window { lines, position, selection: Vec::new(), caret: None }
}

pub fn scroll(
    mut logs: Query<(Ref<TextLog>, &Resolved, &mut Laid, &mut Shown, &mut Scroll, LogNode)>,
    reloads: Res<Reloads>,
) {
    for (log, resolved, mut tracked, mut shown, mut scroll, mut node) in &mut logs {
        let (laid, density) = (tracked.bypass_change_detection(), resolved.rules.density);
        let Some(fonts) = &resolved.fonts else { continue };
        if laid.paragraph.is_none() {
            (shown.0, scroll.measured) = default();
        }
        let (view, mut measured) = (node.computed.content_box().size(), scroll.measured);
        // A hidden log has no width, and would be wrapped letter by letter.
        if view.x > 0.0 {
            let style = if resolved.rules.wraps { laid.style } else { resolved.style };
            let kept =
                laid.paragraph.get_or_insert_with(|| KeptParagraph::of(fonts, default(), &style));
            let dropped = kept.edit(|paragraph| {
                paragraph.set_style(&style);
                let dropped = shown.drop_old(paragraph, &log);
                shown.add_new(paragraph, &log, &reloads);
                if log.messages.is_empty() {
                    paragraph.replace(.., resolved.words.clone());
                }
                dropped
            });
            let text = kept.get().text();
            measured.y = to_physical(text.size().height, density);
            let top =
                scroll.follow(node.position.y, dropped, (measured.y - view.y).max(0.0) / density);
            node.position.y = top;
            // Scroll bars and the wheel go by these, which the UI's layout would give a frame late.
            let computed = node.computed.bypass_change_detection();
            computed.content_size.y = measured.y + computed.size.y - view.y;
            computed.scroll_position.y = (top * density).round();
            let window = Some(window_of(text, top, node.seen()));
            if log.is_changed() || window != laid.window {
                tracked.window = window;
            }
        }
        measured.x = node.target.physical_size().x as f32;
        if std::mem::replace(&mut scroll.measured, measured) != measured {
            node.content_size
                .set(Panel { width: None, height: measured.y, screen_width: measured.x }.into());
        }
    }
}
