//! Why the page cannot be served.

use std::io;
use std::net::SocketAddr;
use std::path::PathBuf;

use crate::names::plain_path;
use crate::save::io_cause;
use crate::text::{Lang, say};

#[derive(Debug)]
pub enum WebError {
    NotAnAddress(String),
    NoNetwork,
    Listen(SocketAddr, io::Error),
    Token(PathBuf, io::Error),
    System(io::Error),
}

impl WebError {
    pub fn say(&self, lang: Lang) -> String {
        match self {
            Self::NotAnAddress(text) => {
                say!(lang, "page-not-an-address", text = text.escape_debug().to_string())
            }
            Self::NoNetwork => say!(lang, "page-no-network"),
            Self::Listen(address, error) => match error.kind() {
                io::ErrorKind::AddrInUse => {
                    say!(lang, "page-port-taken", address = address.to_string())
                }
                io::ErrorKind::AddrNotAvailable => {
                    say!(lang, "page-not-our-address", address = address.ip().to_string())
                }
                _ => {
                    let cause = io_cause(lang, error);
                    say!(lang, "page-cannot-listen", address = address.to_string(), cause = cause)
                }
            },
            Self::Token(path, error) => {
                say!(lang, "page-no-token", path = plain_path(path), cause = io_cause(lang, error))
            }
            Self::System(error) => say!(lang, "page-cannot-start", cause = io_cause(lang, error)),
        }
    }
}
