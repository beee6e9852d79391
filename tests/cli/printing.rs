//! The sheet and the booklet. One test prints with a browser; the rest read the markup.

use crate::sandbox::Sandbox;

const CUBES: &str = "ncbcioune\nndeokgelw\ndefendant\n";

/// What lies between each `start` and the `end` that follows it.
fn between<'a>(markup: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    markup.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

fn numbers(markup: &str, attribute: &str) -> Vec<f64> {
    let values = between(markup, &format!(" {attribute}=\""), "\"");
    values.iter().map(|value| value.parse().unwrap()).collect()
}

/// A square board of common letters, which has very many words.
fn large_board(side: usize) -> String {
    let letters = b"etaoinsrledcatsireopm";
    let letter = |cell: usize| char::from(letters[cell * cell / 7 % letters.len()]);
    String::from_iter(
        (0..side)
            .flat_map(|row| (0..side).map(move |column| letter(row * side + column)).chain(['\n'])),
    )
}

fn puzzles_on_each_page(booklet: &str) -> Vec<usize> {
    let pages = between(booklet, "<section class=\"page", "</section>");
    pages.iter().map(|page| page.matches("<article").count()).collect()
}

#[test]
fn a_title_stays_text() {
    for format in ["svg", "html"] {
        let title = r"$'<script>&\x01\xef\xbf\xbf'";
        let markup = Sandbox::new()
            .prints(&format!("gridwords boggle ca/st --format {format} --title {title}"));
        assert_eq!(between(&markup, "<title>", "</title>"), ["&lt;script&gt;&amp;\\u{1}\u{fffd}"]);
        assert!(!markup.contains("<script") && !markup.contains(['\u{1}', '\u{ffff}']));
    }
}

#[test]
fn a_page_needs_nothing_else() {
    let page = Sandbox::new().prints("gridwords bee cabinet --format html");
    assert!(page.starts_with("<!DOCTYPE html>") && page.contains("<dt>Genius</dt>"));
    for outside in ["<script", "<link", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn without_answers_none_is_in_the_file() {
    let sandbox = Sandbox::new().with("cubes.txt", CUBES);
    for command in ["cube --each cubes.txt --format html", "cube ncbcioune --format svg"] {
        let markup = |more| sandbox.prints(&format!("gridwords {command} -d common {more}"));
        let (with, without) = (markup(""), markup("--no-answers"));
        for word in ["concubine", "bunion", "ennui"] {
            assert!(with.contains(word) && !without.contains(word), "{command}: {word}");
        }
    }
}

#[test]
fn rare_words_come_after_the_rest() {
    for format in ["svg", "html"] {
        let markup = Sandbox::new().prints(&format!("gridwords cube ncbcioune --format {format}"));
        let (usual, rare) = markup.split_once(">Rare words<").unwrap();
        assert!(usual.contains(">bunion<") && rare.contains(">boccie<"), "{format}");
    }
}

#[test]
fn a_sheet_keeps_to_its_page_and_counts_what_it_leaves_out() {
    for (side, rules) in [(12, "boggle"), (60, "wordsearch"), (200, "wordsearch")] {
        let sandbox = Sandbox::new().with("large.txt", large_board(side));
        let solve = format!("gridwords boggle large.txt --rules {rules}");
        let title = "A very long title ".repeat(30);
        let sheet = sandbox.prints(&format!("{solve} --format svg --title '{title}'"));
        assert!(sheet.contains(r#"width="210mm" height="297mm" viewBox="0 0 210 297""#));
        assert!(numbers(&sheet, "x").iter().all(|x| (15.0..=195.0).contains(x)), "{side}");
        assert!(numbers(&sheet, "y").iter().all(|y| (15.0..=282.0).contains(y)), "{side}");

        let all: usize = sandbox.prints(&format!("{solve} -c")).trim().parse().unwrap();
        let shown =
            sheet.matches(r#"class="word""#).count() + sheet.matches(r#"class="rare""#).count();
        let more = between(&sheet, "No room for ", " more word");
        assert_eq!(shown + more.first().map_or(0, |more| more.parse().unwrap()), all, "{side}");
        assert!(side != 12 || sheet.contains("--format html has them all"));
    }
}

#[test]
fn a_word_search_lists_its_words_and_only_its_key_rings_them() {
    let sandbox = Sandbox::new();
    for format in ["svg", "html"] {
        let solve =
            format!("gridwords boggle dog/xxx/tac --rules wordsearch -d few.txt --format {format}");
        for (more, rings) in [("", 2), ("--no-answers", 0)] {
            let markup = sandbox.prints(&format!("{solve} {more}"));
            assert!(markup.contains(">cat<") && markup.contains(">dog<"));
            assert_eq!(markup.matches(r#"class="ring""#).count(), rings, "{format} {more}");
        }
    }
}

#[test]
fn a_ring_that_wraps_is_open_at_both_edges() {
    let page = Sandbox::new()
        .prints("gridwords boggle ogxd/xxxx --rules wordsearch --wrap -d few.txt --format html");
    // The cells' middles are at 85, 185, 285 and 385 across, and 85 down.
    let around_d = "M385,48L440,48M440,122L385,122A37,37 0 0 1 385,48";
    let around_og = "M30,48L185,48A37,37 0 0 1 185,122M185,122L30,122";
    assert_eq!(between(&page, r#"class="ring" d=""#, "\""), [format!("{around_d}{around_og}")]);
}

#[test]
fn a_booklet_has_fewer_puzzles_on_a_page_as_they_grow() {
    let boards = |side, count| format!("{}\n", large_board(side)).repeat(count);
    let all =
        [boards(4, 5), "ca\nst\n\n".into(), boards(8, 4), boards(10, 2), boards(14, 2)].concat();
    let booklet = Sandbox::new()
        .with("boards.txt", all)
        .prints("gridwords boggle --each=block boards.txt -d few.txt --format html");
    assert_eq!(puzzles_on_each_page(&booklet), [6, 4, 2, 1, 1]);
    let numbers = Vec::from_iter((1..=14).chain(1..=14).map(|number| number.to_string()));
    assert_eq!(between(&booklet, "<h2>Puzzle ", "<"), numbers);
}

#[test]
fn a_booklet_gives_shared_rules_once_and_others_with_their_puzzle() {
    let booklet = Sandbox::new()
        .with("boards.txt", "ca/st\nqa/ct\n")
        .prints("gridwords boggle --each boards.txt -d few.txt --format html");
    assert_eq!(booklet.matches("touching tiles").count(), 1);
    let parts = booklet.split("<article").map(|part| part.contains("Qu counts"));
    assert_eq!(Vec::from_iter(parts), [false, false, true, false, false]);
}

#[test]
#[ignore = "needs Chromium and poppler-utils"]
fn a_browser_prints_six_cubes_a_page_and_then_the_keys() {
    let sandbox = Sandbox::new().with("cubes.txt", CUBES.repeat(5));
    let booklet = sandbox
        .prints("gridwords cube --each cubes.txt -d common --format html --title 'A <b> & c'");
    for paper in ["A4", "Letter"] {
        let sized = booklet.replace("@page {", &format!("@page {{ size: {paper};"));
        std::fs::write(sandbox.path("booklet.html"), sized).unwrap();
        // Chromium refuses to start as root with its sandbox on.
        let printed = sandbox.run(
            "chromium --headless $( ((EUID == 0)) && echo --no-sandbox) --disable-gpu \
             --disable-quic --no-first-run --disable-background-networking \
             --disable-component-update --disable-sync --user-data-dir=profile \
             --no-pdf-header-footer --print-to-pdf=booklet.pdf \"file://$PWD/booklet.html\"",
        );
        assert_eq!(printed.status, Some(0), "{}", printed.stderr);
        let size = if paper == "A4" { "(A4)" } else { "(letter)" };
        assert!(sandbox.prints("pdfinfo booklet.pdf").contains(size));

        let text = sandbox.prints("pdftotext booklet.pdf -");
        let pages = Vec::from_iter(text.split_terminator('\u{c}'));
        let (puzzles, keys) = pages.split_at(3);
        assert!(puzzles[0].contains("A <b> & c") && puzzles[0].contains("centre letter"));
        for (page, count) in puzzles.iter().zip([6, 6, 3]) {
            // A puzzle begins with its number and ends with its targets.
            let parts = ["Puzzle ", "Excellent"].map(|part| page.matches(part).count());
            assert_eq!(parts, [count; 2], "{paper}: {page}");
            assert!(!page.contains("concubine"));
        }
        assert!(keys[0].starts_with("Answers"), "{paper}: {}", keys[0]);
        assert_eq!(keys.concat().matches("concubine").count(), 5);
    }
}
