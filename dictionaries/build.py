#!/usr/bin/env python3
"""Makes every built-in dictionary again, byte for byte, from pinned packages and decisions/.

usage: [GRIDWORDS=BINARY] dictionaries/build.py
"""

import codecs
import gzip
import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
import unicodedata
from collections.abc import Callable
from pathlib import Path
from shutil import unpack_archive

HERE = Path(__file__).resolve().parent

# For each package, the command that fetches its one file, and that file's SHA-256.
PACKAGES = {
    "scowl": (
        "apt-get download scowl=2020.12.07-2",
        "de692546df9b169f2cbdf4d8d88111a374733a9c382b820a6f943914ca705718",
    ),
    "wordnet": (
        "apt-get download wordnet-base=1:3.0-37",
        "61060d960f9ada8fa120872312eccd3ecebfbab8c4579e4f5a74e1cf67620752",
    ),
    "word-list": (
        "npm pack word-list@4.1.0",
        "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb",
    ),
    "lemminflect": (
        "pip download --no-deps --only-binary :all: lemminflect==0.2.3",
        "1cf470efa783733ca5654cc1a6ee1de774e59031e61bf6210467625e84a8cf1c",
    ),
    "naughty-words": (
        "npm pack naughty-words@1.2.0",
        "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e",
    ),
    "cuss": (
        "npm pack cuss@2.2.0",
        "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f",
    ),
}

# A word's level is the place here of the smallest list that has it.
LISTS = ["basic", "common", "standard", "english"]
BASIC, COMMON, STANDARD, ENGLISH, DROPPED = range(5)

# SCOWL's names for the preferred spellings, and for those that dictionaries give as equals.
PREFERRED = {"english", "american", "british", "canadian"}
ACCEPTED = PREFERRED | {"british_z", "variant_1", "british_variant_1"}

# SCOWL's names for the spellings that each country prefers, and for all those that it accepts.
# SCOWL makes these lists from VarCon, and files under "english" a word that both use in some sense.
BRITISH_PREFERRED = {"british", "british_z"}
BRITISH_ACCEPTED = BRITISH_PREFERRED | {"english", "british_variant_1"}
AMERICAN_PREFERRED = {"american"}
AMERICAN_ACCEPTED = AMERICAN_PREFERRED | {"english", "variant_1"}

# For the words that SCOWL lacks: the British parts of "realise" and "colour".
BRITISH_IS = re.compile("(?<=...)is(?=(e|ed|es|ing|ers?|ations?|able)$)")
BRITISH_OUR = re.compile("(?<=...)our")

# The ending of a plural and of its singular: cats, boxes, cities, then wolves, crises, indices.
ENDINGS = [("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("zzes", "z"), ("sses", "s"),
           ("ses", "sis"), ("xes", "xis"), ("ices", "ex"), ("ices", "ix"), ("itides", "itis")]

# The languages that a printed page can be in, as far as each source has them.
NAUGHTY_LANGUAGES = ["ar", "de", "es", "fr", "hi", "it", "nl", "pt"]
CUSS_LANGUAGES = ["es", "fr", "it", "pt", "pt-pt"]

# A line of cuss that rates one word as likely to be meant rudely.
CUSS_LIKELY = re.compile(r"^  '?([\w-]+)'?: 2,?$", re.MULTILINE)

# Other ways that a grid may spell a word: German without umlauts, Hebrew without final forms,
# Arabic without hamzas or with the endings of informal writing, and Hindi without nuktas.
RESPELLINGS = [
    str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"}),
    str.maketrans("ךםןףץ", "כמנפצ"),
    str.maketrans("أإآ", "ااا"),
    str.maketrans("ةى", "هي"),
    str.maketrans("", "", "\N{DEVANAGARI SIGN NUKTA}"),
]

is_word = re.compile("[a-z]{2,}").fullmatch


def is_foreign_word(text: str) -> bool:
    """Whether it is three or more letters and marks. Shorter words are on nearly every grid."""
    return len(text) >= 3 and all(unicodedata.category(sign)[0] in "LM" for sign in text)


def run(*command, **options):
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    except OSError as error:
        sys.exit(f"cannot run {command[0]}: {error.strerror}")
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stderr}")


def lines(path):
    return path.read_text(encoding="utf-8").splitlines()


def read_decisions(*names: str, is_valid: Callable[[str], object] = is_word) -> list[set[str]]:
    """The words of each file. The files are alternatives, so a word may be in only one."""
    home = {}
    for name in names:
        previous = ""
        for number, line in enumerate(lines(HERE / "decisions" / name), 1):
            if line.startswith("#"):
                continue
            # Messages give the place and not the word, which may be a rude one.
            place = f"decisions/{name}:{number}"
            word = codecs.decode(line, "rot13") if name.endswith(".rot13") else line
            if not is_valid(word):
                sys.exit(f"{place}: too short, or not made of this file's letters")
            if line <= previous:
                sys.exit(f"{place}: repeated or out of order")
            if word in home:
                sys.exit(f"{place}: also in decisions/{home[word]}")
            home[word], previous = name, line
    return [{word for word in home if home[word] == name} for name in names]


def fetch(name, folder):
    """Downloads, verifies and unpacks a package, and returns its folder. None of it is run."""
    command, digest = PACKAGES[name]
    folder = folder / name
    folder.mkdir()
    run(*command.split(), cwd=folder)
    [archive] = folder.iterdir()
    if hashlib.sha256(archive.read_bytes()).hexdigest() != digest:
        sys.exit(f"{archive.name} does not have the pinned SHA-256")
    if archive.suffix == ".deb":
        run("dpkg-deb", "--extract", archive, folder)
    else:
        unpack_archive(archive, folder, "zip" if archive.suffix == ".whl" else "gztar")
    return folder


def scowl_lists(scowl):
    """The spelling, the size and the words of each of SCOWL's lists."""
    for path in scowl.glob("usr/share/dict/scowl/*-words.*"):
        spelling, size = path.name.split("-words.")
        words = set()
        for entry in lines(path):
            # Accents are folded but case is not, which keeps out symbols such as kHz.
            word = "".join(c for c in unicodedata.normalize("NFD", entry) if not unicodedata.combining(c))
            if is_word(word):
                words.add(word)
        yield spelling, int(size), words


def source_levels(scowl, word_list):
    """Each word's level before any decision."""
    levels = {word: ENGLISH for word in lines(word_list / "package/words.txt") if is_word(word)}
    for spelling, size, words in scowl:
        if size > 80:
            continue
        elif size <= 50 and spelling in PREFERRED:
            level = BASIC if size <= 35 else COMMON
        else:
            level = STANDARD if size <= 60 and spelling in ACCEPTED else ENGLISH
        for word in words:
            levels[word] = min(level, levels.get(word, level))
    return levels


def source_spellings(scowl, english):
    """The words that are only British, and those that are only American, before any decision."""

    def words_in(spellings):
        return {word for spelling, _, words in scowl if spelling in spellings for word in words}

    british = words_in(BRITISH_PREFERRED) - words_in(AMERICAN_ACCEPTED)
    american = words_in(AMERICAN_PREFERRED) - words_in(BRITISH_ACCEPTED)

    unlisted = english - words_in(BRITISH_ACCEPTED | AMERICAN_ACCEPTED)
    for word in unlisted:
        ize_twin, or_twin = BRITISH_IS.sub("iz", word), BRITISH_OUR.sub("or", word)
        if any(twin != word and twin in english for twin in (ize_twin, or_twin)):
            british.add(word)
        # Britain uses -ize too, but never -or for -our.
        if or_twin != word and or_twin in unlisted:
            american.add(or_twin)
    return british & english, american & english


def lemma_data(lemminflect, wordnet):
    """The words known to be headwords, those known to be forms of another noun or verb, and those
    known to be comparatives or superlatives."""
    headwords, inflected, compared = set(), set(), set()
    with gzip.open(lemminflect / "lemminflect/resources/lemma_lu.csv.gz", "rt", encoding="utf-8") as table:
        for row in table:
            word, part, lemmas = row.strip().split(",")
            for lemma in lemmas.split("/"):
                if lemma == word:
                    headwords.add(word)
                elif part in ("noun", "verb", "aux"):
                    inflected.add(word)
                else:
                    compared.add(word)
    folder = wordnet / "usr/share/wordnet"
    # The data files keep capitals, unlike the indexes, so Peters does not hide the verb form.
    for path in folder.glob("data.*"):
        for row in lines(path):
            if not row.startswith(" "):
                _, _, _, count, *rest = row.split()
                headwords.update(word.split("(")[0] for word in rest[: 2 * int(count, 16) : 2])
    for row in lines(folder / "noun.exc") + lines(folder / "verb.exc"):
        word, *lemmas = row.split()
        if word not in lemmas:
            inflected.add(word)
    return headwords, inflected, compared


def source_plurals(words, headwords, inflected):
    """The plurals and verb forms that end in s, before any decision."""

    def is_plural(word):
        # A word that is both, such as "glasses" or "arms", is nearly always met as the plural.
        if word in inflected or word in headwords:
            return word in inflected
        return any(word.endswith(end) and word[: -len(end)] + stem in words for end, stem in ENDINGS)

    return {word for word in words if word.endswith("s") and not word.endswith("ss") and is_plural(word)}


def source_foreign(naughty_words: Path, cuss: Path) -> set[str]:
    """The rude words of other languages, before any decision. Phrases are left out."""
    entries = []
    for language in NAUGHTY_LANGUAGES:
        entries += json.loads((naughty_words / f"package/{language}.json").read_text(encoding="utf-8"))
    for language in CUSS_LANGUAGES:
        entries += CUSS_LIKELY.findall((cuss / f"package/{language}.js").read_text(encoding="utf-8"))
    return set(filter(is_foreign_word, (entry.lower().replace("-", "") for entry in entries)))


def with_respellings(words: set[str]) -> set[str]:
    return words | {word.translate(table) for word in words for table in RESPELLINGS}


def find_gridwords():
    if binary := os.environ.get("GRIDWORDS"):
        return binary
    run("cargo", "build", "--release", cwd=HERE.parent)
    return HERE.parent / os.environ.get("CARGO_TARGET_DIR", "target") / "release/gridwords"


def offensive_lists(slurs, rude, mature, lavatory):
    if any(len(word) < 3 for word in slurs | rude | mature | lavatory):
        sys.exit("an offensive word of two letters would rule out too many puzzles")
    return {"slurs": slurs, "rude": slurs | rude, "mature": slurs | rude | mature, "lavatory": lavatory}


def level_lists(levels, decided, offensive):
    """The four lists that users choose from. `decided` has the words of each level's decisions."""
    for level, words in enumerate(decided):
        levels.update(dict.fromkeys(words, level))
    for word in offensive["mature"] & levels.keys():
        levels[word] = max(levels[word], COMMON)
    # An editor would add no rude word to those that everybody knows, and would print no slur.
    for word in offensive["rude"] & levels.keys():
        if levels[word] > COMMON or word in offensive["slurs"]:
            levels[word] = ENGLISH
    return {name: {word for word in levels if levels[word] <= level} for level, name in enumerate(LISTS)}


def check_within(lists, name, decided):
    if strays := decided - lists[name]:
        sys.exit(f"decisions about words that {name} lacks: {' '.join(sorted(strays))}")


def main():
    # Slurs and rude words are read with the levels, so that none can be filed in clear under a level.
    *decided, slurs, rude = read_decisions(*(f"{name}.txt" for name in LISTS), "dropped.txt", "slurs.rot13", "rude.rot13")
    offensive = offensive_lists(slurs, rude, *read_decisions("mature.rot13", "lavatory.rot13"))
    plural, not_plural = read_decisions("plural.txt", "not-plural.txt")
    british, american, both = read_decisions("british.txt", "american.txt", "both-spellings.txt")
    [not_key] = read_decisions("not-key.txt")
    foreign, not_foreign = read_decisions("foreign.rot13", "not-foreign.txt", is_valid=is_foreign_word)
    gridwords = find_gridwords()

    with tempfile.TemporaryDirectory() as folder:
        package = {name: fetch(name, Path(folder)) for name in PACKAGES}
        scowl = list(scowl_lists(package["scowl"]))
        levels = source_levels(scowl, package["word-list"])
        headwords, inflected, compared = lemma_data(package["lemminflect"], package["wordnet"])
        foreign |= source_foreign(package["naughty-words"], package["cuss"])

    lists = level_lists(levels, decided, offensive) | offensive
    check_within(lists, "english", plural | not_plural | british | american | both)
    check_within(lists, "common", not_key)

    # The plural decisions are in clear, so rude words get the suffix rule among themselves instead.
    plural |= source_plurals(lists["rude"], set(), set()) & lists["english"]
    all_plurals = source_plurals(lists["english"], headwords, inflected) | plural
    lists["plurals"] = all_plurals - not_plural

    source_british, source_american = source_spellings(scowl, lists["english"])
    lists["british-only"] = (source_british | british) - american - both
    lists["american-only"] = (source_american | american) - british - both

    # A headword such as "building" is left out too, since a solver would see it as an inflection.
    base_forms = lists["common"] - inflected - (compared - headwords) - all_plurals
    unsuitable = lists["mature"] | lists["lavatory"] | lists["british-only"] | lists["american-only"]
    lists["keys"] = base_forms - unsuitable - not_key

    lists["foreign"] = with_respellings(foreign - not_foreign)

    for name, words in lists.items():
        text = "".join(f"{word}\n" for word in sorted(words))
        run(gridwords, "dict", "build", "-", "--fold", "accents", "-o", HERE / f"{name}.gwd", input=text)
        print(f"{name}.gwd: {len(words):,} words")


if __name__ == "__main__":
    main()
