//! Giving quads a record, where an instance alone cannot say how they are drawn.

use super::Quads;
use super::writer::{Look, Template};
use crate::gpu::instance::{RECORD_LIMIT, Record};
use crate::gpu::place::Space;
use crate::layout::Transform;
use crate::paint::Gradient;
use crate::{Color, Style};

/// A record that the next quads may share.
#[derive(Clone, Copy)]
pub(super) struct LastRecord {
    index: u32,
    base: [i64; 2],
    color: Color,
    gradient: Option<Gradient>,
    transform: Transform,
}

impl Quads {
    /// A template for glyphs that are placed from `origin`, unless their `starts` are too far apart
    /// for one record, or there is no room for it.
    #[inline(never)]
    pub(super) fn template_with_record(
        &mut self,
        style: &Style,
        space: &Space,
        Look { color, gradient, transform, .. }: Look,
        [left, top]: [i64; 2],
        starts: [i64; 2],
    ) -> Option<Template> {
        let template = |base: [i64; 2], index| {
            let origin = [left - base[0], top - base[1]];
            Some(Template { origin, scale: 1, paint: index, shape: 0 })
                .filter(|it| it.reaches(starts))
        };
        if let Some(last) = &self.last_record
            && (last.color, last.gradient, &last.transform) == (color, gradient, transform)
            && let Some(shared) = template(last.base, last.index)
        {
            return Some(shared);
        }
        // Records that share a base give touching quads the very same corners.
        let index = self.records.len as u32;
        let base = if template([0; 2], index).is_some() { [0; 2] } else { [left + starts[0], top] };
        let template = template(base, index).filter(|_| (index as usize) < RECORD_LIMIT)?;
        self.records.push(Record::new(style, transform, base, space, color, gradient));
        self.last_record = Some(LastRecord { index, base, color, gradient, transform: *transform });
        let scale = match space {
            Space::Screen(_) => transform.scale as f32,
            Space::Billboard(_) if transform.scale >= 1.0 => 1.0,
            _ => 0.0,
        };
        self.needs.general_shader |= !matches!(space, Space::Screen(_)) || gradient.is_some();
        self.needs.filtering = true;
        self.needs.least_scale = self.needs.least_scale.min(scale);
        Some(template)
    }
}
