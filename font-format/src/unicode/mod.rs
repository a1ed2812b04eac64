//! Unicode's data, as the compiler needs it. A program gets only what its fonts use of this.

mod arabic;
mod breaks;
mod marks;

pub use arabic::{forms_of, joining_of, ligatures_with_lam};
pub use breaks::{BREAK_CLASSES, break_class_of, break_table};
pub use marks::{compose, compositions_of, is_non_spacing};
