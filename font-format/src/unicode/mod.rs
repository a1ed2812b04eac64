//! Unicode's data, as the compiler needs it. A program gets only what its fonts use of this.

mod arabic;
mod breaks;
mod marks;
mod properties;
mod sequences;

pub use arabic::{LAM, forms_of, ligatures_with_lam};
pub use breaks::{BREAK_CLASSES, break_class_of, break_table};
pub(crate) use marks::absent_marks;
pub use marks::{compose, is_non_spacing, is_virama};
pub use properties::{is_flag_half, is_ideographic, is_pictograph, properties_of};
pub(crate) use sequences::shaping_of;
