//! Headless Chromium, driven through its DevTools pipe.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use serde_json::{Value, json};
use tempfile::TempDir;

/// Only a bound on a hang: nothing is judged by how long it takes.
const PATIENCE: Duration = Duration::from_secs(60);

const FLAGS: [&str; 9] = [
    "--headless",
    "--remote-debugging-pipe",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
];

pub struct Chromium {
    child: Child,
    answers: BufReader<ChildStdout>,
    /// The tab's session, once there is one.
    tab: Value,
    calls: u64,
    _profile: TempDir,
}

impl Chromium {
    /// The one that `CHROMIUM` names, or else `chromium`.
    pub fn start() -> Self {
        let profile = TempDir::new().unwrap();
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        // It talks on descriptors 3 and 4, which only a shell can hand over without unsafe code.
        let mut child = Command::new("sh")
            .args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#])
            .arg(env::var_os("CHROMIUM").unwrap_or("chromium".into()))
            .args(FLAGS)
            .args(is_root.then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let answers = BufReader::new(child.stdout.take().unwrap());
        let mut browser = Self { child, answers, tab: Value::Null, calls: 0, _profile: profile };
        browser.new_tab();
        browser
    }

    /// The tab that was in front is left behind it.
    pub fn new_tab(&mut self) {
        self.tab = Value::Null;
        let target = self.call("Target.createTarget", json!({"url": "about:blank"}));
        let attach = json!({"targetId": target["targetId"], "flatten": true});
        self.tab = self.call("Target.attachToTarget", attach)["sessionId"].take();
        self.call("Page.bringToFront", json!({}));
        // A page that is opened while the blank one is still loading may lose to it.
        let start = Instant::now();
        while self.evaluate("document.readyState == 'complete' && !document.hidden") != true {
            assert!(start.elapsed() < PATIENCE, "the new tab never came to the front");
            thread::sleep(Duration::from_millis(20));
        }
    }

    /// As a phone does to a page when its screen goes dark.
    pub fn freeze(&mut self) {
        self.call("Page.setWebLifecycleState", json!({"state": "frozen"}));
    }

    pub fn thaw(&mut self) {
        self.call("Page.setWebLifecycleState", json!({"state": "active"}));
        self.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        if !self.tab.is_null() {
            call["sessionId"] = self.tab.clone();
        }
        let pipe = self.child.stdin.as_mut().unwrap();
        pipe.write_all(format!("{call}\0").as_bytes()).expect("is Chromium installed?");
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has ended; is it installed?");
            let mut answer: Value = serde_json::from_slice(&bytes).unwrap();
            if answer["id"] == self.calls {
                assert!(answer["error"].is_null(), "{method}: {answer}");
                return answer["result"].take();
            }
        }
    }

    pub fn set_screen(&mut self, (width, height): (u32, u32), scheme: &str) {
        let is_phone = width.min(height) < 500;
        let scale = if is_phone { 2 } else { 1 };
        let screen = json!({"width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone});
        self.call("Emulation.setDeviceMetricsOverride", screen);
        let scheme = json!({"name": "prefers-color-scheme", "value": scheme});
        let still = json!({"name": "prefers-reduced-motion", "value": "reduce"});
        self.call("Emulation.setEmulatedMedia", json!({"features": [scheme, still]}));
        self.evaluate("dispatchEvent(new Event('resize'))");
    }

    pub fn open(&mut self, link: &str) {
        let opened = self.call("Page.navigate", json!({"url": link}));
        assert!(opened["errorText"].is_null(), "{opened}");
    }

    pub fn evaluate(&mut self, expression: &str) -> Value {
        let params = json!({"expression": expression, "returnByValue": true});
        self.call("Runtime.evaluate", params)["result"]["value"].take()
    }

    /// The text that can be seen.
    pub fn text(&mut self) -> String {
        self.evaluate("document.body.innerText").as_str().unwrap_or_default().to_owned()
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl Fn(&str) -> bool) {
        let start = Instant::now();
        while !holds(&self.text()) {
            assert!(start.elapsed() < PATIENCE, "it never came:\n{}", self.text());
            thread::sleep(Duration::from_millis(50));
        }
    }

    #[track_caller]
    pub fn wait_for(&mut self, wanted: &str) {
        self.wait_until(|text| text.contains(wanted));
    }

    /// Presses the middle of an element, as a finger would.
    pub fn tap(&mut self, selector: &str) {
        self.tap_around(selector, |_| ());
    }

    /// `meanwhile` happens between the press and the release.
    pub fn tap_around(&mut self, selector: &str, meanwhile: impl FnOnce(&mut Self)) {
        let place = self.evaluate(&format!(
            "{{ const element = document.querySelector({selector:?});
                element.scrollIntoView({{block: 'center'}});
                const box = element.getBoundingClientRect();
                [box.x + box.width / 2, box.y + box.height / 2] }}"
        ));
        let event = |kind| json!({"type": kind, "x": place[0], "y": place[1], "button": "left", "clickCount": 1});
        self.call("Input.dispatchMouseEvent", event("mousePressed"));
        meanwhile(self);
        self.call("Input.dispatchMouseEvent", event("mouseReleased"));
    }

    /// Into `target/tmp/screenshots`, to be looked at.
    pub fn screenshot(&mut self, name: &str) {
        let picture = self.call("Page.captureScreenshot", json!({}));
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
        fs::create_dir_all(&folder).unwrap();
        let file = fs::File::create(folder.join(format!("{name}.png"))).unwrap();
        let mut decoder = Command::new("base64")
            .arg("--decode")
            .stdin(Stdio::piped())
            .stdout(file)
            .spawn()
            .unwrap();
        decoder
            .stdin
            .take()
            .unwrap()
            .write_all(picture["data"].as_str().unwrap().as_bytes())
            .unwrap();
        assert!(decoder.wait().unwrap().success());
    }
}

impl Drop for Chromium {
    /// It ends when its pipe is closed, which waiting does first.
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
