//! Accepts connections, and holds what they share.

mod body;
mod guard;
mod launch;
mod page;
mod routes;
mod solving;

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use igolka_messages::message;
use tokio::sync::{Notify, OwnedSemaphorePermit, Semaphore};
use tokio::time::{sleep, timeout};

use super::protocol::{Reply, Task};
use super::refusal::{Kind, Refusal};

const MOST_CONNECTIONS: usize = 512;
/// Also how long an idle connection is kept.
const HEADER_TIME: Duration = Duration::from_secs(20);
/// How long a request waits for its turn.
const PATIENCE: Duration = Duration::from_secs(20);
/// Solves in their first seconds, which is all that most of them need.
const TRIALS: usize = 12;
/// Every other task. They do not wait behind solves, so the page stays alive.
const ERRANDS: usize = 8;

pub(super) struct Settings {
    pub program: PathBuf,
    /// Whether other computers can connect.
    pub is_exposed: bool,
    /// The names that it answers to besides `localhost`, in lower case.
    pub names: Vec<String>,
    pub solves: usize,
    pub longest: Duration,
    /// For each worker.
    pub memory: usize,
    pub threads: usize,
    pub seed: u64,
}

struct Server {
    settings: Settings,
    trials: Arc<Semaphore>,
    long_solves: Arc<Semaphore>,
    errands: Arc<Semaphore>,
    /// A permit for each kilobyte of the large bodies that are held.
    kilobytes: Arc<Semaphore>,
    /// How to stop each streamed solve, by its ticket.
    tickets: Mutex<HashMap<String, Arc<Notify>>>,
    /// Replies that never change, by their task and by whether they are in Russian.
    known: Mutex<HashMap<(Task, bool), Reply>>,
}

async fn wait_for(lane: &Arc<Semaphore>, permits: u32) -> Result<OwnedSemaphorePermit, Refusal> {
    let permit = timeout(PATIENCE, Arc::clone(lane).acquire_many_owned(permits)).await;
    permit.ok().and_then(Result::ok).ok_or_else(|| Kind::Busy.because(message!("serve-busy")))
}

/// Serves until the process ends.
pub(super) fn run(listener: std::net::TcpListener, settings: Settings) -> io::Result<()> {
    let lane = |width| Arc::new(Semaphore::new(width));
    let router = routes::router(Arc::new(Server {
        trials: lane(TRIALS),
        long_solves: lane(settings.solves),
        errands: lane(ERRANDS),
        kilobytes: lane(body::KILOBYTES_HELD),
        tickets: Mutex::default(),
        known: Mutex::default(),
        settings,
    }));
    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let (listener, connections) =
            (tokio::net::TcpListener::from_std(listener)?, lane(MOST_CONNECTIONS));
        loop {
            let permit = Arc::clone(&connections).acquire_owned().await;
            let Ok((socket, _)) = listener.accept().await else {
                // Out of file descriptors, most likely, until some connection ends.
                sleep(Duration::from_millis(100)).await;
                continue;
            };
            let _ = socket.set_nodelay(true);
            let service = TowerToHyperService::new(router.clone());
            tokio::spawn(async move {
                let mut http = hyper::server::conn::http1::Builder::new();
                http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME);
                // A client that goes away is no fault of ours.
                let _ = http.serve_connection(TokioIo::new(socket), service).await;
                drop(permit);
            });
        }
    })
}
