//! `serve`, on a free port of loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::support::Scratch;

struct Preview(Child, String);

impl Preview {
    fn start(scratch: &Scratch) -> Self {
        let mut child = scratch
            .command("serve --port 0 --format json")
            .spawn()
            .unwrap();
        let line = BufReader::new(child.stdout.take().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let url = serde_json::from_str::<serde_json::Value>(&line).unwrap()["url"]
            .as_str()
            .unwrap()
            .to_owned();
        Self(
            child,
            url.trim_start_matches("http://")
                .trim_end_matches('/')
                .to_owned(),
        )
    }

    fn ask(&self, path: &str, host: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.1).unwrap();
        stream
            .set_read_timeout(Some(std::time::Duration::from_secs(60)))
            .unwrap();
        write!(stream, "GET {path} HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        stream
    }

    fn get(&self, path: &str) -> String {
        reply(self.ask(path, "localhost"))
    }
}

fn reply(mut stream: TcpStream) -> String {
    let mut text = String::new();
    stream.read_to_string(&mut text).unwrap();
    text
}

impl Drop for Preview {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn edits_and_errors_reach_the_browser() {
    let scratch = Scratch::collection(&[("pages/a.md", "# First"), ("secret.txt", "secret")]);
    let preview = Preview::start(&scratch);
    assert!(preview.1.starts_with("127.0.0.1:"));
    let page = preview.get("/a/");
    assert!(page.contains("<h1>First</h1>"));

    let watcher = preview.ask(
        page.split("fetch(\"")
            .nth(1)
            .unwrap()
            .split('"')
            .next()
            .unwrap(),
        "localhost",
    );
    scratch.write("pages/a.md", "[x](nowhere.md)");
    assert!(reply(watcher).ends_with("changed"));
    assert!(preview.get("/a/index.html").contains("leads nowhere"));
    scratch.write("pages/a.md", "# Second edition");
    assert!(
        preview
            .get("/a/index.html")
            .contains("<h1>Second edition</h1>")
    );

    for path in [
        "/secret.txt",
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/guide.toml",
        "/pages/a.md",
    ] {
        assert!(preview.get(path).contains(" 404 "), "{path}");
    }
    assert!(reply(preview.ask("/", "example.org")).contains(" 403 "));
    assert!(!scratch.path("public").exists());
}
