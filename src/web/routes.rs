//! What is served: under the token, the page, its script and its changes; elsewhere, nothing.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderName, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Extension, Router};
use futures_util::stream;
use tokio::sync::{Notify, watch};
use tokio::time::timeout;

use super::{LinkToken, html};
use crate::text::Lang;
use crate::view::PlayerView;

/// How often an idle page is told that the laptop is still there. The script counts on it.
pub const HEARTBEAT: Duration = Duration::from_secs(4);

/// The page may run our script and talk to us, and do nothing else, whatever a name may hold.
const SAFETY: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'unsafe-inline'; \
         img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

/// One view, made into bytes once for all who read it.
#[derive(Clone)]
pub struct Rendered {
    document: Bytes,
    /// The part that changes, as a server-sent event.
    event: Bytes,
}

type Latest = watch::Receiver<Rendered>;

/// What the server knows of one connection.
#[derive(Default)]
pub struct Visit {
    has_token: AtomicBool,
    progress: Notify,
}

impl Visit {
    pub fn has_token(&self) -> bool {
        self.has_token.load(Ordering::Relaxed)
    }

    /// Ends when the client has taken enough of its events to be sent another.
    pub async fn progress(&self) {
        self.progress.notified().await;
    }
}

impl Rendered {
    pub fn of(view: Option<&PlayerView>, lang: Lang) -> Self {
        let content = html::content(view, lang);
        // A line break would end the event, and let what follows pass for another.
        let one_line = content.0.replace(['\r', '\n'], " ");
        Self {
            document: html::document(&content, lang).into_string().into(),
            event: format!("data: {one_line}\n\n").into(),
        }
    }
}

pub fn router(token: LinkToken, latest: Latest) -> Router {
    let routes = Router::new()
        .route("/{token}", get(add_slash))
        .route("/{token}/", get(page))
        .route("/{token}/page.js", get(script))
        .route("/{token}/events", get(events))
        .with_state(latest);
    // The check stands before all routing, which would tell a stranger what paths there are.
    Router::new()
        .fallback_service(routes)
        .layer(middleware::from_fn_with_state(token, require_token))
}

/// Without the token every request gets the same empty answer.
async fn require_token(
    State(token): State<LinkToken>,
    Extension(visit): Extension<Arc<Visit>>,
    request: Request,
    next: Next,
) -> Response {
    if !request.uri().path().split('/').nth(1).is_some_and(|given| token.is(given)) {
        return StatusCode::NOT_FOUND.into_response();
    }
    visit.has_token.store(true, Ordering::Relaxed);
    (SAFETY, next.run(request).await).into_response()
}

/// The page finds its script and its events beside itself.
async fn add_slash(uri: Uri) -> Redirect {
    Redirect::temporary(&format!("{}/", uri.path()))
}

async fn page(State(latest): State<Latest>) -> Html<Bytes> {
    Html(latest.borrow().document.clone())
}

async fn script() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "text/javascript; charset=utf-8")], include_str!("page.js"))
}

/// The present view, and then each new one. Nothing is queued: a slow reader gets the latest.
async fn events(
    State(mut latest): State<Latest>,
    Extension(visit): Extension<Arc<Visit>>,
) -> impl IntoResponse {
    latest.mark_changed();
    let events = stream::unfold((latest, visit), |(mut latest, visit)| async move {
        visit.progress.notify_one();
        let event = match timeout(HEARTBEAT, latest.changed()).await {
            Ok(Ok(())) => latest.borrow_and_update().event.clone(),
            Ok(Err(_)) => return None,
            Err(_) => Bytes::from_static(b"event: heartbeat\ndata: 1\n\n"),
        };
        Some((Ok::<_, Infallible>(event), (latest, visit)))
    });
    ([(header::CONTENT_TYPE, "text/event-stream")], Body::from_stream(events))
}
