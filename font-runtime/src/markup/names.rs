//! What a program has named, found in any letter case.

use alloc::{collections::BTreeMap, string::String, vec::Vec};

use super::error::{MarkupError, Quoted};

#[derive(Clone, Debug)]
pub(super) struct Names<T>(BTreeMap<String, T>);

impl<T: Copy> Names<T> {
    pub fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn insert(&mut self, name: &str, value: T) {
        self.0.insert(key(name), value);
    }

    pub fn get(&self, name: &str) -> Option<T> {
        self.0.get(&key(name)).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, T)> {
        self.0.iter().map(|(name, &value)| (name.as_str(), value))
    }

    /// As [`get`](Self::get), with an error that calls these names a `kind`.
    pub fn find(&self, kind: &str, name: &str, offset: usize) -> Result<T, MarkupError> {
        self.get(name).ok_or_else(|| {
            let (name, known) = (Quoted(name), self.list());
            MarkupError::new(offset, format_args!("no {kind} is named {name} (known: {known})"))
        })
    }

    /// The first few names, for a message.
    pub fn list(&self) -> String {
        const MOST: usize = 16;
        let mut names: Vec<&str> = self.0.keys().map(String::as_str).take(MOST).collect();
        match self.0.len() {
            0 => names.push("none"),
            1..=MOST => {}
            _ => names.push("…"),
        }
        names.join(", ")
    }
}

impl<'n, T> FromIterator<(&'n str, T)> for Names<T> {
    fn from_iter<I: IntoIterator<Item = (&'n str, T)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (key(name), value)).collect())
    }
}

/// A name as it is compared.
pub(super) fn key(name: &str) -> String {
    name.trim().to_lowercase()
}
