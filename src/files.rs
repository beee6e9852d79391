//! Writing a file without harming the one that it replaces.
//!
//! The bytes go to a temporary file in the same folder, which is then renamed over the old one.
//! So a failed or killed run leaves the old file whole, and a process that has the old file
//! mapped goes on seeing the old bytes.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// How many symbolic links to follow, in case they form a loop. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// Replaces the file that `path` leads to with what `write` writes, keeping its owner and
/// permissions. If `path` is a stream, such as `/dev/stdout`, the bytes are appended to it instead.
pub fn replace_file<T, E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<T, E>,
) -> Result<T, E> {
    let old_file = file_to_replace(path)?;
    let path = follow_links(path)?;
    if is_stream(&path) {
        return write(&mut File::options().append(true).open(path)?);
    }

    let mut temporary = temporary_beside(&path)?;
    if let Some(old_file) = old_file {
        #[cfg(unix)]
        copy_owner(&old_file, temporary.as_file());
        temporary.as_file().set_permissions(old_file.permissions())?;
    }
    let outcome = write(temporary.as_file_mut())?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path).map_err(|failure| explain_refusal(failure.error))?;
    Ok(outcome)
}

/// Makes a file whole or not at all. If the name is taken, even by a process that is racing this
/// one, the error is [`AlreadyExists`](io::ErrorKind::AlreadyExists).
pub(crate) fn create_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut temporary = temporary_beside(path)?;
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist_noclobber(path)?;
    Ok(())
}

/// `tempfile` would make the file private to its owner. `create_new` gives the usual permissions.
fn temporary_beside(path: &Path) -> io::Result<NamedTempFile> {
    tempfile::Builder::new()
        .prefix(".gridwords-")
        .make_in(folder_of(path), |name| File::create_new(name))
}

/// The file that [`replace_file`] would replace, if any. It is an error if that is protected.
pub fn file_to_replace(path: &Path) -> io::Result<Option<Metadata>> {
    let path = follow_links(path)?;
    if is_stream(&path) {
        return Ok(None);
    }
    let Ok(old_file) = fs::metadata(&path) else { return Ok(None) };

    // Renaming asks only the folder's permission, and root may open even a read-only file.
    let opened = File::options().write(true).open(&path);
    let is_denied = opened.is_err_and(|error| error.kind() == io::ErrorKind::PermissionDenied);
    if is_denied || old_file.permissions().readonly() {
        let message = "the file is write-protected: choose another name, or delete the file";
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, message));
    }
    Ok(Some(old_file))
}

/// Renaming over a device, a named pipe or an open descriptor would destroy it or its contents.
fn is_stream(path: &Path) -> bool {
    path.starts_with("/dev/fd") || fs::symlink_metadata(path).is_ok_and(|file| !file.is_file())
}

/// Failures are ignored: only root may give a file away, and others only to a group of their own.
#[cfg(unix)]
fn copy_owner(old_file: &Metadata, new_file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(new_file, None, Some(old_file.gid()));
    let _ = fchown(new_file, Some(old_file.uid()), None);
}

/// Windows refuses to replace a file that is open, but says only that access is denied.
fn explain_refusal(error: io::Error) -> io::Error {
    if cfg!(windows) && error.kind() == io::ErrorKind::PermissionDenied {
        let causes = "the file may be open in another program";
        return io::Error::new(error.kind(), format!("{causes}: {error}"));
    }
    error
}

/// Whether the name of `path` ends in a full stop and `ending`, in either case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(ending))
}

/// Where `path` leads. Unlike [`fs::canonicalize`], this works if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let folder = fs::canonicalize(folder_of(&path))?;
        // A link here is an open descriptor: `/dev/stdout` leads to `/proc/self/fd/1`. Following
        // it would replace the file that the output is redirected to.
        if folder.starts_with("/proc") {
            break;
        }
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder.join(target);
    }
    Ok(path)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
