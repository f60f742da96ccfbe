//! The players' page: a small web server that shows a [`PlayerView`] on the table's phones.
//!
//! It only reads, and it is handed nothing but that value, so it has no secret to give away. It runs
//! on a thread of its own: the rest of the program never waits for a browser.

mod address;
mod error;
mod html;
mod routes;
mod server;
#[cfg(test)]
pub mod tests;
mod token;

use std::net::SocketAddr;
use std::path::Path;
use std::thread::{self, JoinHandle};

use tokio::sync::watch;

pub use address::Address;
pub use error::WebError;

use crate::text::Lang;
use crate::view::PlayerView;
use address::Endpoint;
use server::Limits;
use token::LinkToken;

/// The page is served for as long as this lives.
pub struct WebPage {
    link: String,
    endpoint: Endpoint,
    /// Both are taken only by `drop`.
    views: Option<watch::Sender<Option<PlayerView>>>,
    thread: Option<JoinHandle<()>>,
}

impl WebPage {
    /// Starts to listen. The link's token is kept in `state_folder`, so that it outlasts a restart.
    pub fn serve(address: Address, state_folder: &Path, lang: Lang) -> Result<Self, WebError> {
        Self::serve_with(Limits::USUAL, address, state_folder, lang)
    }

    fn serve_with(
        limits: Limits,
        address: Address,
        state_folder: &Path,
        lang: Lang,
    ) -> Result<Self, WebError> {
        let endpoint = address.on(&address::interfaces())?;
        let token = LinkToken::kept_in(state_folder)?;
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(WebError::System)?;
        let listener = {
            let _context = runtime.enter();
            server::listen(endpoint.listen_on, endpoint.ports.clone())?
        };
        let port = listener.local_addr().map_err(WebError::System)?.port();
        let link = format!("http://{}/{token}/", SocketAddr::new(endpoint.link_to, port));
        let (sender, views) = watch::channel(None);
        let serve = move || runtime.block_on(server::run(listener, token, lang, limits, views));
        let thread = thread::Builder::new().name("web".into()).spawn(serve);
        let thread = Some(thread.map_err(WebError::System)?);
        Ok(Self { link, endpoint, views: Some(sender), thread })
    }

    /// Makes the next page that is served have another link.
    pub fn forget_link(state_folder: &Path) -> Result<(), WebError> {
        LinkToken::forget(state_folder)
    }

    /// Whether this address still means what it did, as it does not once the laptop has joined
    /// another network.
    pub fn is_at(&self, address: Address) -> bool {
        address.on(&address::interfaces()).is_ok_and(|endpoint| endpoint == self.endpoint)
    }

    pub fn link(&self) -> &str {
        &self.link
    }

    /// A view that has not changed is not sent again, so even a pause in the traffic tells nothing
    /// of what the GM does in secret.
    pub fn show(&self, view: PlayerView) {
        let Some(views) = &self.views else { return };
        views.send_if_modified(|shown| {
            let is_new = shown.as_ref() != Some(&view);
            *shown = Some(view);
            is_new
        });
    }
}

impl Drop for WebPage {
    /// The server ends when its views do. Waiting for it leaves the port free for the next one.
    fn drop(&mut self) {
        self.views = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
