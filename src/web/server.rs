//! Connections, and the limits on them.
//!
//! `axum::serve` would keep a request that is never finished, and a client that never reads, for
//! ever. So connections are accepted here, and axum only answers them.

use std::io;
use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::sync::watch;
use tokio::task::JoinHandle;
use tokio::time::sleep;

use super::routes::{self, HEARTBEAT, Rendered, Visit};
use super::{LinkToken, WebError};
use crate::text::Lang;
use crate::view::PlayerView;

/// For a request's head, and for what waits to be sent to one client.
const BUFFER_BYTES: usize = 16 * 1024;
/// A system that is out of files fails every `accept` at once, which would be a busy loop.
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(100);
/// How many connections may wait to be accepted.
const BACKLOG: u32 = 256;

#[derive(Clone, Copy)]
pub struct Limits {
    pub connections: usize,
    /// How long a client's request may take to arrive.
    pub request: Duration,
    /// How long a client may take to read on, once the buffers between us are full.
    pub stall: Duration,
}

impl Limits {
    pub const USUAL: Self = Self {
        // Well under the 256 files that macOS lets a program open, so that saving always finds one.
        connections: 128,
        request: Duration::from_secs(5),
        stall: HEARTBEAT.saturating_mul(3),
    };
}

struct Connection {
    task: JoinHandle<()>,
    visit: Arc<Visit>,
}

/// On the first of these ports that is free.
pub fn listen(ip: IpAddr, ports: RangeInclusive<u16>) -> Result<TcpListener, WebError> {
    let mut address = SocketAddr::new(ip, *ports.start());
    loop {
        match bind(address) {
            Err(error)
                if error.kind() == io::ErrorKind::AddrInUse && address.port() < *ports.end() =>
            {
                address.set_port(address.port() + 1);
            }
            result => return result.map_err(|error| WebError::Listen(address, error)),
        }
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // It lets a restart have the port at once. On Windows it would let another program steal it.
    socket.set_reuseaddr(cfg!(unix))?;
    // A slow phone then skips to the latest view, instead of being sent every one that it missed.
    socket.set_send_buffer_size(4 * BUFFER_BYTES as u32)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until the sender of `views` is dropped.
pub async fn run(
    listener: TcpListener,
    token: LinkToken,
    lang: Lang,
    limits: Limits,
    mut views: watch::Receiver<Option<PlayerView>>,
) {
    let (rendered, readers) = watch::channel(Rendered::of(None, lang));
    tokio::spawn(accept(listener, routes::router(token, readers), limits));
    while views.changed().await.is_ok() {
        // A copy, so that the thread that sends the next view never waits for this one's HTML.
        let view = views.borrow_and_update().clone();
        rendered.send_replace(Rendered::of(view.as_ref(), lang));
    }
}

async fn accept(listener: TcpListener, router: Router, limits: Limits) {
    let mut connections: Vec<Connection> = Vec::new();
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            sleep(PAUSE_AFTER_ERROR).await;
            continue;
        };
        connections.retain(|connection| !connection.task.is_finished());
        if connections.len() >= limits.connections {
            // Refusing the newcomer would let strangers lock the players out by filling every place.
            let stranger = connections.iter().position(|own| !own.visit.has_token());
            connections.remove(stranger.unwrap_or(0)).task.abort();
        }
        let visit = Arc::new(Visit::default());
        let task = tokio::spawn(answer(stream, router.clone(), Arc::clone(&visit), limits));
        connections.push(Connection { task, visit });
        // In a flood of connections, those that are open still get their turn.
        tokio::task::yield_now().await;
    }
}

/// One request, and its response for as long as the client keeps reading it.
async fn answer(stream: TcpStream, router: Router, visit: Arc<Visit>, limits: Limits) {
    let _ = stream.set_nodelay(true);
    let service = TowerToHyperService::new(router.layer(Extension(Arc::clone(&visit))));
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits.request)
        .max_buf_size(BUFFER_BYTES)
        .keep_alive(false)
        .serve_connection(TokioIo::new(stream), service);
    let mut connection = pin!(connection);
    loop {
        tokio::select! {
            _ = &mut connection => break,
            () = sleep(limits.stall) => break,
            () = visit.progress() => {}
        }
    }
}
