//! Every public name with its signature. A release may add lines here, but never change one.
//!
//! This is checked by compiling. The macro's options are held by `tests/macros`, and the command's
//! flags by `font-cli/tests`.
#![allow(clippy::type_complexity, reason = "the signatures are the point")]

mod core_types;
mod dialogue;
mod gpu;
mod languages;
mod loading;
mod paragraphs;
mod quads;

/// Compiles only if each type implements all the traits.
macro_rules! implements {
    ($($kind:ty),+: $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$kind>();)+
        };
    };
}
use implements;

/// Compiles only if each function has that signature.
macro_rules! signatures {
    ($($function:expr => $signature:ty;)+) => {
        $(const _: $signature = $function;)+
    };
}
use signatures;
