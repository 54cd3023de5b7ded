//! Ciphers and codes, and the language models that break them.

pub mod cipher;
pub mod enigma;
pub mod language;
pub mod signal;
