//! [`Language`], and the few words that a page adds to its puzzles in each language that has them.
//!
//! The translations are model-written. In a phrase, `{}` stands for a number.

use std::str::FromStr;

use crate::error::{Error, Result};

/// The longest part of a language tag, between hyphens.
const MAX_SUBTAG_LENGTH: usize = 8;

/// The languages whose books open from the left, and whose pages are therefore mirrored.
const RIGHT_TO_LEFT: [&str; 9] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ur", "yi"];

/// The language of a page. It parses from a tag such as `es` or `pt-BR`, and is English by default.
#[derive(Clone, Debug)]
pub struct Language {
    /// It has only letters, digits and hyphens.
    pub(super) tag: String,
    /// The first part of the tag, in lower case.
    pub(super) code: String,
}

impl Language {
    /// The words for a page. They are English if the language has no translation.
    pub(super) fn translation(&self) -> &'static Translation {
        let own = TRANSLATIONS.iter().find(|translation| translation.code == self.code);
        own.unwrap_or(&TRANSLATIONS[0])
    }

    pub(super) fn is_right_to_left(&self) -> bool {
        RIGHT_TO_LEFT.contains(&self.code.as_str())
    }
}

impl Default for Language {
    fn default() -> Self {
        Self { tag: "en".to_owned(), code: "en".to_owned() }
    }
}

impl FromStr for Language {
    type Err = Error;

    /// Checks the form of a BCP 47 tag. `pt_BR`, as a locale is written, becomes `pt-BR`.
    fn from_str(text: &str) -> Result<Self> {
        let tag = text.replace('_', "-");
        let code = tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
        let is_code =
            matches!(code.len(), 2 | 3) && code.bytes().all(|byte| byte.is_ascii_alphabetic());
        let is_subtag = |part: &str| {
            (1..=MAX_SUBTAG_LENGTH).contains(&part.len())
                && part.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        if is_code && tag.split('-').all(is_subtag) {
            Ok(Self { tag, code })
        } else {
            Err(Error::invalid("give a language tag, such as es, hi or pt-BR"))
        }
    }
}

pub(super) struct Translation {
    pub(super) code: &'static str,
    pub(super) name: &'static str,
    pub(super) date: &'static str,
    pub(super) contents: &'static str,
    pub(super) answers: &'static str,
    pub(super) puzzle: &'static str,
    pub(super) page: &'static str,
    pub(super) one_word: &'static str,
    pub(super) words: &'static str,
    pub(super) word_search: &'static str,
    /// The task of a word search.
    pub(super) find_the_words: &'static str,
}

/// English is first.
static TRANSLATIONS: [Translation; 10] = [
    Translation {
        code: "en",
        name: "Name",
        date: "Date",
        contents: "Contents",
        answers: "Answers",
        puzzle: "Puzzle {}",
        page: "page {}",
        one_word: "1 word",
        words: "{} words",
        word_search: "Word search",
        find_the_words: "Find the hidden words.",
    },
    Translation {
        code: "es",
        name: "Nombre",
        date: "Fecha",
        contents: "Índice",
        answers: "Soluciones",
        puzzle: "Pasatiempo {}",
        page: "página {}",
        one_word: "1 palabra",
        words: "{} palabras",
        word_search: "Sopa de letras",
        find_the_words: "Encuentra las palabras escondidas.",
    },
    Translation {
        code: "fr",
        name: "Nom",
        date: "Date",
        contents: "Sommaire",
        answers: "Solutions",
        puzzle: "Grille {}",
        page: "p. {}",
        one_word: "1 mot",
        words: "{} mots",
        word_search: "Mots mêlés",
        find_the_words: "Retrouvez les mots cachés dans la grille.",
    },
    Translation {
        code: "de",
        name: "Name",
        date: "Datum",
        contents: "Inhalt",
        answers: "Lösungen",
        puzzle: "Rätsel {}",
        page: "Seite {}",
        one_word: "1 Wort",
        words: "{} Wörter",
        word_search: "Wortsuchrätsel",
        find_the_words: "Finde die versteckten Wörter.",
    },
    Translation {
        code: "it",
        name: "Nome",
        date: "Data",
        contents: "Indice",
        answers: "Soluzioni",
        puzzle: "Gioco {}",
        page: "pagina {}",
        one_word: "1 parola",
        words: "{} parole",
        word_search: "Cerca le parole",
        find_the_words: "Trova le parole nascoste.",
    },
    Translation {
        code: "pt",
        name: "Nome",
        date: "Data",
        contents: "Índice",
        answers: "Soluções",
        puzzle: "Passatempo {}",
        page: "página {}",
        one_word: "1 palavra",
        words: "{} palavras",
        word_search: "Caça-palavras",
        find_the_words: "Encontre as palavras escondidas.",
    },
    Translation {
        code: "nl",
        name: "Naam",
        date: "Datum",
        contents: "Inhoud",
        answers: "Oplossingen",
        puzzle: "Puzzel {}",
        page: "pagina {}",
        one_word: "1 woord",
        words: "{} woorden",
        word_search: "Woordzoeker",
        find_the_words: "Zoek de verborgen woorden.",
    },
    Translation {
        code: "hi",
        name: "नाम",
        date: "दिनांक",
        contents: "विषय-सूची",
        answers: "उत्तर",
        puzzle: "पहेली {}",
        page: "पृष्ठ {}",
        one_word: "1 शब्द",
        words: "{} शब्द",
        word_search: "शब्द खोज",
        find_the_words: "छिपे हुए शब्द खोजिए।",
    },
    Translation {
        code: "he",
        name: "שם",
        date: "תאריך",
        contents: "תוכן העניינים",
        answers: "פתרונות",
        puzzle: "חידה {}",
        page: "עמוד {}",
        one_word: "מילה אחת",
        words: "{} מילים",
        word_search: "תפזורת",
        find_the_words: "מצאו את המילים המסתתרות.",
    },
    Translation {
        code: "ar",
        name: "الاسم",
        date: "التاريخ",
        contents: "المحتويات",
        answers: "الحلول",
        puzzle: "لغز {}",
        page: "صفحة {}",
        one_word: "كلمة واحدة",
        words: "عدد الكلمات: {}",
        word_search: "البحث عن الكلمات",
        find_the_words: "ابحث عن الكلمات المخفية.",
    },
];
