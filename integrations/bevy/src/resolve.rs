//! From a text's components to its fonts, words and style.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy::text::TextBounds;
use bevy::ui::ContentSize;
use font_runtime::{Align, Font, Style, snap_scale};

use crate::asset::{BitmapFont, Reloads};
use crate::field::TextField;
use crate::fonts::{Fonts, Held};
use crate::log::TextLog;
use crate::state::{Laid, Painted, Resolved, Rules};
use crate::text::{BitmapFontSource, BitmapText, InScene, ShrinkToFit};
use crate::typing::Typing;

/// Below this, rounding up to 1 would make a text over a third too large.
const LEAST_ROUNDED_SCALE: f32 = 0.75;

/// Marks the texts whose fonts have arrived or changed.
pub fn follow_assets(
    mut events: MessageReader<AssetEvent<BitmapFont>>,
    mut texts: Query<(&mut BitmapText, &mut Laid)>,
    reloads: Res<Reloads>,
) {
    for event in events.read() {
        let (AssetEvent::Added { id } | AssetEvent::Modified { id }) = event else { continue };
        let is_it = |source: &BitmapFontSource| matches!(source, BitmapFontSource::Asset(it) if it.id() == *id);
        for (mut text, _) in texts.iter_mut().filter(|(text, _)| text.sources().any(is_it)) {
            text.set_changed();
        }
    }
    // Any markup may name the font, and a log's is not in its `BitmapText`.
    if reloads.is_changed() {
        for (mut text, mut laid) in &mut texts {
            text.set_changed();
            laid.paragraph = None;
        }
    }
}

/// No query sees that a component has gone, so its text forgets all that was worked out.
pub fn start_afresh(
    removed: On<
        Remove,
        (
            BitmapText,
            Node,
            TextColor,
            TextLayout,
            TextBounds,
            Anchor,
            InScene,
            ShrinkToFit,
            Typing,
            TextLog,
            TextField,
        ),
    >,
    mut texts: Query<(
        &mut BitmapText,
        &mut Resolved,
        &mut Laid,
        &mut Painted,
        Option<&mut ContentSize>,
    )>,
) {
    let Ok((mut text, mut resolved, mut laid, mut painted, size)) = texts.get_mut(removed.entity)
    else {
        return;
    };
    text.set_changed();
    (*resolved, *laid, *painted) = default();
    if let Some(mut size) = size {
        size.clear();
    }
}

/// The components that bear on a text's lines.
#[derive(QueryData)]
pub struct Asked {
    text: &'static BitmapText,
    layout: Option<&'static TextLayout>,
    bounds: Option<&'static TextBounds>,
    anchor: Option<&'static Anchor>,
    target: Option<&'static ComputedUiRenderTargetInfo>,
    is_node: Has<Node>,
    shrinks: Has<ShrinkToFit>,
}

type AskedChanged = Or<(
    Changed<BitmapText>,
    Changed<TextLayout>,
    Changed<TextBounds>,
    Changed<Anchor>,
    Changed<ComputedUiRenderTargetInfo>,
    Added<Node>,
    Added<ShrinkToFit>,
)>;

impl AskedItem<'_, '_> {
    fn rules(&self) -> Rules {
        let sides = self.bounds.map_or([None; 2], |it| [it.width, it.height]);
        let target = self.target.filter(|_| self.is_node);
        Rules {
            density: target.map_or(1.0, ComputedUiRenderTargetInfo::scale_factor),
            bounds: sides.map(|side| side.unwrap_or(f32::INFINITY)).into(),
            wraps: self.text.style.get_wrap() != Some(f32::INFINITY)
                && self.layout.is_none_or(|it| it.linebreak != LineBreak::NoWrap),
            shrinks: self.shrinks,
        }
    }

    fn style(&self, font: Font, Rules { density, wraps, .. }: Rules) -> Style {
        let mut style = self.text.style;
        if let Some(align) = self.layout.and_then(|layout| align_of(layout.justify)) {
            style = style.align(align);
        }
        if !wraps {
            style = style.wrap(f32::INFINITY);
        }
        if !self.is_node {
            return self.anchor.map_or(style, |it| style.anchor([0.5 + it.x, 0.5 - it.y]));
        }
        let on_screen = style.get_scale() * density;
        if !font.is_antialiased() && on_screen >= LEAST_ROUNDED_SCALE {
            style = style.scale(snap_scale(on_screen) / density);
        }
        style.anchor([0.0; 2]).density(density).snap_to_screen(true)
    }
}

/// Bevy's default leaves it to the style, since other components bring a `TextLayout` with them.
fn align_of(justify: Justify) -> Option<Align> {
    match justify {
        Justify::Left => None,
        Justify::Center => Some(Align::Center),
        Justify::Right => Some(Align::Right),
        Justify::Justified => Some(Align::Justify),
        Justify::Start => Some(Align::Start),
        Justify::End => Some(Align::End),
    }
}

/// A style without what only paints it, so that a fade is seen to move nothing.
fn flow_of(style: Style) -> Style {
    let any = font_runtime::Color::WHITE;
    let uncolored = style.color(any).gradient(any).opacity(1.0).outline(any, 0).shadow(any, [0; 2]);
    uncolored.reveal(0).clip([0.0; 4]).rotate(0.0).anchor([0.0; 2])
}

/// Its font if that has loaded, and those of its fallbacks that have.
fn fonts_of(text: &BitmapText, assets: &Assets<BitmapFont>, reloads: &Reloads) -> Option<Fonts> {
    let held = |source: &BitmapFontSource| match source {
        BitmapFontSource::Constant(font) => Some(Held::Constant(reloads.latest(*font))),
        BitmapFontSource::Asset(handle) => {
            assets.get(handle).map(|it| Held::Asset(it.loaded.clone()))
        }
    };
    Some(Fonts {
        main: held(&text.font)?,
        fallbacks: text.fallbacks.iter().filter_map(held).collect(),
    })
}

pub fn resolve(
    mut texts: Query<(Asked, &mut Resolved, &mut Laid), AskedChanged>,
    assets: Res<Assets<BitmapFont>>,
    reloads: Res<Reloads>,
) {
    for (asked, mut resolved, mut laid) in &mut texts {
        let (fonts, rules) = (fonts_of(asked.text, &assets, &reloads), asked.rules());
        let style =
            fonts.as_ref().map_or(asked.text.style, |it| asked.style(it.main.font(), rules));
        let words = reloads.updated(&asked.text.text);
        let is_new = words != resolved.words || fonts != resolved.fonts;
        if is_new {
            (laid.paragraph, laid.is_volatile) = (None, resolved.fonts.is_some());
        }
        let reflows = is_new
            || resolved.reflows
            || rules != resolved.rules
            || flow_of(style) != flow_of(resolved.style);
        *resolved = Resolved { fonts, words, style, rules, reflows };
    }
}
