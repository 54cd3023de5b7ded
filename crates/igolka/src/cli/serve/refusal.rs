//! Why a request gets no answer.

use igolka_messages::message;
use serde_json::json;

use super::protocol::Reply;
use crate::any::placed;
use crate::cli::Failure;
use crate::{Error, ErrorKind, Lang, Message};

#[derive(Clone, Copy)]
pub(super) enum Kind {
    Input = 400,
    Forbidden = 403,
    NotFound = 404,
    Method = 405,
    TooSlow = 408,
    TooLarge = 413,
    False = 422,
    Internal = 500,
    Busy = 503,
    Overran = 504,
    Memory = 507,
}

impl Kind {
    pub fn because(self, message: Message) -> Refusal {
        Refusal { kind: self, message }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Input => "input",
            Self::Forbidden => "forbidden",
            Self::NotFound => "not-found",
            Self::Method => "method",
            Self::TooSlow => "too-slow",
            Self::TooLarge => "too-large",
            Self::False => "false",
            Self::Internal => "internal",
            Self::Busy => "busy",
            Self::Overran => "overran",
            Self::Memory => "memory",
        }
    }
}

pub(super) struct Refusal {
    kind: Kind,
    message: Message,
}

impl Refusal {
    pub fn not_found() -> Self {
        Kind::NotFound.because(message!("serve-not-found"))
    }

    pub fn bad_parameter(name: &str) -> Self {
        message!("serve-bad-parameter", name = igolka_input::excerpt(name)).into()
    }

    pub fn reply(&self, lang: Lang) -> Reply {
        let body = json!({"error": self.message.in_lang(lang), "kind": self.kind.name()});
        Reply { status: self.kind as u16, ..Reply::json(&body) }
    }
}

impl From<Message> for Refusal {
    fn from(message: Message) -> Self {
        Kind::Input.because(message)
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(error: serde_json::Error) -> Self {
        placed(message!("serve-bad-request"), &error).into()
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Input => Kind::Input,
            ErrorKind::False => Kind::False,
            ErrorKind::Internal => Kind::Internal,
        };
        kind.because(error.into_message())
    }
}

impl From<Failure> for Refusal {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused(error) => error.into(),
            _ => message!("asks-nothing").into(),
        }
    }
}
