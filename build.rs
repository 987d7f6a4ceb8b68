//! Rebuilds the program when the files that it embeds change.

fn main() {
    // The modules are among those files, so building one must not make the next build stale.
    if std::env::var_os("CARGO_FEATURE_CLI").is_none() {
        println!("cargo::rerun-if-changed=build.rs");
        return;
    }
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=templates");
}
