//! A worker process: it does one task of the server's, and ends.

mod answers;
mod catalogue;
mod reading;
mod rules;

use std::io::{self, Read, Write};
use std::process::ExitCode;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use igolka_messages::message;

use super::protocol::{Note, Order, Progress, Reply, Task};
use super::refusal::{Kind, Refusal};
use crate::cli::console::progress_line;
use crate::{Budget, Error, Lang};

const TICK: Duration = Duration::from_millis(200);

pub(in crate::cli) fn work() -> ExitCode {
    obey().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn obey() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let order: Order = serde_json::from_str(&line)?;
    confine(&order);
    let budget = Budget::default()
        .with_time_limit(order.time_limit)
        .with_memory(order.memory as u64)
        .with_threads(order.threads)
        .with_seed(order.seed);

    let mut body = Vec::new();
    if order.task != Task::Read {
        io::stdin().take(order.body_length as u64).read_to_end(&mut body)?;
        let budget = budget.clone();
        std::thread::Builder::new().spawn(move || {
            while io::stdin().read_exact(&mut [0]).is_ok() {
                budget.cancel();
            }
            // The server has gone.
            std::process::exit(1)
        })?;
    }

    let lang = order.parameters.lang();
    let reply = reporting(&budget, lang, || perform(&order, &body, &budget))?;
    let Reply { status, content_type, body } = reply.unwrap_or_else(|refusal| refusal.reply(lang));
    tell(&Note::Done { status, content_type })?;
    io::stdout().write_all(&body)?;
    io::stdout().flush()
}

/// The solvers keep to their budget. This is for whatever does not.
#[cfg_attr(not(unix), allow(unused_variables))]
fn confine(order: &Order) {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        // Each thread's stack and heap count in full, used or not.
        let spare = (512 << 20) + order.threads as u64 * (64 << 20);
        let most = Some((order.memory as u64).saturating_mul(2).saturating_add(spare));
        let _ = setrlimit(Resource::Data, Rlimit { current: most, maximum: most });
        let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    }
    // If the machine runs out, the kernel is to take a worker and nothing else.
    #[cfg(target_os = "linux")]
    let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
}

fn tell(note: &Note) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(note)?)
}

/// Does `work` on another thread, and tells of its progress from this one.
fn reporting(
    budget: &Budget,
    lang: Lang,
    work: impl FnOnce() -> Result<Reply, Refusal> + Send,
) -> io::Result<Result<Reply, Refusal>> {
    /// As much as the command's main thread has.
    const STACK: usize = 8 << 20;
    let (start, (working, finished)) = (Instant::now(), channel::<()>());
    std::thread::scope(|scope| {
        let thread =
            std::thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                let _working = working;
                work()
            })?;
        while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
            let (now, elapsed) = (budget.progress(), start.elapsed());
            let mut without_bar = now;
            without_bar.done = None;
            let text = progress_line(without_bar, elapsed, lang);
            let crate::Progress { best, bound, done, seconds_left, .. } = now;
            let seconds = elapsed.as_secs_f64();
            let progress = Progress { text, seconds, best, bound, done, seconds_left };
            if tell(&Note::Progress(progress)).is_err() {
                std::process::exit(1);
            }
        }
        let panicked = Error::internal(message!("plain", text = "panic")).into_message();
        Ok(thread.join().unwrap_or_else(|_| Err(Kind::Internal.because(panicked))))
    })
}

fn perform(order: &Order, body: &[u8], budget: &Budget) -> Result<Reply, Refusal> {
    let (parameters, lang) = (&order.parameters, order.parameters.lang());
    let json = String::from_utf8_lossy(body);
    match &order.task {
        Task::Problems => catalogue::problems(lang, budget),
        Task::Examples => catalogue::examples(lang, budget),
        Task::ExamplePicture(name) => catalogue::picture(name, lang, budget),
        Task::Solve => answers::solve(&json, budget),
        Task::Explain => answers::explain(&json, lang),
        Task::Picture => answers::picture(&json, parameters),
        Task::Read => reading::read(parameters, budget),
        Task::Rules(name) => rules::apply(name, &json, lang, budget),
    }
}
