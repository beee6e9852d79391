//! A file that is written once, and whose damage is noticed: a line with a SHA-256, and then the
//! line of JSON that it is the checksum of.

use std::path::Path;
use std::{fs, io};

use serde::Serialize;
use serde::de::DeserializeOwned;
use sha2::{Digest, Sha256};

use crate::error::{Error, Result};
use crate::files::create_file;

/// If something is at `path` already, it stays. So read the file to learn what it holds.
pub(super) fn write_if_absent(path: &Path, value: &impl Serialize) -> Result<()> {
    if path.exists() {
        return Ok(());
    }
    let json = serde_json::to_string(value).map_err(io::Error::from)? + "\n";
    match create_file(path, format!("{}\n{json}", checksum(&json)).as_bytes()) {
        // Another worker has just written it.
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(()),
        outcome => Ok(outcome?),
    }
}

pub(super) fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = fs::read(path)?;
    match String::from_utf8_lossy(&bytes).split_once('\n') {
        Some((first_line, json)) if first_line == checksum(json) => serde_json::from_str(json)
            .map_err(|_| Error::invalid("it is another kind of file, or of another version")),
        _ => Err(Error::invalid("it is damaged, or is not part of a proof")),
    }
}

/// The SHA-256 of `text`, in hexadecimal.
pub(super) fn checksum(text: &str) -> String {
    Sha256::digest(text).iter().map(|byte| format!("{byte:02x}")).collect()
}
