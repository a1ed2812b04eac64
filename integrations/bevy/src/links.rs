//! From Bevy's picking to the events of links.

use bevy::ecs::system::SystemParam;
use bevy::picking::backend::HitData;
use bevy::picking::hover::HoverMap;
use bevy::picking::pointer::PointerId;
use bevy::prelude::*;

use crate::shown::{InWorld, screen_from_text, with_text};
use crate::state::{Laid, Resolved};
use crate::typing::Typing;

/// A pointer was pressed and released on a `[link=name]`. Observe it on the text, on an ancestor, or globally.
#[derive(EntityEvent, Clone, Debug)]
#[entity_event(propagate, auto_propagate)]
#[non_exhaustive]
pub struct LinkClick {
    /// The text's.
    pub entity: Entity,
    /// As in the markup.
    pub name: String,
    /// The button that was pressed.
    pub button: PointerButton,
}

/// A pointer has come onto a link, or the link has come under it.
#[derive(EntityEvent, Clone, Debug)]
#[entity_event(propagate, auto_propagate)]
#[non_exhaustive]
pub struct LinkOver {
    /// The text's.
    pub entity: Entity,
    /// As in the markup.
    pub name: String,
}

/// A pointer is no longer on a link. One follows each [`LinkOver`].
#[derive(EntityEvent, Clone, Debug)]
#[entity_event(propagate, auto_propagate)]
#[non_exhaustive]
pub struct LinkOut {
    /// The text's.
    pub entity: Entity,
    /// As in the markup.
    pub name: String,
}

/// A pointer, a text, and the name of a link in that.
type Pointing = (PointerId, Entity, String);

#[derive(Resource, Default)]
pub struct Pointed {
    hovered: Vec<Pointing>,
    pressed: Vec<(PointerButton, Pointing)>,
}

#[derive(SystemParam)]
pub struct Links<'w, 's> {
    texts: Query<'w, 's, (&'static Resolved, &'static Laid, Option<&'static Typing>)>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Node>>,
    in_world: Query<'w, 's, InWorld>,
}

impl Links<'_, '_> {
    fn under(&self, pointer: PointerId, entity: Entity, hit: &HitData) -> Option<Pointing> {
        let (shown, position) = (self.texts.get(entity).ok()?, hit.position?);
        let point = match self.nodes.get(entity) {
            Ok((node, transform)) => {
                // The UI gives a hit from the node's middle, in shares of its size.
                let within = position.xy() * node.size();
                if shown.1.window.is_some() && !node.content_box().contains(within) {
                    return None;
                }
                let text_from_screen =
                    screen_from_text(node, transform, shown.0.rules.density).inverse();
                text_from_screen.transform_point2(transform.transform_point2(within))
            }
            Err(_) => self
                .in_world
                .get(entity)
                .ok()?
                .world_from_text()
                .inverse()
                .transform_point3(position)
                .xy(),
        };
        let name = with_text(shown, |text, position| {
            text.link_at((point - position).into()).map(str::to_owned)
        })??;
        Some((pointer, entity, name))
    }
}

/// In every frame, since a text may change or scroll under a pointer that is still.
pub fn hover(
    map: Res<HoverMap>,
    links: Links,
    mut pointed: ResMut<Pointed>,
    mut commands: Commands,
) {
    let hits = map.iter().flat_map(|(&pointer, hits)| hits.iter().map(move |hit| (pointer, hit)));
    let now = Vec::from_iter(
        hits.filter_map(|(pointer, (&entity, hit))| links.under(pointer, entity, hit)),
    );
    for (_, entity, name) in pointed.hovered.iter().filter(|it| !now.contains(it)).cloned() {
        commands.trigger(LinkOut { entity, name });
    }
    for (_, entity, name) in now.iter().filter(|it| !pointed.hovered.contains(it)).cloned() {
        commands.trigger(LinkOver { entity, name });
    }
    pointed.hovered = now;
    pointed.pressed.retain(|(_, (pointer, ..))| map.contains_key(pointer));
}

pub fn on_press(press: On<Pointer<Press>>, links: Links, mut pointed: ResMut<Pointed>) {
    if press.entity == press.original_event_target() {
        let key = (press.button, press.pointer_id, press.entity);
        pointed.pressed.retain(|&(button, (pointer, entity, _))| {
            (button, pointer, entity) != key && links.texts.contains(entity)
        });
        let link = links.under(press.pointer_id, press.entity, &press.hit);
        pointed.pressed.extend(link.map(|link| (press.button, link)));
    }
}

pub fn on_click(
    click: On<Pointer<Click>>,
    links: Links,
    pointed: Res<Pointed>,
    mut commands: Commands,
) {
    if click.entity == click.original_event_target()
        && let Some(link) = links.under(click.pointer_id, click.entity, &click.hit)
        && pointed.pressed.contains(&(click.button, link.clone()))
    {
        commands.trigger(LinkClick { entity: click.entity, name: link.2, button: click.button });
    }
}
