//! What `init` writes: the schemas and the workflow.

use serde_json::Value;

use crate::support::Scratch;

/// The reader lists every key that it takes, under each spelling, when it meets one like none of them.
#[test]
fn the_schemas_have_every_key_that_the_reader_takes() {
    let scratch = Scratch::new();
    scratch.run("init .").exits(0);
    let files = [
        ("guide", "guide.toml"),
        ("board", "boards/x.toml"),
        ("puzzle", "puzzles/x.toml"),
        ("solution", "solutions/x.toml"),
        ("proof", "proofs/x.toml"),
        ("booklet", "booklets/x.toml"),
    ];
    for (kind, file) in files {
        scratch.write(file, "qqqq = 1");
        let report = scratch.json(&format!("check {file}"));
        let problems = report["problems"].as_array().unwrap();
        let unknown = problems
            .iter()
            .find(|problem| problem["code"] == "unknown-key")
            .unwrap();
        let choices = unknown["hints"][0]
            .as_str()
            .unwrap()
            .strip_prefix("the choices are: ")
            .unwrap();
        let mut read: Vec<&str> = choices.split(", ").collect();
        read.sort_unstable();

        let schema: Value =
            serde_json::from_str(&scratch.read(&format!("schemas/{kind}.json"))).unwrap();
        let mut described: Vec<&str> = schema["properties"]
            .as_object()
            .unwrap()
            .keys()
            .map(String::as_str)
            .collect();
        described.sort_unstable();
        assert_eq!(described, read, "{kind}");
        scratch.write(file, "");
    }
    assert!(
        scratch
            .read("schemas/board.json")
            .contains("\"Triangular\"")
    );
}
