//! The fonts that some labels use.

use alloc::{sync::Arc, vec::Vec};

use crate::atlas::AtlasFont;

#[derive(Default)]
pub(in crate::gpu) struct FontsInUse {
    pub list: Vec<Arc<AtlasFont>>,
    /// How many times labels name each.
    uses: Vec<usize>,
}

impl FontsInUse {
    pub(super) fn add(&mut self, fonts: &[Arc<AtlasFont>]) {
        for font in fonts {
            match self.index_of(font) {
                Some(index) => self.uses[index] += 1,
                None => {
                    self.list.push(font.clone());
                    self.uses.push(1);
                }
            }
        }
    }

    pub(super) fn subtract(&mut self, fonts: &[Arc<AtlasFont>]) {
        for font in fonts {
            let Some(index) = self.index_of(font) else { continue };
            self.uses[index] -= 1;
            if self.uses[index] == 0 {
                self.uses.remove(index);
                self.list.remove(index);
            }
        }
    }

    fn index_of(&self, font: &AtlasFont) -> Option<usize> {
        self.list.iter().position(|used| used.id == font.id)
    }
}
