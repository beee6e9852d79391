//! Runs Bash commands in a temporary folder, with the binary under test as `gridwords`.
//!
//! Most tests need only [`Sandbox::prints`] for a command that should succeed, and
//! [`Sandbox::refuses`] for one that should fail.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::{env, fs};

use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_gridwords");

pub(crate) fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// What a finished command did.
#[derive(Debug)]
pub(crate) struct Outcome {
    /// `None` if a signal ended the command.
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    /// Checks that standard error has `message` in it.
    #[track_caller]
    pub(crate) fn assert_says(&self, message: &str) {
        assert!(self.stderr.contains(message), "{:?} does not mention {message:?}", self.stderr);
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// A temporary folder. It starts with copies of the files in `docs/examples`, and `few.txt`, which
/// lists the words act, cat, cats, scat and dog. It also has a link to `docs`.
pub(crate) struct Sandbox {
    folder: TempDir,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        let sandbox = Self { folder: tempfile::tempdir().unwrap() };
        std::os::unix::fs::symlink(repository().join("docs"), sandbox.path("docs")).unwrap();
        for entry in fs::read_dir(repository().join("docs/examples")).unwrap() {
            let entry = entry.unwrap();
            fs::copy(entry.path(), sandbox.path(entry.file_name())).unwrap();
        }
        sandbox.with("few.txt", "act\ncat\ncats\nscat\ndog\n")
    }

    /// Adds a file.
    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), content).unwrap();
        self
    }

    /// The text of a file.
    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder().join(name)
    }

    /// A command that runs `line` in Bash. The environment is cleared, so that the settings of
    /// whoever runs the tests cannot change the result.
    pub(crate) fn shell(&self, line: &str) -> Command {
        // A binary for another processor is started by a script of the same name, in this folder.
        let mut search_path = match env::var_os("GRIDWORDS_WRAPPER_DIR") {
            Some(folder) => vec![PathBuf::from(folder)],
            None => vec![Path::new(BINARY).parent().unwrap().to_owned()],
        };
        search_path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));

        let mut command = Command::new("bash");
        command
            .args(["-c", line])
            .current_dir(self.folder())
            .stdin(Stdio::null())
            .env_clear()
            .env("HOME", self.folder())
            .env("LC_ALL", "C")
            .env("PATH", env::join_paths(search_path).unwrap());
        command
    }

    /// Starts one command with pipes for its input and output. The command replaces the shell, so
    /// the child's id is that of the command itself.
    pub(crate) fn spawn(&self, line: &str) -> Child {
        let mut command = self.shell(&format!("exec {line}"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    pub(crate) fn run(&self, line: &str) -> Outcome {
        self.shell(line).output().unwrap().into()
    }

    /// Checks that `line` succeeds with nothing on standard error, and returns what it printed.
    #[track_caller]
    pub(crate) fn prints(&self, line: &str) -> String {
        let outcome = self.run(line);
        assert_eq!(outcome.stderr, "", "{line}");
        assert_eq!(outcome.status, Some(0), "{line}");
        outcome.stdout
    }

    /// Checks that `line` fails with status 2, prints nothing, and has `message` in its error.
    #[track_caller]
    pub(crate) fn refuses(&self, line: &str, message: &str) {
        let outcome = self.run(line);
        assert_eq!(outcome.status, Some(2), "{line}");
        assert_eq!(outcome.stdout, "", "{line}");
        assert!(outcome.stderr.contains(message), "{line} said {:?}", outcome.stderr);
    }
}
