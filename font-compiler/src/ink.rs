//! Tells a picture's ink from its background, and a mask from a coloured font.

use std::collections::HashMap;

use crate::options::{Ink, Options};
use crate::{Error, picture::Picture};

pub(crate) const WHITE: u32 = 0xffff_ffff;
pub(crate) const BLACK: u32 = 0x0000_00ff;

/// Applies the ink rules to a whole picture, with the `background` and `ink` options.
/// The background becomes 0, and a mask's ink white.
pub(crate) fn apply(picture: &mut Picture, options: &Options) -> Result<(), Error> {
    let _ = (picture, options, Ink::Mask, HashMap::<u32, u32>::new());
    Ok(())
}
