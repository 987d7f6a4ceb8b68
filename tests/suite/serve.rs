//! `serve`, on a free port of loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;
use std::time::Duration;

use crate::support::Scratch;

struct Preview {
    server: Child,
    address: String,
}

impl Preview {
    fn start(scratch: &Scratch) -> Self {
        let mut server = scratch
            .command("serve --port 0 --format json")
            .spawn()
            .unwrap();
        let line = BufReader::new(server.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let announced: serde_json::Value = serde_json::from_str(&line).unwrap();
        let address = announced["url"]
            .as_str()
            .unwrap()
            .trim_start_matches("http://")
            .trim_end_matches('/');
        Self {
            server,
            address: address.to_owned(),
        }
    }

    fn get_as(&self, path: &str, host: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(60)))
            .unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        reply
    }

    fn get(&self, path: &str) -> String {
        self.get_as(path, "localhost")
    }

    /// The version that an open tab would be told.
    fn version(&self) -> String {
        self.get("/.pegsmith/version")
            .lines()
            .last()
            .unwrap()
            .to_owned()
    }
}

impl Drop for Preview {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

#[test]
fn edits_and_errors_reach_the_browser() {
    let scratch = Scratch::collection(&[("pages/a.md", "# First")]);
    let preview = Preview::start(&scratch);
    let first = preview.version();
    let page = preview.get("/a/");
    assert!(page.contains(">First</h1>"));
    assert!(page.contains(&format!("data-version=\"{first}\"")));
    assert_eq!(
        preview.version(),
        first,
        "a tab is answered at once, so that it holds no connection"
    );

    scratch.write("pages/a.md", "[x](nowhere.md)");
    assert!(preview.get("/a/index.html").contains("leads nowhere"));
    assert_ne!(preview.version(), first);
    scratch.write("pages/a.md", "# Second edition");
    assert!(
        preview
            .get("/a/index.html")
            .contains(">Second edition</h1>")
    );
    assert!(preview.get("/a").contains("Location: /a/"));
}

#[test]
fn only_the_guide_is_served_and_only_to_this_computer() {
    let scratch = Scratch::collection(&[("pages/a.md", "# First"), ("secret.txt", "secret")]);
    let preview = Preview::start(&scratch);
    assert!(preview.address.starts_with("127.0.0.1:"));
    for path in [
        "/secret.txt",
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/guide.toml",
        "/pages/a.md",
    ] {
        assert!(preview.get(path).contains(" 404 "), "{path}");
    }
    assert!(preview.get_as("/", "example.org").contains(" 403 "));
    assert!(!scratch.path("public").exists());
}
