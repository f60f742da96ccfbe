//! A program in a pseudo-terminal, with the screen that it has drawn.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// Only a bound on a hang: nothing is judged by how long it takes.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Pty {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,

    keys: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    parser: vt100::Parser,
    /// The start of a character whose end has yet to come.
    unparsed: Vec<u8>,
}

/// `secha` with these arguments, in `folder`, which also takes its saves.
pub fn secha(folder: &Path, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_secha"));
    command.args(arguments);
    command.cwd(folder);
    command.env("XDG_STATE_HOME", folder);
    command.env("LC_ALL", "en_US.UTF-8");
    command.env_remove("LANGUAGE");
    command.env("TERM", "xterm-256color");
    command.env_remove("NO_COLOR");
    command.env_remove("SECHA_NO_MOUSE");
    command
}

impl Pty {
    pub fn start(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pair =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut reader = pair.master.try_clone_reader().unwrap();
        let keys = pair.master.take_writer().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut bytes = vec![0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes)
                && sender.send((Instant::now(), bytes[..count].to_vec())).is_ok()
            {}
        });

        let child = pair.slave.spawn_command(command).unwrap();
        Self {
            child,
            master: pair.master,
            keys,
            output,
            parser: parser(cols, rows),
            unparsed: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// Takes in one piece of output, and tells when it came. `None` if none comes in that time.
    pub fn read(&mut self, within: Duration) -> Option<Instant> {
        let (arrived, bytes) = self.output.recv_timeout(within).ok()?;
        self.unparsed.extend(bytes);
        // Given half a character, the parser can lose the space that follows it.
        let cut_off = self.unparsed.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
        let whole = self.unparsed.drain(..self.unparsed.len() - cut_off);
        self.parser.process(whole.as_slice());
        Some(arrived)
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&vt100::Screen) -> bool) {
        let started = Instant::now();
        while !holds(self.screen()) {
            let has_hope = started.elapsed() < PATIENCE && self.read(PATIENCE).is_some();
            assert!(has_hope, "it never came:\n{}", self.screen().contents());
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(|screen| screen.contents().contains(text));
    }

    /// Reads all that is left, and gives the exit status.
    pub fn finish(&mut self) -> u32 {
        while self.read(PATIENCE).is_some() {}
        self.child.try_wait().unwrap().or_else(|| self.child.wait().ok()).unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

fn parser(cols: u16, rows: u16) -> vt100::Parser {
    vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0)
}
