//! Ciphers and codes, and the language models that break them.

pub mod cipher;
pub mod language;
