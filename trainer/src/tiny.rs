//! Blocky fonts of a few pixels. Games are full of them, and Debian has almost none.
//!
//! `tiny.txt` has a line for each character, with the usual ways to draw it five pixels high.

use fastrand::Rng;
use image::GrayImage;

use crate::face::{Face, mask};

/// A font of one drawing for each character, with some rows and columns repeated.
pub fn face(random: &mut Rng) -> Face {
    const ROWS: [[usize; 5]; 10] = [
        [1, 1, 1, 1, 1],
        [1, 1, 1, 1, 1],
        [1, 1, 1, 1, 1],
        [1, 1, 1, 2, 1],
        [1, 2, 1, 2, 1],
        [1, 2, 1, 2, 1],
        [1, 2, 1, 4, 1],
        [2, 1, 2, 1, 2],
        [2, 2, 2, 3, 2],
        [3, 1, 3, 2, 3],
    ];
    let rows = random.choice(ROWS).unwrap();
    let (width, stem, hollow) = (random.usize(3..=5), random.usize(1..=3), random.usize(1..=3));
    let (stem, hollow) = if random.bool() { (1, 1) } else { (stem.max(rows[0]), hollow) };
    // The title fonts of demos are large, and so heavy that their counters are slits.
    let is_heavy = random.u8(..5) == 0;
    let (bar, slit) = (random.usize(4..=8), random.usize(1..=3));
    let (rows, stem, hollow) = if is_heavy {
        ([bar, slit, bar, slit + random.usize(..4), bar], bar + random.usize(..4), slit + 1)
    } else {
        (rows, stem, hollow)
    };
    let width = if is_heavy { 3 } else { width };
    let glyph = |line: &str| {
        let mut drawings: Vec<Vec<&str>> =
            line[2..].split(' ').map(|it| it.split('/').collect()).collect();
        random.shuffle(&mut drawings);
        let is_any_width = !line.as_bytes()[0].is_ascii_alphanumeric() || random.u8(..6) == 0;
        drawings.sort_by_key(|it| if is_any_width { 0 } else { it[0].len().abs_diff(width) });
        (line.as_bytes()[0].into(), stretch(&drawings[0], rows, stem, hollow))
    };
    let face = Face::new(include_str!("tiny.txt").lines().map(glyph));
    if is_heavy {
        return face.softened(0.5 + 2.5 * random.f32());
    }
    if stem > 1 && random.bool() { face.rounded(random) } else { face }
}

/// Widens the columns that hold a stem, and the others.
fn stretch(drawing: &[&str], rows: [usize; 5], stem: usize, hollow: usize) -> GrayImage {
    let is_inked = |x: usize, y: usize| drawing.get(y).is_some_and(|row| row.as_bytes()[x] == b'#');
    let width = drawing[0].len();
    let repeats = |x: usize| match (0..7).filter(|&y| is_inked(x, y)).count() {
        _ if x == 0 || x + 1 == width => stem,
        4.. => stem,
        _ if width == 3 => hollow,
        _ => 1,
    };
    let xs: Vec<usize> = (0..width).flat_map(|x| vec![x; repeats(x)]).collect();
    let ys: Vec<usize> = (0..7).flat_map(|y| vec![y; *rows.get(y).unwrap_or(&rows[0])]).collect();
    mask(xs.len() as u32, ys.len() as u32, |x, y| {
        255 * u8::from(is_inked(xs[x as usize], ys[y as usize]))
    })
}
