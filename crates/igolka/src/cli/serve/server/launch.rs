//! The server's end of a worker process. Dropping it ends the worker.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use igolka_messages::message;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::time::{Instant, timeout_at};

use super::Settings;
use crate::cli::serve::WORKER;
use crate::cli::serve::protocol::{Note, Order, Parameters, Progress, Reply, Task};
use crate::cli::serve::refusal::{Kind, Refusal};
use crate::files::cause;

/// How long past its time a worker may take to check and write its answer.
const GRACE: Duration = Duration::from_secs(15);
const LARGEST_REPLY: usize = 64 << 20;
/// Every worker yields to the server and the browser, and a long one to the others.
const NICE: i32 = 4;
const NICEST: i32 = 19;

pub(super) enum Event {
    Progress(Progress),
    Done(Reply),
}

pub(super) struct Worker {
    child: Child,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    deadline: Instant,
}

impl Settings {
    pub(super) fn order(&self, task: Task, parameters: Parameters, time_limit: Duration) -> Order {
        let Self { memory, threads, seed, .. } = *self;
        Order { task, parameters, time_limit, memory, threads, seed, body_length: 0 }
    }
}

impl Worker {
    pub async fn start(settings: &Settings, order: Order, body: &[u8]) -> Result<Self, Refusal> {
        let mut command = Command::new(&settings.program);
        command.arg(WORKER).stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true);
        #[cfg(unix)]
        command.process_group(0);
        let mut child = command.spawn().map_err(|error| {
            Kind::Busy.because(message!("serve-cannot-start", cause = cause(&error)))
        })?;
        let mut input = child.stdin.take().expect("it is piped");
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let deadline = Instant::now() + order.time_limit + GRACE;
        let mut worker = Self { child, input: None, output, deadline };
        worker.set_niceness(NICE);

        let order = Order { body_length: body.len(), ..order };
        let line = serde_json::to_string(&order).expect("its keys are text") + "\n";
        let send = async {
            input.write_all(line.as_bytes()).await?;
            input.write_all(body).await
        };
        // A worker that stops reading says why, or is seen to have died.
        let _ = timeout_at(deadline, send).await;
        worker.input = (order.task != Task::Read).then_some(input);
        Ok(worker)
    }

    pub fn yield_to_others(&self) {
        self.set_niceness(NICEST);
    }

    /// On Linux only a process group names all of a process's threads.
    #[cfg_attr(not(unix), allow(unused_variables))]
    fn set_niceness(&self, niceness: i32) {
        let group = self.child.id();
        #[cfg(unix)]
        if let Some(group) = group.and_then(|id| rustix::process::Pid::from_raw(id as i32)) {
            let _ = rustix::process::setpriority_pgrp(Some(group), niceness);
        }
    }

    /// Asks for the best answer so far.
    pub async fn stop(&mut self) {
        self.deadline = self.deadline.min(Instant::now() + GRACE);
        if let Some(input) = &mut self.input {
            let _ = input.write_all(b".").await;
        }
    }

    /// Progress comes several times a second.
    pub async fn next(&mut self) -> Result<Event, Refusal> {
        match timeout_at(self.deadline, self.read()).await {
            Ok(Ok(Event::Done(reply))) if reply.body.len() > LARGEST_REPLY => {
                let megabytes = LARGEST_REPLY >> 20;
                Err(Kind::Memory.because(message!("serve-answer-too-large", megabytes = megabytes)))
            }
            Ok(Ok(event)) => Ok(event),
            Ok(Err(_)) => Err(Kind::Memory.because(message!("serve-died"))),
            Err(_) => Err(Kind::Overran.because(message!("serve-overran"))),
        }
    }

    async fn read(&mut self) -> io::Result<Event> {
        let mut line = String::new();
        self.output.read_line(&mut line).await?;
        let (status, content_type) = match serde_json::from_str(&line)? {
            Note::Progress(progress) => return Ok(Event::Progress(progress)),
            Note::Done { status, content_type } => (status, content_type),
        };
        let mut body = Vec::new();
        (&mut self.output).take(LARGEST_REPLY as u64 + 1).read_to_end(&mut body).await?;
        if body.len() <= LARGEST_REPLY && !self.child.wait().await?.success() {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        Ok(Event::Done(Reply { status, content_type, body }))
    }
}
