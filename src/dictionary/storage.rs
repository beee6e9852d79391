//! Where a compiled dictionary's bytes live, and how they get to and from disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};

use memmap2::Mmap;

pub(super) enum Storage {
    /// With its name.
    BuiltIn(&'static str, &'static [u8]),
    Mapped(Mmap),
    Owned(Vec<u8>),
}

impl Storage {
    /// Maps a regular file. Pipes, devices and some file systems cannot be mapped.
    #[allow(unsafe_code)]
    pub(super) fn map(file: &File) -> Option<Self> {
        file.metadata().ok().filter(fs::Metadata::is_file)?;
        // SAFETY: the mapping is sound while nobody writes to the file. `replace_file`
        // never does: it renames a new file into place, which leaves mapped pages as they
        // were. `Dictionary::open` documents that other programs must do the same.
        unsafe { Mmap::map(file) }.ok().map(Self::Mapped)
    }
}

impl Deref for Storage {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::BuiltIn(_, bytes) => bytes,
            Self::Mapped(map) => map,
            Self::Owned(bytes) => bytes,
        }
    }
}

/// Writes `path` so that a failure or a kill leaves any old file whole.
pub(super) fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = follow_links(path)?;
    let old = fs::symlink_metadata(&path).ok();
    // Renaming over a device, a named pipe or an open descriptor would destroy it or what it holds.
    if old.as_ref().is_some_and(|old| !old.is_file()) || path.starts_with("/dev/fd") {
        return File::options().append(true).open(path)?.write_all(bytes);
    }
    let folder = path.parent().unwrap_or(&path);
    // Created like any other file, since a temporary one is private by default.
    let mut temporary = tempfile::Builder::new()
        .prefix(".gridwords-")
        .make_in(folder, |name| File::create_new(name))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&path)?;
    Ok(())
}

/// Where `path` leads, even if nothing is there yet. It stops at a descriptor such as `/dev/stdout`.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let folder = fs::canonicalize(path.parent().unwrap_or(&path))?;
        match fs::read_link(&path) {
            Ok(target) if !folder.starts_with("/proc") => path = folder.join(target),
            _ => break,
        }
    }
    Ok(path)
}
