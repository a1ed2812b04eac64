//! The example, as a player would drive it. Its pictures are saved as `game-*.png`.

#[path = "../../examples/game.rs"]
#[expect(dead_code, reason = "its `main` needs a window")]
mod example;

use bevy::prelude::*;
use font_bevy::prelude::*;

use crate::pictures::save;
use crate::stage::Stage;

impl Stage {
    /// The text that starts so, with its rectangle in physical pixels if it is in the UI.
    fn text_starting(&mut self, start: &str) -> (Entity, Rect) {
        let world = self.world_mut();
        let mut texts = world.query::<(Entity, &BitmapText)>();
        let (entity, _) =
            texts.iter(world).find(|it| it.1.text.as_str().starts_with(start)).expect(start);
        (entity, self.area_of(entity))
    }

    fn area_of(&self, entity: Entity) -> Rect {
        let node = self
            .world()
            .get::<ComputedNode>(entity)
            .zip(self.world().get::<UiGlobalTransform>(entity));
        node.map_or_else(Rect::default, |(node, place)| {
            Rect::from_center_size(place.translation, node.size)
        })
    }

    /// The pixels of about a colour in an area.
    fn find_color(&self, picture: &[u8], color: [u8; 3], area: Rect) -> Vec<Vec2> {
        let place = |index: usize| {
            uvec2(index as u32 % self.size[0], index as u32 / self.size[0]).as_vec2() + 0.5
        };
        let is_it = |pixel: &[u8]| (0..3).all(|at| pixel[at].abs_diff(color[at]) <= 1);
        let found = picture.chunks(4).enumerate().filter(|it| is_it(it.1)).map(|it| place(it.0));
        found.filter(|&point| area.contains(point)).collect()
    }
}

#[test]
fn it_plays_at_every_scale_factor() {
    const GOLD: [u8; 3] = [255, 200, 80];
    for factor in [1.0, 1.5, 2.0] {
        let size = [960.0, 540.0].map(|side: f32| (side * factor) as u32);
        let mut stage =
            Stage::with(size, factor, default(), (BitmapTextPlugin::default(), example::game));
        stage.frames(2);
        let (dialogue, dialogue_area) = stage.text_starting("Halt!");
        stage.click(dialogue_area.center().into());
        assert!(stage.typed(dialogue).ends_with("who tried."));

        // Links are found by their colour, so they must be hit where they are drawn.
        let picture = stage.picture();
        for area in [dialogue_area, Rect::new(0.0, 0.0, 640.0 * factor, 300.0 * factor)] {
            let gold = stage.find_color(&picture, GOLD, area);
            stage.click(gold[gold.len() / 2].into());
        }
        let field = stage.only::<TextField>();
        stage.click(stage.area_of(field).center().into());
        stage.type_in("Is [b]anybody there?\n");
        stage.type_in("Hello");
        let (_, attack) = stage.text_starting("Attack");
        (0..2).for_each(|_| stage.click(attack.center().into()));
        let log = stage.only::<TextLog>();
        let messages = Vec::from_iter(stage.get::<TextLog>(log).messages().map(RichText::as_str));
        let hits = ["You hit the slime for 10.", "You hit the slime for 15."];
        assert_eq!(
            messages,
            [
                "You look at the key.",
                "You look at the slime.",
                "You: Is [b]anybody there?",
                hits[0],
                hits[1]
            ]
        );
        assert_eq!(stage.get::<BitmapText>(field).text.as_str(), "Hello");
        save(&format!("game-{factor}-english"), &stage.picture(), size[0]);
        let (number, _) = stage.text_starting("-15");
        assert!((0.1..0.9).contains(&stage.get::<TextColor>(number).alpha()));

        let (label, area) = stage.text_starting("Language");
        stage.click(area.center().into());
        stage.update();
        assert!(stage.typed(dialogue).len() < 9, "a new language is typed from its start");
        stage.click(dialogue_area.center().into());
        assert!(stage.typed(dialogue).ends_with("gefressen."));
        let picture = stage.picture();
        save(&format!("game-{factor}-german"), &picture, size[0]);

        // No white ink lies outside the panels, but for the slime's name.
        let button = stage.area_of(stage.get::<ChildOf>(label).parent());
        assert_eq!(button.union(stage.area_of(label)), button);
        let world = stage.world_mut();
        let mut panels = world.query_filtered::<Entity, (With<Node>, Without<ChildOf>)>();
        let panels = Vec::from_iter(panels.iter(world));
        let mut areas = Vec::from_iter(panels.into_iter().map(|panel| stage.area_of(panel)));
        areas.push(Rect::new(380.0 * factor, 230.0 * factor, 580.0 * factor, 262.0 * factor));
        let white = stage.find_color(&picture, [255; 3], Rect::new(0.0, 0.0, 9999.0, 9999.0));
        assert!(white.iter().all(|&point| areas.iter().any(|area| area.contains(point))));
        assert!(areas.iter().all(|area| white.iter().any(|&point| area.contains(point))));
        // The inventory takes the same room at every factor.
        assert_eq!(stage.text_starting("⚔").1.size() / factor, vec2(244.0, 96.0));
    }
}
