//! The addresses, and what each one runs.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::middleware::{Next, from_fn_with_state};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use igolka_engines::threads::lock;
use igolka_messages::message;

use super::body::{Received, receive};
use super::launch::{Event, Worker};
use super::{Server, guard, page, solving, wait_for};
use crate::Lang;
use crate::cli::serve::protocol::{Parameters, Reply, Task};
use crate::cli::serve::refusal::{Kind, Refusal};

const ERRAND_TIME: Duration = Duration::from_secs(10);

pub(super) fn router(server: Arc<Server>) -> Router {
    let fixed = |task: Task| get(|Extension(call): Extension<Call>| call.fixed(task));
    let errand =
        |task: Task| post(|Extension(call): Extension<Call>, body| call.errand(task, body));
    Router::new()
        .route("/api/problems", fixed(Task::Problems))
        .route("/api/examples", fixed(Task::Examples))
        .route("/api/examples/{name}/picture", get(example_picture))
        .route("/api/pieces/{colour}/{piece}", get(figure))
        .route("/api/solve", post(solve))
        .route("/api/stop", post(stop))
        .route("/api/explain", errand(Task::Explain))
        .route("/api/picture", errand(Task::Picture))
        .route("/api/read", errand(Task::Read))
        .route("/api/rules/{name}", post(rules))
        .method_not_allowed_fallback(wrong_method)
        .fallback(file)
        .layer(from_fn_with_state(server, guarded))
}

/// What every handler needs to know of an admitted request.
#[derive(Clone)]
pub(super) struct Call {
    pub server: Arc<Server>,
    pub parameters: Parameters,
}

async fn guarded(State(server): State<Arc<Server>>, mut request: Request, next: Next) -> Response {
    let query = Query::try_from_uri(request.uri()).map(|query| query.0);
    let call = Call { server, parameters: Parameters(query.unwrap_or_default()) };
    let admitted = guard::admit(&call.server.settings, request.uri().path(), request.headers());
    let mut response = match admitted {
        Ok(()) => {
            request.extensions_mut().insert(call);
            next.run(request).await
        }
        Err(refusal) => call.respond(Err(refusal)),
    };
    guard::protect(response.headers_mut());
    response
}

impl Call {
    pub fn respond(&self, outcome: Result<Reply, Refusal>) -> Response {
        let reply = outcome.unwrap_or_else(|refusal| refusal.reply(self.parameters.lang()));
        let status = StatusCode::from_u16(reply.status).expect("it is one of ours");
        let retry = (status == StatusCode::SERVICE_UNAVAILABLE).then_some([("retry-after", "5")]);
        (status, retry, [("content-type", reply.content_type)], reply.body).into_response()
    }

    async fn run(&self, task: Task, body: Received) -> Result<Reply, Refusal> {
        let settings = &self.server.settings;
        let _seat = wait_for(&self.server.errands, 1).await?;
        let order = settings.order(task, self.parameters.clone(), ERRAND_TIME);
        let mut worker = Worker::start(settings, order, &body.bytes).await?;
        drop(body);
        loop {
            if let Event::Done(reply) = worker.next().await? {
                return Ok(reply);
            }
        }
    }

    async fn errand(self, task: Task, body: Body) -> Response {
        let outcome = async { self.run(task, receive(&self.server, body).await?).await };
        self.respond(outcome.await)
    }

    /// A task whose reply depends on the language alone.
    async fn fixed(self, task: Task) -> Response {
        let key = (task.clone(), self.parameters.lang() == Lang::Ru);
        if let Some(reply) = lock(&self.server.known).get(&key) {
            return self.respond(Ok(reply.clone()));
        }
        let outcome = self.run(task, Received::default()).await;
        if let Some(reply) = outcome.as_ref().ok().filter(|reply| reply.status == 200) {
            lock(&self.server.known).insert(key, reply.clone());
        }
        self.respond(outcome)
    }
}

async fn example_picture(Extension(call): Extension<Call>, Path(name): Path<String>) -> Response {
    call.fixed(Task::ExamplePicture(name)).await
}

async fn figure(
    Extension(call): Extension<Call>,
    Path((colour, piece)): Path<(String, String)>,
) -> Response {
    call.respond(page::figure(&colour, &piece))
}

async fn rules(Extension(call): Extension<Call>, Path(name): Path<String>, body: Body) -> Response {
    call.errand(Task::Rules(name), body).await
}

async fn solve(Extension(call): Extension<Call>, headers: HeaderMap, body: Body) -> Response {
    let accepted = headers.get("accept").and_then(|value| value.to_str().ok());
    let is_streamed = accepted.is_some_and(|types| types.contains(solving::LINES));
    match solving::start(&call, body).await {
        Ok(solve) if is_streamed => solve.stream(),
        Ok(solve) => call.respond(solve.finish().await),
        Err(refusal) => call.respond(Err(refusal)),
    }
}

async fn stop(Extension(call): Extension<Call>, body: Body) -> Response {
    call.respond(solving::stop(&call.server, body).await)
}

async fn file(Extension(call): Extension<Call>, method: Method, uri: Uri) -> Response {
    match page::file(uri.path()) {
        Ok(_) if method != Method::GET && method != Method::HEAD => {
            wrong_method(Extension(call)).await
        }
        outcome => call.respond(outcome),
    }
}

async fn wrong_method(Extension(call): Extension<Call>) -> Response {
    call.respond(Err(Kind::Method.because(message!("serve-wrong-method"))))
}
