//! A running solve: its seat, its stream of progress, and its ticket.
//!
//! Nobody can tell a hopeless question by looking at it. So each gets a few seconds, and only one
//! that needs more takes one of the few long seats, or is refused.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::response::{IntoResponse, Response};
use futures_util::{FutureExt, StreamExt, stream};
use igolka_engines::threads::lock;
use igolka_messages::message;
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{Notify, OwnedSemaphorePermit, mpsc};
use tokio::time::Instant;

use super::body::receive;
use super::launch::{Event, Worker};
use super::routes::Call;
use super::{Server, wait_for};
use crate::any::placed;
use crate::cli::serve::protocol::{Reply, Task};
use crate::cli::serve::refusal::{Kind, Refusal};

pub(super) const LINES: &str = "application/x-ndjson";
const TRIAL: Duration = Duration::from_secs(3);
const USUAL_TIME: Duration = Duration::from_secs(60);
/// Keeps a deadline within what a clock can hold.
const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);

pub(super) struct Solve {
    call: Call,
    worker: Worker,
    seat: OwnedSemaphorePermit,
    trial_ends: Option<Instant>,
    ticket: String,
    stop: Arc<Notify>,
}

pub(super) async fn start(call: &Call, body: Body) -> Result<Solve, Refusal> {
    #[derive(Deserialize)]
    struct Wishes {
        time_limit: Option<f64>,
        seed: Option<u64>,
    }
    let (server, settings) = (&call.server, &call.server.settings);
    let body = receive(server, body).await?;
    let json = body.bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body.bytes);
    let wishes: Wishes =
        serde_json::from_slice(json).map_err(|error| placed(message!("not-a-question"), &error))?;
    let longest = settings.longest.min(YEAR);
    let time_limit = wishes.time_limit.map_or(Some(USUAL_TIME.min(longest)), |seconds| {
        Duration::try_from_secs_f64(seconds).ok().filter(|&time| seconds > 0.0 && time <= longest)
    });
    let too_long = || message!("serve-time-too-long", seconds = longest.as_secs_f64().to_string());
    let mut order =
        settings.order(Task::Solve, call.parameters.clone(), time_limit.ok_or_else(too_long)?);
    order.seed = wishes.seed.unwrap_or(order.seed);

    let seat = wait_for(&server.trials, 1).await?;
    let worker = Worker::start(settings, order, json).await?;
    let (ticket, stop) = (new_ticket()?, Arc::default());
    lock(&server.tickets).insert(ticket.clone(), Arc::clone(&stop));
    let trial_ends = Some(Instant::now() + TRIAL);
    Ok(Solve { call: call.clone(), worker, seat, trial_ends, ticket, stop })
}

/// It cannot be guessed, so nobody stops another's solve.
fn new_ticket() -> Result<String, Refusal> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| {
        Kind::Internal.because(message!("serve-cannot-start", cause = error.to_string()))
    })?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

pub(super) async fn stop(server: &Server, body: Body) -> Result<Reply, Refusal> {
    #[derive(Deserialize)]
    struct Request {
        ticket: String,
    }
    let Request { ticket } = serde_json::from_slice(&receive(server, body).await?.bytes)?;
    let running = lock(&server.tickets).get(&ticket).map(|stop| stop.notify_one());
    Ok(Reply::json(&json!({"running": running.is_some()})))
}

impl Solve {
    async fn next(&mut self) -> Result<Event, Refusal> {
        let server = &self.call.server;
        if self.stop.notified().now_or_never().is_some() {
            self.worker.stop().await;
        }
        if self.trial_ends.take_if(|end| Instant::now() >= *end).is_some() {
            let no_seat = message!("serve-no-seat", most = server.settings.solves);
            let seat = Arc::clone(&server.long_solves).try_acquire_owned();
            self.seat = seat.map_err(|_| Kind::Busy.because(no_seat))?;
            self.worker.yield_to_others();
        }
        self.worker.next().await
    }

    pub async fn finish(mut self) -> Result<Reply, Refusal> {
        loop {
            if let Event::Done(reply) = self.next().await? {
                return Ok(reply);
            }
        }
    }

    /// The ticket, progress, and then the answer or the refusal, a line each. The solve has a task
    /// of its own, so that a client who stops reading cannot keep its seat.
    pub fn stream(mut self) -> Response {
        let first = line(Reply::json(&json!({"ticket": self.ticket})));
        let (lines, mut sent) = mpsc::channel(4);
        tokio::spawn(async move {
            let last = loop {
                match self.next().await {
                    _ if lines.is_closed() => return,
                    Ok(Event::Progress(progress)) => {
                        let _ = lines.try_send(line(Reply::json(&json!({"progress": progress}))));
                    }
                    Ok(Event::Done(reply)) => break reply,
                    Err(refusal) => break refusal.reply(self.call.parameters.lang()),
                }
            };
            drop(self);
            let _ = lines.send(line(last)).await;
        });
        let rest = stream::poll_fn(move |context| sent.poll_recv(context));
        let body = Body::from_stream(stream::iter([first]).chain(rest).map(Ok::<_, Infallible>));
        ([("content-type", LINES)], body).into_response()
    }
}

impl Drop for Solve {
    fn drop(&mut self) {
        lock(&self.call.server.tickets).remove(&self.ticket);
    }
}

/// JSON has no line break inside a string, so its own can go.
fn line(Reply { mut body, .. }: Reply) -> Vec<u8> {
    body.retain(|&byte| byte != b'\n');
    body.push(b'\n');
    body
}
