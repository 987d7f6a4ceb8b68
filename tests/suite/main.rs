//! One test binary, with a module for each feature.

mod booklet_files;
mod bounds;
mod budget;
mod check;
mod claims;
mod docs;
mod forgeries;
mod generate;
mod guide;
mod import;
mod languages;
mod model;
mod notation;
mod output;
mod pdf;
mod print;
mod proofs;
mod relatives;
mod render;
mod rules;
mod search;
mod serve;
mod solve;
mod starter;
mod support;
mod untrusted;
