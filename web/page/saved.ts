// Saved games. Players keep these, so this is a stored format: docs/web.md states it, and
// tests/saved-games-1.json guards it.
//
// Each game has a key of its own in localStorage, so saving one can never harm another.

import { unlessRefused } from "./drafts";

const PREFIX = "gridwords:game:";

export interface SavedGame {
  version: 1;
  /** The puzzle, exactly as its link has it. */
  record: string;
  /** What the list of games calls it. */
  label: string;
  /** Those that were accepted, in order. */
  words: string[];
  /** A chain can lose a word, so two copies of one cannot be pooled. */
  isChain: boolean;
  secondsUsed: number;
  isTimed: boolean;
  isOver: boolean;
  /** In milliseconds since 1970. */
  savedAt: number;
}

export function unplayed(record: string): SavedGame {
  return {
    version: 1,
    record,
    label: "",
    words: [],
    isChain: false,
    secondsUsed: 0,
    isTimed: true,
    isOver: false,
    savedAt: 0,
  };
}

/** Nothing if `text` is damaged, or of a later version. */
export function parseSaved(text: string | null): SavedGame | undefined {
  let game: Partial<Record<keyof SavedGame, unknown>> | null;
  try {
    game = JSON.parse(text ?? "null") as typeof game;
  } catch {
    return undefined;
  }
  const isWhole =
    game?.version === 1 &&
    Array.isArray(game.words) &&
    [game.record, game.label, ...(game.words as unknown[])].every((it) => typeof it === "string") &&
    [game.secondsUsed, game.savedAt].every(Number.isFinite) &&
    [game.isChain, game.isTimed, game.isOver].every((it) => typeof it === "boolean");
  return isWhole ? (game as SavedGame) : undefined;
}

/** Two copies of one game as one, with the words of both. */
export function merged(one: SavedGame, other: SavedGame): SavedGame {
  const [earlier, later] = one.savedAt <= other.savedAt ? [one, other] : [other, one];
  return {
    ...later,
    words: later.isChain ? [...later.words] : [...new Set([...earlier.words, ...later.words])],
  };
}

function keyOf(record: string): string {
  // FNV-1a, in 64 bits.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(record)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return PREFIX + hash.toString(16);
}

export function load(record: string): SavedGame | undefined {
  const game = unlessRefused(() => parseSaved(localStorage.getItem(keyOf(record))));
  return game?.record === record ? game : undefined;
}

/** Returns whether it was stored. Something under its key that cannot be read is left as it is. */
export function store(game: SavedGame): boolean {
  const key = keyOf(game.record);
  const isStored = unlessRefused(() => {
    if (localStorage.getItem(key) !== null && !load(game.record)) return false;
    localStorage.setItem(key, JSON.stringify(game));
    return true;
  });
  return isStored ?? false;
}

export function remove(record: string): void {
  if (load(record)) localStorage.removeItem(keyOf(record));
}

export function allSaved(): SavedGame[] {
  const games = unlessRefused(() => {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => parseSaved(localStorage.getItem(key)) ?? []);
  });
  return games ?? [];
}
