//! Sharing what never changes.

/// A pointer whose copies are cheap. A processor with no atomics copies the value instead.
#[cfg(target_has_atomic = "ptr")]
pub(crate) type Shared<T> = alloc::sync::Arc<T>;
#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) type Shared<T> = alloc::boxed::Box<T>;
