//! Reading a PDF back with Poppler.

use crate::support::Scratch;

pub const MM: f64 = 72.0 / 25.4;

/// A word with its place, in points.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub left: f64,
    pub top: f64,
    pub right: f64,
}

fn word(line: &str) -> Option<Word> {
    let (attributes, text) = line.trim().strip_suffix("</word>")?.split_once('>')?;
    let values: Vec<&str> = attributes.split('"').skip(1).step_by(2).collect();
    Some(Word {
        text: text.into(),
        left: values[0].parse().unwrap(),
        top: values[1].parse().unwrap(),
        right: values[2].parse().unwrap(),
    })
}

/// Each page's words.
pub fn words(scratch: &Scratch, file: &str) -> Vec<Vec<Word>> {
    let listing = scratch.tool("pdftotext", &format!("-bbox {file} -"));
    let pages = listing.split("<page ").skip(1);
    pages
        .map(|page| page.lines().filter_map(word).collect())
        .collect()
}

pub fn text(scratch: &Scratch, file: &str) -> String {
    scratch.tool("pdftotext", &format!("-raw {file} -"))
}

/// A page in shades of grey, where 255 is white.
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<u8>,
}

/// Each page, at two pixels to a millimetre.
pub fn pictures(scratch: &Scratch, file: &str) -> Vec<Picture> {
    scratch.tool("pdftoppm", &format!("-gray -r 50.8 {file} page"));
    let mut pictures = Vec::new();
    for (name, bytes) in scratch.tree("") {
        if !name.ends_with(".pgm") {
            continue;
        }
        let header = String::from_utf8_lossy(&bytes[..20]);
        let fields: Vec<&str> = header.split_whitespace().collect();
        let width: usize = fields[1].parse().unwrap();
        let height: usize = fields[2].parse().unwrap();
        let pixels = bytes[bytes.len() - width * height..].to_vec();
        pictures.push(Picture {
            width,
            height,
            pixels,
        });
        std::fs::remove_file(scratch.path(&name)).unwrap();
    }
    assert!(!pictures.is_empty());
    pictures
}
