//! Files that carry their kind, their format's version and a checksum: checkpoints and jobs.

use std::fmt::Write;
use std::path::Path;

use igolka_engines::ledger::{Book, Stored};
use igolka_messages::message;
use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use super::files;
use crate::any::{Asked, read_question};
use crate::files::{cannot_read, cause};
use crate::{Budget, Message};

const FORMAT: u64 = 1;

/// The body of such a file.
pub(super) trait Sealed: Serialize + DeserializeOwned {
    const KIND: &str;
}

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: u64,
    kind: &'a str,
    sha256: &'a str,
    #[serde(borrow)]
    body: &'a RawValue,
}

pub(super) fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn seal<T: Sealed>(body: &T) -> String {
    let body = serde_json::value::to_raw_value(body).expect("a body is JSON");
    let envelope =
        Envelope { format: FORMAT, kind: T::KIND, sha256: &digest(body.get()), body: &body };
    serde_json::to_string(&envelope).expect("an envelope is JSON") + "\n"
}

pub(super) fn write(path: &Path, body: &impl Sealed) -> Result<(), Message> {
    files::write(path, seal(body).as_bytes())
}

/// Nothing, if there is no such file.
pub(super) fn read<T: Sealed>(path: &Path, budget: &Budget) -> Result<Option<T>, Message> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }
    if !path.try_exists().map_err(|error| cannot_read(path, cause(&error)))? {
        return Ok(None);
    }
    // An absolute path cannot be mistaken for standard input.
    let whole = std::path::absolute(path).map_err(|error| cannot_read(path, cause(&error)))?;
    let text = files::read_json(&whole, budget)?;
    let shown = path.display().to_string();
    let damaged = || message!("sealed-damaged", path = shown.as_str(), kind = T::KIND);
    let Version { format } = serde_json::from_str(&text).map_err(|_| damaged())?;
    if format > FORMAT {
        return Err(message!("sealed-newer", path = shown.as_str(), format = format.to_string()));
    }
    let envelope: Envelope = serde_json::from_str(&text).map_err(|_| damaged())?;
    if (format, envelope.kind, envelope.sha256) != (FORMAT, T::KIND, &digest(envelope.body.get())) {
        return Err(damaged());
    }
    serde_json::from_str(envelope.body.get()).map(Some).map_err(|_| damaged())
}

/// `{"problem": …, "question": …}`, on one line so that no change of line ends can touch it.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Posed(Box<RawValue>);

impl Posed {
    pub fn of(question: &dyn Asked) -> Self {
        let line: String = question.json().lines().map(str::trim_start).collect();
        Self(RawValue::from_string(line).expect("a question is JSON"))
    }

    pub fn read(&self) -> Result<Box<dyn Asked>, Message> {
        read_question(self.0.get())
    }
}

/// A book as its words in hexadecimal.
#[derive(Clone, Default)]
pub(super) struct Written(pub Book);

impl Serialize for Written {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut text = String::new();
        for word in self.0.to_words() {
            write!(text, "{word:x} ").expect("a string takes anything");
        }
        serializer.serialize_str(text.trim_end())
    }
}

impl<'de> Deserialize<'de> for Written {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = <&str>::deserialize(deserializer)?;
        let words: Result<Vec<u64>, _> =
            text.split(' ').map(|it| u64::from_str_radix(it, 16)).collect();
        let book = words.ok().and_then(|words| Book::from_words(&words));
        book.map(Self).ok_or_else(|| D::Error::custom("not a book"))
    }
}
