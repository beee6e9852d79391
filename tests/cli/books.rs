//! `print`: books of records, and the options of the page.

use crate::printing::{between, numbers, puzzles_on_each_page};
use crate::sandbox::Sandbox;

const CUBE: &str = r#"{"game":"cube","letters":"ncbcioune","dictionary":"common"}"#;
const BEE: &str = r#"{"game":"bee","letters":"cabinet","dictionary":"common"}"#;
const BOXED: &str = r#"{"game":"boxed","sides":["lme","iuf","wcb","oas"],"dictionary":"common"}"#;
const SEARCH: &str = concat!(
    r#"{"game":"wordsearch","title":"Pets <b>","board":"fuß/ixx/oxx","words":["#,
    r#"{"entry":"Fuß","path":[[0,0],[0,1],[0,2]]},{"entry":"I-o","path":[[1,0],[2,0]]}]}"#
);

/// Has `mixed.jsonl`, with each of the four records, and `search.json`.
fn sandbox() -> Sandbox {
    Sandbox::new()
        .with("mixed.jsonl", [CUBE, BEE, SEARCH, BOXED].join("\n"))
        .with("search.json", SEARCH)
}

/// The record of a square word search that hides just "ab".
fn large_search(side: usize) -> String {
    let rest = format!("/{}", "x".repeat(side)).repeat(side - 1);
    let board = format!("ab{}{rest}", "x".repeat(side - 2));
    format!(r#"{{"game":"wordsearch","title":"Big","board":"{board}","entries":["ab"]}}"#) + "\n"
}

/// Each piece of text that a reader sees.
fn texts(book: &str) -> Vec<&str> {
    let (_, body) = book.split_once("<body>").unwrap();
    between(body, ">", "<")
}

/// The letters in the figures, in the order that they are drawn.
fn cells(book: &str) -> Vec<&str> {
    let elements = between(book, "<text ", "</text>");
    elements.iter().map(|element| element.split_once('>').unwrap().1).collect()
}

/// Every value of a CSS variable.
fn variable(markup: &str, name: &str) -> Vec<f64> {
    let declarations = between(markup, &format!("--{name}:"), "\"");
    declarations.iter().map(|rest| rest.split(';').next().unwrap().parse().unwrap()).collect()
}

/// The size in points of the smallest text around the figures, and of the smallest within them.
fn smallest_type(book: &str) -> (f64, f64) {
    const POINTS_PER_MILLIMETRE: f64 = 72.0 / 25.4;
    let smallest = |sizes: Vec<f64>| {
        sizes.into_iter().reduce(f64::min).expect("there is text") * POINTS_PER_MILLIMETRE
    };

    let mut letter_sizes = Vec::new();
    for figure in between(book, "<figure", "</figure>") {
        let drawn_width: f64 = between(figure, "viewBox=\"0 0 ", " ")[0].parse().unwrap();
        let scale = variable(figure, "w")[0] / drawn_width;
        letter_sizes.extend(numbers(figure, "font-size").iter().map(|size| size * scale));
    }
    (smallest(variable(book, "size")), smallest(letter_sizes))
}

#[test]
fn a_mixed_book_has_each_games_rules_and_keys_that_name_their_pages() {
    let book = sandbox().prints("gridwords print mixed.jsonl --per-page 2");
    assert_eq!(puzzles_on_each_page(&book), [2, 2]);
    let (front, back) = book.split_once("<section class=\"answers").unwrap();
    for rule in ["at most once", "as often as you like", "They run across or down.", "chain"] {
        assert!(front.contains(rule), "{rule}");
    }
    assert!(!front.contains("concubine") && back.contains("concubine"));
    assert_eq!(
        between(back, "<h2>", "<"),
        ["Puzzle 1", "Puzzle 2", "3. Pets &lt;b&gt;", "Puzzle 4"]
    );
    assert_eq!(between(back, "<p>page ", "<"), ["1", "1", "2", "2"]);
    assert_eq!(between(&book, "<footer>", "<")[..3], ["1", "2", "3"]);
}

#[test]
fn a_worksheet_has_two_pages_and_its_list_as_typed() {
    let sandbox = sandbox();
    let sheet = sandbox.prints("gridwords print search.json -d common --min-length 5");
    assert_eq!(sheet.matches("<section").count(), 2);
    assert_eq!(between(&sheet, "<li>", "<"), ["Fuß", "I-o", "Fuß", "I-o"]);
    assert_eq!(sheet.matches("letter light spare").count(), 4);
    assert_eq!(cells(&sheet)[..4], ["F", "U", "ß", "I"]);
    // A page number would be a "1" or a "2" on its own.
    assert!(!texts(&sheet).iter().any(|text| ["1", "2"].contains(text)));

    let sheet = sandbox.prints("gridwords print search.json --lower-case --name-line --no-answers");
    assert_eq!(between(&sheet, "<li>", "<"), ["Fuß", "I-o"]);
    assert_eq!(cells(&sheet)[..4], ["f", "u", "ß", "i"]);
    assert!(texts(&sheet).contains(&"Name"));

    let sheet = sandbox.prints("gridwords print search.json --no-list --no-answers");
    assert!(sheet.contains(">2 words<") && !sheet.contains("Fuß"));
}

#[test]
fn another_language_leaves_no_english() {
    let english = ["Puzzle", "Answers", "Name", "Date", "page", "word", "letter", "Good", "Rare"];
    for tag in ["es", "pt-BR", "he"] {
        let line =
            format!("gridwords print mixed.jsonl --name-line --instructions '¿<x>?' --lang {tag}");
        let book = sandbox().prints(&line);
        assert!(book.contains(&format!("lang=\"{tag}\"")) && book.contains("¿&lt;x&gt;?"));
        let text = texts(&book).join(" ");
        for word in english {
            assert!(!text.contains(word), "{tag}: {word}");
        }
    }
    sandbox().run("gridwords print mixed.jsonl --lang es").assert_says("give --instructions");
    sandbox().refuses("gridwords print mixed.jsonl --lang 'es\"><b'", "language tag");
}

#[test]
fn a_language_without_a_translation_gets_english_and_a_note() {
    let outcome = sandbox().run("gridwords print search.json --name-line --lang fi");
    outcome.assert_says("no translation for fi");
    assert!(outcome.stdout.contains("lang=\"fi\"") && texts(&outcome.stdout).contains(&"Name"));
}

#[test]
fn only_a_pangram_is_starred() {
    let book = sandbox().with("star.json", SEARCH.replace("I-o", "I*o"));
    let book = book.prints("gridwords print mixed.jsonl star.json");
    assert_eq!(between(&book, "<li class=\"star\">", "*"), ["concubine", "cabinet"]);
    assert!(book.contains("<li>I*o<") && book.contains("; 1 pangram<"));
}

#[test]
fn a_hebrew_grid_is_mirrored_with_its_rings() {
    let record = r#"{"game":"wordsearch","board":"דגא/בבב","entries":["דג"]}"#;
    let sheet = Sandbox::new().with("he.json", record).prints("gridwords print he.json");
    let (_, key) = sheet.split_once("class=\"ring\"").unwrap();
    let columns = numbers(key, "x");
    assert!(columns[0] > columns[1] && columns[1] > columns[2], "{columns:?}");
    let ring_start: f64 = between(key, "d=\"M", ",")[0].parse().unwrap();
    assert_eq!(ring_start, columns[0]);
}

#[test]
fn a_shape_has_an_outline_and_no_frame() {
    let record = r#"{"game":"wordsearch","board":".a./cat/.b.","entries":["cat"]}"#;
    let sheet = Sandbox::new().with("shape.json", record).prints("gridwords print shape.json");
    assert!(sheet.contains("class=\"outline\"") && !sheet.contains("<rect"));
}

#[test]
fn a_book_at_a_trim_size_has_a_binding_margin_on_alternate_sides() {
    let book =
        sandbox().prints("gridwords print mixed.jsonl --paper 6x9in --per-page 1 --no-answers");
    assert!(book.contains("size: 152.4mm 228.6mm") && book.contains("--binding: 9.5"));
    assert_eq!(between(&book, "\"page spine-", "\""), ["left", "right", "left", "right"]);
    for paper in ["6x9", "0x9in", "nanxnanmm", "a9"] {
        sandbox().refuses(&format!("gridwords print mixed.jsonl --paper {paper}"), "--paper");
    }
}

#[test]
fn large_print_has_no_small_text() {
    let sandbox = sandbox().with("big.json", large_search(16));
    let line = "gridwords print mixed.jsonl big.json big.json --name-line";
    let (around, within) = smallest_type(&sandbox.prints(line));
    assert!(around < 16.0 && within < 16.0, "ordinary print has {around} and {within} points");

    let book = sandbox.prints(&format!("{line} --large-print"));
    let (around, within) = smallest_type(&book);
    assert!(around >= 16.0 && within >= 11.0, "large print has {around} and {within} points");
    let (puzzles, _) = book.split_once("<section class=\"answers").unwrap();
    assert!(smallest_type(puzzles).1 >= 16.0);
}

#[test]
fn a_puzzle_that_cannot_be_read_is_named() {
    let sandbox = Sandbox::new().with("big.jsonl", large_search(5) + &large_search(30));
    sandbox.refuses("gridwords print big.jsonl --per-page 6", "puzzle 2 (Big) cannot be read");
    sandbox.refuses("gridwords print big.jsonl --large-print", "puzzle 2 (Big) does not fit");
    assert_eq!(puzzles_on_each_page(&sandbox.prints("gridwords print big.jsonl")), [1, 1]);
}

#[test]
fn bad_input_gives_no_output() {
    for (bad, message) in [
        ("ncbcioune".to_owned(), "line 2: this is not a record"),
        (SEARCH.replace("I-o", "Zebra"), "line 2: Zebra is not in the grid"),
        (SEARCH.replace("[2,0]", "[99,0]"), "line 2: the path of I-o"),
    ] {
        let sandbox =
            Sandbox::new().with("bad.jsonl", format!("{CUBE}\n{bad}\n")).with("old.html", "");
        sandbox.refuses("gridwords print bad.jsonl", message);
        sandbox.refuses("gridwords print bad.jsonl -o old.html", message);
        assert_eq!(sandbox.read("old.html"), "");
    }
    Sandbox::new().refuses("gridwords print", "no records");
}

#[test]
fn the_output_file_is_checked() {
    let sandbox = sandbox();
    sandbox.refuses("gridwords print mixed.jsonl -o book.doc", "writes .pdf, .html");
    sandbox.refuses("gridwords print mixed.jsonl -o book.svg", "one puzzle");
    assert!(!sandbox.path("book.svg").exists());
    sandbox
        .refuses("ln search.json a.html; gridwords print search.json -o a.html", "would replace");
    sandbox.refuses("gridwords print -o a.html < search.json", "would replace");
    assert!(sandbox.prints("gridwords print search.json -o a.svg; cat a.svg").starts_with("<svg"));
}

#[test]
fn endless_input_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("yes | gridwords print", "too many errors");
    sandbox
        .refuses("yes ca/st | gridwords boggle --each -d few.txt --format html", "50000 puzzles");
}

#[test]
fn the_only_small_puzzle_of_a_book_gets_a_whole_page() {
    let sandbox = sandbox().with("book.jsonl", [SEARCH, SEARCH, CUBE].join("\n"));
    // Only a puzzle that is alone on its page has lines to write on.
    assert!(sandbox.prints("gridwords print book.jsonl").contains("class=\"blank\""));
}

#[test]
fn large_print_never_makes_the_letters_of_a_word_search_smaller() {
    let sandbox = Sandbox::new().with("big.json", large_search(20));
    let line = "gridwords print big.json --no-answers";
    let (_, ordinary) = smallest_type(&sandbox.prints(line));
    let (_, large) = smallest_type(&sandbox.prints(&format!("{line} --large-print")));
    assert!(large >= ordinary, "{large} points against {ordinary}");
}

#[test]
fn large_print_may_shrink_the_letters_of_other_games_as_far_as_16_points() {
    let board = r#"{"game":"board","board":"fxie/amlo/ewbx/astu","dictionary":"common"}"#;
    for (record, paper, per_page) in
        [(BEE, "a4", 2), (CUBE, "a4", 6), (board, "6x9in", 2), (board, "6x9in", 4)]
    {
        let book = Sandbox::new().with("book.jsonl", [record; 6].join("\n")).prints(&format!(
            "gridwords print book.jsonl --large-print --paper {paper} --per-page {per_page}"
        ));
        assert_eq!(puzzles_on_each_page(&book)[0], per_page);
        let (around, within) = smallest_type(&book);
        assert!(around >= 16.0 && within >= 16.0, "{around} and {within} points");
    }
}

#[test]
fn large_print_refuses_to_part_a_list_from_its_grid() {
    let entries = Vec::from_iter((1..80).map(|gap| format!("\"a{}b\"", "-".repeat(gap % 9))));
    let record = large_search(20).replace("\"ab\"", &entries.join(","));
    let sandbox = Sandbox::new().with("long.json", record);
    sandbox.refuses("gridwords print long.json --large-print", "does not fit in --large-print");
}

#[test]
fn keys_share_their_pages_even_in_large_print() {
    let sandbox = Sandbox::new().with("many.jsonl", large_search(15).repeat(12));
    for (option, expected) in [("", &[6, 6][..]), ("--large-print", &[4, 4, 4])] {
        let book = sandbox.prints(&format!("gridwords print many.jsonl --paper 8.5x11in {option}"));
        let keys = between(&book, "<section class=\"answers", "</section>");
        assert_eq!(
            Vec::from_iter(keys.iter().map(|page| page.matches("<figure").count())),
            expected
        );
    }
}

#[test]
fn a_legend_is_only_on_the_pages_that_have_its_marks() {
    let sandbox = Sandbox::new().with("book.jsonl", large_search(15).repeat(6) + CUBE);
    let book = sandbox.prints("gridwords print book.jsonl");
    let keys = between(&book, "<section class=\"answers", "</section>");
    assert_eq!(Vec::from_iter(keys.iter().map(|page| page.contains("* a pangram"))), [false, true]);
}

#[test]
fn clues_replace_the_list_and_the_key_has_the_words() {
    let record = SEARCH.replace(r#""Fuß","#, r#""Fuß","clue":"A <foot>","#);
    let sandbox = Sandbox::new().with("clues.json", record);
    for files in ["clues.json", "clues.json clues.json"] {
        let book = sandbox.prints(&format!("gridwords print {files}"));
        let (sheet, key) = book.split_once("<section class=\"answers").unwrap();
        assert!(sheet.contains(">A &lt;foot&gt;\u{a0}(3)<") && !sheet.contains("Fuß"));
        assert!(sheet.contains(">I-o\u{a0}(1,\u{a0}1)<"));
        assert!(key.contains("1.\u{a0}Fuß"));
    }
    let sheet = sandbox.prints("gridwords print clues.json --no-clues --no-answers");
    assert!(sheet.contains("<li>Fuß") && !sheet.contains("foot&gt;"));
}

#[test]
fn a_book_has_front_matter_and_contents_that_name_the_right_pages() {
    let book = sandbox().with("front.txt", "# Copyright\nAll <mine>.\n# Thanks\nTo you.\n").prints(
        "gridwords print mixed.jsonl mixed.jsonl --book --title Games --author Me --front front.txt",
    );
    let pages = between(&book, "<section", "</section>");
    assert!(pages[0].contains("<h1>Games<") && pages[0].contains(">Me<"));
    assert!(pages[1].contains("All &lt;mine&gt;.") && pages[2].contains("To you."));

    let contents = Vec::from_iter(texts_of(pages[3]).into_iter().skip(1));
    assert_eq!(contents.len(), 2 * 7, "four games, two titles and the answers: {contents:?}");
    for line in contents.chunks(2) {
        let page = pages[line[1].parse::<usize>().unwrap() - 1];
        assert!(texts_of(page).contains(&line[0]), "{line:?}");
        assert!(page.contains(&format!("<footer>{}<", line[1])), "{line:?}");
    }
    for (page, number) in pages.iter().zip(1..) {
        let opens_chapter = page.contains("<h1>") && !page.contains("<h1>Answers");
        assert!(!opens_chapter || number % 2 == 1, "a chapter opens on page {number}");
    }
    for rule in ["at most once", "as often as you like", "They run"] {
        assert_eq!(book.matches(rule).count(), 1, "{rule}");
    }
}

fn texts_of(page: &str) -> Vec<&str> {
    between(page, ">", "<").into_iter().filter(|text| !text.trim().is_empty()).collect()
}

#[test]
fn a_book_has_one_size_of_type_for_a_game_and_nothing_too_fine_to_print() {
    let sandbox = Sandbox::new().with("book.jsonl", [12, 17, 15].map(large_search).concat());
    let book = sandbox.prints("gridwords print book.jsonl --book --paper 6x9in");
    let (around, within) = smallest_type(&book);
    assert!(around >= 7.0 && within >= 7.0, "{around} and {within} points");

    let mut cell_sizes = Vec::new();
    for figure in between(&book, "<figure", "</figure>") {
        let cell_size = variable(figure, "w")[0] / variable(figure, "across")[0];
        let line_points = numbers(figure, "stroke-width")[0] / 100.0 * cell_size * 72.0 / 25.4;
        assert!(line_points >= 0.75, "{line_points}");
        cell_sizes.push(cell_size);
    }
    assert!(cell_sizes[..3].iter().all(|size| (size - cell_sizes[0]).abs() < 0.01));
}

#[test]
fn front_matter_is_read_as_any_other_text_is() {
    let sandbox = Sandbox::new()
        .with("cube.json", CUBE)
        .with("marked.txt", "\u{feff}# Café")
        .with("wide.txt", b"\xff\xfe#\0 \0C\0a\0f\0\xe9\0")
        .with("latin.txt", b"# Caf\xe9");
    sandbox.prints("gzip -k marked.txt");
    for front in ["marked.txt", "marked.txt.gz", "wide.txt", "latin.txt --encoding latin1"] {
        let book = sandbox.prints(&format!("gridwords print cube.json --book --front {front}"));
        assert!(book.contains("<h2>Café<"), "{front}");
    }
}

#[test]
fn a_book_that_has_no_name_in_its_language_needs_a_title() {
    let line = "gridwords print mixed.jsonl --book --lang es --instructions Busca";
    sandbox().refuses(line, "give --title");
    assert!(sandbox().prints(&format!("{line} --title Juegos")).contains("<h1>Juegos<"));
}

#[test]
fn a_translation_that_lacks_the_rule_about_edges_gets_a_note() {
    let record = r#"{"game":"wordsearch","board":"ogxd/xxxx","wrap":true,"entries":["dog"]}"#;
    let outcome =
        Sandbox::new().with("wrap.json", record).run("gridwords print wrap.json --lang es");
    outcome.assert_says("opposite edges are joined: give --instructions");
}

#[test]
fn the_options_of_a_book_are_checked() {
    let sandbox = sandbox();
    sandbox.refuses("gridwords print search.json --author Me", "--book");
    sandbox.refuses("gridwords print search.json --book --front absent.txt", "absent.txt");
    sandbox.refuses("gridwords print search.json --book -o a.svg", "many pages");
}

#[test]
fn a_bare_figure_has_only_its_letters() {
    let sandbox = Sandbox::new().with("cube.json", CUBE);
    let figure = sandbox.prints("gridwords print cube.json --bare -o a.svg; cat a.svg");
    assert_eq!(cells(&figure).concat(), "NCBCIOUNE");
    let view = Vec::from_iter(between(&figure, "viewBox=\"", "\"")[0].split(' '));
    assert_eq!(view[2], view[3], "it is cropped to the square");
    assert!(!figure.contains("white\""));
    sandbox.refuses("gridwords print cube.json cube.json --bare -o z.svg", "figure-{}.svg");
    sandbox.refuses("gridwords print cube.json --bare -o a.html", ".svg");
}

#[test]
fn the_word_searches_that_are_made_for_a_book_have_one_size() {
    let sandbox = Sandbox::new().with("lists.txt", "# A\ncat\ndog\n\n# B\nhippopotamus\nzebra\n");
    let book = sandbox.prints("gridwords wordsearch lists.txt --book --seed 1");
    let widths = variable(&book, "across");
    assert!(widths.len() == 4 && widths.iter().all(|&width| width == widths[0]), "{widths:?}");
}
