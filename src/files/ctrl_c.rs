//! Ctrl-C, which ends the process unless some work has asked to be told instead.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::SIGINT;
use signal_hook::{flag, low_level};

/// While this is set, Ctrl-C ends the process. Otherwise it sets this.
static IS_FATAL: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let is_fatal = Arc::new(AtomicBool::new(true));
    // Without the handlers, Ctrl-C still ends the process.
    if flag::register_conditional_default(SIGINT, is_fatal.clone()).is_ok() {
        let _ = flag::register(SIGINT, is_fatal.clone());
    }
    is_fatal
});

/// Runs work with a flag that the first Ctrl-C sets, and says whether there was one. A second ends the process.
pub fn catching<T>(work: impl FnOnce(Arc<AtomicBool>) -> T) -> (T, bool) {
    IS_FATAL.store(false, SeqCst);
    let result = work(IS_FATAL.clone());
    (result, IS_FATAL.swap(true, SeqCst))
}

/// Runs work that must not be left half done. Ctrl-C takes effect after it.
pub(super) fn deferring<T>(work: impl FnOnce() -> T) -> T {
    let (result, was_pressed) = catching(|_| work());
    if was_pressed {
        let _ = low_level::raise(SIGINT);
    }
    result
}
