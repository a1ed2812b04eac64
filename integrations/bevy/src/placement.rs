//! Keeping each text either in the UI or in the world.

use bevy::prelude::*;

use crate::text::BitmapText;

/// A node's child is a node too. It has no transform, since Bevy warns of one whose parent has none.
pub fn place(
    inserted: On<Insert, (BitmapText, Node, ChildOf)>,
    texts: Query<Option<&ChildOf>, With<BitmapText>>,
    nodes: Query<(), With<Node>>,
    mut commands: Commands,
) {
    let Ok(child_of) = texts.get(inserted.entity) else { return };
    let mut text = commands.entity(inserted.entity);
    if nodes.contains(inserted.entity) {
        text.try_remove::<(Transform, GlobalTransform)>();
    } else if child_of.is_some_and(|it| nodes.contains(it.parent())) {
        text.try_insert_if_new(Node::default());
    }
}

pub fn return_to_world(
    removed: On<Remove, Node>,
    texts: Query<(), With<BitmapText>>,
    mut commands: Commands,
) {
    if texts.contains(removed.entity) {
        commands.entity(removed.entity).try_insert_if_new(Transform::default());
    }
}
