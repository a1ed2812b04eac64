//! A roguelike on a console grid.

use std::collections::HashSet;

use font_runtime::{Cell, Color, Grid};
use winit::keyboard::NamedKey;

use super::cave::Terrain;
use super::{Hint, Scene};
use crate::input::Input;
use crate::painter::Painter;
use crate::stage::Stage;
use crate::theme::*;

const SIDEBAR_COLUMNS: u32 = 28;
const MESSAGE_ROWS: u32 = 3;
const FULL_HEALTH: u32 = 20;

pub struct Console {
    grid: Grid,
    player: [i32; 2],
    /// Places whose gold or bat is gone.
    cleared: HashSet<[i32; 2]>,
    gold: u32,
    health: u32,
    messages: [(&'static str, Color); MESSAGE_ROWS as usize],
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
                ("You climb down into the caves below Glyph Isle.", MUTED),
                ("Water drips somewhere to the east.", SKY),
                ("You light your torch. Something glitters.", GOLD),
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
                Some(("You pick up 10 gold.", GOLD))
            }
            Terrain::Bat => {
                self.health = self.health.saturating_sub(3).max(1);
                Some(("The bat bites you, and flutters off.", CORAL))
            }
            Terrain::Water if self.health < FULL_HEALTH => {
                self.health += 1;
                Some(("The cold water does you good.", SKY))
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

    /// Fills the inside of a frame of `size` at the top left.
    fn write_map(&mut self, [columns, rows]: [u32; 2], time: f32) {
        let center = [columns / 2, rows / 2];
        let reach = 24.0 + 0.6 * (time * 7.0).sin();
        for row in 1..rows - 1 {
            for column in 1..columns - 1 {
                let [right, down] =
                    [column as i32 - center[0] as i32, row as i32 - center[1] as i32];
                let place = [self.player[0] + right, self.player[1] + down];
                let mut cell = self.terrain(place).cell(place, time);
                if [column, row] == center {
                    cell = Cell::new('@').background(cell.background);
                }
                let light = (1.15 - (right as f32 / 2.0).hypot(down as f32) / reach).max(0.25);
                // A few steps of light look like a console's, and leave most rows unchanged.
                let light = (light * 10.0).round() / 10.0;
                cell.foreground = mix(DEEP, cell.foreground, light);
                cell.background = mix(DEEP, cell.background, light * light);
                self.grid.set([column, row], cell);
            }
        }
    }

    fn write_frame(&mut self, [left, top]: [u32; 2], [columns, rows]: [u32; 2], title: &str) {
        let line = |character| Cell::new(character).foreground(EDGE).background(DEEP);
        let [right, bottom] = [left + columns - 1, top + rows - 1];
        self.grid.fill([left, top], [columns, rows], line('═'));
        self.grid.fill([left, top + 1], [columns, rows - 2], line('║'));
        self.grid.fill([left + 1, top + 1], [columns - 2, rows - 2], line(' '));
        let corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
        for (corner, character) in corners.into_iter().zip("╔╗╚╝".chars()) {
            self.grid.set(corner, line(character));
        }
        self.grid.print([left + 2, top], title, PAPER, DEEP);
    }

    fn write_sidebar(&mut self, left: u32) {
        let grid = &mut self.grid;
        let bars = [("Health", self.health, CORAL), ("Magic", 11, VIOLET), ("Torch", 18, GOLD)];
        for (row, (name, level, color)) in (2..).step_by(3).zip(bars) {
            grid.print([left, row], &format!("{name:<17}{level:>2}/{FULL_HEALTH}"), MUTED, DEEP);
            let bar = Cell::new('▀').foreground(CARD).background(DEEP);
            grid.fill([left, row + 1], [22, 1], bar);
            grid.fill([left, row + 1], [level * 22 / FULL_HEALTH, 1], bar.foreground(color));
        }
        let purse = format!("{} gold", self.gold);
        let pack = [
            ('$', purse.as_str(), GOLD),
            ('/', "Short sword +1", PAPER),
            ('[', "Patched cloak", MINT),
            ('!', "Dubious tonic", VIOLET),
            ('?', "Map, upside down", SKY),
            ('♫', "Tin whistle", CORAL),
        ];
        grid.print([left, 11], "─ Pack ───────────────", MUTED, DEEP);
        for (row, (symbol, name, color)) in (13..).step_by(2).zip(pack) {
            grid.set([left, row], Cell::new(symbol).foreground(color).background(DEEP));
            grid.print([left + 2, row], name, PAPER, DEEP);
        }
    }
}

impl Scene for Console {
    fn paint(&mut self, painter: &mut dyn Painter, stage: Stage, time: f32) {
        let body = stage.body();
        let fit = self.grid.resize_to_fill([body.width as u32, body.height as u32], 1);
        let [columns, rows] = self.grid.size();
        let map = [columns - SIDEBAR_COLUMNS, rows - MESSAGE_ROWS - 2];
        self.write_frame([0, 0], map, " The Dripping Caves ");
        self.write_map(map, time);
        self.write_frame([map[0], 0], [SIDEBAR_COLUMNS, rows], " Pip, level 7 ");
        self.write_sidebar(map[0] + 3);
        self.write_frame([0, map[1]], [map[0], MESSAGE_ROWS + 2], " Messages ");
        for (row, (message, color)) in (map[1] + 1..).zip(self.messages) {
            self.grid.print([3, row], message, color, DEEP);
        }
        painter.panel(body, DEEP);
        painter.grid([body.x + fit.origin[0] as f32, body.y + fit.origin[1] as f32], &self.grid);
    }

    fn handle(&mut self, input: Input, _: Stage, _: f32) -> bool {
        self.walk(match input {
            Input::Key(NamedKey::ArrowLeft, _) => [-1, 0],
            Input::Key(NamedKey::ArrowRight, _) => [1, 0],
            Input::Key(NamedKey::ArrowUp, _) => [0, -1],
            Input::Key(NamedKey::ArrowDown, _) => [0, 1],
            _ => return false,
        });
        true
    }

    fn hints(&self) -> &'static [Hint] {
        &[("← ↑ ↓ →", "walk")]
    }
}
