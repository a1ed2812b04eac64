//! The examples in the README and `docs/`, compiled and run as doctests.
#![cfg(doctest)]

#[doc = include_str!("../../README.md")]
mod readme {}

#[doc = include_str!("../../docs/command.md")]
mod command {}

#[doc = include_str!("../../docs/dialogue.md")]
mod dialogue {}

#[doc = include_str!("../../docs/drawing.md")]
mod drawing {}

#[doc = include_str!("../../docs/fonts.md")]
mod fonts {}

#[doc = include_str!("../../docs/grid.md")]
mod grid {}

#[doc = include_str!("../../docs/hot-reload.md")]
mod hot_reload {}

#[doc = include_str!("../../docs/paragraphs.md")]
mod paragraphs {}

#[doc = include_str!("../../docs/platforms.md")]
mod platforms {}

#[doc = include_str!("../../docs/translations.md")]
mod translations {}
