//! The SVG sheet and the HTML booklet. One test prints with a browser; the rest read the markup.

use crate::sandbox::Sandbox;

/// The first of these cubes has the answers "concubine", "bunion" and "ennui".
const CUBES: &str = "ncbcioune\nndeokgelw\ndefendant\n";

/// What lies between each `start` and the `end` that follows it.
pub(crate) fn between<'a>(markup: &'a str, start: &str, end: &str) -> Vec<&'a str> {
    markup.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

/// Every value of a numeric attribute.
pub(crate) fn numbers(markup: &str, attribute: &str) -> Vec<f64> {
    let values = between(markup, &format!(" {attribute}=\""), "\"");
    values.iter().map(|value| value.parse().unwrap()).collect()
}

/// A square board of common letters, which has very many words.
fn large_board(side: usize) -> String {
    let letters = b"etaoinsrledcatsireopm";
    let mut text = String::new();
    for row in 0..side {
        for column in 0..side {
            // Squaring scrambles the letters, so that neighbouring rows differ.
            let cell = row * side + column;
            text.push(char::from(letters[cell * cell / 7 % letters.len()]));
        }
        text.push('\n');
    }
    text
}

pub(crate) fn puzzles_on_each_page(booklet: &str) -> Vec<usize> {
    let pages = between(booklet, "<section class=\"page", "</section>");
    pages.iter().map(|page| page.matches("<figure").count()).collect()
}

#[test]
fn a_title_is_escaped() {
    // The title ends with U+0001 and U+FFFF, which XML does not allow.
    let title = r"$'<script>&\x01\xef\xbf\xbf'";
    for format in ["svg", "html"] {
        let markup = Sandbox::new()
            .prints(&format!("gridwords boggle ca/st --format {format} --title {title}"));
        assert_eq!(between(&markup, "<title>", "</title>"), ["&lt;script&gt;&amp;\\u{1}\u{fffd}"]);
        assert!(!markup.contains("<script"), "{format}");
        assert!(!markup.contains(['\u{1}', '\u{ffff}']), "{format}");
    }
}

#[test]
fn a_page_has_no_scripts_and_loads_no_other_file() {
    let page = Sandbox::new().prints("gridwords bee cabinet --format html");
    assert!(page.starts_with("<!DOCTYPE html>"));
    assert!(page.contains("Genius\u{a0}"));
    for outside in ["<script", "<link", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn no_answers_leaves_them_out_of_the_file_altogether() {
    let sandbox = Sandbox::new().with("cubes.txt", CUBES);
    for command in ["cube --each cubes.txt --format html", "cube ncbcioune --format svg"] {
        let line = format!("gridwords {command} -d common");
        let with_answers = sandbox.prints(&line);
        let without_answers = sandbox.prints(&format!("{line} --no-answers"));
        for word in ["concubine", "bunion", "ennui"] {
            assert!(with_answers.contains(word), "{command}: {word}");
            assert!(!without_answers.contains(word), "{command}: {word}");
        }
    }
}

#[test]
fn a_key_has_no_rare_word() {
    for format in ["svg", "html"] {
        let markup = Sandbox::new().prints(&format!("gridwords cube ncbcioune --format {format}"));
        assert!(markup.contains(">bunion<") && !markup.contains("boccie"), "{format}");
    }
}

/// Checks that everything on an A4 sheet is placed at least 15 mm from the edges.
fn assert_within_margins(sheet: &str) {
    const MARGIN: f64 = 15.0;

    assert!(sheet.contains(r#"width="210mm" height="297mm" viewBox="0 0 210 297""#));
    for (axis, length) in [("x", 210.0), ("y", 297.0)] {
        let positions = numbers(sheet, axis);
        assert!(!positions.is_empty());
        for position in positions {
            assert!((MARGIN..=length - MARGIN).contains(&position), "{axis} is {position}");
        }
    }
}

#[test]
fn a_sheet_keeps_to_its_page_and_counts_what_it_leaves_out() {
    let sandbox = Sandbox::new().with("large.txt", large_board(12));
    let title = "A very long title ".repeat(30);
    let sheet =
        sandbox.prints(&format!("gridwords boggle large.txt --format svg --title '{title}'"));
    assert_within_margins(&sheet);

    let total = sandbox.prints("gridwords boggle large.txt -d standard --clean -c");
    let shown = sheet.matches(r#"class="word""#).count();
    let left_out: usize = between(&sheet, "No room for ", " more word")[0].parse().unwrap();
    assert_eq!((shown + left_out).to_string(), total.trim());
}

#[test]
fn a_sheet_has_the_whole_list_of_a_word_search_or_is_refused() {
    let sandbox = Sandbox::new().with("large.txt", large_board(60));
    let solve = "gridwords boggle large.txt --rules wordsearch -d standard --clean";
    let sheet = sandbox.prints(&format!("{solve} --format svg"));
    assert_within_margins(&sheet);
    let shown = sheet.matches(r#"class="word""#).count();
    assert_eq!(shown.to_string(), sandbox.prints(&format!("{solve} -c")).trim());

    let record = sandbox.prints(&format!("{solve} --format json"));
    let sandbox = sandbox.with("large.json", record);
    sandbox.refuses("gridwords print large.json --paper 75x75mm -o a.svg", "larger --paper");
}

#[test]
fn a_word_search_always_lists_its_words_but_rings_them_only_with_answers() {
    let sandbox = Sandbox::new().with("pets.txt", "cat\ndog\n");
    for format in ["svg", "html"] {
        let solve = format!(
            "gridwords boggle dog/xxx/tac --rules wordsearch -d pets.txt --format {format}"
        );
        for (option, rings) in [("", 2), ("--no-answers", 0)] {
            let markup = sandbox.prints(&format!("{solve} {option}"));
            assert!(markup.contains(">cat<"), "{format} {option}");
            assert!(markup.contains(">dog<"), "{format} {option}");
            assert_eq!(markup.matches(r#"class="ring""#).count(), rings, "{format} {option}");
        }
    }
}

#[test]
fn a_ring_that_wraps_is_open_at_both_edges() {
    let page = Sandbox::new()
        .with("dog.txt", "dog\n")
        .prints("gridwords boggle ogxd/xxxx --rules wordsearch --wrap -d dog.txt --format html");
    // "dog" starts in the last cell of the top row and goes on in the first two. Each of the two
    // pieces has two straight sides and just one round end.
    let rings = between(&page, r#"class="ring" d=""#, "\"");
    assert_eq!(rings.len(), 1);
    assert_eq!((rings[0].matches('L').count(), rings[0].matches('A').count()), (4, 2));
}

#[test]
fn a_booklet_has_fewer_puzzles_on_a_page_as_they_grow() {
    let boards = |side, count| format!("{}\n", large_board(side)).repeat(count);
    let input =
        [boards(4, 5), "ca\nst\n\n".into(), boards(8, 4), boards(10, 2), boards(14, 2)].concat();
    let booklet = Sandbox::new()
        .with("boards.txt", input)
        .prints("gridwords boggle --each=block boards.txt -d few.txt --format html");
    assert_eq!(puzzles_on_each_page(&booklet), [6, 4, 2, 1, 1]);

    // The 14 puzzles are numbered in order, and then so are their answers.
    let numbers: Vec<_> = (1..=14).chain(1..=14).map(|number| number.to_string()).collect();
    assert_eq!(between(&booklet, "<h2>Puzzle ", "<"), numbers);
}

#[test]
fn a_booklet_gives_shared_rules_once_and_others_with_their_puzzle() {
    let booklet = Sandbox::new()
        .with("boards.txt", "ca/st\nqa/ct\n")
        .prints("gridwords boggle --each boards.txt -d few.txt --format html");
    assert_eq!(booklet.matches("touching tiles").count(), 1);

    // The parts are the heading, the two puzzles and their two answers. Only the second puzzle
    // has a Qu tile.
    let mentions_qu: Vec<_> = booklet.split("<h2").map(|part| part.contains("Qu counts")).collect();
    assert_eq!(mentions_qu, [false, false, true, false, false]);
}

#[test]
#[ignore = "needs Chromium and poppler-utils"]
fn a_browser_prints_six_cubes_a_page_and_then_the_answers() {
    const FORM_FEED: char = '\u{c}';

    let sandbox = Sandbox::new().with("cubes.txt", CUBES.repeat(5));
    sandbox.prints("gridwords cube --each cubes.txt -d common --format json > cubes.jsonl");
    for (paper, name_in_pdfinfo) in [("--paper a4", "(A4)"), ("", "(letter)")] {
        sandbox.prints(&format!(
            "gridwords print cubes.jsonl {paper} --title 'A <b> & c' -o booklet.pdf"
        ));
        assert!(sandbox.prints("pdfinfo booklet.pdf").contains(name_in_pdfinfo));

        let text = sandbox.prints("pdftotext booklet.pdf -");
        let pages: Vec<_> = text.split_terminator(FORM_FEED).collect();
        let (puzzle_pages, answer_pages) = pages.split_at(3);
        assert!(puzzle_pages[0].contains("A <b> & c"));
        assert!(puzzle_pages[0].contains("centre letter"));
        for (page, count) in puzzle_pages.iter().zip([6, 6, 3]) {
            // A puzzle begins with its number and ends with its ranks. If a page has as many of
            // each, no puzzle was split between pages.
            assert_eq!(page.matches("Puzzle ").count(), count, "{paper}: {page}");
            assert_eq!(page.matches("Excellent").count(), count, "{paper}: {page}");
            assert!(!page.contains("concubine"));
        }
        assert!(
            answer_pages[0].trim_start().starts_with("Answers"),
            "{paper}: {}",
            answer_pages[0]
        );
        assert_eq!(answer_pages.concat().matches("concubine").count(), 5);
    }
}
