//! The few words that a page adds to its puzzles, in each language that has them.
//!
//! The translations are model-written. Any other language gets [`SYMBOLS`], so that its pages have
//! no English on them. In a phrase, `{}` stands for a number.

pub(super) struct Language {
    /// The first part of its tag: `pt` for `pt-BR`.
    code: &'static str,
    pub(super) name: &'static str,
    pub(super) date: &'static str,
    pub(super) answers: &'static str,
    pub(super) puzzle: &'static str,
    pub(super) page: &'static str,
    pub(super) one_word: &'static str,
    pub(super) words: &'static str,
    pub(super) word_search: &'static str,
    /// The task of a word search.
    pub(super) find_the_words: &'static str,
}

/// The languages whose books open from the left, and whose pages are therefore mirrored.
const RIGHT_TO_LEFT: [&str; 9] = ["ar", "ckb", "dv", "fa", "he", "ps", "sd", "ur", "yi"];

impl Language {
    pub(super) fn of(tag: &str) -> &'static Self {
        LANGUAGES.iter().find(|language| language.code == code_of(tag)).unwrap_or(&SYMBOLS)
    }

    pub(super) fn is_english(&self) -> bool {
        self.code == "en"
    }
}

pub(super) fn is_right_to_left(tag: &str) -> bool {
    RIGHT_TO_LEFT.contains(&code_of(tag).as_str())
}

fn code_of(tag: &str) -> String {
    tag.split('-').next().unwrap_or_default().to_ascii_lowercase()
}

static SYMBOLS: Language = Language {
    code: "",
    name: "☺",
    date: "☼",
    answers: "✓",
    puzzle: "#{}",
    page: "← {}",
    one_word: "× 1",
    words: "× {}",
    word_search: "",
    find_the_words: "",
};

static LANGUAGES: [Language; 10] = [
    Language {
        code: "en",
        name: "Name",
        date: "Date",
        answers: "Answers",
        puzzle: "Puzzle {}",
        page: "page {}",
        one_word: "1 word",
        words: "{} words",
        word_search: "Word search",
        find_the_words: "Find the hidden words.",
    },
    Language {
        code: "es",
        name: "Nombre",
        date: "Fecha",
        answers: "Soluciones",
        puzzle: "Pasatiempo {}",
        page: "página {}",
        one_word: "1 palabra",
        words: "{} palabras",
        word_search: "Sopa de letras",
        find_the_words: "Encuentra las palabras escondidas.",
    },
    Language {
        code: "fr",
        name: "Nom",
        date: "Date",
        answers: "Solutions",
        puzzle: "Grille {}",
        page: "p. {}",
        one_word: "1 mot",
        words: "{} mots",
        word_search: "Mots mêlés",
        find_the_words: "Retrouvez les mots cachés dans la grille.",
    },
    Language {
        code: "de",
        name: "Name",
        date: "Datum",
        answers: "Lösungen",
        puzzle: "Rätsel {}",
        page: "Seite {}",
        one_word: "1 Wort",
        words: "{} Wörter",
        word_search: "Wortsuchrätsel",
        find_the_words: "Finde die versteckten Wörter.",
    },
    Language {
        code: "it",
        name: "Nome",
        date: "Data",
        answers: "Soluzioni",
        puzzle: "Gioco {}",
        page: "pagina {}",
        one_word: "1 parola",
        words: "{} parole",
        word_search: "Cerca le parole",
        find_the_words: "Trova le parole nascoste.",
    },
    Language {
        code: "pt",
        name: "Nome",
        date: "Data",
        answers: "Soluções",
        puzzle: "Passatempo {}",
        page: "página {}",
        one_word: "1 palavra",
        words: "{} palavras",
        word_search: "Caça-palavras",
        find_the_words: "Encontre as palavras escondidas.",
    },
    Language {
        code: "nl",
        name: "Naam",
        date: "Datum",
        answers: "Oplossingen",
        puzzle: "Puzzel {}",
        page: "pagina {}",
        one_word: "1 woord",
        words: "{} woorden",
        word_search: "Woordzoeker",
        find_the_words: "Zoek de verborgen woorden.",
    },
    Language {
        code: "hi",
        name: "नाम",
        date: "दिनांक",
        answers: "उत्तर",
        puzzle: "पहेली {}",
        page: "पृष्ठ {}",
        one_word: "1 शब्द",
        words: "{} शब्द",
        word_search: "शब्द खोज",
        find_the_words: "छिपे हुए शब्द खोजिए।",
    },
    Language {
        code: "he",
        name: "שם",
        date: "תאריך",
        answers: "פתרונות",
        puzzle: "חידה {}",
        page: "עמוד {}",
        one_word: "מילה אחת",
        words: "{} מילים",
        word_search: "תפזורת",
        find_the_words: "מצאו את המילים המסתתרות.",
    },
    Language {
        code: "ar",
        name: "الاسم",
        date: "التاريخ",
        answers: "الحلول",
        puzzle: "لغز {}",
        page: "صفحة {}",
        one_word: "كلمة واحدة",
        words: "عدد الكلمات: {}",
        word_search: "البحث عن الكلمات",
        find_the_words: "ابحث عن الكلمات المخفية.",
    },
];
