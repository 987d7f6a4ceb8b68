//! Rebuilds the program when the files that it embeds change.

fn main() {
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=templates");
}
