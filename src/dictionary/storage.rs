//! Where a compiled dictionary's bytes live, and how they get to and from disk.

use std::fs::{self, File};
use std::io::{self, Write};
use std::ops::Deref;
use std::path::Path;

use memmap2::Mmap;

pub(super) enum Storage {
    BuiltIn(&'static [u8]),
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
            Self::BuiltIn(bytes) => bytes,
            Self::Mapped(map) => map,
            Self::Owned(bytes) => bytes,
        }
    }
}

/// Writes `path` so that a failure or a kill leaves any old file whole.
pub(super) fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // Renaming over `/dev/stdout` or a named pipe would destroy it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    fs::metadata(folder)?;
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
