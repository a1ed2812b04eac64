//! Rectangles, and dividing them up.

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// Rounded to whole pixels.
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        let [x, y, width, height] = [x, y, width.max(0.0), height.max(0.0)].map(f32::round);
        Self { x, y, width, height }
    }

    pub fn corner(self) -> [f32; 2] {
        [self.x, self.y]
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn center(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub fn inset(self, x: f32, y: f32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2.0 * x, self.height - 2.0 * y)
    }

    /// Its middle, no larger than `[width, height]`.
    pub fn at_most(self, [width, height]: [f32; 2]) -> Self {
        let margin = |spare: f32| (spare.max(0.0) / 2.0).floor();
        self.inset(margin(self.width - width), margin(self.height - height))
    }

    /// Removes a strip from the top, and a gap after it. Returns the strip.
    pub fn cut_top(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height);
        *self = Self::new(self.x, strip.bottom() + gap, self.width, self.height - height - gap);
        strip
    }

    pub fn cut_bottom(&mut self, height: f32, gap: f32) -> Self {
        let strip = Self::new(self.x, self.bottom() - height, self.width, height);
        self.height = (self.height - strip.height - gap).max(0.0);
        strip
    }

    pub fn cut_left(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self::new(self.x, self.y, width, self.height);
        *self = Self::new(strip.right() + gap, self.y, self.width - width - gap, self.height);
        strip
    }

    pub fn cut_right(&mut self, width: f32, gap: f32) -> Self {
        let strip = Self::new(self.right() - width, self.y, width, self.height);
        self.width = (self.width - strip.width - gap).max(0.0);
        strip
    }

    /// A point, measured from its corner.
    pub fn local(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x - self.x, y - self.y]
    }

    pub fn contains(self, [x, y]: [f32; 2]) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn to_array(self) -> [f32; 4] {
        [self.x, self.y, self.width, self.height]
    }
}

impl From<[f32; 4]> for Rect {
    fn from([x, y, width, height]: [f32; 4]) -> Self {
        Self::new(x, y, width, height)
    }
}
