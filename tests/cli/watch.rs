//! `secha watch --web` with no terminal, on loopback.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use crate::Desk;

/// A program that is ended however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Starts a fight of Ann against this foe, and plays these commands in it.
fn run(desk: &Desk, foe: &str, commands: &str) {
    let fight = format!(
        r#"(sides: [(name: "A", players: true, members: ["Ann"]), (name: "B", unaware: true, members: ["{foe}"])],
            creatures: [(name: "Ann", hp: 10), (name: "{foe}", hp: 7)])"#
    );
    fs::write(desk.path("e.ron"), fight).unwrap();
    desk.secha(&format!("run e.ron --save {foe}.fight"), commands, 0);
}

#[test]
fn it_stays_with_the_fight_that_is_played_whatever_the_files_dates() {
    let desk = Desk::new();

    run(&desk, "Boar", "skip\n");
    run(&desk, "Dragon", "");
    let mut watch = Running(desk.command("watch --web 127.0.0.1:0").spawn().unwrap());
    let said = BufReader::new(watch.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (host, path) = said.split_once("http://").unwrap().1.split_once('/').unwrap();
    let mut stream = TcpStream::connect(host).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    write!(stream, "GET /{path}events HTTP/1.0\r\n\r\n").unwrap();
    let lines = BufReader::new(stream).lines().map(Result::unwrap).take(100);
    let mut views = lines.filter(|line| line.contains("Ann"));

    assert!(views.next().unwrap().contains("Boar"));
    run(&desk, "Lich", "");
    run(&desk, "Wolf", "skip\n");
    assert!(views.next().unwrap().contains("Wolf"));
}

#[test]
fn a_save_in_the_place_of_the_address_is_named_as_the_mistake() {
    let desk = Desk::new();
    let complaint = desk.secha("watch --web a.fight", "", 2).errors;
    assert!(complaint.contains(r#""a.fight" is not an address"#), "{complaint}");
}
