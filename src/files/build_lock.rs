//! One build at a time in an output folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::budget::Budget;

const RETRY: Duration = Duration::from_millis(25);

/// The system releases it when the process ends, however that happens.
pub struct BuildLock {
    path: PathBuf,
    file: File,
}

impl BuildLock {
    /// Waits for its turn, unless the budget is cancelled first.
    pub fn wait(folder: &Path, budget: &Budget) -> io::Result<Self> {
        let path = folder.join(".pegsmith.lock");
        if path.is_symlink() {
            return Err(io::Error::other(".pegsmith.lock is a link"));
        }
        while budget.check().is_ok() {
            // A build that fails takes away the folder that it made.
            fs::create_dir_all(folder)?;
            let file = File::options()
                .create(true)
                .truncate(false)
                .write(true)
                .open(&path)?;
            match file.try_lock() {
                Ok(()) if is_at(&file, &path)? => return Ok(Self { path, file }),
                Ok(()) | Err(TryLockError::WouldBlock) => std::thread::sleep(RETRY),
                Err(TryLockError::Error(error)) => return Err(error),
            }
        }
        Err(io::ErrorKind::Interrupted.into())
    }
}

/// Whether an open lock file is still the one at its path. One that has been released is longer than its successor.
fn is_at(file: &File, path: &Path) -> io::Result<bool> {
    let length = file.metadata()?.len();
    Ok(path.metadata().is_ok_and(|current| current.len() == length))
}

impl Drop for BuildLock {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
        // A build that opened the file just before it went finds it longer, and opens a new one.
        let _ = self.file.write_all(b"released");
    }
}
