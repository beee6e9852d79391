//! The entries of dictionaries' and players' lists.

use std::io::{self, Read};
use std::rc::Rc;

use gridwords::{TextReader, WordList};

use crate::decoding::Trickle;

fn read(text: &str) -> WordList {
    WordList::read(text.as_bytes()).unwrap()
}

fn played(source: impl Read + Send) -> Vec<String> {
    let pieces = WordList::played(TextReader::new(source).unwrap()).map(Result::unwrap);
    pieces.collect::<Vec<_>>().iter().flatten().map(String::from).collect()
}

/// Read alike as a dictionary's and as a player's.
const LAYOUTS: &[&str] = &[
    "cat\n\n  dog  \nemu",
    "# pets\ncat # a pet\ndog\nemu\n",
    "cat dog\temu",
    "cat, dog emu",
    "\"cat\", \"dog\", \"emu\"",
    "'cat',\n'dog',\n'emu'",
    "cat,,\ndog,,\n,,\nemu,,",
    "cat 12\ndog 1e-5\nemu 3",
    "cat,12\ndog,7\nemu,3\nTotal,22",
    "sep=;\nword;count\ncat;1,5\ndog;7\nemu;3",
    "word,count\ncat,n/a\ndog,7\nemu,3",
    "word,definition\ncat,\"small, furry\"\ndog,loyal\nemu,tall",
    "word,definition\ncat,\"a pet\nfurry\n\n# or not\nat all\"\ndog,\"no # 1\"\nemu,tall",
    "cat,\"a pet\nfurry\nsoft\nwarm\nor not\"\ndog,a friend\nemu,a bird",
    "cat - a pet\ndog - a friend\nemu - a bird",
    "cat a pet [n]\ndog a friend, often [n]\nemu a bird [n]",
    "cat\ta pet\ndog\tanother pet\nemu\ta bird",
    "     12 cat\n      7 dog\n      3 emu",
    "1. cat\n2. dog\n3. emu",
    "- cat\n- dog\n- emu",
    "cat\ndog:\nemu",
    "[\n\"cat\",\n\"dog\", \"emu\"]",
    r#"{"cat": 1, "dog": 1, "emu": 1}"#,
];

#[test]
fn every_layout_gives_the_same_entries() {
    let of_dictionaries = [
        "count,word\n12,cat\n7,dog\n3,emu",
        "mot\tfréquence\ncat\t12\ndog\t7\nemu\t3",
        "Pets, 2026\n\nword,count,remarks\ncat,1,old\ndog,7,\nemu,3,new",
        "word definition\ncat a pet\ndog another\nemu a bird",
        "cat: a pet\ndog: another\nemu: a bird",
        "cat, a small pet\ndog, friend\nemu",
        "cat\ndog,7\nemu,3",
        "Word\tFREQcount\tCDcount\ncat\t9\t8\ndog\t7\t6\nemu\t3\t2",
        "cat\ta pet\ndog\tanother\nemu\ta bird",
        "cat\u{a0}- a pet\ndog\u{a0}–\u{a0}another\nemu - a bird",
    ];
    for text in LAYOUTS.iter().chain(&of_dictionaries) {
        assert_eq!(Vec::from_iter(&read(text)), ["cat", "dog", "emu"], "{text:?}");
    }
}

#[test]
fn every_word_of_a_player_counts_however_the_lines_arrive() {
    let of_players = [
        "cat, dog\nemu",
        "cat/dog\nemu",
        "cat dog\nemu",
        "cat\ndog;emu",
        "cat 1\ndog emu",
        "cat\n2. dog 1\nemu,1",
    ];
    for text in LAYOUTS.iter().chain(&of_players) {
        assert_eq!(played(text.as_bytes()), ["cat", "dog", "emu"], "{text:?}");
        assert_eq!(played(Trickle(text.as_bytes())), ["cat", "dog", "emu"], "{text:?} trickled");
    }
}

#[test]
fn words_that_could_name_columns_are_still_words() {
    for text in
        ["form rank note", "form, rank, note", "word, note\nterm, entry", "ten\nword, score\nelm"]
    {
        let words: Vec<_> = text.split([' ', ',', '\n']).filter(|word| !word.is_empty()).collect();
        assert_eq!([played(text.as_bytes()), played(Trickle(text.as_bytes()))], [&words[..]; 2]);
    }
    assert!(read("word\nworld\nwork").iter().eq(["word", "world", "work"]));
    assert!(read("cat,9\ndog,7\ntotal,3").iter().eq(["cat", "dog", "total"]));
}

#[test]
fn quotation_marks_hide_no_word_and_invent_none() {
    for text in [
        "word,count\ncat,90\n\",\",80\ndog,70\n\"1,000\",50\nemu,40",
        "cat\n\"ice\ncream\ncone\"\ndog\nemu",
    ] {
        let list = read(text);
        assert!(
            list.iter()
                .filter(|entry| entry.chars().all(char::is_alphabetic))
                .eq(["cat", "dog", "emu"]),
            "{text}"
        );
    }
}

#[test]
fn a_phrase_stays_one_entry() {
    assert!(read("cat,a pet\nice cream,a dessert").iter().eq(["cat", "ice cream"]));
    assert!(read("\"ice cream\"\ncat").iter().eq(["ice cream", "cat"]));
    assert!(read("cat\nword count\ndog").iter().eq(["cat", "word count", "dog"]));
    assert!(read("cat\nice cream\ndog").iter().eq(["cat", "ice cream", "dog"]));
    assert!(read("cat,1\nice cream,2\ndog,3").iter().eq(["cat", "ice cream", "dog"]));
    assert!(read("cat\t1\n\"\t2\ndog\t3").iter().eq(["cat", "\"", "dog"]));
}

#[test]
fn faults_are_named() {
    for (text, cause) in [
        ("2\ncat/SM\ndog\n".to_owned(), "wfrench"),
        ("[\"cat\",\n\"dog\"".to_owned(), "line 2: the JSON is cut short"),
        ("['cat']".to_owned(), "the JSON is broken"),
        (r#"{"words": ["cat"]}"#.to_owned(), "the member \"words\""),
        ("cat,dog\nhen,emu".to_owned(), "line 1: \"cat,dog\" may be one entry or several"),
        ("cat cats\nact acts".to_owned(), "line 1"),
        ("cat\ndog,hen".to_owned(), "line 2"),
        ("Pet words\ncat 12".to_owned(), "A title needs #"),
        ("[\"cat\",\n7]".to_owned(), "line 2: write a JSON list"),
        ("act,1\ncat,\"a pet\ndog,2\n".to_owned(), "line 2: a quotation mark is never closed"),
        (
            "cat\t\"a pet\ndog\ta pet\nelm\ta 5\" tree\n".to_owned(),
            "line 1: a quotation mark is never",
        ),
        (format!("cat\n{}\n", "a".repeat(256)), "line 2: a word is too large"),
    ] {
        let message = WordList::read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_source_need_not_be_send() {
    let shared: Rc<[u8]> = Rc::from(&b"cat\ndog"[..]);
    assert_eq!(WordList::read(io::Cursor::new(shared)).unwrap().len(), 2);
}

#[test]
fn a_bare_word_keeps_its_line_and_is_no_entry_inside_a_quotation() {
    let list = read("\n\ncat\n\"a\nfurry\npet\"\n\nёж\nemu\nfox\n");
    assert!(!list.iter().any(|entry| entry == "furry"));
    assert_eq!(list.line(0), Some(3));
    assert_eq!(list.line(list.len() - 1), Some(10));
}
