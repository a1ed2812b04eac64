//! Box drawing, U+2500 to U+257F.

use core::ops::Range;

use font_format::Packed;

/// For each character, a digit for each of its arms: left, right, up and down.
#[rustfmt::skip]
const ARMS: [u16; 128] = [
    0x1100, 0x2200, 0x0011, 0x0022, 0x1100, 0x2200, 0x0011, 0x0022, // ─━│┃┄┅┆┇
    0x1100, 0x2200, 0x0011, 0x0022, 0x0101, 0x0201, 0x0102, 0x0202, // ┈┉┊┋┌┍┎┏
    0x1001, 0x2001, 0x1002, 0x2002, 0x0110, 0x0210, 0x0120, 0x0220, // ┐┑┒┓└┕┖┗
    0x1010, 0x2010, 0x1020, 0x2020, 0x0111, 0x0211, 0x0121, 0x0112, // ┘┙┚┛├┝┞┟
    0x0122, 0x0221, 0x0212, 0x0222, 0x1011, 0x2011, 0x1021, 0x1012, // ┠┡┢┣┤┥┦┧
    0x1022, 0x2021, 0x2012, 0x2022, 0x1101, 0x2101, 0x1201, 0x2201, // ┨┩┪┫┬┭┮┯
    0x1102, 0x2102, 0x1202, 0x2202, 0x1110, 0x2110, 0x1210, 0x2210, // ┰┱┲┳┴┵┶┷
    0x1120, 0x2120, 0x1220, 0x2220, 0x1111, 0x2111, 0x1211, 0x2211, // ┸┹┺┻┼┽┾┿
    0x1121, 0x1112, 0x1122, 0x2121, 0x1221, 0x2112, 0x1212, 0x2221, // ╀╁╂╃╄╅╆╇
    0x2212, 0x2122, 0x1222, 0x2222, 0x1100, 0x2200, 0x0011, 0x0022, // ╈╉╊╋╌╍╎╏
    0x3300, 0x0033, 0x0301, 0x0103, 0x0303, 0x3001, 0x1003, 0x3003, // ═║╒╓╔╕╖╗
    0x0310, 0x0130, 0x0330, 0x3010, 0x1030, 0x3030, 0x0311, 0x0133, // ╘╙╚╛╜╝╞╟
    0x0333, 0x3011, 0x1033, 0x3033, 0x3301, 0x1103, 0x3303, 0x3310, // ╠╡╢╣╤╥╦╧
    0x1130, 0x3330, 0x3311, 0x1133, 0x3333, 0x0101, 0x1001, 0x1010, // ╨╩╪╫╬╭╮╯
    0x0110, 0x0000, 0x0000, 0x0000, 0x1000, 0x0010, 0x0100, 0x0001, // ╰╱╲╳╴╵╶╷
    0x2000, 0x0020, 0x0200, 0x0002, 0x1200, 0x0012, 0x2100, 0x0021, // ╸╹╺╻╼╽╾╿
];
const NONE: u16 = 0;
const LIGHT: u16 = 1;
const DOUBLE: u16 = 3;

/// Where lines lie across one axis of a cell.
#[derive(Clone)]
struct Lanes {
    length: i32,
    light: Range<i32>,
    /// From the outer edge of one stroke to that of the other.
    double: Range<i32>,
}

impl Lanes {
    fn of(&self, weight: u16) -> Range<i32> {
        let (Range { start, end }, half) = (self.light.clone(), (self.light.len() as i32 + 1) / 2);
        match weight {
            NONE | LIGHT => start..end,
            DOUBLE => self.double.clone(),
            _ if self.length < 8 => start..end + 1,
            _ => start - half..end + half,
        }
    }

    /// Between the strokes of a double line.
    fn gap(&self) -> Range<i32> {
        let stroke = (self.light.len() as i32).min((self.double.len() as i32 - 1) / 2);
        self.double.start + stroke..self.double.end - stroke
    }
}

/// The lines of a cell. They follow the font's own where it has any, so that the two join.
#[derive(Clone)]
pub(in crate::grid) struct Lines([Lanes; 2]);

impl Lines {
    pub fn new(font: Packed, cell_size: [u32; 2]) -> Self {
        let thickness = (cell_size[0].min(cell_size[1]) as i32 / 8).max(1);
        Self([(0, '│', '║'), (1, '─', '═')].map(|(axis, light, double)| {
            let length = cell_size[axis] as i32;
            let ink_of = |character| {
                let ink = font.metrics(font.find(character)?);
                let (start, len) = [(ink.left, ink.width), (ink.top, ink.height)][axis];
                Some(i32::from(start)..i32::from(start) + i32::from(len))
                    .filter(|it| !it.is_empty())
            };
            let middle = (length - thickness) / 2;
            let light = ink_of(light).unwrap_or(middle..middle + thickness);
            let stroke = light.len() as i32;
            let double = ink_of(double).unwrap_or(light.start - stroke..light.end + stroke);
            Lanes { length, light, double }
        }))
    }

    pub(super) fn has_ink(&self, character: char, at: [i32; 2]) -> bool {
        let ([width, height], code) = (self.0.each_ref().map(|it| it.length), character as usize);
        let arms = [3, 2, 1, 0].map(|digit| ARMS[code - 0x2500] >> (4 * digit) & 0xf);
        let dashes = match character {
            '╌'..='╏' => 2,
            '┄'..='┇' => 3,
            '┈'..='┋' => 4,
            '╭'..='╰' => return self.is_on_arc(arms, at),
            '╱'..='╳' => {
                let is_on = |x| is_on_diagonal([x, at[1]], [width, height]);
                return character != '╱' && is_on(at[0])
                    || character != '╲' && is_on(width - 1 - at[0]);
            }
            _ => 0,
        };
        let along = usize::from(arms[0] == NONE);
        let length = self.0[along].length;
        let is_between_dashes = dashes != 0 && (at[along] * dashes % length) * 3 >= 2 * length - 1;
        !is_between_dashes && self.is_on_arms(arms, at)
    }

    fn is_on_arms(&self, arms: [u16; 4], at: [i32; 2]) -> bool {
        let (mut is_inked, mut is_in_gap) = (false, false);
        for (arm, weight) in arms.into_iter().enumerate().filter(|arm| arm.1 != NONE) {
            let (along, across) = (arm / 2, 1 - arm / 2);
            let crossing = arms[2 * across].max(arms[2 * across + 1]);
            let reaches = |lane: Range<i32>| {
                if arm % 2 == 0 { at[along] < lane.end } else { at[along] >= lane.start }
            };
            let is_on = self.0[across].of(weight).contains(&at[across])
                && reaches(self.0[along].of(crossing));
            // A light line that goes right through is not cut by a double one.
            if is_on && weight == LIGHT && arms[arm ^ 1] == LIGHT {
                return true;
            }
            let light = &self.0[along].light;
            let gap_end = if crossing == DOUBLE {
                self.0[along].gap()
            } else if crossing == NONE {
                light.clone()
            } else {
                Range { start: light.end, end: light.start }
            };
            is_inked |= is_on;
            is_in_gap |=
                weight == DOUBLE && self.0[across].gap().contains(&at[across]) && reaches(gap_end);
        }
        is_inked && !is_in_gap
    }

    /// A corner that is cut off at a slant, which is as round as so few pixels can be.
    fn is_on_arc(&self, arms: [u16; 4], at: [i32; 2]) -> bool {
        // From the outer edge of each line, towards the arms.
        let [x, y] = [0, 1].map(|axis| {
            let light = &self.0[axis].light;
            if arms[2 * axis] == NONE { at[axis] - light.start } else { light.end - 1 - at[axis] }
        });
        let cut = (self.0[0].length.min(self.0[1].length) / 4).max(1);
        let stroke = self.0[0].light.len().max(self.0[1].light.len()) as i32;
        x >= 0 && y >= 0 && x + y >= cut && (x + y < cut + stroke || self.is_on_arms(arms, at))
    }
}

/// The one from the top left, which has a pixel in each row and in each column.
fn is_on_diagonal([x, y]: [i32; 2], [width, height]: [i32; 2]) -> bool {
    (2 * y + 1) * width / (2 * height) == x || (2 * x + 1) * height / (2 * width) == y
}
