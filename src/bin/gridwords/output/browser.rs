//! [`Browser`]: turning HTML into PDF with the user's Chromium, Chrome or Edge.
//!
//! The browser has no window, and works in a temporary folder that holds the page, its profile and
//! the PDF. So a browser that fails or hangs cannot harm the file that `-o` names.

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, anyhow, bail};
use memchr::memmem;

use super::kind::PDF_COMMENT;
use super::progress::catch_ctrl_c;

/// The names to look for in `PATH`.
const COMMANDS: [&str; 6] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
    "microsoft-edge-stable",
];

/// Each is at `Applications/NAME.app/Contents/MacOS/NAME`, in the root or the user's home.
const MACOS_APPS: [&str; 3] = ["Chromium", "Google Chrome", "Microsoft Edge"];

/// Each is in one of the folders that [`WINDOWS_FOLDERS`] name.
const WINDOWS_PROGRAMS: [&str; 3] = [
    r"Chromium\Application\chrome.exe",
    r"Google\Chrome\Application\chrome.exe",
    r"Microsoft\Edge\Application\msedge.exe",
];
const WINDOWS_FOLDERS: [&str; 3] = ["ProgramFiles", "ProgramFiles(x86)", "LocalAppData"];

const FLAGS: [&str; 11] = [
    "--headless",
    "--disable-gpu",
    "--no-first-run",
    "--no-pdf-header-footer",
    // A page needs nothing from the network.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    // A new profile would otherwise ask to unlock the user's keyring.
    "--password-store=basic",
    "--use-mock-keychain",
];

/// The browser has this long, and as long again for each whole MiB of HTML.
const TIME_LIMIT: Duration = Duration::from_secs(60);

const POLL_INTERVAL: Duration = Duration::from_millis(20);

const ADVICE: &str = "name a browser in CHROME_PATH, or write an .html file and print that";

pub(crate) struct Browser {
    program: PathBuf,
}

impl Browser {
    /// The one that `CHROME_PATH` names, or else the first that is installed.
    pub(super) fn find() -> Result<Self> {
        let program = match env::var_os("CHROME_PATH").filter(|name| !name.is_empty()) {
            Some(name) => PathBuf::from(name),
            None => usual_places()
                .into_iter()
                .find(|place| place.is_absolute() && place.is_file())
                .with_context(|| format!("found no Chromium, Chrome or Edge: {ADVICE}"))?,
        };
        Ok(Self { program })
    }

    /// The bytes of the PDF.
    pub(super) fn print(&self, html: &str) -> Result<Vec<u8>> {
        let time_limit = TIME_LIMIT * (1 + (html.len() >> 20) as u32);
        self.print_within(html, time_limit)
            .map_err(|error| anyhow!("{}: {error:#}: {ADVICE}", self.program.display()))
    }

    fn print_within(&self, html: &str, time_limit: Duration) -> Result<Vec<u8>> {
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let temporary = builder.prefix("gridwords-").tempdir().context("no temporary folder")?;
        let folder = path::absolute(temporary.path())?;
        let [page, pdf, log] = ["page.html", "page.pdf", "log"].map(|name| folder.join(name));
        fs::write(&page, html)?;

        let mut command = Command::new(&self.program);
        command.args(FLAGS);
        // Chromium refuses to start as root with its sandbox on.
        if is_owned_by_root(&folder) {
            command.arg("--no-sandbox");
        }
        command
            .arg(format!("--user-data-dir={}", folder.join("profile").display()))
            .arg(format!("--print-to-pdf={}", pdf.display()))
            .arg(&page)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(&log)?);
        let status = wait(command.spawn().context("the browser did not start")?, time_limit)?;

        if !status.success() {
            bail!("the browser failed ({status}){}", last_words(&log));
        }
        let pdf = fs::read(pdf).ok().and_then(with_comment);
        pdf.with_context(|| format!("the browser wrote no whole PDF{}", last_words(&log)))
    }
}

fn usual_places() -> Vec<PathBuf> {
    let mut places = Vec::new();
    if cfg!(windows) {
        for program in WINDOWS_PROGRAMS {
            let folders = WINDOWS_FOLDERS.iter().filter_map(env::var_os);
            places.extend(folders.map(|folder| Path::new(&folder).join(program)));
        }
    }
    if cfg!(target_os = "macos") {
        for app in MACOS_APPS {
            let program = format!("Applications/{app}.app/Contents/MacOS/{app}");
            places.push(Path::new("/").join(&program));
            places.extend(env::home_dir().map(|home| home.join(&program)));
        }
    }
    let search_path = env::var_os("PATH").unwrap_or_default();
    for command in COMMANDS {
        places.extend(env::split_paths(&search_path).map(|folder| folder.join(command)));
    }
    places
}

#[cfg(unix)]
fn is_owned_by_root(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;

    fs::metadata(path).is_ok_and(|file| file.uid() == 0)
}

#[cfg(not(unix))]
fn is_owned_by_root(_: &Path) -> bool {
    false
}

/// Ends the browser if it outlasts the `time_limit`. Ctrl-C is caught, so that the temporary
/// folder is still removed.
fn wait(mut browser: Child, time_limit: Duration) -> Result<ExitStatus> {
    let is_interrupted = catch_ctrl_c()?;
    let start = Instant::now();
    while start.elapsed() < time_limit && !is_interrupted() {
        if let Some(status) = browser.try_wait()? {
            return Ok(status);
        }
        thread::sleep(POLL_INTERVAL);
    }
    browser.kill()?;
    browser.wait()?;
    if is_interrupted() {
        bail!("the browser was interrupted");
    }
    bail!("the browser did not finish in {} seconds", time_limit.as_secs())
}

/// The last line of the browser's `log`, as the end of a message.
fn last_words(log: &Path) -> String {
    let bytes = fs::read(log).unwrap_or_default();
    match String::from_utf8_lossy(&bytes).trim().lines().last() {
        Some(line) => format!(", and said \"{line:.200}\""),
        None => String::new(),
    }
}

/// `None` unless `pdf` is a whole PDF. The comment goes after everything that has a stored offset.
fn with_comment(mut pdf: Vec<u8>) -> Option<Vec<u8>> {
    if !pdf.starts_with(b"%PDF-") || !pdf.trim_ascii_end().ends_with(b"%%EOF") {
        return None;
    }
    let place = memmem::rfind(&pdf, b"startxref")?;
    pdf.splice(place..place, PDF_COMMENT.bytes());
    Some(pdf)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_browser_that_hangs_is_ended() {
        let start = Instant::now();
        let browser = Command::new("sleep").arg("60").spawn().unwrap();
        let error = wait(browser, Duration::from_millis(50)).unwrap_err();
        assert!(error.to_string().contains("did not finish"));
        assert!(start.elapsed() < Duration::from_secs(30));
    }
}
