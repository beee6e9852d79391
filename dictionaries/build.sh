#!/bin/sh
# Makes the built-in dictionaries again from Debian's scowl package.
# usage: dictionaries/build.sh [SCOWL_DIRECTORY]
set -eu
cd "$(dirname "$0")/.."
scowl=${1:-/usr/share/dict/scowl}
[ -f "$scowl/english-words.10" ] || { echo "no SCOWL lists in $scowl: install scowl" >&2; exit 2; }

cargo build --release
gridwords=${CARGO_TARGET_DIR:-target}/release/gridwords

# build NAME LARGEST_SIZE SPELLING...
build() {
    name=$1 largest=$2
    shift 2
    for spelling; do
        for list in "$scowl"/$spelling-words.*; do
            [ "${list##*.}" -gt "$largest" ] || cat "$list"
        done
    done |
        "$gridwords" dict words --dict - --fold accents --no-proper-nouns |
        LC_ALL=C grep -E '^[a-z]{2,}$' |
        "$gridwords" dict build - --fold accents -o "dictionaries/$name.gwd"
}

build english 80 '*'
build common 50 english american british canadian
