//! The kinds of text that a batch takes.

use alloc::string::String;
use core::fmt::{Arguments, Write};

/// A `&str`, a `&String`, a `String` or `format_args!(..)`, which is formatted with no allocation.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not text",
    label = "give a `&str`, a `String` or `format_args!(\"{{}}\", value)`"
)]
pub trait TextSource: Sealed {}

#[diagnostic::do_not_recommend]
impl<T: Sealed> TextSource for T {}

pub trait Sealed {
    /// The text, formatted into `scratch` if it has to be.
    fn resolve<'a>(&'a self, scratch: &'a mut String) -> &'a str;
}

impl<T: AsRef<str> + ?Sized> Sealed for &T {
    #[inline]
    fn resolve<'a>(&'a self, _: &'a mut String) -> &'a str {
        (**self).as_ref()
    }
}

impl Sealed for String {
    #[inline]
    fn resolve<'a>(&'a self, _: &'a mut String) -> &'a str {
        self
    }
}

impl Sealed for Arguments<'_> {
    fn resolve<'a>(&'a self, scratch: &'a mut String) -> &'a str {
        scratch.clear();
        // One huge text must not cost its memory for ever.
        scratch.shrink_to(1 << 16);
        // Only a broken `Display` can fail here, and what it wrote until then is still worth showing.
        let _ = scratch.write_fmt(*self);
        scratch
    }
}
