//! A preview on loopback that reloads on save.
//!
//! Files are made from the plan as they are asked for, so no path can reach the disk. Changes are found
//! by polling, which works alike on every system and with every editor's way of saving.

use std::hash::{Hash, Hasher};
use std::net::{Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use minijinja::HtmlEscape;
use tiny_http::{Header, Request, Response};

use super::{Manifest, check_collection};
use crate::collection::{Facts, Shelf};
use crate::diagnostic::{Problem, Problems, Severity, to_text};

const POLL: Duration = Duration::from_millis(40);
/// The page asks this, and is answered when there is a newer version than its own.
const CHANGES: &str = ".pegsmith/changes";

/// The preview server.
pub struct Server {
    http: tiny_http::Server,
    root: Option<PathBuf>,
}

impl Server {
    /// Listens on loopback. Without a root, it serves the built-in guide.
    pub fn bind(root: Option<PathBuf>, port: u16) -> Result<Self, Problem> {
        let failed = |error| {
            Problem::failure(
                "unwritable",
                format!("cannot listen on port {port}: {error}"),
            )
            .hint("choose another --port, or 0 for any free one")
        };
        Ok(Self {
            http: tiny_http::Server::http((Ipv4Addr::LOCALHOST, port)).map_err(failed)?,
            root,
        })
    }

    /// Where it listens.
    pub fn address(&self) -> Option<SocketAddr> {
        self.http.server_addr().to_ip()
    }

    /// Serves until the process is stopped. `report` is given the problems and notes of each check.
    pub fn run(&self, facts: &Arc<Facts>, mut report: impl FnMut(&Problems)) -> ! {
        let mut held = None;
        loop {
            let version = self.version();
            let mut problems = Problems::default();
            let shelf = problems.ok_or_record(Shelf::at(self.root.as_deref()));
            let guide =
                shelf.and_then(|shelf| check_collection(shelf, facts.clone(), None, &mut problems));
            let plan = guide
                .as_ref()
                .and_then(|guide| problems.ok_or_record(Manifest::new(guide)));
            plan.iter().for_each(|plan| plan.site.prepare());
            report(&problems);
            held = self.serve_version(version, plan.as_ref().ok_or(&problems), held);
        }
    }

    /// A number that changes whenever a file of the collection does.
    fn version(&self) -> u64 {
        let mut hasher = rustc_hash::FxHasher::default();
        if let Some(folder) = self
            .root
            .as_deref()
            .and_then(|root| Shelf::list(root, &mut Problems::default()).ok())
        {
            for file in folder.files() {
                (
                    file,
                    folder
                        .root()
                        .join(file)
                        .metadata()
                        .map(|found| (found.len(), found.modified().ok()))
                        .ok(),
                )
                    .hash(&mut hasher);
            }
        }
        hasher.finish()
    }

    /// Answers requests until a file changes. Returns a request that came too late for this version.
    fn serve_version(
        &self,
        version: u64,
        plan: Result<&Manifest, &Problems>,
        mut held: Option<Request>,
    ) -> Option<Request> {
        let (mut watchers, mut pause) = (Vec::new(), POLL);
        loop {
            let request = held
                .take()
                .or_else(|| self.http.recv_timeout(pause).ok().flatten());
            let started = Instant::now();
            if self.version() != version {
                watchers
                    .into_iter()
                    .for_each(|watcher| respond(watcher, 200, "txt", "changed".into()));
                return request;
            }
            // A huge collection is polled less often.
            pause = POLL.max(4 * started.elapsed());
            let Some(request) = request else { continue };
            if request.url() == format!("/{CHANGES}?{version}") {
                watchers.push(request);
                watchers
                    .drain(..watchers.len().saturating_sub(32))
                    .for_each(|oldest| respond(oldest, 204, "txt", Vec::new()));
            } else {
                answer(request, version, plan);
            }
        }
    }
}

fn answer(request: Request, version: u64, plan: Result<&Manifest, &Problems>) {
    // Another site's page can reach loopback under a name of its own, and must not read the draft.
    let host = request
        .headers()
        .iter()
        .find(|header| header.field.equiv("Host"))
        .map(|header| header.value.as_str());
    if host.is_some_and(|host| {
        !["localhost", "127.0.0.1"].contains(&host.split(':').next().unwrap_or(""))
    }) {
        return respond(
            request,
            403,
            "txt",
            "This preview answers only as localhost.".into(),
        );
    }
    let typed = percent_encoding::percent_decode_str(request.url().split('?').next().unwrap_or(""))
        .decode_utf8_lossy()
        .into_owned();
    let path = format!(
        "{}{}",
        typed.trim_start_matches('/'),
        if typed.ends_with('/') {
            "index.html"
        } else {
            ""
        }
    );
    if path == CHANGES {
        return respond(request, 200, "txt", "changed".into());
    }
    let made = plan
        .map_err(Problems::clone)
        .and_then(|plan| plan.render(&path).transpose().map_err(Problems::from));
    let (status, extension, mut body) = match made {
        Ok(Some(bytes)) => (
            200,
            Path::new(&path)
                .extension()
                .and_then(|end| end.to_str())
                .unwrap_or(""),
            bytes,
        ),
        Ok(None)
            if plan.is_ok_and(|plan| plan.outputs.contains_key(&format!("{path}/index.html"))) =>
        {
            let location = Header::from_bytes(
                "Location",
                format!("/{}/", crate::collection::paths::encoded(&path)),
            );
            return drop(
                request.respond(
                    location
                        .into_iter()
                        .fold(Response::empty(302), Response::with_header),
                ),
            );
        }
        Ok(None) => (
            404,
            "html",
            notice("Not found", "The guide has no such file."),
        ),
        Err(problems) => {
            let errors = problems
                .0
                .iter()
                .filter(|problem| problem.severity > Severity::Note)
                .take(50);
            let text: Vec<String> = errors
                .map(|problem| anstream::adapter::strip_str(&to_text(problem)).to_string())
                .collect();
            (
                500,
                "html",
                notice("The guide does not check", &text.join("\n\n")),
            )
        }
    };
    if extension == "html" {
        let script = format!(
            "<script>fetch(\"/{CHANGES}?{version}\").then((reply) => reply.status === 200 && location.reload(), () => {{}})</script>"
        );
        let end = body
            .windows(7)
            .rposition(|window| window == b"</body>")
            .unwrap_or(body.len());
        body.splice(end..end, script.bytes());
    }
    respond(request, status, extension, body);
}

fn notice(title: &str, text: &str) -> Vec<u8> {
    const STYLE: &str = ":root{color-scheme:light dark}body{font-family:system-ui,sans-serif;margin:2rem}pre{overflow:auto;line-height:1.4}";
    format!("<!DOCTYPE html><html lang=\"en\"><meta charset=\"utf-8\"><title>{title}</title><style>{STYLE}</style><body><h1>{title}</h1><pre>{}</pre></body></html>", HtmlEscape(text)).into_bytes()
}

fn respond(request: Request, status: u16, extension: &str, body: Vec<u8>) {
    let kind = mime_guess::from_ext(extension).first_or_octet_stream();
    let charset = if kind.type_() == "text" {
        "; charset=utf-8"
    } else {
        ""
    };
    let headers = [
        ("Content-Type", format!("{kind}{charset}")),
        ("Cache-Control", "no-store".into()),
    ]
    .into_iter()
    .filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    // A browser that has gone away needs no answer.
    let _ = request.respond(headers.fold(
        Response::from_data(body).with_status_code(status),
        Response::with_header,
    ));
}
