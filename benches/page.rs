//! The players' page under a crowd, on loopback: `cargo bench --profile dist --bench page`.
//!
//! Two dashboards get the same keys in turns. One has its page off. The other serves 30 readers,
//! 10 clients that never read, and 10 that never finish their request.
#![allow(clippy::unwrap_used)]

mod common;

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::Path;
use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};
use std::{fs, thread};

use common::terminal::pty::{Pty, secha};
use common::terminal::{PATIENCE, QUIET, time_key};
use common::{median, ms, percentile};
use tempfile::TempDir;

const READERS: usize = 30;
const STALLED: usize = 10;
/// Each batch begins with fresh stalling clients, since the server drops them in time.
const BATCHES: usize = 10;
const KEYS: usize = 100;
const IDLE: Duration = Duration::from_secs(5);
const F4: &str = "\x1bOS";

/// Five heroes with full cards against five soldiers. Each `s` passes one turn.
const FIGHT: &str = r#"(
    sides: [
        (name: "Heroes", players: true, members: [(creature: "Hero", count: 5, together: false)]),
        (name: "Foes", unaware: true, members: [(creature: "Soldier", count: 5, together: false)]),
    ],
    creatures: [
        (name: "Hero", hp: 30, shield: true, weapons: [(name: "Sword", damage: "1d8+2")],
         abilities: ["Spark", "Mend"], items: {"Salve": 2, "Mana": 5}, effects: {"Courage": None}),
        (name: "Soldier", hp: 20),
    ],
    abilities: [
        (name: "Spark", kind: Magic, target: Enemy, costs: {"Mana": 1}, does: [Damage("2d6")]),
        (name: "Mend", kind: Domain, target: Ally, uses: 2, does: [Heal("1d8")]),
    ],
    items: [(name: "Salve", kind: Potion, does: [Heal(5)]), (name: "Mana", kind: Resource)],
    effects: [(name: "Courage", bonus: (attack: 2))],
)"#;

fn dashboard(folder: &Path) -> Pty {
    fs::write(folder.join("e.ron"), FIGHT).unwrap();
    let mut command = secha(folder, &["e.ron"]);
    command.env("SECHA_WEB", "127.0.0.1:0");
    let mut pty = Pty::start(command, 120, 40);
    pty.wait_for("Soldier");
    pty
}

/// Sends this much of a request for the page's changes.
fn request(link: &str, ending: &str) -> TcpStream {
    let (host, path) = link.strip_prefix("http://").unwrap().split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    write!(stream, "GET /{path}events HTTP/1.0\r\n{ending}").unwrap();
    stream
}

/// Tells when each view has arrived whole.
fn read_views(stream: TcpStream, arrivals: &Sender<Instant>) {
    for line in BufReader::new(stream).lines().map_while(Result::ok) {
        if line.starts_with("data: <") && arrivals.send(Instant::now()).is_err() {
            break;
        }
    }
}

/// Ticks of the processor that a process has used. `None` where the system does not tell.
fn cpu_ticks(process: u32) -> Option<u64> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).ok()?;
    let fields = stat.rsplit_once(')')?.1.split_whitespace();
    fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().ok()).sum()
}

fn main() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let [mut alone, mut crowded] = folders.each_ref().map(|folder| dashboard(folder.path()));
    let processes = [&alone, &crowded].map(|pty| pty.child.process_id().unwrap());
    time_key(&mut crowded, F4, QUIET);
    crowded.wait_for("http://");
    let screen = crowded.screen().contents();
    let link = screen.split_whitespace().find(|word| word.starts_with("http://")).unwrap();
    time_key(&mut crowded, "\r", QUIET);

    let (sender, arrivals) = mpsc::channel();
    for _ in 0..READERS {
        let stream = request(link, "\r\n");
        let sender = sender.clone();
        thread::spawn(move || read_views(stream, &sender));
    }
    let last_arrival = || (0..READERS).map(|_| arrivals.recv_timeout(PATIENCE).unwrap()).max();
    last_arrival();

    let [mut keys_alone, mut keys_crowded, mut deliveries] = [const { Vec::new() }; 3];
    println!(
        "| keys | peak MiB, page off | peak MiB, with the crowd | difference |\n|--:|--:|--:|--:|"
    );
    for batch in 1..=BATCHES {
        let stalling =
            (0..STALLED).flat_map(|_| [request(link, "\r\n"), request(link, "Cookie: ")]);
        let _stalling: Vec<_> = stalling.collect();
        for _ in 0..KEYS {
            keys_alone.push(time_key(&mut alone, "s", QUIET).ms());
            let key = time_key(&mut crowded, "s", QUIET);
            keys_crowded.push(key.ms());
            deliveries.push(ms(last_arrival().unwrap() - key.began));
        }
        if let [Some(off), Some(on)] = processes.map(common::peak_mib) {
            println!("| {} | {off:.1} | {on:.1} | {:.1} |", batch * KEYS, on - off);
        }
    }

    let key_alone = median(&mut keys_alone);
    let key_crowded = median(&mut keys_crowded);
    let usual = median(&mut deliveries);
    let worst = percentile(&mut deliveries, 100);
    println!(
        "\nkey to frame: {key_alone:.2} ms with the page off, {key_crowded:.2} ms with the crowd"
    );
    println!("ratio: {:.2}", key_crowded / key_alone);
    println!("key to the last of {READERS} readers: {usual:.1} ms, and {worst:.1} ms at worst");

    if let [Some(off), Some(on)] = processes.map(cpu_ticks) {
        println!("ticks of CPU in all threads: {off} with the page off, {on} with the crowd");
    }

    // The save's last sync is given time to pass.
    thread::sleep(Duration::from_secs(1));
    let before = processes.map(cpu_ticks);
    thread::sleep(IDLE);
    for ((process, before), name) in processes.into_iter().zip(before).zip(["off", "on"]) {
        if let (Some(before), Some(after)) = (before, cpu_ticks(process)) {
            println!("idle for {IDLE:?} with the page {name}: {} ticks of CPU", after - before);
        }
    }
}
