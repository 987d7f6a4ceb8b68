//! Making sure that every link of a finished page leads somewhere, whichever template wrote it.

use percent_encoding::percent_decode_str;

use crate::diagnostic::{Problem, SourceSpan, quoted};

/// Checks the relative links of a page. Text is escaped, so a bare quote always belongs to an attribute.
pub fn check(path: &str, bytes: &[u8], exists: impl Fn(&str) -> bool) -> Result<(), Problem> {
    let Some(html) = path
        .ends_with(".html")
        .then(|| str::from_utf8(bytes).ok())
        .flatten()
    else {
        return Ok(());
    };
    let in_a_tag = |at: usize| {
        html[..at]
            .rfind(['<', '>'])
            .is_some_and(|start| html[start..].starts_with('<'))
    };
    let starts = [" href=", " src="]
        .into_iter()
        .flat_map(|attribute| html.match_indices(attribute))
        .filter(|&(at, _)| in_a_tag(at));
    let mut links = starts.filter_map(|(at, attribute)| {
        let value = &html[at + attribute.len()..];
        value
            .strip_prefix(['"', '\''])?
            .split(value.chars().next()?)
            .next()
    });
    match links.find(|link| {
        resolve(path, link)
            .is_some_and(|target| !exists(&target) && !exists(&format!("{target}/index.html")))
    }) {
        None => Ok(()),
        Some(link) => {
            let problem = SourceSpan::unread(path).error(
                "broken-link",
                format!(
                    "a page links to {}, which leads nowhere",
                    quoted(link.trim_start_matches("../"))
                ),
            );
            Err(problem.hint(
                "in a template, start a link with {{ root }}, and put other files in static/",
            ))
        }
    }
}

/// The path in the guide that a link leads to, unless it leaves the guide or stays on the page.
fn resolve(page: &str, link: &str) -> Option<String> {
    let link = link
        .split(['#', '?'])
        .next()
        .filter(|link| !link.is_empty() && !link.starts_with('/') && !link.contains(':'))?;
    let decoded = percent_decode_str(link).decode_utf8_lossy();
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    for part in decoded.split('/').filter(|part| !matches!(*part, "" | ".")) {
        if part != ".." || parts.pop().is_none() {
            parts.push(part);
        }
    }
    Some(if parts.is_empty() {
        "index.html".into()
    } else {
        parts.join("/")
    })
}
