//! Taking over the terminal, and giving it back on every way out.

mod adapt;
#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
mod windows;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::Sender;

use crossterm::cursor::Show;
#[cfg(unix)]
use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{execute, queue};
use ratatui::Frame;
use ratatui::backend::CrosstermBackend;

use super::event::UiEvent;
use super::key::Key;
use adapt::Capabilities;
#[cfg(unix)]
use unix::listen;
#[cfg(windows)]
pub use windows::OwnWindow;
#[cfg(windows)]
use windows::listen;

/// Large enough for a whole frame to go out in one write.
const FRAME_BYTES: usize = 1 << 16;
const FAILURE_STATUS: i32 = 1;
const PANIC_STATUS: i32 = 101;

/// Whether there is a terminal that a screen can be drawn on.
pub fn is_available() -> bool {
    io::stdout().is_terminal() && io::stdin().is_terminal() && !is_term("dumb")
}

fn is_term(name: &str) -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == name)
}

#[derive(Clone, Copy)]
pub struct TerminalOptions {
    pub colour: bool,
    pub mouse: bool,
}

/// The terminal in raw mode, on its alternate screen, until this is dropped.
pub struct Terminal {
    terminal: ratatui::Terminal<CrosstermBackend<InfallibleWriter>>,
    capabilities: Capabilities,
    has_mouse: bool,
}

impl Terminal {
    /// From here on the terminal's input, and signals, come as events.
    pub fn take(options: TerminalOptions, events: &Sender<UiEvent>) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            // Whichever thread it was, the screen is gone. The fight is saved.
            std::process::exit(PANIC_STATUS);
        }));
        #[cfg(unix)]
        unix::listen_for_signals(events)?;

        let output = InfallibleWriter(BufWriter::with_capacity(FRAME_BYTES, output()));
        let mut terminal = Self {
            terminal: ratatui::Terminal::new(CrosstermBackend::new(output))?,
            capabilities: Capabilities { has_colour: options.colour, has_signs: !is_term("linux") },
            has_mouse: options.mouse,
        };
        terminal.enter()?;
        listen(events.clone())?;
        Ok(terminal)
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame<'_>)) -> io::Result<()> {
        self.terminal.draw(|frame| {
            draw(frame);
            self.capabilities.adapt(frame.buffer_mut());
        })?;
        Ok(())
    }

    /// Blanks the screen, so that the next frame is drawn whole.
    pub fn start_afresh(&mut self) -> io::Result<()> {
        // ratatui's `clear` asks the terminal for its cursor, and the input thread would take the reply.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }

    /// Gives the terminal back to the shell, and returns once the program is continued.
    #[cfg(unix)]
    pub fn suspend(&mut self) -> io::Result<()> {
        restore();
        unix::stop()?;
        self.enter()
    }

    fn enter(&mut self) -> io::Result<()> {
        enable_raw_mode()?;
        let out = self.terminal.backend_mut();
        queue!(out, EnterAlternateScreen)?;
        // On Windows the brackets would not reach us, and Windows Terminal would trust that they do.
        #[cfg(unix)]
        queue!(out, EnableBracketedPaste)?;
        if self.has_mouse {
            let _ = queue!(out, EnableMouseCapture);
        }
        self.start_afresh()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.terminal.show_cursor();
        restore();
    }
}

/// Never fails. A closed terminal ends the program by an event, and ratatui would report a failed
/// write on that same terminal, with a panic.
struct InfallibleWriter(BufWriter<Box<dyn Write>>);

impl Write for InfallibleWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let _ = self.0.write_all(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let _ = self.0.flush();
        Ok(())
    }
}

fn pressed(key: Key) -> UiEvent {
    if key == Key::Ctrl('l') { UiEvent::Redraw } else { UiEvent::Key(key) }
}

/// Terminals end a pasted line with a carriage return, and the clipboard with two characters.
fn pasted(text: &str) -> UiEvent {
    UiEvent::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn output() -> Box<dyn Write> {
    #[cfg(windows)]
    if *windows::output::PRINTS_ESCAPES {
        return Box::new(windows::output::Console);
    }
    Box::new(io::stdout())
}

/// Each step is tried whatever became of the others: the terminal may be half gone.
fn restore() {
    let _ = execute!(output(), DisableMouseCapture);
    let _ = disable_raw_mode();
    #[cfg(unix)]
    let _ = execute!(output(), DisableBracketedPaste);
    let _ = execute!(output(), LeaveAlternateScreen, Show);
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
            let _terminal = {
                let options = super::TerminalOptions { colour: true, mouse: true };
                super::Terminal::take(options, &std::sync::mpsc::channel().0).unwrap()
            };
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
