//! A stand-in for the Wi-Fi between the browser and the program, on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::thread;

pub struct Relay {
    /// The page's link, by way of the relay.
    pub link: String,
    /// How often it has been cut or mended, so it is odd while the relay is cut.
    changes: Arc<AtomicU32>,
}

impl Relay {
    pub fn to(link: &str) -> Self {
        let server = link.split('/').nth(2).unwrap().to_owned();
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let link = link.replace(&server, &listener.local_addr().unwrap().to_string());
        let relay = Self { link, changes: Arc::default() };
        let changes = Arc::clone(&relay.changes);
        thread::spawn(move || {
            for browser in listener.incoming().map(Result::unwrap) {
                let opened_at = changes.load(Ordering::SeqCst);
                let Ok(program) = TcpStream::connect(&server) else { return };
                for (from, to) in [(&browser, &program), (&program, &browser)] {
                    let [from, to] = [from, to].map(|end| end.try_clone().unwrap());
                    let changes = Arc::clone(&changes);
                    let is_whole = move || {
                        opened_at.is_multiple_of(2) && changes.load(Ordering::SeqCst) == opened_at
                    };
                    thread::spawn(move || pass_on(from, to, is_whole));
                }
            }
        });
        relay
    }

    /// The open connections fall silent for good, and neither end is told.
    pub fn cut(&self) {
        self.changes.fetch_add(1, Ordering::SeqCst);
    }

    /// New connections work again.
    pub fn mend(&self) {
        self.changes.fetch_add(1, Ordering::SeqCst);
    }
}

fn pass_on(mut from: TcpStream, mut to: TcpStream, is_whole: impl Fn() -> bool) {
    let mut bytes = [0; 4096];
    while let Ok(count @ 1..) = from.read(&mut bytes) {
        if is_whole() && to.write_all(&bytes[..count]).is_err() {
            break;
        }
    }
    if is_whole() {
        let _ = to.shutdown(Shutdown::Write);
    }
}
