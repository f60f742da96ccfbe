//! The server, through real connections on loopback.

use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use tempfile::TempDir;

use super::server::Limits;
use super::{Address, WebError, WebPage, html};
use crate::session::Session;
use crate::testing::{ambush, play};
use crate::text::Lang;
use crate::view::PlayerView;

/// Only so that a fault fails a test instead of hanging it.
const PATIENCE: Duration = Duration::from_secs(60);

/// Nobody is dropped for being slow before a test would have failed. The places are few, since a
/// test holds both ends of each connection, and macOS gives all the tests 256 files together.
const LENIENT: Limits = Limits {
    connections: 8,
    request: PATIENCE.saturating_mul(2),
    stall: PATIENCE.saturating_mul(2),
};

pub fn loopback() -> Address {
    "127.0.0.1:0".parse().unwrap()
}

/// The page for this view, without a server.
pub fn page_of(view: &PlayerView) -> String {
    html::document(&html::content(Some(view), view.lang), view.lang).into_string()
}

/// What a link is made of.
pub struct Client {
    host: String,
    path: String,
}

/// An open stream of a page's changes.
pub struct Events(BufReader<TcpStream>);

impl Client {
    pub fn of(link: &str) -> Self {
        let rest = link.strip_prefix("http://").unwrap();
        let (host, path) = rest.split_at(rest.find('/').unwrap());
        Self { host: host.to_owned(), path: path.to_owned() }
    }

    /// HTTP/1.0 has no chunks, so each event comes as plain lines.
    pub fn events(&self) -> Events {
        Events(BufReader::new(self.send(&format!("GET {}events HTTP/1.0\r\n\r\n", self.path))))
    }

    fn send(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        // The server may hang up on a request that is too long.
        let _ = stream.write_all(request.as_bytes());
        stream
    }

    fn ask(&self, method: &str, path: &str) -> String {
        rest_of(self.send(&format!("{method} {path} HTTP/1.1\r\nHost: table\r\n\r\n")))
    }

    fn page(&self) -> String {
        self.ask("GET", &self.path)
    }
}

impl Events {
    /// Reads on to the first view that has this in it.
    pub fn until(&mut self, wanted: &str) -> String {
        let lines = (&mut self.0).lines().map(Result::unwrap).take(100);
        let mut views = lines.filter(|line| line.starts_with("data: <"));
        views.find(|view| view.contains(wanted)).expect(wanted)
    }
}

/// All that comes until the server hangs up.
fn rest_of(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert_eq!(error.kind(), ErrorKind::ConnectionReset);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

struct Table {
    page: WebPage,
    client: Client,
    session: Session,
    folder: TempDir,
}

impl Table {
    fn new() -> Self {
        Self::with(LENIENT)
    }

    fn with(limits: Limits) -> Self {
        let folder = TempDir::new().unwrap();
        let page = WebPage::serve_with(limits, loopback(), folder.path(), Lang::En).unwrap();
        let session = ambush("Knight vs Wolf").start();
        Self { client: Client::of(page.link()), page, session, folder }
    }

    fn play(&mut self, script: &str) {
        play(&mut self.session, script);
        self.page.show(PlayerView::of(&self.session, Lang::En));
    }
}

#[test]
fn the_page_is_whole_follows_the_fight_and_points_nowhere_else() {
    let mut table = Table::new();
    assert!(table.client.page().contains("The fight will appear"));
    let mut events = table.client.events();
    table.play("damage 3 knight");
    events.until("Knight takes 3 damage.");
    let page = table.client.page();
    assert!(page.starts_with("HTTP/1.1 200") && page.contains("Knight takes 3 damage."), "{page}");
    assert!(page.contains("default-src 'none'") && page.contains("no-referrer"), "{page}");
    let script = table.client.ask("GET", &format!("{}page.js", table.client.path));
    assert!(script.contains("EventSource"));
    assert!(!page.contains("://") && !script.contains("://"));
    table.play("undo");
    assert!(!events.until("Knight").contains("takes 3"));
}

#[test]
fn a_secret_change_sends_nothing() {
    let mut table = Table::new();
    table.play("damage 1 knight");
    let mut events = table.client.events();
    events.until("takes 1");
    table.play("note the wolf is the miller");
    table.client.page();
    table.play("damage 2 knight");
    assert!(events.until("Knight").contains("takes 2"));
}

#[test]
fn without_the_token_every_answer_is_the_same_empty_one() {
    let table = Table::new();
    let client = &table.client;
    let token = client.path.trim_matches('/');
    let almost = format!("/{}_/", &token[..token.len() - 1]);
    let paths = ["/", "/page.js", "/events", "/x/", "/x/events", "//", &almost];
    let longer = [format!("/{token}x/"), format!("/x/{token}/"), format!("/x/?{token}")];
    for path in paths.into_iter().chain(longer.iter().map(String::as_str)) {
        for method in ["GET", "POST"] {
            let answer = client.ask(method, path);
            let lines: Vec<_> = answer.lines().filter(|line| !line.starts_with("date")).collect();
            assert_eq!(lines[0], "HTTP/1.1 404 Not Found", "{method} {path}");
            assert_eq!(
                lines[1..],
                ["connection: close", "content-length: 0", ""],
                "{method} {path}"
            );
        }
    }
}

#[test]
fn with_the_token_it_only_reads_and_only_its_own() {
    let table = Table::new();
    let path = &table.client.path;
    assert!(table.client.ask("POST", path).starts_with("HTTP/1.1 405"));
    assert!(table.client.ask("GET", &format!("{path}../link.token")).starts_with("HTTP/1.1 404"));
    let without_slash = table.client.ask("GET", path.trim_end_matches('/'));
    assert!(without_slash.contains(&format!("location: {path}\r\n")), "{without_slash}");
}

#[test]
fn the_link_outlasts_a_restart_until_it_is_forgotten() {
    let Table { page, client, folder, .. } = Table::new();
    let link = page.link().to_owned();
    let serve = || WebPage::serve(client.host.parse().unwrap(), folder.path(), Lang::En);
    let taken = serve().err().unwrap();
    assert!(taken.say(Lang::En).starts_with("Another program is using"), "{taken:?}");
    drop(page);
    assert_eq!(serve().unwrap().link(), link);
    WebPage::forget_link(folder.path()).unwrap();
    let _renewed = serve().unwrap();
    assert!(client.page().starts_with("HTTP/1.1 404"));
}

#[test]
fn a_damaged_token_is_replaced_and_one_that_cannot_be_kept_is_an_error() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("link.token");
    std::fs::write(&file, "\n").unwrap();
    let page = WebPage::serve(loopback(), folder.path(), Lang::En).unwrap();
    assert_eq!(Client::of(page.link()).path.len(), 28);
    let under_a_file = WebPage::serve(loopback(), &file, Lang::En).err();
    assert!(matches!(under_a_file, Some(WebError::Token(..))), "{under_a_file:?}");
}

#[test]
fn a_name_with_markup_stays_text() {
    let session = ambush("Knight vs Wolf").play(
        r#"rename knight <b>&amp'x; rename wolf <script>; effect <img> <script>; interact <hr>"#,
    );
    let page = page_of(&PlayerView::of(&session, Lang::En));
    for text in ["&lt;b&gt;&amp;amp'x", "&lt;script&gt;", "&lt;img&gt;", "&lt;hr&gt;"] {
        assert!(page.contains(text), "{text}\n{page}");
    }
    assert!(!page.contains("<script>") && !page.contains("<img") && !page.contains("<hr"));
}

#[test]
fn a_huge_header_is_refused() {
    let table = Table::new();
    let request =
        format!("GET {} HTTP/1.1\r\nCookie: {}\r\n\r\n", table.client.path, "a".repeat(100_000));
    let answer = rest_of(table.client.send(&request));
    // Hanging up on unread bytes may lose the answer.
    assert!(answer.is_empty() || answer.starts_with("HTTP/1.1 431"), "{answer}");
}

#[test]
fn an_unfinished_request_is_dropped_in_time() {
    let table = Table::with(Limits { request: Duration::from_millis(50), ..LENIENT });
    let unfinished = table.client.send(&format!("GET {} HTTP/1.1\r\n", table.client.path));
    assert_eq!(rest_of(unfinished), "");
}

#[test]
fn a_client_that_never_reads_is_dropped_in_time() {
    let table = Table::with(Limits { stall: Duration::from_millis(300), ..LENIENT });
    let mut stalled = table.client.events().0.into_inner();
    let mut view = PlayerView::of(&table.session, Lang::En);
    view.call.situation = "a".repeat(100_000);
    // Changes keep coming, so only the stall can end it. Writing is how it notices without reading.
    let is_dropped = (1..3000).any(|round| {
        table.page.show(PlayerView { round, ..view.clone() });
        std::thread::sleep(Duration::from_millis(20));
        stalled.write_all(b"\r\n").is_err()
    });
    assert!(is_dropped);
}

#[test]
fn strangers_who_fill_every_place_lock_no_player_out() {
    let mut table = Table::new();
    let mut early = table.client.events();
    early.until("will appear");
    let mut strangers: Vec<_> =
        (0..=LENIENT.connections).map(|_| table.client.send("GET /")).collect();
    let mut late = table.client.events();
    table.play("damage 3 knight");
    early.until("takes 3");
    late.until("takes 3");
    assert_eq!(rest_of(strangers.swap_remove(0)), "");
}

#[test]
fn a_client_that_never_reads_holds_nobody_up() {
    let mut table = Table::new();
    let _stalled = table.client.events();
    let mut reader = table.client.events();
    // Far more than the buffers between the server and one client can hold.
    let mut view = PlayerView::of(&table.session, Lang::En);
    view.call.situation = "a".repeat(100_000);
    for round in 1..=100 {
        table.page.show(PlayerView { round, ..view.clone() });
        reader.until(&format!("Round {round}<"));
    }
    table.play("damage 3 knight");
    reader.until("takes 3");
}
