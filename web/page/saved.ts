// Saved games. Players keep these, so this is a stored format: docs/web.md states it, and
// tests/saved-games-1.json guards it.
//
// Each game has a key of its own in localStorage, so saving one can never harm another.

const PREFIX = "gridwords:game:";

export interface SavedGame {
  version: 1;
  /** The puzzle, exactly as its link has it. */
  record: string;
  /** What the list of games calls it. */
  label: string;
  /** Those that were accepted, in order. */
  words: string[];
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
    [game.isTimed, game.isOver].every((it) => typeof it === "boolean");
  return isWhole ? (game as SavedGame) : undefined;
}

/** Two copies of one game as one: the later, with any words that only the earlier has. */
export function merged(one: SavedGame, other: SavedGame): SavedGame {
  const [earlier, later] = one.savedAt < other.savedAt ? [one, other] : [other, one];
  const extra = earlier.words.filter((word) => !later.words.includes(word));
  return { ...later, words: [...later.words, ...extra] };
}

export function keyOf(record: string): string {
  // FNV-1a, in 64 bits.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(record)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return PREFIX + hash.toString(16);
}

/** Even naming localStorage throws in a browser that refuses it. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export function load(record: string): SavedGame | undefined {
  const game = withStorage((storage) => parseSaved(storage.getItem(keyOf(record))));
  return game?.record === record ? game : undefined;
}

/** Returns whether it was stored. Something under its key that cannot be read is left as it is. */
export function store(game: SavedGame): boolean {
  const key = keyOf(game.record);
  const isStored = withStorage((storage) => {
    if (storage.getItem(key) !== null && !load(game.record)) return false;
    storage.setItem(key, JSON.stringify(game));
    return true;
  });
  return isStored ?? false;
}

export function remove(game: SavedGame): void {
  withStorage((storage) => storage.removeItem(keyOf(game.record)));
}

/** The latest first. */
export function allSaved(): SavedGame[] {
  const games = withStorage((storage) => {
    const keys = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => parseSaved(storage.getItem(key)) ?? []);
  });
  return (games ?? []).sort((one, other) => other.savedAt - one.savedAt);
}
