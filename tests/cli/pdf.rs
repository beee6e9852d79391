//! `-o FILE.pdf`. Small scripts stand in for the browser, except in the last test.

use crate::sandbox::Sandbox;

const MAKE: &str = "CHROME_PATH=./browser TMPDIR=tmp gridwords wordsearch few.txt -o out.pdf";

const WRITE_PDF: &str = r#"printf '%s\n' %PDF-1.4 startxref 9 %%EOF > "$pdf""#;

/// `./browser` notes its arguments, and runs `script` with `$pdf` as the file to write.
fn with_browser(script: &str) -> Sandbox {
    let start = r#"#!/bin/sh
printf '%s\n' "$@" > arguments
pdf=$(sed -n 's/^--print-to-pdf=//p' arguments)
"#;
    let sandbox = Sandbox::new().with("script", format!("{start}{script}\n"));
    // A file that this process wrote may still be open in another test's child, and could not run.
    sandbox.prints("cp script browser; chmod +x browser; mkdir tmp");
    sandbox
}

#[test]
fn the_browser_has_a_temporary_profile_and_keeps_its_sandbox_unless_root() {
    let sandbox = with_browser(WRITE_PDF);
    sandbox.prints(MAKE);
    assert!(sandbox.read("out.pdf").starts_with("%PDF-"));
    let arguments = sandbox.read("arguments");
    assert!(
        arguments.contains("--user-data-dir=")
            && arguments.contains("--disable-background-networking")
    );
    assert_eq!(arguments.contains("--no-sandbox"), sandbox.prints("id -u") == "0\n");
    assert_eq!(sandbox.prints("ls tmp"), "");
}

#[test]
fn only_a_pdf_of_ours_is_replaced() {
    let sandbox = with_browser(WRITE_PDF);
    sandbox.prints(MAKE);
    sandbox.prints("gridwords wordsearch few.txt --format json | CHROME_PATH=./browser gridwords print -o out.pdf");
    let sandbox = sandbox.with("out.pdf", "%PDF-1.4\nstartxref\n9\n%%EOF\n");
    sandbox.refuses(MAKE, "not a PDF made by gridwords");
}

#[test]
fn a_browser_that_fails_harms_no_file() {
    for (script, message) in [
        ("echo no display >&2; exit 3", "no display"),
        ("exit 0", "no whole PDF"),
        (r#"echo %PDF-1.4 > "$pdf""#, "no whole PDF"),
    ] {
        let sandbox = with_browser(script);
        sandbox.refuses(MAKE, message);
        assert!(!sandbox.path("out.pdf").exists());

        let old = "%PDF-1.4\n% Made by gridwords\n";
        let sandbox = sandbox.with("out.pdf", old);
        sandbox.refuses(MAKE, message);
        assert_eq!(sandbox.read("out.pdf"), old);
        assert_eq!(sandbox.prints("ls tmp"), "");
    }
}

#[test]
fn without_a_browser_the_advice_is_to_print_the_html() {
    let sandbox = Sandbox::new();
    let make = "CHROME_PATH=./absent gridwords wordsearch few.txt -o out.pdf";
    sandbox.refuses(make, "name a browser in CHROME_PATH, or write an .html file");
    assert!(!sandbox.path("out.pdf").exists());
}

#[test]
#[ignore = "needs Chromium and poppler-utils"]
fn a_list_becomes_a_pdf() {
    let sandbox = Sandbox::new();
    sandbox.prints("gridwords wordsearch few.txt --title 'A <b> & c' --paper 6x9in -o out.pdf");
    assert!(sandbox.prints("pdfinfo out.pdf").contains("432 x 648"));
    assert!(sandbox.prints("pdftotext out.pdf -").contains("A <b> & c"));
}
