//! Running the binary in a folder of its own.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_gridwords");

/// A folder holding the manual's example files, and a tiny word list `few.txt`.
pub(crate) struct Sandbox(TempDir);

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        std::os::unix::fs::symlink(repository().join("docs"), sandbox.path("docs")).unwrap();
        for entry in fs::read_dir(repository().join("docs/examples")).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), sandbox.0.path().join(entry.file_name())).unwrap();
        }
        sandbox.with("few.txt", "act\ncat\ncats\nscat\ndog\n")
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// A shell command, in which `gridwords` is the binary under test.
    pub(crate) fn shell(&self, line: &str) -> Command {
        let folders = [Path::new(BINARY).parent().unwrap().to_owned()];
        let path = env::var_os("PATH").unwrap_or_default();
        let mut command = Command::new("bash");
        command.args(["-c", line]).current_dir(self.0.path()).stdin(Stdio::null());
        command.env_clear().env("HOME", self.0.path()).env("LC_ALL", "C");
        command.env(
            "PATH",
            env::join_paths(folders.into_iter().chain(env::split_paths(&path))).unwrap(),
        );
        command
    }

    pub(crate) fn spawn(&self, line: &str) -> Child {
        let mut command = self.shell(&format!("exec {line}"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub(crate) fn run(&self, line: &str) -> Outcome {
        let output = self.shell(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    /// What a clean run prints: one that succeeds and says nothing on standard error.
    #[track_caller]
    pub(crate) fn prints(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""), "{line}");
        outcome.stdout
    }

    #[track_caller]
    pub(crate) fn refuses(&self, line: &str, message: &str) {
        let outcome = self.run(line);
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(2), ""), "{line}");
        assert!(outcome.stderr.contains(message), "{line} said {:?}", outcome.stderr);
    }
}
