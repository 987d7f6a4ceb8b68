//! Renames that are undone unless all of them succeed.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

enum Done {
    Moved { from: PathBuf, to: PathBuf },
    MadeFolder(PathBuf),
    RemovedFolder(PathBuf),
}

/// Dropping this without [`Self::finish`] puts everything back.
#[derive(Default)]
pub struct Transaction(Mutex<Vec<Done>>);

impl Transaction {
    fn note(&self, done: Done) {
        self.0.lock().expect("workers do not panic").push(done);
    }

    /// Moves a file or folder to a path that is free.
    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        self.note(Done::Moved {
            from: from.to_owned(),
            to: to.to_owned(),
        });
        Ok(())
    }

    /// Makes a folder and those above it, as far as they are missing.
    pub fn make_folders(&self, folder: &Path) -> io::Result<()> {
        let missing: Vec<&Path> = folder
            .ancestors()
            .take_while(|above| !above.exists())
            .collect();
        for folder in missing.into_iter().rev() {
            // Another command may make it at the same moment, which `create_dir_all` allows.
            fs::create_dir_all(folder)?;
            self.note(Done::MadeFolder(folder.to_owned()));
        }
        Ok(())
    }

    /// Removes the folders above a path, up to the first that is not empty.
    pub fn remove_empty_folders_above(&self, path: &Path) {
        for folder in path.ancestors().skip(1) {
            if fs::remove_dir(folder).is_err() {
                break;
            }
            self.note(Done::RemovedFolder(folder.to_owned()));
        }
    }

    /// Keeps all that was done.
    pub fn finish(&self) {
        self.0.lock().expect("workers do not panic").clear();
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        let Ok(steps) = self.0.get_mut() else { return };
        while let Some(step) = steps.pop() {
            // The error that led here is the one to report.
            let _ = match step {
                Done::Moved { from, to } => fs::rename(to, from),
                Done::MadeFolder(folder) => fs::remove_dir(folder),
                Done::RemovedFolder(folder) => fs::create_dir(folder),
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unfinished_transaction_is_undone() {
        let scratch = tempfile::tempdir().unwrap();
        let old = scratch.path().join("old/deep/file");
        let new = scratch.path().join("new/deep/file");
        fs::create_dir_all(old.parent().unwrap()).unwrap();
        fs::write(&old, "content").unwrap();

        let transaction = Transaction::default();
        transaction.make_folders(new.parent().unwrap()).unwrap();
        transaction.rename(&old, &new).unwrap();
        transaction.remove_empty_folders_above(&old);
        assert!(new.exists() && !scratch.path().join("old").exists());

        drop(transaction);
        assert_eq!(fs::read_to_string(old).unwrap(), "content");
        assert!(!scratch.path().join("new").exists());
    }
}
