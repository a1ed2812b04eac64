//! A mistake in a call.

use std::fmt::Display;

use proc_macro::{Literal, Span, TokenStream};

use crate::template;

pub type Result<T> = std::result::Result<T, Error>;

/// A message, and the token that it is about.
pub struct Error {
    span: Span,
    message: String,
}

impl Error {
    pub fn new(span: Span, message: impl Display) -> Self {
        Self { span, message: message.to_string() }
    }

    pub fn into_compile_error(self) -> TokenStream {
        let message = Literal::string(&self.message);
        template::at(self.span, &format!("::core::compile_error! {{ {message} }}"))
    }
}
