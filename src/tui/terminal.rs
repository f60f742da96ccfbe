//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::time::Duration;

use crossterm::cursor::Show;
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::terminal::{
    Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};

use super::painter::Painter;

/// Large enough for a whole frame to go out in one write.
const FRAME_BYTES: usize = 1 << 16;
const PANIC_STATUS: i32 = 101;

pub fn is_available() -> bool {
    io::stdout().is_terminal() && io::stdin().is_terminal()
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub struct Terminal {
    pub painter: Painter<CrosstermBackend<BufWriter<Box<dyn Write>>>>,
    /// Caught from the start, and kept here until there is a thread to act on them.
    #[cfg(unix)]
    signals: Option<signal_hook::iterator::Signals>,
}

impl Terminal {
    pub fn take(has_colour: bool) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the screen is gone. The fight is saved.
            std::process::exit(PANIC_STATUS);
        }));

        let backend = CrosstermBackend::new(BufWriter::with_capacity(FRAME_BYTES, output()));
        let mut terminal = Self {
            painter: Painter::new(backend, has_colour),
            #[cfg(unix)]
            signals: Some(unix::catch_signals()?),
        };
        enable_raw_mode()?;
        // The first poll starts the listening for changes of size, so it comes before measuring.
        crossterm::event::poll(Duration::ZERO)?;
        // These go out with the first frame, in one write.
        let out = &mut terminal.painter.backend;
        queue!(out, EnterAlternateScreen)?;
        // Windows has no such mode; there a paste comes as keys.
        let _ = queue!(out, EnableBracketedPaste);
        terminal.start_afresh()?;
        Ok(terminal)
    }

    /// Measures and blanks the screen: even back at its old size, it may have been cut on the way.
    pub fn start_afresh(&mut self) -> io::Result<()> {
        self.painter.start_on_blank(self.painter.backend.size()?);
        queue!(self.painter.backend, Clear(ClearType::All))
    }

    /// From now on a signal, or the terminal's closing, ends the program after calling `finish`.
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub fn guard(
        &mut self,
        finish: impl Fn() -> Vec<String> + Send + Sync + 'static,
    ) -> io::Result<()> {
        #[cfg(unix)]
        if let Some(signals) = self.signals.take() {
            unix::end_with_the_terminal(signals, std::sync::Arc::new(finish))?;
        }
        Ok(())
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = Write::flush(&mut self.painter.backend);
        restore();
    }
}

fn output() -> Box<dyn Write> {
    #[cfg(windows)]
    if *super::console::PRINTS_ESCAPES {
        return Box::new(super::console::Console);
    }
    Box::new(io::stdout())
}

/// Each step is tried whatever became of the others: the terminal may be half gone.
fn restore() {
    let _ = disable_raw_mode();
    let _ = execute!(output(), DisableBracketedPaste);
    let _ = execute!(output(), LeaveAlternateScreen, Show);
}

#[cfg(unix)]
mod unix {
    use std::io::{self, Write};
    use std::sync::Arc;
    use std::{process, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    type Finish = dyn Fn() -> Vec<String> + Send + Sync;

    pub fn catch_signals() -> io::Result<Signals> {
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])
    }

    /// crossterm's reader spins for ever on a closed terminal, so the end must come from outside it.
    pub fn end_with_the_terminal(mut signals: Signals, finish: Arc<Finish>) -> io::Result<()> {
        let on_signal = Arc::clone(&finish);

        thread::Builder::new().spawn(move || {
            if let Some(signal) = signals.forever().next() {
                end(signal, &*on_signal);
            }
        })?;
        // A terminal that is not the controlling one sends no signal when it closes.
        thread::Builder::new().spawn(move || {
            let input = io::stdin();
            let mut watched = [PollFd::new(&input, PollFlags::empty())];
            while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
            if watched[0].revents().contains(PollFlags::HUP) {
                end(SIGHUP, &*finish);
            }
        })?;
        Ok(())
    }

    fn end(signal: i32, finish: &Finish) -> ! {
        let farewell = finish();
        // Held to the last, so that no frame is drawn over the restored screen.
        let mut screen = io::stdout().lock();
        super::restore();
        let _ = farewell.iter().try_for_each(|line| writeln!(screen, "{line}"));
        process::exit(128 + signal)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    /// The test runs itself again in a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_gives_the_terminal_back_and_then_says_why() {
        const MARK: &str = "SECHA_TEST_PANIC";
        if std::env::var_os(MARK).is_some() {
            let _terminal = super::Terminal::take(true).unwrap();
            panic!("on purpose");
        }
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let untouched = pair.master.get_termios().unwrap().local_flags;
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_gives_the_terminal_back", "--nocapture"]);
        command.env(MARK, "1");
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        let mut output = Vec::new();
        let _ = pair.master.try_clone_reader().unwrap().read_to_end(&mut output);

        assert_eq!(child.wait().unwrap().exit_code(), super::PANIC_STATUS as u32);
        assert_eq!(pair.master.get_termios().unwrap().local_flags, untouched);
        let output = String::from_utf8_lossy(&output);
        let after_leaving = output.split_once("\x1b[?1049l").unwrap().1;
        assert!(after_leaving.contains("on purpose"), "{output}");
    }
}
