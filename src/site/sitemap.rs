//! The sitemap: one file, or an index of several where one may not hold every page.
//!
//! The limits are those of <https://www.sitemaps.org/protocol.html>.

use crate::collection::paths;

const MOST_URLS: usize = 50_000;
const MOST_BYTES: usize = 50_000_000;
/// More than the XML around one address takes.
const MARKUP_BYTES: usize = 30;

/// The path of the sitemap, or of the index.
const MAIN: &str = "sitemap.xml";

/// A guide's pages, in lists that each fit into one file.
pub struct Sitemap {
    base: String,
    lists: Vec<Vec<String>>,
}

/// One of a sitemap's files.
#[derive(Clone, Copy)]
pub enum SitemapFile {
    Index,
    List(usize),
}

impl Sitemap {
    pub fn new(base_url: &str, pages: impl Iterator<Item = String>) -> Self {
        let base = base_url.replace('&', "&amp;");
        let mut lists = Vec::new();
        let mut list = Vec::new();
        let mut bytes = 0;
        for page in pages {
            let path = paths::encoded(&page);
            let size = base.len() + path.len() + MARKUP_BYTES;
            if list.len() == MOST_URLS || bytes + size > MOST_BYTES {
                lists.push(std::mem::take(&mut list));
                bytes = 0;
            }
            list.push(path);
            bytes += size;
        }
        lists.push(list);
        Self { base, lists }
    }

    /// Each file, with its path.
    pub fn files(&self) -> Vec<(String, SitemapFile)> {
        if self.lists.len() == 1 {
            return vec![(MAIN.into(), SitemapFile::List(0))];
        }
        let mut files = vec![(MAIN.into(), SitemapFile::Index)];
        for index in 0..self.lists.len() {
            files.push((list_path(index), SitemapFile::List(index)));
        }
        files
    }

    pub fn xml(&self, file: SitemapFile) -> String {
        match file {
            SitemapFile::Index => {
                let lists: Vec<String> = (0..self.lists.len()).map(list_path).collect();
                self.document("sitemapindex", "sitemap", &lists)
            }
            SitemapFile::List(index) => self.document("urlset", "url", &self.lists[index]),
        }
    }

    fn document(&self, root: &str, entry: &str, paths: &[String]) -> String {
        let mut xml = String::from("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        xml += &format!("<{root} xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\">\n");
        for path in paths {
            xml += &format!("<{entry}><loc>{}{path}</loc></{entry}>\n", self.base);
        }
        xml + &format!("</{root}>\n")
    }
}

fn list_path(index: usize) -> String {
    format!("sitemap-{}.xml", index + 1)
}

#[cfg(test)]
mod tests {
    use super::Sitemap;

    /// Each file's path and text, for so many pages in a folder.
    fn files(pages: usize, folder: &str) -> Vec<(String, String)> {
        let pages = (0..pages).map(|number| format!("{folder}/{number}.html"));
        let sitemap = Sitemap::new("https://example.org/", pages);
        let files = sitemap.files().into_iter();
        files
            .map(|(path, file)| (path, sitemap.xml(file)))
            .collect()
    }

    #[test]
    fn an_index_begins_past_fifty_thousand_pages() {
        let urls = |files: &[(String, String)]| -> Vec<usize> {
            files
                .iter()
                .map(|(_, xml)| xml.matches("<url>").count())
                .collect()
        };
        assert_eq!(urls(&files(50_000, "a")), [50_000]);

        let split = files(50_001, "a");
        assert_eq!(urls(&split), [0, 50_000, 1]);
        let (path, index) = &split[0];
        assert_eq!(path, "sitemap.xml");
        assert!(index.contains("<sitemapindex "));
        for (path, _) in &split[1..] {
            assert!(index.contains(&format!("<sitemap><loc>https://example.org/{path}</loc>")));
        }
    }

    #[test]
    fn long_addresses_are_split_by_size() {
        let split = files(30_000, &"a".repeat(2000));
        assert_eq!(split.len(), 3);
        assert!(split.iter().all(|(_, xml)| xml.len() <= 50_000_000));
    }
}
