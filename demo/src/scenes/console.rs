//! A roguelike on a `Grid`, with frames that join and markup wrapped within them.

use std::collections::HashSet;

use font_runtime::{Border, Cell, Fit, Grid, Style};
use glam::{IVec2, UVec2, Vec2};
use winit::keyboard::NamedKey;

use super::cave::Terrain;
use super::markup::rich;
use super::{Hint, Scene};
use crate::input::Input;
use crate::painter::Painter;
use crate::rect::Rect;
use crate::stage::Stage;
use crate::theme::*;

/// With more room than this, in stage pixels, the cells grow and not their number.
const ROOMY_SIZE: Vec2 = Vec2::new(960.0, 476.0);
const FULL_LEVEL: usize = 20;
const TEXT: Style = Style::new().color(PAPER);
const PACK: [&str; 6] = [
    "[color=gold]$[/] [$gold] gold",
    "/ Short sword +1",
    "[color=mint][[[/] Patched cloak",
    "[color=violet]![/] Dubious tonic",
    "[color=sky]?[/] Map, upside down",
    "[color=coral]♫[/] Tin whistle",
];

/// In cells, with their frames.
struct Panels {
    map: Rect,
    messages: Rect,
    status: Rect,
    pack: Rect,
    /// What parts the items of a list.
    separator: &'static str,
}

impl Panels {
    fn new([columns, rows]: [u32; 2]) -> Self {
        const SHARED_EDGE: f32 = -1.0;
        let mut map = Rect::new(0.0, 0.0, columns as f32, rows as f32);
        let is_tall = rows >= 28;
        let (status, pack, separator);
        if columns >= 72 {
            let mut side = map.cut_right(28.0, SHARED_EDGE);
            status = side.cut_top(if is_tall { 9.0 } else { 5.0 }, SHARED_EDGE);
            (pack, separator) = (side, if is_tall { "\n\n" } else { "\n" });
        } else {
            let mut foot = map.cut_bottom(5.0, SHARED_EDGE);
            status = foot.cut_left(27.0, SHARED_EDGE);
            (pack, separator) = (foot, "\n");
        }
        let messages = map.cut_bottom(if rows >= 20 { 5.0 } else { 4.0 }, SHARED_EDGE);
        Self { map, messages, status, pack, separator }
    }
}

/// The position and the size, as a grid takes them.
fn in_cells(area: Rect) -> [[u32; 2]; 2] {
    [area.corner(), [area.width, area.height]].map(|pair| pair.map(|cells| cells as u32))
}

pub struct Console {
    grid: Grid,
    player: [i32; 2],
    /// Places whose gold or bat is gone.
    cleared: HashSet<[i32; 2]>,
    gold: u32,
    health: usize,
    /// In markup, the newest last.
    messages: [&'static str; 3],
}

impl Default for Console {
    fn default() -> Self {
        Self {
            grid: Grid::new(MONO, [0, 0]),
            player: [0, 0],
            cleared: HashSet::new(),
            gold: 128,
            health: 16,
            messages: [
                "You climb down into the caves below [color=mint]Glyph Isle[/].",
                "[color=sky]Water[/] drips somewhere to the east.",
                "You light your torch. Something [color=gold]glitters[/].",
            ],
        }
    }
}

impl Console {
    fn terrain(&self, place: [i32; 2]) -> Terrain {
        match Terrain::at(place) {
            Terrain::Gold | Terrain::Bat if self.cleared.contains(&place) => Terrain::Floor,
            terrain => terrain,
        }
    }

    fn walk(&mut self, [right, down]: [i32; 2]) {
        let place = [self.player[0] + right, self.player[1] + down];
        let message = match self.terrain(place) {
            Terrain::Rock | Terrain::Wall => return,
            Terrain::Gold => {
                self.gold += 10;
                Some("You pick up [color=gold]10 gold[/].")
            }
            Terrain::Bat => {
                self.health = self.health.saturating_sub(3).max(1);
                Some("The [color=coral]bat[/] bites you, and flutters off.")
            }
            Terrain::Water if self.health < FULL_LEVEL => {
                self.health += 1;
                Some("The [color=sky]cold water[/] does you good.")
            }
            _ => None,
        };
        self.player = place;
        if let Some(message) = message {
            self.cleared.insert(place);
            self.messages[0] = message;
            self.messages.rotate_left(1);
        }
    }

    /// Resizes the grid to fill the stage's body.
    fn fit(&mut self, stage: Stage) -> Fit {
        let body = stage.body();
        let room = Vec2::new(body.width, body.height);
        let enlargement = (room / ROOMY_SIZE).min_element().max(1.0);
        let mut fit = self.grid.resize_to_fill((room / enlargement).as_uvec2().into(), 1);
        if enlargement > 1.0 {
            fit = self.grid.fit_fractional(room.as_uvec2().into());
        }
        fit.origin[1] += body.y as i32;
        fit
    }

    /// The step, of eight, that leads most nearly to a point on the map.
    fn step_towards(&mut self, point: [f32; 2], stage: Stage) -> Option<[i32; 2]> {
        let fit = self.fit(stage);
        let cell = UVec2::from(self.grid.cell_at(fit, point)?).as_vec2();
        let map = Panels::new(self.grid.size()).map;
        let cells_away = cell - Vec2::from(map.center()).floor();
        let direction =
            (cells_away * UVec2::from(self.grid.cell_size()).as_vec2()).try_normalize()?;
        map.contains(cell.into()).then(|| direction.round().as_ivec2().into())
    }

    fn write_map(&mut self, area: Rect, time: f32) {
        let [[left, top], [columns, rows]] = in_cells(area.inset(1.0, 1.0));
        let center = Vec2::from(area.center()).as_ivec2();
        let reach = 24.0 + 0.6 * (time * 7.0).sin();
        for row in top..top + rows {
            for column in left..left + columns {
                let away = UVec2::new(column, row).as_ivec2() - center;
                let place = (IVec2::from(self.player) + away).into();
                let mut cell = self.terrain(place).cell(place, time);
                if away == IVec2::ZERO {
                    cell = Cell::new('@').background(cell.background);
                }
                let light = (1.15 - (away.x as f32 / 2.0).hypot(away.y as f32) / reach).max(0.25);
                // A few steps of light look like a console's, and leave most rows unchanged.
                let light = (light * 10.0).round() / 10.0;
                cell.foreground = mix(DEEP, cell.foreground, light);
                cell.background = mix(DEEP, cell.background, light * light);
                self.grid.set([column, row], cell);
            }
        }
    }

    fn write_markup(&mut self, panel: Rect, markup: &str, style: &Style) {
        let [position, size] = in_cells(panel.inset(2.0, 1.0));
        let text = rich(markup, &[("gold", &self.gold.to_string())]);
        self.grid.print_wrapped(position, size, &text, style);
    }
}

/// A bar, in markup.
fn gauge(name: &str, level: usize, color: &str) -> String {
    let cells = level.div_ceil(2);
    let [full, empty] = [cells, FULL_LEVEL / 2 - cells].map(|cells| "■".repeat(cells));
    format!("{name:<7}[color={color}]{full}[/][color=edge]{empty}[/] {level:>2}/{FULL_LEVEL}")
}

impl Scene for Console {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let fit = self.fit(stage);
        let Panels { map, messages, status, pack, separator } = Panels::new(self.grid.size());
        let titles = [
            (map, " The Dripping Caves "),
            (messages, " Messages "),
            (status, " Pip, level 7 "),
            (pack, " Pack "),
        ];
        // Frames join what is there, so the last size's lines must go first.
        self.grid.clear(Cell::default());
        for (panel, _) in titles {
            let [position, size] = in_cells(panel);
            self.grid.frame(position, size, Border::Double, EDGE, NIGHT);
        }
        for (panel, title) in titles {
            self.grid.print(in_cells(panel.inset(2.0, 0.0))[0], title, PAPER, NIGHT);
        }

        self.write_map(map, time);
        let gauges =
            [("Health", self.health, "coral"), ("Magic", 11, "violet"), ("Torch", 18, "gold")]
                .map(|(name, level, color)| gauge(name, level, color));
        self.write_markup(status, &gauges.join(separator), &CAPTION.anchor([0.0, 0.5]));
        let margin = &separator[1..];
        self.write_markup(pack, &format!("{margin}{}", PACK.join(separator)), &TEXT);
        self.write_markup(messages, &self.messages.join("\n"), &TEXT.anchor([0.0, 1.0]));
        painter.grid(&self.grid, fit);
    }

    fn handle(&mut self, input: Input, stage: Stage, _: f32) -> bool {
        let step = match input {
            Input::Key(NamedKey::ArrowLeft, _) => Some([-1, 0]),
            Input::Key(NamedKey::ArrowRight, _) => Some([1, 0]),
            Input::Key(NamedKey::ArrowUp, _) => Some([0, -1]),
            Input::Key(NamedKey::ArrowDown, _) => Some([0, 1]),
            Input::Click(point) => self.step_towards(point, stage),
            _ => None,
        };
        step.map(|step| self.walk(step)).is_some()
    }

    fn hints(&self) -> &'static [Hint] {
        &[("Tap or ← ↑ ↓ →", "walk")]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::survey::Survey;

    #[test]
    fn only_a_tap_on_the_map_walks() {
        let player_after = |point| {
            let mut console = Console::default();
            console.handle(Input::Click(point), Stage::new([1280, 720], 1.0), 0.0);
            console.player
        };
        assert_eq!(player_after([100.0, 300.0]), [-1, 0]);
        assert_eq!(player_after([680.0, 120.0]), [1, -1]);
        assert_eq!(player_after([1200.0, 300.0]), [0, 0]);
        assert_eq!(player_after([100.0, 10.0]), [0, 0]);
    }

    #[test]
    fn every_message_is_sound_markup() {
        let (mut console, stage) = (Console::default(), Stage::new([390, 720], 1.0));
        let kinds = [(Terrain::Gold, "10 gold"), (Terrain::Bat, "bites"), (Terrain::Water, "cold")];
        for (terrain, words) in kinds {
            let column = (0..).find(|&column| Terrain::at([column, 0]) == terrain).unwrap();
            console.player = [column - 1, 0];
            console.walk([1, 0]);
            assert!(Survey::of_scene(&mut console, stage, 0.0).writings[0].words.contains(words));
        }
    }
}
