//! Receives a request's body within the limits on size, time and memory.

use std::time::Duration;

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use igolka_messages::message;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;

use super::{Server, wait_for};
use crate::cli::serve::refusal::{Kind, Refusal};

const LARGEST: usize = 16 << 20;
/// Smaller bodies never wait for room.
const SMALL: usize = 256 << 10;
pub(super) const KILOBYTES_HELD: usize = 8 * LARGEST / 1024;
const TIME: Duration = Duration::from_secs(30);
/// A client that is still sending would see a broken connection and not the refusal.
const DRAINING: Duration = Duration::from_secs(2);

#[derive(Default)]
pub(super) struct Received {
    pub bytes: Vec<u8>,
    _room: Option<OwnedSemaphorePermit>,
}

pub(super) async fn receive(server: &Server, body: Body) -> Result<Received, Refusal> {
    let stated = body.size_hint().exact().map(|size| size.try_into().unwrap_or(usize::MAX));
    let (mut chunks, mut received) = (body.into_data_stream(), Received::default());
    let too_slow = || Kind::TooSlow.because(message!("serve-too-slow"));
    let fits = async {
        if stated.is_some_and(|size| size > LARGEST) {
            return Ok(false);
        }
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|_| too_slow())?;
            let size = received.bytes.len() + chunk.len();
            if size > LARGEST {
                return Ok(false);
            }
            if size > SMALL && received._room.is_none() {
                let kilobytes = stated.unwrap_or(LARGEST) / 1024;
                received._room = Some(wait_for(&server.kilobytes, kilobytes as u32).await?);
            }
            received.bytes.extend_from_slice(&chunk);
        }
        Ok::<_, Refusal>(true)
    };
    if timeout(TIME, fits).await.map_err(|_| too_slow())?? {
        return Ok(received);
    }
    drop(received);
    let _ = timeout(DRAINING, async { while let Some(Ok(_)) = chunks.next().await {} }).await;
    Err(Kind::TooLarge.because(message!("serve-too-large", megabytes = LARGEST >> 20)))
}
